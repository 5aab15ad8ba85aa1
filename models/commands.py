"""The spec of a command. One registry of these feeds parsing, completion, help and the docs."""

from typing import Literal, NewType

from models.record import Record

# mypy narrows these to the names that the phrase files define: see tools/mypy_plugin.py.
CommandName = NewType("CommandName", str)
Tag = NewType("Tag", str)


class Command(Record):
    name: CommandName  # the intent that it yields
    group: str
    usage: tuple[str, ...] = ()  # lines that work, shown in help
    summary: str = ""
    phrases: tuple[str, ...] = ()  # patterns, one of which anchors a clause
    typed_phrases: tuple[str, ...] = ()  # anchors too terse to trust in overheard talk
    extras: tuple[str, ...] = ()  # patterns spotted anywhere else in the clause
    overheard: Literal["act", "suggest", "ignore"] = "ignore"
    rolls: bool = False  # it calls for a roll, so a total may follow
    shares_subject: bool = False  # with no subject, it takes that of the clause before
    lends_verb: bool = False  # "Avon 3" after it means the same again
    at_table: bool = False  # the session carries it out, and no flow
    players: bool = False  # a player may give it, for their own characters
    looks: bool = False  # it only shows something
    loose: bool = False  # other words in the clause are colour, not mistakes
    wins_ties: bool = False  # it is a narrower case of an earlier command, in the same words
    # "No, 3" plays its line again: `first`, or only if there is no roll or hit to correct.
    restated: Literal["", "first", "failing_a_roll"] = ""
    examples: dict[str, str] = {}  # line to the slots that it must yield
    counterexamples: tuple[str, ...] = ()

    def extended(self, more: "Command") -> "Command":
        """With the lines and patterns that a later file adds to it."""
        lists = ("usage", "phrases", "typed_phrases", "extras", "counterexamples")
        joined = {name: getattr(self, name) + getattr(more, name) for name in lists}
        return self.but(**joined, examples=self.examples | more.examples)
