"""What an open table holds between lines."""

from collections.abc import Sequence
from pathlib import Path

from assistant.session import ears
from assistant.session.conversation.conversation import Conversation
from assistant.session.door import Door
from assistant.session.ledger import Ledger
from assistant.session.result import Notice, Refused, Result, Status, Waiting
from assistant.session.viewer import GM, Viewer, viewer_named
from flows.engine.registry import check_handlers
from models.events import Event, Shown
from models.input import Input


class Sitting:
    def __init__(
        self,
        path: Path | None = None,
        *,
        game: str | None = None,
        seed: int | None = None,
        looking: bool = False,
    ) -> None:
        """One that is only `looking` leaves a file of an older version as it is."""
        self.ledger = Ledger(path, game, seed, looking=looking)
        self.conversation = Conversation(self.ledger)
        self.door: Door | None = None  # a script's table has none
        self.ears: ears.Ears | None = None  # nor these, unless a recording follows it
        self.game_named = game is not None
        self._checked: set[str] = set()

    @property
    def seated(self) -> Sequence[str]:
        return self.door.seated if self.door else ()

    def viewer(self, line: Input) -> Viewer:
        """What is overheard is the GM's to deal with, whoever said it."""
        if not (line.meant and line.speaker):
            return GM
        return viewer_named(line.speaker, self.ledger.campaign.sheets.values(), self.seated)

    def tell(self, events: Sequence[Event]) -> Result:
        """News that is no part of the game, and so of the journal."""
        return self.result("done", *events, asking=False)

    def result(self, status: Status, *told: Event | Notice, asking: bool = True) -> Result:
        waiting = self._waiting(told) if asking else None
        return Result(status=status, table=self.ledger.table, told=told, waiting=waiting)

    def _waiting(self, told: Sequence[Event | Notice]) -> Waiting:
        table, talk = self.ledger.table, self.conversation
        aside = {flow.id for flow in table.flows if flow.neglected}
        if in_full := any(map(_is_about_what_is_open, told)):
            aside = set()
        fresh = {offer.id for offer in talk.offers if aside.isdisjoint(offer.causes)}
        questions = [question for question in talk.questions if question.flow not in aside]
        return Waiting(questions, {offer.id for offer in table.offers} - fresh, in_full=in_full)

    def load_engine(self) -> None:
        game = self.ledger.game
        if game.book.engine not in self._checked:
            check_handlers(game.engine, self.ledger.reader.grammar.commands.values())
            self._checked.add(game.book.engine)


def _is_about_what_is_open(news: Event | Notice) -> bool:
    match news:
        case Shown(page="scene" | "what_now") | Refused(reason="answer_first" | "not_yes_or_no"):
            return True
    return False
