"""Checking each thing that listening needs, and giving the cure for each fault."""

import time
from collections.abc import Callable
from contextlib import closing
from functools import cached_property

from assistant.errors import SquireError
from assistant.host import Host
from assistant.session.session import Session
from assistant.voice.catalogue import Recogniser
from assistant.voice.recogniser import Engine, Hints, Utterance

_DEAD = -90.0  # dB; any live microphone picks up more than this
_PATIENCE = 20  # seconds to wait for a line


class Doctor:
    def __init__(self, recogniser: Recogniser, device: str | None) -> None:
        self._recogniser, self._device = recogniser, device

    @cached_property
    def _engine(self) -> Engine:
        return self._recogniser.open()

    def examine(self) -> bool:
        """Without the libraries, the model can be looked for but not loaded."""
        libraries = _report("Libraries", self._libraries)
        model = _report("Model", self._model if libraries else self._model_files)
        if not libraries:
            print("--    Microphone: not checked until the libraries are installed")
            return False
        sound = _report("PortAudio", self._portaudio)
        return sound and _report("Microphone", self._microphone) and model

    def listen(self, session: Session) -> bool:
        return _report("Listening", lambda: self._trial(session))

    def _libraries(self) -> str:
        self._recogniser.check_libraries()
        return f"{self._recogniser.kind.library} is installed"

    def _model_files(self) -> str:
        self._recogniser.check_model()
        return str(self._recogniser.folder)

    def _model(self) -> str:
        _ = self._engine
        return f"{self._recogniser.folder} loads"

    def _portaudio(self) -> str:
        from assistant.voice.device import inputs

        return f"inputs for --device are {'; '.join(inputs()) or 'none'}"

    def _microphone(self) -> str:
        from assistant.voice.audio import decibels
        from assistant.voice.device import Capture

        with closing(Capture(self._device)) as capture:
            blocks = [capture.read() for _ in range(10)]
        level = max((decibels(block) for block in blocks if len(block)), default=_DEAD)
        silent = "silent; if that lasts, unmute it and let this terminal use it"
        sound = f"level {level:.0f} dB" if level > _DEAD else silent
        return f"{capture.name}, {capture.rate} Hz, {sound}"

    def _trial(self, session: Session) -> str:
        from assistant.voice.hearing import Hearing

        hearing = Hearing(host := Host(session))
        host.say("add the ready-made party")
        name = host.table.party[0].name
        reply = hearing.answer(self._one_line(hearing.hints(), f"{name} takes three damage"))
        if reply.status == "ignored":
            raise SquireError(
                f'Heard "{hearing.said}", which is no command. '
                "Move closer to the microphone, or try the other --engine."
            )
        return f'heard "{hearing.said}"\n{reply.text}'

    def _one_line(self, hints: Hints, example: str) -> Utterance:
        from assistant.voice.device import Capture
        from assistant.voice.listener import Listener

        listener = Listener(self._engine)
        listener.hints = hints
        with closing(Capture(self._device)) as capture:
            print(f'Say a line, such as "{example}". No campaign is changed.', flush=True)
            deadline = time.monotonic() + _PATIENCE
            while time.monotonic() < deadline:
                for utterance in listener.hear(capture.read()):
                    return utterance
        raise SquireError("Nothing was heard. Turn the microphone up, or choose another --device.")


def _report(what: str, check: Callable[[], str]) -> bool:
    try:
        print(f"ok    {what}: {check()}", flush=True)
    except SquireError as error:
        print(f"FAULT {what}: {error}", flush=True)
        return False
    return True
