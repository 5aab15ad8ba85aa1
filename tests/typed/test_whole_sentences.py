"""Prep, sheets and questions in whole sentences, and look-alikes that mean otherwise."""

import pytest

from tests.helpers import GM


@pytest.fixture
def desk(classic):
    classic.say(
        "new village: Greywater, poor",
        "npc: Corwin Pike, a smuggler",
        "danger: the Choir, a cult",
        "grim portent: the wells turn brackish",
        "new dungeon: the Sunken Chapel",
        "room 1: Nave, black water",
        "room 2: Crypt, vaults, 50 coins",
    )
    return classic


@pytest.fixture
def survival():
    with GM("survival") as gm:
        gm.say("add Lux with str 3 dex 2 con 3", "add Avon with str 2 dex 2 con 2")
        yield gm


def done_unasked(gm, line):
    return gm.table.say(line).status in ("done", "asked")


@pytest.mark.parametrize(
    ("line", "name", "facts"),
    [
        (
            "Mother Ysolde is the priestess in Greywater, she wants her acolyte back",
            "Mother Ysolde",
            ["the priestess", "Home: Greywater", "Wants: her acolyte back"],
        ),
        ("Bram is a blacksmith who lives in Greywater", "Bram", ["Home: Greywater"]),
        ("there's a smith named Bram in Greywater", "Bram", ["a smith", "Home: Greywater"]),
        ("the innkeeper is called Marta", "Marta", ["the innkeeper"]),
        ("the mayor of Greywater is Aldric Vane", "Aldric Vane", ["Home: Greywater"]),
        ("Greywater's mayor is Aldric Vane", "Aldric Vane", ["the mayor", "Home: Greywater"]),
        ("Marta runs the inn in Greywater", "Marta", ["runs the inn"]),
        (
            "Saltby is a poor village with a militia and a steady population",
            "Saltby",
            ["prosperity poor", "population steady", "defenses militia"],
        ),
        ("there is a town called Saltby on the coast", "Saltby", ["(town)", "on the coast"]),
        ("Ironhold is a city that trades with Greywater", "Ironhold", ["Trade (Greywater)"]),
        ("the Long Thaw is a campaign front", "Long Thaw", ["campaign"]),
        ("the Salt Mine is a dungeon under the hills", "Salt Mine", ["(dungeon)", "the hills"]),
    ],
)
def test_a_sentence_brings_in_a_paper(desk, line, name, facts):
    text = desk.say(line).text
    assert all(fact in text for fact in facts)
    assert name in desk.say(f"show {name}").text


@pytest.mark.parametrize(
    "line",
    [
        "Saltby is not a village",
        "Bram is the smith's son",
        "Brainne is a priestess",
        "She is the queen",
        "This is a dungeon",
        "Today is a good day",
        "Mira is a thief who wants revenge",
        "Bram is a smith and Marta is a baker",
        "Bram is the smith, but he is not in Greywater",
        "Bram lives in fear",
        "room 3 is not ready",
    ],
)
def test_a_doubtful_sentence_files_nothing(desk, line):
    assert not done_unasked(desk, line)


@pytest.mark.parametrize(
    ("line", "filed"),
    [
        ("the acolyte Pim is chained up in the crypt", "NPC Pim"),
        ("the Red Hand is a cult that wants to wake the river god", "danger: the Red Hand"),
        ("the wells turn brackish", "portent 1 of 1"),
    ],
)
def test_what_may_be_only_narration_is_one_key_away(desk, line, filed):
    assert not done_unasked(desk, line)
    assert filed in desk.say("yes").text


def test_a_steading_in_a_sentence_ends_the_questions_about_it(classic):
    classic.say("new town called Saltby")
    assert classic.say("Saltby is a poor village with a militia").question is None


def test_a_portent_by_its_place(desk):
    desk.say("second portent is that the dam breaks", "the first portent is the mill burns")
    assert "2 of 2" not in (text := desk.say("the mill burns, advance the front").text)
    assert "Next: the dam breaks" in text


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        (
            "room 3 is the Ossuary, with 2 skeletons and a cultist, and a cup worth 120 coins",
            ["Ossuary (room 3", "Foes: 2 skeletons; a cultist", "Loot: a cup worth 120 coins"],
        ),
        (
            "room 3 is a guardroom with three goblins and 20 coins",
            ["Guardroom (room 3", "Foes: three goblins", "Loot: 20 coins"],
        ),
        ("the third room is a library with a ghoul in it", ["Library (room 3", "Foes: a ghoul"]),
        ("room 3 has 2 skeletons and a pit trap", ["Foes: 2 skeletons", "Trap: a pit trap"]),
        ("room 3 is a dead end that smells of smoke", ["Room 3 (room 3"]),
        ("room 3: Gallery, 2 goblins and a dead guard", ["  a dead guard", "Foes: 2 goblins"]),
        ("room 3: Gallery, a mural of a king and three goblins", ["king and three goblins"]),
    ],
)
def test_a_room_and_what_is_in_it(desk, line, shown):
    text = desk.say(line).text
    assert all(words in text for words in shown)


