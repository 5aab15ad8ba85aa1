"""Kinds of line that are close to a command with another sense, and must not be taken for it."""

import pytest

from tests.helpers import GM, seated


@pytest.fixture
def crawl():
    with GM("survival") as gm:
        for name in ("Mira", "Borin"):
            gm.say(f"add {name} with str 3 dex 2 con 3", f"give {name} 300 coins and 2 rations")
        yield gm


def changes_nothing(gm, line):
    before = gm.table.state()
    reply = gm.table.say(line)
    assert reply.status in ("refused", "suggested"), reply.text
    assert gm.table.state() == before
    return reply


@pytest.mark.parametrize(
    "line",
    [
        "Mira buries 200 silver under the old oak",
        "Mira buries 200 silver in the garden",
        "Mira hides 200 silver beneath a rock",
        "Mira caches 200 coins",
    ],
)
def test_buried_coins_go_to_a_stash_or_off_the_sheet(crawl, classic, line):
    crawl.say(line)
    assert (crawl["Mira"].coins, crawl["Stash"].coins) == (100, 200)
    classic.say("give Lux 300 coins", line.replace("Mira", "Lux"))
    assert classic["Lux"].coins == 100


@pytest.mark.parametrize("line", ["Lux wagers 20 coins", "Lux conceals 20 coins in her boot"])
def test_a_gain_needs_a_verb_of_getting(classic, line):
    classic.say("give Lux 50 coins")
    changes_nothing(classic, line)
    classic.say("Lux digs up 20 coins under the old oak")
    assert classic["Lux"].coins == 70


@pytest.mark.parametrize(
    "lines",
    [
        ["we rest at the inn for a week"],
        ["they rest up at the inn for a week"],
        ["we spend seven days at the tavern"],
    ],
)
def test_a_stay_where_food_is_sold_buys_what_the_packs_lack(crawl, lines):
    assert "Food is bought for Mira and Borin" in crawl.say(*lines).text
    assert (crawl["Mira"].coins, crawl["Mira"].exhaustion) == (275, 0)
    assert not crawl["Mira"].gear.get("rations")


def test_the_party_feeds_whoever_cannot_pay(crawl):
    crawl.say("set Mira coins to 5", "we rest at the inn for a week")
    assert (crawl["Mira"].coins, crawl["Borin"].coins, crawl["Mira"].exhaustion) == (0, 255, 0)


def test_a_stay_that_nobody_can_pay_for_is_refused(crawl):
    crawl.say("set Mira coins to 5", "set Borin coins to 0")
    crawl.refused("we rest at the inn for 4 days", "20 coins", "hungry")
    assert "went hungry" in crawl.say("anyway").text


def test_a_fast_at_the_inn_buys_nothing(crawl):
    crawl.say("we stay at the inn for 3 days without food")
    assert (crawl["Mira"].coins, crawl["Mira"].exhaustion) == (300, 3)


@pytest.mark.parametrize(
    "line",
    [
        "Mira only sleeps five hours",
        "Mira sleeps for 5 hours",
        "Mira slept only 5 hours",
        "Mira only manages five hours of sleep",
    ],
)
def test_one_characters_sleep_leaves_the_clock_alone(crawl, line):
    clock = crawl.table.state()["clock"]
    assert "Mira: 5 hours of sleep" in crawl.say(line).text
    changes_nothing(crawl, "Borin dozes for three hours")
    assert crawl.table.state()["clock"] == clock
    crawl.say("we only sleep five hours")
    assert crawl.table.state()["clock"] != clock


@pytest.mark.parametrize(
    "line",
    [
        "let's skip the rest of the bonds",
        "no more bonds",
        "forget the other bonds",
        "leave the rest blank",
        "don't bother with the remaining bonds",
    ],
)
def test_the_rest_of_the_bonds_can_be_passed_up(gm, line):
    gm.say("create a fighter called Tob")
    assert "needs an answer" in changes_nothing(gm, "skip the rest of the bonds").text
    while "a bond with" not in gm.say("random").text:
        pass
    changes_nothing(gm, "don't skip the rest")
    assert gm.say(line).question is None
    assert not gm["Tob"].bonds


@pytest.mark.parametrize(
    "line",
    ["no rope", "No rope, thanks", "anything but rope", "skip the rope", "I don't want rope"],
)
def test_a_ware_that_is_denied_is_not_bought(line):
    with GM("survival") as gm:
        gm.say("create a character called Bo", "roll", "roll", "roll", "keep", "1", "1")
        gm.refused(line, "Nothing was picked")
        gm.say("no, rope")
        assert gm["Bo"].gear == {"rope": 1}


@pytest.mark.parametrize("line", ["no dex", "not dex", "anything but dex"])
def test_an_option_that_is_denied_is_not_picked(gm, line):
    gm.say("Lux defies danger")
    gm.refused(line, "Nothing was picked")


