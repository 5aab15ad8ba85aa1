"""Writing rooms, entering them, and finding them as they were left."""

import pytest

from tests.helpers import DW_GAMES, GAMES, GM

BELFRY = (
    "new dungeon: Old Belfry",
    "room 1: Wet Porch, green puddles, 3 goblins, 40 coins, a pit trap (d6 damage)",
    "secret: a key under the mat",
    "room 2: Loft, ropes everywhere, loot: a ruby worth 50, 3 bandages",
    "room 3: Cellar",
    "new dungeon: Salt Mine",
    "room 1: Cellar, white walls",
)


def prepared(game="classic", campaign=None):
    gm = GM(game, campaign)
    calling = " with str 3 dex 2 con 3" if game == "survival" else " the fighter"
    gm.say(f"add Lux{calling}", f"add Avon{calling}", *BELFRY)
    return gm


def location(gm):
    return gm.snapshot().get("location")


@pytest.mark.parametrize("game", GAMES)
def test_a_room_is_found_as_it_was_left(game, tmp_path):
    with prepared(game, tmp_path / "c.squire") as gm:
        assert [*gm.sheets] == ["Lux", "Avon"]
        text = gm.say("they enter the porch").text
        assert all(words in text for words in ("puddles", "under the mat", "pit trap", "40 coins"))
        gm.say("Goblin 1 takes 2 damage", "kill Goblin 2", "the trap is sprung")
        gm.say("Lux takes the loot")
        left = gm.sheets
        gm.say("we go to room 2")
        assert [*gm.sheets] == ["Lux", "Avon"]
        gm.reopen()
        text = gm.say("we go back").text
        assert gm.sheets == left
        assert "Trap (sprung)" in text
        assert "Loot: taken" in text


@pytest.mark.parametrize(
    "line",
    [
        "we head up to the loft",
        "the party moves on to room two",
        "they go into the next room",
        "Lux climbs into the loft",
        "we're in the loft now",
        "go to room 2",
        "on to the loft",
        "we reach room 2 of the Belfry",
    ],
)
def test_ways_to_go(line):
    gm = prepared()
    gm.say("we enter the porch", line)
    assert location(gm) == "Loft in Old Belfry"


def test_the_present_dungeon_wins_and_otherwise_it_asks():
    gm = prepared()
    assert gm.say("we enter the cellar").status == "asked"
    gm.say("2")
    assert location(gm) == "Cellar in Salt Mine"
    gm.say("we go to the Belfry", "we enter the cellar")
    assert location(gm) == "Cellar in Old Belfry"
    assert "Wet Porch" in gm.say("show room 1").text
    gm.refused("we go to room 9", "rooms")


def test_undo_takes_back_an_entrance():
    gm = prepared()
    before = gm.snapshot()
    gm.say("we enter the porch", "undo")
    assert gm.snapshot() == before


def test_ending_the_scene_keeps_the_rooms_own_foes():
    gm = prepared()
    gm.say("we enter the porch", "Goblin 1 takes 2 damage", "remove Goblin 3", "add an ogre")
    gm.say("end scene", "we enter the porch")
    assert [*gm.sheets] == ["Lux", "Avon", "Goblin 1", "Goblin 2"]
    assert gm.lost("Goblin 1") == 1


def test_foes_that_follow_stay_where_they_followed_to():
    gm = prepared()
    gm.say("we enter the porch", "kill Goblin 1", "we flee to the loft", "the goblins give chase")
    assert [*gm.sheets][2:] == ["Goblin 2", "Goblin 3"]
    gm.say("we go back")
    assert [*gm.sheets][2:] == ["Goblin 1"]


def test_a_foe_that_flees_is_found_where_it_went():
    gm = prepared()
    gm.say("we enter the porch", "Goblin 1 takes 2 damage", "Goblin 1 runs to the loft")
    assert "Goblin 1" not in gm.sheets
    assert "Now at Loft" in gm.say("we go to the loft").text
    assert gm.lost("Goblin 1") == 1


def test_a_raised_count_brings_only_the_rest():
    gm = prepared()
    gm.say("we enter the porch", "we leave the room", "set the Porch's foes to 4 goblins")
    gm.say("we enter the porch")
    assert len(gm.sheets) == 2 + 4


@pytest.mark.parametrize(
    ("foes", "names"),
    [
        ("goblin, ogre, awake", ["Goblin", "Ogre"]),
        ("an ogre and 2 hungry goblins, asleep", ["Ogre", "Goblin 1", "Goblin 2"]),
        ("an eel (4 HP, d6) and an ogre named Grol", ["Eel", "Grol"]),
        ("500 goblins", []),
    ],
)
def test_foes_are_read_as_they_were_listed(foes, names):
    gm = prepared()
    gm.say("room 2: Sump", f"foes: {foes}")
    assert foes in gm.say("we enter the sump").text
    assert [*gm.sheets][2:] == names