@pytest.mark.parametrize(
    "line",
    [
        "two skeletons lurk in the crypt",
        "two skeletons guard the crypt",
        "2 skeletons are waiting in room 2",
        "in the crypt there are 2 skeletons and a chest with 9 coins",
    ],
)
def test_foes_wait_in_their_room(desk, line):
    desk.say(line)
    assert "Skeleton 1" not in desk.sheets
    desk.say("we enter the crypt")
    assert "Skeleton 2" in desk.sheets


def test_emptying_a_chest_offers_the_rooms_loot(desk):
    desk.say("we enter the crypt")
    assert "[a] we loot the room" in desk.table.say("they take everything in the chest").text


@pytest.mark.parametrize(
    ("line", "gained"),
    [
        ("Corwin gives Lux the crypt key", "Lux: + crypt key"),
        ("Corwin hands Lux a healing potion", "Lux: + healing potion"),
        ("Corwin gives Lux a shield and 5 rations", "Lux: +5 rations"),
        ("Corwin gives a map to Lux", "Lux: + map"),
        ("Lux gets a letter from Corwin", "Lux: + letter"),
        ("the old man gives Lux a silver ring", "Lux: + silver ring"),
        ("Corwin pays the party 90 coins", "Lux: +30 coins"),
    ],
)
def test_an_npc_gives_something(desk, line, gained):
    assert gained in desk.say(line).text


@pytest.mark.parametrize(
    "line",
    [
        "Corwin gives Lux a dirty look",
        "Corwin gives Lux a hand",
        "Corwin gives Lux 3 days",
        "Corwin offers Lux 100 coins",
        "Corwin gives Lux 10 coins if he wins",
        "the smith never gives Lux 10 coins",
        "Brainne gives Lux 10 coins",
    ],
)
def test_not_all_that_is_given_is_gear(desk, line):
    assert not done_unasked(desk, line)


@pytest.mark.parametrize(
    "line",
    [
        "Wren learns Cheap Shot and Cautious",
        "Wren knows Cheap Shot, Cautious",
        "Wren took Cheap Shot and Cautious as her advanced moves",
        "Wren has the moves Cheap Shot, Cautious and Underdog",
    ],
)
def test_several_moves_are_learnt_at_once(classic, line):
    text = classic.say("add Wren the thief", line).text
    assert "learns Cheap Shot" in text
    assert "learns Cautious" in text


@pytest.mark.parametrize(
    "line",
    [
        "Oskar has cure light wounds and bless prepared",
        "Oskar has prepared cure light wounds and bless",
        "Oskar's prepared spells are cure light wounds and bless",
    ],
)
def test_spells_are_had_prepared(classic, line):
    assert "prepared Cure Light Wounds and Bless" in classic.say("add Oskar the cleric", line).text


@pytest.mark.parametrize(
    "line",
    [
        "Wren learns Cheap Shot or Cautious",
        "Wren learns Cheap Shot but not Cautious",
        "Oskar has bless and a sandwich prepared",
        "Oskar doesn't have bless prepared",
        "Oskar worships Hathra, goddess of healing",
    ],
)
def test_a_list_is_read_whole_or_not_at_all(classic, line):
    classic.say("add Wren the thief", "add Oskar the cleric")
    assert not done_unasked(classic, line)


def test_a_sheet_is_told_in_sentences(classic):
    assert "lawful" in classic.say("Lux is lawful and has 6 xp").text
    assert classic["Lux"].xp == 6
    classic.say("Tom's character is Oskar, a dwarf cleric, level 2")
    assert "Hathra" in classic.say("Oskar worships Hathra").text


