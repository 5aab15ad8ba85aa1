"""Overheard answers work, and chatter never answers by accident."""

import pytest

from lexicon.reader import Context, Reader
from models.campaign.scene import Offer
from models.questions import Question
from models.rulebook.effects import Option
from models.rulebook.loading import load_rulebook
from tests.talk.voices import as_heard, voices

READER = Reader(load_rulebook("classic"))
OPTIONS = tuple(Option(label=label) for label in ("Danger", "Weak shot", "Ammo"))
OFFER = Offer.model_construct(id=7, label="Second Wind")
ASKED = {
    "choice": Context(questions=[Question(kind="choice", prompt="Pick one.", options=OPTIONS)]),
    "confirm": Context(questions=[Question(kind="confirm", prompt="Did they learn something?")]),
    "number": Context(questions=[Question(kind="number", prompt="How many days?")]),
    "text": Context(questions=[Question(kind="text", prompt="What is her name?")]),
    "offer": Context(offers=[OFFER], talked_since=True),
    "suggestion": Context(suggested=True, talked_since=True),
}
MURMURS = [
    *("yeah", "okay", "sure", "yep", "right", "oh no", "no wait", "oh okay yeah", "go on"),
    *("wait a second", "one second", "that one", "nice one", "me first", "five minutes"),
    *("a", "b", "dan", "wind", "i'm back", "any", "two more chips please"),
]


def replies(line, asked):
    reading = READER.read(f"heard: {line}", ASKED[asked])
    kinds = ("answer", "take", "accept", "random", "back")
    return [i.summary() for i in reading.intents if i.name in kinds]


@pytest.mark.parametrize(
    ("asked", "line", "slots"),
    [
        ("choice", "uh i'll take the weak shot", {"options": ["weak_shot"]}),
        ("choice", "ammo", {"options": ["ammo"]}),
        ("choice", "the second one", {"options": ["weak_shot"]}),
        ("choice", "the first one", {"options": ["danger"]}),
        ("choice", "number three", {"options": ["ammo"]}),
        ("confirm", "yes", {"tags": ["yes"]}),
        ("confirm", "okay yes please", {"tags": ["yes"]}),
        ("confirm", "um no", {"tags": ["no"]}),
        ("number", "three days", {"amount": 3}),
        ("offer", "i'll use second wind", {"name": "take", "ref": 7}),
    ],
)
def test_an_answer(asked, line, slots):
    (reply,) = replies(line, asked)
    assert slots.items() <= reply.items()


@pytest.mark.parametrize("asked", ASKED)
def test_chatter_answers_nothing(asked):
    chatter = [as_heard(row["say"]) for row in voices() if row["kind"] in ("chatter", "mention")]
    assert [line for line in (*MURMURS, *chatter) if replies(line, asked)] == []


def test_a_yes_takes_up_a_suggestion(gm):
    gm.overhear("brianne shoots at the ogre")
    assert gm.overhear("yes").question["kind"] == "roll"


def test_once_the_talk_has_moved_on_only_a_typed_yes_does(gm):
    gm.overhear("brianne shoots at the ogre")
    gm.overhear("did anybody order the pizza")
    assert gm.overhear("yes").status == "ignored"
    assert gm.say("yes").question["kind"] == "roll"


def test_undo_and_cancel(gm):
    gm.say("Lux takes 3 damage")
    gm.overhear("oh wait undo that")
    assert gm.lost("Lux") == 0
    gm.say("Lux spouts lore")
    assert gm.overhear("we had to cancel last week").question
    assert gm.overhear("okay cancel that").question is None
