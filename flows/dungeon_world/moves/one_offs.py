"""Effects that the other operations cannot say. A record names one with `run`."""

from flows.dungeon_world.gear import weapons
from flows.dungeon_world.harm.damage import Damage
from flows.dungeon_world.moves.at_hand import hit_to_answer, own_latest
from flows.dungeon_world.moves.outcome import Outcome
from flows.dungeon_world.play import DwPlay
from flows.engine.registry import one_off, reacts_to
from flows.engine.rolling import Rolling, amend, recent
from models.bookkeeping.inventory import stow
from models.bookkeeping.tallies import end_condition
from models.campaign.scene import Offer
from models.dice import Roll, Throw
from models.dungeon_world.equipment import in_use
from models.dungeon_world.harm import mark_xp
from models.events import Rolled, noted
from models.intents import Intent
from models.refusal import Refusal
from models.rulebook.effects import Bonus
from models.rulebook.moves import UNROLLED, tier_of
from models.rulebook.needs import Need
from models.rulebook.operations import Invitation, MakePick, Remind, SpendAmmo
from models.words import slug


@one_off("intercept")
def intercept(flow: Outcome) -> None:
    hit, victim = hit_to_answer(flow)
    if hit is None or victim.id == flow.actor:
        flow.play.tell(noted("no_hit_to_take", who=flow.sheet.who))
        return
    amend(hit, targets=tuple(flow.actor if t == victim.id else t for t in hit.targets))


@one_off("reroll_die")
def reroll_die(flow: Outcome) -> None:
    """The lower kept die is thrown again, and a 1 on any of the three brings trouble."""
    move = own_latest(flow, "move")
    if not (move and move.result) or any(bonus.label == flow.label for bonus in move.extras):
        raise Refusal("nothing_to_reroll")
    trouble = Remind(text="If any of those dice showed a 1, add a complication.")
    if move.result.kept and 1 not in move.result.kept:
        trouble = Remind(
            needs=(Need("may_show_a_one"),), text="The new die is a 1: add a complication."
        )
    elif move.result.kept:
        trouble = Remind(text="A die showed a 1: add a complication.")
    again = Bonus(label=flow.label, ignores="edge", then=(trouble,))
    stands = Throw(faces=(max(move.result.kept),)) if move.result.kept else None
    earlier = stands and Roll(base="d6").settle(stands)
    amend(move, extras=(*move.extras, again), earlier=earlier)


@one_off("reroll_damage")
def reroll_damage(flow: Outcome) -> None:
    """Anyone's last damage roll."""
    hit = next(recent(flow.play, Damage, within=2), None)
    if not (hit and hit.result and hit.result.roll.dice.pools):
        raise Refusal("nothing_to_reroll")
    amend(hit, earlier=None)


@one_off("xp_for")
def xp_for(flow: Outcome, move: str) -> None:
    """Whoever else has the move marks XP, as when their advice is followed."""
    campaign = flow.play.campaign
    for sheet in [s for s in campaign.party if move in s.moves and s.id != flow.actor][:1]:
        flow.play.tell(mark_xp(campaign, sheet, 1))


@one_off("ammo_per_extra_target")
def ammo_per_extra_target(flow: Outcome) -> None:
    if extra := len(flow.targets[1:]):
        flow.do_next(SpendAmmo(count=extra))


@one_off("lose_weapon")
def lose_weapon(flow: Outcome) -> None:
    """A ranged attack has seen to that already."""
    if (weapon := flow.now.weapon) and weapon.in_pack(1) not in flow.sheet.thrown:
        weapons.throw(flow.play, flow.sheet, weapon)


@one_off("better_job_roll")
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


@one_off("take_healed")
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


@one_off("wear_down")
def wear_down(flow: Outcome, field: str) -> None:
    """The best armor, or the shield, loses a point and is ruined at 0."""
    item = max(in_use(flow.sheet) or flow.sheet.gear, key=lambda item: getattr(item, field))
    left = getattr(item, field) - 1
    list(stow(flow.play.campaign, flow.sheet, item, -1))
    if left > 0:
        list(stow(flow.play.campaign, flow.sheet, item.but(**{field: left}), 1))
    note = "worn_down" if left > 0 else "ruined"
    flow.play.tell(noted(note, who=flow.sheet.who, item=item.name, armor=left))


@one_off("cure_poison")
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


@one_off("offer_no_roll")
def offer_no_roll(flow: Outcome) -> None:
    """The same call over again, with the roll passed up."""
    if flow.tier:
        return
    again = Intent(
        name="move",
        move=flow.move,
        actors=(flow.sheet.name,),
        targets=tuple(target.name for target in flow.target_sheets),
        item=flow.weapon,
        options=(*flow.said, UNROLLED),
    )
    text, causes = "just deal damage", flow.procedure.causes[:1]
    flow.play.offer(
        Offer(owner=flow.sheet.id, label="No roll", text=text, causes=causes, intent=again)
    )


@reacts_to(Rolled)
def withdraw_no_roll(play: DwPlay, event: Rolled) -> None:
    for offer in list(play.campaign.offers.values()):
        if offer.unrolled_call and event.who and event.who.id == offer.owner:
            play.campaign.remove(offer)


@one_off("face_ward")
def face_ward(flow: Outcome, name: str) -> None:
    """What follows is aimed at whoever is remembered under this name."""
    if ward := flow.campaign.sheets.get(flow.sheet.wards.get(name, 0)):
        flow.turn_to([ward])


@one_off("keep_words")
def keep_words(flow: Outcome, pick: str) -> None:
    """The call's free words go on the sheet, as a pick."""
    if flow.words:
        flow.campaign.update(flow.sheet, picks=flow.sheet.picks | {pick: (flow.words,)})
        what = flow.book.picks[pick].name
        flow.tell(noted("picked", who=flow.sheet.who, what=what, labels=flow.words))
    else:
        flow.offer(Invitation(label=pick.title(), text="write it down", do=(MakePick(id=pick),)))


@one_off("clear_picks")
def clear_picks(flow: Outcome, *picks: str) -> None:
    kept = {id: made for id, made in flow.sheet.picks.items() if id not in picks}
    flow.campaign.update(flow.sheet, picks=kept)