def test_a_foes_numbers_and_its_damage(survival):
    survival.say("add monster Ghoul")
    assert "damage is now d8" in survival.say("the ghoul has AC 13, 12 hp and does d8 damage").text


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("the idol weighs 3 stone and is worth 500 silver", "weight 3\ngold idol: worth 500"),
        ("Lux's idol weighs nothing", "gold idol: weight 0"),
        ("set the idol's weight to 2", "gold idol: weight 2"),
        ("the spikes only weigh one stone all together", "x4: weight 1"),
        ("the spikes weigh 2 each", "x4: weight 8"),
    ],
)
def test_a_thing_is_weighed(survival, line, shown):
    survival.say("give Lux a gold idol", "give Lux 4 iron spikes")
    assert shown in survival.say(line).text


def test_a_weight_counts_and_a_worth_is_paid(classic):
    classic.say("give Lux a jade idol")
    assert "weight 3 of" in classic.say("the idol weighs 3").text
    classic.say("the idol is worth 70 coins", "Lux sells the idol")
    assert classic["Lux"].coins == 70


@pytest.mark.parametrize(
    "line", ["the rope weighs 20 pounds", "the rope weighs a ton", "Avon's rope weighs 2"]
)
def test_a_weight_that_cannot_be_kept(classic, line):
    classic.say("give Lux a rope")
    classic.refused(line)


def test_what_another_carries_changes_hands(survival):
    survival.say("give Lux a gold idol", "give Lux 100 coins", "Lux buys a donkey")
    assert "Lux: - gold idol" in survival.say("Avon carries the idol").text
    assert "Donkey: + gold idol" in survival.say("load the idol onto the donkey").text
    survival.say("name the donkey Biscuit")
    assert "Biscuit" in survival.sheets


def test_a_new_spear_is_a_spear(survival):
    text = survival.say("give Lux 200 coins", "Lux buys a new spear and a gambeson").text
    assert "+ spear" in text
    assert "+ gambeson" in text


@pytest.mark.parametrize(
    ("line", "passes", "failures"),
    [
        ("he passes", 1, 0),
        ("she makes it", 1, 0),
        ("Avon failed the save", 0, 1),
        ("Lux passes, Avon fails", 1, 1),
        ("Lux passes and Avon doesn't make it", 1, 1),
        ("Lux and Avon pass", 2, 0),
        ("they both pass", 2, 0),
        ("he nearly passes", 0, 0),
        ("Lux passes out", 0, 0),
    ],
)
def test_a_save_is_passed_or_failed(survival, line, passes, failures):
    survival.say("everyone makes a con save")
    text = survival.table.say(line).text
    assert (text.count("PASS"), text.count("FAIL")) == (passes, failures)


def test_a_foe_misses(survival):
    survival.say("add monster Ghoul", "the ghoul bites Lux")
    assert survival.say("it misses").question is None
    assert survival.lost("Lux") == 0


def test_an_option_within_a_sentence_is_offered(survival):
    survival.say("create Omar", "4 4 5", "1 2 6", "3 3 3")
    assert not done_unasked(survival, "swap her strength and dexterity")
    assert "pick an ability" in survival.say("a").text


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("how do I make a character?", "step by step"),
        ("how does Avon cast spells?", "Cast a Spell"),
        ("how do we make camp?", "Make Camp"),
        ("why did he get XP for failing?", "marks 1 XP"),
        ("what happens if I miss?", "marks 1 XP"),
        ("what happens on a 7?", "at a cost"),
        ("what happens at 0 hp?", "Last Breath"),
        ("do we roll initiative?", "no initiative"),
        ("who goes first?", "no initiative"),
        ("does he get anything for failing?", "marks 1 XP"),
        ("what does the +1 next to STR mean?", "signed number"),
        ("what do you roll to persuade someone?", "Parley"),
        ("which one is the d4?", "four sides"),
        ("do monsters roll?", "only damage"),
        ("when do we roll dice?", "sets off a move"),
        ("is everything saved?", "Every line is saved"),
        ("which class is best for beginners?", "fighter"),
        ("what's the difference between a fighter and a barbarian?", "Barbarian: HP"),
    ],
)
def test_a_beginners_question_gets_its_page(gm, line, answer):
    before = gm.snapshot()
    assert answer in gm.say(line).text
    assert gm.snapshot() == before


@pytest.mark.parametrize("line", ["is the princess saved?", "why does the duke hate us?"])
def test_a_question_about_the_story_gets_no_page(gm, line):
    gm.refused(line)


@pytest.mark.parametrize("line", ["can he afford a gambeson?", "how much is a gambeson?"])
def test_asking_at_the_shop_buys_nothing(survival, line):
    survival.say("create Omar", "4 4 5", "1 2 6", "3 3 3", "keep", "tough", "1", line)
    assert survival["Omar"].coins == 200
