"""One roll or one wound, spread over several speakers and sentences."""

import pytest

from models.input import Input
from tests.helpers import GM


@pytest.fixture
def table(gm):
    gm.say("Ben plays Lux", "Cleo plays Brianne", "Dev plays Avon")
    return gm


def settled(reply):
    return reply.roll and (reply.roll["actor"], reply.roll["move"], reply.roll["total"])


@pytest.mark.parametrize(
    ("talk", "roll"),
    [
        (["brianne looses an arrow at the ogre", "ooh that's a ten"], ("Brianne", "volley", 10)),
        (["avon is that a spout lore", "i rolled an eight"], ("Avon", "spout_lore", 8)),
        (["lux is it more a parley", "so roll plus charisma", "seven"], ("Lux", "parley", 7)),
        (["lux give me a defy danger", "it's dex i think", "nine"], ("Lux", "defy_danger", 9)),
        (["lux give me a roll", "that's an eight"], ("Lux", None, 8)),
        (["lux hack and slash", "five and two and two nine"], ("Lux", "hack_and_slash", 9)),
        (["lux give me a hack and slash", "eight ten"], ("Lux", "hack_and_slash", 10)),
        (["avon give me a spout lore", "six on the dice so eight"], ("Avon", "spout_lore", 8)),
        (["lux give me a parley", "eight take away one seven"], ("Lux", "parley", 7)),
    ],
)  # fmt: skip
def test_a_total_finds_its_move_and_its_actor(table, talk, roll):
    assert settled(table.overhear(*talk)) == roll


@pytest.mark.parametrize(
    "talk",
    [
        ["that's a nine"],
        ["lux there's no need to spout lore", "that's a nine"],
        ["lux don't roll", "that's a nine"],
        ["lux give me a spout lore", "it's a twelve inch pizza"],
        ["lux give me a spout lore", "you have a nine in that"],
        ["lux give me a spout lore", "that's a plus two"],
        ["lux give me a spout lore", "you would need a seven"],
        ["avon is that a spout lore", "first roll your damage", "that's a five"],
    ],
)
def test_a_number_that_is_no_total(table, talk):
    before = table.sheets
    assert table.overhear(*talk).roll is None
    assert table.sheets == before


def test_i_is_the_speaker(table):
    table.say("Lux, what do you do?")
    table.overhear("i take three damage", by="Dev")
    assert (table.lost("Avon"), table.lost("Lux")) == (3, 0)


def test_you_is_the_player_who_has_been_talking(table):
    table.say("Lux, what do you do?")
    table.overhear("hang on i know this crest", "i saw it in my master's library", by="dev")
    assert settled(table.overhear("give me a spout lore", "that's a nine", by="GM"))[0] == "Avon"


def test_whoever_claims_the_dice_gets_a_call_that_named_nobody(table):
    table.overhear("i have had enough of this door", "i really have", by="Ben")
    table.overhear("give me a discern realities", by="GM")
    assert settled(table.overhear("i got a nine", by="Brianne")) == (
        "Brianne",
        "discern_realities",
        9,
    )
    assert table.last.flows == []


def test_a_call_that_named_somebody_stays_theirs(table):
    table.overhear("lux give me a discern realities", by="GM")
    assert settled(table.overhear("that's a nine", by="Cleo"))[0] == "Lux"


def test_a_class_move_is_whoever_has_it(classic):
    assert settled(classic.overhear("sounds like hunt and track", "nine"))[0] == "Brianne"


@pytest.mark.parametrize("name", ["Zed", "", "12", "the ogre"])
def test_an_unknown_speaker_is_nobody(table, name):
    table.say("Lux, what do you do?")
    table.table.say(f"heard from {name}: i take three damage")
    assert table.lost("Lux") == 3


def test_a_total_that_is_echoed_is_not_the_damage(table):
    table.overhear("lux give me a hack and slash on the ogre", "that's an eight")
    assert table.overhear("an eight").status == "ignored"
    table.overhear("roll your damage", "that's an eight")
    assert table.lost("Ogre") == 7


