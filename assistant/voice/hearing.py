"""Taking recognised words to the table. This runs on the table's own thread."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from assistant.mishaps import say_safely
from assistant.narration.wording import sentence
from assistant.reply import Reply, Said
from assistant.sitting import Held, Sitting
from assistant.voice import doubt, vocabulary
from assistant.voice.engine import Hints, Utterance
from assistant.voice.understanding import Understanding, understand
from lexicon.text.tokens import word_lists, words_of
from models.intents import Intent

# A doubt lapses, or a "yeah" in later talk would confirm it.
_DOUBT_SECONDS = 30.0
_DOUBT_LINES = 3


@dataclass
class _Doubt:
    held: Held
    until: float
    lines_left: int = _DOUBT_LINES


class Hearing:
    def __init__(self, sitting: Sitting, clock: Callable[[], float] = time.monotonic) -> None:
        self._sitting, self._clock = sitting, clock
        self._doubt: _Doubt | None = None
        self._warned: set[str] = set()
        self.said = ""  # the words that the last utterance was taken as

    @property
    def in_doubt(self) -> bool:
        """Whether a line is still waiting for its yes or no."""
        return self._doubt is not None and self._sitting.suggested is self._doubt.held

    def hints(self) -> Hints:
        return vocabulary.hints_for(self._sitting.ledger.reader, self._sitting.ledger.setting)

    def warnings(self, can_say: Callable[[str], bool]) -> Iterator[str]:
        """Once for each name that the model lacks."""
        for name in vocabulary.unsayable(self._sitting.ledger.setting, can_say):
            if name not in self._warned:
                self._warned.add(name)
                yield sentence("unsayable", name=name)

    def answer(self, utterance: Utterance) -> Reply:
        ledger, known = self._sitting.ledger, self.hints().words
        best, *rivals = understand(self._sitting, utterance, known)
        self.said = best.said
        if reply := self._settle(best.said):
            return reply
        people = ledger.setting.people
        called = {word for p in people for name in (p.name, *p.aliases) for word in words_of(name)}
        reason = (
            doubt.lethal(best, [person.name for person in people if person.monster])
            or doubt.contested(best, rivals)
            or doubt.shaky(best, called - ledger.reader.grammar.common, known)
            or doubt.nameless(best, known)
        )
        return self._hold(best, reason) if reason else say_safely(self._sitting, best.line)

    def _hold(self, heard: Understanding, reason: str) -> Reply:
        """The line waits as a suggestion does, so "yes" takes it up, typed or spoken."""
        look = self._sitting.say("")
        held = self._sitting.hold(heard.said, heard.line)
        self._doubt = _Doubt(held, self._clock() + _DOUBT_SECONDS)
        text = sentence("was_it", reason=reason, said=heard.said.rstrip("."))
        return replace(
            look,
            status="asked",
            lines=[Said(text, "ask")],
            intents=[intent.summary() for intent in heard.intents],
            question={"kind": "confirm", "text": text, "owner": None},
        )

    def _settle(self, said: str) -> Reply | None:
        """A "no" or "cancel" is for the doubt, not for the procedure that is open behind it."""
        open_doubt = self._doubt
        if not open_doubt or not self.in_doubt:
            return None
        open_doubt.lines_left -= 1
        lapsed = open_doubt.lines_left < 0 or self._clock() > open_doubt.until
        refusals = (*word_lists()["terms"]["reply"]["no"], "cancel", "cancel that", "undo")
        declined = " ".join(words_of(said)) in refusals
        if lapsed or declined:
            self._sitting.suggested = self._doubt = None
        if lapsed or not declined:
            return None
        return self._sitting.reply("done", [Said(sentence("declined"))], [Intent(name="decline")])
