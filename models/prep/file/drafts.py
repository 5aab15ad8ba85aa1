"""What a prep file says, before it meets the campaign."""

from dataclasses import dataclass, field
from typing import NamedTuple

from models.campaign.desk import Prep, Steading, kind_of_prep
from models.prep import stat_blocks
from models.prep.describing import described, parts
from models.prep.facts import Fact
from models.prep.file.escapes import bare
from models.prep.file.lines import says_nothing
from models.prep.file.vocabulary import blank
from models.prep.stat_shapes import DICE
from models.prep.tables import facts_of
from models.refusal import Refusal
from models.words import slug

MOST_PAPERS = 2_000
MOST_NOTES = 10_000
MOST_LINES = 1_000  # of one paper
LONGEST_NAME = 60

Facts = dict[str, tuple[str, ...]]
"""The words of each fact that is stated, by its field."""


@dataclass(eq=False)
class Draft:
    prep: Prep
    line: int
    parent: "Draft | None" = None  # a danger's front, or a room's place
    number: int | None = None
    found_in: "Draft | None" = None  # the paper that it is written under
    stated: set[str] = field(default_factory=set)  # even as what it would be if left out
    lines: int = 0

    @property
    def kind(self) -> str:
        return kind_of_prep(self.prep)

    @property
    def name(self) -> str:
        return self.prep.name

    @property
    def facts(self) -> Facts:
        unsaid = blank(self.kind, self.name)
        return {
            fact.field: tuple(fact.written(self.prep))
            for fact in facts_of(self.prep)
            if fact.field in self.stated or fact.value(self.prep) != fact.value(unsaid)
        }

    def state(self, fact: Fact, label: str, words: str) -> None:
        """Under a label in the plural, the words may be several."""
        self._count_line()
        several = fact.many and slug(label) != slug(fact.label)
        if says_nothing(words) and (fact.many or fact.read is str):
            pass
        elif fact.listed:
            for _, part in parts(words.replace("\n", ", ") if several else words):
                if not (several and self.sort(part)):
                    self.prep = fact.stated(self.prep, bare(part))
        elif fact.many:
            for part in filter(None, map(bare, words.split(";") if several else [words])):
                self.prep = fact.stated(self.prep, part)
        else:
            self._state_one(fact, words)
        self.stated.add(fact.field)

    def _state_one(self, fact: Fact, words: str) -> None:
        had = fact.written(self.prep)
        if had and fact.read is str and (fact.label == "description" or fact.field in self.stated):
            self._extend(fact, bare(words))
        elif fact.field == "attack" and DICE.search(words):
            self.describe(f"{fact.label}: {words}")
        else:
            self._set(fact, words, had)

    def _extend(self, fact: Fact, words: str) -> None:
        had = "".join(fact.written(self.prep))
        gap = " " if had.endswith((".", "!", "?", '"', ":")) else "; " if had else ""
        self.prep = fact.stated(self.prep, had + gap + words)

    def _set(self, fact: Fact, words: str, had: list[str]) -> None:
        try:
            prep = fact.stated(self.prep, bare(words if fact.read is str else words.rstrip(".")))
        except Refusal:
            if self.sort(words) or self.sort(f"{words} {fact.label}"):
                return
            raise
        if fact.field in self.stated and fact.written(prep) != had:
            raise Refusal("prep_said_twice", name=self.name, what=fact.label)
        self.prep = prep

    def sort(self, words: str) -> bool:
        """Takes words with no label if all of them are facts, as in "poor, steady, militia"."""
        try:
            prep, prose = self._sorted(words.rstrip("."))
        except Refusal:
            return False
        if prose or prep == self.prep:
            return False
        self.prep = prep
        return True

    def describe(self, words: str) -> None:
        """Takes what facts there are among the words, and the rest as description."""
        self._count_line()
        self.prep, prose = self._sorted(words)
        if prose:
            self._extend(self._description, prose)

    def _count_line(self) -> None:
        self.lines += 1
        if self.lines > MOST_LINES:
            raise Refusal("prep_too_much", line=self.line, name=self.name, most=f"{MOST_LINES:,}")

    @property
    def _description(self) -> Fact:
        return next(fact for fact in facts_of(self.prep) if fact.label == "description")

    def _sorted(self, words: str) -> tuple[Prep, str]:
        """With the facts among the words, and then what is left of them."""
        # A stat block has a line for each part. Elsewhere, a line may only be wrapped.
        gap = {"monster": "\n", "steading": ", "}.get(self.kind, " ")
        about, had = self._description, self._description.value(self.prep)
        prep = described(about.with_value(self.prep, ""), gap.join(map(bare, words.split("\n"))))
        return about.with_value(prep, had), about.value(prep)


class DraftNote(NamedTuple):
    text: str
    line: int
    mark: str = ""  # such as "public"
    stray: bool = False  # it was not written as a note, but fitted nowhere else
    why: Refusal | None = None


class Drafts:
    def __init__(self) -> None:
        self.notes: list[DraftNote] = []
        self._papers: dict[tuple[str, Draft | None, int | None, str], Draft] = {}
        self._last: dict[str, Draft] = {}

    @property
    def papers(self) -> list[Draft]:
        """Each comes after its parent."""
        return list(self._papers.values())

    def paper(
        self,
        kind: str,
        name: str,
        line: int,
        parent: Draft | None = None,
        number: int | None = None,
    ) -> Draft:
        """A second heading of the same name goes on with the first."""
        longest = stat_blocks.LONGEST_NAME if kind == "monster" else LONGEST_NAME
        if len(name) > longest or not slug(name):
            raise Refusal("prep_bad_name", line=line, most=longest)
        key = family(kind), parent, number, name_key(name)
        draft = self._papers.setdefault(key, Draft(blank(kind, name), line, parent, number))
        if len(self._papers) > MOST_PAPERS:
            raise Refusal("prep_too_many_papers", line=line, most=f"{MOST_PAPERS:,}")
        if kind == "steading" and not isinstance(draft.prep, Steading):
            draft.prep = as_steading(draft.prep)
        self._last[family(kind)] = draft
        return draft

    def last(self, of_family: str) -> Draft | None:
        return self._last.get(of_family)

    def add_note(self, note: DraftNote) -> None:
        if len(self.notes) >= MOST_NOTES:
            raise Refusal("prep_too_many_notes", line=note.line, most=f"{MOST_NOTES:,}")
        self.notes.append(note)


def name_key(name: str) -> str:
    return slug(name).removeprefix("the_")


def family(kind: str) -> str:
    """A site that gains rooms or a market is still the same place."""
    return "place" if kind in ("site", "dungeon", "steading") else kind


def as_steading(place: Prep) -> Steading:
    return Steading.model_validate(dict(place) | {"kind": "steading"})
