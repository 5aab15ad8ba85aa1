"""An open campaign under its rules. Each line is played and saved as one transaction."""

import secrets
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from assistant.errors import SquireError
from assistant.narration import guide
from assistant.narration import questions as asking
from assistant.narration.narrator import Narrator
from assistant.narration.wording import sentence
from assistant.packs.at_table import guarded, with_file_read
from assistant.reply import Said
from assistant.session.reading_context import context_of
from assistant.storage.campaign_file import CampaignFile, Undoable
from flows.engine.dispatch import play_line
from flows.engine.game import Game
from flows.engine.machines import Machines
from flows.engine.overheard import Overheard
from flows.engine.play import Play
from flows.games import load_game
from lexicon.reader import Context, Reader
from models.events import Event
from models.games import GAMES
from models.intents import Intent
from models.refusal import Refusal


@lru_cache(maxsize=16)
def reader_for(game: str, packs: tuple[str, ...] = ()) -> Reader:
    return Reader(load_game(game, packs).book)


class Played(NamedTuple):
    events: list[Event]
    lines: list[Said]
    guidance: list[Said]  # for under the open question


class Ledger:
    def __init__(self, path: Path | None, game: str | None, seed: int | None) -> None:
        if game not in (None, *GAMES):
            raise SquireError(f"There is no game {game!r}. The games are {', '.join(GAMES)}.")
        self._machines = Machines()
        self.file = CampaignFile(path, game or GAMES[0])
        try:
            self._open(game, seed)
        except BaseException:
            self.file.close()
            raise

    def _open(self, game: str | None, seed: int | None) -> None:
        file = self.file
        if file.game not in GAMES:
            raise SquireError(f"{file.name} plays {file.game}, which needs a newer Squire.")
        if game not in (None, file.game):
            raise SquireError(
                f"{file.name} plays {file.game}, not {game}. Drop --game, or name another file."
            )
        self.campaign = campaign = file.load()
        if seed is not None or not campaign.counters.seed:
            with campaign.watch() as watch:
                seed_text = secrets.token_hex(8) if seed is None else str(seed)
                campaign.put(campaign.counters.but(seed=seed_text))
                file.save(campaign, campaign.changes(watch), file.head)
        self.context = context_of(self.play())

    @property
    def game(self) -> Game:
        return load_game(self.file.game, self._packs)

    @property
    def reader(self) -> Reader:
        return reader_for(self.file.game, self._packs)

    @property
    def _packs(self) -> tuple[str, ...]:
        """Looked up afresh, so that the rules follow every undo, redo and rollback."""
        return tuple(pack.chapter for pack in self.campaign.packs.values())

    def play(self) -> Play:
        return Play(self.game, self.campaign, self._machines)

    def state(self) -> dict[str, Any]:
        play, sheets = self.play(), self.campaign.sheets
        lit = sheets.get(self.campaign.scene.spotlight or 0)
        return {
            "game": self.file.game,
            "spotlight": lit and lit.name,
            "sheets": {sheet.name: play.figures(sheet) for sheet in sheets.values()},
        } | play.game.overview(play)

    def commit(
        self, said: str, intents: Sequence[Intent], overheard: Overheard | None = None
    ) -> Played:
        campaign, front = self.campaign, self.context.questions[:1]
        with guarded(campaign, intents), campaign.watch() as watch:
            events = self._carry_out(intents, overheard)
            self._follow_the_game()
            play = self.play()
            lines, context = Narrator(play).tell(events), context_of(play)
            if campaign.packs:
                self._prove(context)
            ideas: list[Said] = []
            guidance: list[Said] = []
            if changes := campaign.changes(watch):
                scene = campaign.scene
                asked = next((q for q in context.questions[:1] if q not in front), None)
                ideas, guidance = guide.explain(play, events, asked)
                if campaign.scene != scene:  # it keeps what has just been explained
                    changes = campaign.changes(watch)
                entry = Undoable(said, lines[0].text if lines else "", changes)
                self.file.append(campaign, entry, events)
        self.context = context
        return Played(events, lines + ideas, guidance)

    def record(self, said: str, act: Callable[[Play], None]) -> list[Said]:
        """Journal, as one line, a change that does not come from words."""
        with self.campaign.watch() as watch:
            act(play := self.play())
            lines = Narrator(play).tell(play.events)
            entry = Undoable(said, lines[0].text, self.campaign.changes(watch))
            self.file.append(self.campaign, entry, play.events)
        self.context = context_of(self.play())
        return lines

    def step(self, intent: Intent) -> list[Said]:
        """Undo or redo whole lines, from the journal."""
        back, head, lines = intent.name == "undo", self.file.head, []
        with self.campaign.watch() as watch:
            for _ in range(intent.count or 1):
                if (entry := self.file.entry(head if back else head + 1)) is None:
                    break
                for change in entry.changes:
                    self.campaign.apply(change.reversed() if back else change)
                head += -1 if back else 1
                lines.append(Said(sentence(intent.name, said=entry.said[:60])))
                lines += [Said(f"  {entry.gist}", "hint")] if entry.gist else []
            if not lines:
                raise Refusal(f"nothing_to_{intent.name}")
            self.file.save(self.campaign, self.campaign.changes(watch), head)
        self._follow_the_game()
        self.context = context_of(self.play())
        return lines

    def _carry_out(self, intents: Sequence[Intent], overheard: Overheard | None) -> list[Event]:
        """A rulebook's own lines, such as a ready-made party's, are played without a word."""
        play = self.play()
        play.overheard = overheard
        play_line(play, [with_file_read(play, i) if i.name == "use_pack" else i for i in intents])
        for line in play.script:
            play_line(quiet := self.play(), self.reader.read(line, context_of(quiet)).intents)
        return play.events

    def _follow_the_game(self) -> None:
        """A first evening can choose another game for a campaign that is still empty."""
        chosen = self.campaign.scene.game
        if chosen and chosen != self.file.game:
            self.file.switch(chosen)

    def _prove(self, context: Context) -> None:
        """Work out what will be shown, while a pack that breaks it can still refuse the line."""
        asking.waiting(play := self.play(), context.questions, context.offers)
        for sheet in self.campaign.sheets.values():
            play.figures(sheet)
