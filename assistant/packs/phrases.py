"""Checking a pack's trigger phrases: that they are small, and that they read as they should."""

from collections.abc import Iterator, Sequence
from math import prod

from lexicon.reader import Context, Reader
from lexicon.reading.grammar import Grammar
from lexicon.terms.move_triggers import spellings_of
from lexicon.terms.people import Person
from lexicon.text import patterns
from lexicon.text.compiler import Compiler
from lexicon.text.line import Line
from lexicon.text.tokens import tokenise, words_of
from models.rulebook.book import Rulebook
from models.rulebook.faults import Fault, Place
from models.rulebook.moves import Move

LONGEST_PATTERN = 200
MOST_SPELLINGS = 500  # of one pattern
MOST_IN_ALL = 4000
MOST_EXAMPLES = 20  # of one move

_PATTERNS = ("phrases", "plain", "fiction")
_CAST = (
    *map(Person, ("Lux", "Avon", "Brianne", "Omar")),
    *(Person(name, monster=True) for name in ("Ogre", "Imp")),
    *(Person(f"Goblin {n}", monster=True, family="Goblin") for n in (1, 2)),
)


def pattern_faults(before: Rulebook, book: Rulebook, ids: Sequence[str]) -> Iterator[Fault]:
    """The reader writes every spelling out, so they are counted first, without doing that."""
    compiler, total = Grammar(book.engine).compiler, 0
    for move in (book.moves[id] for id in ids):
        old = before.moves.get(move.id)
        # What a changed move keeps may use more of the pattern language than a pack can.
        changed = (f for f in _PATTERNS if not old or getattr(old, f) != getattr(move, f))
        for place, source in _listed(move, *changed):
            count, fault = _measured(compiler, place, source)
            total += count
            yield from [fault] if fault else []
        if (move.phrases or move.plain or move.fiction) and not move.examples:
            yield Fault(("moves", move.id), "no_example", move.name)
        if len(move.examples + move.counterexamples) > MOST_EXAMPLES:
            yield Fault(("moves", move.id, "examples"), "many_examples", MOST_EXAMPLES)
    if total > MOST_IN_ALL:
        yield Fault(("moves",), "many_spellings", MOST_IN_ALL)


def reading_faults(before: Rulebook, book: Rulebook, ids: Sequence[str]) -> Iterator[Fault]:
    reader = Reader(book)
    for move in (book.moves[id] for id in ids):
        context = _knowing(book, [move.id])
        for place, line in _listed(move, "examples"):
            if (meaning := _meaning(reader, line, context)) != (move.id,):
                yield Fault(place, "misread" if meaning else "unread", line, meaning)
        for place, line in _listed(move, "counterexamples"):
            if _meaning(reader, f"heard: {line}", context):
                yield Fault(place, "acted_on", line)
    yield from _stolen(Reader(before), reader, ids)


def is_taken(reader: Reader, words: str) -> bool:
    """Whether a command or a common move already means these words, or a line that has them."""
    context, spellings = _knowing(reader.book, []), spellings_of(words)
    aimed = [f"Lux {words} {whom}" for whom in ("Avon", "the Ogre") if words.count(" ") < 2]
    for line in (words, f"Lux {words}", *aimed):
        reading = reader.read(line, context)
        said = words_of(line)
        spare = {said[at] for at in reading.spare if at < len(said)} - reader.grammar.soft
        is_kept = any(intent.text or intent.title for intent in reading.intents)
        if reading.verdict == "act" and not (reading.choices or spare or is_kept):
            return True
    known = [f" {' '.join(words_of(line))} " for line in _known_lines(reader, [])]
    return any(f" {' '.join(spelling)} " in line for spelling in spellings for line in known)


def _known_lines(reader: Reader, but_for: Sequence[str]) -> list[str]:
    moves = (move for move in reader.book.common_moves if move.id not in but_for)
    lines = [line for command in reader.grammar.commands.values() for line in command.usage]
    return lines + [line for move in moves for line in move.examples]


def _stolen(old: Reader, new: Reader, ids: Sequence[str]) -> Iterator[Fault]:
    """Commands and the moves that everyone has must mean what they did, `undo` above all."""
    lines = _known_lines(old, ids)
    before, after = _knowing(old.book, []), _knowing(new.book, ids)
    for line in (line for line in lines if _terms(old, line) != _terms(new, line)):
        meant, now = _meaning(old, line, before), _meaning(new, line, after)
        if meant and now != meant:
            thief = next((id for id in now if id in ids), None)
            yield Fault(("moves", thief) if thief else ("name",), "steals", line, meant)


def _terms(reader: Reader, text: str) -> object:
    """Far quicker than reading, and a line whose terms are the same reads the same."""
    reader.vocabulary.spot(line := Line(text, tokenise(text), reader.grammar.soft))
    return line.terms


def _knowing(book: Rulebook, ids: Sequence[str]) -> Context:
    return Context(_CAST, moves=frozenset([*(move.id for move in book.common_moves), *ids]))


def _meaning(reader: Reader, line: str, context: Context) -> tuple[str, ...]:
    reading = reader.read(line, context)
    acted = reading.intents if reading.verdict == "act" else ()
    return tuple(intent.move or intent.name for intent in acted)


def _listed(move: Move, *fields: str) -> Iterator[tuple[Place, str]]:
    for field in fields:
        for number, text in enumerate(getattr(move, field)):
            yield ("moves", move.id, field, number), text


def _measured(compiler: Compiler, place: Place, source: str) -> tuple[int, Fault | None]:
    if len(source) > LONGEST_PATTERN:
        return 0, Fault(place, "long_pattern", LONGEST_PATTERN)
    try:
        node = compiler.phrase(source).node
        count = _spellings(node)
    except (ValueError, KeyError, StopIteration):
        return 0, Fault(place, "bad_pattern", source)
    if count > MOST_SPELLINGS:
        return 0, Fault(place, "many_spellings", MOST_SPELLINGS)
    if None in node.firsts:
        return count, Fault(place, "empty_pattern", source)
    for word in sorted(patterns.words_in([node])):
        if (read_as := words_of(word)) != (word,):
            return count, Fault(place, "unmatchable", word, (" ".join(read_as),))
    return count, None


def _spellings(node: patterns.Node) -> int:
    match node:
        case patterns.Word():
            return 1
        case patterns.Sequence():
            return prod(map(_spellings, node.parts))
        case patterns.Either():
            return sum(map(_spellings, node.parts))
    raise ValueError("slots and edges are for commands; a move's phrase is only words")
