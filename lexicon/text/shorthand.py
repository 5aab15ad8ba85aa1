"""Signs that stand for words in a typed line, and courtesies that stand for nothing."""

import re

from models.dice import Roll
from models.regexes import lazy

_FACES = re.compile(r"\s*(\d)\s*[+/]\s*(\d)(?:\s*[+/]\s*(\d))?[\s.!]*")
_ONE_DIE = re.compile(r"\s*1?d\d+\s*[=:]\s*(\d+)[\s.!]*", re.IGNORECASE)
_WORKED = re.compile(r"\s*\d*d\d+[-+\d\s]*(?:=>?|->|:)\s*(\d.*)", re.IGNORECASE)
_ON_A_DIE = lazy(r"(\w+) on (?:the|my|his|her) d(\d{1,3})\b")
_TIERS = {"10+": "success", "7-9": "partial", "6-": "miss"}
_COUNTED = "hp|xp|coins|gold|gp|stress|exhaustion|exh|rations|ammo|hold"
_SIGNS = [
    (
        re.compile(
            r"(?:^|,)\s*if (?:you|that\W?i?s|i|possible)\b[^,.\d]{0,40}(?=[,.?!]|$)",
            re.IGNORECASE,
        ),
        "",
    ),
    (re.compile(r"(?<=[^\W\d]{2})(?<![Rr]oll)\+(?=[^\W\d]{2})"), " and "),
    (re.compile(r"(?<=[^\W\d]{2}) ?(?:#|\b(?:number|nr\.?) )(?=\d)", re.IGNORECASE), " "),
    (re.compile(r"[, ]+(?:btw|lol|lmao|fyi|tho|haha)\W*$", re.IGNORECASE), ""),
    (re.compile(r" (?:in)?to (?:the )?(?:initiative|fight|combat|encounter|scene)\b"), ""),
    (re.compile(r"(?<=\d) n (?=\d)"), " and "),
    (re.compile(r"\bt['’](?=\w{3})", re.IGNORECASE), "the "),
    (re.compile(r"^\*(?=\w)"), "no, it was "),
    (re.compile(r"\b(\d+)h\b"), r"\1 hours"),
    (re.compile(r"\b(?:a )?half (?:hour|hr)\b", re.IGNORECASE), "half an hour"),
    (re.compile(r"\b(?:a )?quarter of an hour\b", re.IGNORECASE), "15 minutes"),
    (re.compile(r"\s*([-+])=\s*"), r" \1"),
    (re.compile(r"(?<=\w)(?:(-)-|(\+)\+)$"), r" \1\g<2>1"),
    (re.compile(rf"\b({_COUNTED})\s*([-+−]\d+)(?! ?[a-z])", re.IGNORECASE), r"\2 \1"),
    (re.compile(r"(?<=[a-z\d])\.(?=[a-z]{2})"), " "),
    (re.compile(r"(?<=damage )[x×] ?([23])\b|\b([23])[x×](?= damage)"), r"times \1\2"),
    (re.compile(r"(?<![\w\]])[x×](\d+)\b|\b(\d+)[x×](?=\s)"), r"\1\2"),
    (re.compile(r"\s*(?:[-=]*>|→)\s*"), " to "),
    (re.compile(r"\s*(?:<-|←)\s*"), " gets "),
    (re.compile(r"\$(\d+)"), r"\1 coins"),
    (re.compile(r"\$|(?<=\d) ?[cg]\b"), " coins"),
    (re.compile(r"(?<!\S)[-−](?=[^\W\d])"), "minus "),
    (re.compile(r"(?<!\S)/(?=\w)"), ""),
    (re.compile(r"\s*=\s*"), " is "),
]


def as_thrown(text: str, roll: Roll) -> str:
    """`6+5`, `2/6` and `d20=4` are faces. A second number that is the roll's bonus is that."""
    if faces := _FACES.fullmatch(text):
        said = [int(face) for face in faces.groups() if face]
        fits = len(said) == len(roll.missing) and all(map(int.__le__, said, roll.missing))
        if fits and ("/" in text or said[1:] != [roll.dice.bonus]):
            return f"dice {' '.join(map(str, said))}"
    if by_die := _by_die(text, roll):
        return f"dice {' '.join(by_die)}"
    if die := _ONE_DIE.fullmatch(text):
        return f"{die[1]} on the die"
    worked = _WORKED.fullmatch(text)
    return as_thrown(worked[1], roll) if worked else _TIERS.get(text.strip(), text)


def _by_die(text: str, roll: Roll) -> list[str]:
    """ "Three on the d4 and six on the d10", in the order that the roll wants them."""
    said = [(int(sides), face) for face, sides in _ON_A_DIE.findall(text)]
    if not said[1:] or {*re.findall(r"\w+", _ON_A_DIE.sub("", text))} - {"and", "a", "an"}:
        return []
    if sorted(sides for sides, _ in said) != sorted(roll.missing):
        return []
    faces = {sides: iter([face for of, face in said if of == sides]) for sides in roll.missing}
    return [next(faces[sides]) for sides in roll.missing]


def in_words(text: str) -> str:
    for sign, words in _SIGNS:
        text = sign.sub(words, text)
    return text
