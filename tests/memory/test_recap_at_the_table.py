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
        "Scene 4",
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
