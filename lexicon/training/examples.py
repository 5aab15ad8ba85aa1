"""The typed lines with their slots filled in, and the role of each piece."""

import random
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from lexicon.ranking.marks import Mark, marks_of
from lexicon.ranking.meanings import NONE, Meaning, meanings
from lexicon.ranking.roles import open_to
from lexicon.reader import Context, Reader
from lexicon.terms.numbers import SMALL
from lexicon.terms.people import Person
from lexicon.text.line import Line
from lexicon.text.shorthand import in_words
from models.rulebook.loading import load_rulebook
from models.words import plural
from models.yaml_files import read_yaml

FOLDER = Path(__file__).with_name("typed")
# The roles that a slot of a training line may stand for. The first that the meaning has is taken.
_ROLES = {
    "pc": "pc who", "pcs": "pc who", "foe": "foe who", "foes": "foe who", "to_pc": "to",
    "by_pc": "by", "by_foe": "by", "item": "item thing", "items": "item thing",
    "monsters": "monster", "name": "name monster", "n": "n count", "how_many": "count n",
}  # fmt: skip

_NUMBERS = (
    ", {hp} hp", " with {hp} hit points", ": {hp} HP, {armor} armor, {dice} damage",
    ", {hp} hp, {dice} damage", " (hp {hp}, armor {armor}, {dice})", " {hp} hp ac {armor}",
    ", {hp} hit points each", ", with {hp} hit points, {armor} armor and {dice} damage",
)  # fmt: skip
_OWNING = {"of", "his", "her", "their", "the", "more"}

Piece = tuple[str, str]  # text, and the slot that it fills


class Template(NamedTuple):
    voice: str
    meaning: str
    text: str


class Example(NamedTuple):
    template: Template
    line: Line
    marks: list[Mark]
    slots: list[str]  # one for each piece

    def roles(self, meaning: Meaning) -> Iterator[tuple[int, str]]:
        """For each piece that has a choice."""
        for at, (mark, slot) in enumerate(zip(self.marks, self.slots, strict=True)):
            ahead = [
                s
                for m, s in zip(self.marks[at + 1 :], self.slots[at + 1 :], strict=True)
                if m.mask not in _OWNING
            ]
            counts = mark.kind == "num" and ahead[:1] in (["item"], ["monster"], ["monsters"])
            slot = slot or "how_many" * counts  # "one of her {item}s"
            written_out = mark.kind == "item" and not {"item", "items"} & {*self.slots}
            slot = slot or "item" * written_out
            if possible := open_to(meaning, self.line, mark):
                yield at, next((r for r in _ROLES.get(slot, slot).split() if r in possible), NONE)


def templates() -> Iterator[Template]:
    for file in sorted(FOLDER.glob("*.txt")):
        meaning = ""
        for row in file.read_text("utf-8").splitlines():
            if row.startswith("## "):
                meaning = row[3:].strip()
            elif row.strip() and not row.startswith("# "):
                yield Template(file.stem, meaning, row)
                if meaning == "arrive":  # any arrival may go on to give the numbers
                    tail = random.Random(row).choice(_NUMBERS)
                    yield Template(file.stem, "new_monster", row.rstrip(".!?") + tail)


