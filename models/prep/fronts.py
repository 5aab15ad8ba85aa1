"""What can be said of a front, and of a danger."""

import re
from typing import get_args

from models.campaign.desk import Danger, Front, Portent, Scope
from models.prep.facts import Fact, bare, one_of
from models.regexes import lazy
from models.rulebook.desk import front_tables
from models.words import plural

_BOX = lazy(r"\[([ xX])\]\s*")
_TYPE_AND_FORM = lazy(r"([^(:]+?)\s*[(:]\s*([^():]+)\)?")
_IMPULSE = lazy(r"(?:(?:its|with the)\s+)?impulse\s+(?:is\s+)?(.+)", re.IGNORECASE)


def _portent(words: str) -> Portent:
    box = _BOX.match(words)
    return Portent(text=words[box.end() :], passed=box[1] != " ") if box else Portent(text=words)


def _boxed(portent: Portent) -> str:
    return f"[{'x' if portent.passed else ' '}] {portent.text}"


def _is(label: str, words: str) -> bool:
    return bare(words).replace("isation", "ization") in (bare(label), plural(bare(label)))


def _type(words: str) -> str:
    types = [*front_tables().types]
    return next((t for t in types if _is(t, words)), None) or one_of("type", lambda: types)(words)


def _doom(words: str) -> str:
    """One of the book's, or the GM's own."""
    return next((doom.label for doom in front_tables().dooms if _is(doom.label, words)), words)


_SCOPE = Fact("scope", ("scope",), read=one_of("scope", lambda: get_args(Scope)))

FRONT = (
    Fact("about", ("description", "about", "text")),
    _SCOPE,
    Fact(
        "stakes", ("stake", "stakes", "stakes question", "stakes questions", "questions"), many=True
    ),
    Fact("settled", ("settled", "settled stakes"), many=True),
    Fact("cast", ("cast",)),
)
DANGER = (
    Fact("about", ("description", "about", "text")),
    Fact("type", ("type",), read=_type),
    Fact("form", ("form", "kind")),
    Fact("impulse", ("impulse",)),
    Fact(
        "portents",
        ("grim portent", "grim portents", "portent", "portents"),
        many=True,
        read=_portent,
        write=_boxed,
    ),
    Fact("doom", ("impending doom", "doom"), read=_doom),
    Fact("moves", ("move", "moves", "gm moves"), many=True),
)


def sort_front(front: Front, words: str) -> Front | None:
    scope = bare(words).removesuffix("_front")
    return _SCOPE.stated(front, scope) if scope in get_args(Scope) else None


def sort_danger(danger: Danger, words: str) -> Danger | None:
    """A form, such as "a cult", brings its type, and its impulse unless the GM gave one."""
    if (both := _TYPE_AND_FORM.fullmatch(words)) and (typed := sort_danger(danger, both[1])):
        return sort_danger(typed, both[2]) or typed.but(form=both[2])
    if impulse := _IMPULSE.fullmatch(words):
        return danger.but(impulse=impulse[1])
    types = front_tables().types
    stock = {"", *(impulse for type in types.values() for impulse in type.forms.values())}
    for label, type in types.items():
        if _is(label, words):
            return danger.but(type=label)
        if form := next((form for form in type.forms if _is(form, words)), None):
            own = danger.impulse not in stock
            return danger.but(
                type=label, form=form, impulse=danger.impulse if own else type.forms[form]
            )
    return None
