"""The way out of a funnel is on the screen for as long as there is one."""

import re

import pytest

from assistant.web.pages.gm import cast
from tests.helpers import GM, seated

WAY = '"the funnel is over"'


@pytest.mark.parametrize("lines", [(), ("scene",), ("what now",), ("end of session", "none")])
def test_it_is_named_where_a_gm_would_look(lines):
    with GM() as gm:
        assert WAY in gm.say("roll 3 villagers", *lines).text


def test_the_gms_screen_has_buttons_that_lead_out():
    with GM() as gm:
        gm.say("roll a villager")
        gm.say(f"set {next(iter(gm.sheets))} xp to 5")
        taps = re.findall(
            r'data-say="([^"]*(?:funnel|graduates)[^"]*)"', cast.party(gm.ledger.table)
        )
        assert gm.say(*taps).flows == ["graduation"]
        gm.finish()
        assert "funnel" not in cast.party(gm.ledger.table) + gm.say("scene").text


def test_other_tables_hear_nothing_of_it():
    with seated() as gm:
        assert WAY not in gm.say("scene").text + gm.say("what now").text
