"""Taking the stumbles out of speech, so that no phrase has to allow for them."""

from functools import cache

from lexicon.text.tokens import Token, word_lists, words_of

_LONGEST_RESTART = 5
_NUMBERS = {"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}


def fluent(tokens: list[Token]) -> list[Token]:
    """ "Give me a, give me a, you know, a volley" is "give me a volley"."""
    words = [token.word for token in tokens]
    kept: list[Token] = []
    at, stop = 0, False
    while at < len(tokens):
        if length := _aside(words, at):
            at, stop = at + length, stop or tokens[at].stop
            continue
        kept.append(tokens[at]._replace(pause=True, stop=True) if stop else tokens[at])
        del kept[len(kept) - _restart(kept) :]
        at, stop = at + 1, False
    return kept


def _aside(words: list[str], at: int) -> int:
    """How many words of an aside start here."""
    for aside, meant_after in _asides().get(words[at], ()):
        if words[at : at + len(aside)] == aside and meant_after.isdisjoint(words[at - 1 : at]):
            return len(aside)
    return 0


def _restart(kept: list[Token]) -> int:
    """How many of the last words only repeat those before. "Four four" may be two dice."""
    for length in range(1, min(_LONGEST_RESTART, len(kept) // 2) + 1):
        if kept[-1].word == kept[-1 - length].word:
            again = [token.word for token in kept[-length:]]
            if again == [token.word for token in kept[-2 * length : -length]]:
                counts = any(word.isdigit() or word in _NUMBERS for word in again)
                return 0 if counts or kept[-length].stop else length
    return 0


@cache
def _asides() -> dict[str, list[tuple[list[str], frozenset[str]]]]:
    found: dict[str, list[tuple[list[str], frozenset[str]]]] = {}
    for aside, meant_after in word_lists()["asides"].items():
        words = list(words_of(aside))
        found.setdefault(words[0], []).append((words, frozenset(meant_after.split())))
    return found
