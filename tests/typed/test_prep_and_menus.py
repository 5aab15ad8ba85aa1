"""Prep, rooms and menus in the words of a GM who has not read the manual."""

import pytest

from tests.helpers import GM


def lines(*said):
    return pytest.mark.parametrize("line", said)


@pytest.fixture
def choir(classic):
    classic.say(
        "new front: The Drowned Choir",
        "danger: the Cult of the Low Tide, a cult",
        "grim portent: fishermen start vanishing at night",
        "grim portent: the lighthouse goes dark",
        "danger: Baron Hask, corrupt government",
        "grim portent: he doubles the harbor tax",
        "new clock: Green Flame, 6",
        "spotlight Lux",
    )
    return classic


@pytest.fixture
def chapel(classic):
    classic.say(
        "end scene",
        "new dungeon: the Sunken Chapel",
        "room 1: Nave, pews",
        "room 2: Winding Stair",
        "room 3: Crypt, a chest with 120 coins, a ruby worth 50",
        "we enter the nave",
    )
    return classic


@pytest.fixture
def funnel():
    with GM("unlimited") as gm:
        gm.say("add Bronwen the villager", "add Mildred the villager", "give everyone 5 xp")
        yield gm


@pytest.mark.parametrize(
    "line, name",
    [
        ("I want to start a new front called The Drowned Choir", "The Drowned Choir:"),
        ("we need a new front, call it The Drowned Choir", "The Drowned Choir:"),
        ("I want a new front called The Tide about drowning", "The Tide:"),
        ("I need a brand new front called The Choir", "The Choir:"),
        ("let's make a dungeon called the Sunken Chapel", "the Sunken Chapel (dungeon)"),
        ("I'd like to create a town named Saltby", "Saltby:"),
        ("can we add a clock called Dawn with 6 segments", "Dawn [......]"),
        ("time to write up an NPC called Old Tom", "Old Tom:"),
        ("Let's roll up a new character named Hob", "Hob:"),
        ("Make me a random third character called Osric", "Osric"),
    ],
)
@pytest.mark.parametrize("game", ["classic", "survival"])
def test_a_new_thing_keeps_its_name(game, line, name):
    with GM(game) as gm:
        assert name in gm.say(line).text


def test_a_lead_in_does_not_make_an_intention_a_deed(classic):
    classic.table.say("I'm going to kill the Ogre")
    assert classic["Ogre"].hp == 10


@lines("first grim portent is fishermen vanish", "second danger is Baron Hask, a cabal")
def test_a_fact_is_no_name(classic, line):
    classic.say("make a front")
    classic.refused(line, "A name is wanted first")


@lines("it's The Sea Is Rising", "I think I'll call it The Sea Is Rising", "The Sea Is Rising")
def test_a_front_gets_only_its_name(classic, line):
    assert classic.say("make a front", line).text.startswith("The Sea Is Rising:")


def test_a_title_is_kept_whole(classic):
    assert classic.say("make a front", "It's Coming").text.startswith("It's Coming:")


@lines(
    "she calls it Hammer and Tongs",
    'Bronwen is going to name it "Hammer and Tongs"',
    "it's known as Hammer and Tongs",
    "let's go with Hammer and Tongs",
    "her style is Hammer and Tongs",
)
def test_a_style_gets_only_its_name(funnel, line):
    funnel.say("Bronwen becomes a fighter", "str", "2", "guardian", "1", line)
    funnel.finish()
    assert ": Hammer and Tongs" in funnel.say("show Bronwen").text


@pytest.mark.parametrize(
    "answers", [("the Low Tide", "they're a cult"), ("the first danger is the Low Tide, a cult",)]
)
def test_a_form_brings_its_type(classic, answers):
    asked = classic.say("make a front named Choir", "adventure", *answers)
    assert "the Low Tide: grim portent 1" in asked.text
    classic.say("first grim portent is the bell rings")
    classic.finish()
    page = classic.say("show Choir").text
    assert "the Low Tide (cult)" in page
    assert "1 the bell rings" in page


@lines(
    "Saltby is a town, steady population, has a watch, and its resource is fish",
    "new town: Saltby, there's a watch, its main resource is fish",
)
def test_a_steading_has_its_facts_sorted(classic, line):
    page = classic.say(line).text
    assert "defenses watch" in page
    assert "Resource (fish)" in page


@pytest.mark.parametrize(
    "words, filed",
    [
        ("there's a collapsing stair trap that does d6 damage", "Trap: a collapsing stair trap"),
        ("it has a hidden poison dart trap, d4 damage", "dart trap, d4 damage"),
        ("the stairs are trapped", "Trap: the stairs"),
        ("there's a secret door behind the bell", "[GM only] a secret door"),
        ("there's a trap door in the floor", "  there's a trap door"),
    ],
)
def test_a_trap_or_a_secret_is_no_description(chapel, words, filed):
    assert filed in chapel.say(f"the fourth room is the Bell Tower, {words}").text


