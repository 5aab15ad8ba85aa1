"""The price list."""

from flows.engine.play import Play
from flows.engine.registry import handles
from models.events import noted
from models.intents import Intent


@handles("shop")
def show(play: Play, intent: Intent) -> None:
    wares = [f"{item.name} {item.cost}" for item in play.book.items.values() if item.cost]
    play.tell(noted("price_list", wares=wares))
