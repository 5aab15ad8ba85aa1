"""The review: listing its entries, and placing, moving or taking back one of them."""

from collections.abc import Iterator, Sequence

from flows.common import corrections, foes
from flows.engine import cast, moments, review
from flows.engine.bounds import restoring
from flows.engine.play import Play
from flows.engine.registry import handles
from flows.engine.rolling import Rolling, amend
from models.backstage import Reviewable
from models.campaign.changes import Change
from models.campaign.review import Entry
from models.campaign.sheet import Sheet
from models.dice import Throw
from models.events import Reviewed, Row, Shift, noted
from models.intents import Intent
from models.refusal import AgainstTheRules, Refusal
from models.rulebook.moves import UNNAMED

_COUNTED = ("hp", "xp")
_SHOWN = (*_COUNTED, "coins", "level", "status", "debilities", "conditions")


@handles("review")
def show(play: Play, intent: Intent) -> None:
    rows = (_row(play, entry) for entry in play.campaign.review.values())
    play.tell(Reviewed(rows=tuple(rows), secret=True))


def reviewable(play: Play, entry: Entry, number: int) -> Reviewable:
    flow = _flow(play, entry)
    if entry.lacks:
        places = review.places_for(play, entry, flow)
    else:
        moved, holders = Intent(name="place", ref=entry.id), _holders(play, entry, flow)
        others = (sheet.name for sheet in play.campaign.party if sheet.id not in holders)
        places = {name: moved.but(actors=(name,)) for name in others}
    return Reviewable(number, _row(play, entry), places)


def _holders(play: Play, entry: Entry, flow: Rolling | None) -> set[int | None]:
    """Whose it is now: whoever rolled it, or else whoever it changed."""
    if flow and any(sheet.id == flow.actor for sheet in play.campaign.party):
        return {flow.actor}
    return {c.id for c in review.changes_of(play.campaign, entry) if c.kind == "sheet"}


def _row(play: Play, entry: Entry) -> Row:
    shifts = tuple(_shifts(play, review.changes_of(play.campaign, entry), _SHOWN))
    row = Row(id=entry.id, said=entry.said, what="", lacks=entry.lacks, shifts=shifts)
    if (flow := _flow(play, entry)) is not None:
        tier = flow.tier if flow.role == "check" and flow.result else ""
        return row.but(
            what=flow.title(), total=flow.result.total if flow.result else None, tier=tier
        )
    if entry.tier:
        call, result = entry.intents
        move = play.book.moves.get(call.move or "", UNNAMED)
        what = move.name if call.name == "move" else call.name
        return row.but(what=what, total=result.summary()["total"], tier=entry.tier)
    return row


def _flow(play: Play, entry: Entry) -> Rolling | None:
    """Its roll or hit, unless whoever made it has left the table."""
    flow = review.flow_of(play, entry)
    return flow if flow and (flow.actor is None or flow.actor in play.campaign.sheets) else None


def _shifts(play: Play, changes: Sequence[Change], fields: Sequence[str]) -> Iterator[Shift]:
    """From the first value of each field to its last."""
    found: dict[tuple[int, str], Shift] = {}
    for change in changes:
        sheet = play.campaign.sheets.get(change.id)
        if change.kind == "sheet" and sheet and change.before and change.after:
            for field in (field for field in fields if field in change.after):
                first = found.get((sheet.id, field))
                before = first.before if first else change.before[field]
                shift = Shift(who=sheet.who, field=field, before=before, after=change.after[field])
                found[sheet.id, field] = shift
    return (shift for shift in found.values() if shift.before != shift.after)


def _entry(play: Play, intent: Intent) -> Entry:
    """The conversation turns the number on the screen into the entry's id."""
    if (entry := play.campaign.review.get(intent.ref or 0)) is None:
        raise Refusal("no_such_entry" if play.campaign.review else "nothing_to_review")
    return entry


@handles("strike")
def strike(play: Play, intent: Intent) -> None:
    waiting = [entry for entry in play.campaign.review.values() if entry.lacks]
    if "all" in intent.tags:
        for entry in waiting:
            _let_go(play, entry)
        play.tell(noted("waiting_dropped", count=len(waiting)))
        return
    entry = _entry(play, intent)
    what = _row(play, entry).what or f'"{entry.said}"'
    if not _bring_up_to_date(play, entry):
        _let_go(play, entry, untold=True)
    elif flow := _flow(play, entry):
        corrections.forget_flow(flow)
        return
    else:
        _take_back(play, entry)
    play.tell(noted("forgotten", what=what))


def _let_go(play: Play, entry: Entry, *, untold: bool = False) -> None:
    """Off the list, with the sheets left as they are."""
    play.campaign.remove(entry)
    if untold or entry.unplayed:
        play.untell(entry.id)


def _take_back(play: Play, entry: Entry) -> None:
    campaign = play.campaign
    play.untell(entry.id)
    with restoring(play):
        if moment := campaign.moments.get(entry.id):
            moments.revert(campaign, moment)
        else:
            moments.revert_changes(campaign, campaign.review[entry.id].changes)
    campaign.remove(entry)


