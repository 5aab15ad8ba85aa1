"""A dungeon, a site or a room, written in one line."""

from flows.desk import lookup
from flows.engine.play import Play
from flows.engine.registry import handles
from flows.places import finding, occupants
from models.campaign import atlas
from models.campaign.desk import Place
from models.events import secret
from models.intents import Intent
from models.prep.counts import counted
from models.prep.describing import described, name_and_rest, parts
from models.refusal import Refusal
from models.words import capitalised, singular, slug

_MOST_ROOMS = 9999
_MOST_WORDS = 7  # in a room's name; more is a description


@handles("make_place")
def make(play: Play, intent: Intent) -> None:
    name, rest = name_and_rest(intent.text or "")
    if not name:
        raise Refusal("place_needs_name", kind="dungeon" if "dungeon" in intent.tags else "site")
    place = Place(id=play.campaign.next_id(), name=lookup.free_name(play, name))
    place = place.but(kind="dungeon") if "dungeon" in intent.tags else place
    _keep(play, described(place, rest))


@handles("make_room")
def make_room(play: Play, intent: Intent) -> None:
    """Said again, a room is added to. Only `anyway` puts another in its place."""
    campaign, number = play.campaign, intent.count
    if number is not None and not 0 <= number <= _MOST_ROOMS:
        raise Refusal(
            "out_of_range", field="A room's number", value=number, low=0, high=_MOST_ROOMS
        )
    around = _dungeon(play, intent)
    name, rest = _room_name(intent.text or "")
    rooms = atlas.rooms(campaign, around)
    namesake = next((room for room in rooms if name and atlas.is_called(room, name)), None)
    old = next((room for room in rooms if number is not None and room.number == number), None)
    if namesake and number is not None and namesake != old and (old or namesake.number):
        raise Refusal("room_name_taken", name=namesake.name, dungeon=around.name)
    if old and name and not namesake and not atlas.is_called(old, f"Room {number}"):
        play.insist("room_number_taken", number=number, dungeon=around.name, name=old.name)
        old = Place(id=old.id, name=name, kind="room", within=around.id)
    if not (room := old or namesake):
        if number is None and not name:
            raise Refusal("place_needs_name", kind="room")
        room = Place(id=campaign.next_id(), name=f"Room {number}", kind="room", within=around.id)
    room = room.but(number=room.number if number is None else number)
    if name and not namesake:
        room = room.but(name=capitalised(name))
    new = described(room.but(text="") if namesake else room, rest)
    _keep(play, new.but(text=new.text or room.text))


def _room_name(words: str) -> tuple[str, str]:
    """The first part is its name, unless that is already about what is in it."""
    name, rest = name_and_rest(words)
    blank = Place(id=0, name="", kind="room")
    first = next((part for _, part in parts(words)), "")
    is_fact = described(blank, first if first.startswith(f"{name}:") else name).text == ""
    is_fact = is_fact and not (name.istitle() and not counted(name).number and ":" not in first)
    too_long = len(name.split()) > _MOST_WORDS or len(name) > lookup.LONGEST_NAME
    return ("", words) if is_fact or too_long or not slug(name) else (name, rest)


def _dungeon(play: Play, intent: Intent) -> Place:
    """The one that is named, or else the one that was last written to or walked in."""
    campaign = play.campaign
    if intent.title:
        found = [place for place in atlas.named(campaign, intent.title) if not place.within]
        if not found:
            raise Refusal("no_such_dungeon", name=intent.title[:40])
        return finding.one(play, intent.title, found)
    first_room = (intent.count or 1) <= 1
    recent = {
        place.id: atlas.whole(campaign, place)
        for place in campaign.places.values()
        if place.kind != "site" or first_room
    }
    if (here := campaign.here) and here.kind in ("dungeon", "room"):
        since = atlas.visit(campaign, here).since
        recent |= {since: atlas.whole(campaign, here)}
    if not recent:
        raise Refusal("no_dungeon")
    return recent[max(recent)]


def _keep(play: Play, place: Place) -> None:
    """Foes that are written where the party stands arrive at once."""
    place = _with_own_foes(play, place)
    play.campaign.put(place)
    atlas.take_in_hand(play.campaign, place)
    play.tell(lookup.page_of(place))
    for _, part in parts(place.text):
        noun, count, dice = counted(part)
        several = (dice or (count or 0) > 1) and part[0].isdigit() and singular(noun) != noun
        if several and len(noun.split()) <= 2:
            play.tell(secret("maybe_foes", words=part))
    if place.id == play.campaign.world.at:
        occupants.bring_in_new(play, place)


def _with_own_foes(play: Play, place: Place) -> Place:
    """`described` knows only the book's monsters, and leaves the campaign's in the text."""
    prose, found = "", list[str]()
    for mark, part in parts(place.text):
        if own := occupants.own_foes_in(play, part):
            found += own
        else:
            prose += f"{mark} {part}" if prose else part
    return (
        place.but(text=prose, foes=tuple(dict.fromkeys((*place.foes, *found)))) if found else place
    )
