"""The Barbarian and the Immolator beside the book's classes, and beside a table's own."""

import pytest

from tests.helpers import GM, seated

OWN_BARBARIAN = """
format: 1
name: Ours
playbooks:
  Barbarian:
    hp: 12
    load: 14
    damage: d12
    stats: {str: 16, dex: 13, con: 15, int: 9, wis: 12, cha: 8}
    starting: [herculean_appetites, war_cry]
moves:
  Herculean Appetites:
    text: Eat a lot.
    picks: [{id: appetites, name: appetites, options: [{label: Meat}, {label: Mead}]}]
  War Cry: {text: Yell., roll: str}
"""


def use(gm, folder, pack):
    (file := folder / "ours.yaml").write_text(pack)
    gm.say(f"use pack {file}")


@pytest.mark.parametrize("name", ["barbarian", "immolator"])
@pytest.mark.parametrize("seed", [1, 2])
def test_from_creation_to_level_10(name, seed):
    with seated("classic", seed=seed) as gm:
        gm.say(f"create a {name} named Omar")
        gm.finish()
        for _ in range(9):
            gm.say("set Omar xp to 20", "Omar levels up")
            gm.finish()
        assert (gm["Omar"].level, gm["Omar"].playbook) == (10, name)


def test_they_are_numbered_after_the_books_classes_and_a_packs(tmp_path):
    with GM("classic") as gm:
        use(gm, tmp_path, OWN_BARBARIAN.replace("Barbarian", "Reaver"))
        gm.say("create a character named Hob", "9")
        gm.finish()
        assert gm["Hob"].playbook == "reaver"
    with GM("classic") as gm:
        for number, name in (("1", "bard"), ("9", "barbarian"), ("10", "immolator")):
            gm.say(f"create a character named Hob{name}", number)
            gm.finish()
            assert gm[f"Hob{name}"].playbook == name


def test_a_packs_own_barbarian_takes_nothing_from_the_built_in_one(tmp_path):
    with GM("classic", tmp_path / "game.squire") as gm:
        use(gm, tmp_path, OWN_BARBARIAN)
        gm.say("create a barbarian named Hob", "suggested", "Mead")
        gm.reopen()
        assert (gm["Hob"].max_hp, gm["Hob"].moves) == (27, ["herculean_appetites", "war_cry"])
        assert not gm.say("Hob uses War Cry").offers
        assert not gm.say("4 and 3").question


def test_a_pack_may_amend_the_built_in_one(tmp_path):
    with GM("classic") as gm:
        use(gm, tmp_path, "format: 1\nname: Ours\nplaybooks: {Barbarian: {hp: 10}}")
        gm.say("add Hob the barbarian")
        assert gm["Hob"].max_hp == 25
        assert "musclebound" in gm["Hob"].moves


@pytest.mark.parametrize(
    "line", ["Lux bellows a challenge", "Avon stares into the fire", "Lux proves herself superior"]
)
def test_their_phrases_mean_nothing_at_a_table_without_them(line):
    with seated("classic") as gm:
        assert "does not have" not in gm.table.say(line).text


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("add a barbarian with 8 hp", "Barbarian"),
        ("add Barbarian Chief with 8 hp", "Barbarian Chief"),
        ("add Gorm the barbarian with 8 hp, d8 damage", "Gorm the barbarian"),
    ],
)
def test_a_barbarian_with_a_foes_numbers_is_a_foe(line, name):
    with seated("classic") as gm:
        gm.say(line)
        assert (gm[name].kind, gm[name].max_hp) == ("monster", 8)


def test_chance_picks_one_only_when_it_is_named():
    with GM("classic") as gm:
        gm.say(*(f"create a random character named Hob {n}" for n in range(12)))
        assert not {"barbarian", "immolator"} & {sheet["playbook"] for sheet in gm.sheets.values()}
        gm.say("create a random immolator named Rath")
        assert gm["Rath"].playbook == "immolator"
