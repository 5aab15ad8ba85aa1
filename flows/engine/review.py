"""Entering what was overheard in the review: what it changed, or what it could not place."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from flows.engine import moments
from flows.engine.play import Play
from flows.engine.rolling import Rolling
from models import events
from models.campaign.campaign import Campaign, Watch
from models.campaign.changes import Change
from models.campaign.review import Entry
from models.campaign.scene import Moment, Offer
from models.campaign.sheet import Sheet
from models.intents import Intent
from models.rulebook.bestiary import bestiary_of

LONGEST_PAUSE = 4 * 60 * 60  # seconds; after it, a new evening has begun
MOST_ENTRIES = 200
_MOST_OFFERS = 6
_LONGEST_QUOTE = 120
_UNWATCHED = {"counters", "step", "moment", "review", "scene"}


@contextmanager
def noting(play: Play, intent: Intent) -> Iterator[None]:
    """Enter the roll or hit that an overheard intent settles, or else what it does to sheets."""
    if play.overheard is None and play.reserved not in play.campaign.review:
        yield
        return
    campaign, told = play.campaign, len(play.events)
    with campaign.watch() as watch:
        yield
    touched = [campaign.moments[id] for _, id in watch if id in campaign.moments]
    settled = {m.id: m for m in touched if _was_settled(play, m, watch.get(("moment", m.id), m))}
    for moment in settled.values():
        if play.overheard and settled.keys().isdisjoint(moment.procedure.causes):
            _enter(play, moment.id)
    if touched or intent.name in ("forget", "strike", "place"):
        return
    changes = campaign.changes({key: old for key, old in watch.items() if key[0] not in _UNWATCHED})
    if any(change.kind in ("sheet", "world") for change in changes):
        said = intent if intent.actors else intent.about(_addressed(play))
        entry = _enter(play, _new_id(play))
        campaign.put(entry.but(intents=(said,), changes=tuple(changes)))
        play.file_under(entry.id, told)


def _was_settled(play: Play, moment: Moment, before: object) -> bool:
    """By this intent, and with something to show for it."""
    anew = not isinstance(before, Moment) or before.procedure != moment.procedure
    changed = any(change.kind == "sheet" for change in moment.changes)
    return moment.settled and anew and (changed or "result" in moment.procedure.data)


def _addressed(play: Play) -> tuple[str, ...]:
    return (play.overheard.addressed,) if play.overheard and play.overheard.addressed else ()


def set_aside(play: Play, intents: Sequence[Intent], rolled: events.Rolled | None) -> Entry:
    """Keep what cannot be played until the GM says whose it was."""
    entry = _enter(play, _new_id(play))
    entry = entry.but(lacks="actor", intents=tuple(intents), tier=(rolled and rolled.tier) or "")
    play.campaign.put(entry)
    if rolled:
        unowned = rolled.but(id=entry.id, who=None, because="", text="", flow=0)
        play.tell(unowned)
    else:
        play.tell(events.noted("caught", said=entry.said))
    play.file_under(entry.id, len(play.events) - 1)
    return entry


def _new_id(play: Play) -> int:
    id, play.reserved = play.reserved or play.campaign.next_id(), None
    return id


def _enter(play: Play, id: int) -> Entry:
    campaign, heard = play.campaign, play.overheard
    if known := campaign.review.get(id):
        return known
    assert heard is not None
    entries = list(campaign.review.values())
    new_evening = entries and heard.at - max(entry.at for entry in entries) > LONGEST_PAUSE
    for old in entries if new_evening else entries[: 1 - MOST_ENTRIES]:
        campaign.remove(old)
    campaign.put(entry := Entry(id=id, at=heard.at, said=heard.said[:_LONGEST_QUOTE]))
    return entry


def tidy(play: Play, watch: Watch) -> None:
    """After each line: entries follow their moments, and one that has come to wait is offered."""
    campaign = play.campaign
    for id in dict.fromkeys(id for kind, id in watch if kind in ("moment", "review")):
        if (entry := campaign.review.get(id)) is None:
            continue
        if flow := flow_of(play, entry):
            campaign.put(entry := entry.but(lacks=flow.lacks, intents=(), tier=""))
        elif not entry.intents:
            campaign.remove(entry)
            continue
        if entry.lacks:
            _offer_places(play, entry, flow)
    _mark_overtaken(play, watch)


def flow_of(play: Play, entry: Entry) -> Rolling | None:
    moment = play.campaign.moments.get(entry.id)
    flow = moment and play.load(moment.procedure)
    return flow if isinstance(flow, Rolling) else None


def in_front(campaign: Campaign) -> Entry | None:
    """The entry that "that" means: one that waits unplayed, if nothing has been rolled since."""
    entry = next(reversed(campaign.review.values()), None)
    newest = max((moment.order for moment in moments.at_hand(campaign)), default=0)
    return entry if entry and entry.unplayed and entry.id > newest else None


def _offer_places(play: Play, entry: Entry, flow: Rolling | None) -> None:
    party = play.campaign.party
    for label, intent in (
        list(places_for(play, entry, flow).items())[:_MOST_OFFERS] if party else ()
    ):
        play.offer(Offer(owner=party[0].id, label=label, causes=(entry.id,), intent=intent))


def places_for(play: Play, entry: Entry, flow: Rolling | None) -> dict[str, Intent]:
    """Where an entry that waits could go, by label, the likeliest first."""
    place, party = Intent(name="place", ref=entry.id), play.campaign.party
    if flow is None:
        likely = play.overheard.likely if play.overheard else [sheet.name for sheet in party]
        places = {name: place.but(actors=(name,)) for name in likely}
    elif entry.lacks == "move":
        moves = _possible_moves(play, flow.sheet, flow.procedure.data.get("stat", ""))
        places = {play.book.moves[move].name: place.but(move=move) for move in moves}
    else:
        places = {name: place.but(targets=(name,)) for name in _possible_targets(play, flow)}
        if foe := _absent_foe(play, entry.said):
            places = {f"A new {foe}": place.but(title=foe)} | places
    return places


def _possible_moves(play: Play, sheet: Sheet, stat: str) -> list[str]:
    """Those in the air come first, and then those that roll the stat which was said."""
    in_the_air = play.overheard.moves if play.overheard else ()
    basic = [move.id for move in play.book.common_moves if move.kind == "basic"]
    own = [move for move in (*sheet.moves, *basic) if move in play.book.moves]
    rolled = [move for move in own if play.book.moves[move].roll]
    rolled.sort(key=lambda move: bool(stat) and play.book.moves[move].roll not in (stat, "any"))
    return [move for move in dict.fromkeys((*in_the_air, *rolled)) if move in rolled]


def _possible_targets(play: Play, hit: Rolling) -> list[str]:
    """A character's blow lands on a foe. One that nobody dealt may have landed on anyone."""
    sheets = [sheet for sheet in play.campaign.sheets.values() if sheet.alive]
    foes = [sheet.name for sheet in sheets if sheet.kind == "monster"]
    party = play.overheard.likely if play.overheard else [s.name for s in play.campaign.party]
    by_party = any(sheet.id == hit.actor and sheet.kind != "monster" for sheet in sheets)
    return foes if by_party else [*foes, *party]


