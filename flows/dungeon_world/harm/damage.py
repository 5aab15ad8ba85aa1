"""A blow, from its dice to each target's HP."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, Self

from statemachine import State

from flows.dungeon_world.gear import weapons
from flows.dungeon_world.harm import brunt
from flows.dungeon_world.play import DwPlay
from flows.dungeon_world.rolls import BLOW_TAGS, follow_up, use_bonuses
from flows.engine.chart import Chart
from flows.engine.rolling import Rolling
from models.bookkeeping.formulas import as_parts
from models.dice import Part, Roll, parse_dice
from models.dungeon_world import harm, numbers
from models.dungeon_world.bonuses import Situation
from models.dungeon_world.equipment import weapon_for
from models.dungeon_world.sheet import DwSheet
from models.events import Damaged, DiceRolled, noted
from models.questions import Answer, Question
from models.refusal import Refusal
from models.rulebook.effects import Bonus


class DamageChart(Chart):
    dealt = State(initial=True)
    counting = State()
    rolling = State()
    landed = State(final=True)

    dealt.to(counting, unless="has_dice")
    dealt.to(rolling)
    rolling.to(landed, cond="thrown")

    answer = counting.to(rolling, on="take_amount") | rolling.to(landed, on="take_throw")


@dataclass(kw_only=True)
class Damage(Rolling[DwSheet]):
    """`actor` deals it, if anybody does. With no targets it is kept for "that was on the ogre"."""

    kind: ClassVar[str] = "damage"
    chart: ClassVar[type[Chart]] = DamageChart
    role: ClassVar[Literal["blow"]] = "blow"
    of_the_moment: ClassVar[bool] = True

    amount: str = "own"  # the attacker's own dice, or other dice, or a finished number
    mob: int = 0  # attackers beyond the first
    move: str = ""
    weapon: str | None = None
    ranged: bool = False  # a foe's shot or throw, which has no move to say so
    offered: tuple[Bonus, ...] = ()

    @classmethod
    def by(cls, play: DwPlay, attackers: Sequence[DwSheet], **fields: Any) -> Self:
        """Several attackers roll the best attack among them, +1 for each of the others."""
        if not attackers:
            return cls(**fields)
        return cls(actor=harm.strongest(play.book, attackers).id, mob=len(attackers) - 1, **fields)

    @property
    def base(self) -> str | None:
        if self.amount != "own":
            return self.amount
        standing = (bonus for bonus in self.now.bonuses("damage") if not bonus.when)
        dice = [bonus.die for bonus in (*standing, *self.extras) if bonus.die]
        return dice[-1] if dice else numbers.damage(self.play.book, self.sheet)

    @property
    def stated(self) -> bool:
        """A number said aloud already has the attacker's bonuses in it."""
        return self.amount != "own" and not parse_dice(self.amount).pools

    @property
    def now(self) -> Situation:
        book = self.play.book
        if (self.ranged and not self.weapon) or any("weaponless" in b.tags for b in self.extras):
            return Situation(book, self.sheet, self.move, "", self.target_sheets)
        move = book.moves.get(self.move)
        armed = move.attack if move else "melee"
        if self.amount == "own" and not armed:
            armed = "melee"
        weapon = weapon_for(book, self.sheet, armed, self.weapon)
        if not move and not self.weapon:
            weapon = weapon or weapon_for(book, self.sheet, "ranged", None)
        return Situation(book, self.sheet, self.move, "", self.target_sheets, weapon)

    def title(self) -> str:
        names = ", ".join(target.name for target in self.target_sheets)
        dealer = f"{self.sheet.name}'s" if self.actor else "the"
        return f"{dealer} damage to {names}" if names else f"{dealer} damage"

    def roll(self) -> Roll:
        bonuses = [bonus for bonus in self.extras if bonus.to != "armor"]
        if not self.stated:
            against = (b for t in self.target_sheets for b in self._guarding(t) if b.to == "harm")
            bonuses = [*self._attacking(), *against, *bonuses]
        parts = [Part(label="more attackers", amount=self.mob)] if self.mob else []
        parts = [] if self.stated else parts
        owner = self.sheet if self.actor else DwSheet(id=0, name="")
        return Roll(base=self.base or "0", parts=(*parts, *as_parts(owner, bonuses)), floor=0)

    def has_dice(self) -> bool:
        return self.base is not None

    def ask_counting(self) -> Question:
        return self.ask("number", "how_much_damage")

    def ask_rolling(self) -> Question:
        targets = [target.who for target in self.target_sheets]
        prompt = "damage_roll_at" if targets else "damage_roll"
        if self.actor is None:
            asked = self.ask(
                "roll", "hazard_roll", roll=self.wanted(), targets=targets or "someone"
            )
            return asked.but(owner=targets[0] if targets else None)
        return self.ask("roll", prompt, roll=self.wanted(), targets=targets)

    def take_amount(self, answer: Answer) -> None:
        if answer.number < 0:
            raise Refusal("negative", what="damage")
        self.amount = str(answer.number)

    def on_enter_rolling(self) -> None:
        super().on_enter_rolling()
        if self.actor is not None and not self.stated:
            self.offer_bonuses(self.actor, [*self.now.bonuses("damage"), *self.offered])
        for target in self.target_sheets:
            now = Situation(self.play.book, target)
            for bonus in (*now.bonuses("harm"), *now.bonuses("armor")):
                own = bonus.but(against=target.id) if self.targets[1:] else bonus
                self.offer_bonuses(target.id, [own])

    def on_enter_landed(self) -> None:
        assert self.result is not None
        play, attacking = self.play, list(self._attacking())
        who = self.sheet.who if self.actor else None
        if self.result.roll.dice.pools or self.result.roll.parts:
            play.tell(DiceRolled(who=who, purpose="damage", result=self.result))
        if not self.target_sheets:
            note = "no_target_from" if who else "no_target"
            play.tell(noted(note, who=who, amount=self.result.total))
        standing = [target for target in self.target_sheets if target.alive]
        for target in self.target_sheets:
            self._land(target, self.result.total, attacking)
        if self.actor is not None:
            own = [*attacking, *(bonus for bonus in self.extras if bonus.to == "damage")]
            brunt.remember(play, self.sheet, own)
            slew = any(not play.campaign.sheets[target.id].alive for target in standing)
            hooks = self.now.ops("dealt", *(["slew"] if slew else []))
            agenda = (*use_bonuses(play, self.sheet, own), *hooks)
            if not self.move and (self.weapon or self.amount == "own"):  # else the move has
                weapons.strike_with(play, self.sheet, self.now.weapon, named=bool(self.weapon))
            if self.ranged:
                weapons.shoot(play, self.sheet, self.now.weapon)
            follow_up(self, self.sheet, agenda, targets=self.targets, move=self.move)
            self._let_others_answer()

    def _let_others_answer(self) -> None:
        """Those whom a foe passed over, to hit somebody else."""
        for other in self.play.campaign.party if self.sheet.kind == "monster" else ():
            if other.status in ("up", "doomed") and {*self.targets} - {other.id}:
                ops = Situation(self.play.book, other, targets=(self.sheet,)).ops("witness")
                follow_up(self, other, ops, targets=(self.sheet.id,))

    def _land(self, target: DwSheet, amount: int, attacking: list[Bonus]) -> None:
        play, guarding = self.play, self._guarding(target)
        extras = [b for b in self.extras if b.to == "damage" or b.against in (None, target.id)]
        bonuses = [*attacking, *extras, *(bonus for bonus in guarding if bonus.to == "harm")]
        wounds = list(harm.wound(play.campaign, play.book, target, amount, bonuses))
        play.tell(wounds)
        used = [*guarding, *(bonus for bonus in extras if bonus.to != "damage")]
        # A wound that has been softened after the fact does not invite the same again.
        softened = any(bonus.to == "harm" and bonus.amount for bonus in extras)
        taken = 0 if softened else sum(e.taken for e in wounds if isinstance(e, Damaged))
        hurt = Situation(play.book, target, wound=taken)
        agenda = (*use_bonuses(play, target, used), *hurt.ops("harmed"))
        follow_up(self, target, agenda, targets=(self.actor,) if self.actor else ())

    def _attacking(self) -> Iterator[Bonus]:
        """What the attacker brings: a monster's tags, a weapon, and bonuses to damage."""
        if self.actor is None:
            return
        sheet, now = self.sheet, self.now
        if sheet.kind == "monster":
            yield Bonus(to="damage", piercing=sheet.piercing, tags=_blow_tags(sheet.tags))
        if (weapon := now.weapon) and (self.amount == "own" or self.stated):
            yield Bonus(
                to="damage",
                label=weapon.name,
                amount=str(weapon.damage),
                piercing=weapon.piercing,
                tags=_blow_tags(weapon.tags),
            )
        yield from (bonus for bonus in now.bonuses("damage") if not bonus.when)

    def _guarding(self, target: DwSheet) -> list[Bonus]:
        attacker = (self.sheet,) if self.actor else ()
        now = Situation(self.play.book, target, targets=attacker)
        return [bonus for bonus in (*now.bonuses("harm"), *now.bonuses("armor")) if not bonus.when]


def _blow_tags(tags: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(tag for tag in tags if tag in BLOW_TAGS)
