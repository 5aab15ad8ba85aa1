"""Pages for places, as they are now. They are for the GM alone."""

from collections.abc import Iterator

from assistant.narration.wording import sentence
from assistant.reply import Said
from models.campaign.desk import Npc, Place, Steading
from models.campaign.visits import Visit
from models.prep.loot import pieces, untaken
from models.views import Desk
from models.words import slug

_MOST_ROOMS = 12  # listed on entering


def in_play(desk: Desk, id: int) -> Iterator[Said]:
    """What the GM needs on entering. Its name has been said, and its foes are in the scene."""
    if place := _place(desk, id):
        if isinstance(place, Steading):
            facts = (place.size, place.prosperity, *place.tags)
            yield from _line("", ", ".join(filter(None, facts)))
        yield from contents(desk, place, foes=False)


def page(desk: Desk, place: Place) -> Iterator[Said]:
    around = _place(desk, place.within)
    what = f"room {place.number}" if place.number is not None else place.kind
    what += f" of {around.name}" if around else ""
    yield Said(f"{place.name} ({what})", "title")
    yield from contents(desk, place)
    if place.kind == "dungeon" and not _rooms(desk, place):
        yield Said(sentence("room_hint"), "hint")


def contents(desk: Desk, place: Place, *, foes: bool = True, people: bool = True) -> Iterator[Said]:
    visit = desk.visits.get(place.id) or Visit(id=place.id)
    yield from (Said(f"  {line}") for line in place.text.splitlines() if line.strip())
    for secret in place.secrets:
        yield Said(f"  {sentence('gm_only', text=secret)}", "hint")
    for trap in place.traps:
        state = visit.traps.get(slug(trap))
        yield from _line(f"Trap ({state})" if state else "Trap", trap)
    if foes or any(entry.count(" ") > 1 for entry in place.foes):  # it may say what they are at
        yield from _line("Foes", "; ".join(place.foes))
    if foes:
        yield from _line("Left here", ", ".join(map(_as_left, visit.waiting)))
    yield from _line("Loot", _loot(place, visit))
    if people:
        residents = (npc for npc in desk.npcs if _lives_in(desk, npc, place))
        yield from _line("NPCs", "; ".join(map(_who, residents)))
    if foes:
        yield from _line("Setting", place.setting)
        yield from _line("Light", place.light)
    yield from _line("Encounters", place.encounters)
    rooms = [_label(desk, room) for room in _rooms(desk, place)]
    shown = rooms if foes or len(rooms) <= _MOST_ROOMS else [*rooms[:_MOST_ROOMS], "..."]
    yield from _line("Rooms", ", ".join(shown))


def listing(desk: Desk, kind: str) -> Iterator[Said]:
    """A line for each dungeon, site and steading, or with `room` for each room of one dungeon."""
    wholes = [place for place in (*desk.steadings, *desk.places) if not place.within]
    here = desk.here.within or desk.here.id if desk.here else None
    if kind == "room":
        holders = [place for place in wholes if _rooms(desk, place)]
        shown = [place for place in holders if place.id == here] or holders
        for place in shown:
            yield Said(place.name, "title")
            yield from (Said(f"  {_label(desk, room)}") for room in _rooms(desk, place))
    else:
        shown = [place for place in wholes if kind in ("place", place.kind)]
        for place in shown:
            count = len(_rooms(desk, place))
            facts = [place.kind, *[f"{count} room{'s' * (count > 1)}"] * bool(count)]
            facts += ["the party is here"] * (place.id == here)
            yield Said(f"{place.name} ({', '.join(facts)})")
    if not shown:
        yield Said(sentence("no_places"), "hint")


def _place(desk: Desk, id: int | None) -> Place | None:
    return next((place for place in (*desk.places, *desk.steadings) if place.id == id), None)


def _rooms(desk: Desk, place: Place) -> list[Place]:
    rooms = (room for room in desk.places if room.within == place.id)
    return sorted(rooms, key=lambda room: (room.number is None, room.number or 0))


def _label(desk: Desk, room: Place) -> str:
    numbered = room.number is not None and room.name != f"Room {room.number}"
    entered = room.id in desk.visits and desk.visits[room.id].entered
    seen = " (here)" if room == desk.here else " (entered)" if entered else ""
    return f"{room.number} {room.name}{seen}" if numbered else f"{room.name}{seen}"


def _line(label: str, words: str) -> Iterator[Said]:
    if words:
        yield Said(f"  {label}: {words}" if label else f"  {words}")


def _loot(place: Place, visit: Visit) -> str:
    if not any(piece.key in visit.taken for piece in pieces(place.loot)):
        return "; ".join(place.loot)
    left = untaken(place.loot, visit.taken)
    words = (p.words if count == p.whole else f"{p.words} ({count} left)" for p, count in left)
    return "; ".join(words) or "taken"


def _as_left(fields: dict[str, object]) -> str:
    state = "dead" if fields.get("status") == "dead" else f"HP {fields.get('hp', 0)}"
    return f"{fields['name']} ({state})"


def _lives_in(desk: Desk, npc: Npc, place: Place) -> bool:
    """A home may be a part of the name, or say more: "the Belfry", "the mill in Marrowford"."""
    home, name = _words(npc.home), _words(place.name)
    if around := _place(desk, place.within):
        home -= _words(around.name) - name
    numbered = place.number is not None and home == {"room", str(place.number)}
    return bool(home and name) and (numbered or home <= name or (name <= home and not around))


def _words(name: str) -> set[str]:
    return {*slug(name).split("_")} - {"", "the", "of", "in", "at"}


def _who(npc: Npc) -> str:
    details = ", ".join(filter(None, (npc.about, npc.wants and f"wants {npc.wants}", npc.fate)))
    return f"{npc.name} ({details})" if details else npc.name
