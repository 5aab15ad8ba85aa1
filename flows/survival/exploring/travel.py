"""Travel, a watch at a time: the miles, the clock, and the saves against exhaustion."""

from dataclasses import dataclass, field
from math import ceil
from typing import ClassVar

from statemachine import State

from flows.engine import cast
from flows.engine.chart import Chart
from flows.engine.flow import Flow
from flows.places import journeys
from flows.survival.exploring import groups, mounts, nights
from flows.survival.fighting.saves import Save
from models.events import Event, Rolled, TimePassed, noted
from models.survival import clock, company, harm, marching, numbers
from models.survival.marching import FREE_HOURS, WATCH_HOURS, March, Pace
from models.survival.passing import is_news, pass_time, summed, time_to_news
from models.survival.sheet import SurvivalSheet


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
class Travel(Flow[SurvivalSheet]):
    kind: ClassVar[str] = "travel"
    chart: ClassVar[type[Chart]] = TravelChart
    hears: ClassVar[tuple[type[Event], ...]] = (Rolled,)

    hours: int  # still to go today
    days: int = 0  # whole days still to go, each ending in a night's sleep
    pace: Pace = "normal"
    rough: bool = False
    afloat: bool = False
    mounted: bool = False  # also those whose mounts have no sheet
    lacking: dict[int, tuple[str, ...]] = field(default_factory=dict)
    staying: tuple[int, ...] = ()  # those who are not on this journey
    watchful: bool = False  # it ends when something happens
    interrupted: bool = False
    began: int | None = None
    goal: int | None = None  # in miles; the last hour is counted whole, but its miles are not
    miles: float = 0
    bound_for: int = 0  # a place on the desk
    owed: list[tuple[int, str, int]] = field(default_factory=list)  # who, which score, how many

    @property
    def travellers(self) -> list[SurvivalSheet]:
        sheets = (s for s in self.play.campaign.sheets.values() if s.id not in self.staying)
        return [sheet for sheet in sheets if sheet.in_play and sheet.kind in ("character", "mount")]

    @property
    def party(self) -> list[SurvivalSheet]:
        return [sheet for sheet in self.travellers if sheet.kind == "character"]

    def title(self) -> str:
        return f"travel, {self.miles:g} miles so far"

    def is_riding(self, sheet: SurvivalSheet) -> bool:
        return sheet.kind == "character" and (
            self.mounted or mounts.ridden_by(self.play, sheet) is not None
        )

    def on_foot(self) -> list[SurvivalSheet]:
        return [] if self.afloat else [s for s in self.travellers if not self.is_riding(s)]

    def saves_are_owed(self) -> bool:
        living = cast.ids(self.travellers)
        return any(id in living for id, _, _ in self.owed)

    def can_go_on(self) -> bool:
        spent = any(numbers.exhaustion(sheet) >= harm.CRAWLING for sheet in self.on_foot())
        halted = self.interrupted or bool(spent and self.miles)
        return bool((self.hours or self.days) and self.party) and not halted

    def walk_on(self) -> None:
        """Go on until a save is owed, so that a long road is reported once."""
        happened: list[Event] = []
        self.owed = []
        while self.can_go_on() and not self.owed:
            stage = self._leg() if self.hours else self._night()
            self.interrupted |= self.watchful and any(map(is_news, stage))
            happened += stage
        self.play.tell(summed(event for event in happened if not isinstance(event, TimePassed)))

    def on_enter_saving(self) -> None:
        living = cast.ids(self.travellers)
        self.owed = [owed for owed in self.owed if owed[0] in living]
        id, stat, count = self.owed[0]
        purpose = ("load" if stat == "str" else "forced march") + (f", {count} to go" * (count > 1))
        self.play.start_under(self, Save(actor=id, stat=stat, purpose=purpose, required=True))

    def hear(self, event: Event) -> None:
        if isinstance(event, Rolled) and event.flow == self.procedure.id:
            self.play.send(self.procedure.id, TravelChart.rolled, passed=event.tier == "pass")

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
        time = clock.time_of(self.play.campaign.world.clock)
        miles = f"{min(self.miles, self.goal or self.miles):g}"
        if (self.hours or self.days) and not self.interrupted:
            self.play.tell(noted("halted", miles=miles, time=time))
        elif self.staying:
            who = [sheet.who for sheet in self.party]
            self.play.tell(noted("travelled_apart", who=who, miles=miles, time=time))
        else:
            self.play.tell(noted("travelled", miles=miles, time=time))
        groups.stop_resting(self.play, company.present(self.play.campaign))
        if place := self.play.campaign.place(self.bound_for):
            if self.hours or self.days:
                self.play.tell(noted("short_of", place=place.name))
            else:
                journeys.arrive(self.play, place.id)
        if self.began is not None:
            nights.offer_exposure(self.play, self.began)

    def _leg(self) -> list[Event]:
        campaign, hours = self.play.campaign, min(self.hours, WATCH_HOURS)
        if self.watchful:
            quiet = ceil(time_to_news(campaign, hours * clock.HOUR + 1) / clock.HOUR)
            self.interrupted, hours = quiet <= hours, min(hours, quiet)
        self.hours -= hours
        self.miles += hours * marching.speed(self.pace, rough=self.rough, walkers=self.on_foot())
        happened = [event for sheet in self.travellers for event in self._toil(sheet, hours)]
        end = campaign.world.clock + hours * clock.HOUR
        while left := end - campaign.world.clock:  # the hour in which news comes is walked out
            happened += pass_time(campaign, left, lacking=self.lacking, watchful=self.watchful)
        return happened

    def _night(self) -> list[Event]:
        campaign = self.play.campaign
        self.days -= 1
        self.hours = FREE_HOURS if self.days else 0
        left = -campaign.world.clock % clock.DAY
        return list(pass_time(campaign, left, lacking=self.lacking, watchful=self.watchful))

    def _toil(self, sheet: SurvivalSheet, hours: int) -> list[Event]:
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
            costs["heavy_load"] = self._bear_load(sheet, hours)
            if (self.interrupted or not self.hours) and (saves := March.of(sheet).saves(effort)):
                self.owed.append((sheet.id, "con", saves))
        why = [cause for cause, cost in costs.items() if cost]
        return list(harm.strain(campaign, sheet, "exhaustion", sum(costs.values()), *why))

    def _bear_load(self, sheet: SurvivalSheet, hours: int) -> int:
        """Owe STR saves, or return the exhaustion that no save can stop.

        It is charged as each watch begins, so that short stages cost no more than one long one.
        """
        walked = sheet.tallies["hours"]
        if self.afloat or ceil(walked / WATCH_HOURS) == ceil((walked - hours) / WATCH_HOURS):
            return 0
        if saves := marching.load_saves(self.play.book, sheet):
            self.owed.append((sheet.id, "str", saves))
        return int(saves is None)

    def _hurries(self, sheet: SurvivalSheet) -> bool:
        """A fast pace counts double, except for a mount light enough to trot, and its rider."""
        mount = sheet if sheet.kind == "mount" else mounts.ridden_by(self.play, sheet)
        if mount is None:
            return self.pace == "fast" and not self.is_riding(sheet)
        return self.pace == "fast" and not mounts.can_trot(self.play, mount)

    def _tally(self, sheet: SurvivalSheet, **more: int) -> SurvivalSheet:
        tallies = self.play.campaign.sheets[sheet.id].tallies
        added = {name: tallies.get(name, 0) + count for name, count in more.items()}
        return self.play.campaign.update(sheet, tallies=tallies | added)
