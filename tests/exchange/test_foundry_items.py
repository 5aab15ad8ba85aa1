"""Importing classes, moves, spells and equipment, and writing them out. All are invented."""

import json

import pytest
import yaml

from tests.helpers import DW_GAMES, GM, OGRE

RATIONS, NOWHERE = "6JcOoZ8CNqYxLgyQ", "0000000000000000"


def item(type, name, layout="system", **fields):
    return {"_id": f"id-{name}", "name": name, "type": type, layout: fields}


def move(name, text, kind="advanced", owner="The Ferryman", tiers=(), **fields):
    results = dict(zip(("sucess", "partial", "failure"), tiers, strict=False))
    fields |= {"class": owner, "moveResults": {k: {"value": v} for k, v in results.items()}}
    return item("move", name, description=f"<p>{text}</p>", moveType=kind, **fields)


def ferryman(name="The Ferryman", **fields):
    usual = {
        "hp": 8,
        "load": 9,
        "damage": "d8",
        "races": {"0": {"label": "Human", "description": "You start with Sea Dog."}},
        "alignments": {"0": {"label": "Lawful", "description": "Collect a fare."}},
        "equipment": {
            "0": {"label": "Take all", "mode": "checkbox", "items": [RATIONS, "id-12 coins"]},
            "1": {"label": "Choose arms", "mode": "radio", "items": ["id-Oar", "id-Gaff", NOWHERE]},
        },
    }
    return item("class", name, "data", **usual | fields)


SOUND = move(
    "Sound the Depths",
    "When you <strong>drop a</strong><br><strong>lead line</strong>, roll+WIS.",
    "starting",
    rollType="WIS",
    tiers=("<p>Hold 2.</p>", "<p>Take +1 forward.</p>", "<p>It snags on @Item[x]{a wreck}.</p>"),
)
MOVES = [
    SOUND,
    move("Sea Dog", "Rain never bothers you.", requiresLevel=2),
    move("Old Dog", "<em>Replaces: Sea Dog</em></p><p>Nor does hail.", requiresLevel=6),
    *(move(f"Knot {letter}", "You can tie it.", requiresLevel=2) for letter in "BCDEFGHJKL"),
]
GEAR = [
    item("equipment", "Oar", weight=2, tagsString="reach, +1 damage"),
    item("equipment", "Gaff", weight="1", tags='[{"value":"close"},{"value":"2 piercing"}]'),
    item("equipment", "12 coins"),
]
WHOLE = [ferryman(), *MOVES, *GEAR]
ADD = "add Wren the ferryman with str 9 dex 12 con 15 int 13 wis 16 cha 8"


@pytest.fixture
def bring(squire, path):
    def run(*documents, game="classic"):
        file = path.with_name("compendium")
        file.write_text("\n".join(map(json.dumps, documents)))
        return squire("import", file, "--campaign", path, "--game", game)

    return run


def book(path):
    with GM(None, path) as gm:
        return gm.ledger.game.book


@pytest.mark.parametrize(("game", "base_hp"), [("classic", 8), ("unlimited", 18)])
def test_a_class_is_created_and_reaches_level_10(bring, path, game, base_hp):
    code, out, _ = bring({"package": "world.x", "metadata": {}, "items": WHOLE}, game=game)
    assert code == 0
    assert f"Ferryman: base HP {base_hp}, base load 9, damage d8, 1 starting and 12" in out
    assert 'ids that are not here (1 of 3 in "Choose arms")' in out
    with GM(None, path) as gm:
        gm.say("create Wren the ferryman")
        gm.finish()
        assert gm["Wren"].coins == 12
        for _ in range(9):
            gm.say("set Wren xp to 30", "Wren levels up")
            gm.finish()
        assert gm["Wren"].level == 10


def test_its_moves_are_rolled_by_their_triggers_and_applied(bring, path):
    out = bring(*WHOLE)[1]
    assert "Applied: Sound the Depths" in out
    assert "Only shown, for you to apply: Sea Dog" in out
    with GM(None, path) as gm:
        assert gm.say(ADD, "Wren drops a lead line", "three and three").roll["total"] == 8
        assert gm.say("Wren spouts lore", "four and four").roll["total"] == 10
        assert "It snags on a wreck." in gm.say("Wren uses Sound the Depths", "one and one").text


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0), (1, 0, 2)])
def test_the_parts_may_come_in_any_order(bring, path, order):
    for part in order:
        assert bring(*([ferryman()], MOVES, GEAR)[part])[0] == 0
    rules = book(path)
    playbook = rules.playbooks["ferryman"]
    assert playbook.starting == ("sound_the_depths",)
    assert [bundle.label for bundle in playbook.kits[0].options] == ["Oar", "Gaff"]
    assert (rules.items["oar"].damage, rules.items["gaff"].piercing) == (1, 2)
    assert (rules.moves["old_dog"].replaces, rules.moves["old_dog"].from_level) == ("sea_dog", 6)
    assert rules.moves[playbook.backgrounds[0]].grants == ("sea_dog",)


def test_folders_of_yaml_are_one_step_and_a_bad_file_stays_out(squire, path):
    folder = path.with_name("module")
    (folder / "moves").mkdir(parents=True)
    (folder / "LICENSE").write_text("Share alike.")
    (folder / "class").write_text(json.dumps(ferryman()))
    (folder / "moves" / "sound.yml").write_text(yaml.safe_dump(SOUND))
    (folder / "moves" / "bad.yml").write_text(
        yaml.safe_dump([MOVES[1], move("Odd", "", requiresLevel="soon")])
    )
    code, _, err = squire("import", folder, "--campaign", path, "--game", "unlimited")
    assert code == 2
    assert "Odd: requiresLevel is 'soon'" in err
    assert "sea_dog" not in book(path).moves
    with GM(None, path) as gm:
        gm.say("create Wren the ferryman")
        gm.finish()  # though there is no advanced move to take
        assert gm["Wren"].level == 1


