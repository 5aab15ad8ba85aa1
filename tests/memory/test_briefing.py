"""Taking a campaign up again, and its open threads."""

import pytest

from assistant.session.session import Session
from models.campaign.desk import Clock, Danger, Front, Place, Portent
from tests.helpers import GAMES, run_squire, seated
from tests.memory.making import enter, prepare, table


def greeting(gm):
    return gm.table._host.perform(Session.greet).text


def danger(name, passed, of):
    portents = tuple(Portent(text=f"omen {n + 1}", passed=n < passed) for n in range(of))
    return Danger(name=name, portents=portents)


def test_a_week_later_the_table_opens_with_a_briefing(tmp_path, days_pass):
    with seated("classic", tmp_path / "c.squire") as gm:
        dangers = (danger("The Cult", 2, 3), danger("The Flood", 0, 4))
        prepare(gm, Front, name="The Thaw", dangers=dangers, stakes=("Will the mill stand?",))
        prepare(gm, Clock, name="Alarm", filled=3)
        prepare(gm, Clock, name="Harvest", segments=8, filled=1)
        enter(gm, "Cellar", prepare(gm, Place, name="Old Mill", kind="dungeon"))
        gm.say("the Ogre takes 12 damage", "Avon takes 5 damage", "give Lux 30 coins")
        gm.say("Lux gets 8 xp", "note the miller lied", "thread: who has the key")
        gm.reopen()
        assert "story so far" not in greeting(gm)
        days_pass(7)
        title, *rest = greeting(gm).splitlines()
    assert title.endswith("7 days ago.")
    assert [line.strip() for line in rest] == [
        "Where: Cellar, Old Mill",
        "Party: Lux 25/25 HP; Avon 8/13 HP; Brianne 21/21 HP",
        "Last time: went to Cellar; fought Ogre",
        "Came of it: gained 30 coins",
        "Portents: The Cult 2 of 3 (omen 3)",
        "Clocks: Alarm 3 of 4",
        "Thread: who has the key",
        "Stake: Will the mill stand?",
        "Note: the miller lied",
        "Can level up: Lux",
    ]


def test_prep_on_the_day_does_not_end_the_break(gm, days_pass):
    gm.say("the Ogre takes 3 damage")
    days_pass(6)
    gm.say("note buy crisps", "add npc Mara: a guide")
    assert "Last time: fought Ogre" in greeting(gm)


def test_last_time_is_not_tonight(gm, days_pass):
    enter(gm, "Cellar")
    days_pass(7)
    enter(gm, "Attic")
    text = gm.say("briefing").text
    assert "Last time: went to Cellar" in text
    assert "Tonight: went to Attic" in text
    assert "Cellar" in gm.say("recap last session").text
    assert "Cellar" not in gm.say("recap").text


@pytest.mark.parametrize("game", GAMES)
def test_it_is_given_on_request_to_the_gm_alone(game):
    with table(game) as gm:
        gm.say("secret note the duke is a ghoul", "Cleo plays Lux")
        head = gm.ledger.file.head
        for line in ("briefing", "what happened last time?", "where did we leave off?"):
            assert "ghoul" in gm.say(line).text
        assert gm.ledger.file.head == head
        for line in ("briefing", "threads", "search ghoul", "recap", "close thread 1"):
            assert "ghoul" not in gm.table.say(line, speaker="Cleo").text


def test_it_stays_short_however_much_is_open(gm):
    dangers = tuple(danger(f"Danger {n}", 2, 3) for n in range(9))
    prepare(gm, Front, name="All", dangers=dangers, stakes=tuple(f"stake {n}" for n in range(20)))
    gm.say("note the ferryman knows")
    lines = gm.say("briefing").text.splitlines()
    assert len(lines) <= 12
    assert "  Note: the ferryman knows" in lines


def test_a_script_gets_one_reply_to_a_line(tmp_path, days_pass):
    days_pass(-7)
    with seated(campaign=(path := tmp_path / "c.squire")) as gm:
        gm.say("the Ogre takes 3 damage")
    ran = run_squire("run", "--json", "--campaign", path, home=tmp_path, stdin="scene\n")
    assert len(ran.stdout.splitlines()) == 1


def test_threads_close_and_reopen(gm):
    prepare(gm, Front, name="The Thaw", stakes=("Will the mill stand?",))
    gm.say("new thread: the stolen bell", "note the bell rope is cut")
    gm.refused("close the bell thread", "stolen bell", "rope")
    gm.refused("close thread 4", "3 are open")
    gm.refused("close the dragon thread", "dragon")
    gm.say("close thread 1", "close the thread about the mill", "resolve thread rope")
    assert "No threads" in gm.say("threads").text
    gm.say("undo", "reopen the mill thread")
    assert gm.say("threads").text.splitlines()[1:3] == [
        "  1 Stake: Will the mill stand?",
        "  2 Note: the bell rope is cut",
    ]
    gm.say("close thread 1")
    assert "Settled: Will the mill stand?" in gm.say("show the Thaw").text


def test_a_marked_note_outlasts_later_ones(gm):
    gm.say("note the well is poisoned", "note the inn is full", "mark note 1 as a thread")
    gm.say("note one", "note two", "note three")
    text = gm.say("threads").text
    assert "poisoned" in text
    assert "inn is full" not in text
