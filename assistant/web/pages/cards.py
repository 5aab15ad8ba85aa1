"""A card is a name, its text and what can be tapped. Moves, spells and gear are all cards."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from assistant.web.pages.templates import render


class Tap(NamedTuple):
    """A line, in which `{whom}` is one of the `names`, and `{count}` is from 1 to `most`."""

    label: str
    line: str
    names: tuple[str, ...] = ()
    most: int = 0


class Card(NamedTuple):
    name: str
    note: str = ""
    text: tuple[tuple[str, str], ...] = ()  # paragraphs, each after its lead
    taps: tuple[Tap, ...] = ()  # always in reach
    more: tuple[Tap, ...] = ()  # shown with the text


def aimed(label: str, line: str, names: Iterable[str], most: int = 0) -> tuple[Tap, ...]:
    """No tap, if there is nobody to aim it at."""
    return (Tap(label, line, names, most),) if (names := tuple(names)) else ()


def shelf(title: str, cards: Iterable[Card], key: object, *, folded: bool = False) -> Markup:
    """Nothing, if it has no cards."""
    drawn = [_drawn(card, f"{key}-{title}") for card in cards]
    return Markup(render("player/shelf.html", title=title, cards=drawn, key=key, folded=folded))


@lru_cache(maxsize=8192)
def _drawn(card: Card, key: str) -> Markup:
    """Every page is drawn again after every line, and few cards change."""
    return Markup(render("player/card.html", card=card, key=f"{key}-{card.name}"))
