"""Anything on the desk changes in one line, and `undo` puts it back."""

import pytest

from tests.helpers import seated

PREP = (
    "new front: The Long Thaw",
    "danger: the Grey Hand, a cult",
    "grim portent: the well is fouled; Saltby burns",
    "new town: Saltby, moderate, steady, market, resource (fish)",
    "new village: Saltby Mill, oath (Saltby)",
    "npc: Mara, a smith, lives in Saltby, wants a quiet life",
    "new monster: Bog Imp, 3 HP, d6 damage",
    "note the bridge is out",
    "tick the Hand",
)


@pytest.fixture
def gm():
    gm = seated()
    gm.say(*PREP)
    return gm


def desk(gm):
    return gm.ledger.campaign.named, [*gm.ledger.campaign.notes.values()]


CHANGES = {
    ("show Saltby", "prosperity wealthy"): [
        "set Saltby's prosperity to wealthy",
        "change the prosperity of Saltby to wealthy",
        "Saltby is now wealthy",
        "Saltby prosperity wealthy",
        "raise Saltby's prosperity",
        "Saltby prosperity +1",
    ],
    ("show Saltby", "population exodus"): ["Saltby's population drops by 2"],
    ("show Saltby", "Resource (fish), Safe"): [
        "add the safe tag to Saltby",
        "add a tag to Saltby: safe",
        "tag Saltby safe",
        "Saltby is safe",
    ],
    ("show Saltby", "Tags: Resource (fish)"): [
        "remove the market tag from Saltby",
        "remove market from Saltby",
        "Saltby loses its market",
        "Saltby is no longer a market",
    ],
    ("show the Hand", "[x] 1 the well dries"): [
        "change portent 1 of the Hand to the well dries",
        "reword the Hand's first portent to the well dries",
        "change portent well is fouled to the well dries",
    ],
    ("show the Hand", "[ ] 3 all flee"): [
        "add a portent to the Thaw: all flee",
        "portent: all flee",
    ],
    ("show the Hand", "1 of 1 portents"): [
        "remove portent 2 of the Hand",
        "remove the last portent",
    ],
    ("who is Mara", "Mara [dead"): [
        "Mara is dead",
        "Mara dies",
        "Mara was killed by Lux",
        "set Mara's fate to dead",
    ],
    ("who is Mara", "Wants: revenge"): ["Mara wants revenge", "Mara's goal is now revenge"],
    ("who is Mara", "Home: Saltby Mill"): ["Mara moves to the mill", "move Mara to Saltby Mill"],
    ("who is Mara", "a smith; a spy"): ["Mara is a spy"],
    ("add a bog imp", "to nip"): ["set the Bog Imp's instinct to to nip", "instinct: to nip"],
    ("notes", "1 it is mended"): ["change note 1 to it is mended"],
    ("notes", "1 [GM only] the bridge"): ["make note 1 secret"],
}


@pytest.mark.parametrize(("look", "shown"), CHANGES)
def test_a_change_shows_and_is_undone(gm, look, shown):
    before = desk(gm)
    for line in CHANGES[look, shown]:
        assert gm.say(line).status == "done", line
        assert shown in gm.say(look).text, line
        gm.say(*["undo"] * (1 + look.startswith("add")))
        assert desk(gm) == before


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("set Saltby's prosperity to splendid", "dirt, poor"),
        ("set Sltby's prosperity to poor", "Nearest: Saltby"),
        ("set Mara's prosperity to poor", "It has: description, wants"),
        ("remove portent 7 of the Hand", "there are 2"),
        ("remove the safe tag from Saltby", "no fact of Saltby"),
        ("raise Saltby's defenses", "no rating"),
        ("rename Mara to Lux", "taken"),
    ],
)
def test_a_bad_change_says_why(gm, line, reason):
    before = desk(gm)
    gm.refused(line, reason)
    assert desk(gm) == before


def test_a_name_that_fits_two_things_asks_which(gm):
    asked = gm.say("npc: Old Tom", "npc: Young Tom", "Tom is missing")
    assert "Old Tom" in asked.text and "Young Tom" in asked.text
    assert "Old Tom\nYoung Tom [missing]" in gm.say("young", "npcs").text
    assert gm.say("remove Tom", "Lux takes 1 damage").question is None


def test_a_new_name_is_carried_to_all_that_had_the_old(gm):
    gm.say("Mara's secret is she burnt Saltby Mill", "rename Saltby to Oxley")
    assert "Home: Oxley\n  [GM only] she burnt Saltby Mill" in gm.say("who is Mara").text
    assert "Oath (Oxley)" in gm.say("show Saltby Mill").text
    assert "[x] 1 the well is fouled\n    [ ] 2 Oxley burns" in gm.say("show the Hand").text


def test_a_danger_keeps_its_form_under_a_new_name(gm):
    gm.say("danger: the Cult, a cult", "rename the Cult to the Choir")
    assert "the Choir (cult)" in gm.say("show the Choir").text.replace("The Choir", "the Choir")


def test_removing_says_what_refers_to_it(gm):
    gm.refused("remove Saltby", "Mara (home)", "Saltby Mill (tag)")
    assert "Still named by" in gm.say("anyway").text
    gm.say("undo", "cast: Mara")
    assert "Still named by The Long Thaw (cast)" in gm.say("remove Mara").text


def test_a_sheet_comes_before_prep_with_its_words(gm):
    before = desk(gm)
    gm.say("Mara is furious and Lux takes 3 damage")
    assert (gm.lost("Lux"), desk(gm)) == (3, before)
    gm.say("add a bog imp", "set Bog Imp hp to 2", "npc: Ogre Keeper", "the Ogre is dead")
    assert gm["Bog Imp"].hp == 2
    assert "dead" not in gm.say("npcs").text


def test_a_label_of_play_is_prep_only_while_prep_is_being_written(gm):
    assert "a cooper" in gm.say("npc: Odo", "job: a cooper").text
    before = desk(gm)
    gm.say("Lux takes 1 damage")
    gm.table.say("job: Lux scouts")
    assert desk(gm) == before


def test_a_line_about_prep_is_never_guessed_to_be_about_a_sheet(gm):
    gm.say("clock: Alarm", "Lux takes 2 damage")
    gm.refused("the Alarm rings twice", "about Alarm")
    assert "[a] secret note: Mara" in gm.table.say("Mara heads off to sleep").text
    assert gm.say("Mara is dead?").text.startswith("Mara: a smith")
