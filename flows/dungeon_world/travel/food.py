"""Rations eaten and found."""

from flows.dungeon_world.play import DwPlay
from flows.engine import cast
from models.bookkeeping.inventory import stow, use_up
from models.campaign import atlas
from models.dungeon_world.bonuses import Situation
from models.dungeon_world.sheet import DwSheet
from models.events import noted
from models.refusal import Refusal


def feed_party(play: DwPlay, rations: int, move: str, said: tuple[str, ...] = ()) -> None:
    unrecorded = []
    if here := play.campaign.here:  # so that nobody need say "in town" while they are in one
        said = (*said, atlas.setting(play.campaign, here))
    for sheet in play.campaign.party if rations else ():
        bonuses = Situation(play.book, sheet, move, said=said).bonuses("roll")
        if spared := [bonus for bonus in bonuses if bonus.ignores == "hunger"]:
            play.tell(noted("needs_no_food", who=sheet.who, why=spared[0].label))
        elif sheet.count("ration") is None:
            unrecorded.append(sheet.who)
        else:
            _eat(play, sheet, rations)
    if unrecorded:
        play.tell(noted("unrecorded", who=unrecorded, count=rations, what="rations"))


def _eat(play: DwPlay, sheet: DwSheet, rations: int) -> None:
    carried = sheet.count("ration") or 0
    play.tell(use_up(play.campaign, sheet, "ration", rations))
    if carried < rations:
        play.tell(noted("short_of_food", who=sheet.who, count=rations - carried))


def share_out(play: DwPlay, rations: int) -> None:
    """Evenly, and what is left over to whoever carries least. The table can hand them on."""
    party = sorted(play.campaign.party, key=lambda sheet: sheet.count("ration") or 0)
    for place, sheet in enumerate(party):
        if share := rations // len(party) + (place < rations % len(party)):
            play.tell(stow(play.campaign, sheet, play.book.items["rations"], share))


def hand_out(play: DwPlay, shares: dict[str, int]) -> None:
    """As the table has divided them."""
    for sheet in cast.named(play, tuple(shares)):
        if sheet.kind == "monster" or not sheet.alive:
            raise Refusal("not_travelling", who=sheet.who)
        if share := shares[sheet.name]:
            play.tell(stow(play.campaign, sheet, play.book.items["rations"], share))
