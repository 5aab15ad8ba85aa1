"""However a text is mangled, it is read or refused in words. MANGLED=5000 tries more of each."""

import os
import random
import re
from contextlib import suppress

import pytest

from assistant import SquireError
from tests.bestiary.blocks import LAYOUTS
from tests.helpers import GAMES
from tests.prep_files.desks import ADVENTURE, SAMPLES, Desk
from tests.prep_files.test_round_trip import AWKWARD

TRIES = int(os.environ.get("MANGLED", "10"))
BLOCKS = [*LAYOUTS.values(), "Grub, horde, 3 HP, AC 13, STR 3, DEX 2, bite d4, gear: a spear"]
MOVES = [
    "Knock. When you knock on the oak, roll+WIS. On a 10+, hold 2 Favor. On a 7-9, take -1 forward."
    " On a miss, take 1d6 damage (ignores armor). Spend Favor to:\n• heal 1d8\n• mark XP",
    "When you patch up an ally, roll+Bond. On a hit, they heal 2. On a 12+, clear a debility.",
    "**Dive**\nWhen you dive deep, roll+CON.\n10+: choose 2\n7-9: the GM picks 1:\n- lose 2 HP"
    "\n- you are shaky\n- your allies take +1d4 damage forward\n6-: deal your damage",
    "Vow. When you swear an oath, take +1 ongoing until you sleep.",
]
PREP = [path.read_text("utf-8") for path in (*sorted(SAMPLES.glob("*.md")), ADVENTURE)]
NUMBERS = ["0", "-1", "100", "9999", "9" * 30, "1.5", "²", "٣", "½", "d0", "0d6", "999d999", "two"]
SCRAPS = [*AWKWARD, *NUMBERS, "\n", "\n\n", "\t", "\n# ", "\n- ", "\n> ", "{", "}", "{0}", "x" * 70]


def mangled(chance, texts):
    pieces, spare = (re.findall(r"\d+|\w+|\W", chance.choice(texts)) for _ in range(2))
    for _ in range(chance.randint(1, 5)):
        at, start = chance.randint(0, len(pieces)), chance.randrange(len(spare))
        numbers = [place for place, piece in enumerate(pieces) if piece.isdigit()]
        if numbers and chance.random() < 0.25:
            pieces[chance.choice(numbers)] = chance.choice(NUMBERS)
        else:
            graft = spare[start : start + chance.randint(1, 20)]
            pieces[at : at + chance.choice([0, 0, 1, 3, 15])] = chance.choice(
                [[], [chance.choice(SCRAPS)], graft]
            )
    return "".join(pieces)


@pytest.fixture(params=GAMES)
def desk(request, tmp_path, monkeypatch):
    # A table with a pack, as one with a move of its own is, would log a bug and play on.
    monkeypatch.setattr("assistant.host.log_error", lambda _, line: pytest.fail(line))
    with Desk(tmp_path, request.param) as gm:
        gm.say("add the ready-made party")
        yield gm


def tries(desk, texts, count=TRIES):
    """Each is tried on the same table, to which undo must bring everything back."""
    chance, file = random.Random(desk.game), desk.ledger.file
    floor, start = file.head, desk.ledger.campaign.entities()
    for _ in range(count):
        yield mangled(chance, texts)
        if file.head > floor:
            desk.say(f"undo {file.head - floor}")
        assert desk.ledger.campaign.entities() == start


def paste(desk, text):
    for reply in desk.table._host.say_all(text):
        assert reply.text or reply.status != "refused", text


def use_block(desk, text):
    paste(desk, text)
    with suppress(SquireError):
        desk.imports(text, "monsters.txt")
    for monster in [*desk.ledger.campaign.monsters.values()]:
        for line in ("help {}", "add {}", "the {} attacks Lux", "roll"):
            desk.table.say(line.format(monster.name))
    assert all(0 <= sheet["hp"] <= sheet["max_hp"] for sheet in desk.sheets.values()), text


def use_move(desk, text):
    known = set(desk.ledger.game.book.moves)
    paste(desk, f"new move: {text}")
    for move in [move for id, move in desk.ledger.game.book.moves.items() if id not in known]:
        desk.table.say(f"help {move.name}")
        for faces in ("6 6", "4 4", "1 1"):
            for line in (f"Lux uses {move.name}", f"dice {faces}", "random", "random", "cancel"):
                desk.table.say(line)
    assert all(0 <= sheet["hp"] <= sheet["max_hp"] for sheet in desk.sheets.values()), text


def use_prep(desk, text):
    try:
        desk.imports(text)
    except SquireError:
        return
    written = desk.exported
    desk.imports(text)
    assert desk.exported == written, text
    for place in [*desk.ledger.campaign.places.values()][-2:]:
        for line in (f"we enter {place.name}", "we loot the room"):
            desk.table.say(line)


def test_a_mangled_stat_block_is_refused_or_can_fight(desk):
    for text in tries(desk, BLOCKS):
        use_block(desk, text)


def test_a_mangled_move_is_refused_or_can_be_made(desk):
    for text in tries(desk, MOVES, TRIES // 3):  # each rebuilds the reader
        use_move(desk, text)


def test_a_mangled_prep_file_is_refused_or_can_be_played_and_imported_again(desk):
    for text in tries(desk, PREP):
        use_prep(desk, text)


@pytest.mark.parametrize(
    "text",
    [
        "Grub, horde, 3 HP, AC 13, bite d4, gear: a ]",
        "Grub\nHorde, Small\nBite (d4 damage) 3 HP\nSize:\nInstinct: to feed\n- Swarm",
    ],
)
def test_a_label_or_an_article_with_nothing_after_it(desk, text):
    use_block(desk, text)
    assert desk.say("Lux takes 1 damage").status == "done"
