"""Reading a monster from a stat block, on one line or several, in the book's order or any other.

No word is dropped: what is neither a number, a tag nor under a heading becomes the description.
"""

import re

from models.campaign.desk import OwnMonster
from models.prep import stat_shapes as shapes
from models.prep.facts import labelled
from models.prep.monsters import MONSTER
from models.refusal import Refusal
from models.regexes import lazy
from models.words import capitalised

LONGEST_NAME = 36  # a sheet's, less the number of a copy
LONGEST_BLOCK = 6000
_HEADINGS = {"weapon": "attack", "wants": "instinct", "gm moves": "moves", "monster moves": "moves"}
# With no tags or numbers after a name, only a capital shows where its description starts.
_RUNS_ON = lazy(r"[A-Z]\S* (?:\S+ )*?[A-Z]\S* (?:\S+ )*[a-z]\S*$")
_TRIM = " \t,;:|-–—"


def read_stat_block(text: str) -> OwnMonster:
    """From its name on. It has no id yet."""
    name, rest = split_name(text)
    monster = with_stats(OwnMonster(id=0, name=checked_name(name)), rest)
    runs_on = _RUNS_ON.match(name) and rest[:1] in ",.;" and text.lstrip()[0] not in '"“'
    if runs_on and monster.about and not (monster.tags or monster.hp):
        raise Refusal("monster_name_unclear", name=name)
    return monster


def with_stats(monster: OwnMonster, text: str) -> OwnMonster:
    """With what follows a name in a stat block. What that leaves out stays as it was."""
    reader = _Reader(monster)
    first, *rest = _plain(text).split("\n")
    for line in (f", {first.strip()}", *map(str.strip, rest)):  # the first goes on from the name
        reader.read(line)
    return reader.monster.but(about=" ".join(reader.prose) or monster.about)


def restated(old: OwnMonster, text: str) -> OwnMonster:
    """As `with_stats`, but a list that the text gives takes the place of the old one."""
    new = with_stats(OwnMonster(id=old.id, name=old.name), text)
    for fact in MONSTER:
        if fact.many and fact.value(new):
            old = fact.with_value(old, ())
    return with_stats(old, text)


def has_stats(text: str) -> bool:
    return bool(shapes.ANY_STAT.search(text)) or is_stat_block(text)


def is_stat_block(text: str) -> bool:
    """Whether it has what no list of numbers does: a named attack, a heading or a bullet."""
    marks = (shapes.BOOK_ATTACK, shapes.HEADING, shapes.BULLET)
    return any(mark.search(text) for mark in marks)


def checked_name(name: str) -> str:
    if not any(letter.isalpha() for letter in name):
        raise Refusal("monster_unnamed")
    if len(name) > LONGEST_NAME:
        raise Refusal("monster_name_long", name=name[:LONGEST_NAME], most=LONGEST_NAME)
    return capitalised(name)


def split_name(text: str) -> tuple[str, str]:
    """A block's name, and all that follows it."""
    text = _plain(text).lstrip("# \t\n")
    first = text.partition("\n")[0]
    if quoted := re.match(r'["“]([^"”]+)["”]|([^"”,]+)["”](?=[,:]|$)', first):
        return quoted[1] or quoted[2], text[quoted.end() :]
    if shapes.FIGURE.match(first) or shapes.HEADING.match(first):
        return "", text
    end = _first(shapes.NAME_END, first, 0)
    if first[end : end + 1] != "\t":
        trailing = shapes.TRAILING_TAG.search(first, 0, end)
        is_last = trailing and (trailing.end() == end or not shapes.FIGURE.search(text))
        end = _first_tag(text, end) or (trailing.start() if trailing and is_last else end)
    return first[:end].strip(), text[end:]


def _first_tag(text: str, end: int) -> int | None:
    """Where tags run on from the name, as in "Fen Troll Solitary, Large". Not in "Rat Horde"."""
    tags = [m for at in range(1, end) if text[at - 1] == " " and (m := shapes.TAG.match(text, at))]
    if text[:1].isupper() and (lower := [tag for tag in tags if tag[0].islower()]):
        return next((t.start() for t in lower if shapes.LONE_TAG.match(text, t.start())), None)
    stats = text[end : _first(shapes.HEADING, text, end)]
    if not tags or re.search(rf"(?im)(^|[,:(]) ?({shapes.ORGANIZATIONS}) ?([,)\t]|$|\d)", stats):
        return None
    listed = stats.startswith(", ") and stats[2:3].isupper() and shapes.TAG.match(stats, 2)
    in_a_row = tags[1:] or (text[0].islower() and shapes.FIGURE.match(stats.lstrip()))
    if not (listed or in_a_row or shapes.BOOK_ATTACK.search(text)):
        return None
    organized = [tag.start() for tag in tags if shapes.ORGANIZATION.match(tag[0])]
    return organized[-1] if organized else tags[-1].start() if listed else None


def _plain(text: str) -> str:
    """Without Markdown's emphasis, and with one kind of space and of minus."""
    if len(text) > LONGEST_BLOCK:
        raise Refusal("stat_block_long", length=len(text), most=LONGEST_BLOCK)
    text = re.sub(r"\*+(?=\S)|(?<=\S)\*+|(?<!\w)_+|_+(?!\w)", "", text.replace("−", "-"))
    return re.sub(r"[^\S\t\n]+", " ", re.sub(r"(?<=\d)–(?=\d)", "-", text.replace("\r", "")))


