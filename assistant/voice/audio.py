"""Turning whatever a microphone or a file offers into what the engines take."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr

from assistant.errors import SquireError
from assistant.voice.recogniser import RATE, Samples

_RATES = range(4_000, 400_000)


class Resampler:
    """Mixes down and resamples a stream, with no seams between its blocks."""

    def __init__(self, rate: float) -> None:
        self._stream = soxr.ResampleStream(rate, RATE, 1, dtype="float32", quality="MQ")

    def convert(self, frames: Samples, *, last: bool = False) -> Samples:
        """`frames` has a column for each channel."""
        mono = np.nan_to_num(frames).clip(-1, 1).mean(axis=1, dtype=np.float32)
        samples: Samples = self._stream.resample_chunk(mono, last=last)
        return samples


def as_pcm(samples: Samples) -> bytes:
    return bytes((samples.clip(-1, 1) * 32767).astype("<i2").tobytes())


def decibels(samples: Samples) -> float:
    """Relative to full scale. The variance leaves out a cheap microphone's constant offset."""
    return float(10 * np.log10(samples.var() + 1e-10))


def read_recording(path: Path) -> Iterator[Samples]:
    """A tenth of a second at a time. A bad file is refused now, not at the first block."""
    try:
        path.open("rb").close()  # libsndfile says only "System error"
        file = soundfile.SoundFile(path)
    except OSError as error:
        raise SquireError(f"Cannot read {path}: {error.strerror}.") from None
    except (soundfile.SoundFileError, TypeError):  # the latter for a name that ends in .raw
        raise SquireError(f"{path} is not audio that Squire can read. Save it as WAV.") from None
    if file.samplerate not in _RATES:
        file.close()
        raise SquireError(f"{path} has {file.samplerate} samples a second. Save it at {RATE}.")
    return _blocks(file, path)


def _blocks(file: soundfile.SoundFile, path: Path) -> Iterator[Samples]:
    resampler = Resampler(file.samplerate)
    with file:
        try:
            while len(frames := file.read(file.samplerate // 10, "float32", always_2d=True)):
                yield resampler.convert(frames)
        except soundfile.SoundFileError:
            raise SquireError(f"{path} is damaged part of the way through.") from None
        yield resampler.convert(frames, last=True)