@lines("Lux and Avon both hit their alignment", "Lux nailed her alignment and so did Avon")
def test_the_open_question_comes_before_a_far_fetched_deed(classic, line):
    classic.say("end of session", line, "not really")
    assert [classic[name].xp for name in ("Lux", "Avon", "Brianne")] == [1, 1, 0]


@pytest.mark.parametrize(
    "line, shown",
    [
        ("how close is the cult to its doom?", "[ ] 1 fishermen"),
        ("what's the next portent for the cult?", "[ ] 1 fishermen"),
        ("how many portents does the Baron have left?", "[ ] 1 he doubles"),
        ("how far along is the green flame?", "0 of 6"),
        ("let me see the Drowned Choir", "adventure front"),
        ("show me my notes", "No notes yet"),
        ("who's died so far?", "No character has died"),
    ],
)
def test_a_question_about_the_desk_is_answered_from_it(choir, line, shown):
    assert shown in choir.say(line).text


@lines("how close is the siege to its end?", "how close is the ritual to its end?")
def test_a_question_about_something_else_is_not_about_the_spotlight(choir, line):
    assert "HP" not in choir.table.say(line).text


def test_a_question_ticks_nothing(choir):
    assert "[ ] 1 fishermen" in choir.say("the cult advances?").text


def test_who_is_playing_who(classic):
    assert "Sam: Lux" in classic.say("Sam plays Lux", "who's playing who?").text


@pytest.mark.parametrize(
    "line, portent",
    [
        ("the cult advances", "fishermen"),
        ("the cult advances, fishermen are vanishing", "fishermen"),
        ("tick off the first portent for the cult", "fishermen"),
        ("the cult's second portent comes true", "the lighthouse"),
        ("the lighthouse has gone dark, tick that off", "the lighthouse"),
        ("the Baron doubles the harbor tax, mark that portent", "he doubles"),
    ],
)
def test_a_front_advances(choir, line, portent):
    assert f": {portent}" in choir.say(line).text.splitlines()[0]


@lines(
    "the cult advances, the mayor is dead",
    "the lighthouse hasn't gone dark, mark that portent",
    "they're dawdling so the green flame goes up by one",
)
def test_a_tick_with_words_left_over_is_not_made(choir, line):
    assert choir.table.say(line).status in ("suggested", "refused")


@pytest.mark.parametrize(
    "line, room",
    [
        ("they start climbing the Winding Stair", "Winding Stair"),
        ("next room", "Winding Stair"),
        ("down to the crypt", "Crypt"),
        ("ok, last room, they step out into the Crypt", "Crypt"),
        ("the rest of them carry on up to the Crypt", "Crypt"),
    ],
)
def test_the_party_moves_between_rooms(chapel, line, room):
    assert f"Now at {room}" in chapel.say(line).text


@lines("down to the crypt?", "Lux climbs the Winding Stair")
def test_a_question_or_one_climber_moves_nobody(chapel, line):
    assert "Now at" not in chapel.table.say(line).text


@lines("everyone heads up the stairs", "they head down the corridor")
def test_no_journey_is_offered_in_a_dungeon(chapel, line):
    assert "journey" not in chapel.table.say(line).text
    assert "Now at Winding Stair" in chapel.say("a").text


def test_looting_a_chest_takes_only_what_it_holds(chapel):
    assert "120 coins" in chapel.say("down to the crypt", "is there any treasure in here?").text
    chapel.refused("they loot the urn", "No loot is written down")
    taken = chapel.say("they loot the chest").text
    assert "120 coins" in taken
    assert "ruby" not in taken


def test_a_menu_is_answered_in_ordinary_words(funnel):
    assert "Ranger" in funnel.say("Mildred graduates", "he's a hunter so ranger makes sense").text
    funnel.say("cancel", "Priya is keeping Bronwen and making her a fighter")
    assert "Taken as: STR" in funnel.say("she wants to be stronger").text
    assert "Hardened Survivor" in funnel.say("survivor sounds right after tonight").text
    assert "Taken as: Bend Bars" in funnel.say("guardian", "the bending bars one").text


@lines("ranger makes no sense", "Mildred wants to be tougher", "ranger or thief makes sense")
def test_a_doubtful_choice_is_not_made(funnel, line):
    asked = funnel.say("Bronwen graduates").question
    funnel.table.say(line)
    assert funnel.snapshot()["question"] == asked