def test_importing_again_updates_and_undo_takes_it_back(bring, path):
    bring(*WHOLE)
    with GM(None, path) as gm:
        gm.say(ADD)
    bring(ferryman(hp="10+Constitution"))
    with GM(None, path) as gm:
        assert gm["Wren"].max_hp == 25
        gm.say("undo")
        assert gm["Wren"].max_hp == 23


def test_a_class_of_the_games_stays_until_another_authors_moves_come(bring, path):
    assert "This game's own stay as they are" in bring(ferryman("The Thief"))[1]
    assert book(path).playbooks["thief"].hp == 6
    out = bring(
        move("Backstab", "Smile first.", "starting", "Thief"), move("Fence", "Sell.", owner="Thief")
    )[1]
    assert "takes the place of this game's own" in out
    rules = book(path)
    assert (rules.playbooks["thief"].hp, rules.playbooks["thief"].advanced) == (8, ("fence",))
    assert rules.moves[rules.playbooks["thief"].starting[0]].text == "Smile first."
    assert rules.moves["backstab"].roll == "dex"


def test_another_authors_barbarian_keeps_nothing_of_the_games(bring, path):
    bring(
        ferryman("The Barbarian"),
        move("Musclebound", "Lift.", "starting", "The Barbarian"),
        move("Roar", "Loudly.", owner="The Barbarian"),
    )
    with GM(None, path) as gm:
        gm.say("create Ug the barbarian")
        gm.finish()
        assert (gm["Ug"].damage, "Lift." in gm.say("help Musclebound").text) == ("d8", True)


def test_a_result_that_only_counts_shows_its_list(bring, path):
    listed = "<ul><li>An eel</li><li>A boot</li></ul>"
    bring(
        ferryman(),
        move("Trawl", "Cast a net.", "starting", tiers=("Gain 2",), rollType="ASK", choices=listed),
    )
    with GM(None, path) as gm:
        reply = gm.say(ADD, "Wren uses Trawl with wis", "five and five")
        assert "An eel; A boot" in reply.text


def test_a_move_that_repeats_a_rolled_trigger_does_not_take_it(bring, path):
    bring(ferryman(), move("Deep", "When you drop a lead line at night, you hear more."), SOUND)
    with GM(None, path) as gm:
        reply = gm.say(ADD, "Wren drops a lead line at night", "three and three")
        assert "Sound the Depths" in reply.text


def test_a_loose_move_joins_the_games_class(bring, path):
    bring(move("Fence", "Sell.", owner="The Thief"), move("Backstab", "Hit.", "starting", "Thief"))
    thief = book(path).playbooks["thief"]
    assert (thief.advanced[-1], thief.starting.count("backstab")) == ("fence", 1)


@pytest.mark.parametrize("game", DW_GAMES)
def test_a_class_casts_its_own_spells(bring, path, game):
    cast = move("Cast a Charm", "When you sing a spell, roll+WIS.", "starting", rollType="WIS")
    text = "The river rises and deals 2d4 damage."
    spell = item("spell", "Undertow", description=text, spellLevel=1, **{"class": "The Ferryman"})
    bring(ferryman(), cast, spell, game=game)
    with GM(None, path) as gm:
        gm.say("add Wren the ferryman", OGRE, "Wren casts Undertow at the Ogre", "six and five")
        gm.say("7")
        assert gm.lost("Ogre") == 6


def test_blank_and_odd_fields_are_reported(bring):
    odd = move(
        "Surge", "Heave.", "starting", rollType="FORMULA", rollFormula="3d6", requiresMove="Tide"
    )
    long = move("Saga", "On and on. " * 300)
    code, out, _ = bring(
        item("class", "Ferryman", races=None, equipment=[3]), odd, long, item("tag", "Wet")
    )
    assert code == 0
    for told in ("hp 8; load 9; damage d6", "Surge (3d6)", "Surge (Tide)", "of Saga", "over: Wet"):
        assert told in out


def test_no_move_takes_a_commands_words(bring, path):
    text = "When you make camp, roll+INT."
    bring(ferryman(), move("Undo", text, "starting", rollType="INT"))
    with GM(None, path) as gm:
        gm.say(ADD, "undo")
        assert not gm.sheets


def test_survival_is_refused_and_no_campaign_is_made(bring, path):
    code, _, err = bring(*WHOLE, game="survival")
    assert (code, path.exists()) == (2, False)
    assert "for Dungeon World" in err


def test_the_campaigns_own_content_goes_out_as_a_pack(bring, squire, path):
    bring(*WHOLE)
    with GM(None, path) as gm:
        gm.say("new monster: Mud Eel, 7 hp, 1 armor, d6 damage")
    pack = path.with_name("ours.yaml")
    pack.write_text(squire("export", "--pack", "--campaign", path)[1])
    assert squire("check", pack)[0] == 0
    gm = GM("classic")
    gm.say(f"use pack {pack}", ADD, "add a Mud Eel")
    assert (gm["Wren"].max_hp, gm["Mud Eel"].hp) == (23, 7)
    assert gm.say("Wren drops a lead line", "three and three").roll["total"] == 8


def test_an_empty_pack_is_not_written(squire, path):
    GM("classic", path).table.close()
    code, out, err = squire("export", "--pack", "--campaign", path)
    assert (code, out) == (2, "")
    assert "of its own" in err
