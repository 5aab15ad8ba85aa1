"""What is made of a move's words, and above all what is left alone."""

import pytest

from lexicon.terms.move_triggers import spellings_of
from models.house_rules.written.reading import read_move
from models.rulebook.loading import load_rulebook

OPENING = "When you knock on the hollow oak, roll+WIS."


def read(text):
    return read_move(text, load_rulebook("classic"))


def done(outcome):
    return [op.key for op in outcome.do if op.key != "remind"]


@pytest.mark.parametrize(
    ("words", "keys"),
    [
        ("hold three", ["gain"]),
        ("it opens, but take -1 forward", ["grant"]),
        ("you get in and take +1 ongoing until you sleep", ["grant"]),
        ("you and your allies take +1 forward", ["grant"]),
        ("it bites: you take d6+1 damage, ignoring armor", ["damage"]),
        ("deal your damage and heal 2 HP", ["damage", "heal"]),
        ("Mark XP. You are Weak.", ["xp", "run"]),
        ("take a debility of your choice", ["debility"]),
        ("the sap burns and you lose 2 HP", ["damage"]),
    ],
)
def test_plain_numbers_are_applied(words, keys):
    assert done(read(f"{OPENING} On a 10+, {words}").move.success) == keys


@pytest.mark.parametrize(
    "words",
    [
        "if it is night, take +1 forward",
        "take +1 forward if you leave a gift",
        "you may take 1d6 damage to go on",
        "take 1d6 damage or drop your pack",
        "they reel and take 1d6 damage",
        "you make the guards stumble and take 2 damage",
        "the dryad screams and takes 2 damage",
        "you scream and the dryad takes 2 damage",
        "you hit the ogre, who falls and takes 2 damage",
        "you don't fall and take 1d6 damage",
        "take 1d6 damage. This ignores armor.",
        "take 1d6 damage. Or give it your name.",
        "take 2 damage for each knock",
        "take 2 damage, doubled at night",
        "take 1d6 damage, half on a rainy day",
        "the next time you lie, take -1 forward",
        "at the new moon, heal 1d8",
        "it asks a price. If you pay, it opens. Take +1 forward.",
        "for the rest of the day, anyone who knocks is cursed and takes -1 ongoing",
        "heal 1d8, but only in spring",
        "you are confused",
        "deal +1d6 damage",
        "hold 1 for each gift",
        "the oak offers a bargain: mark XP and serve it",
        "refuse it and take 1d4 damage",
        "heal 1d4. On a 12+, heal 1d8",
    ],
)
def test_a_doubtful_number_is_only_shown(words):
    move = read(f"{OPENING} On a 10+, {words}").move
    assert done(move.success) == []
    assert words[1:20] in move.success.text


@pytest.mark.parametrize(
    "tiers",
    [
        "On a 10+, hold 2. On a 7-9, hold 1. On a miss, it wakes.",
        "✴On a 10+ hold 2. ✴On a 7–9 hold 1. ✴On a 6- it wakes.",
        "\n\n- **10+:** Hold 2\n- **7-9:** Hold 1\n- **Miss:** It wakes",
        "10+: hold 2; 7-9: hold 1; 6-: it wakes",
        "On a 10+, hold\n2. On a 7 to 9, hold 1, and on a 6 or less, it\nwakes.",
        "* On a 10+, hold 2. * On a 7-9, hold 1. * On a miss, it wakes.",
    ],
)
def test_tiers_however_they_are_set(tiers):
    move = read(f"{OPENING} {tiers}").move
    assert [[op.amount for op in tier.do] for tier in (move.success, move.partial)] == [
        ["2"],
        ["1"],
    ]
    assert move.miss.text == "It wakes."


def test_a_hit_is_both_upper_tiers_unless_one_gives_its_own_number():
    move = read(f"{OPENING} On a hit, heal 1d4. On a 10+, heal 1d8.").move
    assert [[op.amount for op in t.do] for t in (move.success, move.partial)] == [["1d8"], ["1d4"]]


def test_a_miss_does_not_mark_its_xp_twice():
    assert done(read(f"{OPENING} On a miss, mark XP.").move.miss) == []


@pytest.mark.parametrize(
    "asking", ["choose 1 to avoid", "they choose 1", "choose 1 that does not happen"]
)
def test_options_that_may_not_befall_the_roller_do_nothing(asking):
    move = read(f"{OPENING} On a 7-9, {asking}:\n- Take 2 damage\n- Drop something").move
    assert [option.do for option in move.partial.do[0].options] == [(), ()]


def test_a_limited_bonus_keeps_all_of_its_limit():
    move = read(f"{OPENING} On a 10+, take +1 forward against elves, gnomes and their kin.").move
    assert move.success.do[0].bonus.when == "against elves, gnomes and their kin"


@pytest.mark.parametrize(
    ("said", "roll", "unadded"),
    [
        ("roll + Wisdom", "wis", ""),
        ("roll 2d6+DEX", "dex", ""),
        ("roll+STR or CON", "any", ""),
        ("roll+nothing", "nothing", ""),
        ("roll+acorns given", "nothing", "acorns given"),
        ("roll+WIS-1", "wis", "-1"),
    ],
)
def test_what_is_rolled(said, roll, unadded):
    written = read(f"When you knock, {said}. On a 10+, it opens.")
    assert (written.move.roll, written.unadded) == (roll, unadded)


@pytest.mark.parametrize(
    ("trigger", "said"),
    [
        ("bare your soul", "bared her soul"),
        ("pry a gem loose", "pries the gem loose"),
        ("quietly slip the leash", "slipping the leash"),
        ("kneel and pray", "knelt and prayed"),
        ("are bitten", "was bitten"),
    ],
)
def test_a_trigger_in_any_person_and_tense(trigger, said):
    assert tuple(said.split()) in spellings_of(trigger)


def test_the_words_of_a_trigger_are_not_an_effect():
    written = read("When you heal an ally with song, roll+CHA. On a 10+, they heal 2.")
    assert (done(written.move.success), written.shown) == (["heal"], ())
