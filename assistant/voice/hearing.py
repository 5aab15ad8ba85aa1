"""Taking recognised words to the table. This runs on the table's own thread."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from assistant.host import Host
from assistant.narration.wording import sentence
from assistant.reply import Reply, Said
from assistant.session.conversation.conversation import Held
from assistant.session.session import Session
from assistant.voice import doubt, vocabulary
from assistant.voice.recogniser import Hints, Utterance
from assistant.voice.understanding import Understanding, understand
from lexicon.text.tokens import word_lists, words_of

if TYPE_CHECKING:
    from assistant.voice.speakers.naming import Speakers


class Hearing:
    def __init__(
        self,
        host: Host,
        clock: Callable[[], float] = time.monotonic,
        speakers: "Speakers | None" = None,
    ) -> None:
        self._host, self._clock, self._speakers = host, clock, speakers
        self._doubt: Held | None = None
        self._warned: set[str] = set()
        self.said = ""  # the words that the last utterance was taken as
        self.speaker = ""  # and whose they were, if that is known

    @property
    def _session(self) -> Session:
        return self._host.session

    @property
    def in_doubt(self) -> bool:
        """Whether a line is still waiting for its yes or no."""
        return self._doubt is not None and self._session.conversation.suggested() is self._doubt

    def hints(self) -> Hints:
        ledger, fresh = self._session.ledger, self._session.conversation.questions
        hints = vocabulary.hints_for(ledger.reader, ledger.context)
        return hints.but(wants_number=any(question.roll for question in fresh))

    def warnings(self, can_say: Callable[[str], bool]) -> Iterator[str]:
        """Once for each name that the model lacks, and once if the voice prints cannot be read."""
        yield from self._speakers.warnings() if self._speakers else ()
        for name in vocabulary.unsayable(self._session.ledger.context, can_say):
            if name not in self._warned:
                self._warned.add(name)
                yield sentence("unsayable", name=name)

    def answer(self, utterance: Utterance) -> Reply:
        speakers = self._speakers
        if speakers and speakers.awaited:
            self.said, self.speaker = utterance.text, utterance.speaker
            return speakers.learn_from(utterance)
        self.speaker = speakers.of(utterance) if speakers else utterance.speaker
        return self._play(replace(utterance, speaker=self.speaker))

    @property
    def echo(self) -> str:
        """The last utterance, as a script would have it."""
        return f"heard from {self.speaker}: {self.said}" if self.speaker else f"heard: {self.said}"

    def _play(self, utterance: Utterance) -> Reply:
        ledger, known = self._session.ledger, self.hints().words
        best, *rivals = understand(self._session, utterance, known, self._clock())
        self.said = best.said
        if reply := self._settle(best.said):
            return reply
        people = ledger.context.people
        called = {word for p in people for name in (p.name, *p.aliases) for word in words_of(name)}
        reason = (
            doubt.lethal(best, [person.name for person in people if person.monster])
            or doubt.contested(best, rivals)
            or doubt.shaky(best, called - ledger.reader.grammar.common, known)
            or doubt.nameless(best, known)
        )
        return self._hold(best, reason) if reason else self._host.say(best.line)

    def _hold(self, heard: Understanding, reason: str) -> Reply:
        """The line waits as a suggestion does, so "yes" takes it up, typed or spoken."""
        look = self._host.say("")
        self._doubt = self._session.hold(heard.line)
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
        refusals = (*word_lists()["terms"]["reply"]["no"], "cancel", "cancel that", "undo")
        if not self.in_doubt or " ".join(words_of(said)) not in refusals:
            return None
        return self._host.perform(Session.let_go)
