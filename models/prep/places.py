"""What can be said of any place."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from models.campaign.desk import Place
from models.prep import foes, loot
from models.prep.encounters import read_encounters
from models.prep.facts import Fact, bare, held, one_of
from models.refusal import Refusal
from models.regexes import lazy
from models.rulebook.bestiary import load_bestiary

_LIGHTS = {
    "darkness": ("dark", "pitch_dark", "pitch_black", "unlit", "no_light"),
    "dim": ("dimly_lit", "dim_light", "gloomy"),
    "bright": ("brightly_lit", "bright_light", "well_lit", "lit", "torchlit"),
    "daylight": ("sunlit",),
}
_SETTINGS = {
    "wilds": ("wilderness", "outdoors", "outside", "open_air"),
    "dungeon": ("indoors", "inside", "underground"),
    "town": ("settled",),
}
_WORD = r"(?:(?!(?:no|not|of|without|with|and)\b)[\w'-]+\s+)"
_TRAP = lazy(
    rf"(?i)(?:and\s+)?(?:{_WORD}{{0,5}}trap\b(?!\s*-?door)"
    rf"|{_WORD}{{1,4}}(?:is|are) (?:booby.)?trapped$).*"
)
_ITS_HARM = lazy(
    r"(?i)(?:(?:it|which|that) )?(?:(?:does|deals|for) )?\d*d\d+(?:[+-]\d+)? damage\b.*"
)
_SECRET = lazy(
    r"(?i)(?:and\s+)?(?:an? )?(?:secret|hidden|concealed) "
    r"(?:(?:trap ?)?door|passage|tunnel|compartment).*"
)


def _meaning(names: Mapping[str, tuple[str, ...]], words: str) -> str | None:
    return next((name for name, others in names.items() if bare(words) in (name, *others)), None)


def _reader(what: str, names: Mapping[str, tuple[str, ...]]) -> Callable[[str], str]:
    return lambda words: _meaning(names, words) or one_of(what, lambda: [*names])(words)


_TEXT = Fact("text", ("description", "text", "about", "read aloud"))
_SECRETS = Fact("secrets", ("secret", "secrets"), many=True)
_FOES = Fact("foes", ("foe", "foes", "monster", "monsters", "enemy", "enemies"), many=True)
_TRAPS = Fact("traps", ("trap", "traps"), many=True)
_LOOT = Fact("loot", ("loot", "treasure"), many=True)
_ENCOUNTERS = Fact(
    "encounters", ("encounters", "encounter odds"), read=lambda words: str(read_encounters(words))
)

PLACE = (
    _TEXT,
    _SECRETS,
    _FOES,
    _TRAPS,
    _LOOT,
    Fact("setting", ("setting",), read=_reader("setting", _SETTINGS)),
    Fact("light", ("light", "lighting"), read=_reader("level of light", _LIGHTS)),
    _ENCOUNTERS,
)


def sort_place(place: Place, words: str) -> Place | None:
    """Only what cannot be scenery is taken out of the description."""
    words = held(words)
    entries = foes.apart(words.removeprefix("and ").rstrip("."))
    hostile = foes.among(entries, lambda name: load_bestiary().named(name) is not None)
    # After anything else they may be part of it: "a mural of a king and three goblins".
    is_guarded = _TRAP.fullmatch(entries[0]) and any(map(loot.is_treasure, entries[1:]))
    if is_guarded or (hostile and (entries[0] in hostile or loot.is_treasure(entries[0]))):
        for entry in entries:
            fact = _FOES if entry in hostile else _LOOT if loot.is_treasure(entry) else _TEXT
            place = (_TRAPS if fact is _TEXT and _TRAP.fullmatch(entry) else fact).extended(
                place, entry
            )
        return place
    if loot.is_treasure(words):
        return _LOOT.stated(place, words.removeprefix("and "))
    for form, hidden in ((_TRAP, _TRAPS), (_SECRET, _SECRETS)):
        if form.fullmatch(words):
            return hidden.stated(place, words.removeprefix("and "))
    if place.traps and _ITS_HARM.fullmatch(words):
        return place.but(traps=(*place.traps[:-1], f"{place.traps[-1]}, {words}"))
    if light := _meaning(_LIGHTS, words):
        return place.but(light=light)
    if bare(words) in ("outdoors", "indoors", "underground"):
        return place.but(setting=_meaning(_SETTINGS, words) or "")
    if "encounters" in words.lower():
        with suppress(Refusal):
            return _ENCOUNTERS.stated(place, words)
    return None
