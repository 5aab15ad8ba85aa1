"""A typed line is meant: it is done, or its best readings are offered, or it is refused."""

import re
from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from lexicon.context import Choice, Context, Reading
from lexicon.gifts import one_by_one
from lexicon.phrased import Phrased
from lexicon.ranking import doubts, spelling
from lexicon.ranking.asking import is_question
from lexicon.ranking.finishing import finished
from lexicon.reading.clauses import matches
from lexicon.results import (
    each_result,
    faces_in_a_sentence,
    if_meant_as_a_correction,
    if_meant_as_damage,
    passes_and_failures,
)
from lexicon.spotter import Spotter
from lexicon.text import shorthand
from lexicon.text.line import Line
from lexicon.text.tokens import words_of
from models.intents import CORRECTIONS, Intent
from models.refusal import AgainstTheRules, Refusal
from models.rulebook.operations import Mend

if TYPE_CHECKING:
    from lexicon.ranked import Ranked

_NO_ANSWER = 0.8
# Groups of commands, and single ones, that "I'm going to" would make a character's intention.
_DEEDS = {"Dice", "Moves", "Harm", "Gear", "Trade", "Combat", "Saves", "Time", "Exploring"}
_DEEDS |= {"kill", "quit"}
_A_NAME = 3  # words at most; "Old Tom?" is a doubtful answer, and no question
_ANYWAY = re.compile(r"\banyway[\s.!]*$", re.IGNORECASE)
_UNDOING = re.compile(
    r"\W*(undo( that| it)?|(scratch|retcon) that|take that back) ?[,.;:]\s+(?=\w)", re.IGNORECASE
)
_WONDER = re.compile(
    r"\W*(how|why|when) (do|does|did|can|could|would|should)\b(?!n)", re.IGNORECASE
)
_SUPPOSE = re.compile(
    r"\W*(wh?at (would happen |happens |will happen )?if|suppose|supposing)\b", re.IGNORECASE
)


