"""Putting the last roll or hit right in one line."""

from flows.dungeon_world.harm.damage import Damage
from flows.dungeon_world.harm.healing import Healing
from flows.dungeon_world.moves.move import Move
from flows.dungeon_world.rolls import said_edges, said_modifier, said_riders
from flows.engine import cast
from flows.engine.play import Play
from flows.engine.rolling import Rolling, add_bonuses, amend, is_open, recent
from flows.table.corrections import last_event, pass_throw, root_of
from models.campaign.sheet import Sheet
from models.dice import Result
from models.intents import Intent
from models.refusal import Refusal


def amend_last(play: Play, intent: Intent) -> None:
    """A tag, a bonus, a stat or the number itself, said after the fact."""
    if riders := said_riders(intent):
        hit = next(recent(play, Damage), None)
        if hit is None:
            raise Refusal("no_hit_to_correct")
        if all(rider in hit.extras for rider in riders):
            raise Refusal("said_already")
        add_bonuses(hit, *riders)
        return
    flow = next(recent(play, Damage), None) if "damage" in intent.tags else last_event(play)
    if flow is None:
        raise Refusal("no_hit_to_correct")
    if intent.stat:
        if not isinstance(move := root_of(flow), Move):
            raise Refusal("nothing_to_correct")
        _replay_move(move, stat=intent.stat, keep_total=True)
    elif intent.throw:
        _change_number(flow, intent)
    else:
        add_bonuses(flow, *said_edges(intent), *said_modifier(intent))


def _change_number(flow: Rolling, intent: Intent) -> None:
    assert intent.throw is not None
    if isinstance(flow, Damage | Healing) and not flow.roll().dice.pools:
        amend(flow, amount=str(intent.throw.total or 0), earlier=None)
    else:
        roll = flow.result.roll if flow.result else flow.roll()
        amend(flow, earlier=roll.but(thrown=()).settle(intent.throw))


def reassign(play: Play, intent: Intent) -> None:
    """ "That was Brianne" names whoever it was about; "that was on the ogre" names a target."""
    if intent.targets:
        _retarget(play, cast.named(play, intent.targets))
        return
    flow, sheets = last_event(play), cast.named(play, intent.actors)
    if isinstance(flow, Healing) or (isinstance(flow, Damage) and not _attacker(flow, sheets[0])):
        _set_targets(flow, sheets)
    elif isinstance(flow, Move) and sheets[0].kind == "monster":
        _retarget(play, sheets)
    else:
        _recast(root_of(flow) if root_of(flow).actor == flow.actor else flow, sheets)


def _attacker(hit: Damage, sheet: Sheet) -> bool:
    """Whether the name is of the attacker's side, and so corrects who struck."""
    sides = {target.kind for target in hit.target_sheets}
    return hit.actor is not None and hit.sheet.kind == sheet.kind and sheet.kind not in sides


def _recast(flow: Rolling, sheets: list[Sheet]) -> None:
    sheet, play = sheets[0], flow.play
    if sheets[1:]:
        raise Refusal("one_at_a_time")
    if sheet.id == flow.actor:
        raise Refusal("said_already")
    if pass_throw(flow, sheet):
        return
    if flow.required:
        raise Refusal("no_roll_for", who=sheet.who)
    if sheet.status not in ("up", "doomed"):
        play.insist("cannot_act", who=sheet.who, status=sheet.status)
    if isinstance(flow, Move):
        if flow.record.kind == "playbook" and flow.move not in sheet.moves:
            play.insist("lacks_move", who=sheet.who, move=flow.record.name)
        # Bonuses taken from offers were the first character's own.
        extras = tuple(bonus for bonus in flow.extras if not bonus.when)
        targets = tuple(flow.actor if target == sheet.id else target for target in flow.targets)
        _replay_move(flow, actor=sheet.id, targets=targets, extras=extras, keep_total=True)
    else:
        amend(flow, actor=sheet.id, keep_total=True)
    cast.give_spotlight(play, sheet)


def _retarget(play: Play, sheets: list[Sheet]) -> None:
    flow = next((f for f in recent(play, Rolling) if isinstance(f, Damage | Healing | Move)), None)
    if flow is None:
        raise Refusal("nothing_to_correct")
    root = root_of(flow)
    if isinstance(root, Move) and root.actor == flow.actor and not root.targets:
        _replay_move(root, targets=cast.ids(sheets))  # so that the foe can strike back
    else:
        _set_targets(flow, sheets)


def _set_targets(flow: Rolling, sheets: list[Sheet]) -> None:
    if cast.ids(sheets) == flow.targets:
        raise Refusal("said_already")
    for sheet in sheets:
        if not sheet.alive and sheet.id not in flow.targets:
            flow.play.insist("is_dead", who=sheet.who)
    amend(flow, targets=cast.ids(sheets))


def _replay_move(move: Move, **changes: object) -> None:
    """Replay a move, and give its damage the dice that were already thrown for it."""
    play, id = move.play, move.procedure.id
    hits = [h for h in recent(play, Damage) if id in h.procedure.causes and h.actor == move.actor]
    thrown: Result | None = hits[0].result if hits else None
    amend(move, **changes)
    play.drain()
    for hit in recent(play, Damage):
        if thrown and is_open(hit) and id in hit.procedure.causes:
            amend(hit, earlier=thrown, extras=hits[0].extras, keep_total=True)
            return
