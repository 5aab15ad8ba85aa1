"""Gear, food and the road, in the words of a GM who has not read the manual."""

import pytest

from tests.helpers import GM


@pytest.fixture
def crawl():
    with GM("survival") as gm:
        gm.say(*(f"add {name} with str 3 dex 2 con 3" for name in ("Hob", "Marta", "Osric")))
        gm.say("give everyone a backpack, 200 coins and 4 rations", "give Osric a lamp")
        yield gm


def clock(gm):
    return gm.table.say("time").text


def test_an_empty_pack_is_fed_from_the_mule(crawl):
    crawl.say("Hob buys a mule", "load Hob's rations onto the mule", "3 days pass")
    assert (crawl["Hob"].exhaustion, crawl["Mule"].rations) == (0, 1)


def test_a_mule_that_nobody_rides_feeds_no_split_party(crawl):
    crawl.say("Hob buys a mule", "load Hob's rations onto the mule", "Hob goes off alone")
    crawl.say("a day passes")
    assert (crawl["Hob"].exhaustion, crawl["Mule"].rations) == (1, 4)


@pytest.mark.parametrize(
    "line", ["Osric throws his flask of oil at the wolf", "Osric gives Hob a flask of oil"]
)
def test_burning_oil_stays_in_the_lamp(crawl, line):
    crawl.say("give Osric a flask of oil", "Osric lights his lamp", "add monster Wolf")
    crawl.refused(line, "burning in the lamp")


def test_a_spare_flask_is_thrown_and_the_lamp_burns_on(crawl):
    crawl.say("give Osric a flask of oil", "Osric lights his lamp", "give Osric a flask of oil")
    crawl.say("add monster Wolf", "Osric throws his flask of oil at the wolf", "3")
    assert "lit" in crawl.say("how long will the light last").text


@pytest.mark.parametrize(
    ("line", "coins"),
    [
        ("Marta picks up a rope and a crowbar from the store and pays for them", 170),
        ("Marta grabs a rope and pays for it", 190),
        ("Marta picks up a rope at the market", 190),
        ("Marta picks up a rope and pays the shopkeeper", 190),
        ("Marta buys a rope at half price", 195),
        ("Marta buys a rope for double the price", 180),
        ("Marta picks up a rope", 200),
    ],
)
def test_what_is_paid_for(crawl, line, coins):
    crawl.say(line)
    assert (crawl["Marta"].coins, crawl["Marta"].gear["rope"]) == (coins, 1)


@pytest.mark.parametrize("price", ["for half price", "at half its value", ", half price"])
def test_a_sale_at_half_price(crawl, price):
    crawl.say(f"Osric sells his lamp {price}")
    assert crawl["Osric"].coins == 205


@pytest.mark.parametrize(("share", "coins"), [("a third", 203), ("a quarter", 202)])
def test_a_sale_for_a_part_of_the_price(crawl, share, coins):
    crawl.say(f"Osric sells his lamp for {share} of its cost")
    assert crawl["Osric"].coins == coins


@pytest.mark.parametrize(
    "details",
    [
        " worth 250 that weighs 2 stones",
        " weighing 2, worth 250",
        " that weighs 2 and is worth 250",
    ],
)
def test_worth_and_weight_are_no_part_of_a_name(crawl, details):
    before = crawl["Hob"].weight
    crawl.say(f"give Marta a gold chalice{details}", "Marta passes the chalice to Hob")
    assert (crawl["Hob"].gear["gold chalice"], crawl["Hob"].weight) == (1, before + 2)
    assert "250" in crawl.say("what is the chalice worth?").text


def test_a_thing_answers_to_its_head_noun(classic):
    classic.say("give Lux a ring of fire", "Lux passes the ring to Avon", "give Lux a ring")
    assert ([*classic["Avon"].gear], [*classic["Lux"].gear]) == (["ring of fire"], ["ring"])


def test_where_it_was_found_is_no_part_of_a_name(classic):
    classic.say("Lux picks up a lantern at the inn")
    assert [*classic["Lux"].gear] == ["lantern"]


@pytest.mark.parametrize(
    "line",
    [
        "Lux picks up the iron snuffer, it's basically a spear",
        "Lux grabs an iron snuffer and uses it as a spear",
        "give Lux an iron snuffer, treat it as a spear",
    ],
)
def test_one_thing_may_count_as_another(classic, line):
    classic.say(line)
    assert [*classic["Lux"].gear] == ["iron snuffer"]
    assert "reach" in classic.say("show Lux").text


