"""Importing actors. The fixtures are invented, not exported from Foundry."""

import json
from pathlib import Path

import pytest

from assistant.storage.documents import parse_documents, read_text
from tests.helpers import GM, seated

LANTERN, SIGRUN = (
    Path(__file__).parent / "fixtures" / f for f in ("bog_lantern.yml", "sigrun.json")
)


def npc(name="Imp", tags="", **attributes):
    system = {"attributes": {"hp": {"value": 5, "max": 5}} | attributes, "tags": tags}
    return {"name": name, "type": "npc", "system": system}


@pytest.fixture
def bring(squire, path):
    def run(*documents, options=()):
        file = path.with_name("actors.json")
        file.write_text("\n".join(map(json.dumps, documents)))
        return squire("import", file, "--campaign", path, *options)

    return run


def sheets(path):
    with GM(None, path) as gm:
        return gm.sheets


def test_a_monster_arrives_whole_and_fights(squire, path):
    seated("classic", path).table.close()
    code, out, _ = squire("import", LANTERN, "--campaign", path)
    assert (code, out.splitlines()[1:]) == (
        0,
        [
            "Bog Lantern: HP 9/9, armor 2, damage b[2d8]+1, 1 piercing, solitary, devious",
            "  Qualities: Floats",
            "  Instinct: To lead astray",
            "  Moves: Pose as a window; Go out & wait",
            "  Not carried over: the description",
        ],
    )
    with GM("classic", path) as gm:
        gm.say("the Bog Lantern takes 5 damage")
        assert gm.lost("Bog Lantern") == 3


@pytest.mark.parametrize(
    ("damage", "expected"),
    [
        ({"value": "2d12kh+5", "piercing": "4 piercing"}, ("b[2d12]+5", 4, [])),
        ({"value": "2d10kl1", "piercing": None}, ("w[2d10]", 0, [])),
        ({"value": "1D6 − 2", "piercing": 2}, ("d6-2", 2, [])),
        ({"value": "d6", "piercing": "Ignores Armor"}, ("d6", 0, ["ignores_armor"])),
        ({"value": "d6", "piercing": "+1 piercing, messy"}, ("d6", 1, ["messy"])),
        ({"value": "Bite (b[2d8]+1 damage, 2 piercing)"}, ("b[2d8]+1", 2, [])),
        ({"value": "d8 (ignores armor)"}, ("d8", 0, ["ignores_armor"])),
        ({"value": "d8+1 3 piercing"}, ("d8+1", 3, [])),
        ({"value": "d8", "misc": "1d4"}, ("d8+d4", 0, [])),
        ({"value": 3}, ("3", 0, [])),
        ({"value": ""}, (None, 0, [])),
        (None, (None, 0, [])),
    ],
)
def test_damage_as_it_is_typed(bring, path, damage, expected):
    assert "Not carried" not in bring(npc(damage=damage))[1]
    imp = sheets(path)["Imp"]
    assert (imp["damage"], imp["piercing"], imp["tags"]) == expected


@pytest.mark.parametrize("damage", ["special", "9999d6", "d6 2"])
def test_damage_that_is_not_dice_is_reported(bring, damage):
    assert f"Not carried over: damage '{damage}'" in bring(npc(damage=damage))[1]


@pytest.mark.parametrize(
    "tags",
    [
        "tiny, horde",
        ["tiny", {"value": "Horde"}],
        '[{"value":"tiny"},{"value":"horde"}',
        '["tiny","horde"]',
    ],
)
def test_tags_in_any_form(bring, path, tags):
    bring(npc(tags=tags))
    assert sheets(path)["Imp"]["tags"] == ["tiny", "horde"]


@pytest.mark.parametrize(
    ("hp", "expected"),
    [
        ({"value": "4", "max": 7.0}, (4, 7, "up")),
        ({"value": None, "max": 7}, (7, 7, "up")),
        ({"value": 12, "max": 10}, (12, 12, "up")),
        ({"value": -2, "max": 7}, (0, 7, "dead")),
        ({"value": "", "max": 0}, (0, 0, "up")),
    ],
)
def test_hit_points(bring, path, hp, expected):
    bring(npc(hp=hp))
    imp = sheets(path)["Imp"]
    assert (imp["hp"], imp["max_hp"], imp["status"]) == expected


