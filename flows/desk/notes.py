"""Notes, for the recap, for the GM alone, or a player's own."""

from dataclasses import dataclass
from typing import ClassVar

from statemachine import State

from flows.engine.chart import Chart
from flows.engine.flow import Flow
from flows.engine.play import Play
from flows.engine.registry import handles
from models.campaign.desk import Note
from models.events import Noted, noted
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
    player: str = ""

    @property
    def for_player(self) -> str:
        return self.player

    def has_text(self) -> bool:
        return bool(self.text)

    def ask_writing(self) -> Question:
        return self.ask("text", "note_text")

    def take_text(self, answer: Answer) -> None:
        self.text = answer.text

    def on_enter_kept(self) -> None:
        campaign = self.play.campaign
        secret = self.secret or bool(self.player)
        note = Note(id=campaign.next_id(), text=self.text, secret=secret, player=self.player)
        campaign.put(note)
        self.play.tell(_about(note, noted("note", text=note.text)))


@handles("note")
def take_note(play: Play, intent: Intent) -> None:
    player = play.seat.player if play.seat else ""
    play.start(NoteTaking(text=intent.text or "", secret="secret" in intent.tags, player=player))


@handles("change_note")
def change_note(play: Play, intent: Intent) -> None:
    note = _numbered(play, intent.amount)
    if play.seat and not intent.text:
        raise Refusal("gm_calls")
    note = note.but(text=intent.text) if intent.text else note.but(secret="secret" in intent.tags)
    play.campaign.put(note if note.secret else note.but(player=""))
    play.tell(_about(note, noted("note_changed", text=note.text)))


@handles("remove_note")
def remove_note(play: Play, intent: Intent) -> None:
    play.campaign.remove(note := _numbered(play, intent.amount))
    play.tell(_about(note, noted("note_removed", text=note.text)))


def _about(note: Note, told: Noted) -> Noted:
    return told.but(secret=note.secret, player=note.player if note.secret else "")


def _numbered(play: Play, number: int | None) -> Note:
    """By its number in the list, or else the last. A player's list is of their own."""
    seat = play.seat
    notes = [n for n in play.campaign.notes.values() if seat is None or seat.goes_by(n.player)]
    number = len(notes) if number is None else number
    if not 1 <= number <= len(notes):
        raise Refusal("no_such_note", count=len(notes))
    return notes[number - 1]