@pytest.mark.parametrize(
    "line", ["they bed down till dawn", "they turn in for the night", "they camp till morning"]
)
def test_a_camp_that_stands_is_slept_in(crawl, line):
    crawl.say("12 hours pass", "they pitch camp")
    assert "making camp" not in crawl.say(line).text
    assert ("day 2, 06:00" in clock(crawl), crawl["Hob"].exhaustion) == (True, 0)


def test_a_march_says_whether_it_leaves_the_dungeon(crawl):
    assert "inside the dungeon" in crawl.say("we enter the dungeon", "they walk 3 miles").text
    crawl.say("they march twelve miles toward home")
    assert "wilds" in clock(crawl)


def test_a_halt_in_a_room_is_made_there(crawl, classic):
    for gm in (crawl, classic):
        gm.say("new dungeon: Abbey", "new room: Bell Tower", "new room: Cellar")
        assert "Now at Bell Tower" in gm.say("they make camp in the bell tower").text
        assert "Now at" not in gm.say("they make camp in the bell tower").text
    assert "Now at Cellar" in crawl.say("they rest for an hour in the cellar").text


def test_a_hard_save_has_disadvantage_until_it_has_a_number(crawl):
    assert "(hard)" in crawl.say("Marta, give me a constitution save, it's a hard one").text
    assert "needs 15, roll d20+3" in crawl.say("make that difficulty 15").text
    assert "FAIL" in crawl.say("12").text
    assert "PASS" in crawl.say("the DC was 12").text


def test_a_difficulty_needs_a_save(crawl):
    crawl.refused("make that difficulty 15", "no save")


@pytest.mark.parametrize("line", ["Hob listens at the next door", "Hob puts his ear to the door"])
def test_listening_is_no_search(crawl, line):
    assert "What they hear" in crawl.say(line).text


def test_the_goods_on_a_body_are_all_of_them(classic):
    classic.say("give Avon 4 fabric", "Avon dies", "Lux takes the fabric off Avon's body")
    assert classic["Lux"].gear["fabric"] == 4


def test_everyone_else(classic):
    classic.refused("everybody else takes 2", "whom")
    classic.say("give Lux 5 rations", "give Avon a staff")
    classic.say("everybody else starts with five rations too")
    assert {classic[name].rations for name in ("Lux", "Avon", "Brianne")} == {5}
    classic.say("Lux takes 3 and everyone else takes 2")
    assert (classic.lost("Lux"), classic.lost("Avon")) == (3, 2)


@pytest.mark.parametrize("said", ["only has 2 {}", "has 2 {}", "has just 2 {} left"])
@pytest.mark.parametrize("thing", ["rations", "torches"])
def test_what_somebody_has_is_all_that_they_have(crawl, said, thing):
    crawl.say("give Hob 6 torches", f"Hob {said.format(thing)}")
    assert crawl["Hob"].gear[thing.replace("torches", "torch")] == 2


@pytest.mark.parametrize("verb", ["is actually", "should be", "is really"])
def test_a_score_is_put_right(classic, verb):
    assert "STR is now 17" in classic.say(f"Lux's strength {verb} 17").text


def test_numbers_for_several(classic, crawl):
    classic.say("Lux has 30 coins and Avon has 15")
    assert (classic["Lux"].coins, classic["Avon"].coins) == (30, 15)
    assert classic.table.say("Lux takes 3 and Avon has 5").status in ("refused", "suggested")
    classic.say("give everyone 5 rations", "everyone marks off two rations")
    assert classic["Avon"].rations == 3
    crawl.say("add 2 wolves", "the wolves only have 4 hit points each and AC 12")
    assert (crawl["Wolf 2"].hp, crawl["Wolf 2"].ac) == (4, 12)


def test_the_longest_name_in_the_bestiary_is_the_one_that_comes(classic):
    classic.say("three bandits and a bandit king jump them")
    assert {"Bandit 3", "Bandit King"} <= classic.sheets.keys() - {"Bandit 4"}


