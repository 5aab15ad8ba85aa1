"""Rations eaten and found."""

from flows.engine.play import Play
from models.bookkeeping.packs import stow, use_up
from models.campaign.sheet import Sheet
from models.events import noted


def eat(play: Play, sheet: Sheet, rations: int) -> None:
    carried = sheet.count("ration")
    play.tell(use_up(play.campaign, sheet, "ration", rations))
    if carried is None and rations:
        play.tell(noted("unrecorded", who=sheet.who, count=rations, what="rations"))
    elif carried is not None and carried < rations:
        play.tell(noted("short_of_food", who=sheet.who, count=rations - carried))


def share_out(play: Play, rations: int) -> None:
    """Evenly, and what is left over to whoever carries least. The table can hand them on."""
    party = sorted(play.campaign.party, key=lambda sheet: sheet.count("ration") or 0)
    for place, sheet in enumerate(party):
        if share := rations // len(party) + (place < rations % len(party)):
            play.tell(stow(play.campaign, sheet, play.book.items["rations"], share))
