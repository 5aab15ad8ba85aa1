"""Vosk: small and quick, and it gives words while they are being said."""

import json
from pathlib import Path
from typing import Any

import vosk

from assistant.voice.audio import as_pcm
from assistant.voice.recogniser import RATE, Guess, Hints, Samples, Word

_SILENT = -3  # Kaldi would otherwise write over the prompt


class VoskEngine:
    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(_SILENT)
        self._model = vosk.Model(str(folder))
        self._free = self._decoder = self._new_decoder()
        self._narrow: tuple[frozenset[str], Any] = (frozenset(), self._free)
        self._settled: list[Word] = []

    def start(self, hints: Hints, *, meant: bool) -> None:
        """A grammar turns any talk into its own words, so it is only for what is meant."""
        if meant and hints.words != self._narrow[0]:
            # SetGrammar is missing from one wheel and can abort, so a decoder is built anew.
            self._narrow = (hints.words, self._new_decoder(hints.words))
        self._decoder = self._narrow[1] if meant else self._free
        self._decoder.Reset()
        self._settled = []

    def feed(self, samples: Samples) -> None:
        if self._decoder.AcceptWaveform(as_pcm(samples)):
            self._settled += _words(self._decoder.RollResult())

    def peek(self) -> str:
        partial = json.loads(self._decoder.PartialResult()).get("partial", "")
        return " ".join([*(word.text for word in self._settled), partial]).strip()

    def anticipate(self) -> None:
        """It decodes as it is fed."""

    def finish(self) -> tuple[Guess, ...]:
        """Only one guess: asked for more, Vosk drops each word's confidence."""
        words = (*self._settled, *_words(self._decoder.FinalResult()))
        return (Guess(words),) if words else ()

    def can_say(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def _new_decoder(self, words: frozenset[str] = frozenset()) -> Any:
        # An empty grammar crashes the process, and so does one with escaped letters.
        known = sorted(filter(self.can_say, words))
        grammar = [json.dumps([*known, "[unk]"], ensure_ascii=False)] if known else []
        decoder = vosk.KaldiRecognizer(self._model, RATE, *grammar)
        decoder.SetWords(True)
        return decoder


def _words(result: str) -> list[Word]:
    return [Word(word["word"], word["conf"]) for word in json.loads(result).get("result", ())]


load = VoskEngine
