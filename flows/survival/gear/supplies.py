"""Cooking and eating, and remedies for the next day of rest."""

from itertools import product

from flows.common import gear
from flows.engine import cast
from flows.engine.registry import handles
from flows.survival.exploring import nights
from flows.survival.play import SurvivalPlay
from models.events import noted
from models.intents import COINS, Good, Intent
from models.refusal import Refusal
from models.rulebook.operations import Mark
from models.survival import company, needs, numbers
from models.survival.sheet import SurvivalSheet


@handles("cook")
def cook(play: SurvivalPlay, intent: Intent) -> None:
    cooked = [cook_for(play, sheet) for sheet in company.present(play.campaign)]
    if not any(cooked):
        raise Refusal("nothing_raw")


def cook_for(play: SurvivalPlay, sheet: SurvivalSheet) -> bool:
    """Cooking ends the risk of disease, but the food spoils no later for it."""
    for item in (raw := numbers.equipped(sheet, "raw")):
        done = item.but(tags=tuple(tag for tag in item.tags if tag != "raw"))
        held = play.campaign.sheets[sheet.id].gear
        play.campaign.update(sheet, gear=tuple(done if other == item else other for other in held))
        play.tell(noted("cooked", who=sheet.who, count=item.quantity, item=item.name))
    return bool(raw)


@handles("eat")
def eat(play: SurvivalPlay, intent: Intent) -> None:
    for sheet in cast.actors(play, intent):
        _eat(play, sheet, Good(item=""), sheet)


@handles("use")
def use(play: SurvivalPlay, intent: Intent) -> None:
    """It comes out of the actor's pack, and does its good to whoever it is used on."""
    for sheet, good in product(cast.actors(play, intent), intent.goods or [Good(item="rations")]):
        item, patients = gear.find_item(play, good.item), cast.named(play, intent.targets)
        if "ration" in item.tags:
            for eater in patients or [sheet]:
                _eat(play, _provider(play, sheet, good), good, eater)
            continue
        count = max(good.count or 1, len(patients) if item.use else 0)
        if "water" in item.tags and gear.carried(play, sheet, good.item):
            _drink_from_skins(play, sheet, count)
        elif good.item == COINS or not sheet.on_paper or gear.carried(play, sheet, good.item):
            gear.take_from(play, sheet, good.but(count=count))
        else:
            play.tell(noted("unrecorded", who=sheet.who, count=count, what=item.name))
        for op in item.use:
            for ability in (play.book.moves[n.fact] for n in op.needs if n.fact not in sheet.moves):
                play.insist("lacks_move", who=sheet.who, move=ability.name)
            for patient in patients or [sheet]:
                _treat(play, patient, op.name if isinstance(op, Mark) else item.name)
        for drinker in (patients or [sheet]) if "water" in item.tags else ():
            nights.mark(play, [drinker], drank=1, no_water=0)
            play.tell(noted("has_drunk", who=drinker.who))


def _provider(play: SurvivalPlay, sheet: SurvivalSheet, good: Good) -> SurvivalSheet:
    """Foraged food is shared, so on the GM's word one who has none eats a companion's."""
    if play.seat or "raw" not in gear.find_item(play, good.item).tags:
        return sheet
    beside = (other for other in company.present(play.campaign) if other.apart == sheet.apart)
    holders = (play.campaign.sheets[sheet.id], *beside)
    return next((one for one in holders if gear.carried(play, one, good.item)), sheet)


def _drink_from_skins(play: SurvivalPlay, owner: SurvivalSheet, count: int) -> None:
    """The skin is kept. It stays empty only in dry country."""
    if company.world_at(play.campaign.world, owner.apart).dry:
        drunk, skins = owner.tallies.get("skins_drunk", 0), owner.count("water") or 0
        if drunk + count > skins:
            raise Refusal(
                "too_few", who=owner.who, item="days of water", held=max(0, skins - drunk)
            )
        nights.mark(play, [owner], skins_drunk=drunk + count)


def _eat(play: SurvivalPlay, owner: SurvivalSheet, good: Good, eater: SurvivalSheet) -> None:
    """A meal eaten by hand is that day's, and is not charged again."""
    held = play.campaign.sheets[owner.id].count("ration")
    if held is not None and held < (good.count or 1):
        raise Refusal("too_few", who=owner.who, item="rations", held=held)
    for _ in range(good.count or 1 if held else 0):
        play.tell(needs.eat(play.campaign, owner, good.item, eater))
    nights.mark(play, [eater], ate=1, no_food=0)
    play.tell(noted("has_eaten", who=eater.who))


def _treat(play: SurvivalPlay, patient: SurvivalSheet, remedy: str) -> None:
    patient = play.campaign.sheets[patient.id]
    if remedy in patient.conditions:
        raise Refusal("treated_already", who=patient.who, remedy=remedy)
    play.campaign.update(patient, conditions=(*patient.conditions, remedy))
    play.tell(noted("treated", who=patient.who, remedy=remedy))
