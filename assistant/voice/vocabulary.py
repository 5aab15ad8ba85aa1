"""What to expect of the speaker, worked out from the lexicon, the rulebook and the party."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import cycle

from assistant.voice.recogniser import Hints
from lexicon.reader import Context, Reader
from lexicon.terms.numbers import SMALL
from lexicon.terms.people import Person
from lexicon.text.tokens import word_lists, words_of
from models.commands import CommandName

_MOST_NAMES = 10
_MOST_OPTIONS = 8
_SAID_MOST: dict[CommandName, slice] = {
    "undo": slice(1),
    "forget": slice(1),
    "amend": slice(1),
    "xp": slice(1),
    "heal": slice(1),
    "damage": slice(1),
    "move": slice(3),
    "result": slice(None, None, 3),
}
_STOCK_NAME = re.compile(r"\b(Lux|Avon|Brianne|the Ogre)\b")
# In noise, Whisper may echo a number from its prompt. No roll gives this one, and a hit that
# large is asked about.
_ABSURD = "87"
_NUMBER = re.compile(rf"\b(\d+|{'|'.join(SMALL)})\b")


def hints_for(reader: Reader, context: Context) -> Hints:
    question = next(iter(context.questions), None)
    labels = [option.label for option in question.options] if question else []
    labels += [offer.label for offer in context.offers]
    said = [*labels, *context.taught, *(name for _, name in context.items)]
    said += [name for person in context.people for name in (person.name, *person.aliases)]
    said += [word for option in (question.options if question else ()) for word in option.words]
    words = fixed_words(reader) | {word for text in said for word in words_of(text)}
    anything_goes = question is not None and question.kind == "text"
    prompt = _prompt(reader, context, labels)
    if anything_goes:
        return Hints(prompt=prompt)
    return Hints(words, prompt, _phrases(reader, _names(context)) | set(map(_plain, said)))


@cache
def fixed_words(reader: Reader) -> frozenset[str]:
    """Every word of the game's commands and rulebook."""
    grammar = reader.grammar
    extras = (grammar.extras(name).words() for name in grammar.commands)
    fillers = word_lists()["answer_filler"].split()
    words = reader.vocabulary.words() | reader.supplements().vocabulary.words()
    return grammar.common.union(words, reader.book.supplements, fillers, *extras)


def unsayable(context: Context, can_say: Callable[[str], bool]) -> Iterator[str]:
    """Those whom the model could not name. "The fighter" does not count, as nobody says it."""
    for person in context.people:
        own = [alias for alias in person.aliases if not alias.startswith("the ")]
        ways = ([w for w in words_of(name) if w.isalpha()] for name in (_called(person), *own))
        if person.alive and not any(all(map(can_say, way)) for way in ways):
            yield _called(person)


def moves(reader: Reader, context: Context) -> list[str]:
    """The names of those that somebody has."""
    book = reader.book.moves
    return [book[move].name for move in context.moves or () if move in book]


def players(context: Context) -> list[str]:
    """A GM calls on a player as often as on their character."""
    return [*dict.fromkeys(p.player for p in context.people if p.player and p.in_play)]


def _called(person: Person) -> str:
    """Goblin 1 and Goblin 2 are one name to a recogniser."""
    return person.name.rstrip("0123456789 ") or person.name


def _names(context: Context) -> tuple[str, ...]:
    living = sorted((p for p in context.people if p.alive), key=lambda person: person.monster)
    said = (f"the {_called(p)}" if p.monster else _called(p) for p in living)
    return tuple(dict.fromkeys(said))[:_MOST_NAMES]


@lru_cache(maxsize=4)
def _phrases(reader: Reader, names: tuple[str, ...]) -> frozenset[str]:
    """Each line of `help` with every name and small number, so that none of them is favoured."""
    lines = {move.name for move in reader.book.moves.values()}
    for command in reader.grammar.commands.values():
        for line in command.usage:
            for number, name in zip(SMALL, cycle(names or ["Lux"])):
                lines.add(name.join(_STOCK_NAME.split(_NUMBER.sub(number, line))[::2]))
    return frozenset(map(_plain, lines))


def _plain(text: str) -> str:
    return " ".join(words_of(text))


def _prompt(reader: Reader, context: Context, labels: list[str]) -> str:
    """Whisper spells as its prompt does, so the prompt is table talk with this table's names."""
    names = list(_names(context))
    book = reader.book
    basic = [move.name for move in book.moves.values() if move.kind == "basic"]
    stats = [f"{name} ({stat})" for stat, name in book.rules.stats.items()]
    parts = [stats, basic, players(context)[:_MOST_NAMES], names]
    listed = [", ".join(part) for part in parts if part]
    spelled = [book.rules.stats.get(label.lower(), label) for label in labels[:_MOST_OPTIONS]]
    lines = [*listed, *_examples(reader, names), *([", ".join(spelled)] if spelled else [])]
    return " ".join(f"{line[0].upper()}{line[1:].rstrip('?.')}." for line in lines)


def _examples(reader: Reader, names: list[str]) -> Iterator[str]:
    """Lines of `help` for the commands that are said most, about the people who are here."""
    speakers = cycle(names or ["Lux"])
    for name, which in _SAID_MOST.items():
        command = reader.grammar.commands.get(name)
        for line in command.usage[which] if command else ():
            line = _STOCK_NAME.sub(lambda _: next(speakers), line)
            yield _NUMBER.sub(_ABSURD, line)
