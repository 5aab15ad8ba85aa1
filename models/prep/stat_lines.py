"""What each line of copied stat blocks is, judged by itself. `stat_pages.py` groups them."""

import re
from typing import Literal, NamedTuple

from models.prep import stat_shapes as shapes
from models.prep.stat_blocks import LONGEST_BLOCK, split_name
from models.prep.stat_shapes import figures_in
from models.regexes import lazy

Form = Literal["blank", "rule", "bullet", "headed", "stats", "tags", "title", "name", "prose"]
PARTS = ("bullet", "headed", "stats", "tags")

_DRESSING = lazy(r"\*{2,}|\*(?=\S)|(?<=\S)\*|(?<!\w)_+|_+(?!\w)|</?(?:b|i|em|strong|br)>")
_RULE = lazy(r"[-=*_~|:#`+\s]{3,}|\d{1,3}")  # or a page's number
_BULLET = lazy(r"[•●▪◦‣·■○►➤\uf0b7] ?|[-*+–—]\s+(?!\d+\b)|-(?=[A-Z])|\d[.)] (?=\D)")
_LABEL_ALONE = lazy(r"(?i)instinct|(?:gm |monster )?moves|special qualit\w+|description")
_OTHER_LABEL = lazy(r"(?i)(?:organi[sz]ation|size|stats|(?:attack|weapon) tags) ?: ?")
_DASHED_LABEL = lazy(r"(?i)^(instinct|moves|special qualit\w+|attack|tags) ?[-–—] ?")
_NAMED_DAMAGE = lazy(rf"(?i)^damage ?: ?(?={shapes.ATTACK.pattern})(?!{shapes.DICE.pattern})")
_OPENS_ATTACK = lazy(rf"(?i)[\s:(]*(?:{shapes.DICE.pattern}|\d+ damage)")
_TELLING = lazy(
    rf"(?i)^[\W\d]|[:*_<|]|hp|hit ?point|health|{shapes.ORGANIZATIONS}|{shapes.MONSTER}"
)
_LINKS = {"of", "the", "a", "an", "in", "and", "o'", "de", "von", "from", "with", "on"}
_MOST_NAME_WORDS = 7
_MOST_LOOSE_WORDS = 7  # beside the numbers, in a line that is not a sentence


class StatLine(NamedTuple):
    text: str
    form: Form
    number: int = 0
    marked: bool = False  # as a name, by a "#" or a label

    @property
    def has_hp(self) -> bool:
        return self.form in ("stats", "title", "headed") and "HP" in figures_in(self.text)

    @property
    def is_organized(self) -> bool:
        """Whether it says solitary, group or horde, which a block does once."""
        said = split_name(self.text)[1] if self.form == "title" else self.text
        return self.form in ("tags", "stats", "title") and bool(shapes.ORGANIZED.search(said))

    def under_a_name(self) -> "StatLine":
        """There, "Undead, Solitary" is two tags, and not a monster with one."""
        is_list = self.form == "title" and re.match(r"\w+,", self.text) and not self.marked
        return self._replace(form="tags") if is_list and not figures_in(self.text) else self

    @property
    def has_instinct(self) -> bool:
        return bool(re.search(r"(?i)\binstinct ?:|^instinct\b", self.text))


def stat_line(raw: str, number: int = 0) -> StatLine:
    text = re.sub(r"[^\S\t]+", " ", raw).strip().lstrip("> ")
    if not text or _RULE.fullmatch(text):
        return StatLine("", "rule" if text and not text.isdigit() else "blank", number)
    bullet = _BULLET.match(text)
    text = _DRESSING.sub("", text[bullet.end() :] if bullet else text).strip()
    text = re.sub(r"\s*\|\s*", "\t", text).strip()
    text, marks = re.subn(r"(?i)^#+ ?|^name ?: ?", "", text)
    text = _NAMED_DAMAGE.sub("Attack: ", _DASHED_LABEL.sub(r"\1: ", text))
    if _LABEL_ALONE.fullmatch(text):
        text += ":"
    if label := _OTHER_LABEL.match(text):
        text = text[label.end() :]
    form = _form(text, marked=bool(marks)) if len(text) <= LONGEST_BLOCK else "prose"
    if bullet and bullet[0][0].isdigit() and form == "title":  # a numbered entry
        bullet = None
    # A blog may put a bullet before every part, and not only before the moves.
    is_labelled = form == "headed" or (form == "stats" and _is_all_stats(text))
    if bullet and not (is_labelled or (form == "tags" and shapes.ORGANIZED.search(text))):
        form = "bullet"
    return StatLine(text, form, number, marked=bool(marks))


def may_open_a_block(raw: str) -> bool:
    """A quick look, which rules out nearly all that is said in play."""
    return bool(_TELLING.search(raw)) or is_titled(raw.replace(",", ""))


def is_titled(name: str) -> bool:
    words = name.split()
    capitals = all(not word[0].islower() or word in _LINKS for word in words)
    return 0 < len(words) <= _MOST_NAME_WORDS and name[0].isupper() and capitals


def _form(text: str, *, marked: bool) -> Form:
    if shapes.HEADING.match(text):
        return "headed"
    if shapes.FIGURE.match(re.sub(r"(?i)^\(|^level \d+, ", "", text)):
        return "stats"
    if shapes.LONE_TAG.match(text.lstrip("(")) and _is_tag_list(text):
        return "stats" if figures_in(text) else "tags"
    name, rest = split_name(text)
    opening = rest.lstrip(" \t,:;(-–—.")
    if _OPENS_ATTACK.match(rest) and not marked:
        return "stats" if _is_all_stats(text) or shapes.BOOK_ATTACK.search(text) else "prose"
    is_short = 0 < len(name.split()) <= _MOST_NAME_WORDS
    goes_on = shapes.LONE_TAG.match(opening) or shapes.FIGURE.match(opening)
    if marked or (goes_on and is_short and (is_titled(name) or "\t" in rest[:1])):
        return "title"
    if is_titled(name) and shapes.ORGANIZED.search(rest) and _is_tag_list(opening):
        return "title"
    if shapes.ATTACK.match(text) and (shapes.BOOK_ATTACK.search(text) or _is_all_stats(text)):
        return "stats"
    if is_short and not opening and not text.endswith((".", "!", "?", ",")):
        return "name"
    if is_titled(name) and "HP" in figures_in(rest) and rest[:1] != ".":
        return "title"
    return "stats" if figures_in(text) and _is_all_stats(text) else "prose"


def _is_tag_list(text: str) -> bool:
    """Up to its first number. "Large Rat" and "Close Quarters Golem" are names."""
    listed = re.split(r"[,;\t|()/.]| [-–—] ", shapes.FIGURE.split(text)[0].strip("( "))
    if figures_in(text) and shapes.ORGANIZATION.match(listed[0]):
        return True
    untagged = [shapes.TAG.sub("", each).split() for each in listed]
    is_named = bool(untagged[0]) and bool(shapes.TAG.match(listed[0]))
    return not is_named and (bool(figures_in(text)) or all(len(each) < 3 for each in untagged))


def _is_all_stats(text: str) -> bool:
    loose = re.findall(r"[^\W\d]+", shapes.TAG.sub("", shapes.FIGURE.sub("", text)))
    most = _MOST_LOOSE_WORDS if "HP" in figures_in(text) or "(" in text else 2
    return len(loose) <= most
