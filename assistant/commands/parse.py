"""`squire parse`: the lexicon alone."""

import json
from argparse import Namespace

from assistant.commands.lines import read_lines
from lexicon.reader import Context, Reader
from lexicon.terms.people import Person
from models.dice import Roll
from models.games import GAMES
from models.questions import Question
from models.rulebook.loading import load_rulebook


def main(options: Namespace) -> None:
    reader = Reader(load_rulebook(options.game or GAMES[0]))
    awaited = Question(kind="roll", prompt="", roll=Roll(base="2d6"))
    context = Context(
        people=tuple(Person(name.strip()) for name in options.party.split(",") if name.strip()),
        questions=[awaited] if options.awaiting else [],
    )
    for line in read_lines(None):
        reading = reader.read(line, context)
        verdict, intents = reading.verdict, [intent.summary() for intent in reading.intents]
        if options.json:
            intents = [] if verdict == "ignore" else intents
            print(json.dumps({"verdict": verdict, "intents": intents}), flush=True)
        else:
            print(verdict, *(json.dumps(i, ensure_ascii=False) for i in intents), flush=True)
