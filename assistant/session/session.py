"""An open table: each line goes through the conversation to the ledger, and gets a reply."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

from assistant.errors import SquireError
from assistant.glance import Glance, glance_at
from assistant.narration import questions as asking
from assistant.narration.narrator import Narrator
from assistant.narration.reasons import explain
from assistant.narration.wording import sentence
from assistant.reply import Reply, Said, Status
from assistant.session import rolls
from assistant.session.conversation.conversation import Conversation, Held, Judged
from assistant.session.conversation.ruling import Ruling
from assistant.session.ledger import Ledger, reader_for
from assistant.session.rolls import RollNews
from assistant.tutorial.practice import Practice
from flows.engine.dispatch import play_line
from flows.engine.overheard import Overheard
from lexicon.reader import Context
from models.events import Event, Shown
from models.games import GAMES
from models.input import Input
from models.intents import Intent
from models.refusal import AgainstTheRules, BadThrow, Refusal
from models.rulebook.bestiary import bestiary_of

_NO_ROLLS = RollNews()


class Session:
    def __init__(
        self, path: Path | None = None, *, game: str | None = None, seed: int | None = None
    ) -> None:
        self.ledger = Ledger(path, game, seed)
        self.conversation = Conversation(self.ledger)
        self._practice: Practice | None = None
        self._game_named = game is not None

    @property
    def game(self) -> str:
        return self.ledger.game.book.id

    def say(self, line: Input | str) -> Reply:
        line = Input.of(line) if isinstance(line, str) else line
        if self._practice:
            reply = self._practice.say(line)
            self._practice = None if self._practice.is_over else self._practice
            return reply
        talk = self.conversation
        judged = talk.hear(line)
        intents = judged.ruling.intents
        if [intent.name for intent in intents] == ["why"]:
            lines = explain(talk.last) if talk.last else [Said(sentence("nothing_read"))]
            return self.reply("done", list(lines), intents)
        talk.last = judged if line.said else talk.last
        try:
            return self._answer(judged)
        except Refusal as refusal:
            return self._refuse(judged, refusal)
        except SquireError as error:
            return self.reply("refused", [Said(str(error), "no")], intents)

    def rehearse(self, line: Input) -> tuple[Sequence[Intent], list[Event]]:
        """What a line would do, with nothing changed. Empty if it would not be carried out."""
        with self.conversation.rehearsal():
            judged, play = self.conversation.hear(line), self.ledger.play()
        intents = judged.ruling.intents
        handled = all(intent.name in play.game.engine.handlers for intent in intents)
        if self._practice or judged.ruling.verdict != "act" or judged.reading.fault or not handled:
            return (), []
        play.overheard = None if line.meant else _overheard(line.said, judged.ruling)
        try:
            with play.campaign.trial():
                play_line(play, intents)
        except Refusal:
            return (), []
        return intents, play.events

    def hold(self, line: Input) -> Held:
        """Keep a line back for a little while, until a "yes" takes it up."""
        talk = self.conversation
        talk.last = judged = talk.hear(line)
        return talk.suggest(line.said, judged.ruling.intents, "doubt")

    def state(self) -> dict[str, Any]:
        return self._in_view.state()

    def glance(self) -> Glance:
        return glance_at(self._in_view.play(), self._in_view.context)

    def greet(self) -> Reply:
        """The opening screen of the interactive table."""
        if sheets := self.ledger.campaign.sheets:
            page = Shown(page="scene", sheets=tuple(sheets))
        else:
            page = Shown(page="welcome")
            self.conversation.suggest("the ready-made party", [Intent(name="ready_party")])
        return self.reply("done", Narrator(self.ledger.play()).tell([page]), ())

    def warm_up(self) -> None:
        self.ledger.reader.warm_up()
        _ = self.ledger.game.engine

    def reply(
        self,
        status: Status,
        lines: list[Said],
        intents: Sequence[Intent],
        news: RollNews = _NO_ROLLS,
        *,
        asking_too: bool = True,
        guidance: Sequence[Said] = (),
    ) -> Reply:
        ledger, talk = self.ledger, self.conversation
        questions, offers = ledger.context.questions, ledger.context.offers
        if asking_too:
            stale = {offer.id for offer in offers} - {offer.id for offer in talk.offers}
            lines = lines + asking.waiting(ledger.play(), talk.questions, offers, guidance, stale)
        rolled = [asking.roll_json(roll) for roll in news.rolls]
        return Reply(
            status=status,
            lines=lines,
            intents=[intent.summary() for intent in intents],
            roll=rolled[-1] if rolled and intents[0].name not in ("undo", "redo") else None,
            rolls=rolled,
            withdrawn=list(news.withdrawn),
            question=asking.question_json(questions[0]) if questions else None,
            offers=[offer.label for offer in offers],
            flows=[procedure.kind for procedure in ledger.campaign.procedures.values()],
        )

    def close(self) -> None:
        if self._practice:
            self._practice.session.close()
        self.ledger.file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def _in_view(self) -> Ledger:
        return self._practice.session._in_view if self._practice else self.ledger

    def _answer(self, judged: Judged) -> Reply:
        line, intents = judged.line, judged.ruling.intents
        if fault := judged.reading.fault:
            raise self._better_put(line.said, fault)
        if judged.ruling.verdict == "ignore":
            nothing = [Said(sentence("negated"), "hint")] if line.meant and line.said else []
            return self.reply("ignored", nothing, intents, asking_too=bool(nothing))
        if judged.ruling.verdict == "suggest":
            self.conversation.suggest(line.said, intents)
            lines = asking.suggestion(self.ledger.game.book, intents[0])
            return self.reply("suggested", lines, intents, asking_too=False)
        return self._act(line, judged.ruling)

    def _act(self, line: Input, ruling: Ruling) -> Reply:
        talk, said, intents = self.conversation, line.said, ruling.intents
        suggested, refused = talk.suggested, talk.refused
        talk.drop_held()
        match intents[0].name:
            case "undo" | "redo":
                return self._step(line, intents[0])
            case "tutorial":
                self._practice = Practice(Session(seed=1))
                return Reply("done", self._practice.open(), [intents[0].summary()])
            case "first_evening" if self._game_named:
                intents = (intents[0].but(tags=("game_named",)),)
            case "quit":
                return self.reply("done", [Said(sentence("goodbye"))], intents, asking_too=False)
            case "decline" if suggested:
                return self.reply("done", [Said(sentence("declined"))], intents)
            case "accept" if not suggested:
                raise Refusal("not_yes_or_no" if self.ledger.context.questions else "nothing_asked")
            case "anyway" if not refused:
                raise Refusal("no_refusal")
            case "accept" if suggested:
                overheard = (
                    _overheard(suggested.said, suggested.ruling) if suggested.ruling else None
                )
                return self._commit(line, suggested.said, suggested.intents, overheard)
            case "anyway" if refused:
                intents = tuple(i.but(tags=(*i.tags, "anyway")) for i in refused.intents)
                return self._commit(line, refused.said, intents, None)
        if line.meant:
            return self._commit(line, said, intents, None)
        return self._commit(line, f"heard: {said}", intents, _overheard(said, ruling))

    def _step(self, line: Input, intent: Intent) -> Reply:
        ledger, head = self.ledger, self.ledger.file.head
        lines = ledger.step(intent)
        self.conversation.start_afresh(line)
        news = rolls.between(ledger.file, ledger.campaign, head, ledger.file.head)
        return self.reply("done", lines, [intent], news)

    def _commit(
        self, line: Input, said: str, intents: Sequence[Intent], overheard: Overheard | None
    ) -> Reply:
        ledger, before = self.ledger, self.ledger.context
        events, lines, guidance = ledger.commit(said, intents, overheard)
        self.conversation.follow(line, intents, events)
        asked = any(question not in before.questions for question in ledger.context.questions)
        offered = all("offered" in intent.tags for intent in intents)
        status: Status = "asked" if asked else "suggested" if offered else "done"
        news = rolls.after_line(ledger.file, ledger.campaign, events)
        return self.reply(status, lines, intents, news, guidance=guidance)

    def _refuse(self, judged: Judged, refusal: Refusal) -> Reply:
        """Overheard talk is never refused: it is passed over, or the roll is asked for again."""
        talk, line, intents = self.conversation, judged.line, judged.ruling.intents
        lines = [Said(sentence(refusal.reason, **refusal.values), "no")]
        talk.refused = None
        if isinstance(refusal, AgainstTheRules) and intents:
            talk.refuse(line.said, intents)
            lines += [Said(sentence("say_anyway"), "hint")] * (refusal.reason != "near_miss")
        if "line" in refusal.values and refusal.reason == "near_miss":
            mended = str(refusal.values["line"])
            talk.suggest(mended, self.ledger.reader.read(mended, self.ledger.context).intents)
        if line.meant and refusal.reason in ("answer_first", "not_yes_or_no"):
            talk.renew()
        status: Status = "refused"
        if not line.meant:
            awaited = isinstance(refusal, BadThrow) and any(q.roll for q in talk.questions)
            status = "asked" if awaited else "ignored"
        return self.reply(status, lines, intents)

    def _better_put(self, said: str, fault: Refusal) -> Refusal:
        """A line that cannot be read may name an absent monster, or belong to another game."""
        book = self.ledger.game.book
        if fault.reason not in ("unknown_word", "not_understood", "stray_word", "near_miss"):
            return fault
        word = str(fault.values["word"]) if fault.reason == "unknown_word" else ""
        if word and (monster := bestiary_of(book).named(word)):
            return Refusal("monster_absent", name=monster.name)
        for game in (game for game in GAMES if game != book.id):
            reading = reader_for(game).read(said, Context(people=self.ledger.context.people))
            if reading.verdict == "act":
                intent = reading.intents[0]
                instead = book.equivalents.get(intent.move or intent.field or intent.name)
                reason = "other_game_instead" if instead else "other_game"
                return Refusal(reason, game=game, own=book.id, instead=instead)
        return fault


def _overheard(said: str, ruling: Ruling) -> Overheard:
    return Overheard(said, time.time(), ruling.addressed, ruling.likely, ruling.moves, ruling.stale)
