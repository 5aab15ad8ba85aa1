"""Pages for fronts, steadings, NPCs and notes."""

from collections.abc import Iterator, Sequence

from assistant.narration.wording import sentence
from assistant.reply import Said
from models.campaign.desk import Danger, Front, Npc, Steading
from models.rulebook.desk import front_tables, steading_tables
from models.views import Desk


def page(desk: Desk, topic: str) -> Iterator[Said]:
    """`topic` is a kind of entity to list, or a kind and the id of one to show."""
    kind, _, id = topic.partition(" ")
    papers: Sequence[Front | Steading | Npc] = [*desk.fronts, *desk.steadings, *desk.npcs]
    match next((paper for paper in papers if str(paper.id) == id), None):
        case Front() as front:
            yield from _front(front)
        case Steading() as steading:
            yield from _steading(steading)
        case Npc() as npc:
            yield from _npc(npc)
        case None if not id:
            yield from _LISTS[kind](desk)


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
        yield Said(f"{number:>3} {text}", "hint" if note.secret else "plain")
    if not desk.notes:
        yield Said(sentence("no_notes"), "hint")


_LISTS = {"front": _fronts, "steading": _steadings, "npc": _npcs, "note": _notes}


def _heading(front: Front) -> Said:
    return Said(sentence("gm_only", text=f"{front.name}: {front.scope} front"), "title")


def _progress(danger: Danger) -> str:
    id = "doom_met" if danger.doomed else "doom_ahead"
    return sentence(id, passed=danger.passed, of=len(danger.portents), doom=danger.doom)


def _front(front: Front) -> Iterator[Said]:
    yield _heading(front)
    for danger in front.dangers:
        yield from _danger(danger)
    yield from (Said(f"  Stakes: {stake}") for stake in front.stakes)
    if front.cast:
        yield Said(f"  Cast: {front.cast}")
    if looming := [danger for danger in front.dangers if not danger.doomed]:
        yield Said(sentence("tick_hint", name=looming[0].name), "hint")


def _danger(danger: Danger) -> Iterator[Said]:
    yield Said(f"  {danger.name} ({danger.form.lower()}): {danger.impulse}", "title")
    for number, portent in enumerate(danger.portents, 1):
        yield Said(f"    [{'x' if portent.passed else ' '}] {number} {portent.text}")
    yield Said(f"    {_progress(danger)}", "harm" if danger.doomed else "plain")
    if (type := front_tables().types.get(danger.type)) and not danger.doomed:
        yield Said(f"    Moves: {'; '.join(type.moves)}", "hint")


def _ratings(steading: Steading) -> str:
    return sentence("steading_ratings", **dict(steading))


def _steading(steading: Steading) -> Iterator[Said]:
    yield Said(_ratings(steading), "title")
    yield from (Said(f"  {trait[:1].upper()}{trait[1:]}.") for trait in steading.traits)
    yield Said(f"  Tags: {', '.join(steading.tags)}")
    had = {tag.partition(" ")[0] for tag in steading.tags}
    reminders = steading_tables().reminders.items()
    yield from (Said(f"  {tag}: {text}", "hint") for tag, text in reminders if tag in had)


def _who(npc: Npc) -> str:
    return f"{npc.name}: {npc.about}" if npc.about else npc.name


def _npc(npc: Npc) -> Iterator[Said]:
    yield Said(_who(npc), "title")
    if npc.wants:
        yield Said(f"  Wants: {npc.wants}")
