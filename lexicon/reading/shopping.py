"""At a shop's question, to take or want something is to buy it, and "that's all" is to leave."""

from collections.abc import Sequence

from lexicon.text.line import Line
from lexicon.text.tokens import word_lists
from models.intents import Intent
from models.questions import Question
from models.words import slug


def shop_meant(line: Line, questions: Sequence[Question]) -> Question | None:
    """That of whoever is named, or else the one in front. Others are not shopping."""
    if not (shops := [question for question in questions if question.sells]):
        return None
    named = {term.value for at in range(len(line)) for term in line.at(at, "name")}
    if named:
        return next((shop for shop in shops if shop.owner and {shop.owner.name} == named), None)
    return shops[0] if shops[0] is questions[0] else None


def as_purchase(line: Line, shop: Question) -> str:
    """The line in the words of `buy`. Another verb, such as "give" or "finds", keeps its sense."""
    start = next((at for at in range(len(line)) if line.at(at, "goods")), None)
    if start is None or shop.owner is None or "?" in line.text:
        return ""
    words = _without_names(line, start)
    is_wanted = "no" not in words and {*words} - line.soft <= word_lists()["wanting"]
    return f"{shop.owner.name} buys {line.written(start, len(line))}" if is_wanted else ""


def only_asks(line: Line) -> bool:
    """ "Can he afford mail?" buys none, where "can he have mail?" does."""
    return "afford" in line.words or line.word(0) in (*word_lists()["question_words"], "is", "are")


def leaving(line: Line, shop: Question) -> Intent | None:
    """The first option is the way out."""
    lists, words = word_lists(), _without_names(line, len(line))
    asides = lists["about_the_shopper"] | (line.soft - {"no"})
    said = " ".join(word for word in words if word not in asides)
    if said not in (*lists["no_more"], *lists["shopped"]) or "?" in line.text:
        return None
    return Intent(name="answer", ref=shop.flow, options=(slug(shop.options[0].label),))


def _without_names(line: Line, end: int) -> list[str]:
    named = {n for at in range(end) for term in line.at(at, "name") for n in range(at, term.end)}
    return [word for at, word in enumerate(line.words[:end]) if at not in named]
