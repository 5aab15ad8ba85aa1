"""The table's own phrases, which stand for words that Squire knows."""

from collections.abc import Mapping

from lexicon.text.tokens import tokenise, words_of


def put_plainly(text: str, taught: Mapping[str, str]) -> str:
    """One pass, longest phrase first, so that a meaning is never itself rewritten."""
    if not taught:
        return text
    meanings = {words_of(phrase): meaning for phrase, meaning in taught.items()}
    longest = max(map(len, meanings))
    tokens = tokenise(text)
    words = tuple(token.word for token in tokens)
    pieces, at, copied = [], 0, 0
    while at < len(tokens):
        ends = range(min(at + longest, len(words)), at, -1)
        if end := next((end for end in ends if words[at:end] in meanings), 0):
            pieces += [text[copied : tokens[at].start], meanings[words[at:end]]]
            copied = tokens[end - 1].end
        at = end or at + 1
    return "".join(pieces) + text[copied:]
