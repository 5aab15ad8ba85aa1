"""A game's commands and frames, compiled."""

from functools import cache, cached_property
from pathlib import Path
from typing import Any

from lexicon.terms.numbers import NUMBER_WORDS
from lexicon.text.compiler import Compiler
from lexicon.text.patterns import Phrase
from lexicon.text.phrases import Phrases
from lexicon.text.tokens import PHRASES, word_lists
from models.commands import Command, CommandName
from models.yaml_files import read_yaml


@cache
def index() -> dict[str, list[Any]]:
    listed: dict[str, list[Any]] = read_yaml(PHRASES / "index.yaml")
    return listed


@cache
def commands(engine: str) -> dict[CommandName, Command]:
    """The registry: the common commands, then the engine's, which may extend them."""
    specs: dict[CommandName, Command] = {}
    for path in (path for folder in ("common", engine) for path in _files_of(folder)):
        for group, members in read_yaml(path).items():
            for name, fields in members.items():
                command = Command(name=name, group=group, **fields)
                specs[name] = specs[name].extended(command) if name in specs else command
    return specs


def _files_of(folder: str) -> list[Path]:
    listed = [PHRASES / folder / f"{name}.yaml" for name in index()[folder]]
    if unlisted := set((PHRASES / folder).glob("*.yaml")) - set(listed):
        raise LookupError(f"{unlisted.pop()} has no place in index.yaml")
    return listed


class Grammar:
    def __init__(self, engine: str) -> None:
        lists = word_lists()
        self.commands = commands(engine)
        self.soft = frozenset(lists["soft"].split())
        self.compiler = Compiler(lists["macros"], lists["slot_kinds"])
        self._extras: dict[str, Phrases] = {}
        self._frames: dict[str, Phrases] = {}

    @cached_property
    def typed(self) -> Phrases:
        return self._anchors(overheard=False)

    @cached_property
    def overheard(self) -> Phrases:
        return self._anchors(overheard=True)

    @cached_property
    def clues(self) -> Phrases:
        kinds = read_yaml(PHRASES / "clues.yaml").items()
        return Phrases([self.compiler.phrase(s, kind) for kind, sources in kinds for s in sources])

    @cached_property
    def common(self) -> frozenset[str]:
        """Words that the table language itself uses, which are never taken for a typo."""
        everyday = word_lists()["everyday"].split()
        return frozenset({*self.soft, *everyday, *NUMBER_WORDS, *self.typed.words()})

    def extras(self, command: CommandName) -> Phrases:
        if command not in self._extras:
            self._extras[command] = self._compiled(self.commands[command].extras)
        return self._extras[command]

    def frame(self, name: str) -> Phrases:
        if name not in self._frames:
            self._frames[name] = self._compiled(_frames()[name], name)
        return self._frames[name]

    def _compiled(self, sources: tuple[str, ...], owner: str = "") -> Phrases:
        return Phrases([self.compiler.phrase(s, owner, n) for n, s in enumerate(sources)])

    def _anchors(self, *, overheard: bool) -> Phrases:
        phrases: list[Phrase] = []
        for command in sorted(self.commands.values(), key=lambda spec: not spec.wins_ties):
            if overheard and command.overheard == "ignore":
                continue
            for source in command.phrases + (() if overheard else command.typed_phrases):
                if overheard or "_=heard" not in source:
                    phrases.append(self.compiler.phrase(source, command.name, len(phrases)))
        return Phrases(phrases)


@cache
def grammar_of(engine: str) -> Grammar:
    """Games on one engine share it, whatever their packs."""
    return Grammar(engine)


@cache
def _frames() -> dict[str, tuple[str, ...]]:
    return {name: tuple(found) for name, found in read_yaml(PHRASES / "frames.yaml").items()}
