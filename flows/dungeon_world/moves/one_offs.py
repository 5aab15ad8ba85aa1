"""Effects that only one move needs. A record names one with `run`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from flows.dungeon_world.characters import followers
from flows.dungeon_world.harm.damage import Damage
from flows.dungeon_world.magic import spells, summons
from flows.engine.play import Play
from flows.engine.rolling import Rolling, amend, recent
from models.bookkeeping.inventory import stow
from models.bookkeeping.tallies import end_condition
from models.campaign.sheet import Sheet
from models.dice import Roll, Throw
from models.dungeon_world.harm import mark_xp, set_debility
from models.events import noted
from models.refusal import Refusal
from models.rulebook.effects import Bonus, Op
from models.rulebook.moves import tier_of
from models.words import slug

if TYPE_CHECKING:
    from flows.dungeon_world.moves.outcome import Outcome

_FRESH_LINES = 4  # time to roll Defend after the blow and then spend the hold


def last_hit_on_party(play: Play) -> Damage | None:
    hits = recent(play, Damage, within=_FRESH_LINES)
    return next((h for h in hits if any(t.kind == "character" for t in h.target_sheets)), None)


def hit_to_answer(flow: Outcome) -> tuple[Damage | None, Sheet]:
    """The hit that a defender cuts in on, and whom it struck (or would strike, with no hit)."""
    sheets = flow.play.campaign.sheets
    ward = sheets.get(flow.sheet.wards.get(flow.move, 0))
    named = [target for target in flow.target_sheets if target.kind == "character"]
    guarded = [*named, *([ward] if ward else []), flow.sheet]
    if (hit := last_hit_on_party(flow.play)) is None:
        return None, guarded[0]
    struck = [sheet for sheet in guarded if sheet.id in hit.targets]
    if ward and not struck:
        flow.play.insist("not_their_ward", who=flow.sheet.who, ward=ward.who)
    return hit, (struck or list(hit.target_sheets))[0]


def intercept(flow: Outcome) -> None:
    hit, victim = hit_to_answer(flow)
    if hit is None or victim.id == flow.actor:
        flow.play.tell(noted("no_hit_to_take", who=flow.sheet.who))
        return
    amend(hit, targets=tuple(flow.actor if t == victim.id else t for t in hit.targets))


def _tell_journey(event: str) -> Callable[[Outcome], None]:
    def tell(flow: Outcome) -> None:
        if flow.procedure.parent:
            flow.play.send(flow.procedure.parent, event)

    return tell


def own_latest(flow: Outcome, kind: str) -> Rolling | None:
    """The actor's roll or blow that is still at hand."""
    fresh = recent(flow.play, Rolling, within=2)
    return next((roll for roll in fresh if roll.kind == kind and roll.actor == flow.actor), None)


def reroll_die(flow: Outcome) -> None:
    """The lower kept die is thrown again, and a 1 on any of the three brings trouble."""
    move = own_latest(flow, "move")
    if not (move and move.result) or any(bonus.label == flow.label for bonus in move.extras):
        raise Refusal("nothing_to_reroll")
    trouble = Op(remind="If any of those dice showed a 1, add a complication.")
    if move.result.kept and 1 not in move.result.kept:
        trouble = Op(needs=("may_show_a_one",), remind="The new die is a 1: add a complication.")
    elif move.result.kept:
        trouble = Op(remind="A die showed a 1: add a complication.")
    again = Bonus(label=flow.label, ignores="edge", then=(trouble,))
    stands = Throw(faces=(max(move.result.kept),)) if move.result.kept else None
    earlier = stands and Roll(base="d6").settle(stands)
    amend(move, extras=(*move.extras, again), earlier=earlier)


def reroll_damage(flow: Outcome) -> None:
    """Anyone's last damage roll."""
    hit = next(recent(flow.play, Damage, within=2), None)
    if not (hit and hit.result and hit.result.roll.dice.pools):
        raise Refusal("nothing_to_reroll")
    amend(hit, earlier=None)


def xp_for(flow: Outcome, move: str) -> None:
    """Whoever else has the move marks XP, as when their advice is followed."""
    campaign = flow.play.campaign
    for sheet in [s for s in campaign.party if move in s.moves and s.id != flow.actor][:1]:
        flow.play.tell(mark_xp(campaign, sheet, 1))


def ammo_per_extra_target(flow: Outcome) -> None:
    if extra := len(flow.targets[1:]):
        flow.agenda = (Op(ammo=extra, source=flow.source), *flow.agenda)


def lose_weapon(flow: Outcome) -> None:
    if (weapon := flow.now.weapon) in flow.sheet.gear and weapon:
        flow.play.tell(stow(flow.play.campaign, flow.sheet, weapon, -1))


