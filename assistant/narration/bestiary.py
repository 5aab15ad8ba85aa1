"""Pages of the bestiary, and the part of a sheet that only monsters have."""

from collections.abc import Iterator

from assistant.narration.wording import sentence
from assistant.reply import Said
from models.campaign.monster import Monster
from models.campaign.sheet import Nature
from models.rulebook.bestiary import Bestiary, bestiary_of
from models.rulebook.book import Rulebook

_MOST_ROWS = 20


def page(book: Rulebook, query: str) -> Iterator[Said]:
    bestiary = bestiary_of(book)
    if not query:
        yield from _contents(bestiary)
        return
    found = bestiary.search(query)
    if monster := bestiary.named(query) or (found[0] if len(found) == 1 else None):
        yield from _entry(monster)
        if kin := [other.name for other in found if other != monster]:
            yield Said(sentence("bestiary_kin", names=kin), "hint")
    else:
        yield from _rows(found) if len(found) <= _MOST_ROWS else _by_setting(found)
        yield Said(sentence("bestiary_found", name=found[0].name), "hint")


def nature_lines(nature: Nature | None) -> Iterator[Said]:
    if nature:
        rows = {
            "Attack": nature.attack,
            "Qualities": "; ".join(nature.qualities),
            "Instinct": nature.instinct,
            "Moves": "; ".join(nature.moves),
        }
        yield from (Said(f"  {name}: {row}") for name, row in rows.items() if row)


def _contents(bestiary: Bestiary) -> Iterator[Said]:
    yield Said(sentence("bestiary_lead", count=len(bestiary.monsters)), "title")
    for setting in bestiary.settings:
        yield Said(f"  {setting.id:13}{setting.name} ({len(setting.monsters)})")
    yield Said(sentence("bestiary_tags", tags=", ".join(bestiary.tags).replace("_", " ")))
    yield Said(sentence("bestiary_more"), "hint")


def _entry(monster: Monster) -> Iterator[Said]:
    yield Said(f"{monster.name} ({monster.setting}): {_numbers(monster)}", "title")
    if monster.tags:
        yield Said(sentence("bestiary_tags", tags=", ".join(monster.tags).replace("_", " ")))
    yield from nature_lines(monster.nature)
    yield Said(sentence("bestiary_add", name=monster.name), "hint")


def _rows(monsters: list[Monster]) -> Iterator[Said]:
    width = max(len(monster.name) for monster in monsters)
    yield from (Said(f"  {monster.name:{width}}  {_numbers(monster)}") for monster in monsters)


def _by_setting(monsters: list[Monster]) -> Iterator[Said]:
    for setting in dict.fromkeys(monster.setting for monster in monsters):
        yield Said(f"  {setting}: {', '.join(m.name for m in monsters if m.setting == setting)}")


def _numbers(monster: Monster) -> str:
    if not monster.hp:
        return "no HP or damage"
    piercing = f", {monster.piercing} piercing" if monster.piercing else ""
    return f"HP {monster.hp}, armor {monster.armor}, damage {monster.damage}{piercing}"
