"""One-line changes to anything on the desk, by the table of facts for its kind."""

import re

from flows.common import foes
from flows.desk import clocks, lookup
from flows.desk.front_making import guided_front
from flows.desk.lookup import Paper
from flows.desk.notes import NoteTaking
from flows.engine import choosing
from flows.engine.play import Play
from flows.engine.registry import handles
from flows.places import occupants
from models.campaign import atlas
from models.campaign.desk import Clock, Danger, Front, Npc, OwnMonster, Place, Prep
from models.events import noted
from models.intents import Intent
from models.prep import changing
from models.prep.describing import P, described, told
from models.prep.facts import Fact, labelled
from models.prep.fronts import DANGER, FRONT
from models.prep.tables import facts_of
from models.questions import Answer
from models.refusal import Refusal

_UNSEEN = ("secrets", "traps", "foes", "loot", "encounters")
_QUESTION = re.compile(r"(?i)(wh\w+|how|will|can|does|do|is|are)\b[^?]*")


@handles("state_fact")
def state(play: Play, intent: Intent) -> None:
    words = intent.text or ""
    if not intent.field:
        paper = lookup.find(play, intent.title or "")
        save(play, paper, described(paper.prep, words))
        return
    if intent.field == "secret" and not intent.title and not _keeps_secrets(play):
        play.start(NoteTaking(text=words, secret=True))
        return
    of_a_front = None if intent.title else labelled((*DANGER, *FRONT), intent.field)
    if of_a_front and (guided := guided_front(play)):
        if (guided.state, of_a_front.field) == ("dooming", "doom"):
            play.answer(guided.procedure.id, Answer(picks=(of_a_front.read(words),)))
            return
        guided.hand_over()
    paper, fact = _subject(play, intent)
    prep = paper.prep
    if fact.many and 0 < (intent.amount or 0) <= len(changing.texts(prep, fact)):
        change(play, intent)  # "the first portent is ...", when there is one
        return
    for item in _items(fact, words, several=intent.field.endswith("s")):
        prep = told(prep, fact, item)
    save(play, paper, prep)


@handles("change_fact")
def change(play: Play, intent: Intent) -> None:
    paper, fact = _subject(play, intent, quoting=intent.role)
    place = None
    if intent.amount is not None or intent.role or (fact.many and not fact.listed):
        place = _place(play, paper, fact, intent.amount, intent.role)
    save(play, paper, changing.replaced(paper.prep, fact, intent.text or "", place))


@handles("shift_fact")
def shift(play: Play, intent: Intent) -> None:
    paper, fact = _subject(play, intent)
    steps = (1 if intent.count is None else intent.count) * (-1 if "down" in intent.tags else 1)
    save(play, paper, changing.shifted(paper.prep, fact, steps))


@handles("drop_fact")
def drop(play: Play, intent: Intent) -> None:
    words = intent.text or ""
    if intent.field:
        paper, fact = _subject(play, intent, quoting=words)
    else:
        paper = lookup.find(play, intent.title or "")
        fact = _holding(play, paper, words)
    items = changing.texts(paper.prep, fact)
    if not items:
        raise Refusal("fact_blank", name=paper.name, label=fact.label)
    number = len(items) if "last" in intent.tags else intent.amount
    whole = number is None and not words and (intent.field or "").endswith("s")
    place = None if whole else _place(play, paper, fact, number, words)
    save(play, paper, changing.dropped(paper.prep, fact, place))


def save(play: Play, paper: Paper, prep: Prep) -> None:
    """Keep the new version, and say how it differs."""
    prep, before = settled(play, prep), paper.prep
    if prep == before:
        play.tell(noted("fact_same", name=paper.name).but(secret=True))
        return
    lookup.keep(play.campaign, paper, prep)
    if isinstance(prep, OwnMonster) and isinstance(before, OwnMonster):
        foes.revised(play, before, prep)
    if isinstance(prep, Clock) and isinstance(before, Clock) and prep.about == before.about:
        clocks.tell(play, prep)
        return
    for fact in facts_of(prep):
        old, new = changing.texts(before, fact), changing.texts(prep, fact)
        gone, added = [t for t in old if t not in new], [t for t in new if t not in old]
        values = {
            "name": paper.name,
            "label": fact.label,
            "old": "; ".join(gone),
            "new": "; ".join(added),
        }
        hidden = lookup.is_secret(paper.entity) or fact.field in _UNSEEN
        if gone and added and not added[0].startswith(gone[0]):
            play.tell(noted("fact_changed", **values).but(secret=hidden))
        elif added:
            play.tell(noted("fact_added", **values).but(secret=hidden))
        elif gone:
            play.tell(noted("fact_dropped", **values).but(secret=hidden))
    if isinstance(prep, Place):
        atlas.take_in_hand(play.campaign, prep)
    if isinstance(prep, Place) and prep.id == play.campaign.world.at:
        occupants.bring_in_new(play, prep)


