"""The campaign's own bestiary."""

import pytest

from tests.helpers import DW_GAMES, GAMES, GM, seated

EEL = "new monster: Lamp Eel, horde, 4 HP, 1 armor, d6 damage, close, instinct: to put out lights"
TROLL = "add monster Moor Troll Solitary, Large Club (d10+1 damage) 14 HP 2 Armor Reach, Messy"


@pytest.mark.parametrize("game", GAMES)
def test_a_new_monster_waits_in_the_bestiary_through_a_restart(game, tmp_path):
    with GM(game, tmp_path / "own.squire") as gm:
        assert gm.say(EEL).question is None
        assert gm.sheets == {}
        gm.say("four lamp eels rise out of the water")
        assert (gm["Lamp Eel 4"].hp, gm["Lamp Eel 4"].damage) == (4, "d6")
        gm.say("end scene")
        gm.reopen()
        assert "to put out lights" in gm.say("add a lamp eel").text
        assert list(gm.sheets) == ["Lamp Eel"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "lines",
    [
        ["add monster Moor Troll with 14 hp, d10+1 damage"],
        ["add 2 monsters Moor Troll with 14 hp, d10+1 damage"],
        ["add a moor troll with 14 hp, d10+1 damage"],
        ["add monster Moor Troll, undead, 14 hp, d10+1"],
        [TROLL],
        ["make a monster named Moor Troll", "random all"],
    ],
)
def test_whatever_is_made_outlasts_its_scene(game, lines):
    gm = GM(game)
    gm.say(*lines)
    made = next(iter(gm.sheets.values()))
    gm.say("end scene", "add a moor troll")
    assert gm.sheets["Moor Troll"] | {"name": ""} == made | {"name": ""}
    assert len(lines) == 2 or (made["hp"], made["damage"]) == (14, "d10+1")


def test_a_stat_block_gives_the_sheet_its_tags():
    gm = GM("classic")
    gm.say(TROLL.replace("add monster", "add 2 monsters"))
    assert gm["Moor Troll 2"].tags == ["solitary", "large", "reach", "messy"]


def test_undo_takes_back_the_entry_with_the_sheet():
    gm = GM()
    gm.say(TROLL, "undo")
    gm.refused("my monsters", "no monsters of your own")


def test_a_survival_enemy_keeps_its_own_numbers_and_weapon():
    gm = GM("survival")
    gm.say("add monster Raider with 7 hp, ac 13, dex 4 armed with a spear", "end scene")
    assert "spear" in gm.say("add Raider").text
    raider = gm["Raider"]
    assert (raider.hp, raider.ac, raider.stats) == (7, 13, {"str": 2, "dex": 4, "con": 2})


def test_the_survival_game_asks_for_each_number():
    gm = GM("survival")
    gm.say("make a monster", "Fen Hound", "9")
    gm.refused("500", "AC", "1 to 99")
    gm.say("12", "3", "4", "1", "d8")
    assert "HP 9, AC 12, STR 3, DEX 4, CON 1, damage d8" in gm.say("help fen hound").text


def test_one_stat_line_serves_every_game():
    survival, classic = GM("survival"), GM("classic")
    survival.say(EEL, "add a lamp eel")
    assert survival["Lamp Eel"].ac == 11
    assert "Not used in this game: AC 14" in classic.say("new monster: Crab, 5 HP, AC 14").text


def test_the_survival_game_has_none_of_the_books_monsters():
    gm = GM("survival")
    assert "no monsters of your own" in gm.say("bestiary").text
    gm.say("add a dragon")
    assert gm["Dragon"].hp == 6


@pytest.mark.parametrize("game", GAMES)
def test_numbers_for_one_arrival_leave_a_written_entry_alone(game):
    gm = GM(game)
    gm.say(EEL, "add monster Lamp Eel with 9 hp")
    assert (gm["Lamp Eel"].hp, gm["Lamp Eel"].damage) == (9, "d6")
    gm.say("end scene", "add a lamp eel")
    assert gm["Lamp Eel"].hp == 4


@pytest.mark.parametrize("game", GAMES)
def test_a_second_add_monster_owes_nothing_to_the_first(game):
    gm = GM(game)
    gm.say("add monster Grub with 3 hp, d12 damage", "end scene", "add monster Grub with 5 hp")
    gm.say("add a grub")
    assert gm["Grub"].damage != "d12"
    assert gm["Grub 2"].hp == 5