def _first(pattern: re.Pattern[str], text: str, start: int) -> int:
    found = pattern.search(text, start)
    return found.start() if found else len(text)


class _Reader:
    """Takes each line from the left, a part at a time. Each step returns where it stopped."""

    def __init__(self, monster: OwnMonster) -> None:
        self.monster = monster
        self.prose: list[str] = []
        self._figures: dict[str, str] = {}

    def read(self, line: str) -> None:
        line, *bullets = shapes.BULLET.split(line)
        at = 0
        while (at := self._past_gap(line, at)) < len(line):
            at = self._part(line, at)
        for bullet in bullets:
            heading = _first(shapes.HEADING, bullet, 0)
            self._state("move", bullet[:heading])
            self.read(bullet[heading:])

    def _past_gap(self, line: str, at: int) -> int:
        gap = shapes.GAP.match(line, at)
        return gap.end() if gap else at

    def _part(self, line: str, at: int) -> int:
        if heading := shapes.HEADING.match(line, at):
            return self._headed(line, heading)
        if figure := shapes.FIGURE.match(line, at):
            self._figure(figure[0])
            return figure.end()
        attack = shapes.ATTACK.match(line, at)
        tag = shapes.LONE_TAG.match(line, at) or (attack and _tag_before(line, attack))
        opens_attack = attack and not at and not shapes.ORGANIZATION.match(line)  # "Divine Touch"
        if tag and not opens_attack:
            self._state("tag", tag[0].lower().replace("organised", "organized"))
            return tag.end()
        if attack:
            return self._attack(line, attack)
        if word := shapes.OWN_TAG.match(line, at):
            self._state("tag", word[0])
            return word.end()
        return self._free_words(line, at)

    def _figure(self, words: str) -> None:
        label = shapes.label_of(words)
        if dice := shapes.DICE.search(words):
            value = dice[0]
        else:
            value = number[0].lstrip("+") if (number := shapes.NUMBER.search(words)) else "0"
        if self._figures.setdefault(label, value) != value:
            raise Refusal("stat_twice", what=label, one=self._figures[label], other=value)
        self._state(label, value)

    def _attack(self, line: str, attack: re.Match[str]) -> int:
        """A monster has one damage die, so a second attack is kept as it was written."""
        if "damage" not in self._figures:
            self._state("attack", re.sub(r"(?i)^with (an? )?| (for|deals|does)$", "", attack[0]))
            return attack.end()
        closed = lazy(r" ?\([^()]*\)|[^,;]*").match(line, attack.end())
        end = closed.end() if closed else len(line)
        self._state("quality", line[attack.start() : end])
        return end

    def _headed(self, line: str, heading: re.Match[str]) -> int:
        label, start = _HEADINGS.get(heading[1].lower(), heading[1].lower()), heading.end()
        if label == "attack" and (
            shapes.ATTACK.match(line, start) or shapes.FIGURE.match(line, start)
        ):
            return start
        if label.startswith(("tag", "range")) and shapes.TAG.match(line, start):
            return start
        end = _first(shapes.PROSE_END, line, start)
        if label == "description":
            if not heading.start() and shapes.figures_in(line) <= self._figures.keys():
                end = _first(shapes.HEADING, line, start)  # its numbers are part of the tale
            self.prose.append(line[start:end].strip(_TRIM))
        elif label in ("instinct", "attack"):
            self._state(label, line[start:end])
        else:
            end = start + _list_length(line[start:end]) if "qualit" in label else end
            for words in _items(line[start:end]):
                self._state(label, words)
        return end

    def _free_words(self, line: str, at: int) -> int:
        end = _first(shapes.PROSE_END, line, at + 1)
        if not self._figures:
            end = min(end, _first(shapes.NEXT_FIGURE, line, at))
        words = line[at : end + line.startswith(".", end)].strip(_TRIM)
        if shapes.MUDDLED.fullmatch(words):
            raise Refusal("stat_muddled", said=words[:40])
        if words.startswith("to ") and not words.count(". "):
            self._state("instinct", words)
        else:
            self.prose.append(f"({words}" if words.count(")") > words.count("(") else words)
        return end

    def _state(self, label: str, words: str) -> None:
        words = words.rstrip(_TRIM).lstrip().removesuffix(".")
        if words and (fact := labelled(MONSTER, label)):
            self.monster = fact.stated(self.monster, words)


def _tag_before(line: str, attack: re.Match[str]) -> re.Match[str] | None:
    """The book has no comma after its last tag or its attack. Without capitals, that tells."""
    unpunctuated = lazy(r" ?\([^()]*\) \w").match(line, attack.end())
    return shapes.TAG.match(line, attack.start()) if unpunctuated and line.islower() else None


def _list_length(words: str) -> int:
    """On one line, the description follows the last quality with only a capital to show it."""
    if not re.search(r"[.!?…][”\"]?( |$)", words):
        return len(words)
    start = re.search(r"(?<=[^,;]) (?=[“”\"]|[A-Z]\S*(?:[.!?]| [a-z]\S*(?: \S+){2}))", words)
    return start.start() if start else len(words)


def _items(words: str) -> list[str]:
    return re.split(";" if ";" in words else r",(?![^()]*\))", words)
