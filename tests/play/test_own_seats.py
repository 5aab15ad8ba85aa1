"""What players do for themselves, all at once, from their own seats."""

from types import SimpleNamespace

import pytest

from tests.helpers import DW_GAMES, GAMES, GM, seated


def with_phones(gm, *players):
    gm.table._session.door = SimpleNamespace(seated=players)
    return gm


@pytest.fixture(params=DW_GAMES)
def gm(request):
    with seated(request.param) as gm:
        gm.say("Lux is played by Ben", "Avon is played by Cat", "give Lux 20 coins")
        yield with_phones(gm, "Ben", "Cat", "Zoe")


@pytest.mark.parametrize("game", GAMES)
def test_newcomers_make_characters_at_the_same_time(game):
    gm = with_phones(GM(game), "Ben", "Cat")
    gm.refused("from Ben: I take 1 damage", "no character yet")
    gm.say("from Ben: create a character named Omar", "from Cat: create a character")
    gm.refused("from Cat: Omar", "Omar")
    gm.refused("from Ben: create a character")
    gm.say("from Cat: Ysolde", "from Ben: random", "from Ben: back")
    making = ["Ben", "Cat"]
    while making:
        making = [player for player in making if gm.say(f"from {player}: random").question]
    assert {s.name: s.player for s in gm.ledger.campaign.party} == {"Omar": "Ben", "Ysolde": "Cat"}


def test_a_character_in_the_making_is_only_its_players(gm):
    gm.say("create a character named Omar for Zoe")
    gm.refused("from Ben: random")
    gm.refused("from Ben: cancel")
    gm.refused("from Ben: create a character for Cat")
    assert gm.say("from Zoe: cancel").flows == []


def test_a_newcomer_rolls_their_own_villagers():
    gm = with_phones(GM("unlimited"), "Ben")
    gm.refused("from Ben: roll 12 villagers", "up to 4")
    gm.say("from Ben: roll 3 villagers")
    assert [sheet.player for sheet in gm.ledger.campaign.party] == ["Ben"] * 3
    gm.refused("from Ben: roll 3 villagers")


def test_a_player_levels_up(gm):
    gm.say("Lux gets 12 xp", "from Ben: level up", "from Ben: random all")
    assert gm["Lux"].level == 2


def test_each_picks_a_job_and_takes_nobody_elses(gm):
    gm.say("give everyone 5 rations", "we undertake a perilous journey of 2 days")
    jobs = gm.table.say("", speaker="Cat").question["options"]
    assert gm.say(f"from Cat: {jobs[-1]}").question["owner"] == "Avon"
    assert gm.table.say("", speaker="Ben").question["options"] == jobs[:-1]
    gm.refused(f"from Ben: Lux is the {jobs[-1]}", "Only the GM")
    gm.refused("from Ben: cancel")
    gm.say(f"from Ben: {jobs[0]}")
    assert gm.say("from Ben: 10").roll["actor"] == "Lux"


def test_a_player_buys_wears_hands_over_and_uses_gear(gm):
    gm.say("give Avon a healing potion", "from Ben: buy a shield")
    gm.say("from Ben: Lux gives Avon the shield", "from Cat: stow the shield")
    assert gm["Avon"].armor == 0
    gm.say("from Cat: equip the shield", "from Cat: use healing potion")
    assert (gm["Lux"].coins, gm["Avon"].gear, gm["Avon"].armor) == (5, {"shield": 1}, 1)


def test_a_players_notes_are_theirs_and_the_gms(gm):
    gm.say("secret note the mayor lies", "note the bridge is out")
    assert "I owe Hob" in gm.say("from Ben: note I owe Hob").text
    assert "(Ben's own) I owe Hob" in gm.say("notes").text
    assert "Hob" not in gm.say("from Cat: notes").text + gm.say("from Cat: recap").text
    assert "mayor" not in gm.say("from Ben: notes").text
    assert "1 (Ben's own) I owe Hob" in gm.last.text
    gm.refused("from Cat: remove note 1")
    gm.refused("from Ben: make note 1 public")
    gm.say("from Ben: change note 1 to Hob is paid", "from Ben: remove note 1")
    assert len(gm.ledger.campaign.notes) == 2


def test_a_seat_and_its_notes_outlast_a_new_name_for_its_character(gm):
    gm.say("from Brianne: note the wolf", "rename Brianne to Bree", "rename Bree to Wren")
    assert gm.say("from Brianne: defy danger with dex").question["owner"] == "Wren"
    gm.say("Wren is played by Dan")
    assert "the wolf" in gm.say("from Dan: notes").text


def test_a_character_named_after_a_newcomer_does_not_seat_them_with_its_player(gm):
    gm.say("from Ben: note mine", "rename Lux to Zoe")
    assert "mine" not in gm.say("from Zoe: notes").text


def test_a_player_takes_back_their_last_tap_and_later_lines_stay(gm):
    gm.say("from Ben: defy danger with dex")
    miss = gm.say("from Ben: 3").roll
    gm.say("from Cat: defy danger with int", "from Cat: 4", "the ogre takes 3 damage")
    assert gm.say("from Ben: undo").withdrawn == [miss["id"]]
    assert (gm["Lux"].xp, gm["Avon"].xp, gm["Ogre"].hp) == (0, 1, 8)
    assert gm.say("from Ben: 11").roll["tier"] == "success"


def test_the_journal_still_runs_both_ways_after_a_tap_is_taken_back(gm):
    before = gm.ledger.campaign.entities()
    gm.say("from Ben: buy a shield", "from Cat: defy danger with int", "from Cat: roll")
    after = gm.ledger.campaign.entities()
    gm.say("undo Ben's last line")
    assert gm["Lux"].coins == 20
    gm.say("undo 2")
    assert gm.ledger.campaign.entities() == before
    gm.say("redo", "redo", "redo")
    assert gm.ledger.campaign.entities() == after


def test_a_tap_that_play_has_built_on_stays(gm):
    gm.say("from Ben: buy a shield", "Lux takes 4 damage")
    gm.refused("from Ben: undo", "undo the 2 lines")
    gm.refused("from Cat: undo Ben's last line")
    gm.refused("undo Cat's last line", "Cat")


def test_a_players_line_never_reaches_the_tutorial(gm):
    gm.say("tutorial")
    gm.table.say("buy a shield", speaker="Ben")
    gm.say("quit")
    assert gm["Lux"].coins == 5
