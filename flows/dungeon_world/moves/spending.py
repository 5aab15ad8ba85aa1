"""Spending hold, using items and taking up offers: outcomes that come without a roll."""

from dataclasses import replace

from flows.common import gear, healing
from flows.dungeon_world.moves import mastery
from flows.dungeon_world.moves.at_hand import last_hit_on_party
from flows.dungeon_world.moves.outcome import Outcome
from flows.dungeon_world.play import DwPlay
from flows.engine import cast
from flows.engine.registry import handles, reacts_to
from flows.engine.rolling import Rolling, add_bonuses, recent
from models.bookkeeping.tallies import end_bonuses, set_pool
from models.campaign.scene import Offer
from models.dungeon_world import numbers
from models.dungeon_world.bonuses import Situation, moves_of
from models.dungeon_world.sheet import DwSheet
from models.events import Debilitated, SceneEnded, noted
from models.intents import COINS, Intent
from models.refusal import Refusal
from models.rulebook.effects import Op, Option, within
from models.rulebook.gear import Item
from models.rulebook.moves import Addition, Move, Pool
from models.rulebook.operations import Blow, Choice, Gain, Mend, Supply
from models.words import slug


@handles("take")
def take_offer(play: DwPlay, intent: Intent) -> None:
    offer = play.campaign.offers[intent.ref or 0]
    play.campaign.remove(offer)
    if offer.intent:
        play.resumed = (offer.intent,)
        return
    if offer.bonus is None:
        outcome = Outcome(
            actor=offer.owner,
            targets=offer.targets,
            move=offer.move,
            label=offer.label,
            said=intent.options,
            agenda=offer.do,
        )
        # It may replay the blow that it answers, so it must not be taken back with that blow.
        blows = [flow.procedure.id for flow in recent(play, Rolling) if flow.role == "blow"]
        play.start(outcome, causes=tuple(cause for cause in offer.causes if cause not in blows))
        return
    bent = next((f for f in recent(play, Rolling) if f.procedure.id == offer.causes[-1]), None)
    if bent is None:
        raise Refusal("built_on")
    add_bonuses(bent, offer.bonus)


@handles("spend")
def spend(play: DwPlay, intent: Intent) -> None:
    if _only_halves(play, intent):
        play.resumed = (Intent(name="amend", tags=("halved", "damage")),)
        return
    sheet = _holder(play, intent)
    move, pool = _pool(play, sheet, intent)
    targets = _spent_on(play, sheet, move, pool, intent)
    added = _additions(play, Situation(play.book, sheet, move.id, targets=targets), intent)
    free = [label for addition in added for label in addition.free]
    options = (*pool.spend, *(option for addition in added for option in addition.options))
    named = (*options, *(play.book.picks[pool.of].options if pool.of else ()))
    said = [option.label for option in named if _is_named(option, intent.options)]
    count, held = max(intent.count or 1, len(said)), sheet.pools.get(pool.id, 0)
    if (price := count - sum(label in free for label in said)) > held:
        play.insist("too_little_hold", who=sheet.who, pool=pool.name, held=held, count=price)
    if price:
        play.tell(set_pool(play.campaign, sheet, pool.id, max(0, held - price)))
    for offer in [o for o in play.campaign.offers.values() if o.owner == sheet.id]:
        if any(isinstance(part, Gain) and part.pool == pool.id for part in within(offer)):
            play.campaign.remove(offer)  # the same point, offered another way
    refund = Gain(pool=pool.id)
    options = tuple(
        o.but(do=(refund, *o.do)) if o.label in free and o.label not in said else o for o in options
    )
    agenda: tuple[Op, ...] = (Choice(pick=count, options=options, of=pool.of),)
    if len(options) == 1 and not pool.of:  # each point buys the same thing again
        agenda = (Choice(options=options),) * count
    outcome = Outcome(
        actor=sheet.id,
        targets=cast.ids(targets),
        move=move.id,
        said=mastery.checked(play, sheet, [pool.of], (*intent.options, *map(slug, said))),
        agenda=agenda if named else (),
    )
    play.start(outcome)


