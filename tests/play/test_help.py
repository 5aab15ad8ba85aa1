import pytest

from tests.helpers import GM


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


@pytest.mark.parametrize(
    ("game", "line", "wanted", "unwanted"),
    [
        ("unlimited", "help evocation", ["1d6+1", "each Power", "Pierce", "7-9"], "Invocation"),
        ("unlimited", "help cast a spell", ["2 Power", "1 Power", "Necromancy"], "Hold"),
        ("unlimited", "help illusion", ["While it lasts: disadvantage"], "Necromancy"),
        ("unlimited", "what does parry do", ["disadvantage", "1 Focus"], "Feint"),
        ("unlimited", "explain the battle ballad", ["advantage", "CHA"], "Dirge"),
        ("unlimited", "help songs", ["Soothing Hymn", "level 3, 6 and 9"], "nearest"),
        ("unlimited", "help readiness", ["Skirmisher", "Lure"], "nearest"),
        ("unlimited", "help evokation", ['entry for "evokation"', "1d6+1"], "Invocation"),
        ("classic", "help strike back", ["Defend", "level"], "Halve"),
        ("classic", "help wizard spells", ["3  Dispel Magic"], "Bless"),
        ("classic", "help cantrips", ["Prestidigitation"], "nearest"),
        ("unlimited", "explain the necromancy domain", ["Curse"], "nearest"),
        ("classic", "help dwarf", ["Fighter", "Cleric"], "nearest"),
        ("classic", "help summon monster", ["1d6 traits", "Fierce"], "nearest"),
    ],
)
def test_help_is_enough_to_rule_from(game, line, wanted, unwanted):
    with GM(game) as gm:
        text = gm.say(line).text
    assert [fragment for fragment in wanted if fragment not in text] == []
    assert unwanted not in text
