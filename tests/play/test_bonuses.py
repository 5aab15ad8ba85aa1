"""Forward, ongoing, advantage, and what armor and a heavy pack do to a roll."""

DEFY = "Avon defies danger with dex"  # at +0


def total(gm, call=DEFY, faces="4 4"):
    return gm.say(call, f"dice {faces}").roll["total"]


def test_forward_lasts_one_roll(gm):
    gm.say("Avon takes +1 forward")
    assert total(gm, "Lux defies danger with int") == 8
    assert [total(gm), total(gm)] == [9, 8]


def test_ongoing_lasts_until_it_is_cleared(gm):
    gm.say("Avon takes -1 ongoing")
    assert [total(gm), total(gm)] == [7, 7]
    gm.say("clear Avon's ongoing")
    assert total(gm) == 8


def test_a_bonus_for_one_move_waits_for_it(gm):
    gm.say("Avon takes +1 forward to spout lore", "Avon takes -1 ongoing to parley")
    calls = [DEFY, "Avon spouts lore", "Avon spouts lore", "Avon parleys", "Avon parleys"]
    assert [total(gm, call) for call in calls] == [8, 11, 10, 8, 8]


def test_a_cancelled_roll_spends_nothing(gm):
    gm.say("Avon takes +1 forward", DEFY, "cancel")
    assert total(gm) == 9


def test_a_bonus_to_rolls_is_never_added_to_damage(classic):
    classic.say("Lux takes +1 ongoing")
    assert classic.say("Lux deals her damage to the Ogre").question["dice"] == "d10"


def test_advantage_keeps_the_best_two_and_disadvantage_the_worst(unlimited):
    assert total(unlimited, f"{DEFY} with advantage", "2 6 3") == 9
    assert total(unlimited, f"{DEFY} with disadvantage", "2 6 3") == 5


def test_edges_do_not_stack_and_are_spent_even_when_they_cancel(unlimited):
    unlimited.say("Avon has advantage forward", "Avon is shaky")
    assert total(unlimited, f"{DEFY} with advantage", "6 3") == 9
    assert total(unlimited, DEFY, "6 3 1") == 4


def test_advantage_on_damage_rolls_the_base_die_twice(unlimited):
    unlimited.say("Lux deals her damage to the Ogre with advantage", "dice 2 5")
    assert unlimited["Ogre"].hp == 10 - (5 + 2 - 1)


def test_clumsy_armor_hinders_all_but_the_armored(gm):
    gm.say("give Avon scale mail", "give Lux scale mail")
    assert gm.say(DEFY).question["dice"] == {"unlimited": "3d6kl2", "classic": "2d6-1"}[gm.game]
    assert gm.say("cancel", "Lux defies danger with int").question["dice"] == "2d6"
    assert gm.say("cancel", "Avon learns Armored", DEFY).question["dice"] == "2d6"


def test_encumbrance_begins_above_load(gm):
    gm.say("give Avon an anvil (6 weight)")
    assert (gm["Avon"].weight, gm["Avon"].load) == (6, 6)
    assert total(gm) == 8
    gm.say("give Avon a shield")
    reply = gm.say(DEFY)
    assert reply.question["dice"] == {"unlimited": "3d6kl2", "classic": "2d6-1"}[gm.game]
    assert "must drop" not in reply.text
    assert "must drop" in gm.say("cancel", "give Avon a dagger", DEFY).text
