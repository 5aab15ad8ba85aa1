"""Mending slips and short forms of the words that matter: names, terms and table words."""

from collections.abc import Set
from itertools import groupby

from lexicon.ranking.weights import seen_words
from lexicon.text.line import Line
from lexicon.text.tokens import word_lists

_SHORTEST = 3
_LONG = 7  # in a shorter word, one wrong letter more likely makes another word: rose, rope
_MOST_MENDS = 6


def mended(line: Line, names: Set[str], terms: Set[str], known: Set[str]) -> str:
    """`known` words are left alone. A name may also be cut short, as `gob` or `gobs`."""
    short, (seen, usual) = word_lists()["short_forms"], seen_words()
    pieces: list[str] = []
    copied = 0
    for at, token in enumerate(line.tokens):
        word, whole = token.word, token.start >= copied and token.word.isalpha()
        if not whole or word in names or len(pieces) > 2 * _MOST_MENDS:
            continue
        better = short.get(word)
        if not (better or word in known or line.terms[at]) and len(word) >= _SHORTEST:
            better = None if word in usual else _name(word, names, is_word=word in seen)
            if not better and word not in seen:
                better = _slip(word, terms) or _slip(word, known, only_swapped=True)
        if better:
            written = line.text[token.start : token.end]
            tail = written[len(word) :] if written.lower().startswith(f"{word}'") else ""
            pieces += [line.text[copied : token.start], f" {better}{tail} "]
            copied = token.end
    return " ".join(("".join(pieces) + line.text[copied:]).split()) if pieces else line.text


def _name(word: str, names: Set[str], *, is_word: bool) -> str | None:
    stem = word.removesuffix("s")
    if stem in names and not is_word:
        return f"{stem}'s"
    for start in (word, stem):
        fitting = sorted((name for name in names if name.startswith(start)), key=len)
        if fitting and len(start) >= _SHORTEST and all(n[:-3] in fitting[0] for n in fitting):
            if start == word:
                return fitting[0]
            if fitting[1:]:  # a kind of foe, which has a plural
                return fitting[-1]
    return None if is_word else _slip(word, names, any_letter=len(word) > _SHORTEST + 1)


def _slip(
    word: str, among: Set[str], *, any_letter: bool = False, only_swapped: bool = False
) -> str | None:
    """One letter missing or swapped, and in a long word any one wrong letter."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    found = process.extract(word, among, scorer=OSA.distance, score_cutoff=1, limit=None)
    swapped = [other for other, _, _ in found if sorted(other) == sorted(word)]
    swapped += [other for other, _, _ in found if _undoubled(other) == _undoubled(word)]
    if only_swapped:
        return min(swapped, default=None)
    near = [other for other, _, _ in found if other[0] == word[0] and not word.startswith(other)]
    longer = [other for other in near if len(other) > len(word) and not other.startswith(word)]
    forms = {word[:-1] + ending for ending in "sdrny"}
    others = {*near} - forms if any_letter or len(word) >= _LONG else set()
    return min(swapped or longer or others, default=None)


def _undoubled(word: str) -> str:
    return "".join(letter for letter, _ in groupby(word))
