"""Naming, showing and removing sheets."""

import re
from collections.abc import Callable, Iterator
from itertools import count, islice

from flows.engine import cast
from flows.engine.play import Play
from flows.engine.registry import handles
from models.bookkeeping.tallies import shift_status
from models.campaign.sheet import Overrides, S, Sheet
from models.dice import parse_dice
from models.events import Added, Asked, Removed, Shown, noted
from models.intents import Intent
from models.refusal import Refusal
from models.rulebook.gear import Item
from models.words import capitalised, singular, slug, stem

LONGEST_NAME = 40
MOST_COPIES = 100
_ANY_COUNT = (0, 9_999_999)
_MOUNT_HP = 6  # the rules give none, so it is a follower's until the GM sets it


def free_name(play: Play, name: str, keeping: Sheet | None = None) -> str:
    """The name, if it can be told apart from every other at the table."""
    if not any(letter.isalpha() for letter in name) or len(name) > LONGEST_NAME:
        raise Refusal("bad_name", name=name[: LONGEST_NAME + 1], most=LONGEST_NAME)
    for sheet in play.campaign.sheets.values():
        if slug(sheet.name) == slug(name) and sheet != keeping:
            raise Refusal("name_taken", name=sheet.name)
    return capitalised(name)


def unclaimed_name(play: Play, name: str) -> str:
    """Nor may two characters be in the making under one name."""
    if slug(name := free_name(play, name)) in _claimed(play):
        raise Refusal("name_taken", name=name)
    return name


def _claimed(play: Play) -> set[str]:
    return {slug(flow.claims) for flow in play.flows() if flow.claims}


def checked(label: str, value: int, limits: tuple[int, int] | None) -> int:
    low, high = limits or _ANY_COUNT
    if not low <= value <= high:
        raise Refusal("out_of_range", field=label, value=value, low=low, high=high)
    return value


def set_by_hand(
    play: Play[S],
    intent: Intent,
    label: Callable[[Play[S], str], str],
    set_one: Callable[[Play[S], S, str, int], None],
) -> None:
    """Each engine names and sets its own fields."""
    if intent.duration:
        raise Refusal("no_duration", words=intent.duration.words)
    for sheet in cast.actors(play, intent):
        if intent.dice:
            damage = str(parse_dice(intent.dice))
            play.campaign.update(sheet, overrides=sheet.overrides.but(damage=damage))
            play.tell(noted("set", who=sheet.who, field="damage", value=damage))
        figures = intent.figures
        if "in_all" in intent.tags and 0 < figures["hp"] < sheet.hp == play.view(sheet).max_hp:
            figures = {"max_hp": figures["hp"]}  # it is frailer, and not wounded
        for field, value in figures.items():
            play.tell(noted("set", who=sheet.who, field=label(play, field), value=value))
            set_one(play, play.campaign.sheets[sheet.id], field, value)


def reset_by_hand(play: Play[S], intent: Intent, label: Callable[[Play[S], str], str]) -> None:
    """Go back to the computed value. Only a character has any."""
    field = "max_hp" if intent.field == "hp" else intent.field
    for sheet in cast.actors(play, intent):
        if sheet.kind != "character" or (field and field not in Overrides.model_fields):
            raise Refusal("nothing_computed", who=sheet.who)
        overrides = sheet.overrides.but(**{field: None}) if field else Overrides()
        sheet = play.campaign.update(sheet, overrides=overrides)
        play.campaign.update(sheet, hp=min(sheet.hp, play.view(sheet).max_hp))
        play.tell(noted("reset", who=sheet.who, field=label(play, field or "every number")))


def unused_names(play: Play, gender: str | None = None) -> tuple[str, ...]:
    taken = {slug(sheet.name) for sheet in play.campaign.sheets.values()} | _claimed(play)
    lists = (names for of, names in play.book.rules.names.items() if gender in (None, of))
    return tuple(name for names in lists for name in names if slug(name) not in taken)


def copy_names(play: Play, family: str, copies: int) -> list[str]:
    """A lone monster has its kind's name. Copies are numbered, after those that are here."""
    kin = sum(slug(sheet.family) == slug(family) for sheet in play.campaign.sheets.values())
    if copies == 1 and not kin:
        return [free_name(play, family)]
    return _numbered(play, family, copies, after=kin)


def given_names(play: Play, said: str, copies: int) -> list[str]:
    """A name each, as in "Snik and Snak", or one that they share, with numbers."""
    each = re.split(r"\s*,\s*(?:and\s+)?|\s+and\s+", said) if copies > 1 else [said]
    if not each[1:]:
        shared = said if copies == 1 or said.endswith(("as", "is", "os")) else singular(said)
        kin = [s for s in play.campaign.sheets.values() if slug(stem(s.name)) == slug(shared)]
        if copies == 1 and all(sheet.name == stem(sheet.name) for sheet in kin):
            return [free_name(play, said)]
        return _numbered(play, capitalised(shared), copies, after=len(kin))
    if not len(each) == len({*map(slug, each)}) == copies:
        raise Refusal("name_each", count=copies, names=each)
    return [free_name(play, name) for name in each]


