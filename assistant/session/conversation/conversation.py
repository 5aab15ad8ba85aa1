"""The table's talk: it takes in each line and what came of it, and judges the next by them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from assistant.session import aiming, audience
from assistant.session.conversation import evidence
from assistant.session.conversation.copying import Copying
from assistant.session.conversation.freshness import Freshness
from assistant.session.conversation.ruling import Ruling
from assistant.session.conversation.speakers import Speaker, speaker_named
from assistant.session.conversation.tracking import Tracker
from assistant.session.conversation.weights import Span
from assistant.session.ledger import Ledger
from assistant.session.viewer import GM, Viewer
from lexicon.context import Choice
from lexicon.reader import Context, Reading
from lexicon.terms.papers import Papers
from models import events
from models.campaign.scene import Offer
from models.input import Input
from models.intents import Intent
from models.questions import Question
from models.value import Value


class Held(Value):
    """A line that waits for a "yes" or an "anyway", and what it means."""

    said: str
    intents: tuple[Intent, ...]
    at: float = 0
    span: Span | None = None  # after which even a typed yes is too late
    ruling: Ruling | None = None  # if it was overheard
    choices: tuple[Choice, ...] = ()  # if it can be taken in several ways

    def picked(self, number: int, by: Viewer) -> tuple[Intent, ...]:
        """Only the GM's picks teach the campaign a word."""
        if not self.choices:
            return self.intents
        choice = self.choices[number - 1]
        return (*choice.intents, choice.lesson) if choice.lesson and by.is_gm else choice.intents


class Judged(Value):
    line: Input
    reading: Reading
    ruling: Ruling
    speaker: Viewer = GM
    aim: aiming.Aim | None = None


