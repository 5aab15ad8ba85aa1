"""All that the conversation remembers. None of it is saved."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from assistant.session.conversation.belief import Belief
from assistant.session.conversation.weights import Span, weights
from lexicon.reading.clues import Cue, Mention
from lexicon.trail.trail import Trail
from models.dice import RollResult
from models.intents import Intent
from models.value import Value

LONG_AGO = -1e9


class Settled(Value):
    """A roll whose total is in."""

    id: int
    actor: str
    move: str
    result: RollResult
    at: float


class Applied(Value):
    """A change to a sheet, which the table may well say again."""

    command: str
    who: str
    amounts: tuple[int, ...]  # as it was said, and as it came out
    at: float
    moment: int | None
    spoken: bool = True  # a miss's XP is marked before anybody says so


class Proposal(Value):
    """A higher total that somebody has said a roll could have."""

    roll: int
    total: int
    at: float


@dataclass
class Memory:
    """Every field is replaced and never changed in place, so a shallow copy is a snapshot."""

    state: str = "chatting"  # the stage
    stage_at: float = 0
    now: float = 0  # in words
    before: float = 0  # when the line before this one ended
    seconds: float | None = None
    attention: Belief = field(default_factory=lambda: Belief(weights().attention.half_life))
    air: Belief = field(default_factory=lambda: Belief(weights().air.half_life))
    calls: Mapping[str, Intent] = field(default_factory=dict)  # what each move in the air would be
    cues: Mapping[Cue, float] = field(default_factory=dict)  # when each was last heard
    stat: tuple[str, float] = ("", LONG_AGO)
    called: str = ""  # the move that was last called for, and not only spoken of
    called_at: float = LONG_AGO  # dice were last asked for
    raised_at: float = LONG_AGO  # or a move last came up
    stirred_at: float = LONG_AGO  # or anything was said that could lead to a roll
    changed_at: float = LONG_AGO
    guessed: frozenset[int] = frozenset()  # open rolls whose actor was not named
    settled: Settled | None = None
    helped: Settled | None = None  # the roll before, if that one was to aid it
    proposal: Proposal | None = None
    applied: tuple[Applied, ...] = ()
    blow: tuple[int, float] = (0, LONG_AGO)  # the last that was said, even if it was not applied
    trail: Trail = field(default_factory=Trail)

    def is_fresh(self, at: float, span: Span | None = None) -> bool:
        return self.now - at <= (weights().spans[span] if span else weights().stale_after)

    def heard_at(self, cue: Cue) -> float:
        return self.cues.get(cue, LONG_AGO)

    def heard_since(self, cue: Cue, at: float) -> bool:
        return self.heard_at(cue) > at

    def is_afterword(self, mention: Mention) -> bool:
        """The table goes on naming the move that it has just rolled. A new deed is no such talk."""
        last = self.settled
        same = last is not None and last.move == (mention.call.move or mention.call.name)
        anew = mention.manner == "deed" or bool(mention.call.actors) or "again" in self.latest_cues
        return bool(
            last
            and same
            and not anew
            and self.called_at <= last.at
            and self.is_fresh(last.at, "afterword")
        )

    @property
    def latest_cues(self) -> set[Cue]:
        return {cue for cue, at in self.cues.items() if at == self.now}

    @property
    def fresh_stat(self) -> str:
        """Or `bond`."""
        stat, at = self.stat
        return stat if self.is_fresh(at, "stat") else ""
