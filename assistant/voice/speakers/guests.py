"""A passing print of whoever talks and has none. It is only ever in memory."""

import numpy as np

from assistant.storage.prints import COEFFICIENTS, Print
from assistant.voice.speakers.mixture import fitted
from assistant.voice.speakers.timbre import Numbers

_FEWEST, _MOST = 200, 900  # instants, which are the loud parts of about 4 s and 16 s of talk


class Guests:
    """One line says little about whether a voice is new, but the next is like the last."""

    def __init__(self) -> None:
        self.print: Print | None = None
        self._rows: Numbers = np.zeros((0, COEFFICIENTS))

    def add(self, rows: Numbers) -> None:
        self._rows = np.concatenate([self._rows, rows])[-_MOST:]
        if len(self._rows) >= _FEWEST:
            self.print = fitted(self._rows)
