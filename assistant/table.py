"""The table: each line is read, played and saved as one transaction."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, Self

from assistant.errors import GAMES, SquireError
from assistant.glance import Glance, glance_at
from assistant.narration import questions as asking
from assistant.narration.narrator import Narrator
from assistant.narration.reasons import explain
from assistant.narration.wording import sentence
from assistant.reply import Reply, Said, Status
from assistant.setting import setting_of
from assistant.storage.campaign_file import CampaignFile, Entry
from flows.engine.dispatch import play_line
from flows.engine.play import Play
from flows.games import load_game
from lexicon.reader import Reader, Reading, Setting
from models.events import Event, Rolled, Shown
from models.intents import Intent
from models.refusal import AgainstTheRules, BadThrow, Refusal
from models.rulebook.loading import load_rulebook

__all__ = ["Reply", "Table"]


@cache
def _reader_for(game: str) -> Reader:
    return Reader(load_rulebook(game))


class _Rehearsed(Exception):
    """Raised to roll a rehearsal back."""


class Table:
    """An open campaign. With no path it lives in memory; a file that exists is resumed."""

    def __init__(
        self,
        campaign: str | Path | None = None,
        *,
        game: str | None = None,
        seed: int | None = None,
    ) -> None:
        if game not in (None, *GAMES):
            raise SquireError(f"There is no game {game!r}. The games are {', '.join(GAMES)}.")
        self._file = CampaignFile(None if campaign is None else Path(campaign), game or GAMES[0])
        try:
            self._open(game, seed)
        except BaseException:
            self.close()
            raise

    def _open(self, game: str | None, seed: int | None) -> None:
        file = self._file
        if file.game not in GAMES:
            raise SquireError(f"{file.name} plays {file.game}, which needs a newer Squire.")
        if game not in (None, file.game):
            raise SquireError(
                f"{file.name} plays {file.game}, not {game}. Drop --game, or name another file."
            )
        self._game = load_game(file.game)
        self._campaign = file.load()
        self._reader = _reader_for(file.game)
        self._last: tuple[str, Reading] | None = None
        self._suggested: tuple[str, Sequence[Intent]] | None = None
        self._refused: tuple[str, Sequence[Intent]] | None = None
        if seed is not None or not self._campaign.counters.seed:
            with self._campaign.watch() as watch:
                seed_text = secrets.token_hex(8) if seed is None else str(seed)
                self._campaign.put(self._campaign.counters.but(seed=seed_text))
                file.save(self._campaign, self._campaign.changes(watch), file.head)
        self._setting = setting_of(self._play())

    @property
    def game(self) -> str:
        return self._game.book.id

    def say(self, line: str) -> Reply:
        """Play one line. Start it with `heard:` if it was only overheard."""
        reading = self._read(line)
        said = " ".join(line.encode(errors="replace").decode().split())
        if [intent.name for intent in reading.intents] == ["why"]:
            lines = explain(*self._last) if self._last else [Said(sentence("nothing_read"))]
            return self._reply("done", list(lines), reading.intents)
        self._last = (said, reading) if said else self._last
        try:
            return self._answer(said, reading)
        except Refusal as refusal:
            return self._refuse(said, reading, refusal)
        except SquireError as error:
            return self._reply("refused", [Said(str(error), "no")], reading.intents)

    def state(self) -> dict[str, Any]:
        """Every sheet by name, with its derived numbers worked out."""
        play, sheets = self._play(), self._campaign.sheets
        lit = sheets.get(self._campaign.scene.spotlight or 0)
        return {
            "game": self.game,
            "spotlight": lit and lit.name,
            "sheets": {sheet.name: play.figures(sheet) for sheet in sheets.values()},
        } | self._game.overview(play)

    def close(self) -> None:
        self._file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _read(self, line: str) -> Reading:
        cut_off = self._last[1].cut_off if self._last else ""
        talked = bool(self._last and self._last[1].overheard and not self._last[1].intents)
        setting = replace(
            self._setting, suggested=bool(self._suggested), cut_off=cut_off, talked_since=talked
        )
        return self._reader.read(line, setting)

    def _answer(self, said: str, reading: Reading) -> Reply:
        if reading.fault:
            raise self._from_another_game(said, reading.fault) or reading.fault
        intents: Sequence[Intent] = reading.intents
        if reading.verdict == "ignore":
            nothing = [] if reading.overheard or not said else [Said(sentence("negated"), "hint")]
            return self._reply("ignored", nothing, intents, asking_too=bool(nothing))
        if reading.verdict == "suggest":
            self._suggested = (said, intents)
            return self._reply("suggested", asking.suggestion(self._game.book, intents[0]), intents)
        suggested, refused = self._suggested, self._refused
        self._suggested = self._refused = None
        match intents[0].name:
            case "undo" | "redo":
                return self._step(intents[0])
            case "quit":
                return self._reply("done", [Said(sentence("goodbye"))], intents, asking_too=False)
            case "decline" if suggested:
                return self._reply("done", [Said(sentence("declined"))], intents)
            case "accept" | "anyway" if not (suggested if intents[0].name == "accept" else refused):
                raise Refusal("nothing_asked" if intents[0].name == "accept" else "no_refusal")
            case "accept" if suggested:
                said, intents = suggested
            case "anyway" if refused:
                said, intents = refused[0], [i.but(tags=(*i.tags, "anyway")) for i in refused[1]]
        return self._commit(said, intents)

    def _from_another_game(self, said: str, fault: Refusal) -> Refusal | None:
        """A line that this game cannot read may be plain enough in another."""
        book = self._game.book
        if fault.reason not in ("unknown_word", "not_understood", "stray_word", "near_miss"):
            return None
        for game in (game for game in GAMES if game != book.id):
            reading = _reader_for(game).read(said, Setting(people=self._setting.people))
            if reading.verdict == "act":
                intent = reading.intents[0]
                instead = book.equivalents.get(intent.move or intent.field or intent.name)
                reason = "other_game_instead" if instead else "other_game"
                return Refusal(reason, game=game, own=book.id, instead=instead)
        return None

    def _commit(self, said: str, intents: Sequence[Intent]) -> Reply:
        before = self._setting.questions
        with self._campaign.watch() as watch:
            events = self._carry_out(intents)
            lines = Narrator(self._play()).tell(events)
            setting = setting_of(self._play())
            if changes := self._campaign.changes(watch):
                entry = Entry(said, lines[0].text if lines else "", changes)
                self._file.append(self._campaign, entry, events)
        self._setting = setting
        asked = any(question not in before for question in setting.questions)
        return self._reply("asked" if asked else "done", lines, intents, events)

    def _carry_out(self, intents: Sequence[Intent]) -> list[Event]:
        play = self._play()
        if intents[0].name != "ready_party":
            play_line(play, intents)
            return play.events
        if self._campaign.sheets:
            raise Refusal("table_not_empty")
        for line in self._game.book.ready_party:
            play_line(play, self._reader.read(line, setting_of(play)).intents)
        return [Shown(page="scene", sheets=tuple(self._campaign.sheets)), Shown(page="first_tries")]

    def _step(self, intent: Intent) -> Reply:
        """Undo or redo whole lines, from the journal."""
        back, head, lines = intent.name == "undo", self._file.head, []
        with self._campaign.watch() as watch:
            for _ in range(intent.count or 1):
                if (entry := self._file.entry(head if back else head + 1)) is None:
                    break
                for change in entry.changes:
                    self._campaign.apply(change.reversed() if back else change)
                head += -1 if back else 1
                lines.append(Said(sentence(intent.name, said=entry.said[:60])))
                lines += [Said(f"  {entry.gist}", "hint")] if entry.gist else []
            if not lines:
                raise Refusal(f"nothing_to_{intent.name}")
            self._file.save(self._campaign, self._campaign.changes(watch), head)
        self._setting = setting_of(self._play())
        return self._reply("done", lines, [intent])

    def _refuse(self, said: str, reading: Reading, refusal: Refusal) -> Reply:
        """Overheard talk is never refused: it is passed over, or the roll is asked for again."""
        text = sentence(refusal.reason, **refusal.values)
        overrulable = isinstance(refusal, AgainstTheRules) and bool(reading.intents)
        self._refused = (said, reading.intents) if overrulable else None
        lines = [Said(text, "no")]
        if overrulable and refusal.reason != "near_miss":
            lines.append(Said(sentence("say_anyway"), "hint"))
        if "line" in refusal.values and refusal.reason == "near_miss":
            mended = self._reader.read(str(refusal.values["line"]), self._setting)
            self._suggested = (str(refusal.values["line"]), mended.intents)
        status: Status = "refused"
        if reading.overheard:
            status = "asked" if isinstance(refusal, BadThrow) else "ignored"
        return self._reply(status, lines, reading.intents)

    def _reply(
        self,
        status: Status,
        lines: list[Said],
        intents: Sequence[Intent],
        events: Sequence[Event] = (),
        *,
        asking_too: bool = True,
    ) -> Reply:
        questions, offers = self._setting.questions, self._setting.offers
        if asking_too and status != "suggested":
            lines = lines + asking.waiting(self._play(), questions, offers)
        rolls = [event for event in events if isinstance(event, Rolled)]
        return Reply(
            status=status,
            lines=lines,
            intents=[intent.summary() for intent in intents],
            roll=asking.roll_json(rolls[-1]) if rolls else None,
            question=asking.question_json(questions[0]) if questions else None,
            offers=[offer.label for offer in offers],
            flows=[procedure.kind for procedure in self._campaign.procedures.values()],
        )

    def _play(self) -> Play:
        return Play(self._game, self._campaign)

    def _greet(self) -> Reply:
        """The opening screen of the interactive table."""
        if self._campaign.sheets:
            page = Shown(page="scene", sheets=tuple(self._campaign.sheets))
        else:
            page = Shown(page="welcome")
            self._suggested = ("the ready-made party", [Intent(name="ready_party")])
        lines = Narrator(self._play()).tell([page])
        return self._reply("done", lines, ())

    def _glance(self) -> Glance:
        return glance_at(self._play(), self._setting)

    def _rehearse(self, line: str) -> tuple[Sequence[Intent], list[Event]]:
        """What a line would do, with nothing changed. Empty if it would not be carried out."""
        reading, play = self._read(line), self._play()
        handled = all(intent.name in self._game.engine.handlers for intent in reading.intents)
        if reading.verdict != "act" or reading.fault or not handled:
            return (), []
        try:
            with suppress(_Rehearsed), self._campaign.watch():
                play_line(play, reading.intents)
                raise _Rehearsed
        except Refusal:
            return (), []
        return reading.intents, play.events

    def _warm_up(self) -> None:
        self._reader.warm_up()
        _ = self._game.engine
