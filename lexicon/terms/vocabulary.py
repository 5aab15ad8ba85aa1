"""The words of a rulebook, and where they occur in a line."""

from collections.abc import Iterable
from typing import Any

from lexicon.terms.move_triggers import spellings_of
from lexicon.text.compiler import Compiler
from lexicon.text.line import Line
from lexicon.text.tokens import word_lists, words_of
from models.intents import COINS, Good
from models.rulebook.book import Rulebook
from models.rulebook.effects import within
from models.rulebook.moves import Move, Pick
from models.rulebook.operations import Choice
from models.value import Value
from models.words import head_noun, plural, slug

Words = tuple[str, ...]
_BEFORE_GOODS = {
    "a",
    "an",
    "the",
    "some",
    "his",
    "her",
    "its",
    "their",
    "my",
    "our",
    "your",
    "another",
    "all",
}
_DEFINITE = {"the", "his", "her", "their", "my", "s"}
_OF_MOVES = {"move", "sure_move", "fiction", "through", "passive"}
_CALLS = {"use", "uses", "roll", "rolls", "conjure", "conjures", "summon", "summons"}


class NamedMove(Value):
    id: str
    options: tuple[str, ...] = ()  # "aids" names a move and settles its choice


class Vocabulary:
    def __init__(self) -> None:
        self._entries: dict[str, list[tuple[Words, str, Any]]] = {}

    def add(self, kind: str, words: str | Words, value: Any) -> None:
        if key := words_of(words) if isinstance(words, str) else words:
            entries = self._entries.setdefault(key[0], [])
            if (key, kind, value) not in entries:
                entries.append((key, kind, value))

    def spot(self, line: Line, start: int = 0) -> None:
        for at, word in enumerate(line.words[start:], start):
            for words, kind, value in self._entries.get(word, ()):
                if tuple(line.words[at : at + len(words)]) == words:
                    line.note(kind, at, at + len(words), value)

    def words(self, *kinds: str) -> set[str]:
        entries = (entry for entries in self._entries.values() for entry in entries)
        return {word for words, kind, _ in entries if not kinds or kind in kinds for word in words}

    def add_all(self, kinds: str, names: Iterable[str | Words], value: Any) -> None:
        for name in names:
            for kind in kinds.split():
                self.add(kind, name, value)

    def add_item(self, id: str, names: Iterable[str]) -> None:
        self.add_all("item", [form for name in names for form in (name, plural(name))], id)


def book_vocabulary(book: Rulebook, compiler: Compiler) -> Vocabulary:
    found = Vocabulary()
    for kind, terms in word_lists()["terms"].items():
        for value, names in terms.items():
            found.add_all(kind, names, value)
    for stat, name in book.rules.stats.items():
        found.add_all("stat field", (stat, name), stat)
    usual = [move for move in book.moves.values() if move.id not in book.supplementary_moves]
    for move in usual:
        _add_move(found, book, move, compiler)
    for pick in {pick.id: pick for move in usual for pick in move.picks}.values():
        _add_pick(found, pick)
    _add_spells(found, book)
    for item in book.items.values():
        found.add_item(item.id, (item.name, *item.words))
    for kind, names in (("debility", book.rules.debilities), ("hazard", book.rules.hazards)):
        for name in names:
            found.add(kind, name, name)
    for playbook in book.playbooks.values():
        if playbook.id not in book.supplements:
            found.add("playbook", playbook.name, playbook.id)
    return found


def supplement_vocabulary(book: Rulebook, moves: Iterable[Move], compiler: Compiler) -> Vocabulary:
    """The words that these moves bring to a table once somebody has them."""
    found = Vocabulary()
    for move in moves:
        _add_move(found, book, move, compiler)
        for pick in move.picks:
            _add_pick(found, pick)
        for option in move.options if move.is_passive else ():  # said in a call for another move
            found.add_all("option", (option.label, *option.words), slug(option.label))
    return found


def _add_spells(found: Vocabulary, book: Rulebook) -> None:
    casting = [move.id for move in book.moves.values() if move.casts]
    for spell in book.spells.values():
        found.add_all("option", (spell.name, *spell.words), spell.id)
        found.add_all("spell", (spell.name, *spell.words), spell.name)
        for casts in casting:
            found.add_all("through", (spell.name, *spell.words), NamedMove(casts, (spell.id,)))


def _add_pick(found: Vocabulary, pick: Pick) -> None:
    found.add_all("pick", (pick.name, pick.id.replace("_", " ")), pick.id)
    if (of_pet := pick.name.removeprefix("companion's ")) != pick.name:
        found.add("pet_pick", of_pet, pick.id)
    for option in pick.options:
        found.add_all("option", (option.label, *option.words), slug(option.label))


