"""Finding what was bought, sold and spent. The journal has only the changes to each pack."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from models.events import Added, Event, GearChanged, Noted, StoreChanged
from models.intents import COINS
from models.story import Traded


def with_trade_summed(line: Sequence[Event], is_ours: Callable[[int], bool]) -> Sequence[Event]:
    """A line is a trade if coins go one way only, and any goods the other."""
    changes = [
        event
        for event in line
        if isinstance(event, StoreChanged)
        or (isinstance(event, GearChanged) and is_ours(event.who.id))
    ]
    coins = [change for change in changes if change.item == COINS and change.change]
    if len({change.change > 0 for change in coins}) != 1:
        return line
    total = sum(change.change for change in coins)
    wares = [change for change in changes if change.item != COINS and change.change * total < 0]
    if total > 0 and not wares:
        return line  # a plain gain
    goods = Counter[str]()
    for ware in wares:
        goods[ware.item] += abs(ware.change)
    trade = Traded(
        who=tuple(dict.fromkeys(one.who for one in coins if isinstance(one, GearChanged))),
        store=next((one.store for one in coins if isinstance(one, StoreChanged)), ""),
        coins=total,
        goods=tuple(goods.items()),
        services=tuple(dict.fromkeys(_services(line))) if total < 0 else (),
        moments=coins[0].moments,
    )
    summed = [*coins[1:], *wares]
    return [
        trade if event is coins[0] else event
        for event in line
        if event not in summed or event is coins[0]
    ]


def _services(line: Sequence[Event]) -> Iterator[str]:
    """What goes into no pack: a meal, a repair, a horse."""
    for event in line:
        match event:
            case (
                Noted(note="paid_for", values={"what": what})
                | Noted(note="service", values={"item": what})
            ):
                yield str(what)
            case Added():
                yield from (who.name for who in event.who)
