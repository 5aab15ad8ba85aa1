"""Sorting the outline of a prep file into papers, their facts, and notes. No text is left out."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from models.prep.describing import parts
from models.prep.facts import Fact
from models.prep.file import marks, unlabelled
from models.prep.file.drafts import LONGEST_NAME, Draft, DraftNote, Drafts, family
from models.prep.file.escapes import bare
from models.prep.file.guessing import has_stats
from models.prep.file.lines import Title, flattened, label_of, statements_in, title_of, unnamed_room
from models.prep.file.links import link
from models.prep.file.openings import kind_opened, numbers_its_rooms, only_groups
from models.prep.file.outline import Node, Outline, outline_of
from models.prep.file.scope import Scope
from models.prep.file.vocabulary import (
    NOTES,
    PLACES,
    fact_called,
    kind_called,
    section_called,
)
from models.refusal import Refusal
from models.words import capitalised


def read_prep(text: str, title: str) -> Drafts:
    """The title names a front or a dungeon of which the file has only the parts."""
    outline = outline_of(text)
    nodes = _as_one_paper(outline, title)
    headings = [node for node in nodes if node.form == "heading"]
    reader = _Reader(title_line=headings[0].line if len(headings) == 1 else 0)
    reader.read(nodes, Scope(heading=title))
    reader.read(outline.comments, Scope(section="notes"))
    link(reader.drafts.papers)
    return reader.drafts


def _as_one_paper(outline: Outline, title: str) -> list[Node]:
    """A vault often has a file for each thing, with its kind among the properties."""
    properties, nodes = outline.properties, outline.nodes
    called = properties.get("type") or properties.get("kind", "")
    if not (kind := kind_called(called).replace("place", "site")):
        return nodes
    if len(nodes) != 1 or nodes[0].form != "heading" or fact_called(kind, nodes[0].text):
        name = properties.get("name") or properties.get("title") or title
        nodes = [Node(name, 1, "heading", nodes)]
    if not title_of(nodes[0]).kind:
        nodes[0].text, nodes[0].lead = f"{called}: {nodes[0].text}", ""
    nodes[0].children[:0] = [
        Node(f"{label}: {words}", 1, "item")
        for label, words in properties.items()
        if label not in ("type", "kind", "tags") and fact_called(kind, label)
    ]
    return nodes


class _Reader:
    def __init__(self, title_line: int) -> None:
        self.drafts = Drafts()
        self._title_line = title_line

    def read(self, nodes: Iterable[Node], scope: Scope) -> None:
        given = scope
        for node in nodes:
            noted = len(self.drafts.notes)
            if opened := self._place(node, scope):
                scope = scope.but(latest=opened, runs_on=node.form == "paragraph")
                if node.form == "paragraph" and _heads_what_follows(opened, given):
                    scope = scope.but(owner=opened, topic="")
                    opened.found_in = given.owner
            elif len(self.drafts.notes) > noted and not label_of(node)[0]:
                scope = scope.but(latest=None)  # what follows may be about that note

    def _place(self, node: Node, scope: Scope) -> Draft | None:
        """Returns the paper that the line opens, if it does."""
        if scope.in_notes and node.form != "heading":
            self._note(node, scope)
            return None
        first, *others = statements_in(node)
        title = title_of(first)
        if _is_heading(node) and kind_called(node.text) in ("front", "dungeon"):
            name = scope.heading[:LONGEST_NAME]  # the one that the whole file is about
            title = Title(kind_called(node.text), name, None, "", node.text)
        whole = replace(first, children=[*others, *first.children])
        if kind := kind_opened(whole, title, scope):
            return self._open(kind, title, whole, scope)
        for part in (first, *others):
            if not (self._gather(part, scope) or self._state(part, scope)):
                self._leave(part, scope)
        return None

    def _open(self, kind: str, title: Title, node: Node, scope: Scope) -> Draft:
        title = unnamed_room(title, node) if kind == "room" else title._replace(number=None)
        name, parent = capitalised(bare(title.name)), self._parent(kind, node.line, scope)
        draft = self.drafts.paper(kind, name, node.line, parent, title.number)
        draft.found_in = draft.found_in or scope.owner
        if title.called and kind in ("steading", "front"):
            draft.sort(title.called)
        inside = Scope(owner=draft, heading=name, numbered=numbers_its_rooms(node))
        if title.rest:
            with self._or_noted(Node(title.rest, node.line), draft):
                draft.describe(title.rest)
        self.read(node.children, inside)
        return draft

    def _parent(self, kind: str, line: int, scope: Scope) -> Draft | None:
        """What it is under, or else the last that would do, or else one made from its heading."""
        if kind not in ("danger", "room"):
            return None
        made = "front" if kind == "danger" else "dungeon"
        owners = [scope.owner, scope.owner.parent] if scope.owner else []
        for near in filter(None, [*owners, self.drafts.last(family(made))]):
            if family(near.kind) == family(made):
                return near
        return self.drafts.paper(made, capitalised(scope.heading)[:LONGEST_NAME].strip(), line)

    def _gather(self, node: Node, scope: Scope) -> bool:
        """Reads a section, such as "NPCs"."""
        label, words = label_of(node)
        if not (section := section_called(label)) or node.form == "row":
            return False
        if scope.fact(label) and (words or section in NOTES):
            return False  # such as "Cast: the miller and his wife"
        if scope.fact(label) and section == "monster":
            written_up = [c.form == "heading" or has_stats(c) for c in node.children]
            if not (written_up and all(written_up)) and not any(map(_is_heading, node.children)):
                return False  # a room's foes
        if words and section not in ("npc", *NOTES) and node.form != "heading":
            return False
        said = [words] if section != "npc" else _names_in(words)
        entries = [Node(text, node.line, "item") for text in said if text]
        inside = scope.but(section=section, latest=None, topic="")
        self.read([*entries, *node.children], inside)
        return True

    def _state(self, node: Node, scope: Scope) -> bool:
        """Reads a fact, such as "Wants: peace"."""
        if node.form == "row":
            return self._state_row(node, scope)
        label, words = label_of(node)
        if node.form == "callout" and not scope.fact(label):
            label, words = node.label, node.text
        if not (found := scope.fact(label) or self._of_unnamed_danger(label, node, scope)):
            return False
        if node.form == "callout" and words and node.children:  # it has a title
            node, words = (
                replace(node, children=[Node(words, node.line, "item", node.children)]),
                "",
            )
        self._fill(*found, label, replace(node, text=words), scope)
        return True

    def _state_row(self, row: Node, scope: Scope) -> bool:
        """A table may have its labels across the top, or down the side."""
        if scope.fact(row.label):
            self.read([Node(f"{row.label}: {row.text}", row.line, "item"), *row.children], scope)
        elif len(row.children) == 1 and scope.fact(row.text):
            cell = row.children[0]
            words = cell.text.removeprefix(f"{cell.lead}: ")
            self.read([Node(f"{row.text}: {words}", row.line, "item")], scope)
        else:
            return False
        return True

    def _of_unnamed_danger(self, label: str, node: Node, scope: Scope) -> tuple[Draft, Fact] | None:
        """A small front may have portents and a doom, and name no danger."""
        front, fact = scope.owner, fact_called("danger", label)
        if (
            front
            and scope.under == "front"
            and fact
            and fact.field in ("portents", "doom", "impulse")
        ):
            return self.drafts.paper("danger", front.name, node.line, front), fact
        return None

    def _fill(self, draft: Draft, fact: Fact, label: str, node: Node, scope: Scope) -> None:
        """With the words after the label, and each line under it that has no label of its own."""
        self._put(draft, fact, label, replace(node, children=[], form="item"))
        inside = scope.but(latest=draft)
        for child in node.children:
            inner, words = label_of(child)
            other = inside.fact(inner)
            starts_afresh = other or title_of(child).kind or (section_called(inner) and not words)
            starts_afresh = starts_afresh or (fact.field == "foes" and has_stats(child))
            # Whatever its label, what is under "Secrets" must not become something players see.
            is_secret = fact.label == "secret" and not (other and other[1].many)
            if starts_afresh and child.ticked is None and (_is_heading(child) or not is_secret):
                self.read([child], inside)
            else:
                self._put(draft, fact, label if fact.listed else fact.label, child)

    def _put(self, draft: Draft, fact: Fact, label: str, node: Node) -> None:
        words = flattened(node)
        if node.ticked is False and fact.field == "portents":
            words = f"[ ] {words}"  # so that words which look like a tick are not taken for one
        if words:
            with self._or_noted(Node(f"{label}: {words}", node.line), draft):
                draft.state(fact, label, words)

    def _leave(self, node: Node, scope: Scope) -> None:
        """A line with no label that is known goes to the paper above it, or else into a note."""
        owner = scope.owner if scope.under else None
        if scope.section:
            is_a_move = scope.section == "monster"  # and not the next of a list
            runs_on = scope.runs_on and (node.form != "item" or is_a_move)
            owner = scope.latest if runs_on else None
        if node.form == "heading":
            self._enter_topic(node, scope)
        elif owner and node.form in ("paragraph", "item", "quote"):
            with self._or_noted(node, owner):
                if (rest := unlabelled.take(owner, node)) is None:
                    self._note(node, Scope(owner=owner))
                else:
                    self.read(rest, scope.but(owner=owner, section=""))
        else:
            self._note(node, scope)

    def _enter_topic(self, node: Node, scope: Scope) -> None:
        text = bare(node.text)
        if not node.children:
            self._note(node, scope)
        elif only_groups(node, scope):
            scope = scope.but(section=scope.section or "room")
        elif node.line != self._title_line:
            scope = scope.but(topic=text, section=scope.section if scope.in_notes else "")
        self.read(node.children, scope.but(heading=text, latest=None))

    @contextmanager
    def _or_noted(self, node: Node, draft: Draft) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            if "line" in refusal.values:  # a limit, which the whole file fails
                raise
            self._note(node, Scope(owner=draft), refusal)

    def _note(self, node: Node, scope: Scope, why: Refusal | None = None) -> None:
        """A callout is for the GM, whatever its section."""
        label, words = label_of(node)
        mark = scope.section if scope.in_notes and node.form != "callout" else ""
        if scope.in_notes and words and marks.LABEL.fullmatch(label):
            node, mark = replace(node, text=words), label.lower()
        if "thread" in mark and node.ticked:
            node, mark = replace(node, ticked=None), f"closed {mark}"
        if text := bare(flattened(node)):
            text = f"{scope.subject}: {text}" if scope.subject else text
            self.drafts.add_note(DraftNote(text, node.line, mark, not scope.in_notes, why))


def _heads_what_follows(opened: Draft, scope: Scope) -> bool:
    """With no headings, what follows "Front: ..." is that front's. An NPC in a room is a guest."""
    is_a_guest = opened.kind in ("npc", "monster", "clock") and scope.under in (*PLACES, "front")
    return not scope.section and not is_a_guest


def _is_heading(node: Node) -> bool:
    return node.form == "heading"


def _names_in(words: str) -> list[str]:
    """There are two in "Maud, Tom", and one in "Maud, a priestess"."""
    names = [part for _, part in parts(words)]
    return names if all(name[0].isupper() for name in names) else [words]
