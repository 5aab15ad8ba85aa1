"""Hirelings. Lux has STR +2, 25 HP and a d10."""

import pytest

from tests.helpers import seated


@pytest.fixture
def gm():
    with seated("classic") as gm:
        yield gm


def hire(gm, skills, *lines):
    return gm.say(f"add hireling Wat with loyalty 2, {skills}", *lines)


@pytest.mark.parametrize(
    ("dice", "total", "text", "xp"),
    [("4 and 4", 10, "obey", 0), ("2 and 3", 7, "demands", 0), ("2 and 2", 6, "MISS", 1)],
)
def test_an_order_rolls_loyalty(gm, dice, total, text, xp):
    reply = hire(gm, "warrior 3", "Lux orders Wat into danger", dice)
    assert (reply.roll["total"], text in reply.text, gm["Lux"].xp) == (total, True, xp)


def test_there_must_be_somebody_to_order(gm):
    gm.refused("Lux orders a hireling")


def test_an_adept_takes_the_backlash(gm):
    assert "backlash" in hire(gm, "adept 2", "Wat helps Avon").text


def test_a_burglar_gives_the_party_a_bonus_and_armor_against_the_trap(gm):
    hire(gm, "burglar 2", "Wat helps Lux", "Lux defies danger with str")
    assert gm.say("Warning").question["dice"] == "2d6+4"
    gm.say("3 and 3", "Avon takes 5 damage", "Brace")
    assert gm.lost("Avon") == 3


def test_a_minstrel_is_welcome_in_town(gm):
    assert "prices" in hire(gm, "minstrel 3", "Wat helps Lux").text


@pytest.mark.parametrize(("goods", "price"), [("a long sword", 15 - 3), ("a dagger", 1)])
def test_a_minstrel_lowers_each_price_but_not_to_nothing(gm, goods, price):
    hire(gm, "minstrel 3", "give Lux 20 coins", f"Lux buys {goods}")
    assert gm["Lux"].coins == 20 - price


def test_an_unpaid_hireling_is_harder_to_order(gm):
    assert hire(gm, "warrior 3", "mark Wat unpaid", "Lux orders Wat").question["dice"] == "2d6+1"
    assert gm.say("9", "Lux pays Wat", "Lux orders Wat").question["dice"] == "2d6+2"


def test_first_aid_heals_twice_the_skill_and_hurts(gm):
    hire(gm, "priest 3", "Lux takes 10 damage", "Wat helps Lux", "First Aid")
    assert gm.lost("Lux") == 4
    assert gm.say("Lux spouts lore").question["dice"] == "2d6-1"


def test_ministry_adds_the_skill_to_a_nights_healing(gm):
    hire(gm, "priest 3", "Lux takes 20 damage", "we make camp")
    assert gm.lost("Lux") == 20 - 13 - 3


def test_a_sentry_is_armor_against_one_attack(gm):
    hire(gm, "protector 3", "Wat helps Lux", "Sentry", "the Ogre attacks Lux", "9")
    assert (gm.lost("Lux"), gm["Wat"].stats["protector"]) == (6, 2)
    gm.say("the Ogre attacks Lux", "9")
    assert gm.lost("Lux") == 15


@pytest.mark.parametrize(("dice", "total"), [("2 and 2", 7), ("6 and 6", 15)])
def test_intervening_is_plus_one_and_never_a_full_success(gm, dice, total):
    hire(gm, "protector 3", "Wat helps Lux", "Intervene")
    roll = gm.say("Lux defies danger with str", dice).roll
    assert (roll["total"], roll["tier"]) == (total, "partial")
    assert gm.say("Lux defies danger with str", "6 and 6").roll["tier"] == "success"


def test_a_tracker_follows_a_trail(gm):
    assert "weather" in hire(gm, "tracker 3", "Wat helps Lux", "Track").text


def test_a_guide_takes_the_rolls_out_of_a_short_journey(gm):
    hire(gm, "tracker 3", "Wat helps Lux", "Guide", "we undertake a perilous journey of 2 days")
    reply = gm.say("Lux is the trailblazer, Brianne scouts, Avon is the quartermaster")
    assert (reply.text.count("SUCCESS"), reply.question) == (3, None)


def test_a_warrior_adds_to_one_blow(gm):
    hire(gm, "warrior 3", "Wat helps Lux")
    assert gm.say("Lux deals damage to the Ogre").question["dice"] == "d10+3"
    assert gm.say("5", "Lux deals damage to the Ogre").question["dice"] == "d10"


def test_helping_offers_every_skill(gm):
    text = hire(gm, "warrior 3, priest 1", "Wat helps Lux").text
    assert all(option in text for option in ("First Aid", "Ministry", "Man-at-arms"))


@pytest.mark.parametrize(
    ("place", "least", "most"), [("village", 2, 5), ("town", 4, 6), ("keep", 5, 8), ("city", 6, 10)]
)
def test_one_is_made_on_the_spot(gm, place, least, most):
    assert f"({least}-{most} points)" in gm.say("create a hireling named Hob").text
    gm.say(place)
    while "work for" not in gm.last.text:
        gm.say("random")
    assert "cost: fame" in gm.say("fame").text
    stats = gm["Hob"].stats
    assert least <= sum(stats.values()) <= most
    assert 0 <= stats["loyalty"] <= 2


def test_a_random_one_asks_nothing(gm):
    assert gm.say("create a random hireling named Hob").question is None
    assert len(gm["Hob"].stats) > 1
