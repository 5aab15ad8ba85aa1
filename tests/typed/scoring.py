"""First tries: lines in a GM's own words, each judged against the plain lines that mean the same.

The lines are model-written and model-labelled, without sight of the lexicon, and nothing is fitted
to them. `python -m tests.typed.scoring` prints the figures, and with `--misses` the misses of all
files but `held_out.jsonl`, which is for measuring only.
"""

import json
import shutil
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from assistant import Table

HERE = Path(__file__).parent
HELD_OUT = [HERE / "held_out.jsonl"]
STUDIED = sorted({*HERE.glob("*.jsonl")} - {*HELD_OUT})
WATCHED = ("hp", "xp", "coins", "debilities", "status", "stress", "exhaustion")


def facts(table, replies):
    """Gear goes by the last word of its name."""
    state = table.state()
    sheets = {
        name.lower(): [
            *(sheet.get(field) for field in WATCHED),
            sorted((item.lower().split()[-1].rstrip("s"), n) for item, n in sheet["gear"].items()),
            len(sheet["conditions"]),
        ]
        for name, sheet in state["sheets"].items()
    }
    rolls = {
        roll["id"]: [roll["actor"], roll["move"], roll["total"]]
        for r in replies
        for roll in r.rolls
    }
    return sheets, state.get("clock"), list(rolls.values())


def played(start, case, lines, *, accept=False):
    with Table(shutil.copy(start, start.with_suffix(".copy")), seed=1) as table:
        for line in case["before"]:
            table.say(line)
        before, replies = facts(table, []), [table.say(line) for line in lines]
        offered = any(reply.status == "suggested" for reply in replies)
        replies += [table.say("yes")] if offered and accept else []
        if not replies or replies[-1].status in ("done", "asked"):
            replies += [table.say(line) for line in case["then"]]
        return before, facts(table, replies), offered, " / ".join(r.text for r in replies)


def verdict(start, case):
    wanted = played(start, case, case["plain"])[1]
    before, after, offered, text = played(
        start, case, [case["say"]], accept=case["kind"] != "nothing"
    )
    if after == wanted and case.get("answer", "").lower() in text.lower():
        return "one key" if offered and case["kind"] != "nothing" else "right", text
    return "missed" if offered or after == before else "wrong", text


def results(files, every=1):
    tables = json.loads((HERE / "tables.json").read_text("utf-8"))
    rows = (file.read_text("utf-8").splitlines() for file in files)
    cases = [json.loads(row) for file in rows for row in file][::every]
    with TemporaryDirectory() as folder:
        for name, made in tables.items():
            with Table(Path(folder, name), game=made["game"], seed=1) as table:
                for line in made["setup"]:
                    table.say(line)
        return [(case, *verdict(Path(folder, case["table"]), case)) for case in cases]


def shares(rows):
    counts = Counter(row[1] for row in rows)
    return {
        name: 100 * counts[name] / len(rows) for name in ("right", "one key", "missed", "wrong")
    }


if __name__ == "__main__":
    for part, files in {"held out": HELD_OUT, "studied": STUDIED}.items():
        rows = results(files)
        for case, name, text in rows if files is STUDIED and "--misses" in sys.argv else ():
            if name != "right":
                reply = " ".join(text.split())[:120]
                print(f"{name}: {case['say']} => {case['plain']} || {reply}")
        print(f"{part:9}", *(f"{key} {share:.1f}%" for key, share in shares(rows).items()))
