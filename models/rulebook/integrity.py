"""Whatever a record mentions must exist, so that a slip in the YAML never reaches the table."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from inspect import signature
from typing import Any, get_args

from models.campaign.sheet import Sheet
from models.dice import parse_dice
from models.dungeon_world import numbers
from models.dungeon_world.facts import FACTS
from models.dungeon_world.outfitting import item_of
from models.intents import COINS
from models.record import Record
from models.refusal import Refusal
from models.rulebook.book import Code, Rulebook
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
    Tier,
    within,
)
from models.rulebook.faults import Fault, Place, walk
from models.rulebook.gear import Item
from models.rulebook.moves import Addition, Borrowing, Casting, Move, Pick, Pool
from models.rulebook.playbooks import Bundle, Kit, Playbook, Stock
from models.words import slug

Mention = tuple[Place, str]
_OTHER_ROLLS = ("any", "bond", "nothing", "loyalty", "quality")
_COUNTING_FACTS = ("level", "spell_level", "taxed", "total")

# States that arise in the fiction, which a move looks for and only the GM's `mark` sets.
_MARKED_BY_GM = {"airborne", "flying", "charmed", "enchanted", "unpaid"}


class Survey:
    """Every record of a book with its place, and the questions that the checks ask of them."""

    def __init__(self, book: Rulebook, code: Code) -> None:
        self.book, self.code = book, code
        tops = {name: getattr(book, name) for name in ("moves", "playbooks", "items", "spells")}
        entries: list[tuple[Place, Record]] = [
            ((name, id), entry) for name, top in tops.items() for id, entry in top.items()
        ]
        entries += [(("funnel",), book.funnel)] if book.funnel else []
        self._records = [found for place, entry in entries for found in _records_in(entry, place)]
        self._needs = [
            ((*place, "needs", number), need)
            for place, record in self._records
            for number, need in enumerate(record.__dict__.get("needs", ()))
        ]

    def records(self, kind: Any) -> list[tuple[Place, Any]]:
        kinds = get_args(kind) or (kind,)  # pydantic makes `isinstance` slow
        return [(place, record) for place, record in self._records if type(record) in kinds]

    def mentions(self, kind: Any, *fields: str) -> list[Mention]:
        """The values of these fields, in every record of a kind."""
        return [
            (at, str(value))
            for place, record in self.records(kind)
            for field in fields
            for at, value in walk(getattr(record, field), (*place, field))
            if value and not isinstance(value, tuple)
        ]

    def facts(self) -> list[tuple[Place, str, str]]:
        parts = ((at, need.removeprefix("not ").partition(" ")) for at, need in self._needs)
        return [(at, fact, argument) for at, (fact, _, argument) in parts]

    def arguments(self, *facts: str) -> list[Mention]:
        return [(at, argument) for at, fact, argument in self.facts() if fact in facts]

    def granted(self) -> list[Mention]:
        races = self.book.funnel.race_moves.values() if self.book.funnel else ()
        return [
            *self.mentions(Playbook, "starting", "advanced", "backgrounds"),
            *self.mentions(Stock, "move"),
            *self.mentions(Move, "grants"),
            *((("funnel", "race_moves"), id) for id in races),
        ]


def _records_in(value: Record | tuple[Any, ...], place: Place) -> Iterator[tuple[Place, Record]]:
    if not isinstance(value, tuple):
        yield place, value
    for key, member in enumerate(value) if isinstance(value, tuple) else value.__dict__.items():
        if member and not isinstance(member, str | int | float | dict):
            yield from _records_in(member, (*place, key))


def faults_in(book: Rulebook, code: Code) -> list[Fault]:
    survey = Survey(book, code)
    return [fault for check in _CHECKS for fault in check(survey)]


def _unknown(reason: str, mentions: Iterable[Mention], known: Collection[str]) -> Iterator[Fault]:
    return (Fault(at, reason, said, tuple(known)) for at, said in mentions if said not in known)


def _words(mentions: Iterable[Mention]) -> list[Mention]:
    return [(at, word) for at, said in mentions for word in said.split()]


def _slugs(mentions: Iterable[Mention]) -> list[Mention]:
    return [(at, slug(said)) for at, said in mentions]


def _repeats(reason: str, mentions: list[Mention]) -> Iterator[Fault]:
    counts = Counter(said for _, said in mentions)
    return (Fault(at, reason, said) for at, said in mentions if counts[said] > 1)


def _moves(survey: Survey) -> Iterator[Fault]:
    book = survey.book
    named = [
        *survey.granted(),
        *survey.mentions(Move, "via", "requires", "replaces"),
        *survey.mentions(Addition, "move"),
        *survey.mentions(Effect, "moves"),
        *_words(survey.arguments("knows", "making")),
    ]
    yield from _unknown("unknown_move", named, book.moves)
    for place, bonus in survey.records(Bonus):
        known = {*book.moves, *(book.items if bonus.to == "healing" else ())} if bonus.moves else ()
        yield from _unknown("unknown_move", (((*place, "moves"), id) for id in bonus.moves), known)
    for at, id in survey.mentions(Move, "via"):
        if id in book.moves and book.moves[id].via:
            yield Fault(at, "via_again", id)


def _orphans(survey: Survey) -> Iterator[Fault]:
    granted = {id for _, id in survey.granted()}
    # A move that only says what a pool buys comes with whatever open to all fills the pool.
    book = survey.book
    sources = within((*book.spells.values(), *book.items.values(), *book.common_moves))
    filled = {record.pool for record in sources if isinstance(record, Gain)}
    granted |= {id for id, move in book.moves.items() if move.pool and move.pool.id in filled}
    for place, move in survey.records(Move):
        if move.kind == "playbook" and move.id not in granted:
            yield Fault(place, "orphan", move.id)


def _playbooks(survey: Survey) -> Iterator[Fault]:
    book = survey.book
    named = survey.mentions(Borrowing, "playbooks") + survey.arguments("playbook")
    yield from _unknown("unknown_playbook", named, book.playbooks)
    for place, playbook in survey.records(Playbook):
        for number, bond in enumerate(playbook.bonds):
            if {"{", "}"} & set(bond.text.replace("{name}", "")):
                yield Fault((*place, "bonds", number), "bad_bond", bond.text)
    if book.funnel:
        races = {trade.race for trade in book.funnel.occupations} ^ book.funnel.race_moves.keys()
        yield from (Fault(("funnel",), "unknown_race", race) for race in races)


def _creation(survey: Survey) -> Iterator[Fault]:
    """Making a character must never ask for more than there is to choose from."""
    rules = survey.book.rules
    for place, playbook in survey.records(Playbook):
        if not playbook.villager and len(playbook.advanced) < rules.advancement.starting_advanced:
            yield Fault((*place, "advanced"), "no_advanced")
        if playbook.stats and (missing := rules.stats.keys() - playbook.stats.keys()):
            yield from (Fault((*place, "stats"), "missing_field", stat) for stat in missing)
    for place, kit in survey.records(Kit):
        if not 0 < kit.pick <= len(kit.options):
            yield Fault(place, "nothing_to_pick")


def _stats(survey: Survey) -> Iterator[Fault]:
    stats = survey.book.rules.stats
    spreads = [((*at, "stats", s), s) for at, book in survey.records(Playbook) for s in book.stats]
    yield from _unknown("unknown_stat", survey.mentions(Bonus, "stat", "stats") + spreads, stats)
    yield from _unknown("unknown_stat", survey.mentions(Move, "roll"), (*stats, *_OTHER_ROLLS))


def _pools(survey: Survey) -> Iterator[Fault]:
    named = survey.mentions(Gain, "pool") + survey.mentions(Move, "needs_pool")
    named += [((*at, "sets"), id) for at, option in survey.records(Option) for id in option.sets]
    yield from _unknown("unknown_pool", named + survey.arguments("holds"), survey.book.pool_names)
    yield from _repeats("defined_twice", survey.mentions(Pool, "id"))


def _picks(survey: Survey) -> Iterator[Fault]:
    picks = survey.book.picks
    made = [(at, said.removeprefix("swap ")) for at, said in survey.mentions(Op, "pick")]
    named = made + survey.mentions(Choice | Pool, "of") + survey.mentions(Casting, "book")
    yield from _unknown("unknown_pick", named, picks)
    labels = {slug(option.label) for pick in picks.values() for option in pick.options}
    yield from _unknown("unknown_label", _slugs(survey.arguments("picked")), labels)
    yield from _repeats("defined_twice", survey.mentions(Pick, "id"))


def _spells(survey: Survey) -> Iterator[Fault]:
    spells = survey.book.spells
    lists = {"any", *(name for spell in spells.values() for name in spell.levels)}
    yield from _unknown("unknown_spell", survey.mentions(Move, "rotes"), spells)
    yield from _unknown("unknown_spell", survey.mentions(Casting | Pick, "spells"), lists)


def _facts(survey: Survey) -> Iterator[Fault]:
    yield from _unknown("unknown_fact", ((at, fact) for at, fact, _ in survey.facts()), FACTS)
    yield from _unknown("unknown_tier", _words(survey.arguments("tier")), get_args(Tier))
    wards = {*(said for _, said in survey.mentions(Op, "ward")), *survey.book.pools}
    yield from _unknown("unknown_ward", survey.arguments("warding"), wards)
    counts = [(at, said.partition(" ")[2] or "1") for at, said in survey.arguments("carries")]
    for at, count in survey.arguments(*_COUNTING_FACTS) + counts:
        if not re.fullmatch(r"-?[0-9]{1,6}", count):
            yield Fault(at, "needs_a_number", count)


def _conditions(survey: Survey) -> Iterator[Fault]:
    marked = {slug(op.mark.name) for _, op in survey.records(Op) if op.mark} | _MARKED_BY_GM
    marked |= {slug(spell.name) for spell in survey.book.spells.values() if spell.ongoing}
    sought = survey.arguments("marked", "target_marked") + survey.mentions(Bonus | Pool, "tied")
    yield from _unknown("never_marked", _slugs(sought + survey.mentions(Mark, "name")), marked)


def _code(survey: Survey) -> Iterator[Fault]:
    one_offs, procedures = survey.code
    for at, said in survey.mentions(Op, "run"):
        name, *arguments = said.split() or [said]
        if name not in one_offs:
            yield Fault(at, "unknown_one_off", name, tuple(one_offs))
        elif not _takes(one_offs[name], arguments):
            yield Fault(at, "bad_arguments", name, (*signature(one_offs[name]).parameters,)[1:])
    yield from _unknown("unknown_procedure", survey.mentions(Move, "procedure"), procedures)


def _takes(one_off: Callable[..., None], arguments: list[str]) -> bool:
    try:
        signature(one_off).bind("the flow", *arguments)
    except TypeError:
        return False
    return True


def _items(survey: Survey) -> Iterator[Fault]:
    """Starting gear may be made up on the spot, but what looks like an id must be one."""
    ids = [(at, item) for at, item in survey.mentions(Stock | Supply, "item") if "_" in item]
    yield from _unknown("unknown_item", ids, survey.book.items)
    items = survey.records(Item)
    for place, stock in survey.records(Stock):
        if stock.item == COINS and not stock.count:
            yield Fault(place, "coins_uncounted")
        elif stock.item != COINS and not (stock.move or stock.one_of):
            try:
                items.append((place, item_of(survey.book, stock)))
            except ValueError:
                yield Fault((*place, "change"), "bad_change")
    for place, item in items:
        if not slug(item.name):
            yield Fault(place, "nameless", item.name)
        if item.bundle < 1:
            yield Fault((*place, "bundle"), "too_small", item.bundle)


def _formulas(survey: Survey) -> Iterator[Fault]:
    book = survey.book
    skills = [id for id, move in book.moves.items() if move.kind == "skill"]
    known = ("level", "max_hp", *book.rules.stats, *book.pool_names, *book.picks, *skills)
    formulas = [
        *survey.mentions(Bonus | Mend | Gain | Supply, "amount"),
        *((at, said) for at, said in survey.mentions(Blow, "amount") if said != "own"),
        *survey.mentions(Pool, "most"),
        *survey.mentions(Choice, "pick"),
        *survey.mentions(Pick, "count"),
    ]
    for at, formula in formulas:
        names = [(at, name) for name in re.findall(r"[a-z_]{3,}", formula)]
        yield from _unknown("unknown_name", names, known)
        try:
            numbers.amount(Sheet(id=1, name=""), formula)
        except Refusal:
            yield Fault(at, "bad_dice", formula)


def _dice(survey: Survey) -> Iterator[Fault]:
    damages = [((*place, "damage"), book.damage) for place, book in survey.records(Playbook)]
    for id, fields in survey.book.monsters.items():
        damages += [(("monsters", id, "damage"), fields["damage"])] if fields.get("damage") else []
    for at, dice in damages + survey.mentions(Stock, "count") + survey.mentions(Bonus, "die"):
        try:
            parse_dice(dice)
        except Refusal:
            yield Fault(at, "bad_dice", dice)


def _operations(survey: Survey) -> Iterator[Fault]:
    for place, op in survey.records(Op):
        done = [name for name, value in op if value is not None and name not in ("needs", "source")]
        if len(done) != 1:
            yield Fault(place, "not_one_thing", len(done))
    for place, move in survey.records(Move):
        for tier in get_args(Tier):
            if move.outcome(tier).pick and not move.options:
                yield Fault((*place, tier, "pick"), "nothing_to_pick")


def _labels(survey: Survey) -> Iterator[Fault]:
    lists: dict[Place, list[Mention]] = {}
    for place, member in survey.records(Option | Bundle):
        lists.setdefault(place[:-1], []).append((place, slug(member.label)))
        if not slug(member.label):
            yield Fault(place, "nameless", member.label)
    for labels in lists.values():
        yield from _repeats("label_twice", labels)


def _additions(survey: Survey) -> Iterator[Fault]:
    for place, addition in survey.records(Addition):
        if move := survey.book.moves.get(addition.move):
            own = [o.label for o in (*move.options, *(move.pool.spend if move.pool else ()))]
            yield from _unknown("unknown_label", ((place, free) for free in addition.free), own)
            labels = (option.label for option in addition.options)
            yield from (Fault(place, "label_twice", label) for label in labels if label in own)


_CHECKS = (
    *(_moves, _orphans, _playbooks, _stats, _pools, _picks, _spells, _facts, _conditions, _code),
    *(_items, _formulas, _dice, _operations, _labels, _additions, _creation),
)
