"""Clocks, which fill a segment at a time."""

from flows.engine.play import Play
from models.campaign.desk import Clock
from models.events import noted, secret
from models.refusal import Refusal


def turn(play: Play, clock: Clock, ticks: int) -> None:
    """It stops at full and at empty."""
    filled = max(0, min(clock.segments, clock.filled + ticks))
    if filled == clock.filled:
        raise Refusal("clock_is_full" if ticks > 0 else "clock_is_empty", name=clock.name)
    play.campaign.put(clock := clock.but(filled=filled))
    tell(play, clock)


def tell(play: Play, clock: Clock) -> None:
    """What happens when it is full is the GM's to tell, even of a public clock."""
    values = {"name": clock.name, "face": clock.face, "filled": clock.filled, "of": clock.segments}
    note = noted("clock_full", **values) if clock.full else noted("clock_stands", **values)
    play.tell(note.but(secret=not clock.public))
    if clock.full and clock.about:
        play.tell(secret("clock_outcome", text=clock.about))
