"""The roll or the hit that an effect answers."""

from flows.dungeon_world.harm.damage import Damage
from flows.dungeon_world.moves.agenda import Agenda
from flows.dungeon_world.play import DwPlay
from flows.engine.rolling import Rolling, recent
from models.dungeon_world.sheet import DwSheet

_FRESH_LINES = 4  # time to roll Defend after the blow and then spend the hold


def last_hit_on_party(play: DwPlay) -> Damage | None:
    hits = recent(play, Damage, within=_FRESH_LINES)
    return next((h for h in hits if any(t.kind == "character" for t in h.target_sheets)), None)


def hit_to_answer(flow: Agenda) -> tuple[Damage | None, DwSheet]:
    """The hit that a defender cuts in on, and whom it struck (or would strike, with no hit)."""
    if (move := flow.book.moves.get(flow.move)) and move.pool and move.pool.for_self:
        hits = recent(flow.play, Damage, within=_FRESH_LINES)
        return next((hit for hit in hits if flow.actor in hit.targets), None), flow.sheet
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


def own_latest(flow: Agenda, kind: str) -> Rolling | None:
    """The actor's roll or blow that is still at hand."""
    fresh = recent(flow.play, Rolling, within=2)
    return next((roll for roll in fresh if roll.kind == kind and roll.actor == flow.actor), None)
