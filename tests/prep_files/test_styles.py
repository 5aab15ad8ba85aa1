"""Prep files as different GMs write them."""

import pytest

from tests.helpers import ROOT
from tests.prep_files.desks import SAMPLES, Desk


def sample(name):
    return (SAMPLES / f"{name}.md").read_text(encoding="utf-8")


def test_a_vault_with_sections_links_and_callouts(desk):
    reply = desk.imports(sample("vault"))
    front = desk.paper("The Brine Tithe")
    (danger,) = front.dangers
    assert (danger.name, danger.form) == ("The Weighmasters", "Cabal")
    assert [(p.text, p.passed) for p in danger.portents[:2]] == [
        ("The toll doubles", True),
        ("A caravan is seized at Gullwick", False),
    ]
    assert len(front.stakes) == 2
    town = desk.paper("Gullwick")
    assert (town.size, town.prosperity, town.tags[0]) == ("village", "poor", "Resource (salt)")
    assert town.text == "White roofs, white streets, and gulls on all of it."
    assert town.secrets == ("The well: It has been dry since spring.",)
    oda = desk.paper("Oda Marl")
    assert (oda.home, oda.wants, oda.secrets) == (
        "Gullwick",
        "her wagon back.",
        ("she can't read.",),
    )
    floor = desk.paper("Boiling Floor")
    assert (floor.within, floor.number) == (desk.paper("The Pan House").id, 1)
    assert (floor.foes, floor.traps) == (("2 Brine Hounds",), ("the third pan tips",))
    assert desk.paper("Cellar").loot == ("40 coins", "a brass weight, hollow")
    hound = desk.paper("Brine Hound")
    assert (hound.hp, hound.armor, hound.damage) == (6, 1, "d8")
    assert hound.nature.moves == ("Smell blood a mile off", "Drag someone away")
    assert desk.paper("Suspicion").segments == 6
    assert "4 secret notes: see lines 9, 53, 76 and 77" in reply
    assert {"Boiling Floor: Exits: stairs down", "ask Cleo about her brother"} < {*desk.notes}
    assert all(note.secret for note in desk.ledger.campaign.notes.values())


def test_plain_lines_with_no_headings(desk):
    desk.imports(sample("plain"))
    assert len(desk.paper("the Pale Herd").portents) == 2
    assert desk.paper("The Long Frost").stakes == ("who gets the last of the grain?",)
    assert desk.paper("Harrow Cross").defenses == "watch"
    assert desk.paper("Ansel Pike").wants == "a warm office"
    assert desk.paper("Ramp").foes == ("3 goblins",)
    hall = desk.paper("Meat Hall")
    assert hall.text == "Hooks hang in rows, and some of them are swinging."
    assert hall.secrets == ("the butcher is hiding behind the last carcass.",)
    assert desk.paper("Rime Calf").hp == 12
    assert desk.notes == []


def test_tables_and_underlined_headings(desk):
    reply = desk.imports(sample("tables"))
    assert desk.names("npc") == ["Mother Quill", "Dob"]
    assert (desk.paper("Mother Quill").home, desk.paper("Dob").home) == ("Stonemarket", "")
    assert desk.paper("Stonemarket").prosperity == "wealthy"
    assert (desk.paper("Stair").foes, desk.paper("Stacks").foes) == ((), ("2 skeletons",))
    assert (desk.paper("Paper Wasp").hp, desk.paper("Paper Wasp").damage) == (3, "d4")
    assert "Stonemarket: Population: Bustling" in desk.notes
    assert "Line 18" in reply
    assert '"Bustling" is no population' in reply


def test_nothing_but_nested_bullets(desk):
    desk.imports(sample("outline"))
    assert desk.paper("The Hungry Wood").dangers[0].portents[1].text == "The mill is overgrown"
    assert desk.paper("Wren Tally").secrets == ("she planted the first seed",)
    assert desk.names("room") == ["Hatch", "Apple Store", "Room 3"]
    assert desk.paper("Apple Store").foes == ("2 goblins",)
    notes = [(note.text, note.secret) for note in desk.ledger.campaign.notes.values()]
    assert notes == [("buy snacks", True), ("the harvest fair is in three days", False)]


def test_a_file_about_one_thing_takes_its_name_and_properties(desk):
    text = (
        '---\ntype: npc\nhome: "[[Gullwick]]"\ntags:\n  - npc\n---\nA carter.\n## Secrets\n- broke'
    )
    desk.imports(text, "Oda Marl.md")
    oda = desk.paper("Oda Marl")
    assert (oda.about, oda.home, oda.secrets) == ("A carter.", "Gullwick", ("broke",))


