"""What each operation of the effects vocabulary does."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from flows.dungeon_world.harm.damage import Damage
from flows.dungeon_world.harm.healing import Healing
from flows.dungeon_world.moves import one_offs
from flows.engine import cast
from flows.engine.play import Play
from flows.engine.rolling import Rolling, add_bonuses, is_open, recent
from models.bookkeeping.packs import use_up
from models.bookkeeping.tallies import set_pool
from models.campaign.scene import Offer
from models.campaign.sheet import Sheet
from models.dungeon_world import numbers
from models.events import Granted, noted
from models.rulebook.effects import Blow, Bonus, Gain, Grant, Invitation, Mend, Op

if TYPE_CHECKING:
    from flows.dungeon_world.moves.outcome import Outcome

_LATE_LINES = 3  # the call and the roll of an aid, and one question between them


def perform(flow: Outcome, op: Op) -> None:
    _OPERATIONS[op.kind](flow, getattr(op, op.kind))


def grant_bonus(play: Play, sheet: Sheet, bonus: Bonus) -> None:
    """A named bonus does not stack with itself: many helpers give one aid."""
    sheet = play.campaign.sheets[sheet.id]
    if not (bonus.label and bonus in sheet.bonuses):
        play.campaign.update(sheet, bonuses=(*sheet.bonuses, bonus))
    against = play.campaign.sheets.get(bonus.against or 0)
    play.tell(Granted(who=sheet.who, bonus=bonus, against=against.who if against else None))


def _damage(flow: Outcome, blow: Blow) -> None:
    foes = flow.recipients("target")
    attackers = {"self": [flow.sheet], "target": [f for f in foes if f.alive], "nobody": []}
    own = blow.by == "self"
    amount = blow.amount if blow.amount == "own" else str(numbers.amount(flow.sheet, blow.amount))
    tags = (Bonus(to="damage", tags=blow.tags),) if blow.tags else ()
    damage = Damage.by(
        flow.play,
        attackers[blow.by],
        targets=cast.ids(flow.recipients(blow.to)),
        amount=amount,
        move=flow.move if own else "",
        weapon=flow.weapon if own else None,
        extras=(*tags, *(b for b in blow.bonuses if not b.when), *(flow.riders if own else ())),
        offered=tuple(bonus for bonus in blow.bonuses if bonus.when),
    )
    flow.play.start_under(flow, damage)


def _heal(flow: Outcome, mend: Mend) -> None:
    amount = str(numbers.amount(flow.sheet, mend.amount))
    healed = cast.ids(flow.recipients(mend.to))
    flow.play.start_under(flow, Healing(actor=flow.actor, targets=healed, amount=amount))


def _grant(flow: Outcome, grant: Grant) -> None:
    bonus = grant.bonus if grant.bonus.label else grant.bonus.but(label=flow.name)
    if grant.against_target and (foes := flow.recipients("target")):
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
    elif any(op.damage for op in flow.agenda):
        flow.riders += (bonus,)
    elif hit := next((h for h in recent(flow.play, Damage, 2) if h.actor == flow.actor), None):
        add_bonuses(hit, bonus)
    else:
        grant_bonus(flow.play, flow.sheet, bonus.but(lasts="once"))


def _gain(flow: Outcome, gain: Gain) -> None:
    sheet, campaign = flow.sheet, flow.play.campaign
    held = 0 if gain.reset else sheet.pools.get(gain.pool, 0)
    total = max(0, held + numbers.amount(sheet, gain.amount).bonus)
    if gain.reset:
        wards = {pool: ward for pool, ward in sheet.wards.items() if pool != gain.pool}
        guarded = [target for target in flow.target_sheets if target.kind == "character"]
        campaign.update(sheet, wards=wards | ({gain.pool: guarded[0].id} if guarded else {}))
    flow.play.tell(set_pool(campaign, sheet, gain.pool, total))


def _offer(flow: Outcome, invitation: Invitation) -> None:
    offer = Offer(
        owner=flow.sheet.id,
        label=invitation.label,
        text=invitation.text,
        targets=flow.targets,
        causes=flow.procedure.causes[:1],
        move=flow.move,
        do=invitation.do,
    )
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
    "run": lambda flow, name: one_offs.ONE_OFFS[name](flow),
}
