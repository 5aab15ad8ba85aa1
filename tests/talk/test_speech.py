"""Speech as it comes, at a real table."""

import pytest

from tests.helpers import GM


def heard(gm, line):
    """What an overheard line did, as (command, move or amount, actor)."""
    reply = gm.overhear(line)
    assert reply.status in ("done", "asked"), reply.text
    return [(i["name"], i.get("move", i.get("amount")), i.get("actor")) for i in reply.intents]


@pytest.mark.parametrize(
    ("line", "stat"),
    [
        ("um okay lux give me a give me a uh like a defy danger dex", "dex"),
        ("Lux, gimme... you know, a, a defy danger with dex", "dex"),
        ("lux defy danger con no sorry wisdom", "wis"),
        ("lux give me a defy danger with wisdom not con", "wis"),
        ("lux give me a defy danger dex or strength if you prefer", "dex"),
        ("lux give me a volley no wait defy danger with int", "int"),
        ("lux give me a defy danger to get over the beam before the whole roof comes in on top "
         "of you and the mule i think dex", "dex"),
        ("if it holds it holds okay so lux that's a defy danger dex", "dex"),
        ("lux defy danger with decks", "dex"),
        ("lux defy danger with khan", "con"),
        ("lux give me a defy danger within", "int"),
        ("lux defy danger dex " * 6, "dex"),
    ],
)  # fmt: skip
def test_a_stumbling_call_is_one_call(gm, line, stat):
    assert heard(gm, line) == [("move", "defy_danger", "Lux")]
    assert gm.last.intents[0]["stat"] == stat


@pytest.mark.parametrize("tail", ["and we'll see", "here we go", "and on we go"])
def test_a_we_in_the_talk_after_a_call_is_neither_actor_nor_target(gm, tail):
    gm.say("Lux, what do you do?")
    (intent,) = gm.overhear(f"give me a spout lore {tail}").intents
    assert not intent.keys() & {"actor", "target"}


def test_a_call_and_its_result_in_one_breath(gm):
    assert gm.overhear("brianne volley for me ooh eleven").roll["total"] == 11


def test_two_moves_in_one_line(gm):
    line = "lux give me a defy danger dex to reach it then hack and slash"
    assert [move for _, move, _ in heard(gm, line)] == ["defy_danger", "hack_and_slash"]
    assert gm.overhear("five and five").roll["total"] == 11  # DEX, so the first is due first


def test_a_roll_by_stat_alone(gm):
    assert gm.overhear("brianne make me a wisdom roll").status == "asked"
    assert gm.last.intents[0]["stat"] == "wis"


@pytest.mark.parametrize(
    ("line", "total"),
    [
        ("five and two is seven plus one eight", 8),
        ("a two and a five", 7),
        ("eight so one hold", 8),
        ("i rolled a six and i have a plus one", 7),
        ("that's a nine no wait ten", 10),
        ("that brings it up to eleven", 11),
        ("alas a three", 3),
        ("i roll a ten", 10),
        ("that's an ate", 8),
    ],
)
def test_results_aloud(gm, line, total):
    gm.say("Lux spouts lore")
    assert gm.overhear(line).roll["total"] == total


@pytest.mark.parametrize(
    "line",
    [
        "on a ten you get something useful",
        "i need a seven",
        "we stop at ten tonight right",
        "that's a good one",
        "it's nine miles to the ford",
        "she's got a nine strength",
        "one second",
        "come on dice give me a seven",
        "is that a 6 or a 9",
        "that's two d six plus wisdom",
        "give me a two minute break",
    ],
)
def test_a_number_in_passing_is_no_result(gm, line):
    gm.say("Lux spouts lore")
    before = gm.snapshot()
    assert gm.overhear(line).status == "ignored"
    assert gm.snapshot() == before


@pytest.mark.parametrize(
    ("line", "lost"),
    [
        ("lux you take four", {"Lux": 4}),
        ("lux takes for damage", {"Lux": 4}),
        ("lux deals five to the ogre", {"Ogre": 4}),
        ("all of you take three", {"Lux": 3, "Avon": 3, "Brianne": 3}),
        ("avon four lux two", {"Avon": 4, "Lux": 2}),
        ("lux takes five avon three", {"Lux": 5, "Avon": 3}),
        ("lux takes five damage and three to avon", {"Lux": 5, "Avon": 3}),
        ("lux takes 2 damage " * 5, {"Lux": 2}),
        ("the ogre takes six less its one armor so five", {"Ogre": 5}),
        ("the ogre takes six damage minus one for armor", {"Ogre": 5}),
        ("if it lands lux takes five avon three", {}),
        ("it'll take four days", {}),
        ("let's take five", {}),
        ("i saw avon two", {}),
    ],
)
def test_who_is_hurt(gm, line, lost):
    gm.overhear(line)
    assert {name: gm.lost(name) for name in gm.sheets if gm.lost(name)} == lost


