"""Several sheets on one screen, a row each."""

from collections.abc import Iterable, Iterator, Sequence

from assistant.narration.sheets import headline, protection, store, troubles
from assistant.narration.wording import sentence
from assistant.reply import Said, Tone
from models.campaign.sheet import Who
from models.rulebook.book import Rulebook
from models.views import SheetView, TableView


def page(table: TableView, ids: Sequence[int]) -> Iterator[Said]:
    """Those who are in play, and a line for whoever is away."""
    if table.location:
        yield Said(sentence("at_place", place=table.location), "title")
    if around := table.surroundings:
        yield Said(sentence("surroundings", **around._asdict()), "title")
        yield from (Said(flow.title, "title") for flow in table.flows if flow.kind == "combat")
    living = {id: table.present[id] for id in ids if table.present[id].alive}
    shown = [id for id, one in living.items() if one.in_play]
    away = [one.name for one in living.values() if one.attendance in ("away", "on leave")]
    if shown or not ids:
        yield from rows(table, shown)
    elif not away:
        yield Said(sentence("nobody_in_play"))
    yield from [Said(sentence("absent_row", names=away), "hint")] * bool(away)
    for kept in table.stores:
        yield from store(table, kept.name)
    yield from way_out(table)


def way_out(table: TableView) -> Iterator[Said]:
    if table.villagers:
        yield Said(sentence("funnel_way_out"), "hint")


def rows(table: TableView, ids: Sequence[int]) -> Iterator[Said]:
    """The party's side first. Where a player has several characters, each player has a block."""
    if not ids:
        yield Said(sentence("empty_table"))
    width = max((len(table.present[id].name) for id in ids), default=0)
    characters = [table.sheets[id] for id in ids if table.present[id].kind == "character"]
    groups = by_player(characters)
    blocks = {
        player or sentence("no_player"): [sheet.who.id for sheet in theirs]
        for player, theirs in groups.items()
    }
    rest = [id for id in ids if not groups or table.present[id].kind != "character"]
    rest.sort(key=lambda id: table.present[id].kind == "monster")
    labelled = [*blocks.items(), (sentence("the_rest") if groups else "", rest)]
    margin = max(len(label) for label, block in labelled if block) + 1 if groups else 0
    for label, block in labelled:
        for place, id in enumerate(block):
            text, tone = _row(table, id, width)
            yield Said(f"{('' if place else label).ljust(margin)}{text}".rstrip(), tone)


def villagers(book: Rulebook, rolled: Sequence[SheetView]) -> Iterator[Said]:
    """A row each, to read out. `show` has the gear and the bond."""
    width = max(len(sheet.name) for sheet in rolled)
    stats = " ".join(stat.upper() for stat in book.rules.stats)
    yield Said(f"{'':{width}}  HP {stats}", "title")
    for player, theirs in _grouped(rolled).items():
        yield from [Said(f"{player}:", "title")] * bool(player)
        for sheet in theirs:
            modifiers = " ".join(f"{stat.now:+3}" for stat in sheet.stats)
            yield Said(f"{sheet.name:{width}}  {sheet.hp:2} {modifiers}  {sheet.about}")
    yield Said(sentence("show_one", name=rolled[0].name), "hint")
    if rolled[2:] and not rolled[0].player:
        yield Said(sentence("deal_villagers", first=rolled[0].name, second=rolled[1].name), "hint")


def by_player(characters: Iterable[SheetView]) -> dict[str, list[SheetView]]:
    """Empty unless somebody plays more than one, as in a funnel."""
    groups = _grouped(characters)
    return groups if any(player and theirs[1:] for player, theirs in groups.items()) else {}


def _grouped(characters: Iterable[SheetView]) -> dict[str, list[SheetView]]:
    groups: dict[str, list[SheetView]] = {}
    for sheet in characters:
        groups.setdefault(sheet.player, []).append(sheet)
    return groups


def _row(table: TableView, id: int, width: int) -> tuple[str, Tone]:
    one = table.present[id]
    row = f"{'*' if id == table.spotlight else ' '} {one.name:{width}}"
    if (sheet := table.sheets.get(id)) is None:
        return (row, "plain") if one.alive else (f"{row}  dead", "hint")
    if sheet.kind == "stash":
        return f"{row}  {headline(sheet)}", "hint"
    row += f"  HP {f'{sheet.hp}/{sheet.max_hp}':>5}  {protection(sheet)}"
    row += f"  {sheet.role}" if sheet.role else ""
    tone: Tone = "hint" if not one.in_play else "plain" if sheet.status == "up" else "miss"
    return f"{row}  {'; '.join(troubles(table.book, sheet))}", tone


def as_left(table: TableView, foes: Sequence[Who]) -> Iterator[Said]:
    """Foes that the party has come back to."""
    states = []
    for who in (who for who in foes if who.id in table.present):
        sheet, alive = table.sheets.get(who.id), table.present[who.id].alive
        state = "dead" if not alive else f"HP {sheet.hp}/{sheet.max_hp}" if sheet else ""
        states.append(f"{who} ({state})" if state else who.name)
    if states:
        yield Said(sentence("as_left", foes=", ".join(states)), "title")
