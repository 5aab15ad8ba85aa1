"""A fight in rounds: initiative, the opening round, and then each side in turn."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from statemachine import State

from flows.engine import cast
from flows.engine.chart import Chart
from flows.engine.flow import Flow
from flows.survival.fighting import shield_wall
from flows.survival.fighting.saves import Save
from flows.survival.play import SurvivalPlay
from models.campaign.scene import Offer
from models.events import (
    Acted,
    Added,
    Event,
    Reached,
    Removed,
    Rolled,
    StatusChanged,
    TimePassed,
    noted,
)
from models.intents import Intent
from models.survival import clock, company, numbers, saves
from models.survival.passing import pass_time
from models.survival.sheet import SurvivalSheet
from models.views import Fight

_UNSTATTED_DEX = 2


class CombatChart(Chart):
    meeting = State(initial=True)
    initiative = State()
    opening = State()
    enemies = State()
    party = State()
    over = State(final=True)

    meeting.to(enemies, cond="party_is_surprised")
    meeting.to(opening, cond="enemies_are_surprised")
    meeting.to(initiative)
    initiative.to(over, cond="a_side_is_gone")
    opening.to(over, cond="a_side_is_gone")
    enemies.to(over, cond="a_side_is_gone")
    party.to(over, cond="a_side_is_gone")

    wake = initiative.to(opening, cond="anyone_is_quick") | initiative.to(enemies)
    next_side = opening.to(enemies) | enemies.to(party) | party.to(enemies)
    note = (
        initiative.to.itself(internal=True, on="take_note")
        | opening.to.itself(internal=True, on="take_note")
        | enemies.to.itself(internal=True, on="take_note")
        | party.to.itself(internal=True, on="take_note")
    )
    end = initiative.to(over) | opening.to(over) | enemies.to(over) | party.to(over)


@dataclass(kw_only=True)
class Combat(Flow[SurvivalSheet]):
    """Everyone alive and not apart is in it, so whoever is added joins."""

    kind: ClassVar[str] = "combat"
    chart: ClassVar[type[Chart]] = CombatChart
    of_the_moment: ClassVar[bool] = True
    hears: ClassVar[tuple[type[Event], ...]] = (Acted, Added, Removed, Rolled, StatusChanged)

    surprised: str = ""
    caught: tuple[int, ...] = ()  # surprised, though the rest of their side is not
    asked_first: tuple[int, ...] = ()
    foes_dex: int | None = None  # said aloud, for enemies who have no sheets
    round: int = 0
    quick: list[int] = field(default_factory=list)
    acted: list[int] = field(default_factory=list)
    moved: list[int] = field(default_factory=list)
    fled: list[int] = field(default_factory=list)
    foes_met: list[int] = field(default_factory=list)

    @property
    def heroes(self) -> list[SurvivalSheet]:
        return [sheet for sheet in company.present(self.play.campaign) if sheet.id not in self.fled]

    @property
    def foes(self) -> list[SurvivalSheet]:
        return [s for s in self.play.campaign.sheets.values() if s.kind == "monster" and s.alive]

    @property
    def side(self) -> list[SurvivalSheet]:
        opening = [sheet for sheet in self.heroes if sheet.id in self.quick]
        sides = {"opening": opening, "enemies": self.foes, "party": self.heroes}
        return sides.get(self.state or "", [])

    @property
    def acting(self) -> list[SurvivalSheet]:
        return [sheet for sheet in self.side if sheet.id not in self.acted]

    @property
    def losses(self) -> int:
        return len(self.foes_met) - len(self.foes)

    def summary(self) -> Fight:
        side = {"initiative": None, "enemies": "enemies"}.get(self.state or "", "party")
        acted = [sheet.name for sheet in self.side if sheet.id in self.acted]
        acting = [sheet.name for sheet in self.acting]
        return Fight(self.round, side, acting, acted)

    def title(self) -> str:
        if self.state == "initiative":
            return "initiative"
        now = self.summary()
        lists = {"to act": now.acting, "done": now.acted}
        said = "; ".join(f"{label}: {_listed(names)}" for label, names in lists.items() if names)
        return f"round {self.round}, {said or now.side}"

    def party_is_surprised(self) -> bool:
        return self.surprised == "party"

    def enemies_are_surprised(self) -> bool:
        return self.surprised == "enemies"

    def anyone_is_quick(self) -> bool:
        return any(sheet.id in self.quick for sheet in self.heroes)

    def a_side_is_gone(self) -> bool:
        return not self.heroes or (bool(self.foes_met) and not self.foes)

    def on_enter_meeting(self) -> None:
        self.foes_met = list(cast.ids(self.foes))
        self.quick = list(cast.ids(self.heroes)) if self.enemies_are_surprised() else []

    def on_enter_initiative(self) -> None:
        quickest = max((numbers.score(foe, "dex") for foe in self.foes), default=_UNSTATTED_DEX)
        mark = saves.PASS + (quickest if self.foes_dex is None else self.foes_dex)
        rolling = [sheet for sheet in self.heroes if sheet.id not in self.caught]
        for sheet in sorted(rolling, key=lambda sheet: sheet.id not in self.asked_first):
            save = Save(actor=sheet.id, stat="dex", purpose="initiative", mark=mark, required=True)
            self.play.start_under(self, save)

    def on_enter_opening(self) -> None:
        self._begin_round()
        self._begin_side("opening_round")

    def on_enter_enemies(self) -> None:
        self._begin_round()
        self._begin_side("enemies_act")

    def on_enter_party(self) -> None:
        self._begin_side("party_acts")

    def on_enter_over(self) -> None:
        for child in [
            p for p in self.play.campaign.procedures.values() if p.parent == self.procedure.id
        ]:
            self.play.cancel(child)
        self._tick()
        self.abandon()
        self.play.tell(noted("fight_over", rounds=self.round))
        self.play.tell(Reached(point="fight"))

    def abandon(self) -> None:
        shield_wall.disband(self.play)

    def hear(self, event: Event) -> None:
        self.play.send(self.procedure.id, CombatChart.note, news=event)

    def take_note(self, news: Event) -> None:
        match news:
            case Rolled(who=who, tier="pass") if who and news.flow == self.procedure.id:
                self.quick.append(who.id)
            case Added():
                self.fled = [id for id in self.fled if all(id != who.id for who in news.who)]
                self._meet_foes()
                self.play.tell(noted("joins", who=news.who))
            case Acted():
                self._take_turn(news)
            case StatusChanged() | Removed() if news.who.id in self.foes_met and self.foes:
                self._weigh_morale()
            case StatusChanged():  # one who was dead when the fight began may rise
                self._meet_foes()

    def _meet_foes(self) -> None:
        self.foes_met += [foe.id for foe in self.foes if foe.id not in self.foes_met]

    def _take_turn(self, turn: Acted) -> None:
        id = turn.who.id
        if turn.how == "flee":
            self.fled.append(id)
            self.play.tell(noted("flees", who=turn.who))
            return
        done = self.acted if turn.how == "action" else self.moved
        if self.side and id not in cast.ids(self.side):
            self.play.tell(noted("out_of_turn", who=turn.who))
        elif id in done:
            self.play.tell(noted(f"second_{turn.how}", who=turn.who))
        elif self.side:
            done.append(id)
            if turn.how == "action" and not self.acting:
                go_on = Intent(name="next_side")
                self.play.offer(
                    Offer(owner=id, label="Next side", text="all have acted", intent=go_on)
                )

    def _weigh_morale(self) -> None:
        """When the first enemy is lost, and again at half."""
        lost, met = self.losses, len(self.foes_met)
        if lost == 1 or (lost - 1) * 2 < met <= lost * 2:
            self.play.tell(noted("morale", lost=lost, met=met))

    def _begin_round(self) -> None:
        self._tick()
        self.round += 1

    def _begin_side(self, note: str) -> None:
        self.acted, self.moved = [], []
        who = [sheet.who for sheet in self.side] or "those with no sheets"
        self.play.tell(noted(note, round=self.round, who=who))

    def _tick(self) -> None:
        if self.round:
            passing = pass_time(self.play.campaign, clock.ROUND)
            self.play.tell(event for event in passing if not isinstance(event, TimePassed))


def _listed(names: Sequence[str]) -> str:
    """As in "Wolf, Goblin 1, 2, 3", so that a crowd fits the toolbar."""
    short, last = [], ""
    for name in names:
        family, _, number = name.rpartition(" ")
        short.append(number if number.isdigit() and family == last else name)
        last = family
    return ", ".join(short)


def under_way(play: SurvivalPlay) -> Combat | None:
    fights = (p for p in play.campaign.procedures.values() if p.kind == Combat.kind)
    return next((flow for flow in map(play.load, fights) if isinstance(flow, Combat)), None)
