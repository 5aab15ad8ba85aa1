"""Reading a monster from its stat block, however that is laid out."""

import time

import pytest

from models.campaign.desk import OwnMonster
from models.campaign.sheet import Nature
from models.prep.facts import labelled, statements
from models.prep.monsters import MONSTER
from models.prep.stat_blocks import LONGEST_BLOCK, read_stat_block
from models.refusal import Refusal

PRINTED = """Peat Giant\tSolitary, Huge, Hoarder
Divine fist (b[2d10]+3 damage, 2 piercing)\t20 HP\t2 Armor
Reach, Forceful
Special Qualities: Boneless, Smells of Smoke
It sleeps under the moor. Small, stealthy things nest in it. Instinct: To be left alone
• Sink into the ground
• Spit mud for d4 damage"""
MARKDOWN = """### Peat Giant
*Solitary, Huge, Hoarder*
**Divine fist** (b[2d10]+3 damage, 2 piercing) | **HP:** 20 | **Armor:** 2
_Reach, Forceful_
**Special Qualities:** Boneless, Smells of Smoke

It sleeps under the moor. Small, stealthy things nest in it.
*Instinct*: To be left alone
- Sink into the ground
* Spit mud for d4 damage"""


@pytest.mark.parametrize(
    "block",
    [
        PRINTED,
        PRINTED.replace("\t", " "),
        PRINTED.replace("\t", "\r\n"),
        " ".join(PRINTED.split()),
        MARKDOWN,
    ],
    ids=["tabs", "spaces", "a part to a line", "one line", "markdown"],
)
def test_every_layout_gives_the_same_monster(block):
    assert (
        read_stat_block(block).model_dump()
        == OwnMonster(
            id=0,
            name="Peat Giant",
            hp=20,
            armor=2,
            damage="b[2d10]+3",
            piercing=2,
            tags=("solitary", "huge", "hoarder", "reach", "forceful"),
            about="It sleeps under the moor. Small, stealthy things nest in it.",
            nature=Nature(
                attack="Divine fist",
                qualities=("Boneless", "Smells of Smoke"),
                instinct="To be left alone",
                moves=("Sink into the ground", "Spit mud for d4 damage"),
            ),
        ).model_dump()
    )


@pytest.mark.parametrize(
    "line",
    [
        "Eel, horde, 4 HP, 1 armor, d6+1 damage",
        "eel with 4 hit points, 1 armour and d6 + 1 damage, horde",
        "Eel (horde, HP 4, Armor 1, d6+1)",
        "Eel - four hp - one armor - damage: d6+1 - horde",
        "Eel; Tags: Horde; HP: 4; Armor: 1; Damage: d6+1",
        "Eel horde 4hp 1 armor d6+1",
        "Eel Horde Bite (d6+1 damage) 4 HP 1 Armor",
        "Eel, instinct: to coil, and to squeeze, 4 HP, 1 armor, d6+1, horde",
        "Eel, a pale, blind thing with 4 HP, 1 armor, horde, bite d6+1",
    ],
)
def test_numbers_come_in_any_order_and_any_punctuation(line):
    eel = read_stat_block(line)
    assert (eel.name, eel.hp, eel.armor, eel.damage, eel.tags) == ("Eel", 4, 1, "d6+1", ("horde",))


@pytest.mark.parametrize(
    ("line", "name", "tags"),
    [
        ("Rat Horde, 12 HP", "Rat Horde", ()),
        ("Large Rat, small, 2 HP", "Large Rat", ("small",)),
        ("Tin Construct Group, Large Slam (d8 damage) 6 HP", "Tin Construct", ("group", "large")),
        ("Rat Horde Solitary, Huge Gnaw (d8 damage) 6 HP", "Rat Horde", ("solitary", "huge")),
        ("bog imp group, small claw (d8 damage) 6 hp", "Bog Imp", ("group", "small")),
        ("Imp, undead, small knife (d4), 2 HP", "Imp", ("undead",)),
        ("St. Orm's Hound, 2 HP, ignores armour", "St. Orm's Hound", ("ignores_armor",)),
    ],
)
def test_a_word_of_a_name_or_an_attack_is_no_tag(line, name, tags):
    monster = read_stat_block(line)
    assert (monster.name, monster.tags) == (name, tags)


def test_a_second_attack_is_kept_in_words():
    monster = read_stat_block("Wyrm, Bite (d10 damage), Tail (d6 damage, reach), 16 HP")
    assert (monster.damage, monster.nature.qualities) == ("d10", ("Tail (d6 damage, reach)",))


def test_the_facts_that_are_written_read_back():
    monster = read_stat_block(f"{PRINTED}\nAC 13, DEX 0, STR 4, ignores armor, gear: 2 spears")
    copy = OwnMonster(id=0, name=monster.name)
    for label, words in statements(MONSTER, monster):
        copy = labelled(MONSTER, label).stated(copy, words)
    assert copy.model_dump() == monster.model_dump()
    assert (copy.ac, copy.scores) == (13, {"dex": 0, "str": 4})


@pytest.mark.parametrize("part", ["a ", "large, ", "a, ", "(d6 ", "Large ", "1 ", "with ", ". "])
def test_the_longest_block_of_nonsense_is_soon_dealt_with(part):
    started = time.process_time()
    try:
        read_stat_block(f"Eel, {part * LONGEST_BLOCK}"[: LONGEST_BLOCK - 9] + " x y 5 z")
    except Refusal as refusal:
        assert refusal.reason.startswith("stat_")
    assert time.process_time() - started < 2
