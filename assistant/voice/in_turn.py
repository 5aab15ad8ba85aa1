"""Several streams on one engine."""

from assistant.voice.recogniser import Engine, Guess, Hints, Samples


class InTurn:
    """It holds an utterance back until it is whole, so the engine is never left in mid-line."""

    def __init__(self, shared: Engine) -> None:
        self.shared = shared
        self.start(Hints(), meant=False)

    def start(self, hints: Hints, *, meant: bool) -> None:
        self._hints, self._meant = hints, meant
        self._phrases: list[list[Samples]] = [[]]  # parted at each breath

    def feed(self, samples: Samples) -> None:
        self._phrases[-1].append(samples)

    def peek(self) -> str:
        return ""

    def anticipate(self) -> None:
        """Nobody is waiting, but Whisper checks a line against what it made of its start."""
        self._phrases.append([])

    def finish(self) -> tuple[Guess, ...]:
        self.shared.start(self._hints, meant=self._meant)
        for phrase in self._phrases:
            for block in phrase:
                self.shared.feed(block)
            self.shared.anticipate()
        return self.shared.finish()

    def can_say(self, word: str) -> bool:
        return self.shared.can_say(word)
