"""Travel, a watch at a time: the miles, the clock, and the saves against exhaustion."""

from dataclasses import dataclass, field
from math import ceil
from typing import ClassVar

from statemachine import State

from flows.engine import cast
from flows.engine.flow import Chart, Flow
from flows.engine.play import Play
from flows.survival.exploring.time import LONGEST, no_fighting
from flows.survival.fighting.saves import Save
from models.campaign.sheet import Sheet
from models.events import Event, Rolled, TimePassed, noted
from models.intents import Intent
from models.refusal import Refusal
from models.survival import clock, harm, marching, numbers
from models.survival.marching import FREE_HOURS, WATCH_HOURS, March, Pace
from models.survival.passing import pass_time, summed

_PACES: tuple[Pace, ...] = ("slow", "fast", "gallop")
_MOST_HOURS_AT_A_STRETCH = 24


class TravelChart(Chart):
    on_the_road = State(initial=True)
    saving = State()
    arrived = State(final=True)

    on_the_road.to(saving, cond="saves_are_owed")
    on_the_road.to(arrived, unless="can_go_on")
    on_the_road.to.itself(on="walk_on")

    wake = saving.to(on_the_road)
    rolled = saving.to.itself(internal=True, on="take_save")


@dataclass(kw_only=True)
class Travel(Flow):
    kind: ClassVar[str] = "travel"
    chart: ClassVar[type[Chart]] = TravelChart
    hears: ClassVar[tuple[type[Event], ...]] = (Rolled,)

    hours: int  # still to go today
    days: int = 0  # whole days still to go, each ending in a night's sleep
    pace: Pace = "normal"
    rough: bool = False
    afloat: bool = False
    mounted: bool = False  # also those whose mounts have no sheet
    lacking: tuple[str, ...] = ()
    miles: float = 0
    owed: list[tuple[int, str, int]] = field(default_factory=list)  # who, which score, how many

    @property
    def travellers(self) -> list[Sheet]:
        sheets = self.play.campaign.sheets.values()
        return [sheet for sheet in sheets if sheet.alive and sheet.kind in ("character", "mount")]

    def title(self) -> str:
        return f"travel, {self.miles:g} miles so far"

    def is_riding(self, sheet: Sheet) -> bool:
        return sheet.kind == "character" and (
            self.mounted or _mount_of(self.play, sheet) is not None
        )

    def on_foot(self) -> list[Sheet]:
        return [] if self.afloat else [s for s in self.travellers if not self.is_riding(s)]

    def saves_are_owed(self) -> bool:
        living = cast.ids(self.travellers)
        return any(id in living for id, _, _ in self.owed)

    def can_go_on(self) -> bool:
        spent = any(numbers.exhaustion(sheet) >= harm.CRAWLING for sheet in self.on_foot())
        return bool((self.hours or self.days) and self.play.campaign.party) and not (
            spent and self.miles
        )

    def walk_on(self) -> None:
        """Go on until a save is owed, so that a long road is reported once."""
        happened: list[Event] = []
        self.owed = []
        while self.can_go_on() and not self.owed:
            happened += self._leg() if self.hours else self._night()
        self.play.tell(summed(event for event in happened if not isinstance(event, TimePassed)))

    def on_enter_saving(self) -> None:
        living = cast.ids(self.travellers)
        self.owed = [owed for owed in self.owed if owed[0] in living]
        id, stat, count = self.owed[0]
        purpose = ("load" if stat == "str" else "forced march") + (f", {count} to go" * (count > 1))
        self.play.start_under(self, Save(actor=id, stat=stat, purpose=purpose, required=True))

    def hear(self, event: Event) -> None:
        if isinstance(event, Rolled) and event.flow == self.procedure.id:
            self.play.send(self.procedure.id, "rolled", passed=event.tier == "pass")

    def take_save(self, passed: bool) -> None:
        """One failure settles it: a level of exhaustion, and no more saves for that cause."""
        id, stat, count = self.owed.pop(0)
        sheet = self.play.campaign.sheets[id]
        if passed and count > 1:
            self.owed.insert(0, (id, stat, count - 1))
        elif not passed:
            self._tally(sheet, marched=int(stat == "con"))
            why = "heavy_load" if stat == "str" else "forced_march"
            self.play.tell(harm.strain(self.play.campaign, sheet, "exhaustion", 1, why))

    def on_enter_arrived(self) -> None:
        note = "halted" if self.hours or self.days else "travelled"
        time = clock.time_of(self.play.campaign.world.clock)
        self.play.tell(noted(note, miles=f"{self.miles:g}", time=time))

    def _leg(self) -> list[Event]:
        campaign, hours = self.play.campaign, min(self.hours, WATCH_HOURS)
        self.hours -= hours
        self.miles += hours * marching.speed(self.pace, rough=self.rough, walkers=self.on_foot())
        happened = [event for sheet in self.travellers for event in self._toil(sheet, hours)]
        return [*happened, *pass_time(campaign, hours * clock.HOUR, lacking=self.lacking)]

    def _night(self) -> list[Event]:
        campaign = self.play.campaign
        self.days -= 1
        self.hours = FREE_HOURS if self.days else 0
        left = -campaign.world.clock % clock.DAY
        return list(pass_time(campaign, left, lacking=self.lacking))

    def _toil(self, sheet: Sheet, hours: int) -> list[Event]:
        campaign, riding = self.play.campaign, self.is_riding(sheet)
        if self.afloat and sheet.kind == "mount":
            return []
        effort = hours * (2 if self._hurries(sheet) else 1)
        sheet = self._tally(sheet, hours=hours, effort=effort)
        owed = March.of(sheet).owed(riding=riding)
        sheet = self._tally(sheet, marched=owed)
        costs = {"forced_march": owed}
        if sheet.kind == "mount":
            costs["gallop"] = hours * (self.pace == "gallop")
        elif not riding:
            self._owe_saves(sheet, costs, effort)
        why = [cause for cause, cost in costs.items() if cost]
        return list(harm.strain(campaign, sheet, "exhaustion", sum(costs.values()), *why))

    def _owe_saves(self, sheet: Sheet, costs: dict[str, int], effort: int) -> None:
        load_saves = 0 if self.afloat else marching.load_saves(self.play.book, sheet)
        costs["heavy_load"] = int(load_saves is None)
        if load_saves:
            self.owed.append((sheet.id, "str", load_saves))
        if not self.hours and (march_saves := March.of(sheet).saves(effort)):
            self.owed.append((sheet.id, "con", march_saves))

    def _hurries(self, sheet: Sheet) -> bool:
        """A fast pace counts double, except for a mount light enough to trot, and its rider."""
        mount = sheet if sheet.kind == "mount" else _mount_of(self.play, sheet)
        if mount is None:
            return self.pace == "fast" and not self.is_riding(sheet)
        light = _burden(self.play, mount) * 2 <= numbers.capacity(self.play.book, mount)
        return self.pace == "fast" and not light

    def _tally(self, sheet: Sheet, **more: int) -> Sheet:
        tallies = self.play.campaign.sheets[sheet.id].tallies
        added = {name: tallies.get(name, 0) + count for name, count in more.items()}
        return self.play.campaign.update(sheet, tallies=tallies | added)


