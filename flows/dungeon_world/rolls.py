"""What moves and blows share: bonuses that were said, and bonuses that are used up."""

from collections.abc import Sequence
from typing import Any

from flows.common.spoken_bonuses import said_on_damage
from flows.dungeon_world.play import DwPlay
from flows.engine.flow import Flow
from models.dungeon_world.sheet import DwSheet
from models.intents import Intent
from models.rulebook.effects import Bonus, Op

BLOW_TAGS = ("ignores_armor", "after_armor", "stun", "forceful", "messy")
_PAST_ARMOR = ("poison", "magic")


def use_bonuses(play: DwPlay, sheet: DwSheet, used: Sequence[Bonus]) -> tuple[Op, ...]:
    """Cross off the bonuses that last once. Returns what using them costs or brings."""
    campaign = play.campaign
    for bonus in (bonus for bonus in used if bonus.lasts in ("once", "next")):
        for holder in campaign.party if bonus.shared else [campaign.sheets[sheet.id]]:
            if bonus in (left := list(holder.bonuses)):
                left.remove(bonus)
                campaign.update(holder, bonuses=tuple(left))
    return tuple(op.but(source=bonus.label) for bonus in used for op in bonus.then)


def follow_up(flow: Flow, sheet: DwSheet, agenda: tuple[Op, ...], **fields: Any) -> None:
    """Start the outcome of a blow or a healing, as part of the same moment."""
    if agenda:
        # By kind: outcomes start blows, so their class cannot be imported from here.
        outcome: Any = flow.play.game.engine.flows["outcome"]
        follows = outcome(actor=sheet.id, agenda=agenda, **fields)
        flow.play.start(follows, causes=flow.causes, rank=flow.procedure.rank)


def said_riders(intent: Intent) -> tuple[Bonus, ...]:
    """Piercing, cover and tags such as `ignores armor`, as bonuses on a blow."""
    riders = [Bonus(to="damage", tags=(tag,)) for tag in BLOW_TAGS if tag in intent.tags]
    if causes := [cause for cause in _PAST_ARMOR if cause in intent.tags]:
        riders.append(Bonus(to="damage", tags=(*causes, "ignores_armor")))
    if "weaponless" in intent.tags:
        riders.append(Bonus(to="damage", tags=("weaponless",)))
    if piercing := intent.figures.get("piercing"):
        riders.append(Bonus(to="damage", piercing=piercing))
    if cover := intent.figures.get("cover"):
        riders.append(Bonus(to="armor", label="cover", amount=str(cover), base=True))
    return (*riders, *said_on_damage(intent))
