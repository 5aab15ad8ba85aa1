"""The campaign's bestiary as any game's code needs it: to find, to keep and to bring in."""

import re

from flows.engine.play import Play
from models.campaign.desk import OwnMonster
from models.campaign.monster import Monster
from models.campaign.sheet import Sheet
from models.intents import Good, Intent
from models.prep.counts import counted
from models.prep.stat_blocks import checked_name, split_name, with_stats
from models.rulebook.bestiary import Bestiary, bestiary_of, own_named
from models.words import singular, slug

_NAMED = re.compile(r" (?:named|called) ([^,(]+)$", re.IGNORECASE)


def bestiary(play: Play) -> Bestiary:
    return bestiary_of(play.book).with_own(play.book, play.campaign.monsters.values())


def kept(play: Play, name: str) -> OwnMonster | None:
    return own_named(play.campaign.monsters.values(), name)


def monster_named(play: Play, name: str) -> Monster | None:
    """The campaign's own, or else the game's."""
    own = kept(play, name)
    return own if own or not play.book.rules.bestiary else bestiary_of(play.book).named(name)


def keep(play: Play, monster: Monster, *, jotted: bool = False) -> OwnMonster:
    """It takes the place of any that has its name."""
    old = kept(play, monster.name)
    id = old.id if old else play.campaign.next_id()
    own = OwnMonster.model_validate(dict(monster) | {"id": id, "setting": "", "jotted": jotted})
    play.campaign.put(own)
    return own


def jot(play: Play, monster: Monster) -> None:
    """Keep one that was made up in passing, but never in place of one that was written up."""
    old = kept(play, monster.name)
    if old is None or old.jotted:
        keep(play, monster, jotted=True)


def revised(play: Play, old: OwnMonster, new: OwnMonster) -> None:
    """Those in the scene take on its new ways. Their numbers may be in use, and stay."""
    play.campaign.put(new.but(jotted=False))
    for sheet in [*play.campaign.sheets.values()]:
        if sheet.kind == "monster" and slug(sheet.family) in old.spellings:
            tags = (*(tag for tag in sheet.tags if tag not in old.tags), *new.tags)
            nature = new.nature if sheet.nature == old.nature else sheet.nature
            play.campaign.update(sheet, nature=nature, tags=tuple(dict.fromkeys(tags)))


def written_up(play: Play, name: str) -> OwnMonster | None:
    own = kept(play, name)
    return None if own is None or own.jotted else own


def of_sheet(play: Play, sheet: Sheet) -> Monster:
    """Its kind, with whatever has been set by hand."""
    by_hand = sheet.overrides
    return Monster(
        name=sheet.family or sheet.name,
        hp=by_hand.max_hp or play.view(sheet).max_hp,
        armor=by_hand.armor or 0,
        damage=by_hand.damage,
        piercing=play.view(sheet).piercing,
        tags=sheet.tags,
        nature=sheet.nature,
        ac=by_hand.ac,
        scores=sheet.scores,
        gear=tuple(
            Good(item=i.id, count=i.quantity if i.quantity > 1 else None) for i in sheet.gear
        ),
    )


def bring_in(play: Play, words: str) -> list[Sheet]:
    """The foes of "3 goblins", "d4 rats" or "an ogre named Grol". Unknown ones get a guess.

    Numbers after the name, as in "2 eels (4 HP, d6)", make a monster of the campaign's own.
    """
    kind, said, dice = counted(words)
    count = max(1, play.campaign.total_of(dice)) if dice else 1 if said is None else said
    kind, called, *_ = *_NAMED.split(kind), ""
    name, rest = split_name(kind)
    name = singular(name) if count > 1 and not monster_named(play, name) else name
    stated = with_stats(OwnMonster(id=0, name=checked_name(name)), rest)
    figures = {}
    if monster_named(play, name):
        figures = _figures(play, stated)
    elif stated.hp or stated.damage:
        keep(play, stated)
    intent = Intent(name="add", title=name, count=count, text=called or None, figures=figures)
    with play.overruling():  # prep may hold a name that is near one of the book's
        return add(play, intent.but(dice=stated.damage, tags=("monster",)))


def add(play: Play, intent: Intent) -> list[Sheet]:
    """Each game makes its own kind of sheet."""
    known = set(play.campaign.sheets)
    play.game.engine.handlers["add"](play, intent)
    return [sheet for id, sheet in play.campaign.sheets.items() if id not in known]


def _figures(play: Play, stated: Monster) -> dict[str, int]:
    """What was said of it, of the numbers that this game uses."""
    if play.book.rules.bestiary:
        said = {"hp": stated.hp, "armor": stated.armor, "piercing": stated.piercing}
    else:
        said = {"hp": stated.hp, "ac": stated.armor_class or 0, **stated.scores}
    return {field: value for field, value in said.items() if value}
