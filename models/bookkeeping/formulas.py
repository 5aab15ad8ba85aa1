"""Amounts that are written as formulas, and bonuses as the parts of a roll."""

import re
from collections.abc import Iterable, Iterator
from math import prod

from models.campaign.sheet import Sheet
from models.dice import Dice, Part, parse_dice
from models.rulebook.effects import Bonus

MULTIPLES = {"doubled": 2, "tripled": 3}


def amount(sheet: Sheet, formula: str, **known: int) -> Dice:
    """Work out a sum such as `1d6+level` or `wis`, whose names are the sheet's stats and pools."""
    values = sheet.terms | known

    def worth(name: re.Match[str]) -> str:
        """A level such as `cleric_level` is the sheet's own, unless it is counted apart."""
        usual = values.get("level", 0) if name[0].endswith("_level") else 0
        return str(values.get(name[0], usual))

    dice = re.sub(r"[a-z_]{3,}", worth, formula)
    return parse_dice(dice.replace("+-", "-").replace("--", "+") or "0")


def as_parts(sheet: Sheet, bonuses: Iterable[Bonus]) -> Iterator[Part]:
    for bonus in bonuses:
        label = bonus.label
        if bonus.lasts != "always":
            lasts = "ongoing" if bonus.lasts == "ongoing" else "forward"
            label = label if bonus.edge and label else f"{lasts} ({label})" if label else lasts
        worth = amount(sheet, bonus.amount)
        if bonus.edge:
            yield Part(label=label, edge=bonus.edge, temporary=True)
        if worth.pools:
            yield Part(label=label, dice=str(worth), temporary=True)
        elif worth.bonus:
            yield Part(label=label, amount=worth.bonus, temporary=True)


def multiple(bonuses: Iterable[Bonus]) -> int:
    """What a blow's tags multiply it by."""
    return prod(MULTIPLES.get(tag, 1) for tag in {tag for bonus in bonuses for tag in bonus.tags})