def better_job_roll(flow: Outcome) -> None:
    """Of the actor's two jobs on this journey, the worse roll takes the better one's tier."""
    play, journey = flow.play, flow.procedure.parent
    rolls = [
        (roll.result.total, roll)
        for roll in recent(play, Rolling)
        if roll.kind == "move" and roll.actor == flow.actor and roll.result
        if journey and roll.procedure.parent == journey
    ]
    if len(rolls) != 2 or any(b.label == flow.source for _, roll in rolls for b in roll.extras):
        return
    (low, worse), (high, _) = sorted(rolls, key=lambda rolled: rolled[0])
    if tier_of(low) != tier_of(high):
        amend(worse, extras=(*worse.extras, Bonus(label=flow.source, tier=tier_of(high))))


def set_drive(flow: Outcome, *label: str) -> None:
    flow.play.campaign.update(flow.sheet, drive=" ".join(label))


def take_healed(flow: Outcome) -> None:
    if healing := own_latest(flow, "healing"):
        assert healing.result is not None
        wounds = [
            c for c in flow.play.campaign.moments[healing.procedure.id].changes if c.kind == "sheet"
        ]
        healed = sum(
            c.after["hp"] - c.before["hp"]
            for c in wounds
            if c.after and c.before and "hp" in c.after
        )
        unarmored = (Bonus(to="damage", tags=("ignores_armor",)),)
        hit = Damage(targets=(flow.sheet.id,), amount=str(healed), extras=unarmored)
        flow.play.start_under(flow, hit)
    else:
        flow.play.tell(noted("affliction_taken", who=flow.sheet.who))


def wear_down(flow: Outcome, field: str) -> None:
    """The best armor, or the shield, loses a point and is ruined at 0."""
    item = max(flow.sheet.gear, key=lambda item: getattr(item, field))
    left = getattr(item, field) - 1
    list(stow(flow.play.campaign, flow.sheet, item, -1))
    if left > 0:
        list(stow(flow.play.campaign, flow.sheet, item.but(**{field: left}), 1))
    note = "worn_down" if left > 0 else "ruined"
    flow.play.tell(noted(note, who=flow.sheet.who, item=item.name, armor=left))


def cure_poison(flow: Outcome, whom: str = "") -> None:
    """Whoever was named, or else oneself. With `anyone`, the outcome asks who."""
    by_item = flow.move in flow.play.book.items  # a spend's targets include the attacker
    friends = [target for target in flow.target_sheets if by_item or target.kind != "monster"]
    play, sheet = flow.play, (friends or [flow.sheet])[0]
    poisons = {slug(item.name) for item in play.book.items.values() if "poison" in item.tags}
    found = [c for c in sheet.conditions if slug(c) in poisons or "poison" in slug(c)]
    for condition in found[:1]:
        play.tell(end_condition(play.campaign, play.book, sheet, condition))
    if not found:
        play.tell(noted("no_poison", who=sheet.who))


def _set_debility(marked: bool) -> Callable[..., None]:
    def change(flow: Outcome, id: str, name: str) -> None:
        if sheet := flow.play.campaign.sheets.get(int(id)):
            flow.play.tell(set_debility(flow.play.campaign, flow.play.book, sheet, name, marked))

    return change


ONE_OFFS: dict[str, Callable[..., None]] = {
    "intercept": intercept,
    "save_a_ration": _tell_journey("thrift"),
    "recover_rations": _tell_journey("forage"),
    "reroll_die": reroll_die,
    "take_healed": take_healed,
    "wear_down": wear_down,
    "cure_poison": cure_poison,
    "cure": _set_debility(marked=False),
    "inflict": _set_debility(marked=True),
    "reroll_damage": reroll_damage,
    "xp_for": xp_for,
    "ammo_per_extra_target": ammo_per_extra_target,
    "lose_weapon": lose_weapon,
    "better_job_roll": better_job_roll,
    "set_drive": set_drive,
    "name_spell": spells.name_spell,
    "pay_for_spell": spells.pay_for_spell,
    "cast_spell": spells.cast_spell,
    "forget_spell": spells.forget_spell,
    "lose_a_spell": spells.lose_a_spell,
    "empower": spells.empower,
    "end_spell_for": spells.end_spell_for,
    "show_roll": spells.show_roll,
    "consume": spells.consume,
    "wear_skill": followers.wear_skill,
    "resurrect": spells.resurrect,
    "loyalty": followers.shift_loyalty_of_target,
    "summon": summons.summon,
    "summon_trait": summons.summon_trait,
}
