"""Rewrites what the docs take from Squire itself: `python -m tests.docs.refresh`."""

import json
import re
from functools import partial
from itertools import groupby
from pathlib import Path

from assistant import Reply, Table
from assistant.commands.flows import charts
from lexicon.reading.grammar import commands
from models.games import GAMES

ROOT = Path(__file__).parents[2]
REFERENCE = ROOT / "docs" / "commands.md"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
CHARTS = ROOT / "docs" / "procedures.md"
COMMAND = "python -m tests.docs.refresh"

_TRANSCRIPT = re.compile(
    r"^```squire(?P<game> classic)?(?P<json> json)?\n(?P<body>.*?)^```$", re.M | re.S
)
_PROMPT = "> "


def reference() -> str:
    """The page of commands, from the registry that parsing and help also use."""
    lines = [
        "# Commands",
        "",
        f"<!-- Generated from lexicon/phrases by `{COMMAND}`. -->",
        "",
        "Each command takes more phrasings than are shown. At the table, `help NAME` explains one.",
    ]
    fantasy, survival = commands("dungeon_world"), commands("survival")
    shared = {name for name in fantasy if _row(fantasy[name]) == _row(survival.get(name))}
    parts = {
        "Every game": [command for name, command in fantasy.items() if name in shared],
        "`unlimited` and `classic`": [c for name, c in fantasy.items() if name not in shared],
        "`survival`": [command for name, command in survival.items() if name not in shared],
    }
    for title, registry in parts.items():
        lines += ["", f"## {title}", *_tables(registry)]
    return "\n".join(lines) + "\n"


def procedures() -> str:
    return (
        f"# Procedures\n\n<!-- Generated from the state machines by `{COMMAND}`. -->\n\n"
        "These are the charts that `squire flows` prints. A procedure waits in a state until\n"
        "it is answered, and a word in brackets is a condition.\n"
        "[Run the table](playing.md#answer-a-series-of-questions) tells how to leave one\n"
        "or step back.\n\n"
        f"{charts(list(GAMES))}\n"
    )


def _tables(registry):
    groups = list(dict.fromkeys(command.group for command in registry))
    ordered = sorted(registry, key=lambda command: groups.index(command.group))
    for group, members in groupby(ordered, key=lambda command: command.group):
        yield from ["", f"### {group}", "", "| Name | Say | What it does |", "|---|---|---|"]
        yield from map(_row, members)


def _row(command):
    if command is None:
        return ""
    usage = "<br>".join(f"`{line}`" for line in command.usage)
    return f"| {command.name} | {usage} | {command.summary} |"


def refreshed(page: Path) -> str:
    """What the page should say."""
    if page == REFERENCE:
        return reference()
    if page == CHARTS:
        return procedures()
    return _TRANSCRIPT.sub(
        partial(_replayed, guided=page.name == "README.md"), page.read_text("utf-8")
    )


def _replayed(block: re.Match[str], *, guided: bool) -> str:
    lines = [f"```squire{block['game'] or ''}{block['json'] or ''}"]
    with Table(game=(block["game"] or "unlimited").strip(), seed=1) as table:
        table.say("guide on" if guided else "guide off")
        table.say("add the ready-made party")
        for typed in re.findall(rf"^{_PROMPT}(.*)$", block["body"], re.M):
            reply = table.say(typed)
            # A refresh must not turn an example that has stopped working into documentation.
            assert reply.status != "refused", f"{typed!r} is refused: {reply.text}"
            assert f"\n{_PROMPT}" not in f"\n{reply.text}", f"{typed!r} prints a prompt"
            lines += [_PROMPT + typed, _spread(reply) if block["json"] else reply.text]
    return "\n".join([*lines, "```"])


def _spread(reply: Reply) -> str:
    fields = (f'"{name}": {json.dumps(value)}' for name, value in reply.as_json().items())
    return "{" + ",\n ".join(fields) + "}"


def main() -> None:
    for page in {*PAGES, REFERENCE, CHARTS}:
        page.write_text(refreshed(page), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
