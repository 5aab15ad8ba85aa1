"""Adding, changing and showing characters and monsters."""

import pytest

from tests.helpers import GM

NUMBERS = {  # base HP, damage, base Load
    "unlimited": {
        "barbarian": (24, "d6+2", 10),
        "bard": (16, "d6", 9),
        "cleric": (16, "d6", 9),
        "druid": (16, "d6", 7),
        "fighter": (20, "d6+2", 12),
        "paladin": (20, "d6+2", 12),
        "ranger": (18, "d6+1", 10),
        "thief": (16, "d6+1", 9),
        "wizard": (12, "d6-1", 7),
    },
    "classic": {
        "bard": (6, "d6", 9),
        "cleric": (8, "d6", 10),
        "druid": (6, "d6", 6),
        "fighter": (10, "d10", 12),
        "paladin": (10, "d10", 12),
        "ranger": (8, "d8", 11),
        "thief": (6, "d8", 9),
        "wizard": (4, "d4", 7),
    },
}


@pytest.mark.parametrize(("game", "playbook"), [(g, p) for g in NUMBERS for p in NUMBERS[g]])
def test_the_numbers_of_every_playbook(game, playbook):
    hp, damage, load = NUMBERS[game][playbook]
    stats, con = {"unlimited": ("str 1 con 2", 2), "classic": ("str 13 con 16", 16)}[game]
    with GM(game) as gm:
        gm.say(f"add Kit the {playbook} with {stats}")
        kit = gm["Kit"]
    assert (kit.hp, kit.max_hp, kit.damage, kit.load) == (hp + con, hp + con, damage, load + 1)
    assert (kit.playbook, kit.level, kit.xp, kit.status) == (playbook, 1, 0, "up")


def test_scores_give_modifiers(classic):
    bands = {4: -2, 5: -2, 6: -1, 8: -1, 9: 0, 12: 0, 13: 1, 15: 1, 16: 2, 17: 2, 18: 3}
    for score, modifier in bands.items():
        classic.say(f"set Lux wis to {score}")
        assert classic["Lux"].stats["wis"] == modifier


def test_hp_rises_with_con(gm):
    gm.say("Lux takes 5 damage")
    before = gm["Lux"]
    gm.say({"unlimited": "set Lux con to 2", "classic": "set Lux con to 16"}[gm.game])
    assert (gm["Lux"].hp, gm["Lux"].max_hp) == (before.hp + 1, before.max_hp + 1)


def test_the_ready_made_party_is_for_an_empty_table(gm):
    gm.refused("add the ready-made party", "empty")
    with GM(gm.game) as fresh:
        fresh.say("add the ready-made party")
        assert list(fresh.sheets) == ["Lux", "Avon", "Brianne", "Ogre"]
        fresh.say("undo")
        assert fresh.sheets == {}


def test_several_monsters_get_a_sheet_each(gm):
    gm.say("add 3 monsters Goblin with 3 hp, 1 armor, d6 damage", "Goblin 2 takes 3 damage")
    assert [sheet["hp"] for name, sheet in gm.sheets.items() if "Goblin" in name] == [3, 1, 3]


@pytest.mark.parametrize("name", ["Zoë", "Will", "Old Tom", "O'Hara", "[red]Bob"])
def test_awkward_names_can_act_in_any_case(gm, name):
    gm.say(f"add {name} the thief")
    assert gm.say(f"{name.lower()} spouts lore").question["owner"] == name


@pytest.mark.parametrize(
    ("field", "value"),
    [("hp", 9), ("xp", 4), ("level", 3), ("armor", 2), ("load", 5), ("coins", 7)],
)
def test_set_corrects_a_number(gm, field, value):
    gm.say(f"set Lux {field} to {value}")
    assert gm.sheets["Lux"][field] == value


def test_a_number_set_by_hand_holds_until_it_is_reset(gm):
    gm.say("set Lux armor to 1", "give Lux plate")
    assert gm["Lux"].armor == 1
    gm.say("reset Lux armor")
    assert gm["Lux"].armor == 3


@pytest.mark.parametrize(
    ("line", "fragment"),
    [
        ("add lux the bard", "already"),
        ("rename Avon to Lux", "already"),
        ("set Lux hp to 99", "max hp"),
        ("set Lux hp to -1", "-1"),
        ("set Lux str to 99", "99"),
        ("add 5000 monsters Rat with 1 hp", "at a time"),
        (f"add {'x' * 200} the bard", "name"),
        ("Avon drops his bond with Lux", "no bond"),
    ],
)
def test_impossible_changes_are_refused(gm, line, fragment):
    gm.refused(line, fragment)


def test_a_renamed_character_keeps_bonds_and_open_rolls(gm):
    gm.say("Avon has a bond with Lux: an old debt", "Avon aids Lux", "rename Lux to Éowyn")
    assert gm.say("four and four").roll["total"] == 9
    assert "Lux" not in gm.sheets
    assert "Éowyn: an old debt" in gm.say("show Avon").text


def test_removing_a_character_takes_their_roll_and_the_bonds_with_them(gm):
    gm.say("Avon has a bond with Lux: an old debt", "Lux spouts lore")
    assert gm.say("remove Lux").question is None
    assert "Lux" not in gm.sheets
    assert "old debt" not in gm.say("show Avon").text


def test_show_gives_the_whole_sheet(gm):
    text = gm.say("give Lux a shield", "Lux is weak", "Lux marks 2 xp", "show Lux").text
    for fragment in ("fighter", "armor 1", "XP 2", "weak", "shield", "STR"):
        assert fragment in text


def test_a_score_of_three(classic):
    classic.say("set Lux wis to 3")
    assert classic["Lux"].stats["wis"] == -3


def test_a_stat_goes_up_and_down(classic):
    classic.say("add hireling Odo with loyalty 1", "Odo takes 2 damage", "set Lux str to 15")
    classic.say("Odo's loyalty goes up by two", "Odo loses 1 loyalty", "raise Lux's str by 1")
    assert (classic["Odo"].stats["loyalty"], classic.lost("Odo")) == (2, 2)
    assert classic["Lux"].scores["str"] == 16
    classic.refused("Lux gains 1 loyalty")


def test_a_foe_that_has_only_so_many_hp_is_not_wounded(classic):
    classic.say("add 2 monsters Cultist with 6 hp", "the cultists only have 3 hp each")
    assert (classic["Cultist 2"].hp, classic["Cultist 2"].max_hp) == (3, 3)
    classic.say("the Ogre takes 3", "the Ogre only has 5 hp")
    assert (classic["Ogre"].hp, classic["Ogre"].max_hp) == (5, 10)


def test_the_next_character_is_introduced(classic):
    classic.say("and the last one is Sylvane, an elf wizard")
    assert classic["Sylvane"].playbook == "wizard"