def test_a_character(squire, path):
    seated("classic", path).table.close()
    out = squire("import", SIGRUN, "--campaign", path)[1]
    assert "Not carried over: the look; 1 forward\n" in out
    with GM("classic", path) as gm:
        her = gm["Sigrún"]
        assert (her.hp, her.max_hp, her.armor, her.level, her.xp) == (19, 25, 2, 3, 5)
        assert (her.stats["str"], her.stats["cha"], her.debilities) == (2, -1, ["shaky"])
        assert (her.rations, her.coins, her.drive) == (3, 42, "Good")
        assert {"merciless", "fighter_dwarf", "bend_bars_lift_gates"} <= {*her.moves}
        page = gm.say("show Sigrun").text
        assert "Lux owes me a boat" in page
        assert "Set by hand" not in page
        assert gm.say("Sigrun defies danger with str", "dice 4 4").roll["total"] == 10


def test_a_character_keeps_her_numbers_in_the_other_game(squire, path):
    assert squire("import", SIGRUN, "--campaign", path, "--game", "unlimited")[0] == 0
    her = sheets(path)["Sigrún"]
    assert (her["max_hp"], her["damage"], her["stats"]["str"]) == (25, "d10", 2)
    assert "Sigrún" in squire("import", SIGRUN, "--campaign", path)[2]


def test_each_file_is_one_line_to_undo(squire, bring, path):
    bring(npc("Imp"), npc("Imp"), npc("[red]<b>../x\x1b"))
    squire("import", LANTERN, "--campaign", path)
    with GM(None, path) as gm:
        assert list(gm.sheets) == ["Imp", "Imp 2", "[red]<b>../x", "Bog Lantern"]
        gm.say("undo")
        assert len(gm.sheets) == 3
        gm.say("undo")
        assert not gm.sheets


@pytest.mark.parametrize(
    ("bad", "fragment"),
    [
        (npc("Blob", hp="lots"), "Blob: attributes.hp is 'lots'"),
        (npc("Blob", ac={"value": [1]}), "attributes.ac"),
        (npc(None), "no name"),
        (npc(movement={}), "Entry 2"),
        ({"name": "Sword", "type": "equipment"}, "Entry 2"),
        (npc() | {"type": "character"}, "not one of this game's"),
    ],
)
def test_one_bad_actor_keeps_its_whole_file_out(bring, path, bad, fragment):
    code, _, err = bring(npc(), bad)
    assert (code, path.exists()) == (2, False)
    assert fragment in err
    bring(npc("Rat"))
    assert bring(npc(), bad)[0] == 2
    assert list(sheets(path)) == ["Rat"]


def test_a_bad_file_does_not_hold_up_the_others(squire, path):
    code, _, err = squire("import", "missing.yml", LANTERN.parent, "--campaign", path)
    assert (code, len(sheets(path))) == (2, 2)
    assert "1 of 3 files" in err


def test_a_name_stays_as_it_was_written(bring, path):
    bring(npc(name := "µ-imp \N{MAN}\u200d\N{ARTIST PALETTE}"))
    assert list(sheets(path)) == [name]


def test_survival_takes_no_actors(bring, path):
    assert "Dungeon World" in bring(npc(), options=["--game", "survival"])[2]
    assert not path.exists()


def mangled(value, junk):
    """Copies with each value in turn replaced."""
    yield junk
    if isinstance(value, dict):
        yield from (value | {k: new} for k, old in value.items() for new in mangled(old, junk))
    elif isinstance(value, list):
        yield from ([new] for old in value for new in mangled(old, junk))


@pytest.mark.parametrize("junk", [None, [{}]], ids=repr)
def test_no_field_of_the_wrong_type_is_a_crash(bring, path, junk):
    for fixture in (LANTERN, SIGRUN):
        for number, actor in enumerate(
            mangled(parse_documents(read_text(fixture, print), fixture)[0], junk)
        ):
            if isinstance(actor, dict) and actor["name"] == "Sigrún":
                actor["name"] = f"Twin {number}"
            assert bring(actor)[0] in (0, 2)
    assert sheets(path)