def test_saying_it_again_changes_only_what_is_said():
    gm = GM()
    page = gm.say(EEL, "new monster: lamp eel, solitary, 12 HP").text
    assert "HP 12, armor 1, damage d6" in page
    assert "Tags: solitary\n" in page
    assert "to put out lights" in page


def test_ones_own_comes_before_the_books():
    gm = GM()
    gm.say("new monster: Goblin, 9 HP", "add 2 goblins", "add a goblin orkaster")
    assert (gm["Goblin 2"].hp, gm["Goblin Orkaster"].hp) == (9, 12)


def test_a_foe_that_was_guessed_at_is_kept_on_request():
    gm = GM()
    gm.say("add a gribbly")
    gm.refused("my monsters")
    gm.say("set Gribbly hp to 11", "Gribbly takes 4 damage", "save the Gribbly to the bestiary")
    gm.say("end scene", "add a gribbly")
    assert gm["Gribbly"].hp == 11


def test_numbers_that_were_left_out_are_guessed_aloud():
    gm = GM()
    assert "HP not given" in gm.say("new monster: Wisp, a cold light").text
    assert "a guess" in gm.say("add a wisp").text


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("line", "arrived"),
    [
        ("a coin golem heaves itself out of the pile", ["Coin Golem"]),
        ("the coin golem steps out of the dark", ["Coin Golem"]),
        ("two shield eaters burst through the wall", ["Shield Eater 1", "Shield Eater 2"]),
        ("a pair of red caps join the fight", ["Red Cap 1", "Red Cap 2"]),
        ("bring in the red cap", ["Red Cap"]),
    ],
)
def test_a_name_made_of_the_games_words_still_arrives(game, line, arrived):
    gm = GM(game)
    gm.say(*(f"new monster: {name}, 7 HP" for name in ("Coin Golem", "Shield Eater", "Red Cap")))
    gm.say(line)
    assert {name: sheet["hp"] for name, sheet in gm.sheets.items()} == dict.fromkeys(arrived, 7)


@pytest.mark.parametrize("line", ["Lamp Eel takes 3 damage", "the lamp eel attacks Lux"])
def test_one_that_is_not_in_the_scene_is_not_mistaken_for_somebody_who_is(line):
    gm = seated()
    gm.say(EEL, "spotlight Lux")
    gm.refused(line, "No Lamp Eel is at the table")


def test_a_blow_overheard_on_one_offers_to_bring_it_in():
    gm = seated()
    gm.say(EEL, "end scene")
    assert "A new Lamp Eel" in gm.overhear("Lux deals 3 damage to the lamp eel").text
    gm.say("a")
    assert gm["Lamp Eel"].hp == 2


def test_talk_writes_no_monster():
    gm = GM()
    gm.overhear(EEL, TROLL)
    gm.refused("my monsters")


@pytest.mark.parametrize("game", DW_GAMES)
def test_its_treasure_goes_by_its_damage(game):
    gm = GM(game)
    gm.say(TROLL, "end scene", "roll treasure for a moor troll")
    assert "d10" in gm.say("none").text


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "line", ["bestiary", "my monsters", "find monsters horde", "bestiary eel", "help lamp eels"]
)
def test_it_is_listed_and_found(game, line):
    gm = GM(game)
    assert "Lamp Eel" in gm.say(EEL, line).text


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("new monster: 3 HP, d6", "needs a name"),
        ("new monster: Blob, 0 HP", "1 to 9999"),
        ("new monster: Blob, -2 armor", "0 to 99"),
        ("new monster: Blob, 3 HP, 5 HP", "HP twice"),
        ("new monster: Blob, 3 hpp, d6", '"3 hpp"'),
        ("new monster: Blob, 3 HP, d0 damage", "not dice"),
        (f"new monster: {'Blob ' * 9}, 3 HP", "too long"),
    ],
)
def test_a_bad_line_says_why_and_keeps_nothing(line, cause):
    gm = GM()
    gm.refused(line, cause)
    gm.refused("my monsters")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("set the lamp eel's hp to 6", "HP 6"),
        ("lamp eels have 6 hp", "HP 6"),
        ("lamp eels deal d10 damage", "damage d10"),
        ("make the lamp eel stealthy", "horde, close, stealthy"),
        ("move: wind round a leg", "Moves: wind round a leg"),
        ("the lamp eel's instinct is now to hide", "Instinct: to hide"),
        ("remove the close tag from Lamp Eel", "Tags: horde\n"),
    ],
)
def test_it_changes_in_one_line(game, line, shown):
    gm = GM(game)
    before = gm.say(EEL).text
    assert shown in gm.say(line, "show lamp eels").text
    assert gm.sheets == {}
    assert gm.say("undo", "show the lamp eel").text == before


