"""Gear that changes hands in a sentence with no plain giver or taker."""

import re

from lexicon.context import Reading
from lexicon.rewording.sentence import Sentence, offered
from lexicon.text.tokens import word_lists
from models.intents import Intent
from models.words import singular

_GIVES = r"(?:gives|gave|hands|handed|pays|paid|passes|tosses|slips|lends|rewards)"
# "Gives Lux a scare" has the same shape, so any other made-up thing is left to the ranker.
_THINGS = {
    "key", "map", "letter", "note", "scroll", "book", "ring", "amulet", "pendant", "necklace",
    "token", "seal", "gem", "ruby", "charm", "idol", "cloak", "lantern", "vial", "flask", "bottle",
    "box", "package", "parcel", "medallion", "locket", "deed", "journal", "wand", "horn", "badge",
}  # fmt: skip


def gift_from_npc(said: Sentence) -> Reading | None:
    """Whoever has no sheet has no pack to take it out of."""
    line = said.line
    for at in range(1, len(line)):
        if re.fullmatch(_GIVES, line.words[at]) and _has_no_sheet(said, 0, at):
            return _gift(said, *_to_whom(said, at + 1, len(line)))
        if line.words[at] == "from" and _has_no_sheet(said, at + 1, len(line), by_name=True):
            taker = line.longest(0, "names")
            if taker and line.word(taker.end) in ("gets", "get", "got", "receives", "receive"):
                what = line.written(taker.end + 1, at) if taker.end + 1 < at else ""
                return _gift(said, line.written(0, taker.end), what)
    return None


def _has_no_sheet(said: Sentence, start: int, end: int, *, by_name: bool = False) -> bool:
    line = said.line
    if any(term.end == end for term in line.at(start, "a_npc")):
        return True
    is_other = any(line.terms[at].keys() & {"names", "store", "item"} for at in range(start, end))
    length = 3 if line.word(start + 1) in word_lists()["sizes"] else 2  # "the old man"
    return not (by_name or is_other) and line.word(start) == "the" and end - start == length


def _to_whom(said: Sentence, start: int, end: int) -> tuple[str, str]:
    line = said.line
    if (names := line.longest(start, "names")) and names.end < end and line.word(names.end) != "s":
        what = names.end + (line.words[start - 1] == "rewards" and line.words[names.end] == "with")
        return line.written(start, names.end), line.written(what, end) if what < end else ""
    for at in range(start + 1, end - 1):
        if line.words[at] == "to" and any(term.end == end for term in line.at(at + 1, "names")):
            return line.written(at + 1, end), line.written(start, at)
    return "", ""


def _gift(said: Sentence, who: str, what: str) -> Reading | None:
    plain = f"give {who} {what}"
    if not (who and what and (reading := said.wholly([plain], ("give",)))):
        return None
    made_up = [i.title for i in reading.intents if i.title]
    made_up += [good.name for i in reading.intents for good in i.goods if good.name]
    if not made_up:
        return reading
    heads = (re.split(r" (?:to|of) ", name.lower())[0].split() for name in made_up)
    is_plain = all(len(words) <= 3 and singular(words[-1]) in _THINGS for words in heads)
    return reading if is_plain else None


def carried_by_another(said: Sentence) -> Reading | None:
    """ "Avon carries the idol" makes no second idol, if one of the others has it."""
    found = said.fits(
        r"(?P<who>[\w ]+?) (?:carries|will carry|is carrying) (?P<what>the [\w -]+?)(?: now)?"
    ) or said.fits(r"(?:load|put|pack) (?P<what>the [\w -]+?) on(?:to)? (?P<who>[\w ]+)")
    if not found:
        return None
    others = (person.name for person in said.context.people if not person.monster)
    lines = (f"{name} gives {found['what']} to {found['who']}" for name in others)
    gifts = filter(None, (said.wholly([text], ("give",)) for text in lines))
    able = [gift for gift in gifts if said.context.outcome(gift.intents) is not None]
    is_clear = len(able) == 1 and able[0].intents[0].actors != able[0].intents[0].targets
    return able[0] if is_clear else None


def anothers_used(said: Sentence) -> Reading | None:
    """In "Lux pours Avon's potion down his throat", it comes out of Avon's pack."""
    line = said.line
    owners = ((at, line.longest(at, "name")) for at in line.starts("characters") if at)
    at, owner = next(((at, o) for at, o in owners if o and line.word(o.end) == "s"), (0, None))
    if not (owner and line.at(owner.end + 1, "item")):
        return None
    rest = line.written(owner.end + 1, len(line))
    rest = re.sub(r"(?i)\b(?:him|his|her)\b", lambda _: str(owner.value), rest)
    used = said.wholly([f"{line.written(0, at)} the {rest}"], ("use",))
    match used.intents if used else ():
        case [Intent(actors=[user], goods=[good]) as use] if user != owner.value:
            one = good.but(count=1, bundles=False)
            lent = Intent(name="give", actors=(owner.value,), targets=(user,), tags=("handed",))
            return Reading("act", (lent.but(goods=(one,)), use))
    return None


def spoils_taken(said: Sentence) -> Reading | None:
    """Only offered, since the chest may hold less than the room does."""
    takes = said.fits(
        r"(?:they|we|the party) (?:[\w ]+ and )?(?:(?:take|grab|pocket)s? (?:everything"
        r" (?:in|from) the \w+|(?:all )?the (?:treasure|loot))|loots? (?:the \w+ and )the room)"
    )
    if not (takes and said.context.at_a_place) or "not" in said.line.words:
        return None
    plain = "we loot the room"
    intents = said.read(plain).intents
    return offered(plain, *intents) if said.context.outcome(intents) else None


def bought_new(said: Sentence) -> Reading | None:
    """ "A new spear" is the one in the price list."""
    line, text = said.line, said.line.text
    for at in reversed(range(len(line))):
        if line.words[at] in ("new", "fresh", "replacement") and line.at(at + 1, "item"):
            text = text[: line.tokens[at].start] + text[line.tokens[at + 1].start :]
    reading = said.wholly([text], ("buy",)) if text != line.text else None
    return reading if reading and not any(intent.title for intent in reading.intents) else None
