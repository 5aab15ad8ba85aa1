"""Foundry keeps a move's roll, results and choices in boxes. Joined, they read as a book's."""

import re
from typing import NamedTuple

from assistant.exchange.foundry.items import Entry
from models.house_rules.written import layout
from models.house_rules.written.reading import LONGEST_TEXT, WrittenMove, read_move
from models.rulebook.book import Rulebook
from models.rulebook.effects import Bonus
from models.rulebook.moves import Move, TierEffects
from models.rulebook.operations import Choice, Remind

_LEADS = {"success": "On a 10+", "partial": "On a 7-9", "miss": "On a miss"}
_NO_STAT = {"ask": "any", "askmod": "nothing", "bond": "bond", "2d6": "nothing"}
_FORMULA = re.compile(r"(?:2d6\+)?@?(?:abilities\.)?([a-z]+)(?:\.mod)?")
_COUNTS = re.compile(r"\b(?:gain|get|ask|choose|pick|select) (?:\d|one|two|three|both|all)\b", re.I)
_HEADING = re.compile(r"^\W*(?:replaces|requires)\b.*\n", re.I)


class Reading(NamedTuple):
    written: WrittenMove
    unread_roll: str = ""
    cut_short: bool = False


def read_entry(entry: Entry, id: str, book: Rulebook) -> Reading:
    roll = _roll(entry.roll, book)
    text = _as_written(entry, roll)
    if len(layout.tidied(text)) > LONGEST_TEXT:
        return Reading(WrittenMove(only_shown(entry, id, book), (), ()), cut_short=True)
    written = read_move(text, book, entry.name, id)
    move = written.move.but(name=entry.name)
    if roll and not (roll == "nothing" and move.roll):
        move = move.but(roll=roll)
    elif not roll and not layout.has_tiers(text) and re.search(r"(?i)\binstead\b", text):
        # "Roll+DEX instead" bends another move's roll, and is no roll of its own.
        written = WrittenMove(move := only_shown(entry, id, book), (), ())
    if move.roll and " " in entry.name:  # many a name is a deed: "Jack fights like a pirate"
        deed = " ".join(re.findall(r"[\w']+", entry.name.lower()))
        move = move.but(triggers=tuple(dict.fromkeys((*move.triggers, deed))))
    move = _with_lists_shown(move, entry) if move.roll else move
    if move.roll and entry.roll_bonus:
        move = move.but(bonuses=(Bonus(moves=(id,), amount=str(entry.roll_bonus)),))
    return Reading(written.but(move=move), "" if roll else entry.roll or written.unadded)


def only_shown(entry: Entry, id: str, book: Rulebook) -> Move:
    """With its roll and its words, and nothing applied."""
    roll = _roll(entry.roll, book)
    if not roll:
        return Move(id=id, name=entry.name, text=_as_written(entry, None))
    tiers = {tier: TierEffects(text=text) for tier, text in entry.results.items()}
    text = f"{entry.text} {entry.choices}".strip()
    return Move(id=id, name=entry.name, text=text, roll=roll).but(**tiers)


def _with_lists_shown(move: Move, entry: Entry) -> Move:
    """A result such as "Gain 2" is no choice that Squire can follow, but needs its list."""
    lines = f"{entry.text}\n{entry.choices}".split("\n")
    items = [line.removeprefix("- ").strip(" .") for line in lines if line.startswith("- ")]
    chosen_first = _COUNTS.search(layout.before_roll(entry.text.partition("\n")[0]))
    for tier in ("success", "partial") if items and not move.pool else ():
        outcome: TierEffects = getattr(move, tier)
        shown = any(isinstance(op, Choice) for op in outcome.do) or items[-1] in str(outcome)
        if not shown and (chosen_first or _COUNTS.search(outcome.text)):
            reminder = Remind(text="; ".join(items))
            move = move.but(**{tier: outcome.but(do=(*outcome.do, reminder))})
    return move


def _roll(said: str, book: Rulebook) -> str | None:
    said = said.lower().replace(" ", "")
    stats = {word: id for id, name in book.rules.stats.items() for word in (id, name)}
    formula = _FORMULA.fullmatch(said)
    return _NO_STAT.get(said) or (stats.get(formula[1]) if formula else None)


def _as_written(entry: Entry, roll: str | None) -> str:
    """A result that the description gives as well is not said twice."""
    text = _HEADING.sub("", _HEADING.sub("", entry.text))
    told = {passage.band for passage in layout.passages_of(layout.tidied(text))}
    lines = [text]
    if roll and layout.added_to_roll(layout.tidied(text)) is None:
        lines.append(f"Roll+{'STAT' if roll == 'any' else roll.upper()}.")
    for tier, lead in _LEADS.items():
        if (result := entry.results.get(tier)) and tier not in told:
            first, *rest = result.split("\n")
            more = "".join(f"\n{line}" if line.startswith("- ") else f" {line}" for line in rest)
            opened = re.match(r"(?i)\W*(?:on an? )?(?:10\+|7\W9|6-)|on a (?:miss|hit)", first)
            lines.append(first + more if opened else f"{lead}: {first}{more}")
    return "\n".join(filter(None, (*lines, entry.choices)))