def call(play: Play, intent: Intent) -> None:
    """With no length given, it is the two watches that cost nothing."""
    if not play.campaign.party:
        raise Refusal("no_party")
    if any(isinstance(flow, Travel) for flow in play.flows()):
        raise Refusal("journey_under_way")
    no_fighting(play)
    said = intent.options
    if "mounted" in said:
        _mount_up(play)
    travel = Travel(
        hours=FREE_HOURS,
        pace=next((pace for pace in _PACES if pace in said), "normal"),
        rough="rough" in said and "afloat" not in said,
        afloat="afloat" in said,
        mounted=("mounted" in said or "gallop" in said) and not _mounts(play),
        lacking=said,
    )
    travel.play = play
    _check(play, travel)
    _measure(travel, intent)
    play.start(travel)


def _measure(travel: Travel, intent: Intent) -> None:
    if intent.amount is not None:
        speed = marching.speed(travel.pace, rough=travel.rough, walkers=travel.on_foot())
        travel.hours = ceil(intent.amount / speed)
    elif intent.count is not None and intent.count >= clock.DAY and "days" in intent.tags:
        travel.days = intent.count // clock.DAY
    elif intent.count is not None:
        travel.hours = ceil(intent.count / clock.HOUR)
    if not 0 < travel.hours <= _MOST_HOURS_AT_A_STRETCH or travel.days * clock.DAY > LONGEST:
        raise Refusal("travel_span", hours=travel.hours, most=_MOST_HOURS_AT_A_STRETCH)


