"""An evening in Markdown, fit to hand to the players."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from datetime import datetime
from itertools import islice

from assistant.exchange.evenings import Evening, Hindsight
from assistant.exchange.text import plain
from assistant.narration.sheets import counted
from assistant.session.session import Session
from models import events
from models.campaign.sheet import Who
from models.events import Event

_TIERS = ("success", "partial", "miss", "pass", "fail")
_HARM = (events.Damaged, events.Wounded, events.StatusChanged)
_NOTES = {
    "note": "Note: {text}",
    "treasure_found": "Treasure: {text}.",
    "treasure_also": "And {text}.",
    "treasure_coins": "It comes to {coins} coins.",
    "treasure_worth": "It is worth {coins} coins.",
    "set_out": "The party sets out on a perilous journey.",
    "arrived": "The journey is over.",
    "camp": "The party makes camp.",
}
_STATUSES = {
    "up": "is back on their feet",
    "dying": "is dying",
    "stable": "is out cold, but alive",
    "doomed": "is doomed",
    "dead": "dies",
}
# Inline marks, an entity, what would start a list, and what would be made a link.
_MARKUP = re.compile(r"[\\`*_\[\]<>|~#$]|&(?=#?\w+;)|^[-+=]|(?<=\d)[.)](?=\s|$)|:(?=//)")
_AS_ENTITY = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}  # not every renderer takes \<

Kinds = Mapping[int, str]


def recap(session: Session, title: str, *, every_evening: bool = False) -> Iterator[str]:
    hindsight = Hindsight(session.ledger.campaign)
    evenings = _worth_telling(
        hindsight.evenings(session.ledger.file.looking_back()), hindsight.kinds
    )
    told = list(islice(evenings, None if every_evening else 1))
    yield f"# {escaped(title)}"
    if not told:
        yield "\nNothing has happened yet."
    for evening in reversed(told):
        began = datetime.fromtimestamp(evening.began)
        yield f"\n## {began:%A} {began.day} {began:%B %Y, %H:%M}\n"
        yield from (f"- {line}" for line in _account(evening.events, hindsight.kinds))
        yield from _tally(evening.events)


def escaped(text: str) -> str:
    """On one line, and with nothing in it that Markdown would act on."""
    return _MARKUP.sub(lambda mark: _AS_ENTITY.get(mark[0], f"\\{mark[0]}"), plain(text))


def _worth_telling(newest_first: Iterator[Evening], kinds: Kinds) -> Iterator[Evening]:
    """Preparation makes no evening, and levels taken as a session ends belong to it."""
    afterwards: list[Event] = []
    for evening in newest_first:
        evening.events += afterwards
        told = [e for e in evening.events if isinstance(e, events.Rolled) or _line(e, kinds)]
        only_levels = all(isinstance(event, events.Levelled) for event in told)
        afterwards = told if evening.ran_on and only_levels else []
        if told and not afterwards:
            yield evening


def _account(told: list[Event], kinds: Kinds) -> Iterator[str]:
    """A partial success is notable only when blood came of it."""
    bloody = {moment for event in told if isinstance(event, _HARM) for moment in event.moments}
    for event in _without_starting_gear(told):
        middling = isinstance(event, events.Rolled) and event.tier == "partial"
        if middling and bloody.isdisjoint(event.moments) and not _is_last_breath(event):
            continue
        if line := _line(event, kinds):
            yield line


def _without_starting_gear(told: list[Event]) -> Iterator[Event]:
    """What a character is given while being made is no loot."""
    unmade = {event.who.id for event in told if isinstance(event, events.Created)}
    for event in told:
        if isinstance(event, events.Created | events.Rolled | events.Damaged) and event.who:
            unmade.discard(event.who.id)
        if not (isinstance(event, events.GearChanged) and event.who.id in unmade):
            yield event


def _is_last_breath(event: Event) -> bool:
    return isinstance(event, events.Rolled) and event.move == "last_breath"


def _line(event: Event, kinds: Kinds) -> str:
    def ours(who: Who) -> bool:
        """What the GM adds to a monster or a hoard is preparation, and its HP a secret."""
        return kinds.get(who.id) in ("character", "follower", "mount")

    match event:
        case events.Rolled(who=Who() as who, tier=str(tier)):
            total = f"{event.result.total}, " if event.result else ""
            return escaped(f"{who}, {event.name}: {total}{tier}.")
        case events.GearChanged() if event.change > 0 and ours(event.who):
            item = counted(event.item, event.change)
            count = f"{event.change} " if event.change > 1 or item != event.item else ""
            return escaped(f"{event.who} gains {count}{item}.")
        case events.Levelled():
            playbook = event.playbook.replace("_", " ")
            return f"**{escaped(f'{event.who} is now a level {event.level} {playbook}.')}**"
        case events.Created() if ours(event.who):
            return escaped(f"{event.who} joins the story.")
        case events.Added() if joined := list(filter(ours, event.who)):
            return " ".join(escaped(f"{who} joins the story.") for who in joined)
        case events.Noted():
            return escaped(_NOTES.get(event.note, "").format_map(defaultdict(str, event.values)))
    who_else = getattr(event, "who", None)
    return _harm(event, show_hp=isinstance(who_else, Who) and ours(who_else))


def _harm(event: Event, *, show_hp: bool) -> str:
    match event:
        case events.Damaged() if event.taken:
            left = f", and is down to {event.after} HP" if show_hp else ""
            return escaped(f"{event.who} takes {event.taken} damage{left}.")
        case events.Wounded() if (event.hp[0], event.con[0]) != (event.hp[1], event.con[1]):
            left = f", and is down to {event.hp[1]} HP and {event.con[1]} CON" if show_hp else ""
            return escaped(f"{event.who} takes {event.amount} damage{left}.")
        case events.Healed() if event.after > event.before:
            return escaped(f"{event.who} heals {event.after - event.before} HP.")
        case events.Debilitated():
            return escaped(f"{event.who} is {event.debility}.")
        case events.StatusChanged():
            line = escaped(f"{event.who} {_STATUSES[event.after]}.")
            return f"**{line}**" if event.after == "dead" else line
    return ""


def _tally(told: list[Event]) -> Iterator[str]:
    rolls = Counter(
        (event.who.name, event.tier)
        for event in told
        if isinstance(event, events.Rolled) and event.who and event.tier in _TIERS
    )
    if not rolls:
        return
    tiers = [tier for tier in _TIERS if any(tier == rolled for _, rolled in rolls)]
    yield f"\n| Rolls | {' | '.join(tier.capitalize() for tier in tiers)} |"
    yield "|---|" + "--:|" * len(tiers)
    for name in dict.fromkeys(name for name, _ in rolls):
        yield f"| {escaped(name)} | {' | '.join(str(rolls[name, tier]) for tier in tiers)} |"
