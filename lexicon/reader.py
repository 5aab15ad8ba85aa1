"""The lexicon's front door: a line and what the table knows go in, a reading comes out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from lexicon.reading import answers
from lexicon.reading.clauses import Clause, split
from lexicon.reading.faults import Faults
from lexicon.reading.grammar import Grammar
from lexicon.reading.meaning import intents_of, meant
from lexicon.terms.numbers import spot_numbers
from lexicon.terms.people import People, Person
from lexicon.terms.throws import spot_throws
from lexicon.terms.vocabulary import Vocabulary, book_vocabulary, prefer_known, spot_goods
from lexicon.text.line import Line
from models.campaign.scene import Offer
from models.intents import Intent, Verdict
from models.questions import Question
from models.refusal import AgainstTheRules, Refusal
from models.rulebook.book import Rulebook

LONGEST_LINE = 2000
_HEARD = re.compile(r"\s*heard\s*:", re.IGNORECASE)
_ANYWAY = re.compile(r"[\s,]*\banyway[\s.!]*$", re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufeff\u202a-\u202e\u2066-\u2069]")


@dataclass(frozen=True)
class Setting:
    """What the table knows that bears on how a line is read."""

    people: tuple[Person, ...] = ()
    items: tuple[tuple[str, str], ...] = ()  # id and name of gear that the rulebook lacks
    questions: Sequence[Question] = ()
    offers: Sequence[Offer] = ()  # in the order that they are shown
    moves: frozenset[str] | None = None  # those that somebody has; None if that is not known
    suggested: bool = False
    last_foe: str = ""  # whom "the other one" is not


@dataclass(frozen=True)
class Reading:
    verdict: Verdict
    intents: tuple[Intent, ...] = ()
    overheard: bool = False
    fault: Refusal | None = None  # why a typed line was not understood


class Reader:
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self._people = People((), frozenset())

    @cached_property
    def grammar(self) -> Grammar:
        return Grammar(self.book.engine)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return book_vocabulary(self.book, self.grammar.compiler)

    def warm_up(self) -> None:
        """Compile now what the first line would otherwise wait for."""
        self.read("Lux defies danger", Setting(people=(Person("Lux"),)))

    def read(self, text: str, setting: Setting) -> Reading:
        heard = _HEARD.match(text)
        text = text[heard.end() :] if heard else text
        if len(text) > LONGEST_LINE:
            fault = Refusal("line_too_long", length=len(text), most=LONGEST_LINE)
            return Reading("ignore", overheard=bool(heard), fault=None if heard else fault)
        text = _CONTROL.sub(" ", text)
        if heard:
            return replace(
                self._overheard(self._spot(text, setting, overheard=True), setting), overheard=True
            )
        text, anyway = _ANYWAY.subn("", text)
        line = self._spot(text, setting)
        if anyway and all(word in (*line.soft, "do", "it") for word in line.words):
            return Reading("act", (Intent(name="anyway"),))
        reading = self._typed(line, setting)
        if anyway and (reading.fault is None or isinstance(reading.fault, AgainstTheRules)):
            intents = tuple(i.but(tags=(*i.tags, "anyway")) for i in reading.intents)
            return Reading("act", intents) if intents else reading
        return reading

    def _spot(self, text: str, setting: Setting, *, overheard: bool = False) -> Line:
        if setting.people != self._people.people:
            self._people = People(setting.people, self.grammar.common)
        line = Line(text, self.grammar.soft)
        spot_numbers(line)
        self.vocabulary.spot(line)
        if setting.moves is not None:
            prefer_known(line, setting.moves, only=overheard)
        if setting.items:
            made_up = Vocabulary()
            for id, name in setting.items:
                made_up.add_item(id, {name, name.split()[-1]})
            made_up.spot(line)
        self._people.spot(line, setting.last_foe)
        spot_goods(line)
        spot_throws(line)
        return line

    def _typed(self, line: Line, setting: Setting, *, checking: bool = False) -> Reading:
        """`checking` is for trying out a mended line, whose own faults need no mending."""
        if not line.text.strip():
            return Reading("ignore")
        if reply := _reply(line, setting, overheard=False):
            return Reading("act", (reply,))
        clauses = split(self.grammar, line, overheard=False)
        intents = intents_of(self.book, line, clauses)
        faults = self._faults(line, setting, checking)
        fault = faults.in_clauses(clauses, intents) if clauses else faults.not_understood()
        if reply := _free_reply(line, setting, clauses, fault):
            return Reading("act", (reply,))
        standing = meant(self.grammar, line, clauses, intents, overheard=False)
        if clauses and not standing:
            return Reading("ignore")
        fault = fault or faults.in_gifts(standing, (item.name for item in self.book.items.values()))
        return Reading("ignore" if fault else "act", standing, fault=fault)

    def _overheard(self, line: Line, setting: Setting) -> Reading:
        if line.words and (reply := _reply(line, setting, overheard=True)):
            return Reading("act", (reply,))
        clauses = split(self.grammar, line, overheard=True)
        intents = intents_of(self.book, line, clauses)
        awaited = any(question.roll for question in setting.questions)
        acts, suggestions = [], []
        for intent in meant(self.grammar, line, clauses, intents, overheard=True):
            if self._is_only_suggested(intent):
                suggestions.append(intent)
            elif awaited or intent.name != "result":
                acts.append(intent)
                awaited = awaited or intent.name == "move"
        if acts:
            return Reading("act", tuple(acts))
        return Reading("suggest", tuple(suggestions[:1])) if suggestions else Reading("ignore")

    def _is_only_suggested(self, intent: Intent) -> bool:
        return "fiction" in intent.tags or self.grammar.commands[intent.name].overheard == "suggest"

    def _faults(self, line: Line, setting: Setting, checking: bool) -> Faults:
        def works(text: str) -> bool:
            if checking:
                return False
            return self._typed(self._spot(text, setting), setting, checking=True).verdict == "act"

        names = self._people.vocabulary.words()
        return Faults(self.grammar, line, self._known | names, self._stat_words | names, works)

    @cached_property
    def _known(self) -> frozenset[str]:
        extras = (self.grammar.extras(name).words() for name in self.grammar.commands)
        return self.grammar.common.union(self.vocabulary.words(), *extras)

    @cached_property
    def _stat_words(self) -> frozenset[str]:
        critical = {"advantage", "disadvantage", "piercing", "armor", "ignoring", "ignores"}
        return frozenset(self.vocabulary.words("stat") | critical)


def _reply(line: Line, setting: Setting, *, overheard: bool) -> Intent | None:
    if setting.suggested and answers.is_yes(line):
        return Intent(name="accept")
    reply = answers.read_answer(line, setting.questions, setting.offers, overheard=overheard)
    if reply is None and not overheard and (answers.is_no(line) or answers.is_yes(line)):
        return Intent(name="decline") if answers.is_no(line) else Intent(name="accept")
    return reply


def _free_reply(
    line: Line, setting: Setting, clauses: list[Clause], fault: Refusal | None
) -> Intent | None:
    """A line that is no clear command may still answer the open question in its own words."""
    question = next(iter(setting.questions), None)
    if question and question.kind == "text" and (fault or not _covers(line, clauses)):
        return Intent(name="answer", ref=question.flow, text=line.text.strip())
    return None if clauses else answers.read_answer(line, setting.questions, (), loose=True)


def _covers(line: Line, clauses: list[Clause]) -> bool:
    return sum(m.end - m.start for clause in clauses for m in clause.matches) == len(line)
