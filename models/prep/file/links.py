"""What the papers of one file say about one another, once all are read."""

from collections.abc import Sequence

from models.campaign.desk import Front, Npc, OwnMonster, Place
from models.prep.file.drafts import Draft
from models.words import slug


def link(drafts: Sequence[Draft]) -> None:
    for draft in drafts:
        if draft.found_in:
            _settle(draft, draft.found_in)


def _settle(guest: Draft, host: Draft) -> None:
    """One who is written up under a front is in its cast, and under a place, is met there."""
    match guest.prep, host.prep:
        case Npc(), Front() as front if "cast" not in host.stated:
            host.prep = front.but(cast=", ".join(filter(None, [front.cast, guest.name])))
        case Npc(home="") as npc, Place() if host.kind != "dungeon":
            guest.prep = npc.but(home=host.name)
        case OwnMonster() as monster, Place(kind="room" | "site") as place:
            listed = "_".join(map(slug, place.foes))
            if not any(key in listed for key in monster.spellings):
                host.prep = place.but(foes=(*place.foes, guest.name))
