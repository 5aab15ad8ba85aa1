"""An option that is named in the middle of a sentence: "he was a watchman, so the militant one"."""

from lexicon.context import Reading
from lexicon.reading.answers import telling
from lexicon.rewording.sentence import Sentence, offered
from lexicon.text.tokens import word_lists, words_of
from models.intents import Intent
from models.questions import Question
from models.rulebook.effects import Option
from models.words import slug

_OF_ITS_TEXT = 2  # words, which count as much as its label


def option_within(said: Sentence) -> Reading | None:
    """Only offered, since the other words are passed over."""
    line, question = said.line, next(iter(said.context.questions), None)
    if not question or question.kind != "choice" or question.sells:
        return None
    if not {*word_lists()["turning"], "but", "except"}.isdisjoint(line.words):
        return None
    options = _options(said, question)
    if not options or (len(options) != question.pick and not question.checklist):
        return None
    answer = Intent(name="answer", ref=question.flow, options=tuple(slug(o.label) for o in options))
    if said.context.outcome([answer]) is None:
        return None
    return offered(", ".join(option.label for option in options), answer)


def _options(said: Sentence, question: Question) -> list[Option]:
    """By the firmest sign that any has: its label, a word of that, its place, or its text."""
    line, options = said.line, question.options
    stats = (term.value for at in range(len(line)) for term in line.at(at, "stat"))
    words = telling((*line.words, *stats))
    if question.checklist and not words & telling(word_lists()["checked_off"]):
        return []  # on a list of names, any line about somebody would fit
    labels = [(option, telling(words_of(option.label))) for option in options]
    places = (term for at in range(len(line)) for term in line.at(at, "ordinal"))
    numbers = (term.value for term in places if line.words[term.end :] == ["one"])
    return (
        [option for option, label in labels if label and label <= words]
        or [option for option, label in labels if label & words and line.words[-1] == "one"]
        or [option for number in numbers for option in options[number - 1 : number]]
        or [o for o in options if len(words & telling(words_of(o.text))) >= _OF_ITS_TEXT]
    )
