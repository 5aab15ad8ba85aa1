"""From text to a line with every term marked on it."""

from functools import cached_property, lru_cache

from lexicon.context import Context
from lexicon.reading.grammar import Grammar, grammar_of
from lexicon.terms.call_classifier import spot_leanings
from lexicon.terms.durations import spot_durations
from lexicon.terms.fiction_triggers import FictionTriggers
from lexicon.terms.kinds import kinds_of
from lexicon.terms.money import spot_all_money, spot_hauls, spot_stores, spot_sums, spot_trinkets
from lexicon.terms.numbers import spot_numbers
from lexicon.terms.papers import spot_facts, spot_strangers
from lexicon.terms.people import People
from lexicon.terms.places import spot_places, spot_traps
from lexicon.terms.sounds import spot_sounds
from lexicon.terms.stat_blocks import spot_more_stats, spot_stat_blocks
from lexicon.terms.supplements import Supplements
from lexicon.terms.throws import spot_throws
from lexicon.terms.vocabulary import (
    Vocabulary,
    book_vocabulary,
    prefer_known,
    spot_goods,
    spot_head_nouns,
    tell_things_from_moves,
)
from lexicon.text.line import Line
from lexicon.text.speech import fluent
from lexicon.text.tokens import tokenise
from models.rulebook.book import Rulebook
from models.words import singular

_MONEY = {"coin", "coins", "gold", "silver"}  # a lucky coin does not take over the word
_people = lru_cache(maxsize=8)(People)  # it changes only when somebody comes, goes or dies


class Spotter:
    """One game's words, compiled when they are first needed."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self._supplements = lru_cache(4)(lambda had: Supplements(book, had, self.grammar.compiler))

    @cached_property
    def grammar(self) -> Grammar:
        return grammar_of(self.book.engine)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return book_vocabulary(self.book, self.grammar.compiler)

    @cached_property
    def fiction(self) -> FictionTriggers:
        usual = (m for m in self.book.moves.values() if m.id not in self.book.supplementary_moves)
        return FictionTriggers(usual, self.grammar.compiler)

    @cached_property
    def attacks(self) -> frozenset[str]:
        return frozenset(move.id for move in self.book.moves.values() if move.attack)

    def supplements(self, known: frozenset[str] | None = None) -> Supplements:
        """For a table that knows these moves, or else all of them."""
        extra = self.book.supplementary_moves
        return self._supplements(extra if known is None else extra & known)

    def people(self, context: Context) -> People:
        return _people(context.people, self.grammar.common)

    def spot(self, text: str, context: Context, *, overheard: bool = False) -> Line:
        tokens = tokenise(text)
        line = Line(text, fluent(tokens) if overheard else tokens, self.grammar.soft)
        spot_numbers(line)
        self.vocabulary.spot(line)
        supplements = self.supplements(context.moves)
        supplements.spot(line)
        if context.items:
            made_up = Vocabulary()
            for id, name in context.items:
                made_up.add_item(id, {name, singular(name), *name.split()[-1:]} - _MONEY)
            made_up.spot(line)
            spot_head_nouns(line, context.items)
            tell_things_from_moves(line)
        spot_stores(line)
        self.people(context).spot(line, context.last_foe, context.speaker)
        supplements.fiction.spot(line)
        self.fiction.spot(line)
        if context.moves is not None:
            prefer_known(line, context.moves, only=overheard)
        spot_sounds(line, self._ids)
        spot_trinkets(line)
        spot_goods(line)
        if not overheard:
            spot_all_money(line)
            spot_sums(line)
            spot_hauls(line)
            kinds_of(context.kinds).spot(line)
            spot_places(line, context)
            spot_traps(line, context)
            spot_stat_blocks(line)
            if context.writing == "monster":
                spot_more_stats(line, context.kinds[-1])
            spot_facts(line, context.writing)
            context.papers.spot(line)
            spot_strangers(line)
        spot_durations(line, self.grammar.frame("duration"))
        spot_throws(line)
        if overheard:
            spot_leanings(line, self._rolled)
        return line

    @cached_property
    def _ids(self) -> frozenset[str]:
        return frozenset((*self.book.moves, *self.book.rules.stats))

    @cached_property
    def _rolled(self) -> frozenset[str]:
        return frozenset(move.id for move in self.book.moves.values() if move.roll)
