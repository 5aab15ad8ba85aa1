"""What the Immolator needs beyond the effects vocabulary: the brand, fate and bonds."""

from flows.dungeon_world.moves.outcome import Outcome
from flows.dungeon_world.play import DwPlay
from flows.engine.registry import one_off, reacts_to
from flows.engine.rolling import Rolling, amend, recent
from models.dungeon_world.equipment import CONJURED
from models.dungeon_world.harm import set_debility
from models.dungeon_world.sheet import DwSheet
from models.events import Debilitated, noted
from models.refusal import Refusal
from models.rulebook.effects import Bonus, Op, Option, Tier
from models.rulebook.gear import Item
from models.rulebook.needs import Need
from models.rulebook.operations import Boost, Gain, Grant, Run

_BRAND = Item(
    id="burning_brand", name="burning brand", tags=("fiery", "touch", "dangerous", CONJURED)
)
_USES = "brand_uses"
_FATE = "flame_of_fate"
_LIFTED: dict[str, Tier] = {"miss": "partial", "partial": "success"}
_FUSED = "fused with "  # a ward, one for each soul that shares the sheet's debilities


# Burning Brand


@one_off("light_brand")
def light_brand(flow: Outcome) -> None:
    _hold(flow, _BRAND)
    flow.campaign.update(flow.sheet, wielding=(_BRAND.id,))
    flow.tell(noted("in_hand", who=flow.sheet.who, item=_BRAND.name))


@one_off("shape_brand")
def shape_brand(flow: Outcome, *tags: str) -> None:
    brand = _brand(flow.sheet)
    _hold(flow, brand.but(tags=tuple(dict.fromkeys((*brand.tags, *tags)))))


@one_off("stoke_brand")
def stoke_brand(flow: Outcome) -> None:
    _hold(flow, _brand(flow.sheet).but(damage=1))


@one_off("tame_brand")
def tame_brand(flow: Outcome) -> None:
    brand = _brand(flow.sheet)
    _hold(flow, brand.but(tags=tuple(tag for tag in brand.tags if tag != "dangerous")))


@one_off("quench_brand")
def quench_brand(flow: Outcome) -> None:
    _hold(flow)
    flow.campaign.update(
        flow.sheet, wielding=tuple(i for i in flow.sheet.wielding if i != _BRAND.id)
    )
    flow.tell(noted("brand_out", who=flow.sheet.who))


def _brand(sheet: DwSheet) -> Item:
    return next((item for item in sheet.gear if item.id == _BRAND.id), _BRAND)


def _hold(flow: Outcome, *brand: Item) -> None:
    """In place of any brand that they had."""
    others = (item for item in flow.sheet.gear if item.id != _BRAND.id)
    flow.campaign.update(flow.sheet, gear=(*brand, *others))


@one_off("inner_fire")
def inner_fire(flow: Outcome) -> None:
    """The die is seen before its use is chosen."""
    roll = flow.campaign.total_of("d4")
    forward = Bonus(moves=(_BRAND.id,), amount=str(roll), lasts="once")
    flow.tell(noted("inner_fire", who=flow.sheet.who, roll=roll))
    uses = (
        Option(
            label="Dampen",
            text=f"{roll} less damage",
            do=(Boost(bonus=Bonus(to="harm", amount=str(-roll))),),
        ),
        Option(
            label="Kindle", text=f"+{roll} forward to Burning Brand", do=(Grant(bonus=forward),)
        ),
        Option(
            label="Stoke",
            text=f"+{roll} brand uses",
            needs=(Need("holds", (_USES,)),),
            do=(Gain(pool=_USES, amount=str(roll)),),
        ),
    )
    flow.choose_among(uses)


# Burns Twice as Bright, and Half as Long


