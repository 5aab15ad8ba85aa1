"""The conversation with the GM: what a line means now, and what is said back."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from assistant.errors import SquireError
from assistant.glance import Glance, glance_at
from assistant.ledger import Ledger, reader_for
from assistant.narration import questions as asking
from assistant.narration.narrator import Narrator
from assistant.narration.reasons import explain
from assistant.narration.wording import sentence
from assistant.reply import Reply, Said, Status
from assistant.tutorial.practice import Practice
from flows.engine.dispatch import play_line
from lexicon.reader import Reading, Setting
from models.events import Event, Rolled, Shown
from models.games import GAMES
from models.intents import Intent
from models.refusal import AgainstTheRules, BadThrow, Refusal
from models.rulebook.bestiary import bestiary_of

Held = tuple[str, Sequence[Intent]]
"""A line that waits for a "yes" or an "anyway", and what it means."""


class Sitting:
    """What it remembers beside the ledger is never saved."""

    def __init__(
        self, path: Path | None = None, *, game: str | None = None, seed: int | None = None
    ) -> None:
        self.ledger = Ledger(path, game, seed)
        self.suggested: Held | None = None
        self._refused: Held | None = None
        self._last: tuple[str, Reading] | None = None
        self._practice: Practice | None = None
        self._game_named = game is not None

    @property
    def game(self) -> str:
        return self.ledger.game.book.id

    def read(self, line: str) -> Reading:
        last = self._last[1] if self._last else None
        setting = replace(
            self.ledger.setting,
            suggested=bool(self.suggested),
            cut_off=last.cut_off if last else "",
            talked_since=bool(last and last.overheard and not last.intents),
        )
        return self.ledger.reader.read(line, setting)

    def say(self, line: str) -> Reply:
        if self._practice:
            reply = self._practice.say(line)
            self._practice = None if self._practice.is_over else self._practice
            return reply
        reading = self.read(line)
        said = " ".join(line.encode(errors="replace").decode().split())
        if [intent.name for intent in reading.intents] == ["why"]:
            lines = explain(*self._last) if self._last else [Said(sentence("nothing_read"))]
            return self.reply("done", list(lines), reading.intents)
        self._last = (said, reading) if said else self._last
        try:
            return self._answer(said, reading)
        except Refusal as refusal:
            return self._refuse(said, reading, refusal)
        except SquireError as error:
            return self.reply("refused", [Said(str(error), "no")], reading.intents)

    def rehearse(self, line: str) -> tuple[Sequence[Intent], list[Event]]:
        """What a line would do, with nothing changed. Empty if it would not be carried out."""
        reading, play = self.read(line), self.ledger.play()
        handled = all(intent.name in play.game.engine.handlers for intent in reading.intents)
        if self._practice or reading.verdict != "act" or reading.fault or not handled:
            return (), []
        try:
            with play.campaign.trial():
                play_line(play, reading.intents)
        except Refusal:
            return (), []
        return reading.intents, play.events

    def hold(self, said: str, line: str) -> Held:
        """Keep a line back until a "yes" takes it up."""
        self._last = (said, reading := self.read(line))
        self.suggested = (said, reading.intents)
        return self.suggested

    def state(self) -> dict[str, Any]:
        return self._in_view.state()

    def glance(self) -> Glance:
        return glance_at(self._in_view.play(), self._in_view.setting)

    def greet(self) -> Reply:
        """The opening screen of the interactive table."""
        if sheets := self.ledger.campaign.sheets:
            page = Shown(page="scene", sheets=tuple(sheets))
        else:
            page = Shown(page="welcome")
            self.suggested = ("the ready-made party", [Intent(name="ready_party")])
        return self.reply("done", Narrator(self.ledger.play()).tell([page]), ())

    def warm_up(self) -> None:
        self.ledger.reader.warm_up()
        _ = self.ledger.game.engine

    def reply(
        self,
        status: Status,
        lines: list[Said],
        intents: Sequence[Intent],
        events: Sequence[Event] = (),
        *,
        asking_too: bool = True,
        guidance: Sequence[Said] = (),
    ) -> Reply:
        ledger = self.ledger
        questions, offers = ledger.setting.questions, ledger.setting.offers
        if asking_too and status != "suggested":
            lines = lines + asking.waiting(ledger.play(), questions, offers, guidance)
        rolls = [event for event in events if isinstance(event, Rolled)]
        return Reply(
            status=status,
            lines=lines,
            intents=[intent.summary() for intent in intents],
            roll=asking.roll_json(rolls[-1]) if rolls else None,
            question=asking.question_json(questions[0]) if questions else None,
            offers=[offer.label for offer in offers],
            flows=[procedure.kind for procedure in ledger.campaign.procedures.values()],
        )

    def close(self) -> None:
        if self._practice:
            self._practice.sitting.close()
        self.ledger.file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def _in_view(self) -> Ledger:
        return self._practice.sitting._in_view if self._practice else self.ledger

    def _answer(self, said: str, reading: Reading) -> Reply:
        if reading.fault:
            raise self._better_put(said, reading.fault)
        intents: Sequence[Intent] = reading.intents
        if reading.verdict == "ignore":
            nothing = [] if reading.overheard or not said else [Said(sentence("negated"), "hint")]
            return self.reply("ignored", nothing, intents, asking_too=bool(nothing))
        if reading.verdict == "suggest":
            self.suggested = (said, intents)
            lines = asking.suggestion(self.ledger.game.book, intents[0])
            return self.reply("suggested", lines, intents)
        return self._act(said, intents)

    def _act(self, said: str, intents: Sequence[Intent]) -> Reply:
        suggested, refused = self.suggested, self._refused
        self.suggested = self._refused = None
        match intents[0].name:
            case "undo" | "redo":
                return self.reply("done", self.ledger.step(intents[0]), intents[:1])
            case "tutorial":
                self._practice = Practice(Sitting(seed=1))
                return Reply("done", self._practice.open(), [intents[0].summary()])
            case "first_evening" if self._game_named:
                intents = [intents[0].but(tags=("game_named",))]
            case "quit":
                return self.reply("done", [Said(sentence("goodbye"))], intents, asking_too=False)
            case "decline" if suggested:
                return self.reply("done", [Said(sentence("declined"))], intents)
            case "accept" if not suggested:
                raise Refusal("not_yes_or_no" if self.ledger.setting.questions else "nothing_asked")
            case "anyway" if not refused:
                raise Refusal("no_refusal")
            case "accept" if suggested:
                said, intents = suggested
            case "anyway" if refused:
                said, intents = refused[0], [i.but(tags=(*i.tags, "anyway")) for i in refused[1]]
        return self._commit(said, intents)

    def _commit(self, said: str, intents: Sequence[Intent]) -> Reply:
        before = self.ledger.setting.questions
        events, lines, guidance = self.ledger.commit(said, intents)
        asked = any(question not in before for question in self.ledger.setting.questions)
        return self.reply("asked" if asked else "done", lines, intents, events, guidance=guidance)

    def _refuse(self, said: str, reading: Reading, refusal: Refusal) -> Reply:
        """Overheard talk is never refused: it is passed over, or the roll is asked for again."""
        text = sentence(refusal.reason, **refusal.values)
        overrulable = isinstance(refusal, AgainstTheRules) and bool(reading.intents)
        self._refused = (said, reading.intents) if overrulable else None
        lines = [Said(text, "no")]
        if overrulable and refusal.reason != "near_miss":
            lines.append(Said(sentence("say_anyway"), "hint"))
        if "line" in refusal.values and refusal.reason == "near_miss":
            mended = str(refusal.values["line"])
            self.suggested = (mended, self.ledger.reader.read(mended, self.ledger.setting).intents)
        status: Status = "refused"
        if reading.overheard:
            status = "asked" if isinstance(refusal, BadThrow) else "ignored"
        return self.reply(status, lines, reading.intents)

    def _better_put(self, said: str, fault: Refusal) -> Refusal:
        """A line that cannot be read may name an absent monster, or belong to another game."""
        book = self.ledger.game.book
        if fault.reason not in ("unknown_word", "not_understood", "stray_word", "near_miss"):
            return fault
        word = str(fault.values["word"]) if fault.reason == "unknown_word" else ""
        if word and (monster := bestiary_of(book).named(word)):
            return Refusal("monster_absent", name=monster.name)
        for game in (game for game in GAMES if game != book.id):
            reading = reader_for(game).read(said, Setting(people=self.ledger.setting.people))
            if reading.verdict == "act":
                intent = reading.intents[0]
                instead = book.equivalents.get(intent.move or intent.field or intent.name)
                reason = "other_game_instead" if instead else "other_game"
                return Refusal(reason, game=game, own=book.id, instead=instead)
        return fault
