"""Vosk: small and quick, and it gives words while they are being said."""

import json
from itertools import groupby
from pathlib import Path

import numpy as np
import vosk

from assistant.voice.audio import as_pcm
from assistant.voice.recogniser import RATE, Guess, Hints, Samples, Word

_SILENT = -3  # Kaldi would otherwise write over the prompt
_UNKNOWN = ("[unk]", "<unk>", "<UNK>")  # what models write for a word that they do not have
_FLUSH = np.zeros(RATE * 4 // 5, np.float32)  # longer than the network looks ahead


class _Decoder:
    """One of Vosk's recognisers, which adapts to the voices that it hears from line to line."""

    def __init__(self, model: vosk.Model, grammar: list[str]) -> None:
        # An empty grammar crashes the process, and so does one with escaped letters.
        narrowed = [json.dumps(grammar, ensure_ascii=False)] if grammar else []
        self._vosk = vosk.KaldiRecognizer(model, RATE, *narrowed)
        self._vosk.SetWords(True)
        self._settled: list[Word] = []
        self.sound: list[Samples] = []  # of the line under way

    def feed(self, samples: Samples) -> None:
        self.sound.append(samples)
        if self._vosk.AcceptWaveform(as_pcm(samples)):  # it has found a pause of its own
            self._settle()

    def so_far(self) -> list[str]:
        partial = json.loads(self._vosk.PartialResult()).get("partial", "")
        return [*(word.text for word in self._settled), *partial.split()]

    def finish(self) -> list[Word]:
        """`FinalResult` would discard the adaptation, and `Result` alone leaves the last
        syllables in the network to open the next line. So silence pushes them through."""
        if self.sound:
            self._vosk.AcceptWaveform(as_pcm(_FLUSH))
            self._settle()
        words, self._settled, self.sound = self._settled, [], []
        return words

    def _settle(self) -> None:
        found = json.loads(self._vosk.Result()).get("result", ())
        self._settled += [Word(word["word"], word["conf"]) for word in found]


class VoskEngine:
    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(_SILENT)
        self._model = vosk.Model(str(folder))
        self._unknown = next(filter(self.can_say, _UNKNOWN), _UNKNOWN[0])
        self._free = self._narrow = self._decoder = _Decoder(self._model, [])
        self._narrowed_to = (Hints().words, Hints().phrases)

    def start(self, hints: Hints, *, meant: bool) -> None:
        """A grammar turns any talk into its own words, so it is only for what is meant."""
        self._decoder.finish()  # a line that was dropped
        if meant and (hints.words, hints.phrases) != self._narrowed_to:
            # SetGrammar is missing from one wheel and can abort, so a decoder is built anew.
            grammar = self._grammar(hints)
            self._narrow = _Decoder(self._model, grammar) if grammar else self._free
            self._narrowed_to = (hints.words, hints.phrases)
        self._decoder = self._narrow if meant else self._free

    def feed(self, samples: Samples) -> None:
        self._decoder.feed(samples)

    def peek(self) -> str:
        return " ".join(word for word in self._decoder.so_far() if word not in _UNKNOWN)

    def anticipate(self) -> None:
        """It decodes as it is fed."""

    def finish(self) -> tuple[Guess, ...]:
        """Only one guess: asked for more, Vosk drops each word's confidence."""
        sound, words = self._decoder.sound, self._decoder.finish()
        if self._decoder is not self._free and any(word.text in _UNKNOWN for word in words):
            for samples in sound:  # a new name or free text, which no grammar has
                self._free.feed(samples)
            words = self._free.finish()
        known = without_unknowns(words)
        return (Guess(known),) if known else ()

    def can_say(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def _grammar(self, hints: Hints) -> list[str]:
        """Vosk learns word pairs from the phrases, and with them where unknown words come."""
        known = set(filter(self.can_say, hints.words))
        phrases = set()
        for phrase in hints.phrases:
            words = (word if word in known else self._unknown for word in phrase.split())
            phrases.add(" ".join(word for word, _ in groupby(words)))
        return sorted({*known, *phrases, self._unknown} - {""}) if known else []


def without_unknowns(words: list[Word]) -> tuple[Word, ...]:
    """What was lost may have mattered, so the words beside it are in doubt."""
    lost = {at for at, word in enumerate(words) if word.text in _UNKNOWN}
    return tuple(
        Word(word.text, 0.0) if lost & {at - 1, at + 1} else word
        for at, word in enumerate(words)
        if at not in lost
    )


load = VoskEngine
