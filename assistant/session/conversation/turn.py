"""One overheard line being judged, with all that bears on it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from assistant.session.conversation import evidence
from assistant.session.conversation.evidence import Guess
from assistant.session.conversation.freshness import Freshness
from assistant.session.conversation.hunch import Hunch
from assistant.session.conversation.memory import Memory
from assistant.session.conversation.ruling import Ground, Reason
from assistant.session.conversation.speakers import Speaker
from lexicon.reading.clues import Clues
from lexicon.trail.opinion import Kind, Number
from models.campaign.sheet import Sheet
from models.commands import CommandName
from models.intents import Intent
from models.questions import Question
from models.rulebook.book import Rulebook


@dataclass
class Turn:
    memory: Memory
    freshness: Freshness
    book: Rulebook
    calls: Sequence[CommandName]  # the commands that call for a roll, the plainest first
    party: Sequence[Sheet]
    questions: Sequence[Question]  # all that are open
    speaker: Speaker
    clues: Clues
    hunch: Hunch
    reach: list[Question] = field(default_factory=list)  # those that the line may be about
    call: Intent | None = None  # the roll that it is about
    called_on: str = ""  # whom that roll was opened for, if it is being opened anew
    in_doubt: bool = False  # whether it is a roll at all
    reasons: list[Reason] = field(default_factory=list)

    @property
    def fresh(self) -> list[Question]:
        return self.freshness.questions(self.questions, self.memory.now)

    def who(self) -> Guess:
        to_another = self.call is None and self.clues.cues & {"you", "self"} == {"you"}
        besides = self.speaker.character if to_another else self._helped()
        hunch = self.hunch.people((self.call.move or "") if self.call else None)
        guess = evidence.who(self.memory, self.book, self.party, self.call, besides, hunch)
        # Others chat while one rolls, so only the total's own line can give the roll to them.
        shown = {self.called_on, self.speaker.character, *self.clues.named}
        is_disputed = bool(self.called_on) and guess.best not in shown
        return guess.but(sure=False) if is_disputed or self.in_doubt else guess

    def which_move(self, stat: str) -> Guess:
        return evidence.which_move(self.memory, self.book, stat, self.hunch.moves)

    def likely(self, least: float, ground: Ground, *kinds: Kind) -> Number | None:
        """The number that the second opinion takes for one of these kinds, if it is sure enough."""
        number = self.hunch.likeliest(*kinds)
        if number is None or number.chance(*kinds) < least:
            return None
        self.because(ground, f"{number.chance(*kinds):.0%}")
        return number

    def _helped(self) -> str:
        """Nobody aids their own roll."""
        move, last = self.book.moves.get((self.call and self.call.move) or ""), self.memory.settled
        if move is None or move.roll != "bond":
            return ""
        if self.speaker.character and not self.clues.cues.isdisjoint(("self", "own_dice")):
            return ""
        rolling = (question for question in self.fresh if question.role == "check")
        owners = [q.owner.name for q in rolling if q.owner and q.move != move.id]
        return next(
            iter(owners),
            last.actor if last and last.move != move.id and self.memory.is_fresh(last.at) else "",
        )

    def adopt(self, trial: "Turn") -> None:
        """Keep what was found on a copy."""
        vars(self).update(vars(trial))

    def because(self, kind: Ground, subject: object = "", at: float | None = None) -> None:
        ago = 0 if at is None else round(self.memory.now - at)
        self.reasons.append(Reason(kind, str(subject), ago=ago))
