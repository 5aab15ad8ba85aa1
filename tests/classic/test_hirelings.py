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


@pytest.mark.parametrize("attack", [("8", "dice 1"), ("10", "Extra d6", "dice 1 1")])
def test_the_counterattack_falls_on_the_warrior(gm, attack):
    hire(gm, "warrior 3, 20 hp", "Wat helps Lux", "Lux hacks the Ogre", *attack)
    gm.say("counterattack", "dice 3")
    assert (gm.lost("Lux"), gm.lost("Wat")) == (0, 8)


def test_the_warrior_shields_only_the_attack_that_they_aided(gm):
    hire(gm, "warrior 1", "Wat helps Lux", "Lux hacks the Ogre", "10", "dice 1")
    gm.say("Lux hacks the Ogre", "8", "dice 1", "counterattack", "dice 3")
    assert (gm.lost("Lux"), gm.lost("Wat")) == (8, 0)


def test_the_warrior_may_take_the_hit_that_follows_a_miss(gm):
    hire(gm, "warrior 3", "Wat helps Lux", "Lux hacks the Ogre", "5", "the Ogre hits Lux for 4")
    gm.say("Brunt")
    assert (gm.lost("Lux"), gm.lost("Wat")) == (0, 4)


@pytest.mark.parametrize(
    ("line", "skill"),
    [
        ("we recover for 3 days", 2),
        ("we make camp", 2),
        ("Wat heals 1", 2),
        ("Lux heals 1", 0),
    ],
)
def test_a_protectors_skill_comes_back_with_rest_or_healing(gm, line, skill):
    hire(gm, "protector 2", *("Wat helps Lux", "Sentry", "the Ogre hits Lux for 6") * 2, line)
    assert gm["Wat"].stats["protector"] == skill


def test_a_protector_with_no_skill_left_cannot_stand_sentry(gm):
    hire(gm, "protector 1", "Wat helps Lux", "Sentry", "the Ogre hits Lux for 6", "Wat helps Lux")
    gm.refused("Sentry", "down to 0")


def test_a_guide_is_no_help_on_a_journey_as_long_as_the_skill(gm):
    reply = hire(gm, "tracker 3", "Wat helps Lux", "Guide", "we undertake a journey of 3 days")
    assert "too far" in reply.text
    reply = gm.say("Lux is the trailblazer, Brianne scouts, Avon is the quartermaster")
    assert reply.question["kind"] == "roll"


def test_a_guide_is_offered_and_does_the_jobs_that_nobody_has(gm):
    hire(gm, "tracker 3", "we undertake a perilous journey of 2 days", "Lux is the trailblazer")
    reply = gm.say("nobody", "nobody", "Guide")
    assert (reply.text.count("SUCCESS"), reply.flows, gm["Wat"].conditions) == (3, [], [])


def test_a_guide_waits_for_the_distance(gm):
    hire(gm, "tracker 3", "Wat helps Lux", "Guide", "we undertake a perilous journey")
    assert "SUCCESS" not in gm.say("Lux is the trailblazer").text
    assert "SUCCESS" in gm.say("the journey is 2 days").text


@pytest.mark.parametrize(
    ("line", "first", "second"),
    [
        ("Wat takes +1 forward", "2d6+3", "2d6+2"),
        ("Wat gets -1 loyalty forward", "2d6+1", "2d6+2"),
        ("Wat takes +1 forward to loyalty", "2d6+3", "2d6+2"),
        ("Wat takes -1 ongoing", "2d6+1", "2d6+1"),
    ],
)
def test_a_hirelings_forward_and_ongoing_go_to_their_loyalty(gm, line, first, second):
    assert hire(gm, "warrior 3", line, "Lux orders Wat").question["dice"] == first
    assert gm.say("9", "Avon orders Wat").question["dice"] == second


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
