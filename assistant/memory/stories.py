"""The journal as stories: what is worth telling of each evening, by scenes and places."""

import time
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from assistant.exchange.evenings import Evening, Hindsight
from assistant.memory.fights import with_fights_summed
from assistant.memory.trades import with_trade_summed
from assistant.session.ledger import Ledger
from flows.engine.review import LONGEST_PAUSE
from models import events
from models.campaign.sheet import Who
from models.events import Event
from models.story import Beat, Chapter, Fight, Story, Traded
from models.value import Value

# The notes that belong in a story. Each has a sentence `told_<note>`.
TOLD_NOTES = (
    *("note", "treasure_found", "treasure_also", "treasure_coins", "treasure_worth"),
    *("set_out", "arrived", "camp"),
)
_READ = (
    *(events.Entered, events.SceneEnded, events.SessionEnded, events.Noted),
    *(events.Added, events.Created, events.Removed, events.Levelled, events.StatusChanged),
    *(events.Rolled, events.DiceRolled, events.Damaged, events.Wounded, events.Healed),
    *(events.Debilitated, events.GearChanged, events.StoreChanged),
)
_HARM = (events.Damaged, events.Wounded, events.StatusChanged)


def stories(ledger: Ledger, most_lines: int | None = None) -> Iterator[Story]:
    """Newest first. Prep makes no evening, and the tidying up after a session belongs to it."""
    hindsight = Hindsight(ledger.campaign, _READ)
    attacks = {"attack", *(move.id for move in ledger.game.book.moves.values() if move.attack)}
    teller = _Teller(hindsight.kinds, attacks)
    afterwards: list[Event] = []
    for evening in hindsight.evenings(ledger.file.skimming(most_lines), teller.retold):
        evening.events += afterwards
        story = teller.story(evening)
        is_epilogue = evening.ran_on and not _is_play(story)
        afterwards = evening.events if is_epilogue else []
        if (story.chapters or story.rolls) and not afterwards:
            yield story


def _is_play(story: Story) -> bool:
    went_places = any(chapter.place for chapter in story.chapters)
    hurt = any(isinstance(beat, (*_HARM, Fight)) for beat in story.beats)
    return bool(story.rolls or story.closed or went_places or hurt)


def is_going_on(story: Story) -> bool:
    return not story.closed and time.time() - story.ended <= LONGEST_PAUSE


class _Teller(Value):
    kinds: dict[int, str]  # of sheets, which grows as the journal is read back
    attacks: Collection[str]

    def story(self, evening: Evening) -> Story:
        news = _without_starting_gear([*_without_graduates(evening.events)])
        told = [event for event in news if self._counts(event)]
        bloody = {moment for e in told if isinstance(e, _HARM) for moment in e.moments}
        chapters = []
        for place, scene in _scenes(told):
            summed = with_fights_summed(scene, self._is_foe, self.attacks)
            beats = [beat for beat in summed if self._is_notable(beat, bloody)]
            chapters += [Chapter(place, beats)] * bool(place or beats)
        return Story(
            began=evening.began,
            ended=evening.ended,
            closed=any(isinstance(event, events.SessionEnded) for event in told),
            chapters=chapters,
            rolls=[event for event in told if isinstance(event, events.Rolled)],
            ours=frozenset(id for id in self.kinds if self._is_ours(id)),
        )

    def retold(self, line: Sequence[Event]) -> Sequence[Event]:
        return with_trade_summed(line, self._is_ours)

    def _is_ours(self, id: int) -> bool:
        return self.kinds.get(id) in ("character", "follower", "mount")

    def _is_foe(self, who: Who) -> bool:
        return self.kinds.get(who.id, "monster") == "monster"

    def _counts(self, event: Event) -> bool:
        """A foe's rolls are behind the screen, and what a foe or a hoard is given is prep."""
        match event:
            case events.Rolled():
                return bool(event.tier and event.who and self._is_ours(event.who.id))
            case events.GearChanged():
                return event.change > 0 and self._is_ours(event.who.id)
            case events.StoreChanged():
                return event.change > 0
            case events.Noted():
                return event.note in (*TOLD_NOTES, "fight_over")
        return True

    def _is_notable(self, beat: Beat, bloody: set[int]) -> bool:
        match beat:
            case events.Rolled(tier="partial"):
                return beat.move == "last_breath" or not bloody.isdisjoint(beat.moments)
            case events.Created():
                return self._is_ours(beat.who.id)
            case events.Added():
                return any(self._is_ours(who.id) for who in beat.who)
            case events.Damaged():
                return beat.taken > 0
            case events.Wounded():
                return (beat.hp[0], beat.con[0]) != (beat.hp[1], beat.con[1])
            case events.Healed():
                return beat.after > beat.before and self._is_ours(beat.who.id)
            case events.Noted():
                return beat.note in TOLD_NOTES
            case Fight():
                return True
        return not isinstance(beat, events.DiceRolled | events.Removed | events.SessionEnded)


def _scenes(told: Sequence[Event]) -> Iterator[tuple[events.Entered | None, list[Event]]]:
    place, scene = None, list[Event]()
    for event in told:
        if isinstance(event, events.Entered | events.SceneEnded):
            yield place, scene
            place, scene = event if isinstance(event, events.Entered) else None, []
        else:
            scene.append(event)
    yield place, scene


def _without_graduates(told: Sequence[Event]) -> Iterator[Event]:
    """A villager who takes a playbook is made anew, but was in the story already."""
    for before, event in pairwise([None, *told]):
        is_remade = isinstance(event, events.Created) and isinstance(before, events.Levelled)
        if event and not is_remade:
            yield event


def _without_starting_gear(told: Sequence[Event]) -> Iterator[Event]:
    """What a character is given or buys while being made is no news."""
    unmade = {event.who.id for event in told if isinstance(event, events.Created)}
    for event in told:
        if isinstance(event, events.Created | events.Rolled | events.Damaged) and event.who:
            unmade.discard(event.who.id)
        if isinstance(event, Traded) and any(who.id in unmade for who in event.who):
            continue
        if not (isinstance(event, events.GearChanged) and event.who.id in unmade):
            yield event
