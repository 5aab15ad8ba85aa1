"""What Squire is waiting to be told."""

from typing import Any, Literal

from models.campaign.sheet import Who
from models.dice import Roll, Throw
from models.record import Record
from models.rulebook.effects import Option

QuestionKind = Literal["roll", "choice", "who", "confirm", "number", "text"]
Role = Literal["check", "blow", "healing"]  # a check is its actor's own, and has a tier


class Question(Record):
    kind: QuestionKind
    prompt: str  # an id in a flow's prompts.yaml
    values: dict[str, Any] = {}
    owner: Who | None = None
    player: str = ""  # whose it is, while they have no sheet to own it
    asides: tuple["Question", ...] = ()  # the GM's question, as it is put to each who could step up
    options: tuple[Option, ...] = ()
    finer: tuple[Option, ...] = ()  # not shown: those of the next question, which answer both
    pick: int = 1
    roll: Roll | None = None  # on any kind of question that a throw can settle
    examples: tuple[str, ...] = ()  # for `text` and `number`: what "random" draws from
    undrawn: tuple[str, ...] = ()  # labels that "random" passes over, if there are others
    flow: int = 0
    role: Role | None = None  # of the roll that it belongs to, which may not have been opened yet
    move: str = ""
    tiers: dict[str, int] = {}  # a total that stands for each, if only the tier is said
    aimed: bool = False  # an option may be followed by whom it is for
    among: tuple[str, ...] = ()  # who may have shares of the number: "2 to Lux and 1 to Avon"
    opposed: bool = False  # the value `needed` is a number of whoever the roll is against
    sells: bool = False  # its options are wares, so what its owner takes is paid for
    checklist: bool = False  # each option is a yes or a no, and may be answered by itself

    @property
    def key(self) -> str:
        """Names it as it now stands, so that a late answer cannot land on its successor."""
        return f"q{self.flow}-{self.digest()}"


class Answer(Record):
    picks: tuple[str, ...] = ()  # labels
    throw: Throw | None = None
    yes: bool = False
    number: int = 0
    text: str = ""
    targets: tuple[str, ...] = ()  # names
    shares: dict[str, int] = {}  # by name
    settles: tuple[str, ...] = ()  # the labels that it is about, if not all of a checklist
    by: Who | None = None  # the owner of the question


NONE = Option(label="None", words=("nobody", "no one", "nothing", "skip", "no", "done"))
"""The last option of a choice that may be passed up."""
