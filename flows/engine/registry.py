"""How a function says what it is for. An engine is whatever its packages have registered."""

import pkgutil
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from importlib import import_module
from typing import Any, Literal, TypeVar

from flows.engine.game import Engine
from flows.engine.runnable import Runnable
from models.commands import Command, CommandName
from models.events import Event
from models.rulebook.book import Code

F = TypeVar("F", bound=Callable[..., None])
Use = Literal["handler", "reaction", "one_off", "procedure"]

_REPLIES: set[CommandName] = {"answer", "take", "decline"}  # which have no phrases
_registered: list[tuple[Use, Any, Callable[..., None]]] = []


def handles(*commands: CommandName) -> Callable[[F], F]:
    """`(play, intent)` carries out these commands. A game's own replaces a common one."""
    return _as("handler", commands)


def reacts_to(*events: type[Event]) -> Callable[[F], F]:
    """`(play, event)` runs after each of these."""
    return _as("reaction", events)


def one_off(name: str) -> Callable[[F], F]:
    """`(outcome, *words)` is an effect that a record names with `run`."""
    return _as("one_off", [name])


def procedure(name: str) -> Callable[[F], F]:
    """`(play, intent)` plays the moves that name it as their `procedure`."""
    return _as("procedure", [name])


def _as(use: Use, keys: Sequence[Hashable]) -> Callable[[F], F]:
    def register(function: F) -> F:
        _registered.extend((use, key, function) for key in keys)
        return function

    return register


def gather(packages: Sequence[str]) -> Engine:
    """Imports every module of the packages. Where two claim one name, the later package wins."""
    modules = [name for package in packages for name in _modules_of(package)]
    order = {name: place for place, name in enumerate(modules)}
    for name in modules:
        import_module(name)
    own = [entry for entry in _registered if entry[2].__module__ in order]
    own.sort(key=lambda entry: order[entry[2].__module__])

    def table(wanted: Use) -> dict[Any, Any]:
        return {key: function for use, key, function in own if use == wanted}

    reactions: dict[type[Event], list[Any]] = {}
    for _, event, function in (entry for entry in own if entry[0] == "reaction"):
        reactions.setdefault(event, []).append(function)
    flows = [flow for flow in _kinds_of(Runnable) if flow.__module__ in order]
    return Engine(
        handlers=table("handler"),
        flows={flow.kind: flow for flow in sorted(flows, key=lambda flow: order[flow.__module__])},
        reactions=reactions,
        code=Code(table("one_off"), table("procedure")),
    )


def check_handlers(engine: Engine, commands: Iterable[Command]) -> None:
    """Phrases and handlers meet only here, since neither layer may import the other."""
    wanted = {command.name for command in commands if not command.at_table} | _REPLIES
    if unhandled := wanted - engine.handlers.keys():
        raise LookupError(f"No function @handles the command {min(unhandled)!r}.")
    if unreachable := engine.handlers.keys() - wanted:
        raise LookupError(f"No phrase file has the command {min(unreachable)!r}, which is handled.")


def _modules_of(package: str) -> list[str]:
    found = pkgutil.walk_packages(import_module(package).__path__, f"{package}.")
    return [module.name for module in found]


def _kinds_of(base: type[Runnable]) -> Iterator[type[Runnable]]:
    for flow in base.__subclasses__():
        yield from [flow] * hasattr(flow, "kind")
        yield from _kinds_of(flow)