def _spent_on(
    play: DwPlay, sheet: DwSheet, move: Move, pool: Pool, intent: Intent
) -> tuple[DwSheet, ...]:
    """Whoever was named, or else whom the pool was gained on, and the last foe to strike."""
    targets = cast.named(play, intent.targets)
    ward = play.campaign.sheets.get(sheet.wards.get(pool.id, 0))
    if ward and not targets and move.target == "foe" and not pool.for_self:
        return (ward,)
    hit = last_hit_on_party(play)
    if hit and hit.actor and not any(target.kind == "monster" for target in targets):
        targets.append(hit.sheet)
    return tuple(targets)


def _additions(play: DwPlay, now: Situation, intent: Intent) -> list[Addition]:
    """What other moves add to the pool's options, judged by whom it is guarding."""
    pool, hit = play.book.moves[now.move].pool, last_hit_on_party(play)
    ward = play.campaign.sheets.get(now.sheet.wards.get(pool.id if pool else "", 0))
    friends = tuple(target for target in now.targets if target.kind != "monster")
    guarded = (ward,) if ward else friends or (hit.target_sheets if hit else ())
    added = now.but(targets=guarded).additions()
    for move in moves_of(play.book, now.sheet):
        for closed in (one for one in move.adds if one.move == now.move and one not in added):
            if named := [o.label for o in closed.options if slug(o.label) in intent.options]:
                play.insist("not_on_offer", who=now.sheet.who, label=named[0], move=move.name)
                added.append(closed)
    return added


def _is_named(option: Option, said: tuple[str, ...]) -> bool:
    """One pool's label may be another's word: "halve" is Defend's, and also Zeal's Endure."""
    return any(slug(name) in said for name in (option.label, *option.words))


@handles("hold")
def hold(play: DwPlay, intent: Intent) -> None:
    """Gain hold by hand, or with no count let it all go."""
    sheet = cast.actor(play, intent) if intent.count else _holder(play, intent)
    _, pool = _pool(play, sheet, intent)
    total = sheet.pools.get(pool.id, 0) + intent.count if intent.count else 0
    most = numbers.pool_most(play.book, sheet, pool.id)
    play.tell(set_pool(play.campaign, sheet, pool.id, total if most is None else min(total, most)))


@handles("move_off")
def move_off(play: DwPlay, intent: Intent) -> None:
    sheet = cast.actor(play, intent)
    if not offer_to_drop_hold(play, sheet, causes=()):
        play.tell(noted("nothing_held", who=sheet.who))


def offer_to_drop_hold(play: DwPlay, sheet: DwSheet, causes: tuple[int, ...]) -> bool:
    held = [p for p in play.book.pools.values() if p.lost_on_attack and sheet.pools.get(p.id)]
    for pool in held:
        drop = Gain(pool=pool.id, amount="0", reset=True)
        play.offer(Offer(owner=sheet.id, label="Drop the hold", causes=causes, do=(drop,)))
    return bool(held)


@reacts_to(SceneEnded)
def clear_scene(play: DwPlay, event: SceneEnded) -> None:
    """Cover, and whatever lasts only for a fight, ends."""
    for sheet in play.campaign.party:
        for pool in play.book.pools.values():
            if (pool.lost_on_attack or pool.ends_with_scene) and sheet.pools.get(pool.id):
                play.tell(set_pool(play.campaign, sheet, pool.id, 0))
        play.tell(
            end_bonuses(play.campaign, sheet, [b for b in sheet.bonuses if b.label == "cover"])
        )
        if ops := Situation(play.book, sheet).ops("scene_end"):
            play.start(Outcome(actor=sheet.id, agenda=ops))


@reacts_to(Debilitated)
def answer_debility(play: DwPlay, event: Debilitated) -> None:
    sheet = play.campaign.sheets[event.who.id]
    if ops := Situation(play.book, sheet).ops("debilitated"):
        play.start(Outcome(actor=sheet.id, agenda=ops))


@handles("use")
def use(play: DwPlay, intent: Intent) -> None:
    """Several may each use their own, but only one can use a thing on somebody."""
    for sheet in [cast.actor(play, intent)] if intent.targets else cast.actors(play, intent):
        _use(play, sheet, intent)


