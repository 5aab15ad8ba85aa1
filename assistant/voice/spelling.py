"""Putting right what the recogniser spelled its own way: "Lucks", "Bree Ann", "role"."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import product

from rapidfuzz.distance import Levenshtein

from assistant.voice.recogniser import Word, spelled
from lexicon.terms.numbers import NUMBER_WORDS
from lexicon.text.tokens import words_of

_SPELLINGS = [
    (r"[^a-z]", ""),
    (r"ph", "f"),
    (r"x", "ks"),
    (r"c(?=[eiy])|z", "s"),
    (r"ck|c|q", "k"),
    (r"(?<=..[^aeiou])e$|(?<=.)h", ""),
    (r"[aeiouy]+", "a"),  # vowels are what differs most between speakers
    (r"(.)\1+", r"\1"),
]
_SHORTEST_SOUND = 3
_LONG_SOUND = 9
_SHORTEST_LINE = 3  # in words; a shorter one has too little else to vouch for it
GUESSED = 0.0  # the confidence of a name that only sounds near, so that it is asked about


def mend_names(words: Sequence[Word], names: Collection[str], known: Collection[str]) -> list[Word]:
    """A word that the table knows is left alone, as is one that could be either of two names."""
    sounds = {name: _sound(name) for name in names}
    mended: list[Word] = []
    rest = list(words)
    while rest:
        for count in (2, 1):
            if word := _as_name(rest[:count], sounds, known):
                break
        mended.append(word or rest[0])
        del rest[:count]
    return mended


def as_faces(words: list[Word]) -> list[Word]:
    """Whisper writes a bare "six and five" as 6.5 or 6-5."""
    pair = len(words) == 1 and re.fullmatch(r"(\d)[.-](\d)\.?", words[0].text)
    return [words[0]._replace(text=t) for t in (pair[1], "and", pair[2])] if pair else words


def is_number(word: Word) -> bool:
    return any(part.isdigit() or part in NUMBER_WORDS for part in words_of(word.text))


def strange(words: Sequence[Word], known: Collection[str]) -> list[tuple[int, str]]:
    """The words that the table does not know, with their places."""
    parts = ((at, part) for at, word in enumerate(words) for part in words_of(word.text))
    return [(at, part) for at, part in parts if part.isalpha() and part not in known]


def respellings(
    words: Sequence[Word], known: Collection[str], moves: Collection[str] = ()
) -> Iterator[list[Word]]:
    """The line with one word or phrase as another that sounds like it."""
    if len(words) >= _SHORTEST_LINE:
        yield from _with_known_word(words, known)
        yield from _with_other_article(words)
        yield from _with_move(words, moves)


def _with_move(words: Sequence[Word], moves: Collection[str]) -> Iterator[list[Word]]:
    """ "Pack and slash". A long name is still itself with one sound wrong."""
    sounds = {move: sound for move in moves if len(sound := _sound(move)) >= _LONG_SOUND}
    for start, count in product(range(len(words)), (2, 3, 4)):
        span, rest = words[start : start + count], words[start + count :]
        said = spelled(span)
        for move, sound in sounds.items() if len(span) == count else ():
            if Levenshtein.distance(_sound(said), sound) <= 1 and _is_mistaken(said, move):
                stop = said[len(said.rstrip(".,?!")) :]
                yield [*words[:start], *map(Word, f"{move}{stop}".split()), *rest]


def _is_mistaken(said: str, move: str) -> bool:
    """Not so if it only adds a word or changes an ending, which may be what was said."""
    stems = [{word[:3] for word in words_of(text)} - {"a", "the"} for text in (move, said)]
    return bool(stems[0] - stems[1])


def _with_other_article(words: Sequence[Word]) -> Iterator[list[Word]]:
    """After a "d" or a "t", "a" sounds like "the": "I rolled a ten" is "I roll the 10"."""
    *start, article, last = words
    if article.text == "the" and is_number(last):
        yield [*start, article._replace(text="a"), last]


def _with_known_word(words: Sequence[Word], known: Collection[str]) -> Iterator[list[Word]]:
    """Its only strange word as each known one of that sound. Never as a number."""
    if len(unknown := strange(words, known)) != 1:
        return
    at, said = unknown[0]
    if len(sound := _sound(said)) >= _SHORTEST_SOUND:
        for other in sorted(w for w in known if _sound(w) == sound and w not in NUMBER_WORDS):
            text = words[at].text.lower().replace(said, other)
            yield [*words[:at], words[at]._replace(text=text), *words[at + 1 :]]


def _as_name(words: list[Word], sounds: dict[str, str], known: Collection[str]) -> Word | None:
    said = " ".join(word.text for word in words)
    parts = re.fullmatch(r"([^\W\d]+(?:[ -][^\W\d]+)?)((?:['’]s)?\W*)", said)
    if not parts or len(sound := _sound(parts[1])) < _SHORTEST_SOUND:
        return None
    if any(word in known and len(word) > 1 for word in words_of(parts[1])):
        return None
    gaps = {name: Levenshtein.distance(sound, own) for name, own in sounds.items()}
    # Only a word written as a name is, with a capital, may be a sound away from one.
    reach = 1 if len(words) == 1 and said[0].isupper() and len(sound) > _SHORTEST_SOUND else 0
    least = min(gaps.values(), default=reach + 1)
    nearest = [name for name, gap in gaps.items() if gap == least]
    if least > reach or len(nearest) > 1:
        return None
    return Word(nearest[0] + parts[2], GUESSED if least else 1.0)


@lru_cache(maxsize=4096)
def _sound(text: str) -> str:
    sound = "".join(words_of(text))
    for spelling, plain in _SPELLINGS:
        sound = re.sub(spelling, plain, sound)
    return sound
