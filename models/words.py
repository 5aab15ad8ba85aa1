"""Spelling-blind keys for names and labels."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_UNACCENTED = str.maketrans({"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "’": "'"})
_SMALL = {"and", "of", "the"}
_PORTIONS = {"pair", "set", "piece", "bit", "length", "handful", "pile", "lump", "roll"}


# What a terminal would act on, or could not be saved. Tabs and newlines are only space.
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff\u202a-\u202e\u2066-\u2069]")


def without_controls(text: str) -> str:
    return CONTROL.sub(" ", text)


def fold(text: str) -> str:
    """Lower case without accents, so that Éowyn and eowyn are one name."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_UNACCENTED)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=1024)  # every seat's name is compared for every screen
def slug(text: str) -> str:
    """The id that a name goes by: `Bend Bars, Lift Gates` is `bend_bars_lift_gates`."""
    return "_".join(re.findall(r"[^\W_]+", fold(text).replace("'", "")))


def plural(noun: str) -> str:
    for ending, many in (("man", "men"), ("lf", "lves"), ("rf", "rves"), ("ife", "ives")):
        if noun.endswith(ending):
            return noun.removesuffix(ending) + many
    if re.search(r"[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if re.search(r"(s|x|ch|sh)$", noun) else "s")


def singular(noun: str) -> str:
    """The noun whose plural this is, or the noun itself if it is none."""
    endings = (("men", "man"), ("ves", "f"), ("ies", "y"), ("es", ""), ("s", ""))
    stems = (noun.removesuffix(many) + one for many, one in endings if noun.endswith(many))
    found = [stem for stem in stems if plural(stem) == noun and not noun.endswith(("ss", "us"))]
    regular = noun.endswith(("ombies", "ixies", "orses", "pses"))
    return noun[:-1] if regular else found[0] if found else noun


def head_noun(name: str) -> str:
    """What a thing is: a "key to the crypt" is a key, and a "pair of boots" is boots."""
    parts = (part.split()[-1] for part in re.split(r" (?:of|to|from|with) ", name) if part.strip())
    return next((word for word in parts if singular(word.lower()) not in _PORTIONS), name)


def stem(name: str) -> str:
    """A copy's name without its number."""
    return re.sub(r"\s+\d+$", "", name)


def capitalised(name: str) -> str:
    """A name typed all in lower case gets its capitals. Any other stays as it was written."""
    words = (w if n and w in _SMALL else w[:1].upper() + w[1:] for n, w in enumerate(name.split()))
    return " ".join(words) if name.islower() else name


def stat_label(stat: str) -> str:
    return stat.upper() if len(stat) <= len("str") else stat.capitalize()


def nearest(word: str, names: Iterable[str], most: int = 3) -> list[str]:
    """The names most like a word that is none of them."""
    from rapidfuzz import fuzz, process  # not needed before the first slip

    found = process.extract(word, list(names), scorer=fuzz.WRatio, processor=fold, limit=most)
    return [name for name, _, _ in found]


def is_slip(said: str, meant: str) -> bool:
    """Whether one is the other with a letter or two wrong."""
    from rapidfuzz.distance import OSA

    return OSA.distance(slug(singular(said)), slug(meant)) <= 1 + (len(meant) > 8)
