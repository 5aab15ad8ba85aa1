"""Damage, stress, exhaustion and disease as the GM says them."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from statemachine import State

from flows.common import healing
from flows.common.corrections import bend_last_hit
from flows.common.spoken_bonuses import said_edges, said_modifier, said_on_damage
from flows.engine import cast
from flows.engine.chart import Chart
from flows.engine.registry import handles
from flows.engine.rolling import Rolling, amend, is_open, recent
from flows.survival.play import SurvivalPlay
from models.bookkeeping.formulas import as_parts, multiple
from models.dice import Roll, Throw
from models.events import DiceRolled, noted, secret
from models.intents import Intent
from models.questions import Answer, Question
from models.refusal import Refusal
from models.survival import harm, numbers, saves
from models.survival.sheet import SurvivalSheet


class DamageChart(Chart):
    rolling = State(initial=True)
    landed = State(final=True)

    rolling.to(landed, cond="thrown")

    answer = rolling.to(landed, on="take_throw")


@dataclass(kw_only=True)
class Damage(Rolling[SurvivalSheet]):
    kind: ClassVar[str] = "wound"
    chart: ClassVar[type[Chart]] = DamageChart
    role: ClassVar[Literal["blow"]] = "blow"
    of_the_moment: ClassVar[bool] = True

    amount: str
    least: int = 0

    def title(self) -> str:
        names = ", ".join(target.name for target in self.target_sheets)
        return f"the damage to {names}" if names else "the damage"

    def roll(self) -> Roll:
        parts = as_parts(SurvivalSheet(id=0, name=""), self.extras)
        return Roll(base=self.amount, parts=tuple(parts), floor=self.least)

    def take_throw(self, answer: Answer) -> None:
        """A critical's total may be given before or after it is raised to the least it deals."""
        assert answer.throw is not None
        low = answer.throw.total is not None and answer.throw.total < self.least
        throw = Throw(natural=answer.throw.total) if low else answer.throw
        super().take_throw(answer.but(throw=throw))

    def ask_rolling(self) -> Question:
        targets = [target.who for target in self.target_sheets]
        if self.actor is None:
            asked = self.ask(
                "roll", "hazard_roll", roll=self.wanted(), targets=targets or "someone"
            )
            return asked.but(owner=targets[0] if targets else None)
        prompt = "damage_roll_at" if targets else "damage_roll"
        return self.ask("roll", prompt, roll=self.wanted(), targets=targets)

    def on_enter_landed(self) -> None:
        assert self.result is not None
        play, who = self.play, self.sheet.who if self.actor else None
        if self.result.roll.dice.pools or self.result.roll.parts:
            play.tell(DiceRolled(who=who, purpose="damage", result=self.result))
        if not self.target_sheets:
            note = "no_target_from" if who else "no_target"
            play.tell(noted(note, who=who, amount=self.result.total))
        for target in self.target_sheets:
            total = self.result.total * multiple(self.extras)
            total //= (
                2 if any(b.halve and b.against in (None, target.id) for b in self.extras) else 1
            )
            if total != self.result.total:
                play.tell(noted("scaled", before=self.result.total, after=total))
            play.tell(harm.wound(play.campaign, play.book, target, total))


def damage(play: SurvivalPlay, intent: Intent) -> None:
    """`dealt` makes the actor the attacker. Otherwise the actors are the ones who take it."""
    if intent.amount is not None and intent.amount < 0:
        raise Refusal("negative", what="damage")
    dealt = "dealt" in intent.tags
    attackers = cast.named(play, intent.actors if dealt else intent.targets)
    victims = cast.named(play, intent.targets) if dealt else cast.actors(play, intent)
    if "at_spotlight" in intent.tags:
        victims = cast.actors(play, intent.but(actors=()))
    if not dealt and bend_last_hit(play, intent, victims):
        return
    if not _answers_open_damage(play, intent, attackers, victims):
        _deal(play, intent, attackers, victims)
    for track in (track for track in ("stress", "exhaustion") if track in intent.figures):
        play.drain()  # the wound comes first, so exhaustion taken with it does not double it
        names = tuple(victim.name for victim in victims)
        strain(play, Intent(name="strain", actors=names, field=track, amount=intent.figures[track]))


