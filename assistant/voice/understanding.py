"""Which of the recogniser's guesses makes the most sense at this table."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from assistant.sitting import Sitting
from assistant.voice import spelling
from assistant.voice.engine import Guess, Utterance, Word, spelled
from models.events import Event
from models.intents import Intent

_BY_NAME = re.compile(r"squire\W*", re.IGNORECASE)
# What the table knows and the recogniser does not, as factors on a guess's chance.
_FOR_EACH_STRANGE_WORD = 0.3
_FOR_MEANING_SOMETHING = 3.0


@dataclass(frozen=True)
class Understanding:
    """One guess, with its spelling mended and its line rehearsed."""

    words: Sequence[Word]
    meant: bool
    intents: Sequence[Intent]
    events: Sequence[Event]
    weight: float = 1.0

    @property
    def said(self) -> str:
        return spelled(self.words)

    @property
    def line(self) -> str:
        return _line(self.words, self.meant)


def understand(
    sitting: Sitting, utterance: Utterance, known: Collection[str]
) -> list[Understanding]:
    """One for each different meaning, the likeliest first. Meaning nothing is one of them."""
    alike: list[list[Understanding]] = []
    for guess in utterance.guesses:
        new = _weighed(sitting, guess, utterance.meant, known)
        if same := next((group for group in alike if group[0].intents == new.intents), None):
            same.append(new)
        else:
            alike.append([new])
    return sorted(map(_pooled, alike), key=lambda each: -each.weight)


def _pooled(alike: list[Understanding]) -> Understanding:
    best = max(alike, key=lambda each: each.weight)
    return replace(best, weight=sum(each.weight for each in alike))


def _weighed(sitting: Sitting, guess: Guess, meant: bool, known: Collection[str]) -> Understanding:
    words = list(guess.words)
    if words[1:] and _BY_NAME.fullmatch(words[0].text):
        words, meant = words[1:], True
    weight = guess.chance
    if known:  # a free answer, such as a new name, is taken as it was heard
        names = [person.name for person in sitting.ledger.setting.people if person.name.isalpha()]
        words = _with_subject(sitting, spelling.mend_names(words, names, known), names, meant)
        words = _respelled(sitting, spelling.as_faces(words), known, meant)
        weight *= _FOR_EACH_STRANGE_WORD ** len(spelling.strange(words, known))
    intents, events = sitting.rehearse(_line(words, meant))
    weight *= _FOR_MEANING_SOMETHING if intents else 1
    return Understanding(words, meant, intents, events, weight)


def _with_subject(sitting: Sitting, words: list[Word], names: list[str], meant: bool) -> list[Word]:
    """In "even defies danger", a common word stands where Avon's name may have been said."""
    first = spelling.mend_names(words[:1], names, known=())
    if spelled(first) == spelled(words[:1]) or not first[0].confidence:
        return words
    guess = [first[0]._replace(confidence=spelling.GUESSED), *words[1:]]
    before, after = (sitting.rehearse(_line(each, meant))[0] for each in (words, guess))
    return guess if before and not before[0].actors and after and after[0].actors else words


def _respelled(
    sitting: Sitting, words: list[Word], known: Collection[str], meant: bool
) -> list[Word]:
    """For a line, such as "forget that role", that is one spelling from just one command."""
    tries = list(spelling.respellings(words, known))
    if not tries or sitting.rehearse(_line(words, meant))[0]:
        return words
    found = [(each, sitting.rehearse(_line(each, meant))[0]) for each in tries]
    found = [(each, intents) for each, intents in found if intents]
    return found[0][0] if found and all(i == found[0][1] for _, i in found) else words


def _line(words: Sequence[Word], meant: bool) -> str:
    return spelled(words).rstrip(".") if meant else f"heard: {spelled(words)}"
