"""Playing a recording at the table, by the path that the microphone's sound takes."""

import sys
from collections.abc import Iterator
from pathlib import Path

from assistant.host import Host
from assistant.reply import Reply
from assistant.voice.catalogue import Recogniser
from assistant.voice.hearing import Hearing


class Recording:
    """Opened before the campaign is, so that a fault leaves no file behind."""

    def __init__(self, path: Path, recogniser: Recogniser) -> None:
        recogniser.check_libraries()  # before the imports that need them
        from assistant.voice.audio import read_recording
        from assistant.voice.listener import Listener

        self._blocks = read_recording(path)
        self._listener = Listener(recogniser.open())

    def replies(self, host: Host) -> Iterator[tuple[str, Reply]]:
        """The words of each utterance, and the table's answer."""
        listener = self._listener
        hearing = Hearing(host, clock=lambda: listener.seconds)
        for warning in hearing.warnings(listener.engine.can_say):
            print(f"squire: {warning}", file=sys.stderr)
        listener.hints = hearing.hints()
        for utterance in listener.hear_all(self._blocks):
            reply = hearing.answer(utterance)
            yield hearing.said, reply
            listener.hints = hearing.hints()
