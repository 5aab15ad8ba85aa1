"""Taking one line of a prep file apart: its labels, or its kind, number and name."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from models.prep.file.outline import Node
from models.prep.file.vocabulary import is_label, kind_called, words
from models.prep.stat_blocks import LONGEST_BLOCK, split_name
from models.prep.stat_shapes import BOOK_ATTACK
from models.words import slug

_DASH = r" +-{1,2} +| *[–—] *"
_LABEL = re.compile(rf"([^:\n]{{1,30}}?) ?(?:::?|{_DASH})(.*)", re.DOTALL)
NEXT_LABEL = re.compile(r"(?:(?<=[.!?])\s|[;,]\s|\s[|·•]\s|\n)(?=([^\W\d][\w ]{0,24}):)")
_NUMBER = re.compile(rf"#?(\d{{1,4}})(?:[.):](?!\d) *|{_DASH}|( +)(?=[A-Z])|$)(.*)", re.DOTALL)
_CODE = re.compile(rf"([A-Z]\d{{1,3}}|\d{{1,3}}[a-fA-F])(?:[.):] *|{_DASH}| +(?=[A-Z]))")
_KIND_FIRST = re.compile(
    rf"([^\d:\n]{{1,20}}?)(?: #?(\d{{1,4}})\b(?! [a-z])[.)]?|(?=:|{_DASH}))(.*)", re.DOTALL
)
_STEADING_OF = re.compile(r"(?:the )?(village|hamlet|town|city) of (.+)", re.IGNORECASE)
_KIND_LAST = re.compile(r"(.{1,80}?) (?:\(([\w ]+)\)|\[([\w ]+)\]|#([\w-]+))(.*)", re.DOTALL)
_AFTER_NAME = re.compile(rf":|{_DASH}| (?=\()|\n|(?<=\w{{4}})\. ")
_BRACKETED = re.compile(r"\(((?:[^()]|\([^()]*\))*)\)(.*)", re.DOTALL)
_EDGES = " \n:,-–—"
_MOST_WORDS = 7  # in a name that nothing marks as one


class Title(NamedTuple):
    kind: str  # empty if it is not said
    name: str
    number: int | None
    rest: str  # what follows the name
    called: str = ""  # the word for its kind, which may say more: "village"
    coded: bool = False  # its name starts with a key such as "A1", in place of a number

    @property
    def keyed(self) -> bool:
        return self.number is not None or self.coded


def label_of(node: Node) -> tuple[str, str]:
    """And the words after it. A heading or a few words alone may be all label."""
    if node.lead and len(node.lead) < 30 and ":" not in node.lead.rstrip(": "):
        return node.lead.strip(f"{_EDGES}."), node.text[len(node.lead) :].lstrip(_EDGES)
    if found := _LABEL.fullmatch(node.text):
        return found[1].strip(), found[2].strip()
    return (node.text, "") if node.children or node.form == "heading" else ("", node.text)


def statements_in(node: Node) -> Iterator[Node]:
    """One line may hold several: "Wants: peace. Secret: she rang the bell"."""
    found = () if node.form == "row" or node.ticked is not None else NEXT_LABEL.finditer(node.text)
    cuts = [cut for cut in found if is_label(cut[1])]
    starts, ends = [0, *(cut.end() for cut in cuts)], [*(cut.start() for cut in cuts), None]
    for start, end in zip(starts, ends, strict=True):
        text, children = node.text[start:end], [] if end else node.children
        if start:
            yield Node(text, node.line, "item", children)
        else:
            yield replace(node, text=text, children=children)


def title_of(node: Node) -> Title:
    text, number, called = node.text, node.number, ""
    # With only a space after it, the number in a plain line is a count: "3 Goblins".
    if (found := _NUMBER.fullmatch(text)) and (node.form == "heading" or not found[2]):
        number, text = int(found[1]), found[3]
    if (found := _KIND_FIRST.fullmatch(text)) and kind_called(found[1]):
        called, text = found[1], found[3].lstrip(_EDGES)
        number = int(found[2]) if found[2] else number
        if text.startswith("(") and (inner := _BRACKETED.fullmatch(text)):  # "Room 2 (Larder)"
            text = "".join(inner.groups())
    elif (found := _STEADING_OF.fullmatch(text)) and node.form == "heading":
        called, text = found[1], found[2]
    elif node.form in ("row", "callout") and node.label not in ("danger", "") and node.text:
        called = node.label * bool(kind_called(node.label))
    elif (found := _KIND_LAST.fullmatch(text)) and (last := found[2] or found[3] or found[4]):
        called, text = (last, found[1] + found[5]) if kind_called(last) else ("", text)
    code = _CODE.match(text)
    text = text[code.end() :] if code else text
    in_bold = len(node.lead) - (len(node.text) - len(text))
    if node.lead and node.lead != node.text and node.text.endswith(text) and in_bold > 0:
        name, rest = text[:in_bold], text[in_bold:]
    elif node.form == "paragraph" and not called and "\n" in text and BOOK_ATTACK.search(text):
        name, rest = split_name(text[:LONGEST_BLOCK])  # as it was pasted from a book
        rest += text[LONGEST_BLOCK:]
    else:
        name, rest = _parted(text, at_commas=node.form not in ("heading", "row"))
    name = name.strip(_EDGES).rstrip(".")
    rest = rest.lstrip(f"{_EDGES}.")
    if rest.startswith("(") and (inner := _BRACKETED.fullmatch(rest)):
        rest = ", ".join(filter(None, [inner[1], inner[2].lstrip(_EDGES)]))
    name = f"{code[1]} {name}" if code else name
    return Title(kind_called(called), name, number, rest, called, bool(code))


def unnamed_room(title: Title, node: Node) -> Title:
    """A numbered room may have no name, or go straight into its description."""
    named = node.form == "heading" or is_a_name(title._replace(kind=""), replace(node, form="item"))
    if title.number is None or (named and slug(title.name)):
        return title
    start = node.text.find(title.name or title.rest)
    rest = node.text[start:] if title.name or title.rest else ""
    return title._replace(name=f"Room {title.number}", rest=rest)


def _parted(text: str, *, at_commas: bool) -> tuple[str, str]:
    name, rest = [*_AFTER_NAME.split(text, maxsplit=1), ""][:2]
    before, comma, after = name.partition(", ")
    if comma and (at_commas or not after[:1].isupper()):
        return before, text[len(before) :]
    return name, rest


def is_a_name(title: Title, node: Node) -> bool:
    """Whether a line with no heading of its own starts by naming something."""
    said = title.name.split()
    if not slug(title.name) or len(said) > _MOST_WORDS or is_label(title.name):
        return False
    if node.lead or title.kind:
        return True
    long_words = [word for word in said if len(word) > 3]
    titled = sum(word[0].isupper() for word in long_words) * 2 > len(long_words)
    heads_a_block = "\n" in node.text and bool(BOOK_ATTACK.search(title.rest))
    stands_out = node.form != "paragraph" or heads_a_block or label_of(node)[0] == title.name
    is_sentence = not title.rest and node.text.endswith((".", "?", "!"))
    return stands_out and (titled or len(said) <= 3) and not is_sentence


def says_nothing(text: str) -> bool:
    return text.lower().rstrip(".") in words().nothing


def flattened(node: Node) -> str:
    """With all that is under it, as one line."""
    text = f"{node.label}: {node.text}" if node.form == "row" and node.label else node.text
    text = f"[x] {text}" if node.ticked else text
    under = "; ".join(filter(None, map(flattened, node.children)))
    if not (text and under):
        return text or under
    mark = ";" if node.form == "row" else "" if text.endswith((":", ".", "?", "!")) else ":"
    return f"{text}{mark} {under}"
