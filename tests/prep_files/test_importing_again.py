"""The file's edits are taken, and those of play are kept."""

import pytest

from tests.prep_files.desks import SAMPLES

PREP = """\
# Front: The Frost
## Danger: The Herd
- [ ] the passes close
- [ ] wolves come into town
# Village: Thornby
- Prosperity: poor
# NPC: Dob
- Wants: a dog
# Clock: Alarm
- Segments: 4
- Filled: 0
# Dungeon: The Cellar
## 1. Ramp
- Trap: ice
- Loot: a lantern
## 2. Corridor
## 3. Corridor
# Notes
- The ferryman owes Lux a favour
"""


@pytest.fixture
def played(desk):
    desk.imports(PREP)
    desk.say("tick the Herd", "tick the Alarm", "Dob is dead", "set Thornby's prosperity to rich")
    return desk


@pytest.mark.parametrize("path", sorted(SAMPLES.iterdir()), ids=lambda path: path.stem)
def test_the_same_file_changes_nothing(desk, path):
    desk.imports(path.read_bytes())
    before, lines = desk.exported, desk.ledger.file.head
    assert "nothing new" in desk.imports(path.read_bytes())
    assert desk.ledger.file.head == lines
    assert "nothing new" in desk.imports(path.read_bytes(), "a copy.md")
    assert desk.exported == before


def test_what_play_changed_stands(played):
    reply = played.imports(PREP.replace("a dog", "a cat"))
    assert (played.paper("Dob").wants, played.paper("Dob").fate) == ("a cat", "dead")
    assert (played.paper("The Herd").passed, played.paper("Alarm").filled) == (1, 1)
    assert played.paper("Thornby").prosperity == "rich"
    assert "Updated from prep.md: Dob." in reply
    assert "Thornby's prosperity" in reply


def test_what_the_file_changed_is_taken_over_play(played):
    played.imports(PREP.replace("poor", "dirt").replace("Filled: 0", "Filled: 3"))
    assert (played.paper("Thornby").prosperity, played.paper("Alarm").filled) == ("dirt", 3)


def test_a_box_that_the_file_changes_is_ticked_or_cleared(played):
    played.imports(PREP.replace("[ ]", "[x]"))
    assert played.paper("The Herd").passed == 2
    played.imports(PREP)
    assert played.paper("The Herd").passed == 0


def test_a_reworded_portent_keeps_its_tick_and_a_note_is_not_doubled(played):
    edited = PREP.replace("- [ ] the passes", "- [ ] geese fly\n- [ ] all the passes")
    played.imports(edited.replace("a favour", "a big favour"))
    assert [p.passed for p in played.paper("The Herd").portents] == [False, True, False]
    assert played.notes == ["The ferryman owes Lux a big favour"]


def test_a_file_of_another_name_unticks_nothing(played):
    played.imports(PREP, "prep 2.md")
    assert played.paper("The Herd").passed == 1
    assert len(played.names("room")) == 3


def test_a_dropped_fact_goes_and_a_dropped_paper_or_note_stays(played):
    edited = PREP.replace("- Trap: ice\n", "").replace("# NPC: Dob\n- Wants: a dog\n", "")
    reply = played.imports(edited.replace("The ferryman owes Lux a favour", "Buy candles"))
    assert played.paper("Ramp").traps == ()
    assert played.names("npc") == ["Dob"]
    assert played.notes == ["The ferryman owes Lux a favour", "Buy candles"]
    assert "Ramp's trap" in reply
    assert 'until you "remove" it: Dob' in reply


def test_what_play_renamed_is_not_made_again(played):
    played.say("rename Dob to Dobbin", "rename the Herd to the Stampede")
    played.imports(PREP.replace("a dog", "a cat"))
    assert played.names("npc") == ["Dobbin"]
    assert played.paper("Dobbin").wants == "a cat"
    assert len(played.names("danger")) == 1


def test_rooms_can_be_renamed_and_renumbered(played):
    ramp = played.paper("Ramp").id
    played.imports(PREP.replace("1. Ramp", "1. Slide"))
    assert (played.paper("Slide").id, played.paper("Slide").loot) == (ramp, ("a lantern",))
    played.imports(PREP.replace("## 1. Ramp", "## 1. Porch\n## 4. Slide"))
    assert (played.paper("Slide").id, played.paper("Slide").number) == (ramp, 4)
    assert sorted(played.names("room")) == ["Corridor", "Corridor", "Porch", "Slide"]


def test_a_site_can_grow_into_a_town(desk):
    desk.imports("# Site: Thornby\nA crossroads.")
    desk.imports("# Town: Thornby\nA crossroads.")
    assert (desk.names("site"), desk.paper("Thornby").size) == ([], "town")
    desk.say("undo")
    assert desk.names("site") == ["Thornby"]


def test_one_undo_takes_a_whole_file_back(desk):
    desk.imports(PREP)
    desk.say("undo")
    assert (desk.ledger.campaign.named, desk.notes) == ([], [])


def test_rooms_that_outlive_their_dungeon_are_still_exported(desk):
    desk.imports(PREP)
    desk.ledger.campaign.remove(desk.paper("The Cellar"))
    assert "## Dungeon: Other Rooms\n\n### Room 1: Ramp" in desk.exported
