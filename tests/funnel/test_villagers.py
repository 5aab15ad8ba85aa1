"""Rolling up villagers, their moves and their deaths."""

import re
from collections import Counter
from math import ceil

import pytest

from models.rulebook.loading import load_rulebook
from models.words import plural
from tests.helpers import GM

MODIFIERS = dict(enumerate([-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3], start=3))
RACE_MOVES = {
    "dwarf": "smell_gold",
    "elf": "tread_lightly",
    "halfling": "make_friends",
    "human": "hearty",
}
CANTRIPS = {"light_cantrip", "detect_magic", "prestidigitation"}


@pytest.fixture
def village():
    with GM() as gm:
        gm.say("add Tam the villager with str 13 dex 9 con 13 int 16 wis 5 cha 8")
        gm.say("add Pim the villager")
        yield gm


@pytest.fixture(scope="module")
def crowd():
    """Two hundred villagers, each as its sheet and what `show` says of it."""
    found = []
    for seed in range(5):
        with GM(seed=seed) as gm:
            gm.say("roll 40 villagers")
            found += [(sheet, gm.say(f"show {name}").text) for name, sheet in gm.sheets.items()]
    return found


def test_every_name_is_new_and_calls_up_its_own_sheet(crowd):
    assert len(crowd) == 200


def test_the_numbers_follow_from_the_scores(crowd):
    for sheet, _ in crowd:
        assert sheet["stats"] == {stat: MODIFIERS[n] for stat, n in sheet["scores"].items()}
        assert sheet["hp"] == sheet["max_hp"] == ceil(sheet["scores"]["con"] / 4)
        assert sheet["load"] == 4 + sheet["stats"]["str"]
        assert (sheet["level"], sheet["damage"]) == (0, "d4")


def test_each_has_the_moves_of_their_race_and_trade(crowd):
    for sheet, shown in crowd:
        race = re.search(r"male (\w+)", shown)[1]
        moves = set(sheet["moves"])
        assert moves - CANTRIPS == {"know_your_stuff", RACE_MOVES[race]}
        assert len(moves & CANTRIPS) == ("hedge wizard" in shown)


def test_each_has_gear_and_a_bond_with_no_blanks_left(crowd):
    for sheet, shown in crowd:
        assert sheet["gear"] or "soothsayer" in shown
        assert not re.search(r"[{}]", shown.partition("Bonds:")[2] or "{")


@pytest.mark.parametrize(
    ("trade", "weight", "rations"),
    [("human crofter", 3, {4}), ("human hunter", 2, {0}), ("watchman", 1, {0})],
)
def test_a_trades_gear_weighs_and_feeds_as_printed(crowd, trade, weight, rations):
    sheets = [sheet for sheet, shown in crowd if trade in shown]
    assert {sheet["weight"] for sheet in sheets} == {weight}
    assert {sheet["rations"] for sheet in sheets} == rations


def test_the_tables_fit_their_dice():
    funnel = load_rulebook("unlimited").funnel
    races = [job.race for job in funnel.occupations for _ in range(job.chances)]
    assert Counter(races) == {"human": 88, "dwarf": 4, "elf": 4, "halfling": 4}
    assert [races.index(race) + 1 for race in ("dwarf", "elf", "halfling")] == [30, 34, 52]
    assert len(funnel.bonds) == 20
    assert {len(bond.details) for bond in funnel.bonds} == {4, 6}


@pytest.mark.parametrize("seed", range(5))
def test_all_gear_answers_to_the_name_on_the_sheet(seed):
    with GM(seed=seed) as gm:
        gm.say("roll 40 villagers")
        for name, sheet in gm.sheets.items():
            for item in sheet["gear"]:
                text = gm.say(f"{name} drops the {item}").text
                assert item in text or plural(item) in text
                assert not gm[name].gear.get(item)


def test_villagers_are_dealt_round_the_players():
    with GM() as gm:
        text = gm.say("roll 3 villagers each for Ann and Ben").text
        rows = text.splitlines()
        assert (len(gm.sheets), rows.index("Ann:"), rows.index("Ben:")) == (6, 1, 5)


@pytest.mark.parametrize("count", [0, 500])
def test_a_senseless_crowd_is_refused(village, count):
    village.refused(f"roll {count} villagers")


def test_the_original_game_has_no_funnel(classic):
    classic.refused("roll 4 villagers")


def test_a_villager_dies_without_a_roll_and_leaves_their_gear(village):
    reply = village.say("give Tam a spear and 3 rations", "Tam takes 4 damage")
    assert (village["Tam"].status, reply.question) == ("dead", None)
    village.say("Pim takes Tam's gear")
    assert (village["Tam"].gear, village["Pim"].gear) == ({}, {"spear": 1, "rations": 3})


@pytest.mark.parametrize(("move", "total"), [("spouts lore", 11), ("discerns realities", 7)])
def test_know_your_stuff_is_offered_as_advantage(village, move, total):
    assert village.say(f"Tam {move}", "know your stuff", "dice 1 4 5").roll["total"] == total


def test_know_your_stuff_is_not_offered_on_other_moves(village):
    assert not village.say("Tam parleys").offers


@pytest.mark.parametrize(("where", "left"), [("in the dungeon", 2), ("in town", 2), ("", 1)])
def test_hearty_saves_the_ration_in_a_dungeon_or_a_town(village, where, left):
    village.say("Tam learns Hearty", "give Tam 2 rations", "give Pim 2 rations")
    village.say(f"we make camp {where}")
    assert (village["Tam"].rations, village["Pim"].rations) == (left, 1)


@pytest.mark.parametrize(
    ("cantrip", "call"),
    [
        ("Light Cantrip", "Tam casts light"),
        ("Detect Magic", "Tam detects magic"),
        ("Prestidigitation", "Tam casts prestidigitation"),
    ],
)
def test_a_cantrip_rolls_int_and_may_hinder_casting_until_a_rest(village, cantrip, call):
    assert village.say(f"Tam learns {cantrip}", call, "dice 3 3").roll["total"] == 8
    assert village.say("disturbance", call).question["dice"] == "3d6kl2+2"
    assert village.say("cancel", "we make camp", call).question["dice"] == "2d6+2"


def test_a_peddlers_tonic_heals_a_d8(village):
    village.say("give Tam a healing tonic", "set Tam hp to 1")
    assert village.say("Tam drinks the tonic").question["dice"] == "d8"
    village.say("dice 2")
    assert (village["Tam"].hp, village["Tam"].gear) == (3, {})


def test_a_villagers_session_pays_for_the_bond_alone(village):
    reply = village.say("Tam has a bond with Pim: he owes me", "end of session", "Tam")
    assert reply.question is None
    assert (village["Tam"].xp, village["Pim"].xp) == (1, 0)
