"""A move is called."""

from flows.common.spoken_bonuses import said_edges, said_modifier
from flows.dungeon_world.characters import hirelings
from flows.dungeon_world.gear import weapons
from flows.dungeon_world.harm import commands as harm
from flows.dungeon_world.magic import spells
from flows.dungeon_world.moves import mastery
from flows.dungeon_world.moves.move import Move
from flows.dungeon_world.play import DwPlay
from flows.dungeon_world.rolls import said_riders
from flows.dungeon_world.travel import journey
from flows.engine import cast
from flows.engine.registry import handles
from flows.engine.rolling import amend, is_open, recent, take_back
from flows.places import journeys
from models.dungeon_world.bonuses import signed
from models.dungeon_world.equipment import is_hurled, weapon_for
from models.dungeon_world.sheet import DwSheet
from models.dungeon_world.training import own_version
from models.events import noted
from models.intents import Intent
from models.refusal import Refusal
from models.rulebook import moves
from models.rulebook.effects import Bonus


@handles("move")
def call(play: DwPlay, intent: Intent) -> None:
    if journeys.goes_first(play, intent):
        return
    if intent.move is None and "unnamed" not in intent.tags:
        _call_by_stat(play, intent)
        return
    if intent.move and intent.move not in play.book.moves:
        raise Refusal("not_in_this_game", move=intent.move.replace("_", " ").title())
    record = play.book.moves[intent.move] if intent.move else moves.UNNAMED
    for sheet in cast.named(play, intent.actors[:1]) or filter(None, [cast.in_spotlight(play)]):
        record = own_version(play.book, sheet, record) if record.id else record
        if "fiction" in intent.tags:
            record = _as_anyone_would(play, sheet, record)
    if record.procedure:
        play.game.engine.code.procedures[record.procedure](play, intent)
    elif record.kind == "job":
        journey.assign(play, intent)
    elif hireling := _hireling_at_work(play, intent, record):
        hirelings.lend_a_hand(play, hireling, intent)
    elif record.attack and any(s.kind == "monster" for s in cast.named(play, intent.actors)):
        shot = intent.but(tags=(*intent.tags, "ranged"))
        harm.attack(play, shot if record.attack == "ranged" else intent)
    else:
        sheets = _movers(play, intent, record)
        for sheet in sheets:
            _start(play, sheet, record, intent)
        cast.give_spotlight(play, sheets[0] if len(sheets) == 1 else None)
        play.resumed += tuple(_aid_from(play, helper, sheets[0]) for helper in intent.helpers)


@handles("single_roll")
def roll_once(play: DwPlay, intent: Intent) -> None:
    from models.house_rules.written.reading import read_roll  # few tables need the reader

    written = read_roll(intent.text or "", play.book)
    record, targets = written.move.but(kind="basic"), cast.ids(cast.named(play, intent.targets))
    sheets = _movers(play, intent, record)
    play.tell([noted("own_move_shows", words=words) for words in written.shown])
    for sheet in sheets:
        play.start(Move(actor=sheet.id, targets=targets, move="", single=record))
    cast.give_spotlight(play, sheets[0] if len(sheets) == 1 else None)


def _as_anyone_would(play: DwPlay, sheet: DwSheet, record: moves.Move) -> moves.Move:
    """A stab in the back is a plain attack for whoever lacks the class's move."""
    if record.kind != "playbook" or not record.attack or record.id in sheet.moves:
        return record
    basic = (move for move in play.book.moves.values() if move.kind == "basic")
    return next((move for move in basic if move.attack == record.attack), record)


def _aid_from(play: DwPlay, helper: str, helped: DwSheet) -> Intent:
    aid = play.book.aid
    return Intent(name="move", move=aid, actors=(helper,), targets=(helped.name,), options=("aid",))


def _hireling_at_work(play: DwPlay, intent: Intent, record: moves.Move) -> DwSheet | None:
    """A skill is used by name, or by helping someone."""
    skills = hirelings.skills(play)
    skilled = [sheet for sheet in cast.named(play, intent.actors) if skills.keys() & {*sheet.moves}]
    if record.kind != "skill":
        return skilled[0] if skilled and record.roll == "bond" else None
    trained = [sheet for sheet in play.campaign.sheets.values() if record.id in sheet.moves]
    if not (skilled or trained):
        raise Refusal("no_such_hireling", skill=record.name)
    return (skilled or trained)[0]


def _call_by_stat(play: DwPlay, intent: Intent) -> None:
    """ "Roll+DEX" settles the stat of a move that has just been called, or else defies danger."""
    owners = cast.ids(cast.named(play, intent.actors))
    for flow in recent(play, Move):
        if is_open(flow) and (not owners or flow.actor in owners):
            amend(flow, stat=intent.stat, extras=flow.extras + said_edges(intent))
            return
    any_stat = next(move for move in play.book.moves.values() if move.roll == "any")
    call(play, intent.but(move=any_stat.id))


