"""Short answers to questions about the sheets."""

from collections.abc import Callable, Iterator

from assistant.narration import sheets, supplies
from assistant.narration.wording import sentence
from assistant.reply import Said
from models.events import Asked
from models.views import SheetView, TableView
from models.words import slug

_MOST_ROWS = 6
_SICK = {"sick", "ill", "diseased", "disease", "fever", "feverish", "poisoned"}


def answer(table: TableView, asked: Asked) -> Iterator[Said]:
    if asked.topic == "alive":
        rows = list(_living(table, asked)) or [sentence("none_alive")]
    elif asked.topic in supplies.ANSWERS:
        rows = list(supplies.ANSWERS[asked.topic](table, asked))
    elif asked.sheets:
        about = [table.sheets[id] for id in asked.sheets if id in table.sheets]
        rows = [f"{sheet.name}: {_of_one(table, sheet, asked)}" for sheet in about]
        if asked.topic == "coins" and about[1:]:
            stores = [store for store in table.stores if store.coins and about == table.party]
            rows += [f"{sheets.STORES[store.name]}: {store.coins} coins" for store in stores]
            total = sum(sheet.coins for sheet in about) + sum(store.coins for store in stores)
            rows.append(sentence("in_all", count=total))
    else:
        rows = list(_of_all(table, asked)) or [
            sentence(f"none_{asked.topic}", item=_item_name(table, asked.item))
        ]
    yield from map(
        Said, rows if len(rows) <= _MOST_ROWS or asked.topic == "gear" else ["; ".join(rows)]
    )


def _of_one(table: TableView, sheet: SheetView, asked: Asked) -> str:
    topic, book = asked.topic, table.book
    if stat := next((stat for stat in sheet.stats if stat.id == topic), None):
        return f"{stat.label} {sheets.stat_value(stat)}"
    lists = {
        "gear": [sheets.item_text(*carried) for carried in sheet.gear],
        "conditions": [*sheets.troubles(book, sheet), *_diseases(sheet)],
        "sick": _sickness(sheet),
        "spells": [*sheet.prepared] or [f"{k}: {', '.join(v)}" for k, v in sheet.picks.items()],
        "moves": [*(sheet.nature.moves if sheet.nature else (move.name for move in sheet.moves))],
        "hold": [
            f"{held} {sheets.pool_name(book, id)}" for id, held in sheet.pools.items() if held
        ],
        "look": [*filter(None, [sheet.traits.get("look")])],
        "companion": [*filter(None, [sheet.companion])],
        "bonds": [sheets.bond_text(*bond) for bond in sheet.bonds],
        "count": _carried(table, sheet, asked.item),
        "rations": _tagged(sheet, "ration"),
        "ammo": _tagged(sheet, "ammo"),
    }
    if topic in lists:
        return "; ".join(lists[topic]) or sentence("unharmed" if topic == "conditions" else "none")
    return _FIGURES.get(topic, lambda _: "")(sheet) or _counted(sheet, topic)


def _counted(sheet: SheetView, topic: str) -> str:
    counts = {**sheet.pools, **sheet.as_state()}
    return (
        f"{topic} {counts[topic]}"
        if isinstance(counts.get(topic), int)
        else sentence("not_kept", what=topic)
    )


def _hp(sheet: SheetView) -> str:
    worries = (f", {name} {value}" for name, value in sheet.worries)
    return f"HP {sheet.hp}/{sheet.max_hp}{''.join(worries)}" + f", {sheet.status}" * (
        sheet.status != "up"
    )


_FIGURES: dict[str, Callable[[SheetView], str]] = {
    "hp": _hp,
    "max_hp": _hp,
    "coins": lambda sheet: f"{sheet.coins} coins",
    "armor": sheets.protection,
    "ac": sheets.protection,
    "damage": lambda sheet: f"damage {sheet.damage}" if sheet.damage else "",
    "load": sheets.carrying,
    "weight": sheets.carrying,
    "xp": lambda sheet: "" if sheet.xp is None else f"XP {sheet.xp} of {sheet.level_cost}",
}


def _of_all(table: TableView, asked: Asked) -> Iterator[str]:
    if asked.topic == "foes":
        for id, one in table.present.items():
            if one.kind == "monster" and one.alive:
                yield f"{one.name}: {_hp(table.sheets[id])}" if id in table.sheets else one.name
        return
    if asked.topic in ("away", "retired", "dead"):
        yield from _out_of_play(table, asked.topic)
        return
    for store in table.stores if asked.topic == "has" else ():
        for item in (item for item in store.gear if item.id == asked.item):
            yield f"{sheets.STORES[store.name]}: {sheets.item_text(item)}"
    among = list(table.sheets.values()) if asked.topic == "has" else table.party
    for sheet in sorted(among, key=lambda sheet: sheet.hp * (asked.topic == "hurt")):
        found = {
            "has": "; ".join(_carried(table, sheet, asked.item)),
            "sick": "; ".join(_sickness(sheet)),
            "light": "; ".join(_tagged(sheet, "lit")),
            "hurt": _hp(sheet) * (sheet.hp < sheet.max_hp or bool(sheet.worries)),
            "encumbered": sheets.carrying(sheet) * (sheet.weight > (sheet.load or sheet.weight)),
            "can_level": _FIGURES["xp"](sheet) * ((sheet.xp or 0) >= (sheet.level_cost or 1)),
        }[asked.topic]
        yield from [f"{sheet.name}: {found}"] * bool(found)


def _living(table: TableView, asked: Asked) -> Iterator[str]:
    """A row for each player."""
    played: dict[str, list[str]] = {}
    for sheet in table.party:
        if not asked.sheets or sheet.who.id in asked.sheets:
            played.setdefault(sheet.player, []).append(sheet.name)
    for player, names in played.items():
        yield f"{player}: " * bool(player) + ", ".join(names)


def _out_of_play(table: TableView, topic: str) -> Iterator[str]:
    for sheet in (table.sheets[id] for id, one in table.present.items() if one.kind == "character"):
        how = sheet.attendance if sheet.alive else "dead"
        if topic == ("away" if how == "on leave" else how):
            yield f"{sheet.name}{f' ({sheet.player})' * bool(sheet.player)}: {how}"


def _carried(table: TableView, sheet: SheetView, id: str) -> list[str]:
    wanted = table.book.items.get(id)
    return [
        sheets.item_text(item, until)
        for item, until, _ in sheet.gear
        if item.id == id
        or (item.is_like(wanted) if wanted else f"_{id}_" in f"_{slug(item.name)}_")
    ]


def _diseases(sheet: SheetView) -> list[str]:
    """A player's view of the sheet has none."""
    return [sentence("kept_secret", what=disease) for disease in sheet.secrets]


def _sickness(sheet: SheetView) -> list[str]:
    marks = (*sheet.debilities, *sheet.conditions)
    return [*(mark for mark in marks if _SICK & {*mark.lower().split()}), *_diseases(sheet)]


def _tagged(sheet: SheetView, tag: str) -> list[str]:
    return [sheets.item_text(*carried) for carried in sheet.gear if tag in carried.item.tags]


def _item_name(table: TableView, id: str) -> str:
    return table.book.items[id].name if id in table.book.items else id.replace("_", " ")