def _deal(
    play: SurvivalPlay, intent: Intent, attackers: list[SurvivalSheet], victims: list[SurvivalSheet]
) -> None:
    for victim in (victim for victim in victims if not victim.alive):
        play.insist("is_dead", who=victim.who)
    amount = intent.dice or (None if intent.amount is None else str(intent.amount))
    if amount is None and not ("dealt" in intent.tags or attackers):
        raise Refusal("how_much_plainly")
    if amount is None:
        attackers = attackers or cast.actors(play, intent)
        weapon = saves.weapon_for(play.book, attackers[0], intent.item, "melee")
        strike = saves.Strike(attackers[0], weapon)
        amount = strike.damage(play.book, advantage=False, critical=False).base
    actor = attackers[0].id if attackers else None
    extras = said_edges(intent) + said_modifier(intent) + said_on_damage(intent)
    play.start(Damage(actor=actor, targets=cast.ids(victims), amount=amount, extras=extras))


def _answers_open_damage(
    play: SurvivalPlay, intent: Intent, attackers: list[SurvivalSheet], victims: list[SurvivalSheet]
) -> bool:
    for hit in filter(is_open, recent(play, Damage)):
        fits = cast.ids(victims) in ((), hit.targets) and cast.ids(attackers) in ((), (hit.actor,))
        if fits and not intent.dice:
            if intent.amount is not None:
                amend(hit, amount=str(intent.amount), extras=hit.extras + said_on_damage(intent))
            elif more := said_modifier(intent) + said_on_damage(intent):
                amend(hit, extras=hit.extras + more)
            return True
    return False


@handles("strain")
def strain(play: SurvivalPlay, intent: Intent) -> None:
    said = 1 if intent.amount is None else intent.amount
    track = intent.field or ""
    for sheet in cast.actors(play, intent):
        amount = sheet.pools.get(track, 0) if "wholly" in intent.tags else said
        events = list(
            harm.strain(play.campaign, sheet, track, -amount if "less" in intent.tags else amount)
        )
        play.tell(
            events or [noted("set", who=sheet.who, field=track, value=sheet.pools.get(track, 0))]
        )


@handles("sap")
def sap(play: SurvivalPlay, intent: Intent) -> None:
    """Harm straight to a score, or its mending, which stops at what the score was."""
    stat, amount = intent.stat or "", intent.amount or 0
    for sheet in cast.actors(play, intent):
        if stat not in sheet.stats:
            raise Refusal("no_saves", who=sheet.who)
        if "mended" in intent.tags and not sheet.alive:
            raise Refusal("heal_the_dead", who=sheet.who)
        before = numbers.score(sheet, stat)
        harmed = sheet.scores[stat] - sheet.stats[stat]
        change = min(amount, harmed) if "mended" in intent.tags else -min(amount, before)
        sheet = play.campaign.update(sheet, stats=sheet.stats | {stat: sheet.stats[stat] + change})
        moved = {"stat": stat.upper(), "before": before, "after": before + change}
        play.tell(noted("score_moved", who=sheet.who, **moved))
        play.tell(harm.check_alive(play.campaign, sheet))


@handles("disease")
def disease(play: SurvivalPlay, intent: Intent) -> None:
    for sheet in cast.actors(play, intent):
        if "cured" not in intent.tags:
            play.tell(harm.catch_disease(play.campaign, sheet))
        elif sheet.diseases:
            play.campaign.update(sheet, diseases=())
            play.tell(secret("disease_over", who=sheet.who))
        else:
            raise Refusal("no_disease", who=sheet.who)


@handles("revive")
def revive(play: SurvivalPlay, intent: Intent) -> None:
    """Whatever killed them is eased just enough for them to live."""
    healing.revive(play, intent)
    for sheet in cast.actors(play, intent):
        con = (
            {"con": max(sheet.stats["con"], 1 - numbers.boost(sheet, "con"))} if sheet.stats else {}
        )
        tired = {"exhaustion": min(numbers.exhaustion(sheet), harm.CRAWLING)}
        play.campaign.update(sheet, stats=sheet.stats | con, pools=sheet.pools | tired)
