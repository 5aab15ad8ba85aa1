"""Prep in the GM's own lines, and the guided answers that may still follow them."""

import pytest

from tests.helpers import GAMES, GM, seated

THAW = (
    "new front: The Long Thaw",
    "danger: the Grey Hand, a cult",
    "grim portent: the well is fouled",
    "grim portent: Lux takes 3 damage",
    "impending doom: usurpation",
    "stakes: Who breaks first? Will the mill stand?",
    "cast: a reeve, and her son",
)


@pytest.mark.parametrize("game", GAMES)
def test_a_front_is_written_without_a_question(game, tmp_path):
    with GM(game, tmp_path / "campaign.squire") as gm:
        for line in THAW:
            reply = gm.say(line)
            assert (reply.status, reply.question, reply.flows) == ("done", None, [])
            gm.reopen()
        page = gm.say("show the Thaw").text
        for said in (
            "(cult): to rot",
            "2 Lux takes 3",
            "toward Usurpation",
            "Stakes: Will the mill stand?",
            "Cast: a reeve, and her son",
        ):
            assert said in page


@pytest.mark.parametrize("answer", ["campaign", "2", "it's a campaign front", "the second"])
def test_the_guided_answers_may_follow_a_new_front(answer, tmp_path):
    with GM(campaign=tmp_path / "campaign.squire") as gm:
        gm.say("new front: The Long Thaw")
        gm.reopen()
        gm.say(answer, "The Tide", "horde", "1", "grim portent: Smoke", "done", "tyranny")
        gm.say("done", "done", "done")
        assert gm.say("fronts").text.splitlines() == [
            "[GM only] The Long Thaw: campaign front",
            "  The Tide: 0 of 1 portents toward Tyranny",
        ]


@pytest.mark.parametrize(
    "lines", [["cancel"], ["adventure", "cancel"], ["1", "back", "cancel"], ["undo"]]
)
def test_a_new_front_can_be_left_without_a_trace(lines):
    assert "No fronts" in GM().say("new front: The Long Thaw", *lines, "fronts").text


@pytest.mark.parametrize("game", ["unlimited", "classic"])
@pytest.mark.parametrize("line", ["camp", "Lux takes 2 damage", "trouble brews", "9"])
def test_another_line_after_a_new_front_is_no_answer(game, line):
    gm = seated(game)
    gm.say("new front: The Long Thaw")
    assert "front_making" not in str(gm.table.say(line).flows)
    assert "name a danger" not in gm.table.say("").text


def test_the_unasked_question_lapses_and_never_takes_a_roll():
    gm = seated()
    gm.say("Lux defies danger with int", "new front: The Long Thaw")
    assert "Lux" in gm.say("2").text
    assert gm.table.say("campaign").question is None


def test_lines_may_take_over_from_the_guided_way():
    gm = GM()
    gm.say("make a front named The Crown", "campaign", "danger: the Regent", "portent: taxes rise")
    assert gm.last.question is None
    assert "campaign front\n  the Regent: 0 of 1 portents" in gm.say("fronts").text


def test_a_statement_about_an_npc_is_still_a_guided_answer():
    gm = GM()
    gm.say("npc: Mara", "make a front named Thaw", "1", "Tide", "horde", "1", "Mara is dead")
    assert "grim portent 2" in gm.last.question["text"]
    assert gm.say("cancel", "who is Mara?").lines[0].text == "Mara"


def test_a_portent_does_not_stray_to_the_front_before():
    gm = GM()
    gm.say(*THAW, "new front: The Crown")
    gm.refused("grim portent: taxes rise", "The Crown has no danger")


def test_a_danger_with_no_doom_runs_its_course():
    gm = GM()
    gm.say("danger: Wolves", "portent: sheep vanish; the shepherd vanishes")
    assert "its last portent" in gm.say("tick the Wolves twice").text


@pytest.mark.parametrize(
    "line",
    [
        "new town: Saltby, wealthy, watch, market",
        "steading: Saltby - a wealthy town, defenses watch, tags: market",
        "make a town named Saltby, prosperity: wealthy, watch, a market",
        "new steading: Saltby (town), wealthy, watch, market",
    ],
)
def test_a_steading_shows_only_what_was_said(line):
    reply = GM().say(line)
    assert reply.question is None
    assert reply.text.startswith(
        "Saltby (town): prosperity wealthy, defenses watch\n  Tags: Market"
    )


def test_the_guided_answers_may_follow_a_new_steading():
    gm = GM()
    assert gm.say("new town: Saltby").question is None
    gm.say("crossroads", "sickness", "none", "none")
    assert gm.say("steadings").text.count("Saltby (town): prosperity wealthy") == 1


@pytest.mark.parametrize(
    "line",
    [
        "add npc Mara: a smith, lives in Saltby, wants a quiet life",
        "npc: Mara, a smith from Saltby who wants a quiet life",
        "new npc: Mara - a smith; home: saltby; want: a quiet life",
    ],
)
def test_an_npc_has_a_home_and_a_want(line):
    gm = GM()
    page = gm.say("new town: Saltby", line, "who is Mara?").text
    assert page.startswith("Mara: a smith\n  Wants: a quiet life\n  Home: Saltby")
    assert "Mara" in gm.say("show Saltby").text
    gm.refused("who is Zebedee?", 'nothing called "Zebedee"')


@pytest.mark.parametrize("game", GAMES)
def test_names_on_request_are_free_ones(game):
    gm = GM(game)
    first = gm.say("give me a name").text.partition(",")[0]
    assert first in gm.say(f"npc: {first}").text
    assert first not in gm.say("99 names").text
    assert gm.say("2 dwarf names").text.partition(".")[0].count(",") == 1


def test_overheard_talk_writes_no_prep():
    gm = GM()
    gm.say("npc: Mara")
    gm.overhear("Mara is dead", "new front: The Crown", "add a clock called Dawn")
    assert [paper.name for paper in gm.ledger.campaign.named] == ["Mara"]
    assert gm.say("who is Mara").lines[0].text == "Mara"


def test_a_labelled_line_goes_to_the_front_that_is_being_asked_about():
    gm = GM()
    gm.say(*THAW, "make a front named Crown", "1", "Mob", "horde", "1", "Riots", "done")
    assert "another danger" in gm.say("impending doom: tyranny").question["text"]
    gm.say("Regent", "grim portent: taxes rise")
    listed = gm.say("fronts").text
    assert "toward Usurpation" in listed
    assert "Mob: 0 of 1 portents toward Tyranny\n  Regent: 0 of 1" in listed
