"""Putting the last roll or hit right in one line."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import filterfalse

from flows.common.spoken_bonuses import said_edges, said_modifier, said_on_damage
from flows.engine import cast, moments, review
from flows.engine.play import Play
from flows.engine.registry import handles
from flows.engine.rolling import Rolling, add_bonuses, amend, is_open, recent, take_back
from models.campaign.sheet import Sheet
from models.commands import CommandName
from models.dice import RollResult, Throw
from models.events import noted
from models.intents import Intent
from models.refusal import Refusal

_FRESH_LINES = 4  # time for a save between the hit and its halving


def last_event(play: Play) -> Rolling:
    """The newest roll or hit, passing over rolls that are open only because of it."""
    if flow := next(filterfalse(_only_follows, recent(play, Rolling)), None):
        return flow
    raise Refusal("nothing_to_correct")


def _only_follows(flow: Rolling) -> bool:
    return is_open(flow) and bool(flow.required or flow.procedure.causes)


def root_of(flow: Rolling) -> Rolling:
    """The move that led to a hit, or the flow itself."""
    play = flow.play
    moment = next(filter(None, map(play.campaign.moments.get, flow.procedure.causes[:1])), None)
    root = moment and play.load(moment.procedure)
    present = root and (root.actor is None or root.actor in play.campaign.sheets)
    return root if isinstance(root, Rolling) and present else flow


def _hands_on(play: Play, intent: Intent, name: CommandName) -> bool:
    """A correction of something that waits unplayed is the review's to make."""
    entry = play.campaign.review.get(intent.ref) if intent.ref else review.in_front(play.campaign)
    if entry and entry.unplayed:
        play.resumed = (intent.but(name=name, ref=entry.id),)
    return bool(entry and entry.unplayed)


@handles("forget")
def forget(play: Play, intent: Intent) -> None:
    if not (intent.move or intent.actors) and _hands_on(play, intent, "strike"):
        return
    flow = last_event(play)
    if "hit" not in intent.tags:
        flow = root_of(flow)
    if intent.move or intent.actors:
        owners = cast.ids(cast.named(play, intent.actors))
        fitting = (
            other
            for other in recent(play, Rolling)
            if (not owners or other.actor in owners)
            and (not intent.move or getattr(other, "move", None) == intent.move)
        )
        if not (found := next(fitting, None)):
            raise Refusal("nothing_to_correct")
        flow = root_of(found)
    forget_flow(flow)


def forget_flow(flow: Rolling, *, quietly: bool = False) -> None:
    if flow.required:
        amend(flow, earlier=None)
    else:
        take_back(flow)
        if flow.procedure.parent:
            flow.play.wake(flow.procedure.parent)
    if not quietly:
        flow.play.tell(noted("forgotten", what=flow.title()))


def _pass_throw(flow: Rolling, sheet: Sheet) -> bool:
    """Give a throw to the roll that its real owner has open, and ask the first one again."""
    waiting = (f for f in recent(flow.play, Rolling) if is_open(f) and f.actor == sheet.id)
    if flow.result is None or not (theirs := next(waiting, None)):
        return False
    amend(flow, earlier=None)
    amend(theirs, earlier=flow.result, keep_total=True)
    return True


@handles("amend")
def amend_last(play: Play, intent: Intent) -> None:
    """A bonus, a stat or the number itself, said after the fact."""
    if intent.throw and _hands_on(play, intent, "place"):
        return
    blows = (flow for flow in recent(play, Rolling) if flow.role == "blow")
    flow = next(blows, None) if "damage" in intent.tags else last_event(play)
    if "aided" in intent.tags:
        flow = next((f for f in recent(play, Rolling) if f.role == "check" and not _aids(f)), None)
    elif flow and intent.throw and not intent.ref and (aid := _late_aid(flow)):
        amend(flow, extras=flow.extras[:-1])  # the aid gives its bonus again if it still holds
        flow = aid
    flow = next((f for f in recent(play, Rolling) if f.procedure.id == intent.ref), flow)
    if flow is None:
        raise Refusal("no_hit_to_correct")
    if intent.stat and hasattr(root_of(flow), "stat"):
        _replay(root_of(flow), stat=intent.stat, keep_total=True)
    elif intent.throw:
        restate(flow, _as_meant(flow.result, intent.throw, intent.figures.get("was")))
    elif bonuses := said_edges(intent) + said_modifier(intent) + said_on_damage(intent):
        add_bonuses(flow, *bonuses)
    else:
        raise Refusal("does_not_apply")


