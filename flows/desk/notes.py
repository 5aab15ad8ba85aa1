"""Notes, for the recap or for the GM alone."""

from dataclasses import dataclass
from typing import ClassVar

from statemachine import State

from flows.engine.chart import Chart
from flows.engine.flow import Flow
from flows.engine.play import Play
from flows.engine.registry import handles
from models.campaign.desk import Note
from models.events import noted
from models.intents import Intent
from models.questions import Answer, Question
from models.refusal import Refusal


class NoteChart(Chart):
    writing = State(initial=True)
    kept = State(final=True)

    writing.to(kept, cond="has_text")

    answer = writing.to(kept, on="take_text")


@dataclass(kw_only=True)
class NoteTaking(Flow):
    kind: ClassVar[str] = "note_taking"
    chart: ClassVar[type[Chart]] = NoteChart

    text: str = ""
    secret: bool = False

    def has_text(self) -> bool:
        return bool(self.text)

    def ask_writing(self) -> Question:
        return self.ask("text", "note_text")

    def take_text(self, answer: Answer) -> None:
        self.text = answer.text

    def on_enter_kept(self) -> None:
        campaign = self.play.campaign
        campaign.put(Note(id=campaign.next_id(), text=self.text, secret=self.secret))
        self.play.tell(noted("note", text=self.text).but(secret=self.secret))


@handles("note")
def take_note(play: Play, intent: Intent) -> None:
    play.start(NoteTaking(text=intent.text or "", secret="secret" in intent.tags))


@handles("change_note")
def change_note(play: Play, intent: Intent) -> None:
    note = _numbered(play, intent.amount)
    note = note.but(text=intent.text) if intent.text else note.but(secret="secret" in intent.tags)
    play.campaign.put(note)
    play.tell(noted("note_changed", text=note.text).but(secret=note.secret))


@handles("remove_note")
def remove_note(play: Play, intent: Intent) -> None:
    play.campaign.remove(note := _numbered(play, intent.amount))
    play.tell(noted("note_removed", text=note.text).but(secret=note.secret))


def _numbered(play: Play, number: int | None) -> Note:
    """By its number in the list, or else the last."""
    notes = list(play.campaign.notes.values())
    number = len(notes) if number is None else number
    if not 1 <= number <= len(notes):
        raise Refusal("no_such_note", count=len(notes))
    return notes[number - 1]
