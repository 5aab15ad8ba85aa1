"""Sound through the open microphone's path, on the clock that a live one would have."""

import os
import time
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from assistant.host import Host
from assistant.reply import Reply
from assistant.voice.hearing import Hearing
from assistant.voice.recogniser import RATE

_BLOCK = RATE // 20


class Answer(NamedTuple):
    heard: str
    reply: Reply
    doubted: bool
    at: float  # seconds into the sound


def can_listen(name):
    found = all(map(find_spec, ("piper", "faster_whisper", "psutil")))
    if not found:
        print(f"{name}: not measured, since its libraries are missing; see docs/voice.md")
    return found


def recordings(name):
    """The folder of real recordings, which is not shipped."""
    if folder := os.environ.get("SQUIRE_RECORDINGS"):
        return Path(folder)
    print(f"{name}: not measured, since SQUIRE_RECORDINGS names no folder; see docs/accuracy.md")
    return None


class Live:
    """Sound queues up while the listener is busy, and the toolbar peeks when it is not."""

    def __init__(self, engine):
        from assistant.voice.listener import Listener

        self.listener = Listener(engine)
        self.busy = 0.0
        self.memory = []  # seconds heard, and megabytes

    def play(self, table, sound):
        import psutil

        listener, hearing = self.listener, Hearing(Host(table._session))
        listener.hints, answers, clock = hearing.hints(), [], 0.0

        def answer(utterances):
            for utterance in utterances:
                head = table._session.ledger.file.head
                reply = hearing.answer(utterance)
                listener.hints = hearing.hints()
                # A total that the dice cannot give changes nothing, and is asked for again.
                again = reply.status == "asked" and head == table._session.ledger.file.head
                at = clock + time.perf_counter() - began
                answers.append(Answer(utterance.text, reply, again, at))

        for start in range(0, len(sound), _BLOCK):
            clock, began = max(clock, (start + _BLOCK) / RATE), time.perf_counter()
            answer(listener.hear(sound[start : start + _BLOCK]))
            if clock + time.perf_counter() - began < (start + 2 * _BLOCK) / RATE:
                listener.so_far()
            spent = time.perf_counter() - began
            clock, self.busy = clock + spent, self.busy + spent
        began = time.perf_counter()
        answer(listener.flush())  # noise kept it open; late, but still scored
        self.busy += time.perf_counter() - began
        self.memory.append((listener.seconds, psutil.Process().memory_info().rss / 1e6))
        return answers
