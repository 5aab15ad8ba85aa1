"""Properties that hold whatever is said."""

from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.reader import Context, Reader
from lexicon.terms.people import Person
from models.questions import Question, Roll
from models.rulebook.loading import load_rulebook
from tests.helpers import GAMES, GM
from tests.talk.voices import voices

LINES = [row["say"] for row in voices()]
WORDS = sorted({word for line in LINES for word in line.split()})
spliced = st.builds(
    lambda first, second, cut: first[:cut] + second[cut:],
    *(st.sampled_from(LINES),) * 2,
    st.integers(0, 60),
)
salad = st.lists(st.sampled_from(WORDS), max_size=30).map(" ".join)
talk = st.sampled_from(LINES) | spliced | salad | st.text(max_size=200)


@cache
def reader(game):
    return Reader(load_rulebook(game))


@pytest.mark.parametrize("game", GAMES)
@given(texts=st.lists(talk, min_size=10, max_size=20), cut_off=talk, awaiting=st.booleans())
def test_no_text_crashes_the_reader(game, texts, cut_off, awaiting):
    context = Context(
        people=(Person("Lux"), Person("Avon"), Person("Ogre", monster=True)),
        questions=[Question(kind="roll", prompt="", roll=Roll(base="2d6"))] * awaiting,
        cut_off=cut_off,
    )
    for text in texts:
        reader(game).read(text, context)
        assert reader(game).read(f"heard: {text}", context).fault is None


@pytest.mark.parametrize("game", GAMES)
@given(texts=st.lists(talk, min_size=5, max_size=15))
def test_a_line_that_is_ignored_or_only_suggested_changes_no_sheet(game, texts):
    with GM(game) as gm:
        gm.say("add the ready-made party")
        for text in texts:
            before = gm.sheets
            if gm.overhear(text).status in ("ignored", "suggested"):
                assert gm.sheets == before


@pytest.mark.parametrize("game", GAMES)
def test_every_command_can_be_overheard_and_a_suggestion_taken_up(game):
    with GM(game) as gm:
        gm.say("add the ready-made party")
        for command in reader(game).grammar.commands.values():
            for line in command.usage:
                reply = gm.overhear(line)
                assert reply.text or reply.status == "ignored"
                assert reply.status != "suggested" or gm.table.say("yes").text
