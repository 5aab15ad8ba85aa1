"""Replacing, shifting and dropping a fact, on any kind of prep."""

from models.prep.describing import P, told
from models.prep.facts import Fact, bare
from models.refusal import Refusal
from models.words import slug


def places_of(prep: P, fact: Fact, words: str) -> list[int]:
    """Which of its items the words quote: wholly if any, or else in part."""
    items = [slug(text) for text in texts(prep, fact)]
    said = {*bare(words).split("_")} - {"the", "a", "an", "tag", "any", "more", "anymore", "now"}
    whole = [n for n, item in enumerate(items) if bare(item) == bare(words)]
    return whole or [n for n, item in enumerate(items) if said and said <= {*item.split("_")}]


def replaced(prep: P, fact: Fact, words: str, place: int | None = None) -> P:
    """The whole fact, or the item at one place. A reworded portent keeps its tick."""
    if not fact.many:
        return fact.stated(prep, words)
    items = [*fact.value(prep)]
    if place is None:
        return told(fact.with_value(prep, ()), fact, words)
    new = fact.read(words)
    items[place] = new if isinstance(new, str) else items[place].but(text=new.text)
    return fact.with_value(prep, tuple(items))


def dropped(prep: P, fact: Fact, place: int | None = None) -> P:
    if fact.many:
        kept = (item for n, item in enumerate(fact.value(prep)) if place not in (None, n))
        return fact.with_value(prep, tuple(kept))
    value = fact.value(prep)
    if isinstance(value, bool):
        return fact.with_value(prep, value=False)
    if isinstance(value, int):
        return fact.stated(prep, "0")
    if fact.field in ("scope", "damage"):
        raise Refusal("fact_needed", name=prep.name, label=fact.label)
    return fact.with_value(prep, "")


def shifted(prep: P, fact: Fact, steps: int) -> P:
    value, scale = fact.value(prep), fact.scale()
    if type(value) is int:
        return fact.stated(prep, str(value + steps))
    if value not in scale:
        raise Refusal("fact_unrated", name=prep.name, label=fact.label)
    place = max(0, min(len(scale) - 1, scale.index(value) + steps))
    if scale[place] == value:
        raise Refusal("fact_at_end", name=prep.name, label=fact.label, value=value)
    return fact.with_value(prep, scale[place])


def texts(prep: P, fact: Fact) -> list[str]:
    """Its items as the GM would quote them: a portent without its box."""
    values = fact.value(prep) if fact.many else [fact.value(prep)]
    return [getattr(value, "text", None) or fact.write(value) for value in values if value]
