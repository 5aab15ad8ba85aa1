"""Every plain line that a typed one could stand for, the likeliest first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import log

from lexicon.context import Context
from lexicon.ranking import doubts, features, roles
from lexicon.ranking.marks import Mark, marks_of
from lexicon.ranking.meanings import NOTHING, Meaning, meanings
from lexicon.ranking.weights import chances, seen_words, shipped
from lexicon.text.line import Line
from lexicon.text.tokens import word_lists
from models.campaign.stores import PURSE

LONGEST = 48  # words; a longer line is read by the phrases alone
_MOST_MEANINGS = 5
_LEAST = 0.02
_MERELY_ASKED = 0.3
_SHORT_LINE = 6
_LEARNED = 8.0  # what a word that the GM has explained adds to its meaning's score
_AWAITED = log(3)
_FOR_SPOTLIGHT = 0.7  # a reading that names nobody, where one usually would
_FOR_EACH_LEFT_OUT = 0.25
_FOR_A_CUT = {"marked": 0.9, "bare": 0.7}
_MOST_CUTS = 5
_LEAST_PART = 0.45
_CLEAR_PART = 0.85
_CLEAR_COLOUR = 0.96
_PRONOUNS = {"he", "she", "they", "him", "her", "you", "i"}
_FIGURES = {"num", "count", "coins", "dice", "mod", "debility", "span"}
_LINKS = {"and", "then", "so", "but", "plus", "also"}
_MUST_BE_USED = {"dice", "coins", "debility", "scale", "tag", "edge", "extra", "mod"}


@dataclass(frozen=True)
class Option:
    """No `lines` means that the line asks for nothing."""

    chance: float
    lines: tuple[str, ...] = ()
    meanings: tuple[str, ...] = ()
    subject: str = ""  # whom a "he" after it would mean
    left_out: tuple[str, ...] = ()  # words that could change what it means
    is_whole: bool = True  # every name has a part in it, and it has no doubtful half
    is_idle: bool = False  # it asks for nothing, or only for an answer


class Ranker:
    def __init__(self, engine: str) -> None:
        self._meanings = meanings(engine)
        self._by_meaning, self._by_role = shipped("meanings"), shipped("roles")

    def options(self, line: Line, context: Context) -> list[Option]:
        if not 0 < len(line) <= LONGEST:
            return []
        marks, asking = marks_of(line), is_question(line)
        found = self._whole(line, marks, context, asking=asking)
        if not asking and (pair := self._in_parts(line, marks, context, found[:1])):
            rest = [replace(option, chance=option.chance * (1 - pair.chance)) for option in found]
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
                first = pooled.get(option.lines, replace(option, chance=0))
                pooled[option.lines] = replace(first, chance=first.chance + chance * option.chance)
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
        for chance, cast in roles.castings(self._by_role, line, marks, meaning):
            values = roles.values_of(line, marks, cast) | _implied(line, marks) | lasting
            stand_in = dict.fromkeys(("who", "pc"), subject or context.spotlight or "they")
            named = None if subject else meaning.put(values)
            unused = any(
                m.kind == "pc" and r == roles.NONE for m, r in zip(marks, cast, strict=True)
            )
            if put := named or (None if unused and not subject else meaning.put(stand_in | values)):
                left_out = tuple(_left_out(line, marks, cast, meaning, *put))
                left_out += tuple(_strangers(line, marks, cast, meaning, values, subject))
                about = values.get("who") or values.get("pc") or values.get("foe") or subject
                penalty = (1 if named or subject else _FOR_SPOTLIGHT) * _FOR_EACH_LEFT_OUT ** len(
                    left_out
                )
                names = (r for m, r in zip(marks, cast, strict=True) if m.kind in ("pc", "foe"))
                whole = meaning.asks or roles.NONE not in names
                option = Option(
                    penalty, put[0], (meaning.id,), about, left_out, whole, meaning.asks
                )
                filled.append((chance, option))
        total = max(sum(chance for chance, _ in filled), 0.3)
        return (replace(option, chance=option.chance * share / total) for share, option in filled)

    def _in_parts(
        self, line: Line, marks: Sequence[Mark], context: Context, whole: Sequence[Option]
    ) -> Option | None:
        """Two things in one line, if each half is a clear thing and the whole does not say both."""
        best = None
        for at, after, kind in list(_cuts(line, marks))[:_MOST_CUTS]:
            first = next(iter(self._whole(line, marks[:at], context, asking=False)), Option(0))
            if not _is_clear(first, marks[:at]):
                continue
            goes_on = line.word(marks[after].start - 1) == "and" and marks[after].plain.endswith(
                "s"
            )
            subject = marks[0].plain if goes_on and marks[0].kind == "pc" else first.subject
            rest = self._whole(line, marks[after:], context, asking=False, subject=subject)
            if _is_echo(marks[after:]):
                again = self._meanings[first.meanings[0]]
                rest = list(self._filled(line, marks[after:], again, "", context))
            second = next(iter(rest), Option(0))
            if _is_clear(second, marks[after:]) and self._adds(first, second, marks, whole, kind):
                pair = Option(
                    (first.chance * second.chance) ** 0.5 * _FOR_A_CUT[kind],
                    first.lines + second.lines,
                    first.meanings + second.meanings,
                    left_out=first.left_out + second.left_out,
                    is_whole=min(first.chance, second.chance) >= _CLEAR_PART,
                )
                best = pair if best is None or pair.chance > best.chance else best
        return best

    def _adds(
        self,
        first: Option,
        second: Option,
        marks: Sequence[Mark],
        whole: Sequence[Option],
        cut: str,
    ) -> bool:
        """One half must say something that the whole reading does not."""
        one, other = (self._meanings[part.meanings[0]] for part in (first, second))
        if first.lines == second.lines or one.asks or other.asks:
            return False
        if other.needs == "blow" and not one.deed:
            return False  # a bare figure belongs to what came before it
        if (one.deed and other.needs != "roll") or (other.deed and one.deed) or one.needs:
            return False  # "she swings and deals 5" is one blow, and "he ducks and runs" one risk
        if not (whole and whole[0].lines) or whole[0].left_out:
            return True
        held = {w for m in marks if m.kind != "word" for w in m.plain.lower().lstrip("+-").split()}
        unsaid = held - _words_in(whole[0])
        return any(
            unsaid & _words_in(part)
            or (
                cut == "marked" and part.chance > _CLEAR_PART and part.meanings != whole[0].meanings
            )
            for part in (first, second)
        )

    def cues(self, line: Line, meaning: str) -> list[str]:
        """The words that weigh most toward a meaning."""
        words = {mark.plain for mark in marks_of(line) if mark.kind == "word"}
        weights = {word: dict(self._by_meaning.of(word)).get(meaning, 0) for word in sorted(words)}
        return [word for word in sorted(weights, key=lambda w: -weights[w]) if weights[word] > 0][
            :3
        ]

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
        alone = rare * (len(rare) == 1 and len(marks) <= _SHORT_LINE)
        return next((mark.plain for mark in verbs + alone), "")


def _less_duration(line: Line, marks: Sequence[Mark]) -> tuple[Sequence[Mark], dict[str, str]]:
    """How long a thing lasts is passed on whole, so none of its words takes another role."""
    for mark in marks:
        if term := line.longest(mark.start, "duration"):
            rest = [other for other in marks if not mark.start <= other.start < term.end]
            return (rest, {"duration": term.value.words}) if rest else (marks, {})
    return marks, {}


def _is_echo(marks: Sequence[Mark]) -> bool:
    """As in "Lux 4 damage, Avon 2" and "heal Lux by 4 and Avon by 2"."""
    kinds = sorted(
        mark.kind for mark in marks if mark.mask not in ("by", "for", "to", "from", "the")
    )
    return kinds in (["num", "pc"], ["foe", "num"])


def _is_clear(part: Option, marks: Sequence[Mark]) -> bool:
    """A long stretch with no figure in it is more likely colour than a second thing."""
    is_colour = len(marks) >= _SHORT_LINE and not any(mark.kind in _FIGURES for mark in marks)
    return bool(part.lines) and part.chance >= (_CLEAR_COLOUR if is_colour else _LEAST_PART)


def _words_in(option: Option) -> set[str]:
    return {*" ".join(option.lines).lower().replace(",", "").split()}


def is_question(line: Line) -> bool:
    asks = "?" in line.text or not {("how", "many"), ("how", "much")}.isdisjoint(
        pairwise(line.words)
    )
    return opens_as_question(line) or (asks and not _is_request(line))


def opens_as_question(line: Line) -> bool:
    opening = next((word for word in line.words if word not in line.soft), "")
    return opening in word_lists()["question_words"] and not _is_request(line)


def _is_request(line: Line) -> bool:
    """ "Could Lux have 2 more?" is one, where "can Lux level up?" only asks."""
    counts = any(line.at(at, "number") for at in range(len(line)))
    return (counts and line.word(0) in ("can", "could", "may")) or not {
        " ".join(pair) for pair in pairwise(line.words)
    }.isdisjoint(word_lists()["requests"])


def _implied(line: Line, marks: Sequence[Mark]) -> dict[str, str]:
    """What a word anywhere in the line says. Hit points that come off are past armor already."""
    span = range(marks[0].start, marks[-1].end)
    fields = {term.value for at in span for term in line.at(at, "field")}
    net = {"net": "after armor"} if fields & {"hp", "damage"} == {"hp"} else {}
    return net | ({"each": "each"} if any(line.at(at, "each") for at in span) else {})


def _left_out(
    line: Line,
    marks: Sequence[Mark],
    cast: Sequence[str],
    meaning: Meaning,
    plain: Sequence[str],
    used: set[str],
) -> Iterator[str]:
    for mark, role in zip(marks, cast, strict=True):
        if mark.kind == "word":
            dropped = doubts.could_turn(line, mark.start) and mark.plain not in meaning.absorbs
            dropped = dropped and not (
                line.terms[mark.start].keys() & {"field"}
                and {"xp", "stress", "exhaustion"} & {*plain[0].split()}
            )
            dropped = dropped and (
                mark.plain not in ("no", "not") or _shares_a_clause(line, marks, mark)
            )
        elif mark.kind in ("pc", "foe"):  # whoever a line opens with is seldom a bystander
            dropped = mark == marks[0] and role not in used and bool(used & {"who", "pc", "to"})
            dropped = (
                dropped
                and mark.kind == "pc"
                and "pc" not in meaning.absorbs
                and line.word(mark.end) != "s"
                and mark.plain not in plain[0]
            )
        else:
            is_figure = mark.kind == "num" and line.words[mark.start] not in ("0", "zero", "one")
            dropped = role not in used and (mark.kind in _MUST_BE_USED or is_figure)
            dropped = (
                dropped and mark.kind not in meaning.absorbs and mark.plain not in plain[0].split()
            )
        if dropped and not meaning.asks:
            yield line.written(mark.start, mark.end)
    for mark in () if meaning.asks else marks:  # no plain line says whose money it is
        if (store := line.longest(mark.start, "store")) and store.value == PURSE:
            yield line.written(mark.start, store.end)
            break


def _shares_a_clause(line: Line, marks: Sequence[Mark], word: Mark) -> bool:
    """Whether no pause parts it from every name and number, or the line has none of those."""
    others = [mark for mark in marks if mark.kind != "word"]
    spans = (sorted((mark.start, word.start)) for mark in others)
    return not others or any(not any(map(line.pauses, range(a + 1, b + 1))) for a, b in spans)


def _strangers(
    line: Line,
    marks: Sequence[Mark],
    cast: Sequence[str],
    meaning: Meaning,
    values: dict[str, str],
    subject: str,
) -> Iterator[str]:
    """A word that may name somebody who has no sheet, in a reading that lacks a name."""
    words = {mark.mask for mark in marks}
    unnamed = meaning.slots & {"who", "pc"} - values.keys() and not (subject or words & _PRONOUNS)
    match [mark.mask for mark in marks[:4]]:  # "Avon patches her up" is not about Avon
        case ["@pc" | "@foe", _, "him" | "her" as pronoun, "up" | "for" | "back" | "@num"]:
            yield from [pronoun] * ("by" in meaning.slots - values.keys())
    unaimed = (
        meaning.deed and bool(meaning.slots & {"foe", "to"}) and not values.keys() & {"foe", "to"}
    )
    for mark, role in zip(marks, cast, strict=True):
        if mark.kind == "word" and role == roles.NONE and mark.plain not in seen_words()[0]:
            written = line.written(mark.start, mark.end)
            if (unnamed and not meaning.needs) or (unaimed and written.istitle()):
                yield written


def _cuts(line: Line, marks: Sequence[Mark]) -> Iterator[tuple[int, int, str]]:
    """Where one thing may end, where the next would start, and how plainly they are set apart."""
    bare = []
    for at, mark in enumerate(marks[1:], 1):
        if mark.mask in _LINKS and marks[at + 1 :]:
            yield at, at + (mark.mask != "plus"), "marked"
        elif line.pauses(mark.start) and marks[at - 1].mask not in _LINKS:
            yield at, at, "marked"
        elif (
            (mark.kind in ("pc", "foe", "mod") or mark.mask == "minus")
            and at > 1
            and marks[at + 1 :]
        ):
            bare += [(at, at, "bare")] * (marks[at - 1].mask not in word_lists()["never_named"])
    yield from bare
