"""Whatever a record mentions exists, so that a slip in the YAML fails here and not at the table."""

import re
from collections import Counter

import pytest

from flows.dungeon_world.moves.calls import _PROCEDURES
from flows.dungeon_world.moves.one_offs import ONE_OFFS
from models.campaign.sheet import Sheet
from models.dungeon_world import numbers
from models.dungeon_world.facts import FACTS
from models.dungeon_world.outfitting import item_of
from models.intents import COINS
from models.rulebook.effects import (
    Blow,
    Bonus,
    Choice,
    Effect,
    Gain,
    Mark,
    Mend,
    Op,
    Option,
    Supply,
    within,
)
from models.rulebook.loading import load_rulebook
from models.rulebook.moves import Addition, Borrowing, Move, Pool
from models.rulebook.playbooks import Bundle, Playbook, Stock
from models.words import slug
from tests.helpers import DW_GAMES

# States that arise in the fiction, which a move looks for and only `mark` sets.
MARKED_BY_GM = {"airborne", "flying", "charmed", "enchanted", "unpaid"}


@pytest.fixture(params=DW_GAMES)
def book(request):
    return load_rulebook(request.param)


def records(book, kind=object):
    shelves = (book.moves, book.playbooks, book.items, book.spells)
    tops = (*(record for shelf in shelves for record in shelf.values()), book.funnel)
    return [record for record in within(tops) if isinstance(record, kind)]


def mentioned(book, kind, *fields):
    """The values of these fields, in every record of a kind."""
    values = [getattr(record, field) for record in records(book, kind) for field in fields]
    return {id for value in values for id in (value if isinstance(value, tuple) else [value]) if id}


def facts(book):
    needs = {need for record in records(book) for need in getattr(record, "needs", ())}
    return [need.removeprefix("not ").partition(" ")[::2] for need in needs]


def arguments(book, *names):
    return {argument for fact, argument in facts(book) if fact in names}


def words(phrases):
    return {word for phrase in phrases for word in phrase.split()}


def repeated(values):
    return [value for value, count in Counter(values).items() if count > 1]


def test_moves_exist(book):
    ids = (
        mentioned(book, Playbook, "starting", "advanced", "backgrounds")
        | mentioned(book, Move, "via", "requires", "replaces", "grants")
        | mentioned(book, Addition | Stock, "move")
        | mentioned(book, Effect, "moves")
        | words(arguments(book, "knows", "making"))
        | set(book.funnel.race_moves.values() if book.funnel else ())
    )
    assert ids - book.moves.keys() == set()


def test_a_bonus_names_moves_or_for_healing_items(book):
    for bonus in records(book, Bonus):
        known = book.moves.keys() | (book.items.keys() if bonus.to == "healing" else set())
        assert set(bonus.moves) <= known, bonus


def test_every_playbook_move_can_be_had(book):
    granted = mentioned(book, Playbook, "starting", "advanced", "backgrounds")
    granted |= mentioned(book, Stock, "move")
    granted |= set(book.funnel.race_moves.values() if book.funnel else ())
    granted |= mentioned(book, Move, "grants")
    # A move that only says what a pool buys comes with whatever open to all fills the pool.
    sources = within((*book.spells.values(), *book.items.values(), *book.common_moves))
    filled = {record.pool for record in sources if isinstance(record, Gain)}
    granted |= {id for id, move in book.moves.items() if move.pool and move.pool.id in filled}
    assert {id for id, move in book.moves.items() if move.kind == "playbook"} - granted == set()


def test_playbooks_and_races_exist(book):
    assert mentioned(book, Borrowing, "playbooks") <= book.playbooks.keys()
    if book.funnel:
        assert {trade.race for trade in book.funnel.occupations} == book.funnel.race_moves.keys()


def test_stats_exist(book):
    assert mentioned(book, Bonus, "stat", "stats") - book.rules.stats.keys() == set()
    others = {"any", "bond", "nothing", "loyalty", "quality"}
    assert mentioned(book, Move, "roll") - book.rules.stats.keys() - others == set()


