"""A look, a bond or a companion, changed in one line."""

import pytest

from tests.helpers import GAMES, GM, seated


@pytest.fixture(params=GAMES)
def anyone(request):
    gm = GM(request.param)
    gm.say("add the ready-made party")
    return gm


def test_a_look_is_set_added_to_and_cut(anyone):
    anyone.say("Lux's look is hard eyes and wild hair", "add a long scar to Lux's look")
    anyone.say("remove the wild hair from Lux's look")
    assert anyone["Lux"].traits == {"look": "hard eyes, a long scar"}
    assert "Look: hard eyes" in anyone.say("show Lux").text
    anyone.refused("remove the beard from Lux's look", "hard eyes")
    anyone.say("clear Lux's look")
    assert anyone["Lux"].traits == {}
    assert "a long scar" in anyone.say("undo", "what does Lux look like?").text


def test_bonds_are_rewritten_and_crossed_off(anyone):
    anyone.say("Avon's bond with Lux: she owes me", "Avon's new bond: Lux will be my death")
    anyone.refused("change Avon's bond with Lux to we are even", "(2) Lux will be my death")
    anyone.say("change Avon's first bond with Lux to we are even")
    anyone.say("Avon drops his second bond with Lux")
    assert anyone["Avon"].bonds == [{"with": "Lux", "text": "we are even"}]
    anyone.refused("Avon's new bond: trust nobody", "whom")


def test_a_resolved_bond_offers_xp():
    gm = seated()
    gm.say("Avon has a bond with Lux: she owes me", "Avon resolves his bond with Lux", "a")
    assert (gm["Avon"].bonds, gm["Avon"].xp) == ([], 1)


@pytest.mark.parametrize(
    ("line", "companion"),
    [
        ("rename Ash to Bramble", "Bramble the wolf"),
        ("Lux's wolf is called Pip", "Pip the wolf"),
        ("Ash is now a hawk", "Ash the hawk"),
        ("Lux's companion: Old Tom the cat", "Old Tom the cat"),
        ("Lux gets a new pet, a toad called Hop", "Hop the toad"),
        ("Ash dies", None),
    ],
)
def test_a_companion_changes(anyone, line, companion):
    anyone.say("Lux's companion is a wolf named Ash", line)
    assert anyone["Lux"].companion == companion
    anyone.say("undo")
    assert anyone["Lux"].companion == "Ash the wolf"


def test_a_rangers_companion_is_her_picks():
    gm = seated("classic")
    gm.say("Brianne's companion is a wolf named Ash", "Ash's nature is Keen")
    gm.say("Ash's trainings are hunt and scout")
    picks = gm["Brianne"].picks
    assert (picks["species"], picks["trainings"]) == (["Wolf"], ["Hunt", "Scout"])
    gm.refused("Ash's strengths are fast and silly", "silly", "Burly")
    gm.say("spotlight Lux")
    gm.refused("Ash takes 3 damage", "Ash")


def test_alignment_and_race():
    gm = seated("classic")
    gm.say("Lux's alignment is now evil", "Lux is a dwarf", "Avon becomes good")
    assert (gm["Lux"].drive, gm["Avon"].drive) == ("Evil", "Good")
    assert "dwarf" in gm["Lux"].background


@pytest.mark.parametrize("game", ["unlimited", "survival"])
def test_a_race_with_no_rules_is_written_down(game):
    gm = GM(game)
    gm.say("add the ready-made party", "Lux's race is now lizardfolk")
    assert gm["Lux"].traits == {"race": "lizardfolk"}


def test_a_pick_in_free_words():
    gm = seated()
    gm.say("Brianne learns Warden of Nature", "Brianne's favorite enemy is giants")
    assert gm["Brianne"].picks["favorite_enemy"] == ["giants"]
