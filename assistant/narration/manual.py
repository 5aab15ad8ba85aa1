"""Help, drawn from the rulebook and the registry of commands."""

from collections.abc import Iterator, Mapping

from assistant.narration.questions import option_lines
from assistant.narration.sheets import item_text
from assistant.narration.wording import sentence
from assistant.reply import Said
from lexicon.reading import grammar
from models.commands import Command, CommandName
from models.rulebook.book import Rulebook
from models.rulebook.effects import Option
from models.rulebook.evening import glossary
from models.rulebook.gear import Item
from models.rulebook.moves import Move, TierEffects
from models.rulebook.operations import Blow, Gain
from models.rulebook.playbooks import Playbook
from models.words import slug

_STATS = {"any": "the stat that fits", "bond": "bonds", "nothing": "nothing"}


def page(book: Rulebook, name: str, topic: str) -> Iterator[Said]:
    if name == "welcome":
        yield Said(sentence("welcome", game=book.name), "title")
        yield Said(sentence("offer_party"), "ask")
        yield Said(sentence("offer_teaching"), "offer")
        yield Said(sentence("own_party", example=book.ready_party[0]), "hint")
    elif name == "first_tries":
        yield Said(sentence("try_these"), "title")
        yield from (Said(f"  {line}", "offer") for line in book.first_tries)
    elif topic:
        yield from _topic(book, grammar.commands(book.engine), topic)
    else:
        yield from _overview(grammar.commands(book.engine))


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
    key = slug(topic)
    grouped = [command for command in commands.values() if slug(command.group) == key]
    if key in book.moves:
        yield from _move(book.moves[key])
    elif spell := book.spells.get(key):
        levels = ", ".join(f"{spells} {level}" for spells, level in spell.levels.items())
        lasting = ", ongoing" * spell.ongoing + ", -1 to cast meanwhile" * spell.taxing
        yield from (Said(f"{spell.name}: {levels}{lasting}", "title"), Said(f"  {spell.text}"))
    elif key in book.items:
        yield from _item(book.items[key])
    elif meaning := _glossary(book).get(key):
        yield from (Said(key.replace("_", " ").capitalize(), "title"), Said(f"  {meaning}"))
    elif key == "prices":
        wares = [Option(label=i.name, text=str(i.cost)) for i in book.items.values() if i.cost]
        yield from option_lines(wares, numbered=False)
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


def _move(move: Move) -> Iterator[Said]:
    roll = f": roll 2d6 + {_STATS.get(move.roll, move.roll.upper())}" if move.roll else ""
    yield Said(move.name + roll, "title")
    yield Said(f"  {move.text}")
    tiers = {"10+": move.success, "7-9": move.partial, "6-": move.miss}
    for tier, outcome in tiers.items() if move.roll else ():
        if text := _outcome(outcome):
            yield Said(f"  {tier:4} {text}")
    yield from option_lines(move.options or (move.pool.spend if move.pool else ()), numbered=False)
    if move.examples:
        yield Said(sentence("say_it", example=move.examples[0]), "hint")


def _outcome(outcome: TierEffects) -> str:
    does = [f"Pick {outcome.pick}."] if outcome.pick else []
    does += ["Deal damage." for op in outcome.do if isinstance(op, Blow)]
    does += [f"Hold {op.amount}." for op in outcome.do if isinstance(op, Gain)]
    return " ".join(filter(None, [outcome.text, *does]))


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
