"""A line that names the question or offer that it is for."""

import pytest

from models.input import Input
from tests.helpers import seated


@pytest.fixture
def gm():
    with seated("classic") as gm:
        yield gm


def tap(gm, on, words, by=""):
    return gm.table._host.say(Input(words, by, asked=on.key))


def question_of(gm, name):
    return next(q for q in gm.ledger.table.questions if q.owner.name == name)


@pytest.mark.parametrize("words", ["8", "roll", "random"])
def test_the_gm_answers_a_question_that_is_not_in_front(gm, words):
    gm.say("Avon defies danger with int", "Lux defies danger with str")
    assert tap(gm, question_of(gm, "Avon"), words).roll["actor"] == "Avon"
    assert question_of(gm, "Lux").kind == "roll"


def test_cancel_leaves_the_procedure_that_was_tapped(gm):
    gm.say("Avon defies danger with int", "Lux defies danger with str")
    tap(gm, question_of(gm, "Avon"), "cancel")
    assert [q.owner.name for q in gm.ledger.table.questions] == ["Lux"]


def test_a_tap_on_a_question_that_has_changed_or_is_anothers_does_nothing(gm):
    gm.say("Lux hacks and slashes the ogre")
    seen = question_of(gm, "Lux")
    assert tap(gm, seen, "8", by="Avon").status == "refused"
    gm.say("8")
    before, late = gm.snapshot(), tap(gm, seen, "8", by="Lux")
    assert (late.status, gm.snapshot()) == ("refused", before)
    assert "Nothing was done" in late.text


def test_words_in_a_questions_box_are_its_text(gm):
    gm.say("note")
    tap(gm, gm.ledger.table.questions[0], "Lux takes 3 damage")
    assert (gm.lost("Lux"), gm.ledger.table.desk.notes[0].text) == (0, "Lux takes 3 damage")


def test_an_offer_is_taken_or_declined_though_a_question_is_open(gm):
    gm.say("Lux learns Armor Mastery", "give Lux chainmail")
    gm.say("Avon defies danger with int", "Lux takes 5 damage")
    offer = gm.ledger.table.offers[0]
    assert tap(gm, offer, "no").status == "done"
    assert offer not in gm.ledger.table.offers
    gm.say("undo")
    assert tap(gm, offer, "yes").intents == [{"name": "take", "ref": offer.id}]
