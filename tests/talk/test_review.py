"""The review: what was done by ear can be placed, moved or taken back, long afterwards."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from prompt_toolkit.data_structures import Size

from assistant.exchange.recap import recap
from assistant.terminal.toolbar import toolbar
from tests.helpers import GAMES, GM


def play_on(gm):
    """More rolls than a correction can reach back over."""
    for _ in range(10):
        gm.say("Brianne spouts lore, 8")
    gm.chat(300)


def test_a_roll_of_nobody_waits_one_key_from_placed(gm):
    waiting = gm.overhear("give me a parley", "that's a five").roll
    assert (waiting["actor"], waiting["move"], waiting["tier"]) == (None, "parley", "miss")
    assert not any(sheet.get("xp") for sheet in gm.sheets.values())
    assert "1 to review" in str(toolbar(gm.ledger.table, Size(24, 80)))
    first = gm.last.offers[0]
    assert gm.say("a").roll == waiting | {"actor": first}
    assert (gm[first].xp, gm.last.offers) == (1, [])
    assert "review" not in str(toolbar(gm.ledger.table, Size(24, 80)))


@pytest.mark.parametrize("line", ["that was Lux", "1 was Lux", "Lux", "move 1 to Lux"])
def test_ways_to_place_it(gm, line):
    gm.overhear("give me a parley", "that's a five")
    assert gm.say(line).roll["actor"] == "Lux"


def test_talk_does_not_place_it(gm):
    gm.overhear("give me a parley", "that's a five")
    assert [gm.overhear(line).rolls for line in ("yes", "lux")] == [[], []]


def test_a_waiting_roll_can_be_mended_or_forgotten(gm):
    id = gm.overhear("give me a parley", "that's a five").roll["id"]
    mended = gm.say("no, it was a seven").roll
    assert (mended["id"], mended["actor"], mended["tier"]) == (id, None, "partial")
    assert gm.say("forget that roll").withdrawn == [id]


def test_a_roll_with_no_move_is_given_one(gm):
    id = gm.overhear("lux give me a roll", "that's a ten").roll["id"]
    play_on(gm)
    named = gm.say("1 was defend").roll
    assert (named["id"], named["move"], named["total"]) == (id, "defend", 10)
    assert gm["Lux"].pools


def test_an_old_roll_moves_with_its_xp(saved):
    id = saved.overhear("lux give me a parley", "that's a four").roll["id"]
    saved.say("Lux marks 2 xp")
    play_on(saved)
    saved.reopen()
    assert saved.say("1 was Avon").roll["id"] == id
    assert (saved["Lux"].xp, saved["Avon"].xp) == (2, 1)


def test_an_old_wound_is_taken_back_and_later_ones_stay(gm):
    gm.overhear("avon takes five damage")
    gm.say("Avon takes 2 damage")
    play_on(gm)
    assert "Avon HP" in gm.say("review").text
    gm.say("forget 1")
    assert gm.lost("Avon") == 2
    told = "\n".join(recap(gm.table._session, "Test"))
    assert "takes 2" in told
    assert "takes 5" not in told
    gm.say("undo")
    assert gm.lost("Avon") == 7


@pytest.mark.parametrize(
    ("heard", "field", "value"),
    [("lux marks xp", "xp", 1), ("lux is now shaky", "debilities", ["shaky"])],
)
def test_what_was_no_roll_moves_too(gm, heard, field, value):
    gm.overhear(heard)
    play_on(gm)
    gm.say("1 was Avon")
    assert (gm.sheets["Avon"][field], bool(gm.sheets["Lux"][field])) == (value, False)
    gm.say("forget 1")
    assert not gm.sheets["Avon"][field]


@pytest.mark.parametrize("since", ["set Avon hp to 4", "Avon takes 30 damage"])
def test_what_cannot_be_taken_back_cleanly_gives_the_line_that_mends_it(gm, since):
    gm.overhear("avon takes five damage")
    gm.say(since)
    gm.refused("forget 1", "Avon", '"set Avon hp to ')
    hp = gm["Avon"].hp
    gm.say("anyway")
    assert gm["Avon"].hp == hp
    gm.refused("forget 1", "Nothing")


def test_harm_to_nobody_waits(gm):
    before = gm.sheets
    gm.overhear("you take four damage")
    assert gm.sheets == before
    gm.say("1 was Avon")
    assert gm.lost("Avon") == 4


def test_a_blow_to_a_foe_with_no_sheet_is_kept(classic):
    assert classic.overhear("the goblin takes two damage").offers[0] == "A new Goblin"
    play_on(classic)
    classic.refused("1 was the grobnak", "add monster")
    classic.say("1 was the goblin")
    assert classic.lost("Goblin") == 1


def test_numbers_hold_until_the_review_is_shown_again(gm):
    gm.overhear("lux takes one damage", "avon takes two damage", "brianne takes three damage")
    gm.say("review", "forget 1", "forget 2")
    assert [gm.lost(name) for name in ("Lux", "Avon", "Brianne")] == [0, 0, 3]
    gm.refused("forget 1", "no such entry")
    gm.say("review", "forget 1")
    assert gm.lost("Brianne") == 0


def test_typed_lines_are_not_in_it(gm):
    assert "Nothing" in gm.say("Lux takes 3 damage", "Lux spouts lore, 5", "review").text


def test_the_next_evening_starts_it_afresh(gm, monkeypatch):
    gm.overhear("lux takes one damage")
    monkeypatch.setattr("time.time", lambda: 4e9)
    gm.overhear("avon takes two damage")
    assert "Lux" not in gm.say("review").text


def test_undo_and_redo_report_rolls(gm):
    first = gm.say("Lux spouts lore, 8").roll
    gm.say("plus one")
    assert (gm.say("undo").rolls, gm.last.withdrawn) == ([first], [])
    assert (gm.say("undo").rolls, gm.last.withdrawn) == ([], [first["id"]])
    assert (gm.say("redo").rolls, gm.last.roll) == ([first], None)


TALK = [
    *("give me a parley", "give me a roll", "A give me a hack and slash", "roll plus dex"),
    *("B give me a dex save", "give me a con save", "B aids", "is that a volley", "i attack it"),
    *("that's a four", "nine", "a three", "and a two", "i got a twelve", "make that a seven"),
    *("take five damage", "A takes nine damage", "the wolf takes six damage", "B heals four"),
    *("mark xp", "so that's three", "i have armor", "no that was B", "A what do you do", "yes"),
]
TYPED = [
    *("review", "forget 1", "forget 2", "1 was A", "2 was B", "2 was a volley", "1 was a nine"),
    *("1 was the goblin", "a", "b", "undo", "redo", "remove A", "A is dead", "anyway", "roll"),
    *("end scene", "forget what is waiting", "back", "cancel", "why", "forget that roll"),
]
SPEAKERS = ("heard", "heard from GM", "heard from B")
LINES = st.sampled_from([f"{by}: {line}" for by in SPEAKERS for line in TALK] + TYPED * 2)


@pytest.mark.parametrize("game", GAMES)
@given(lines=st.lists(LINES, min_size=30, max_size=60))
def test_any_talk_keeps_sound_sheets_and_a_true_list_of_rolls(game, lines):
    with GM(game) as gm:
        gm.say("add the ready-made party")
        first, second, *_ = gm.sheets
        standing = set()
        for line in lines:
            reply = gm.table.say(line.replace("A", first).replace("B", second))
            assert standing >= {*reply.withdrawn}
            standing = standing - {*reply.withdrawn} | {roll["id"] for roll in reply.rolls}
            assert all(0 <= s["hp"] <= s["max_hp"] for s in gm.table.state()["sheets"].values())
