"""A domain, a song or a maneuver that is named must be one that the character has taken."""

from collections.abc import Iterable

from flows.dungeon_world.play import DwPlay
from models.dungeon_world import training
from models.dungeon_world.sheet import DwSheet
from models.rulebook.effects import within
from models.rulebook.moves import Move
from models.rulebook.operations import Choice
from models.words import slug

OVERRULED = "overruled"  # among the options said: the GM allows the others this once


def picks_used(move: Move) -> list[str]:
    choices = (part for part in within((move.success, move.partial)) if isinstance(part, Choice))
    return list(dict.fromkeys(choice.of for choice in choices if choice.of))


def checked(
    play: DwPlay, sheet: DwSheet, picks: Iterable[str], said: tuple[str, ...]
) -> tuple[str, ...]:
    """The options that were said, if they are the sheet's to use or the GM insists."""
    for pick in (play.book.picks[id] for id in picks if id):
        own = training.options_of(play.book, sheet, pick.id)
        for option in pick.options:
            if slug(option.label) in said and option not in own:
                labels = [known.label for known in own] or "none"
                play.insist(
                    "not_picked", who=sheet.who, label=option.label, what=pick.name, own=labels
                )
                return (*said, OVERRULED)
    return said
