"""Weighing Whisper's searches. None of this needs a speech library."""

from math import log

import pytest

from assistant.voice.beams import Beam, guesses_of
from assistant.voice.lone_number import with_lone_number
from assistant.voice.recogniser import Guess, Word


def decided(heard, primed, scores=None):
    searches = ((Guess(tuple(map(Word, text.split()))),) for text in (heard, primed))
    scores = scores or {f" {heard}": 0}
    return with_lone_number(*searches, lambda text: scores.get(text, -20))[0].words


def test_a_number_that_both_searches_find_is_sure():
    assert decided("Seven.", "7") == (("7", 1),)


@pytest.mark.parametrize(
    ("word", "ordinal"), [("Four.", " Fourth."), ("Eight.", " Eighth."), ("Twelve.", " Twelfth.")]
)
def test_a_number_that_may_be_its_ordinal_is_in_doubt(word, ordinal):
    (number,) = decided(word, word, {f" {word}": -2, ordinal: -4})
    assert number.confidence < 0.2


def test_a_search_that_repeats_itself_still_counts():
    assert decided("Eight.", "Eight. Eight. Eight.") == (("8", 1),)
    (number,) = decided("Hey.", "Eight. Eight.")
    assert number.text == "8" and number.confidence < 0.2


def test_two_dice_are_not_one_number():
    assert len(decided("Four, four.", "Four. Four.")) == 2


def test_many_spellings_of_a_line_are_as_sure_as_one():
    (one,) = guesses_of([Beam("Double six.", log(0.3), 3)])
    many = guesses_of([Beam(f"Double {six}", log(0.1), 3) for six in ("six.", "Six.", "6.")])
    assert many[0].words[1].confidence == pytest.approx(one.words[1].confidence)
