"""The spec of a command. One registry of these feeds parsing, completion, help and the docs."""

from typing import Literal

from models.record import Record


class Command(Record):
    name: str  # the intent that it yields
    group: str
    usage: tuple[str, ...] = ()  # lines that work, shown in help
    summary: str = ""
    phrases: tuple[str, ...] = ()  # patterns, one of which anchors a clause
    typed_phrases: tuple[str, ...] = ()  # anchors too terse to trust in overheard talk
    extras: tuple[str, ...] = ()  # patterns spotted anywhere else in the clause
    overheard: Literal["act", "suggest", "ignore"] = "ignore"
    rolls: bool = False  # it calls for a roll, so a total may follow
    loose: bool = False  # other words in the clause are colour, not mistakes
    examples: dict[str, str] = {}  # line to the slots that it must yield
    counterexamples: tuple[str, ...] = ()

    def extended(self, more: "Command") -> "Command":
        """With the lines and patterns that a later file adds to it."""
        lists = ("usage", "phrases", "typed_phrases", "extras", "counterexamples")
        joined = {name: getattr(self, name) + getattr(more, name) for name in lists}
        return self.but(**joined, examples=self.examples | more.examples)
