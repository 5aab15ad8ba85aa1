"""The throwaway campaign that the tutorial is played in."""

from dataclasses import replace
from typing import TYPE_CHECKING

from assistant.narration.wording import sentence
from assistant.reply import Reply, Said, is_quit
from assistant.tutorial.lessons import Tutorial, script

if TYPE_CHECKING:
    from assistant.sitting import Sitting


class Practice:
    def __init__(self, sitting: "Sitting") -> None:
        self.sitting = sitting
        self.is_over = False
        self._tutorial = Tutorial()

    def open(self) -> list[Said]:
        for line in script()["setup"]:
            self.sitting.say(line)
        return self._tutorial.open()

    def say(self, line: str) -> Reply:
        played = None if line.strip().lower() == "skip" else self.sitting.say(line)
        if played and is_quit(played):
            self._end()
            return Reply("done", [Said(sentence("tutorial_left"), "title")])
        more = self._tutorial.follow(played, self.sitting.state()["sheets"])
        if self._tutorial.is_over:
            self._end()
        return replace(played, lines=played.lines + more) if played else Reply("done", more)

    def _end(self) -> None:
        self.is_over = True
        self.sitting.close()
