"""Turning what Whisper's search found into guesses, with a confidence for each word."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from math import exp
from typing import NamedTuple

from assistant.voice.recogniser import Guess, Word
from lexicon.terms.numbers import SMALL
from lexicon.text.tokens import words_of


class Beam(NamedTuple):
    text: str
    score: float  # the logarithm of its probability
    tokens: int


def guesses_of(beams: Sequence[Beam]) -> tuple[Guess, ...]:
    """A word is as sure as the share of guesses that have it, times its guess's mean token."""
    if not beams[0].text.strip():
        return ()
    weights = [exp(beam.score - beams[0].score) for beam in beams]
    chances = [weight / sum(weights) for weight in weights]
    shares: defaultdict[object, float] = defaultdict(float)
    # A doubt about how to write a line is none about what was said, so its spellings add up.
    likelihoods: defaultdict[object, float] = defaultdict(float)
    for beam, chance in zip(beams, chances, strict=True):
        likelihoods[plain(beam.text)] += exp(beam.score)
        for word in {*map(plain, beam.text.split())}:
            shares[word] += chance

    def words(beam: Beam) -> tuple[Word, ...]:
        mean = likelihoods[plain(beam.text)] ** (1 / (beam.tokens + 1))
        return tuple(Word(word, shares[plain(word)] * mean) for word in beam.text.split())

    both = zip(beams, chances, strict=True)
    return tuple(Guess(words(beam), chance) for beam, chance in both if beam.text.strip())


def joined(first: Sequence[Guess], second: Sequence[Guess]) -> tuple[Guess, ...]:
    """The likeliest guesses at two stretches that were searched apart."""
    pairs = [Guess(a.words + b.words, a.chance * b.chance) for a, b in product(first, second)]
    return tuple(sorted(pairs, key=lambda guess: -guess.chance)[: max(len(first), len(second))])


def plain(text: str) -> tuple[str, ...]:
    """ "Six," and "6" are one word."""
    return tuple(str(SMALL.index(part)) if part in SMALL else part for part in words_of(text))
