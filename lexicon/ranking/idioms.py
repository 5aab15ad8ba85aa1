"""Lines that have the shape of a gain, a loss or an exit, and whose words say something else."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from lexicon.ranking.marks import Mark, marks_of
from lexicon.ranking.option import Option
from lexicon.ranking.weights import seen_words
from lexicon.text.line import Line
from lexicon.text.tokens import word_lists

_DETERMINERS = {"his", "her", "its", "their", "the", "a", "an"}
_PARTICLES = {"off", "up", "out", "back", "down", "away"}
_LINKS = {"and", "then", "but"}
_LEADS = {*_LINKS, "so", "please"}  # to a verb
_VOUCHES = 1.5  # the weight of a word that belongs to the meaning, as "heels" does to fleeing


def is_unvouched(line: Line, option: Option, weight: Callable[[Mark, str], float]) -> bool:
    """Whether the words that would have to bear the meaning out say nothing for it."""
    match option.meanings:
        case ["kill"] if _means_very(line):
            return True
        case ["flee" | "kill" | "surrender" as meaning]:
            words = _object(marks_of(line))
        case ["lose" as meaning]:
            words = _said_of_gear(marks_of(line))
        case ["gain"]:  # "under the oak" is where things are found, and also where they are buried
            verbs = _own_verbs(marks_of(line))
            seen = (mark for mark in verbs if mark.plain in seen_words()[0])
            return bool(verbs) and all(
                weight(m, "gain") - weight(m, "lose") < _VOUCHES for m in seen
            )
        case ["rest" | "short_rest" | "long_rest"]:
            return _is_ones_sleep(line)
        case ["random" | "pick_the_rest"]:
            return not word_lists()["passing_up"].isdisjoint(line.words)
        case ["watch" | "scout"]:  # "the watch has put a price on Lux's head"
            return line.word(0) == "the" and line.word(2) not in ("is", "s")
        case ["enter_dungeon"]:
            return not word_lists()["leaving"].isdisjoint(line.words)
        case _:
            return False
    return bool(words) and all(weight(mark, meaning) < _VOUCHES for mark in words)


def _means_very(line: Line) -> bool:
    """ "Dead" does, in "dead tired"."""
    after = line.words.index("dead") + 1 if "dead" in line.words else len(line)
    intensified = word_lists()["macros"]["intensified"].split("|")
    return line.word(after) in intensified and not line.pauses(after)


def _own_verbs(marks: Sequence[Mark]) -> Sequence[Mark]:
    """What the character who opens a line does, with each "up" or "out" that goes with it."""
    if len(marks) < 3 or marks[0].kind != "pc" or marks[1].mask in ("is", "s", "has", "was"):
        return ()
    if marks[1].kind != "word" or not marks[1].plain.endswith(("s", "ed")):
        return ()
    later = (b for a, b in pairwise(marks[1:]) if a.mask in _LEADS or b.mask in _PARTICLES)
    return [marks[1], *(mark for mark in later if mark.mask not in _DETERMINERS)]


def _is_ones_sleep(line: Line) -> bool:
    """How long one character sleeps says nothing of how long the party stops."""
    is_named = line.at(0, "characters") and not line.at(0, "group")
    return bool(is_named) and not word_lists()["sleeping"].isdisjoint(line.words)


def _object(marks: Sequence[Mark]) -> Sequence[Mark]:
    """What follows the verb in "the hag takes off her hood". Who only leaves or dies has none."""
    at = next((at for at, mark in enumerate(marks[:2]) if mark.is_name), len(marks))
    rest = marks[at + 2 :]
    if rest and rest[0].mask in _PARTICLES:
        is_a_way = rest[0].mask in ("out", "down") and rest[1:] and rest[1].mask == "the"
        rest = () if is_a_way else rest[1:]  # as in "out the back"
    if not rest or rest[0].mask not in _DETERMINERS or marks[at + 1].mask in ("is", "s", "was"):
        return ()
    return () if any(mark.is_name or mark.mask in _LINKS for mark in rest) else rest[1:]


def _said_of_gear(marks: Sequence[Mark]) -> Sequence[Mark]:
    """What follows the thing in "Lux's rope is wet"."""
    match [mark.mask for mark in marks[:3]]:
        case ["@pc", "s", "@item"]:
            rest = marks[3:]
        case ["his" | "her" | "their" | "the", "@item", _]:
            rest = marks[2:]
        case _:
            return ()
    said = [mark for mark in rest if mark.mask not in ("is", "are", "s", "was")]
    goes = any(mark.mask in ("down", "over", "into") for mark in rest[1:2])  # "falls down a well"
    return () if goes else said
