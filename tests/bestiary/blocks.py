"""One invented monster, as people copy it from different places."""

BOOK = """\
Moor Troll\tSolitary, Large
Club (d10+1 damage 1 piercing)\t14 HP\t2 Armor
Reach, Messy
Special Qualities: Peat-brown
It lies under the moss all summer; one armor plate, d4 teeth. Instinct: To sink travellers
• Attack from the reeds
• Defend its hollow, whatever it costs the marsh around it
"""
WRAPPED = """\
Moor Troll Solitary, Large
Club (d10+1 damage, 1 piercing) 14 HP 2 Armor
Reach, Messy
Special Qualities: Peat-brown
It lies under the moss all summer, and few have seen a thing so
huge, or lived. Shepherds leave it a ewe at every new moon, to be
safe. Instinct: To
sink travellers
• Attack from the reeds
• Defend its hollow, whatever it costs the marsh
around it
"""
WEB_PAGE = """\
Moor Troll
Solitary, Large
Club (d10+1 damage 1 piercing)
14 HP
2 armor
Reach, Messy
Special Qualities: Peat-brown
It lies under the moss all summer. Instinct: To sink travellers

    Attack from the reeds
    Defend its hollow, whatever it costs the marsh around it
"""
BLOG = """\
## Moor Troll
*Solitary, Large*

- **HP:** 14 | **Armor:** 2
- **Attack:** Club (d10+1 damage, 1 piercing)
- **Range:** Reach, Messy

It lies under the moss all summer.

**Special Qualities**
- Peat-brown

**Instinct:** To sink travellers

### Moves
* Attack from the reeds
* Defend its hollow, whatever it costs the marsh around it
"""
LAYOUTS = {"book": BOOK, "wrapped": WRAPPED, "web page": WEB_PAGE, "blog": BLOG}


def own(gm):
    return {monster.name: monster for monster in gm.ledger.table.desk.monsters}


def assert_whole(troll):
    assert (troll.hp, troll.armor, troll.damage, troll.piercing) == (14, 2, "d10+1", 1)
    assert troll.tags == ("solitary", "large", "reach", "messy")
    assert troll.nature.instinct == "To sink travellers"
    assert troll.nature.qualities == ("Peat-brown",)
    assert troll.nature.moves == (
        "Attack from the reeds",
        "Defend its hollow, whatever it costs the marsh around it",
    )
    assert troll.about.startswith("It lies under the moss")
