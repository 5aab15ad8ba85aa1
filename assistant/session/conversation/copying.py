"""Stat blocks that reach the table as they were copied: whole, or a line at a time."""

import re

from lexicon.reader import LONGEST_LINE, Context, Reading
from models.intents import Intent
from models.prep.stat_blocks import is_stat_block
from models.prep.stat_lines import PARTS, StatLine, is_titled, may_open_a_block, stat_line
from models.prep.stat_pages import Block, lines_of
from models.prep.stat_shapes import BOOK_ATTACK, OPENER, figures_in
from models.refusal import Refusal
from models.words import without_controls

_SENTENCE = 7  # words. A shorter line in lower case is more likely to be a command.
_MOST_LINES = 200


class Copying:
    """Remembers the block that the last lines began, so that the next may go on with it."""

    def __init__(self) -> None:
        self._lines: list[StatLine] = []
        self._name: StatLine | None = None  # the last line, if it could be one

    def read(self, words: str, context: Context) -> Reading | None:
        """None for a line that is no part of a block."""
        if not words.strip("-*_= \t\n") and (self._lines or not words.strip()):
            return Reading("ignore") if words.strip() else None  # a rule between blocks
        if len(words) > LONGEST_LINE and "\n" not in words:
            return None
        words = without_controls(words)
        so_far, name, self._lines, self._name = self._lines, self._name, [], None
        if "\n" in words.strip():
            return _whole(words.strip())
        is_worth_a_look = so_far or name or may_open_a_block(words)
        return self._line(words, so_far, name, context) if is_worth_a_look else None

    def _line(
        self, words: str, so_far: list[StatLine], name: StatLine | None, context: Context
    ) -> Reading | None:
        opener = OPENER.match(words)
        line = stat_line(words[opener.end() :] if opener else words)
        if asked := next((q for q in context.questions if q.kind == "text"), None):
            answer = Intent(name="answer", ref=asked.flow, text=line.text)
            return Reading("act", (answer,)) if words.lstrip().startswith("•") else None
        if opener:
            self._lines = [line] if line.text and not (opener["add"] and line.has_hp) else []
            return None
        line = line.under_a_name() if name else line
        if _starts_a_block(line, context):
            return self._write([line])
        opens = line.is_organized or _is_attack(line)
        if name and (opens or (line.form == "prose" and line.has_instinct)):
            return self._write([name, line])
        self._name = line if line.form == "name" and is_titled(line.text) else None
        if so_far and _goes_on(so_far, line, context):
            return self._write([*so_far, line])
        if _is_attack(line) or (opens and not context.questions and "," in line.text):
            return self._write([line])
        if line.form == "bullet" and _is_no_command(words.lstrip(), line, context):
            return _refused(Refusal("stray_bullet"))
        return None

    def _write(self, lines: list[StatLine]) -> Reading:
        """Every line of a block with no name is refused, so that none reaches another monster."""
        self._lines = lines[:_MOST_LINES]
        if lines[0].form in PARTS:
            return _refused(Refusal("monster_unnamed"))
        return Reading("act", (Intent(name="new_monster", text=Block(lines).text),))


def _whole(words: str) -> Reading | None:
    if not (opener := OPENER.match(words)):
        return None
    block = Block(lines_of(words[opener.end() :].strip()) or [stat_line("")])
    if block.lines[0].form in PARTS:
        return _refused(Refusal("monster_unnamed"))
    if opener["add"]:
        count = int(opener["count"]) if opener["count"] else None
        return Reading("act", (Intent(name="add_stat_block", text=block.text, count=count),))
    return Reading("act", (Intent(name="new_monster", text=block.text),))


def _starts_a_block(line: StatLine, context: Context) -> bool:
    if line.form != "title":
        return False
    if line.is_organized or (line.has_hp and is_stat_block(line.text)):
        return True
    has_only_tags = not figures_in(line.text) and is_titled(line.text.replace(",", ""))
    return has_only_tags and not _has_a_subject(line, context)


def _is_attack(line: StatLine) -> bool:
    return line.form == "stats" and line.has_hp and bool(BOOK_ATTACK.search(line.text))


def _goes_on(so_far: list[StatLine], line: StatLine, context: Context) -> bool:
    if not line.text or (_has_a_subject(line, context) and not line.has_instinct):
        return False
    if line.form == "bullet" or line.has_instinct:
        return True
    if line.is_organized and any(each.is_organized for each in so_far):
        return False
    if line.form in PARTS:
        if line.text[0].isdigit() and figures_in(line.text) == {"damage"}:
            return False  # it is dealt
        given = figures_in(" ".join(each.text for each in so_far if each.form != "prose"))
        return given.isdisjoint(figures_in(line.text))  # or else it is a correction
    if not so_far[1:]:  # a monster on one line is whole
        return False
    told = any(each.has_instinct for each in so_far)
    if so_far[-1].form == "bullet" or (told and line.text[0].islower()):
        return False
    is_sentence = len(line.text.split()) >= _SENTENCE
    is_broken = so_far[-1].form == "prose" and not so_far[-1].text.endswith((*".!?”",))
    return not line.text.lower().startswith("add ") and (
        not line.text[0].islower() or (so_far[-1].form == "prose" and (is_sentence or is_broken))
    )


def _is_no_command(words: str, line: StatLine, context: Context) -> bool:
    """A script may list its commands after dashes."""
    dashed = words.startswith((*"-*+–—",))
    return not (_has_a_subject(line, context) or (dashed and not line.text[:1].isupper()))


def _has_a_subject(line: StatLine, context: Context) -> bool:
    names = (re.escape(person.name) for person in context.people)
    return any(re.match(rf"(?i)(?:the )?{name}(?!\w)", line.text) for name in names)


def _refused(why: Refusal) -> Reading:
    return Reading("ignore", fault=why)
