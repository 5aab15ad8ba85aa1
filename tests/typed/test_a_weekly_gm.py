"""Kinds of line that a GM typed in a first week, knowing only the README."""

import pytest


def test_a_phrase_that_stray_words_stop_is_one_key_away(classic):
    offer = classic.table.say("Lux learns Merciless or Scent of Blood")
    assert 'Lux learns Merciless (leaving out "or Scent of Blood")' in offer.text
    assert "Lux learns Merciless" in classic.say("yes").text


def test_a_statement_of_what_is_known_is_not_answered_with_a_list(classic):
    assert (
        classic.table.say("Lux took Armored and Merciless as her advanced moves").status != "done"
    )


@pytest.mark.parametrize(
    "line",
    [
        "add magic missile and invisibility to Avon's spellbook",
        "Avon's spellbook has magic missile and invisibility",
    ],
)
def test_spells_are_written_into_a_spellbook(classic, line):
    assert "Invisibility and Magic Missile" in classic.say(line).text


def test_gear_that_is_given_back_is_the_same_gear(gm):
    gm.say("give Brianne 2 arrows", "give Brianne her arrow back")
    assert gm.sheets["Brianne"]["gear"] == {"arrows": 3}


def test_losing_an_arrow_answers_a_volley(gm):
    gm.say("give Brianne 3 arrows", "Brianne volleys the Ogre", "8", "Brianne will lose an arrow")
    assert "Ammo" in gm.last.text
    assert gm.sheets["Brianne"]["gear"] == {"arrows": 2}


def test_a_pronoun_may_report_the_awaited_healing(classic):
    classic.say("Lux takes 9 damage", "Avon heals Lux for d8")
    assert classic.say("she heals 3").question is None
    assert classic.lost("Lux") == 6


def test_a_sentence_about_a_steading_is_none_of_its_details(gm):
    gm.say("new town called Saltby", "2", "1")
    reply = gm.table.say("make Saltby quite poor")
    assert reply.status == "refused"
    assert "still being made" in reply.text


def test_another_is_one_more(gm):
    gm.say("give Lux 3 rations", "Lux loses another ration")
    assert gm.sheets["Lux"]["gear"]["rations"] == 2


def test_a_search_that_has_already_paid_off_opens_no_roll(gm):
    assert gm.table.say("they search the bandits and find 18 coins and a map").question is None


def test_an_everyday_verb_is_not_a_move_that_nobody_has(classic):
    assert "Hack and Slash" in classic.say("Ben plays Lux", "from Ben: I charge the Ogre").text


def test_a_gift_may_come_with_xp(gm):
    gm.say("give Lux a ruby and 2 xp")
    assert (gm.sheets["Lux"]["xp"], gm.sheets["Lux"]["gear"]) == (2, {"ruby": 1})


def test_two_adjectives_stay_in_a_name(gm):
    assert "black and white cloak" in gm.say("give Lux a black and white cloak").text


def test_a_number_that_no_goblin_has_is_not_dealt_unasked(gm):
    gm.say("add 3 monsters Goblin with 3 hp")
    before = gm.sheets
    gm.table.say("Lux stabs goblin 7")
    assert gm.sheets == before


def test_a_helper_is_no_stray_name(gm):
    assert "Avon: Aid" in gm.say("Lux hacks the Ogre with Avon's help").text
