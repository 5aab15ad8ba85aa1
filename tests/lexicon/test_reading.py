"""Names, numbers, clauses and negation."""

import pytest


@pytest.mark.parametrize(
    ("name", "spelling"),
    [
        ("Éowyn", "éowyn"),
        ("Éowyn", "EOWYN"),
        ("Zoë", "Zoe\u0308"),
        ("Sir Reginald Vane", "sir reginald vane"),
        ("Sir Reginald Vane", "Reginald"),
        ("D'Arcy", "d’arcy"),
        ("Mary-Anne", "mary anne"),
        ("Will", "will"),
    ],
)
def test_a_name_is_known_however_it_is_written(said, name, spelling):
    (intent,) = said(f"{spelling} takes 3 damage", also=(name,))
    assert intent["actors"] == [name]


@pytest.mark.parametrize(
    ("line", "actor"),
    [
        ("Will will defy danger", "Will"),
        ("Lux will defy danger", "Lux"),
        ("they will defy danger", None),
        ("Will, give me a volley", "Will"),
    ],
)
def test_will_is_a_name_or_a_verb(said, line, actor):
    (intent,) = said(line, also=("Will",))
    assert intent.get("actor") == actor


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("the goblins", ["Goblin 1", "Goblin 2"]),
        ("the second goblin", ["Goblin 2"]),
        ("goblin two", ["Goblin 2"]),
        ("Lux, Avon and the Imp", ["Lux", "Avon", "Imp"]),
        ("everyone", ["Lux", "Avon", "Brianne", "Omar"]),
    ],
)
def test_groups_and_lists(said, words, names):
    assert said(f"{words} take 3 damage")[0]["actors"] == names


@pytest.mark.parametrize(
    ("words", "number"),
    [("zero", 0), ("twelve", 12), ("twenty-one", 21), ("a hundred and five", 105), ("1,000", 1000)],
)
def test_numbers_in_words(said, words, number):
    assert said(f"Lux takes {words} damage")[0]["amount"] == number


@pytest.mark.parametrize(
    ("line", "clauses"),
    [
        ("Lux takes 3 damage and Avon heals 2", [("damage", "Lux"), ("heal", "Avon")]),
        ("Lux takes 3 damage and marks xp", [("damage", "Lux"), ("xp", "Lux")]),
        ("Lux volleys the Ogre and Avon aids Lux", [("move", "Lux"), ("move", "Avon")]),
        ("Lux deals 5 to the Imp and takes 3", [("damage", "Lux"), ("damage", "Lux")]),
        ("the Ogre bites Lux for 4, mark xp", [("attack", "Ogre"), ("xp", "Lux")]),
        ("Lux got an 8 on volley", [("move", "Lux"), ("result", "Lux")]),
        ("Lux searches the body and finds 10 coins", [("give", "Lux")]),
        ("the Ogre attacks Avon and he takes 5", [("attack", "Ogre"), ("damage", "Avon")]),
        ("Omar defies danger with dex, that's a nine", [("move", "Omar"), ("result", None)]),
    ],
)
def test_several_clauses_keep_their_own_subjects(said, line, clauses):
    assert [(intent["name"], intent.get("actor")) for intent in said(line)] == clauses


@pytest.mark.parametrize("prefix", ["", "heard: "])
@pytest.mark.parametrize(
    "line",
    [
        "don't roll defy danger",
        "no need to spout lore",
        "Lux doesn't take 5 damage",
        "Lux does not mark xp",
    ],
)
def test_what_is_negated_is_not_done(read, prefix, line):
    assert read(prefix + line).verdict == "ignore"


def test_negation_reaches_only_its_own_clause(said):
    (intent,) = said("don't hack and slash, defy danger with dex")
    assert (intent["move"], intent["stat"]) == ("defy_danger", "dex")


def test_overheard_fiction_is_only_suggested(read):
    reading = read("heard: I shoot the ogre")
    assert (reading.verdict, reading.intents[0].move) == ("suggest", "volley")


def test_an_overheard_number_counts_only_while_a_roll_is_awaited(read):
    assert read("heard: that's a nine").verdict == "ignore"
    assert read("heard: that's a nine", awaiting=True).verdict == "act"


@pytest.mark.parametrize(
    ("words", "title"),
    [
        ("Dry Well", "Dry Well"),
        ("the dry well", "the dry well"),
        ("Never Again", "Never Again"),
        ("Dry Well please", "Dry Well"),
        ("Bog Hag then", "Bog Hag"),
        ("Bog Hag, right", "Bog Hag"),
    ],
)
def test_a_name_may_end_in_a_word_that_is_elsewhere_filler(said, words, title):
    assert said(f"make a monster called {words}")[0]["title"] == title
