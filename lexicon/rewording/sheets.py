"""Sentences about a sheet that say several things, or say one the other way round."""

import re
from itertools import pairwise

from lexicon.context import Reading
from lexicon.rewording.sentence import Sentence, offered

_JOINTS = r"(?i),? and |, "
_MOVES = r"(?:the |(?:his|her|their) )?(?:new |advanced |starting )?(?:moves?|ability|abilities)"
_LEARNING = (
    r"(?:learns?|learn(?:ed|t)|has learn(?:ed|t)|(?:also |already )?knows) (?:both )?"
    rf"(?:{_MOVES} )?(?P<list>.+)",
    rf"(?:has|takes|took|gains|gets|picks|picked|chose) {_MOVES}:? (?P<list>.+)",
    rf"(?:has|takes|took|gains|gets|picks|picked|chose) (?P<list>.+) (?:as|for) {_MOVES}",
    rf"{_MOVES} (?:are|is) (?P<list>.+)",
)
_PREPARING = (
    r"(?:prepared spells (?:are|is)|spells (?:for )?today are) (?P<list>.+)",
    r"(?:has|has got|got|keeps) (?P<list>.+) (?:prepared|memori[sz]ed|prepped)(?: today)?",
    r"(?:has )?(?:prepared|memori[sz]e[sd]|prepped|preps) (?P<list>.+?)(?: today)?",
)
# They write something down and open no roll, so the order of two is of no account.
_STATEMENTS = {"set", "drive", "background", "trait", "learn", "pick", "give", "don", "xp", "mark"}
_NEW_NAME = r"(?P<name>(?-i:[A-Z]\w+(?: [A-Z]\w+){0,2}))"
_NAMED = rf"(?P<who>\w+) {_NEW_NAME}"
_VERBS = {"is", "has", "wears", "carries", "knows", "learns", "does", "deals"}


def _about(said: Sentence, forms: tuple[str, ...]) -> tuple[str, list[str]]:
    """The character who opens the line, and the list that one of these forms ends in."""
    if name := said.line.longest(0, "name"):
        who = re.sub(r"['’]s$", "", said.line.written(0, name.end))
        for form in forms:
            if found := said.fits(rf"{re.escape(who)}(?:'s)? {form}"):
                return who, re.split(_JOINTS, found["list"])
    return "", []


def moves_learnt(said: Sentence) -> Reading | None:
    who, parts = _about(said, _LEARNING)
    lines: list[str] = []
    while parts:  # a name may have an "and" or a comma of its own
        pairs = (f"{who} learns {joint.join(parts[:2])}" for joint in (" and ", ", "))
        pair = next((text for text in pairs if said.wholly([text], ("learn",))), None)
        lines.append(pair or f"{who} learns {parts[0]}")
        parts = parts[2:] if pair else parts[1:]
    return said.wholly(lines, ("learn",))


def spells_prepared(said: Sentence) -> Reading | None:
    who, spells = _about(said, _PREPARING)
    reading = said.read(f"{who} prepares {', '.join(spells)}") if spells else None
    if not reading or reading.verdict != "act" or reading.spare or reading.intents[1:]:
        return None
    return reading if len(reading.intents[0].options) == len(spells) else None


def two_statements(said: Sentence) -> Reading | None:
    """Each verb gets the subject again: "Lux is lawful and has 6 xp"."""
    line = said.line
    if not (name := line.longest(0, "names")) or line.word(name.end) not in _VERBS:
        return None
    verbs = (at for at in range(name.end + 2, len(line)) if line.words[at] in _VERBS)
    starts = [at for at in verbs if line.words[at - 1] == "and" or line.pauses(at)]
    who, lines = line.written(0, name.end), []
    for start, end in pairwise([name.end, *starts, len(line)]) if starts else ():
        stated = line.written(start, end - (line.words[end - 1] == "and"))
        if found := re.fullmatch(r"(?i)(?:does|deals) (\d*d\d+\S*)(?: damage)?", stated):
            if not line.at(0, "monsters"):
                return None
            lines.append(f"set {who} damage to {found[1]}")
        else:
            lines.append(f"{who} {re.sub(r'^carries(?= an? )', 'has', stated)}")
    return said.wholly(lines, _STATEMENTS)


def whose_character(said: Sentence) -> Reading | None:
    found = said.fits(r"(?P<player>\w+)'s (?:new )?(?:character|pc) is (?:called )?(?P<rest>.+)")
    return found and said.wholly([f"{found['player']} plays {found['rest']}"], ("add", "player"))


def next_character(said: Sentence) -> Reading | None:
    """ "And the last one is Sylvane, an elf wizard"."""
    found = said.fits(
        r"(?:(?:the )?\w+ (?:one|character|pc) is|(?:next|last|first)(?: up)?(?: is|,)"
        r"|then there's)"
        r" (?:called )?(?P<name>(?-i:[A-Z])\w+)(?P<rest>(?:,| (?:an?|the|with)) .+)"
    )
    if not (found and said.is_new_name(found["name"])):
        return None
    reading = said.wholly([f"add {found['name']}{found['rest']}"], ("add",))
    return (
        reading if reading and (reading.intents[0].playbook or reading.intents[0].figures) else None
    )


def good(said: Sentence) -> Reading | None:
    """ "Lux is good" may only mean that she is well."""
    who, _ = _about(said, (r"is (?P<list>good)",))
    plain = f"set {who}'s alignment to good"
    reading = said.wholly([plain], ("drive",)) if who and said.book.rules.scores else None
    return reading and offered(plain, *reading.intents)


def deity(said: Sentence) -> Reading | None:
    """What follows the name is no part of it."""
    who, parts = _about(said, (r"worships (?P<list>(?-i:[A-Z])\w*(?:, .+)?)",))
    plain = f"{who}'s deity is {parts[0]}" if parts else ""
    if not (plain and (reading := said.wholly([plain], ("pick",)))):
        return None
    return offered(plain, *reading.intents, left_out=tuple(parts[1:])) if parts[1:] else reading


def thing_named(said: Sentence) -> Reading | None:
    """A thing that has no sheet has no name to change, so its naming is offered as a note."""
    found = said.fits(
        rf"(?:\w+ )?(?:names?|calls?) (?:the|his|her|their|\w+'s) {_NAMED}"
    ) or said.fits(rf"the (?P<who>\w+)(?: is (?:named|called)|'s name is) {_NEW_NAME}")
    if not (found and said.is_new_name(found["name"])):
        return None
    if found["who"].lower() in {p.name.lower() for p in said.context.people if p.hired}:
        return said.wholly([f"rename {found['who']} to {found['name']}"], ("rename",))
    is_gear = any(said.line.words[at] == found["who"].lower() for at in said.line.starts("item"))
    note = said.read(plain := f"note: {said.line.text.strip()}")
    return offered(plain, *note.intents) if is_gear else None