@pytest.mark.parametrize(
    ("talk", "total"),
    [
        (["a four", "and a three"], 9),
        (["four and three", "so that's seven", "nine"], 9),
        (["that's a six", "oh wait i forgot my bonus", "that's a seven"], 7),
        (["that's a six", "brianne give me an aid roll", "that's a ten"], None),
    ],
)
def test_a_result_in_pieces_is_one_roll(classic, talk, total):
    classic.overhear("avon give me a spout lore")
    rolls = {roll["id"]: roll for line in talk for roll in classic.overhear(line).rolls}
    assert [roll["total"] for roll in rolls.values() if roll["actor"] == "Avon"] == [total or 7]
    assert classic["Avon"].xp == 0


def test_a_stale_question_is_not_shown_or_overheard_and_can_be_typed(table):
    table.overhear("lux give me a spout lore")
    table.chat(260)
    assert table.overhear("that's a four").roll is None
    assert "Spout Lore" not in table.say("Avon takes 1 damage").text
    assert settled(table.say("8")) == ("Lux", "spout_lore", 8)


def test_scene_brings_a_stale_question_back(table):
    table.overhear("lux give me a spout lore")
    table.chat(260)
    assert "Spout Lore" in table.say("scene").text
    assert table.overhear("that's a four").roll


def test_seconds_make_talk_stale_too(table):
    host = table.table._host
    host.say(Input("lux give me a spout lore", at=0, meant=False))
    assert host.say(Input("that's a four", at=95, meant=False)).roll is None


def test_a_newer_call_leaves_the_older_to_its_owner(table):
    table.overhear("lux give me a spout lore", "avon give me a parley", "that's a nine")
    assert table.overhear("that's a four").roll is None
    assert settled(table.overhear("lux got a seven")) == ("Lux", "spout_lore", 7)


def test_offers_and_corrections_go_stale(table):
    table.say("Lux hacks and slashes the Ogre, 8", "3")
    table.chat(260)
    before = table.sheets
    table.overhear("counterattack", "no that was brianne", "undo that")
    assert table.sheets == before
    assert table.say("counterattack").question["kind"] == "roll"


def test_questions_go_stale_in_survival():
    with GM("survival") as gm:
        gm.say("add the ready-made party")
        name = next(iter(gm.sheets))
        assert gm.overhear(f"{name} give me a dex save", "that's a twelve").roll["actor"] == name
        gm.overhear(f"{name} give me a con save")
        gm.chat(260)
        assert gm.overhear("that's a three").roll is None
        waiting = gm.overhear("give me a strength save", "that's a fourteen").roll
        assert (waiting["actor"], waiting["tier"]) == (None, "pass")


@pytest.mark.parametrize("fate", ["the Ogre is dead", "remove the Ogre"])
@pytest.mark.parametrize("call", ["Lux hacks and slashes the Ogre", "the Ogre attacks Lux"])
def test_a_question_closes_when_its_subject_goes(table, call, fate):
    assert table.say(call, fate).question is None


@pytest.mark.parametrize(
    ("talk", "lost"),
    [
        (["lux you take seven damage", "i've got armor", "so lux takes five damage"], 5),
        (["lux you take seven damage", "ouch i take seven damage"], 5),
        (["lux you take seven damage", "my armor is three today", "so that's four"], 4),
        (["lux you take seven damage", "armor doesn't help here"], 7),
        (["lux you take seven damage", "and lux takes another seven damage"], 10),
        (["lux you take seven damage", "it bites you again", "take seven damage"], 10),
        (["lux you take seven damage", "and the fall is worse", "lux takes four damage"], 7),
    ],
)
def test_a_wound_is_applied_once_for_each_blow(table, talk, lost):
    table.say("set Lux armor to 2")
    table.overhear(*talk)
    assert table.lost("Lux") == lost


