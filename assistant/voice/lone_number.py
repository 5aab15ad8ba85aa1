"""Whether a lone word was a number, when there is no sentence to vouch for it."""

from collections.abc import Callable, Sequence
from math import log

from assistant.voice.beams import plain
from assistant.voice.recogniser import Guess, Word, spelled
from lexicon.terms.numbers import SMALL

COUNTING = " Seven. Four. Nine. Two. Eight. Five. Ten. Three. Six. Eleven. Twelve."
_DOUBTFUL = 0.1  # the confidence of a number that is to be asked about
_OVER_ITS_ORDINAL = log(20)  # a number is far the commoner word, so even odds would flatter it
_STEMS = {"five": "fif", "eight": "eigh", "nine": "nin", "twelve": "twelf"}


def with_lone_number(
    guesses: tuple[Guess, ...], counted: tuple[Guess, ...], score: Callable[[str], float]
) -> tuple[Guess, ...]:
    """Prompted with `COUNTING`, Whisper finds more numbers, and invents some. So both must agree.

    `score` gives the logarithm of a text's probability, with no prompt.
    """
    heard, primed = (plain(spelled(each[0].words)) if each else () for each in (guesses, counted))
    if len(heard) == 1:  # and so not two dice: that prompt makes Whisper repeat itself
        primed = tuple(set(primed))
    if not (number := _number(primed) or _number(heard)):
        return guesses
    confidence = _DOUBTFUL
    if heard == primed and not _may_be_ordinal(int(number), score):
        confidence = min(each[0].words[0].confidence for each in (guesses, counted))
    return (Guess((Word(number, confidence),)),)


def _number(words: Sequence[str]) -> str:
    return words[0] if len(words) == 1 and words[0].isdigit() and len(words[0]) < 3 else ""


def _may_be_ordinal(number: int, score: Callable[[str], float]) -> bool:
    """A final "th" is faint, and both prompts have numbers, so both searches may pass over it."""
    if number not in range(4, len(SMALL)):
        return False
    word = SMALL[number]
    cardinal, ordinal = (score(f" {w.title()}.") for w in (word, f"{_STEMS.get(word, word)}th"))
    return cardinal - ordinal < _OVER_ITS_ORDINAL
