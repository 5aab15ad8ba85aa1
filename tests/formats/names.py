"""The names that scripts, packs and saved campaigns can hold. `python -m` on it prints them.

A release's list is kept as `version_N/names.txt`. A name may be added later, but never dropped.
"""

from argparse import _SubParsersAction
from dataclasses import fields

import assistant
from assistant.cli import _parser
from flows.games import load_game
from lexicon.reading.grammar import commands
from models.campaign.campaign import KINDS
from models.intents import Intent
from models.rulebook.needs import FACTS
from tests.helpers import GAMES


def names():
    found = {f"python {name}" for name in assistant.__all__}
    found |= {f"reply {field}" for field in assistant.Reply("done").as_json()}
    found |= {f"slot {field}" for field in Intent.model_fields}
    found |= {f"fact {fact}" for fact in FACTS}
    found |= {f"{kind} {field}" for kind, cls in KINDS.items() for field in cls.model_fields}
    found |= {f"sheet {field}" for id in GAMES for field in load_game(id).sheet.model_fields}
    return found.union(_flags(_parser(), "squire"), *map(_of_game, GAMES))


def _flags(parser, command):
    for action in parser._actions:
        yield from (f"{command} {flag}" for flag in action.option_strings)
        for name, sub in action.choices.items() if isinstance(action, _SubParsersAction) else ():
            yield from _flags(sub, f"{command} {name}")


def _of_game(id):
    game = load_game(id)
    book, engine = game.book, game.engine
    yield from (f"{book.engine} command {name}" for name in commands(book.engine))
    yield from (f"{book.engine} run {name}" for name in engine.code.one_offs)
    for section in ("moves", "playbooks", "items", "spells", "picks", "pools"):
        yield from (f"{id} {section} {key}" for key in getattr(book, section))
    for kind, flow in engine.flows.items():
        yield from (f"{book.engine} {kind} state {state.id}" for state in flow.chart.states)
        yield from (f"{book.engine} {kind} field {field.name}" for field in fields(flow))


if __name__ == "__main__":
    print(*sorted(names()), sep="\n")
