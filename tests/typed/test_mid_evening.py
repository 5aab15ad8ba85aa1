"""Lines that lean on what has just happened, or that say more than a command needs."""

import pytest

from tests.helpers import seated
from tests.survival import party


@pytest.fixture
def table(classic):
    classic.say("give Lux 20 coins", "Lux takes 15 damage")
    return classic


@pytest.mark.parametrize("line", ["Lux's damage was 4", "her damage die came up 4"])
def test_awaited_damage_may_be_reported_by_name(table, line):
    die = table["Lux"].damage
    table.say("Lux hacks and slashes the Ogre", "12", line)
    assert (table.lost("Ogre"), table["Lux"].damage) == (3, die)


def test_awaited_healing_goes_to_whom_it_was_for(table):
    table.say("add Omar the cleric", "Omar casts cure light wounds on Lux", "12", "heals 6")
    assert table.lost("Lux") == 9


def test_it_is_the_only_foe_or_the_last_one_fought(table):
    assert "(Ogre)" in table.say("Lux stabs it").text
    table.say("cancel", "add 2 goblins")
    assert "(" not in table.say("Lux stabs it").text.splitlines()[0]
    table.say("cancel", "Lux hacks and slashes Goblin 2", "4")
    assert "(Goblin 2)" in table.say("Avon stabs it").text


@pytest.mark.parametrize(
    "line", ["Lux drinks her potion and heals 8", "Lux uses a healing potion, heals 8"]
)
def test_a_potion_with_its_figure_heals_once(table, line):
    table.say("give Lux 2 healing potions", line)
    assert (table.lost("Lux"), table["Lux"].gear) == (7, {"healing potion": 1})


def test_a_remedy_heals_whom_it_is_used_on_by_the_stated_amount(gm):
    gm.say("give Avon a healing potion", "Lux takes 9 damage", "Lux is weak")
    reply = gm.say("Avon uses a healing potion on Lux and heals 6")
    assert [(one["name"], one["amount"]) for one in reply.intents] == [("use", 6)]
    assert (gm.lost("Lux"), gm["Avon"].gear, reply.question) == (3, {}, None)
    gm.say("no, 7")
    assert gm.lost("Lux") == 2


def test_strain_is_corrected_ahead_of_an_earlier_roll():
    gm = party.seated()
    gm.say("Lux saves str", "12", "Lux takes 2 stress", "no, 9")
    assert gm["Lux"].stress == 9


def test_a_monster_that_rolls_damage_does_not_take_it(table):
    table.table.say("the Ogre rolls 11 damage")
    assert table.lost("Ogre") == 0


def test_a_dodge_is_rolled_before_the_blow(table):
    if table.table.say("the Ogre lunges at Avon, who tries to dive aside").status == "suggested":
        table.say("yes")
    assert table.table.say("").question["dice"] == "2d6"


@pytest.mark.parametrize(
    ("line", "thing"),
    [
        ("Lux pockets a gold ring worth 75 coins", "gold ring"),
        ("Lux grabs a jade idol, 2 weight", "jade idol"),
        ("Lux picks up a cooking pot", "cooking pot"),
        ("add a gold ring to Lux's inventory", "gold ring"),
    ],
)
def test_a_things_worth_and_weight_are_no_coins_and_no_count(table, line, thing):
    table.say(line)
    assert (table["Lux"].gear, table["Lux"].coins) == ({thing: 1}, 20)


def test_a_heading_is_no_treasure(table):
    table.table.say("Lux loots the lair: 200 silver and a dagger")
    assert "lair" not in table["Lux"].gear


def test_a_spoken_move_does_not_give_way_to_a_question(table):
    table.say("in the morning Avon studies her spellbook and prepares magic missile and alarm")
    assert table["Avon"].picks["prepared"] == ["Magic Missile", "Alarm"]


def test_a_question_about_a_move_opens_no_roll(table):
    assert table.table.say("does he get a last breath roll?").question is None


def test_a_question_about_an_option_does_not_pick_it():
    gm = seated("classic")
    gm.say("Avon prepares spells")
    assert gm.table.say("what does magic missile do?").question


def test_a_player_brings_a_new_character(table):
    table.say("Sam is playing Torvald, a dwarf fighter", "Sam takes 2 damage")
    assert table.lost("Torvald") == 2


def test_a_reminder_is_a_note(table):
    assert "is tied up" in table.say("remind me next week that the spy is tied up", "notes").text


def test_several_lines_are_taken_back_in_any_words(table):
    table.say("undo the last two things")
    assert (table.lost("Lux"), table["Lux"].coins) == (0, 0)


def test_a_monsters_attack_takes_the_total_that_follows_it():
    gm = party.seated()
    assert "17 against" in gm.say("the Wolf claws at Lux, 17 to hit").text


def test_a_rest_takes_the_time_that_is_said_once():
    gm = party.seated()
    start = gm.snapshot()["clock"]
    gm.say("they take a short breather, ten minutes")
    assert gm.snapshot()["clock"] - start == 600


def test_a_blow_that_is_said_to_miss_opens_no_roll():
    assert party.seated().table.say("the Wolf goes for Lux and misses").question is None


def test_a_monsters_damage_is_not_its_targets(table):
    reply = table.say("the Ogre swings at Lux, roll its damage")
    assert (reply.question["dice"], reply.flows[1:]) == ("d8+5", [])


def test_xp_that_is_taken_back_is_not_marked(table):
    table.say("Lux marks 3 xp", "take that XP back off Lux")
    assert table["Lux"].xp == 2


def test_starting_rations_are_not_eaten(table):
    table.say("Lux starts with 5 rations")
    assert table["Lux"].rations == 5


def test_one_of_a_made_up_flock_can_be_lost(table):
    table.say("give Lux 3 goats", "Lux loses a goat")
    assert [*table["Lux"].gear.values()] == [2]


@pytest.mark.parametrize("line", ["what is Lux's hp?", "oops, undo that"])
def test_a_question_that_takes_any_words_does_not_take_these(table, line):
    table.say("make a front")
    assert table.last.question["kind"] == "text"
    assert table.say(line).intents[0]["name"] != "answer"


def test_a_name_that_is_denied_is_no_answer(table):
    table.say("they defy danger with dex")
    assert "Taken as" not in table.table.say("actually not Avon").text


def test_narration_is_not_called_an_unknown_word(table):
    table.refused("cold fog is creeping between the gravestones", "Nothing to record")


@pytest.mark.parametrize(
    "line",
    ["Sam has a halfling druid named Nettle", "Sam plays Nettle, a halfling druid"],
)
def test_a_new_character_may_come_with_their_player(table, line):
    table.say(line, "Sam takes 2 damage")
    assert table.lost("Nettle") == 2


def test_a_room_may_be_written_by_its_place_in_order(table):
    table.say("new dungeon: Crypt", "room 1: Stair", "the second room is the Ossuary, 3 skeletons")
    assert "Skeleton 1" not in table.sheets
    assert "Ossuary" in table.say("we go to room 2").text


def test_a_menu_that_is_passed_by_comes_back_in_brief(table):
    assert "a few farms" in table.say("make a steading", "Karsk").text
    again = table.say("Lux heals 1").text
    assert "1 Village" in again and "a few farms" not in again


def test_gear_that_heals_nobody_is_used_as_usual_beside_a_healing():
    gm = party.seated()
    gm.say("give Lux a waterskin", "Lux takes 2 damage", "Lux drinks her waterskin and heals 1")
    assert (gm.lost("Lux"), gm["Lux"].gear) == (1, {"waterskin": 1})
