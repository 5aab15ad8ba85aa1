"""An open campaign under its rules. Each line is played and saved as one transaction."""

import secrets
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from assistant.errors import SquireError
from assistant.narration.narrator import gist
from assistant.session.outcomes import as_said, outcome_of
from assistant.session.reading_context import context_of
from assistant.session.recent import RecentLines
from assistant.session.restating import restated
from assistant.session.result import Stepped
from assistant.session.viewer import GM, Viewer
from assistant.storage.campaign_file import CampaignFile, Undoable
from assistant.storage.database import reading
from flows.common.explaining import Explaining, explain
from flows.engine.dispatch import play_line
from flows.engine.game import Game
from flows.engine.overheard import Overheard
from flows.engine.play import Play
from flows.engine.viewing import view_of
from flows.games import load_game
from lexicon.context import Outcome, Recent
from lexicon.reader import Context, Reader
from models.campaign.campaign import kinds_with
from models.events import Event, noted
from models.games import GAMES
from models.intents import CORRECTIONS, Intent
from models.refusal import Refusal
from models.views import KeptViews, TableView


@lru_cache(maxsize=16)
def reader_for(game: str, packs: tuple[str, ...] = ()) -> Reader:
    return Reader(load_game(game, packs).book)


class Played(NamedTuple):
    events: list[Event]
    explaining: Explaining


