"""Finding words in notes, prep and past evenings."""

import shutil

import pytest

from models.campaign.desk import Danger, Front, Place, Portent
from tests.helpers import GAMES, GM, ROOT
from tests.memory.making import prepare, table


@pytest.mark.parametrize("game", GAMES)
def test_notes_prep_and_past_evenings(game, days_pass):
    with table(game) as gm:
        prepare(gm, Place, name="Crypt", secrets=("the ferryman is buried here",))
        cult = Danger(name="Cult", portents=(Portent(text="the Ferryman drowns"),))
        prepare(gm, Front, name="Choir", dangers=(cult,))
        gm.say("note the ferryman is owed", "mark Lux as cursed by the ferryman")
        days_pass(7)
        _, note, crypt, portent, line = gm.say("search ferryman").text.splitlines()
    assert note == "  Note 1: the ferryman is owed"
    assert crypt == "  Crypt (site), secret: the ferryman is buried here"
    assert portent.startswith("  Cult (danger), grim portent:")
    assert line.endswith(": mark Lux as cursed by the ferryman")


@pytest.mark.parametrize(
    "line",
    [
        *("search eowyn", "search ÉOWYN's wolves", "search wol", "search the notes for the wolf"),
        *("find wolf in my notes", "what do I have on Eowyn?", 'search "wolf" (eowyn*'),
    ],
)
def test_words_are_found_however_they_are_put(gm, line):
    gm.say("note Éowyn keeps a wolf", "mark Lux as bitten by Éowyn's wolf")
    text = gm.say(line).text
    assert "keeps" in text
    assert "bitten" in text


def test_the_journal_is_searched_as_undo_leaves_it(gm):
    gm.say("mark Lux as haunted", "undo")
    assert "Nothing" in gm.say("search haunted").text
    gm.say("redo")
    assert "mark Lux as haunted" in gm.say("search haunted").text
    gm.say("undo", "mark Lux as soaked")
    assert "Nothing" in gm.say("search haunted").text
    assert "mark Lux as soaked" in gm.say("search soaked").text


@pytest.mark.parametrize("game", GAMES)
def test_evenings_of_the_first_release_are_searched(game, tmp_path):
    path = shutil.copy(ROOT / "tests/formats/version_1" / f"{game}.squire", tmp_path)
    with GM(None, path) as gm:
        name = next(iter(gm.sheets))
        assert "Nothing" not in gm.say(f"search {name}").text
        assert name in gm.say("briefing").text


@pytest.mark.parametrize(
    "line", ["search", "we search", "search the altar", "search room", "search for a way out"]
)
def test_the_party_still_searches_in_survival(line):
    with table("survival") as gm:
        assert gm.say(line).intents[0]["name"] == "search"


@pytest.mark.parametrize("line", ["search the bestiary for orc", "search monsters orc"])
def test_the_bestiary_is_still_searched(classic, line):
    assert "Orc Shaman" in classic.say(line).text


def test_an_npcs_page_says_when_they_last_came_up(gm, days_pass):
    gm.say("add npc Sister Maud: a priestess", "add npc Sister Agnes: a cook")
    assert "not come up" in gm.say("show Sister Maud").text
    gm.say("note Maud hid the key")
    days_pass(14)
    gm.say("note Sister Agnes burns the soup")
    assert "14 days ago: note Maud hid the key" in gm.say("show Sister Maud").text
    assert "Last came up today" in gm.say("show Sister Agnes").text
