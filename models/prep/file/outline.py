"""Markdown as one tree, in which a heading, a bullet, a callout and a table's row are all alike."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from models.prep.file.escapes import shielded, straightened
from models.refusal import Refusal
from models.words import slug, without_controls

MOST_DEPTH = 20  # of lists and quotes
LONGEST_LINE = 20_000

_FRONT_MATTER = re.compile(r"\s*(---|\+\+\+) *\n((?:.*\n)*?)(?:\1|\.\.\.) *(?:\n|$)")
_PROPERTY = re.compile(r"([\w -]+?) *[:=](?: +(.*))?")
_COMMENT = re.compile(r"(?<!\\)(?:%%(.*?)(?:%%|\Z)|<!--(.*?)(?:-->|\Z))", re.DOTALL)
_PASTED_BULLET = re.compile(r"^([ \t]*)[•◦▪●‣–][ \t]+", re.MULTILINE)
_TIGHT_HEADING = re.compile(r"^(#{2,6})(?=[^\s#])", re.MULTILINE)
_WIKI_LINK = re.compile(r"!?\[\[([^\[\]|\n]*)(?:\|([^\[\]\n]*))?\]\]")
_DRESSING = re.compile(r"</?(?:b|i|u|em|strong|span|mark|div|p|center)\b[^<>]*>|==| \^[\w-]+$")
_SPACES = re.compile(r"[^\S\n]+")
_BREAK = re.compile(r"<br */?>")
_CALLOUT = re.compile(r"\[!([\w-]+)[^\]]*\][-+]? *(.*)", re.DOTALL)
_LEAD = re.compile(r"(?:\[[ xX]\] )?[^\W\d][\w' ]{0,24}(?: \d+)?::? ")
_DASHED = re.compile(r"[A-Z][\w' ]{0,24} [-–—] ")
_STRUCK = re.compile(r"~~(.+)~~", re.DOTALL)
_BOX = re.compile(r"\[([ xX])\](?: +|$)")
_NUMBER_COLUMNS = {"", "no", "number", "key", "room", "area"}
_BOLD_LINE = 7  # a line all in bold is a heading below the six that Markdown has
BOLD = "\x01"  # stands at each end of what was bold or italic, until the line is taken apart


@dataclass
class Node:
    text: str
    line: int
    form: Literal["heading", "paragraph", "item", "row", "quote", "callout"] = "paragraph"
    children: list["Node"] = field(default_factory=list)
    lead: str = ""  # the words in bold that it starts with
    number: int | None = None  # in a numbered list
    ticked: bool | None = None  # if it has a checkbox
    label: str = ""  # a callout's type, or the heading of a row's first column

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass
class Outline:
    properties: dict[str, str]  # from the front matter
    nodes: list[Node]
    comments: list[Node]


def outline_of(text: str) -> Outline:
    """Every line keeps its number."""
    for line, words in enumerate(text.split("\n"), 1):
        if len(words) > LONGEST_LINE:
            raise Refusal("prep_line_too_long", line=line, most=f"{LONGEST_LINE:,}")
    properties, text = _without_front_matter(straightened(without_controls(text)))
    comments, text = _without_comments(text)
    text = _TIGHT_HEADING.sub(r"\1 ", _PASTED_BULLET.sub(r"\1- ", text))
    tokens = _markdown().parse(text)
    if deep := next((t for t in tokens if t.level > 2 * MOST_DEPTH + 2 and t.map), None):
        raise Refusal("prep_too_deep", line=(deep.map or [0])[0] + 1, most=MOST_DEPTH)
    # The tree is of blocks only: a node for every word would double the time.
    for token in tokens:
        if token.type == "inline":
            token.content, token.children = _inline(token.children or ()), None
    return Outline(properties, _under_headings(SyntaxTreeNode(tokens).children), comments)


@cache
def _markdown() -> MarkdownIt:
    """An indent is only an indent, and `[a]: b` is text that must not vanish."""
    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 2 * MOST_DEPTH + 10})
    return parser.enable("table").disable(["code", "reference", "text_join"])


def _without_front_matter(text: str) -> tuple[dict[str, str], str]:
    found = _FRONT_MATTER.match(text)
    lines = [line for line in found[2].splitlines() if line.strip()] if found else []
    outer = [line for line in lines if line[0] not in " \t-#"]
    if not found or not all(map(_PROPERTY.fullmatch, outer)) or (lines and not outer):
        return {}, text  # it only starts with a rule
    values: dict[str, list[str]] = {}
    latest: list[str] = []
    for line in lines:
        if line[0] not in " \t-#" and (stated := _PROPERTY.fullmatch(line)):
            latest = values.setdefault(stated[1].lower(), [])
            line = stated[2] or ""
        latest += filter(None, [_unlinked(line.strip(" \t-\"'")).strip("[]")])
    properties = {key: ", ".join(parts) for key, parts in values.items()}
    return properties, "\n" * found[0].count("\n") + text[found.end() :]


def _without_comments(text: str) -> tuple[list[Node], str]:
    comments, kept, end, line = [], [], 0, 1
    for found in _COMMENT.finditer(text):
        line += text.count("\n", end, found.start())
        if words := (found[1] or found[2] or "").strip():
            comments.append(Node(words, line))
        kept += [text[end : found.start()], "\n" * found[0].count("\n")]
        end, line = found.end(), line + found[0].count("\n")
    return comments, "".join([*kept, text[end:]])


def _inline(tokens: Sequence[Token]) -> str:
    parts, address = [], ""
    for token in tokens:
        match token.type:
            case "text_special" | "code_inline":
                special = token.type == "text_special"
                parts.append(
                    shielded(without_controls(token.content)) if special else token.content
                )
            case "softbreak" | "hardbreak":
                parts.append("\n")
            case "strong_open" | "strong_close":
                parts.append(BOLD)
            case "link_open":
                address = "" if token.markup == "autolink" else str(token.attrs["href"])
            case "link_close" if address.startswith("http"):
                parts.append(f" {shielded(f'({address})')}")
            case "image":
                parts.append(token.content or str(token.attrs["src"]))
            case _:
                parts.append(token.content)
    return _BREAK.sub("\n", _DRESSING.sub("", _unlinked(_SPACES.sub(" ", "".join(parts)))))


def _unlinked(text: str) -> str:
    def shown(link: re.Match[str]) -> str:
        return link[2] or link[1].rpartition("#")[2].rpartition("/")[2]

    return _WIKI_LINK.sub(shown, text)


def _under_headings(blocks: Sequence[SyntaxTreeNode]) -> list[Node]:
    root = Node("", 0)
    opened = [(0, root)]
    for level, node in _leveled(blocks):
        while level and opened[-1][0] >= level:
            opened.pop()
        opened[-1][1].children.append(node)
        if level:
            node.form = "heading"
            opened.append((level, node))
    return root.children


def _leveled(blocks: Sequence[SyntaxTreeNode]) -> Iterator[tuple[int, Node]]:
    """Each with its level as a heading, or 0."""
    introducing: Node | None = None
    for block in blocks:
        line = block.map[0] + 1 if block.map else 0
        if block.type == "heading" and not _is_ruled_off(block):
            yield int(block.tag[1]), _node(block.children[0].content, line)
            introducing = None
        elif block.type in ("paragraph", "heading", "fence"):
            text = block.content if block.type == "fence" else block.children[0].content
            introducing = None
            for node in _lines(text, line + (block.type == "fence")):
                introducing = node if node.text.endswith(":") else None
                is_title = node.lead == node.text and not node.text.endswith((".", "!", ":"))
                yield _BOLD_LINE * is_title, node
        elif introducing:
            introducing.children += _contained(block, line)
            introducing = None
        else:
            yield from ((0, node) for node in _contained(block, line))


def _is_ruled_off(heading: SyntaxTreeNode) -> bool:
    """Markdown makes a heading of a paragraph with `---` under it, which its writer did not."""
    text = heading.children[0].content
    return heading.markup == "-" and ("\n" in text or text.endswith((".", "!")) or len(text) > 80)


def _contained(block: SyntaxTreeNode, line: int) -> list[Node]:
    if block.type == "blockquote":
        return _quoted(block, line)
    if block.type == "table":
        return list(_rows(block))
    first = int(block.attrs.get("start", 1)) if block.type == "ordered_list" else None
    written = [int(item.info) for item in block.children] if first is not None else []
    if first is not None and len(set(written)) < len(written):  # every item is "1."
        written = list(range(first, first + len(written)))
    items = [_item(item) for item in block.children]
    for item, number in zip(items, written, strict=False):
        item.number = number
    return items


def _item(item: SyntaxTreeNode) -> Node:
    first, *rest = [node for _, node in _leveled(item.children)] or [Node("", 0)]
    first.children += rest
    first.form = "item" if first.form == "paragraph" else first.form
    return first


def _quoted(quote: SyntaxTreeNode, line: int) -> list[Node]:
    opening = quote.children[0] if quote.children else None
    words = opening.children[0].token if opening and opening.type == "paragraph" else None
    if not words or not (callout := _CALLOUT.match(words.content)):
        nodes = _under_headings(quote.children)
        for node in nodes:
            node.form = "quote" if node.form == "paragraph" else node.form
        return nodes
    title, newline, body = callout[2].partition("\n")
    words.content = newline + body
    node = _node(title, line)
    node.form, node.label = "callout", callout[1].lower()
    node.children = _under_headings(quote.children)
    return [node]


def _rows(table: SyntaxTreeNode) -> Iterator[Node]:
    """A row is its first cell, with the others under it, each labelled by its column."""
    rows = [row for part in table.children for row in part.children]
    head, *body = [
        [cell.children[0].content.replace(BOLD, "").strip() for cell in row.children]
        for row in rows
    ]
    for row, cells in zip(rows[1:], body, strict=True):
        line = row.map[0] + 1 if row.map else 0
        pairs = list(zip(head, cells, strict=True))
        numbered = len(pairs) > 1 and slug(head[0]) in _NUMBER_COLUMNS and _is_number(cells[0])
        number = int(pairs.pop(0)[1]) if numbered else None
        column, name = pairs[0]
        rest = [(label, cell) for label, cell in pairs[1:] if cell.strip("-–—")]
        column = head[0] if numbered and slug(head[0]) in ("room", "area") else column
        node = Node(name, line, "row", lead=name, number=number, label=column)
        node.children = [Node(f"{a}: {b}" if a else b, line, "item", lead=a) for a, b in rest]
        yield node


def _is_number(text: str) -> bool:
    return text.isdecimal() and len(text) < 5


def _lines(text: str, line: int) -> Iterator[Node]:
    """A line that was only wrapped goes with the one before it."""
    groups: list[tuple[int, list[str]]] = []
    for offset, words in enumerate(part.strip() for part in text.split("\n")):
        if words and (not groups or _starts_afresh(words, groups[-1][1])):
            groups.append((line + offset, [words]))
        elif words:
            groups[-1][1].append(words)
    return (_node("\n".join(lines), first) for first, lines in groups)


def _starts_afresh(words: str, before: list[str]) -> bool:
    first, last = before[0], before[-1]
    if words.startswith((BOLD, "- ")) or (_DASHED.match(words) and _DASHED.match(first)):
        return True
    if _LEAD.match(f"{words} "):
        return not words[0].islower() or first[0].islower()
    return last.startswith(BOLD) and last.find(BOLD, 1) == len(last) - 1 and ":" not in last


def _node(text: str, line: int) -> Node:
    if text.startswith("- "):  # in a fenced block, where Markdown sees no list
        return replace(_node(text[2:].lstrip("- "), line), form="item")
    box = _BOX.match(text)
    text = text[box.end() :] if box else text
    ticked = box[1] != " " if box else None
    if struck := _STRUCK.fullmatch(text):  # crossed off, as on paper
        text, ticked = struck[1], True
    lead = text.split(BOLD)[1] if text.startswith(BOLD) else ""
    return Node(text.replace(BOLD, "").strip(), line, lead=lead.strip(), ticked=ticked)
