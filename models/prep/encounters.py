"""How likely an encounter is in one place: "2 in 6, dangerous, every 3 turns"."""

from typing import NamedTuple

from models.refusal import Refusal
from models.regexes import lazy

_CHANCE = lazy(r"\b([0-6])[\s-]*(?:in|/)[\s-]*6\b|\b(?:none|never|no|safe)\b")
_MOOD = lazy(r"\b(?:(danger)(?:ous)?|(hostile)|(neutral)|(friendly))\b")
_GAP = lazy(r"\bevery\s+(?:([1-6])\s+turns?|(turn)|hour)\b")
_FILLER = lazy(r"\b(?:and|an?|always|all|are|chance|checks?|checked|encounters?|of|on)\b|\W")
_TURNS_AN_HOUR = 6


class Encounters(NamedTuple):
    chance: int | None = None  # in 6
    mood: str = ""
    every: int | None = None  # turns

    def __str__(self) -> str:
        parts = (
            self.chance is not None and (f"{self.chance} in 6" if self.chance else "none"),
            "dangerous" if self.mood == "danger" else self.mood,
            self.every and ("every turn" if self.every == 1 else f"every {self.every} turns"),
        )
        return ", ".join(part for part in parts if part)


def read_encounters(words: str) -> Encounters:
    rest = said = words.lower()
    for pattern in (_CHANCE, _MOOD, _GAP):
        rest = pattern.sub("", rest, count=1)
    chance, mood, gap = (pattern.search(said) for pattern in (_CHANCE, _MOOD, _GAP))
    if _FILLER.sub("", rest) or (words and not (chance or mood or gap)):
        raise Refusal("bad_encounters", said=words[:40])
    return Encounters(
        chance=int(chance[1] or 0) if chance else None,
        mood=(mood[3] or mood[4] or "danger") if mood else "",
        every=int(gap[1] or (1 if gap[2] else _TURNS_AN_HOUR)) if gap else None,
    )
