"""A dungeon crawl in a referee's own words."""

import pytest


@pytest.mark.parametrize(
    ("goods", "gained"),
    [
        ("half a dozen torches", "+6 torches"),
        ("a dozen torches", "+12 torches"),
        ("a week of rations", "+7 rations"),
        ("50 feet of rope", "+ rope"),
        ("a ten foot pole for 1 sp", "+ ten foot pole"),
        ("a 10 foot pole for 1 sp", "+ 10 foot pole"),
    ],
)
def test_goods_come_in_the_measure_that_was_said(gm, goods, gained):
    assert gained in gm.say("give Lux 100 coins", f"Lux buys {goods}").text


@pytest.mark.parametrize(
    "line",
    [
        "Osric and Lux take 2 damage",
        "Lux and Osric take 2 damage",
        "Avon, Osric and Lux each start with 200 silver",
    ],
)
def test_a_stranger_in_a_list_of_names_is_not_passed_over(gm, line):
    gm.refused(line, '"Osric"')


def test_it_is_the_foe_last_struck(gm):
    gm.say("add 3 skeletons", "the skeletons are AC 13 with 4 hp each", "Lux hits skeleton 2 for 1")
    gm.say("Avon attacks it, 13 to hit", "2")
    assert [gm[f"Skeleton {n}"].hp for n in (1, 2, 3)] == [4, 1, 4]


def test_an_attack_with_both_its_rolls(gm):
    gm.say("Lux stabs the Wolf with her dagger, 18 to hit for 3 damage")
    assert gm.lost("Wolf") == 3
    assert "FAIL" in gm.say("the Wolf goes for Avon, 9 to hit").text


def test_a_lamp_is_put_out_and_refilled(gm):
    gm.say("give Lux a lamp and 2 oil", "Lux lights the lamp", "an hour passes")
    assert "lamp put out" in gm.say("the lamp goes out").text
    assert "until day 1, 11:00" in gm.say("Lux refills the lamp").text


@pytest.mark.parametrize("line", ["Lux listens at the door", "Lux checks the chest for traps"])
def test_work_at_a_door_takes_a_turn_even_outdoors(gm, line):
    assert "06:10" in gm.say(line).text


def test_a_waterskin_outlasts_its_water(gm):
    gm.say("give Lux a waterskin", "Lux drinks some water", "there is no water here")
    gm.say("Lux drinks some water")
    gm.refused("Lux drinks some water")
    assert "waterskin" in gm.say("show Lux").text


def test_a_refilled_waterskin_can_be_drunk_again(gm):
    gm.say("give Lux a waterskin", "there is no water here", "Lux drinks some water")
    gm.say("they refill their waterskins at the stream", "there is no water here")
    assert "has had water" in gm.say("Lux drinks some water").text


def test_hunger_in_skipped_days_is_pointed_out(gm):
    assert "Lux went hungry" in gm.say("give Lux 1 ration", "we rest for 3 days").text
    assert "went hungry" not in gm.say("undo", "3 days pass without food").text


def test_a_track_is_cleared(gm):
    gm.say("Lux takes 3 exhaustion", "clear Lux's exhaustion")
    assert gm["Lux"].exhaustion == 0


def test_a_few_feet_are_no_days_march(gm):
    gm.refused("we walk 50 feet down the corridor", "a turn passes")


def test_a_days_march_from_town_ends_in_the_wilds(gm):
    gm.say("we enter town", "we travel")
    assert gm.snapshot()["place"] == "wilds"
