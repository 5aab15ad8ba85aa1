"""Random evenings: play, prep and review, from the GM, the players and the microphone."""

import random
import re

from tests.properties import test_any_lines as dungeon_world
from tests.survival import test_random_lines as survival

SETUP = (
    "add the ready-made party",
    "Ann plays Lux",
    "Ben plays Avon",
    "add monster Ogre with 10 hp, d8 damage",
    "new dungeon: Salt Mine",
    "room 1: Gatehouse, 2 goblins, a pit trap (d6 damage), loot: 2d6 coins, a ruby worth 50",
    "room 2: Sump, secret: a tunnel, foes: d4 lamp eels",
    "new monster: Lamp Eel, horde, 4 HP, bite d6",
    "new village: Greywater, poor",
    "new clock: Dawn, 4 segments",
    "new front: The Thaw",
    "danger: the Cult",
    "grim portent: the well is fouled; the duke dies",
    "npc: Mara, the ferrywoman",
)
SLOTS = {
    "own": ["Lux", "Avon", "Lux", "Avon", "Ann", "Ben", "Mara", "everyone"],
    "place": ["the gatehouse", "the sump", "room 1", "room 3", "Greywater", "the Salt Mine"],
    "paper": ["Dawn", "the Cult", "The Thaw", "Mara", "Greywater", "the Sump", "Salt Mine"],
    "name": ["Dawn", "Mara", "Lux", "Sump", "Lamp Eel", "Ogre", "Harrow", "Ann"],
    "beast": ["the Ogre", "Goblin 1", "the goblins", "the lamp eel"],
    "store": ["purse", "loot"],
    "goods": ["9 coins", "100 coins", "a ruby", "a dagger", "a shield", "3 rations"],
    "k": [0, 1, 1, 2, 2, 3, 7, 40],
}
PREP = """
    new clock: {name}, {k} segments | tick {paper} | tick {paper} by {k} | untick {paper}
    fill {paper} | set Dawn's segments to {k} | remove {paper} | rename {paper} to {name}
    show {paper} | new front: {name} | danger: {name}, a cult | grim portent: smoke rises
    remove portent {k} | impending doom: tyranny | npc: {name}, a clerk | Mara is dead
    new town: {name}, wealthy | raise Greywater's prosperity | new site: {name} | room {k}: {name}
    new dungeon: {name} | foes: {k} goblins | loot: {goods} | secret: a loose stone | light: dim
    add a trap to {place}: darts (d4 damage) | add 2 goblins to {place} | make a front
    we enter {place} | we enter {place} | we go back | we leave | on to the next room
    {own} goes to {place} alone | we travel to {place} | where are we? | the goblins follow
    {beast} flees to {place} | we loot the room | {own} takes the loot | the trap is disarmed
    {own} sets off the pit trap | kill {beast} | new monster: {name}, {k} HP, d6 damage
    add {k} lamp eels | save {beast} to the bestiary | lamp eels have {k} HP | make a monster
    remove monster {name} | rename monster Lamp Eel to {name} | my monsters | places | fronts
    new move: Knock. When you knock on wood, roll+DEX. On a 10+, hold {k}. On a 7-9, lose {k} HP.
    {own} knocks on wood | {own} uses Knock | remove move Knock | {own} spends a hold
    {own}, roll+CON. On a 10+, heal 1d6. On a 7-9, take -1 forward. | custom moves
"""
HOUSEKEEPING = """
    the party finds {goods} | the party pays {k} coins | split {k} coins | split the {store}
    {own} puts {goods} in the {store} | {own} takes {goods} from the {store} | we pool our coins
    add {goods} to the {store} | set the purse to {k} | clear the {store} | we sell the ruby
    {own} buys {goods} from the purse | {own} is away tonight | {own} is back | {own} retires
    Ben plays {own} | rename {own} to {name} | roster | end of session | {own}'s look is scarred
    {own} takes off her shield | {own} draws a dagger | {own} retrieves her dagger | who is hurt
    note the bridge is out | thread: the bell | close thread {k} | make note {k} secret | threads
    briefing | recap | search bell | search Lux | undo Ann's last line | undo Ben's last line
"""
REVIEW = """
    review | {k} was {own} | 1 was {own} | 1 was on {beast} | forget {k} | forget what is waiting
    heard: takes {k} damage | heard: that's a nine | heard: somebody heals {k} | why | yes | a
"""
OWN_LINES = """
    I attack {beast} | I take {k} damage | I defy danger with dex | I make a dex save | undo
    I buy {goods} | I give {own} {goods} | I put {goods} in the purse | note mine | I rolled a 9
"""
VOICES = {
    "": 12,
    "from Ann: ": 1,
    "from Ben: ": 1,
    "from Cleo: ": 0.3,  # who has no character
    "heard: ": 1,
    "heard from GM: ": 2,
    "heard from Ann: ": 1,
}


def evening(game, seed):
    """Lines without end. Most calls are answered, so that procedures get past their start."""
    chance = random.Random(seed)
    if game == "survival":
        calls, replies, slots = survival.CALLS, survival.REPLIES, survival.SLOTS | SLOTS
    else:
        calls, slots = dungeon_world.EVENTS, dungeon_world.SLOTS | SLOTS
        replies = dungeon_world.ANSWERS.rstrip() + dungeon_world.CORRECTIONS

    def one_of(templates):
        template = chance.choice(re.split(r"\s*[|\n]\s*", templates.strip()))
        return re.sub(r"{(\w+)}", lambda slot: str(chance.choice(slots[slot[1]])), template)

    def voiced(line):
        (voice,) = chance.choices([*VOICES], [*VOICES.values()])
        return line if line.startswith("heard") else voice + line

    while True:
        (templates,) = chance.choices([calls, PREP, HOUSEKEEPING, REVIEW], [4, 4, 2, 2])
        yield voiced(one_of(templates))
        if chance.random() < 0.2:
            yield chance.choice([*VOICES][1:]) + one_of(OWN_LINES)
        if chance.random() < (0.8 if templates is calls else 0.2):
            yield voiced(chance.choice(["roll", "random", "anyway", one_of(replies)]))
        if chance.random() < 0.1:
            yield chance.choice(["undo", "undo", "undo 3", "redo"])
