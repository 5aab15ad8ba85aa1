"""The words that a reading passes over, though they could change what the line means."""

from collections.abc import Iterator, Sequence

from lexicon.ranking import doubts
from lexicon.ranking.absent_foes import is_struck
from lexicon.ranking.marks import Mark
from lexicon.ranking.meanings import NONE, Meaning
from lexicon.ranking.weights import seen_words
from lexicon.text.line import Line
from models.campaign.stores import PURSE

_PRONOUNS = {"he", "she", "they", "him", "her", "you", "i"}
_MUST_BE_USED = {"dice", "coins", "debility", "scale", "tag", "edge", "extra", "mod"}


def left_out(
    line: Line,
    marks: Sequence[Mark],
    cast: Sequence[str],
    meaning: Meaning,
    plain: Sequence[str],
    used: set[str],
) -> Iterator[str]:
    for mark, role in zip(marks, cast, strict=True):
        if mark.kind == "word":
            dropped = doubts.could_turn(line, mark.start) and mark.plain not in meaning.absorbs
            dropped = dropped and not (
                line.terms[mark.start].keys() & {"field"}
                and {"xp", "stress", "exhaustion"} & {*plain[0].split()}
            )
            dropped = dropped and (
                mark.plain not in ("no", "not") or _shares_a_clause(line, marks, mark)
            )
        elif mark.kind in ("pc", "foe"):  # whoever a line opens with is seldom a bystander
            dropped = mark == marks[0] and role not in used and bool(used & {"who", "pc", "to"})
            dropped = (
                dropped
                and mark.kind == "pc"
                and not ("pc" in meaning.absorbs and line.word(mark.end) in seen_words()[0])
                and line.word(mark.end) != "s"
                and mark.plain not in plain[0]
            )
        else:
            is_figure = mark.kind == "num" and line.words[mark.start] not in ("0", "zero", "one")
            dropped = role not in used and (mark.kind in _MUST_BE_USED or is_figure)
            dropped = (
                dropped and mark.kind not in meaning.absorbs and mark.plain not in plain[0].split()
            )
        if dropped and not meaning.asks:
            yield line.written(mark.start, mark.end)
    if "monster" in used:
        yield from _also_coming(line, marks, cast)
    for mark in () if meaning.asks else marks:  # no plain line says whose money it is
        if (store := line.longest(mark.start, "store")) and store.value == PURSE:
            yield line.written(mark.start, store.end)
            break


def _also_coming(line: Line, marks: Sequence[Mark], cast: Sequence[str]) -> Iterator[str]:
    """The rest of a list of foes: "two cultists and an ogre"."""
    for at in (at for at, role in enumerate(cast) if role == "monster"):
        match [mark.mask for mark in marks[at + 1 : at + 4]]:
            case ["and", "a" | "an", _] if "monster" not in cast[at + 3 : at + 6]:
                yield line.written(marks[at + 2].start, marks[at + 3].end)


def _shares_a_clause(line: Line, marks: Sequence[Mark], word: Mark) -> bool:
    """Whether no pause parts it from every name and number, or the line has none of those."""
    others = [mark for mark in marks if mark.kind != "word"]
    spans = (sorted((mark.start, word.start)) for mark in others)
    return not others or any(not any(map(line.pauses, range(a + 1, b + 1))) for a, b in spans)


def strangers(
    line: Line,
    marks: Sequence[Mark],
    cast: Sequence[str],
    meaning: Meaning,
    values: dict[str, str],
    subject: str,
) -> Iterator[str]:
    """A word that may name somebody who has no sheet, in a reading that lacks a name."""
    words = {mark.mask for mark in marks}
    unnamed = meaning.slots & {"who", "pc"} - values.keys() and not (subject or words & _PRONOUNS)
    match [mark.mask for mark in marks[:4]]:  # "Avon patches her up" is not about Avon
        case ["@pc" | "@foe", _, "him" | "her" as pronoun, "up" | "for" | "back" | "@num"]:
            yield from [pronoun] * ("by" in meaning.slots - values.keys())
    unaimed = (
        meaning.deed and bool(meaning.slots & {"foe", "to"}) and not values.keys() & {"foe", "to"}
    )
    for mark, role in zip(marks, cast, strict=True):
        if mark.kind == "word" and role == NONE and mark.plain not in seen_words()[0]:
            written = line.written(mark.start, mark.end)
            is_victim = meaning.id == "hurt" and "by" not in values and is_struck(line, mark.start)
            if is_victim or (unnamed and not meaning.needs) or (unaimed and written.istitle()):
                yield written
