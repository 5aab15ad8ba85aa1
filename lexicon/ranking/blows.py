"""Who strikes whom, where the words beside a name leave no doubt of it."""

from lexicon.ranking.marks import Mark
from lexicon.text.line import Line
from lexicon.text.tokens import word_lists

_RECEIVING = {"takes", "took", "suffers", "suffered", "cops", "reels", "staggers", "yelps"}


def barred_role(line: Line, mark: Mark) -> str:
    """The victim (`who`) or the striker (`by`), if this name cannot be that."""
    before = line.word(mark.start - 1 - (line.word(mark.start - 1) == "the"))
    after = mark.end + (line.word(mark.end) in ("who", "which"))
    if line.word(mark.end) == "s":
        owned = {*line.words[mark.end + 1 : mark.end + 3]}
        if owned & word_lists()["struck_parts"]:
            return "by"
        return "who" if owned & word_lists()["striking_parts"] or before == "from" else ""
    if before in ("at", "into") or line.word(after) in _RECEIVING:
        return "by"
    return "who" if before == "from" and "damage" in line.words[: mark.start] else ""
