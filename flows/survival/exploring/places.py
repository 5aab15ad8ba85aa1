"""Where the party is: the kind of place, its light and water, and what may be met there."""

from itertools import groupby
from typing import get_args

from flows.common.roster import checked
from flows.engine.registry import handles
from flows.places import going
from flows.survival.exploring import groups, nights
from flows.survival.exploring.surroundings import tell_surroundings
from flows.survival.play import SurvivalPlay
from models.campaign import atlas
from models.campaign.desk import Place as Site
from models.campaign.scene import EncounterOdds, Place, World
from models.events import Encountered, noted
from models.intents import Intent
from models.prep.encounters import read_encounters
from models.refusal import Refusal
from models.survival import clock, company, encounters
from models.survival.encounters import FACES
from models.survival.prepared import odds_in

_CHECK_GAPS = (1, 6)
_SLOPES = {"light_draws": (1, 2, 3, 3), "dark_draws": (3, 2, 1, 1)}


@handles("surroundings")
def surroundings(play: SurvivalPlay, intent: Intent) -> None:
    groups.follow(play, intent)
    before = play.campaign.world.place
    there = _place_in(intent.options)
    if there == "town" != before:
        _come_to_town(play, is_there="already" in intent.tags)
    elif there not in (None, before) or there == "wilds":
        going.leave(play)
    world = play.campaign.world
    for word in intent.options:
        world = _with(play, world, word)
    if intent.count is not None:
        world = world.but(check_every=checked("The gap in turns", intent.count, _CHECK_GAPS))
        play.tell(noted("checks_every", turns=intent.count))
    moved = world.place != before
    play.campaign.put(world)
    tell_surroundings(play)
    if moved:
        nights.break_camp(play, here := company.present(play.campaign))
        if intent.actors and (others := [s.who for s in here if s.name not in intent.actors]):
            play.tell(noted("went_along", who=others))
    if moved and world.place in world.odds:
        _tell_odds(play, world)


def _come_to_town(play: SurvivalPlay, *, is_there: bool) -> None:
    """A site that has only a name, as a journey's end has, may be the town that they are in."""
    campaign, here = play.campaign, play.campaign.here
    is_bare = here and here == Site(id=here.id, name=here.name) and not atlas.rooms(campaign, here)
    if here and is_bare and is_there:
        campaign.put(here.but(setting="town"))
        play.tell(noted("now_a_town", name=here.name))
    elif here:
        going.leave(play)
        play.tell(noted("in_town"))


def _with(play: SurvivalPlay, world: World, word: str) -> World:
    if place := _place_in((word,)):
        return world.but(place=place, light=None)
    if word in ("dry", "watered"):
        play.tell(noted("dry" if word == "dry" else "watered"))
        if word == "watered":
            nights.mark(play, company.present(play.campaign), skins_drunk=0)
        return world.but(dry=word == "dry")
    if word in ("moonlit", "moonless"):
        play.tell(noted("moonlit" if word == "moonlit" else "moonless"))
        outdoors_by_night = world.place != "dungeon" and clock.is_night(world.clock)
        light = None if outdoors_by_night else world.light
        return world.but(moonlit=word == "moonlit", light=light)
    if word not in clock.LIGHT_LEVELS:
        return world.but(light=None, moonlit=False)
    if world.place != "dungeon":
        play.tell(noted("light_lasts", time=clock.time_of(clock.next_dawn_or_dusk(world.clock))))
    return world.but(light=clock.LIGHT_LEVELS.index(word))


def _place_in(words: tuple[str, ...]) -> Place | None:
    return next((place for place in get_args(Place) if place in words), None)


