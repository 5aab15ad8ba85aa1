"""Writing monsters into the campaign's bestiary, and looking any monster up."""

from collections.abc import Sequence

from flows.common import foes
from flows.common.roster import copy_names
from flows.desk.prep_files import counted, some
from flows.engine import cast
from flows.engine.play import Play
from flows.engine.registry import handles
from models.campaign.desk import OwnMonster
from models.campaign.monster import Monster
from models.events import Shown, secret
from models.intents import Intent
from models.prep.facts import labelled
from models.prep.monsters import MONSTER
from models.prep.stat_blocks import checked_name, read_stat_block, restated, split_name
from models.refusal import Refusal
from models.words import capitalised


@handles("new_monster")
def new(play: Play, intent: Intent) -> None:
    monster = _write_up(play, intent.text or "")
    play.tell(Shown(page="bestiary", topic=monster.name, secret=True))


@handles("add_stat_block")
def add(play: Play, intent: Intent) -> None:
    name = _write_up(play, intent.text or "").name
    foes.add(play, Intent(name="add", title=name, count=intent.count, tags=("monster",)))


@handles("keep_monster")
def keep_sheet(play: Play, intent: Intent) -> None:
    """The entry becomes what the sheet is now, and keeps what no sheet holds."""
    sheets = cast.named(play, intent.actors)
    for sheet in {sheet.family: sheet for sheet in reversed(sheets)}.values():
        if sheet.kind != "monster":
            raise Refusal("not_a_monster", who=sheet.who)
        monster, old = foes.of_sheet(play, sheet), foes.kept(play, sheet.family)
        own = foes.keep(play, monster)
        play.campaign.put(own.but(about=old.about) if old else own)
        play.tell(secret("monster_kept", name=own.name))


@handles("set_nature")
def set_nature(play: Play, intent: Intent) -> None:
    """For foes in the scene alone, such as the book's, which have no entry to change."""
    fact = labelled(MONSTER, intent.field or "")
    assert fact is not None  # the phrases name only a monster's facts
    for sheet in cast.named(play, intent.actors):
        monster = fact.stated(foes.of_sheet(play, sheet), intent.text or "")
        play.campaign.update(sheet, nature=monster.nature)
        play.tell(secret("fact_added", name=sheet.name, label=fact.label, new=intent.text))


def free_name(play: Play, monster: OwnMonster, name: str) -> str:
    """A new name for it, which a sheet or other prep may have too."""
    if (other := foes.kept(play, name)) and other.id != monster.id:
        raise Refusal("desk_name_taken", name=other.name)
    return checked_name(name)


def usable_name(play: Play, name: str) -> str:
    """A bad name is refused at once, not after the last question."""
    copy_names(play, name, 1)
    return capitalised(name)


def keep_made(play: Play, monster: Monster) -> None:
    replaces = foes.written_up(play, monster.name)
    foes.keep(play, monster)
    play.tell(secret("monster_replaced" if replaces else "monster_kept", name=monster.name))


def keep_all(play: Play, monsters: Sequence[OwnMonster], file: str, left: Sequence[int]) -> None:
    """Each takes the place of any of its name. `left` are the lines of text that was no monster."""
    replaced = [monster.name for monster in monsters if foes.kept(play, monster.name)]
    for monster in monsters:
        if old := foes.kept(play, monster.name):
            foes.revised(play, old, monster.but(id=old.id))
        else:
            foes.keep(play, monster)
    names = some([monster.name for monster in monsters])
    play.tell(secret("blocks_kept", file=file, what=counted(len(monsters), "monster"), names=names))
    if replaced:
        play.tell(secret("blocks_replaced", names=some(replaced)))
    if bare := [monster.name for monster in monsters if not monster.hp]:
        play.tell(secret("blocks_without_hp", names=bare))
    if left:
        play.tell(secret("blocks_left", lines=some([f"line {line}" for line in left])))


def _write_up(play: Play, block: str) -> OwnMonster:
    """Said again, it changes what it says and leaves the rest."""
    name, rest = split_name(block)
    if old := foes.written_up(play, checked_name(name)):
        if old.id != play.campaign.counters.ids:  # else this line only goes on from the last
            play.tell(secret("monster_restated", name=old.name))
        foes.revised(play, old, new := restated(old, rest))
        return new
    return foes.keep(play, read_stat_block(block))


@handles("bestiary")
def look_up(play: Play, intent: Intent) -> None:
    query, bestiary = intent.text or "", foes.bestiary(play)
    if query and not (bestiary.named(query) or bestiary.search(query)):
        if not (play.campaign.monsters or {*query.lower().split()}.isdisjoint({"my", "own"})):
            raise Refusal("no_own_monsters")
        raise not_found(play, query)
    play.tell(Shown(page="bestiary", topic=query))


def not_found(play: Play, name: str) -> Refusal:
    if near := foes.bestiary(play).nearest(name):
        return Refusal("unknown_monster", name=name[:40], near=near)
    return Refusal("no_monsters_found", query=name[:40])
