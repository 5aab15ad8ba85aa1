"""A new weight or worth for something that is already carried."""

from flows.common import gear
from flows.engine import cast
from flows.engine.play import Play
from flows.engine.registry import handles
from models.events import Outfitted, noted
from models.intents import Intent
from models.refusal import Refusal
from models.rulebook.gear import Item

_MOST = {"weight": 1000, "worth": 1_000_000}


@handles("appraise")
def appraise(play: Play, intent: Intent) -> None:
    """With nobody named, it holds for whoever has one, and for the party's loot."""
    for field, value in intent.figures.items():
        if not 0 <= value <= _MOST[field]:
            label = field.capitalize()
            raise Refusal("out_of_range", field=label, value=value, low=0, high=_MOST[field])
    campaign, id, named = play.campaign, intent.item or "", cast.named(play, intent.actors)
    sheets = named or list(campaign.sheets.values())
    exact = [(s, item) for s in sheets for item in s.gear if item.id == id and item.quantity]
    held = exact or [(s, item) for s in sheets if (item := gear.carried(play, s, id))]
    stores = [] if named else campaign.stores.values()
    stored = [(store, item) for store in stores for item in store.gear if item.id == id]
    if not (held or stored):
        name = gear.find_item(play, id).name
        if named:
            raise Refusal("not_carried", who=named[0].who, item=name)
        raise Refusal("nobody_carries", item=name)
    for store, item in stored:
        now, new = campaign.stores[store.id], _appraised(play, item, intent)
        campaign.put(now.but(gear=tuple(new if one == item else one for one in now.gear)))
    for sheet, item in held:
        pack, new = campaign.sheets[sheet.id].gear, _appraised(play, item, intent)
        campaign.update(sheet, gear=tuple(new if one == item else one for one in pack))
        play.tell(Outfitted(who=sheet.who, gained=False))


def _appraised(play: Play, item: Item, intent: Intent) -> Item:
    """An item's figures are those of one bundle, and the line's are those of the whole stack."""
    times = item.quantity if "apiece" in intent.tags else 1
    name = item.name if item.quantity == 1 else f"{item.name} x{item.quantity}"
    if (weight := intent.figures.get("weight")) is not None:
        item = item.but(weight=weight * times / item.but(weight=1).carried_weight)
        play.tell(noted("weighs_now", item=name, weight=f"{item.carried_weight:g}"))
    if (worth := intent.figures.get("worth")) is not None:
        each = worth * times * item.bundle // item.quantity
        item = item.but(worth=each)
        play.tell(noted("worth_now", item=name, worth=each * item.quantity // item.bundle))
    return item
