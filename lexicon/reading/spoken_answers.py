"""Overheard answers. Talk is full of "yeah" and "wait a second", so these are read strictly."""

from collections.abc import Sequence

from lexicon.context import Context
from lexicon.reading import answers, checklists
from lexicon.reading.clauses import matches
from lexicon.reading.grammar import Grammar
from lexicon.text.line import Line
from lexicon.text.tokens import word_lists, words_of
from models.campaign.scene import Offer
from models.intents import Intent
from models.questions import Question


def read_answer(grammar: Grammar, line: Line, context: Context) -> Intent | None:
    """What would be an answer if it were typed, provided that it could hardly be anything else."""
    questions, offers = context.questions, context.offers
    reply = answers.read_answer(line, questions, offers, by_label=True)
    if reply is None:
        return _offer_used(grammar, line, offers)
    if reply.name == "take":
        label = next(offer.label for offer in offers if offer.id == reply.ref)
        return reply if _says_most_of(line, label) else None
    question = next(question for question in questions if question.flow == reply.ref)
    if question.kind == "confirm":
        return reply if is_firm(grammar, line, reply.tags[0]) else None
    if any(matches(grammar.frame("no_answer"), line, at) for at in range(len(line))):
        return None
    if question.options and _is_bare_number(line):
        dice_are_out = context.awaits_roll or question.kind == "who"
        return None if dice_are_out or context.talked_since else reply
    return (checklists.itemised(line, [question]) or reply) if _is_about(line, question) else None


def _offer_used(grammar: Grammar, line: Line, offers: Sequence[Offer]) -> Intent | None:
    """An offer that is taken by its name amid other talk: "I use Shed, and back away"."""
    starts = range(len(line)) if offers else ()
    for match in (match for at in starts for match in matches(grammar.frame("using"), line, at)):
        for offer in offers:
            label = [*words_of(offer.label)]
            if [*line.words[match.end : match.end + len(label)]] == label:
                return Intent(name="take", ref=offer.id)
    return None


def _is_bare_number(line: Line) -> bool:
    """ "Two" and "that's a two" may be anything. "Number two" and "the second" pick an option."""
    counts = any(line.at(at, "number") for at in range(len(line)))
    worded = any(line.at(at, kind) for at in range(len(line)) for kind in ("ordinal", "names"))
    return counts and not worded and {"number", "option"}.isdisjoint(line.words)


def is_firm(grammar: Grammar, line: Line, reply: str) -> bool:
    """Whether the whole line is a plain yes, or a plain no."""
    return any(match.end == len(line) for match in matches(grammar.frame(f"firm_{reply}"), line, 0))


def _says_most_of(line: Line, label: str) -> bool:
    words = {word for word in words_of(label) if word.isalpha()}
    return 2 * len(words.intersection(line.words)) > len(words)


def _is_about(line: Line, question: Question) -> bool:
    """Every telling word is one of the question's own, whole: "five minutes" is no price."""
    said = [question.prompt, *(text for o in question.options for text in (o.label, *o.words))]
    own = {word.rstrip("s") for text in said for word in words_of(text)}
    filler = line.soft | {*word_lists()["answer_filler"].split()}
    kinds = ("signed", "ordinal", "names", "reply", "money")
    terms = ((at, term) for at in range(len(line)) for kind in kinds for term in line.at(at, kind))
    covered = {n for at, term in terms for n in range(at, term.end)}
    return all(
        at in covered or word in filler or word.rstrip("s") in own
        for at, word in enumerate(line.words)
    )
