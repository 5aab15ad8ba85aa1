"""What an overheard line holds, whether or not it is a command."""

from collections.abc import Iterator, Sequence
from typing import Literal, get_args

from lexicon.reading import verdict
from lexicon.reading.clauses import Match, matches
from lexicon.reading.grammar import Grammar
from lexicon.reading.totals import Total, counting_nothing, totals_in
from lexicon.reading.trace import Trace
from lexicon.text.line import Line
from lexicon.trail.pieces import Piece, pieces_of
from models.intents import Intent
from models.rulebook.book import Rulebook
from models.value import Value

Cue = Literal[
    "dice", "harm", "correction", "armor", "again", "reading", "tier", "plan", "self", "own_dice",
    "hindering", "and_then", "you", "dealing", "demand", "bond", "spoils", "by_them", "several",
    "on_it", "on_them", "how_many", "other", "unhurt", "might", "assent", "dissent",
]  # fmt: skip
"""The lists in clues.yaml that tell only by being there."""

Manner = Literal["called", "hinted", "deed", "named", "everyday", "negated"]


class Mention(Value):
    """A roll that came up, as the call that would open it."""

    call: Intent
    manner: Manner
    words: str


class Clues(Value):
    cues: frozenset[Cue] = frozenset()
    mentions: tuple[Mention, ...] = ()
    totals: tuple[Total, ...] = ()
    stat: str = ""
    addressed: str = ""
    named: tuple[str, ...] = ()
    free_numbers: frozenset[int] = frozenset()
    pieces: tuple[Piece, ...] = ()


def clues_in(book: Rulebook, grammar: Grammar, line: Line, trace: Sequence[Trace]) -> Clues:
    found = [match for at in range(len(line)) for match in matches(grammar.clues, line, at)]
    by_kind: dict[str, list[Match]] = {}
    for match in found:
        by_kind.setdefault(match.phrase.owner, []).append(match)
    for kind in ("dice", "demand"):
        if all(_is_negated(grammar, line, match.start) for match in by_kind.get(kind, ())):
            by_kind.pop(kind, None)
    spoken_to = [dict(match.slots)["who"] for match in by_kind.get("address", ())]
    names = (term.value for at in range(len(line)) for term in line.at(at, "characters"))
    stats = [term.value for at in range(len(line)) for term in line.at(at, "stat")]
    return Clues(
        cues=frozenset(cue for cue in get_args(Cue) if cue in by_kind),
        mentions=tuple(_mentions(book, grammar, line, trace)),
        totals=totals_in(grammar, line, trace),
        stat=stats[-1] if stats else "",
        addressed=next((who[0] for who in reversed(spoken_to) if len(who) == 1), ""),
        named=tuple(dict.fromkeys(who[0] for who in names if len(who) == 1)),
        free_numbers=counting_nothing(grammar, line),
        pieces=pieces_of(line),
    )


def _mentions(
    book: Rulebook, grammar: Grammar, line: Line, trace: Sequence[Trace]
) -> Iterator[Mention]:
    """What the clauses made of a move comes last, since it counts for more than a bare name."""
    clauses = [step for step in trace if grammar.commands[step.intent.name].rolls]
    claimed = {step.intent.move for step in clauses if step.doubt != "foe"}
    for at in range(len(line)):
        for kind in _BY_NAME:
            manner = _BY_NAME[kind]
            if (term := line.longest(at, kind)) and term.value.id not in claimed:
                claimed.add(term.value.id)
                call = Intent(name="move", move=term.value.id, options=term.value.options)
                negated = _is_negated(grammar, line, at)
                if kind == "move" and _stands_out(line, at, term.end):
                    manner = "named"
                if _is_rolled(book, call):
                    yield Mention(
                        call, "negated" if negated else manner, line.written(at, term.end)
                    )
    for step in clauses:
        by_stat = step.intent.name == "move" and not step.intent.move
        if step.doubt != "foe" and not by_stat and _is_rolled(book, step.intent):
            yield Mention(step.intent, _manner(grammar, step), step.words)


_BY_NAME: dict[str, Manner] = {
    "sure_move": "named",
    "through": "everyday",
    "move": "everyday",
    "fiction": "everyday",
}


def _stands_out(line: Line, start: int, end: int) -> bool:
    """An everyday word is a move's name when it stands alone, or beside a stat or a number."""
    beside = (line.at(at, kind) for at in range(len(line)) for kind in ("stat", "number"))
    return (line.opens(start) and line.closes(end)) or (
        bool(line.at(start, "basic_move")) and any(beside)
    )


def _manner(grammar: Grammar, step: Trace) -> Manner:
    if step.doubt == "negation":
        return "negated"
    if "fiction" in step.intent.tags or grammar.commands[step.intent.name].overheard == "suggest":
        return "deed"
    return "named" if step.doubt else "hinted" if step.weak else "called"


def _is_rolled(book: Rulebook, call: Intent) -> bool:
    move = book.moves.get(call.move or "")
    return move is None or bool((move.roll or move.via) and move.kind != "job")


def _is_negated(grammar: Grammar, line: Line, at: int) -> bool:
    before = range(max(0, at - verdict.LOOK_BACK), at)
    frames = (
        match for start in before for match in matches(grammar.frame("negation"), line, start)
    )
    return any(match.end >= at and not line.pauses(at) for match in frames)
