"""A funnel, in the words of people who have not played before."""

import pytest

from tests.helpers import GM, seated

NAMES = ("Tam", "Ruta", "Hugo", "Igor")


@pytest.fixture
def village():
    with GM() as gm:
        gm.say(*(f"add {name} the villager" for name in NAMES))
        yield gm


def dead(gm):
    return [name for name in NAMES if gm[name].status == "dead"]


@pytest.mark.parametrize("rest", ["Joe has the rest", "give the last two to Joe"])
def test_villagers_are_shared_out_while_a_question_wants_words(village, rest):
    village.say("first evening", "done", "Tam and Ruta are Sam's", rest, "cancel")
    assert village.say("who is alive").text == "Sam: Tam, Ruta\nJoe: Hugo, Igor"
    assert village.say("Tam dies", "who does Sam have left?").text == "Sam: Ruta"


def test_there_is_no_rest_until_some_have_a_player(village):
    village.refused("Marta takes the rest", "who the rest are")


def test_going_back_is_not_taken_for_an_answer(village):
    assert "Back one step" in village.say("first evening", "done", "oops, go back").text


@pytest.mark.parametrize(
    ("line", "victims"),
    [
        ("a beam falls on Tam and Hugo and kills them both", ["Tam", "Hugo"]),
        ("Igor gets eaten by the rats", ["Igor"]),
        ("the wolf lunges and Tam kills him", []),
        ("the wolf is hit by Tam, killing him", []),
        ("a beam nearly falls on Tam and kills him", []),
    ],
)
def test_deaths(village, line, victims):
    village.table.say(line)
    assert dead(village) == victims


def test_the_fallen_are_listed_and_replaced(village):
    village.say("Tam dies")
    assert village.say("who has died so far?").text == "Tam: dead"
    assert "dead" in village.say("is Tam really dead?").text
    village.say("add another villager for Priya", "give Priya a new villager")
    assert village.say("which ones are Priya's?").text.count(",") == 1


def test_several_rolls_are_cancelled_at_once(village):
    village.say("add 1 skeleton", "Tam and Ruta attack the skeleton")
    assert not village.say("cancel those rolls").flows


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("what does HP mean", "how much damage"),
        ("what's armor?", "Taken off each blow"),
        ("how do they get XP?", "Earned by missing"),
        ("what's a d4?", "four sides"),
        ("what classes can they pick?", "Wizard"),
        ("what happens when a villager dies?", "a villager is dead"),
        ("how does the funnel end?", "the funnel is over"),
        ("how do I save the game?", "already saved"),
    ],
)
def test_a_question_about_the_rules_is_answered(village, line, said):
    before = village.say("spotlight Tam") and village.snapshot()
    assert said in village.say(line).text
    assert village.snapshot() == before


def test_asking_how_a_thing_is_done_does_not_do_it(village):
    before = village.snapshot()
    assert "Earned by missing" in village.say("how does Tam get xp?").text
    assert village.snapshot() == before


def test_the_end_of_the_funnel_leads_to_graduation(village):
    village.say("Hugo dies", "Igor dies", "set Ruta xp to 5")
    text = village.say("the funnel is over").text
    assert "Alive: Tam and Ruta." in text
    assert "Tam has 0 of the 5 XP" in text
    assert '"Ruta graduates"' in text
    village.say("Ruta is going to be a wizard", "you pick", "pick the rest at random")
    assert (village["Ruta"].playbook, village["Ruta"].level) == ("wizard", 1)
    village.refused("the survivors become adventurers", "Tam needs 5 XP")
    village.say("anyway", "fighter")
    while "a bond with" not in village.last.text:
        village.say("random")
    assert "Taken as: None" in village.say("no bond").text


@pytest.mark.parametrize("game", ["unlimited", "classic"])
def test_without_villagers_there_is_no_funnel_to_end(game):
    with seated(game) as gm:
        gm.refused("the funnel is over", "No villager")
        gm.refused("Lux becomes a wizard", "Lux")


def test_an_arm_is_not_armor(village):
    village.say("give Tam bandages", "Tam takes 2 damage")
    village.refused("Tam bandages his arm", "needs somebody else")
    village.say("anyway")
    assert village.lost("Tam") == 0
