"""Whatever a rule mentions must exist, so that a slip in the YAML never reaches the table."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from inspect import signature
from typing import Any, get_args

from models.bookkeeping.formulas import amount
from models.campaign.sheet import Sheet
from models.dice import parse_dice
from models.intents import COINS
from models.refusal import Refusal
from models.rulebook.book import Code, Rulebook
from models.rulebook.effects import Option, Tier, within
from models.rulebook.faults import Fault, Place
from models.rulebook.moves import Addition, Move
from models.rulebook.needs import FACTS
from models.rulebook.operations import Gain, Run
from models.rulebook.playbooks import Bundle, Playbook, Stock
from models.rulebook.references import Kind, Reference, Rule
from models.words import slug

_OTHER_ROLLS = ("any", "bond", "nothing", "loyalty", "quality")
# States that arise in the fiction, which a move looks for and only the GM's `mark` sets.
_MARKED_BY_GM = {"airborne", "flying", "charmed", "enchanted", "unpaid"}


def faults_in(book: Rulebook, code: Code) -> list[Fault]:
    sections = ("moves", "playbooks", "items", "spells")
    tops = [((name, id), entry) for name in sections for id, entry in getattr(book, name).items()]
    rules = [r for place, top in (*tops, (("funnel",), book.funnel)) for r in _rules_in(top, place)]
    named = [r._replace(place=at + r.place) for at, rule in rules for r in rule.references()]
    named += [
        Reference(("monsters", id, "damage"), "dice", monster["damage"])
        for id, monster in book.monsters.items()
        if monster.get("damage")
    ]
    made = [(r._replace(place=at + r.place), one) for at, x in rules for r, one in x.definitions()]
    known = _known(book, code, [reference for reference, _ in made])
    return [
        *(fault for reference in named for fault in _dangling(reference, known)),
        *_repeats("defined_twice", [reference for reference, once in made if once]),
        *_orphans(book, {r.value for r in named if r.kind == "granted_move"}),
        *_labels(rules),
        *(f._replace(place=at + f.place) for at, r in rules for f in _faults_of(r, book, code)),
    ]


def _rules_in(value: Any, place: Place) -> Iterator[tuple[Place, Rule]]:
    if isinstance(value, tuple):
        for number, member in enumerate(value):
            yield from _rules_in(member, (*place, number))
    elif isinstance(value, Rule):
        yield place, value
        for name, member in value.__dict__.items():
            if member and not isinstance(member, str | int | float | dict):
                yield from _rules_in(member, place + value.place_of(name))


def _known(book: Rulebook, code: Code, made: list[Reference]) -> dict[Kind, Collection[str]]:
    ongoing = {slug(spell.name) for spell in book.spells.values() if spell.ongoing}
    skills = [id for id, move in book.moves.items() if move.kind == "skill"]
    return {
        "move": book.moves,
        "granted_move": book.moves,
        "move_or_item": {*book.moves, *book.items},
        "playbook": book.playbooks,
        "stat": book.rules.stats,
        "roll": (*book.rules.stats, *_OTHER_ROLLS),
        "pool": book.pool_names,
        "pick": book.picks,
        "spell": book.spells,
        "spell_list": {"any", *(name for spell in book.spells.values() for name in spell.levels)},
        "item": book.items,
        "condition": {slug(r.value) for r in made if r.kind == "condition"}
        | ongoing
        | _MARKED_BY_GM,
        "ward": {*(r.value for r in made if r.kind == "ward"), *book.pools},
        "label": {slug(option.label) for pick in book.picks.values() for option in pick.options},
        "tier": get_args(Tier),
        "fact": FACTS,
        "procedure": code.procedures,
        "one_off": code.one_offs,
        "formula": (
            *("level", "max_hp", *book.rules.stats, *book.pool_names, *book.picks, *skills),
            *(f"{id}_level" for id in book.playbooks),
            *(f"{move.id}_level" for move in book.moves.values() if move.casting),
        ),
    }


_REASONS: dict[Kind, str] = {
    "granted_move": "unknown_move",
    "move_or_item": "unknown_move",
    "roll": "unknown_stat",
    "spell_list": "unknown_spell",
    "condition": "never_marked",
    "formula": "unknown_name",
}


def _dangling(reference: Reference, known: dict[Kind, Collection[str]]) -> Iterator[Fault]:
    place, kind, value = reference
    names = [slug(value) if kind in ("condition", "label") else value]
    if kind == "number" and not re.fullmatch(r"-?[0-9]{1,6}", value):
        yield Fault(place, "needs_a_number", value)
    if kind in ("dice", "formula"):
        names = re.findall(r"[a-z_]{3,}", value)
        try:
            parse_dice(value) if kind == "dice" else amount(Sheet(id=1, name=""), value)
        except Refusal:
            yield Fault(place, "bad_dice", value)
    made_up = kind == "item" and "_" not in value  # gear may be, but what looks like an id is one
    for name in names if kind in known and not made_up else ():
        if name not in known[kind]:
            yield Fault(place, _REASONS.get(kind, f"unknown_{kind}"), name, tuple(known[kind]))


def _repeats(reason: str, names: list[Reference]) -> Iterator[Fault]:
    counts = Counter(name[1:] for name in names)
    return (Fault(name.place, reason, name.value) for name in names if counts[name[1:]] > 1)


def _orphans(book: Rulebook, granted: set[str]) -> Iterator[Fault]:
    """A move that only says what a pool buys comes with whatever open to all fills the pool."""
    sources = within((*book.spells.values(), *book.items.values(), *book.common_moves))
    filled = {rule.pool for rule in sources if isinstance(rule, Gain)}
    for id, move in book.moves.items():
        if (
            move.kind == "playbook"
            and id not in granted
            and not (move.pool and move.pool.id in filled)
        ):
            yield Fault(("moves", id), "orphan", id)


def _labels(rules: list[tuple[Place, Rule]]) -> Iterator[Fault]:
    lists: dict[Place, list[Reference]] = defaultdict(list)
    for place, rule in rules:
        if isinstance(rule, Option | Bundle):
            lists[place[:-1]].append(Reference(place, "label", slug(rule.label)))
            yield from [] if slug(rule.label) else [Fault(place, "nameless", rule.label)]
    for labels in lists.values():
        yield from _repeats("label_twice", labels)


def _faults_of(rule: Rule, book: Rulebook, code: Code) -> Iterator[Fault]:
    """Its own, and those that depend on the details of what it names."""
    yield from rule.faults()
    match rule:
        case Move() if rule.via in book.moves and book.moves[rule.via].via:
            yield Fault(("via",), "via_again", rule.via)
        case Addition() if move := book.moves.get(rule.move):
            own = tuple(o.label for o in (*move.options, *(move.pool.spend if move.pool else ())))
            yield from (Fault((), "unknown_label", x, own) for x in rule.free if x not in own)
            yield from (Fault((), "label_twice", o.label) for o in rule.options if o.label in own)
        case Playbook():
            yield from _creation_faults(rule, book)
        case Stock(move="", one_of=()) if rule.item != COINS:
            try:
                yield from rule.as_item(book.items).faults()
            except ValueError:
                yield Fault(("change",), "bad_change")
        case Run() if one_off := code.one_offs.get(rule.name):
            try:
                signature(one_off).bind("the flow", *rule.words)
            except TypeError:
                wanted = (*signature(one_off).parameters,)[1:]
                yield Fault(("run",), "bad_arguments", rule.name, wanted)


def _creation_faults(playbook: Playbook, book: Rulebook) -> Iterator[Fault]:
    """Suggested stats must be a whole set."""
    for stat in book.rules.stats.keys() - playbook.stats.keys() if playbook.stats else ():
        yield Fault(("stats",), "missing_field", stat)
