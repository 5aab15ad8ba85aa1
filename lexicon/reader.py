"""The lexicon's front door: a line and what the table knows go in, a reading comes out."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from lexicon.reading import answers, verdict
from lexicon.reading.clauses import Clause, split
from lexicon.reading.faults import Faults
from lexicon.reading.grammar import Grammar
from lexicon.reading.meaning import intents_of, weighed
from lexicon.reading.trace import Step
from lexicon.terms.numbers import spot_numbers
from lexicon.terms.people import People, Person
from lexicon.terms.sounds import spot_sounds
from lexicon.terms.throws import spot_throws
from lexicon.terms.vocabulary import Vocabulary, book_vocabulary, prefer_known, spot_goods
from lexicon.text.line import Line
from lexicon.text.taught import put_plainly
from models.campaign.scene import Offer
from models.intents import Intent, Verdict
from models.questions import Question
from models.refusal import AgainstTheRules, Refusal
from models.rulebook.book import Rulebook

LONGEST_LINE = 2000
_HEARD = re.compile(r"\s*heard\s*:", re.IGNORECASE)
_ANYWAY = re.compile(r"[\s,]*\banyway[\s.!]*$", re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufeff\u202a-\u202e\u2066-\u2069]")
_LESSON = re.compile(r"\b(means?|teach|unteach|forget the phrase|stands for)\b", re.IGNORECASE)
_CALLS_FOR_A_ROLL = ("move", "save", "attack", "initiative")


@dataclass(frozen=True)
class Setting:
    """What the table knows that bears on how a line is read."""

    people: tuple[Person, ...] = ()
    items: tuple[tuple[str, str], ...] = ()  # id and name of gear that the rulebook lacks
    questions: Sequence[Question] = ()
    offers: Sequence[Offer] = ()  # in the order that they are shown
    moves: frozenset[str] | None = None  # those that somebody has; None if that is not known
    taught: Mapping[str, str] = field(default_factory=dict)
    suggested: bool = False
    last_foe: str = ""  # whom "the other one" is not
    cut_off: str = ""  # the last line, if it was overheard and stopped short


@dataclass(frozen=True)
class Reading:
    verdict: Verdict
    intents: tuple[Intent, ...] = ()
    overheard: bool = False
    fault: Refusal | None = None  # why a typed line was not understood
    trace: tuple[Step, ...] = ()
    cut_off: str = ""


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
        if heard or not _LESSON.search(text):
            text = put_plainly(text, setting.taught)[:LONGEST_LINE]
        if heard:
            return replace(self._heard(text, setting), overheard=True)
        text, anyway = _ANYWAY.subn("", text)
        line = self._spot(text, setting)
        if anyway and all(word in (*line.soft, "do", "it") for word in line.words):
            return Reading("act", (Intent(name="anyway"),))
        reading = self._typed(line, setting)
        if anyway and (reading.fault is None or isinstance(reading.fault, AgainstTheRules)):
            intents = tuple(i.but(tags=(*i.tags, "anyway")) for i in reading.intents)
            return Reading("act", intents, trace=reading.trace) if intents else reading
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
        spot_sounds(line, self._ids)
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
        standing, trace = weighed(self.grammar, line, clauses, intents, overheard=False)
        if clauses and not standing:
            return Reading("ignore", trace=trace)
        if standing and standing[0].name == "teach" and not checking:
            return self._lesson(standing[0], setting, trace)
        fault = fault or faults.in_gifts(standing, (item.name for item in self.book.items.values()))
        return Reading("ignore" if fault else "act", standing, fault=fault, trace=trace)

    def _lesson(self, intent: Intent, setting: Setting, trace: tuple[Step, ...]) -> Reading:
        """A phrase may stand only for words that can be read, and may not hide one that can."""
        untaught = replace(setting, questions=(), offers=(), suggested=False, taught={})
        phrase, meaning = (self._spot(text or "", untaught) for text in (intent.title, intent.text))
        named = [term.value for term in meaning.at(0, "names") if term.end == len(meaning)]
        fault = None
        if named and not intent.actors:
            intent = intent.but(actors=named[0], text=None)
        elif intent.text and self._typed(meaning, untaught, checking=True).verdict != "act":
            fault = Refusal("meaning_unclear", meaning=intent.text[:60])
        everyday = len(phrase) < 2 and {*phrase.words} <= self.grammar.common
        retaught = any(intent.title in person.aliases for person in setting.people)
        if everyday or (
            self._typed(phrase, untaught, checking=True).verdict == "act" and not retaught
        ):
            fault = Refusal("phrase_taken", phrase=intent.title)
        return Reading("ignore" if fault else "act", (intent,), fault=fault, trace=trace)

    def _heard(self, text: str, setting: Setting) -> Reading:
        """A line that was cut off is finished by this one, if together they mean something."""
        if setting.cut_off:
            both = self._spot(f"{setting.cut_off} {text}", setting, overheard=True)
            if (joined := self._overheard(both, setting)).verdict != "ignore":
                return joined
        line = self._spot(text, setting, overheard=True)
        reading = self._overheard(line, setting)
        unfinished = reading.verdict == "ignore" and verdict.is_cut_off(self.grammar, line)
        return replace(reading, cut_off=text) if unfinished else reading

    def _overheard(self, line: Line, setting: Setting) -> Reading:
        if line.words and (reply := _reply(line, setting, overheard=True)):
            return Reading("act", (reply,))
        clauses = split(self.grammar, line, overheard=True)
        intents = intents_of(self.book, line, clauses)
        standing, trace = weighed(self.grammar, line, clauses, intents, overheard=True)
        awaited = any(question.roll for question in setting.questions)
        acts: list[Intent] = []
        suggestions = []
        for intent in standing:
            if self._is_only_suggested(intent):
                suggestions.append(intent)
            elif not awaited and intent.name == "result":
                trace = tuple(
                    replace(s, doubt="no_roll") if s.intent == intent else s for s in trace
                )
            elif intent not in acts:  # a recogniser may say one phrase over and over
                acts.append(intent)
                awaited = awaited or intent.name in _CALLS_FOR_A_ROLL
        verdict_of: Verdict = "act" if acts else "suggest" if suggestions else "ignore"
        return Reading(verdict_of, tuple(acts or suggestions[:1]), trace=trace)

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
    def _ids(self) -> frozenset[str]:
        return frozenset((*self.book.moves, *self.book.rules.stats))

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
