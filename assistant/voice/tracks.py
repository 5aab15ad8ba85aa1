"""A recording that has a file for each speaker."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Self

from assistant.errors import SquireError
from assistant.voice.recogniser import Samples, Utterance

if TYPE_CHECKING:
    from assistant.voice.listener import Listener


class Track(NamedTuple):
    path: Path
    speaker: str = ""

    @classmethod
    def of(cls, option: str) -> Self:
        """`FILE` or `NAME=FILE`. A file that is there is never split at an `=` in its name."""
        name, equals, file = option.partition("=")
        if not equals or Path(name).name != name or os.path.exists(option):  # noqa: PTH110
            return cls(Path(option))
        if not (name.strip() and file):
            raise SquireError(f"There is no file {option}. For a track, write --audio Ben=ben.wav.")
        return cls(Path(os.path.expanduser(file)), name.strip())  # noqa: PTH111


class Playing(NamedTuple):
    speaker: str
    blocks: Iterator[Samples]
    listener: "Listener"


def in_time_order(tracks: Sequence[Playing]) -> Iterator[Utterance]:
    """As each ends. The track that is furthest behind goes next, so nothing piles up."""
    left = list(tracks)
    while left:
        track = min(left, key=lambda each: each.listener.seconds)
        block = next(track.blocks, None)
        if block is None:
            left.remove(track)
        for utterance in track.listener.flush() if block is None else track.listener.hear(block):
            yield replace(utterance, speaker=track.speaker)
