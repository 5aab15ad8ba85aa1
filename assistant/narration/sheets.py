"""A sheet on one page, and the scene on one screen."""

from collections.abc import Iterator, Sequence

from assistant.narration import arithmetic, bestiary
from assistant.narration.wording import sentence
from assistant.reply import Said
from models.rulebook.book import Rulebook
from models.rulebook.gear import Item
from models.views import SheetView, Stat, TableView
from models.words import plural, singular

_UNSHOWN = {"ammo", "ration", "shield", "worn", "loose", "pack", "bag"}
STORES = {"purse": "Party purse", "loot": "Loot"}
_UNITS = {"ammo": "ammo", "ration": "rations"}


def headline(sheet: SheetView) -> str:
    if sheet.kind == "stash":
        return f"a stash, {sheet.coins} coins"
    parts = [f"level {sheet.calling.level} {sheet.calling.id}"] if sheet.calling else []
    parts += [sheet.kind] if sheet.kind == "follower" else []
    parts += [f"load {sheet.load}"] if sheet.kind == "mount" else []
    parts += [sheet.role] if sheet.role else []
    parts.append(f"HP {sheet.hp}/{sheet.max_hp}" if sheet.max_hp else "no HP")
    parts.append(protection(sheet))
    parts += [f"damage {sheet.damage}"] if sheet.damage else []
    parts += [f"{sheet.piercing} piercing"] if sheet.piercing else []
    return ", ".join([*parts, *(tag.replace("_", " ") for tag in sheet.tags)])


def protection(sheet: SheetView) -> str:
    return f"{sheet.defence.name} {sheet.defence.value}"


def stat_lines(sheet: SheetView) -> Iterator[Said]:
    if sheet.stats:
        yield Said("  " + "  ".join(f"{stat.label} {stat_value(stat)}" for stat in sheet.stats))
    yield from bestiary.nature_lines(sheet.nature)


def stat_value(stat: Stat) -> str:
    if stat.most is not None:
        return f"{stat.now}" if stat.now == stat.most else f"{stat.now}/{stat.most}"
    return f"{stat.now:+}" if stat.score is None else f"{stat.score} ({stat.now:+})"


def burden(sheet: SheetView) -> str:
    return ", ".join(filter(None, (protection(sheet), carrying(sheet))))


def carrying(sheet: SheetView) -> str:
    if sheet.load is None:
        return ""
    return f"weight {sheet.weight:g} of {sheet.load:g}" + " (encumbered)" * (
        sheet.weight > sheet.load
    )


def page(book: Rulebook, sheet: SheetView) -> Iterator[Said]:
    player = f" ({sheet.player})" if sheet.player else ""
    yield Said(f"{sheet.name}{player}: {headline(sheet)}", "title")
    yield from stat_lines(sheet)
    if sheet.load is not None:
        xp = "" if sheet.xp is None else f"XP {sheet.xp}, "
        yield Said(f"  {xp}{carrying(sheet)}, {sheet.coins} coins")
    by_hand = [name.replace("_", " ") for name in sheet.by_hand]
    rows: dict[str, Sequence[str]] = {
        "About": [*filter(None, [sheet.about])],
        **{name.capitalize(): [text] for name, text in sheet.traits.items()},
        "Companion": [*filter(None, [sheet.companion])],
        **(
            {book.rules.advancement.drive_word.capitalize(): [drive.name]}
            if (drive := sheet.drive)
            else {}
        ),
        "Now": troubles(book, sheet),
        "Gear": [item_text(*carried) for carried in sheet.gear],
        "Moves": [move.name for move in sheet.moves],
        "Picks": [f"{name}: {', '.join(made)}" for name, made in sheet.picks.items()],
        "Prepared": sheet.prepared,
        "Lost for now": sheet.lost,
        "Bonds": [bond_text(*bond) for bond in sheet.bonds],
        "GM only": sheet.secrets,
        "Set by hand": by_hand if sheet.kind == "character" else [],
    }
    yield from (Said(f"  {name}: {'; '.join(row)}") for name, row in rows.items() if row)


def bond_text(other: str, text: str) -> str:
    return text.rstrip(".") if other in text else f"{other}: {text}".rstrip(": ")


def store(table: TableView, name: str) -> Iterator[Said]:
    parts: list[str] = []
    for kept in (kept for kept in table.stores if kept.name == name):
        parts += [f"{kept.coins} {counted('coins', kept.coins)}"] * bool(kept.coins)
        parts += map(item_text, kept.gear)
    yield Said(f"{STORES[name]}: {'; '.join(parts) or sentence('empty')}")


def troubles(book: Rulebook, sheet: SheetView) -> list[str]:
    """Everything passing that is true of a sheet right now."""
    return [
        *([sheet.status] if sheet.status != "up" else []),
        *([sheet.attendance] if sheet.alive and sheet.attendance != "here" else []),
        *(
            f"{name} {sheet.lasting.get(name, '')}".rstrip()
            for name in (*sheet.debilities, *sheet.conditions)
        ),
        *(f"{held} {pool_name(book, pool)}" for pool, held in sheet.pools.items() if held),
        *(arithmetic.bonus(book, bonus, against) for bonus, against in sheet.bonuses),
    ]


def pool_name(book: Rulebook, id: str) -> str:
    return book.pool_names.get(id, id)


def item_text(item: Item, until: str = "", state: Sequence[str] = ()) -> str:
    details = item_details(item, until, state)
    return f"{item.name} ({details})" if details else item.name


def item_details(item: Item, until: str = "", state: Sequence[str] = ()) -> str:
    unit = next(
        (_UNITS[tag] for tag in item.tags if tag in _UNITS), "left" if item.bundle > 1 else ""
    )
    unit = "left" if unit == item.name else unit
    details = [
        f"{item.quantity} {unit}" if unit else f"x{item.quantity}" if item.quantity != 1 else "",
        f"worth {item.worth}" if item.worth else "",
        f"{item.armor} armor" if item.armor else "",
        f"{item.armor_bonus:+} armor" if item.armor_bonus else "",
        f"{item.damage:+} damage" if item.damage else "",
        f"{item.piercing} piercing" if item.piercing else "",
        *(f"{value:+} {stat.upper()}" for stat, value in item.boosts.items()),
        *(tag for tag in item.tags if tag not in _UNSHOWN),
        "stowed" if item.stowed else "",
        *state,
        f"until {until}" if until else "",
    ]
    return ", ".join(filter(None, details))


def counted(item: str, count: int) -> str:
    """The name to put after a number: "1 arrow", "3 arrows", "3 chain mail"."""
    if count == 1:
        return singular(item)
    uncounted = item.endswith(("s", "gear", "bread", "armor", "mail", "weed", "leaf", "teeth"))
    return item if uncounted or " of " in item else plural(item)
