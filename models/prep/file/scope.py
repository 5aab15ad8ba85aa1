"""Where in a prep file a line stands."""

from models.prep.facts import Fact
from models.prep.file.drafts import Draft
from models.prep.file.vocabulary import NOTES, fact_called
from models.value import Value


class Scope(Value):
    owner: Draft | None = None  # the paper that it is written under
    latest: Draft | None = None  # the paper just before it, at its own level
    runs_on: bool = False  # that paper began in a paragraph, so the next may be its too
    section: str = ""  # the kind that its section gathers
    topic: str = ""  # a heading over it that names no paper
    heading: str = ""  # the nearest one that is no section's
    numbered: bool = False  # its owner's rooms have numbers, or a section of their own

    @property
    def under(self) -> str:
        """The kind of its owner, unless a topic has come between."""
        return self.owner.kind if self.owner and not self.topic else ""

    @property
    def in_notes(self) -> bool:
        return self.section in NOTES

    @property
    def subject(self) -> str:
        """What a note that is left here is about."""
        return ", ".join(filter(None, [self.owner.name if self.owner else "", self.topic]))

    def fact(self, label: str) -> tuple[Draft, Fact] | None:
        """Of the nearest paper that has one. Stakes often follow a front's last danger."""
        owner = self.owner if self.under else None
        near = [self.latest, owner] if self.section else [owner, self.latest]
        front = owner.parent if owner and owner.kind == "danger" else None
        for draft in filter(None, [*near, front]):
            if label and (fact := fact_called(draft.kind, label)):
                return draft, fact
        return None
