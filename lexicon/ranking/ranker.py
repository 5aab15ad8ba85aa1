"""Every plain line that a typed one could stand for, the likeliest first."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import log

from lexicon.context import Context
from lexicon.ranking import features, halves, idioms, omissions, roles
from lexicon.ranking.asking import asks_for_a_reason, is_question, other_subject, topics_of
from lexicon.ranking.marks import Mark, marks_of
from lexicon.ranking.meanings import NONE, NOTHING, Meaning, meanings
from lexicon.ranking.option import EVEN, FOR_EACH_LEFT_OUT, LONGEST, Option
from lexicon.ranking.weights import chances, seen_words, shipped
from lexicon.text.line import Line
from models.prep.describing import name_and_remark

_MOST_MEANINGS = 5
_LEAST = 0.02
_MERELY_ASKED = 0.3
_LEARNED = 8.0  # what a word that the GM has explained adds to its meaning's score
_AWAITED = log(3)
_FOR_SPOTLIGHT = 0.7  # a reading that names nobody, where one usually would
_MOST_CUTS = 5
_TELLING = 2.0  # the weight of a word that a meaning rests on
_ON_TOPIC = 1.3  # that of a word which shows what a question is about
_OUTRIGHT = 4.0  # the weight of one that says it alone, as "flees" does
_SHORT_OF_A_STORY = 7  # words
_TO_ALL = {"all", "each", "apiece", "every"}
_OF_ALL = {"anybody", "anyone"}  # a question with one is not about the spotlight


class Ranker:
    def __init__(self, engine: str) -> None:
        self._meanings = meanings(engine)
        self._by_meaning, self._by_role = shipped("meanings"), shipped("roles")

    def options(self, line: Line, context: Context) -> list[Option]:
        if not 0 < len(line) <= LONGEST:
            return []
        marks, asking = marks_of(line), is_question(line)
        found = self._whole(line, marks, context, asking=asking)
        pairs = () if asking else self._in_parts(line, marks, context, (*found, Option(0))[0])
        if pair := max(pairs, key=lambda option: option.chance, default=None):
            rest = [option._replace(chance=option.chance * (1 - pair.chance)) for option in found]
            found = sorted([pair, *rest], key=lambda option: -option.chance)
        return found

    def _whole(
        self,
        line: Line,
        marks: Sequence[Mark],
        context: Context,
        *,
        asking: bool,
        subject: str = "",
    ) -> list[Option]:
        """Meanings that come to the same plain line pool their chances."""
        pooled: dict[tuple[str, ...], Option] = {}
        for meaning, chance in self._likely(line, marks, context, asking=asking):
            if meaning.id == NOTHING:
                options = [Option(1, is_idle=True)]
            else:
                options = list(
                    self._filled(line, marks, meaning, subject or context.speaker, context)
                )
            for option in options:
                first = pooled.get(option.lines, option._replace(chance=0))
                pooled[option.lines] = first._replace(chance=first.chance + chance * option.chance)
        return sorted(pooled.values(), key=lambda option: -option.chance)

    def _likely(
        self, line: Line, marks: Sequence[Mark], context: Context, *, asking: bool
    ) -> Iterator[tuple[Meaning, float]]:
        scores = self._by_meaning.scores(features.of_line(line, marks))
        for mark in marks:
            if learned := context.learned.get(mark.mask):
                scores[learned] += _LEARNED
        bonus = {
            "": 0,
            "roll": _AWAITED if context.awaits_roll else -_AWAITED,
            "blow": _AWAITED if any(q.role == "blow" for q in context.questions) else -_AWAITED,
            "settled": -2 * _AWAITED * context.awaits_roll,
            "question": _AWAITED if context.questions else -2 * _AWAITED,
        }
        shares = chances({id: scores[id] + bonus[one.needs] for id, one in self._meanings.items()})
        if asking:  # what would have been done is then not asked for
            shares = {id: share for id, share in shares.items() if self._meanings[id].asks}
            shares[NOTHING] = (1 - sum(shares.values())) * _MERELY_ASKED
            shares = chances({id: log(max(share, 1e-9)) for id, share in shares.items()})
        for id in sorted(shares, key=lambda id: -shares[id])[:_MOST_MEANINGS]:
            if shares[id] >= _LEAST:
                yield self._meanings[id], shares[id]

    def _filled(
        self, line: Line, marks: Sequence[Mark], meaning: Meaning, subject: str, context: Context
    ) -> Iterator[Option]:
        """Castings that cannot fill the meaning give up their share to those that can."""
        filled = []
        marks, lasting = _less_duration(line, marks) if "duration" in meaning.slots else (marks, {})
        marks, called = _less_name(line, marks) if "called" in meaning.slots else (marks, {})
        is_for_all = any(m.mask in _TO_ALL for m in marks) and not any(m.is_name for m in marks)
        is_of_all = meaning.asks and any(m.mask in _OF_ALL for m in marks)
        subject = subject or "everyone" * (is_of_all or (is_for_all and "each" in meaning.absorbs))
        stand_in = dict.fromkeys(("who", "pc"), subject or context.spotlight or "they")
        implied, denials = (
            _implied(line, marks) | lasting | called,
            {*self._denials(marks, meaning)},
        )
        for chance, cast in roles.castings(self._by_role, line, marks, meaning):
            values = roles.values_of(line, marks, cast) | implied
            if values.get("to", NONE) == values.get("pc", stand_in["pc"]):
                continue  # nobody aids themselves
            named = None if subject else meaning.put(values)
            unused = any(m.kind == "pc" and r == NONE for m, r in zip(marks, cast, strict=True))
            if put := named or (None if unused and not subject else meaning.put(stand_in | values)):
                left_out = tuple(omissions.left_out(line, marks, cast, meaning, *put))
                left_out += tuple(omissions.strangers(line, marks, cast, meaning, values, subject))
                left_out += tuple(denials - {*left_out})
                left_out += tuple(filter(None, [called.get("more")]))
                about = values.get("who") or values.get("pc") or values.get("foe") or subject
                penalty = (1 if named or subject else _FOR_SPOTLIGHT) * FOR_EACH_LEFT_OUT ** len(
                    left_out
                )
                names = (r for m, r in zip(marks, cast, strict=True) if m.is_name)
                whole = meaning.asks or NONE not in names
                option = Option(
                    penalty, put[0], (meaning.id,), about, left_out, whole, meaning.asks
                )
                filled.append((chance, option._replace(agent=values.get("by", ""))))
        total = max(sum(chance for chance, _ in filled), 0.3)
        return (option._replace(chance=option.chance * share / total) for share, option in filled)

    def _denials(self, marks: Sequence[Mark], meaning: Meaning) -> Iterator[str]:
        """A "not" before the very word that the meaning rests on, wherever the names are."""
        for denial, word in pairwise(marks):
            if denial.mask in {"no", "not"} - {*meaning.absorbs} and not meaning.asks:
                weights = self._by_meaning.scores(features.of_word(word.mask))
                yield from [denial.mask] * (weights[meaning.id] >= _TELLING)

    def _in_parts(
        self, line: Line, marks: Sequence[Mark], context: Context, whole: Option
    ) -> Iterator[Option]:
        """Two things in one line, if each half is a clear thing and the whole does not say both."""
        for at, after, cut in list(halves.cuts(line, marks))[:_MOST_CUTS]:
            first = self._half(marks[:at], self._whole(line, marks[:at], context, asking=False))
            if first is None or not first.is_clear:
                continue
            rest = marks[after:]
            if rest[0].mask == "who" and marks[at - 1].kind == "pc":
                rest = [rest[0]._replace(kind="pc", plain=marks[at - 1].plain), *rest[1:]]
            goes_on = line.word(rest[0].start - 1) == "and" and rest[0].plain.endswith("s")
            subject = marks[0].plain if goes_on and marks[0].kind == "pc" else first.option.subject
            if blow := halves.blow_in_return(first, marks[at], rest):
                options = [blow]
            elif halves.is_echo(rest):
                options = list(self._filled(line, rest, first.meaning, "", context))
            else:
                options = self._whole(line, rest, context, asking=False, subject=subject)
            second = self._half(rest, options)
            if second and first.meaning.deed and second.meaning.needs == "roll":
                # It is for the roll that the first half opens, which may be a monster's.
                second = self._half(rest, self._whole(line, rest, context, asking=False))
            if second and (pair := halves.paired(first, second, whole, cut)):
                yield pair

    def _half(self, marks: Sequence[Mark], options: Sequence[Option]) -> halves.Half | None:
        if not (options and options[0].lines):
            return None
        return halves.Half(marks, options[0], self._meanings[options[0].meanings[0]])

    def cues(self, line: Line, meaning: str) -> list[str]:
        """The words that weigh most toward a meaning."""
        words = {mark.plain for mark in marks_of(line) if mark.kind == "word"}
        weights = {word: dict(self._by_meaning.of(word)).get(meaning, 0) for word in sorted(words)}
        return [word for word in sorted(weights, key=lambda w: -weights[w]) if weights[word] > 0][
            :3
        ]

    def is_costly(self, line: Line, option: Option) -> bool:
        """Whether it rests on a line's shape or its many small words, which narration has too."""
        if idioms.is_unvouched(line, option, self._weight) or self._may_be_news(line, option):
            return True
        costly = [id for id in option.meanings if self._meanings[id].costly]
        if not costly or len(line) <= _SHORT_OF_A_STORY:
            return False
        marks = marks_of(line)
        if not all(mark.kind == "word" or mark.is_name for mark in marks):
            return False
        return any(max(self._weight(mark, id) for mark in marks) < _OUTRIGHT for id in costly)

    def _may_be_news(self, line: Line, option: Option) -> bool:
        """To show a number in reply to "bump her wisdom" would pass for having changed it."""
        meaning = self._meanings[option.meanings[0]]
        if is_question(line) or not (meaning.asks and meaning.slots & {"who", "pc"}):
            return False
        words = (mark for mark in topics_of(line, marks_of(line)) if mark.kind == "word")
        return not all(self._fits(line, mark, meaning) for mark in words)

    def _fits(self, line: Line, mark: Mark, meaning: Meaning) -> bool:
        is_kept = bool(line.terms[mark.start].keys() & {"field", "debility"})
        return is_kept or self._weight(mark, meaning.id) >= _ON_TOPIC

    def answers_another(self, line: Line, option: Option) -> bool:
        """Whether it fits only a question's form, and nothing that the question is about.

        One that is less likely than not must fit all of that.
        """
        if len(option.meanings) != 1:
            return False
        meaning = self._meanings[option.meanings[0]]
        if meaning.bare and asks_for_a_reason(line):
            return True
        if not meaning.asks or not meaning.slots <= {"who", "pc"}:
            return False
        topics = topics_of(line, marks := marks_of(line))
        if meaning.slots and (subject := other_subject(line, marks)):
            topics = [subject]
        # Of one sheet, what is "left" is its HP. Of the whole table, it could be anything.
        loose = [m for m in marks if m.plain == "left" and meaning.slots]
        fitting = [self._fits(line, mark, meaning) for mark in (*topics, *loose)]
        return bool(topics) and not (any if option.chance >= EVEN else all)(fitting)

    def _weight(self, mark: Mark, meaning: str) -> float:
        return self._by_meaning.scores(features.of_word(mark.mask))[meaning]

    def novel_word(self, line: Line) -> str:
        """The rare word that carries the meaning: the verb after a name, or the only cue."""
        marks = marks_of(line)
        rare = [
            m for m in marks if m.kind == "word" and m.plain[2:] and m.plain not in seen_words()[1]
        ]
        verbs = [
            mark
            for before, mark in pairwise(marks)
            if mark in rare and before.kind in ("pc", "foe")
        ]
        alone = rare * (len(rare) == 1 and len(marks) <= halves.SHORT_LINE)
        return next((mark.plain for mark in verbs + alone), "")


