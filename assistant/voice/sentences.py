"""Parting the sentences of one utterance, since two people may have said them."""

from collections.abc import Sequence

from assistant.voice.recogniser import Guess, Word

_FEWEST = 3  # words. A shorter stretch is more likely a name or a tail that got its own full stop.


def sentences(guesses: Sequence[Guess]) -> list[tuple[Guess, ...]]:
    """The guesses at each. One that has another number of sentences than the best is left out."""
    parted = [[Guess(words, guess.chance) for words in _parts(guess.words)] for guess in guesses]
    return list(zip(*(each for each in parted if len(each) == len(parted[0])), strict=True))


def _parts(words: Sequence[Word]) -> list[tuple[Word, ...]]:
    parts: list[tuple[Word, ...]] = []
    start = 0
    for end, word in enumerate(words, 1):
        is_between = end - start >= _FEWEST and len(words) - end >= _FEWEST
        if end == len(words) or (is_between and word.text.endswith((".", "?", "!"))):
            parts.append(tuple(words[start:end]))
            start = end
    return parts
