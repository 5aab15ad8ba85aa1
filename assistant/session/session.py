"""An open table: each line goes through the conversation to the ledger, and gives a result."""

from collections.abc import Callable, Sequence
from typing import Self

from assistant.errors import SquireError
from assistant.session import aiming, answering, audience, ears, new_evening
from assistant.session import result as notices
from assistant.session.conversation.conversation import Held
from assistant.session.result import Result
from assistant.session.sitting import Sitting
from assistant.session.viewer import GM, Viewer
from assistant.storage.database import Damaged
from flows.engine.play import Play
from models.events import Event, Shown, noted
from models.input import Input
from models.intents import Intent
from models.refusal import Refusal

_STRANGER = Viewer("?")


class Session(Sitting):
    @property
    def game(self) -> str:
        return self.ledger.game.book.id

    def play(self, line: Input) -> Result:
        """The result is whole. It is for the audience to say who sees what of it."""
        speaker = _STRANGER
        try:
            speaker = self.viewer(line)
            aim = aiming.aim_of(
                line, audience.table_for(speaker, self.ledger.table), self.ledger.file.head
            )
        except Refusal as refusal:
            told = [notices.Refused(refusal.reason, refusal.values)]
            return Result(status="refused", table=self.ledger.table, speaker=speaker, told=told)
        is_learning = self.ears and self.ears.awaited and speaker.is_gm and line.meant and not aim
        if self.ears and is_learning and (way := ears.steering(line.said)):
            return self.tell(self.ears.steer(way))
        news = new_evening.begin_if_due(self.ledger)
        judged = self.conversation.hear(line, speaker, aim)
        file = self.ledger.file
        try:
            file.keep_in_place()
            result = answering.answer(self, judged)
        except Refusal as refusal:
            result = answering.refuse(self, judged, refusal)
        except SquireError as error:
            cure = " Leave the table, and run: squire restore" * isinstance(error, Damaged)
            result = self.result("refused", notices.Failed(f"{error}{cure}"))
        if file.warnings and speaker.is_gm and result.status != "ignored":
            result = result.but(told=[*result.told, *map(notices.Warned, file.warnings)])
            file.warnings.clear()
        intents = result.intents or judged.ruling.intents
        return result.but(speaker=speaker, intents=intents, told=[*news, *result.told])

    def record(self, said: str, act: Callable[[Play], None]) -> Result:
        """Journal, as one line, a change that does not come from words."""
        events = self.ledger.record(said, act).events
        return Result(status="done", table=self.ledger.table, told=events)

    def rehearse(self, line: Input) -> tuple[Sequence[Intent], list[Event]]:
        """What a line would do, with nothing changed. Empty if it would not be carried out."""
        with self.conversation.rehearsal():
            judged = self.conversation.hear(line)
        intents, handlers = judged.ruling.intents, self.ledger.game.engine.handlers
        if judged.ruling.verdict != "act" or any(intent.name not in handlers for intent in intents):
            return (), []
        overheard = None if line.meant else answering.as_overheard(line.said, judged.ruling)
        events = self.ledger.rehearse(intents, overheard)
        return ((), []) if events is None else (intents, events)

    def hold(self, line: Input) -> Held:
        """Keep a line back for a little while, until a "yes" takes it up."""
        talk = self.conversation
        talk.last = judged = talk.hear(line)
        return talk.suggest(GM, line.said, judged.ruling.intents, "doubt")

    def let_go(self) -> Result:
        """The line that was kept back is not wanted."""
        self.conversation.drop_held(GM)
        return self.result("done", noted("declined")).but(intents=[Intent(name="decline")])

    def greet(self) -> Result:
        """The opening screen of the interactive table."""
        if sheets := self.ledger.campaign.sheets:
            from assistant.memory.briefing import after_a_break

            news = new_evening.begin_if_due(self.ledger)
            page = after_a_break(self.ledger) or Shown(page="scene", sheets=tuple(sheets))
            return self.result("done", page, *news)
        self.conversation.suggest(GM, "the ready-made party", [Intent(name="ready_party")])
        return self.result("done", Shown(page="welcome"))

    def warm_up(self) -> None:
        self.ledger.reader.warm_up()
        self.load_engine()

    def close(self) -> None:
        self.ledger.file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
