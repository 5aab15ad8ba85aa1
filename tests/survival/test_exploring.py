"""Travel, mounts and vessels, foraging, searching, hiding and stashes."""

import pytest

from tests.survival.party import WATCH, tiredness


@pytest.mark.parametrize(
    ("how", "miles", "exhaustion"),
    [
        ("for 2 watches", 24, 0),
        ("for half a day", 12, 0),
        ("for 1 watch and 2 hours", 18, 0),
        ("10 miles", 10, 0),
        ("for 2 watches through the mountains", 12, 0),
        ("for 3 watches", 36, 1),
        ("for 4 watches", 48, 2),
        ("fast for 1 watch", 16, 0),
        ("fast for 2 watches", 32, 2),
        ("for 6 days", 144, 0),
        ("for 7 days", 168, 1),
    ],
)
def test_miles_and_what_they_cost(gm, how, miles, exhaustion):
    assert f"covers {miles} miles" in gm.say(f"we travel {how}").text
    assert tiredness(gm) == [exhaustion, exhaustion]


def test_each_extra_hour_is_a_con_save_and_one_failure_ends_them(gm):
    gm.say("we travel for 10 hours", "dice 7", "dice 7", "dice 7")
    assert (tiredness(gm), gm.last.flows) == ([0, 1], [])


def test_a_failed_travel_save_can_be_rerolled(gm):
    gm.say("we travel for 9 hours", "dice 2", "reroll", "dice 7", "dice 2")
    assert tiredness(gm) == [0, 1]
    gm.say("reroll", "dice 8")
    assert (tiredness(gm), gm["Avon"].stress, gm.last.flows) == ([0, 0], 1, [])
    assert gm.snapshot()["time"] == "day 1, 15:00"


def test_each_stone_over_is_a_str_save_each_watch(gm):
    gm.say("give Lux 6 ropes and a torch", "we travel for 2 watches")
    gm.say("dice 7", "dice 7", "dice 7", "dice 6")
    assert (tiredness(gm), gm.last.flows) == ([1, 0], [])


def test_short_stages_cost_no_more_than_one_watch(gm):
    gm.say("give Lux 11 ropes", "we travel for 2 hours", "we travel for 2 hours")
    assert (tiredness(gm), gm.last.flows) == ([1, 0], [])


def test_deep_exhaustion_slows_the_party_and_then_stops_it(gm):
    assert "covers 6 miles" in gm.say("set Avon exhaustion to 4", "we travel for a watch").text
    gm.say("Avon takes 1 exhaustion")
    gm.refused("we travel for a watch", "Avon", "5")


def test_more_than_thrice_capacity_cannot_be_carried(gm):
    gm.refused("give Lux 16 ropes", "16", "15")
    gm.say("anyway")
    gm.refused("we travel", "16", "15")


@pytest.mark.parametrize(
    ("line", "miles", "rider", "horse"),
    [
        ("we ride for 3 watches", 36, 0, 1),
        ("we ride for 4 watches", 48, 1, 2),
        ("we trot for 2 watches", 32, 0, 0),
        ("we gallop for 2 hours", 12, 0, 2),
    ],
)
def test_mounts_take_the_strain(gm, line, miles, rider, horse):
    assert f"covers {miles} miles" in gm.say("remove Avon", "give Lux a horse", line).text
    assert tiredness(gm, "Lux", "Horse") == [rider, horse]


def test_what_a_mount_cannot_do(gm):
    gm.say("give Lux a donkey", "give Lux a rope", "Avon mounts the Donkey")
    gm.refused("we trot for an hour", "10", "5")
    gm.refused("we gallop for an hour", "Lux has no mount")
    gm.say("Avon dismounts")
    gm.refused("Lux mounts the Donkey", "11", "10")


def test_a_raft_seats_two(gm):
    gm.say("give Lux a raft", "we travel by raft for a watch", "add Omar with str 1 dex 1 con 1")
    gm.refused("we travel by raft for a watch", "2", "3")


@pytest.mark.parametrize(
    ("line", "food", "longest"),
    [
        ("Lux forages for berries", "green rations", "6 days"),
        ("Lux hunts", "red rations", "6 watches"),
        ("Lux goes fishing", "blue rations", "12 hours"),
    ],
)
def test_foraged_food_takes_a_watch_and_spoils(gm, line, food, longest):
    gm.say(line, "6")
    assert (gm["Lux"].gear, gm.snapshot()["clock"]) == ({food: 6}, WATCH)
    assert "cooked" in gm.say("we cook").text
    gm.say(f"{longest} pass")
    assert gm["Lux"].rations == 0


def test_a_search_finds_what_the_light_reaches(gm):
    gm.say("we enter the dungeon", "Lux lights a torch")
    assert "Found" in gm.say("we search for a door with concealment dim").text
    assert "Not found" in gm.say("we search for a door with concealment 2").text
    assert gm.snapshot()["clock"] == 1200


@pytest.mark.parametrize(
    ("how", "told"),
    [
        ("with concealment 2", "hidden"),
        ("quickly with concealment 2", "found"),
        ("with concealment 1", "found"),
        ("slowly with concealment 1", "hidden"),
    ],
)
def test_pace_shifts_concealment(gm, how, told):
    assert told in gm.say("set the light to dim", f"Lux sneaks {how}").text


def test_a_stash_takes_a_search_and_holds_gear(gm):
    gm.say("give Lux 3 ropes", "we make a stash", "Lux stashes 2 ropes")
    gm.say("Avon takes 1 rope from the stash")
    assert [gm[name].weight for name in ("Lux", "Avon", "Stash")] == [1, 1, 1]
    assert gm.snapshot()["clock"] == WATCH


def test_a_days_steps_can_share_a_line(gm):
    gm.say("the party travels for 2 watches and makes camp")
    assert gm.snapshot()["clock"] == 3 * WATCH
    gm.say("we make camp for the night")
    assert gm.snapshot()["time"] == "day 2, 06:00"


@pytest.mark.parametrize("then", [" and sleep", ", make camp and sleep"])
def test_and_sleep_is_no_going_without(gm, then):
    gm.say(f"we travel for 2 watches{then}")
    assert (gm.snapshot()["time"], tiredness(gm)) == ("day 2, 06:00", [0, 0])
