"""Reads the labelled evenings in `evenings/`, and hears them as a table would."""

import re
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from lexicon.context import Context
from lexicon.spotter import Spotter
from lexicon.terms.people import Person
from lexicon.trail.pieces import Piece, pieces_of
from lexicon.trail.trail import GM, Roller, Trail
from lexicon.training.calls import as_heard
from models.value import Value

FILES = sorted(Path(__file__).with_name("evenings").glob("*.txt"))
_ADD = re.compile(r"> add (\w+) the (\w+) with (.*)")
_PLAYS = re.compile(r"> (\w+) plays (\w+)")
_TALK = re.compile(r"(\w+): (.*)")
_LABEL = re.compile(r"\[([^]=]+)=([^]]+)\]")
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+")
# At a real table Squire misses some events, and often cannot tell whose a roll was.
_NOTICED = {"roll": 0.8, "wound": 0.6, "actor": 0.4}


class Label(NamedTuple):
    kind: str = "other"
    who: str = ""
    move: str = ""


class Example(NamedTuple):
    trail: Trail
    at: int
    label: Label
    party: tuple[Roller, ...]


class Utterance(NamedTuple):
    voice: str
    pieces: tuple[Piece, ...]
    labels: tuple[Label, ...]  # one for each number


class Transcript(Value):
    name: str
    party: tuple[Roller, ...]
    context: Context
    talk: list[tuple[str, str]]  # a voice, and one sentence with its labels in place


def read(path: Path, spotter: Spotter) -> Transcript:
    text = path.read_text("utf-8")
    plays = dict(_PLAYS.findall(text))
    party, people = [], []
    for name, playbook, scores in _ADD.findall(text):
        stats = dict(zip(scores.split()[::2], map(int, scores.split()[1::2]), strict=True))
        party.append(Roller(name, stats, spotter.book.playbooks[playbook].starting))
        players = [player for player, played in plays.items() if played == name]
        people.append(Person(name, aliases=(*players, f"the {playbook}")))
    talk = [
        (plays.get(turn[1], GM), sentence)
        for turn in filter(None, map(_TALK.match, text.splitlines()))
        for sentence in _SENTENCE_END.split(turn[2])
    ]
    known = frozenset(move for one in party for move in one.moves)
    return Transcript(path.stem, tuple(party), Context(tuple(people), moves=known), talk)


def utterances(transcript: Transcript, spotter: Spotter, *, bare: bool) -> Iterator[Utterance]:
    for voice, labelled in transcript.talk:
        text, starts = "", {}
        parts = _LABEL.split(labelled)
        for plain, number, label in zip(
            parts[::3], [*parts[1::3], ""], [*parts[2::3], ""], strict=True
        ):
            text += f"{as_heard(plain)} " if bare else plain
            starts[len(text)] = Label(*label.split())
            text += f"{number.lower()} " if bare else number
        line = spotter.spot(text, transcript.context, overheard=True)
        pieces = pieces_of(line)
        numbers = (line.tokens[piece.place] for piece in pieces if piece.mask == "@number")
        yield Utterance(voice, pieces, tuple(starts.get(token.start, Label()) for token in numbers))


def examples(
    transcript: Transcript, talk: list[Utterance], chance: Random, *, speakers: bool
) -> Iterator[Example]:
    trail, last = Trail(), Label()
    for voice, pieces, labels in talk:
        trail = trail.with_line(pieces, voice if speakers else "")
        found = [
            Example(trail, at, label, transcript.party)
            for at, label in zip(trail.numbers, labels, strict=True)
        ]
        yield from found
        for example in found:
            label, value = example.label, int(example.trail.heard[example.at].value)
            last = label if label.kind == "roll" else last
            if label.kind in ("roll", "fix") and chance.random() < _NOTICED["roll"]:
                known = speakers or chance.random() < _NOTICED["actor"]
                trail = trail.with_roll(value, last.move, last.who if known else "")
            elif label.kind in ("hit", "net") and chance.random() < _NOTICED["wound"]:
                trail = trail.with_wound(value, label.who)