def _use(play: DwPlay, sheet: DwSheet, intent: Intent) -> None:
    """An amount is what a remedy heals, in place of its own effect."""
    targets = cast.ids([sheet] if "on_self" in intent.tags else cast.named(play, intent.targets))
    for good in intent.goods:
        listed = gear.find_item(play, good.item)
        count, item = good.count or 1, gear.carried(play, sheet, good.item)
        stated = intent.amount if any(isinstance(op, Mend) for op in listed.use) else None
        known = good.item in (*sheet.spent, *(held.id for held in sheet.gear))
        recorded = item or good.item == COINS or known or not sheet.on_paper
        if not recorded:
            play.tell(noted("unrecorded", who=sheet.who, count=count, what=listed.name))
        elif sheet.on_paper and good.item not in sheet.spent:  # from now on, none means none
            play.campaign.update(sheet, spent=(*sheet.spent, good.item))
        if listed.text and not any(isinstance(op, Mend | Choice) for op in listed.use):
            play.tell(noted("reminder", who=sheet.who, move=listed.name, text=listed.text))
        keeps = item and (listed.use or "lasting" in listed.tags) and item.quantity >= count
        if recorded and (stated or not keeps):
            gear.take_from(play, sheet, good.but(count=count))
        if stated:
            healing.heal(
                play, Intent(name="heal", actors=intent.targets or (sheet.name,), amount=stated)
            )
            continue
        if (
            any(isinstance(op, Mend) and op.to == "ally" for op in listed.use)
            and sheet.id in targets
        ):
            play.insist("not_oneself", who=sheet.who)
        if listed.use:
            # It is used up last, so that cancelling a question about it costs nothing.
            lasting = "lasting" in listed.tags or not item
            spent = () if lasting else (Supply(item=good.item, amount=str(-count)),)
            agenda = (*listed.use * count, *spent)
            outcome = Outcome(actor=sheet.id, targets=targets, move=listed.id, agenda=agenda)
            for each in _on_whom(play, replace(outcome, label=listed.name), listed):
                play.start(each)


def _on_whom(play: DwPlay, outcome: Outcome, item: Item) -> list[Outcome]:
    """What acts on its user acts instead on each one whom it is used on, at its owner's cost."""
    aimed = any(op.recipient(friendly=False) not in (None, "self") for op in item.use)
    if aimed or any(isinstance(op, Blow) for op in item.use) or not outcome.targets:
        return [outcome]
    for target in (play.campaign.sheets[id] for id in outcome.targets):
        if not target.alive:
            raise Refusal("heal_the_dead", who=target.who)
    return [
        replace(outcome, actor=id, targets=(id,), giver=outcome.actor) for id in outcome.targets
    ]


def _only_halves(play: DwPlay, intent: Intent) -> bool:
    """A bare "halve that" is the GM's ruling when nobody has the hold to pay for it."""
    bare = intent.options == ("halve",) and not (intent.actors or intent.pool or intent.count)
    return (
        bare and play.seat is None and not any(_held(play, s, intent) for s in play.campaign.party)
    )


def _holder(play: DwPlay, intent: Intent) -> DwSheet:
    """A defender cuts in out of turn, so "I spend my hold" is whoever has any."""
    holders = [sheet for sheet in play.campaign.party if _held(play, sheet, intent)]
    if not intent.actors and len(holders) == 1:
        return holders[0]
    return cast.actor(play, intent)


def _held(play: DwPlay, sheet: DwSheet, intent: Intent) -> list[tuple[Move, Pool]]:
    return [(move, pool) for move, pool in _meant(play, intent) if sheet.pools.get(pool.id)]


def _meant(play: DwPlay, intent: Intent) -> list[tuple[Move, Pool]]:
    """The pools that go by the name that was said, those with the options that were said first."""
    pools = [
        (move, move.pool)
        for move in play.book.moves.values()
        if move.pool and intent.pool in (None, move.pool.id, slug(move.pool.name))
    ]
    return [(move, pool) for move, pool in pools if _buys(play, pool, intent.options)] or pools


def _buys(play: DwPlay, pool: Pool, said: tuple[str, ...]) -> bool:
    options = (*pool.spend, *(play.book.picks[pool.of].options if pool.of else ()))
    return any(_is_named(option, said) for option in options)


def _pool(play: DwPlay, sheet: DwSheet, intent: Intent) -> tuple[Move, Pool]:
    own = [(move, pool) for move, pool in _meant(play, intent) if move.id in sheet.moves]
    return (_held(play, sheet, intent) or (own if intent.pool else []) or _meant(play, intent))[0]
