"""Who strikes whom and for how much, where the words beside a piece leave no doubt of it."""

from lexicon.ranking.marks import Mark
from lexicon.text.line import Line
from lexicon.text.tokens import word_lists
from models.words import singular

_OF_HP = {"hurt", "blow", "foe_deals", "heal", "set_hp"}
_NO_THINGS = {
    "points", "pts", "hits", "hitpoints", "hps", "wounds", "hearts", "damages", "as", "is", "was",
    "has", "plus", "minus", "less", "his", "this", "thanks", "goes", "comes", "gets", "ignores",
}  # fmt: skip
_RECEIVING = {"takes", "took", "suffers", "suffered", "cops", "reels", "staggers", "yelps"}


def barred_role(line: Line, mark: Mark, meaning: str) -> str:
    if mark.is_name:
        return _wrong_side(line, mark) if meaning == "hurt" else ""
    return "n" if meaning in _OF_HP and _counts_things(line, mark) else ""


def _counts_things(line: Line, number: Mark) -> bool:
    """As in "two pelts", "200 starting silver" and "one of the jars"."""
    end = number.end
    if line.pauses(end):
        return False
    if line.word(end) == "of":
        return line.word(end + 1) in ("the", "those", "them") and "damage" not in line.words[end:]
    is_plural = singular(line.word(end)) != line.word(end) and line.word(end) not in _NO_THINGS
    is_money = not line.pauses(end + 1) and bool(line.at(end + 1, "money"))
    is_a_name = line.at(end, "names") or line.at(end + 1, "names")  # or a verb: "orc 2 bites Lux"
    return is_money or (is_plural and not is_a_name and "damage" not in line.words[end : end + 3])


def _wrong_side(line: Line, mark: Mark) -> str:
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
