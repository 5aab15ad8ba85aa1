"""Saves, stress, wounds, exhaustion and rest."""

import pytest

from tests.survival.party import tiredness


@pytest.mark.parametrize(
    ("call", "dice", "total", "tier"),
    [
        ("Lux makes a dexterity save", "8", 10, "pass"),
        ("Lux makes a dexterity save", "7", 9, "fail"),
        ("Lux makes a strength save with advantage", "2 15", 18, "pass"),
        ("Lux makes a strength save with disadvantage", "2 15", 5, "fail"),
        ("Lux makes a con save against 14", "10", 13, "fail"),
    ],
)
def test_a_save_is_a_d20_and_the_score(gm, call, dice, total, tier):
    roll = gm.say(call, f"dice {dice}").roll
    assert (roll["total"], roll["tier"]) == (total, tier)


def test_advantage_cancels_any_number_of_disadvantages(gm):
    gm.say("set Lux exhaustion to 2", "give Lux 6 ropes", "Lux makes a dex save with advantage")
    assert gm.say("dice 9").roll["total"] == 11


@pytest.mark.parametrize("line", ["reroll", "Lux takes 1 stress to reroll", "reroll with stress"])
def test_one_reroll_whose_stress_counts_from_the_next_save(gm, line):
    gm.say("set Lux stress to 3", "Lux makes a strength save", "dice 2")
    assert gm.say(line, "dice 7").roll["total"] == 10
    gm.refused("reroll", "second roll stands")
    assert gm.say("Lux makes a strength save", "dice 7").roll["total"] == 9


def test_stress_is_measured_against_current_con(gm):
    gm.say("Lux takes 3 stress", "Lux takes 8 damage")
    assert gm.say("Lux makes a strength save", "dice 10").roll["total"] == 11


def test_damage_runs_over_into_con_and_kills_at_none(gm):
    gm.say("Lux takes 8 damage")
    assert (gm["Lux"].hp, gm["Lux"].stats["con"], gm["Lux"].status) == (0, 1, "up")
    gm.say("Lux takes 1 damage")
    assert gm["Lux"].status == "dead"


def test_exhaustion_doubles_damage_before_tough_halves_the_overflow(gm):
    gm.say("Lux learns Tough", "set Lux exhaustion to 3", "Lux takes 1 damage")
    gm.say("Lux takes 4 damage")
    assert (gm["Lux"].hp, gm["Lux"].stats["con"]) == (0, 1)


def test_harm_to_a_score_leaves_hp_alone(gm):
    gm.say("Lux takes 2 con damage")
    assert (gm["Lux"].hp, gm["Lux"].stats["con"]) == (6, 1)
    gm.say("Lux recovers 5 con")
    assert gm["Lux"].stats["con"] == 3


def test_damage_and_strain_in_one_breath(gm):
    gm.say("set Avon exhaustion to 2", "Avon takes 3 damage and 1 exhaustion")
    assert (gm["Avon"].hp, gm["Avon"].exhaustion) == (3, 3)


def test_the_sixth_level_of_exhaustion_kills(gm):
    gm.say("Avon takes 5 exhaustion")
    assert gm["Avon"].status == "up"
    gm.say("Avon takes 1 exhaustion")
    assert gm["Avon"].status == "dead"


def test_each_day_of_rest(gm):
    gm.say("set Lux hp to 0", "set Lux stress to 9", "set Lux exhaustion to 3")
    for expected in [(1, 4, 2), (2, 2, 1), (4, 1, 0), (6, 0, 0)]:
        gm.say("we rest for a day")
        assert (gm["Lux"].hp, gm["Lux"].stress, gm["Lux"].exhaustion) == expected


def test_a_hungry_rest_heals_but_exhausts(gm):
    gm.say("set Lux hp to 2", "we rest for a day without food")
    assert (gm["Lux"].hp, gm["Lux"].exhaustion) == (4, 1)


def test_a_night_is_no_day_of_rest(gm):
    gm.say("set Lux hp to 2", "we travel", "we rest for the night")
    assert (gm["Lux"].hp, gm.snapshot()["time"]) == (2, "day 2, 06:00")


def test_only_seven_days_of_rest_in_a_row_mend_a_score(gm):
    gm.say("Lux takes 8 damage", "we rest for 6 days", "we travel", "we rest for 6 days")
    assert gm["Lux"].stats["con"] == 1
    gm.say("we rest for a day")
    assert gm["Lux"].stats == {"str": 3, "dex": 2, "con": 2}


def test_remedies_add_a_d6_to_the_next_rest(gm):
    gm.say("give Lux healing herbs and pipeweed", "set Avon hp to 0", "set Avon stress to 20")
    gm.refused("Lux uses healing herbs on Avon", "Healer")
    gm.say("Lux learns Healer", "Lux learns Counselor", "Lux treats Avon with herbs")
    gm.say("Lux uses pipeweed on Avon", "we rest for a day")
    assert 2 <= gm["Avon"].hp <= 6 and 4 <= gm["Avon"].stress <= 9
    assert gm["Lux"].weight == 1.5


def test_a_wound_or_a_save_can_be_moved_to_someone_else(gm):
    gm.say("Lux takes 7 damage", "no, that was Avon")
    assert [(gm[name].hp, gm[name].stats["con"]) for name in ("Lux", "Avon")] == [(6, 3), (0, 1)]
    assert gm.say("Lux makes a strength save", "dice 8", "no, that was Avon").roll["total"] == 9
    assert gm.say("plus one").roll["tier"] == "pass"


def test_only_those_named_go_without(gm):
    gm.say("Avon goes without food for 2 days")
    assert tiredness(gm) == [0, 2]


def test_a_misread_d20_keeps_its_bonus(gm):
    gm.say("Lux makes a str save", "4 on the die")
    assert gm.say("it was a 14 not a 4").roll["total"] == 17


def test_he_takes_the_blow_that_is_awaited(gm):
    gm.say("add monster Goblin with 4 hp, ac 10, d6 damage", "Lux, what do you do?")
    assert gm.say("the Goblin attacks Avon", "18", "he takes 4").question is None
    assert (gm.lost("Lux"), gm.lost("Avon")) == (0, 4)
