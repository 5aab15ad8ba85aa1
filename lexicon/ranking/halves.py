"""Where a line that says two things may be cut, and whether its halves stand by themselves."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lexicon.ranking.marks import Mark
from lexicon.ranking.meanings import Meaning
from lexicon.ranking.option import Option
from lexicon.text.line import Line
from lexicon.text.tokens import word_lists

SHORT_LINE = 6
_LEAST_PART = 0.45
_CLEAR_PART = 0.85
_CLEAR_COLOUR = 0.96
_FOR_A_CUT = {"marked": 0.99, "bare": 0.78}
_FOR_A_DOUBT = 0.8
_FIGURES = {"num", "count", "coins", "dice", "mod", "debility", "span"}
_LINKS = {"and", "then", "so", "but", "plus", "also", "though", "while"}
_NO_VERBS = {*_LINKS, "the", "a", "an"}
_THEY = {"he", "she", "@pc"}
_IN_RETURN = {"back", "return", "himself", "herself", "itself", "themselves"}


class Half(NamedTuple):
    marks: Sequence[Mark]
    option: Option
    meaning: Meaning

    @property
    def has_figure(self) -> bool:
        return any(mark.kind in _FIGURES for mark in self.marks)

    @property
    def is_clear(self) -> bool:
        """A long stretch with no figure or gear in it is more likely colour than a second thing."""
        is_colour = len(self.marks) >= SHORT_LINE and not self.has_figure
        has_gear = any(mark.kind == "item" for mark in self.marks)
        least = (_CLEAR_PART if has_gear else _CLEAR_COLOUR) if is_colour else _LEAST_PART
        return self.option.chance >= least

    @property
    def is_doubtful(self) -> bool:
        """In "a goblin darts out and stabs Lux for 3", it is hard to say if a goblin is new."""
        is_told = self.has_figure or self.meaning.deed or self.meaning.id == "no_armor"
        has_verb = any(mark.kind == "word" and mark.plain not in _NO_VERBS for mark in self.marks)
        is_plain = has_verb and len(self.marks) < SHORT_LINE and self.option.chance >= _CLEAR_COLOUR
        return not (is_told or is_plain) or not self.option.is_whole


def cuts(line: Line, marks: Sequence[Mark]) -> Iterator[tuple[int, int, str]]:
    """Where one thing may end, where the next would start, and how plainly they are set apart."""
    bare = []
    for at, mark in enumerate(marks[1:], 1):
        if mark.mask in _LINKS and marks[at + 1 :]:
            yield at, at + (mark.mask != "plus"), "marked"
        elif line.pauses(mark.start) and marks[at - 1].mask not in _LINKS:
            yield at, at, "marked"
        elif (
            (mark.kind in ("pc", "foe", "mod", "num") or mark.mask == "minus")
            and at > 1
            and marks[at + 1 :]
            and (mark.kind != "num" or line.at(marks[at - 1].start, "field"))
        ):
            bare += [(at, at, "bare")] * (marks[at - 1].mask not in word_lists()["never_named"])
    yield from bare


def is_echo(marks: Sequence[Mark]) -> bool:
    """As in "Lux 4 damage, Avon 2" and "heal Lux by 4 and Avon by 2"."""
    small = ("by", "for", "to", "from", "on", "the", "thanks", "please")
    kinds = sorted(mark.kind for mark in marks if mark.mask not in small)
    return kinds in (["num", "pc"], ["foe", "num"])


def blow_in_return(first: Half, link: Mark, marks: Sequence[Mark]) -> Option | None:
    """ "Lux cuts it for 4, and it bites her back for 3" is a blow each way, whatever the verbs."""
    agent, words = first.option.agent, {mark.mask for mark in marks}
    numbers = [mark.plain for mark in marks if mark.kind == "num"]
    names = {mark.plain for mark in marks if mark.is_name}
    is_said = not _IN_RETURN.isdisjoint(words)
    is_between_them = agent and names <= {agent, first.option.subject}
    is_a_blow = (
        first.meaning.id == "hurt" and len(numbers) == 1 and words.isdisjoint(("hp", "heals"))
    )
    if not (is_a_blow and is_between_them and (is_said or link.mask in ("but", "though"))):
        return None
    put = first.meaning.put({"who": agent, "much": numbers[0]})
    return put and Option(1, put[0], first.option.meanings, agent, is_whole=is_said)


def paired(first: Half, second: Half, whole: Option, cut: str) -> Option | None:
    """One half must say something that the whole reading does not."""
    one, other = first.option, second.option
    is_dodged = _is_dodged(first, second)
    fits = is_dodged or _go_together(first, second)
    if not (second.is_clear and fits and _adds(first, second, whole, cut)):
        return None
    chance = (one.chance * other.chance) ** 0.5 * _FOR_A_CUT[cut]
    if is_dodged:
        return other._replace(chance=chance)
    is_doubtful = first.is_doubtful or second.is_doubtful
    return Option(
        chance * _FOR_A_DOUBT**is_doubtful,
        one.lines + other.lines,
        one.meanings + other.meanings,
        left_out=one.left_out + other.left_out,
        is_whole=min(one.chance, other.chance) >= _CLEAR_PART and not is_doubtful,
    )


def _is_dodged(first: Half, second: Half) -> bool:
    """In "the ogre lunges at Lux, who dives aside", the roll decides whether the blow lands."""
    is_theirs = second.option.subject == first.option.subject and second.marks[0].mask in _THEY
    return first.meaning.id == "foe_attacks" and second.meaning.id.startswith("save") and is_theirs


def _go_together(first: Half, second: Half) -> bool:
    one, other = first.meaning, second.meaning
    if first.option.lines == second.option.lines or one.asks or other.asks or one.needs:
        return False
    if one.alone or other.alone or (one.spans and other.id == "time"):
        return False
    if other.needs == "blow" and not one.deed:
        return False  # a bare figure belongs to what came before it
    if one.id in ("arrive", "new_monster") and other.id in ("new_monster", "roll_dice"):
        return False  # and so do a newcomer's numbers
    if one.deed and other.deed:  # "he ducks and runs" is one risk
        return second.marks[0].kind == "pc" and first.option.subject != second.option.subject
    return not one.deed or other.needs == "roll"  # "she swings and deals 5" is one blow


def _adds(first: Half, second: Half, whole: Option, cut: str) -> bool:
    if not whole.lines or whole.left_out:
        return True
    marks = (mark for mark in (*first.marks, *second.marks) if mark.kind != "word")
    held = {word for mark in marks for word in mark.plain.lower().lstrip("+-").split()}
    unsaid = held - _words_in(whole)
    return any(
        unsaid & _words_in(part)
        or (cut == "marked" and part.chance > _CLEAR_PART and part.meanings != whole.meanings)
        for part in (first.option, second.option)
    )


def _words_in(option: Option) -> set[str]:
    return {*" ".join(option.lines).lower().replace(",", "").split()}
