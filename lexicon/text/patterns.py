"""The pattern language of the phrase files.

    word          itself                    <macro>      a pattern from words.yaml
    (a|b c)       one of these              {slot}       a term; {slot:kind} names another kind
    [a|b c]       one of these, or nothing  &x           x follows, and is not consumed
    ^  $          only filler before/after  ,            punctuation, or the end of the line
    verb~         and its -s and -ing forms !x           x does not follow
    _             any one word              *x           x up to eight times, or not at all
    ... => slot=value, slot=value           slots that the phrase fills by itself

A phrase never runs past the end of a sentence.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, product
from typing import Any, NamedTuple

from lexicon.text.line import Line

# Kinds of free words, and how many at most; 0 is all that is left.
FREE = {"title": 6, "titles": 30, "text": 0}
_PIECE = re.compile(r"\{[^}]*\}|<[^>]*>|[()\[\]|&!*^$,]|[^\s()\[\]|&!*^$,{<]+")
_EDGES = {"^": Line.opens, "$": Line.closes, ",": Line.pauses}
_MOST_REPEATS = 8
_DOUBLES_ITS_END = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")


class Walk(NamedTuple):
    """One way of getting part of the way through a pattern."""

    at: int
    score: float = 0  # words understood; a whole run of kept text counts as half of one
    slots: tuple[tuple[str, Any], ...] = ()


class Node:
    def step(self, line: Line, walk: Walk, start: int) -> list[Walk]:
        raise NotImplementedError

    def firsts(self) -> set[str | None]:
        """The words and `{kinds}` that it can begin with. None: it can match nothing at all."""
        return {None}

    def spellings(self) -> list[tuple[str, ...]]:
        """Every sequence of words that a pattern without slots stands for."""
        return [()]

    def words(self) -> set[str]:
        return set()

    def needs(self) -> list[frozenset[str]]:
        """Sets of words and `{kinds}`. It cannot match where one of the sets is wholly absent."""
        firsts = self.firsts()
        return [] if firsts & {None, "*"} else [frozenset(filter(None, firsts))]


@dataclass
class Word(Node):
    word: str

    def step(self, line: Line, walk: Walk, start: int) -> list[Walk]:
        at = walk.at
        if line.padded[at] != self.word or (at > start and line.tokens[at].stop):
            return []
        return [Walk(at + 1, walk.score + 1, walk.slots)]

    def firsts(self) -> set[str | None]:
        return {self.word}

    def spellings(self) -> list[tuple[str, ...]]:
        return [(self.word,)]

    def words(self) -> set[str]:
        return {self.word}


@dataclass
class Slot(Node):
    name: str
    kind: str

    def step(self, line: Line, walk: Walk, start: int) -> list[Walk]:
        at = walk.at
        if not line.padded[at]:
            return []
        if self.kind in FREE:
            most = FREE[self.kind]
            ends = range(at + 1, min(at + most, len(line)) + 1) if most else [len(line)]
            score = walk.score + (0 if most else 0.5)
            return [Walk(e, score, (*walk.slots, (self.name, slice(at, e)))) for e in ends]
        if self.kind not in line.terms[at] or (at > start and line.tokens[at].stop):
            return []
        return [
            Walk(term.end, walk.score + term.end - at, (*walk.slots, (self.name, term.value)))
            for term in line.terms[at][self.kind]
        ]

    def firsts(self) -> set[str | None]:
        return {"*" if self.kind in FREE else f"{{{self.kind}}}"}


@dataclass
class Edge(Node):
    mark: str

    def step(self, line: Line, walk: Walk, start: int) -> list[Walk]:
        if self.mark == "$" and _ends_in_free_words(walk) and line.continues_name(walk.at):
            return []
        return [walk] if _EDGES[self.mark](line, walk.at) else []


def _ends_in_free_words(walk: Walk) -> bool:
    last = walk.slots[-1][1] if walk.slots else None
    return isinstance(last, slice) and last.stop == walk.at


@dataclass
class Ahead(Node):
    node: Node
    wanted: bool = True

    def step(self, line: Line, walk: Walk, start: int) -> list[Walk]:
        return [walk] if bool(self.node.step(line, walk, start)) == self.wanted else []


class AnyWord(Node):
    def step(self, line: Line, walk: Walk, start: int) -> list[Walk]:
        return [] if line.stops(walk.at) else [Walk(walk.at + 1, walk.score, walk.slots)]

    def firsts(self) -> set[str | None]:
        return {"*"}


@dataclass
class Repeat(Node):
    node: Node

    def step(self, line: Line, walk: Walk, start: int) -> list[Walk]:
        found, latest = {walk.at: walk}, [walk]
        for _ in range(_MOST_REPEATS):
            further = (far for near in latest for far in self.node.step(line, near, start))
            if not (new := {far.at: far for far in further if far.at not in found}):
                break
            found, latest = found | new, [*new.values()]
        return [*found.values()]

    def firsts(self) -> set[str | None]:
        return self.node.firsts() | {None}


@dataclass
class Sequence(Node):
    parts: list[Node]

    def step(self, line: Line, walk: Walk, start: int) -> list[Walk]:
        walks = [walk]
        for part in self.parts:
            if len(walks) == 1:
                walks = part.step(line, walks[0], start)
            else:
                walks = [far for near in walks for far in part.step(line, near, start)]
            if not walks:
                break
        return walks

    def needs(self) -> list[frozenset[str]]:
        return [need for part in self.parts for need in part.needs()]

    def firsts(self) -> set[str | None]:
        found: set[str | None] = set()
        for part in self.parts:
            found |= (firsts := part.firsts())
            if None not in firsts:
                return found - {None}
        return found | {None}

    def spellings(self) -> list[tuple[str, ...]]:
        return [sum(ways, ()) for ways in product(*(part.spellings() for part in self.parts))]

    def words(self) -> set[str]:
        return {word for part in self.parts for word in part.words()}


@dataclass
class Either(Node):
    """Alternatives, indexed by how they begin so that only a few are ever tried."""

    ways: list[Node]
    _by_first: dict[str | None, list[Node]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for way in self.ways:
            firsts = way.firsts()
            for first in {None} if firsts & {None, "*"} else firsts:
                self._by_first.setdefault(first, []).append(way)
        self._firsts = {first for way in self.ways for first in way.firsts()}
        self._kinds = {first for first in self._by_first if first and first[0] == "{"}
        self._anywhere = self._by_first.get(None, [])
        self._merged: dict[tuple[str, ...], list[Node]] = {}  # by first word and kinds of term

    def step(self, line: Line, walk: Walk, start: int) -> list[Walk]:
        found: list[Walk] = []
        for way in self.candidates(line, walk.at):
            found += way.step(line, walk, start)
        return found

    def candidates(self, line: Line, at: int) -> list[Node]:
        by_word = self._by_first.get(line.padded[at])
        found = by_word + self._anywhere if by_word else self._anywhere
        if not (self._kinds and line.terms[at]):
            return found
        key = (line.padded[at] if by_word else "", *line.terms[at])
        if (merged := self._merged.get(key)) is None:
            by_kind = (self._by_first.get(f"{{{kind}}}", ()) for kind in line.terms[at])
            merged = self._merged[key] = [*{id(w): w for w in chain(found, *by_kind)}.values()]
        return merged

    def needs(self) -> list[frozenset[str]]:
        """One need of each way will do, and the smallest is likely the rarest."""
        each = [way.needs() for way in self.ways]
        return [frozenset().union(*(min(needs, key=len) for needs in each))] if all(each) else []

    def firsts(self) -> set[str | None]:
        return self._firsts

    def spellings(self) -> list[tuple[str, ...]]:
        return [spelling for way in self.ways for spelling in way.spellings()]

    def words(self) -> set[str]:
        return {word for way in self.ways for word in way.words()}


@dataclass
class Phrase(Node):
    """A whole pattern. It signs its matches, so that a reading can be explained."""

    source: str
    node: Node
    sets: tuple[tuple[str, Any], ...]
    owner: str = ""
    order: int = 0

    def step(self, line: Line, walk: Walk, start: int) -> list[Walk]:
        nearby = line.nearby(walk.at)
        for need in self._needs:  # far cheaper than walking the pattern to find out
            if need.isdisjoint(nearby):
                return []
        signed = (("phrase", self), *self.sets)
        return [Walk(w.at, w.score, signed + w.slots) for w in self.node.step(line, walk, start)]

    @cached_property
    def _needs(self) -> list[frozenset[str]]:
        return self.node.needs()[::-1]

    def firsts(self) -> set[str | None]:
        return self.node.firsts()

    def words(self) -> set[str]:
        return self.node.words()


class Compiler:
    def __init__(self, macros: Mapping[str, str], kinds: Mapping[str, str]) -> None:
        self._sources = macros
        self._kinds = kinds  # the kind of term that each slot takes unless told otherwise
        self._macros: dict[str, Node] = {}

    def phrase(self, source: str, owner: str = "", order: int = 0) -> Phrase:
        pattern, _, fixed = source.partition("=>")
        pairs = (pair.strip().split("=") for pair in fixed.split(",") if pair.strip())
        sets = tuple((slot, int(value) if value.isdigit() else value) for slot, value in pairs)
        return Phrase(source, self._either(iter(_PIECE.findall(pattern)), None), sets, owner, order)

    def _either(self, pieces: Iterator[str], closer: str | None) -> Node:
        ways: list[list[Node]] = [[]]
        while (piece := next(pieces, None)) != closer:
            if piece is None or piece in ")]":
                raise ValueError("brackets do not pair up")
            if piece == "|":
                ways.append([])
            else:
                ways[-1].append(self._node(piece, pieces))
        nodes = [way[0] if len(way) == 1 else Sequence(way) for way in ways]
        nodes += [Sequence([])] if closer == "]" else []
        return nodes[0] if len(nodes) == 1 else Either(nodes)

    def _node(self, piece: str, pieces: Iterator[str]) -> Node:
        if piece in "([":
            return self._either(pieces, ")" if piece == "(" else "]")
        if piece in "^$,":
            return Edge(piece)
        if piece in "&!*":
            node = self._node(next(pieces), pieces)
            return Repeat(node) if piece == "*" else Ahead(node, wanted=piece == "&")
        if piece[-1] == "~":
            return Either([Word(form) for form in _forms(piece[:-1])])
        if piece[0] == "{":
            name, _, kind = piece[1:-1].partition(":")
            return Slot(name, kind or self._kinds.get(name, name))
        if piece[0] == "<":
            if (name := piece[1:-1]) not in self._macros:
                self._macros[name] = self.phrase(self._sources[name]).node
            return self._macros[name]
        return AnyWord() if piece == "_" else Word(piece)


def _forms(verb: str) -> tuple[str, str, str]:
    """Stab, stabs, stabbing."""
    if _DOUBLES_ITS_END.fullmatch(verb):
        return verb, f"{verb}{'es' if verb[-1] == 's' else 's'}", f"{verb}{verb[-1]}ing"
    if verb.endswith("y") and verb[-2] not in "aeiou":
        return verb, f"{verb[:-1]}ies", f"{verb}ing"
    ending = "es" if verb.endswith(("s", "sh", "ch", "x", "o")) else "s"
    return verb, verb + ending, f"{verb if verb.endswith('ee') else verb.removesuffix('e')}ing"