def _aids(flow: Rolling) -> bool:
    return getattr(flow, "move", None) == flow.play.book.aid


def _late_aid(flow: Rolling) -> Rolling | None:
    """The aid that has just had this roll worked out again. The last number said was the aid's."""
    moments = flow.play.campaign.moments
    if not (flow.earlier and flow.extras) or flow.role != "check" or _aids(flow):
        return None
    line = moments[flow.procedure.id].line
    aids = filter(_aids, recent(flow.play, Rolling))
    return next((aid for aid in aids if moments[aid.procedure.id].line == line), None)


def _as_meant(result: RollResult | None, said: Throw, was: int | None) -> Throw:
    """A number that is said in place of one die's face is a face too."""
    if result is None or said.total is None or was is None or was == result.total:
        return said
    if was in (faces := list(result.throw.faces)):
        faces[faces.index(was)] = said.total
        return Throw(faces=tuple(faces))
    return Throw(natural=said.total) if was == result.natural else said


def bend_last_hit(play: Play, intent: Intent, victims: Sequence[Sheet]) -> bool:
    """ "Lux takes half", with no amount and no attacker, is about the hit that she just took."""
    bonuses = said_on_damage(intent)
    if not bonuses or intent.amount is not None or intent.dice or intent.options or intent.targets:
        return False
    hit = next((f for f in recent(play, Rolling, within=_FRESH_LINES) if f.role == "blow"), None)
    if hit is None or not (struck := {*cast.ids(victims)}) <= {*hit.targets}:
        return False
    if struck != {*hit.targets}:
        bonuses = tuple(bonus.but(against=id) for bonus in bonuses for id in struck)
        if not all(bonus.halve for bonus in bonuses):
            return False
    if all(bonus in hit.extras for bonus in bonuses):
        raise Refusal("said_already")
    add_bonuses(hit, *bonuses)
    return True


def restate(flow: Rolling, throw: Throw) -> None:
    """The number was another."""
    if not flow.roll().dice.pools:
        amend(flow, amount=str(throw.total or 0), earlier=None)
        return
    roll = flow.result.roll if flow.result else flow.roll()
    amend(flow, earlier=roll.but(thrown=()).settle(throw))


@handles("reassign")
def reassign(play: Play, intent: Intent) -> None:
    """ "That was Brianne" names whoever it was about; "that was on the ogre" names a target."""
    if _hands_on(play, intent, "place"):
        return
    sheets, wrong = (
        cast.named(play, n) for n in (intent.targets or intent.actors, intent.instead_of)
    )
    flow = _singled_out(play, intent)
    if flow and {*cast.ids(wrong)} & {*flow.targets}:
        kept = (s for s in flow.target_sheets if s not in (*wrong, *sheets))
        sheets = [*kept, *sheets]
    if intent.targets:
        retarget(flow or _last_aimed(play), sheets)
    else:
        hand_over(flow or last_event(play), sheets)


def _singled_out(play: Play, intent: Intent) -> Rolling | None:
    """The event that a correction picks by whose it was, whom it was not, or as "the damage"."""
    doers = cast.ids(cast.named(play, intent.actors if intent.targets else ()))
    wrong = cast.named(play, intent.instead_of)
    if not (doers or wrong or "damage" in intent.tags):
        return None
    for flow in recent(play, Rolling):
        can_be_aimed = intent.targets and not flow.required
        if (
            (can_be_aimed or not _only_follows(flow))
            and (not doers or flow.actor in doers)
            and {*cast.ids(wrong)} <= {flow.actor, *flow.targets}
            and (flow.role == "blow" or "damage" not in intent.tags)
        ):
            return flow
    if names := [sheet.who for sheet in wrong] or intent.actors * bool(doers):
        raise Refusal("nothing_of_theirs", who=names)
    return None