def _bring_up_to_date(play: Play, entry: Entry) -> bool:
    """Restate its HP and XP from today's values, so that taking it back keeps what came since.

    Where that would be a guess it refuses, or after `anyway` returns False.
    """
    campaign, changes = play.campaign, review.changes_of(play.campaign, entry)
    for shift in _shifts(play, changes, _COUNTED):
        sheet = campaign.sheets[shift.who.id]
        if not (since := getattr(sheet, shift.field) - shift.after):
            continue
        mended = _within_limits(play, sheet, shift.field, shift.before + since)
        guessed = shift.field == "hp" and (sheet.id in entry.overtaken or sheet.status != "up")
        if guessed or mended != shift.before + since:
            if play.anyway:
                return False
            raise AgainstTheRules("overtaken", who=sheet.who, field=shift.field, value=mended)
        changes = tuple(_moved(change, shift, since) for change in changes)
    if moment := campaign.moments.get(entry.id):
        campaign.put(moment.but(changes=changes))
    else:
        campaign.put(entry.but(changes=changes))
    return _can_revert(play, changes)


def _can_revert(play: Play, changes: Sequence[Change]) -> bool:
    try:
        with play.campaign.trial():
            moments.revert_changes(play.campaign, [c for c in changes if c.kind != "procedure"])
    except Refusal:
        if play.anyway:
            return False
        for shift in _shifts(play, changes, _COUNTED):
            sheet = play.campaign.sheets[shift.who.id]
            value = _within_limits(play, sheet, shift.field, shift.before)
            raise AgainstTheRules(
                "overtaken", who=sheet.who, field=shift.field, value=value
            ) from None
        raise AgainstTheRules("entry_built_on") from None
    return True


def _within_limits(play: Play, sheet: Sheet, field: str, value: int) -> int:
    return max(0, value) if field == "xp" else max(1, min(value, play.view(sheet).max_hp))


def _moved(change: Change, shift: Shift, by: int) -> Change:
    before, after, field = change.before or {}, change.after or {}, shift.field
    if (change.kind, change.id) != ("sheet", shift.who.id) or field not in after:
        return change
    return change.but(
        before=before | {field: before[field] + by}, after=after | {field: after[field] + by}
    )


@handles("place")
def place(play: Play, intent: Intent) -> None:
    """With no number it is about the last roll, whether or not that was overheard."""
    if intent.ref is None and intent.count is None:
        entry = review.in_front(play.campaign)
        if entry is None:
            _correct(corrections.root_of(corrections.last_event(play)), intent)
            return
    else:
        entry = _entry(play, intent)
    if intent.title:
        _bring_in(play, intent)
    elif not _bring_up_to_date(play, entry):
        raise Refusal("built_on")
    elif flow := _flow(play, entry):
        _correct(flow, intent)
    elif entry.intents:
        _replay(play, entry, intent)
    else:
        raise Refusal("built_on")


def _bring_in(play: Play, intent: Intent) -> None:
    """A foe who has no sheet gets one, if the bestiary has it, and then takes the blow."""
    monster = foes.monster_named(play, intent.title or "")
    if monster is None:
        raise Refusal("foe_unknown", name=intent.title)
    names = tuple(sheet.name for sheet in foes.bring_in(play, monster.name))
    place(play, intent.but(title=None, targets=names))


def _correct(flow: Rolling, said: Intent) -> None:
    play = flow.play
    if said.move and flow.role != "check":
        raise Refusal("does_not_apply")
    if said.move and flow.result:
        call = Intent(name="move", actors=(flow.sheet.name,))
        call = call.but(targets=tuple(target.name for target in flow.target_sheets))
        corrections.forget_flow(flow, quietly=True)
        play.reserved = flow.procedure.id
        play.resumed = _changed((call, Intent(name="result", throw=flow.result.throw)), said)
    elif said.move:
        amend(flow, move=said.move, stat=said.stat or "")
    elif said.throw:
        corrections.restate(flow, said.throw)
    elif said.targets:
        corrections.retarget(flow, cast.named(play, said.targets))
    else:
        corrections.hand_over(flow, cast.named(play, said.actors))


def _replay(play: Play, entry: Entry, said: Intent) -> None:
    """What was no roll or hit is played again as it should have been, and stays in the review."""
    intents = _changed(entry.intents, said)
    _take_back(play, entry)
    play.campaign.put(entry.but(lacks=None, intents=(), changes=(), overtaken=(), tier=""))
    play.reserved, play.resumed = entry.id, intents


def _changed(intents: Sequence[Intent], said: Intent) -> tuple[Intent, ...]:
    """`intents` is one command, or a call and its result."""
    first, *results = intents
    if said.move and not results:
        raise Refusal("does_not_apply")
    if said.move:
        tags = tuple(tag for tag in first.tags if tag != "unnamed")
        first = first.but(move=said.move, stat=said.stat, tags=tags, options=said.options)
    if said.throw and results:
        results = [Intent(name="result", throw=said.throw)]
    elif said.throw:
        first = first.but(amount=_number(said.throw), dice=None)
    if said.targets and results:
        first = first.but(targets=said.targets)
    if names := said.actors or (() if results else said.targets):
        first = first.about(names)
    elif not first.actors and not first.targets:
        first = first.but(tags=(*first.tags, "unsure"))
    return (first, *results)


def _number(throw: Throw) -> int:
    return throw.total or throw.natural or sum(throw.faces)
