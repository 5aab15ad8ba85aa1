"""A newcomer's questions about the rules, each led to its page of help."""

import re

from lexicon.context import Reading
from lexicon.rewording.sentence import Sentence
from models.intents import Intent
from models.rulebook.evening import glossary

_WHAT_IF = r"what (?:happens|if|does it mean|do (?:i|we) do)\b"
_ANYONE = r"(?:i|we|you|they|someone|(?:the )?players)"
_YES_OR_NO = r"^(?:is|was|are|does|do|did|will)\b"
_THE_GAME = r"(?:everything|this|it|game|campaign|progress)"
# An entry of the glossary, and all that a question must hold to be about it.
_CUES = (
    ("autosave", _YES_OR_NO, rf"\b{_THE_GAME}(?: all| being| get)? saved\b"),
    ("autosave", _YES_OR_NO, r"\b(?:autosave|save (?:automatically|itself|the (?:game|campaign)))"),
    ("miss", rf"^why\b|^do {_ANYONE}\b", r"\b(?:xp|experience)\b", r"\b(?:fail|miss)"),
    ("miss", _WHAT_IF, rf"\b(?:on a|{_ANYONE}) (?:fail(?:s|ure)?|miss(?:es)?)(?: a roll)?$"),
    ("tiers", _WHAT_IF, r"\b(?:on|rolls?) an? (?:[2-9]|1[0-2]|7 \w+ 9|partial|success)$"),
    ("dying", _WHAT_IF, r"\b(?:0|zero|no|out of) (?:hp|hit points|health)$"),
    ("turn order", r"\b(?:initiative|turn order|take turns|(?:goes|acts) first)$"),
    ("monster rolls", r"\b(?:do|does) (?:the )?(?:monsters|enemies|gm) (?:ever )?roll\b"),
    ("when to roll", rf"^when \w+ {_ANYONE} (?:\w+ to )?roll(?: (?:the )?dice)?$"),
    ("first playbook", r"\b(?:class|playbook)", r"\b(?:beginner|new player|newcomer|easiest)"),
)
_COMPARING = r"\b(?:difference|differ|different|compare|versus|vs)\b"
_HOW = r"how (?:do|does|can|would|should) (?P<who>(?:an? |the )?\w+) (?P<deed>.+?)\?*"


def about_a_rule(said: Sentence) -> Reading | None:
    """With a name in it, a question is about that sheet."""
    text, entries = " ".join(said.line.words), glossary(said.book.engine, said.book.id)
    text = re.sub(r"^(?:(?:okay|so|wait|and|but|oh) )+", "", text)
    for topic, *cues in _CUES:
        is_asked = topic in entries and all(re.search(cue, text) for cue in cues)
        if is_asked and (text.startswith("why") or not said.has("name")):
            return Reading("act", (Intent(name="help", text=topic),))
    return _compared(said) if re.search(_COMPARING, text) else None


def _compared(said: Sentence) -> Reading | None:
    found = said.fits(
        r"(?:.*\bdifference between|how (?:is|are|does|do)) (.+?)"
        r" (?:and|(?:different|differ) from|compare (?:to|with)) (.+?)(?: different| differ)?\?*"
    )
    things = [re.sub(r"(?i)^(?:an?|the) ", "", thing) for thing in found.groups()] if found else []
    reading = said.wholly((f"help {thing}" for thing in things), ("help",))
    return reading if reading and said.context.outcome(reading.intents) is not None else None


def how_to(said: Sentence) -> Reading | None:
    """ "How do I make a character?" holds a command, whose page is the answer."""
    if not (found := said.fits(_HOW)):
        return None
    anyone = next((person.name for person in said.context.people if not person.monster), "they")
    for text in (found["deed"], f"we {found['deed']}", f"{anyone} {found['deed']}"):
        reading = said.read(text)
        if reading.verdict == "act" and len(reading.intents) == 1 and len(reading.spare) < 2:
            deed = reading.intents[0]
            page = Intent(name="help", move=deed.move, text=None if deed.move else deed.name)
            return Reading("act", (page,))
    return None