def _absent_foe(play: Play, said: str) -> str:
    bestiary = bestiary_of(play.book).with_own(play.book, play.campaign.monsters.values())
    return monster.name if (monster := bestiary.mentioned(said)) else ""


def _mark_overtaken(play: Play, watch: Watch) -> None:
    """HP that were set, or that met a limit, no longer show what an earlier entry did to them."""
    campaign = play.campaign
    for old in watch.values() if campaign.review else ():
        new = campaign.sheets.get(old.id) if isinstance(old, Sheet) else None
        if isinstance(old, Sheet) and new and new.hp - old.hp != _counted(play, new.id):
            for entry in list(campaign.review.values()):
                later = ("review", entry.id) not in watch and new.id not in entry.overtaken
                if later and any(c.id == new.id for c in changes_of(campaign, entry)):
                    campaign.put(entry.but(overtaken=(*entry.overtaken, new.id)))


def _counted(play: Play, sheet: int) -> int:
    """What this line's blows and healings come to, as if HP had no limits."""
    total = 0
    for event in play.events:
        match event:
            case events.Damaged() if event.who.id == sheet:
                total -= event.taken
            case events.Wounded() if event.who.id == sheet:
                total -= event.amount * (2 if event.doubled else 1)
            case events.Healed() if event.who.id == sheet:
                total += event.amount
            case events.Restored(field="hp") if event.who.id == sheet:
                total += event.after - event.before
    return total


def changes_of(campaign: Campaign, entry: Entry) -> tuple[Change, ...]:
    moment = campaign.moments.get(entry.id)
    return moment.changes if moment else entry.changes
