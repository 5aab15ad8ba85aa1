"""The account of an evening, and the printed sheets."""

import time

import pytest

from assistant.exchange.printing import page
from assistant.exchange.recap import escaped, recap
from assistant.storage.campaign_file import Undoable
from flows.engine.viewing import view_of
from models.events import Noted, SessionEnded
from models.survival.sheet import Disease
from tests.helpers import GM


def told(gm, **options):
    return "\n".join(recap(gm.table._session, "Test", **options))


def journal(gm, *events):
    gm.ledger.file.append(gm.ledger.campaign, Undoable("", "", []), events)


def note(text, secret=False):
    return Noted(note="note", values={"text": text}, secret=secret)


def test_rolls_wounds_deaths_and_loot(classic):
    classic.say("Lux hacks the Ogre", "dice 5 5", "9", "Avon defies danger with dex", "4")
    classic.say(
        "Avon takes 3 damage", "give Lux 30 coins", "give the Ogre a shield", "Ogre is dead"
    )
    classic.say("remove Ogre", "Brianne discerns realities", "8")
    account = [line for line in told(classic).splitlines() if line.lstrip().startswith("- ")]
    assert account[3:] == [
        "- A fight with Ogre:",
        "  - Lux, Hack and Slash: 12, success.",
        "  - Avon, Defy Danger: 4, miss. Avon takes 3 damage, and is down to 10 HP.",
        "  - Ogre takes 8 damage.",
        "  - **Ogre dies.**",
        "- Lux gains 30 coins.",
    ]
    assert "| Brianne | 0 | 1 | 0 |" in told(classic)


@pytest.mark.parametrize(
    "lines",
    [
        ["Lux takes 3 damage", "undo"],
        ["Lux takes 3 damage", "no, that was Avon", "no, that was Brianne", "forget that hit"],
        ["Lux hacks the Ogre", "dice 5 5", "4", "forget that roll"],
    ],
)
def test_what_was_taken_back_is_left_out(gm, lines):
    before = told(gm)
    gm.say(*lines)
    assert told(gm) == before


def test_a_correction_is_told_as_it_ended(gm):
    gm.say("Lux takes 3 damage", "no, that was Avon")
    assert "Avon takes 3" in told(gm)
    assert "Lux takes" not in told(gm)
    gm.say("undo")
    assert "Lux takes 3" in told(gm)


def test_a_step_back_is_left_out(gm):
    gm.say("we undertake a perilous journey of 2 days", "Lux scouts", "Avon is the trailblazer")
    gm.say("Brianne is the quartermaster", "4")
    assert "miss" in told(gm)
    gm.say("back")
    assert "miss" not in told(gm)


def test_secret_notes_stay_out(gm):
    journal(gm, note("The bridge is out"), note("The mayor did it", secret=True))
    assert "The bridge is out" in told(gm)
    assert "mayor" not in told(gm)


def test_where_evenings_end(gm, monkeypatch):
    journal(gm, note("first"), SessionEnded())
    assert "first" in told(gm)
    gm.say("Lux gets 20 xp", "Lux levels up")
    gm.finish()
    assert "first\n- **Lux is now a level 2" in told(gm)
    journal(gm, note("second"))
    assert "first" in told(gm)  # tidying up is no new evening
    gm.say("Lux takes 3")
    assert "first" not in told(gm)
    later = time.time() + 5 * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    gm.say("add monster Imp with 3 hp")
    assert "second" in told(gm)
    journal(gm, note("third"))
    assert "second" not in told(gm)
    whole = told(gm, every_evening=True)
    assert whole.count("\n## ") == 3
    assert whole.index("first") < whole.index("second") < whole.index("third")


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("<b>[red](x)", r"&lt;b&gt;\[red\](x)"),
        ("- a|b\n# *c*", r"\- a\|b \# \*c\*"),
        ("1. Salt & &amp;", r"1\. Salt & &amp;amp;"),
    ],
)
def test_text_stays_text_in_markdown(text, written):
    assert escaped(text) == written


@pytest.mark.parametrize("game", ["unlimited", "classic", "survival"])
def test_printed_sheets_hold_no_secret_and_no_markup_of_the_users(game):
    with GM(game) as gm:
        gm.say("add the ready-made party", "add monster Lurker with 3 hp")
        play = gm.ledger.play()
        sick = {"diseases": (Disease(severity="deadly"),)} if game == "survival" else {}
        play.campaign.update(play.campaign.party[0], name="<b>É", player="<i>", **sick)
        html = page(view_of(play), "</title>")
        assert html.count("<article>") == len(play.campaign.party)
    assert "<h1>&lt;b&gt;&#201;</h1>" in html
    assert html.count("</title>") == 1
    assert not [s for s in ("<b>", "<i>", "Lurker", "deadly", "http", "<script") if s in html]