class Filler:
    def __init__(self) -> None:
        self._book = load_rulebook("classic")
        self._readers = [Reader(self._book), Reader(load_rulebook("survival"))]
        lists = read_yaml(Path(__file__).with_name("fillers.yaml"))
        self._lists = {k: v.split() if isinstance(v, str) else v for k, v in lists.items()}
        self._lists |= {
            "move": [move.name for move in self._book.moves.values() if move.kind == "basic"],
            "stat": [*self._book.rules.stats, *self._book.rules.stats.values()],
            "spell": [spell.name for spell in self._book.spells.values()],
            "debility": [*self._book.rules.debilities],
        }
        self._family = family = lists["family"]
        self._people = (
            *map(Person, lists["characters"]),
            *(Person(name, monster=True, family=name) for name in lists["foes"]),
            *(Person(f"{family} {n}", monster=True, family=family) for n in (1, 2, 3)),
        )

    def filled(self, template: Template, turn: int) -> Example:
        """The same template and turn always give the same line."""
        self._chance = random.Random(f"{template.text}/{turn}")
        playable = [r for r in self._readers if meanings(r.book.engine)[template.meaning].plain]
        readers = playable or self._readers
        self._reader = readers[turn % len(readers)]
        self._meaning, self._carried = template.meaning, set[str]()
        self._free = self._chance.sample(self._lists["characters"], 5)
        pieces: list[Piece] = []
        for at, part in enumerate(re.split(r"\{(\w+)\}", template.text)):
            pieces += self._fill(part, pieces) if at % 2 else [(in_words(part), "")]
        items = tuple(sorted((name.replace(" ", "_"), name) for name in self._carried))
        line = self._reader.spot("".join(text for text, _ in pieces), Context(self._people, items))
        slots = [slot for text, slot in pieces for _ in text]
        marks = marks_of(line)
        return Example(template, line, marks, [slots[line.tokens[m.end - 1].start] for m in marks])

    def _any(self, name: str) -> Any:
        return self._chance.choice(self._lists[name])

    def _odds(self, chance: float) -> bool:
        return self._chance.random() < chance

    def _number(self, most: int = 12, least: int = 1) -> str:
        number = self._chance.randint(least, most)
        return SMALL[number] if number < len(SMALL) and self._odds(0.25) else str(number)

    def _fill(self, slot: str, before: list[Piece]) -> list[Piece]:
        after_the = before[-1][0].lower().endswith("the ")
        match slot:
            case "pc" if self._odds(0.08):
                return [
                    (
                        self._chance.choice(
                            ["he", "she", "him", "her"][2 * bool(before[-1][0]) :][:2]
                        ),
                        "",
                    )
                ]
            case "items":
                return [(self._number(6, 2), "how_many"), (" ", ""), (plural(self._thing()), slot)]
            case "item" | "coins" if self._meaning in ("gain", "lose") and self._odds(0.12):
                more = self._chance.choice([" and a ", " and a ", ", and the "])
                return [(self._text(slot, after_the), slot), (more, ""), (self._thing(), "item")]
            case "monsters" if self._meaning == "arrive" and self._odds(0.1):
                return [
                    (plural(self._monster()), slot),
                    (" and a ", ""),
                    (self._monster(), "monster"),
                ]
        return [(self._text(slot, after_the), slot)]

    def _text(self, slot: str, after_the: bool) -> str:
        bare = self._meaning in ("buy", "sell") and self._odds(0.1)
        makers: dict[str, Callable[[], str]] = {
            "pc by_pc to_pc": lambda: self._free.pop() if self._free else self._any("characters"),
            "other": lambda: self._text("foe" if after_the or self._odds(0.5) else "pc", after_the),
            "foe by_foe": lambda: self._chance.choice([*self._lists["foes"], f"{self._family} 2"]),
            "foes": lambda: f"{'' if after_the else 'the '}{plural(self._family)}",
            "n x hp": lambda: self._number(least=2 if self._meaning == "arrive" else 1),
            "n2 pierce armor": lambda: self._number(6),
            "coins": lambda: self._number(60, 2) + ("" if bare else f" {self._any('money')}"),
            "item": self._thing,
            "monster": self._monster,
            "monsters": lambda: plural(self._monster()),
            "span": lambda: f"{self._number(6, 2)} {self._any('units')}",
        }
        make = next((make for slots, make in makers.items() if slot in slots.split()), None)
        return make() if make else str(self._any(slot))

    def _thing(self) -> str:
        """What is gained may be new to the table. Anything else is on a sheet or a price list."""
        if self._odds(0.06):  # or a ration would only ever be eaten
            return "ration"
        if self._odds(0.33):
            return self._chance.choice([i.name for i in self._reader.book.items.values() if i.cost])
        kinds = self._chance.sample(
            self._lists["thing_kinds"], self._chance.choice([0, 0, 1, 1, 2])
        )
        if kinds[1:] and self._odds(0.15):
            kinds.insert(1, "and")  # a gold and jade mask is one thing
        name = " ".join([*kinds, self._any("things")])
        if self._meaning not in ("gain", "buy", "nothing"):
            self._carried.add(name)
            return name
        return f"{name} {self._any('thing_ends')}" if self._odds(0.08) else name

    def _monster(self) -> str:
        if self._odds(0.25):
            return str(self._family).lower()
        name = f"{self._any('monster_kinds')} " * self._odds(0.3) + str(self._any("monsters"))
        return name.title() if self._odds(0.25) else name
