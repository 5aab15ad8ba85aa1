"""How places hold one another, and which of them some words mean."""

import re
from collections.abc import Iterable

from models.campaign.campaign import Campaign
from models.campaign.desk import Place, Steading
from models.campaign.scene import Place as Setting
from models.campaign.visits import Visit
from models.words import slug

_NUMBERED = re.compile(r"(?:room|area)_(\d{1,4})")
_IN_HAND = 4  # lines, so that a monster or an NPC can be written meanwhile
_JOINS = ("_in_", "_of_", "_at_")
_TOWNS = ("town", "village", "city", "keep", "steading")
_SETTINGS: dict[str, Setting] = {
    "site": "wilds", "wilds": "wilds", "dungeon": "dungeon", "steading": "town", "town": "town",
}  # fmt: skip


def everywhere(campaign: Campaign) -> list[Place]:
    return [*campaign.steadings.values(), *campaign.places.values()]


def whole(campaign: Campaign, place: Place) -> Place:
    """What a room is part of. Any other place is whole by itself."""
    return campaign.place(place.within) or place


def region(campaign: Campaign) -> Place | None:
    """The dungeon, site or steading that the party is in, whichever room."""
    return whole(campaign, here) if (here := campaign.here) else None


def steading(campaign: Campaign) -> Steading | None:
    around = region(campaign)
    return around if isinstance(around, Steading) else None


def rooms(campaign: Campaign, place: Place) -> list[Place]:
    return [room for room in campaign.places.values() if room.within == place.id]


def visit(campaign: Campaign, place: Place) -> Visit:
    return campaign.visits.get(place.id) or Visit(id=place.id)


def in_hand(campaign: Campaign) -> Place | None:
    """The place that is being written, to which `loot: ...` and the like are added."""
    id, line = campaign.scene.drafting
    return campaign.place(id) if campaign.counters.lines - line < _IN_HAND else None


def take_in_hand(campaign: Campaign, place: Place | None) -> None:
    drafting = (place.id, campaign.counters.lines) if place else (0, 0)
    campaign.put(campaign.scene.but(drafting=drafting))


def full_name(campaign: Campaign, place: Place) -> str:
    around = campaign.place(place.within)
    return f"{place.name} in {around.name}" if around else place.name


def setting(campaign: Campaign, place: Place) -> Setting:
    around = whole(campaign, place)
    if place.kind == "room" and around.kind in ("site", "room"):  # indoors, whatever is around it
        return _SETTINGS[place.setting or "dungeon"]
    return _SETTINGS[place.setting or around.setting or around.kind]


def is_called(place: Place, name: str) -> bool:
    return _key(place.name) == _key(name)


def named(campaign: Campaign, said: str) -> list[Place]:
    """Those that fit best. A room of the present dungeon wins over its like elsewhere."""
    key, places, around = _key(said), everywhere(campaign), region(campaign)
    near = rooms(campaign, around) if around else []
    if key == "next_room":
        number = (campaign.here and campaign.here.number) or 0
        later = [room for room in near if (room.number or 0) > number]
        return sorted(later, key=lambda room: room.number or 0)[:1]
    if _NUMBERED.fullmatch(key):
        return _wholly(near if any(room.number for room in near) else places, key)
    return (
        _wholly(near, key)
        or _wholly((place for place in places if not place.within), key)
        or _qualified(campaign, key)
        or _partly(near, key)
        or _partly([around] if around else [], key)
        or _wholly(places, key)
        or _only_one(campaign, key)
        or _partly(places, key)
    )


def _key(name: str) -> str:
    return slug(name).removeprefix("the_")


def _wholly(places: Iterable[Place], key: str) -> list[Place]:
    if number := _NUMBERED.fullmatch(key):
        return [place for place in places if place.number == int(number[1])]
    return [place for place in places if _key(place.name) == key]


def _partly(places: Iterable[Place], key: str) -> list[Place]:
    words = set(key.split("_"))
    if words <= {"room", "the", "of", "and", "in", "a", ""}:
        return []
    return [place for place in places if words <= set(slug(place.name).split("_"))]


def _qualified(campaign: Campaign, key: str) -> list[Place]:
    """ "The cellar in the Belfry"."""
    for join in re.finditer("|".join(_JOINS), key):
        room, around = key[: join.start()], _key(key[join.end() :])
        wholes = [place for place in everywhere(campaign) if not place.within]
        ids = {place.id for place in _wholly(wholes, around) or _partly(wholes, around)}
        inside = [place for place in campaign.places.values() if place.within in ids]
        if found := _wholly(inside, room) or _partly(inside, room):
            return found
    return []


def of_kind(campaign: Campaign, key: str) -> list[Place]:
    """All that "dungeon", "town" or "village" could stand for."""
    if key in _TOWNS:
        return [s for s in campaign.steadings.values() if key in ("town", "steading", s.size)]
    return [place for place in campaign.places.values() if place.kind == key == "dungeon"]


def _only_one(campaign: Campaign, key: str) -> list[Place]:
    """ "The dungeon" and "town" name the one that the party is in, or the only one there is."""
    fitting, around = of_kind(campaign, key), region(campaign)
    return [around] if around and around in fitting else [] if fitting[1:] else fitting
