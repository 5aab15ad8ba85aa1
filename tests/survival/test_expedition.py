"""A week out and back, checked at every dawn."""

from tests.survival.party import DAY

OUTFIT = (
    "give everyone a backpack",
    "give Lux a gambeson, a longsword, 2 torches and 6 rations",
    "give Avon a sling and 4 rations",
)

# Each day's lines, and then HP, CON, stress, exhaustion and rations for Lux and for Avon.
WEEK = [
    (["we travel for 2 watches", "we make camp", "we sleep"], (6, 3, 0, 0, 5), (6, 2, 0, 0, 3)),
    (  # two hours too many: Lux passes both saves, and Avon fails even the reroll
        ["we travel for 10 hours", "dice 7", "dice 12", "dice 3", "reroll", "dice 4", "we sleep"],
        (6, 3, 0, 0, 4),
        (6, 2, 1, 1, 2),
    ),
    (  # the Wolf's critical is raised from 3 to 6, and its next bite reaches CON
        [
            *("we enter the dungeon", "Lux lights a torch", "we search the room"),
            *("roll initiative", "Lux rolled 13", "Avon rolled 8"),
            *("Lux attacks the Wolf", "dice 9", "dice 1 3", "next side"),
            *("the Wolf attacks Lux", "natural 20", "dice 1 2", "next side"),
            *("Lux attacks the Wolf", "dice 8", "Avon shoots the Wolf", "dice 4", "next side"),
            *("the Wolf attacks Lux", "dice 10", "dice 2", "next side"),
            *("Avon shoots the Wolf", "dice 11", "dice 3"),
            *("we leave the dungeon", "we sleep"),
        ],
        (0, 1, 0, 0, 3),
        (6, 2, 1, 1, 1),
    ),
    (["we rest for a day"], (1, 1, 0, 0, 2), (6, 2, 0, 0, 0)),
    (["we rest for a day"], (2, 1, 0, 0, 1), (6, 2, 0, 1, 0)),  # Avon's pack is empty
    (  # she eats from the hunt before it can spoil, and leaves the rest
        ["Avon hunts", "2", "we cook", "Avon eats", "Avon drops a red ration", "we sleep"],
        (2, 1, 0, 0, 0),
        (6, 2, 0, 1, 0),
    ),
    (["we travel for 3 watches", "we sleep"], (2, 1, 0, 2, 0), (6, 2, 0, 3, 0)),
]


def vitals(sheet):
    return sheet.hp, sheet.stats["con"], sheet.stress, sheet.exhaustion, sheet.rations


def test_a_week_with_a_fight_in_it(saved):
    saved.say(*OUTFIT)
    for day, (lines, lux, avon) in enumerate(WEEK, 1):
        saved.say(*lines)
        saved.reopen()
        dawn = saved.snapshot()
        assert (dawn["clock"], dawn["flows"]) == (day * DAY, [])
        assert (vitals(saved["Lux"]), vitals(saved["Avon"])) == (lux, avon), f"day {day}"
    assert (saved["Wolf"].status, saved["Lux"].gear["torch"]) == ("dead", 1)
