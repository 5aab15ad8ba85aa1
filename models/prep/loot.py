"""A place's loot as the GM wrote it, read as things that can be taken."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from models.intents import COINS
from models.prep.counts import counted
from models.words import singular, slug

# Slow to compile and seldom needed, so left for `re` to compile on first use.
_APART = (
    r"(?:(?<!\d),|,(?!\d{3})|;)(?![^(]*\))(?!\s*(?:each\s+)?worth\b)"
    r"|\s(?:and|plus)\s(?=(?:an?|some|two|three|four|five|six)\s|\d)(?![^(]*\))"
)
_MONEY = r"(?:(?:gold|silver)(?:\s+(?:coins?|pieces?))?|coins?|[gs]p)"
_WHERE = r"\s+(?:\(.*|(?:hidden|buried|in|inside|under|beneath|behind|on|at|among)\s.*)"
_SUM = rf"(?i){_MONEY}(?:{_WHERE})?"
_HOLDER = (
    r"(?i).*\b(?:bag|pouch|purse|sack|pile|chest|box|coffer|urn)\s+(?:of|with|containing|holding)\s+"
    r"(?=\d)"
)
_WORTH = (
    rf"(?i),?\s*(?:\(?(?P<first>each\s+)?worth\s+|\((?=[\d,]+\s*{_MONEY}))(?P<sum>\d[\d,]{{0,8}})"
    rf"\s*{_MONEY}?(?P<each>\s*(?:each|apiece))?\)?"
)


class Piece(NamedTuple):
    words: str  # as it was written
    name: str  # `COINS` for money
    number: int | None
    dice: str = ""
    worth: int | None = None  # of one

    @property
    def key(self) -> str:
        return slug(self.words)

    @property
    def whole(self) -> int:
        return self.number or 1


def pieces(loot: Iterable[str]) -> Iterator[Piece]:
    parts = (part.strip().removeprefix("and ") for line in loot for part in re.split(_APART, line))
    return (_piece(part) for part in parts if slug(part))


def untaken(loot: Iterable[str], taken: Mapping[str, int]) -> Iterator[tuple[Piece, int]]:
    """Each piece that is still there, with how many are."""
    left = ((piece, piece.whole - taken.get(piece.key, 0)) for piece in pieces(loot))
    return ((piece, count) for piece, count in left if count > 0)


def is_treasure(words: str) -> bool:
    """Whether it can only be loot: a sum of money, or something with a worth."""
    return any(piece.name == COINS or piece.worth for piece in pieces([words]))


def _piece(words: str) -> Piece:
    noun, count, dice = counted(re.sub(_HOLDER, "", words))
    if (count or dice) and re.fullmatch(_SUM, noun.removesuffix(" inside")):
        return Piece(words, COINS, count, dice)
    worth = None
    if priced := re.search(_WORTH, noun):
        apiece = priced["each"] or priced["first"]
        worth = int(priced["sum"].replace(",", "")) // (1 if apiece else count or 1)
        noun = noun[: priced.start()]
    noun = re.sub(rf"^some\s+|{_WHERE}", "", noun).strip() or words
    return Piece(words, singular(noun) if dice or (count or 1) > 1 else noun, count, dice, worth)