def _add_move(found: Vocabulary, book: Rulebook, move: Move, compiler: Compiler) -> None:
    """`move` is any way of naming it; `sure_move` leaves out those that are everyday words."""
    sure, plain = ("job", "job") if move.kind == "job" else ("move sure_move", "move")
    if move.kind in ("playbook", "skill") and not (move.roll or move.is_phrased):
        sure = plain  # its name may be any common word
    if move.kind == "basic":
        plain = "move basic_move"
    if move.is_passive:
        sure = plain = "passive"  # named only to learn it or ask about it: Elf, Con, Armored
    if move.kind == "skill":
        found.add("field", move.name, move.id)
        for option in move.options:
            found.add_all("option", (option.label, *option.words), slug(option.label))
            found.add("move", option.label, NamedMove(move.id, (slug(option.label),)))
    everyday: list[Words] = []
    for kinds, sources in ((plain, move.plain), (sure, move.phrases)):
        for phrase in map(compiler.phrase, sources):
            spellings = phrase.node.spellings()
            everyday += spellings if sources is move.plain else []
            found.add_all(kinds, spellings, NamedMove(move.id, tuple(v for _, v in phrase.sets)))
    everyday += _add_triggers(found, move, sure, plain)
    if words_of(move.name) not in everyday:
        found.add_all(sure, [move.name], NamedMove(move.id))
    uses = {part.of for part in within((move.success, move.partial)) if isinstance(part, Choice)}
    for option in (option for id in uses - {""} for option in book.picks[id].options):
        found.add("through", option.label, NamedMove(move.id, (slug(option.label),)))
    spends = [o for added in move.adds if book.moves[added.move].pool for o in added.options]
    if pool := move.pool:
        found.add_all("pool field counted", [pool.name], slug(pool.name))
        found.add_all("pool", [f"{pool.name} from {move.name}"], pool.id)  # several are "hold"
        spends += [*pool.spend, *(book.picks[pool.of].options if pool.of else ())]
    for option in spends:
        found.add_all("spend", (option.label, *option.words), slug(option.label))


def _add_triggers(found: Vocabulary, move: Move, sure: str, plain: str) -> list[Words]:
    """Returns the spellings that may be everyday talk: a lone verb, or a trigger cut short."""
    found.add_all("own_move", [move.name] * move.is_own, NamedMove(move.id))
    everyday: list[Words] = []
    for place, trigger in enumerate(move.triggers):
        spellings, is_whole = spellings_of(trigger), place == 0 and " " in trigger
        found.add_all(sure if is_whole else plain, spellings, NamedMove(move.id))
        everyday += [] if is_whole else spellings
    return everyday


def prefer_known(line: Line, known: frozenset[str], *, only: bool) -> None:
    """Of moves that share a phrase, keep those that somebody has. With `only`, keep no others."""
    for terms in line.terms:
        if not (kinds := terms.keys() & _OF_MOVES):
            continue
        # "I charge the ogre" is a deed, unless somebody has the move of that name.
        deeds = (term for term in terms.get("fiction", ()) if line.at(term.end, "monsters"))
        rivals = [term for term in (*terms.get("passive", ()), *deeds) if term.value.id in known]
        for kind in kinds:
            had = [term for term in terms[kind] if term.value.id in known]
            ends = {term.end for term in (*had, *rivals)}
            terms[kind] = had if only else had + [t for t in terms[kind] if t.end not in ends]


def tell_things_from_moves(line: Line) -> None:
    """A move may make a thing of its own name. "With his burning brand" is the thing."""
    for at, terms in enumerate(line.terms):
        things = {(term.end, term.value) for term in terms.get("item", ())}
        both = things & {(term.end, term.value.id) for term in terms.get("sure_move", ())}
        if not both:
            continue
        before = line.words[max(0, at - 2) : at]
        called = not before or before[-1] not in {"with", *_BEFORE_GOODS} or _CALLS & {*before}
        for kind in ("item",) if called else ("move", "sure_move"):
            terms[kind] = [t for t in terms[kind] if t.end not in {end for end, _ in both}]


def spot_head_nouns(line: Line, items: Iterable[tuple[str, str]]) -> None:
    """ "The key" is the key to the crypt, where "a key" would be another."""
    heads = {slug(head_noun(name)): id for id, name in items}
    for at, word in enumerate(line.words):
        is_free = not line.terms[at].keys() & {"item", "money"}
        if word in heads and is_free and line.word(at - 1) in _DEFINITE:
            line.note("item", at, at + 1, heads[word])


def spot_goods(line: Line) -> None:
    """Notes `goods`: an item or coins, with its article or its count."""
    last = max([*line.starts("item"), *line.starts("money")], default=-1)
    for at in range(last + 1):
        start = at
        while line.word(start) in _BEFORE_GOODS and start < at + 2:
            if line.at(start, "number"):  # "a dozen"
                break
            start += 1
        count, bundles = None, False
        if number := line.longest(start, "number"):
            start, count = number.end, number.value
        start += line.word(start) == "more"
        measure = line.longest(start, "measure")
        if measure and measure.value == "weeks" and line.at(start, "item"):
            measure = None  # "a week of unskilled labor" is one thing on the price list
        if measure:
            start, bundles = measure.end, measure.value == "bundles"
            if measure.value == "weeks":
                count = 7 * (count or 1)
            elif measure.value == "length":  # of one rope
                count = 1
        if line.word(at) in ("a", "an", "another") and count is None and not bundles:
            one = line.word(start) in word_lists()["single_uses"] or measure
            count, bundles = 1, not one
        for term in line.at(start, "item"):
            _note_gear(line, at, term.end, Good(item=term.value, count=count, bundles=bundles))
        for term in line.at(start, "money"):
            line.note("goods", at, term.end, Good(item=COINS, count=count))


def _note_gear(line: Line, start: int, end: int, good: Good) -> None:
    """In "give Lux her arrow back", the last word is no part of a new name."""
    line.note("goods", start, end, good)
    if line.word(end) == "back" and line.closes(end + 1):
        is_one = good.count is None and not line.word(end - 1).endswith("s")
        line.note("goods", start, end + 1, good.but(count=1) if is_one else good)
