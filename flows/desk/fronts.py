"""Ticking grim portents and clocks, and the GM moves of the danger that is astir."""

import re

from flows.desk import clocks, lookup
from flows.engine.play import Play
from flows.engine.registry import handles
from models.campaign.desk import Clock, Danger, Front
from models.events import secret
from models.intents import Intent
from models.refusal import Refusal
from models.rulebook.desk import front_tables
from models.words import slug

_SMALL = {"the", "a", "an", "is", "are", "has", "have", "been", "go", "goes", "gone", "went", "now"}
_DENIALS = {"no", "not", "never"}


def active_moves(play: Play) -> list[tuple[str, str]]:
    """Each GM move of the danger last made or ticked whose doom has not come, with its name."""
    looming = [danger for _, danger in _dangers(play) if not danger.doomed]
    if not looming:
        return []
    danger = max(looming, key=lambda each: each.stirred)
    type = front_tables().types.get(danger.type)
    return [(danger.name, move) for move in (*danger.moves, *(type.moves if type else ()))]


@handles("tick", "untick")
def mark(play: Play, intent: Intent) -> None:
    """A clock's segments, or a danger's portents."""
    forward, times = intent.name == "tick", 1 if intent.count is None else intent.count
    if times < 1:
        raise Refusal("no_ticks")
    if clock := _clock(play, intent):
        times = clock.segments if "all" in intent.tags else times
        clocks.turn(play, clock, times if forward else -times)
        return
    for _ in range(times):
        (_tick if forward else _untick)(play, intent)


def _clock(play: Play, intent: Intent) -> Clock | None:
    """The one that is named, or with no name the only thing there is to tick."""
    campaign, said = play.campaign, intent.text or intent.title or ""
    able = [p for p in lookup.papers(campaign) if p.kind in ("clock", "danger", "front")]
    if lookup.key(said) == "clock" or not (said or _dangers(play)):
        said, found = "clock", [paper for paper in able if paper.kind == "clock"]
    elif not (found := lookup.matching(able, said)) and campaign.clocks and not _dangers(play):
        lookup.find(play, said, "clock")  # which says what is nearest
    if not any(paper.kind == "clock" for paper in found):
        return None
    return campaign.clocks.get(lookup.which(play, said, found).entity.id)


def _tick(play: Play, intent: Intent) -> None:
    front, danger, place = _meant(play, intent, passed=False)
    danger = _marked(danger, place, passed=True).but(stirred=play.campaign.next_id())
    play.campaign.put(front.with_danger(danger))
    count = {"passed": danger.passed, "of": len(danger.portents)}
    play.tell(secret("portent_passed", name=danger.name, text=danger.portents[place].text, **count))
    if danger.doomed:
        play.tell(
            secret("doom_comes", name=danger.name, doom=danger.doom)
            if danger.doom
            else secret("doom_unwritten", name=danger.name)
        )
    else:
        play.tell(
            secret("portent_next", text=next(p.text for p in danger.portents if not p.passed))
        )


def _untick(play: Play, intent: Intent) -> None:
    front, danger, place = _meant(play, intent, passed=True)
    play.campaign.put(front.with_danger(_marked(danger, place, passed=False)))
    play.tell(secret("portent_unticked", name=danger.name, text=danger.portents[place].text))


def _dangers(play: Play) -> list[tuple[Front, Danger]]:
    return [(front, danger) for front in play.campaign.fronts.values() for danger in front.dangers]


def _marked(danger: Danger, place: int, *, passed: bool) -> Danger:
    portents = (p.but(passed=passed) if n == place else p for n, p in enumerate(danger.portents))
    return danger.but(portents=tuple(portents))


def _meant(play: Play, intent: Intent, *, passed: bool) -> tuple[Front, Danger, int]:
    """A portent that stands as `passed` says: by its words, or by its danger and its number."""
    said = intent.text or intent.title or ""
    if not (dangers := _dangers(play)):
        raise Refusal("no_dangers")
    if said:
        named = lookup.matching(lookup.papers(play.campaign), said)
        if not named and (quoted := _quoted(dangers, said, passed)):
            return quoted
        tickable = [p for p in lookup.papers(play.campaign) if p.kind in ("danger", "clock")]
        is_front = any(p.kind == "front" for p in named) and not any(p.danger for p in named)
        paper = (
            lookup.find(play, said, "front")
            if is_front
            else lookup.find_among(play, said, tickable)
        )
        dangers = [(f, d) for f, d in dangers if f == paper.entity and paper.danger in (None, d)]
    able = [(f, d) for f, d in dangers if any(p.passed == passed for p in d.portents)]
    if not able and not any(danger.portents for _, danger in dangers):
        raise Refusal("no_portents")
    if not able:
        raise Refusal("none_ticked" if passed else "all_ticked")
    if able[1:]:
        raise Refusal("which_danger", names=[d.name for _, d in able], first=able[0][1].name)
    return *able[0], _place(able[0][1], intent.amount, passed)


def _quoted(
    dangers: list[tuple[Front, Danger]], said: str, passed: bool
) -> tuple[Front, Danger, int] | None:
    """By some of its very words, or else retold."""
    portents = [
        (portent.text, (front, danger, place))
        for front, danger in dangers
        for place, portent in enumerate(danger.portents)
        if portent.passed == passed
    ]
    found = [at for text, at in portents if f"_{lookup.key(said)}_" in f"_{slug(text)}_"]
    found = found or [at for text, at in portents if _retells(said, text, at[1].name)]
    return found[0] if len(found) == 1 else None


def _retells(said: str, portent: str, name: str) -> bool:
    """It has two of the portent's words or more, and none but the danger's name besides."""
    ours, theirs = _stems(said) - _stems(name), _stems(portent)
    return len(ours) > 1 and ours <= theirs and ours & _DENIALS == theirs & _DENIALS


def _stems(words: str) -> set[str]:
    kept = (word for word in slug(words.replace("n't", " not")).split("_") if word not in _SMALL)
    return {re.sub(r"(?<=\w{3})(ing|e[sd]|[es])$", "", word) for word in kept}


def _place(danger: Danger, number: int | None, passed: bool) -> int:
    places = [n for n, portent in enumerate(danger.portents) if portent.passed == passed]
    if number is None:
        return places[-1] if passed else places[0]
    if number - 1 not in places:
        raise Refusal("no_such_portent", name=danger.name, numbers=[n + 1 for n in places])
    return number - 1
