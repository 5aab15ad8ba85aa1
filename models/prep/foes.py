"""Telling the foes in a place's description from its furniture."""

import re
from collections.abc import Callable, Iterable, Iterator

from models.prep.counts import counted
from models.words import singular, slug

# Slow to compile and seldom needed, so left for `re` to compile on first use.
_APART = r"(?:\s*,)?\s+(?:and|plus|led by)\s+(?=(?:an?|two|three|four|five|six|their|\d*d?\d+)\s)"
_LISTED = r"(?:[,;]\s+(?:and\s+)?|\s+(?:and|plus|led by)\s+)(?![^(]*\))"
_BRACKETS = r"\([^)]*\)"
_NUMBERS = r"(?i)\b\d+\s*hp\b|\bhp\s*\d"
_DOING = (
    r"(?i)\s*[(,]|\s+(?:(?!(?:king|thing|being|\w*ling)\b)\w+ing|asleep|hidden|in|on|at|by|behind|under|near|with|who|that|are|is"
    r"|(?:lurk|wait|guard|hide|sleep|nest|patrol)s?)\b"
)
_LIFELESS = {"dead", "stuffed", "carved", "painted", "slain", "toy", "wooden", "of"}
_OUTLAWS = {"cultist", "thug", "brigand", "raider", "pirate", "assassin", "necromancer"}
_ARMED = {
    *_OUTLAWS, "guard", "sentry", "soldier", "warrior", "archer", "mercenary", "sorcerer", "shaman",
    "chief", "captain",
}  # fmt: skip


def apart(words: str) -> list[str]:
    """ "3 goblins and an ogre" are two entries. "A wolf with 6 hp and 1 armor" is one."""
    return [words] if re.search(_NUMBERS, words) else re.split(_APART, words)


def entries(foes: Iterable[str], is_monster: Callable[[str], bool]) -> Iterator[str]:
    """One for each kind, however many the GM put on a line."""
    for line in foes:
        first, *others = (
            [line] if re.search(_NUMBERS, re.sub(_BRACKETS, "", line)) else re.split(_LISTED, line)
        )
        whole = is_monster(counted(line).noun)  # its name may have an "and" in it
        yield line if whole else first
        for part in () if whole else others:  # anything else is about the one before: "asleep"
            if counted(part).noun != part or part[:1].isupper() or kind_in(part, is_monster):
                yield part


def subject(noun: str) -> str:
    """Without what they are doing."""
    return re.split(_DOING, noun, maxsplit=1)[0]


def kind_key(noun: str) -> str:
    """The same for "goblins on watch" and "a goblin", so a changed count adds only the rest."""
    return slug(singular(subject(noun)))


def kind_in(noun: str, is_monster: Callable[[str], bool]) -> str | None:
    """The monster in "hungry goblins asleep by the fire". "Goblin statues" hold none."""
    if is_monster(noun):
        return noun
    words = subject(noun).split()
    if not _LIFELESS.isdisjoint(map(str.lower, words)) and not is_monster(" ".join(words)):
        return None
    endings = (" ".join(words[start:]) for start in range(min(3, len(words))))
    return next(filter(is_monster, endings), None)


def among(entries: list[str], is_monster: Callable[[str], bool]) -> list[str]:
    """Those that are foes. Beside a monster, so is "a cultist", whom no bestiary lists."""
    sure = [entry for entry in entries if foes_in(entry, is_monster)]
    armed = (e for e in entries if foes_in(e, lambda name: singular(name.lower()) in _ARMED))
    found = {*sure, *armed} if sure else {e for e in armed if foes_in(e, _is_a_band)}
    return [entry for entry in entries if entry in found]


def _is_a_band(name: str) -> bool:
    """Guards may be scenery, but cultists are not."""
    return name != singular(name) and singular(name.lower()) in _OUTLAWS


def foes_in(words: str, is_monster: Callable[[str], bool]) -> list[str]:
    """All of its entries, if each is so many of a monster. Otherwise none."""

    def is_foe(entry: str) -> bool:
        noun, count, dice = counted(entry)
        meant = re.search(_NUMBERS, noun) or kind_in(noun, is_monster)
        return bool((count or dice) and meant) and not entry.lower().startswith("the ")

    entries = apart(words.removeprefix("and ").rstrip("."))
    return entries if all(map(is_foe, entries)) else []