def test_pools_exist(book):
    ids = mentioned(book, Gain, "pool") | mentioned(book, Move, "needs_pool")
    ids |= {id for option in records(book, Option) for id in option.sets}
    assert (ids | arguments(book, "holds")) - book.pool_names.keys() == set()


def test_picks_exist(book):
    made = {said.removeprefix("swap ") for said in mentioned(book, Op, "pick")}
    assert (made | mentioned(book, Choice | Pool, "of")) - book.picks.keys() == set()
    labels = {slug(option.label) for pick in book.picks.values() for option in pick.options}
    assert set(map(slug, arguments(book, "picked"))) - labels == set()


def test_no_two_moves_define_one_pool_or_pick(book):
    assert repeated(move.pool.id for move in book.moves.values() if move.pool) == []
    assert repeated(pick.id for move in book.moves.values() for pick in move.picks) == []


def test_facts_exist(book):
    assert {fact for fact, _ in facts(book)} - FACTS.keys() == set()
    assert words(arguments(book, "tier")) <= {"miss", "partial", "success"}
    assert arguments(book, "warding") <= mentioned(book, Op, "ward") | book.pools.keys()


def test_a_condition_that_is_looked_for_can_be_marked(book):
    marked = {slug(op.mark.name) for op in records(book, Op) if op.mark}
    marked |= {slug(spell.name) for spell in book.spells.values() if spell.ongoing} | MARKED_BY_GM
    sought = arguments(book, "marked", "target_marked") | mentioned(book, Bonus | Pool, "tied")
    assert set(map(slug, sought | mentioned(book, Mark, "name"))) - marked == set()


def test_one_offs_and_procedures_exist(book):
    assert {said.split()[0] for said in mentioned(book, Op, "run")} - ONE_OFFS.keys() == set()
    assert mentioned(book, Move, "procedure") - _PROCEDURES.keys() == set()


def test_items_exist(book):
    """Starting gear may be made up on the spot, but what looks like an id must be one."""
    ids = {item for item in mentioned(book, Stock | Supply, "item") if "_" in item}
    assert ids - book.items.keys() == set()
    for stock in records(book, Stock):
        if stock.item not in ("", COINS):
            assert item_of(book, stock).name


def test_formulas_name_what_a_sheet_has(book):
    formulas = (
        mentioned(book, Bonus | Blow | Mend | Gain | Supply, "amount")
        | mentioned(book, Pool, "most")
        | mentioned(book, Stock, "count")
        | mentioned(book, Playbook, "damage")
        | set(map(str, mentioned(book, Choice, "pick")))
    ) - {"own"}
    skills = [id for id, move in book.moves.items() if move.kind == "skill"]
    known = {"level", "max_hp", *book.rules.stats, *book.pool_names, *book.picks, *skills}
    for formula in formulas:
        assert set(re.findall(r"[a-z_]{3,}", formula)) <= known, formula
        numbers.amount(Sheet(id=1, name="Lux"), formula)


def test_an_operation_does_exactly_one_thing(book):
    for op in records(book, Op):
        done = [name for name, value in op if value is not None and name not in ("needs", "source")]
        assert len(done) == 1, op


def test_the_labels_of_a_list_are_distinct(book):
    lists = [value for record in records(book) for _, value in record if isinstance(value, tuple)]
    for members in lists:
        labels = [slug(member.label) for member in members if isinstance(member, Option | Bundle)]
        assert repeated(labels) == []


def test_an_addition_fits_the_move_that_it_adds_to(book):
    for addition in records(book, Addition):
        move = book.moves[addition.move]
        own = {option.label for option in (*move.options, *(move.pool.spend if move.pool else ()))}
        assert set(addition.free) <= own, addition
        assert not own & {option.label for option in addition.options}, addition
