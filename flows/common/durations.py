"""Starting the durations of bonuses and conditions, and ending what has run its course."""

from collections.abc import Iterable

from flows.engine.play import Play
from flows.engine.registry import reacts_to
from models.bookkeeping.tallies import end_bonuses, end_condition, set_timer
from models.campaign.sheet import Sheet
from models.durations import DAY, Duration, Ending, Timer
from models.events import Event, Reached, SceneEnded, SessionEnded, noted
from models.refusal import Refusal
from models.rulebook.effects import Bonus

_BRIEF = 300  # too short for a time of day to show
_HOUR = 3600
_LONGEST = 100 * 365 * DAY
# A table that never says "end scene" has still left the scene by the time that it rests.
_ENDED_BY: dict[Ending, set[Ending]] = {
    "fight": {"fight"},
    "scene": {"fight", "scene"},
    "session": {"fight", "scene", "session"},
    "rest": {"fight", "scene", "rest"},
}


def begun(play: Play, said: Duration | None) -> Duration | None:
    """The duration as this game can keep it, counted from now."""
    if said is None:
        return None
    if said.ends == "session" and "end_of_session" not in play.book.moves:
        return said.but(ends="told")
    if said.ends not in ("time", "hour"):
        return said
    now, seconds = play.campaign.world.clock, _length(play, said)
    if time_of := play.game.time_of:
        words = said.words if seconds < _BRIEF else f"until {time_of(now + seconds)}"
        return said.but(at=now + seconds, words=words)
    if seconds >= DAY:
        return said.but(at=now + seconds)
    return said.but(ends="scene" if seconds < _HOUR else "rest", at=now + seconds)


def _length(play: Play, said: Duration) -> int:
    if said.ends == "hour":
        return (said.seconds - play.campaign.world.clock - 1) % DAY + 1
    seconds = said.seconds * (max(1, play.campaign.total_of(said.dice)) if said.dice else 1)
    if not 0 < seconds <= _LONGEST:
        raise Refusal("bad_duration", words=said.words)
    return seconds


def explain(play: Play, sheet: Sheet, duration: Duration | None, name: str = "") -> None:
    """Say so if it will not end just as it was said to. `name` is a condition's."""
    if duration is None:
        return
    if duration.ends == "told":
        play.tell(noted("mark_stays" if name else "bonus_stays", who=sheet.who, name=name))
    elif duration.at is not None and not play.game.time_of:
        note = noted("ends_by_days")
        if duration.ends in ("scene", "rest"):
            note = noted("ends_with_scene" if duration.ends == "scene" else "ends_with_rest")
        if note not in play.events:
            play.tell(note)


def mark_for(
    play: Play, sheet: Sheet, name: str, duration: Duration | None, field: str = "conditions"
) -> None:
    """Time a name that is in one of the sheet's lists, and say how long it has."""
    set_timer(play.campaign, sheet, field, name, duration)
    lasting = f"{name} {duration.words}" if duration else name
    play.tell(noted("marked", who=sheet.who, condition=lasting))
    explain(play, sheet, duration, name)


def let_days_pass(play: Play, days: int, resting: Iterable[Sheet]) -> None:
    """A game with no clock still counts the days that its moves take."""
    world = play.campaign.world
    play.campaign.put(world.but(clock=world.clock + days * DAY))
    play.tell(Reached(point="scene"))
    if sheets := tuple(sheet.id for sheet in resting):
        play.tell(Reached(point="rest", sheets=sheets))


@reacts_to(SceneEnded, SessionEnded)
def close(play: Play, event: Event) -> None:
    play.tell(Reached(point="scene" if isinstance(event, SceneEnded) else "session"))


@reacts_to(Reached)
def run_out(play: Play, event: Reached) -> None:
    campaign, endings = play.campaign, _ENDED_BY.get(event.point, set())

    def is_over(duration: Duration | None) -> bool:
        if duration is None:
            return False
        due = duration.at is not None and duration.at <= campaign.world.clock
        return due or duration.ends in endings

    for id in event.sheets or list(campaign.sheets):
        sheet = campaign.sheets[id]
        over = [b for b in sheet.bonuses if is_over(b.duration or _unsaid(b))]
        play.tell(end_bonuses(campaign, sheet, over))
        for timer in (timer for timer in sheet.timers if is_over(timer.duration)):
            _end(play, campaign.sheets[id], timer)


def _unsaid(bonus: Bonus) -> Duration | None:
    """A forward whose moment never came would otherwise be offered on every roll for good."""
    waits = bonus.when and bonus.to == "roll" and bonus.lasts == "once" and not bonus.tied
    return Duration(ends="session", words="") if waits else None


def _end(play: Play, sheet: Sheet, timer: Timer) -> None:
    set_timer(play.campaign, sheet, timer.field, timer.name, None)
    if timer.field == "conditions":
        play.tell(end_condition(play.campaign, play.book, sheet, timer.name))
    elif timer.name in (names := getattr(sheet, timer.field)):
        left = tuple(name for name in names if name != timer.name)
        play.campaign.update(sheet, **{timer.field: left})
        play.tell(noted("unmarked", who=sheet.who, condition=timer.name))
