"""The lexicon's front door: a line and what the table knows go in, a reading comes out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from lexicon.reading import answers, verdict
from lexicon.reading.clauses import Clause, split
from lexicon.reading.faults import Faults
from lexicon.reading.grammar import Grammar
from lexicon.reading.slots import intent_of
from lexicon.terms.numbers import spot_numbers
from lexicon.terms.people import People, Person
from lexicon.terms.throws import spot_throws
from lexicon.terms.vocabulary import Vocabulary, book_vocabulary, spot_goods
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
_SHARES_SUBJECT = ("move", "damage", "heal", "debility", "xp", "bonus", "drop", "use", "mark")


@dataclass(frozen=True)
class Setting:
    """What the table knows that bears on how a line is read."""

    people: tuple[Person, ...] = ()
    items: tuple[tuple[str, str], ...] = ()  # id and name of gear that the rulebook lacks
    questions: Sequence[Question] = ()
    offers: Sequence[Offer] = ()  # in the order that they are shown
    suggested: bool = False


@dataclass(frozen=True)
class Reading:
    verdict: Verdict
    intents: tuple[Intent, ...] = ()
    overheard: bool = False
    fault: Refusal | None = None  # why a typed line was not understood


class Reader:
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.grammar = Grammar(book.engine)
        self._people = People((), frozenset())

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
            return replace(self._overheard(self._spot(text, setting), setting), overheard=True)
        text, anyway = _ANYWAY.subn("", text)
        line = self._spot(text, setting)
        if anyway and all(word in (*line.soft, "do", "it") for word in line.words):
            return Reading("act", (Intent(name="anyway"),))
        reading = self._typed(line, setting)
        if anyway and (reading.fault is None or isinstance(reading.fault, AgainstTheRules)):
            intents = tuple(i.but(tags=(*i.tags, "anyway")) for i in reading.intents)
            return Reading("act", intents) if intents else reading
        return reading

    def _spot(self, text: str, setting: Setting) -> Line:
        if setting.people != self._people.people:
            self._people = People(setting.people, self.grammar.common)
        line = Line(text, self.grammar.soft)
        spot_numbers(line)
        self.vocabulary.spot(line)
        if setting.items:
            made_up = Vocabulary()
            for id, name in setting.items:
                made_up.add_item(id, {name, name.split()[-1]})
            made_up.spot(line)
        self._people.spot(line)
        spot_goods(line)
        spot_throws(line)
        return line

    def _typed(self, line: Line, setting: Setting, *, checking: bool = False) -> Reading:
        if not line.text.strip():
            return Reading("ignore")
        if reply := _reply(line, setting, overheard=False):
            return Reading("act", (reply,))
        clauses = split(self.grammar, line, overheard=False)
        intents = self._intents(line, clauses)
        faults = self._faults(line, setting, checking)
        fault = faults.in_clauses(clauses, intents) if clauses else faults.not_understood()
        wants_text = setting.questions and setting.questions[0].kind == "text"
        if wants_text and (fault or not _covers(line, clauses)):
            text = line.text.strip()
            return Reading(
                "act", (Intent(name="answer", ref=setting.questions[0].flow, text=text),)
            )
        if not clauses and (reply := answers.read_answer(line, setting.questions, (), loose=True)):
            return Reading("act", (reply,))
        meant = self._meant(line, clauses, intents, overheard=False)
        if clauses and not meant:
            return Reading("ignore")
        for intent in meant:
            if intent.name == "give" and intent.title and not intent.figures and not fault:
                names = [item.name for item in self.book.items.values()]
                fault = faults.misspelt_item(intent.title, names)
        return Reading("ignore" if fault else "act", meant, fault=fault)

    def _overheard(self, line: Line, setting: Setting) -> Reading:
        if line.words and (reply := _reply(line, setting, overheard=True)):
            return Reading("act", (reply,))
        clauses = split(self.grammar, line, overheard=True)
        awaited = any(question.roll for question in setting.questions)
        acts, suggestions = [], []
        for intent in self._meant(line, clauses, self._intents(line, clauses), overheard=True):
            if (
                "fiction" in intent.tags
                or self.grammar.commands[intent.name].overheard == "suggest"
            ):
                suggestions.append(intent)
            elif awaited or intent.name != "result":
                acts.append(intent)
                awaited = awaited or intent.name == "move"
        if acts:
            return Reading("act", tuple(acts))
        return Reading("suggest", tuple(suggestions[:1])) if suggestions else Reading("ignore")

    def _intents(self, line: Line, clauses: list[Clause]) -> list[Intent]:
        intents: list[Intent] = []
        for start, clause in zip(_starts(clauses), clauses, strict=False):
            intent = intent_of(self.book, line, clause, start)
            same_subject = intents and not dict(clause.anchor.slots).keys() & {"actors"}
            if same_subject and not intent.actors and intent.name in _SHARES_SUBJECT:
                shared = intents[-1].actors if "dealt" not in intents[-1].tags else ()
                intent = intent.but(actors=() if "unsigned" in intent.tags else shared)
            intents.append(intent)
        return intents

    def _meant(
        self, line: Line, clauses: list[Clause], intents: list[Intent], *, overheard: bool
    ) -> tuple[Intent, ...]:
        """Leave out what was negated or only mentioned, and what was said again or corrected."""
        doubted = verdict.is_doubted if overheard else verdict.is_negated
        meant: list[Intent] = []
        for start, clause, intent in zip(_starts(clauses), clauses, intents, strict=False):
            if doubted(self.grammar, line, clause, start):
                continue
            last = meant[-1] if meant else None
            if last and last.name == intent.name and intent.actors in ((), last.actors):
                repeated = intent.name in ("move", "result") and intent.move in (last.move, None)
                if repeated or verdict.corrects(self.grammar, line, start, clause.anchor.start + 1):
                    intent = _over(meant.pop(), intent, repeated)
            meant.append(intent)
        return tuple(meant)

    def _faults(self, line: Line, setting: Setting, checking: bool) -> Faults:
        def works(text: str) -> bool:
            mended = (
                None if checking else self._typed(self._spot(text, setting), setting, checking=True)
            )
            return mended is not None and mended.verdict == "act"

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


def _starts(clauses: list[Clause]) -> list[int]:
    return [0, *(clause.end for clause in clauses)]


def _covers(line: Line, clauses: list[Clause]) -> bool:
    return sum(m.end - m.start for clause in clauses for m in clause.matches) == len(line)


def _over(first: Intent, second: Intent, repeated: bool) -> Intent:
    """The second saying wins. A repeat keeps the details of the first, a correction its subject."""
    if not repeated:
        return second.but(actors=second.actors or first.actors)
    said = {name: value for name, value in second if value not in (None, (), {})}
    tags = [tag for tag in (*first.tags, *second.tags) if tag != "fiction"]
    both = ["fiction"] if "fiction" in first.tags and "fiction" in second.tags else []
    return first.but(**said | {"tags": tuple(dict.fromkeys(tags + both))})
