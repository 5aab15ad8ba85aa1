"""The price list."""

from flows.engine.registry import handles
from flows.survival.play import SurvivalPlay
from models.events import noted
from models.intents import Intent


@handles("shop")
def show(play: SurvivalPlay, intent: Intent) -> None:
    wares = [f"{item.name} {item.cost}" for item in play.book.items.values() if item.cost]
    play.tell(noted("price_list", wares=wares))
