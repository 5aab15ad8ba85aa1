"""The throwaway campaign that the tutorial is played in."""

from dataclasses import replace
from typing import TYPE_CHECKING

from assistant.narration.wording import sentence
from assistant.reply import Reply, Said, is_quit
from assistant.tutorial.lessons import Tutorial, script
from models.input import Input

if TYPE_CHECKING:
    from assistant.session.session import Session


class Practice:
    def __init__(self, session: "Session") -> None:
        self.session = session
        self.is_over = False
        self._tutorial = Tutorial()

    def open(self) -> list[Said]:
        for line in script()["setup"]:
            self.session.say(line)
        return self._tutorial.open()

    def say(self, line: Input) -> Reply:
        played = None if line.said.lower() == "skip" else self.session.say(line)
        if played and is_quit(played):
            self._end()
            return Reply("done", [Said(sentence("tutorial_left"), "title")])
        more = self._tutorial.follow(played, self.session.state()["sheets"])
        if self._tutorial.is_over:
            self._end()
        return replace(played, lines=played.lines + more) if played else Reply("done", more)

    def _end(self) -> None:
        self.is_over = True
        self.session.close()
