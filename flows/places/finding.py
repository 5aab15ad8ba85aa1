"""From the words for a place to the place, asking which if they fit several."""

from flows.desk.lookup import free_name
from flows.engine import choosing
from flows.engine.play import Play
from models.campaign import atlas
from models.campaign.desk import Place
from models.events import secret
from models.refusal import Refusal
from models.words import is_slip, slug


def destination(play: Play, said: str, *, making: bool = False) -> Place:
    """Somewhere unheard of becomes a site: with `anyway`, or if `making` and it is like no slip."""
    kind = slug(said).removeprefix("the_")
    found = atlas.named(play.campaign, said) or atlas.of_kind(play.campaign, kind)
    return one(play, said, found) if found else _new_site(play, said, making=making)


def one(play: Play, said: str, found: list[Place]) -> Place:
    return choosing.one(play, said, {atlas.full_name(play.campaign, p): p for p in found})


def _new_site(play: Play, said: str, *, making: bool) -> Place:
    campaign, key = play.campaign, slug(said).removeprefix("the_")
    if key == "next_room" or key.removeprefix("room_").removeprefix("area_").isdecimal():
        raise Refusal("no_such_room", said=said[:40])
    for place in atlas.everywhere(campaign):
        words = slug(place.name).removeprefix("the_").split("_")
        if any(is_slip(key, one) for one in ("_".join(words), *words) if one[3:]):
            play.insist("place_unknown_near", name=said[:40], near=place.name)
    if not making:
        play.insist("place_unknown", name=said[:40])
    name = free_name(play, said)
    site = Place(id=campaign.next_id(), name=name, kind="dungeon" if key == "dungeon" else "site")
    campaign.put(site)
    play.tell(secret("site_made", name=site.name))
    return site
