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

from collections.abc import Iterable
from functools import cached_property
from itertools import chain, product
from typing import Any, NamedTuple

from lexicon.text.line import Line

# Kinds of free words, and how many at most; 0 is all that is left.
FREE = {"title": 6, "titles": 30, "text": 0}
_EDGES = {"^": Line.opens, "$": Line.closes, ",": Line.pauses}
_MOST_REPEATS = 8
_EMPTY = frozenset([None])
_ANY = frozenset(["*"])

Firsts = frozenset[str | None]
Need = frozenset[str]


class Walk(NamedTuple):
    """One way of getting part of the way through a pattern."""

    at: int
    score: float = 0  # words understood; a whole run of kept text counts as half of one
    slots: tuple[tuple[str, Any], ...] = ()


class Node:
    """Phrases share their nodes, so one never changes, and works out what it can only once."""

    # The words and `{kinds}` that it can begin with. None: it can match nothing at all.
    firsts: Firsts = _EMPTY
    parts: tuple["Node", ...] = ()  # those that it is a run of, or a choice among
    is_anchored = False  # it can match only where a sentence opens

    def step(self, line: Line, walk: Walk, start: int) -> list[Walk]:
        raise NotImplementedError

    def openings(self) -> Firsts:
        """What to file it under: its firsts, or only None if it could begin anywhere."""
        return _EMPTY if None in self.firsts or "*" in self.firsts else self.firsts

    def spellings(self) -> list[tuple[str, ...]]:
        """Every sequence of words that a pattern without slots stands for."""
        return [()]

    @cached_property
    def needs(self) -> list[Need]:
        """Sets of words and `{kinds}`. It cannot match where one of the sets is wholly absent."""
        return [need] if (need := frozenset(filter(None, self.openings()))) else []


class Word(Node):
    def __init__(self, word: str) -> None:
        self.word, self.firsts = word, frozenset([word])

    def step(self, line: Line, walk: Walk, start: int) -> list[Walk]:
        at = walk.at
        if line.padded[at] != self.word or (at > start and line.tokens[at].stop):
            return []
        return [Walk(at + 1, walk.score + 1, walk.slots)]

    def spellings(self) -> list[tuple[str, ...]]:
        return [(self.word,)]


class Slot(Node):
    def __init__(self, name: str, kind: str) -> None:
        self.name, self.kind = name, kind
        self.firsts = _ANY if kind in FREE else frozenset([f"{{{kind}}}"])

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


class Edge(Node):
    def __init__(self, mark: str) -> None:
        self.mark, self.is_anchored = mark, mark == "^"

    def step(self, line: Line, walk: Walk, start: int) -> list[Walk]:
        if self.mark == "$" and _ends_in_free_words(walk) and line.continues_name(walk.at):
            return []
        return [walk] if _EDGES[self.mark](line, walk.at) else []


def _ends_in_free_words(walk: Walk) -> bool:
    last = walk.slots[-1][1] if walk.slots else None
    return isinstance(last, slice) and last.stop == walk.at


class Ahead(Node):
    def __init__(self, node: Node, *, wanted: bool) -> None:
        self.node, self.wanted = node, wanted

    def step(self, line: Line, walk: Walk, start: int) -> list[Walk]:
        return [walk] if bool(self.node.step(line, walk, start)) == self.wanted else []

    @cached_property
    def needs(self) -> list[Need]:
        return self.node.needs if self.wanted else []


class AnyWord(Node):
    firsts = _ANY

    def step(self, line: Line, walk: Walk, start: int) -> list[Walk]:
        return [] if line.stops(walk.at) else [Walk(walk.at + 1, walk.score, walk.slots)]


class Repeat(Node):
    def __init__(self, node: Node) -> None:
        self.node, self.firsts = node, node.firsts | _EMPTY

    def step(self, line: Line, walk: Walk, start: int) -> list[Walk]:
        found, latest = {walk.at: walk}, [walk]
        for _ in range(_MOST_REPEATS):
            further = (far for near in latest for far in self.node.step(line, near, start))
            if not (new := {far.at: far for far in further if far.at not in found}):
                break
            found, latest = found | new, [*new.values()]
        return [*found.values()]


class Sequence(Node):
    def __init__(self, parts: tuple[Node, ...]) -> None:
        self.parts, self.is_anchored = parts, bool(parts) and parts[0].is_anchored
        for part in parts:
            if None not in self.firsts:
                break
            before = self.firsts - _EMPTY
            self.firsts = before | part.firsts if before else part.firsts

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

    @cached_property
    def needs(self) -> list[Need]:
        return [need for part in self.parts for need in part.needs]

    def spellings(self) -> list[tuple[str, ...]]:
        return [sum(ways, ()) for ways in product(*(part.spellings() for part in self.parts))]


class Either(Node):
    """Alternatives, indexed by how they begin so that only a few are ever tried."""

    def __init__(self, ways: tuple[Node, ...]) -> None:
        self.parts, self.firsts = ways, frozenset().union(*[way.firsts for way in ways])

    def step(self, line: Line, walk: Walk, start: int) -> list[Walk]:
        by_first, by_kind = self._index
        ways = by_first.get(line.padded[walk.at]) or by_first[None]
        if by_kind and not by_kind.keys().isdisjoint(kinds := line.terms[walk.at]):
            ways = [*dict.fromkeys(chain(ways, *filter(None, map(by_kind.get, kinds))))]
        found: list[Walk] = []
        for way in ways:
            found += way.step(line, walk, start)
        return found

    @cached_property
    def _index(self) -> tuple[dict[str | None, list[Node]], dict[str, list[Node]]]:
        """The ways to try at each word, and at each kind of term."""
        own: dict[str | None, list[Node]] = {}
        for way in self.parts:
            for first in way.openings():
                own.setdefault(first, []).append(way)
        anywhere = own.pop(None, [])
        by_first = {first: ways + anywhere for first, ways in own.items()}
        by_kind = {first[1:-1]: by_first[first] for first in own if first and first[0] == "{"}
        return by_first | {None: anywhere}, by_kind

    @cached_property
    def needs(self) -> list[Need]:
        """One need of each way will do."""
        if not all(each := [way.needs for way in self.parts]):
            return []
        return [frozenset().union(*(min(needs, key=_commonness) for needs in each))]

    def spellings(self) -> list[tuple[str, ...]]:
        return [spelling for way in self.parts for spelling in way.spellings()]


class Phrase(NamedTuple):
    """A whole pattern. It signs its matches, so that a reading can be explained."""

    source: str
    node: Node
    sets: tuple[tuple[str, Any], ...]
    owner: str = ""
    order: int = 0

    @property
    def key(self) -> Need:
        """The need that is likely the rarest. Its first says no more than how it begins."""
        return min(self.node.needs[1:], key=_commonness, default=frozenset())

    def signed(self, walk: Walk) -> Walk:
        return Walk(walk.at, walk.score, (("phrase", self), *self.sets, *walk.slots))


def words_in(nodes: Iterable[Node]) -> set[str]:
    """Nodes are shared, so each is looked into only once."""
    seen, level = set[Node](), set(nodes)
    while level:
        seen |= level
        level = {part for node in level for part in node.parts} - seen
    return {node.word for node in seen if isinstance(node, Word)}


def _commonness(need: Need) -> tuple[bool, int]:
    return any(one[0] == "{" for one in need), len(need)