class Ledger:
    # The campaign as the last line left it, for showing and for reading the next.
    table: TableView
    context: Context

    def __init__(
        self, path: Path | None, game: str | None, seed: int | None, *, looking: bool = False
    ) -> None:
        if game not in (None, *GAMES):
            raise SquireError(f"There is no game {game!r}. The games are {', '.join(GAMES)}.")
        self._views = KeptViews()
        self._lines = RecentLines()
        self.file = CampaignFile(path, game or GAMES[0], looking=looking)
        try:
            self._open(game, seed)
        except BaseException:
            self.file.close()
            raise

    def _open(self, game: str | None, seed: int | None) -> None:
        file = self.file
        if game not in (None, file.game):
            raise SquireError(
                f"{file.name} plays {file.game}, not {game}. Drop --game, or name another file."
            )
        self.campaign = campaign = file.load()
        if seed is not None or not campaign.counters.seed:
            with campaign.watch() as watch:
                seed_text = secrets.token_hex(8) if seed is None else str(seed)
                campaign.put(campaign.counters.but(seed=seed_text))
                campaign.put(campaign.scene.but(game=file.game))
                file.save(campaign, campaign.changes(watch), file.head)
        with reading(file.name):  # a row of the right shape can still name what does not exist
            self._look()
            list(self.table.sheets.values())

    @property
    def game(self) -> Game:
        return load_game(self._game_id, self._packs)

    @property
    def reader(self) -> Reader:
        return reader_for(self._game_id, self._packs)

    @property
    def _game_id(self) -> str:
        """A first evening can choose another game for a campaign that is still empty."""
        return self.campaign.scene.game or self.file.game

    @property
    def _packs(self) -> tuple[str, ...]:
        """Looked up afresh, so that the rules follow every undo, redo and rollback."""
        return tuple(pack.chapter for pack in self.campaign.packs.values())

    def play(self) -> Play:
        game = self.game
        self.campaign.kinds = kinds_with(game.sheet)
        return Play(game, self.campaign, self._views)

    def rehearse(
        self, intents: Sequence[Intent], overheard: Overheard | None = None
    ) -> list[Event] | None:
        """What a line would do, with nothing changed. None if it would be refused."""
        play = self.play()
        play.overheard = overheard
        try:
            with play.campaign.trial():
                play_line(play, intents)
        except Refusal:
            return None
        return play.events

    def outcome(self, intents: Sequence[Intent]) -> Outcome | None:
        """What a typed line would come to, with nothing changed. None if it would be refused."""
        if not intents:
            return None
        handled = self.game.engine.handlers.keys() - {"use_pack"}
        if any(intent.name not in handled for intent in intents):
            step = {"undo": 0, "redo": 1}.get(intents[0].name)
            stuck = step is not None and self.file.entry(self.file.head + step) is None
            return None if stuck else as_said(intents)  # the session carries it out
        carry_out, play = self._carrying_out("", intents), self.play()
        try:
            with play.campaign.trial(), play.campaign.watch() as watch:
                carry_out(play)
                outcome = outcome_of(play.campaign, watch)
        except Refusal:
            return None
        commands = self.reader.grammar.commands
        looks = any(commands[i.name].looks for i in intents if i.name in commands)
        return as_said(intents) if looks else outcome

    def _restated(self, said: str, intents: Sequence[Intent]) -> Sequence[Intent]:
        """The last line as this one corrects it, unless it is a roll or a hit that it corrects."""
        last = self.file.entry(self.file.head) if intents[0].name in CORRECTIONS else None
        if last is None or (reading := self.reader.read(last.said, self.context)).overheard:
            return ()
        commands = self.reader.grammar.commands
        again = restated(reading.intents, intents[0], commands) if reading.verdict == "act" else ()
        if not again or commands[again[0].name].restated == "first" or self._is_of_goods(said):
            return again
        return again if self.rehearse(intents) is None else ()

    def _is_of_goods(self, said: str) -> bool:
        return any("goods" in terms for terms in self.reader.spot(said, self.context).terms)

    def commit(
        self,
        said: str,
        intents: Sequence[Intent],
        overheard: Overheard | None = None,
        speaker: Viewer = GM,
        passed_by: Collection[int] = (),
    ) -> Played:
        carry_out = self._carrying_out(said, intents, overheard)

        def act(play: Play) -> None:
            play.passed_by, play.seat = passed_by, None if speaker.is_gm else speaker
            carry_out(play)

        head, played = self.file.head, self.record(said, act, speaker)
        self._lines.note(intents, played.events, changed=self.file.head != head)
        return played

    def _recent(self) -> Recent:
        return self._lines.recall(self.campaign)

    def _carrying_out(
        self, said: str, intents: Sequence[Intent], overheard: Overheard | None = None
    ) -> Callable[[Play], None]:
        def carry_out(play: Play) -> None:
            play.overheard = overheard
            for change in last.changes if last else ():
                play.campaign.apply(change.reversed())
            play.tell([noted("put_right")] * bool(again))
            play_line(play, again or intents)

        again = () if overheard else self._restated(said, intents)
        last = self.file.entry(self.file.head) if again else None
        return carry_out

    def record(self, said: str, act: Callable[[Play], None], speaker: Viewer = GM) -> Played:
        """Journal whatever `act` does as one line."""
        campaign, front = self.campaign, self.table.questions[:1]
        with campaign.watch() as watch:
            act(play := self.play())
            for line in play.script:  # a rulebook's own, such as a ready-made party's
                quiet = self.play()
                play_line(quiet, self.reader.read(line, context_of(quiet, view_of(quiet))).intents)
            events, after = play.events, self.play()
            table, explaining = view_of(after), Explaining()
            if campaign.packs:  # one that breaks a sheet must fail while the line can be refused
                list(table.sheets.values())
            if any(old != campaign.get(*key) for key, old in watch.items()):
                if speaker.is_gm:
                    asked = next((q for q in table.questions[:1] if q not in front), None)
                    explaining = explain(after, table, events, asked)
                entry = Undoable(said, gist(events, table), campaign.changes(watch), speaker.player)
                self.file.append(campaign, entry, events)
        self.table, self.context = table, context_of(after, table, self._recent)
        return Played(events, explaining)

    def adjust(self, act: Callable[[Play], None]) -> list[Event]:
        """Save whatever `act` does, outside the journal."""
        with self.campaign.watch() as watch:
            act(play := self.play())
            play.drain()
            self.file.save(self.campaign, self.campaign.changes(watch), self.file.head)
        self._look()
        return play.events

    def step(self, intent: Intent) -> list[Stepped]:
        """Undo or redo whole lines, from the journal."""
        back, head, steps = intent.name == "undo", self.file.head, []
        if intent.count is not None and intent.count < 1:
            raise Refusal("no_lines_to_step", command=intent.name)
        with self.campaign.watch() as watch:
            with reading(self.file.name):
                for _ in range(intent.count or 1):
                    if (entry := self.file.entry(head if back else head + 1)) is None:
                        break
                    self.campaign.kinds = kinds_with(load_game(self._game_id).sheet)
                    for change in entry.changes:
                        self.campaign.apply(change.reversed() if back else change)
                    head += -1 if back else 1
                    steps.append(
                        Stepped("undo" if back else "redo", entry.said, entry.gist, entry.speaker)
                    )
            if not steps:
                raise Refusal(f"nothing_to_{intent.name}")
            self.file.save(self.campaign, self.campaign.changes(watch), head)
        self._lines.forget()
        self._look()
        return steps

    def _look(self) -> None:
        self.table = view_of(play := self.play())
        self.context = context_of(play, self.table, self._recent)
