"""Taking recognised words to the table. This runs on the table's own thread."""

import re
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from assistant.mishaps import say_safely
from assistant.reply import Reply, Said
from assistant.sitting import Sitting
from assistant.voice import doubt, spelling, vocabulary
from assistant.voice.engine import Hints, Utterance, Word
from lexicon.text.tokens import word_lists, words_of
from models.intents import Intent

_BY_NAME = re.compile(r"squire\W*", re.IGNORECASE)
# A doubt lapses, or a "yeah" in later talk would confirm it.
_DOUBT_SECONDS = 30.0
_DOUBT_LINES = 3


@dataclass
class _Doubt:
    held: tuple[str, Sequence[Intent]]
    until: float
    lines_left: int = _DOUBT_LINES


class Hearing:
    def __init__(self, table: Sitting, clock: Callable[[], float] = time.monotonic) -> None:
        self._table, self._clock = table, clock
        self._doubt: _Doubt | None = None
        self._warned: set[str] = set()

    @property
    def in_doubt(self) -> bool:
        """Whether a line is still waiting for its yes or no."""
        return self._doubt is not None and self._table.suggested is self._doubt.held

    def hints(self) -> Hints:
        return vocabulary.hints_for(self._table.ledger.reader, self._table.ledger.setting)

    def warnings(self, can_say: Callable[[str], bool]) -> Iterator[str]:
        """Once for each name that the model lacks."""
        for name in vocabulary.unsayable(self._table.ledger.setting, can_say):
            if name not in self._warned:
                self._warned.add(name)
                yield f'The model cannot say {name}. For a spoken alias, type "call {name} WORD".'

    def answer(self, utterance: Utterance) -> Reply:
        words, meant = list(utterance.words), utterance.meant
        if words[1:] and _BY_NAME.fullmatch(words[0].text):
            words, meant = words[1:], True
        if reply := self._settle(words):
            return reply
        people = self._table.ledger.setting.people
        called = {word for p in people for name in (p.name, *p.aliases) for word in words_of(name)}
        called -= self._table.ledger.reader.grammar.common
        known = self.hints().words
        if known:  # a free answer, such as a new name, is taken as it was heard
            names = [person.name for person in people if person.name.isalpha()]
            words = self._with_subject(spelling.mend_names(words, names, known), names, meant)
            words = self._respelled(spelling.as_faces(words), known, meant)
        said, line = " ".join(word.text for word in words), _line(words, meant)
        intents, events = self._table.rehearse(line)
        reason = (
            doubt.lethal(events, words, [person.name for person in people if person.monster])
            or doubt.shaky(intents, words, called, known)
            or doubt.nameless(intents, words, known)
        )
        return self._hold(said, line, intents, reason) if reason else say_safely(self._table, line)

    def _with_subject(self, words: list[Word], names: list[str], meant: bool) -> list[Word]:
        """In "even defies danger", a common word stands where Avon's name may have been said."""
        first = spelling.mend_names(words[:1], names, known=())
        if [w.text for w in first] == [w.text for w in words[:1]] or not first[0].confidence:
            return words
        guess = [first[0]._replace(confidence=spelling.GUESSED), *words[1:]]
        before, after = (self._table.rehearse(_line(each, meant))[0] for each in (words, guess))
        return guess if before and not before[0].actors and after and after[0].actors else words

    def _respelled(self, words: list[Word], known: frozenset[str], meant: bool) -> list[Word]:
        """For a line, such as "forget that role", that is one spelling from just one command."""
        tries = list(spelling.respellings(words, known))
        if not tries or self._table.rehearse(_line(words, meant))[0]:
            return words
        found = [(each, self._table.rehearse(_line(each, meant))[0]) for each in tries]
        found = [(each, intents) for each, intents in found if intents]
        return found[0][0] if found and all(i == found[0][1] for _, i in found) else words

    def _hold(self, said: str, line: str, intents: Sequence[Intent], reason: str) -> Reply:
        """The line waits as a suggestion does, so "yes" takes it up, typed or spoken."""
        look = self._table.say("")
        held = self._table.hold(said, line)
        self._doubt = _Doubt(held, self._clock() + _DOUBT_SECONDS)
        text = f'{reason} Was it "{said.rstrip(".")}"? Yes, no, or say it again.'
        return replace(
            look,
            status="asked",
            lines=[Said(text, "ask")],
            intents=[intent.summary() for intent in intents],
            question={"kind": "confirm", "text": text, "owner": None},
        )

    def _settle(self, words: Sequence[Word]) -> Reply | None:
        """A "no" or "cancel" is for the doubt, not for the procedure that is open behind it."""
        open_doubt = self._doubt
        if not open_doubt or not self.in_doubt:
            return None
        open_doubt.lines_left -= 1
        lapsed = open_doubt.lines_left < 0 or self._clock() > open_doubt.until
        said = " ".join(part for word in words for part in words_of(word.text))
        declined = said in (*word_lists()["terms"]["reply"]["no"], "cancel", "cancel that", "undo")
        if lapsed or declined:
            self._table.suggested = self._doubt = None
        if lapsed or not declined:
            return None
        lines = [Said("Left as it was.")]
        return self._table.reply("done", lines, [Intent(name="decline")])


def _line(words: Sequence[Word], meant: bool) -> str:
    said = " ".join(word.text for word in words)
    return said.rstrip(".") if meant else f"heard: {said}"
