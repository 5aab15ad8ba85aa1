"""Whisper, through faster-whisper: an open vocabulary, steered by a prompt."""

from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer

from assistant.voice.beams import Beam, guesses_of, joined
from assistant.voice.lone_number import COUNTING, with_lone_number
from assistant.voice.recogniser import RATE, Guess, Hints, Samples, spelled

# `transcribe` pads every utterance to 30 s. Half of that is twice as quick to encode, so the model
# is driven directly. A still shorter window costs accuracy in noise.
_WINDOW = 15 * RATE
_LONGEST_PROMPT = 180  # in tokens
_TOKENS_A_SECOND = 7  # more than anyone says, so that a loop is cut short
_PEEK_EVERY = 3 * RATE  # a peek costs a whole decoding, which would hold up a short line
_GUESSES = 5
_NO_SPEECH = 0.8
_LONE_WORD = int(1.4 * RATE)  # with its lead-in and its breath
_A_FEW_WORDS = int(0.7 * RATE)


class WhisperEngine:
    def __init__(self, folder: Path) -> None:
        self._model = WhisperModel(
            str(folder), device="cpu", compute_type="int8", cpu_threads=2, local_files_only=True
        )
        self._tokenizer = Tokenizer(
            self._model.hf_tokenizer, self._model.model.is_multilingual, "transcribe", "en"
        )
        self.start(Hints(), meant=False)

    def start(self, hints: Hints, *, meant: bool) -> None:
        self._prompt = self._tokenizer.encode(f" {hints.prompt}")[-_LONGEST_PROMPT:]
        self._wants_number = hints.wants_number
        self._blocks: list[Samples] = []
        self._unread = 0  # samples that have come since the guesses were made
        self._guesses: tuple[Guess, ...] = ()

    def feed(self, samples: Samples) -> None:
        self._blocks.append(samples)
        self._unread += len(samples)

    def peek(self) -> str:
        if self._unread >= _PEEK_EVERY:
            self.anticipate()
        return spelled(self._guesses[0].words) if self._guesses else ""

    def anticipate(self) -> None:
        if self._unread:
            self._guesses, self._unread = self._decode(), 0

    def finish(self) -> tuple[Guess, ...]:
        self.anticipate()
        self._blocks = []
        return self._guesses

    def can_say(self, word: str) -> bool:
        return True

    def _decode(self) -> tuple[Guess, ...]:
        """Given two sentences, Whisper may drop one. So a longer line must give more words."""
        audio = np.concatenate(self._blocks)[:_WINDOW]
        goes_on = bool(self._guesses) and self._unread >= _A_FEW_WORDS
        fewest = len(self._guesses[0].words) + 1 if goes_on else 0
        guesses = self._read(audio, fewest)
        if not guesses or len(guesses[0].words) >= fewest:
            return guesses
        rest = self._generate(self._encode(audio[-self._unread :]), self._prompt, self._unread, 0)
        return joined(self._guesses, rest) or guesses

    def _read(self, audio: Samples, fewest: int) -> tuple[Guess, ...]:
        encoded = self._encode(audio)
        guesses = self._generate(encoded, self._prompt, len(audio), fewest)
        is_lone = len(audio) <= _LONE_WORD and (not guesses or len(guesses[0].words) <= 2)
        if not (self._wants_number and is_lone):
            return guesses
        counted = self._generate(encoded, self._tokenizer.encode(COUNTING), len(audio), 0)
        return with_lone_number(guesses, counted, partial(self._score, encoded, len(audio)))

    def _encode(self, audio: Samples) -> Any:
        padded = np.pad(audio, (0, _WINDOW - len(audio)))
        return self._model.encode(self._model.feature_extractor(padded, padding=0))

    def _generate(
        self, encoded: Any, prompt: list[int], length: int, fewest: int
    ) -> tuple[Guess, ...]:
        tokenizer = self._tokenizer
        lead = [tokenizer.sot_prev, *prompt, *tokenizer.sot_sequence, tokenizer.no_timestamps]
        most = 6 + _TOKENS_A_SECOND * length // RATE
        (result,) = self._model.model.generate(
            encoded,
            [lead],
            beam_size=_GUESSES,
            num_hypotheses=_GUESSES,
            length_penalty=0,  # so that a score is the logarithm of the guess's probability
            # CTranslate2 stops at this length, or at half as many new tokens if that is sooner.
            max_length=max(len(lead) + most, 2 * most),
            return_scores=True,
            return_no_speech_prob=True,
        )
        if result.no_speech_prob > _NO_SPEECH:
            return ()
        scored = zip(result.sequences_ids, result.scores, strict=True)
        found = [Beam(tokenizer.decode(ids[:most]), score, len(ids)) for ids, score in scored]
        return guesses_of([each for each in found if len(each.text.split()) >= fewest] or found)

    def _score(self, encoded: Any, length: int, text: str) -> float:
        frames = length // self._model.feature_extractor.hop_length
        start, tokens = self._tokenizer.sot_sequence, self._tokenizer.encode(text)
        (aligned,) = self._model.model.align(encoded, start, [tokens], [frames])
        return float(np.log(np.maximum(aligned.text_token_probs, 1e-30)).sum())


load = WhisperEngine
