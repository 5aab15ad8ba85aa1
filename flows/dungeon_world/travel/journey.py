"""Undertake a Perilous Journey: how far, who does which job, a roll for each, and the food."""

from dataclasses import dataclass, field
from typing import ClassVar

from statemachine import State

from flows.common.durations import let_days_pass
from flows.dungeon_world.moves.move import Move
from flows.dungeon_world.moves.outcome import Outcome
from flows.dungeon_world.play import DwPlay
from flows.dungeon_world.travel import guiding
from flows.dungeon_world.travel.food import feed_party, hand_out, share_out
from flows.engine import cast
from flows.engine.chart import Chart
from flows.engine.flow import Flow
from flows.engine.registry import handles, one_off, procedure
from flows.engine.rolling import add_bonuses
from flows.places import going, journeys
from models.dungeon_world.bonuses import owned
from models.dungeon_world.sheet import DwSheet
from models.events import noted
from models.intents import Intent
from models.questions import Answer, Question
from models.refusal import Refusal
from models.rulebook.effects import Option

LONGEST = 365
_NOBODY = Option(label="Nobody", text="counts as a miss", words=("no one", "none", "skip", "empty"))


class JourneyChart(Chart):
    setting_out = State(initial=True)
    measuring = State()
    assigning = State()
    travelling = State()
    eating = State()
    foraging = State()
    arrived = State(final=True)

    setting_out.to(measuring, unless="distance_known")
    setting_out.to(assigning)
    assigning.to(travelling, unless="job_to_fill")
    eating.to(foraging, cond="found_food")
    eating.to(arrived)

    answer = (
        measuring.to(assigning, on="take_days")
        | assigning.to.itself(on="take_worker")
        | foraging.to(arrived, on="take_food")
    )
    appoint = (
        measuring.to.itself(on="give_job")
        | assigning.to.itself(on="give_job")
        | travelling.to.itself(internal=True, on="give_job")
    )
    measure = (
        measuring.to(assigning, on="take_days")
        | assigning.to.itself(on="take_days")
        | travelling.to.itself(internal=True, on="take_days")
    )
    aim = (
        measuring.to.itself(on="head_for")
        | assigning.to.itself(on="head_for")
        | travelling.to.itself(internal=True, on="head_for")
        | foraging.to.itself(on="head_for")
    )
    thrift = (
        measuring.to.itself(on="save_a_ration")
        | assigning.to.itself(on="save_a_ration")
        | travelling.to.itself(internal=True, on="save_a_ration")
    )
    forage = (
        measuring.to.itself(on="find_food")
        | assigning.to.itself(on="find_food")
        | travelling.to.itself(internal=True, on="find_food")
    )
    wake = travelling.to.itself(cond="guide_has_work") | travelling.to(eating)


@dataclass(kw_only=True)
class Journey(Flow[DwSheet]):
    kind: ClassVar[str] = "perilous_journey"
    chart: ClassVar[type[Chart]] = JourneyChart

    days: int = 0
    jobs: dict[str, int | None] = field(default_factory=dict)  # None: left empty
    saved: int = 0
    foraged: bool = False
    bound_for: int = 0  # a place on the desk
    start: int = 0  # likewise
    came_from: int = 0  # to the start

    @property
    def open_jobs(self) -> list[str]:
        jobs = [move.id for move in self.play.book.moves.values() if move.kind == "job"]
        return [job for job in jobs if job not in self.jobs]

    @property
    def empty_jobs(self) -> list[str]:
        return [*self.open_jobs, *(job for job, id in self.jobs.items() if id is None)]

    @property
    def idle(self) -> list[DwSheet]:
        up, held = [s for s in self.play.campaign.party if s.status == "up"], [*self.jobs.values()]
        return [s for s in up if s.id not in held or held.count(s.id) < self._jobs_for(s)]

    def distance_known(self) -> bool:
        return self.days > 0

    def job_to_fill(self) -> bool:
        return bool(self.open_jobs and self.idle)

    def guide_has_work(self) -> bool:
        return bool(self.empty_jobs and guiding.guide_for(self.play, self.days))

    def found_food(self) -> bool:
        return self.foraged

    def ask_measuring(self) -> Question:
        return self.ask("number", "journey_days")

    def ask_assigning(self) -> Question:
        options = (*cast.as_options(self.idle), _NOBODY)
        jobs = tuple(Option(label=self.play.book.moves[job].name) for job in self.open_jobs)
        aside = self.ask("choice", "journey_own_job", options=jobs)
        asked = self.ask("who", "journey_job", options=options, job=self.open_jobs[0])
        return asked.but(asides=tuple(aside.but(owner=sheet.who) for sheet in self.idle))

    def ask_foraging(self) -> Question:
        party = tuple(sheet.name for sheet in self.play.campaign.party)
        return self.ask("number", "journey_food").but(among=party)

    def take_days(self, answer: Answer) -> None:
        self.days = checked_days(answer.number)
        self.heed_guide()

    def heed_guide(self) -> None:
        """The guide and the distance may each be named after the jobs have been handed out."""
        if guiding.guide_for(self.play, self.days) is None:
            guiding.say_why_unguided(self.play, self.days, self.procedure.id)
            return
        for flow in self.play.flows():
            if isinstance(flow, Move) and flow.move in self.jobs:
                add_bonuses(flow, guiding.GUIDED)

    def take_worker(self, answer: Answer) -> None:
        if answer.by:  # a player has picked a job, where the GM picks a character
            named = {self.play.book.moves[job].name: job for job in self.open_jobs}
            self.give_job(named[answer.picks[0]], self.play.campaign.sheets[answer.by.id])
            return
        nobody = answer.picks == (_NOBODY.label,)
        self.give_job(self.open_jobs[0], None if nobody else cast.named(self.play, answer.picks)[0])

    def give_job(self, job: str, worker: DwSheet | None) -> None:
        """A job can change hands until it has been rolled."""
        theirs = [held for held, id in self.jobs.items() if worker and id == worker.id]
        if worker and theirs and theirs != [job] and len(theirs) >= self._jobs_for(worker):
            self.play.insist("one_job_each", who=worker.who, job=theirs[0])
        if self.jobs.get(job) is not None:
            self._withdraw(job)
        self.jobs[job] = worker.id if worker else None
        if worker:
            self.play.tell(noted("job", who=worker.who, job=job))
            self._roll_for(job, worker)
        else:
            if not guiding.guide_for(self.play, self.days):
                self.play.tell(noted("job_left", job=job))
            self.play.wake(self.procedure.id)

    def head_for(self, place: int) -> None:
        self.bound_for = place

    def save_a_ration(self) -> None:
        self.saved = 1

    def find_food(self) -> None:
        self.foraged = True

    def take_food(self, answer: Answer) -> None:
        if answer.number < 0:
            raise Refusal("negative", what="rations")
        if answer.shares:
            hand_out(self.play, answer.shares)
        else:
            share_out(self.play, answer.number)

    def on_exit_setting_out(self) -> None:
        self.heed_guide()

    def on_enter_travelling(self) -> None:
        if guide := guiding.guide_for(self.play, self.days):
            for job in self.empty_jobs:
                self.jobs[job] = guide.id
                self._roll_for(job, guide)
        self.play.wake(self.procedure.id)

    def on_enter_eating(self) -> None:
        for job in self.empty_jobs:
            move = self.play.book.moves[job]
            self.play.tell(noted("empty_job", job=job, text=move.miss.text))
        feed_party(self.play, self.days - self.saved, "undertake_a_perilous_journey")

    def on_enter_arrived(self) -> None:
        guiding.dismiss_guides(self.play)
        self.play.tell(noted("arrived", days=self.days))
        let_days_pass(self.play, self.days, self.play.campaign.party)
        journeys.arrive(self.play, self.bound_for)

    def abandon(self) -> None:
        journeys.turn_back(self.play, self.start, self.came_from)

    def _roll_for(self, job: str, worker: DwSheet) -> None:
        extras = (guiding.GUIDED,) if guiding.guide_for(self.play, self.days) else ()
        self.play.start_under(self, Move(actor=worker.id, move=job, required=True, extras=extras))

    def _jobs_for(self, sheet: DwSheet) -> int:
        return 1 + any(bonus.ignores == "one_job" for bonus in owned(self.play.book, sheet))

    def _withdraw(self, job: str) -> None:
        waiting = [f for f in self.play.flows() if isinstance(f, Move) and f.move == job]
        if not waiting:
            raise Refusal("job_rolled", job=job)
        self.play.cancel(waiting[0].procedure)


