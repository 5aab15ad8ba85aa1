"""Potions, dressings, books, drink, pipeleaf and poisons."""

import pytest


def test_a_potion_heals_ten(gm):
    gm.say("give Lux a healing potion", "set Lux hp to 1", "Lux drinks a healing potion")
    assert (gm["Lux"].hp, gm["Lux"].gear) == (11, {})


@pytest.mark.parametrize(("pick", "hp", "left"), [("heal", 11, ["weak"]), ("cure", 1, [])])
def test_a_potion_heals_or_ends_a_debility_but_not_both(gm, pick, hp, left):
    gm.say("give Lux a healing potion", "set Lux hp to 1", "Lux is weak")
    gm.say("Lux drinks a healing potion", pick)
    assert (gm["Lux"].hp, gm["Lux"].debilities) == (hp, left)


@pytest.mark.parametrize(
    ("item", "patient", "healed", "uses"),
    [("bandages", "Lux", 4, 2), ("poultices", "Lux", 7, 1), ("poultices", "Avon", 7, 1)],
)
def test_dressings(gm, item, patient, healed, uses):
    gm.say(f"give Avon {item}", f"set {patient} hp to 1", f"Avon uses {item} on {patient}")
    assert (gm[patient].hp, *gm["Avon"].gear.values()) == (1 + healed, uses)


def test_a_book_is_plus_one_and_is_used_only_when_taken_up(gm):
    assert gm.say("give Lux a bag of books", "Lux spouts lore", "dice 4 4").roll["total"] == 8
    assert gm.say("Lux spouts lore", "books", "dice 4 4").roll["total"] == 9
    assert gm["Lux"].gear == {"bag of books": 4}


def test_a_keg_is_plus_one_to_carouse(gm):
    reply = gm.say("give Lux a keg and 100 coins", "Lux carouses", "keg", "dice 4 4")
    assert (reply.roll["total"], gm["Lux"].gear, gm["Lux"].coins) == (9, {}, 0)


def test_pipeleaf_helps_a_parley_for_two_uses(gm):
    reply = gm.say("give Avon pipeleaf", "Avon parleys", "pipeleaf")
    assert reply.question["dice"] == {"unlimited": "3d6kh2+1", "classic": "2d6+2"}[gm.game]
    gm.say("total 8")
    assert gm["Avon"].gear == {"halfling pipeleaf": 4}


@pytest.mark.parametrize("poison", ["oil of tagit", "bloodweed", "goldenroot", "serpent's tears"])
def test_a_poison_marks_its_victim_until_an_antitoxin(gm, poison):
    gm.say(f"give Lux {poison}", "give Avon antitoxin", f"Lux uses {poison} on Avon")
    assert (gm["Avon"].conditions, gm["Lux"].gear) == ([poison], {})
    gm.say("Avon drinks antitoxin")
    assert (gm["Avon"].conditions, gm["Avon"].gear) == ([], {})


def test_bloodweed_weakens_every_blow_until_cured(gm):
    blow = "Brianne deals damage to the Ogre"
    gm.say("give Lux bloodweed and antitoxin", "Lux uses bloodweed on Brianne")
    gm.say(*[blow, "dice 5 2"] * 2)
    each = {"unlimited": 2 + 1, "classic": 5 - 2}[gm.game] - 1
    assert gm.lost("Ogre") == 2 * each
    reply = gm.say("Lux uses antitoxin on Brianne", blow)
    assert reply.question["dice"] == {"unlimited": "d6+1", "classic": "d8"}[gm.game]


def test_serpents_tears_gives_attackers_the_better_of_two_rolls(gm):
    gm.say("give Lux serpent's tears", "Lux uses serpent's tears on the Ogre")
    gm.say("Brianne deals damage to the Ogre", "dice 1 5")
    assert gm.lost("Ogre") == {"unlimited": 5 + 1, "classic": 5}[gm.game] - 1


def test_antitoxin_cures_one_poison_only(gm):
    gm.say("give Lux goldenroot, bloodweed and antitoxin")
    gm.say("Lux uses goldenroot on Avon", "Lux uses bloodweed on Avon")
    if gm.say("Lux uses antitoxin on Avon").question:
        gm.say("1")
    assert len(gm["Avon"].conditions) == 1


@pytest.mark.parametrize(
    ("line", "healed"),
    [
        ("Lux pours Avon's healing potion down his throat", "Avon"),
        ("Lux drinks Avon's healing potion", "Lux"),
    ],
)
def test_anothers_potion_comes_out_of_their_pack(classic, line, healed):
    classic.say("give Avon a healing potion", "Lux and Avon take 5", line)
    assert [name for name in ("Lux", "Avon") if not classic.lost(name)] == [healed]
    assert not classic["Avon"].gear and not classic["Lux"].gear
