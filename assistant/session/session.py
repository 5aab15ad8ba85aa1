"""An open table: each line goes through the conversation to the ledger, and gives a result."""

import re
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Self

from assistant.errors import SquireError
from assistant.memory.recalling import with_recollections
from assistant.packs.at_table import with_file_read
from assistant.session import aiming, audience, ears, new_evening, rolls, taking_back
from assistant.session import result as notices
from assistant.session.conversation.conversation import Conversation, Held, Judged
from assistant.session.conversation.ruling import Ruling
from assistant.session.door import Door
from assistant.session.ledger import Ledger
from assistant.session.misreadings import better_put
from assistant.session.result import Notice, Result, Status, Waiting
from assistant.session.topics import with_topic_found
from assistant.session.viewer import GM, Viewer, viewer_named
from assistant.storage.database import Damaged
from flows.engine.overheard import Overheard
from flows.engine.play import Play
from flows.engine.registry import check_handlers
from models.events import Event, Shown, noted
from models.input import Input
from models.intents import Intent
from models.refusal import AgainstTheRules, BadThrow, Refusal

_STRANGER = Viewer("?")


class Session:
    def __init__(
        self,
        path: Path | None = None,
        *,
        game: str | None = None,
        seed: int | None = None,
        looking: bool = False,
    ) -> None:
        """A session that is only `looking` leaves a file of an older version as it is."""
        self.ledger = Ledger(path, game, seed, looking=looking)
        self.conversation = Conversation(self.ledger)
        self.door: Door | None = None  # a script's table has none
        self.ears: ears.Ears | None = None  # nor these, unless a recording follows it
        self._game_named = game is not None
        self._checked: set[str] = set()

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
            result = self._answer(judged)
        except Refusal as refusal:
            result = self._refuse(judged, refusal)
        except SquireError as error:
            cure = " Leave the table, and run: squire restore" * isinstance(error, Damaged)
            result = self._result("refused", notices.Failed(f"{error}{cure}"))
        if file.warnings and speaker.is_gm and result.status != "ignored":
            result = replace(result, told=[*result.told, *map(notices.Warned, file.warnings)])
            file.warnings.clear()
        intents = result.intents or judged.ruling.intents
        return replace(result, speaker=speaker, intents=intents, told=[*news, *result.told])

    def viewer(self, line: Input) -> Viewer:
        """What is overheard is the GM's to deal with, whoever said it."""
        if not (line.meant and line.speaker):
            return GM
        seated = self.door.seated if self.door else ()
        return viewer_named(line.speaker, self.ledger.campaign.sheets.values(), seated)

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
        overheard = None if line.meant else _overheard(line.said, judged.ruling)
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
        return replace(self._result("done", noted("declined")), intents=[Intent(name="decline")])

    def tell(self, events: Sequence[Event]) -> Result:
        """News that is no part of the game, and so of the journal."""
        return self._result("done", *events, asking=False)

    def greet(self) -> Result:
        """The opening screen of the interactive table."""
        if sheets := self.ledger.campaign.sheets:
            from assistant.memory.briefing import after_a_break

            news = new_evening.begin_if_due(self.ledger)
            page = after_a_break(self.ledger) or Shown(page="scene", sheets=tuple(sheets))
            return self._result("done", page, *news)
        self.conversation.suggest(GM, "the ready-made party", [Intent(name="ready_party")])
        return self._result("done", Shown(page="welcome"))

    def warm_up(self) -> None:
        self.ledger.reader.warm_up()
        self._load_engine()

    def close(self) -> None:
        self.ledger.file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _load_engine(self) -> None:
        game = self.ledger.game
        if game.book.engine not in self._checked:
            check_handlers(game.engine, self.ledger.reader.grammar.commands.values())
            self._checked.add(game.book.engine)

    def _result(self, status: Status, *told: Event | Notice, asking: bool = True) -> Result:
        table, talk = self.ledger.table, self.conversation
        stale = {offer.id for offer in table.offers} - {offer.id for offer in talk.offers}
        waiting = Waiting(talk.questions, stale) if asking else None
        return Result(status=status, table=table, told=told, waiting=waiting)

    def _answer(self, judged: Judged) -> Result:
        talk, line, intents = self.conversation, judged.line, judged.ruling.intents
        if judged.speaker.is_gm and [intent.name for intent in intents] == ["why"]:
            last = talk.last
            explained = last and notices.Explained(last.line.said, last.reading, last.ruling)
            return self._result("done", explained or noted("nothing_read"))
        talk.last = judged if line.said and judged.speaker.is_gm else talk.last
        if fault := judged.reading.fault:
            raise better_put(self.ledger, line.said, fault) if judged.speaker.is_gm else fault
        if judged.ruling.verdict == "ignore":
            negated = [notices.Negated()] if line.meant and line.said else []
            return self._result("ignored", *negated, asking=bool(negated))
        if judged.ruling.verdict == "suggest":
            choices = judged.reading.choices
            talk.suggest(judged.speaker, line.said, intents, choices=choices)
            return self._result("suggested", notices.Suggested(intents[0], choices), asking=False)
        return self._act(judged)

    def _act(self, judged: Judged) -> Result:
        talk, line, speaker = self.conversation, judged.line, judged.speaker
        suggested, refused = talk.suggested(speaker), talk.refused
        talk.drop_held(speaker)
        said, intents = line.said, judged.ruling.intents
        overheard = None if line.meant else _overheard(said, judged.ruling)
        if intents[0].name == "accept" and suggested:
            said, intents = suggested.said, suggested.picked(intents[0].count or 1, speaker)
            overheard = _overheard(said, suggested.ruling) if suggested.ruling else None
        elif overheard:
            said = f"heard: {said}"
        first = intents[0] if speaker.is_gm else self._prepared(speaker, intents[0])
        is_replaced = first.name == "undo" and len(intents) > 1
        if not is_replaced and (result := self._at_the_table(judged, first)):
            return result
        match first.name:
            case "new_move":
                return self._add_move(said, first)
            case "first_evening" if self._game_named:
                intents = (first.but(tags=("game_named",)),)
            case "decline" if suggested:
                return self._result("done", noted("declined"))
            case "accept":
                asked = audience.table_for(speaker, self.ledger.table).questions
                raise Refusal("not_yes_or_no" if asked else "nothing_asked")
            case "anyway" if refused:
                said = refused.said
                intents = tuple(i.but(tags=(*i.tags, "anyway")) for i in refused.intents)
            case "anyway":
                raise Refusal("no_refusal")
        if intents[0].name == "undo":
            return self._in_its_place(judged, said, intents)
        return self._commit(judged, said, intents, overheard)

    def _at_the_table(self, judged: Judged, intent: Intent) -> Result | None:
        """The commands that are no line of the journal."""
        match intent.name:
            case "undo" | "redo":
                return self._step(judged, intent)
            case "share" | "screen" | "free_seat":
                return self._result("done", self._at_the_door(intent), asking=False)
            case "voices":
                seated = self.door.seated if self.door else ()
                return self.tell(
                    ears.carry_out(intent, self.ears, self.ledger.campaign.party, seated)
                )
            case "tutorial" | "quit" if judged.line.remote:
                raise Refusal("terminal_only")
            case "tutorial":
                return self._result("done", asking=False)  # the host sets its table
            case "quit":
                goodbye = self._result("done", noted("goodbye"), asking=False)
                return replace(goodbye, intents=[intent])
        return None

    def _prepared(self, speaker: Viewer, intent: Intent) -> Intent:
        """With what the flows cannot look up for themselves, and within the speaker's rights."""
        ledger = self.ledger
        if intent.name == "help":
            intent = with_topic_found(
                ledger.game.book, audience.table_for(speaker, ledger.table).desk.monsters, intent
            )
        intent = audience.permitted(speaker, intent, ledger.table, ledger.reader.grammar.commands)
        if intent.name == "use_pack":
            return with_file_read(ledger.play(), intent, ledger.file.warnings.append)
        return intent

    def _at_the_door(self, intent: Intent) -> Event | Notice:
        if self.door is None:
            raise Refusal("no_door")
        if intent.name == "share":
            return self.door.share()
        if intent.name == "screen":
            return noted("web_screen", link=self.door.gm_link)
        name = _whose(intent)
        if not self.door.free(name):
            raise Refusal("seat_is_free", name=name)
        return noted("seat_freed", name=name)

    def _add_move(self, said: str, intent: Intent) -> Result:
        """No flow can, since its trigger has to be tried against the lexicon."""
        from assistant.packs.written_moves import add_typed

        self._load_engine()
        events = self.ledger.record(said, lambda play: add_typed(play, intent.text or "")).events
        return replace(self._result("done", *events), intents=[intent])

    def _step(self, judged: Judged, intent: Intent) -> Result:
        ledger, head = self.ledger, self.ledger.file.head
        whose = self.viewer(Input("", _whose(intent))) if intent.title else judged.speaker
        if not whose.is_gm:
            taking_back.bring_to_the_end(ledger.file, whose, judged.speaker)
        steps = ledger.step(intent)
        self.conversation.start_afresh(judged.line)
        news = rolls.between(ledger.file, ledger.campaign, head, ledger.file.head)
        return replace(self._result("done", *steps), intents=[intent], rolls=news)

    def _in_its_place(self, judged: Judged, said: str, intents: Sequence[Intent]) -> Result:
        """The last line is taken back and another is played, or neither."""
        undone = self._step(judged, self._prepared(judged.speaker, intents[0]))
        try:
            result = self._commit(judged, said, intents[1:], None)
        except Refusal:
            self._step(judged, Intent(name="redo"))
            raise
        news = result.rolls._replace(withdrawn=[*undone.rolls.withdrawn, *result.rolls.withdrawn])
        return replace(result, intents=intents, told=[*undone.told, *result.told], rolls=news)

    def _commit(
        self, judged: Judged, said: str, intents: Sequence[Intent], overheard: Overheard | None
    ) -> Result:
        ledger, before = (
            self.ledger,
            {question.flow: question for question in self.ledger.table.questions},
        )
        self._load_engine()
        ready = [self._prepared(judged.speaker, intent) for intent in intents]
        passed_by = aiming.passed_by(judged.aim, ledger.table)
        events, explaining = ledger.commit(said, ready, overheard, judged.speaker, passed_by)
        self.conversation.follow(judged.line, ready, events)
        asked = any(before.get(question.flow) != question for question in ledger.table.questions)
        offered = all("offered" in intent.tags for intent in intents)
        status: Status = "asked" if asked else "suggested" if offered else "done"
        told = with_recollections(ledger, events)
        result = self._result(status, *told, *map(notices.Idea, explaining.ideas))
        assert result.waiting is not None
        return replace(
            result,
            intents=intents,
            rolls=rolls.after_line(ledger.file, ledger.campaign, events),
            waiting=result.waiting._replace(guided=explaining.asked, why=explaining.why),
        )

    def _refuse(self, judged: Judged, refusal: Refusal) -> Result:
        """Overheard talk is never refused: it is passed over, or the roll is asked for again."""
        talk, line, intents = self.conversation, judged.line, judged.ruling.intents
        against_the_rules = isinstance(refusal, AgainstTheRules) and bool(intents)
        if judged.speaker.is_gm:
            talk.refused = Held(line.said, intents) if against_the_rules else None
        if "line" in refusal.values and refusal.reason == "near_miss":
            mended = str(refusal.values["line"])
            talk.suggest(judged.speaker, mended, talk.read(mended, judged.speaker).intents)
        if line.meant and refusal.reason in ("answer_first", "not_yes_or_no"):
            talk.renew()
        status: Status = "refused"
        if not line.meant:
            awaited = isinstance(refusal, BadThrow) and any(q.roll for q in talk.questions)
            status = "asked" if awaited else "ignored"
        may_overrule = against_the_rules and refusal.reason != "near_miss"
        return self._result(status, notices.Refused(refusal.reason, refusal.values, may_overrule))


def _whose(intent: Intent) -> str:
    return re.sub(r"['\u2019]s?$", "", intent.title or "")


def _overheard(said: str, ruling: Ruling) -> Overheard:
    return Overheard(said, time.time(), ruling.addressed, ruling.likely, ruling.moves, ruling.stale)
