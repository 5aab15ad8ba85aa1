"""The Thief of `unlimited`. Omar has DEX +2, WIS +1, CHA +1, 16 HP and d6+1."""

import pytest

from tests.helpers import seated


@pytest.fixture
def gm():
    with seated("unlimited") as gm:
        gm.say("add Omar the thief with str -1 dex 2 con 0 int 0 wis 1 cha 1")
        yield gm


def test_the_numbers(gm):
    omar = gm["Omar"]
    assert (omar.max_hp, omar.load, omar.damage) == (16, 8, "d6+1")


@pytest.mark.parametrize("call", ["Omar discerns realities", "Omar checks for traps"])
@pytest.mark.parametrize("dice", ["1 and 1", "5 and 5"])
def test_a_burglar_has_a_free_question_even_on_a_miss(gm, call, dice):
    assert "free question" not in gm.say(call, dice).text
    assert "free question" in gm.say("set Omar background to Burglar", call, dice).text


@pytest.mark.parametrize(("dice", "picks"), [("4 and 4", 3), ("2 and 3", 1)])
def test_an_assassin_has_a_sixth_option_and_a_third_pick(gm, dice, picks):
    asked = gm.say("set Omar background to Assassin", "Omar backstabs the Ogre", dice).question
    assert (asked["pick"], asked["options"][5:]) == (picks, ["Disable"])


@pytest.mark.parametrize(
    ("call", "dice", "says"),
    [
        ("Omar checks for traps", "5 and 4", "3 of these"),
        ("Omar checks for traps", "3 and 3", "1 of these"),
        ("Omar checks for traps", "2 and 3", "GM move"),
        ("Omar picks the lock", "4 and 4", "no trouble"),
        ("Omar picks the lock", "2 and 3", "suspicion, danger and cost"),
        ("Omar picks the lock", "2 and 2", "GM move"),
        ("Omar puts the word out", "5 and 4", "the very thing"),
        ("Omar puts the word out", "3 and 3", "Strings"),
        ("Omar puts the word out", "2 and 3", "GM move"),
        ("Omar names his escape route", "4 and 4", "They are gone."),
        ("Omar names his escape route", "2 and 3", "leave something"),
        ("Omar names his escape route", "2 and 2", "GM move"),
    ],
)
def test_a_rolled_move_at_each_tier(gm, call, dice, says):
    gm.say("Omar learns Connections", "Omar learns Escape Route")
    assert says in gm.say(call, dice).text


class TestBackstab:
    @pytest.fixture(autouse=True)
    def _called(self, gm):
        gm.say("Omar backstabs the Ogre")

    @pytest.mark.parametrize(
        ("dice", "picks"), [("4 and 4", "steal and slip away"), ("2 and 3", "steal")]
    )
    def test_a_hit_deals_damage(self, gm, dice, picks):
        assert len(gm.say(dice).question["options"]) == 5
        gm.say(picks, "four on the dice")
        assert gm.lost("Ogre") == 4 + 1 - 1

    def test_a_miss_deals_none(self, gm):
        assert gm.say("2 and 2").question is None
        assert (gm.lost("Ogre"), gm["Omar"].xp) == (0, 1)

    def test_a_deep_cut_has_advantage(self, gm):
        gm.say("2 and 3", "deep cut", "2 and 5")
        assert gm.lost("Ogre") == 5 + 1 - 1

    def test_cut_armor_stays_cut(self, gm):
        gm.say("2 and 3", "cut armor", "four on the dice")
        assert gm["Ogre"].armor == 0

    def test_hampering_gives_an_opening_that_soon_passes(self, gm):
        gm.say("2 and 3", "hamper", "one on the dice")
        assert gm.say("Lux defies danger with str", "Opening", "dice 1 4 4").roll["total"] == 10
        gm.say("Avon spouts lore", "4 and 4")
        assert not gm.say("Avon spouts lore").offers


@pytest.mark.parametrize(("dice", "hold"), [("5 and 4", 3), ("3 and 3", 1), ("2 and 3", 0)])
def test_silvertongue_holds(gm, dice, hold):
    gm.say("Omar learns Silvertongue", "Omar bluffs his way out", dice)
    assert gm["Omar"].pools["silvertongue"] == hold


def test_silvertongues_hold_is_spent_and_lost(gm):
    gm.say("Omar learns Silvertongue", "Omar bluffs his way out", "5 and 4")
    gm.say("Omar spends a hold to misdirect")
    assert gm["Omar"].pools["silvertongue"] == 2
    gm.say("Omar loses his hold")
    assert gm["Omar"].pools["silvertongue"] == 0


@pytest.mark.parametrize(("doses", "count"), [("One dose", 1), ("Three doses", 3)])
def test_a_poisoner_brews_up_to_three_doses(gm, doses, count):
    reply = gm.say("Omar learns Poisoner", "Omar brews some poison", doses)
    assert gm["Omar"].gear["brewed poison"] == count
    assert "Hazardous" in reply.text


def test_each_answer_of_a_heist_gives_advantage_once(gm):
    gm.say("Omar learns Heist", "Omar plans a heist", "missed and guarded")
    assert gm.say("Lux defies danger with str", "Missed", "dice 1 4 4").roll["total"] == 10
    assert "Missed" not in gm.say("Omar picks the lock").text
    assert gm.say("Guarded", "dice 1 4 4").roll["total"] == 10
    assert not gm.say("Avon spouts lore").offers


@pytest.mark.parametrize(
    ("dice", "says"),
    [
        ("4 and 4", "Every claim is true"),
        ("2 and 3", "One claim is false"),
        ("2 and 2", "No claim"),
    ],
)
def test_like_a_ghost_makes_as_many_claims_as_dex(gm, dice, says):
    text = gm.say("Omar learns Like a Ghost", "Omar picks the lock", "Like a Ghost", dice).text
    assert "2 of these" in text
    assert says in text


@pytest.mark.parametrize(("dice", "better"), [("5 and 4", False), ("5 and 5", True)])
def test_the_capstone_betters_a_12(gm, dice, better):
    reply = gm.say("Omar learns Thief Capstone", "Omar defies danger with dex", dice)
    assert ("better outcome" in reply.text) == better
