"""Initiative, rounds and attacks."""

import pytest

from tests.survival.party import fight

OPENING = ("roll initiative", "Lux rolled 13", "Avon rolled 12")  # against 10 + the Wolf's DEX
BOTH = ["Lux", "Avon"]


def test_the_quick_open_and_then_the_sides_alternate(gm):
    gm.say(*OPENING)
    assert fight(gm) == (1, "party", ["Lux"])
    for expected in [(2, "enemies", ["Wolf"]), (2, "party", BOTH), (3, "enemies", ["Wolf"])]:
        gm.say("next side")
        assert fight(gm) == expected
    gm.say("end combat")
    assert (fight(gm), gm.snapshot()["clock"]) == (None, 30)


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["we ambush the Wolf"], (1, "party", BOTH)),
        (["roll initiative, the party is surprised"], (1, "enemies", ["Wolf"])),
        (["roll initiative, Lux is surprised", "Avon rolled 13"], (1, "party", ["Avon"])),
        (["roll initiative", "Lux rolled 12", "Avon rolled 12"], (1, "enemies", ["Wolf"])),
    ],
)
def test_who_goes_first(gm, lines, expected):
    gm.say(*lines)
    assert fight(gm) == expected


def test_surprise_needs_a_side(gm):
    gm.refused("roll initiative with surprise", "Which side?")


def test_an_action_is_ticked_off_and_a_move_is_not(gm):
    gm.say("we ambush the Wolf", "Avon moves", "Lux attacks the Wolf", "dice 2")
    assert fight(gm) == (1, "party", ["Avon"])
    assert "already" in gm.say("Avon reaches for a torch").text
    assert "Next side" in gm.say("Avon is done").offers


def test_foes_who_are_not_named_are_those_yet_to_act(gm):
    gm.say("add 4 goblins", "the goblins ambush us", "Goblin 1 attacks Lux", "dice 2")
    gm.say("two goblins attack Lux", "dice 2", "dice 2")
    assert gm.say("a goblin attacks Lux").text.startswith("Goblin 4")


def test_fighters_join_flee_and_fall(gm):
    gm.say("we ambush the Wolf", "2 goblins join the fight", "Avon flees", "next side")
    assert fight(gm) == (2, "enemies", ["Wolf", "Goblin 1", "Goblin 2"])
    assert "Morale: 1 of 3" in gm.say("the Wolf takes 6 damage").text
    gm.say("the party acts")
    assert fight(gm) == (2, "party", ["Lux"])
    gm.say("Avon rejoins the fight", "Goblin 1 flees")
    assert fight(gm) == (2, "party", BOTH)
    assert "fight is over" in gm.say("Goblin 2 falls").text
    assert gm.last.flows == []


def test_a_fight_survives_undo_back_and_a_restart(saved):
    saved.say("roll initiative", "Lux rolled 13")
    saved.reopen()
    saved.say("Avon rolled 12", "next side", "Lux takes 2 damage", "back")
    assert (fight(saved), saved["Lux"].hp) == ((1, "party", ["Lux"]), 4)
    saved.say("Lux attacks the Wolf", "dice 15", "dice 6")
    assert fight(saved) is None
    saved.reopen()
    saved.say("undo 3")
    assert (fight(saved), saved["Wolf"].hp) == ((1, "party", ["Lux"]), 6)


def test_initiative_can_be_rerolled_after_the_round_has_opened(gm):
    gm.say(*OPENING, "reroll", "dice 12")
    assert (fight(gm), gm["Avon"].stress) == ((1, "party", BOTH), 1)


def test_the_first_initiative_roll_can_be_rerolled_after_the_second(gm):
    gm.say("roll initiative", "Lux rolled 5", "Avon rolled 13", "Lux rerolls", "dice 12")
    assert (fight(gm), gm["Lux"].stress) == ((1, "party", BOTH), 1)


def test_plus_one_can_win_initiative(gm):
    gm.say(*OPENING, "plus one")
    assert fight(gm) == (1, "party", BOTH)


def test_a_corrected_attack_moves_the_tick(gm):
    gm.say("we ambush the Wolf", "Lux attacks the Wolf", "dice 2", "no, that was Avon")
    assert fight(gm) == (1, "party", ["Lux"])


def test_a_rerolled_attack_is_one_action(gm):
    gm.say("we ambush the Wolf", "Lux attacks the Wolf", "dice 2", "reroll")
    assert "already" not in gm.say("dice 15").text


@pytest.mark.parametrize(
    ("line", "to_hit", "total", "dice", "dealt"),
    [
        ("attacks the Wolf with a shortsword", "9", 12, "4", 4),
        ("attacks the Wolf with a longsword", "9", 12, "2 5", 5),
        ("attacks the Wolf with a dagger", "9", 12, "2 5", 2),
        ("attacks the Wolf with a dagger with advantage", "9 1", 12, "2 5", 5),
        ("fires her bow at the Wolf", "10", 12, "2 5", 5),
        ("shoots the Wolf with a sling", "10", 12, "3", 3),
        ("throws a javelin at the Wolf", "10", 12, "3", 3),
        ("throws a heavy axe at the Wolf", "10 19", 12, "2 5", 2),
    ],
)
def test_weapons(gm, line, to_hit, total, dice, dealt):
    assert gm.say(f"Lux {line}", f"dice {to_hit}").roll["total"] == total
    gm.say(f"dice {dice}")
    assert gm.lost("Wolf") == dealt


def test_her_sword_is_the_one_she_carries(gm):
    assert "longsword" in gm.say("give Lux a longsword", "Lux attacks with her sword").text


@pytest.mark.parametrize(("dice", "dealt"), [("1 2", 6), ("5 6", 11)])
def test_a_critical_always_hits_and_rolls_twice(gm, dice, dealt):
    gm.say("add monster Troll with 30 hp, ac 30", "Lux attacks the Troll", "natural 20")
    gm.say(f"dice {dice}")
    assert gm.lost("Troll") == dealt


def test_an_opportunists_critical_deals_at_least_twelve(gm):
    gm.say("add monster Thug with 30 hp, unarmed", "Lux learns Opportunist")
    gm.say("Lux attacks the Thug", "dice 20 3", "dice 1 1 1 1")
    assert gm.lost("Thug") == 12


@pytest.mark.parametrize("ending", ["end combat", "end scene", "Avon leaves the wall", "Avon dies"])
def test_a_shield_wall_guards_the_front_while_it_lasts(gm, ending):
    gm.say("give everyone a shield", "we ambush the Wolf", "we form a shield wall")
    assert gm["Lux"].ac == 14
    assert "needs 12" in gm.say("the Wolf attacks Lux from behind").text
    gm.say(ending)
    assert gm["Lux"].ac == 12


def test_no_target_is_silently_left_out(gm):
    gm.refused("the Wolf attacks Lux and Avon", "one target")


def test_the_scene_shows_the_round_and_who_has_acted(gm):
    gm.say("add 3 goblins", "the party is surprised", "Goblin 2 is done")
    assert "round 1, to act: Wolf, Goblin 1, 3; done: Goblin 2" in gm.say("whose turn is it").text
