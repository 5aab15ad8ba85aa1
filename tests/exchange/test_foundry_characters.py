"""An imported character is as the file has it. The actors are invented."""

import json

import pytest

from tests.helpers import GM


def item(name, type="equipment", **system):
    return {"name": name, "type": type, "system": system}


@pytest.fixture
def bring(squire, path):
    def run(*items, of="Paladin", name="Ysolde", **attributes):
        abilities = {stat: {"value": 13} for stat in ("str", "dex", "con", "int", "wis", "cha")}
        system = {"attributes": attributes, "abilities": abilities, "details": {"class": of}}
        actor = {"name": name, "type": "character", "system": system, "items": items}
        file = path.with_name("actor.json")
        file.write_text(json.dumps(actor))
        return squire("import", file, "--campaign", path, "--game", "classic")

    return run


def gear(path):
    with GM(None, path) as gm:
        return {each.id: each for each in gm.ledger.campaign.party[0].gear}


def test_the_numbers_of_the_file_win_over_the_price_list(bring, path):
    bring(
        item("Chainmail", weight=2, tags="3 armor, worn"),
        item("Long Sword", weight=0, tags="reach, +2 damage, 1 piercing"),
        item("Bandages", uses=8),
        item("Halberd"),
    )
    mail, sword, bandages, halberd = gear(path).values()
    assert (mail.armor, mail.weight) == (3, 2)
    assert (sword.damage, sword.piercing, sword.weight, sword.tags) == (2, 1, 0, ("reach",))
    assert (bandages.quantity, halberd.damage) == (8, 1)


def test_what_is_not_equipped_is_stowed_and_can_still_be_used(bring, path):
    names = ("Shield", "Healing Potion", "Rations", "Ragged Bow", "Arrows")
    _, out, _ = bring(*(item(name, equipped=False) for name in names), item("Chainmail"))
    assert "Stowed, as the file has it: shield and ragged bow" in out
    with GM(None, path) as gm:
        assert gm["Ysolde"].armor == 1
        gm.say("Ysolde equips the shield", "Ysolde drinks a healing potion")
        gm.say("Ysolde eats a ration", "Ysolde spends 1 ammo")
        assert gm["Ysolde"].armor == 2


def test_names_are_matched_whatever_their_title_or_spacing(bring, path):
    bring(item("Argo-Thaan, Holy Avenger"), item("Anti-Toxin"), item("Dagger, poisoned"))
    assert list(gear(path)) == ["argo_thaan", "antitoxin", "dagger_poisoned"]


@pytest.mark.parametrize("named", [".", "heroes", "heroes/000005.ldb"])
def test_a_leveldb_folder_gets_the_way_to_unpack_it(squire, path, named):
    (folder := path.with_name("heroes")).mkdir()
    for name in ("000005.ldb", "CURRENT", "LOCK", "MANIFEST-000002"):
        (folder / name).write_bytes(b"\0\1")
    code, _, err = squire("import", path.parent / named, "--campaign", path)
    assert (code, path.exists()) == (2, False)
    assert 'package unpack -n "heroes"' in err


TOLL = item(
    "Toll the Bell",
    "move",
    moveType="starting",
    rollType="WIS",
    description="<p>When you toll the marsh bell, roll+WIS. On a 7-9, take -1 forward.</p>",
)


def test_a_class_that_the_game_lacks_comes_along(bring, path):
    sheet = {"hp": {"value": 15, "max": 19}, "damage": {"value": "d8"}, "weight": {"max": 11}}
    basic = item("Hack & Slash", "move", moveType="basic")
    code, out, _ = bring(TOLL, basic, of="The Sexton", **sheet)
    assert (code, "Not carried over" in out) == (0, False)
    with GM(None, path) as gm:
        assert (gm["Ysolde"].hp, gm["Ysolde"].max_hp, gm["Ysolde"].damage) == (15, 19, "d8")
        assert gm.ledger.game.book.playbooks["sexton"].hp == 6
        assert gm.say("Ysolde tolls the marsh bell", "four and three").roll["total"] == 8
        gm.say("undo", "undo", "undo")
        assert not (gm.sheets or gm.ledger.campaign.packs)


def test_the_class_item_is_used_if_the_actor_has_it(bring, path):
    bring(item("The Sexton", "class", hp=4, load=7, damage="d4"), TOLL, of="")
    with GM(None, path) as gm:
        assert (gm["Ysolde"].max_hp, gm["Ysolde"].damage) == (17, "d4")


def test_a_move_that_the_game_lacks_is_only_its_owners(bring, path):
    bring(TOLL)
    bring(name="Edric")
    with GM(None, path) as gm:
        assert gm.say("Ysolde tolls the marsh bell", "four and three").roll["total"] == 8
        gm.refused("Edric uses Toll the Bell")


def test_a_spell_that_the_game_lacks_comes_along(bring, path):
    bring(item("Marsh Light", "spell", spellLevel=1, prepared=True), of="Wizard")
    with GM(None, path) as gm:
        assert "Marsh Light" in gm.say("Ysolde casts Marsh Light", "six and five").text


def test_a_bad_actor_leaves_no_class_behind(bring, path):
    bring()
    assert bring(TOLL, of="Sexton")[0] == 2  # the name is taken
    with GM(None, path) as gm:
        assert not gm.ledger.campaign.packs