@pytest.mark.parametrize(
    "line",
    [
        "which stat does a cleric need?",
        "which way is north?",
        "how old is Lux?",
        "who is the king?",
    ],
)
def test_a_question_that_the_sheets_cannot_answer_gets_no_other_answer(classic, line):
    classic.say("Lux takes 3 damage")
    classic.refused(line, "cannot answer")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("how much food is left?", "Borin: rations (2 left)"),
        ("how many rations are left?", "Borin: rations (2 left)"),
        ("how much rope is left?", "Mira: rope"),
        ("how much is everyone carrying?", "Borin: weight"),
        ("is Borin still standing?", "Borin: HP"),
    ],
)
def test_what_the_party_has_left(crawl, line, answer):
    assert answer in crawl.say("give Mira a rope", "spotlight Mira", line).text


def test_a_sentence_about_somebody_is_no_trade_partner(gm):
    gm.say("npc: Corwin Pike, a smuggler", "new town called Saltby", "2", "1")
    assert "home: Saltby" in gm.say("Corwin lives in Saltby").text
    changes_nothing(gm, "Corwin owes the cult money")
    assert gm.say("Bess runs the tavern").text.startswith("NPC Bess")
    assert (
        "Trade (Kings Landing), Trade (Millbrook)"
        in gm.say("Kings Landing", "Millbrook", "random for the rest").text
    )


@pytest.mark.parametrize(
    "rest",
    ["18 miles away, and we set out at dawn", "old, and they go in", "damp so we head there"],
)
def test_a_deed_of_the_party_is_no_description(crawl, classic, rest):
    for gm in (crawl, classic):
        gm.say("new dungeon: the Moathouse")
        gm.refused(f"the moathouse is {rest}", "a line of its own")
        assert "description" in gm.say("the moathouse is damp and smells of rot").text


def test_a_distance_and_a_start_are_a_journey(crawl):
    reply = crawl.say(
        "new dungeon: the Moathouse", "the moathouse is 18 miles away, and we set out"
    )
    assert "sets out for the Moathouse" in reply.text


@pytest.mark.parametrize(
    "line",
    [
        "they retrace their steps and leave the dungeon",
        "we backtrack and exit the dungeon",
        "they grab their things and leave the Moathouse",
    ],
)
def test_the_way_out_may_be_told_before_the_leaving(crawl, classic, line):
    for gm in (crawl, classic):
        gm.say("new dungeon: the Moathouse", "room 1: Stair", "we go to room 1")
        assert "The party leaves the Moathouse" in gm.say(line).text


def test_leaving_is_not_taken_for_entering(crawl):
    crawl.say("new dungeon: the Moathouse", "room 1: Stair", "we go to room 1")
    assert "Back at" not in crawl.table.say("they limp along and leave the dungeon").text


def test_back_in_town(crawl):
    crawl.say("new dungeon: the Moathouse", "new site: Hommlet", "we enter the Moathouse")
    assert "The party is in town" in crawl.say("they're back in town").text
    assert "Hommlet counts as a town" in crawl.say("we enter Hommlet", "they're back in town").text
    assert "Hommlet" in crawl.say("where are we?").text


@pytest.mark.parametrize(
    "line",
    ["it hits for 5", "it hits her for 5", "the goblin hits Mira for 5", "that's a hit, 5 damage"],
)
def test_a_figure_settles_the_open_attack(crawl, line):
    crawl.say("add a goblin", "spotlight Borin", "the goblin attacks Mira")
    assert crawl.say(line).question is None
    assert (crawl.lost("Mira"), crawl.lost("Borin")) == (5, 0)


def test_a_figure_settles_no_attack_of_several(crawl):
    crawl.say("add 2 goblins", "goblin 1 attacks Mira", "goblin 2 attacks Borin", "5 damage")
    assert (crawl.lost("Mira"), crawl.lost("Borin")) == (0, 0)
    crawl.say("goblin 2 hits for 3")
    assert (crawl.lost("Mira"), crawl.lost("Borin")) == (0, 3)


@pytest.mark.parametrize("game", ["classic", "unlimited"])
@pytest.mark.parametrize(
    "deed",
    [
        "stabs the ogre in the back",
        "stabs the ogre in the back while it's distracted",
        "attacks the ogre from behind",
        "sneaks up and stabs the ogre",
        "sinks a dagger into the ogre's back",
    ],
)
def test_a_stab_in_the_back_is_backstab_for_a_thief(game, deed):
    with seated(game) as gm:
        gm.say("add Pell the thief with str -1 dex 2 con 0 int 1 wis 0 cha 1")
        assert "Pell: Backstab (Ogre)" in gm.say(f"Pell {deed}").text
        assert "Lux: Hack and Slash (Ogre)" in gm.say("cancel", f"Lux {deed}").text


def test_a_search_that_has_paid_off_offers_the_find(classic):
    classic.say("spotlight Lux")
    offer = changes_nothing(classic, "they search the bandits and find 18 coins and a map")
    assert "[a] they find 18 coins and a map" in offer.text
    classic.say("yes")
    assert classic["Lux"].coins == 18


def test_an_offer_about_a_foe_goes_when_it_dies(classic):
    assert classic.say("set Ogre hp to 5", "Lux hacks and slashes the Ogre", "11", "2").offers
    assert not classic.say("Lux hacks and slashes the Ogre", "11", "9").offers


