"""Sums of money, things that only sound like money, and lists of treasure."""

from lexicon.terms.numbers import is_a_size
from lexicon.text.line import Line, Term
from lexicon.text.tokens import word_lists
from models.intents import COINS, Good
from models.words import singular, slug

_ARTICLES = {"a", "an", "the", "another", "his", "her", "their", "my", "your", "some"}
_METALS = ("gold", "silver")
_STILL_MONEY = {"single", "last", "spare", "more", "extra", "whole", "only", "remaining"}
_PAYING = {"find", "finds", "pay", "pays", "earn", "earns"}
_LONGEST_PAYEES = 40  # words
_TOWARD = {"in", "into", "to", "from", "out", "of"}
_HOLDERS = {"bag", "pouch", "purse", "sack", "pile", "chest"}
_HOLDING = {"of", "with", "containing", "holding"}
_LONGEST_NAME = 5


def spot_stores(line: Line) -> None:
    """In "the party purse", the party is nobody."""
    for start in line.starts("store"):
        for at in range(start, max(term.end for term in line.at(start, "store"))):
            line.terms[at].pop("group", None)
            line.terms[at].pop("collective", None)


def spot_trinkets(line: Line) -> None:
    """Notes `trinket` in place of `money`: a lucky coin and a silver ring are things.

    So is a 10 foot pole, whose number counts nothing.
    """
    for at in range(len(line)):
        if is_a_size(line, at):
            line.terms[at + 1].pop("counted", None)
            line.note("trinket", at, at + 2, True)
        money = line.longest(at, "money")
        if money and (_describes(line, at, money.end) or _is_a_keepsake(line, at, money.end)):
            for kind in ("money", "field", "counted"):
                line.terms[at].pop(kind, None)
            line.note("trinket", at, money.end, True)


def _describes(line: Line, at: int, end: int) -> bool:
    """As in "2 gold teeth" and "a coin purse", but not in "40 gold hidden there"."""
    after = line.word(end)
    if line.word(end - 1) == "coin":
        return after in _HOLDERS and not line.pauses(end)
    if line.word(end - 1) not in _METALS or line.pauses(end) or _is_a_link(line, end):
        return False
    several = any(term.value > 1 for term in line.at(max(0, at - 1), "number"))
    return not several or after == "teeth" or singular(after) != after


def _is_a_link(line: Line, at: int) -> bool:
    word = line.word(at)
    linking = word in word_lists()["never_named"] or word in line.soft or word == "worth"
    return linking or not line.terms[at].keys().isdisjoint({"names", "each", "number", "signed"})


def _is_a_keepsake(line: Line, at: int, end: int) -> bool:
    starts = range(max(0, at - 3), at)
    if any(term.end >= end for start in starts for term in line.at(start, "item")):
        return True
    for start in reversed(starts):
        if line.word(start) in _ARTICLES or (line.word(start) == "s" and start):
            return line.word(end - 1) == "coin" and start < at - 1
        telling = line.terms[start].keys() & {"names", "number", "money"}
        if telling or line.word(start) in _STILL_MONEY or _is_a_link(line, start):
            return False
    return False


def spot_all_money(line: Line) -> None:
    """Without the "all", money is too vague to be counted."""
    for at, word in enumerate(line.words):
        if word in ("money", "cash") and line.word(at - 2) == "all":
            line.note("goods", at - 2, at + 1, Good(item=COINS))


def spot_sums(line: Line) -> None:
    """Notes `sum`: so many coins. A bag of them is one, and so is a number that is paid."""
    for at in range(len(line)):
        number = line.longest(at, "number")
        if number and not line.at(at, "goods") and _is_paid(line, at, number.end):
            line.note("goods", at, number.end, Good(item=COINS, count=number.value))
        for term in line.at(at, "goods"):
            if term.value.item == COINS and term.value.count is not None:
                line.note("sum", at, term.end, term.value)
                if line.word(at - 1) in _HOLDING and line.word(at - 2) in _HOLDERS:
                    start = at - 2 - (line.word(at - 3) in _ARTICLES)
                    line.note("goods", start, term.end, term.value)


def _is_paid(line: Line, at: int, end: int) -> bool:
    after = end
    while line.word(after) in _TOWARD:
        after += 1
    if after > end and line.at(after, "store"):
        return True
    if not (line.closes(end) or line.at(end, "each") or line.word(end) == "to"):
        return False
    verbs = (n for n in range(max(at - _LONGEST_PAYEES, 0), at) if line.words[n] in _PAYING)
    return any(n + 1 == at or any(t.end == at for t in line.at(n + 1, "names")) for n in verbs)


def spot_hauls(line: Line) -> None:
    """Notes `lot`: a list of goods, listed or made up. A `haul` is one that only this can read."""
    if "worth" not in line.words and not any("sum" in t or "store" in t for t in line.terms):
        return
    for start in range(len(line)):
        at, goods = start, list[Good]()
        while entry := _entry(line, at):
            goods.append(entry.value)
            line.note("lot", start, entry.end, tuple(goods))
            mixed = any(good.item == COINS for good in goods) and any(good.name for good in goods)
            if mixed or any(good.worth for good in goods):
                line.note("haul", start, entry.end, tuple(goods))
            at = entry.end + (line.word(entry.end) in ("and", "plus"))
            if at == entry.end and not line.pauses(at):
                break


def _entry(line: Line, at: int) -> Term | None:
    known = line.longest(at, "goods")
    whole = known and (line.pauses(known.end) or _ends_a_name(line, known.end))
    entry = known if whole else _made_up(line, at)
    if entry is None or line.word(entry.end) != "worth" or entry.value.item == COINS:
        return entry
    if (worth := line.longest(entry.end + 1, "number")) is None:
        return entry
    end = (line.longest(worth.end, "money") or worth).end
    each = line.longest(end, "each")
    apiece = worth.value if each else worth.value // max(1, entry.value.count or 1)
    return Term(each.end if each else end, entry.value.but(worth=apiece))


def _ends_a_name(line: Line, at: int) -> bool:
    return _is_a_link(line, at) and (line.word(at) != "of" or _is_a_link(line, at + 1))


def _made_up(line: Line, at: int) -> Term | None:
    count = line.longest(at, "number")
    if not (count or line.word(at) in _ARTICLES) or line.at(at, "names") or line.at(at, "store"):
        return None
    start = end = count.end if count else at + 1
    while end < min(len(line), start + _LONGEST_NAME) and (end == start or not line.pauses(end)):
        if _ends_a_name(line, end):
            break
        end += 1
    is_heading = line.text[line.tokens[end - 1].end :].startswith(":")  # "the lair: 20 coins"
    if end == start or is_heading or any(line.at(place, "money") for place in range(start, end)):
        return None
    name = line.written(start, end)
    name = singular(name) if count and count.value > 1 else name
    return Term(end, Good(item=slug(name), name=name, count=count.value if count else None))
