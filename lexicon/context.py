"""What goes into the lexicon with a line, and what comes out."""

from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from typing import NamedTuple

from msgspec import field

from lexicon.reading.clues import Clues
from lexicon.reading.trace import Trace
from lexicon.terms.papers import Papers
from lexicon.terms.people import Person
from models.campaign.scene import Offer
from models.dice import Roll
from models.intents import Intent, Verdict
from models.questions import Question
from models.refusal import Refusal
from models.value import Value

KEYS = ("a", "b", "c")  # that pick among readings

Outcome = frozenset[str]
"""What a reading would change. It is empty for nothing, and None stands for a refusal."""


class Recent(NamedTuple):
    """What the last few lines were about."""

    played: Sequence[Intent] = ()  # the last that changed something
    lately: Sequence[Intent] = ()  # those of all the lines that did, the newest first
    foe: str | None = None  # the last one named or added; empty if there were several at once
    person: str = ""  # the only character that the last line was about
    thing: str = ""  # gear that was gained or spoken of since
    holder: str = ""
    gained: int = 0  # how many of it


class Context(Value):
    """What the table knows that bears on how a line is read."""

    people: tuple[Person, ...] = ()
    items: tuple[tuple[str, str], ...] = ()  # id and name of gear that the rulebook lacks
    questions: Sequence[Question] = ()
    offers: Sequence[Offer] = ()  # in the order that they are shown
    moves: frozenset[str] | None = None  # those that somebody has; None if that is not known
    taught: Mapping[str, str] = field(default_factory=dict)
    learned: Mapping[str, str] = field(default_factory=dict)  # a word, and the meaning it had
    speaker: str = ""  # the character whom "I" means
    spotlight: str = ""
    suggested: int = 0  # how many readings wait for the speaker to pick one
    others: frozenset[str] = frozenset()  # the words in the names of NPCs, places and the like
    kinds: tuple[str, ...] = ()  # the names of the monsters that the campaign keeps
    papers: Papers = field(default_factory=Papers)
    written: Callable[[], Iterable[Set[str]]] = tuple  # the words of each note and fact, singular
    writing: str = ""  # the kind of paper that has just been made, if play has not gone on since
    tacit: Sequence[Question] = ()  # not asked aloud, so only a line that is no command answers
    is_place: Callable[[str], bool] = lambda _: False  # on the desk
    at_a_place: bool = False
    in_a_dungeon: bool = False
    traps: frozenset[str] = frozenset()  # the words of those where the party is
    last_foe: str = ""  # whom "the other one" is not
    recent: Callable[[], Recent] = Recent  # worked out only for a line that points back
    outcome: Callable[[Sequence[Intent]], Outcome | None] = lambda said: frozenset([repr(said)])
    cut_off: str = ""  # the last line, if it was overheard and stopped short
    talked_since: bool = False  # talk has been passed over since Squire last spoke

    @property
    def foes(self) -> tuple[str, ...]:
        """Those that still stand."""
        return tuple(person.name for person in self.people if person.monster and person.in_play)

    @property
    def unasked(self) -> "Context":
        """With nothing open that a line could answer."""
        return self.but(questions=(), offers=(), suggested=0, tacit=())

    @property
    def awaited_roll(self) -> Roll | None:
        return next((question.roll for question in self.questions if question.roll), None)

    @property
    def awaits_roll(self) -> bool:
        return self.awaited_roll is not None


class Choice(NamedTuple):
    """One way to take a line that no phrase reads."""

    plain: str  # what it comes to, in words that the phrases do read
    intents: tuple[Intent, ...]
    chance: float
    cues: tuple[str, ...] = ()  # the words that spoke most for it
    left_out: tuple[str, ...] = ()  # words that it makes nothing of, and that could matter
    is_whole: bool = True  # or else it must be surer to be done unasked
    lesson: Intent | None = None  # what the campaign learns if the GM picks it
    is_costly: bool = False  # it changes much, and no figure or plain word vouches for it


class Reading(Value):
    verdict: Verdict
    intents: tuple[Intent, ...] = ()
    overheard: bool = False
    fault: Refusal | None = None  # why a typed line was not understood
    trace: tuple[Trace, ...] = ()
    spare: tuple[int, ...] = ()  # where a typed line has words that no phrase took
    unread: str = ""  # a whole clause among them, as it was written
    choices: tuple[Choice, ...] = ()  # the likeliest first
    cut_off: str = ""
    clues: Clues = field(default_factory=Clues)  # what an overheard line held, command or not
