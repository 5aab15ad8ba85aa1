"""A place's foes: given sheets when the party comes, and kept as they are when it goes."""

from collections.abc import Iterator, Sequence

from flows.common import foes
from flows.common.roster import copy_names, remove_sheets
from flows.engine import cast
from flows.engine.play import Play
from models.campaign import atlas
from models.campaign.changes import Fields
from models.campaign.desk import Place
from models.campaign.sheet import Sheet
from models.events import Added, secret
from models.prep.counts import counted
from models.prep.describing import parts
from models.prep.foes import entries, foes_in, kind_in, kind_key, subject
from models.refusal import Refusal
from models.words import slug, stem


def monsters(play: Play) -> list[Sheet]:
    return [sheet for sheet in play.campaign.sheets.values() if sheet.kind == "monster"]


def listed(play: Play, place: Place) -> Iterator[str]:
    """Its foes, with those in its description that the GM has written up since."""
    yield from entries(place.foes, lambda name: foes.monster_named(play, name) is not None)
    for _, part in parts(place.text) if play.campaign.monsters else ():
        yield from own_foes_in(play, part)


def own_foes_in(play: Play, words: str) -> list[str]:
    return foes_in(words, lambda name: foes.kept(play, name) is not None)


def bring_in(play: Play, place: Place) -> None:
    """Those that were left here, and those of the prep that have no sheets yet."""
    visit = atlas.visit(play.campaign, place)
    own = dict.fromkeys((*visit.foes, *cast.ids(restore(play, visit.waiting))))
    play.campaign.put(visit.but(foes=tuple(own), waiting=()))
    bring_in_new(play, place)


def bring_in_new(play: Play, place: Place) -> None:
    visit = atlas.visit(play.campaign, place)
    met, own = dict(visit.met), [*visit.foes]
    wanted: dict[str, int] = {}
    for entry in listed(play, place):
        noun, count, dice = counted(entry)
        key = kind_key(noun)
        wanted[key] = wanted.get(key, 0) + (1 if count is None else count)
        missing = wanted[key] - met.get(key, 0)
        if missing > 0 and (
            new := _sheets_for(play, entry, f"{dice or missing} {_kind(play, noun)}")
        ):
            met[key] = wanted[key]
            own += cast.ids(new)
    play.campaign.put(visit.but(met=met, foes=tuple(own)))


def _kind(play: Play, noun: str) -> str:
    """Without "hungry" or "asleep by the fire". Numbers and names are for the bestiary to read."""
    if "named" in noun.split() or "called" in noun.split() or any(map(str.isdigit, noun)):
        return noun
    return kind_in(noun, lambda name: foes.monster_named(play, name) is not None) or subject(noun)


def _sheets_for(play: Play, entry: str, words: str) -> list[Sheet]:
    """A foe that cannot be made must not keep the party out of the room."""
    try:
        with play.campaign.watch():
            return foes.bring_in(play, words)
    except Refusal:
        play.tell(secret("foe_not_added", words=entry[:60]))
        return []


def restore(play: Play, waiting: Sequence[Fields]) -> list[Sheet]:
    campaign, back = play.campaign, []
    for fields in waiting:
        sheet = play.game.sheet.model_validate(fields)
        if any(slug(other.name) == slug(sheet.name) for other in campaign.sheets.values()):
            sheet = sheet.but(name=copy_names(play, stem(sheet.name), 2)[0])
        campaign.put(sheet)
        back.append(sheet)
    if back:
        play.tell(Added(who=tuple(sheet.who for sheet in back), again=True))
    return back


def leave_behind(play: Play, place: Place | None) -> None:
    """Whatever came along with the party goes on with it, unless it is dead."""
    if place is None:
        remove_sheets(play, *(sheet for sheet in monsters(play) if not sheet.alive), quietly=True)
        return
    visit = atlas.visit(play.campaign, place)
    staying = [s for s in monsters(play) if s.id in visit.foes or s.id > visit.since or not s.alive]
    keep(play, place, staying)
    remove_sheets(play, *staying, quietly=True)
    if living := [sheet.who for sheet in staying if sheet.alive]:
        play.tell(secret("left_behind", who=living, place=place.name))


def keep(play: Play, place: Place, sheets: Sequence[Sheet]) -> None:
    visit = atlas.visit(play.campaign, place)
    kept = (sheet.model_dump(mode="json", exclude_defaults=True) for sheet in sheets)
    play.campaign.put(visit.but(waiting=(*visit.waiting, *kept)))
