"""A typed line that the phrases leave in doubt: its slips are mended, and its readings ranked."""

import re
from collections.abc import Iterator
from functools import cache, cached_property

from lexicon.context import Choice, Context, Reading
from lexicon.phrased import Phrased
from lexicon.ranking import doubts, spelling, ways
from lexicon.ranking.absent_foes import absent_foe
from lexicon.ranking.asking import is_question
from lexicon.ranking.option import LONGEST, Option
from lexicon.ranking.ranker import Ranker
from lexicon.ranking.weighing import UNREAD, WORTH_OFFERING, Weighing
from lexicon.reading.clauses import matches
from lexicon.spotter import Spotter
from lexicon.terms.kinds import kinds_of
from lexicon.text import shorthand
from lexicon.text.line import Line
from models.commands import Tag
from models.intents import Intent
from models.refusal import Refusal
from models.rulebook.bestiary import bestiary_of

_MOST_TRIED = 5
_UNNAMED = re.compile(r"\bthey\b")


class Ranked:
    def __init__(self, spotter: Spotter, phrased: Phrased) -> None:
        self._spotter, self._phrased = spotter, phrased

    def read(self, line: Line, phrased: Reading, context: Context) -> Reading:
        """`phrased` is what the phrases made of it."""
        if phrased.fault and (subject := self._described_then_deed(line)):
            return Reading("ignore", fault=Refusal("fact_and_deed", name=subject))
        if paper := doubts.paper_spoken_of(line, phrased, self._phrased.known):
            if "?" in line.text:
                return Reading("act", (Intent(name="show_paper", text=paper),))
            return Reading("ignore", fault=Refusal("about_paper", name=paper))
        if phrased.fault and is_question(line) and (paper := doubts.paper_asked_about(line)):
            return Reading("act", (Intent(name="show_paper", text=paper),))
        if len(line) <= LONGEST and (text := self._mended(line, phrased, context)) != line.text:
            line = self._spotter.spot(text, context)
            phrased = self._phrased.read(line, context)
            if doubts.is_settled(line, phrased, context):
                return phrased
        phrased = doubts.with_names_placed(line, phrased, self._spotter.attacks)
        if find := self._find_told(line, phrased, context):
            return Reading("suggest", find.intents, choices=(find,))
        options = [ways.as_meant(line, one, context) for one in self._options(line, context)]
        if options and phrased.fault and (foe := absent_foe(self._spotter.book, line, options[0])):
            return Reading("ignore", fault=Refusal("monster_absent", name=foe))
        if is_question(line):
            options, phrased = self._to_the_point(line, options, phrased)
        choices = self._choices(line, options, context)
        if self._is_class_attack(phrased):  # the ranker takes any blow for the basic move
            choices = (
                c for c in choices if not all(i.move in self._spotter.attacks for i in c.intents)
            )
        return Weighing(self._spotter.grammar.commands, line, context, options).decide(
            phrased, choices
        )

    def _options(self, line: Line, context: Context) -> list[Option]:
        """Foes that arrive go by the bestiary's longest name: a bandit king is no bandit."""
        options, book = self._ranker.options(line, context), self._spotter.book
        if not (book.rules.bestiary and any("arrive" in one.meanings for one in options)):
            return options
        names = (monster.name for monster in bestiary_of(book).monsters)
        before = line.starts("own_kind")
        kinds_of(tuple(name for name in names if " " in name)).spot(line)
        return options if line.starts("own_kind") == before else self._ranker.options(line, context)

    def _find_told(self, line: Line, phrased: Reading, context: Context) -> Choice | None:
        """In "they search the bodies and find 18 coins", what is left to write down is the find."""
        finds = (at for at in phrased.spare if line.words[at] in ("find", "finds"))
        at = next((at for at in finds if line.word(at - 1) == "and"), None)
        doer = line.longest(0, "people")
        if at is None or not doer or [i.name for i in phrased.intents] != ["move"]:
            return None
        plain = f"{line.written(0, doer.end)} {line.written(at, len(line))}"
        reading = self._phrased.read_text(plain, context)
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
            phrased = phrased.but(fault=Refusal("no_answer"))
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
            return self._phrased.read_text(text, plainly)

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
        is_costly = self._ranker.is_costly(line, option) or option.lines == (ways.ONWARD,)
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
    def _ranker(self) -> Ranker:
        """A line that only had a slip in it need not wait for the weights."""
        return Ranker(self._spotter.book.engine)