def test_in_the_scene_a_number_is_the_sheets_and_an_instinct_is_the_kinds():
    gm = GM()
    gm.say(EEL, "add a lamp eel", "set the hp of the Lamp Eel to 2", "set Lamp Eel damage to d12")
    assert (gm["Lamp Eel"].hp, gm["Lamp Eel"].damage) == (2, "d12")
    gm.say("set the Lamp Eel's instinct to hide", "set monster Lamp Eel's armor to 3")
    assert "Instinct: hide" in gm.say("show Lamp Eel").text
    assert gm["Lamp Eel"].armor == 1
    page = gm.say("help lamp eel").text
    assert "HP 4, armor 3, damage d6" in page
    assert "Instinct: hide" in page


def test_one_of_the_books_can_be_given_another_instinct_in_the_scene():
    gm = GM()
    gm.say("add 2 goblins", "set Goblin 2's instinct to steal spoons")
    assert "steal spoons" in gm.say("show Goblin 2").text
    assert "steal spoons" not in gm.say("show Goblin 1").text


def test_removing_takes_the_sheet_first_unless_the_entry_is_named():
    gm = GM()
    gm.say(EEL, "add a lamp eel", "remove the Lamp Eel", "add a lamp eel")
    assert "out of your bestiary" in gm.say("remove monster Lamp Eel").text
    assert gm["Lamp Eel"].hp == 4
    gm.refused("my monsters")


def test_its_name_may_be_an_npcs_but_not_another_monsters():
    gm = GM()
    gm.say(EEL, "new monster: Maud, 6 HP", "add npc Maud: a priestess")
    gm.refused("rename monster Lamp Eel to Maud", "Maud")
    gm.say("rename monster Lamp Eel to Glow Eel", "add a glow eel")
    assert gm["Glow Eel"].hp == 4


@pytest.mark.parametrize("game", DW_GAMES)
def test_a_bare_name_asks_nothing_but_still_takes_the_guided_answers(game):
    gm = GM(game)
    assert gm.say("new monster: Bog Hag").question is None
    gm.say("Drown them", "to feed", "solitary", "random all")
    assert "Drown them" in gm.say("help bog hag").text
    assert gm["Bog Hag"].hp >= 12


def test_a_bare_name_can_be_filled_in_by_lines():
    gm = GM()
    gm.say(
        "new monster: Bog Hag",
        "HP: 11",
        "1 armor, d8 damage",
        "instinct: to feed",
        "a bog hag rises from the mud",
    )
    assert (gm["Bog Hag"].hp, gm["Bog Hag"].armor, gm["Bog Hag"].damage) == (11, 1, "d8")
    assert gm.last.flows == []


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "line", ["help lamp eel", "my monsters", "show the lamp eel", "bestiary", EEL, "search lights"]
)
def test_a_player_learns_nothing_of_it(game, line):
    gm = GM(game)
    gm.say("add the ready-made party", "Ben plays Lux", EEL)
    said = gm.table.say(line, speaker="Ben").text
    assert "put out" not in said
    assert "HP 4" not in said


def test_one_that_is_in_the_scene_is_read_as_its_sheet():
    gm = seated()
    assert "at the table yet" not in gm.table.say("the Ogre blorps").text
    gm.say("Lux's sword cuts the ogre for 4")
    assert gm.lost("Ogre") == 3


@pytest.mark.parametrize(
    ("game", "field", "value"), [("classic", "armor", 3), ("survival", "ac", 13)]
)
def test_a_room_may_give_its_own_numbers_to_a_kept_monster(game, field, value):
    gm = GM(game)
    gm.say(
        EEL, "make a dungeon called the Pit", "room 1: Sump", "foes: 2 lamp eels (9 HP, 3 armor)"
    )
    gm.say("they enter the sump")
    assert (gm["Lamp Eel 2"].hp, gm.sheets["Lamp Eel 2"][field]) == (9, value)
