"""Several streams on one engine."""

from assistant.voice.recogniser import Engine, Guess, Hints, Samples


class InTurn:
    """It holds an utterance back until it is whole, so the engine is never left in mid-line."""

    def __init__(self, shared: Engine) -> None:
        self.shared = shared
        self.start(Hints(), meant=False)

    def start(self, hints: Hints, *, meant: bool) -> None:
        self._hints, self._meant = hints, meant
        self._blocks: list[Samples] = []

    def feed(self, samples: Samples) -> None:
        self._blocks.append(samples)

    def peek(self) -> str:
        return ""

    def anticipate(self) -> None:
        """Nobody is waiting for a recording's reply."""

    def finish(self) -> tuple[Guess, ...]:
        self.shared.start(self._hints, meant=self._meant)
        for block in self._blocks:
            self.shared.feed(block)
        return self.shared.finish()

    def can_say(self, word: str) -> bool:
        return self.shared.can_say(word)
