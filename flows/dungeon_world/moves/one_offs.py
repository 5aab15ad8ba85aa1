"""Effects that only one move needs. A record names one with `run`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from flows.dungeon_world.harm.damage import Damage
from flows.engine.play import Play
from flows.engine.rolling import amend, recent
from models.campaign.sheet import Sheet
from models.events import noted

if TYPE_CHECKING:
    from flows.dungeon_world.moves.outcome import Outcome

_FRESH_LINES = 4  # time to roll Defend after the blow and then spend the hold


def last_hit_on_party(play: Play) -> Damage | None:
    hits = recent(play, Damage, within=_FRESH_LINES)
    return next((h for h in hits if any(t.kind == "character" for t in h.target_sheets)), None)


def hit_to_answer(flow: Outcome) -> tuple[Damage | None, Sheet]:
    """The hit that a defender cuts in on, and whom it struck (or would strike, with no hit)."""
    sheets = flow.play.campaign.sheets
    ward = sheets.get(flow.sheet.wards.get(flow.move, 0))
    named = [target for target in flow.target_sheets if target.kind == "character"]
    guarded = [*named, *([ward] if ward else []), flow.sheet]
    if (hit := last_hit_on_party(flow.play)) is None:
        return None, guarded[0]
    struck = [sheet for sheet in guarded if sheet.id in hit.targets]
    if ward and not struck:
        flow.play.insist("not_their_ward", who=flow.sheet.who, ward=ward.who)
    return hit, (struck or list(hit.target_sheets))[0]


def intercept(flow: Outcome) -> None:
    hit, victim = hit_to_answer(flow)
    if hit is None or victim.id == flow.actor:
        flow.play.tell(noted("no_hit_to_take", who=flow.sheet.who))
        return
    amend(hit, targets=tuple(flow.actor if t == victim.id else t for t in hit.targets))


def _tell_journey(event: str) -> Callable[[Outcome], None]:
    def tell(flow: Outcome) -> None:
        if flow.procedure.parent:
            flow.play.send(flow.procedure.parent, event)

    return tell


ONE_OFFS: dict[str, Callable[[Outcome], None]] = {
    "intercept": intercept,
    "save_a_ration": _tell_journey("thrift"),
    "recover_rations": _tell_journey("forage"),
}
