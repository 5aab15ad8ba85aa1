"""The interactive table, through a real pseudo-terminal."""

import signal
import sys
from contextlib import ExitStack, closing

import pytest

from assistant import Table
from assistant.storage import backups
from tests.bestiary.blocks import BOOK
from tests.helpers import seated

if sys.platform == "win32":
    pytest.skip("Windows has no pseudo-terminals", allow_module_level=True)

from tests.terminal import Terminal

UP, TAB, CTRL_C, CTRL_D = "\x1b[A", "\t", "\x03", "\x04"


@pytest.fixture
def start(tmp_path):
    with ExitStack() as stack:

        def start(*arguments, **variables):
            terminal = stack.enter_context(closing(Terminal(tmp_path, *arguments, **variables)))
            terminal.ready()
            return terminal

        yield start


@pytest.fixture
def campaign(tmp_path):
    with seated(campaign=tmp_path / "campaign.squire") as gm:
        return gm.campaign


@pytest.fixture
def terminal(start, campaign):
    return start("--campaign", campaign)


def test_a_first_evening_and_the_next(start):
    terminal = start()
    assert "ready-made party" in terminal.text
    terminal.enter("yes")
    assert "Three things to try" in terminal.text
    assert "they defy danger with dex" in terminal.text
    terminal.enter("they defy danger with dex")
    assert terminal.leave(CTRL_D) == 0
    assert "saved" in terminal.text

    terminal = start()
    assert "ready-made party" not in terminal.text
    assert "Lux: Defy Danger" in terminal.text
    terminal.press(UP, "they defy danger with dex")
    terminal.press(UP, "yes")


def test_tab_completes_names_moves_items_and_options(terminal):
    for keys, line in [
        (f"Bri{TAB}", "Brianne"),
        (f"Lux hack and s{TAB}", "Lux hack and slash"),
        (f"give Lux chainm{TAB}", "give Lux chainmail"),
    ]:
        terminal.press(keys, line)
        terminal.press(CTRL_C, "")
    terminal.enter("Brianne volleys the Ogre", "three and three")
    terminal.press(f"weak s{TAB}", "Weak shot")
    terminal.press("\r", "")
    assert "damage to Ogre" in terminal.text


def test_the_toolbar_shows_hp_the_spotlight_and_the_open_procedure(terminal):
    terminal.enter("Avon takes 30 damage", "Lux, what do you do?")
    terminal.wait(lambda: "Avon's Last Breath" in terminal.toolbar)
    for fragment in (">Lux 21/21", "Avon 0/12 dying", "Brianne 19/19"):
        assert fragment in terminal.toolbar


def test_a_fight_stays_in_view_on_a_small_screen(start, campaign):
    terminal = start("--campaign", campaign, rows=24)
    terminal.enter("add 12 goblins", "goblin 2 takes 2 damage", "goblin 5 is dead")
    terminal.enter("mark the Ogre blind until the end of the scene", "Lux defends", "10")
    terminal.enter("Avon takes +1 forward", "help")
    terminal.wait(lambda: "+1 forward" in "".join(terminal.below))
    shown = " ".join(terminal.below)
    for fragment in (
        "Ogre 10/10 blind until the end",
        "Goblin #1,3-4,6-12 3/3",
        "#2 2/3",
        "3 hold",
    ):
        assert fragment in shown
    assert len(terminal.below) <= 7
    terminal.enter("end scene")
    terminal.wait(lambda: len(terminal.below) == 2)
    assert "Goblin" not in "".join(terminal.below)


def roll_each_tier(terminal):
    for total in ("ten", "seven", "five"):
        terminal.enter("Avon spouts lore", f"that's a {total}")
    return [terminal.colour_of(tier) for tier in ("SUCCESS", "PARTIAL", "MISS")]


def test_results_are_coloured_by_tier(terminal):
    assert roll_each_tier(terminal) == ["green", "brown", "red"]  # pyte calls yellow brown


def test_no_color(start, campaign):
    terminal = start("--campaign", campaign, NO_COLOR="1")
    terminal.enter("Avon takes 11 damage")
    assert roll_each_tier(terminal) == ["default"] * 3
    cells = [cell for row in terminal.screen.buffer.values() for cell in row.values()]
    assert {colour for cell in cells for colour in (cell.fg, cell.bg)} == {"default"}


def test_ctrl_c_clears_the_line_and_keeps_the_question(terminal):
    terminal.enter("Avon spouts lore")
    terminal.press("Avon takes 5 damage", "Avon takes 5 damage")
    terminal.press(CTRL_C, "")
    terminal.enter("five and five")
    assert "SUCCESS" in terminal.text
    assert "Avon 12/12" in terminal.toolbar
    assert terminal.leave("quit\r") == 0


def test_markup_in_a_name_stays_text(terminal):
    terminal.enter("add [red]Bob the bard", "add <b>Al the thief")
    assert "[red]Bob: level 1" in terminal.text
    assert terminal.colour_of("Bob: level 1") == "default"
    assert "[red]Bob" in terminal.toolbar
    assert "<b>Al" in terminal.toolbar


@pytest.mark.parametrize("how", ["the window closes", "the system shuts down"])
def test_leaving_abruptly_still_makes_a_backup(start, tmp_path, how):
    terminal = start("--campaign", path := tmp_path / "ours.squire")
    terminal.enter("add Lux the fighter")
    if how == "the window closes":
        terminal.child.ptyproc.fileobj.close()
    else:
        terminal.child.kill(signal.SIGTERM)
    terminal.child.wait()
    assert not path.with_name("ours.squire-journal").exists()
    with Table(backups.newest_sound(path)) as table:
        assert "Lux" in table.state()["sheets"]


def test_a_pasted_block_is_read_whole_and_pasted_commands_one_by_one(terminal):
    def paste(text):
        terminal.child.send("\x1b[200~" + text.replace("\n", "\r") + "\x1b[201~\r")

    paste(BOOK)
    terminal.wait(lambda: "Moor Troll (Your own): HP 14, armor 2" in terminal.text)
    paste("add moor troll\nthe moor troll takes 5 damage")
    terminal.wait(lambda: "11/14" in terminal.text)
    assert terminal.text.count("(Your own)") == 1
    assert "Hack and Slash" not in terminal.text
