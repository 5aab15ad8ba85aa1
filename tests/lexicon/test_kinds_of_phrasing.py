"""Each kind of phrasing that is a call or a result, and the everyday talk that resembles it."""

import pytest


@pytest.mark.parametrize(
    ("line", "move"),
    [
        # Words slip into the frame.
        ("i think that this is probably gonna end up being a defy danger", "defy_danger"),
        ("that is absolutely 100 percent a defy danger", "defy_danger"),
        ("it's a good old fashioned hack and slash", "hack_and_slash"),
        ("that sounds a whole lot like defy danger", "defy_danger"),
        ("give me some sort of defy danger", "defy_danger"),
        ("give me a plus dex defy danger", "defy_danger"),
        ("go ahead and just discern realities", "discern_realities"),
        ("spout me some lore", "spout_lore"),
        ("discern those realities", "discern_realities"),
        # The GM rules on what was described.
        ("that counts as a defy danger", "defy_danger"),
        ("let's just do that as a defy danger", "defy_danger"),
        ("i think we're at a parley here", "parley"),
        ("the move is discern realities", "discern_realities"),
        ("sounds like hack and slash is what's happening", "hack_and_slash"),
        ("which means defy danger", "defy_danger"),
        ("so the danger you're defying is the fire", "defy_danger"),
        ("i don't think he sees you but that's a defy danger", "defy_danger"),
        ("i was gonna say that's a defy danger", "defy_danger"),
        ("like i said that's a defy danger", "defy_danger"),
        # The GM asks.
        ("i need lux to defy danger", "defy_danger"),
        ("you do have to defy danger", "defy_danger"),
        ("hit me with a spout lore", "spout_lore"),
        ("first things first defy danger", "defy_danger"),
        ("take the shot volley", "volley"),
        ("try a defy danger", "defy_danger"),
        ("two dice plus int to spout lore", "spout_lore"),
        ("the ice groans defy danger and roll it with dex", "defy_danger"),
        # The dice are asked for afterwards.
        ("that would be a spout lore so roll plus int", "spout_lore"),
        ("yeah you can spout lore go ahead", "spout_lore"),
        ("that's discern realities when you look hard roll plus wis", "discern_realities"),
        ("volley when you loose an arrow roll plus dex and i got a nine", "volley"),
        # A player declares.
        ("i walk in and discern realities", "discern_realities"),
        ("gonna discern realities", "discern_realities"),
        ("i think i should probably discern realities", "discern_realities"),
        ("i'm gonna take a moment to spout lore", "spout_lore"),
        # The move goes by another name.
        ("go ahead and roll plus your bonds with her", "aid_or_interfere"),
        ("avon give me a help roll", "aid_or_interfere"),
        ("go ahead and roll to cast", "cast_a_spell"),
        ("give me a spell casting roll", "cast_a_spell"),
        ("the party makes camp", "make_camp"),
    ],
)  # fmt: skip
def test_a_call(read, line, move):
    reading = read(f"heard: {line}", game="classic")
    assert (reading.verdict, reading.intents[0].move) == ("act", move)


@pytest.mark.parametrize(
    ("line", "total"),
    [
        ("oh god nine", 9),
        ("there you go nine", 9),
        ("i rolled a big fat nine", 9),
        ("looks like nine", 9),
        ("plus two is nine", 9),
        ("nine on the nose", 9),
        ("nine is a mixed success", 9),
        ("eight in total", 8),
        ("that'll do it eight", 8),
        ("that leaves me with an eight", 8),
        ("and with an eight you hit him", 8),
        ("if i add my bonus that's an eight", 8),
        ("i thought it was worse but it's an eight", 8),
        ("so with that ten you get three questions", 10),
    ],
)
def test_a_result(said, line, total):
    assert said(f"heard: {line}", awaiting=True)[0]["total"] == total


@pytest.mark.parametrize(
    ("words", "stat"),
    [
        ("defy danger intelligence to see if your strength holds", "int"),
        ("defy danger strength to resist his charisma", "str"),
        ("defy danger con actually you know what make it wisdom", "wis"),
        ("defy danger con or let's say wisdom", "wis"),
        ("dex based defy danger", "dex"),
    ],
)
def test_a_later_stat_wins_unless_it_is_said_in_passing(said, words, stat):
    assert said(f"heard: give me a {words}")[0]["stat"] == stat


def test_a_stat_before_the_call_gives_way(said):
    assert said("heard: your strength won't help give me a defy danger dex")[0]["stat"] == "dex"


def test_a_pair_of_sixes(said):
    assert said("heard: a pair of sixes", awaiting=True)[0]["faces"] == [6, 6]


@pytest.mark.parametrize(
    "line",
    [
        "oh god nine people are coming",
        "i'm at nine hit points",
        "it's a two handed sword",
        "i got two arrows",
        "that's three of us",
        "with a ten you would get more",
    ],
)
def test_a_count_is_no_result(read, line):
    assert read(f"heard: {line}", awaiting=True).verdict == "ignore"


@pytest.mark.parametrize(
    "line",
    [
        "we're gonna take ten and come back",
        "i'll take three from the shop",
        "she takes two and hands you the rest",
        "go ahead and take one",
        "it takes two",
        "fireball does 28 damage on average",
        "that sword does five damage a hit",
        "she heals one of the soldiers",
        "you get some experience with the locals",
        "oh god give me strength",
        "i want to defend my choice here",
        "i will aid you in your quest",
        "go ahead and order",
        "lux helps with the dishes",
        "lux what do you do for a living",
        "he casts a spell",
        "she takes her last breath and dies",
        "the bandits make camp",
        "they scout the area",
        "you're the quartermaster of the ship",
        "it's a hack and slash game",
        "who made the last spout lore",
        "that's not really a volley so roll nothing",
        "volley when you loose an arrow roll plus dex",
    ],
)
def test_everyday_talk_is_not_acted_on(read, line):
    assert read(f"heard: {line}", game="classic").verdict != "act"


def test_an_idiom_hides_only_its_own_words(said):
    assert said("heard: he casts a spell lux give me a defy danger")[0]["move"] == "defy_danger"
    assert said("heard: lux heals four of the damage")[0]["amount"] == 4
