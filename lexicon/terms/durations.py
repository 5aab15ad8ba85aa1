"""Words that say how long something lasts."""

from typing import Any

from lexicon.text.line import Line
from lexicon.text.patterns import Walk
from lexicon.text.phrases import Phrases
from models.durations import Duration

_OPEN_ENDED = ("until", "till", "til")
_NEXT_PART = {"and", "then", "to", "on", "against", "when", "while", "ongoing", "forward"}


def spot_durations(line: Line, known: Phrases) -> None:
    """Notes `duration`. After "until", words that are not `known` are kept for the GM to judge."""
    for at, word in enumerate(line.words):
        walk = max(known.walks(line, at), key=lambda walk: walk.at, default=None)
        if word in _OPEN_ENDED and not (walk and _is_whole(line, walk.at)):
            end = next(end for end in range(at + 1, len(line) + 1) if line.pauses(end))
            walk = Walk(end, slots=(("ends", "told"),))
        if walk:
            words = line.written(at, walk.at)
            line.note("duration", at, walk.at, _duration(dict(walk.slots), words))


def _is_whole(line: Line, end: int) -> bool:
    """ "Until she rests at the temple" is more than a rest."""
    return line.pauses(end) or line.closes(end) or line.word(end) in _NEXT_PART


def _duration(said: dict[str, Any], words: str) -> Duration:
    seconds = said.get("count", 1) * said.get("times", 0) // said.get("parts", 1)
    return Duration(
        ends=said.get("ends", "time"),
        words=words[:1].lower() + words[1:],
        seconds=seconds + said.get("more", 0) * said.get("of", 0),
        dice=said.get("dice", ""),
    )
