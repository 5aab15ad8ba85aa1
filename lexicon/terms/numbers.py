"""Numbers and dice, in digits or in words."""

import re

from lexicon.text.line import Line

SMALL = [
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen"),
]
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"]
_WORDS = {word: n for n, word in enumerate(SMALL)} | {w: 20 + 10 * n for n, w in enumerate(_TENS)}
_SEVERAL = {"ones": 1, "twos": 2, "threes": 3, "fours": 4, "fives": 5, "sixes": 6}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000}
_SIZES = {"foot", "ft", "inch"}
_SIGNS = {"plus": 1, "minus": -1, "negative": -1}
_DIE = re.compile(r"[bw]\[.*\]|\d*d(\d+|%)(k[hl]\d*)?([x*]\d+)?", re.ASCII)
_NTH = re.compile(r"(\d{1,3})(st|nd|rd|th)", re.ASCII)
_DIGITS = re.compile(r"\d{1,9}", re.ASCII)
_MORE = {"extra", "additional", "bonus"}
_MOST_TERMS = 12
_KEPT = {"lowest": "kh", "worst": "kh", "highest": "kl", "best": "kl"}

NUMBER_WORDS = frozenset({*_WORDS, *_SCALES, *_ORDINALS, *_SIGNS})
_OPENING = {*NUMBER_WORDS, *_SEVERAL, "a", "half"}


def spot_numbers(line: Line) -> None:
    """Notes `number`, `modifier` (with its sign), `signed` (either), `ordinal` and `dice`."""
    for at, word in enumerate(line.words):
        if word not in _OPENING and not word[:1].isdigit():
            continue
        if found := _number(line, at):
            line.note("number", at, *found)
            line.note("signed", at, *found)
        if word in _SIGNS and (found := _number(line, at + 1)):
            for kind in ("modifier", "signed"):
                line.note(kind, at, found[0], _SIGNS[word] * found[1])
        if line.words[at : at + 3] == ["a", "couple", "of"]:
            line.note("number", at, at + 3, 2)
        if word in _SEVERAL or (_DIGITS.fullmatch(word) and line.word(at + 1) == "s"):
            line.note("several", at, at + 1 + word.isdigit(), _SEVERAL.get(word) or int(word))
        if word in _ORDINALS:
            line.note("ordinal", at, at + 1, _ORDINALS.index(word) + 1)
        elif nth := _NTH.fullmatch(word):
            line.note("ordinal", at, at + 1, int(nth[1]))
    if any(word == "d" or _DIE.fullmatch(word) for word in line.words):
        for at in range(len(line)):
            _spot_dice(line, at)


def is_a_size(line: Line, at: int) -> bool:
    """ "A ten foot pole" is one pole."""
    return at > 0 and line.word(at + 1) in _SIZES and line.word(at - 1) in ("a", "an")


def _only_points(line: Line, at: int) -> bool:
    """ "She'll take that one" counts nothing, though "make that one" may."""
    is_picked = line.word(at - 1) in ("that", "this") and line.word(at - 2) not in ("make", "call")
    return line.word(at) == "one" and is_picked and not line.pauses(at) and line.closes(at + 1)


def _number(line: Line, at: int) -> tuple[int, int] | None:
    word, end = line.word(at), at + 1
    if is_a_size(line, at) or _only_points(line, at):
        return None
    if word == "half" and line.words[end : end + 2] == ["a", "dozen"]:
        return end + 2, _SCALES["dozen"] // 2
    if _DIGITS.fullmatch(word):
        return end, int(word)
    if word not in _WORDS and not (word == "a" and line.word(end) in _SCALES):
        return None
    value = _WORDS.get(word, 1)
    if value >= 20 and 0 < _WORDS.get(line.word(end), 0) < 10 and not line.pauses(end):
        value, end = value + _WORDS[line.word(end)], end + 1
    if scale := _SCALES.get(line.word(end)):
        value, end = value * scale, end + 1
        after = end + (line.word(end) == "and")
        if _WORDS.get(line.word(after)) and (rest := _number(line, after)) and rest[1] < scale:
            end, value = rest[0], value + rest[1]
    return end, value


def _die(line: Line, at: int) -> tuple[int, str] | None:
    """One term: `2d6`, or the same said aloud as "two d six"."""
    if _DIE.fullmatch(line.word(at)):
        return at + 1, line.word(at)
    count = line.longest(at, "number")
    after = count.end if count else at
    many = str(count.value) if count else ""
    if count and line.pauses(after):
        return None
    if line.word(after) == "d" and (sides := line.longest(after + 1, "number")):
        return sides.end, f"{many}d{sides.value}"
    if count and line.word(after).startswith("d") and _DIE.fullmatch(line.word(after)):
        return after + 1, many + line.word(after)
    return None


def _with_dropped(line: Line, at: int, die: str) -> tuple[int, str]:
    """ "4d6 drop lowest" is 4d6kh3."""
    which = at + 1 + (line.word(at + 1) == "the")
    count = die.partition("d")[0]
    if line.word(at) in ("drop", "dropping") and line.word(which) in _KEPT and count.isdigit():
        return which + 1, f"{die}{_KEPT[line.word(which)]}{int(count) - 1}"
    return at, die


def _spot_dice(line: Line, start: int) -> None:
    """Dice after a sign, or after a word such as "extra", are added to something."""
    sign = _SIGNS.get(line.word(start), int(line.word(start) in _MORE))
    if not (first := _die(line, start + abs(sign))):
        return
    at, text = _with_dropped(line, *first)
    text = f"-{text}" if sign < 0 else text
    for _ in range(_MOST_TERMS):
        line.note("bonus_dice" if sign else "dice", start, at, text)
        if line.word(at) not in _SIGNS or line.pauses(at):
            return
        number = line.longest(at + 1, "number")
        if not (term := _die(line, at + 1) or (number and (number.end, str(number.value)))):
            return
        at, text = term[0], f"{text}{'+' if _SIGNS[line.word(at)] > 0 else '-'}{term[1]}"
