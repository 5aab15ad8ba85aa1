"""Finding the fights in a scene, and summing each up. Most games do not say when one begins."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence

from models import events
from models.campaign.sheet import Who
from models.events import Event
from models.story import Beat, Fight, Foe, Part

IsFoe = Callable[[Who], bool]

_BLOWS = (events.Damaged, events.Wounded)
_SUMMED = (*_BLOWS, events.Healed, events.Rolled, events.DiceRolled)


def with_fights_summed(
    scene: Sequence[Event], is_foe: IsFoe, attacks: Collection[str]
) -> Iterator[Beat]:
    """What a sum cannot hold, such as a note or a Last Breath, follows the fight that it was in."""
    for bout in _bouts(scene, is_foe):
        start, end = _span(bout, is_foe, attacks)
        yield from bout[:start]
        if fight := bout[start:end]:
            yield Fight(_foes(fight, is_foe), _parts(fight, is_foe))
            yield from (event for event in fight if not _is_summed(event, is_foe))
        yield from bout[end:]


def _foe_in(event: Event, is_foe: IsFoe) -> Who | None:
    """A foe who strikes, is struck or falls."""
    match event:
        case events.Damaged() | events.Wounded() | events.StatusChanged():
            return event.who if is_foe(event.who) else None
        case events.DiceRolled(who=Who() as who, purpose="damage") if is_foe(who):
            return who
    return None


def _bouts(scene: Sequence[Event], is_foe: IsFoe) -> Iterator[Sequence[Event]]:
    """Stretches with at most one fight. The next may begin once the foes of the last are gone."""
    start, standing = 0, dict[int, bool]()
    for at, event in enumerate(scene):
        if foe := _foe_in(event, is_foe):
            standing[foe.id] = not isinstance(event, events.StatusChanged) or event.after == "up"
        elif isinstance(event, events.Removed) and event.who.id in standing:
            standing[event.who.id] = False
        arrival = isinstance(event, events.Added) and any(map(is_foe, event.who))
        called_off = isinstance(event, events.Noted) and event.note == "fight_over"
        if standing and (called_off or (arrival and not any(standing.values()))):
            yield scene[start:at]
            start, standing = at, {}
    yield scene[start:]


def _span(bout: Sequence[Event], is_foe: IsFoe, attacks: Collection[str]) -> tuple[int, int]:
    """From the first touch of a foe to the last, with the violence that leads in and out."""
    touches = [at for at, event in enumerate(bout) if _foe_in(event, is_foe)]
    if not touches:
        return 0, 0
    start, end = touches[0], touches[-1] + 1
    won = all(foe.dead for foe in _foes(bout, is_foe))
    moments = {moment for at in touches for moment in bout[at].moments}

    def is_violent(event: Event) -> bool:
        attack = isinstance(event, events.Rolled) and event.move in attacks
        return attack or isinstance(event, (*_BLOWS, events.DiceRolled))

    def follows(event: Event) -> bool:
        return not moments.isdisjoint(event.moments)

    while start and (is_violent(bout[start - 1]) or follows(bout[start - 1])):
        start -= 1
    while end < len(bout) and (follows(bout[end]) or (is_violent(bout[end]) and not won)):
        end += 1
    return start, end


def _is_summed(event: Event, is_foe: IsFoe) -> bool:
    match event:
        case events.Rolled(move="last_breath"):
            return False
        case events.StatusChanged():
            return is_foe(event.who)
    return isinstance(event, _SUMMED)


def _taken(event: Event) -> int:
    match event:
        case events.Damaged():
            return event.taken
        case events.Wounded() if (event.hp[0], event.con[0]) != (event.hp[1], event.con[1]):
            return event.amount
    return 0


def _foes(fight: Sequence[Event], is_foe: IsFoe) -> list[Foe]:
    foes: dict[int, Foe] = {}
    for event in fight:
        if who := _foe_in(event, is_foe):
            _, taken, dead = foes.get(who.id, Foe(who, 0, False))
            dead = event.after == "dead" if isinstance(event, events.StatusChanged) else dead
            foes[who.id] = Foe(who, taken + _taken(event), dead)
    return list(foes.values())


def _parts(fight: Sequence[Event], is_foe: IsFoe) -> list[Part]:
    own: dict[Who, list[Event]] = defaultdict(list)
    for event in fight:
        if isinstance(event, _SUMMED) and event.who and not is_foe(event.who):
            own[event.who] += [event] * _is_summed(event, is_foe)
    parts = (_part(who, theirs) for who, theirs in own.items())
    return [part for part in parts if part.rolls or part.taken or part.healed]


def _part(who: Who, theirs: Sequence[Event]) -> Part:
    hp = con = None
    for event in theirs:
        if isinstance(event, events.Wounded):
            hp, con = event.hp[1], event.con[1]
        elif isinstance(event, events.Damaged | events.Healed):
            hp = event.after
    rolls = [event for event in theirs if isinstance(event, events.Rolled) and event.tier]
    healed = sum(e.after - e.before for e in theirs if isinstance(e, events.Healed))
    return Part(who, rolls, sum(map(_taken, theirs)), healed, hp, con)
