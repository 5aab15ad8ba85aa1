"""An event and its correction leave the same sheets as the right event alone."""

from hypothesis import example, given
from hypothesis import strategies as st

from tests.helpers import DW_GAMES, seated

CHARACTERS = ["Lux", "Avon", "Brianne"]
games = st.sampled_from(DW_GAMES)
pairs = st.permutations(CHARACTERS).map(lambda names: names[:2])
throws = st.builds("dice {} {}".format, st.integers(1, 6), st.integers(1, 6))
calls = st.sampled_from(
    [
        "defies danger with dex",
        "defends",
        "discerns realities",
        "hacks the Ogre",
        "volleys the Ogre",
    ]
)
preludes = st.lists(
    st.builds(
        str.format,
        st.sampled_from(
            [
                "give {} chainmail",
                "give {} a shield",
                "{} takes +1 forward",
                "{} takes -1 ongoing",
                "{} takes +1 forward against the Ogre",
                "{} takes 2 hold",
                "set {} hp to 3",
                "{} marks xp",
            ]
        ),
        st.sampled_from(CHARACTERS),
    ),
    max_size=4,
)


def outcome(game, lines):
    """The sheets, the pages that also list their bonuses, and what is being asked."""
    with seated(game) as gm:
        question = gm.say("Lux marks xp", *lines).question
        sheets = gm.sheets
        return sheets, question, [gm.say(f"show {name}").lines[:6] for name in CHARACTERS]


@given(games, preludes, pairs, calls, throws)
@example("unlimited", ["Lux takes 2 hold"], ["Lux", "Avon"], "hacks the Ogre", "dice 2 6")
def test_the_wrong_roller(game, prelude, names, call, throw):
    wrong, right = names
    corrected = [*prelude, f"{wrong} {call}", throw, f"no, that was {right}"]
    assert outcome(game, corrected) == outcome(game, [*prelude, f"{right} {call}", throw])


@given(games, preludes, pairs, st.integers(1, 30), st.sampled_from(["", ", 1 piercing"]))
def test_the_wrong_victim(game, prelude, names, amount, tag):
    wrong, right = (f"{name} takes {amount} damage{tag}" for name in names)
    corrected = [*prelude, wrong, f"no, that was {names[1]}"]
    assert outcome(game, corrected) == outcome(game, [*prelude, right])


@given(games, preludes, calls, throws, st.sampled_from(["plus one", "plus two", "minus two"]))
def test_a_late_modifier(game, prelude, call, throw, modifier):
    late, timely = [f"Lux {call}", throw, modifier], [f"Lux {call} with {modifier}", throw]
    assert outcome(game, prelude + late) == outcome(game, prelude + timely)


@given(games, preludes, st.integers(1, 30))
def test_a_late_tag(game, prelude, amount):
    hit = f"Avon takes {amount} damage"
    late, timely = [hit, "that ignores armor"], [f"{hit} ignoring armor"]
    assert outcome(game, prelude + late) == outcome(game, prelude + timely)


@given(games, preludes, calls, throws)
def test_a_forgotten_roll(game, prelude, call, throw):
    forgotten = [f"Lux {call}", throw, "forget that roll"]
    assert outcome(game, prelude + forgotten) == outcome(game, prelude)
