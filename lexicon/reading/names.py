"""The name in an answer to "what is it called?"."""

from lexicon.reading.clauses import Match, matches
from lexicon.reading.grammar import Grammar
from lexicon.terms.people import has_own_verb
from lexicon.text.line import Line
from lexicon.text.tokens import words_of
from models.questions import Question

_PROSE = ("danger_portent", "front_stake", "note_text", "evening_bond")
_SUBJECTS = ("i", "we", "he", "she", "they")


def text_given(grammar: Grammar, line: Line, question: Question) -> str:
    """Without its "she calls it". It is empty if a name is wanted and the line is none."""
    text, asked = line.text.strip(), _asked(question)
    may_be_a_sentence, words = asked[0] == "front", text.split()  # "It's Coming"
    is_a_title = (words[2:] or may_be_a_sentence) and all(word[0].isupper() for word in words)
    if is_a_title or question.prompt in _PROSE:
        return text
    wants_a_name = asked[-1] in ("name", "tag", "danger")
    for lead in matches(grammar.frame("naming"), line, 0):
        if lead.end < len(line) and _leads_in(line, lead, asked, wants_a_name=wants_a_name):
            return line.text[line.tokens[lead.end].start :].strip(' ."“”')
    if not wants_a_name:
        return text
    is_labelled = matches(grammar.frame("labelled"), line, 0)
    return "" if is_labelled or (_is_a_sentence(line) and not may_be_a_sentence) else text


def _asked(question: Question) -> tuple[str, ...]:
    """What it asks for: "front name", "style s name"."""
    is_a_pick = question.prompt == "free_pick"
    return words_of(question.values["what"] if is_a_pick else question.prompt.replace("_", " "))


def _leads_in(line: Line, lead: Match, asked: tuple[str, ...], *, wants_a_name: bool) -> bool:
    """ "The danger is" leads in only where a danger is asked for, and "it is" only to a name."""
    slots = dict(lead.slots)
    if "title" in slots:
        return {*line.words[slots["title"]]} <= {*asked}
    return wants_a_name or not lead.is_weak


def _is_a_sentence(line: Line) -> bool:
    """Somebody or something that is written down, and then a verb: "Corwin lives in Saltby"."""
    subject = line.longest(0, "paper") or line.longest(0, "names")
    end = subject.end if subject else 1
    if end + 1 >= len(line) or line.pauses(end):
        return False
    if line.word(0) in _SUBJECTS:
        return line.written(2, len(line)).split()[-1].islower()
    if not line.written(end, end + 1).islower():
        return False
    if line.word(end) in ("is", "was", "has", "lives", "wants"):
        return bool(subject) or line.text[:1].isupper()
    has_object = line.word(end + 1) in ("the", "a", "an", "his", "her")
    return has_own_verb(line, end) and bool(subject or has_object)