@one_off("lift_fate")
def lift_fate(flow: Outcome) -> None:
    roll = _roll_at_hand(flow)
    if roll is None or roll.tier not in _LIFTED:
        raise Refusal("no_roll_to_lift")
    _rule(flow, roll, _LIFTED[roll.tier], Gain(pool=_FATE, amount="-1"))


@one_off("sink_fate")
def sink_fate(flow: Outcome) -> None:
    roll = _roll_at_hand(flow)
    if roll is None or roll.tier != "success":
        raise Refusal("no_roll_to_sink")
    if any(bonus.tier for bonus in roll.extras):
        flow.play.insist("fate_bent_already")
    _rule(flow, roll, "miss", Gain(pool=_FATE))


def _roll_at_hand(flow: Outcome) -> Rolling | None:
    """The last that was made: by whoever was named, or else by anybody."""
    named = [target.id for target in flow.target_sheets if target.kind != "monster"]
    rollers = [flow.actor] if flow.label else named  # an offer is made on their own roll
    rolls = (r for r in recent(flow.play, Rolling, within=2) if r.role == "check" and r.result)
    return next((roll for roll in rolls if not rollers or roll.actor in rollers), None)


def _rule(flow: Outcome, roll: Rolling, tier: Tier, price: Op) -> None:
    """The price of bending one's own roll goes with that roll, which is about to be replayed."""
    own = roll.actor == flow.actor
    if not own:
        price.perform(flow)
    amend(roll, extras=(*roll.extras, Bonus(label=flow.name, tier=tier, then=(price,) * own)))


# Bonds and souls


@one_off("burn_a_bond")
def burn_a_bond(flow: Outcome) -> None:
    names = [flow.campaign.sheets[bond.towards].name for bond in flow.sheet.bonds]
    flow.choose_among(
        Option(
            label=f"{name} {names[: place + 1].count(name)}" if names.count(name) > 1 else name,
            text=flow.sheet.bonds[place].text,
            do=(Run.of(burn_bond, str(place)),),
        )
        for place, name in enumerate(names)
    )


@one_off("burn_bond")
def burn_bond(flow: Outcome, place: str) -> None:
    bonds = list(flow.sheet.bonds)
    if int(place) < len(bonds):  # else it was crossed off by hand while the question stood
        other = flow.campaign.sheets[bonds.pop(int(place)).towards]
        flow.campaign.update(flow.sheet, bonds=tuple(bonds))
        flow.tell(noted("bond_burned", who=flow.sheet.who, other=other.who))


@one_off("fuse_souls")
def fuse_souls(flow: Outcome, whom: str = "") -> None:
    """With `anyone`, the outcome asks who."""
    for one, other in _pairs(flow):
        wards = flow.campaign.sheets[one.id].wards | {f"{_FUSED}{other.id}": other.id}
        flow.campaign.update(one, wards=wards)
        flow.tell(noted("fused", who=one.who, other=other.who))


@one_off("sever_bonds")
def sever_bonds(flow: Outcome, whom: str = "") -> None:
    for one, other in _pairs(flow):
        kept = tuple(b for b in flow.campaign.sheets[one.id].bonds if b.towards != other.id)
        flow.campaign.update(one, bonds=kept)
        flow.tell(noted("bond", who=one.who, other=other.who, count=0))


def _pairs(flow: Outcome) -> list[tuple[DwSheet, DwSheet]]:
    """The actor and each ally who was named, both ways round."""
    others = [t for t in flow.target_sheets if t.kind != "monster" and t.id != flow.actor]
    return [pair for other in others for pair in ((flow.sheet, other), (other, flow.sheet))]


@reacts_to(Debilitated)
def share_debility(play: DwPlay, event: Debilitated) -> None:
    sheets = play.campaign.sheets
    fused = [id for name, id in sheets[event.who.id].wards.items() if name.startswith(_FUSED)]
    for other in (sheets[id] for id in fused):
        if other.alive and event.debility not in other.debilities:
            play.tell(set_debility(play.campaign, play.book, other, event.debility, marked=True))
