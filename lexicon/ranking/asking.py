"""Telling a question from a request."""

from itertools import pairwise

from lexicon.text.line import Line
from lexicon.text.tokens import word_lists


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
