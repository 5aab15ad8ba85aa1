"""Services that are priced by the head, or by the thing that they are done to."""

from math import ceil

from flows.common import gear
from flows.engine import cast
from flows.engine.play import Play
from models.campaign.sheet import Sheet
from models.events import noted
from models.intents import Intent
from models.refusal import Refusal
from models.rulebook.gear import Item
from models.value import Value

FEAST, _MAKES, MENDS = "feast", "custom_smithing", "repairs"
_MOST_GUESTS = 10_000


class Ware(Value):
    """One line of a bill."""

    item: Item
    count: int  # of bundles, or of heads
    done_to: Item | None = None
    label: str = ""  # what was paid for, if the buyer is left with nothing

    @property
    def yields(self) -> Item | None:
        return None if self.label else self.done_to or self.item


def order(play: Play, intent: Intent, buyers: list[Sheet]) -> list[Ware]:
    """A game whose price list lacks the service still sells it, at a price that the GM names."""
    id = intent.item or ""
    service = play.book.items.get(id) or Item(id=id, name=id.replace("_", " "), service=True)
    if id not in (_MAKES, MENDS):
        return [_for_guests(play, service, intent, buyers)]
    wares = []
    for good in gear.goods_of(intent):
        item = gear.item_of(play, good, intent)
        if id == MENDS:  # "her bow" is the one that she has
            owned = (gear.carried(play, buyer, good.item) for buyer in buyers)
            item = play.book.items.get(next(filter(None, owned), item).id, item)
        count = ceil(gear.quantity(good, item) / item.bundle)
        wares.append(Ware(service, count, item, f"repairs to the {item.name}" * (id == MENDS)))
    return wares


def _for_guests(play: Play, service: Item, intent: Intent, buyers: list[Sheet]) -> Ware:
    heads = (
        len(cast.named(play, intent.targets) or buyers) if intent.count is None else intent.count
    )
    if not 1 <= heads <= _MOST_GUESTS:
        raise Refusal("bad_count", what="guests", most=_MOST_GUESTS)
    return Ware(service, heads, label=f"a {service.name} for {heads}")


def price(play: Play, ware: Ware) -> int:
    """A part of a coin is rounded up."""
    service, item = ware.item, ware.done_to
    if item is None:
        example = "repairs to the shield" if service.id == MENDS else "a custom spear"
        raise Refusal("work_on_what", example=example)
    if not service.percent:
        raise Refusal("no_price", item=service.name)
    if (base := item.worth or item.cost) is None:
        raise Refusal("no_price", item=item.name)
    total = ceil(base * service.percent / 100) + (service.cost or 0)
    parts = [str(base) if service.percent == 100 else f"{service.percent}% of {base}"]
    parts += [str(service.cost)] * bool(service.cost)
    work = f"{service.name}, {item.name}".capitalize()
    play.tell(noted("priced", work=work, sum=" + ".join(parts), price=total))
    return total
