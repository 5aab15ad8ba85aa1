"""Whisper, through faster-whisper: an open vocabulary, steered by a prompt."""

from pathlib import Path
from typing import Any

import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.vad import VadOptions, get_speech_timestamps

from assistant.voice.audio import Samples
from assistant.voice.engine import RATE, Hints, Word

# `transcribe` pads every utterance to 30 s. A third of that is three times as quick to encode,
# so the model is driven directly.
_WINDOW = 10 * RATE
_LONGEST_PROMPT = 180  # in tokens
_TOKENS_A_SECOND = 7  # more than anyone says, so that a loop is cut short
_PEEK_EVERY = 2 * RATE  # each peek costs a whole decoding
_NO_SPEECH = 0.8
_SPEECH = VadOptions(min_speech_duration_ms=100)


class WhisperEngine:
    def __init__(self, folder: Path) -> None:
        self._model = WhisperModel(
            str(folder), device="cpu", compute_type="int8", cpu_threads=2, local_files_only=True
        )
        self._tokenizer = Tokenizer(
            self._model.hf_tokenizer, self._model.model.is_multilingual, "transcribe", "en"
        )
        self.start(Hints(), meant=False)
        get_speech_timestamps(np.zeros(RATE, np.float32))  # loads the detector's own model

    def start(self, hints: Hints, *, meant: bool) -> None:
        self._prompt = self._tokenizer.encode(f" {hints.prompt}")[-_LONGEST_PROMPT:]
        self._blocks: list[Samples] = []
        self._unpeeked = 0
        self._so_far = ""

    def feed(self, samples: Samples) -> None:
        self._blocks.append(samples)
        self._unpeeked += len(samples)

    def peek(self) -> str:
        if self._unpeeked >= _PEEK_EVERY:
            self._unpeeked = 0
            self._so_far = " ".join(word.text for word in self._decode())
        return self._so_far

    def finish(self) -> tuple[Word, ...]:
        words = self._decode() if self._blocks else ()
        self._blocks = []
        return words

    def can_say(self, word: str) -> bool:
        return True

    def _decode(self) -> tuple[Word, ...]:
        audio = np.concatenate(self._blocks)[:_WINDOW]
        if not get_speech_timestamps(audio, _SPEECH):
            return ()  # given only noise, Whisper recites its prompt
        padded = np.pad(audio, (0, _WINDOW - len(audio)))
        encoded = self._model.encode(self._model.feature_extractor(padded, padding=0))
        tokenizer = self._tokenizer
        lead = [tokenizer.sot_prev, *self._prompt, *tokenizer.sot_sequence, tokenizer.no_timestamps]
        most = 6 + _TOKENS_A_SECOND * len(audio) // RATE
        (result,) = self._model.model.generate(
            encoded,
            [lead],
            beam_size=1,
            # CTranslate2 stops at this length, or at half as many new tokens if that is sooner.
            max_length=max(len(lead) + most, 2 * most),
            return_logits_vocab=True,
            return_no_speech_prob=True,
        )
        return () if result.no_speech_prob > _NO_SPEECH else self._words(result, most)

    def _words(self, result: Any, most: int) -> tuple[Word, ...]:
        tokens = result.sequences_ids[0][:most]
        chances = map(_chance, result.logits[0], tokens)
        words: list[tuple[list[int], float]] = []
        for token, chance in zip(tokens, chances, strict=False):
            piece = self._tokenizer.decode([token])
            if piece.startswith(" ") or not words:
                words.append(([token], chance))
            else:  # doubt over a comma is no doubt over the word before it
                own = chance if any(letter.isalnum() for letter in piece) else 1.0
                words[-1] = ([*words[-1][0], token], min(words[-1][1], own))
        spelled = (Word(self._tokenizer.decode(ids).strip(), chance) for ids, chance in words)
        return tuple(word for word in spelled if word.text)


def _chance(logits: Any, token: int) -> float:
    scores = np.asarray(logits, np.float32).ravel()
    weights = np.exp(scores - scores.max())
    return float(weights[token] / weights.sum())


load = WhisperEngine
