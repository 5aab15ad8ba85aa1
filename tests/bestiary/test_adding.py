import subprocess
import sys

import pytest

from models.yaml_files import read_yaml
from tests.helpers import GM, ROOT, environment

FILES = sorted((ROOT / "models/rulebooks/bestiary").glob("*.yaml"))
BOOK = {name: entry for file in FILES for name, entry in read_yaml(file)["monsters"].items()}


def test_the_book_is_whole():
    assert (len(BOOK), sum("hp" in entry for entry in BOOK.values())) == (154, 142)


@pytest.mark.parametrize("game", ["classic", "unlimited"])
def test_every_monster_is_added_and_shown_by_its_name(game):
    with GM(game) as gm:
        for name, entry in BOOK.items():
            gm.say(f"add a {name.lower()}")
            assert (gm[name].hp, gm[name].damage) == (entry.get("hp", 0), entry.get("damage"))
            shown = gm.say(f"show {name}").text
            assert all(words in shown for words in (entry["instinct"], *entry["moves"]))
            gm.say("end scene", f"add 2 {name}", "end scene")


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("add 3 goblins", ["Goblin 1", "Goblin 2", "Goblin 3"]),
        ("add two werewolves", ["Werewolf 1", "Werewolf 2"]),
        ("add 2 lizardmen", ["Lizardman 1", "Lizardman 2"]),
        ("add a doppelganger", ["Doppelgänger"]),
        ("add the tarrasque", ["The Tarrasque"]),
        ("add monster troll", ["Troll"]),
        ("add a goblin named Snik", ["Snik"]),
    ],
)
def test_names(gm, line, names):
    gm.say(line)
    assert list(gm.sheets)[4:] == names


def test_said_numbers_win_and_the_rest_are_the_books(gm):
    gm.say("add a dragon named Ash with 20 hp, d8 damage")
    ash = gm["Ash"]
    assert (ash.max_hp, ash.damage, ash.armor, ash.piercing) == (20, "d8", 5, 4)


def test_a_monster_of_the_gms_own_takes_nothing_from_the_book(gm):
    gm.say("add monster Dragon with 9 hp")
    assert (gm["Dragon"].armor, gm["Dragon"].tags) == (0, [])


@pytest.mark.parametrize(
    ("monster", "throw", "lost"),
    [("dragon", "dice 2 9", 14), ("cloaker", "5", 5), ("worg", "5", 2)],
)
def test_piercing_and_tags_apply(gm, monster, throw, lost):
    gm.say(f"add a {monster}", "set Lux armor to 3", f"the {monster} attacks Lux", throw)
    assert gm.lost("Lux") == lost


def test_one_with_no_hp_says_so_and_is_not_hurt_until_it_has_some(gm):
    assert "set Merchant hp to" in gm.say("add a merchant").text
    assert "no HP" in gm.say("the merchant takes 3 damage").text
    gm.say("set Merchant hp to 6", "the merchant takes 2 damage")
    assert (gm["Merchant"].hp, gm["Merchant"].status) == (4, "up")


@pytest.mark.parametrize(
    ("line", "fragment"),
    [
        ("add 2 gobblins", "Goblin"),
        ("add Bob", "the playbooks"),
        ("add 3 goblins named Snik and Snak", "one name for all"),
        ("add a goblin named Lux", "already"),
        ("add 0 goblins", "at a time"),
        ("add a goblin with 0 hp", "HP"),
        ("find monsters dargon", "Dragon"),
        ("find monsters huge tiny", "No monster"),
    ],
)
def test_bad_input(gm, line, fragment):
    gm.refused(line, fragment)


@pytest.mark.parametrize(
    ("line", "shown", "unshown"),
    [
        ("bestiary", "154", "Troll"),
        ("find monsters stealthy", "Choker", "Troll"),
        ("find monsters ignores armor", "Lich", "Troll"),
        ("monsters of the swamp", "Troll", "Lich"),
        ("monsters of the hordes", "Orc Shaman", "Kobold"),
        ("find huge undead monsters", "Dragonbone", "Ghoul"),
        ("bestiary orcs", "Orc Slaver", "Gnoll"),
        ("help dragon", "b[2d12]+5", "Troll"),
    ],
)
def test_searching(gm, line, shown, unshown):
    text = gm.say(line).text
    assert shown in text
    assert unshown not in text


def test_role_and_nature_outlast_a_restart(saved):
    saved.say("add 2 goblins as archers")
    saved.reopen()
    assert "Instinct" in saved.say("show an archer").text


def test_the_bestiary_is_not_read_until_it_is_needed(tmp_path):
    script = """
from assistant import Table
from models.rulebook.bestiary import load_bestiary
table = Table(game="classic")
for line in ("add the ready-made party", "help", "add a troll"):
    table.say(line)
    print(load_bestiary.cache_info().currsize)
"""
    out = subprocess.check_output([sys.executable, "-c", script], env=environment(tmp_path))
    assert out.split() == [b"0", b"0", b"1"]
