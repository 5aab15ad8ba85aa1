"""Who a line is from, and whom a result is for."""

from collections.abc import Collection, Iterable

from models.campaign.sheet import Sheet
from models.refusal import Refusal
from models.seat import Seat
from models.words import slug

THE_GM = {"gm", "the_gm", "dm", "the_dm", "game_master"}


class Viewer(Seat):
    """The GM's has no player."""

    @property
    def is_gm(self) -> bool:
        return not self.player


GM = Viewer()


def viewer_named(name: str, sheets: Iterable[Sheet], seated: Collection[str] = ()) -> Viewer:
    """A player goes by their own name, or by that of any of their characters.

    Those who are `seated` at a phone need have no character, and are never taken for one another.
    """
    if not name:
        return GM
    key, characters = slug(name), [sheet for sheet in sheets if sheet.kind == "character"]
    seats = {slug(player): player for player in seated}
    found = [s for s in characters if key and key == slug(s.seat)] or [
        s
        for s in characters
        if key and key in map(slug, (s.name, s.first_name, *s.nicknames))
        if not (key in seats and slug(s.seat) in seats)
    ]
    if not found:
        if key in seats:
            return Viewer(seats[key])
        if key in THE_GM:
            return GM
        raise Refusal("no_such_player", name=name[:40])
    own = [sheet for sheet in characters if slug(sheet.seat) == slug(found[0].seat)]
    living_first = sorted(own, key=lambda sheet: not sheet.alive)
    others = {slug(sheet.seat) for sheet in characters} | (seats.keys() - {key})
    earlier = (sheet.first_name or sheet.name for sheet in own)
    return Viewer(
        found[0].seat,
        tuple(sheet.who for sheet in living_first),
        tuple(name for name in earlier if slug(name) not in others),
    )
