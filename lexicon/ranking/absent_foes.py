"""A blow at a foe who has no sheet must not fall on whoever struck it."""

from lexicon.ranking.option import Option
from lexicon.ranking.weights import seen_words
from lexicon.text.line import Line
from lexicon.text.tokens import word_lists
from models.rulebook.bestiary import bestiary_of
from models.rulebook.book import Rulebook


def absent_foe(book: Rulebook, line: Line, best: Option) -> str | None:
    """The kind in "Lux hits the orc for 4", or in "orc 2 bites Lux", where the 2 is no damage."""
    if best.meanings != ("hurt",) or best.agent:
        return None
    for at, word in enumerate(line.words):
        number = line.longest(at + 1, "number") if not line.pauses(at + 1) else None
        is_label = number is not None and str(number.value) in best.lines[0].split()
        if not (is_label or is_struck(line, at)) or word in word_lists()["never_named"]:
            continue
        if kind := line.longest(at, "own_kind"):
            return str(kind.value)
        if not line.terms[at] and _is_a_kind(book, word):
            return word.title()
    return None


def _is_a_kind(book: Rulebook, word: str) -> bool:
    """The bestiary has only orcs of this or that sort. It has fire beetles too, but no fire."""
    bestiary = bestiary_of(book)
    parts = (part for monster in bestiary.monsters for part in monster.name.lower().split())
    return bool(bestiary.named(word)) or (word not in seen_words()[1] and word in parts)


def is_struck(line: Line, at: int) -> bool:
    """Whether the word is the object of a character's verb, with a figure next."""
    doer = line.longest(0, "characters")
    if not (doer and line.word(doer.end).endswith("s")) or line.word(doer.end) in ("s", "takes"):
        return False
    first = doer.end + 1 + (line.word(doer.end + 1) in ("the", "a", "an"))
    has_figure = line.word(at + 1) == "for" or bool(line.at(at + 1, "number"))
    return at == first and has_figure
