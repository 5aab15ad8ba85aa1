"""Food for a stay of some days, where there is food to be bought."""

from flows.common import gear, shares
from flows.survival.play import SurvivalPlay
from models.campaign.stores import PURSE
from models.events import noted
from models.survival import clock, company
from models.survival.passing import Lacks
from models.survival.sheet import SurvivalSheet


def buy_meals(play: SurvivalPlay, seconds: int, lacking: Lacks) -> None:
    """At the list price. The party makes up what anyone cannot pay."""
    campaign, ration = play.campaign, play.book.items["rations"]
    eaters = [s for s in company.present(campaign) if "food" not in lacking.get(s.id, ())]
    meals = {s.id: n for s in eaters if (n := _meals_short(s, campaign.world.clock, seconds)) > 0}
    if not meals or not (price := ration.cost):
        return
    party = company.present(campaign)
    held = campaign.store(PURSE).coins + sum(sheet.coins for sheet in party)
    if held < (bill := price * sum(meals.values())):
        play.insist("board_too_dear", price=bill, held=held)
        return
    fed, owed = [sheet for sheet in eaters if sheet.id in meals], bill
    play.tell(noted("board", who=[sheet.who for sheet in fed], price=price))
    for sheet in fed:
        if own := min(sheet.coins, price * meals[sheet.id]):
            gear.pay(play, sheet, -own)
            owed -= own
    if owed:
        shares.collect(play, party, owed, purse_first=True)
    for sheet in fed:
        gear.receive(play, campaign.sheets[sheet.id], ration, meals[sheet.id])


def _meals_short(sheet: SurvivalSheet, now: int, seconds: int) -> int:
    """A meal is eaten at each dawn, and whatever spoils soonest goes first."""
    if sheet.count("ration") is None:
        return 0  # the pack is on paper
    first = now // clock.DAY + 1 + any(map(sheet.tallies.get, ("ate", "no_food")))
    dawns = range(first * clock.DAY, now + seconds + 1, clock.DAY)
    food = (item for item in sheet.gear if "ration" in item.tags)
    eaten = 0
    for item in sorted(food, key=lambda item: (item.expires is None, item.expires)):
        fresh = sum(item.expires is None or dawn < item.expires for dawn in dawns)
        eaten = max(eaten, min(fresh, eaten + item.quantity))
    return len(dawns) - eaten
