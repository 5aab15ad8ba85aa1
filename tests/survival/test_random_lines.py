"""What holds whatever is said. SURVIVAL_RUNS=500 searches for longer."""

import os
import random
import re

import pytest

from tests.survival.party import seated

SLOTS = {
    "pc": ["Lux", "Avon", "Lux", "Avon", "they", "everyone"],
    "any": ["Lux", "Avon", "the Wolf", "the Horse", "the Stash", "Goblin 1", "everyone"],
    "n": ["0", "1", "1", "2", "3", "5", "9", "13", "20"],
    "stat": ["str", "dex", "con"],
    "unit": ["rounds", "turns", "hours", "watches", "days"],
    "field": ["hp", "con", "stress", "exhaustion", "grace", "coins", "rations", "max hp", "ac"],
    "item": [
        *("a shield", "mail", "a gambeson", "7 ropes", "3 rations", "a torch", "a lamp", "a bow"),
        *("a dagger", "a horse", "a raft", "herbs", "a backpack", "the Crown", "300 coins"),
    ],
}
CALLS = """
    {any} makes a {stat} save | {any} makes a save | {any} attacks {any} | {any} attacks
    {pc} throws a dagger at {any} | {any} takes {n} damage | {any} takes d6 damage and 1 stress
    {any} heals {n} | {any} takes 1 exhaustion | {any} loses {n} {stat} | {any} recovers 1 {stat}
    roll initiative | roll initiative | we ambush the Wolf | {any} is surprised | next side
    next side | the enemies go | {any} is done | {any} moves | {any} flees | check morale
    {any} rejoins the fight | 2 goblins join the fight | we form a shield wall | end combat
    end scene | {any} is dead | revive {any} | remove {any} | add Avon with str 1 dex 1 con 2
    {n} {unit} pass | we rest for {n} {unit} | {pc} sleeps without shelter | we make camp
    we travel for {n} {unit} | we travel fast for {n} hours | we gallop | we ride {n} miles
    we sail | {any} mounts {any} | {any} dismounts | {any} forages | {pc} hunts | {any} eats
    we cook | we search | {any} hides | we make a stash | {any} stashes {item} | we enter a cave
    give {any} {item} | give {pc} {item} | {any} drops {item} | {pc} buys {item} | show {any}
    {any} gives {any} {item} | {any} uses {item} | {any} takes off {item} | {any} puts on {item}
    {any} lights a torch | douse the torch | give {any} the artifact Crown, +1 {stat} | scene
    {any} catches a disease | cure {any} | set {any} {field} to {n} | {any} learns Tough
    {pc} stays behind | {pc} goes off alone | meanwhile | we regroup | {any} travels | {any} rests
    we rest until something happens | we sleep for {n} hours | encounters are {n} in 6
    {any} draws {item} | {any} gives {any} the torch | {any} takes {item} from the stash
    create a character | create a random character | {pc} loots {any} | {pc} sells {item}
"""
REPLIES = """
    roll | roll | roll | roll all | dice {n} | {n} | natural 20 | {pc} rolled {n} | random | anyway
    reroll | {pc} rerolls | no, that was {any} | that was on {any} | plus one | that had advantage
    forget that roll | no, it was a {n} | no, that was with {stat} | back | cancel | a | done
"""
SEEDS = range(int(os.environ.get("SURVIVAL_RUNS", "8")))


def any_line(chance, templates):
    template = chance.choice(re.split(r"\s*[|\n]\s*", templates.strip()))
    return re.sub(r"{(\w+)}", lambda slot: chance.choice(SLOTS[slot[1]]), template)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_line_is_answered_and_can_be_undone(seed):
    chance = random.Random(seed)
    with seated(seed=seed) as gm:
        for templates in (CALLS, REPLIES, REPLIES) * 25:
            before, line = gm.snapshot(), any_line(chance, templates)
            status = gm.table.say(line).status
            if (after := gm.snapshot()) == before:
                continue
            assert status in ("done", "asked"), line
            for sheet in after["sheets"].values():
                assert 0 <= sheet["hp"] <= sheet["max_hp"], line
                assert 0 <= sheet["exhaustion"] <= 6, line
            gm.say("undo")
            assert gm.snapshot() == before, line
            gm.say("redo")
            assert gm.snapshot() == after, line


@pytest.mark.parametrize("seed", SEEDS)
def test_reopening_makes_no_difference_and_there_is_always_a_way_out(seed, tmp_path):
    chance = random.Random(seed)
    with seated(tmp_path / "campaign.squire", seed) as reopened, seated(seed=seed) as steady:
        for templates in (CALLS, REPLIES, REPLIES) * 15:
            # These refer to the reply before, which is conversation and is not saved.
            if (line := any_line(chance, templates)) in ("yes", "no", "anyway"):
                continue
            if chance.random() < 0.2:
                reopened.reopen()
            reply = steady.table.say(line)
            assert reopened.table.say(line) == reply, line
            if reply.status == "suggested":
                assert reopened.table.say("no") == steady.table.say("no")
        assert reopened.snapshot() == steady.snapshot()
        steady.table.say("cancel everything")
        assert steady.snapshot()["question"] is None