def _less_duration(line: Line, marks: Sequence[Mark]) -> tuple[Sequence[Mark], dict[str, str]]:
    """How long a thing lasts is passed on whole, so none of its words takes another role."""
    for mark in marks:
        if term := line.longest(mark.start, "duration"):
            rest = [other for other in marks if not mark.start <= other.start < term.end]
            return (rest, {"duration": term.value.words}) if rest else (marks, {})
    return marks, {}


def _less_name(line: Line, marks: Sequence[Mark]) -> tuple[Sequence[Mark], dict[str, str]]:
    """What a new thing is called is passed on as it was written, apart from what is `more`."""
    for at, mark in enumerate(marks[:-1]):
        if at and mark.plain in ("called", "named"):
            name, more = name_and_remark(line.written(mark.end, marks[-1].end))
            return marks[:at], {"called": name, "more": more}
    return marks, {}


def _implied(line: Line, marks: Sequence[Mark]) -> dict[str, str]:
    """What a word anywhere in the line says. Hit points that come off are past armor already."""
    span = range(marks[0].start, marks[-1].end)
    fields = {term.value for at in span for term in line.at(at, "field")}
    net = {"net": "after armor"} if fields & {"hp", "damage"} == {"hp"} else {}
    return net | ({"each": "each"} if any(line.at(at, "each") for at in span) else {})
