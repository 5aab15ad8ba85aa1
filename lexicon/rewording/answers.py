"""An option that is named in the middle of a sentence: "he was a watchman, so the militant one"."""

import re

from lexicon.context import Reading
from lexicon.reading.answers import telling
from lexicon.rewording.sentence import Sentence, offered
from lexicon.text.line import Line
from lexicon.text.tokens import word_lists, words_of
from models.campaign.scene import Offer
from models.intents import Intent
from models.questions import Question
from models.rulebook.effects import Option
from models.words import slug

_OF_ITS_TEXT = 2  # words, which count as much as its label
_CHOOSING = (
    r"\b(?:(?:sounds|seems|feels) (?:right|good|best)|makes (?:the most )?sense|fits|suits|it is$"
    r"|wants? to (?:be|get)|^bump|^the [\w ]+ one$)"
)


def option_chosen(said: Sentence) -> Reading | None:
    """With words that say that it is a choice, it answers whichever one menu has it."""
    if not re.search(_CHOOSING, " ".join(said.line.words)):
        return None
    menus = (q for q in said.context.questions if not q.checklist and _is_for_its_owner(said, q))
    answers = [a for q in menus if (a := _answer(said, q, _named(said, q, in_part=True)))]
    return Reading("act", (answers[0].but(tags=("paraphrased",)),)) if len(answers) == 1 else None


def option_within(said: Sentence) -> Reading | None:
    """Only offered, since the other words are passed over."""
    for question in said.context.questions[:1]:
        options = _options(said, question)
        if answer := _answer(said, question, options):
            return offered(", ".join(option.label for option in options), answer)
    return None


def offer_within(said: Sentence) -> Reading | None:
    """ "He'll take the extra d6 and eat the hit", while that is on offer."""
    words = _words(said.line)
    labelled = (offer for offer in said.context.offers if words & telling(words_of(offer.label)))
    fitting = [offer for offer in labelled if len(words & _words_for(offer)) >= _OF_ITS_TEXT]
    if len(fitting) != 1 or not word_lists()["turning"].isdisjoint(said.line.words):
        return None
    return offered(fitting[0].label, Intent(name="take", ref=fitting[0].id))


def _words_for(offer: Offer) -> set[str]:
    about = f"{offer.bonus.to} {offer.bonus.when}" if offer.bonus else offer.text
    return telling(words_of(f"{offer.label} {about}"))


def _is_for_its_owner(said: Sentence, question: Question) -> bool:
    names = {term.value for at in said.line.starts("name") for term in said.line.at(at, "name")}
    return names <= {question.owner and question.owner.name}


def _answer(said: Sentence, question: Question, options: list[Option]) -> Intent | None:
    if question.kind != "choice" or question.sells:
        return None
    if not {*word_lists()["turning"], "but", "except"}.isdisjoint(said.line.words):
        return None
    if not options or (len(options) != question.pick and not question.checklist):
        return None
    answer = Intent(name="answer", ref=question.flow, options=tuple(slug(o.label) for o in options))
    return None if said.context.outcome([answer]) is None else answer


def _options(said: Sentence, question: Question) -> list[Option]:
    """By the firmest sign that any has: its label, a word of that, its place, or its text."""
    line, options, words = said.line, question.options, _words(said.line)
    if question.checklist and not words & telling(word_lists()["checked_off"]):
        return []  # on a list of names, any line about somebody would fit
    places = (term for at in range(len(line)) for term in line.at(at, "ordinal"))
    numbers = (term.value for term in places if line.words[term.end :] == ["one"])
    return (
        _named(said, question, in_part=line.words[-1:] == ["one"])
        or [option for number in numbers for option in options[number - 1 : number]]
        or [o for o in options if len(words & telling(words_of(o.text))) >= _OF_ITS_TEXT]
    )


def _named(said: Sentence, question: Question, *, in_part: bool) -> list[Option]:
    words = _words(said.line)
    labels = [(option, telling(words_of(option.label))) for option in question.options]
    whole = [option for option, label in labels if label and label <= words]
    return whole or [option for option, label in labels if in_part and label & words]


def _words(line: Line) -> set[str]:
    """With the short name of each stat that it speaks of."""
    stats = (term.value for at in range(len(line)) for term in line.at(at, "stat"))
    more = filter(None, map(word_lists()["comparatives"].get, line.words))
    return telling((*line.words, *stats, *more))
