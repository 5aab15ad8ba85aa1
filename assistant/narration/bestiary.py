"""Pages of the bestiary, and the part of a sheet that only monsters have."""

from collections.abc import Iterator, Sequence

from assistant.narration.wording import sentence
from assistant.reply import Said
from models.campaign.desk import OwnMonster
from models.campaign.monster import Monster
from models.campaign.sheet import Nature
from models.rulebook.bestiary import OWN, Bestiary, bestiary_of
from models.rulebook.book import Rulebook

_MOST_ROWS = 20


def page(book: Rulebook, own: Sequence[OwnMonster], query: str) -> Iterator[Said]:
    bestiary = bestiary_of(book).with_own(book, own)
    if not query:
        yield from _contents(book, bestiary)
        return
    found = bestiary.search(query)
    if monster := bestiary.named(query) or (found[0] if len(found) == 1 else None):
        yield from entry(book, monster)
        if kin := [other.name for other in found if other != monster]:
            yield Said(sentence("bestiary_kin", names=kin), "hint")
    elif found:
        yield from _rows(book, found) if len(found) <= _MOST_ROWS else _by_setting(found)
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


def _contents(book: Rulebook, bestiary: Bestiary) -> Iterator[Said]:
    if not book.rules.bestiary:
        yield from _rows(book, bestiary.monsters) if bestiary.monsters else ()
        first = next((monster.name for monster in bestiary.monsters), None)
        yield Said(
            sentence("bestiary_found", name=first) if first else sentence("no_own_monsters"), "hint"
        )
        return
    yield Said(sentence("bestiary_lead", count=len(bestiary.monsters)), "title")
    for setting in bestiary.settings:
        yield Said(f"  {setting.id:13}{setting.name} ({len(setting.monsters)})")
    if own := [m.name for m in bestiary.monsters if isinstance(m, OwnMonster)]:
        yield Said(sentence("bestiary_own", names=", ".join(own)))
    yield Said(sentence("bestiary_tags", tags=", ".join(bestiary.tags).replace("_", " ")))
    yield Said(sentence("bestiary_more"), "hint")


def entry(book: Rulebook, monster: Monster) -> Iterator[Said]:
    yield Said(f"{monster.name} ({monster.setting or OWN}): {_numbers(book, monster)}", "title")
    if monster.tags:
        yield Said(sentence("bestiary_tags", tags=", ".join(monster.tags).replace("_", " ")))
    if isinstance(monster, OwnMonster) and monster.about:
        yield Said(f"  {monster.about}")
    yield from nature_lines(monster.nature)
    if unused := _for_survival(monster) if book.rules.bestiary else _piercing(monster):
        yield Said(sentence("bestiary_unused", figures=", ".join(unused)), "hint")
    yield Said(sentence("bestiary_add", name=monster.name), "hint")


def _rows(book: Rulebook, monsters: list[Monster]) -> Iterator[Said]:
    width = max(len(monster.name) for monster in monsters)
    yield from (Said(f"  {m.name:{width}}  {_numbers(book, m)}") for m in monsters)


def _by_setting(monsters: list[Monster]) -> Iterator[Said]:
    for setting in dict.fromkeys(monster.setting for monster in monsters):
        yield Said(f"  {setting}: {', '.join(m.name for m in monsters if m.setting == setting)}")


def _numbers(book: Rulebook, monster: Monster) -> str:
    if not (monster.hp or isinstance(monster, OwnMonster)):
        return "no HP or damage"
    hp = f"HP {monster.hp}" if monster.hp else "HP not given"
    damage = [f"damage {monster.damage}"] if monster.damage else []
    if book.rules.bestiary:
        return ", ".join([hp, f"armor {monster.armor}", *damage, *_piercing(monster)])
    return ", ".join([hp, *_for_survival(monster.but(ac=monster.armor_class)), *damage])


def _piercing(monster: Monster) -> list[str]:
    return [f"{monster.piercing} piercing"] if monster.piercing else []


def _for_survival(monster: Monster) -> list[str]:
    return [
        *([] if monster.ac is None else [f"AC {monster.ac}"]),
        *(f"{stat.upper()} {score}" for stat, score in monster.scores.items()),
        *(f"{good.count or ''} {good.item.replace('_', ' ')}".strip() for good in monster.gear),
    ]
