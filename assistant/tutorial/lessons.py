"""The tutorial's state machine. It stands outside the campaign, so `undo` cannot rewind it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from statemachine import State

from assistant.narration.wording import sentence
from assistant.reply import Reply, Said
from flows.engine.chart import Chart
from models.yaml_files import read_yaml


class TutorialChart(Chart):
    move = State(initial=True)
    damage = State()
    undo = State()
    last_breath = State()
    level_up = State()
    taught = State(final=True)

    played = (
        move.to(damage, cond="has_rolled")
        | damage.to(undo, cond="has_dealt_damage")
        | undo.to(last_breath, cond="has_undone")
        | last_breath.to(level_up, cond="has_faced_death")
        | level_up.to(taught, cond="has_levelled")
    )
    skip = (
        move.to(damage)
        | damage.to(undo)
        | undo.to(last_breath)
        | last_breath.to(level_up)
        | level_up.to(taught)
    )
    allow_event_without_transition = True  # most lines finish no lesson


@dataclass
class Tutorial:
    state: str | None = None
    sheets: dict[str, Any] = field(default_factory=dict)
    lines_played: int = 0  # in this lesson, and that changed a sheet

    def __post_init__(self) -> None:
        self._chart = TutorialChart(self)

    @property
    def is_over(self) -> bool:
        return bool(self._chart.is_terminated)

    def open(self) -> list[Said]:
        return [Said(sentence("tutorial_keys"), "hint"), *self._lesson(), *self._hint(None)]

    def follow(self, reply: Reply | None, sheets: dict[str, Any]) -> list[Said]:
        """What to add to a reply. No reply means that the lesson was skipped."""
        self.lines_played += bool(self.sheets) and sheets != self.sheets
        lesson, self.sheets = self.state, sheets
        self._chart.send("played" if reply else "skip", reply=reply)
        if self.is_over:
            return [Said(sentence("tutorial_over"), "title")]
        if self.state == lesson:
            return self._hint(reply)
        self.lines_played = 0
        return [*self._lesson(), *self._hint(None)]

    def has_rolled(self, reply: Reply) -> bool:
        return bool(reply.roll and reply.roll["tier"])

    def has_dealt_damage(self) -> bool:
        return any(s["hp"] < s["max_hp"] for s in self.sheets.values() if s["kind"] == "monster")

    def has_undone(self, reply: Reply) -> bool:
        return self.lines_played > 1 and any(intent["name"] == "undo" for intent in reply.intents)

    def has_faced_death(self) -> bool:
        characters = (sheet for sheet in self.sheets.values() if sheet["kind"] == "character")
        return any(sheet["status"] not in ("up", "dying") for sheet in characters)

    def has_levelled(self) -> bool:
        return any(sheet.get("level", 1) > 1 for sheet in self.sheets.values())

    def _lesson(self) -> Iterator[Said]:
        lessons = script()["lessons"]
        number, lesson = [*lessons].index(self.state) + 1, lessons[self.state]
        heading = sentence("tutorial_lesson", number=number, count=len(lessons), **lesson)
        yield from (Said(""), Said(heading, "title"), Said(lesson["story"]))

    def _hint(self, reply: Reply | None) -> list[Said]:
        lesson = script()["lessons"][self.state]
        line = lesson.get("then") if self.lines_played else None
        if reply and reply.question:
            line = lesson.get("answers", {}).get(reply.question["kind"], "random")
        return [Said(sentence("tutorial_try", line=line or lesson["start"]), "offer")]


@cache
def script() -> dict[str, Any]:
    return dict(read_yaml(Path(__file__).with_name("lessons.yaml")))
