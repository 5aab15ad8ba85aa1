"""Help, drawn from the rulebook and the registry of commands."""

import re
from collections.abc import Iterator, Mapping, Sequence

from assistant.narration.questions import option_lines
from assistant.narration.rule_pages import RulePage
from assistant.narration.sheets import item_text
from assistant.narration.wording import sentence
from assistant.reply import Said
from lexicon.reading import grammar
from models.commands import Command, CommandName
from models.rulebook.book import Rulebook
from models.rulebook.effects import Option
from models.rulebook.evening import glossary
from models.rulebook.gear import Item
from models.rulebook.index import entries, lesser_entries, spell_lists
from models.rulebook.playbooks import Playbook
from models.words import slug

_STAND_INS = ("Lux", "Avon", "Brianne")


def page(book: Rulebook, name: str, topic: str, party: Sequence[str] = ()) -> Iterator[Said]:
    if name == "welcome":
        yield Said(sentence("welcome", game=book.name), "title")
        yield Said(sentence("offer_party"), "ask")
        yield Said(sentence("offer_teaching"), "offer")
        yield Said(sentence("own_party", example=book.ready_party[0]), "hint")
    elif name == "first_tries":
        yield Said(sentence("try_these"), "title")
        yield from (Said(f"  {line}", "offer") for line in book.first_tries)
    elif topic:
        yield from _topic(book, _commands_for(book, party), topic)
    else:
        yield from _overview(_commands_for(book, party))


def _commands_for(book: Rulebook, party: Sequence[str]) -> Mapping[CommandName, Command]:
    """With this table's characters in the examples, as far as they go round."""
    commands = grammar.commands(book.engine)
    absent = (name for name in _STAND_INS if name not in party)
    if not (names := dict(zip(absent, (n for n in party if n not in _STAND_INS), strict=False))):
        return commands
    stand_in = re.compile(rf"\b({'|'.join(names)})\b")

    def recast(usage: str) -> str:
        is_new = (
            usage.startswith(("add ", "create ")) and " to " not in usage
        )  # the name is not yet taken
        return usage if is_new else stand_in.sub(lambda found: names[found[0]], usage)

    return {id: one.but(usage=tuple(map(recast, one.usage))) for id, one in commands.items()}


def _overview(commands: Mapping[CommandName, Command]) -> Iterator[Said]:
    yield Said(sentence("help_lead"), "title")
    groups: dict[str, list[str]] = {}
    for command in commands.values():
        groups.setdefault(command.group, []).append(command.usage[0])
    for group, usages in groups.items():
        shown = usages[:4]
        while len(" | ".join(shown)) > 63 and shown[1:]:
            shown.pop()
        yield Said(f"  {group.lower():13}{' | '.join(shown)}")
    yield Said(sentence("help_more"), "hint")


def _topic(book: Rulebook, commands: Mapping[CommandName, Command], topic: str) -> Iterator[Said]:
    """A name may mean several things, as Light is a cantrip and a tag. All are given."""
    key = slug(topic)
    pages = [list(_main_page(book, commands, key))]
    pages += [list(RulePage(book).entry(entry)) for entry in entries(book) if key in entry.keys]
    if not any(pages):
        pages = [list(RulePage(book).entry(e)) for e in lesser_entries(book) if key in e.keys]
    yield from (line for page in dict.fromkeys(map(tuple, pages)) for line in page)


def _main_page(book: Rulebook, commands: Mapping[CommandName, Command], key: str) -> Iterator[Said]:
    grouped = [command for command in commands.values() if slug(command.group) == key]
    name = slug(book.moves[key].name) if key in book.moves else key
    if namesakes := [move for move in book.moves.values() if slug(move.name) == name]:
        yield from (line for move in namesakes for line in RulePage(book).move(move))
    elif spell := book.spells.get(key):
        yield from RulePage(book).spell(spell)
    elif key in spell_lists(book):
        yield from (line for name in spell_lists(book)[key] for line in _spells(book, name))
    elif key in book.items:
        yield from _item(book.items[key])
    elif meaning := _glossary(book).get(key):
        yield from (Said(key.replace("_", " ").capitalize(), "title"), Said(f"  {meaning}"))
    elif key == "prices":
        wares = [Option(label=i.name, text=str(i.cost)) for i in book.items.values() if i.cost]
        yield from option_lines(wares, numbered=False)
    elif key == "playbooks":
        kinds = [Option(label=p.name, text=p.text) for p in book.playbooks.values()]
        yield Said(sentence("help_playbooks"), "title")
        yield from option_lines(kinds, numbered=False)
    elif key in book.playbooks:
        yield from _playbook(book, book.playbooks[key])
    elif listed := grouped or [command for command in commands.values() if command.name == key]:
        for command in listed:
            yield Said(command.summary, "title")
            yield from (Said(f"  {usage}") for usage in command.usage)
        if key == "moves":
            names = [move.name for move in book.moves.values() if move.kind in ("basic", "special")]
            yield Said(sentence("all_moves", moves=names))


def _glossary(book: Rulebook) -> dict[str, str]:
    return {slug(term): text for term, text in glossary(book.engine, book.id).items()}


def _item(item: Item) -> Iterator[Said]:
    cost = f", {item.cost} coins" if item.cost is not None else ""
    yield Said(
        f"{item_text(item.but(quantity=item.bundle))}: {item.weight:g} weight{cost}", "title"
    )
    if item.text:
        yield Said(f"  {item.text}")


def _playbook(book: Rulebook, playbook: Playbook) -> Iterator[Said]:
    numbers = f"HP {playbook.hp} + CON, damage {playbook.damage}, Load {playbook.load} + STR"
    yield Said(f"{playbook.name}: {numbers}", "title")
    yield from (Said(f"  {book.moves[id].name}: {book.moves[id].text}") for id in playbook.starting)
    others = {"starting choice": playbook.optional}
    others[book.rules.advancement.background_word] = playbook.backgrounds
    for kind, ids in (others | {"advanced move": playbook.advanced}).items():
        if names := "; ".join(book.moves[id].name for id in ids):
            yield Said(f"  {kind.capitalize()}s: {names}")


def _spells(book: Rulebook, name: str) -> Iterator[Said]:
    yield Said(sentence("help_spells", list=name.capitalize()), "title")
    spells = [spell for spell in book.spells.values() if name in spell.levels]
    for level in sorted({spell.levels[name] for spell in spells}):
        yield Said(f"  {level}  {', '.join(s.name for s in spells if s.levels[name] == level)}")
