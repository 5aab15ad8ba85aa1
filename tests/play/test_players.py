"""A player's own lines: what they may do, and what they see of it."""

import pytest

from tests.helpers import DW_GAMES, GM, seated
from tests.survival import party


@pytest.fixture(params=DW_GAMES)
def table(request):
    with seated(request.param) as gm:
        gm.say("Lux is played by Ben", "Avon is played by Cat", "give Lux 20 coins")
        yield gm


def test_a_player_calls_rolls_and_deals_damage_without_seeing_the_foes_numbers(table):
    assert table.say("from Ben: hack and slash the ogre").question["owner"] == "Lux"
    assert table.say("from Ben: 11").roll["tier"] == "success"
    while table.last.question["kind"] != "roll":
        table.say("from Ben: no")
    assert table.say("from Lux: 5").text.startswith("Ogre: 5 damage\n")
    assert table["Ogre"].hp == 6


def test_python_names_the_speaker(table):
    assert table.table.say("I defy danger with dex", speaker="Cat").question["owner"] == "Avon"


@pytest.mark.parametrize(
    "line",
    [
        *("Avon defies danger with dex", "Avon takes 5 damage", "the ogre takes 9 damage"),
        *(
            "Lux deals 9 damage to the ogre",
            "give Lux 100 coins",
            "set Lux hp to 3",
            "Lux gets 3 xp",
        ),
        *("show the ogre", "help dragon", "bestiary", "fronts", "review", "why", "anyway", "redo"),
        *("make camp", "end of session", "use pack rules.yaml", "quit", "tutorial", "undo"),
        *("Lux buys plate for 1 coin", "everyone takes 1 damage", "Avon gives Lux 1 coin"),
    ],
)
def test_what_is_the_gms_or_anothers_is_refused(table, line):
    table.refused(f"from Ben: {line}")


def test_an_answer_goes_to_the_players_own_question(table):
    table.say("Avon defies danger with int", "Lux defies danger with str")
    assert table.say("from Cat: 8").roll["actor"] == "Avon"
    assert table.last.question is None
    table.refused("from Cat: 8")
    table.refused("from Cat: cancel")
    assert table.say("9").roll["actor"] == "Lux"


def test_a_player_takes_back_only_their_own_last_line(table):
    table.say("from Ben: Lux gives Avon 5 coins")
    table.refused("from Cat: undo", "not yours")
    table.say("from Lux: undo")
    assert table["Lux"].coins == 20


def test_a_refusal_of_the_gms_waits_through_a_players_line(table):
    table.refused("Avon buys plate")
    table.say("from Ben: show Lux", "anyway")
    assert table["Avon"].gear


def test_a_stranger_is_told_how_to_join_and_the_gm_is_the_gm(table):
    assert table.refused("from Zoe: show Lux", "Zoe").question is None
    assert "10/10" in table.say("from GM: show the ogre").text


def test_a_player_of_several_says_which(table):
    table.say("Brianne is played by Ben", "Avon, what do you do?")
    table.refused("from Ben: defy danger with dex", "Lux and Brianne")
    table.say("from Ben: Brianne defies danger with dex")


def test_a_foes_ac_and_a_disease_are_the_gms():
    gm = party.seated()
    gm.say("add monster Ghoul with 9 hp, ac 17", "Lux catches a disease")
    assert "disease" in gm.say("show Lux").text
    assert "disease" not in gm.say("from Lux: show").text
    assert "17" not in gm.say("from Lux: attack the ghoul").text
    assert "17" not in gm.say("from Lux: 5").text


def test_state_is_a_copy():
    with GM() as gm:
        gm.say("add Lux the fighter with str 2")
        gm.table.state()["sheets"]["Lux"]["stats"]["str"] = 99
        assert gm.say("Lux defies danger with str").question["dice"] == "2d6+2"


def test_characters_are_given_to_a_player(classic):
    classic.say("give Lux and Avon to Tom")
    players = [sheet.player for sheet in classic.ledger.campaign.party]
    assert players == ["Tom", "Tom", ""]


@pytest.mark.parametrize(
    ("line", "taken"),
    [("give the next two to Tom", slice(1, 3)), ("Tom takes the last two", slice(2, 4))],
)
def test_the_next_characters_are_not_the_last(classic, line, taken):
    classic.say("add Omar the cleric", "Sam plays Lux", line)
    party = classic.ledger.campaign.party
    assert [sheet for sheet in party if sheet.player == "Tom"] == party[taken]
