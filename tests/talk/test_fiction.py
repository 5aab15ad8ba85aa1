"""A deed suggests the move that it triggers."""

import pytest

from models.rulebook.loading import load_rulebook
from tests.helpers import DW_GAMES


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("i swing at him", "hack_and_slash"),
        ("uh i guess i'm just gonna like try and club the near one", "hack_and_slash"),
        ("i run up the stairs and drive my spear into its side", "hack_and_slash"),
        ("i'm shooting the one on the left", "volley"),
        ("i wanna put an arrow in the big one", "volley"),
        ("i step in front of avon", "defend"),
        ("do i know anything about this crest", "spout_lore"),
        ("i'd like to take a closer look", "discern_realities"),
        ("i dive out of the way", "defy_danger"),
        ("i'm gonna cast a little light on the stick", "cast_a_spell"),
    ],
)
def test_a_deed_is_suggested(gm, line, move):
    before = gm.snapshot()
    reply = gm.overhear(line)
    assert (reply.status, reply.intents[0]["move"]) == ("suggested", move)
    assert gm.snapshot() == before


def test_the_actor_and_target_are_told(gm):
    (intent,) = gm.overhear("lux is going to hit the ogre").intents
    assert (intent["actor"], intent["target"]) == ("Lux", "Ogre")


@pytest.mark.parametrize(
    "line",
    [
        "i hit the record button",
        "i shoot her a look",
        "i'll cut the audio there",
        "i cast a glance at the door",
        "i don't want to attack him",
        "if i stab him he'll scream",
        "he steps out and swings at the lamp",
        "the ogre roars and charges at the gate",
    ],
)
def test_what_is_no_deed(gm, line):
    assert gm.overhear(line).status == "ignored"


def test_a_class_move_needs_somebody_who_has_it(gm):
    assert gm.overhear("i turn into a hawk").status == "ignored"
    gm.say("add Omar the druid")
    assert gm.overhear("i turn into a hawk").intents[0]["move"] == "shapeshifter"
    assert gm.overhear("i turn into the alley").status == "ignored"


@pytest.mark.parametrize("game", DW_GAMES)
def test_every_class_move_that_rolls_has_a_deed(game):
    moves = load_rulebook(game).moves.values()
    assert [m.id for m in moves if m.kind == "playbook" and m.roll and not m.fiction] == []
