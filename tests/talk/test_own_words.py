"""`why`, taught phrases and nicknames."""

import pytest

from assistant.narration.wording import sentence
from tests.helpers import GM


@pytest.mark.parametrize(
    ("line", "fragments"),
    [
        ("heard: lux give me a defy danger dex", ["give me a defy danger", "stat dex", "act."]),
        ("heard: if he runs that's a volley", ['"if" makes it a supposition', "ignore."]),
        ("heard: don't roll volley", ["negates it"]),
        ("heard: volley for that move", ["the rules are being discussed"]),
        ("heard: that's a nine", ["no roll is awaited"]),
        ("heard: i shoot the ogre", ["move volley", "suggest."]),
        ("heard: pass the crisps", ["No phrase matched"]),
        ("Lux takes 3 damage", ["Typed", "amount 3", "phrase:"]),
        ("Luz takes 3 damage", ["Luz"]),
    ],
)
def test_why_shows_how_the_last_line_was_read(gm, line, fragments):
    gm.table.say(line)
    before, text = gm.snapshot(), gm.say("why").text
    assert [fragment for fragment in fragments if fragment not in text] == []
    assert gm.say("why").text == text
    assert gm.snapshot() == before


def test_why_before_any_line():
    with GM() as gm:
        assert sentence("nothing_read") in gm.say("why").text


def test_a_phrase_and_a_nickname_are_kept_with_the_campaign(saved):
    saved.say('"leg it" means defy danger with dex', "Bri means Brianne")
    saved.reopen()
    (intent,) = saved.overhear("okay bri leg it").intents
    assert (intent["actor"], intent["move"], intent["stat"]) == ("Brianne", "defy_danger", "dex")
    assert "leg it" in saved.say("taught").text


def test_a_taught_phrase_is_doubted_like_any_other(gm):
    gm.say("leg it means defy danger with dex")
    assert gm.overhear("if you leg it he'll follow").status == "ignored"


@pytest.mark.parametrize("forget", ["unteach Bri", "undo"])
def test_a_nickname_can_be_forgotten(gm, forget):
    gm.say("call Brianne Zee", forget.replace("Bri", "Zee"))
    gm.refused("Zee takes 3 damage", "Zee")


@pytest.mark.parametrize(
    "line", ["leg it means flibber the gibbet", "undo means Lux takes 3 damage", "the means volley"]
)
def test_a_lesson_that_would_not_work_is_refused(gm, line):
    gm.refused(line)
