"""Make Camp, Recover and Bolster. Each assumes the ordinary case and asks nothing first."""

from math import ceil

from flows.common.durations import let_days_pass
from flows.dungeon_world.characters.level_up import say_ready
from flows.dungeon_world.characters.worn_skills import restore_skills
from flows.dungeon_world.moves.outcome import Outcome
from flows.dungeon_world.play import DwPlay
from flows.dungeon_world.travel.food import feed_party
from flows.engine import cast
from flows.engine.registry import procedure
from models.bookkeeping.tallies import heal, set_pool
from models.dungeon_world import numbers, training
from models.dungeon_world.bonuses import Situation
from models.dungeon_world.harm import set_debility
from models.dungeon_world.sheet import DwSheet
from models.events import noted
from models.intents import Intent
from models.refusal import Refusal
from models.rulebook.operations import Cure

_WEEK, _MONTH = 7, 28


@procedure("make_camp")
def make_camp(play: DwPlay, intent: Intent) -> None:
    cast.whole_party(play)
    said, move = intent.options, intent.move or ""
    play.tell(noted("camp"))
    feed_party(play, 0 if "fed" in said else 1, move, said)
    ministry = numbers.best_skill(play.campaign.sheets.values(), "priest")
    for sheet in _resting(play) if "sleepless" not in said else ():
        _mend(play, sheet, ceil(numbers.max_hp(play.book, sheet) / 2))
        if ministry and play.campaign.sheets[sheet.id].hp < numbers.max_hp(play.book, sheet):
            play.tell(noted("ministry", who=sheet.who, skill=ministry))
            _mend(play, play.campaign.sheets[sheet.id], ministry)
    let_days_pass(play, 1, _resting(play) if "sleepless" not in said else ())
    for sheet in play.campaign.party:
        if sheet.xp >= training.level_cost(play.book, sheet):
            say_ready(play, sheet)
        if ops := Situation(play.book, sheet, move, said=said).ops("camp"):
            play.start(Outcome(actor=sheet.id, move=move, said=said, agenda=ops))


@procedure("recover")
def recover(play: DwPlay, intent: Intent) -> None:
    """A day restores all HP. A debility takes three days, or two with a healer."""
    days = 1 if intent.count is None else intent.count
    sheets = cast.named(play, intent.actors)
    if not sheets or {*cast.ids(play.campaign.party)} <= {*cast.ids(sheets)}:
        sheets = _resting(play)  # when the whole party rests, so does its hired help
    if days < 1 or not sheets:
        raise Refusal("no_party" if days else "no_time")
    play.tell(noted("recovery", days=days))
    let_days_pass(play, days, sheets)
    cures = days // (2 if "healer" in intent.options else 3)
    for sheet in (sheet for sheet in sheets if sheet.alive):
        _mend(play, sheet, numbers.max_hp(play.book, sheet) - sheet.hp)
        if cures >= len(sheet.debilities):
            for name in sheet.debilities:
                play.tell(set_debility(play.campaign, play.book, sheet, name, marked=False))
        elif cures:
            agenda = (Cure(to="self"),) * cures
            play.start(Outcome(actor=sheet.id, move=intent.move or "", agenda=agenda))


@procedure("bolster")
def bolster(play: DwPlay, intent: Intent) -> None:
    days = _WEEK if intent.count is None else intent.count
    if days < _WEEK:
        play.insist("too_short_to_prepare")
    pool = play.book.moves[intent.move or ""].pool
    assert pool is not None
    let_days_pass(play, days, _resting(play))
    for sheet in cast.actors(play, intent):
        held = sheet.pools.get(pool.id, 0) + (3 if days >= _MONTH else 1)
        play.tell(set_pool(play.campaign, sheet, pool.id, held))


def _resting(play: DwPlay) -> list[DwSheet]:
    sheets = play.campaign.sheets.values()
    return [sheet for sheet in sheets if sheet.kind != "monster" and sheet.in_play]


def _mend(play: DwPlay, sheet: DwSheet, amount: int) -> None:
    restore_skills(play, sheet)
    if sheet.hp < (most := numbers.max_hp(play.book, sheet)):
        play.tell(heal(play.campaign, sheet, amount, most))
