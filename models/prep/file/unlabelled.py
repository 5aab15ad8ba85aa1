"""What a line under a paper means when it has no label that the paper knows."""

import re

from models.prep.facts import Fact
from models.prep.file.drafts import Draft
from models.prep.file.guessing import SHORT, has_stats
from models.prep.file.lines import flattened, label_of
from models.prep.file.outline import Node
from models.prep.file.vocabulary import describes_itself, fact_called
from models.prep.stat_shapes import TAG

_PROSE = re.compile(r"""[.!?":]$|\w{4}[.!?] """)


def take(draft: Draft, node: Node) -> list[Node] | None:
    """Returns the lines under it that are still to be read, or None if it is not the paper's."""
    label, words = label_of(node)
    text = words if describes_itself(label) else node.text
    if node.ticked is not None and draft.kind != "danger":
        return None  # something for the GM to do, or crossed off
    may_be_facts = node.form != "quote" and len(text) < SHORT
    # The reader of stat blocks would take a move of one word for a tag.
    is_one_word = draft.kind == "monster" and text.isalpha() and not TAG.match(text)
    if may_be_facts and not is_one_word and draft.sort(text):
        return node.children
    if draft.kind == "monster" and has_stats(Node(text.rstrip("."), node.line)):
        draft.describe(text)
    elif words and _has_a_label_of_its_own(node, label):
        return None
    elif fact := _usual_fact(node, draft):
        draft.state(fact, fact.label, flattened(node))
        return []
    elif may_be_facts and (draft.kind == "clock" or not _PROSE.search(text)):
        draft.describe(text)
    elif text and (prose := fact_called(draft.kind, "description")):
        draft.state(prose, prose.label, text)
    return node.children


def _has_a_label_of_its_own(node: Node, label: str) -> bool:
    """It may be for the GM's eyes only, so it is no description. "The sign says: go" is."""
    if not label or describes_itself(label):
        return False
    return bool(node.lead) or (node.text.startswith(f"{label}:") and label.count(" ") < 2)


def _usual_fact(node: Node, draft: Draft) -> Fact | None:
    """What the books mean by a bare list."""
    if draft.kind == "danger" and (node.ticked is not None or node.number is not None):
        return fact_called("danger", "grim portent")
    if draft.kind == "front" and node.text.endswith("?"):
        return fact_called("front", "stake")
    if draft.kind == "monster" and node.form == "item" and "hp" in draft.facts:
        return fact_called("monster", "move")
    return None
