"""What holds whatever is said. Search harder with `--hypothesis-profile hunt`."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from string import Formatter
from tempfile import TemporaryDirectory

from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import DW_GAMES, seated

CHARACTERS = ["Lux", "Avon", "Brianne"]
SLOTS = {
    "pc": [*CHARACTERS, "they"],
    "ally": CHARACTERS,
    "anyone": [*CHARACTERS, "the Ogre", "the Imp", "everyone"],
    "foe": ["the Ogre", "the Imp"],
    "n": [1, 2, 3, 6, 8, 10, 30, 0],
    "face": [1, 2, 3, 4, 5, 6],
    "stat": ["str", "dex", "con", "wis"],
    "item": [
        "a shield",
        "plate",
        "3 arrows",
        "5 rations",
        "a healing potion",
        "bandages",
        "9 coins",
    ],
    "job": ["scout", "trailblazer", "quartermaster"],
    "playbook": ["bard", "cleric", "druid", "fighter", "paladin", "ranger", "thief", "wizard"],
    "move": [
        *("Backstab", "Cast a Spell", "Vox Arcanus", "Shapeshifter", "Invocation", "Divine Ward"),
        *("Lay on Hands", "Fighting Style", "Skirmisher", "War Cry", "Trapper", "Smite"),
        *("Herculean Appetites", "Armor Mastery", "Hardened Survivor", "Jack of All Trades"),
    ],
    "spend": ["intercept", "halve", "strike back", "open up", "draw attention"],
}
EVENTS = """
    {pc} hacks and slashes {foe} | {pc} hacks and slashes | {pc} volleys {foe} | {pc} defies danger
    {pc} defies danger with {stat} | {pc} defends {ally} | {pc} discerns realities | {pc} aids
    {pc} aids {ally} | {pc} interferes with {ally} | then {pc} parleys | first {pc} spouts lore
    {anyone} takes {n} damage | {anyone} takes d8 damage | {foe} attacks {ally} | {foe} attacks
    {pc} deals damage | {pc} deals damage to {foe} | {anyone} heals {n} | {pc} heals {ally} for d8
    {anyone} is dead | revive {anyone} | {pc} is shaky | cure {ally} | {ally} takes her last breath
    {pc} takes 3 hold | {pc} spends a hold | {pc} spends a hold to {spend} | {pc} moves off
    {pc} takes +1 forward | {pc} takes -1 ongoing | {pc} takes +1 forward against {foe}
    give {anyone} {item} | {pc} drops {item} | {pc} uses {item} | {ally} gives {anyone} {item}
    set {anyone} hp to {n} | set {anyone} max hp to {n} | {anyone} has major cover
    add monster Imp with 3 hp | add Avon the bard | remove {anyone} | rename {ally} to Imp
    we undertake a perilous journey | we undertake a perilous journey of {n} days
    {ally} is the {job} | no {job} | {ally} has a bond with {anyone}: a debt | mark {anyone} prone
    {ally}, what do you do? | end scene | scene | show {anyone} | heard: {ally} shoots {foe}
    create a {playbook} named Zed | create a random {playbook} | create a character | remove Zed
    {pc} gets 20 xp | {pc} levels up | set {ally} level to {n} | {pc} graduates | roll {n} villagers
    add Tam the villager | Tam graduates | Tam takes {n} damage | {pc} takes Tam's gear
    {ally} learns {move} | {ally} unlearns {move} | {pc} uses {move} | {pc} uses {move} on {anyone}
    Avon casts a spell at {foe} | Lux spends a focus | Lux picks maneuvers | Avon picks domains
    we make camp | {pc} takes watch | we recover for {n} days | {pc} bolsters | end of session
    {pc} carouses | {pc} recruits | {pc} buys {item} | {pc} sells {item} | {pc} buys a horse
    add follower Wat with loyalty 0 | {pc} orders Wat | Wat aids {ally} | {pc} pays Wat
"""
ANSWERS = """
    roll | roll all | dice {face} {face} | dice {face} | that's a {n} | {ally} rolled a {n} | {n}
    1 | yes | no | {ally} | counterattack | extra d6 | answers | {spend} | anyway
    random | random all | a | b | none | 1, 2
