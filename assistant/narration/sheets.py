"""A sheet on one page, and the scene on one screen."""

from collections.abc import Iterator
from typing import Any

from assistant.narration import arithmetic, bestiary
from assistant.narration.wording import sentence
from assistant.reply import Said, Tone
from flows.engine.play import Play
from models.campaign.sheet import Sheet
from models.dungeon_world.casting import FORGOTTEN, PREPARED
from models.dungeon_world.move_rolls import stat_label
from models.rulebook.book import Rulebook
from models.rulebook.gear import Item
from models.survival.clock import time_of
from models.words import plural, singular

_HEADLINE = {"damage": "damage {}", "piercing": "{} piercing"}
_UNSHOWN = {"ammo", "ration", "shield", "worn", "loose", "pack", "bag"}
_UNITS = {"ammo": "ammo", "ration": "rations"}


def headline(play: Play, sheet: Sheet) -> str:
    figures = play.figures(sheet)
    parts = [f"level {sheet.level} {sheet.playbook}"] if sheet.playbook else []
    parts += [sheet.kind] if sheet.kind == "follower" else []
    parts += [f"load {figures['load']}"] if sheet.kind == "mount" else []
    parts += [sheet.role] if sheet.role else []
    parts.append(f"HP {sheet.hp}/{figures['max_hp']}" if figures["max_hp"] else "no HP")
    parts.append(protection(figures))
    parts += [form.format(figures[key]) for key, form in _HEADLINE.items() if figures.get(key)]
    return ", ".join([*parts, *(tag.replace("_", " ") for tag in sheet.tags)])


def protection(figures: dict[str, Any]) -> str:
    return f"AC {figures['ac']}" if "ac" in figures else f"armor {figures['armor']}"


def stat_lines(play: Play, sheet: Sheet) -> Iterator[Said]:
    figures = play.figures(sheet)

    def stat(name: str) -> str:
        now = figures["stats"][name]
        if most := figures.get("max_stats"):  # scores that harm can lower
            return f"{name.upper()} {now}" + (f"/{most[name]}" if now != most[name] else "")
        return f"{stat_label(name)} " + (
            f"{sheet.scores[name]} ({now:+})" if sheet.scores else f"{now:+}"
        )

    if sheet.stats:
        yield Said("  " + "  ".join(map(stat, sheet.stats)))
    yield from bestiary.nature_lines(sheet.nature)


def burden(play: Play, sheet: Sheet) -> str:
    figures = play.figures(sheet)
    armor = protection(figures)
    return f"{armor}, {carrying(figures)}" if "load" in figures else armor


def carrying(figures: dict[str, Any]) -> str:
    over = " (encumbered)" if figures["weight"] > figures["load"] else ""
    return f"weight {figures['weight']:g} of {figures['load']:g}{over}"


def page(play: Play, sheet: Sheet) -> Iterator[Said]:
    figures, sheets = play.figures(sheet), play.campaign.sheets
    player = f" ({sheet.player})" if sheet.player else ""
    yield Said(f"{sheet.name}{player}: {headline(play, sheet)}", "title")
    yield from stat_lines(play, sheet)
    if "xp" in figures:
        yield Said(f"  XP {sheet.xp}, {carrying(figures)}, {sheet.coins} coins")
    elif "load" in figures:
        yield Said(f"  {carrying(figures)}, {sheet.coins} coins")
    by_hand = [name.replace("_", " ") for name, value in sheet.overrides if value is not None]
    picks = [
        f"{play.book.picks[id].name}: {', '.join(made)}"
        for id, made in sheet.picks.items()
        if id in play.book.picks
    ]
    rows = {
        "About": [*filter(None, [sheet.about])],
        play.book.rules.advancement.drive_word.capitalize(): [*filter(None, [sheet.drive])],
        "Now": troubles(play, sheet),
        "Gear": [item_text(item) for item in sheet.gear],
        "Moves": [play.book.moves[move].name for move in sheet.moves if move in play.book.moves],
        "Picks": picks,
        "Prepared": list(sheet.picks.get(PREPARED, ())),
        "Lost for now": list(sheet.picks.get(FORGOTTEN, ())),
        "Bonds": [bond_text(sheets[bond.towards].name, bond.text) for bond in sheet.bonds],
        "GM only": figures.get("gm_only", []),
        "Set by hand": by_hand if sheet.kind == "character" else [],
    }
    yield from (Said(f"  {name}: {'; '.join(row)}") for name, row in rows.items() if row)


