"""From a phrase's source to its pattern. `patterns.py` describes the language."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from lexicon.text.patterns import (
    Ahead,
    AnyWord,
    Edge,
    Either,
    Node,
    Phrase,
    Repeat,
    Sequence,
    Slot,
    Word,
)

# Brackets with no others inside are one piece, which is compiled only the first time.
_PIECE = re.compile(r"[(\[][^()\[\]]*[)\]]|\{[^}]*\}|<[^>]*>|[()\[\]|&!*^$,]|[^\s()\[\]|&!*^$,{<]+")
_DOUBLES_ITS_END = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")


class Compiler:
    """Phrases repeat one another's words and brackets, so each is made once and shared."""

    def __init__(self, macros: Mapping[str, str], kinds: Mapping[str, str]) -> None:
        self._sources = macros
        self._kinds = kinds  # the kind of term that each slot takes unless told otherwise
        self._atoms: dict[str, Node] = {}
        self._sequence, self._either = cache(Sequence), cache(Either)

    def phrase(self, source: str, owner: str = "", order: int = 0) -> Phrase:
        pattern, _, fixed = source.partition("=>")
        node = self._group(iter(_PIECE.findall(pattern)), None)
        return Phrase(source, node, _settings(fixed), owner, order)

    def _group(self, pieces: Iterator[str], closer: str | None) -> Node:
        ways: list[list[Node]] = [[]]
        while (piece := next(pieces, None)) != closer:
            if piece is None or piece in ")]":
                raise ValueError("brackets do not pair up")
            if piece == "|":
                ways.append([])
            else:
                ways[-1].append(self._atoms.get(piece) or self._node(piece, pieces))
        ways += [[]] if closer == "]" else []
        nodes = [way[0] if len(way) == 1 else self._sequence(tuple(way)) for way in ways]
        return nodes[0] if len(nodes) == 1 else self._either(tuple(nodes))

    def _node(self, piece: str, pieces: Iterator[str]) -> Node:
        if piece in "([":
            return self._group(pieces, ")" if piece == "(" else "]")
        if piece in "&!*":
            node = self._node(next(pieces), pieces)
            return Repeat(node) if piece == "*" else Ahead(node, wanted=piece == "&")
        if piece not in self._atoms:
            self._atoms[piece] = self._atom(piece)
        return self._atoms[piece]

    def _atom(self, piece: str) -> Node:
        if piece[0] in "([":
            return self._node(piece[0], iter(_PIECE.findall(piece, 1)))
        if piece in "^$,":
            return Edge(piece)
        if piece[-1] == "~":
            return Either(tuple(map(Word, _forms(piece[:-1]))))
        if piece[0] == "{":
            name, _, kind = piece[1:-1].partition(":")
            return Slot(name, kind or self._kinds.get(name, name))
        if piece[0] == "<":
            return self.phrase(self._sources[piece[1:-1]]).node
        return AnyWord() if piece == "_" else Word(piece)


@cache
def _settings(fixed: str) -> tuple[tuple[str, str | int], ...]:
    pairs = (pair.strip().split("=") for pair in fixed.split(",") if pair.strip())
    return tuple((slot, int(value) if value.isdigit() else value) for slot, value in pairs)


def _forms(verb: str) -> tuple[str, str, str]:
    """Stab, stabs, stabbing."""
    if _DOUBLES_ITS_END.fullmatch(verb):
        return verb, f"{verb}{'es' if verb[-1] == 's' else 's'}", f"{verb}{verb[-1]}ing"
    if verb.endswith("y") and verb[-2] not in "aeiou":
        return verb, f"{verb[:-1]}ies", f"{verb}ing"
    ending = "es" if verb.endswith(("s", "sh", "ch", "x", "o")) else "s"
    return verb, verb + ending, f"{verb if verb.endswith('ee') else verb.removesuffix('e')}ing"
