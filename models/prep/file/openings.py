"""Whether a line opens a paper, and of what kind."""

from models.prep.file.drafts import LONGEST_NAME
from models.prep.file.guessing import guessed_kind, has_stats
from models.prep.file.lines import Title, is_a_name, label_of, title_of
from models.prep.file.outline import Node
from models.prep.file.scope import Scope
from models.prep.file.vocabulary import PLACES, is_label, is_topic, section_called
from models.words import slug


def kind_opened(node: Node, title: Title, scope: Scope) -> str:
    """Empty if it opens none. What the line says counts first, then its section, then a guess."""
    label, words = label_of(node)
    named = bool(slug(title.name)) or (title.kind == "room" and title.keyed)
    if title.kind and named and node.form == "heading":
        return _settled(title.kind, node, scope)
    if section_called(label) and not words:
        return ""
    if scope.fact(label) and node.form != "row":
        return "monster" if title.kind == "monster" and has_stats(node) else ""
    if title.kind and named:
        is_a_hazard = title.kind == "danger" and scope.under in PLACES
        fits = is_a_name(title, node) or title.keyed
        return _settled(title.kind, node, scope) if fits and not is_a_hazard else ""
    if node.form == "heading":
        return _of_heading(node, title, scope) if named else ""
    return _of_line(node, title, scope)


def only_groups(node: Node, scope: Scope) -> bool:
    """Such as "Upper floor" over some rooms, or a town's name over its people."""
    if scope.section == "room" or (scope.under == "dungeon" and not scope.section):
        return not title_of(node).kind and guessed_kind(node) == "dungeon"
    names = [child.form == "heading" and not is_label(child.text) for child in node.children]
    return scope.section in ("npc", "monster") and bool(names) and all(names)


def numbers_its_rooms(node: Node) -> bool:
    return any(
        title_of(part).keyed or section_called(part.text) == "room"
        for child in node.children
        for part in child.walk()
        if part is child or part.form == "heading"
    )


def _of_heading(node: Node, title: Title, scope: Scope) -> str:
    if len(title.name) > LONGEST_NAME or scope.in_notes:
        return ""
    among_rooms = scope.section in ("room", "place", "") and scope.under in PLACES
    if title.keyed and (scope.section == "room" or among_rooms):
        return "room"
    if is_topic(node.text) or only_groups(node, scope):
        return ""
    if scope.section:
        return _settled(scope.section, node, scope)
    guess = guessed_kind(node)
    if scope.under == "dungeon" and guess in ("", "site"):
        return "room" if guess or not scope.numbered else ""
    return guess


def _of_line(node: Node, title: Title, scope: Scope) -> str:
    among_rooms = scope.section == "room" or (scope.under == "dungeon" and not scope.section)
    if title.keyed and among_rooms:
        return "room"
    follows_a_block = scope.runs_on and scope.latest and scope.latest.kind == "monster"
    if follows_a_block and node.form == "item" and not has_stats(node):
        return ""  # one of its moves
    if node.form == "quote" or not is_a_name(title, node):
        return ""
    if scope.section:
        return _settled(scope.section, node, scope)
    is_a_stat_block = has_stats(node) and bool(title.rest or node.children)
    return "monster" if is_a_stat_block and scope.under not in ("monster", "npc") else ""


def _settled(kind: str, node: Node, scope: Scope) -> str:
    if kind != "place":
        return kind
    if (guess := guessed_kind(node)) in ("steading", "dungeon"):
        return guess
    return "room" if scope.under in PLACES else "site"
