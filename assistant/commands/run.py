"""`squire run`: the table, from a file or standard input."""

import json
from argparse import Namespace
from pathlib import Path

from assistant.commands.lines import read_lines
from assistant.commands.opening import playing
from assistant.errors import SquireError
from assistant.host import Host
from assistant.reply import is_quit
from models.input import Input


def main(options: Namespace) -> None:
    if options.state and not options.json:
        raise SquireError("--state adds to the JSON replies, so it needs --json.")
    if options.script and str(options.script) != "-" and not options.script.exists():
        raise SquireError(f"There is no script {options.script}.")
    if options.audio:
        _play_recording(options)
        return
    with playing(options.campaign, options) as host:
        play(host, options.script, as_json=options.json, state=options.state)


def _play_recording(options: Namespace) -> None:
    from assistant.voice.catalogue import recogniser
    from assistant.voice.recording import Recording
    from assistant.voice.tracks import Track

    tracks = [Track.of(option) for option in options.audio]
    recording = Recording(tracks, recogniser(options.engine, options.model))
    with playing(options.campaign, options) as host:
        recording.attach(host)
        if options.script:
            play(host, options.script, as_json=options.json, state=options.state)
        for words, speaker, echo, reply in recording.replies():
            if options.json:
                extra = {"state": host.table.as_state()} if options.state else {}
                heard = {"heard": words, "speaker": speaker or None}
                print(json.dumps(reply.as_json() | heard | extra), flush=True)
            else:
                print(f"{echo}\n{reply.text or '(ignored)'}", flush=True)
            if is_quit(reply):
                return


def play(host: Host, script: Path | None, *, as_json: bool = False, state: bool = False) -> None:
    for line in read_lines(script):
        reply = host.say(Input.of("" if line.lstrip().startswith("#") else line))
        if as_json:
            extra = {"state": host.table.as_state()} if state else {}
            print(json.dumps(reply.as_json() | extra), flush=True)
        elif reply.text:
            print(f"> {Input(line[:200]).said}\n{reply.text}", flush=True)
        if is_quit(reply):
            return
