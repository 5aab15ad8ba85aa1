"""Mending slips and short forms of the words that matter: names, terms and table words."""

from collections.abc import Iterable, Set
from itertools import groupby

from lexicon.ranking.weights import seen_words
from lexicon.text.line import Line
from lexicon.text.tokens import word_lists

_SHORTEST = 3
_LONG = 7  # in a shorter word, one wrong letter more likely makes another word: rose, rope
_STEM = 4
_TERSE = 6  # words
_MOST_MENDS = 6
_PET = ("y", "ie", "o")  # endings, as in Luxy


def mended(line: Line, names: Set[str], terms: Set[str], known: Set[str]) -> str:
    """`known` words are left alone. A name may also be cut short, as `gob` or `gobs`."""
    pieces: list[str] = []
    copied = 0
    for at, token in enumerate(line.tokens):
        word, whole = token.word, token.start >= copied and token.word.isalpha()
        if not whole or word in names or len(pieces) > 2 * _MOST_MENDS:
            continue
        if better := _long_form(line, at) or _better(line, at, names, terms, known):
            written = line.text[token.start : token.end]
            tail = written[len(word) :] if written.lower().startswith(f"{word}'") else ""
            pieces += [line.text[copied : token.start], f" {better}{tail} "]
            copied = token.end
    return " ".join(("".join(pieces) + line.text[copied:]).split()) if pieces else line.text


def _long_form(line: Line, at: int) -> str | None:
    word, before = line.words[at], line.word(at - 1)
    is_a_word = before in word_lists()["words_after"].get(word, ())
    long_form: str | None = word_lists()["short_forms"].get(word)
    return word if is_a_word and not line.at(at + 1, "number") else long_form


def _better(line: Line, at: int, names: Set[str], terms: Set[str], known: Set[str]) -> str | None:
    word, (seen, usual) = line.words[at], seen_words()
    if numbered := _numbered(line, at, names):
        return numbered
    if word in known or line.terms[at].keys() - {"stranger"}:
        return None
    if line.word(at - 2) in ("a", "an") and not line.pauses(at):  # "a scalding hug" is not Hugo
        names = {name for name in names if f"{name}s" in names}
    if word in usual or len(word) < _SHORTEST:
        wants_a_name = len(line) <= _TERSE and not any("names" in kinds for kinds in line.terms)
        is_a_word = word in seen and len(word) < _SHORTEST
        return (
            _only(n for n in names if n.startswith(word))
            if (wants_a_name or word not in seen) and word[1:] and not is_a_word
            else None
        )
    if name := _name(word, names, is_word=word in seen):
        return name
    if word in seen:
        return _slip(word, terms) if len(word) >= _LONG else None
    may_be_a_foe = any(t.value == "hp" for n in range(at, len(line)) for t in line.at(n, "field"))
    is_early = not any("number" in terms for terms in line.terms[:at]) or at < _TERSE // 2
    return (
        (None if may_be_a_foe and is_early else _slip(word, terms))
        or _slip(word, known, only_swapped=True)
        or _only(name for name in names if _without_vowels(name) == word)
        or _apart(word, names, usual)
    )


def _numbered(line: Line, at: int, names: Set[str]) -> str | None:
    """Before a number, even a real word can be a foe's name cut short: "band 2", "skelly 3"."""
    number, word = line.longest(at + 1, "number"), line.words[at]
    if not number or len(word) < _STEM or line.terms[at].keys() - {"stranger"}:
        return None
    kinds = (name for name in names if name.startswith(word[:_STEM]) and f"{name}s" in names)
    return _only(kinds) if str(number.value) in names and not line.pauses(at + 1) else None


def _only(found: Iterable[str]) -> str | None:
    """A plural is no rival to its singular."""
    rivals = {*found}
    rivals -= {f"{word}s" for word in rivals}
    return rivals.pop() if len(rivals) == 1 else None


def _without_vowels(word: str) -> str:
    return _undoubled(word[0] + "".join(letter for letter in word[1:] if letter not in "aeiou"))


def _apart(word: str, names: Set[str], usual: Set[str]) -> str | None:
    """Two words that lack their space: a name and any word, or a small word and a usual one."""
    small = word_lists()["never_named"]
    for first, second in ((word[:at], word[at:]) for at in range(2, len(word) - 1)):
        for one, other in ((first, second), (second, first)):
            if (other in usual and other[3:] and one in small and len(one) == 2) or (
                one in names and other in usual
            ):
                return f"{first} {second}"
    return None


def _name(word: str, names: Set[str], *, is_word: bool) -> str | None:
    stem = word.removesuffix("s")
    if stem in names and not is_word:
        return f"{stem}'s"
    if not is_word and (pet := _only(names & {word.removesuffix(end) for end in _PET})):
        return pet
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
