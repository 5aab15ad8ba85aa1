"""A move is called."""

from collections.abc import Callable

from flows.dungeon_world.harm import commands as harm
from flows.dungeon_world.harm import last_breath
from flows.dungeon_world.moves import spending
from flows.dungeon_world.moves.move import Move
from flows.dungeon_world.rolls import said_edges, said_modifier, said_riders
from flows.dungeon_world.travel import journey
from flows.engine import cast
from flows.engine.play import Play
from flows.engine.rolling import amend, is_open, recent
from models.campaign.sheet import Sheet
from models.events import noted
from models.intents import Intent
from models.refusal import Refusal
from models.rulebook import moves

_PROCEDURES: dict[str, Callable[[Play, Intent], None]] = {
    "last_breath": last_breath.call,
    "perilous_journey": journey.call,
}


def call(play: Play, intent: Intent) -> None:
    if intent.move is None:
        _call_by_stat(play, intent)
        return
    record = play.book.moves[intent.move]
    if record.procedure:
        _PROCEDURES[record.procedure](play, intent)
    elif record.kind == "job":
        journey.assign(play, intent)
    elif record.attack and any(s.kind == "monster" for s in cast.named(play, intent.actors)):
        harm.attack(play, intent)
    else:
        sheets = _movers(play, intent, record)
        for sheet in sheets:
            _start(play, sheet, record, intent)
        cast.give_spotlight(play, sheets[0] if len(sheets) == 1 else None)


def _call_by_stat(play: Play, intent: Intent) -> None:
    """ "Roll+DEX" settles the stat of a move that has just been called, or else defies danger."""
    owners = cast.ids(cast.named(play, intent.actors))
    for flow in recent(play, Move):
        if is_open(flow) and (not owners or flow.actor in owners):
            amend(flow, stat=intent.stat, extras=flow.extras + said_edges(intent))
            return
    any_stat = next(move for move in play.book.moves.values() if move.roll == "any")
    call(play, intent.but(move=any_stat.id))


def _movers(play: Play, intent: Intent, record: moves.Move) -> list[Sheet]:
    sheets = cast.actors(play, intent)
    if record.roll == "bond" and not intent.actors:
        own_roll = any(f.actor == sheets[0].id and f.move != record.id for f in _unrolled(play))
        if own_roll or sheets[0].name in intent.targets:
            raise cast.Unsaid  # nobody aids their own roll
    for sheet in sheets:
        if sheet.kind == "monster":
            raise Refusal("monsters_do_not_roll", who=sheet.who)
        if record.roll == "bond" and sheet.name in intent.targets:
            raise Refusal("not_oneself", who=sheet.who)
        if sheet.status not in ("up", "doomed"):
            play.insist("cannot_act", who=sheet.who, status=sheet.status)
        if record.kind == "playbook" and record.id not in sheet.moves:
            play.insist("lacks_move", who=sheet.who, move=record.name)
        if record.attack == "ranged" and _out_of_ammo(sheet, intent):
            play.insist("no_ammo", who=sheet.who)
    return sheets


def _out_of_ammo(sheet: Sheet, intent: Intent) -> bool:
    can_throw = any("thrown" in item.tags for item in sheet.gear)
    return sheet.count("ammo") == 0 and not can_throw and not intent.item


def _start(play: Play, sheet: Sheet, record: moves.Move, intent: Intent) -> None:
    targets = cast.ids(cast.named(play, intent.targets))
    if record.roll == "bond" and not targets:
        targets = _whom_to_aid(play, sheet)
    rank = play.line
    for earlier in _unrolled(play):
        if earlier.actor != sheet.id or earlier.required or "first" in intent.tags:
            continue
        if "then" in intent.tags or earlier.procedure.rank == play.line:
            rank = min(rank, earlier.procedure.rank)
            continue
        play.cancel(earlier.procedure)
        if earlier.move == record.id:
            targets = targets or earlier.targets
        else:
            play.tell(noted("call_changed", what=earlier.title()))
    move = Move(
        actor=sheet.id,
        targets=targets,
        move=record.id,
        stat=intent.stat or "",
        weapon=intent.item,
        said=intent.options,
        extras=said_edges(intent) + said_modifier(intent),
        riders=said_riders(intent),
    )
    started = play.start(move, rank=rank)
    if record.attack:
        spending.offer_to_drop_hold(play, sheet, causes=(started,))


def _unrolled(play: Play) -> list[Move]:
    return [flow for flow in play.flows() if isinstance(flow, Move)]


def _whom_to_aid(play: Play, helper: Sheet) -> tuple[int, ...]:
    """Whoever is about to roll, or else whoever just has."""
    rolls = [*_unrolled(play), *recent(play, Move, within=1)]
    return tuple(roll.sheet.id for roll in rolls if roll.actor != helper.id)[:1]
