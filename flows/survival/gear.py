"""Flames, armor, food, remedies and artifacts."""

from flows.engine import cast
from flows.engine.play import Play
from flows.survival.fighting.combat import under_way
from flows.table import gear
from models.bookkeeping.packs import stow
from models.campaign.sheet import Sheet
from models.events import Outfitted, noted
from models.intents import COINS, Good, Intent
from models.refusal import Refusal
from models.rulebook.gear import Item
from models.survival import clock, harm, needs, numbers
from models.survival.passing import pass_time
from models.words import slug

_FUEL = {"lamp": "oil_flask"}
_LEAST_ARTIFACT_HP = 6


def check_pack(play: Play, event: Outfitted) -> None:
    """After any change of gear: the limit on weight, and what an artifact was holding up."""
    for sheet in play.campaign.party:
        play.campaign.update(sheet, hp=min(sheet.hp, numbers.max_hp(sheet)))
        play.tell(harm.check_alive(play.campaign, sheet))
    sheet = play.campaign.sheets[event.who.id]
    most = numbers.capacity(play.book, sheet) * (3 if sheet.kind == "character" else 1)
    if event.gained and sheet.kind in ("character", "mount") and numbers.weight(sheet) > most:
        play.insist("too_heavy", who=sheet.who, weight=f"{numbers.weight(sheet):g}", most=most)


def light(play: Play, intent: Intent) -> None:
    """One that was put out is lit again before a fresh one."""
    campaign, source = play.campaign, intent.item or "torch"
    fuel = gear.find_item(play, _FUEL.get(source, source))
    if not fuel.burns:
        raise Refusal("will_not_burn", item=fuel.name)
    sheet = _bearer(play, intent, fuel.id)
    for needed in dict.fromkeys((source, fuel.id)):
        held = [item for item in sheet.gear if item.id == needed and "lit" not in item.tags]
        if not held and (not sheet.on_paper or needed in sheet.spent):
            play.insist("not_carried", who=sheet.who, item=gear.find_item(play, needed).name)
    if held:
        fuel = min(held, key=lambda item: item.burns)
        list(stow(campaign, sheet, fuel, -1))
        campaign.update(sheet, spent=tuple({*sheet.spent, fuel.id}))
    until = campaign.world.clock + fuel.burns
    list(stow(campaign, sheet, fuel.but(tags=("lit",), expires=until), 1))
    level = clock.LIGHT_LEVELS[clock.light(campaign)]
    play.tell(noted("lit", who=sheet.who, item=source, time=clock.time_of(until), light=level))