def test_a_room_knows_the_files_own_monsters(desk):
    desk.imports("# Rooms\n1. Sump\n   - 2 driplings\n# Monsters\n- Dripling: 3 HP", "Old Well.md")
    assert desk.names("dungeon") == ["Old Well"]
    desk.say("add Lux the fighter", "they enter the Sump")
    assert list(desk.sheets) == ["Lux", "Dripling 1", "Dripling 2"]


def test_what_only_looks_like_prep_is_a_note(desk):
    desk.imports(
        "# Session 4\n## 1. Recap\nRoom 3 is flooded now.\n## 2. Scenes\n1. **Ambush** at dusk\n"
        "2. Lux is down to 3 hp.\n## Empty\n"
    )
    assert desk.ledger.campaign.named == []
    assert len(desk.notes) == 4


@pytest.mark.parametrize(
    "hidden",
    [
        "> [!gm] she is a ghoul",
        "> [!warning]\n> she is a ghoul",
        "%% she is a ghoul %%",
        "<!-- she is a ghoul -->",
        "**Behind the mask:** she is a ghoul",
        "Twist: a long story, which\nends as she is a ghoul",
        "### Secrets\n- Look: she is a ghoul",
        "### History\nshe is a ghoul",
    ],
)
def test_what_may_be_secret_is_never_description(desk, hidden):
    desk.imports(f"## NPC: Maud\nA priestess.\n\n{hidden}")
    assert desk.paper("Maud").about == "A priestess."
    assert "she is a ghoul" in desk.exported
    assert "Public" not in desk.exported


SAVED = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "curly quotes": lambda text: text.replace("'", "’"),
    "hard spaces": lambda text: text.replace(": ", ":\xa0"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "front matter": lambda text: "---\ntitle: x\n---\n" + text.rpartition("\n---\n")[2],
}


@pytest.mark.parametrize("how", SAVED)
@pytest.mark.parametrize("name", ["vault", "plain", "tables", "outline"])
def test_it_reads_the_same_however_it_was_saved(desk, tmp_path, name, how):
    desk.imports(sample(name))
    with Desk(tmp_path) as other:
        other.imports(SAVED[how](sample(name)))
        assert other.exported == desk.exported


def test_a_dungeon_in_levels_with_lettered_rooms(desk):
    desk.imports(sample("levels"))
    assert desk.names("dungeon") == ["Barrow of the Ash King"]
    assert desk.names("room") == ["A1 Entrance", "A2 Hall", "Tomb", "Room 4"]
    assert (desk.paper("A2 Hall").foes, desk.paper("Tomb").foes) == (
        ("2 skeletons",),
        ("Ash King",),
    )
    assert (desk.paper("Ash King").hp, desk.names("npc")) == (16, ["Greta", "Hob"])
    assert "Barrow of the Ash King, Wandering Monsters: rats" in desk.notes


def test_a_portent_that_is_crossed_off_has_passed(desk):
    desk.imports("# Front: The Frost\nPortents:\n1. ~~geese fly~~\n2. snow falls")
    assert [p.passed for p in desk.paper("The Frost", "danger").portents] == [True, False]


def test_loose_ends_are_threads(desk):
    desk.imports("## Loose ends\n- [ ] who rang the bell?\n- [x] find the miller")
    threads = [(note.text, note.thread) for note in desk.ledger.campaign.notes.values()]
    assert threads == [("who rang the bell?", "open"), ("find the miller", "closed")]


def test_headings_that_give_only_a_kind_take_the_files_title(desk):
    desk.imports("# Goblin Hole\n## Dungeon\n### Room 2 (Larder)\n## Town of Drellin\nQuiet.")
    assert (desk.names("dungeon"), desk.names("room")) == (["Goblin Hole"], ["Larder"])
    assert desk.paper("Drellin").size == "town"


@pytest.mark.parametrize("fence", ["", "```\n"])
def test_a_stat_block_pasted_from_a_book(desk, fence):
    block = "Fen Troll\tSolitary, Large\nClaws (d10+2 damage)\t16 HP\t1 Armor\nClose\n"
    desk.imports(f"# Monsters\n- Rat\n\n{fence}{block}Instinct: To eat\n• Regrow\n{fence}")
    troll = desk.paper("Fen Troll")
    assert (troll.hp, troll.damage, troll.tags) == (16, "d10+2", ("solitary", "large", "close"))
    assert (troll.nature.instinct, troll.nature.moves) == ("To eat", ("Regrow",))
    assert desk.paper("Rat").nature is None


def test_the_manuals_example_is_all_placed(desk):
    manual = (ROOT / "docs/prep-files.md").read_text(encoding="utf-8")
    reply = desk.imports(manual.split("```markdown\n")[1].split("```")[0])
    assert reply.endswith("1 danger, 1 steading, 1 NPC, 1 dungeon, 2 rooms and 1 monster.")