"""
CORRECTIONS = """
    no, that was {anyone} | that was on {anyone} | plus one | minus two | forget that roll
    forget that hit | that ignores armor | that had advantage | no, it was a {n}
    no, that was with {stat} | cancel | cancel everything | back
"""


def lines_from(templates):
    def filled(template):
        names = [name for _, name, _, _ in Formatter().parse(template) if name]
        slots = st.fixed_dictionaries({name: st.sampled_from(SLOTS[name]) for name in names})
        return slots.map(template.format_map)

    return st.one_of([filled(t.strip()) for t in templates.strip().replace("\n", "|").split("|")])


# Most calls are rolled, so that runs reach the middle of procedures and not just their start.
beats = st.tuples(
    lines_from(EVENTS),
    st.sampled_from(["roll", "roll", "random", "anyway", ""]),
    lines_from(ANSWERS) | st.just(""),
    lines_from(CORRECTIONS) | st.just(""),
)
runs = st.lists(beats, min_size=4, max_size=10).map(lambda run: [s for b in run for s in b if s])
games = st.sampled_from(DW_GAMES)


def stored(gm):
    """The journal's position, and every saved entity, including what no reply shows."""
    with TemporaryDirectory() as folder:
        gm.ledger.file.copy_to(copy := Path(folder, "copy"))  # since the table holds the lock
        with closing(sqlite3.connect(copy)) as db:
            rows = db.execute("SELECT kind, id, body FROM entities").fetchall()
            (head,) = db.execute("SELECT head FROM campaign").fetchone()
    # An entity that is all defaults, such as an empty scene, is the same as none.
    entities = {(kind, id): json.loads(body) for kind, id, body in rows if body != "{}"}
    return head, (gm.snapshot(), entities)


@given(games, runs)
def test_undo_and_redo_restore_every_state_exactly(game, lines):
    with TemporaryDirectory() as folder, seated(game, Path(folder, "campaign.squire")) as gm:
        states = {}
        for line in ["", *lines]:
            gm.table.say(line)
            head, state = stored(gm)
            assert states.setdefault(head, state) == state, "a change that is no undo step"
        heads = sorted(states)
        for line, steps in (("undo", reversed(heads[:-1])), ("redo", heads[1:])):
            gm.reopen()
            for head in steps:
                gm.say(line)
                assert stored(gm) == (head, states[head])


@given(games, runs, st.data())
def test_reopening_makes_no_difference(game, lines, data):
    # These two refer to the reply before, which is conversation and is not saved.
    lines = [line for line in lines if line not in ("yes", "no", "anyway")]
    breaks = data.draw(st.sets(st.integers(0, len(lines) - 1), min_size=2, max_size=5))
    with (
        TemporaryDirectory() as folder,
        seated(game, Path(folder, "campaign.squire")) as reopened,
        seated(game) as steady,
    ):
        for place, line in enumerate(lines):
            if place in breaks:
                reopened.reopen()
            assert reopened.table.say(line) == steady.table.say(line)
        assert reopened.snapshot() == steady.snapshot()


@given(games, runs)
def test_every_line_is_answered_and_leaves_sound_sheets(game, lines):
    with seated(game) as gm:
        for line in lines:
            before = gm.snapshot()
            reply = gm.table.say(line)
            if reply.status in ("refused", "ignored", "suggested"):
                assert gm.snapshot() == before
            for sheet in gm.sheets.values():
                assert 0 <= sheet["hp"] <= sheet["max_hp"]
                assert sheet["status"] != "up" or sheet["hp"] > 0
                assert min(sheet["coins"], sheet.get("xp", 0), *sheet["pools"].values()) >= 0
        gm.table.say("cancel everything")
        assert gm.snapshot()["question"] is None, "a state with no way out"


WORDS = sorted(
    {*f"{EVENTS} {ANSWERS} {CORRECTIONS}".split(), *CHARACTERS, "Ogre", "2d6", "-3", "9"}
)
nonsense = st.text(max_size=30) | st.lists(st.sampled_from(WORDS), max_size=7).map(" ".join)


@given(games, st.lists(nonsense, min_size=5, max_size=20))
def test_nonsense_is_answered_and_is_never_refused_when_overheard(game, lines):
    with seated(game) as gm:
        for line in lines:
            assert gm.overhear(line).status != "refused"
            reply = gm.table.say(line)
            assert reply.text or reply.status != "refused"
