"""What each operation of the effects vocabulary does."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from flows.common import gear
from flows.dungeon_world.characters.picking import Picking
from flows.dungeon_world.harm.damage import Damage
from flows.dungeon_world.harm.healing import Healing
from flows.dungeon_world.moves import one_offs
from flows.engine import cast
from flows.engine.play import Play
from flows.engine.rolling import Rolling, add_bonuses, is_open, recent
from models.bookkeeping.inventory import use_up
from models.bookkeeping.tallies import end_condition, set_pool
from models.campaign.scene import Offer
from models.campaign.sheet import Sheet
from models.dungeon_world import numbers
from models.dungeon_world.bonuses import armor
from models.dungeon_world.harm import mark_xp
from models.events import Granted, noted
from models.intents import COINS, Good
from models.rulebook.effects import (
    Blow,
    Bonus,
    Gain,
    Grant,
    Invitation,
    Mark,
    Mend,
    Op,
    Option,
    Recipient,
    Supply,
)
from models.rulebook.gear import Item
from models.words import slug

if TYPE_CHECKING:
    from flows.dungeon_world.moves.outcome import Outcome

_LATE_LINES = 3  # the call and the roll of an aid, and one question between them


def perform(flow: Outcome, op: Op) -> None:
    _OPERATIONS[op.kind](flow, getattr(op, op.kind))


def grant_bonus(play: Play, sheet: Sheet, bonus: Bonus) -> None:
    """A named forward does not stack with itself: many helpers give one aid."""
    sheet = play.campaign.sheets[sheet.id]
    single = bonus.tied or (bonus.label and bonus.lasts != "ongoing")
    if not (single and bonus in sheet.bonuses):
        play.campaign.update(sheet, bonuses=(*sheet.bonuses, bonus))
    against = play.campaign.sheets.get(bonus.against or 0)
    play.tell(Granted(who=sheet.who, bonus=bonus, against=against.who if against else None))


def _damage(flow: Outcome, blow: Blow) -> None:
    foes = flow.recipients("target")
    attackers = {"self": [flow.sheet], "target": [f for f in foes if f.alive], "nobody": []}
    own = blow.by == "self"
    amount = blow.amount if blow.amount == "own" else str(numbers.amount(flow.sheet, blow.amount))
    tags = (Bonus(to="damage", tags=blow.tags),) if blow.tags else ()
    riders = flow.riders if blow.by != "target" else ()
    victims = cast.ids(flow.recipients(blow.to))
    area = any("area" in bonus.tags for bonus in (*tags, *riders)) and victims
    for targets in [(victim,) for victim in victims] if area else [victims]:
        damage = Damage.by(
            flow.play,
            attackers[blow.by],
            targets=targets,
            amount=amount,
            move=flow.move if own else "",
            weapon=flow.weapon if own else None,
            extras=(*tags, *(bonus for bonus in blow.bonuses if not bonus.when), *riders),
            offered=tuple(bonus for bonus in blow.bonuses if bonus.when),
        )
        flow.play.start_under(flow, damage)


def _heal(flow: Outcome, mend: Mend) -> None:
    amount = str(numbers.amount(flow.sheet, mend.amount))
    if healed := cast.ids(flow.recipients(mend.to)):
        healing = Healing(actor=flow.actor, targets=healed, amount=amount, move=flow.move)
        flow.play.start_under(flow, healing)


def _grant(flow: Outcome, grant: Grant) -> None:
    if grant.ask_stat:
        flow.choose_among(
            Option(
                label=stat.upper(),
                text=f"{grant.ask_stat} {name}",
                words=(name,),
                do=(Op(grant=grant.but(ask_stat="", bonus=grant.bonus.but(stats=(stat,)))),),
            )
            for stat, name in flow.play.book.rules.stats.items()
        )
        return
    if grant.late and "counted" in flow.said:
        return
    bonus = grant.bonus.but(label=grant.bonus.label or flow.name)
    bonus = bonus.but(by=flow.actor) if bonus.tied else bonus
    if bonus.amount:  # the granter's numbers, not those of whoever ends up with it
        bonus = bonus.but(amount=str(numbers.amount(flow.sheet, bonus.amount)))
    foes = [target for target in flow.target_sheets if target.kind == "monster"]
    if grant.against_target and foes and not foes[0].alive:
        return
    if grant.against_target and foes:
        bonus = bonus.but(against=foes[0].id)
    elif grant.against_target:
        bonus = bonus.but(when=bonus.when or "against that foe")
    for sheet in flow.recipients(grant.to):
        if grant.late and (just_rolled := _just_rolled(flow, sheet, bonus)):
            flow.play.tell(noted("late_bonus", what=just_rolled.title(), label=bonus.label))
            add_bonuses(just_rolled, bonus)
        else:
            grant_bonus(flow.play, sheet, bonus)


def _just_rolled(flow: Outcome, sheet: Sheet, bonus: Bonus) -> Rolling | None:
    """The roll that came right before this move, if it is theirs and the bonus could matter."""
    if "next" in flow.said or any(f.actor == sheet.id for f in flow.play.flows() if _is_move(f)):
        return None
    earlier = (
        roll
        for roll in recent(flow.play, Rolling, within=_LATE_LINES)
        if roll.procedure.id not in flow.causes and not is_open(roll)
    )
    roll = next(earlier, None)
    if not (roll and roll.result and _is_move(roll)) or roll.actor != sheet.id:
        return None
    helps = bonus.edge == "advantage" or numbers.amount(sheet, bonus.amount).bonus > 0
    moot = roll.state == ("success" if helps else "miss")
    counted = any(bonus.label in part.label for part in roll.result.roll.parts)
    return None if moot or counted else roll


def _is_move(flow: Any) -> bool:
    return bool(flow.kind == "move")


def _boost(flow: Outcome, bonus: Bonus) -> None:
    """Bend the blow at hand: one still to come, else one that has landed, else the next."""
    bonus = bonus if bonus.label else bonus.but(label=flow.name)
    if bonus.to == "harm":
        hit, victim = one_offs.hit_to_answer(flow)
        if hit is None:
            grant_bonus(flow.play, victim, bonus.but(lasts="once"))
            return
        bonus = bonus.but(against=victim.id) if len(hit.targets) > 1 else bonus
        if bonus in hit.extras:
            flow.play.insist("counted_already", label=bonus.label)
        add_bonuses(hit, bonus)
    elif bonus.to == "damage" and any(op.damage for op in flow.agenda):
        flow.riders += (bonus,)
    elif at_hand := one_offs.own_latest(flow, "damage" if bonus.to == "damage" else "move"):
        add_bonuses(at_hand, bonus)
    else:
        grant_bonus(flow.play, flow.sheet, bonus.but(lasts="once"))


def _gain(flow: Outcome, gain: Gain) -> None:
    sheet, campaign = flow.sheet, flow.play.campaign
    held = sheet.pools.get(gain.pool, 0)
    gained = campaign.total_of(str(numbers.amount(sheet, gain.amount)))
    total = max(0, gained + (0 if gain.reset else held))
    if (most := numbers.pool_most(flow.play.book, sheet, gain.pool)) is not None:
        total = min(total, most)
    if gain.reset and (total or gain.pool in sheet.wards):
        guarded = [target for target in flow.target_sheets if target.kind != "monster"]
        _set_ward(flow, gain.pool, guarded)
    if total != held or gained > 0:
        flow.play.tell(set_pool(campaign, sheet, gain.pool, total))


def _set_ward(flow: Outcome, name: str, targets: Sequence[Sheet]) -> None:
    wards = {kept: ward for kept, ward in flow.sheet.wards.items() if kept != name}
    flow.play.campaign.update(flow.sheet, wards=wards | ({name: targets[0].id} if targets else {}))


def _ward(flow: Outcome, name: str) -> None:
    _set_ward(flow, name, flow.recipients(flow.recipient_of(Op(ward=name)) or "target"))


def _mark(flow: Outcome, mark: Mark) -> None:
    for sheet in flow.recipients(mark.to):
        if mark.name not in sheet.conditions:
            flow.play.campaign.update(sheet, conditions=(*sheet.conditions, mark.name))
            flow.play.tell(noted("marked", who=sheet.who, condition=mark.name))


def _unmark(flow: Outcome, mark: Mark) -> None:
    for sheet in flow.recipients(mark.to):
        flow.play.tell(end_condition(flow.play.campaign, flow.play.book, sheet, mark.name))


def _supply(flow: Outcome, supply: Supply) -> None:
    play, sheet = flow.play, flow.sheet
    count = play.campaign.total_of(str(numbers.amount(sheet, supply.amount)))
    if supply.item == COINS:
        gear.pay(play, sheet, count)
    elif count < 0:
        gear.take_from(play, sheet, Good(item=supply.item, count=-count))
    else:
        item = play.book.items.get(supply.item) or Item(id=slug(supply.item), name=supply.item)
        gear.receive(play, sheet, item, count)


def _cure(flow: Outcome, to: Recipient) -> None:
    for sheet in flow.recipients(to):
        if not sheet.debilities:
            flow.play.tell(noted("nothing_to_cure", who=sheet.who))
        flow.choose_among(_debility_option(sheet, "cure", name) for name in sheet.debilities)


def _debility(flow: Outcome, to: Recipient) -> None:
    for sheet in flow.recipients(to):
        unmarked = [
            name for name in flow.play.book.rules.debilities if name not in sheet.debilities
        ]
        if not unmarked:
            flow.play.insist("all_debilities", who=sheet.who)
        flow.choose_among(_debility_option(sheet, "inflict", name) for name in unmarked)


def _debility_option(sheet: Sheet, verb: str, name: str) -> Option:
    return Option(label=name.capitalize(), do=(Op(run=f"{verb} {sheet.id} {name}"),))


def _sunder(flow: Outcome, amount: int) -> None:
    if not (foes := flow.recipients("target")):
        flow.play.tell(noted("unrecorded_foe", move=flow.name))
    for foe in foes:
        left = max(0, armor(flow.play.book, foe) - amount)
        flow.play.campaign.update(foe, overrides=foe.overrides.but(armor=left))
        flow.play.tell(noted("set", who=foe.who, field="armor", value=left))


def _pick(flow: Outcome, said: str) -> None:
    id = said.removeprefix("swap ")
    flow.play.start_under(flow, Picking(actor=flow.actor, pick=id, swap=id != said, more=True))


def _run(flow: Outcome, said: str) -> None:
    name, *arguments = said.split()
    one_offs.ONE_OFFS[name](flow, *arguments)


def _offer(flow: Outcome, invitation: Invitation) -> None:
    offer = Offer(
        owner=flow.sheet.id,
        label=invitation.label,
        text=invitation.text,
        targets=flow.targets,
        causes=flow.procedure.causes[:1],
        move=flow.move,
        do=tuple(op.but(source=flow.name) for op in invitation.do),
    )
    if invitation.label not in flow.taken:
        flow.play.offer(offer)


def _ammo(flow: Outcome, count: int) -> None:
    if flow.sheet.count("ammo") is None:
        flow.play.tell(noted("unrecorded", who=flow.sheet.who, count=count, what="ammo"))
    flow.play.tell(use_up(flow.play.campaign, flow.sheet, "ammo", count))


def _remind(flow: Outcome, text: str) -> None:
    flow.play.tell(noted("reminder", who=flow.sheet.who, move=flow.name, text=text))


_OPERATIONS: dict[str, Callable[[Outcome, Any], None]] = {
    "damage": _damage,
    "heal": _heal,
    "grant": _grant,
    "boost": _boost,
    "gain": _gain,
    "offer": _offer,
    "ammo": _ammo,
    "remind": _remind,
    "mark": _mark,
    "unmark": _unmark,
    "supply": _supply,
    "cure": _cure,
    "debility": _debility,
    "ward": _ward,
    "sunder": _sunder,
    "pick": _pick,
    "xp": lambda flow, amount: flow.play.tell(mark_xp(flow.play.campaign, flow.sheet, amount)),
    "run": _run,
}