def test_help_uses_the_names_at_the_table(crawl):
    for line in ("help", "help give"):
        text = crawl.say(line).text
        assert "Mira" in text
        assert "Lux takes" not in text
    assert "Mira gives Borin 20 coins" in text


@pytest.mark.parametrize(
    "line", ["the Ogre roars and does 5 damage", "the Ogre rears up, dealing 5"]
)
def test_a_foe_does_not_take_the_damage_that_it_deals(classic, line):
    classic.say("Lux, what do you do?")
    classic.table.say(line)
    assert classic.lost("Ogre") == 0


def test_a_foe_of_long_ago_does_not_arrive(classic):
    classic.table.say("a ghoul was in the crypt")
    assert "Ghoul" not in classic.sheets


@pytest.mark.parametrize("line", ["that's all of them", "he's going with merciless"])
def test_no_far_fetched_reading_is_offered(classic, line):
    classic.refused(line)


def test_a_clause_that_is_passed_over_is_quoted(crawl):
    crawl.say("give Mira a torch")
    reply = crawl.say("Mira lights a torch and they shuffle off humming")
    assert 'Not recorded: "they shuffle off humming"' in reply.text
    assert "Not recorded" not in crawl.say("Mira takes 1 damage from a loose stone").text


def test_a_size_is_not_the_whole_name(crawl):
    crawl.say("On the way out a giant rat jumps them, it has 3 hp and bites for d4")
    assert "giant rat" in map(str.lower, crawl.sheets)


@pytest.mark.parametrize("line", ["she'll take that one", "the third die is a six"])
def test_what_only_points_is_no_number(classic, line):
    classic.say("Lux defies danger with dex")
    changes_nothing(classic, line)
    assert classic.table.say("").question


def test_an_exclamation_is_no_stranger(classic):
    assert classic.say("Lux defies danger with dex", "ugh, 5").roll["total"] == 5


def test_whatever_the_dead_carried_is_no_item(classic):
    classic.say("give Avon a rope", "Avon is dead", "Lux picks up whatever Avon was carrying")
    assert "rope" in classic["Lux"].gear


def test_advantage_on_the_next_roll_leaves_the_last_alone(classic):
    classic.say("Avon defies danger with dex", "8")
    reply = classic.table.say("give Lux advantage on her next roll because it's distracted")
    assert not (reply.question or reply.withdrawn)


def test_a_blow_at_a_stranger_does_not_fall_on_the_only_foe(crawl):
    crawl.say("add monster Ogre with 16 hp, ac 12")
    crawl.refused("Mira stabs the Imp and deals 5", "Imp")


@pytest.mark.parametrize(
    "line",
    ["when does Mira get her constitution back?", "why is Mira's dex so low?", "bump Mira's dex"],
)
def test_a_number_is_no_reply_to_what_did_not_ask_for_one(crawl, line):
    changes_nothing(crawl, line)


def test_a_pet_that_is_named_after_somebody_stays_with_its_owner(classic):
    classic.say("give Avon a pig")
    changes_nothing(classic, "Avon names his pig Lux Junior")
    assert "Lux Junior" in classic.say("yes", "notes").text


def test_a_number_in_words_is_not_passed_over(classic):
    changes_nothing(classic, "Lux takes four damage, eleven")


def test_asking_a_price_buys_nothing(classic):
    classic.say("give Lux 20 coins")
    assert "2 coins" in classic.say("Lux wants to buy a dagger, how much is that?").text
    assert classic["Lux"].coins == 20


@pytest.mark.parametrize(
    "line",
    [
        "Lux skins the wolves and takes two pelts",
        "she also gives Avon three candles",
        "Avon slips one of the jars into his bag",
        "give Avon his 200 starting silver",
    ],
)
def test_a_number_of_things_is_no_damage(classic, line):
    classic.say("Lux, what do you do?")
    if classic.table.say(line).status == "suggested":
        classic.say("yes")
    assert (classic.lost("Lux"), classic.lost("Avon")) == (0, 0)


@pytest.mark.parametrize(
    "line",
    [
        "OK she'll take one",
        "the watch has put a price on Lux's head",
        "she finds it and smashes it on the floor",
    ],
)
def test_everyday_words_open_no_roll_and_deal_no_damage(classic, line):
    classic.say("end scene", "Lux, what do you do?")
    assert not changes_nothing(classic, line).question


def test_a_noun_is_not_short_for_a_name(classic):
    classic.say("add Hugo the thief")
    assert (
        "Hugo" not in classic.table.say("the Ogre leaps on Lux and gives her a scalding hug").text
    )


def test_good_is_offered_as_an_alignment_and_never_as_a_death(classic):
    assert "[a] set Lux's alignment to good" in changes_nothing(classic, "Lux is good").text


def test_an_arrow_in_a_foe_is_no_gift(classic):
    classic.say("give Brianne a bow and 3 arrows")
    assert "Volley (Ogre)" in classic.say("Brianne puts an arrow in the Ogre").text


def test_what_somebody_means_to_do_teaches_no_phrase(classic):
    assert "Noted" in classic.say("secretly Odo means to drown them").text