def settled(play: Play, prep: P) -> P:
    """What one fact cannot check alone. A home that is on the desk goes by its whole name."""
    if isinstance(prep, Clock) and prep.filled > prep.segments:
        raise Refusal("overfull", name=prep.name, filled=prep.filled, segments=prep.segments)
    if isinstance(prep, Npc) and prep.home:
        places = [p for p in lookup.papers(play.campaign) if isinstance(p.entity, Place)]
        if len(found := lookup.matching(places, prep.home)) == 1:
            return prep.but(home=found[0].name)
    return prep


def _keeps_secrets(play: Play) -> bool:
    """Whether the latest paper does. If not, a secret is about nothing in particular."""
    paper = lookup.latest(lookup.papers(play.campaign))
    return bool(paper and labelled(facts_of(paper.prep), "secret"))


def _items(fact: Fact, words: str, *, several: bool) -> list[str]:
    """Portents and stakes may come several to a line, which has lost its last question mark."""
    if fact.field == "portents":
        mark = "," if several and ";" not in words else ";"
        return [item.strip() for item in words.split(mark) if item.strip()]
    if fact.field != "stakes":
        return [words]
    return [
        f"{item}?" if _QUESTION.fullmatch(item) else item for item in re.split(r"(?<=\?)\s+", words)
    ]


def _subject(play: Play, intent: Intent, quoting: str | None = None) -> tuple[Paper, Fact]:
    """What was named, or else what has the words that were quoted, or else the latest."""
    label, everything = intent.field or "", lookup.papers(play.campaign)
    able = [paper for paper in everything if labelled(facts_of(paper.prep), label)]
    if intent.title:
        named = lookup.matching(everything, intent.title) or [
            lookup.find(play, re.sub("['’]s$", "", intent.title))
        ]
        fitting = [paper for paper in named if paper in able]
        # A front stands for its dangers, and a danger for its front.
        fitting = fitting or [p for p in able if any(p.entity == n.entity for n in named)]
        if not fitting:
            labels = [fact.label for fact in facts_of(named[0].prep)]
            raise Refusal("no_such_fact", name=named[0].name, label=label, labels=labels)
        paper = lookup.which(play, intent.title, fitting)
    elif quoting:
        if not (
            fitting := [p for p in able if changing.places_of(p.prep, _fact(p, label), quoting)]
        ):
            raise Refusal("none_written", said=quoting[:40], label=label)
        paper = lookup.which(play, quoting, fitting)
    else:
        paper = _in_hand(everything, able, label)
        if (place := _place_in_hand(play, paper)) and Paper(place) in able:
            paper = Paper(place)
    return paper, _fact(paper, label)


def _place_in_hand(play: Play, latest: Paper) -> Place | None:
    """An older place may have been written to again since, or entered."""
    campaign, here = play.campaign, play.campaign.here
    if (place := atlas.in_hand(campaign)) and isinstance(latest.entity, Place):
        return place
    return here if here and atlas.visit(campaign, here).since >= latest.entity.id else None


def _in_hand(everything: list[Paper], able: list[Paper], label: str) -> Paper:
    """A portent after a new front is not for a danger of the front before."""
    paper = lookup.latest(able)
    front = lookup.latest(p for p in everything if p.kind == "front")
    is_empty = front and isinstance(front.entity, Front) and not front.entity.dangers
    if is_empty and (paper is None or paper.danger) and labelled(facts_of(Danger(name="")), label):
        raise Refusal("danger_first", name=front and front.name)
    if paper is None:
        raise Refusal("nothing_takes", label=label)
    return paper


def _fact(paper: Paper, label: str) -> Fact:
    fact = labelled(facts_of(paper.prep), label)
    assert fact is not None
    return fact


def _holding(play: Play, paper: Paper, words: str) -> Fact:
    """The fact that the words quote. Some words of a description do not stand for all of it."""
    prose = labelled(facts_of(paper.prep), "description")
    facts = (fact for fact in facts_of(paper.prep) if fact != prose)
    if not (found := {f.label: f for f in facts if changing.places_of(paper.prep, f, words)}):
        raise Refusal("not_written", said=words[:40], name=paper.name)
    return choosing.one(play, f"{paper.name}: {words}", found)


def _place(
    play: Play, paper: Paper, fact: Fact, number: int | None, words: str | None
) -> int | None:
    """Of the item that was numbered or quoted. None if there are none to choose from."""
    items = changing.texts(paper.prep, fact)
    if number is not None:
        if not 1 <= number <= len(items):
            raise Refusal("no_such_item", name=paper.name, label=fact.label, count=len(items))
        return number - 1
    places = changing.places_of(paper.prep, fact, words) if words else [*range(len(items))]
    if words and not places:
        raise Refusal("not_written", said=words[:40], name=paper.name)
    return (
        choosing.one(play, words or fact.label, {items[n]: n for n in places}) if places else None
    )
