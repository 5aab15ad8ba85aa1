"""Damage, healing and debilities as the GM says them."""

from dataclasses import replace

from flows.common import durations
from flows.common.corrections import bend_last_hit
from flows.common.spoken_bonuses import said_edges, said_modifier
from flows.dungeon_world.gear import weapons
from flows.dungeon_world.harm import stun
from flows.dungeon_world.harm.damage import Damage
from flows.dungeon_world.moves import spending
from flows.dungeon_world.play import DwPlay
from flows.dungeon_world.rolls import said_riders
from flows.engine import cast
from flows.engine.registry import handles
from flows.engine.rolling import amend, is_open, recent
from models.dice import Throw
from models.dungeon_world.equipment import is_hurled, weapon_for
from models.dungeon_world.harm import set_debility
from models.dungeon_world.sheet import DwSheet
from models.events import noted
from models.intents import Intent
from models.questions import Answer
from models.refusal import Refusal
from models.rulebook.effects import Bonus


@handles("damage")
def damage(play: DwPlay, intent: Intent) -> None:
    """`dealt` makes the actors the attackers. Otherwise they are the ones who take it."""
    taken = "dealt" not in intent.tags
    if taken and intent.actors and bend_last_hit(play, intent, cast.actors(play, intent)):
        return
    if _settles_open_damage(play, intent) or (not taken and _skips_the_roll(play, intent)):
        return
    if taken:
        attackers, victims = cast.named(play, intent.targets), cast.actors(play, intent)
        _strike(play, attackers, victims, intent)
        return
    targets = cast.named(play, intent.targets)
    if "at_spotlight" in intent.tags:
        targets = cast.actors(play, intent.but(actors=()))
    attackers = cast.named(play, intent.actors)
    on_party = any(target.kind == "character" for target in targets)
    if not attackers and _amount(play, intent) == "own":
        attackers = cast.actors(play, intent)
    elif not attackers and not on_party and {"unsigned", "weaponless"}.isdisjoint(intent.tags):
        attackers = [sheet for sheet in [cast.in_spotlight(play)] if sheet]
    _strike(play, attackers, targets, intent)
    if len(attackers) == 1:
        cast.give_spotlight(play, attackers[0])


@handles("attack")
def attack(play: DwPlay, intent: Intent) -> None:
    """Monsters do not roll to hit: an attack is their damage."""
    is_a_figure = intent.amount is not None and len(intent.actors) == 1 and intent.targets
    as_taken = intent.but(actors=intent.targets, targets=intent.actors)
    if is_a_figure and _settles_open_damage(play, as_taken):
        return
    victims = cast.named(play, intent.targets)
    if not victims and (lit := cast.in_spotlight(play)):
        victims = [lit]
    _strike(play, cast.named(play, intent.actors), victims, intent)


def _strike(play: DwPlay, attackers: list[DwSheet], victims: list[DwSheet], intent: Intent) -> None:
    for sheet in (*attackers, *victims):
        if not sheet.alive:
            play.insist("is_dead", who=sheet.who)
    fields = {
        "targets": cast.ids(victims),
        "amount": _amount(play, intent),
        "ranged": "ranged" in intent.tags,
        "extras": _extras(intent),
    }
    mob = all(attacker.kind == "monster" for attacker in attackers)
    for group in [attackers] if mob else [[attacker] for attacker in attackers]:
        hit = Damage.by(play, group, **fields)
        started = play.start(_armed(play, hit, intent) if group else hit)
        for attacker in group:
            spending.offer_to_drop_hold(play, attacker, causes=(started,))


def _armed(play: DwPlay, hit: Damage, intent: Intent) -> Damage:
    sheet = play.campaign.sheets[hit.actor or 0]
    said = weapons.named(play, sheet, intent)
    if said or hit.ranged:
        weapons.check(play, sheet, "ranged" if hit.ranged else "melee", said)
    if hit.ranged and (shot := weapon_for(play.book, sheet, "ranged", said)):
        # Nothing is thrown unless it is named, and a bow is not what throws a spear.
        said = said or (None if is_hurled(shot) or intent.goods else shot.id)
    return replace(hit, weapon=said)


