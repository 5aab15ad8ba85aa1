"""A monster's numbers after the word for one, taken whole and as they were written."""

import re

from lexicon.text.line import Line

_VERBS = {"add", "new", "create", "make", "build", "define", "prep", "prepare", "save"}
_KINDS = {"monster", "monsters", "enemy", "foe", "creature"}
_TAKEN = {"tag", "gear_tag", "dice", "item", "move"}
_ONLY_ADD_TAKES = {"named", "called", "as", "unarmed", "armed", "wearing", "carrying", "wielding"}
_REACH = 6  # words, as in "please make a new monster"


def spot_stat_blocks(line: Line) -> None:
    """A `stat_line` has a number or follows a colon. A `stat_block` says more than "add" takes."""
    at = next((at + 1 for at, word in enumerate(line.words[:_REACH]) if word in _KINDS), len(line))
    at += line.word(at) in ("named", "called")
    if at >= len(line) or _VERBS.isdisjoint(line.words[:at]):
        return
    from models.prep.stat_blocks import has_stats, is_stat_block  # few lines need its patterns

    text = line.text[line.tokens[at - 1].end :]
    written = re.sub(r"^[\s:,–—-]+", "", text).strip()
    if has_stats(written) or text.lstrip().startswith(":"):
        line.note("stat_line", at, len(line), written)
    if is_stat_block(written) or _has_loose_tag(line, at):
        line.note("stat_block", at, len(line), written)


def spot_more_stats(line: Line, monster: str) -> None:
    """Just after a monster is written, a line that opens with its HP or armor goes on with it."""
    if not {"hp", "armor", "ac"}.isdisjoint(
        term.value for at in (0, 1) for term in line.at(at, "field")
    ):
        from models.prep.stat_shapes import FIGURE

        if FIGURE.match(line.text.strip()) and not any("name" in terms for terms in line.terms):
            line.note("more_stats", 0, len(line), f"{monster}, {line.text.strip()}")


def _has_loose_tag(line: Line, start: int) -> bool:
    """As in "Grub, undead, 3 HP": HP, and between commas a word that is no term of the game."""
    span = range(start + 1, len(line))
    has_hp = any(term.value == "hp" for at in span for term in line.at(at, "field"))
    alone = (at for at in span if line.pauses(at) and line.pauses(at + 1))
    loose = any(
        line.terms[at].keys().isdisjoint(_TAKEN) and line.words[at] not in line.soft for at in alone
    )
    return has_hp and loose and _ONLY_ADD_TAKES.isdisjoint(line.words[start:])
