"""Who a line is from, and whom a result is for."""

from collections.abc import Iterable
from dataclasses import dataclass

from models.campaign.sheet import Sheet, Who
from models.refusal import Refusal
from models.words import slug

THE_GM = {"gm", "the_gm", "dm", "the_dm", "game_master"}


@dataclass(frozen=True)
class Viewer:
    player: str = ""  # empty for the GM
    characters: tuple[Who, ...] = ()

    @property
    def is_gm(self) -> bool:
        return not self.player

    def owns(self, sheet: int | None) -> bool:
        return any(sheet == who.id for who in self.characters)


GM = Viewer()


def viewer_named(name: str, sheets: Iterable[Sheet]) -> Viewer:
    """A player goes by their own name, or by that of any of their characters."""
    if not name:
        return GM
    key, characters = slug(name), [sheet for sheet in sheets if sheet.kind == "character"]
    found = [s for s in characters if key and key == slug(s.player)]
    found = found or [s for s in characters if key in map(slug, (s.name, *s.nicknames))]
    if not found:
        if key in THE_GM:
            return GM
        raise Refusal("no_such_player", name=name[:40])
    if player := found[0].player:
        found = [sheet for sheet in characters if slug(sheet.player) == slug(player)]
    living_first = sorted(found, key=lambda sheet: not sheet.alive)
    return Viewer(player or found[0].name, tuple(sheet.who for sheet in living_first))