def test_only_the_gm_is_told_who_is_sick(crawl):
    crawl.say("Marta falls ill", "Ben plays Marta", "spotlight Osric")
    for line in ("is anybody still sick?", "is Marta sick?", "what are Marta's conditions"):
        assert "disease" in crawl.say(line).text
        assert "disease" not in crawl.table.say(line, "Ben").text


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("how many torches do we have between us?", "4 in all (Hob 4)"),
        ("how many days of food do we have?", "Days of food for 3: 4"),
        ("who's carrying the most?", "Hob: weight"),
        ("what did we leave in the stash?", "torch (x2)"),
        ("can Hob afford mail?", "No: "),
        ("can Hob afford a rope?", "Yes: "),
        ("what is the lamp worth?", "10 coins"),
        ("show the stash", "Stash: a stash"),
    ],
)
def test_questions_about_supplies(crawl, line, answer):
    crawl.say("give Hob 6 torches and a crowbar", "Hob stashes 2 torches")
    assert answer in crawl.say(line).text.splitlines()[0]


def test_a_player_asks_about_their_own_pack(crawl):
    crawl.say("Ben plays Osric")
    assert "lamp" in crawl.table.say("what am I carrying?", "Ben").text
    assert "Osric has 200" in crawl.table.say("can I afford a rope?", "Ben").text


def test_the_party_goes_by_its_number(crawl):
    assert "they find" in crawl.say("all three of them search the crypt").text
    assert "splits" in crawl.say("Osric scouts ahead alone while the others wait").text


def test_damage_that_is_told_goes_to_the_damage_roll(crawl, classic):
    crawl.say("add monster Wolf", "Marta attacks the wolf")
    crawl.refused("Marta's damage was 5")
    crawl.say("18", "Marta's damage was 5")
    assert crawl.lost("Wolf") == 5
    classic.say("Lux deals damage to the Ogre +1d4", "three on the d4 and six on the d10")
    assert classic.lost("Ogre") == 8


def test_a_torch_and_a_lamp_both_go_out(crawl):
    crawl.say("give Hob a torch", "give Marta a lamp and 1 oil")
    crawl.say("Hob lights a torch", "Marta lights the lamp", "we enter the dungeon")
    crawl.say("they put out the torch and the lamp")
    crawl.refused("they put out the lamp")


def test_more_sleep_adds_to_the_nights(crawl):
    crawl.say("Hob sleeps 3 hours")
    assert "under 8 hours" not in crawl.say("Hob sleeps 5 more hours").text


def test_game_is_shared_and_spares_the_dry_rations(crawl):
    crawl.say("give Marta 3 red rations", "we cook", "they all eat rabbit for supper")
    assert [crawl[name].rations for name in ("Hob", "Marta", "Osric")] == [4, 4, 4]
    assert "red rations (0" in crawl.say("what is Marta's gear").text


def test_a_few_coins_bring_no_line_about_weight(crawl):
    assert crawl.say("give Hob 5 coins").text == "Hob: +5 coins, now 205"


def test_spoiled_meat_is_no_dry_ration(crawl):
    crawl.refused("Hob dumps the spoiled meat", "red rations")


@pytest.mark.parametrize(
    ("line", "miles"),
    [
        ("They leave the road and slog through the swamp for four hours", 6),
        ("They march four hours and then bed down for the night", 12),
    ],
)
def test_a_march_in_other_words_keeps_its_miles(crawl, line, miles):
    assert f"covers {miles} miles" in crawl.say(line).text


def test_a_find_that_is_then_split_is_not_doubled(crawl):
    crawl.say("Hob finds 120 coins", "split that 120 three ways")
    assert [crawl[name].coins for name in ("Hob", "Marta", "Osric")] == [240] * 3


def test_a_gift_to_each_of_the_others(crawl):
    crawl.say("Hob gives 50 coins to each of the others")
    assert [crawl[name].coins for name in ("Hob", "Marta", "Osric")] == [100, 250, 250]


def test_what_comes_from_the_store_is_paid_for(crawl):
    crawl.say("Hob grabs two more rations from the store")
    assert (crawl["Hob"].rations, crawl["Hob"].coins) == (6, 190)


def test_everyones_gear_is_listed(crawl):
    assert "lamp" in crawl.say("show me everyone's gear").text


def test_a_things_name_runs_through_its_capitals(crawl):
    assert "Ring of Water Breathing" in crawl.say("give Hob a Ring of Water Breathing").text


def test_coming_out_is_not_offered_as_going_in(crawl):
    crawl.say("we enter the dungeon")
    assert "enter" not in crawl.table.say("They come out of the barrow into daylight").text


def test_a_player_does_not_eat_from_anothers_pack(crawl):
    crawl.say("give Marta 3 red rations", "Sam plays Hob")
    crawl.table.say("I eat venison", speaker="Sam")
    assert (crawl["Hob"].rations, crawl["Marta"].rations) == (3, 7)
