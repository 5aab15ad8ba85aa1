"""Where the name of a new thing or monster begins and ends."""

from collections.abc import Sequence
from dataclasses import dataclass

from lexicon.ranking.marks import Mark
from lexicon.ranking.meanings import NONE
from lexicon.ranking.weights import seen_words
from lexicon.text.line import Line
from lexicon.text.tokens import word_lists
from models.words import singular

_MOST_ADJECTIVES = 3
_PLACING = {"on", "in", "from", "through", "into", "under", "at", "off", "over"}
_BEFORE_A_NAME = {"a", "an", "the", "some", "plus", "@num"}


def whole_names(line: Line, marks: Sequence[Mark], roles: Sequence[str]) -> tuple[str, ...]:
    """The weights find one word of a name more surely than all of it."""
    cast = _Cast(line, marks, list(roles))
    cast.drop_bystanders()
    for at, role in enumerate([*cast.roles]):
        if role == "thing":
            cast.widen_thing(at)
        elif role == "monster":
            cast.reach_plural(at)
            if "hp" in roles:
                cast.widen_monster(at)
    for at, mark in enumerate(marks):  # "one of her potions"
        counts = mark.kind == "num" and line.word(mark.end) == "of"
        if counts and "item" in roles[at + 2 : at + 4] and roles[at] == NONE:
            cast.roles[at] = "count"
    return tuple(cast.roles)


def after_article(line: Line, marks: Sequence[Mark], roles: Sequence[str]) -> tuple[str, ...]:
    """Where the weights find no thing, as they may not among common words: "a gold ring"."""
    cast = _Cast(line, marks, list(roles))
    at = next((at + 1 for at, mark in enumerate(marks) if mark.mask in ("a", "an")), len(marks))
    end = at
    while cast.is_free(end) and not cast.is_apart(end):
        end += 1
    if 0 < end - at <= _MOST_ADJECTIVES:
        cast.roles[at:end] = ["thing"] * (end - at)
        cast.widen_thing(end - 1)
    return tuple(cast.roles)


@dataclass
class _Cast:
    line: Line
    marks: Sequence[Mark]
    roles: list[str]

    def widen_thing(self, at: int) -> None:
        """It runs back to its article, and on through any unfamiliar words."""
        marks, start, end = self.marks, at, at + 1
        while self.is_free(start - 1) and not self.is_apart(start):
            start -= 1
        opener = marks[start - 1] if start else None
        if opener and at - start <= _MOST_ADJECTIVES and opener.mask in _BEFORE_A_NAME:
            self.roles[start:at] = ["thing"] * (at - start)
        is_counted = opener is not None and opener.kind == "num" and opener.plain != "1"
        while self.is_free(end) and not self.is_apart(end):
            word = marks[end].plain
            is_usual = word in seen_words()[1] or word.endswith(("ed", "ing", "ly"))
            # As in "six iron spikes".
            is_head = is_counted and _is_plural(word) and not _is_plural(marks[end - 1].plain)
            is_described = self.line.at(marks[end - 1].start, "trinket")  # "a ten foot pole"
            if is_usual and not (is_head or is_described or self._is_last_noun(end)):
                break
            self.roles[end], end = "thing", end + 1
        tail = [mark.plain for mark in marks[end : end + 2]]
        last = end + 1 + (tail == ["of", "the"])
        if tail[:1] == ["of"] and self.is_free(last) and not self.is_apart(end):
            self.roles[last] = "thing"  # "a rope of climbing"
            while self._continues_a_title(last := last + 1):
                self.roles[last] = "thing"

    def _continues_a_title(self, at: int) -> bool:
        if not self.is_free(at) or self.is_apart(at):
            return False
        return self.line.written(self.marks[at].start, self.marks[at].end).istitle()

    def _is_last_noun(self, at: int) -> bool:
        """A common word that nothing follows but a link, as in "a bone wand as her share"."""
        word = self.marks[at].plain
        others = (*self.line.soft, *word_lists()["after_things"], *word_lists()["everyday"].split())
        is_other = word in others or word.endswith(("ed", "ing", "ly", "s"))
        return not is_other and (not self.is_free(at + 1) or self.is_apart(at + 1))

    def drop_bystanders(self) -> None:
        """A second kind of foe is listed with the first: not "two goblins on a log"."""
        for at in [at for at, role in enumerate(self.roles) if role == "monster"][1:]:
            link = self.marks[at - 2].mask if self.marks[at - 1].mask in ("a", "an", "the") else ""
            if link in _PLACING:
                self.roles[at] = NONE

    def reach_plural(self, at: int) -> None:
        """After a count, the name is not over until its plural: "two giant rats"."""
        marks = self.marks
        is_counted = at > 0 and marks[at - 1].kind == "num" and marks[at - 1].plain != "1"
        goes_on = self.is_free(at + 1) and not self.is_apart(at + 1)
        if is_counted and goes_on and _is_plural(marks[at + 1].plain) > _is_plural(marks[at].plain):
            self.roles[at + 1] = "monster"

    def widen_monster(self, at: int) -> None:
        """By a word either way: "a bog serpent, 14 hp", "a giant leech, 6 hp"."""
        marks = self.marks
        is_a_kind = self.is_free(at - 1) and marks[at - 1].plain not in word_lists()["sizes"]
        if at > 1 and is_a_kind and marks[at - 2].mask in _BEFORE_A_NAME:
            self.roles[at - 1] = "monster"
        if marks[at + 2 :] and self.is_free(at + 1) and not self.is_apart(at + 1):
            word, after = marks[at + 1 : at + 3]
            is_last = self.is_apart(at + 2) or after.mask in ("@num", "with")
            is_last = is_last or (_is_plural(after.plain) and not word.plain.endswith("ly"))
            is_verb = word.plain.endswith(("s", "ed")) or _is_plural(marks[at].plain)
            is_known = word.plain in self.line.soft or self.line.at(word.start, "field")
            if is_last and not (is_verb or is_known):
                self.roles[at + 1] = "monster"

    def is_free(self, at: int) -> bool:
        if not 0 <= at < len(self.marks) or self.roles[at] != NONE:
            return False
        mark = self.marks[at]
        return mark.kind in ("word", "item") and mark.plain not in word_lists()["never_named"]

    def is_apart(self, at: int) -> bool:
        return self.line.pauses(self.marks[at].start)


def _is_plural(word: str) -> bool:
    return singular(word) != word
