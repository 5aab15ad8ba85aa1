"""What an overheard number is: a total, its correction, a wound, or none of the game's business."""

import pytest

from tests.helpers import seated


@pytest.fixture
def table():
    gm = seated("classic")
    gm.say("Ben plays Lux", "Cleo plays Brianne", "Dev plays Avon")
    return gm


def play(table, talk):
    """The rolls that stand after lines such as "GM: roll it"."""
    rolls = {}
    for line in talk:
        who, _, words = line.partition(": ")
        reply = table.overhear(words, by=who)
        rolls |= {roll["id"]: roll for roll in reply.rolls if roll["tier"]}
    return [(roll["actor"], roll["move"], roll["total"]) for roll in rolls.values()]


@pytest.mark.parametrize(
    ("talk", "roll"),
    [
        (["Ben: I step up to the ogre.", "Ben: Nine to hack and slash."],
         ("Lux", "hack_and_slash", 9)),
        (["Ben: Uh, that is a seven to hack and slash."], ("Lux", "hack_and_slash", 7)),
        (["GM: Avon, give me a spout lore.", "Dev: Ten with my int."], ("Avon", "spout_lore", 10)),
        (["GM: Avon, give me a spout lore.", "Dev: Four and four and two.", "Dev: So ten."],
         ("Avon", "spout_lore", 10)),
        (["GM: Lux, give me a parley.", "Ben: Eleven.", "Ben: Oh, I forgot the minus, ten."],
         ("Lux", "parley", 10)),
        (["GM: Lux, give me a parley.", "Ben: That's a nine.",
          "Ben: I'll burn a Preparation and make it a 10."], ("Lux", "parley", 10)),
        (["Dev: I'm gonna cast Dispel Magic.", "Dev: I rolled a twelve!"],
         ("Avon", "cast_a_spell", 12)),
    ],
)  # fmt: skip
def test_a_total_is_found(table, talk, roll):
    assert play(table, talk) == [roll]


@pytest.mark.parametrize(
    "talk",
    [
        ["GM: Lux, give me a parley.", "GM: How many coins have you got?", "Ben: Eight."],
        ["GM: Lux, give me a parley.", "GM: You're at what?", "Ben: Eleven."],
        ["GM: Lux, give me a parley.", "GM: I rolled a nine."],
        ["Ben: I could hack and slash.", "Ben: If it hits me back I'm dead, and I've got five."],
        ["Cleo: Shall we take five?"],
        ["GM: She has 3 armor."],
    ],
)
def test_a_number_that_is_about_something_else(table, talk):
    before = table.sheets
    assert play(table, talk) == []
    assert table.sheets == before


def test_a_name_in_the_middle_of_a_line_is_spoken_to(table):
    table.overhear("Brianne, what do you do?", "Good enough, and Avon, oh dear.")
    assert table.overhear("Give me a spout lore.", "That's a nine.").roll["actor"] == "Avon"


def test_xp_for_everybody_is_no_echo_of_their_misses(table):
    for name in ("Lux", "Avon", "Brianne"):
        table.say(f"{name} spouts lore", "4")
    table.chat(300)
    table.overhear("so that is one XP for everybody")
    assert [table[name].xp for name in ("Lux", "Avon", "Brianne")] == [2, 2, 2]


def test_an_offer_is_taken_by_its_name_amid_other_words(table):
    table.say("give Avon a bag of books", "Avon spouts lore")
    reply = table.overhear("I'm using my books, they must say something", by="Dev")
    assert "+1 Books" in reply.text


def test_hit_points_that_are_read_out_are_no_wounds(table):
    table.overhear("How many have you all got left?", "Lux 17, Avon 14.")
    assert (table.lost("Lux"), table.lost("Avon")) == (0, 0)
