"""Taking a move's text apart: its name, trigger, roll, tiers and lists. No word is left out."""

import re
from dataclasses import dataclass, field

from models.regexes import lazy
from models.words import without_controls

_TYPESET = str.maketrans({"‘": "'", "’": "'", "“": '"', "”": '"', "−": "-", "\xa0": " "})
_EMPHASIS = lazy(r"\*\*|__|(?<![\w*])[*_](?=\w)|(?<=[\w.,:+])[*_](?![\w*])")
_BULLET = lazy(r"^ *(?:[-*–—+] +|[•◦▪●‣·✴✶★] *|\d[.)] +(?![Oo]n an? ))", re.MULTILINE)
_BULLET_IN_LINE = lazy(r" *[•◦▪●‣✴✶★] *| \* ")
_DASHED_LIST = lazy(r":( - .*)")
_SENTENCE_END = lazy(r"(?<!e\.g\.)(?<!i\.e\.)(?:(?<=[.!?])|(?<=[.!?][\")])) +")

_BANDS = {
    "great": r"12 ?\+|12 or (?:more|higher|better)",
    "success": r"10 ?\+|10 or (?:more|higher|better|above)|10 ?[-–] ?11|strong hit|full success",
    "partial": r"7 ?(?:[-–—]+|to) ?9|weak hit|partial(?: success| hit)?",
    "hit": r"7 ?\+|7 or (?:more|higher|better)|hit|success",
    "miss": r"6 ?[-–](?!\d)|6 or (?:less|lower|under|below)|[12] ?[-–] ?6|miss|fail(?:ure)?",
}
_BAND = "|".join(f"(?P<{name}>{said})" for name, said in _BANDS.items())
_TIER = lazy(
    rf"(?:(?P<on>\b(?:(?:and|but) )?on (?:an? )?(?:roll of )?)|^|(?<=[.!?;,:] ))(?:{_BAND})"
    r"(?!\w)(?: ?\((?:miss|6-|7\+|10\+|7-9)\))?(?(on)|(?:(?<=[-–+9])|(?= ?:)))"
    r"(?: ?[,:]| [-–—] )? *",
    re.IGNORECASE,
)
_ROLL = lazy(
    r"\broll(?: 2d6)?(?: ?\+ ?| plus | with (?=\w+[.,:])| (?=(?:str|dex|con|int|wis|cha)\b))"
    r"(?P<added>[^.,;:!\n()]*)",
    re.IGNORECASE,
)
_WHEN = lazy(r"\bwhen(?:ever)?\b", re.IGNORECASE)
_NAMED = lazy(r"([^.:!?\n]{1,80}?[!?]?)(?:[.:,\n]|(?<=[!?])| [-–—])\s*(?=when|roll)", re.I)
_FOR_ALL = lazy(r"either way|in (?:any|either) case|regardless|whatever|no matter", re.I)
_SPENDING = lazy(r"(?:[^.]*, )?(?:you (?:may|can) )?spend\b", re.IGNORECASE)


@dataclass
class Passage:
    """Sentences that hold for one band of results, or for the move as a whole, and their list."""

    band: str = ""
    sentences: list[str] = field(default_factory=list)
    items: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join(self.sentences)


def tidied(text: str) -> str:
    """Plain text, with a line for each paragraph, and one that starts "- " for each bullet."""
    text = without_controls(text.replace("\r\n", "\n")).translate(_TYPESET)
    text = _BULLET.sub("- ", re.sub(r"(?m)^ *(?:#+|>) *", "", re.sub(r"[^\S\n]+", " ", text)))
    text = _BULLET_IN_LINE.sub("\n- ", _EMPHASIS.sub("", text))
    text = _DASHED_LIST.sub(lambda found: ":" + found[1].replace(" - ", "\n- "), text)
    lines: list[str] = []
    for line in filter(None, map(str.strip, text.split("\n"))):
        if lines and _runs_on(lines[-1], line):
            lines[-1] += f" {line}"
        else:
            lines.append(line)
    return "\n".join(lines)


def _runs_on(before: str, line: str) -> bool:
    """Text from a PDF breaks its lines in mid-sentence."""
    if line.startswith("- ") or before[-1] in ".!?:" or _TIER.match(line) or _WHEN.match(line):
        return False
    return not line[0].isupper() or bool(re.search(r"(,|\+|\b(the|a|an|of|to|and|or))$", before))


def name_and_body(text: str) -> tuple[str, str]:
    found = _NAMED.match(text)
    if found and not _WHEN.match(text) and not _ROLL.match(text):
        return found[1].strip(' "'), text[found.end() :]
    return "", text


def added_to_roll(text: str) -> str | None:
    """The words after "roll+", if the move is rolled."""
    found = _ROLL.search(text)
    return _TIER.split(found["added"])[0].strip() if found else None


def before_roll(text: str) -> str:
    return _ROLL.split(text)[0]


def has_tiers(text: str) -> bool:
    return any(_TIER.search(line.removeprefix("- ")) for line in text.split("\n"))


def has_trigger(text: str) -> bool:
    return bool(_WHEN.match(text))


def goes_on(line: str) -> bool:
    """Whether a paragraph is plainly more of the move above it."""
    return bool(_TIER.match(line) or _FOR_ALL.match(line) or _SPENDING.match(line))


def sentences_of(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(text.strip(" ,;")) if sentence]


def passages_of(body: str) -> list[Passage]:
    """In the order written. A new paragraph ends a tier, as does talk of spending hold."""
    passages = [Passage()]
    for line in body.split("\n"):
        bulleted, text = line.startswith("- "), line.removeprefix("- ")
        marks = [mark for mark in _TIER.finditer(text) if _opens_tier(text, mark)]
        lead = text[: marks[0].start()] if marks else text
        if bulleted and lead:
            passages[-1].items.append(lead.strip())
        elif lead:
            if passages[-1].sentences or passages[-1].items:
                passages.append(Passage())
            _extend(passages, lead)
        for mark, following in zip(marks, [*marks[1:], None], strict=False):
            passages.append(Passage(next(band for band in _BANDS if mark[band])))
            _extend(passages, text[mark.end() : following.start() if following else None])
    return passages


def _opens_tier(text: str, mark: re.Match[str]) -> bool:
    """One that follows "if ..." in its sentence is part of that condition."""
    sentence = re.split(r"[.!?] ", text[: mark.start()])[-1]
    return bool(_ROLL.search(sentence)) or not re.match(r"(?i)(if|when|unless)\b", sentence)


def _extend(passages: list[Passage], text: str) -> None:
    for sentence in sentences_of(text):
        last = passages[-1]
        if last.band and last.sentences and _FOR_ALL.match(sentence):
            passages.append(Passage("all"))
        elif last.band and last.sentences and _SPENDING.match(sentence):
            passages.append(Passage())
        passages[-1].sentences.append(sentence)
