"""What the original game's Barbarian needs beyond the effects vocabulary."""

from flows.dungeon_world.moves.outcome import Outcome
from flows.engine.registry import one_off
from models.bookkeeping.tallies import end_condition
from models.dice import RollResult
from models.events import noted

_SUMS_WITH_A_HIGHER_D6 = range(3, 12)  # from 2 and 1 to 6 and 5


@one_off("heedless")
def heedless(flow: Outcome) -> None:
    """After a roll of d6+d8. With only a total to go by, the table must look at the dice."""
    if (result := flow.result) is None:
        return
    if result.kept and result.kept[0] > result.kept[1]:
        flow.tell(noted("heedless", who=flow.sheet.who, d6=result.kept[0], d8=result.kept[1]))
    elif not result.kept and _may_hide_a_higher_d6(result):
        flow.tell(noted("maybe_heedless", who=flow.sheet.who))


def _may_hide_a_higher_d6(result: RollResult) -> bool:
    """A total for which no stat was named says too little about the dice to rule it out."""
    stat_known = any(not part.temporary for part in result.roll.parts)
    return not stat_known or result.natural in _SUMS_WITH_A_HIGHER_D6


@one_off("face_every_foe")
def face_every_foe(flow: Outcome) -> None:
    """What follows is aimed at all the foes, unless some were named."""
    if not flow.target_sheets:
        flow.turn_to([s for s in flow.campaign.sheets.values() if s.kind == "monster" and s.alive])


@one_off("pay_every_hireling")
def pay_every_hireling(flow: Outcome) -> None:
    for sheet in [s for s in flow.campaign.sheets.values() if s.kind == "follower" and s.alive]:
        flow.tell(end_condition(flow.campaign, flow.book, sheet, "unpaid"))
        flow.tell(noted("paid", who=sheet.who))
