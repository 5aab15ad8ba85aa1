"""`squire voice install`, and setting up the microphone for `squire --voice`."""

import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from assistant.errors import SquireError
from assistant.host import Host
from assistant.voice.catalogue import Recogniser, recogniser
from assistant.voice.install import install

if TYPE_CHECKING:
    from assistant.terminal.listening import Listening


def main(options: Namespace) -> None:
    chosen = recogniser(options.engine, options.model)
    if chosen.has_model:
        chosen.open()  # files with the right names need not be a model
    else:
        install(chosen)
    print(f"The {chosen.kind.name} model is installed in {chosen.folder}.")


def listening(host: Host, options: Namespace) -> "Listening | None":
    """None, after one line that says why, if the table must go on without a microphone."""
    chosen = recogniser(options.engine, options.model)
    try:
        if not sys.stdin.isatty():
            raise SquireError("--voice needs a terminal. For a recording, use `run --audio`.")
        chosen.check_libraries()
        from assistant.terminal.listening import Listening
        from assistant.voice.device import Capture, portaudio
        from assistant.voice.microphone import Microphone

        portaudio()
        _offer_model(chosen)
    except SquireError as error:
        print(f"squire: {error} (Typing still works.)", file=sys.stderr)
        return None
    muted = bool(options.push_to_talk)
    return Listening(host, Microphone(chosen.open, lambda: Capture(options.device), muted=muted))


def _offer_model(chosen: Recogniser) -> None:
    if chosen.is_default and not chosen.has_model:
        try:
            answer = input(f"Listening needs the model {chosen.kind.model}. Download it? [Y/n] ")
            if answer.strip().lower() in ("", "y", "yes"):
                install(chosen)
        except (EOFError, KeyboardInterrupt):
            print()
    chosen.check_model()
