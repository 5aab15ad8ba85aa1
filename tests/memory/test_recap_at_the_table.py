"""An evening by scenes and places, with its fights summed up."""

from models.campaign.desk import Place
from tests.memory.making import enter, prepare, table


def recap(gm, **options):
    return [line.strip() for line in gm.table.say("recap", **options).text.splitlines()]


def test_places_head_their_scenes_and_a_fight_is_summed(classic):
    mill = prepare(classic, Place, name="Old Mill", kind="dungeon")
    enter(classic, "Cellar", mill)
    classic.say("Lux hacks the Ogre", "dice 5 5", "4", "Avon takes 3 damage", "Avon takes 2 damage")
    classic.say("note the lamp breaks", "Lux hacks the Ogre", "dice 5 5", "9")
    enter(classic, "Loft", mill)
    classic.say("Brianne takes 2 damage", "end scene", "give Lux 5 coins")
    told = recap(classic)
    assert told[told.index("Cellar, Old Mill") :] == [
        "Cellar, Old Mill",
        "A fight with Ogre:",
        "Lux, Hack and Slash: 2 successes.",
        "Avon takes 5 damage, and is down to 8 HP.",
        "Ogre takes 11 damage.",
        "Ogre dies.",
        "Note: the lamp breaks",
        "Loft, Old Mill",
        "Brianne takes 2 damage, and is down to 19 HP.",
        "Later",
        "Lux gains 5 coins.",
    ]


def test_new_foes_after_a_win_are_a_new_fight(classic):
    classic.say("the Ogre takes 20 damage", "add 3 goblins")
    classic.say(*(f"Goblin {n} takes 9 damage" for n in (1, 2, 3)))
    assert [line for line in recap(classic) if "fight" in line] == [
        "A fight with Ogre:",
        "A fight with 3 Goblins:",
    ]


def test_a_fight_in_survival():
    with table("survival") as gm:
        gm.say("the Wolf takes 2 damage", "Lux takes 3 damage", "Lux takes 1 damage")
        told = recap(gm)
    assert "A fight with Wolf:" in told
    assert any(line.startswith("Lux takes 4 damage, and is down to 2 HP and") for line in told)


def test_a_player_learns_no_secret_and_no_foes_numbers(gm):
    gm.say("Cleo plays Lux", "the Ogre takes 8 damage", "secret note the ogre is a prince")
    gm.say("thread: who cursed him", "add monster Lurker with 3 hp")
    told = "\n".join(recap(gm, speaker="Cleo"))
    assert "A fight with Ogre" in told
    assert not [word for word in ("prince", "cursed", "Lurker", "damage") if word in told]


def test_what_was_bought_sold_and_spent_is_told(classic):
    classic.say("give Lux 100 coins", "give Avon 20 coins", "Lux buys a shield and 2 daggers")
    classic.say("Lux sells her shield for 7 coins", "Lux pays 5 coins", "no, 6")
    classic.say("Lux buys a hearty meal", "Lux gives Avon 3 coins", "Lux and Avon buy a staff")
    assert recap(classic)[-6:] == [
        "Lux spends 19 coins on shield and 2 daggers.",
        "Lux gets 7 coins for shield.",
        "Lux parts with 6 coins.",
        "Lux spends 1 coin on hearty meal.",
        "Avon gains 3 coins.",
        "Lux and Avon spend 2 coins on 2 staffs.",
    ]


def test_a_new_characters_shopping_is_no_news():
    with table("survival") as gm:
        gm.say("create a character", "random for the rest")
        assert not [line for line in recap(gm) if "spends" in line]


def test_a_scene_in_no_named_place_is_called_after_what_happened(classic):
    classic.say("the Ogre takes 20 damage", "end scene", "give Lux 20 coins", "Lux buys a shield")
    classic.say("add a goblin", "end scene", "we make camp")
    classic.say("add a goblin", "end scene", "note a bell rings")
    headings = [line for line in classic.say("recap").text.splitlines() if line[0] != " "]
    assert headings[1:] == ["Against Ogre", "Trading", "In camp", "Later"]
