import pytest


@pytest.mark.parametrize(
    ("line", "fragments"),
    [
        ("help", ["undo", "harm"]),
        ("help volley", ["DEX", "10+", "7-9", "Ammo"]),
        ("help moves", ["Hack and Slash", "Last Breath"]),
        ("help set", ["set Lux"]),
        ("help plate", ["3 armor", "350 coins"]),
    ],
)
def test_help_explains_and_leaves_the_question_open(gm, line, fragments):
    asked = gm.say("Avon spouts lore").question
    reply = gm.say(line)
    assert [fragment for fragment in fragments if fragment not in reply.text] == []
    assert reply.question == asked
