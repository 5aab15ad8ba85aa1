"""A yes or a no to some of a checklist's options, which leaves the others open."""

from collections.abc import Sequence

from lexicon.reading.answers import described, parts_of, telling
from lexicon.text.line import Line
from lexicon.text.tokens import word_lists
from models.intents import Intent
from models.questions import NONE, Question
from models.rulebook.effects import Option
from models.words import slug

_YES = {"yes", "yeah", "yep", "y"}
_NO = {"no", "nope", "nah", "n", "not", "never", "nothing"}
_VERDICTS = _YES | _NO
_SOLELY = {"only", "just"}
_VAGUE = {"anything", "something", "new", "one", "question", "either"}


def itemised(line: Line, questions: Sequence[Question]) -> Intent | None:
    """Its `figures` have 1 or 0 for each option that the line settles.

    A plain list, such as "1 and 3", is none of this: it is the whole answer.
    """
    if not (questions and questions[0].checklist) or not _SOLELY.isdisjoint(line.words):
        return None
    if any(term.value == "all" and term.end == len(line) for term in line.at(0, "reply")):
        return None  # the three of "yes to all three" is no option
    options = [option for option in questions[0].options if option != NONE]
    said = _in_turn(line, options) or _by_parts(line, options)
    if not said or (_VERDICTS.isdisjoint(line.words) and _is_a_list(line, said)):
        return None
    return Intent(
        name="answer",
        ref=questions[0].flow,
        options=tuple(label for label, is_so in said.items() if is_so),
        figures={label: int(is_so) for label, is_so in said.items()},
        tags=("paraphrased",),
    )


def in_its_own_terms(line: Line, questions: Sequence[Question]) -> Intent | None:
    """With the very thing that was asked about, "Lux hit her alignment" is no blow."""
    for question in (q for q in questions[:1] if q.checklist and "what" in q.values):
        has_a_verb = len(word_lists()["checked_off"] & {*line.words}) > 1
        if has_a_verb and telling([question.values["what"]]) <= telling(line.words):
            said = _by_parts(line, question.options)
            named = tuple(label for label, is_so in said.items() if is_so)
            answer = Intent(name="answer", ref=question.flow, options=named, tags=("paraphrased",))
            return itemised(line, questions) or (answer if named else None)
    return None


def is_verdict(line: Line) -> bool:
    """After a yes, even the words of a command are an answer: "yes, they killed the ogre"."""
    return line.word(0) in _YES or (len(line) == 1 and line.word(0) in _NO)


def _is_a_list(line: Line, said: dict[str, bool]) -> bool:
    if len(said) > 1 or any(terms.keys() & {"number", "ordinal"} for terms in line.terms):
        return True
    named = (range(at, term.end) for at in range(len(line)) for term in line.at(at, "characters"))
    names = {line.words[at] for span in named for at in span}
    labels = telling(word for label in said for word in label.split("_"))
    return all(
        label.startswith(word) for word in telling({*line.words} - names) for label in labels
    )


def _in_turn(line: Line, options: Sequence[Option]) -> dict[str, bool]:
    """ "Yes, no, yes" has a word for each."""
    words = [word for word in line.words if word != "and"]
    if len(words) != len(options) or not _VERDICTS.issuperset(words):
        return {}
    return {slug(option.label): word in _YES for option, word in zip(options, words, strict=True)}


def _by_parts(line: Line, options: Sequence[Option]) -> dict[str, bool]:
    """Every part must be about one option, or be the yes or no that goes with one."""
    said: dict[str, bool] = {}
    leading: set[str] = set()  # a yes or a no whose option is still to come
    unjudged = ""  # an option whose yes or no may be
    for part in parts_of(line):
        words = {line.words[at] for at in part}
        verdict = words & _VERDICTS
        if label := _option_in(line, part, options):
            if leading & _NO and not verdict:
                return {}  # "no, Lux" may as well be a correction
            said[label] = not verdict & _NO
            unjudged, leading = "" if verdict or leading else label, set()
        elif telling(words - _VERDICTS - _VAGUE):
            return {}
        elif verdict and unjudged:
            said[unjudged], unjudged = not verdict & _NO, ""
        else:
            leading |= verdict
    return said


def _option_in(line: Line, part: range, options: Sequence[Option]) -> str:
    """By its name, by its number, or in other words."""
    labels = [slug(option.label) for option in options]
    words, meant = {line.words[at] for at in part} - _VERDICTS - _VAGUE, set[str]()
    for at in part:
        for name in line.at(at, "name"):
            words -= {*line.words[at : name.end]}
            if line.word(at - 1) != "with" or not meant:  # only whom it was done with
                meant |= {slug(name.value)}.intersection(labels)
        number = line.longest(at, "ordinal") or line.longest(at, "number")
        if number and line.words[at] != "one" and 1 <= number.value <= len(labels):
            words -= {*line.words[at : number.end]}
            meant.add(labels[number.value - 1])
    if not meant:
        return described(telling(words), options)
    is_plain = not telling(words - word_lists()["checked_off"])
    return meant.pop() if is_plain and len(meant) == 1 else ""
