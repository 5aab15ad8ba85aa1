"""A warrior who aids an attack takes what comes back."""

from collections.abc import Iterable

from flows.dungeon_world.play import DwPlay
from flows.engine.registry import reacts_to
from flows.engine.rolling import Rolling, recent
from models.campaign.scene import Offer
from models.dungeon_world.sheet import DwSheet
from models.events import Damaged
from models.rulebook.effects import Bonus
from models.rulebook.operations import Run

_WARD = "brunt"
_FRESH_LINES = 4  # the attack, its damage, and the foe's answer


def remember(play: DwPlay, sheet: DwSheet, used: Iterable[Bonus]) -> None:
    """A blow uses the help up before the foe answers, so the sheet keeps who gave it."""
    wards = {name: id for name, id in sheet.wards.items() if name != _WARD}
    if second := next((bonus.by for bonus in used if bonus.brunt), None):
        wards[_WARD] = second
    if wards != sheet.wards:
        play.campaign.update(sheet, wards=wards)


def bearer(play: DwPlay, sheet: DwSheet) -> DwSheet | None:
    """Whoever aided the sheet's latest blow, if they are still on their feet."""
    return _if_up(play, sheet.wards.get(_WARD))


@reacts_to(Damaged)
def offer_to_bear(play: DwPlay, event: Damaged) -> None:
    """Only the GM knows whether a hit that they call is the consequence of the attack."""
    if (sheet := play.campaign.sheets.get(event.who.id)) is None:
        return
    waiting = next((bonus.by for bonus in sheet.bonuses if bonus.brunt), None)  # after a miss
    second = _if_up(play, waiting) or bearer(play, sheet)
    if second and any(roll.actor == sheet.id for roll in recent(play, Rolling, _FRESH_LINES)):
        text, do = "the blow falls on the warrior instead", (Run(name="intercept"),)
        play.offer(Offer(owner=second.id, label="Brunt", text=text, targets=(sheet.id,), do=do))


def _if_up(play: DwPlay, id: int | None) -> DwSheet | None:
    sheet = play.campaign.sheets.get(id or 0)
    return sheet if sheet and sheet.status == "up" else None