class Conversation:
    """It reads the ledger, and changes nothing there."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._tracker = Tracker()
        self._memory = self._tracker.memory
        self._freshness = Freshness()
        self._copying = Copying()
        self._listed: tuple[int, ...] = ()  # the review, as it was last shown
        self._spotlight = ledger.campaign.scene.spotlight
        self._suggested: dict[str, Held] = {}  # by player
        self.refused: Held | None = None
        self.last: Judged | None = None
        self._freshness.follow(ledger.context.questions, ledger.context.offers, 0, meant=True)
        if lit := ledger.campaign.sheets.get(self._spotlight or 0):
            evidence.attend(self._memory, lit.name, "spotlight", "")

    def suggested(self, to: Viewer = GM) -> Held | None:
        held = self._suggested.get(to.player)
        lapsed = held and held.span and not self._memory.is_fresh(held.at, held.span)
        return None if lapsed else held

    def suggest(
        self,
        to: Viewer,
        said: str,
        intents: Sequence[Intent],
        span: Span | None = None,
        choices: tuple[Choice, ...] = (),
    ) -> Held:
        last = self.last if to.is_gm else None
        ruling = last.ruling if last and not last.line.meant else None
        self._suggested[to.player] = Held(
            said, tuple(intents), self._memory.now, span, ruling, choices
        )
        return self._suggested[to.player]

    def drop_held(self, of: Viewer) -> None:
        self._suggested.pop(of.player, None)
        self.refused = None if of.is_gm else self.refused

    @property
    def questions(self) -> list[Question]:
        """Those that are fresh."""
        return self._freshness.questions(self._ledger.context.questions, self._memory.now)

    @property
    def offers(self) -> list[Offer]:
        return self._freshness.offers(self._ledger.context.offers, self._memory.now)

    def renew(self) -> None:
        """All that is open is about to be shown."""
        self._freshness.renew(self._memory.now)

    @contextmanager
    def rehearsal(self) -> Iterator[None]:
        """What is heard inside the block is forgotten after it."""
        before = dict(vars(self._memory))
        try:
            yield
        finally:
            vars(self._memory).update(before)

    def read(self, line: Input | str, viewer: Viewer, aim: aiming.Aim | None = None) -> Reading:
        """A line that is meant, against what its speaker can see."""
        context = self._ledger.context
        if not viewer.is_gm:
            table = audience.table_for(viewer, self._ledger.table)
            own = speaker_named(viewer.player, self._ledger.campaign.party).character
            context = context.but(
                questions=table.questions,
                offers=table.offers,
                speaker=own,
                others=frozenset(),  # nor may a slip be mended into a word of the GM's prep
                kinds=(),
                papers=Papers(),
                written=tuple,
                is_place=lambda _: False,
                traps=frozenset(),
                writing="",
                tacit=(),
            )
        held = self.suggested(viewer)
        suggested = max(len(held.choices), 1) if held else 0
        context = context.but(suggested=suggested, outcome=self._ledger.outcome)
        return self._ledger.reader.read(line, aiming.narrowed(context, aim) if aim else context)

    def hear(self, line: Input, viewer: Viewer = GM, aim: aiming.Aim | None = None) -> Judged:
        self._tracker.keep_time(line)
        if line.meant:
            may_copy = viewer.is_gm and not aim
            copied = may_copy and self._copying.read(line.words, self._ledger.context)
            reading = copied or self.read(line, viewer, aim)
            reading = aiming.as_answer(reading, line, aim) if aim else reading
            ruling = Ruling(reading.verdict, self._numbered(reading.intents))
            return Judged(line, reading, ruling, viewer, aim)
        return self._overhear(line)

    def _overhear(self, line: Input) -> Judged:
        # A table that only types never waits for these.
        from assistant.session.conversation.hunch import Hunch
        from assistant.session.conversation.judging import judge
        from assistant.session.conversation.turn import Turn

        speaker = speaker_named(line.speaker, self._ledger.campaign.party)
        reading = self._ledger.reader.read(line, self._overheard_context(speaker))
        ledger = self._ledger
        self._tracker.take_in(ledger.game.book, ledger.campaign, speaker, reading.clues, line.said)
        turn = Turn(
            self._memory,
            self._freshness,
            ledger.game.book,
            ledger.game.calls,
            ledger.campaign.party,
            ledger.context.questions,
            speaker,
            reading.clues,
            Hunch(self._memory.trail, ledger.game.book, ledger.campaign.party),
            reach=self.questions,
        )
        return Judged(line, reading, judge(turn, reading))

    def follow(self, line: Input, intents: Sequence[Intent], told: Sequence[events.Event]) -> None:
        """A line has been played."""
        memory, context = self._memory, self._ledger.context
        calls = [intent for intent in intents if self._is_call(intent)]
        if any(self._displaces(call) for call in calls):
            self._freshness.supersede(meant=line.meant)
        before = self._freshness.flows
        self._freshness.follow(context.questions, context.offers, memory.now, meant=line.meant)
        opened = [q for q in context.questions if q.role == "check" and q.flow not in before]
        memory.guessed &= before
        if not line.meant and calls and not any(call.actors for call in calls):
            memory.guessed |= {question.flow for question in opened}
        if line.meant or any(intent.name != "spotlight" for intent in intents):
            memory.changed_at = memory.now
        for event in told:
            self._note(line, event)
        if opened:
            self._tracker.ask_for_dice()
        for question in opened if line.meant else ():
            actor = question.owner.name if question.owner else ""
            memory.trail = memory.trail.with_call(actor, question.move or "")
        memory.calls = {**memory.calls, **{evidence.key_of(call): call for call in calls}}
        self._follow_the_spotlight(line, intents)

    def _note(self, line: Input, event: events.Event) -> None:
        campaign = self._ledger.campaign
        self._tracker.note(self._ledger.game.book, campaign, event)
        match event:
            case events.Reviewed():
                self._listed = tuple(row.id for row in event.rows)
            case events.Shown(page="scene" | "what_now"):
                self.renew()
            case events.MarkedXp() if not line.meant and campaign.moments.keys().isdisjoint(
                event.moments
            ):
                # Their roll was missed, though no total was said.
                self._freshness.supersede(meant=False, owner=event.who)
                self._tracker.call_off()

    def start_afresh(self, line: Input) -> None:
        """After an undo or a redo, the last roll and wound may be said again and mean it."""
        self._memory.settled, self._memory.proposal, self._memory.applied = None, None, ()
        self.follow(line, (), ())

    def _is_call(self, intent: Intent) -> bool:
        move = self._ledger.game.book.moves.get(intent.move or "")
        is_rolled = move is None or bool(move.roll or move.via)
        return intent.name in self._ledger.game.calls and is_rolled

    def _displaces(self, call: Intent) -> bool:
        """Help is given to the roll at hand, and "first" and "then" keep it in mind too."""
        move = self._ledger.game.book.moves.get(call.move or "")
        return not (move and move.roll == "bond") and {"first", "then"}.isdisjoint(call.tags)

    def _overheard_context(self, speaker: Speaker) -> Context:
        context, last, held = self._ledger.context, self.last, self.suggested()
        # A name said aloud is seldom meant for the review.
        offers = [offer for offer in self.offers if not offer.places]
        passed_over = last is not None and not last.line.meant and last.ruling.verdict == "ignore"
        return context.but(
            questions=self.questions,
            offers=offers,
            speaker=speaker.character,
            suggested=int(bool(held and self._memory.is_fresh(held.at))),
            cut_off=last.reading.cut_off if last and passed_over else "",
            talked_since=passed_over,
        )

    def number_the_review(self) -> dict[int, int]:
        """By entry. They are on a screen now, so each keeps its number when another goes."""
        self._listed = self._listing()
        return {id: number for number, id in enumerate(self._listed, 1)}

    def _listing(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys((*self._listed, *self._ledger.campaign.review)))

    def _numbered(self, intents: Sequence[Intent]) -> tuple[Intent, ...]:
        """A number means the entry that had it when the review was last shown."""
        numbered = dict(enumerate(self._listing(), 1))
        return tuple(
            intent.but(ref=numbered.get(intent.count or 0))
            if intent.name in ("place", "strike")
            else intent
            for intent in intents
        )

    def _follow_the_spotlight(self, line: Input, intents: Sequence[Intent]) -> None:
        """The spotlight counts for most when the GM has just given it."""
        memory, campaign = self._memory, self._ledger.campaign
        before, self._spotlight = self._spotlight, campaign.scene.spotlight
        lit = campaign.sheets.get(self._spotlight or 0)
        given = any(intent.name == "spotlight" for intent in intents)
        deeds = (intent for intent in intents if intent.name != "cancel")
        named = lit is not None and any(lit.name in deed.actors for deed in deeds)
        if lit and (given or named or (line.meant and before != lit.id)):
            evidence.attend(memory, lit.name, "spotlight", line.said)
            memory.trail = memory.trail.with_spotlight(lit.name) if line.meant else memory.trail
        elif lit is None and (given or before):
            memory.attention = memory.attention.emptied()