def named_copy(play: Play[S], said: str) -> S | None:
    """With goblins named Sailor here, "2 more sailors" are more of them."""
    foes = (s for s in play.campaign.sheets.values() if s.kind == "monster")
    named = (s for s in foes if stem(s.name) not in (s.name, s.family))
    return next((s for s in named if slug(stem(s.name)) in map(slug, (said, singular(said)))), None)


def _numbered(play: Play, name: str, copies: int, after: int) -> list[str]:
    if not 1 <= copies <= MOST_COPIES:
        raise Refusal("copies", most=MOST_COPIES)
    free_name(play, f"{name} 0")
    taken = {slug(sheet.name) for sheet in play.campaign.sheets.values()}
    numbered: Iterator[str] = (f"{name} {number}" for number in count(after + 1))
    return list(islice((name for name in numbered if slug(name) not in taken), copies))


def add_mounts(play: Play, item: Item, count: int) -> None:
    family = capitalised(item.name)
    for name in copy_names(play, family, count):
        overrides = Overrides(max_hp=_MOUNT_HP, load=item.carries)
        mount = play.game.sheet(id=play.campaign.next_id(), name=name, kind="mount", family=family)
        play.campaign.put(mount.but(hp=_MOUNT_HP, overrides=overrides, on_paper=False))
        play.tell(Added(who=(mount.who,)))


@handles("show")
def show(play: Play, intent: Intent) -> None:
    """A page each for one or two, and otherwise a row each."""
    sheets = cast.named(play, intent.actors) or [s for s in [cast.in_spotlight(play)] if s]
    is_narrow = intent.field or intent.item or intent.options
    if "all" in intent.tags or (is_narrow and not sheets):
        sheets = play.campaign.party
    if sheets and is_narrow:
        topic = intent.field or next(iter(intent.options), "count")
        play.tell(Asked(topic=topic, item=intent.item or "", sheets=cast.ids(sheets)))
    elif 1 <= len(sheets) <= 2:
        play.tell(Shown(page="sheet", sheets=cast.ids(sheets)))
    elif sheets:
        play.tell(Shown(page="rows", sheets=cast.ids(sheets)))
    else:
        play.tell(Shown(page="scene", sheets=tuple(play.campaign.sheets)))


@handles("rename")
def rename(play: Play, intent: Intent) -> None:
    sheet = cast.actor(play, intent)
    name = free_name(play, intent.title or "", keeping=sheet)
    alone = sheet.family == sheet.name
    first = sheet.first_name or (sheet.name if sheet.kind == "character" else "")
    play.campaign.update(sheet, name=name, first_name=first, family=name if alone else sheet.family)
    play.tell(noted("renamed", who=sheet.who, name=name))


@handles("player")
def player(play: Play, intent: Intent) -> None:
    name = intent.title or ""
    if "possessive" in intent.tags:
        name = re.sub(r"['’]s$", "", name)
    for sheet in (
        _unplayed(play, intent) if "unplayed" in intent.tags else cast.actors(play, intent)
    ):
        play.campaign.update(sheet, player=name)
        play.tell(noted("played_by", who=sheet.who, player=name))


def _unplayed(play: Play, intent: Intent) -> list[Sheet]:
    """Those left over once some have a player, or the next so many of them."""
    party = play.campaign.party
    sheets = [sheet for sheet in party if not sheet.player]
    if not (intent.count or 1) <= len(sheets) < len(party):
        raise Refusal("too_few_unplayed")
    return sheets[-(intent.count or 0) :] if "last" in intent.tags else sheets[: intent.count]


@handles("remove")
def remove(play: Play, intent: Intent) -> None:
    remove_sheets(play, *cast.actors(play, intent))


def remove_sheets(play: Play, *sheets: Sheet, quietly: bool = False) -> None:
    """Nothing may go on pointing at a sheet that has gone."""
    campaign, gone = play.campaign, {sheet.id for sheet in sheets}
    for sheet in sheets:
        campaign.remove(sheet)
    for other in list(campaign.sheets.values()):
        bonds = tuple(bond for bond in other.bonds if bond.towards not in gone)
        bonuses = tuple(bonus for bonus in other.bonuses if bonus.against not in gone)
        wards = {name: id for name, id in other.wards.items() if id not in gone}
        if (bonds, bonuses, wards) != (other.bonds, other.bonuses, other.wards):
            campaign.update(other, bonds=bonds, bonuses=bonuses, wards=wards)
    for offer in [
        o for o in campaign.offers.values() if not gone.isdisjoint((o.owner, *o.targets))
    ]:
        campaign.remove(offer)
    if campaign.scene.spotlight in gone:
        cast.give_spotlight(play, None)
    play.tell(Removed(who=sheet.who, quietly=quietly) for sheet in sheets)


@handles("kill")
def kill(play: Play, intent: Intent) -> None:
    for sheet in cast.actors(play, intent):
        if not sheet.alive:
            play.tell(noted("was_dead", who=sheet.who))
        play.tell(shift_status(play.campaign, sheet, "die"))
