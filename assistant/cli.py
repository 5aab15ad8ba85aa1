"""The command line. Each command imports what it needs, so `--help` is instant."""

import argparse
import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from keyword import iskeyword
from pathlib import Path
from types import ModuleType

from assistant.errors import SquireError
from models.games import GAMES

# Rulebooks and grammar are built once and kept, so looking for cycles as often as Python does by
# default (every 700 objects) only slows the start, and stalls a line now and then.
_YOUNG_OBJECTS = 20_000


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    # Squire uses none, and looking for them reads the metadata of every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    gc.set_threshold(_YOUNG_OBJECTS)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        _import_command(options.command or "play").main(options)
        sys.stdout.flush()
    except SquireError as error:
        print(f"squire: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        return _output_failed(error)
    return 0


def _output_failed(error: OSError) -> int:
    with suppress(OSError):
        sys.stdout.close()  # or Python would try the rest again on exit
    # The reader left, as `head` does. Windows calls that an invalid argument.
    if error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL):
        return 0
    what = f"Cannot use {error.filename}" if error.filename else "The output is incomplete"
    print(f"squire: {what}: {error.strerror}.", file=sys.stderr)
    return 2


def _import_command(name: str) -> ModuleType:
    """Nothing that imports make is garbage, so the collector need neither run nor look at it."""
    name += "_" if iskeyword(name) else ""
    gc.disable()
    try:
        return import_module(f"assistant.commands.{name}")
    finally:
        gc.freeze()
        gc.enable()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="squire",
        description="Keeps the books for a game master. With no command, opens the table.",
    )
    _add_table_options(parser, None)
    _add_voice_options(parser, None)
    parser.add_argument("--voice", action="store_true", help="listen to the microphone")
    parser.add_argument("--push-to-talk", action="store_true", help="as --voice, but start muted")
    parser.add_argument("--web", action="store_true", help="serve the GM's screen to a browser too")
    _add_web_options(parser, None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary)
        _add_table_options(sub, argparse.SUPPRESS)  # so that they may come before or after it
        return sub

    run = command("run", "play lines from a file or standard input")
    run.add_argument("script", nargs="?", type=Path, metavar="SCRIPT")
    run.add_argument("--json", action="store_true", help="answer each line with one line of JSON")
    run.add_argument("--state", action="store_true", help="add every sheet to the JSON")
    run.add_argument(
        "--audio",
        action="append",
        metavar="[NAME=]WAV",
        help="play a recording, after any SCRIPT; repeat it for each speaker's own track",
    )

    serve = command("serve", "open the table in browsers, with no terminal")
    _add_web_options(serve, argparse.SUPPRESS)
    serve.add_argument("--json", action="store_true", help="print the address and keys as JSON")

    doctor = command("doctor", "check the speech libraries, the model and the microphone")
    doctor.add_argument("--listen", action="store_true", help="then try a spoken line")
    voice = command("voice", "download the speech model")
    voice.add_argument("action", choices=["install"])
    for listens in (run, doctor, voice):
        _add_voice_options(listens, argparse.SUPPRESS)

    parse = command("parse", "show how lines on standard input are read, each by itself")
    parse.add_argument("--party", default="", metavar="A,B", help="the characters' names")
    parse.add_argument("--awaiting", choices=["roll"], help="read as if a roll were open")
    parse.add_argument("--json", action="store_true", help="answer each line with one line of JSON")

    command("tutorial", "learn Squire in five minutes, in a throwaway campaign")
    recap = command("recap", "print an account of the last evening, in Markdown")
    recap.add_argument("--all", action="store_true", help="every evening, from the first")

    export = command("export", "print the whole campaign as JSON")
    form = export.add_mutually_exclusive_group()
    form.add_argument("--html", action="store_true", help="character sheets to print instead")
    form.add_argument("--prep", action="store_true", help="the GM's prep as Markdown instead")
    form.add_argument("--pack", action="store_true", help="its own classes, moves and monsters")

    bring = command("import", "add Markdown prep or Foundry VTT content, or read an export back")
    bring.add_argument("files", nargs="+", type=Path, metavar="FILE")

    command("restore", "go back to a campaign's newest sound backup")
    check = command("check", "report the mistakes in a pack of house rules")
    check.add_argument("pack", type=Path, metavar="PACK")

    command("flows", "print every state machine as a Mermaid chart")
    return parser


def _add_web_options(parser: argparse.ArgumentParser, default: object) -> None:
    add = parser.add_argument
    add("--lan", action="store_true", default=default, help="share the table with phones at once")
    add("--port", type=_port, default=default, metavar="N", help="for browsers; 0 picks a free one")


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) < 2**16):
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _add_voice_options(parser: argparse.ArgumentParser, default: object) -> None:
    add = parser.add_argument
    add("--engine", choices=["vosk", "whisper"], default=default, help="the speech recogniser")
    add("--model", type=Path, default=default, metavar="DIR", help="the speech model's folder")
    add("--device", default=default, metavar="D", help="the microphone's number or name")


def _add_table_options(parser: argparse.ArgumentParser, default: object) -> None:
    add = parser.add_argument
    add("--game", choices=GAMES, default=default, help=f"for a new campaign (default {GAMES[0]})")
    add("--campaign", type=Path, default=default, metavar="FILE", help="the file to play in")
    add("--seed", type=int, default=default, metavar="N", help="make Squire's own dice repeatable")
