"""What a correction puts back must fit the sheet as it is now, not as it was then."""

from collections.abc import Iterator
from contextlib import contextmanager

from flows.engine.play import Play
from models.campaign.sheet import Sheet
from models.events import Restored


@contextmanager
def restoring(play: Play) -> Iterator[None]:
    """Bring each sheet that the block puts back within its limits, and say what it has now."""
    sheets = play.campaign.sheets
    before = dict(sheets)
    yield
    for sheet in [sheet for id, sheet in sheets.items() if sheet is not before.get(id)]:
        play.campaign.put(_without_loose_ends(play, sheet))
        hp = min(sheet.hp, play.view(sheet).max_hp) if sheet.alive else 0
        now = play.campaign.update(sheet, hp=hp)
        play.tell(_restored(before.get(sheet.id, now), now))


def _without_loose_ends(play: Play, sheet: Sheet) -> Sheet:
    """Whoever a bond or a bonus was about may have left the table since."""
    present = {None, *play.campaign.sheets}
    return sheet.but(
        bonds=tuple(bond for bond in sheet.bonds if bond.towards in present),
        bonuses=tuple(bonus for bonus in sheet.bonuses if bonus.against in present),
    )


def _restored(before: Sheet, after: Sheet) -> Iterator[Restored]:
    for field in after.counted:
        if (old := getattr(before, field)) != (new := getattr(after, field)):
            yield Restored(who=after.who, field=field, before=old, after=new)
