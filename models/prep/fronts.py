"""What can be said of a front, and of a danger."""

import re

from models.campaign.desk import Portent
from models.prep.facts import Fact, one_of
from models.rulebook.desk import front_tables

_BOX = re.compile(r"\[([ xX])\]\s*")


def _portent(words: str) -> Portent:
    box = _BOX.match(words)
    return Portent(text=words[box.end() :], passed=box[1] != " ") if box else Portent(text=words)


def _boxed(portent: Portent) -> str:
    return f"[{'x' if portent.passed else ' '}] {portent.text}"


FRONT = (
    Fact("about", ("description", "about", "text")),
    Fact("scope", ("scope",), read=one_of("scope", lambda: ("adventure", "campaign"))),
    Fact("stakes", ("stake", "stakes", "stakes questions", "questions"), many=True),
    Fact("cast", ("cast",)),
)
DANGER = (
    Fact("about", ("description", "about", "text")),
    Fact("type", ("type",), read=one_of("type", lambda: [*front_tables().types])),
    Fact("form", ("form", "kind")),
    Fact("impulse", ("impulse",)),
    Fact(
        "portents",
        ("grim portent", "grim portents", "portent", "portents"),
        many=True,
        read=_portent,
        write=_boxed,
    ),
    Fact("doom", ("impending doom", "doom")),
    Fact("moves", ("move", "moves", "gm moves"), many=True),
)
