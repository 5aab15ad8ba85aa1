"""A typed line that is not understood names the word at fault and the nearest thing that works."""

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from lexicon.reader import LONGEST_LINE
from lexicon.reading.grammar import Grammar
from tests.helpers import DW_GAMES


@pytest.mark.parametrize(
    ("line", "mended"),
    [
        ("Lux defies danger with dxe", "Lux defies danger with dex"),
        ("Lxu takes 3 damage", "Lux takes 3 damage"),
        ("Lux hacks and slashes the orge", "Lux hacks and slashes the ogre"),
        ("Avon spuots lore", "Avon spouts lore"),
    ],
)
def test_a_slip_is_mended(read, line, mended):
    assert read(line).intents == read(mended).intents != ()


@pytest.mark.parametrize(
    "line", ["Gandalf takes 3 damage", "Lux aids Gandalf", "Lux volleys Gandalf"]
)
def test_a_stranger_is_not_taken_for_the_spotlight(read, line):
    fault = read(line).fault
    assert (fault.reason, fault.values) == ("no_such_sheet", {"name": "Gandalf"})


def test_a_number_is_never_dropped_in_silence(read):
    reading = read("Lux takes 5 damage 3")
    assert reading.verdict != "act"
    assert reading.fault or "3" in reading.choices[0].left_out


def test_an_unknown_word_comes_with_a_line_that_works(read):
    fault = read("xyzzy plugh").fault
    assert fault.values["word"] == "xyzzy"
    assert read(fault.values["hint"]).verdict == "act"


def test_a_line_over_the_limit_is_refused(read):
    assert read("a" * (LONGEST_LINE + 1)).fault.reason == "line_too_long"


# Random characters seldom reach a phrase, so most lines are drawn from the language's own words.
TERMS = ["Lux", "Ogre", "goblins", "everyone", "volley", "aid", "dex", "hold", "shield", "weak"]
NUMBERS = ["0", "7", "+1", "-2", "2d6", "b[2d8]", "99999999999", "²", ",", ".", "'s"]
WORD = st.sampled_from(sorted(Grammar("dungeon_world").common)) | st.sampled_from(TERMS + NUMBERS)


@seed(1)
@settings(max_examples=500, deadline=None, database=None)
@given(
    st.text() | st.lists(WORD, max_size=12).map(" ".join), st.sampled_from(DW_GAMES), st.booleans()
)
def test_no_text_crashes_the_reader(read, text, game, awaiting):
    typed = read(text, game=game, awaiting=awaiting)
    assert typed.verdict == "ignore" or typed.intents
    assert read(f"heard: {text}", game=game, awaiting=awaiting).fault is None


@pytest.mark.parametrize(
    ("line", "tier"), [("that's a miss", "miss"), ("7-9", "partial"), ("success", "success")]
)
def test_a_tier_in_place_of_a_number_says_what_it_counts_as(gm, line, tier):
    assert gm.say("Brianne volleys the Ogre", line).roll["tier"] == tier
    assert "counts as" in gm.last.text