def checked_days(days: int) -> int:
    if not 1 <= days <= LONGEST:
        raise Refusal("journey_length", most=LONGEST)
    return days


@procedure("perilous_journey")
def call(play: DwPlay, intent: Intent) -> None:
    cast.whole_party(play)
    days = 0 if intent.count is None else checked_days(intent.count)
    journey, place = _under_way(play), journeys.goal(play, intent)
    if place and journeys.is_a_stroll(play, place):
        going.enter(play, place)
    elif journey is None:
        world, goal = play.campaign.world, place.id if place else 0
        going.leave(play)
        play.start(Journey(days=days, bound_for=goal, start=world.at, came_from=world.came_from))
        play.tell(noted("set_out_for", place=place.name) if place else noted("set_out"))
    elif place and place.id != journey.bound_for:
        play.send(journey.procedure.id, JourneyChart.aim, place=place.id)
        play.tell(noted("set_out_for", place=place.name))
        play.resumed = (intent.but(destination=None),) if days else ()
    elif days and journey.state != "foraging":
        play.send(journey.procedure.id, JourneyChart.measure, answer=Answer(number=days))
        play.tell(noted("journey_days", days=days))
    else:
        raise Refusal("journey_under_way")


@handles("job")
def assign(play: DwPlay, intent: Intent) -> None:
    journey = _under_way(play)
    if journey is None or journey.state == "foraging":
        raise Refusal("no_journey")
    worker = None if "nobody" in intent.tags else cast.actor(play, intent)
    if play.seat and not (worker and journey.jobs.get(intent.move or "", worker.id) == worker.id):
        raise Refusal("job_not_open", job=intent.move)
    if worker and worker.kind == "monster":
        raise Refusal("monsters_do_not_roll", who=worker.who)
    if worker and worker.status != "up":
        play.insist("cannot_act", who=worker.who, status=worker.status)
    play.send(journey.procedure.id, JourneyChart.appoint, job=intent.move, worker=worker)


def _under_way(play: DwPlay) -> Journey | None:
    return next((flow for flow in play.flows() if isinstance(flow, Journey)), None)


@one_off("guide")
def guide(flow: Outcome) -> None:
    play, sheet = flow.play, flow.sheet
    play.campaign.update(sheet, conditions=(*dict.fromkeys((*sheet.conditions, guiding.GUIDING)),))
    play.tell(noted("will_guide", who=sheet.who, skill=sheet.stats.get(guiding.SKILL, 0)))
    if journey := _under_way(play):
        journey.heed_guide()


@one_off("save_a_ration")
def save_a_ration(flow: Outcome) -> None:
    if flow.procedure.parent:
        flow.play.send(flow.procedure.parent, JourneyChart.thrift)


@one_off("recover_rations")
def recover_rations(flow: Outcome) -> None:
    if flow.procedure.parent:
        flow.play.send(flow.procedure.parent, JourneyChart.forage)
