"""What the table answers to a line."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from assistant.session.result import Status

Tone = Literal["plain", "title", "success", "partial", "miss", "harm", "ask", "offer", "hint", "no"]


class Said(NamedTuple):
    """One line of a reply. The text is only ever text; the tone says how to colour it."""

    text: str
    tone: Tone = "plain"


@dataclass(frozen=True)
class Reply:
    """The public fields are the JSON reply's, in docs/protocol.md. `lines` and `link` are not."""

    status: Status
    lines: list[Said] = field(default_factory=list)
    intents: list[dict[str, Any]] = field(default_factory=list)
    roll: dict[str, Any] | None = None
    question: dict[str, Any] | None = None
    offers: list[str] = field(default_factory=list)
    flows: list[str] = field(default_factory=list)
    rolls: list[dict[str, Any]] = field(default_factory=list)
    withdrawn: list[int] = field(default_factory=list)
    link: str = ""  # to be drawn as a QR code

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    def as_json(self) -> dict[str, Any]:
        shown = ("status", "text", "intents", "roll", "rolls", "withdrawn", "question", "offers")
        return {name: getattr(self, name) for name in (*shown, "flows")}


def is_quit(reply: Reply) -> bool:
    """One that only offers to quit is not."""
    return reply.status == "done" and reply.intents[:1] == [{"name": "quit"}]
