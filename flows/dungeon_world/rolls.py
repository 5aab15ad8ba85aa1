"""What moves and blows share: bonuses that were said, and bonuses that are used up."""

from collections.abc import Sequence

from flows.engine.play import Play
from models.campaign.sheet import Sheet
from models.dice import Edge
from models.intents import Intent
from models.rulebook.effects import Bonus, Op

_EDGES: tuple[Edge, ...] = ("advantage", "disadvantage")
BLOW_TAGS = ("ignores_armor", "after_armor", "stun", "forceful", "messy")


def use_bonuses(play: Play, sheet: Sheet, used: Sequence[Bonus]) -> tuple[Op, ...]:
    """Cross off the bonuses that last once. Returns what using them costs or brings."""
    left = list(play.campaign.sheets[sheet.id].bonuses)
    for bonus in used:
        if bonus.lasts == "once" and bonus in left:
            left.remove(bonus)
    play.campaign.update(sheet, bonuses=tuple(left))
    return tuple(op for bonus in used for op in bonus.then)


def said_edges(intent: Intent) -> tuple[Bonus, ...]:
    return tuple(Bonus(edge=edge) for edge in _EDGES if edge in intent.tags)


def said_modifier(intent: Intent) -> tuple[Bonus, ...]:
    modifier = intent.figures.get("modifier") or (intent.name == "amend" and intent.dice)
    return (Bonus(label="said", amount=str(modifier)),) if modifier else ()


def said_riders(intent: Intent) -> tuple[Bonus, ...]:
    """Piercing, cover and tags such as `ignores armor`, as bonuses on a blow."""
    riders = [Bonus(to="damage", tags=(tag,)) for tag in BLOW_TAGS if tag in intent.tags]
    if piercing := intent.figures.get("piercing"):
        riders.append(Bonus(to="damage", piercing=piercing))
    if cover := intent.figures.get("cover"):
        riders.append(Bonus(to="armor", label="cover", amount=str(cover), base=True))
    if "halved" in intent.tags:
        riders.append(Bonus(to="harm", halve=True))
    return tuple(riders)
