"""Questions about the rules that hold the name of their page, or of two."""

import re

from lexicon.context import Reading
from lexicon.rewording.sentence import Sentence
from models.intents import Intent

_HOW = r"how (?:do|does|can|would|should) (?P<who>(?:an? |the )?\w+) (?P<deed>.+?)\?*"


def compared(said: Sentence) -> Reading | None:
    """ "How is forward different from ongoing?" is answered with both pages."""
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
            if (deed := reading.intents[0]).name == "add" and deed.title:
                break  # any words would do for a name
            page = Intent(name="help", move=deed.move, text=None if deed.move else deed.name)
            return Reading("act", (page,))
    page = Intent(name="help", text=found["deed"])
    return None if said.context.outcome([page]) is None else Reading("act", (page,))
