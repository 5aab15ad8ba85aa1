"""An attack is a save against the target's AC, and a hit runs on into its damage."""

from dataclasses import dataclass
from typing import ClassVar

from flows.common.spoken_bonuses import said_edges, said_modifier, said_on_damage
from flows.engine import cast, moments
from flows.engine.registry import handles
from flows.survival.fighting.saves import Save
from flows.survival.fighting.wounds import Damage, damage
from flows.survival.gear import weapons
from flows.survival.play import SurvivalPlay
from models.dice import Roll
from models.events import Acted, noted
from models.intents import Intent
from models.refusal import Refusal
from models.rulebook.effects import Bonus
from models.survival import numbers, saves
from models.survival.sheet import SurvivalSheet


@dataclass(kw_only=True)
class Attack(Save):
    kind: ClassVar[str] = "attack"
    aimed: ClassVar[bool] = True
    opposed: ClassVar[bool] = True

    weapon: str | None = None
    manner: str = "melee"
    from_behind: bool = False
    riders: tuple[Bonus, ...] = ()  # said in the call, for its damage

    @property
    def target(self) -> SurvivalSheet | None:
        return next(iter(self.target_sheets), None)

    @property
    def strike(self) -> saves.Strike:
        weapon = saves.weapon_for(self.play.book, self.sheet, self.weapon, self.manner)
        return saves.Strike(self.sheet, weapon, self.manner == "thrown", self.manner == "ranged")

    @property
    def name(self) -> str:
        weapon = self.strike.weapon
        at = f" on {self.target.name}" if self.target else ""
        return f"attack{at}" + (f" ({weapon.name})" if weapon else "")

    @property
    def needed(self) -> int:
        if self.target is None:
            return self.mark
        party, front = self.play.campaign.party, not self.from_behind
        return numbers.armor_class(self.play.book, self.target, party, from_front=front)

    @property
    def critical(self) -> bool:
        return self.result is not None and self.result.natural == saves.CRITICAL

    def title(self) -> str:
        """Short, to leave the toolbar room for the round."""
        return f"{self.sheet.name}'s attack"

    def roll(self) -> Roll:
        strike = self.strike
        extras = (*strike.edges(self.target), *self.extras)
        stat, stress = self.stat or strike.stat, int(self.rerolled)
        return saves.save_roll(self.play.book, self.sheet, stat, extras, new_stress=stress)

    def tiers(self) -> dict[str, int]:
        """A total for a character's miss would give away the foe's AC."""
        return {"miss": self.needed - 1} if self.sheet.kind == "monster" else {}

    def has_stat(self) -> bool:
        return True

    def reaches_the_mark(self) -> bool:
        return self.critical or super().reaches_the_mark()

    def on_enter_judged(self) -> None:
        self.play.tell(Acted(who=self.sheet.who))

    def on_enter_passed(self) -> None:
        super().on_enter_passed()
        assert self.result is not None
        advantage = self.result.roll.dice.pools[0].edge == "advantage"
        dice = self.strike.damage(self.play.book, advantage=advantage, critical=self.critical)
        if self.critical:
            self.play.tell(noted("critical", least=dice.floor))
        hit = Damage(
            actor=self.actor,
            targets=self.targets,
            amount=dice.base,
            least=dice.floor or 0,
            extras=self.riders,
        )
        self.play.start(hit, causes=self.causes, rank=self.procedure.rank)
        weapons.follow_through(self.play, self.strike)

    def on_enter_failed(self) -> None:
        super().on_enter_failed()
        weapons.follow_through(self.play, self.strike)


@handles("attack")
def call(play: SurvivalPlay, intent: Intent) -> None:
    """Each attacker rolls for themselves. With several targets, they take one each in turn."""
    if "same_foe" in intent.tags and not intent.targets:
        intent = intent.but(targets=_same_foe(play, intent))
    if intent.amount is not None or intent.dice:  # "hits for 4": the GM has ruled that it lands
        _rule_a_hit(play, intent)
        return
    attackers = cast.actors(play, intent)
    if len(intent.targets) > len(attackers):
        raise Refusal("one_target_each")
    manner = next((way for way in saves.MANNERS if way in intent.tags), "melee")
    for place, sheet in enumerate(attackers):
        targets = cast.named(play, intent.targets) or _obvious_foe(play, sheet)
        target = targets[place % len(targets)] if targets else None
        _check(play, sheet, target, _named_weapon(sheet, intent))
        for earlier in play.flows():
            if isinstance(earlier, Attack) and earlier.actor == sheet.id:
                play.cancel(earlier.procedure)
        attack = Attack(
            actor=sheet.id,
            targets=(target.id,) if target else (),
            stat=intent.stat or "",
            weapon=_named_weapon(sheet, intent),
            manner=manner,
            from_behind="from_behind" in intent.tags,
            mark=intent.figures.get("ac", numbers.BASE_AC),
            extras=said_edges(intent) + said_modifier(intent),
            riders=said_on_damage(intent),
        )
        play.start(attack)
    if len(attackers) == 1:
        cast.give_spotlight(play, attackers[0])


