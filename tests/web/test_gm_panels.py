"""The GM's panels, with no browser."""

import pytest

from assistant.host import Host
from assistant.session.backstage import backstage_of
from assistant.session.session import Session
from assistant.session.viewer import GM
from assistant.web import pages
from lexicon.reading.grammar import commands
from tests.helpers import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_they_can_be_drawn_after_any_command_and_drawing_changes_nothing(game):
    with Session(game=game, seed=1) as session:
        host, ledger, marked = Host(session, forgiving=False), session.ledger, set()
        host.subscribe(lambda result: pages.entry(GM, result))
        host.say("add the ready-made party")
        for command in commands(ledger.game.book.engine).values():
            for line in () if command.name == "tutorial" else command.usage[:1]:
                for words in (f"heard: {line}", line):
                    host.say(words)
                    with ledger.campaign.watch() as touched:
                        backstage = backstage_of(session)
                    assert not touched
                    drawn = pages.gm.panels(ledger.table, backstage, [], None)
                    assert drawn["asking"].count('class="ask"') == len(ledger.table.questions)
                    marked |= {now for steps, now in backstage.progress.values() if now in steps}
                host.say("cancel")
        assert {"naming", "writing"} & marked


def test_a_bug_is_told_in_the_log(monkeypatch):
    monkeypatch.setattr("assistant.host.log_error", lambda *_: "It is logged.")
    with Session(game="classic") as session:
        host, log = Host(session), []
        host.subscribe(lambda result: log.append(pages.entry(GM, result)))
        monkeypatch.setattr(session.ledger, "commit", lambda *_: 1 / 0)
        host.say("add Lux the fighter")
    assert "add Lux the fighter" in log[-1] and "It is logged." in log[-1]


def test_a_long_review_is_folded_and_cut_short():
    with Session(game="classic") as session:
        host = Host(session)
        host.say("add the ready-made party")
        for _ in range(23):
            host.say("heard: Avon takes 3 damage")
            host.say("set Avon hp to 16")
            host.say("heard: " + "and so on " * 100)
        backstage = backstage_of(session)
        drawn = pages.gm.panels(session.ledger.table, backstage, [], None)["review"]
    assert [entry.number for entry in backstage.review] == [*range(23, 3, -1)]
    assert "21 more" in drawn and "List them all" in drawn
