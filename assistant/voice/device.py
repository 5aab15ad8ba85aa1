"""The sound card, through sounddevice."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, suppress
from queue import Empty, Full, Queue
from threading import Thread
from typing import Any

from assistant.errors import SquireError
from assistant.voice.audio import Resampler
from assistant.voice.catalogue import extra_cure
from assistant.voice.recogniser import Samples

_BLOCKS = 20  # in a second
_BACKLOG = 30 * _BLOCKS
_UNPLUGGED_AFTER = 3.0  # seconds; some drivers just fall silent, and report nothing
_LONGEST_CLOSE = 1.0


def portaudio() -> Any:
    try:
        import sounddevice
    except ImportError:
        raise SquireError(f"sounddevice is not installed. {extra_cure('voice')}") from None
    except OSError:
        raise SquireError(
            "The PortAudio library is missing. On Debian or Ubuntu: sudo apt install libportaudio2"
        ) from None
    except Exception as error:  # its own error class, which cannot be named until it imports
        raise SquireError(f"PortAudio does not start ({error}). Is sound working?") from None
    return sounddevice


@contextmanager
def native_errors_hidden() -> Iterator[None]:
    """PortAudio and ALSA write over the prompt when a device goes. Python's errors still show."""
    sys.stderr.flush()
    with (
        os.fdopen(os.dup(2), "w", 1, errors="backslashreplace") as real,
        redirect_stderr(real),
    ):
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, 2)
        os.close(nowhere)
        try:
            yield
        finally:
            os.dup2(real.fileno(), 2)


def inputs() -> list[str]:
    return [f"{each['index']}: {each['name']}" for each in _microphones(portaudio())]


def _microphones(library: Any) -> list[dict[str, Any]]:
    return [each for each in library.query_devices() if each["max_input_channels"]]


def choose(library: Any, device: str | None) -> dict[str, Any]:
    """Windows lists a microphone once for each host API, which does not make it two."""
    try:
        return dict(
            library.query_devices(int(device) if device and device.isdecimal() else device, "input")
        )
    except ValueError:
        if device is None or device.isdecimal():
            raise
        name = device.lower()
        found = [
            each
            for each in _microphones(library)
            if all(word in each["name"].lower() for word in name.split())
        ]
        found = [each for each in found if each["name"].lower() == name] or found
        apis = [each["hostapi"] for each in found]
        # The default API shortens long names, so a whole name may be found only in the others.
        api = min(apis, key=lambda each: each != library.default.hostapi, default=None)
        if apis.count(api) != 1:
            raise
        return found[apis.index(api)]


def _look_again(library: Any) -> None:
    """PortAudio lists devices only as it starts. sounddevice has no public way to restart it,
    and the private one does not refresh every system's list, so nothing depends on this."""
    with suppress(AttributeError, library.PortAudioError):
        library._terminate()
    with suppress(AttributeError):
        library._initialize()


class Capture:
    """An open microphone, at its own rate. `device` is a number or part of a name."""

    def __init__(self, device: str | None) -> None:
        library = portaudio()
        self._blocks: Queue[Samples] = Queue(_BACKLOG)
        try:
            _look_again(library)
            self._open(library, choose(library, device))
        except (library.PortAudioError, ValueError, OverflowError):
            fault = (
                "No microphone can be opened. Plug one in, or choose one with --device."
                if device is None
                else f'No single microphone "{device}" can be opened. `squire doctor` lists them.'
            )
            raise SquireError(f"{fault} One just plugged in may need Squire restarted.") from None

    def _open(self, library: Any, found: dict[str, Any]) -> None:
        self.name: str = found["name"]
        self.rate = int(found["default_samplerate"])
        self._resampler = Resampler(self.rate)
        self._stream = library.InputStream(
            device=found["index"],
            samplerate=self.rate,
            blocksize=self.rate // _BLOCKS,
            channels=min(2, found["max_input_channels"]),  # a mixer may use either side
            dtype="float32",
            callback=self._keep,
        )
        self._stream.start()

    def _keep(self, frames: Samples, *_: object) -> None:
        """On PortAudio's own thread, which must never wait."""
        with suppress(Full):
            self._blocks.put_nowait(frames.copy())

    @property
    def waiting(self) -> int:
        """Blocks captured but not yet read."""
        return self._blocks.qsize()

    def read(self) -> Samples:
        try:
            return self._resampler.convert(self._blocks.get(timeout=_UNPLUGGED_AFTER))
        except Empty:
            raise SquireError("The microphone has stopped. Is it plugged in?") from None

    def close(self) -> None:
        """PortAudio may wait for ever on a sound server that has gone. Squire does not."""
        closer = Thread(target=self._stream.close, kwargs={"ignore_errors": True}, daemon=True)
        closer.start()
        closer.join(_LONGEST_CLOSE)
