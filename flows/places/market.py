"""The steading that the party is in has a say in what is bought and sold."""

from collections.abc import Iterable

from flows.engine.play import Play
from flows.engine.registry import reacts_to
from models.bookkeeping import markets
from models.campaign import atlas
from models.events import Rolled, noted
from models.rulebook.desk import steading_tables
from models.rulebook.effects import Bonus
from models.rulebook.gear import Item

_SUPPLY = "supply"


def check_stock(play: Play, items: Iterable[Item]) -> None:
    """What the GM has made up is for the GM to stock. A Supply roll finds one purchase."""
    campaign = play.campaign
    if (steading := atlas.steading(campaign)) is None:
        return
    listed = [item for item in items if item.id in play.book.items]
    if lacking := [item.name for item in listed if not markets.sells(steading, item)]:
        visit = atlas.visit(campaign, steading)
        if visit.supplied:
            campaign.put(visit.but(supplied=False))
        else:
            reason = "not_sold_roll" if _SUPPLY in play.book.moves else "not_sold"
            play.insist(reason, place=steading.name, prosperity=steading.prosperity, items=lacking)


def remark_on_price(play: Play, items: Iterable[Item]) -> None:
    """The rules say cheaper or dearer, and leave the sum to the GM."""
    if steading := atlas.steading(play.campaign):
        for item in items:
            for tag, price in steading_tables().trade.prices.items():
                if had := markets.naming(steading, tag, item):
                    play.tell(noted("local_price", tag=had, item=item.name, price=price))


def local_bonuses(play: Play, move: str) -> list[Bonus]:
    steading = atlas.steading(play.campaign)
    return [*markets.bonuses(steading, move)] if steading else []


@reacts_to(Rolled)
def note_supply(play: Play, event: Rolled) -> None:
    if event.move == _SUPPLY and event.tier != "miss" and (town := atlas.steading(play.campaign)):
        play.campaign.put(atlas.visit(play.campaign, town).but(supplied=True))
