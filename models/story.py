"""An evening as it is told afterwards. It holds public events only."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from models.campaign.sheet import Who
from models.events import Entered, Event, Rolled, StatusChanged
from models.value import Value


class Part(NamedTuple):
    """What one of the party did and suffered in a fight."""

    who: Who
    rolls: Sequence[Rolled]
    taken: int
    healed: int
    hp: int | None  # as the fight left it, if it changed
    con: int | None  # in a game where damage runs on into it


class Foe(NamedTuple):
    who: Who
    taken: int
    dead: bool


class Fight(Value):
    foes: Sequence[Foe]
    party: Sequence[Part]


class Traded(Event):
    """Coins that left or joined the party in one line, and what for. It is never stored."""

    who: tuple[Who, ...]
    store: str = ""  # if it paid, or was paid
    coins: int  # negative if they were spent
    goods: tuple[tuple[str, int], ...] = ()
    services: tuple[str, ...] = ()


Beat = Event | Fight


class Chapter(Value):
    """A scene, or a stay in one place."""

    place: Entered | None  # if it began with coming there
    beats: Sequence[Beat]


class Story(Value):
    began: float
    ended: float
    closed: bool  # by the end of the session
    chapters: Sequence[Chapter]
    rolls: Sequence[Rolled]  # all of the party's, told or not
    ours: frozenset[int]  # the ids of the party and its followers

    @property
    def beats(self) -> Iterator[Beat]:
        return (beat for chapter in self.chapters for beat in chapter.beats)

    @property
    def fallen(self) -> list[Who]:
        """Those of the party who ended the evening dead."""
        last = {beat.who: beat.after for beat in self.beats if isinstance(beat, StatusChanged)}
        return [who for who, status in last.items() if status == "dead" and who.id in self.ours]

    def without_foes_numbers(self) -> "Story":
        def blind(beat: Beat) -> Beat:
            if isinstance(beat, Fight):
                return beat.but(foes=[foe._replace(taken=0) for foe in beat.foes])
            return beat

        chapters = [c.but(beats=[*map(blind, c.beats)]) for c in self.chapters]
        return self.but(chapters=chapters)