def test_armor_that_was_taken_off_aloud_is_not_taken_off_again(gm):
    gm.say("set Lux armor to 2", "Lux, what do you do?")
    gm.overhear("eight, less your two, take six")
    assert gm.lost("Lux") == 6


@pytest.mark.parametrize(("tag", "lost"), [("oh and that ignores armor", 6), ("one piercing", 5)])
def test_a_tag_said_afterwards(gm, tag, lost):
    gm.say("set Lux armor to 2")
    gm.overhear("lux takes six damage")
    gm.overhear(tag)
    assert gm.lost("Lux") == lost


def test_harm_to_a_stranger_does_not_fall_on_the_spotlight(gm):
    gm.say("Lux, what do you do?")
    gm.overhear("the old ferryman takes five damage")
    assert gm.lost("Lux") == 0
    gm.refused("the Ferryman takes five damage", "Ferryman")


def test_a_typed_pair(gm):
    gm.say("Lux takes 5, Avon 3")
    assert (gm.lost("Lux"), gm.lost("Avon")) == (5, 3)


def test_a_pair_is_two_results_while_rolls_are_awaited(gm):
    gm.say("Lux defies danger with dex", "Avon defies danger with dex")
    assert [name for name, *_ in heard(gm, "lux eleven avon ten")] == ["result", "result"]
    assert (gm.lost("Lux"), gm.last.question) == (0, None)


def test_who_can_level_up_is_no_call(gm):
    before = gm.snapshot()
    assert "level_up" not in str(gm.table.say("who can level up").intents)
    assert gm.snapshot() == before


class TestCutOff:
    @pytest.mark.parametrize("first", ["okay lux give me a", "Lux, that sounds like a..."])
    def test_the_next_line_finishes_it(self, gm, first):
        assert gm.overhear(first).status == "ignored"
        assert heard(gm, "spout lore") == [("move", "spout_lore", "Lux")]

    def test_an_amount_that_comes_late(self, gm):
        gm.overhear("avon takes")
        gm.overhear("three damage")
        assert gm.lost("Avon") == 3

    def test_it_lasts_for_one_line(self, gm):
        gm.overhear("lux give me a")
        gm.overhear("hang on the cat is on the table")
        assert gm.overhear("defend").status == "ignored"


@pytest.mark.parametrize(
    "line",
    [
        "the decks are awash",
        "it was partly my fault",
        "give me the aid kit",
        "i almost said give me a defy danger",
        "you spouted lore about him",
        "parley needs leverage",
        "is it volley or hack and slash",
        "so discern realities the way that move works is you ask",
        "lux is confused about the map",
    ],
)
def test_what_only_sounds_like_a_call(gm, line):
    gm.say("Lux, what do you do?")
    assert gm.overhear(line).status == "ignored"


class TestSurvival:
    @pytest.fixture
    def gm(self):
        with GM("survival") as gm:
            gm.say("add the ready-made party")
            yield gm

    @pytest.mark.parametrize(
        ("line", "name"),
        [
            ("okay lux give me a give me a dex no con save", "save"),
            ("lux i'm gonna need you to make a strength save", "save"),
            ("lux give me a decks save", "save"),
            ("everybody make a con save", "save"),
            ("um so two turns pass", "time"),
            ("okay an hour goes by", "time"),
        ],
    )
    def test_calls(self, gm, line, name):
        assert [command for command, *_ in heard(gm, line)] == [name]

    @pytest.mark.parametrize(
        "line", ["i'm just gonna try and stab him", "i put an arrow in it", "i hit the big one"]
    )
    def test_an_attack_is_only_suggested(self, gm, line):
        assert gm.overhear(line).status == "suggested"
        assert gm.last.intents[0]["name"] == "attack"

    @pytest.mark.parametrize(
        "line",
        [
            "if you jump that's a dex save",
            "you don't need to make a con save",
            "that was a strength save",
            "give me a save point any day",
            "i shoot him a look",
            "i hit the button",
            "the parcel came two days later",
            "when an hour passes the torch goes out",
        ],
    )
    def test_mentions(self, gm, line):
        assert gm.overhear(line).status == "ignored"
