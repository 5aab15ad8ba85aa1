"""Whisper, through faster-whisper: an open vocabulary, steered by a prompt."""

from collections import defaultdict
from math import exp
from pathlib import Path
from typing import Any

import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer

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
_LONE_WORD = int(1.4 * RATE)  # with its lead-in and its breath
_A_FEW_WORDS = int(0.7 * RATE)
_COUNTING = " Seven. Four. Nine. Two. Eight. Five. Ten. Three. Six. Eleven. Twelve."
_DOUBTFUL = 0.1  # the confidence of a number that only one of two decodings gives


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
        audio = np.concatenate(self._blocks)[:_WINDOW]
        padded = np.pad(audio, (0, _WINDOW - len(audio)))
        encoded = self._model.encode(self._model.feature_extractor(padded, padding=0))
        guesses = self._generate(encoded, self._prompt, len(audio), self._fewest_words())
        is_lone = len(audio) <= _LONE_WORD and (not guesses or len(guesses[0].words) <= 2)
        if not (self._wants_number and is_lone):
            return guesses
        counted = self._generate(encoded, self._tokenizer.encode(_COUNTING), len(audio), 0)
        return _with_lone_number(guesses, counted)

    def _fewest_words(self) -> int:
        """Whisper likes to stop at the end of a sentence, though it has been given the next too."""
        goes_on = bool(self._guesses) and self._unread >= _A_FEW_WORDS
        return len(self._guesses[0].words) + 1 if goes_on else 0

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
        found = [(tokenizer.decode(ids[:most]), score, len(ids)) for ids, score in scored]
        return _guesses([each for each in found if len(each[0].split()) >= fewest] or found)


def _with_lone_number(plain: tuple[Guess, ...], counted: tuple[Guess, ...]) -> tuple[Guess, ...]:
    """Prompted with numbers, Whisper finds more of them, and invents some. So both must agree."""
    said, primed = (_lone_number(guesses[0]) if guesses else None for guesses in (plain, counted))
    if not (number := primed or said):
        return plain
    agreed = (guesses[0].words[0].confidence for guesses in (plain, counted))
    return (Guess((Word(number, min(agreed) if said == primed else _DOUBTFUL),)),)


def _lone_number(guess: Guess) -> str | None:
    words = _plain(spelled(guess.words))
    return words[0] if len(words) == 1 and words[0].isdigit() and len(words[0]) < 3 else None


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