def _check(play: Play, travel: Travel) -> None:
    book, party = play.book, play.campaign.party
    for sheet in travel.on_foot():
        if (level := numbers.exhaustion(sheet)) >= harm.CRAWLING:
            play.insist("too_exhausted", who=sheet.who, level=level)
        if sheet.kind == "character" and travel.pace == "gallop":
            raise Refusal("no_mount", who=sheet.who)
        most = numbers.capacity(book, sheet) * (3 if sheet.kind == "character" else 1)
        if (carried := _burden(play, sheet)) > most:
            play.insist("too_heavy", who=sheet.who, weight=f"{carried:g}", most=most)
    seats = sum(item.seats * item.quantity for sheet in party for item in sheet.gear)
    if travel.afloat and seats < len(party) and (seats or not all(s.on_paper for s in party)):
        play.insist("too_few_seats", seats=seats, people=len(party))


def mount(play: Play, intent: Intent) -> None:
    riders = cast.actors(play, intent)
    if "down" in intent.tags:
        for rider in riders:
            play.campaign.update(rider, wards=rider.wards | {"mount": 0})
        play.tell(noted("dismounts", who=[rider.who for rider in riders]))
        return
    for rider in riders:
        free = [
            m for m in cast.named(play, intent.targets) or _free_mounts(play) if m.kind == "mount"
        ]
        if not free:
            raise Refusal("no_mount", who=rider.who)
        _seat(play, rider, free[0])


def _mount_up(play: Play) -> None:
    for rider in [sheet for sheet in play.campaign.party if not _mount_of(play, sheet)]:
        if free := _free_mounts(play):
            _seat(play, rider, free[0])


def _seat(play: Play, rider: Sheet, mount: Sheet) -> None:
    play.campaign.update(rider, wards=rider.wards | {"mount": mount.id})
    carried, most = _burden(play, mount), numbers.capacity(play.book, mount)
    if carried > most:
        play.insist("too_heavy", who=mount.who, weight=f"{carried:g}", most=most)
    play.tell(noted("rides", who=rider.who, mount=mount.who, weight=f"{carried:g}", most=most))


def _mounts(play: Play) -> list[Sheet]:
    return [s for s in play.campaign.sheets.values() if s.kind == "mount" and s.alive]


def _free_mounts(play: Play) -> list[Sheet]:
    taken = {sheet.wards.get("mount") for sheet in play.campaign.party}
    free = [mount for mount in _mounts(play) if mount.id not in taken]
    return sorted(free, key=lambda mount: -numbers.capacity(play.book, mount))


def _mount_of(play: Play, rider: Sheet) -> Sheet | None:
    return next((mount for mount in _mounts(play) if mount.id == rider.wards.get("mount")), None)


def _burden(play: Play, sheet: Sheet) -> float:
    riders = [rider for rider in play.campaign.party if rider.wards.get("mount") == sheet.id]
    return marching.burden(sheet, riders)
