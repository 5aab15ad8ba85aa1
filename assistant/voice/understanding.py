"""Which of the recogniser's guesses makes the most sense at this table."""

import re
from collections.abc import Collection, Sequence

from assistant.session.session import Session
from assistant.voice import spelling, vocabulary
from assistant.voice.recogniser import Guess, Utterance, Word, spelled
from models.events import Event
from models.input import Input
from models.intents import Intent
from models.value import Value

_BY_NAME = re.compile(r"squire\W*", re.IGNORECASE)
# What the table knows and the recogniser does not, as factors on a guess's chance.
_FOR_EACH_STRANGE_WORD = 0.3
_FOR_MEANING_SOMETHING = 3.0


class Understanding(Value):
    """One guess, with its spelling mended and its line rehearsed."""

    words: Sequence[Word]
    line: Input
    intents: Sequence[Intent]
    events: Sequence[Event]
    weight: float = 1.0

    @property
    def said(self) -> str:
        return spelled(self.words)


def understand(
    session: Session, utterance: Utterance, known: Collection[str], at: float
) -> list[Understanding]:
    """One for each different meaning, the likeliest first. Meaning nothing is one of them."""
    alike: list[list[Understanding]] = []
    # A line that is meant has its speaker's rights, and whoever addresses Squire has the GM's.
    how = Input("", "" if utterance.meant else utterance.speaker, at, utterance.meant)
    for guess in utterance.guesses:
        new = _weighed(session, guess, how, known)
        if same := next((group for group in alike if group[0].intents == new.intents), None):
            same.append(new)
        else:
            alike.append([new])
    return sorted(map(_pooled, alike), key=lambda each: -each.weight)


def _pooled(alike: list[Understanding]) -> Understanding:
    best = max(alike, key=lambda each: each.weight)
    return best.but(weight=sum(each.weight for each in alike))


def _weighed(session: Session, guess: Guess, how: Input, known: Collection[str]) -> Understanding:
    words = list(guess.words)
    if words[1:] and _BY_NAME.fullmatch(words[0].text):
        words, how = words[1:], how.but(speaker="", meant=True)
    weight = guess.chance
    if known:  # a free answer, such as a new name, is taken as it was heard
        context = session.ledger.context
        called = (*(person.name for person in context.people), *vocabulary.players(context))
        names = [name for name in called if name.isalpha()]
        words = _with_subject(session, spelling.mend_names(words, names, known), names, how)
        words = _respelled(session, spelling.as_faces(words), known, how)
        weight *= _FOR_EACH_STRANGE_WORD ** len(spelling.strange(words, known))
    intents, events = session.rehearse(_line(words, how))
    weight *= _FOR_MEANING_SOMETHING if intents else 1
    return Understanding(words, _line(words, how), intents, events, weight)


def _with_subject(session: Session, words: list[Word], names: list[str], how: Input) -> list[Word]:
    """In "even defies danger", a common word stands where Avon's name may have been said."""
    first = spelling.mend_names(words[:1], names, known=())
    if spelled(first) == spelled(words[:1]) or not first[0].confidence:
        return words
    guess = [first[0]._replace(confidence=spelling.GUESSED), *words[1:]]
    before, after = (session.rehearse(_line(each, how))[0] for each in (words, guess))
    return guess if before and not before[0].actors and after and after[0].actors else words


def _respelled(
    session: Session, words: list[Word], known: Collection[str], how: Input
) -> list[Word]:
    """For a line, such as "forget that role", that is one spelling from just one command."""
    moves = vocabulary.moves(session.ledger.reader, session.ledger.context)
    tries = list(spelling.respellings(words, known, moves))
    if not tries or session.rehearse(_line(words, how))[0]:
        return words
    found = [(each, session.rehearse(_line(each, how))[0]) for each in tries]
    found = [(each, intents) for each, intents in found if intents]
    return found[0][0] if found and all(i == found[0][1] for _, i in found) else words


def _line(words: Sequence[Word], how: Input) -> Input:
    return how.but(words=spelled(words).rstrip(".") if how.meant else spelled(words))
