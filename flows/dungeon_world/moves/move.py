"""The one machine that plays every move of the rulebook."""

from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar

from statemachine import State

from flows.common import gear
from flows.common.guidance import gm_turn
from flows.dungeon_world.characters.level_up import earns_xp
from flows.dungeon_world.gear import weapons
from flows.dungeon_world.harm import stun
from flows.dungeon_world.moves.outcome import Outcome
from flows.dungeon_world.moves.spending import offer_to_drop_hold
from flows.dungeon_world.rolls import use_bonuses
from flows.engine import cast
from flows.engine.chart import Chart
from flows.engine.rolling import Rolling
from flows.places.market import local_bonuses
from models.campaign.review import Lack
from models.dice import Roll
from models.dungeon_world import equipment, move_rolls, numbers
from models.dungeon_world.bonuses import Situation
from models.dungeon_world.harm import mark_xp
from models.dungeon_world.sheet import DwSheet
from models.events import Event, Removed, Rolled, StatusChanged, noted
from models.questions import Answer, Question
from models.refusal import Refusal
from models.rulebook import moves
from models.rulebook.effects import Bonus, Op, Option, Tier
from models.rulebook.operations import Choice

_MOST_OVER_LOAD = 2
_MIDDLE_ROLL = 7
_TOO_HEAVY = Bonus(label="Fail", when="if they will drop nothing", tier="miss")


@cache
def _for_coins(amount: int) -> Bonus:
    return Bonus(label="coins", amount=str(amount))


class MoveChart(Chart):
    called = State(initial=True)
    naming_ally = State()
    choosing_stat = State()
    rolling = State()
    settled = State()
    miss = State(final=True)
    partial = State(final=True)
    success = State(final=True)
    unrolled = State(final=True)

    called.to(unrolled, unless="is_rolled")
    called.to(naming_ally, cond="needs_ally")
    called.to(choosing_stat, cond="needs_stat")
    called.to(rolling)
    rolling.to(settled, cond="thrown")
    rolling.to(settled, cond="foregone")
    settled.to(success, cond="is_success")
    settled.to(partial, cond="is_partial")
    settled.to(miss)

    answer = (
        naming_ally.to(rolling, on="take_ally")
        | choosing_stat.to(settled, cond="gives_throw", on="take_total")
        | choosing_stat.to(rolling, on="take_stat")
        | rolling.to(settled, on="take_throw")
    )


