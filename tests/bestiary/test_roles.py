import pytest


@pytest.fixture
def band(gm):
    """Goblins 1 and 2, and archers 3 to 5."""
    gm.say("add 2 goblins", "add 3 goblins as archers")
    return gm


def meant(gm, words):
    return gm.say(f"{words} takes 2 damage").intents[0]["actors"]


@pytest.mark.parametrize(
    ("dead", "words", "numbers"),
    [
        ((), "the second goblin", [2]),
        ((1,), "the second goblin", [2]),
        ((2,), "the second goblin", [3]),
        ((), "an archer", [3]),
        ((3,), "an archer", [4]),
        ((), "the second archer", [4]),
        ((4,), "the goblin archers", [3, 5]),
        ((4,), "the goblins", [1, 2, 3, 5]),
    ],
)
def test_a_living_one_is_picked(band, dead, words, numbers):
    band.say(*(f"Goblin {number} is dead" for number in dead))
    assert meant(band, words) == [f"Goblin {number}" for number in numbers]


def test_the_third_of_two_who_live_is_the_dead_one(band):
    band.say("Goblin 5 is dead")
    band.refused("the third archer takes 2 damage", "Goblin 5 is dead")


def test_the_other_one_is_a_fellow_of_the_last_in_the_fight(gm):
    gm.say("add 2 goblins as archers", "add 2 goblins", "Goblin 2 takes 1 damage")
    assert meant(gm, "the other one") == ["Goblin 1"]
    assert meant(gm, "the other one") == ["Goblin 2"]
    assert meant(gm, "the other archer") == ["Goblin 1"]
    assert meant(gm, "the other goblins") == ["Goblin 2", "Goblin 3", "Goblin 4"]


def test_the_other_one_within_a_line(gm):
    gm.say("add 2 goblins")
    reply = gm.say("the second goblin attacks Lux. The other one attacks Avon")
    assert [intent["actor"] for intent in reply.intents] == ["Goblin 2", "Goblin 1"]


def test_a_role_attacks_with_its_living_count(band):
    band.say("the archers attack Lux", "dice 3")
    assert band.lost("Lux") == 5
    band.say("an archer is dead", "the archers attack Avon", "dice 3")
    assert band.lost("Avon") == 4
