"""The one writer. Every front end brings its lines here, and may subscribe to all results."""

import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from assistant.error_log import log_error
from assistant.narration.replies import worded
from assistant.narration.wording import sentence
from assistant.reply import Reply, Said, is_quit
from assistant.session import audience, pastes
from assistant.session.result import Failed, Result
from assistant.session.session import Session
from assistant.session.viewer import THE_GM
from models.input import Input
from models.intents import Intent
from models.views import TableView
from models.words import slug

if TYPE_CHECKING:
    from assistant.tutorial.lessons import Tutorial

Subscriber = Callable[[Result], None]


class Host:
    """Callers on other threads wait their turn, so lines are played and published in order."""

    def __init__(self, session: Session, *, forgiving: bool = True) -> None:
        """If it is `forgiving`, a bug inside one line is logged and does not end the evening."""
        self.own, self._forgiving = session, forgiving
        self._practice: tuple[Session, Tutorial] | None = None
        self._subscribers: list[Subscriber] = []
        self.turn = threading.RLock()

    @property
    def session(self) -> Session:
        """The table in view, which during the tutorial is a throwaway one."""
        return self._practice[0] if self._practice else self.own

    @property
    def game(self) -> str:
        return self.own.game

    @property
    def table(self) -> TableView:
        return self.session.ledger.table

    def subscribe(self, subscriber: Subscriber) -> None:
        """It gets each whole result of the real table, and must ask the audience who sees what."""
        self._subscribers.append(subscriber)

    def unsubscribe(self, subscriber: Subscriber) -> None:
        with self.turn:
            self._subscribers.remove(subscriber)

    def say(self, line: Input | str) -> Reply:
        """The reply, as its speaker may see it."""
        line = Input.of(line) if isinstance(line, str) else line
        with self.turn:
            if self._practice and not _is_from_elsewhere(line):
                return self._practise(line, *self._practice)
            reply = self._play(line, self.own)
            begins = reply.status == "done" and reply.intents[:1] == [{"name": "tutorial"}]
            return self._begin_tutorial(reply) if begins else reply

    def say_all(self, paste: Input | str) -> Iterator[Reply]:
        """A reply for each line of a paste, but only one for a whole stat block or move."""
        paste = Input(paste) if isinstance(paste, str) else paste
        for words in pastes.lines_in(paste.words, self._is_command):
            line = paste.but(words=words) if paste.speaker else Input.of(words, paste.at)
            yield (reply := self.say(line.but(remote=paste.remote)))
            if is_quit(reply):
                return

    def perform(self, act: Callable[[Session], Result], session: Session | None = None) -> Reply:
        with self.turn:
            result = act(session := session or self.session)
            reply = worded(audience.result_for(result.speaker, result))
            for subscriber in self._subscribers if session is self.own else ():
                subscriber(result)
            return reply

    def close(self) -> None:
        self._end_tutorial()
        self.own.close()

    def _is_command(self, words: str) -> bool:
        with self.turn:
            return pastes.is_command(self.session.ledger, words)

    def _play(self, line: Input, session: Session) -> Reply:
        ledger = session.ledger
        head = ledger.file.head
        try:
            return self.perform(lambda _: session.play(line).but(line=line), session)
        except Exception:
            # No check foresees every way to combine a pack's effects, so those are always forgiven.
            if not (self._forgiving or ledger.campaign.packs):
                raise
            logged = log_error(session.game, line.words)
        if moved := ledger.file.head - head:  # it was saved, and failed while being worded
            with suppress(Exception):
                ledger.step(Intent(name="undo" if moved > 0 else "redo", count=abs(moved)))
        return self._apology(line, session, logged, saved=ledger.file.head != head)

    def _apology(self, line: Input, session: Session, logged: str, *, saved: bool) -> Reply:
        text = sentence("bug_saved") if saved else sentence("bug")
        if not (line.meant and line.speaker):
            blame = [sentence("pack_at_fault")] if session.ledger.campaign.packs else []
            text = " ".join([text, logged, *blame])
        look = Reply("refused")
        with suppress(Exception):  # an empty line only looks, and carries the open question
            seen = session.play(line.but(words="", asked=""))
            failed = seen.but(status="refused", told=[Failed(text)], line=line)
            look = self.perform(lambda _: failed, session)
        return replace(look, status="refused", lines=[Said(text, "no")])

    def _begin_tutorial(self, reply: Reply) -> Reply:
        from assistant.tutorial.lessons import Tutorial, script

        self._practice = session, tutorial = Session(seed=1), Tutorial()
        for line in script()["setup"]:
            session.play(Input(line))
        return Reply("done", tutorial.open(), reply.intents)

    def _practise(self, line: Input, session: Session, tutorial: "Tutorial") -> Reply:
        played = None if line.said.lower() == "skip" else self._play(line, session)
        if played and is_quit(played):
            self._end_tutorial()
            return Reply("done", [Said(sentence("tutorial_left"), "title")])
        more = tutorial.follow(played, session.ledger.table.as_state()["sheets"])
        if tutorial.is_over:
            self._end_tutorial()
        return replace(played, lines=played.lines + more) if played else Reply("done", more)

    def _end_tutorial(self) -> None:
        if self._practice:
            self._practice[0].close()
            self._practice = None


def _is_from_elsewhere(line: Input) -> bool:
    """The tutorial is the GM's alone, at the terminal. All others play on at the real table."""
    return line.remote or (line.meant and bool(line.speaker) and slug(line.speaker) not in THE_GM)