@dataclass(kw_only=True)
class Move(Rolling[DwSheet]):
    kind: ClassVar[str] = "move"
    chart: ClassVar[type[Chart]] = MoveChart
    of_the_moment: ClassVar[bool] = True
    hears: ClassVar[tuple[type[Event], ...]] = (Removed, StatusChanged)

    move: str
    stat: str = ""  # only if it was said
    weapon: str | None = None
    said: tuple[str, ...] = ()  # options named in the call
    words: str = ""  # free words from the call
    coins: int = 0  # staked on the roll
    riders: tuple[Bonus, ...] = ()  # tags said in the call, for its damage
    single: moves.Move | None = None  # the tiers of a roll that is no move of the book

    @property
    def record(self) -> moves.Move:
        return self.play.book.moves[self.move] if self.move else self.single or moves.UNNAMED

    @property
    def lacks(self) -> Lack | None:
        return None if self.move or self.single else "move"

    @property
    def now(self) -> Situation:
        book = self.play.book
        weapon = equipment.weapon_for(book, self.sheet, self.record.attack, self.weapon)
        stat = self.stat or move_rolls.stat_for(self.record, weapon)
        now = Situation(book, self.sheet, self.move, stat, self.target_sheets, weapon, self.said)
        if self.stat:
            return now
        swaps = [b.stat for b in (*now.bonuses("roll"), *self.extras) if b.stat and self._takes(b)]
        return now.but(stat=swaps[-1]) if swaps else now

    def _takes(self, bonus: Bonus) -> bool:
        return not bonus.when or bonus in self.extras

    def _bearing(self, now: Situation) -> list[Bonus]:
        """The sheet's bonuses to this roll, and those of the steading where it is made."""
        return [*now.bonuses("roll"), *local_bonuses(self.play, self.move)]

    @property
    def applying(self) -> list[Bonus]:
        return self._applying(self.now)

    def _applying(self, now: Situation) -> list[Bonus]:
        standing = [bonus for bonus in self._bearing(now) if not bonus.when]
        staked = self.record.stake and self.coins // self.record.stake - 1
        standing += [b for led in now.targets for b in move_rolls.goodwill(now, led)]
        return [*standing, *self.extras, _for_coins(staked)]

    @property
    def ruling(self) -> Bonus | None:
        """The bonus that decides the tier in place of the dice, if one does."""
        rolled = self.result and moves.tier_of(self.result.total)
        rulings = [b for b in self.applying if b.tier and (not b.at or rolled in b.at)]
        return rulings[-1] if rulings else None

    @property
    def tier(self) -> Tier:
        if (ruling := self.ruling) and ruling.tier:
            return ruling.tier
        assert self.result is not None
        return moves.tier_of(self.result.total)

    def title(self) -> str:
        return f"{self.sheet.name}'s {self.record.name}"

    def roll(self) -> Roll:
        return move_rolls.move_roll(now := self.now, self._applying(now))

    def recast(self, sheet: DwSheet) -> dict[str, Any]:
        if self.record.kind == "playbook" and self.move not in sheet.moves:
            self.play.insist("lacks_move", who=sheet.who, move=self.record.name)
        if sheet.stats.keys() != self.sheet.stats.keys():
            raise Refusal("cannot_roll", who=sheet.who, move=self.record.name)
        return super().recast(sheet)

    def is_rolled(self) -> bool:
        return self.record.roll is not None and moves.UNROLLED not in self.said

    def needs_ally(self) -> bool:
        return self.now.stat == "bond" and not self.targets and bool(self.sheet.bonds)

    def needs_stat(self) -> bool:
        if self.now.stat or self.foregone():
            return False
        return not (self.earlier and self.earlier.throw.total is not None)

    def foregone(self) -> bool:
        return self.ruling is not None

    def is_success(self) -> bool:
        return self.tier == "success"

    def is_partial(self) -> bool:
        return self.tier == "partial"

    def ask_naming_ally(self) -> Question:
        others = [sheet for sheet in self.play.campaign.party if sheet.id != self.actor]
        return self.ask("who", "whom", options=cast.as_options(others), move=self.record.name)

    def ask_choosing_stat(self) -> Question:
        options = tuple(
            Option(label=stat.upper(), text=f"{self.sheet.stats[stat]:+}", words=(name,))
            for stat, name in self.play.book.rules.stats.items()
        )
        return self.ask("choice", "stat", options=options, roll=self.roll(), move=self.record.name)

    def ask_rolling(self) -> Question:
        prompt = "move_roll_at" if self.target_sheets else "move_roll"
        targets = [target.who for target in self.target_sheets]
        return self.ask("roll", prompt, roll=self.wanted(), move=self.record.name, targets=targets)

    def take_ally(self, answer: Answer) -> None:
        self.targets = cast.ids(cast.named(self.play, answer.picks))

    def take_stat(self, answer: Answer) -> None:
        self.stat = answer.picks[0].lower()

    def take_total(self, answer: Answer) -> None:
        """A player who gives a total has added their stat, so which it was need not be asked."""
        assert answer.throw is not None
        if (total := answer.throw.total) is None:
            raise Refusal("answer_first")
        stats = self.sheet.stats.values()
        likeliest = max(stats) if total > _MIDDLE_ROLL else min(stats)
        result = self.roll().but(base=f"{self.roll().base}{likeliest:+}").settle(answer.throw)
        self.result = result.but(roll=self.roll(), natural=total - self.roll().dice.bonus)

    def on_enter_choosing_stat(self) -> None:
        self.offer_bonuses(
            self.sheet.id, [b for b in self.now.bonuses("roll") if (b.tier or b.die) and not b.at]
        )

    def on_enter_called(self) -> None:
        if not self.earlier:
            stun.remind(self.play, self.sheet, self.record)
        if self.record.attack:
            offer_to_drop_hold(self.play, self.sheet, self.causes)
        if self.is_rolled() and not self.earlier:
            self._start(self.now.ops("call"))

    def on_enter_rolling(self) -> None:
        super().on_enter_rolling()
        now = self.now
        offered = [b for b in self._bearing(now) if not b.at and (not b.stat or b.stat != now.stat)]
        if not self.result and numbers.over_load(self.play.book, self.sheet) > _MOST_OVER_LOAD:
            self.play.tell(noted("overloaded", who=self.sheet.who))
            offered.append(_TOO_HEAVY)
        self.offer_bonuses(self.sheet.id, offered)

    def on_enter_miss(self) -> None:
        self._resolve()
        if earns_xp(self.sheet):
            self.play.tell(mark_xp(self.play.campaign, self.sheet, 1))
        self.play.tell(gm_turn(self.play))

    def on_enter_partial(self) -> None:
        self._resolve()

    def on_enter_success(self) -> None:
        self._resolve()

    def on_enter_unrolled(self) -> None:
        record = self.record
        outcome = record.unrolled or record.success
        text = outcome.text if record.unrolled else record.text
        self.play.tell(noted("reminder", who=self.sheet.who, move=record.name, text=text))
        own = outcome.do if record.unrolled else self._agenda(outcome, "success")
        self._start((*self.now.ops("call"), *own))

    def hear(self, event: Event) -> None:
        super().hear(event)
        fallen = isinstance(event, StatusChanged) and event.who.id == self.actor
        if fallen and (
            not self.sheet.alive or (self.sheet.status == "dying" and not self.required)
        ):
            self.play.cancel(self.procedure)

    def _resolve(self) -> None:
        tier, ruling = self.tier, self.ruling
        outcome = self.record.outcome(tier)
        if stake := min(self.coins, self.sheet.coins):  # only now, so that cancelling is free
            gear.pay(self.play, self.sheet, -stake)
        self.play.tell(
            Rolled(
                id=self.procedure.id,
                who=self.sheet.who,
                move=self.move,
                name=self.record.name,
                result=self.result,
                because=ruling.label if ruling else "",
                tier=tier,
                text=outcome.text,
                flow=self.procedure.id,
            )
        )
        now = self.now.but(tier=tier, result=self.result)
        self.offer_bonuses(self.sheet.id, [b for b in now.bonuses("roll") if tier in b.at])
        used = [bonus for bonus in self.applying if not bonus.at or bonus in (ruling, *self.extras)]
        for led in self.target_sheets:
            use_bonuses(self.play, led, move_rolls.goodwill(now, led))
        used += [b for b in self.sheet.bonuses if b.lasts == "next" and b not in used]
        effects = now.effects(*self._hooks())
        own = self._agenda(outcome, tier) if not any(e.instead for e in effects) else ()
        self._start(
            (
                *(now.ops("call") if self.earlier else ()),
                *use_bonuses(self.play, self.sheet, used),
                *(op for effect in effects if not effect.last for op in effect.do),
                *own,
                *(op for effect in effects if effect.last for op in effect.do),
            ),
            tier,
        )
        if self.record.attack:
            weapons.strike_with(self.play, self.sheet, now.weapon, named=bool(self.weapon))
        if self.record.attack == "ranged":
            weapons.shoot(self.play, self.sheet, now.weapon)

    def _hooks(self) -> list[str]:
        great = self.tier == "success" and self.result and self.result.total >= moves.GREAT
        return [
            "rolled",
            self.tier,
            *(["hit"] if self.tier != "miss" else []),
            *(["great"] if great else []),
        ]

    def _agenda(self, outcome: moves.TierEffects, tier: Tier) -> tuple[Op, ...]:
        added = self.now.additions()
        pick = outcome.pick + sum(addition.more.get(tier, 0) for addition in added)
        options = (*self.record.options, *(o for addition in added for o in addition.options))
        choice = Choice(pick=pick, options=options, gm=outcome.gm)
        return (*([choice] if pick else []), *outcome.do)

    def _start(self, agenda: tuple[Op, ...], tier: str = "") -> None:
        if agenda:
            shot = self.now.weapon if self.record.attack == "ranged" else None
            follows = Outcome(
                actor=self.actor,
                targets=self.targets,
                move=self.move,
                label=self.record.name if self.single and not self.move else "",
                weapon=shot.id if shot else self.weapon,  # it may be gone when the blow lands
                said=self.said,
                words=self.words,
                riders=self.riders,
                taken=tuple(bonus.label for bonus in self.extras),
                tier=tier,
                result=self.result,
                agenda=agenda,
            )
            home = self.procedure
            self.play.start(follows, parent=home.parent, causes=self.causes, rank=home.rank)
