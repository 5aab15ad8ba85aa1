"""Splitting a line into words, so that typed and spoken forms come out the same."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from models.words import fold
from models.yaml_files import read_yaml

PHRASES = Path(__file__).parent.parent / "phrases"

_LETTER = r"(?:[^\W_]|[\u0300-\u036f])"
# Where a spaced dash is a minus, and no pause: "d8 - 1", "her damage - 1".
_AFTER_DICE = r"(?:(?<=d\d)|(?<=d\d\d)|(?<=\b(?:her|his|its)\sdamage)|(?<=\btheir\sdamage))"
_PIECE = re.compile(
    rf"""(?P<dice>[bw]\s?\[[^\]]{{1,30}}\]|\d*d(?:\d+|%)(?:k[hl]\d*)?(?:[x*]\d+)?(?!{_LETTER}))
      | (?P<number>\d{{1,3}}(?:,\d{{3}})+(?!\d)|\d+\.\d+|\d+(?!\d|st\b|nd\b|rd\b|th\b))
      | (?P<word>(?:\d+|(?!\d){_LETTER})(?:(?!\d){_LETTER})*(?:['’]{_LETTER}+)*)
      | (?P<half>(?<=\d)\s?/\s?2(?=\s+d(?:amage|mg)\b))
      | (?P<sign>[+&/]|[-–−](?=\d|d\d)|{_AFTER_DICE}\s[-–−]\s(?=\d|d\d)|−)
      | (?P<stop>[!?;]|\.(?!\.))
      | (?P<pause>[,:()—–…]|\.\.+|--+|\s-\s)""",
    re.VERBOSE | re.IGNORECASE,
)
_ONLY_LETTERS = re.compile(r"[A-Za-z ]*")
_SIGNS = {"+": "plus", "&": "and", "/": "or"}


class Token(NamedTuple):
    word: str
    start: int
    end: int
    pause: bool = False  # punctuation came before it
    stop: bool = False  # and that punctuation ended a sentence


@cache
def word_lists() -> dict[str, Any]:
    lists: dict[str, Any] = read_yaml(PHRASES / "words.yaml")
    return lists


def tokenise(text: str) -> list[Token]:
    tokens: list[Token] = []
    pause = stop = False
    for piece in _PIECE.finditer(text):
        if piece.lastgroup in ("stop", "pause"):
            pause, stop = True, stop or piece.lastgroup == "stop"
            continue
        for word in filter(None, _words(piece, tokens[-1] if tokens else None)):
            tokens.append(Token(word, piece.start(), piece.end(), pause, stop))
            pause = stop = False
    return tokens


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    plain = text.lower().split()  # which will do for most of a rulebook's thousand names
    if _ONLY_LETTERS.fullmatch(text) and word_lists()["rewrites"].keys().isdisjoint(plain):
        return tuple(plain)
    return tuple(token.word for token in tokenise(text))


def _words(piece: re.Match[str], before: Token | None) -> list[str]:
    word = fold(piece[0]).strip()
    if piece.lastgroup == "half":
        return ["halved"]
    if piece.lastgroup == "sign":
        in_range = before is not None and before.word.isdigit() and before.end == piece.start()
        return [_SIGNS.get(word, "to" if in_range else "minus")]
    if piece.lastgroup != "word":
        return [word.replace(",", "").replace(" ", "")]
    rewrites = word_lists()["rewrites"]
    if word in rewrites:
        return str(rewrites[word]).split()
    stem, _, ending = word.rpartition("'")
    if stem and (spelled := word_lists()["endings"].get(ending)):
        return [*rewrites.get(stem, stem).split(), spelled]
    return [word[:-3], "not"] if word.endswith("n't") else [word.replace("'", "")]