def bond_text(other: str, text: str) -> str:
    return text.rstrip(".") if other in text else f"{other}: {text}".rstrip(": ")


def scene(play: Play, present: list[Sheet]) -> Iterator[Said]:
    overview = play.game.overview(play)
    if "time" in overview:
        yield Said(sentence("surroundings", **overview), "title")
    yield from (Said(flow.title(), "title") for flow in play.flows() if flow.kind in overview)
    if not present:
        yield Said(sentence("empty_table"))
    width = max((len(sheet.name) for sheet in present), default=0)
    for sheet in sorted(present, key=lambda sheet: sheet.kind == "monster"):
        figures = play.figures(sheet)
        lit = "*" if sheet.id == play.campaign.scene.spotlight else " "
        hp = f"{sheet.hp}/{figures['max_hp']}"
        row = f"{lit} {sheet.name:{width}}  HP {hp:>5}  {protection(figures)}"
        row += f"  {sheet.role}" if sheet.role else ""
        tone: Tone = "hint" if not sheet.alive else "plain" if sheet.status == "up" else "miss"
        yield Said(f"{row}  {'; '.join(troubles(play, sheet))}".rstrip(), tone)


def villagers(play: Play, rolled: list[Sheet]) -> Iterator[Said]:
    """A row each, to read out. `show` has the gear and the bond."""
    width = max(len(sheet.name) for sheet in rolled)
    stats = " ".join(stat.upper() for stat in play.book.rules.stats)
    yield Said(f"{'':{width}}  HP {stats}", "title")
    for sheet in sorted(rolled, key=lambda sheet: sheet.player):
        modifiers = " ".join(f"{value:+3}" for value in sheet.stats.values())
        player = f" ({sheet.player})" if sheet.player else ""
        yield Said(f"{sheet.name:{width}}  {sheet.hp:2} {modifiers}  {sheet.about}{player}")
    yield Said(sentence("show_one", name=rolled[0].name), "hint")


def troubles(play: Play, sheet: Sheet) -> list[str]:
    """Everything passing that is true of a sheet right now."""
    sheets = play.campaign.sheets
    against = {id: other.who for id, other in sheets.items()} if sheet.bonuses else {}
    return [
        *([sheet.status] if sheet.status != "up" else []),
        *sheet.debilities,
        *sheet.conditions,
        *(f"{held} {pool_name(play.book, pool)}" for pool, held in sheet.pools.items() if held),
        *(arithmetic.bonus(play.book, b, against.get(b.against or 0)) for b in sheet.bonuses),
    ]


def pool_name(book: Rulebook, id: str) -> str:
    return book.pool_names.get(id, id)


def item_text(item: Item) -> str:
    unit = next(
        (_UNITS[tag] for tag in item.tags if tag in _UNITS), "left" if item.bundle > 1 else ""
    )
    unit = "left" if unit == item.name else unit
    details = [
        f"{item.quantity} {unit}" if unit else f"x{item.quantity}" if item.quantity != 1 else "",
        f"{item.armor} armor" if item.armor else "",
        f"{item.armor_bonus:+} armor" if item.armor_bonus else "",
        f"{item.damage:+} damage" if item.damage else "",
        f"{item.piercing} piercing" if item.piercing else "",
        *(f"{value:+} {stat.upper()}" for stat, value in item.boosts.items()),
        *(tag for tag in item.tags if tag not in _UNSHOWN),
        "stowed" if item.stowed else "",
        f"until {time_of(item.expires)}" if item.expires is not None else "",
    ]
    said = ", ".join(filter(None, details))
    return f"{item.name} ({said})" if said else item.name


def counted(item: str, count: int) -> str:
    """The name to put after a number: "1 arrow", "3 arrows", "3 chain mail"."""
    if count == 1:
        return singular(item)
    uncounted = item.endswith(("s", "gear", "bread", "armor", "mail", "weed", "leaf"))
    return item if uncounted or " of " in item else plural(item)