def test_scores_are_left_as_they_are():
    with GM("survival") as gm:
        gm.say("create a character named Hob", "roll", "roll", "roll")
        assert "pick an ability" in gm.say("leave them as they are").text


@lines("that's the end of the funnel, they survived", "they made it, the funnel's done")
def test_the_funnel_ends(funnel, line):
    assert "Alive: Bronwen and Mildred" in funnel.say(line).text


def test_all_three_jobs_in_one_line(gm):
    gm.say("we undertake a perilous journey of 2 days")
    said = gm.say("Lux leads the way, Brianne scouts ahead and Avon handles the food").text
    for job in ("Lux is the trailblazer", "Brianne is the scout", "Avon is the quartermaster"):
        assert job in said


def test_a_graduate_joins_the_story_once(funnel):
    funnel.say("Bronwen becomes a thief")
    funnel.finish()
    assert funnel.say("recap").text.count("Bronwen joins the story") == 1


def test_the_briefing_counts_places_and_books(chapel):
    chapel.say("room 4: Attic", "room 5: Roof", *["next room"] * 4, "give Avon a bag of books")
    brief = chapel.say("briefing").text
    assert "went to 5 places, ending with Winding Stair, Crypt, Attic and Roof" in brief
    assert "5 books" in brief


def test_a_form_by_itself_is_still_followed_by_its_question(gm):
    assert "most like" in gm.say("make a front", "Tide", "1", "Choir", "cult").question["text"]


def test_please_is_no_part_of_a_name(classic):
    assert "Dunmow:" in classic.say("make a town called Dunmow please").text
    assert "please" not in classic.say("cancel", "new town: Saltby, please").text
    assert "eager to please" in classic.say("npc: Odo, eager to please").text
    assert "please" in classic.say("note: she never says please", "notes").text


@pytest.mark.parametrize(
    "line", ["he'll take the extra d6 and eat the hit", "he wants extra damage"]
)
def test_an_offer_is_known_in_a_sentence(classic, line):
    classic.say("Lux hacks and slashes the Ogre", "11")
    assert "[a] Extra d6" in classic.table.say(line).text
    assert "d6" in classic.say("yes").text


def test_an_offer_is_picked_by_its_place(classic):
    assert "[b]" in classic.table.say("Lux hits Avon 3").text
    second = classic.table.say("the second one").intents
    classic.say("undo")
    classic.table.say("Lux hits Avon 3")
    assert classic.table.say("b").intents == second


def test_the_only_danger_is_no_name(classic):
    classic.say("make a front named Thaw", "1", "the Cult", "1", "1", "smoke rises", "done", "1")
    assert "stakes" in classic.say("that's the only danger for now").text


def test_a_name_may_be_introduced_and_a_title_may_be_a_sentence(gm):
    assert gm.say("create a fighter", "her name is Bess").text.startswith("Bess:")
    assert "how far does it reach" in gm.say("cancel", "make a front", "Winter is coming").text


def test_a_name_in_another_deed_picks_no_patient(classic):
    classic.say("give Avon bandages", "Lux takes 5", "Avon uses bandages", "Lux has first watch")
    assert classic.lost("Lux") == 5


def test_bandages_on_oneself_ask_for_no_patient(classic):
    classic.say("give Avon bandages", "Avon takes 5")
    classic.refused("Avon uses his bandages on himself", "anyway")


def test_one_stat_for_all_who_are_asked(classic):
    classic.say("everyone defies danger", "dex for all of them", "Lux 7, Avon 8, Brianne 9")
    assert classic.last.question is None


def test_a_question_about_an_option_picks_none(unlimited):
    unlimited.say("create a bard named Egbert")
    asked = unlimited.table.say("").question
    assert unlimited.table.say("what's Vox Arcanus?").question == asked


def test_a_room_sorts_its_outlaws_trap_and_coins(classic):
    classic.say("new dungeon: Chapel", "room 1 is the nave, with four cultists chanting at a pool")
    assert "Foes: four cultists" in classic.last.text
    classic.say("room 2 is the vestry, there's a needle trap on the chest and 120 coins inside")
    assert "Loot: 120 coins" in classic.last.text
    classic.say("new monster: Tide Priest, 12 HP, d8 damage", "put the Tide Priest in the vestry")
    classic.say("we go to the vestry")
    assert "Tide Priest" in classic.sheets


def test_two_facts_of_a_town_and_no_home_for_a_bribe(classic):
    classic.say("new town: Saltby", "Saltby trades with Highgate and has a resource of fish")
    assert "Trade (Highgate); Resource (fish)" in classic.last.text
    assert "Home" not in classic.say("npc: Merrin, a captain who takes bribes from Veck").text