@handles("damage")
def deal(play: SurvivalPlay, intent: Intent) -> None:
    """A figure for an attack that is still to be rolled is the GM's ruling that it lands."""
    if attack := _attack_ruled_on(play, intent):
        play.cancel(attack.procedure)
        play.tell(noted("ruled_a_hit", who=attack.sheet.who))
        play.tell(Acted(who=attack.sheet.who))
        intent = intent.but(
            actors=(attack.sheet.name,),
            targets=tuple(target.name for target in attack.target_sheets),
            tags=tuple(tag for tag in intent.tags if tag != "at_spotlight"),
        )
    damage(play, intent)
    if attack and not intent.item:
        weapons.follow_through(play, attack.strike)


def _attack_ruled_on(play: SurvivalPlay, intent: Intent) -> Attack | None:
    """Only if one fits, and no hit is waiting for its damage."""
    if "dealt" not in intent.tags or (intent.amount is None and not intent.dice):
        return None
    by, at = (cast.ids(cast.named(play, names)) for names in (intent.actors, intent.targets))
    fitting = [
        flow
        for flow in play.own_flows()
        if isinstance(flow, Attack | Damage) and flow.result is None
        if play.reaches(flow.procedure.id)
        if by in ((), (flow.actor,)) and at in ((), flow.targets)
    ]
    match fitting:
        case [Attack() as attack] if attack.targets and (by or not at):
            return attack
    return None


def _rule_a_hit(play: SurvivalPlay, intent: Intent) -> None:
    aimed = () if intent.targets else ("at_spotlight",)
    deal(play, intent.but(tags=(*intent.tags, "dealt", *aimed)))
    for sheet in cast.named(play, intent.actors) if intent.item else ():
        weapon = saves.weapon_for(play.book, sheet, _named_weapon(sheet, intent), "melee")
        weapons.follow_through(play, saves.Strike(sheet, weapon, "thrown" in intent.tags))


def _named_weapon(sheet: SurvivalSheet, intent: Intent) -> str | None:
    """A bare "sword" or "axe" is whichever kind they carry."""
    kind = intent.text
    carried = (item.id for item in sheet.gear if kind and item.id.endswith(kind))
    return next(carried, intent.item)


def _same_foe(play: SurvivalPlay, intent: Intent) -> tuple[str, ...]:
    """To a character, "it" is the foe in the latest roll or blow, while that one lives."""
    foe = moments.last_foe(play.campaign)
    by_a_foe = any(sheet.kind == "monster" for sheet in cast.named(play, intent.actors))
    return (foe.name,) if foe and foe.alive and not by_a_foe else ()


def _obvious_foe(play: SurvivalPlay, sheet: SurvivalSheet) -> list[SurvivalSheet]:
    if sheet.kind == "monster":
        return [lit] if (lit := cast.in_spotlight(play)) else []
    foes = [s for s in play.campaign.sheets.values() if s.kind == "monster" and s.alive]
    return foes if len(foes) == 1 else []


def _check(
    play: SurvivalPlay, sheet: SurvivalSheet, target: SurvivalSheet | None, named: str | None
) -> None:
    if not sheet.stats:
        raise Refusal("no_saves", who=sheet.who)
    if target and target.id == sheet.id:
        raise Refusal("not_oneself", who=sheet.who)
    for fighter in filter(None, (sheet, target)):
        if not fighter.alive:
            play.insist("is_dead", who=fighter.who)
    held = [item for item in sheet.gear if item.id == named]
    if held and all(item.is_in_a_lamp for item in held):
        play.insist("in_the_lamp", who=sheet.who)
    if named and not held and (not sheet.on_paper or named in sheet.weapons_had):
        play.insist("not_carried", who=sheet.who, item=named.replace("_", " "))
