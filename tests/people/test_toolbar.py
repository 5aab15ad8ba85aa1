"""Whatever the fight, the toolbar keeps to its rows."""

from prompt_toolkit.data_structures import Size
from prompt_toolkit.utils import get_cwidth

from assistant.terminal.toolbar import toolbar
from tests.helpers import GM, seated


def drawn(gm):
    rows = "".join(text for _, text in toolbar(gm.ledger.table, Size(24, 80))).splitlines()
    assert len(rows) <= 7
    assert max(map(get_cwidth, rows)) < 80
    return "\n".join(rows)


def test_only_those_in_play_are_shown():
    gm = seated()
    gm.say("Lux is dead", "Avon is away", "the Ogre is dead")
    assert drawn(gm).splitlines()[:-1] == [" Brianne 19/19 "]


def test_thirty_foes_who_all_differ_are_all_shown():
    gm = seated()
    gm.say("add 30 monsters Wight with 40 hp, 0 armor, d6 damage")
    gm.say(*(f"Wight {n} takes {n} damage" for n in range(1, 31)))
    shown = drawn(gm)
    assert all(f"#{n} {40 - n}/40" in shown for n in range(1, 31))


def test_what_cannot_fit_is_said_to_be_left_out():
    gm = seated()
    gm.say("add 70 monsters 鬼武者 with 80 hp, 0 armor, d6 damage")
    gm.say(*(f"鬼武者 {n} takes {n} damage" for n in range(1, 71)))
    assert '"scene" has all' in drawn(gm)
    assert "Brianne 19/19" in drawn(gm)


def test_villagers_stand_by_their_players():
    gm = GM()
    gm.say("roll 4 villagers each for Ann, Ben, Cat and Dov", "add 9 goblins")
    shown = drawn(gm)
    party = sorted(gm.ledger.table.party, key=lambda sheet: sheet.player)
    places = [shown.index(f" {sheet.name} ") for sheet in party]
    assert places == sorted(places)
    assert places[3] < shown.index("[Ben]") < places[4]


def test_survival_shows_its_foes_too():
    gm = GM("survival")
    gm.say("add the ready-made party", "mark the Wolf prone")
    assert "Wolf 6/6 prone" in drawn(gm)
