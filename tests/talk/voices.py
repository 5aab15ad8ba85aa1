"""Lines of table talk in five GMs' voices, and how a reading of each is marked.

The files in `lines/` are model-written and model-labelled, without sight of the lexicon. The
phrases were then tuned on two lines in three, except those of `weekly`. The weights in cues.tsv
were fitted to none of them. `python -m tests.talk.voices` scores them.
"""

import json
from collections import defaultdict
from functools import cache
from pathlib import Path

from lexicon.reader import Context, Reader
from lexicon.terms.people import Person
from lexicon.training.calls import PARTY, as_heard
from models.questions import Question, Roll
from models.rulebook.loading import load_rulebook


@cache
def lines_in(folder):
    files = sorted(folder.glob("*.jsonl"))
    return [json.loads(row) for file in files for row in file.read_text("utf-8").splitlines()]


def voices():
    return lines_in(Path(__file__).parent / "lines")


def scores(*, punctuated):
    """The percentage right of each kind of line. `silent` is chatter that is not even suggested."""
    reader, marks = Reader(load_rulebook("classic")), defaultdict(list)
    roll = Question(kind="roll", prompt="", roll=Roll(base="2d6"))
    for row in voices():
        asked = [roll] if row["kind"] == "result" else []
        text = row["say"] if punctuated else as_heard(row["say"])
        reading = reader.read(f"heard: {text}", Context((*map(Person, PARTY),), questions=asked))
        marks[row["kind"]].append(_is_right(row, reading))
        if row["kind"] == "chatter":
            marks["silent"].append(reading.verdict == "ignore")
    return {kind: round(100 * sum(right) / len(right), 1) for kind, right in sorted(marks.items())}


def _is_right(row, reading):
    if row["kind"] in ("mention", "chatter"):
        return reading.verdict != "act"
    verdict = "suggest" if row["kind"] == "fiction" else "act"
    said = (intent.summary().items() for intent in reading.intents)
    return reading.verdict == verdict and any(_wanted(row).items() <= slots for slots in said)


def _wanted(row):
    name = {"call": "move", "fiction": "move"}.get(row["kind"], row.get("effect", "result"))
    name = name.split("_")[0]
    slots = {"move": ("move", "stat", "actor"), "result": ("total",), "xp": ()}
    wanted = slots.get(name, ("amount", "debility"))
    return {"name": name} | {slot: row[slot] for slot in wanted if row.get(slot) is not None}


if __name__ == "__main__":
    print("as heard  ", scores(punctuated=False))
    print("punctuated", scores(punctuated=True))
