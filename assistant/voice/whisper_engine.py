"""Whisper, through faster-whisper: an open vocabulary, steered by a prompt."""

from collections import defaultdict
from math import exp
from pathlib import Path

import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.vad import VadOptions, get_speech_timestamps

from assistant.voice.recogniser import RATE, Guess, Hints, Samples, Word, spelled
from lexicon.terms.numbers import SMALL
from lexicon.text.tokens import words_of

# `transcribe` pads every utterance to 30 s. Half of that is twice as quick to encode, so the model
# is driven directly. A still shorter window costs accuracy in noise.
_WINDOW = 15 * RATE
_LONGEST_PROMPT = 180  # in tokens
_TOKENS_A_SECOND = 7  # more than anyone says, so that a loop is cut short
_PEEK_EVERY = 3 * RATE  # a peek costs a whole decoding, which would hold up a short line
_GUESSES = 5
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
        found = zip(result.sequences_ids, result.scores, strict=True)
        return _guesses([(tokenizer.decode(ids[:most]), score, len(ids)) for ids, score in found])


def _guesses(found: list[tuple[str, float, int]]) -> tuple[Guess, ...]:
    """A word is as sure as the share of guesses that have it, times its guess's mean token."""
    if not found[0][0].strip():
        return ()
    weights = [exp(score - found[0][1]) for _, score, _ in found]
    chances = [weight / sum(weights) for weight in weights]
    shares: defaultdict[object, float] = defaultdict(float)
    for (text, _, _), chance in zip(found, chances, strict=True):
        for word in {*map(_plain, text.split())}:
            shares[word] += chance
    return tuple(
        Guess(
            tuple(Word(w, shares[_plain(w)] * exp(score / (n + 1))) for w in text.split()), chance
        )
        for (text, score, n), chance in zip(found, chances, strict=True)
        if text.strip()
    )


def _plain(word: str) -> tuple[str, ...]:
    """ "Six," and "6" are one word."""
    return tuple(str(SMALL.index(part)) if part in SMALL else part for part in words_of(word))


load = WhisperEngine
