"""Turning a playbook's or an occupation's list of gear into things on a sheet."""

from collections.abc import Iterable

from models.bookkeeping.inventory import stow
from models.campaign.campaign import Campaign
from models.dungeon_world.sheet import DwSheet
from models.dungeon_world.training import with_moves
from models.intents import COINS
from models.rulebook.book import Rulebook
from models.rulebook.playbooks import Stock


def outfit(
    campaign: Campaign[DwSheet], book: Rulebook, sheet: DwSheet, stocks: Iterable[Stock]
) -> None:
    for stock in stocks:
        sheet = campaign.sheets[sheet.id]
        if stock.one_of:
            outfit(campaign, book, sheet, [campaign.draw(stock.one_of)])
        elif stock.move:
            campaign.put(with_moves(book, sheet, stock.move))
        elif stock.item == COINS:
            campaign.update(sheet, coins=sheet.coins + campaign.total_of(stock.count))
        else:
            item = stock.as_item(book.items)
            count = campaign.total_of(stock.count) if stock.count else item.bundle
            list(stow(campaign, sheet, item, count))
