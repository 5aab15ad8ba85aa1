"""A typed line is meant: it is done, or its best readings are offered, or it is refused."""

import re
from collections.abc import Callable, Iterator
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING

from lexicon.context import Choice, Context, Reading
from lexicon.gifts import one_by_one
from lexicon.phrased import Phrased
from lexicon.ranking import doubts, spelling
from lexicon.ranking.absent_foes import absent_foe
from lexicon.ranking.asking import is_question
from lexicon.ranking.finishing import finished
from lexicon.ranking.option import LONGEST, Option
from lexicon.ranking.weighing import UNREAD, WORTH_OFFERING, Weighing
from lexicon.reading.clauses import matches
from lexicon.results import each_result, if_meant_as_damage, passes_and_failures
from lexicon.spotter import Spotter
from lexicon.terms.kinds import kinds_of
from lexicon.text import shorthand
from lexicon.text.line import Line
from lexicon.text.tokens import words_of
from models.commands import Tag
from models.intents import CORRECTIONS, Intent
from models.refusal import AgainstTheRules, Refusal
from models.rulebook.operations import Mend

if TYPE_CHECKING:
    from lexicon.ranking.ranker import Ranker

_MOST_TRIED = 5
_NO_ANSWER = 0.8
_A_NAME = 3  # words at most; "Old Tom?" is a doubtful answer, and no question
_ANYWAY = re.compile(r"\banyway[\s.!]*$", re.IGNORECASE)
_UNDOING = re.compile(
    r"\W*(undo( that| it)?|(scratch|retcon) that|take that back) ?[,.;:]\s+(?=\w)", re.IGNORECASE
)
_UNNAMED = re.compile(r"\bthey\b")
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
        if roll := next((question.roll for question in context.questions if question.roll), None):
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
        if told := passes_and_failures(line, context):
            return told
        if self._only_wonders(line, reading):
            asked = Reading("ignore", fault=Refusal("only_asked"), trace=reading.trace)
            return self._or_a_rule(line.text, asked, context)
        if not doubts.is_settled(line, reading, context):
            listed = self._as_a_list(line, reading, context)
            ranked = partial(self._look_closer, line, reading, context)
            reading = listed or self._reworded(line, context, ranked)
            if reading.verdict != "act" and (answer := _unasked_words(line, context)):
                return answer
        elif reading.verdict == "ignore" and is_question(line):
            return self._or_a_rule(line.text, reading, context)
        reading = if_meant_as_damage(line, reading, context)
        return finished(line, reading, context, self._attacks, self._remedies)

    def _or_a_rule(self, question: str, reading: Reading, context: Context) -> Reading:
        """A question that has got no answer may be about the rules."""
        if reading.verdict == "act":
            return reading
        return self._reworded(self._spotter.spot(question, context), context, lambda: reading)

    def _reworded(self, line: Line, context: Context, otherwise: Callable[[], Reading]) -> Reading:
        from lexicon.rewording import rewording, sentence  # only when a line needs them

        unasked = context.but(questions=(), offers=(), suggested=0, tacit=())
        read = partial(self._as_phrased, context=unasked)
        is_new = partial(self._is_new_name, context=context)
        said = sentence.Sentence(line, context, self._spotter.book, read, is_new)
        if reading := rewording.before_ranking(said):
            return reading
        reading = otherwise()
        return reading if reading.verdict == "act" else rewording.after_ranking(said, reading)

    def _is_new_name(self, name: str, context: Context) -> bool:
        line, names = self._spotter.spot(name, context), self._spotter.people(context).words
        mended = spelling.mended(line, names, frozenset(), self._phrased.known)
        is_slip = mended != name and not names.isdisjoint(words_of(mended))
        return not is_slip and not {*line.words} <= self._spotter.grammar.common

    def _as_a_list(self, line: Line, reading: Reading, context: Context) -> Reading | None:
        read = partial(self._as_phrased, context=context)
        results = each_result(line, read) if reading.fault and context.awaits_roll else None
        return results or one_by_one(line, read)

    def _as_phrased(self, text: str, context: Context) -> Reading:
        return self._phrased.read(self._spotter.spot(text, context), context)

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
            return self._look_closer(line, Reading("ignore", fault=Refusal("only_asked")), context)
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

    def _look_closer(self, line: Line, phrased: Reading, context: Context) -> Reading:
        if phrased.fault and (subject := self._described_then_deed(line)):
            return Reading("ignore", fault=Refusal("fact_and_deed", name=subject))
        if paper := doubts.paper_spoken_of(line, phrased, self._phrased.known):
            if "?" in line.text:
                return Reading("act", (Intent(name="show_paper", text=paper),))
            return Reading("ignore", fault=Refusal("about_paper", name=paper))
        if len(line) <= LONGEST and (text := self._mended(line, phrased, context)) != line.text:
            line = self._spotter.spot(text, context)
            phrased = self._phrased.read(line, context)
            if doubts.is_settled(line, phrased, context):
                return phrased
        phrased = doubts.with_names_placed(line, phrased, self._attacks)
        if find := self._find_told(line, phrased, context):
            return Reading("suggest", find.intents, choices=(find,))
        options = self._ranker.options(line, context)
        if options and phrased.fault and (foe := absent_foe(self._spotter.book, line, options[0])):
            return Reading("ignore", fault=Refusal("monster_absent", name=foe))
        if is_question(line):
            options, phrased = self._to_the_point(line, options, phrased)
        choices = self._choices(line, options, context)
        if self._is_class_attack(phrased):  # the ranker takes any blow for the basic move
            choices = (c for c in choices if not all(i.move in self._attacks for i in c.intents))
        return Weighing(self._spotter.grammar.commands, line, context, options).decide(
            phrased, choices
        )

    def _find_told(self, line: Line, phrased: Reading, context: Context) -> Choice | None:
        """In "they search the bodies and find 18 coins", what is left to write down is the find."""
        finds = (at for at in phrased.spare if line.words[at] in ("find", "finds"))
        at = next((at for at in finds if line.word(at - 1) == "and"), None)
        doer = line.longest(0, "people")
        if at is None or not doer or [i.name for i in phrased.intents] != ["move"]:
            return None
        plain = f"{line.written(0, doer.end)} {line.written(at, len(line))}"
        reading = self._as_phrased(plain, context)
        is_whole = reading.verdict == "act" and not reading.spare
        is_gain = is_whole and all(intent.name == "give" for intent in reading.intents)
        return Choice(plain, reading.intents, 1) if is_gain else None

    def _described_then_deed(self, line: Line) -> str:
        """What a line describes before the party acts. The ranker would drop the description."""
        subject, frame = line.longest(0, "paper"), self._spotter.grammar.frame("party_acts")
        if not subject or line.word(subject.end) not in ("is", "s", "are", "has", "lies"):
            return ""
        acts = any(matches(frame, line, at) for at in range(subject.end, len(line)))
        return line.written(0, subject.end) if acts else ""

    def _to_the_point(
        self, line: Line, options: list[Option], phrased: Reading
    ) -> tuple[list[Option], Reading]:
        """No answer is better than the answer to another question."""
        kept = [
            Option(option.chance, is_idle=True)
            if self._ranker.answers_another(line, option)
            else option
            for option in options[:_MOST_TRIED]
        ]
        is_unread = phrased.fault.reason in UNREAD if phrased.fault else phrased.verdict != "act"
        if is_unread and kept != options[:_MOST_TRIED]:
            phrased = replace(phrased, fault=Refusal("no_answer"))
        return kept + [option for option in options[_MOST_TRIED:] if not option.lines], phrased

    def _is_class_attack(self, reading: Reading) -> bool:
        if reading.verdict != "act" or len(reading.intents) != 1:
            return False
        move = self._spotter.book.moves.get(reading.intents[0].move or "")
        is_told = "fiction" in reading.intents[0].tags
        return is_told and move is not None and bool(move.attack) and move.kind == "playbook"

    def _mended(self, line: Line, phrased: Reading, context: Context) -> str:
        """With its signs in words and its slips put right, but a new name as it was written."""
        spotter, kept = self._spotter, doubts.new_names(phrased)
        if (not kept or "to" in kept) and (spelled := shorthand.in_words(line.text)) != line.text:
            line = spotter.spot(spelled, context)
        known = self._phrased.known | context.others | kinds_of(context.kinds).words | kept
        return spelling.mended(line, spotter.people(context).words, self._terms(context), known)

    def _choices(self, line: Line, options: list[Option], context: Context) -> Iterator[Choice]:
        """Those whose plain lines this game's phrases can read."""
        rolls = [question for question in context.questions if question.kind == "roll"]
        plainly = context.but(offers=(), suggested=0, questions=rolls)

        @cache  # an option in two parts shares them with others
        def reading_of(text: str) -> Reading:
            return self._as_phrased(text, plainly)

        tried = [option for option in options if option.lines][:_MOST_TRIED]
        for option in (option for option in tried if option.chance >= WORTH_OFFERING):
            read = [*map(reading_of, option.lines)]
            # With nobody to ask about, "what is they's con" is read as a topic for help.
            is_lost = "they's" in option.lines[0] and any(i.name == "help" for i in read[0].intents)
            if all(one.verdict == "act" for one in read) and not is_lost:
                yield self._choice(line, option, tuple(i for one in read for i in one.intents))

    def _choice(self, line: Line, option: Option, intents: tuple[Intent, ...]) -> Choice:
        meaning, plain = option.meanings[0], _UNNAMED.sub("someone", "; ".join(option.lines))
        hits = len(intents) == 1 and intents[0].name in ("damage", "attack")
        if hits and (causes := self._causes(line)):
            plain = ", ".join((plain, *causes))
            intents = (intents[0].but(tags=(*intents[0].tags, *causes)),)
        is_costly = self._ranker.is_costly(line, option)
        word = "" if option.meanings[1:] or is_costly else self._ranker.novel_word(line)
        lesson = Intent(name="teach", title=word, field=meaning, text=plain) if word else None
        cues = tuple(self._ranker.cues(line, meaning))
        return Choice(
            plain, intents, option.chance, cues, option.left_out, option.is_whole, lesson, is_costly
        )

    def _causes(self, line: Line) -> list[Tag]:
        """What the line puts its damage down to, for which the ranker has no slot."""
        found: list[Tag] = []
        at, frame = 0, self._spotter.grammar.frame("caused")
        while at < len(line):
            match = next(iter(matches(frame, line, at)), None)
            found += [tag for slot, tag in match.slots if slot == "tags"] if match else []
            at = match.end if match else at + 1
        return list(dict.fromkeys(found))

    def _terms(self, context: Context) -> frozenset[str]:
        return self._own_terms.union(
            word for _, name in context.items for word in name.lower().split()
        )

    @cached_property
    def _own_terms(self) -> frozenset[str]:
        kinds = ("item", "stat", "field", "debility", "basic_move", "money", "unit", "tag", "tier")
        words = (
            self._spotter.vocabulary.words(*kinds, "sure_move", "group")
            - self._spotter.grammar.soft
        )
        return frozenset(word for word in words if word[3:])

    @cached_property
    def _attacks(self) -> set[str]:
        return {move.id for move in self._spotter.book.moves.values() if move.attack}

    @cached_property
    def _remedies(self) -> set[str]:
        """The gear that heals, and is used up by it."""
        items = (item for item in self._spotter.book.items.values() if "lasting" not in item.tags)
        return {item.id for item in items if any(isinstance(op, Mend) for op in item.use)}

    @cached_property
    def _ranker(self) -> "Ranker":
        from lexicon.ranking.ranker import Ranker  # like its weights, only when a line needs it

        return Ranker(self._spotter.book.engine)


def _unasked_words(line: Line, context: Context) -> Reading | None:
    """Words that are no command, and are about nobody, may answer a question that was not shown."""
    question = next((question for question in context.tacit if question.kind == "text"), None)
    if question is None or any(terms.keys() & {"name", "own_kind"} for terms in line.terms):
        return None
    return Reading("act", (Intent(name="answer", ref=question.flow, text=line.text.strip()),))
