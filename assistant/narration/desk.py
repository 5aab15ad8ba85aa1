"""Pages for fronts, steadings, NPCs, clocks and notes. What is blank is left out."""

from collections.abc import Iterator, Sequence

from assistant.narration import places
from assistant.narration.wording import sentence
from assistant.reply import Said
from models.campaign.desk import Clock, Danger, Front, Npc, Place, Steading
from models.prep.facts import Fact, statements
from models.prep.npcs import NPC
from models.record import Record
from models.rulebook.desk import front_tables, steading_tables
from models.views import Desk
from models.words import slug


def page(desk: Desk, topic: str) -> Iterator[Said]:
    """`topic` is a kind to list, or a kind and an id. A danger has its front's, and an index."""
    kind, *ids = topic.split()
    match next((paper for paper in desk.named if [str(paper.id)] == ids[:1]), None):
        case Front() as front if ids[1:]:
            yield _new_danger(front, front.dangers[int(ids[1])])
        case Front() as front:
            yield from _front(front)
        case Steading() as steading:
            yield from _steading(desk, steading)
        case Place() as place:
            yield from places.page(desk, place)
        case Npc() as npc:
            yield from _npc(npc)
        case Clock() as clock:
            yield _clock(clock)
        case None if not ids:
            yield from _LISTS[kind](desk) if kind in _LISTS else places.listing(desk, kind)


def _fronts(desk: Desk) -> Iterator[Said]:
    for front in desk.fronts:
        yield _heading(front)
        for danger in front.dangers:
            yield Said(
                f"  {danger.name}: {_progress(danger)}", "harm" if danger.doomed else "plain"
            )
    if not desk.fronts:
        yield Said(sentence("no_fronts"), "hint")


def _steadings(desk: Desk) -> Iterator[Said]:
    yield from (Said(_ratings(steading)) for steading in desk.steadings)
    if not desk.steadings:
        yield Said(sentence("no_steadings"), "hint")


def _npcs(desk: Desk) -> Iterator[Said]:
    yield from (Said(_who(npc)) for npc in desk.npcs)
    if not desk.npcs:
        yield Said(sentence("no_npcs"), "hint")


def _notes(desk: Desk) -> Iterator[Said]:
    for number, note in enumerate(desk.notes, 1):
        text = sentence("gm_only", text=note.text) if note.secret else note.text
        text = sentence("players_own", player=note.player, text=note.text) if note.player else text
        yield Said(f"{number:>3} {text}", "hint" if note.secret else "plain")
    if not desk.notes:
        yield Said(sentence("no_notes"), "hint")


def _clocks(desk: Desk) -> Iterator[Said]:
    yield from map(_clock, desk.clocks)
    if not desk.clocks:
        yield Said(sentence("no_clocks"), "hint")


_LISTS = {"front": _fronts, "steading": _steadings, "npc": _npcs, "note": _notes, "clock": _clocks}


def _facts(table: Sequence[Fact], paper: Record) -> Iterator[Said]:
    for label, words in statements(table, paper):
        if label == "secret":
            yield Said(f"  {sentence('gm_only', text=words)}", "hint")
        else:
            yield Said(
                f"  {words}" if label == "description" else f"  {label.capitalize()}: {words}"
            )


def _clock(clock: Clock) -> Said:
    values = {"name": clock.name, "face": clock.face, "filled": clock.filled, "of": clock.segments}
    text = sentence("clock_stands", **values)
    text += sentence("when_full", text=clock.about) if clock.about else ""
    return Said(
        text if clock.public else sentence("gm_only", text=text), "harm" if clock.full else "plain"
    )


def _heading(front: Front) -> Said:
    return Said(sentence("gm_only", text=f"{front.name}: {front.scope} front"), "title")


def _progress(danger: Danger) -> str:
    count = {"passed": danger.passed, "of": len(danger.portents)}
    if not danger.portents:
        return sentence("doom_only", doom=danger.doom) if danger.doom else sentence("unportended")
    if not danger.doom:
        return sentence("portents_passed", **count)
    return sentence("doom_met" if danger.doomed else "doom_ahead", doom=danger.doom, **count)


def _front(front: Front) -> Iterator[Said]:
    yield _heading(front)
    if front.about:
        yield Said(f"  {front.about}")
    for danger in front.dangers:
        yield from _danger(danger)
    for stake in front.stakes:
        yield Said(f"  {'Settled' if stake in front.settled else 'Stakes'}: {stake}")
    if front.cast:
        yield Said(f"  Cast: {front.cast}")
    if looming := [danger for danger in front.dangers if danger.passed < len(danger.portents)]:
        yield Said(sentence("tick_hint", name=looming[0].name), "hint")


def _nature(danger: Danger) -> str:
    kind = (danger.form or danger.type).lower()
    return danger.name + f" ({kind})" * bool(kind) + f": {danger.impulse}" * bool(danger.impulse)


def _new_danger(front: Front, danger: Danger) -> Said:
    told = "; ".join(filter(None, (_nature(danger), danger.about)))
    return Said(sentence("gm_only", text=f"{front.name}, danger: {told}"), "hint")


def _danger(danger: Danger) -> Iterator[Said]:
    yield Said(f"  {_nature(danger)}", "title")
    if danger.about:
        yield Said(f"    {danger.about}")
    for number, portent in enumerate(danger.portents, 1):
        yield Said(f"    [{'x' if portent.passed else ' '}] {number} {portent.text}")
    yield Said(f"    {_progress(danger)}", "harm" if danger.doomed else "plain")
    type = front_tables().types.get(danger.type)
    if (moves := (*danger.moves, *(type.moves if type else ()))) and not danger.doomed:
        yield Said(f"    Moves: {'; '.join(moves)}", "hint")


def _ratings(steading: Steading) -> str:
    rated = ((scale, getattr(steading, scale)) for scale in steading_tables().scales)
    ratings = ", ".join(f"{scale} {step}" for scale, step in rated if step)
    return f"{steading.name} ({steading.size or steading.kind})" + f": {ratings}" * bool(ratings)


def _steading(desk: Desk, steading: Steading) -> Iterator[Said]:
    yield Said(_ratings(steading), "title")
    yield from (Said(f"  {trait[:1].upper()}{trait[1:]}.") for trait in steading.traits)
    yield from places.contents(desk, steading, people=False)
    if steading.tags:
        yield Said(f"  Tags: {', '.join(steading.tags)}")
    had = {tag.partition(" ")[0] for tag in steading.tags}
    reminders = steading_tables().reminders.items()
    yield from (Said(f"  {tag}: {text}", "hint") for tag, text in reminders if tag in had)
    yield from _residents(desk, steading)


def _residents(desk: Desk, steading: Steading) -> Iterator[Said]:
    if names := [_name(npc) for npc in desk.npcs if slug(npc.home) == slug(steading.name)]:
        yield Said(f"  Home of: {', '.join(names)}")


def _name(npc: Npc) -> str:
    return f"{npc.name} [{npc.fate}]" if npc.fate else npc.name


def _who(npc: Npc) -> str:
    return f"{_name(npc)}: {npc.about}" if npc.about else _name(npc)


def _npc(npc: Npc) -> Iterator[Said]:
    yield Said(_who(npc), "title")
    yield from _facts([fact for fact in NPC if fact.field not in ("about", "fate")], npc)
