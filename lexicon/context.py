"""What goes into the lexicon with a line, and what comes out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from lexicon.reading.clues import Clues
from lexicon.reading.trace import Trace
from lexicon.terms.people import Person
from models.campaign.scene import Offer
from models.intents import Intent, Verdict
from models.questions import Question
from models.refusal import Refusal


@dataclass(frozen=True)
class Context:
    """What the table knows that bears on how a line is read."""

    people: tuple[Person, ...] = ()
    items: tuple[tuple[str, str], ...] = ()  # id and name of gear that the rulebook lacks
    questions: Sequence[Question] = ()
    offers: Sequence[Offer] = ()  # in the order that they are shown
    moves: frozenset[str] | None = None  # those that somebody has; None if that is not known
    taught: Mapping[str, str] = field(default_factory=dict)
    speaker: str = ""  # the character whom "I" means
    suggested: bool = False
    last_foe: str = ""  # whom "the other one" is not
    cut_off: str = ""  # the last line, if it was overheard and stopped short
    talked_since: bool = False  # talk has been passed over since Squire last spoke

    @property
    def awaits_roll(self) -> bool:
        return any(question.roll for question in self.questions)


@dataclass(frozen=True)
class Reading:
    verdict: Verdict
    intents: tuple[Intent, ...] = ()
    overheard: bool = False
    fault: Refusal | None = None  # why a typed line was not understood
    trace: tuple[Trace, ...] = ()
    cut_off: str = ""
    clues: Clues = field(default_factory=Clues)  # what an overheard line held, command or not