def test_a_monster_may_be_written_after_its_room():
    gm = prepared()
    gm.say("room 2: Sump, 2 brine eels", "new monster: Brine Eel, 4 HP, d4 damage")
    gm.say("we enter the sump")
    assert gm["Brine Eel 2"].hp == 4


def test_a_room_is_replaced_only_when_overruled():
    gm = prepared()
    gm.refused("room 1: Winch Hall", "Cellar")
    gm.say("anyway")
    assert "white walls" not in gm.say("show the Winch Hall").text


def test_an_unknown_place_is_made_only_when_overruled():
    gm = prepared()
    gm.refused("we enter the Toll House", "No place")
    gm.say("anyway")
    assert location(gm).endswith("Toll House")


def test_loot_is_taken_once_by_the_piece_or_by_the_party():
    gm = prepared()
    gm.say("we enter the loft", "Avon takes the ruby")
    assert "ruby" in str(gm["Avon"].gear)
    gm.say("we loot the room")
    assert gm.snapshot()["loot"]["gear"] == {"bandages": 3}
    gm.refused("we loot the room", "no loot left")
    gm.say("we enter the porch", "we take the treasure")
    assert gm.snapshot()["loot"]["coins"] == 40


def test_a_trap_offers_its_damage_and_springs_once():
    gm = prepared()
    gm.say("we enter the porch", "Lux falls into the pit", "a", "4")
    assert gm.lost("Lux") == 4
    gm.refused("Avon sets off the trap", "already sprung")
    gm.say("reset the trap", "Avon sets off the trap")


@pytest.mark.parametrize("game", GAMES)
def test_players_see_the_name_and_no_more(game):
    gm = prepared(game)
    gm.say("Cleo plays Avon", "we enter the porch")
    for line in ("where are we?", "scene", "show the Belfry", "rooms", "we go to the loft"):
        text = gm.table.say(line, speaker="Cleo").text
        assert ("Wet Porch" in text) == (line in ("where are we?", "scene"))
        assert not any(word in text for word in ("mat", "pit", "puddles", "Loft", "coins"))


def test_overheard_talk_moves_nobody():
    gm = prepared()
    gm.overhear("we enter the porch")
    assert location(gm) is None


@pytest.mark.parametrize("game", DW_GAMES)
@pytest.mark.parametrize(
    ("line", "end"),
    [
        ("we travel 2 days to the Mine", "Salt Mine"),
        ("we undertake a perilous journey to the Mine", "Salt Mine"),
        ("we undertake a perilous journey of 3 days to Black Fen", "Black Fen"),
    ],
)
def test_a_perilous_journey_ends_somewhere(game, line, end):
    gm = prepared(game)
    gm.say("we enter the porch", line)
    assert (location(gm), len(gm.sheets)) == (None, 2)
    gm.finish()
    assert location(gm) == end


def test_in_survival_a_place_sets_light_and_encounters():
    gm = prepared("survival")
    gm.say("room 2: Shaft, dimly lit, encounters: 6 in 6, friendly")
    gm.say("room 3: Chapel, encounters: none", "we travel 6 miles to the Mine")
    assert (gm.snapshot()["place"], gm.snapshot()["light"]) == ("dungeon", "darkness")
    gm.say("we enter the shaft")
    assert gm.snapshot()["light"] == "dim"
    assert "friendly" in gm.say("a turn passes").text
    assert "ncounter" not in gm.say("we enter the chapel", "6 hours pass").text
    gm.say("we leave the dungeon")
    assert (gm.snapshot()["place"], location(gm)) == ("wilds", None)


def test_each_group_of_a_split_party_has_its_own_room():
    gm = prepared("survival")
    gm.say("we enter the loft", "Lux goes to the porch alone", "Goblin 1 takes 1 damage")
    gm.say("cut to the others")
    assert (location(gm), len(gm.sheets)) == ("Loft in Old Belfry", 2)
    gm.say("Avon rejoins Lux")
    assert (location(gm), gm.lost("Goblin 1")) == ("Wet Porch in Old Belfry", 1)


@pytest.mark.parametrize("game", DW_GAMES)
def test_a_cancelled_journey_leaves_the_party_where_it_was(game):
    gm = prepared(game)
    gm.say("new steading: Oakford", "new steading: Highmoor", "we go to Oakford")
    start = location(gm)
    gm.say("we journey to Highmoor")
    assert location(gm) != start
    gm.say("cancel")
    assert location(gm) == start