def hand_over(flow: Rolling, sheets: list[Sheet]) -> None:
    root = root_of(flow) if root_of(flow).actor == flow.actor else flow
    if flow.role == "healing" or (flow.role == "blow" and not _is_attacker(flow, sheets[0])):
        _set_targets(flow, sheets)
    elif (sheets[0].kind == "monster") != (flow.sheet.kind == "monster"):
        retarget(_last_aimed(flow.play) if flow.required else flow, sheets)
    else:
        _recast(root, sheets)


def _is_attacker(hit: Rolling, sheet: Sheet) -> bool:
    """Whether the name is of the attacker's side, and so corrects who struck."""
    sides = {target.kind for target in hit.target_sheets}
    return hit.actor is not None and hit.sheet.kind == sheet.kind and sheet.kind not in sides


def _recast(flow: Rolling, sheets: list[Sheet]) -> None:
    sheet, play = sheets[0], flow.play
    if sheets[1:]:
        raise Refusal("one_at_a_time")
    if sheet.id == flow.actor:
        raise Refusal("said_already")
    if _pass_throw(flow, sheet):
        return
    if flow.required:
        raise Refusal("no_roll_for", who=sheet.who)
    if sheet.status not in ("up", "doomed"):
        play.insist("cannot_act", who=sheet.who, status=sheet.status)
    _replay(flow, keep_total=True, **flow.recast(sheet))
    cast.give_spotlight(play, sheet)


def _last_aimed(play: Play) -> Rolling:
    """A roll that missed gives way to damage that still waits for its target."""
    if not (aimed := [flow for flow in recent(play, Rolling) if not flow.required]):
        raise Refusal("nothing_to_correct")
    last = aimed[0]
    is_moot = last.role == "check" and not (is_open(last) or last.aimed or last.targets)
    waiting = (flow for flow in aimed if is_moot and last.tier == "miss" and flow.lacks == "target")
    return next(waiting, last)


def retarget(flow: Rolling, sheets: list[Sheet]) -> None:
    root = root_of(flow)
    is_own = root.role == "check" and root.actor == flow.actor
    if is_own and (not root.targets or root.aimed) and not _would_ask_again(root, flow, sheets):
        _replay(root, targets=cast.ids(sheets))
    else:
        _set_targets(flow, sheets)


def _would_ask_again(root: Rolling, hit: Rolling, sheets: list[Sheet]) -> bool:
    """A replay keeps the dice, but not a pick that was made between the roll and its damage."""
    if hit.role != "blow" or hit.result is None:
        return False
    trial = root.play.aside()
    with trial.campaign.trial():
        before = len(trial.campaign.procedures)
        trial.bind(copy := replace(root), root.procedure)
        _replay(copy, targets=cast.ids(sheets))
        trial.drain()
        return len(trial.campaign.procedures) > before


def _set_targets(flow: Rolling, sheets: list[Sheet]) -> None:
    if cast.ids(sheets) == flow.targets:
        raise Refusal("said_already")
    for sheet in sheets:
        if not sheet.alive and sheet.id not in flow.targets:
            flow.play.insist("is_dead", who=sheet.who)
    amend(flow, targets=cast.ids(sheets))


def _replay(flow: Rolling, **changes: object) -> None:
    """Replay a roll, and give its damage the dice that were already thrown for it."""
    play, id = flow.play, flow.procedure.id

    def blows() -> list[Rolling]:
        caused = (m for m in moments.newest_first(play.campaign) if id in m.procedure.causes)
        flows = (play.load(moment.procedure) for moment in caused)
        return [flow for flow in flows if isinstance(flow, Rolling) and flow.role == "blow"]

    dealt = [blow for blow in blows() if blow.actor == flow.actor and blow.result]
    amend(flow, **changes)
    play.drain()
    for before, again in zip(dealt, filter(is_open, blows()), strict=False):
        amend(again, earlier=before.result, extras=before.extras, keep_total=True)
