"""A hireling's skill that drops with use, and comes back with healing or rest."""

from flows.dungeon_world.moves.outcome import Outcome
from flows.dungeon_world.play import DwPlay
from flows.engine.registry import one_off, reacts_to
from models.dungeon_world.sheet import DwSheet
from models.events import Healed, noted

_RANK = "_rank"  # after the skill's id, the tally of what it was before it dropped


@one_off("wear_skill")
def wear_skill(flow: Outcome, skill: str) -> None:
    play, sheet = flow.play, flow.sheet
    if (now := sheet.stats.get(skill, 0)) <= 0:
        play.insist("skill_worn_out", who=sheet.who, skill=skill)
        return
    rank = max(now, sheet.tallies.get(skill + _RANK, 0))
    stats, tallies = sheet.stats | {skill: now - 1}, sheet.tallies | {skill + _RANK: rank}
    play.campaign.update(sheet, stats=stats, tallies=tallies)
    play.tell(noted("set", who=sheet.who, field=skill, value=now - 1))


def restore_skills(play: DwPlay, sheet: DwSheet) -> None:
    """One that the GM has set higher in the meantime stays so."""
    for skill, now in sheet.stats.items():
        if (rank := sheet.tallies.get(skill + _RANK)) is not None:
            tallies = {key: n for key, n in sheet.tallies.items() if key != skill + _RANK}
            stats = sheet.stats | {skill: max(now, rank)}
            sheet = play.campaign.update(sheet, stats=stats, tallies=tallies)
            if rank > now:
                play.tell(noted("set", who=sheet.who, field=skill, value=rank))


@reacts_to(Healed)
def restore_when_healed(play: DwPlay, event: Healed) -> None:
    if sheet := play.campaign.sheets.get(event.who.id):
        restore_skills(play, sheet)
