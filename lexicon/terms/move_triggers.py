"""The ways to say a move's trigger, such as "ring your bell", in any person and tense."""

import re
from itertools import islice, product

from lexicon.text.tokens import PHRASES, words_of
from models.yaml_files import read_yaml

_MOST = 240  # for one trigger
_ARTICLES = ("the", "a", "an", "this", "that", "")
_OWNERS = ("your", "his", "her", "their", "my", "our", "the", "a")
_SELVES = ("yourself", "himself", "herself", "themselves", "themself", "myself")
_ALIKE = {
    **dict.fromkeys(("the", "a", "an"), _ARTICLES),
    **dict.fromkeys(("your", "their"), _OWNERS),
    **dict.fromkeys(("yourself", "themselves"), _SELVES),
    "yours": ("yours", "his", "hers", "theirs", "mine"),
}


def spellings_of(trigger: str) -> list[tuple[str, ...]]:
    words = words_of(trigger)
    if not words:
        return []
    # The verb is the first word that is no adverb. Another may follow "and", in the same form.
    first = int(
        len(words) > 1 and words[0].endswith("ly") and not words[0].endswith(("ply", "lly", "fly"))
    )
    found: list[tuple[str, ...]] = []
    for form, verb in enumerate(forms := _forms(words[first])):
        ways = [(verb,) if at == first else _ways(words, at, form) for at in range(len(words))]
        for each in (ways, [way[:1] for way in ways[:first]] and ways[first:]):
            said = islice(product(*each), _MOST // len(forms)) if each else ()
            found += [tuple(filter(None, spelling)) for spelling in said]
    return list(dict.fromkeys(found))


def _ways(words: tuple[str, ...], at: int, form: int) -> tuple[str, ...]:
    word = words[at]
    if word in _ALIKE:
        return tuple(dict.fromkeys((word, *_ALIKE[word])))
    if at and words[at - 1] in ("and", "or"):
        return tuple(dict.fromkeys((*_forms(word)[form : form + 1], word)))
    return (word,)


def _forms(verb: str) -> tuple[str, ...]:
    """Itself, then its -s, -ing and past forms. A form that is no word does no harm."""
    if verb in ("are", "is"):
        return ("are", "is", "being", "was", "were", "am")
    if verb.endswith("s") and not verb.endswith(("ss", "us")):  # "when someone rings the bell"
        verb = re.sub(r"ies$", "y", re.sub(r"(?<=ss|sh|ch)es$", "s", verb)).removesuffix("s")
    softened = re.sub(r"(?<=[^aeiou])y$", "i", verb)
    third = softened + ("es" if re.search(r"(s|x|z|ch|sh|o|i)$", softened) else "s")
    stem = re.sub(r"(?<=[^e])e$", "", verb)
    doubled = [verb + verb[-1]] if re.search(r"(?<![aeiou])[aeiou][bdglmnprt]$", verb) else []
    return (
        verb,
        "has" if verb == "have" else third,
        f"{stem}ing",
        *(_IRREGULAR.get(verb, "").split() or [f"{softened.removesuffix('e')}ed"]),
        *(f"{double}{ending}" for double in doubled for ending in ("ing", "ed")),
    )


_IRREGULAR: dict[str, str] = read_yaml(PHRASES / "irregular_verbs.yaml")
