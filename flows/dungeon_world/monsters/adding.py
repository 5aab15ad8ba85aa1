"""Putting monsters on the table, and looking them up."""

from flows.common.roster import checked, copy_names, given_names, named_copy
from flows.dungeon_world.play import DwPlay
from flows.engine.registry import handles
from models.campaign.monster import Monster
from models.campaign.sheet import Overrides
from models.dice import parse_dice
from models.dungeon_world.sheet import DwSheet
from models.events import Added, Shown, noted
from models.intents import Intent
from models.refusal import Refusal
from models.rulebook.bestiary import bestiary_of
from models.words import capitalised, is_slip, singular, slug, stem

_HP = (1, 9999)
_IMPROVISED = Monster(name="", hp=6, damage="d6")
_FIGURES = {"hp", "max_hp", "armor", "piercing", "damage"}
_SWITCHES = {"anyway", "own", "monster"}


def add(play: DwPlay, intent: Intent) -> None:
    known, copies = _kind(play, intent), 1 if intent.count is None else intent.count
    monster = known or _IMPROVISED.but(name=capitalised(intent.title or ""))
    family = singular(monster.name) if copies > 1 else monster.name
    monster = _as_said(monster.but(name=family), intent)
    copy = None if "own" in intent.tags else named_copy(play, intent.title or "")
    named = intent.text or (copy and stem(copy.name))
    names = given_names(play, named, copies) if named else copy_names(play, family, copies)
    role = singular((intent.role or "").lower())
    place(play, monster, names, role=role, hp=intent.figures.get("hp"))
    if known is None:
        play.tell(noted("foe_assumed", who=names[0]))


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
    """ "Monster Ogre with 10 hp" is the GM's own, and takes nothing from the book's ogre."""
    title, has_hp = intent.title or "", bool({"hp", "max_hp"} & intent.figures.keys())
    own = Monster(name=capitalised(title))
    if has_hp and "own" in intent.tags:
        return own
    if copy := named_copy(play, title):
        return of_sheet(copy)
    if known := bestiary_of(play.book).named(title) or _at_the_table(play, title):
        return known
    if has_hp:
        return own
    near, is_foe = bestiary_of(play.book).nearest(title), {"own", "monster"} & {*intent.tags}
    if near and (not is_foe or is_slip(title, near[0])):
        play.insist("unknown_monster", name=title, near=near)
    if is_foe or play.anyway:
        return None
    playbooks = list(play.book.playbooks)
    raise Refusal("add_what", name=title, playbooks=playbooks, playbook=playbooks[0])


def _at_the_table(play: DwPlay, name: str) -> Monster | None:
    """One of the GM's own can be copied for as long as it has a sheet."""
    monsters = (of_sheet(s) for s in play.campaign.sheets.values() if s.kind == "monster")
    return next((monster for monster in monsters if slug(name) in monster.keys), None)


def of_sheet(sheet: DwSheet) -> Monster:
    return Monster(
        name=sheet.family,
        hp=sheet.overrides.max_hp or 0,
        armor=sheet.overrides.armor or 0,
        damage=sheet.overrides.damage,
        piercing=sheet.piercing,
        tags=sheet.tags,
        nature=sheet.nature,
    )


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


@handles("bestiary")
def look_up(play: DwPlay, intent: Intent) -> None:
    query = intent.text or ""
    if query and not (bestiary_of(play.book).named(query) or bestiary_of(play.book).search(query)):
        raise not_found(play, query)
    play.tell(Shown(page="bestiary", topic=query))


def not_found(play: DwPlay, name: str) -> Refusal:
    if near := bestiary_of(play.book).nearest(name):
        return Refusal("unknown_monster", name=name[:40], near=near)
    return Refusal("no_monsters_found", query=name[:40])
