"""What a voice sounds like from instant to instant, as mel-frequency cepstral coefficients."""

from typing import TypeAlias

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from assistant.storage.prints import COEFFICIENTS
from assistant.voice.recogniser import RATE, Samples

Numbers: TypeAlias = NDArray[np.float64]

_WINDOW, _STEP = 512, RATE // 100
_BANDS, _LOWEST, _HIGHEST = 40, 60, 7900


def _mel_filters() -> Numbers:
    edges = np.linspace(np.log1p(_LOWEST / 700), np.log1p(_HIGHEST / 700), _BANDS + 2)
    bins = np.log1p(np.fft.rfftfreq(_WINDOW, 1 / RATE) / 700)
    return np.column_stack([np.interp(bins, edges[n : n + 3], [0, 1, 0]) for n in range(_BANDS)])


_FILTERS = _mel_filters()
# The coefficient before these is loudness, which tells only how near the microphone is.
_COSINES = np.cos(np.pi / _BANDS * np.outer(np.arange(_BANDS) + 0.5, np.arange(COEFFICIENTS) + 1))


def timbre(sound: Samples, share: float) -> Numbers:
    """A row for each instant in the loudest `share` of the sound. The rest is mostly the room."""
    frames = sliding_window_view(sound - sound.mean(), _WINDOW)[::_STEP] * np.hanning(_WINDOW)
    bands = np.abs(np.fft.rfft(frames)) ** 2 @ _FILTERS
    power = bands.sum(axis=1)
    rows: Numbers = np.log(bands[power >= np.quantile(power, 1 - share)] + 1e-10) @ _COSINES
    return rows


def in_noise(sound: Samples) -> Samples:
    """Under a steady roar about 10 dB down, which has the spectrum of a crowd."""
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE)
    white = np.fft.rfft(np.random.default_rng(0).normal(size=len(sound)))
    roar = np.fft.irfft(white * hertz / (hertz + 100) / np.hypot(1, hertz / 500), len(sound))
    noisy: Samples = (sound + 0.3 * sound.std() * roar / roar.std()).astype(np.float32)
    return noisy
