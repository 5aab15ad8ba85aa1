import pytest

from tests.helpers import GM


def make(gm, group, size, defense, renown="none", weapons="none", traits="none"):
    gm.say("make a monster named Hag", "Drown them", "to feed", group, size, defense)
    return gm.say(renown, "claws", weapons, traits)


@pytest.mark.parametrize(
    ("answers", "numbers"),
    [
        (("horde", "tiny", "flesh"), (3, 0, "d6-2", 0)),
        (("group", "large", "mail", "strength, endurance"), (14, 2, "d8+3", 0)),
        (("solitary", "huge", "magic", "offense", "vicious", "ancient"), (20, 4, "b[2d12]+5", 0)),
        (("group", "small", "hide", "deftness", "cuts metal, tears metal"), (6, 1, "d8", 4)),
        (("horde", "human", "plate", "offense", "weak", "peaceable, amorphous"), (6, 4, "d4", 0)),
    ],
)
def test_the_answers_give_the_numbers(gm, answers, numbers):
    assert make(gm, *answers).flows == []
    hag = gm["Hag"]
    assert (hag.hp, hag.armor, hag.damage, hag.piercing) == numbers


def test_some_answers_call_for_a_move_or_a_quality(gm):
    make(gm, "horde", "small", "flesh", "adaptation", "weak", "devious")
    shown = gm.say("gills", "Spread a rot").text
    assert "Qualities: gills" in shown
    assert "Moves: Drown them; Spread a rot" in shown
    assert gm["Hag"].damage == "d4"


def test_a_made_monster_can_be_copied(gm):
    make(gm, "group", "human", "hide")
    gm.say("add 2 hags")
    assert gm["Hag 3"].hp == 6


def test_back_and_a_restart(saved):
    saved.say("make a monster", "Hag", "Drown them", "to feed", "horde", "back")
    saved.reopen()
    saved.say("solitary", "human", "flesh", "none", "claws", "none", "none")
    assert saved["Hag"].hp == 12


def test_a_taken_name_is_refused_at_once(gm):
    gm.refused("make a monster named Lux", "already")


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("line", ["make a monster", "roll treasure"])
def test_chance_can_answer_everything(line, seed):
    with GM("classic", seed=seed) as gm:
        assert gm.say(line, "random for the rest").flows == []


@pytest.mark.parametrize(
    ("line", "answers", "dice"),
    [
        ("roll treasure for the Ogre", ["none"], "d8"),
        ("roll treasure for a dragon", ["lord, ancient"], "b[2d12]+d4+d4"),
        ("roll treasure for a knight", ["none"], "d10"),
        ("roll treasure for a merchant", ["d4", "hoarder"], "b[2d4]"),
        ("roll treasure d6", ["lord", "back", "none"], "d6"),
    ],
)
def test_the_treasure_dice(gm, line, answers, dice):
    assert gm.say(line, *answers).question["dice"] == dice


@pytest.mark.parametrize("total", range(3, 21))
def test_each_find_and_which_roll_again(classic, total):
    reply = classic.say("roll treasure d12", "lord, ancient", str(total))
    assert f"Treasure {total}:" in reply.text
    assert bool(reply.flows) == (total in (15, 16, 17))
    assert ("gems" in reply.text) == (total >= 18)


def test_what_the_owner_is_adds_to_the_find(gm):
    text = gm.say("roll treasure for a lich", "far from home", "1").text
    assert all(words in text for words in ("2d8 =", "ration", "oddity"))


def test_treasure_for_an_unknown_monster(gm):
    gm.refused("roll treasure for a dargon", "Dragon")
