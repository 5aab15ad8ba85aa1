"""Which piece of a line fills which slot of a meaning."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lexicon.ranking import features
from lexicon.ranking.blows import barred_role
from lexicon.ranking.marks import Mark
from lexicon.ranking.meanings import NONE, RUNS, TAKES, Meaning
from lexicon.ranking.new_names import after_article, whole_names
from lexicon.ranking.weights import Weights, chances, seen_words
from lexicon.text.line import Line
from lexicon.text.tokens import word_lists
from models.words import singular

_BEAM = 4
_PLAIN_LINE = 7  # pieces; in a longer one the weights are too sure of who does what to whom
_EAGERNESS = (0.5, 2.5)
_SETTING_ASIDE = (["instead", "of"], ["rather", "than"])
_DEALING = {"rolls", "rolled", "deals", "dealt", "inflicts"}
_JOINERS = {"of", "the"}
_PLURAL = re.compile(r".[^siuo]s$")


class Casting(NamedTuple):
    chance: float
    roles: tuple[str, ...]  # one for each piece


def open_to(meaning: Meaning, line: Line, mark: Mark) -> list[str]:
    if mark.kind == "word" and mark.plain in word_lists()["never_named"]:
        return []
    if (
        line.word(mark.start - 1) == "not"
        or line.words[mark.start - 2 : mark.start] in _SETTING_ASIDE
    ):
        return []
    roles = [role for role, kinds in TAKES.items() if role in meaning.slots and mark.kind in kinds]
    barred = {
        "pierce": not any(
            word.startswith(("pierc", "penetr")) or word == "ap" for word in line.words
        ),
        "pc": meaning.id == "cast" and any(t.end == mark.start for t in line.at(0, "spell")),
        "who": meaning.id == "hurt" and _deals(line, mark),
        "monster": mark.kind == "foe" and line.word(mark.start - 1) == "the",
    }
    return [role for role in roles if not barred.get(role)]


def _deals(line: Line, mark: Mark) -> bool:
    return line.word(mark.end) in _DEALING and bool(line.at(mark.end + 1, "number"))


def castings(
    weights: Weights, line: Line, marks: Sequence[Mark], meaning: Meaning
) -> list[Casting]:
    """The likeliest first. A meaning that wants a new name looks harder if it finds none."""
    wanted = meaning.slots & {"thing", "monster", "name", "condition"}
    for eagerness in _EAGERNESS:
        beam = _castings(weights, line, marks, meaning, eagerness)
        if not wanted or meaning.put(
            dict.fromkeys(("who", "pc"), "") | values_of(line, marks, beam[0].roles)
        ):
            return beam
    if "thing" not in wanted:
        return beam
    return [casting._replace(roles=after_article(line, marks, casting.roles)) for casting in beam]


def _castings(
    weights: Weights, line: Line, marks: Sequence[Mark], meaning: Meaning, eagerness: float
) -> list[Casting]:
    beam = [Casting(1, ())]
    for at, mark in enumerate(marks):
        barred = barred_role(line, mark, meaning.id)
        if roles := [role for role in open_to(meaning, line, mark) if role != barred]:
            scores = weights.scores(features.of_piece(line, marks, at, meaning.id, seen_words()[1]))
            scores[NONE] -= eagerness * (mark.kind == "word" and mark.plain not in seen_words()[1])
            trust = min(1, _PLAIN_LINE / len(marks)) if mark.is_name else 1
            options = chances({role: scores[role] * trust for role in (NONE, *roles)})
            if mark.kind == "word":  # where a new name begins and ends is no other reading
                options = {max(options, key=lambda role: options[role]): 1}
        else:
            options = {mark.kind if mark.kind in meaning.slots - TAKES.keys() else NONE: 1}
        grown = (
            Casting(so_far.chance * chance, (*so_far.roles, role))
            for so_far in beam
            for role, chance in options.items()
            if role not in so_far.roles or role in RUNS or role not in TAKES
        )
        beam = sorted(grown, reverse=True)[:_BEAM]
    return [casting._replace(roles=whole_names(line, marks, casting.roles)) for casting in beam]


def values_of(line: Line, marks: Sequence[Mark], roles: Sequence[str]) -> dict[str, str]:
    """The text for each slot."""
    cast = list(zip(marks, roles, strict=True))
    values = {role: mark.plain for mark, role in reversed(cast) if role != NONE}
    if tags := [mark.plain for mark, role in cast if role == "tag"]:
        values["tag"] = ", ".join(tags)
    if "n" in values:
        values["n"] = values["n"].lstrip("+-")
    if values.get("mod", "").isdigit():
        values["mod"] = f"+{values['mod']}"
    if much := values.get("dice") or values.get("n"):
        values["much"] = much
    coins = [f"{values['coins']} coins"] if "coins" in values else []
    for role in RUNS & values.keys() - {"count"}:
        runs = list(_runs(line, cast, role))
        values[role] = runs[0][1]
        listed = [f"{count or _article(name)} {name}".lstrip() for count, name in runs]
        listed[-1] += "".join(m.plain for m in marks if m.kind == "detail" and role == "thing")
        values |= dict.fromkeys(("stock", "wares"), " and ".join(listed))
        if all(count or singular(name) == name for count, name in runs):  # or how many came?
            values["foes"] = "\n".join(listed)
        coins += listed
    return values | ({"goods": " and ".join(coins), "finds": "\n".join(coins)} if coins else {})


def _article(name: str) -> str:
    """A plural with no count is all that is carried."""
    if singular(name) != name:
        return ""
    return "an" if name[0].lower() in "aeiou" else "a"


def _runs(line: Line, cast: Sequence[tuple[Mark, str]], wanted: str) -> Iterator[tuple[str, str]]:
    """Each row of words in a role, with the count that goes with it."""
    spans: list[list[int]] = []
    for mark in (mark for mark, role in cast if role == wanted):
        gap = line.words[spans[-1][1] : mark.start] if spans else ["|"]
        joined = not gap or (wanted != "item" and gap[0] == "of" and {*gap} <= _JOINERS)
        joined = joined or (
            wanted == "thing" and gap[0] == "and" and _is_a_pair(line, spans[-1][0], mark)
        )
        if joined and not line.pauses(mark.start):
            spans[-1][1] = mark.end
        else:
            spans.append([mark.start, mark.end])
    counts = [mark for mark, role in cast if role == "count"]
    for place, (start, end) in enumerate(spans):
        after = spans[place - 1][1] if place else 0
        own = [c for c in counts if after <= c.start < start] or counts * (len(spans) == 1)
        end = _past_plural(line, start, end) if wanted == "monster" else end
        name = line.text[line.tokens[start].start : line.tokens[end - 1].end]
        yield next(iter([count.plain.lstrip("+-") for count in own]), ""), name


def _is_a_pair(line: Line, at: int, later: Mark) -> bool:
    """Of adjectives, under one article: "a black and white cloak"."""
    is_bare = not any(line.terms[place].keys() & {"item", "number"} for place in (at, at + 2))
    opens = line.word(at - 1) in ("a", "an") and line.word(at + 1) == "and"
    goes_on = line.word(at + 2) not in _JOINERS | {"a", "an", "some"} and not line.pauses(at + 3)
    return opens and is_bare and goes_on and later.start <= at + 3


def _past_plural(line: Line, start: int, end: int) -> int:
    """The name in "four stirges swoop" ends at its plural. That in "chaos hounds" runs on."""
    words = line.words[start:end]
    plurals = [at for at, word in enumerate(words) if _PLURAL.search(word)]
    if not plurals or "of" in words or singular(words[-1]) != words[-1]:
        return end
    return start + plurals[0] + 1
