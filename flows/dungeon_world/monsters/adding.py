"""Putting monsters on the table."""

from flows.common import foes
from flows.common.roster import checked, copy_names, given_names, named_copy
from flows.dungeon_world.play import DwPlay
from models.campaign import atlas
from models.campaign.desk import OwnMonster
from models.campaign.monster import Monster
from models.campaign.sheet import Overrides
from models.dice import parse_dice
from models.dungeon_world.sheet import DwSheet
from models.events import Added, noted
from models.intents import Intent
from models.refusal import Refusal
from models.words import capitalised, is_slip, singular, slug, stem

_HP = (1, 9999)
_GUESSED_HP, _GUESSED_DAMAGE = 6, "d6"
_FIGURES = {"hp", "max_hp", "armor", "piercing", "damage"}
_SWITCHES = {"anyway", "own", "monster", "narrated"}


def add(play: DwPlay, intent: Intent) -> None:
    known, copies = _kind(play, intent), 1 if intent.count is None else intent.count
    stated = known or Monster(name=capitalised(intent.title or ""))
    family = singular(stated.name) if copies > 1 else stated.name
    monster = stated = _as_said(stated.but(name=family), intent)
    if guessed := not stated.hp and (known is None or isinstance(known, OwnMonster)):
        monster = stated.but(hp=stated.hp or _GUESSED_HP, damage=stated.damage or _GUESSED_DAMAGE)
    if "narrated" in intent.tags and (waiting := _lying_in_wait(play, family, copies)):
        play.insist("here_already", who=[sheet.who for sheet in waiting])
    copy = None if "own" in intent.tags else named_copy(play, intent.title or "")
    named = intent.text or (copy and stem(copy.name))
    names = given_names(play, named, copies) if named else copy_names(play, family, copies)
    role = singular((intent.role or "").lower())
    place(play, monster, names, role=role, hp=intent.figures.get("hp"))
    if known is None and ("own" in intent.tags or intent.figures or intent.dice):
        foes.jot(play, stated)
    if guessed:
        play.tell(noted("foe_assumed", who=names[0]))


def _lying_in_wait(play: DwPlay, family: str, copies: int) -> list[DwSheet]:
    """The place's own foes, if they are just those described and nothing has touched them."""
    here = play.campaign.here
    ids = atlas.visit(play.campaign, here).foes if here else ()
    alike = [s for s in play.campaign.sheets.values() if s.id in ids and s.family == family]
    unhurt = all(sheet.alive and sheet.hp == sheet.overrides.max_hp for sheet in alike)
    return alike if unhurt and len(alike) == copies else []


def place(
    play: DwPlay, monster: Monster, names: list[str], *, role: str = "", hp: int | None = None
) -> None:
    pattern = DwSheet(
        id=0,
        name="",
        kind="monster",
        family=monster.name,
        role=role,
        hp=monster.hp if hp is None else min(hp, monster.hp),
        overrides=Overrides(max_hp=monster.hp, armor=monster.armor, damage=monster.damage),
        piercing=monster.piercing,
        tags=monster.tags,
        nature=monster.nature,
    )
    sheets = [pattern.but(id=play.campaign.next_id(), name=name) for name in names]
    for sheet in sheets:
        play.campaign.put(sheet)
    play.tell(Added(who=tuple(sheet.who for sheet in sheets)))
    if not monster.hp:
        play.tell(noted("no_numbers", who=sheets[0].who))


def _kind(play: DwPlay, intent: Intent) -> Monster | None:
    """None if the GM is making it up. "Monster Ogre with 10 hp" takes nothing from the book's."""
    title, has_hp = intent.title or "", bool({"hp", "max_hp"} & intent.figures.keys())
    if has_hp and "own" in intent.tags:
        return foes.written_up(play, title)
    if copy := named_copy(play, title):
        return foes.of_sheet(play, copy)
    if known := foes.monster_named(play, title) or _at_the_table(play, title):
        return known
    if has_hp:
        return None
    near, is_foe = foes.bestiary(play).nearest(title), {"own", "monster"} & {*intent.tags}
    if near and (not is_foe or is_slip(title, near[0])):
        play.insist("unknown_monster", name=title, near=near)
    if is_foe or play.anyway:
        return None
    playbooks = list(play.book.playbooks)
    raise Refusal("add_what", name=title, playbooks=playbooks, playbook=playbooks[0])


def _at_the_table(play: DwPlay, name: str) -> Monster | None:
    """One that the bestiary lacks can be copied for as long as it has a sheet."""
    sheets = (sheet for sheet in play.campaign.sheets.values() if sheet.kind == "monster")
    sheet = next((s for s in sheets if slug(name) in Monster(name=s.family).spellings), None)
    return foes.of_sheet(play, sheet) if sheet else None


def _as_said(monster: Monster, intent: Intent) -> Monster:
    figures = intent.figures
    if unknown := figures.keys() - _FIGURES:
        raise Refusal("no_such_field", who=monster.name, field=unknown.pop())
    hp = figures.get("max_hp", figures.get("hp"))
    damage = intent.dice or (str(figures["damage"]) if "damage" in figures else monster.damage)
    tags = (*monster.tags, *(tag for tag in intent.tags if tag not in _SWITCHES))
    return monster.but(
        hp=monster.hp if hp is None else checked("HP", hp, _HP),
        armor=checked("armor", figures.get("armor", monster.armor), None),
        damage=damage and str(parse_dice(damage)),
        piercing=checked("piercing", figures.get("piercing", monster.piercing), None),
        tags=tuple(dict.fromkeys(tags)),
    )