def _skips_the_roll(play: DwPlay, intent: Intent) -> bool:
    """Whoever may deal damage in place of an open roll, and deals it, has taken that offer."""
    dealers = cast.named(play, intent.actors) or filter(None, [cast.in_spotlight(play)])
    owners = cast.ids(list(dealers))
    for offer in play.own_offers():
        call = offer.unrolled_call
        is_unrolled = call and {*intent.targets} <= {*call.targets}
        if is_unrolled and owners == (offer.owner,) and not intent.dice:
            play.resumed = (Intent(name="take", ref=offer.id), intent)
            return True
    return False


def _settles_open_damage(play: DwPlay, intent: Intent) -> bool:
    """ "I do six" and "the ogre takes six" answer a damage roll that is waiting."""
    dealt = "dealt" in intent.tags
    actors, targets = (cast.ids(cast.named(play, n)) for n in (intent.actors, intent.targets))
    attackers, victims = (actors, targets) if dealt else (targets, actors)
    if not dealt and not victims and (lit := cast.in_spotlight(play)):
        victims = (lit.id,)
    for hit in filter(is_open, recent(play, Damage)):
        unaimed = (
            not hit.targets and hit.actor not in victims and (dealt or _all_foes(play, victims))
        )
        fits = (not attackers or hit.actor in attackers) and (
            not victims or unaimed or {*victims} == {*hit.targets}
        )
        if not fits or intent.dice or intent.options or "at_spotlight" in intent.tags:
            continue
        amend(hit, targets=victims or hit.targets, extras=hit.extras + _extras(intent))
        if intent.amount is not None:
            reply = Answer(throw=Throw(total=intent.amount), number=intent.amount)
            if dealt:
                play.answer(hit.procedure.id, reply)
            else:
                play.queue(lambda: _state_amount(play, str(intent.amount)))
        return True
    return False


def _state_amount(play: DwPlay, amount: str) -> None:
    amend(next(recent(play, Damage)), amount=amount)


def _all_foes(play: DwPlay, ids: tuple[int, ...]) -> bool:
    return all(play.campaign.sheets[id].kind == "monster" for id in ids)


def _extras(intent: Intent) -> tuple[Bonus, ...]:
    return said_riders(intent) + said_edges(intent) + said_modifier(intent)


def _amount(play: DwPlay, intent: Intent) -> str:
    if intent.amount is not None and intent.amount < 0:
        raise Refusal("negative", what="damage")
    hazards = [play.book.rules.hazards[o] for o in intent.options if o in play.book.rules.hazards]
    said = intent.dice or (None if intent.amount is None else str(intent.amount))
    if said is None and not hazards and "dealt" not in intent.tags and not intent.targets:
        if intent.name == "damage" and "stun" not in intent.tags:
            raise Refusal("how_much")
        return "0" if "stun" in intent.tags else "own"
    return said or (hazards[0] if hazards else "own")


@handles("debility")
def debility(play: DwPlay, intent: Intent) -> None:
    name, duration = intent.debility or "", durations.begun(play, intent.duration)
    for sheet in cast.actors(play, intent):
        if name in (*sheet.debilities, *sheet.conditions):
            play.tell(noted("debility_again", who=sheet.who, debility=name))
        elif sheet.kind == "character":
            play.tell(set_debility(play.campaign, play.book, sheet, name, marked=True))
        else:
            play.campaign.update(sheet, conditions=(*sheet.conditions, name))
            durations.mark_for(play, sheet, name, duration)
            continue
        if duration:
            field = "conditions" if name in sheet.conditions else "debilities"
            durations.mark_for(play, sheet, name, duration, field)


@handles("cure")
def cure(play: DwPlay, intent: Intent) -> None:
    for sheet in cast.actors(play, intent):
        is_stun = intent.debility == stun.STUNNED and "lasting" not in intent.options
        if is_stun and stun.wears_off(play, sheet):
            continue
        if not (intent.debility or sheet.debilities) and stun.wears_off(play, sheet):
            continue
        ended = [intent.debility] if intent.debility else list(sheet.debilities)
        if not {*ended} & {*sheet.debilities, *sheet.conditions}:
            raise Refusal("no_debility", who=sheet.who, debilities=sheet.debilities or "none")
        play.campaign.update(
            sheet,
            debilities=tuple(name for name in sheet.debilities if name not in ended),
            conditions=tuple(name for name in sheet.conditions if name not in ended),
            timers=tuple(timer for timer in sheet.timers if timer.name not in ended),
        )
        play.tell(noted("unmarked", who=sheet.who, condition=ended))
