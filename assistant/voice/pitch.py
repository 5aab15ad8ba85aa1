"""Telling a new voice from the same one going on, by pitch alone, with nobody enrolled."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from assistant.voice.recogniser import RATE, Samples

_WINDOW = np.hanning(1024)
_LAGS = slice(RATE // 400, RATE // 60)  # the pitches of speech
_VOICED = 0.55  # how nearly a window repeats itself
# In semitones. A speaker starts each phrase higher than the last one ended, and seldom lower.
_SAME_VOICE = (-5.0, 7.5)


def voice_changes(before: Samples, after: Samples) -> bool:
    old, new = _pitch(before), _pitch(after)
    return old is not None and new is not None and not _SAME_VOICE[0] < new - old < _SAME_VOICE[1]


def _pitch(sound: Samples) -> float | None:
    """The median over the voiced windows, in semitones."""
    if len(sound) < len(_WINDOW):
        return None
    windows = sliding_window_view(sound - sound.mean(), len(_WINDOW))[:: len(_WINDOW) // 4]
    likeness = _likeness(windows * _WINDOW) / _likeness(_WINDOW)
    voiced = likeness[likeness.max(axis=1) > _VOICED]
    # A sound also repeats at twice its period, so the first good lag is taken, not the best.
    lags = (voiced >= 0.9 * voiced.max(axis=1, keepdims=True)).argmax(axis=1) + _LAGS.start
    return float(np.median(-12 * np.log2(lags))) if len(lags) > 5 else None


def _likeness(windows: np.ndarray) -> np.ndarray:
    """The autocorrelation at each lag."""
    found = np.fft.irfft(abs(np.fft.rfft(windows, 2 * len(_WINDOW))) ** 2)
    likeness: np.ndarray = found[..., _LAGS] / (found[..., :1] + 1e-9)
    return likeness