def test_the_same_wound_much_later_is_another(table):
    table.overhear("lux takes three damage")
    table.chat(100)
    table.overhear("lux takes three damage")
    assert table.lost("Lux") == 6


def test_typed_lines_are_never_merged(table):
    table.overhear("lux takes three damage")
    table.say("Lux takes 3 damage", "Lux takes 3 damage")
    assert table.lost("Lux") == 9


def test_a_miss_is_one_xp_and_the_next_miss_another(table):
    for marked in (1, 2):
        table.overhear("lux give me a parley", "that's a four", "mark xp lux", "i mark experience")
        assert table["Lux"].xp == marked


def test_xp_for_a_miss_whose_total_went_unsaid(table):
    table.overhear("lux give me a parley", "oh dear", "mark xp")
    assert table.overhear("that's a five").roll is None
    assert table["Lux"].xp == 1


@pytest.mark.parametrize(
    "talk",
    [
        ["the move says this", "you get what you came for", "take two damage", "mark xp"],
        ["on a seven to nine you pick", "take minus one ongoing to cast a spell"],
        ["what if lux jumps down", "lux takes four damage"],
        ["the cart is thirty coins", "i'll take ten"],
    ],
)
def test_rules_plans_and_prices_change_nothing(table, talk):
    table.say("Lux, what do you do?")
    table.chat(70)
    before = table.sheets
    table.overhear(*talk)
    assert table.sheets == before
    assert table.say("Lux defies danger with str", "4 and 4").roll["total"] == 10


def test_an_overheard_ongoing_is_an_offer(table):
    assert table.overhear("lux takes minus one ongoing").status == "suggested"
    assert table.say("yes", "Lux defies danger with str", "4 and 4").roll["total"] == 9


def test_why_tells_what_earlier_lines_showed(table):
    table.overhear("avon you grew up here", "is that a spout lore", "that's a nine")
    text = table.say("why").text
    assert "spout lore" in text
    assert "Avon was spoken to" in text
    table.overhear("a nine")
    assert "repeats the total" in table.say("why").text


def test_late_aid_counts_once_though_the_helper_is_not_known(classic):
    classic.say("add Omar the bard")
    classic.overhear("lux give me a parley", "that's a six", "give me an aid roll", "that's a nine")
    assert [(r["actor"], r["total"]) for r in classic.last.rolls] == [(None, 9), ("Lux", 7)]
    assert classic.say("2 was Avon").question is None
    assert classic.say("Lux spouts lore", "4 and 4").roll["total"] == 8


def test_the_second_opinion_finds_a_total_that_no_phrase_does(table):
    table.overhear("Avon, that's going to be a Spout Lore.", "Oh no, where did it go?")
    assert settled(table.overhear("Okay, real one, nine.")) == ("Avon", "spout_lore", 9)


def test_a_damage_die_is_not_taken_for_the_move_that_comes_up_in_passing(table):
    table.overhear("Lux, give me a Hack and Slash.", "That's a ten.", "Roll your damage, the d10.")
    table.overhear("Hack and slash isn't really about the weapon.", "That's a five.")
    assert table["Lux"].xp == 0


def test_harm_told_as_a_bare_number_is_caught(table):
    table.overhear("Avon, the beam comes down on you, and it rolls a d8 for damage.")
    table.overhear("Do I get my armor?", "Nope.", "So five gets through.")
    assert "So five gets through" in table.say("review").text


def test_what_a_potion_would_do_heals_nobody(table):
    table.say("everyone takes 6 damage")
    before = table.sheets
    table.overhear("Didn't we buy bandages?", "We did, they heal four, but I think we used them.")
    assert table.sheets == before


@pytest.mark.parametrize("line", ["Do you have change for 10?", "Can you stay for 5?"])
def test_a_question_to_somebody_is_no_blow(table, line):
    table.say("Lux, what do you do?")
    assert table.overhear(line).status == "ignored"
