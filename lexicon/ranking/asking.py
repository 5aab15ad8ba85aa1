"""Telling a question from a request."""

from collections.abc import Sequence
from itertools import pairwise

from lexicon.ranking.marks import Mark
from lexicon.text.line import Line
from lexicon.text.tokens import word_lists

_AUXILIARIES = {"do", "is", "are", "was", "were", "will"}
_SUBJECTS = {"i", "we", "you", "he", "she", "they"}


def is_question(line: Line) -> bool:
    asks = "?" in line.text or not {("how", "many"), ("how", "much")}.isdisjoint(
        pairwise(line.words)
    )
    return opens_as_question(line) or (asks and not _is_request(line))


def opens_as_question(line: Line) -> bool:
    at = next((at for at, word in enumerate(line.words) if word not in line.soft), len(line))
    is_inverted = line.word(at) in _AUXILIARIES and line.word(at + 1) in _SUBJECTS
    return (is_inverted or line.word(at) in word_lists()["question_words"]) and not _is_request(
        line
    )


def asks_for_a_reason(line: Line) -> bool:
    said = [word for word in line.words if word not in line.soft]
    return said[:1] in (["why"], ["when"]) or said[:2] in (["how", "come"], ["how", "long"])


def topics_of(line: Line, marks: Sequence[Mark]) -> list[Mark]:
    """What a question is about, apart from whom."""
    lists = word_lists()
    idle = line.soft.union(lists["everyday"].split(), lists["in_any_question"])
    words = (mark for mark in marks if not (mark.is_name or mark.plain in idle))
    return [mark for mark in words if not line.at(mark.start, "playbook")]


def other_subject(line: Line, marks: Sequence[Mark]) -> Mark | None:
    """With nobody named, "how close is the ritual?" is not about whoever has the spotlight."""
    if any(mark.is_name or line.at(mark.start, "pronoun") for mark in marks):
        return None
    return next((m for m in marks if line.words[m.start - 2 : m.start] == ["is", "the"]), None)


def _is_request(line: Line) -> bool:
    """ "Could Lux have 2 more?" is one, where "can Lux level up?" only asks."""
    counts = any(line.at(at, "number") for at in range(len(line)))
    return (counts and line.word(0) in ("can", "could", "may")) or not {
        " ".join(pair) for pair in pairwise(line.words)
    }.isdisjoint(word_lists()["requests"])
