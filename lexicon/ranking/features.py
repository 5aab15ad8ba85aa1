"""What the two scorers look at: the whole line for its meaning, and one piece for its role."""

from collections.abc import Container, Sequence
from functools import lru_cache
from itertools import pairwise

from lexicon.ranking.marks import Mark
from lexicon.text.line import Line

_SMALL = {"the", "a", "an", "s", "his", "her", "their", "its", "some"}
_PREPOSITIONS = {"to", "from", "by", "for", "on", "off", "at", "of", "with", "s", "not", "is"}
_PRONOUNS = {"him", "her", "it", "he", "she", "his", "its", "which"}
_GRAM = 4


def of_line(line: Line, marks: Sequence[Mark]) -> set[str]:
    masks = [mark.mask for mark in marks]
    telling = ["^", *(mask for mask in masks if mask not in _SMALL), "$"]
    kinds = [mask for mask in masks if mask[0] == "@"]
    found = {"bias", f"first {' '.join(masks[:1])}", f"shape {' '.join(kinds[:4])}"}
    found |= {f"{a} {b}" for a, b in (*pairwise(masks), *pairwise(telling))}
    found |= {f"{a} _ {b}" for a, b in zip(telling, telling[2:], strict=False) if "@" in a + b}
    found |= {f"{a} .. {b}" for a, b in pairwise(kinds)}
    found |= {f"no @{kind}" for kind in ("pc", "foe", "num", "item") if f"@{kind}" not in kinds}
    found |= {f"length {min(len(marks) // 3, 4)}", *masks}
    found |= {"?"} if "?" in line.text[line.tokens[marks[-1].end - 1].end :][:2] else set()
    for mark in marks:
        if mark.kind == "word":
            found |= _grams(mark.plain)
            found |= {f"is {kind}" for kind in line.terms[mark.start].keys() & _CLASSES}
            found |= {f"deed {term.value.id}" for term in line.at(mark.start, "fiction")}
            found |= {f"field {term.value}" for term in line.at(mark.start, "field")}
        elif mark.kind in ("move", "item", "span", "tag", "scale"):
            found.add(line.words[mark.end - 1])
        elif mark.kind in ("pc", "foe") and (" and " in mark.plain or "party" in mark.plain):
            found.add(f"several {mark.mask}")
    return found


_CLASSES = {"money", "unit", "ordinal", "pronoun", "condition"}


def of_word(word: str) -> set[str]:
    return {word, *_grams(word)}


@lru_cache(maxsize=4096)
def _grams(word: str) -> frozenset[str]:
    """So that a slip, or another form of a word, still counts for something."""
    padded = f"<{word}>"
    grams = (padded[at : at + _GRAM] for at in range(len(padded) - _GRAM + 1))
    return frozenset(f"~{gram}" for gram in (*grams, padded[:3])) if word[2:] else frozenset()


def of_piece(
    line: Line, marks: Sequence[Mark], at: int, meaning: str, usual: Container[str]
) -> set[str]:
    """`usual` holds the words that were seen often enough to be told apart."""
    mark = marks[at]

    def beside(offset: int) -> str:
        if not 0 <= at + offset < len(marks):
            return "|"
        other = marks[at + offset]
        return other.mask if other.kind != "word" or other.plain in usual else "?"

    before, after = [beside(-n) for n in (1, 2, 3)], [beside(n) for n in (1, 2, 3)]
    near, far = (
        next((word for word in before if word not in _SMALL), "|"),
        after[after[0] in _SMALL],
    )
    kin = [other for other in marks if other.kind == mark.kind]
    place = "only" if len(kin) == 1 else "first" if mark == kin[0] else "later"
    found = {f"<{before[0]}", f">{after[0]}", f"<<{near}", f">>{far}", f"{before[0]}|{after[0]}"}
    found |= {f"<{before[1]} {before[0]}", f">{after[0]} {after[1]}", f"<2 {before[1]}"}
    found |= {f"<{line.pauses(mark.start)} {before[0]}", f">{line.pauses(mark.end)} {after[0]}"}
    found |= {f">2 {after[1]}", f"pauses {line.pauses(mark.start)} {line.pauses(mark.end)}"}
    if mark.kind == "word":
        capital = at > 0 and line.text[line.tokens[mark.start].start].isupper()
        found |= {
            f"={beside(0)}",
            f"-{mark.plain[-1:]}",
            f"-{mark.plain[-3:]}",
            f"capital {capital}",
        }
        found |= {
            f"={beside(0)} <{before[0]}",
            f"-{mark.plain[-1:]} >{after[0]}",
            f"<3 {before[2]}",
        }
    else:
        people = [other for other in marks if other.kind in ("pc", "foe")]
        order = f"{people.index(mark)}/{len(people)}" if mark in people else place
        found |= _skeleton(marks, at) | (_pronouns(marks, at) if mark.is_name else set())
        found |= {place, order, f"={mark.plain == '1'}"}
        words = {other.plain for other in marks if other.kind == "word" and other.plain in usual}
        found |= {
            f"{order} with {word}" for word in words - _SMALL if mark in people[:2] and people[1:]
        }
    kind = "who" if mark.kind in ("pc", "foe") else mark.kind
    own = {f"{meaning} {kind} {feature}" for feature in found}
    return {f"{meaning} {mark.kind}", *own, *(f"{kind} {feature}" for feature in found)}


def _pronouns(marks: Sequence[Mark], at: int) -> set[str]:
    """In "Lux backs into the ghoul, which mauls him", only "him" tells who is hit."""
    mark, later = marks[at], marks[at + 1 :]
    others = "rival" if any(other.is_name for other in later) else "last"
    return {
        f"{mark.kind} {others} then {pronoun.mask} {after.mask if after.kind != 'word' else near}"
        for pronoun, after in pairwise([*later, mark])
        if pronoun.mask in _PRONOUNS
        for near in ("", after.plain * (after.plain in _PREPOSITIONS))
    }


def _skeleton(marks: Sequence[Mark], at: int) -> set[str]:
    """The pieces and prepositions around one piece, which hold whatever the verb is."""
    bones = [
        "*" if place == at else "@who" if mark.kind in ("pc", "foe") else mark.mask
        for place, mark in enumerate(marks)
        if mark.kind != "word" or mark.plain in _PREPOSITIONS
    ]
    own = bones.index("*")
    spans = ((0, 2), (0, 3), (0, 4), (1, 2), (2, 1), (3, 1), (1, 3))
    return {f"bones {' '.join(bones[max(own - back, 0) : own + on])}" for back, on in spans}
