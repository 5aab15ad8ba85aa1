"""Keeping the conversation's memory up with what is said, and with what comes of it."""

from statemachine.transition_list import TransitionList

from assistant.session.conversation import evidence
from assistant.session.conversation.memory import LONG_AGO, Applied, Memory, Settled
from assistant.session.conversation.speakers import Speaker
from assistant.session.conversation.stages import Stages
from assistant.session.conversation.weights import weights
from lexicon.reading.clues import Clues, Mention
from lexicon.trail.trail import GM, Trail
from models import events
from models.campaign.campaign import Campaign
from models.input import Input
from models.rulebook.book import Rulebook
from models.rulebook.moves import tier_of

_MOST_APPLIED = 24
_STIRRING = {"@move", "@spell", "@stat"}


class Tracker:
    def __init__(self) -> None:
        self.memory = Memory()

    def keep_time(self, line: Input) -> None:
        """The clock runs on words, or on seconds where those come to more."""
        memory, limits, waited = self.memory, weights(), 0.0
        if line.at is not None and memory.seconds is not None:
            waited = (line.at - memory.seconds) * limits.stale_after / limits.stale_after_seconds
        memory.before = memory.now
        memory.now += max(len(line.words.split()), waited)
        memory.seconds = memory.seconds if line.at is None else line.at
        if waited > limits.stale_after:
            memory.trail = Trail()
        if not memory.is_fresh(memory.stage_at):
            self.lapse()

    def take_in(
        self, book: Rulebook, campaign: Campaign, speaker: Speaker, clues: Clues, said: str
    ) -> None:
        memory = self.memory
        if clues.addressed and not speaker.characters:
            self._stop_supposing()  # rules are not read to somebody by name
        memory.cues = {**memory.cues, **dict.fromkeys(clues.cues, memory.now)}
        memory.stat = (clues.stat, memory.now) if clues.stat else memory.stat
        memory.trail = memory.trail.with_line(
            clues.pieces, GM if speaker.is_gm else speaker.character
        )
        stirring = any(piece.hint or piece.mask in _STIRRING for piece in clues.pieces)
        if stirring or not clues.cues.isdisjoint(("dice", "demand", "bond")):
            memory.stirred_at = memory.now
        evidence.note_people(memory, speaker, clues, said)
        for mention in clues.mentions:
            if mention.manner == "called" or not memory.is_afterword(mention):
                evidence.note_mention(memory, campaign.party, mention)
                self._follow_mention(mention)
        in_the_air = memory.state in ("discussing", "rolling")
        if "bond" in clues.cues and in_the_air:
            evidence.note_bond(memory, book)
        for_harm = memory.state != "rolling" and memory.is_fresh(memory.heard_at("harm"), "harm")
        picked_up = "dice" in clues.cues and in_the_air and not for_harm
        demanded = "demand" in clues.cues and "harm" not in clues.cues
        if demanded and self._is_for_the_effect(clues):
            memory.cues = {**memory.cues, "dealing": memory.now}
        elif picked_up or demanded:
            self.ask_for_dice()

    def _is_for_the_effect(self, clues: Clues) -> bool:
        """A bare "roll it", just after a hit, asks for its damage or its healing."""
        memory, last = self.memory, self.memory.settled
        if not (last and memory.state == "resolving" and memory.is_fresh(last.at, "echo")):
            return False
        is_bare = memory.stat[1] <= last.at and not (clues.addressed or "again" in clues.cues)
        return is_bare and tier_of(last.result.total) != "miss"

    def note(self, book: Rulebook, campaign: Campaign, event: events.Event) -> None:
        """Something has happened on the sheets."""
        memory, moment = self.memory, max(event.moments, default=None)
        match event:
            case events.Rolled(tier=str(), result=result) if result:
                actor = event.who.name if event.who else ""
                self._settle(book, Settled(event.id, actor, event.move, result, memory.now))
            case events.Damaged():
                self._wound(event.who.name, (event.amount, event.taken), moment)
            case events.Wounded():
                self._wound(event.who.name, (event.amount,), moment)
            case events.Healed():
                amounts = (event.amount, event.after - event.before)
                self._apply(Applied("heal", event.who.name, amounts, memory.now, moment))
            case events.MarkedXp():
                miss = moment if moment in campaign.moments else None
                self._apply(Applied("xp", event.who.name, (), memory.now, miss, spoken=not miss))
            case events.TakenBack():
                memory.applied = tuple(a for a in memory.applied if a.moment != event.moment)

    def ask_for_dice(self) -> None:
        memory = self.memory
        memory.called_at = memory.raised_at = memory.stage_at = memory.now
        self._follow(Stages.ask_for_dice)

    def call_off(self) -> None:
        """No total is coming."""
        self.memory.stirred_at = LONG_AGO
        self.lapse()

    def lapse(self) -> None:
        self._follow(Stages.lapse)

    def _follow(self, event: TransitionList) -> None:
        self.memory.state = Stages.after(self.memory.state, event)

    def _follow_mention(self, mention: Mention) -> None:
        memory = self.memory
        if mention.manner in ("called", "hinted"):
            self.ask_for_dice()
        elif mention.manner == "negated" and not memory.air.fresh(memory.now):
            self.call_off()
        elif mention.manner in ("deed", "named"):
            memory.raised_at = memory.now
            memory.stage_at = memory.stage_at if memory.state == "rolling" else memory.now
            self._follow(Stages.mention)

    def _settle(self, book: Rulebook, settled: Settled) -> None:
        memory = self.memory
        if not (memory.settled and memory.settled.id == settled.id):
            memory.air, memory.stat = memory.air.emptied(), ("", memory.now)
            memory.called = ""
            helps = settled.move in book.moves and book.moves[settled.move].roll == "bond"
            memory.helped = memory.settled if helps else None
        memory.settled, memory.stage_at, memory.proposal = settled, memory.now, None
        memory.trail = memory.trail.with_roll(settled.result.total, settled.move, settled.actor)
        self._stop_supposing()
        self._follow(Stages.settle)
        if settled.actor:
            evidence.attend(memory, settled.actor, "rolled", "")

    def _wound(self, who: str, amounts: tuple[int, ...], moment: int | None) -> None:
        memory = self.memory
        memory.cues = {**memory.cues, "harm": memory.now}
        memory.trail = memory.trail.with_wound(amounts[0], who)
        self._apply(Applied("damage", who, amounts, memory.now, moment))
        if memory.state == "discussing":  # the GM has ruled without a roll
            self.lapse()

    def _apply(self, applied: Applied) -> None:
        self.memory.applied = (*self.memory.applied, applied)[-_MOST_APPLIED:]

    def _stop_supposing(self) -> None:
        cues = self.memory.cues.items()
        self.memory.cues = {cue: at for cue, at in cues if cue not in ("reading", "plan")}