@handles("encounter")
def encounter(play: SurvivalPlay, intent: Intent) -> None:
    """A check by hand, or with `certain` only the mood."""
    campaign = play.campaign
    group = company.groups(campaign)[0]
    chance = max(1, encounters.chance_for(group))
    if "certain" in intent.tags or (face := campaign.roll_die(6)) <= chance:
        mood = encounters.mood(campaign, group.world)
        play.tell(Encountered(time=clock.time_of(campaign.world.clock), mood=mood))
    else:
        play.tell(noted("no_encounter", face=face, needed=_faces(1, chance)))


@handles("encounter_odds")
def set_odds(play: SurvivalPlay, intent: Intent) -> None:
    """Each kind of place keeps its own odds, for whenever the party is there."""
    world = play.campaign.world
    if not _place_in(intent.options) and _set_own_odds(play, intent):
        return
    there = world.but(place=_place_in(intent.options) or world.place)
    odds = {place: odds for place, odds in world.odds.items() if place != there.place}
    usual = odds_in(there.but(odds={}))
    if "usual" not in intent.tags and (new := _said(odds_in(there), intent)) != usual:
        odds[there.place] = new
    play.campaign.put(world.but(odds=odds))
    _tell_odds(play, there.but(odds=odds))


def _set_own_odds(play: SurvivalPlay, intent: Intent) -> bool:
    """Where the prep gives the odds, "encounters here" are those. False anywhere else."""
    campaign, here = play.campaign, play.campaign.here
    place = here if here and here.encounters else atlas.region(campaign)
    if not (place and place.encounters):
        return False
    old = odds_in(company.groups(campaign)[0].world)
    new, own = _said(old, intent), read_encounters(place.encounters)
    if new.chances != old.chances:
        own = own._replace(chance=new.chances[0])
    if new.moods != old.moods:
        own = own._replace(mood=new.moods[0])
    uneven = ((was, now) for was, now in zip(old, new, strict=True) if len(set(now[1])) > 1)
    if any(was != now for was, now in uneven):
        raise Refusal("own_encounters", place=place.name, odds=place.encounters)
    campaign.put(place.but(encounters="" if "usual" in intent.tags else str(own)))
    _tell_odds(play, company.groups(campaign)[0].world)
    return True


def _said(odds: EncounterOdds, intent: Intent) -> EncounterOdds:
    """With a mood, `count` to `amount` are its faces. Without, they bring an encounter."""
    if slope := next((_SLOPES[word] for word in intent.options if word in _SLOPES), None):
        return odds.but(chances=slope)
    if intent.amount is None:
        return odds
    last = checked("A d6", intent.amount, (0, 6))
    first = 1 if intent.count is None else checked("A d6", intent.count, (1, 6))
    first = last if "one_face" in intent.tags else first
    faces = range(min(first, last), max(first, last) + 1) if last else range(1, 1)
    lights = [n for n, name in enumerate(clock.LIGHT_LEVELS) if name in intent.options]
    if mood := next((word for word in intent.options if word in encounters.MOODS), ""):
        if lights:
            raise Refusal("mood_by_light")
        return odds.but(moods=encounters.with_mood(odds.moods, mood, faces))
    chances = (len(faces) if n in lights or not lights else c for n, c in enumerate(odds.chances))
    return odds.but(chances=tuple(chances))


def _tell_odds(play: SurvivalPlay, world: World) -> None:
    odds = odds_in(world)
    by_light = zip(odds.chances, clock.LIGHT_LEVELS, strict=True)
    chances = [f"{chance} in 6 ({light})" for chance, light in by_light]
    runs = groupby(FACES, key=lambda face: odds.moods[face - 1])
    spans = ((mood, [*faces]) for mood, faces in runs)
    play.tell(
        noted(
            "encounter_odds",
            place=world.place,
            chances=chances if len(set(odds.chances)) > 1 else f"{odds.chances[0]} in 6",
            moods=[f"{mood} on {_faces(faces[0], faces[-1])}" for mood, faces in spans],
        )
    )


def _faces(first: int, last: int) -> str:
    return f"{first}" if first == last else f"{first} to {last}"
