"""The sound card, through sounddevice."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, suppress
from queue import Empty, Full, Queue
from typing import Any

from assistant.errors import SquireError
from assistant.voice.audio import Resampler
from assistant.voice.catalogue import extra_cure
from assistant.voice.recogniser import Samples

_BLOCKS = 20  # in a second
_BACKLOG = 30 * _BLOCKS
_UNPLUGGED_AFTER = 3.0  # seconds; some drivers just fall silent, and report nothing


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
    devices = portaudio().query_devices()
    return [f"{each['index']}: {each['name']}" for each in devices if each["max_input_channels"]]


class Capture:
    """An open microphone, at its own rate. `device` is a number or part of a name."""

    def __init__(self, device: str | None) -> None:
        library = portaudio()
        self._blocks: Queue[Samples] = Queue(_BACKLOG)
        try:
            # PortAudio lists devices only as it starts, so it would miss one plugged back in.
            library._terminate()
            library._initialize()
            self._open(library, int(device) if device and device.isdecimal() else device)
        except (library.PortAudioError, ValueError, OverflowError):
            if device is None:
                raise SquireError(
                    "No microphone can be opened. Plug one in, or choose one with --device."
                ) from None
            raise SquireError(
                f'No single microphone "{device}" can be opened. `squire doctor` lists them.'
            ) from None

    def _open(self, library: Any, device: int | str | None) -> None:
        found = library.query_devices(device, "input")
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
        self._stream.close(ignore_errors=True)