def _movers(play: DwPlay, intent: Intent, record: moves.Move) -> list[DwSheet]:
    if record.roll == "quality" and not intent.actors:
        return [_follower(play, intent)]
    sheets = cast.actors(play, intent)
    if record.roll == "bond" and not intent.actors:
        own_roll = any(f.actor == sheets[0].id and f.move != record.id for f in _unrolled(play))
        if own_roll or sheets[0].name in intent.targets:
            raise cast.Unsaid  # nobody aids their own roll
    for sheet in sheets:
        if not _can_roll(play, sheet, record):
            raise Refusal("cannot_roll", who=sheet.who, move=record.name)
        if record.roll == "bond" and sheet.name in intent.targets:
            raise Refusal("not_oneself", who=sheet.who)
        if sheet.status not in ("up", "doomed"):
            play.insist("cannot_act", who=sheet.who, status=sheet.status)
        if record.kind == "playbook" and record.id not in sheet.moves:
            play.insist("lacks_move", who=sheet.who, move=record.name)
        if moves.UNROLLED in intent.options and record.roll and record.unrolled is None:
            raise Refusal("must_roll", move=record.name)
        if record.casts:
            spells.check_castable(play, sheet, intent)
        if record.attack == "ranged" and _out_of_ammo(play, sheet, intent):
            play.insist("no_ammo", who=sheet.who)
    return sheets


def _can_roll(play: DwPlay, sheet: DwSheet, record: moves.Move) -> bool:
    """Followers have only their own stats to roll, though any of them can lend a hand."""
    if record.roll == "quality" or (sheet.kind == "follower" and record.roll == "bond"):
        return sheet.kind == "follower"
    return sheet.stats.keys() >= play.book.rules.stats.keys()


def _out_of_ammo(play: DwPlay, sheet: DwSheet, intent: Intent) -> bool:
    weapon = weapon_for(play.book, sheet, "ranged", weapons.named(play, sheet, intent))
    return sheet.count("ammo") == 0 and not (weapon and is_hurled(weapon)) and not intent.item


def _start(play: DwPlay, sheet: DwSheet, record: moves.Move, intent: Intent) -> None:
    extras = said_edges(intent) + said_modifier(intent)
    if record.via:
        extras += tuple(b for b in signed(record) if b.when and b.to == "roll" and not b.at)
        record = play.book.moves[record.via]
    weapon = weapons.named(play, sheet, intent)
    if record.attack:
        weapons.check(play, sheet, record.attack, weapon)
    if sheet.kind == "follower" and record.roll == "bond":
        extras += (Bonus(label="a follower's help", tier="success"),)
    coins = intent.figures.get("coins", record.stake) if record.stake else 0
    if coins < record.stake:
        play.insist("stake_too_low", move=record.name, stake=record.stake)
    if coins > sheet.coins:
        play.insist("too_poor", who=sheet.who, price=coins, purse=sheet.coins)
    move = Move(
        actor=sheet.id,
        targets=_targets(play, sheet, record, intent),
        move=record.id,
        stat=intent.stat or "",
        weapon=weapon,
        said=mastery.checked(play, sheet, mastery.picks_used(record), intent.options),
        words=intent.text or "",
        extras=extras,
        coins=coins,
        riders=said_riders(intent),
    )
    play.start(move, rank=_make_room(play, move, intent))


def _targets(play: DwPlay, sheet: DwSheet, record: moves.Move, intent: Intent) -> tuple[int, ...]:
    if record.roll == "loyalty":
        return (_follower(play, intent).id,)
    if "on_self" in intent.tags:
        return (sheet.id,)
    targets = cast.ids(cast.named(play, intent.targets))
    return targets or (_whom_to_aid(play, sheet) if record.roll == "bond" else ())


def _follower(play: DwPlay, intent: Intent) -> DwSheet:
    """The one who was named, or the only one there is."""
    sheets = cast.named(play, intent.targets) or list(play.campaign.sheets.values())
    followers = [sheet for sheet in sheets if "loyalty" in sheet.stats and sheet.alive]
    if len(followers) != 1:
        kind = "follower" if play.book.has_followers else "hireling"
        raise Refusal("which_follower" if followers else "no_follower", kind=kind)
    return followers[0]


def _make_room(play: DwPlay, move: Move, intent: Intent) -> int:
    """A call replaces the character's unrolled one, unless it is for "first" or "then".

    Returns the new call's rank. It inherits the help that the old one had been given.
    """
    rank = play.line
    for earlier in _unrolled(play):
        if earlier.actor != move.actor or earlier.required or "first" in intent.tags:
            continue
        if "then" in intent.tags or earlier.procedure.rank == play.line:
            rank = min(rank, earlier.procedure.rank)
            continue
        take_back(earlier)
        move.extras += tuple(b for b in earlier.extras if b.lasts == "once" and not b.when)
        if earlier.move == move.move:
            move.targets = move.targets or earlier.targets
        else:
            play.tell(noted("call_changed", what=earlier.title()))
    return rank


def _unrolled(play: DwPlay) -> list[Move]:
    return [flow for flow in play.flows() if isinstance(flow, Move)]


def _whom_to_aid(play: DwPlay, helper: DwSheet) -> tuple[int, ...]:
    """Whoever is about to roll, or else whoever just has."""
    rolls = [*_unrolled(play), *recent(play, Move, within=1)]
    return tuple(roll.sheet.id for roll in rolls if roll.actor != helper.id)[:1]