def douse(play: Play, intent: Intent) -> None:
    campaign = play.campaign
    sheets = cast.named(play, intent.actors) or campaign.party
    flames = [(sheet, item) for sheet in sheets for item in numbers.equipped(sheet, "lit")]
    if not flames:
        raise Refusal("nothing_lit")
    for sheet, flame in flames:
        left = (flame.expires or 0) - campaign.world.clock
        list(stow(campaign, sheet, flame, -flame.quantity))
        list(stow(campaign, sheet, flame.but(tags=(), expires=None, burns=left), flame.quantity))
        play.tell(noted("doused", who=sheet.who, item=flame.name, minutes=left // clock.MINUTE))
    play.tell(noted("light_now", light=clock.LIGHT_LEVELS[clock.light(campaign)]))


def don(play: Play, intent: Intent) -> None:
    """Put on or take off. Armor takes a minute a piece, or half that with help."""
    sheet, off, seconds = cast.actor(play, intent), "off" in intent.tags, 0
    for good in intent.goods:
        before = play.campaign.sheets[sheet.id]
        item = gear.carried(play, before, good.item)
        if item is None and (off or not sheet.on_paper):
            raise Refusal("not_carried", who=sheet.who, item=gear.find_item(play, good.item).name)
        if item and item.stowed == off:
            raise Refusal("said_already")
        if item and off and "in hand" in item.tags:
            play.insist("cannot_stow", item=item.name)
        list(stow(play.campaign, sheet, item, -1) if item else ())
        item = item or gear.find_item(play, good.item)
        list(stow(play.campaign, sheet, item.but(stowed=off), 1))
        _follow_max_hp(play, before)
        seconds += clock.MINUTE * ("worn" in item.tags)
        play.tell(noted("doffed" if off else "donned", who=sheet.who, item=item.name))
    seconds //= 2 if "helped" in intent.tags else 1
    if seconds and under_way(play):
        play.tell(noted("takes_rounds", rounds=seconds // clock.ROUND))
    elif seconds:
        play.tell(noted("takes_seconds", seconds=seconds))
        play.tell(pass_time(play.campaign, seconds))
    _warn_of_artifacts(play, sheet)


def cook(play: Play, intent: Intent) -> None:
    cooked = [cook_for(play, sheet) for sheet in play.campaign.party]
    if not any(cooked):
        raise Refusal("nothing_raw")


def cook_for(play: Play, sheet: Sheet) -> bool:
    """Cooking ends the risk of disease, but the food spoils no later for it."""
    for item in (raw := numbers.equipped(sheet, "raw")):
        done = item.but(tags=tuple(tag for tag in item.tags if tag != "raw"))
        held = play.campaign.sheets[sheet.id].gear
        play.campaign.update(sheet, gear=tuple(done if other == item else other for other in held))
        play.tell(noted("cooked", who=sheet.who, count=item.quantity, item=item.name))
    return bool(raw)


def use(play: Play, intent: Intent) -> None:
    sheet = cast.actor(play, intent)
    for good in intent.goods:
        item = gear.find_item(play, good.item)
        if "ration" in item.tags:
            _eat(play, sheet, good)
            continue
        if good.item == COINS or not sheet.on_paper or gear.carried(play, sheet, good.item):
            gear.take_from(play, sheet, good.but(count=good.count or 1))
        else:
            play.tell(noted("unrecorded", who=sheet.who, count=good.count or 1, what=item.name))
        for op in item.use:
            for ability in (play.book.moves[id] for id in op.needs if id not in sheet.moves):
                play.insist("lacks_move", who=sheet.who, move=ability.name)
            for patient in cast.named(play, intent.targets) or [sheet]:
                _treat(play, patient, op.mark.name if op.mark else item.name)


def artifact(play: Play, intent: Intent) -> None:
    """Unless told otherwise it adds 6 HP. It has one more power, which is the GM's secret."""
    sheet, name = cast.actor(play, intent), intent.title or ""
    boosts = {"hp": _LEAST_ARTIFACT_HP} | intent.figures
    if not boosts.keys() & play.book.rules.stats.keys():
        stat = play.campaign.draw(list(play.book.rules.stats))
        boosts[stat] = 1
        play.tell(noted("artifact_stat", stat=stat.upper()))
    weight = boosts.pop("weight", 0)
    if unknown := boosts.keys() - {"hp", *play.book.rules.stats}:
        raise Refusal("no_such_field", who=name, field=unknown.pop())
    if min(boosts.values()) < 0:
        raise Refusal("negative", what="bonus")
    item = Item(id=slug(name), name=name, weight=weight, tags=("artifact",), boosts=boosts)
    play.tell(stow(play.campaign, sheet, item, 1))
    _follow_max_hp(play, sheet)
    _warn_of_artifacts(play, sheet)


def _bearer(play: Play, intent: Intent, id: str) -> Sheet:
    """ "We light a torch" is whoever has one."""
    named = cast.named(play, intent.actors)
    if len(named) == 1:
        return named[0]
    party = [*filter(None, [cast.in_spotlight(play)]), *play.campaign.party]
    having = [s for s in party if any(i.id == id and "lit" not in i.tags for i in s.gear)]
    return (having or party or [cast.actor(play, intent)])[0]


def _eat(play: Play, sheet: Sheet, good: Good) -> None:
    """A meal eaten by hand is that day's, and is not charged again."""
    if (held := sheet.count("ration")) is not None and held < (good.count or 1):
        raise Refusal("too_few", who=sheet.who, item="rations", held=held)
    for _ in range(good.count or 1 if held else 0):
        play.tell(needs.eat(play.campaign, sheet, good.item))
    play.campaign.update(sheet, tallies=sheet.tallies | {"ate": 1, "no_food": 0})
    play.tell(noted("has_eaten", who=sheet.who))


def _treat(play: Play, patient: Sheet, remedy: str) -> None:
    patient = play.campaign.sheets[patient.id]
    if remedy in patient.conditions:
        raise Refusal("treated_already", who=patient.who, remedy=remedy)
    play.campaign.update(patient, conditions=(*patient.conditions, remedy))
    play.tell(noted("treated", who=patient.who, remedy=remedy))


def _follow_max_hp(play: Play, before: Sheet) -> None:
    """An artifact's HP come with it, but only the first time: putting it on again heals nothing."""
    sheet = play.campaign.sheets[before.id]
    fresh = {item.id for item in sheet.gear} - {item.id for item in before.gear}
    if fresh and (gained := numbers.max_hp(sheet) - numbers.max_hp(before)) > 0:
        play.campaign.update(sheet, hp=sheet.hp + gained)


def _warn_of_artifacts(play: Play, sheet: Sheet) -> None:
    sheet = play.campaign.sheets[sheet.id]
    play.tell(Outfitted(who=sheet.who))
    if toll := numbers.artifacts_beyond_grace(sheet):
        watches = -((numbers.exhaustion(sheet) - harm.DEAD) // toll)
        play.tell(noted("beyond_grace", who=sheet.who, toll=toll, watches=watches))