class Typed:
    def __init__(self, spotter: Spotter) -> None:
        self._spotter, self._phrased = spotter, Phrased(spotter)

    def read(self, text: str, context: Context) -> Reading:
        if supposing := _SUPPOSE.match(text):
            supposed = self._supposed(text[supposing.end() :].replace("?", ""), context)
            return self._or_a_rule(text, supposed, context)
        if undoing := _UNDOING.match(text):
            return self._after_undo(text[undoing.end() :], context)
        if roll := context.awaited_roll:
            text = shorthand.as_thrown(text, roll)
        text, anyway = _ANYWAY.subn("", text)
        line = self._spotter.spot(text.rstrip(", ") if anyway else text, context)
        if anyway and all(word in (*line.soft, "do", "it") for word in line.words):
            return Reading("act", (Intent(name="anyway"),))
        reading = self._phrased.read(line, context)
        if anyway and (reading.fault is None or isinstance(reading.fault, AgainstTheRules)):
            intents = tuple(i.but(tags=(*i.tags, "anyway")) for i in reading.intents)
            return Reading("act", intents, trace=reading.trace) if intents else reading
        if aside := self._aside(line, reading, context):
            return aside
        if told := passes_and_failures(line, context) or faces_in_a_sentence(line, context):
            return told
        if self._only_wonders(line, reading):
            asked = Reading("ignore", fault=Refusal("only_asked"), trace=reading.trace)
            return self._or_a_rule(line.text, asked, context)
        if not doubts.is_settled(line, reading, context):
            plain = self._after_lead_in(line, context) or self._as_a_list(line, reading, context)
            ranked = partial(self._ranked.read, line, reading, context)
            reading = plain or self._reworded(line, context, ranked)
            if reading.verdict != "act" and (answer := _unasked_words(line, context)):
                return answer
        elif reading.verdict == "ignore" and is_question(line):
            return self._or_a_rule(line.text, reading, context)
        reading = if_meant_as_a_correction(
            line, if_meant_as_damage(line, reading, context), context
        )
        return finished(line, reading, context, self._spotter.attacks, self._remedies)

    def _after_lead_in(self, line: Line, context: Context) -> Reading | None:
        """The command after "let's" or "I want to". A deed that is only intended is not done."""
        grammar = self._spotter.grammar
        lead = next(iter(matches(grammar.frame("lead_in"), line, 0)), None)
        if lead is None or lead.end == len(line):
            return None
        unasked = context.unasked
        rest = self._spotter.spot(line.text[line.tokens[lead.end].start :].rstrip("?"), unasked)
        reading = self._phrased.read(rest, unasked)
        orders = [grammar.commands.get(intent.name) for intent in reading.intents]
        is_order = all(one and _DEEDS.isdisjoint((one.name, one.group)) for one in orders)
        is_whole = reading.verdict == "act" and doubts.is_settled(rest, reading, unasked)
        is_meant = is_whole and is_order and context.outcome(reading.intents) is not None
        return reading.but(spare=()) if is_meant else None

    def _or_a_rule(self, question: str, reading: Reading, context: Context) -> Reading:
        """A question that has got no answer may be about the rules."""
        if reading.verdict == "act":
            return reading
        line = self._spotter.spot(question, context)

        def page() -> Reading:
            ranked = self._ranked.read(
                line, Reading("ignore", fault=Refusal("only_asked")), context
            )
            is_a_page = ranked.verdict == "act" and ranked.intents[0].name == "help"
            return ranked if is_a_page else reading

        return self._reworded(line, context, page)

    def _reworded(self, line: Line, context: Context, otherwise: Callable[[], Reading]) -> Reading:
        from lexicon.rewording import rewording, sentence  # only when a line needs them

        read = partial(self._phrased.read_text, context=context.unasked)
        is_new = partial(self._is_new_name, context=context)
        book, commands = self._spotter.book, self._spotter.grammar.commands
        said = sentence.Sentence(line, context, book, commands, read, is_new)
        if reading := rewording.before_ranking(said):
            return reading
        return rewording.after_ranking(said, otherwise())

    def _is_new_name(self, name: str, context: Context) -> bool:
        line, names = self._spotter.spot(name, context), self._spotter.people(context).words
        mended = spelling.mended(line, names, frozenset(), self._phrased.known)
        is_slip = mended != name and not names.isdisjoint(words_of(mended))
        return not is_slip and not {*line.words} <= self._spotter.grammar.common

    def _as_a_list(self, line: Line, reading: Reading, context: Context) -> Reading | None:
        read = partial(self._phrased.read_text, context=context)
        results = each_result(line, read) if reading.fault and context.awaits_roll else None
        return results or one_by_one(line, read)

    def _aside(self, line: Line, reading: Reading, context: Context) -> Reading | None:
        """Where any words would answer, a question to Squire or an undo is still no answer."""
        is_free = any(i.name == "answer" and i.text for i in reading.intents)
        if not (is_free and (is_question(line) or "undo" in line.words)):
            return None
        other = self.read(line.text, context.but(questions=(), tacit=()))
        commands = self._spotter.grammar.commands
        asides = {"undo", *(name for name, command in commands.items() if command.looks)}
        is_sure = other.verdict == "act" and all(c.chance >= _NO_ANSWER for c in other.choices)
        if is_sure and {i.name for i in other.intents} <= asides:
            return other
        examples = (example for asked in context.questions[:1] for example in asked.examples)
        is_wanted = any(example.endswith("?") for example in examples)  # as a front's stakes are
        if line.text.rstrip().endswith("?") and len(line) > _A_NAME and not is_wanted:
            return self._ranked.read(line, Reading("ignore", fault=Refusal("only_asked")), context)
        return None

    def _only_wonders(self, line: Line, reading: Reading) -> bool:
        """ "How do they get XP?" holds the words of a command, and gives none."""
        commands = self._spotter.grammar.commands
        changes = any(i.name in commands and not commands[i.name].looks for i in reading.intents)
        wonders = _WONDER.match(line.text) is not None and 0 in reading.spare
        return wonders and changes and reading.verdict == "act"

    def _supposed(self, text: str, context: Context) -> Reading:
        reading = self.read(
            _SUPPOSE.sub("", text, 1).replace(" if ", " "),
            context.but(questions=(), offers=(), suggested=0),
        )
        if not reading.intents or reading.fault:
            return reading
        commands = self._spotter.grammar.commands
        if any(i.name in commands and commands[i.name].at_table for i in reading.intents):
            return Reading("ignore", fault=Refusal("only_asked"))  # no flow could try it out
        return reading.but(verdict="act", intents=(Intent(name="suppose"), *reading.intents))

    def _after_undo(self, text: str, context: Context) -> Reading:
        """What follows may correct the last line, take its place, or only give the reason."""
        undo, reading = Intent(name="undo"), self.read(text, context)
        names, commands = {i.name for i in reading.intents}, self._spotter.grammar.commands
        if names == {"result"}:
            return self.read(f"no, {text}", context)
        if names & CORRECTIONS or (reading.fault and re.search(r"\d", text)):
            return reading
        played = {name for name, one in commands.items() if not (one.at_table or one.looks)}
        if reading.fault or not (names and names <= played):
            return Reading("act", (undo,))
        both = (undo, *reading.intents)
        if not reading.choices:
            return reading.but(intents=both)
        choices = Choice("undo", (undo,), 1), Choice(f"undo; {reading.choices[0].plain}", both, 0)
        return Reading("suggest", (undo,), choices=choices)

    @cached_property
    def _remedies(self) -> set[str]:
        """The gear that heals, and is used up by it."""
        items = (item for item in self._spotter.book.items.values() if "lasting" not in item.tags)
        return {item.id for item in items if any(isinstance(op, Mend) for op in item.use)}

    @cached_property
    def _ranked(self) -> "Ranked":
        from lexicon.ranked import Ranked  # only when a line needs it

        return Ranked(self._spotter, self._phrased)


def _unasked_words(line: Line, context: Context) -> Reading | None:
    """Words that are no command, and are about nobody, may answer a question that was not shown."""
    question = next((question for question in context.tacit if question.kind == "text"), None)
    if question is None or any(terms.keys() & {"name", "own_kind"} for terms in line.terms):
        return None
    return Reading("act", (Intent(name="answer", ref=question.flow, text=line.text.strip()),))
