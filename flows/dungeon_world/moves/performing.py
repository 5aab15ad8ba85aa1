"""What operations leave to the game: dice, bonuses, pools, debilities and picks."""

from collections.abc import Sequence
from dataclasses import dataclass

from flows.common import gear
from flows.dungeon_world.characters.picking import Picking
from flows.dungeon_world.harm import brunt
from flows.dungeon_world.harm.damage import Damage
from flows.dungeon_world.harm.healing import Healing
from flows.dungeon_world.moves.agenda import Agenda
from flows.dungeon_world.moves.at_hand import hit_to_answer, own_latest
from flows.dungeon_world.play import DwPlay
from flows.engine import cast
from flows.engine.registry import one_off
from flows.engine.rolling import Rolling, add_bonuses, is_open, recent
from models.bookkeeping.tallies import set_pool
from models.campaign.scene import Offer
from models.dungeon_world import numbers
from models.dungeon_world.bonuses import armor, with_armor
from models.dungeon_world.harm import mark_xp, set_debility
from models.dungeon_world.sheet import DwSheet
from models.events import Granted, noted
from models.intents import COINS, Good
from models.rulebook.effects import Bonus, Option
from models.rulebook.gear import Item
from models.rulebook.operations import Aim, Blow, Gain, Grant, Invitation, Mend, Run
from models.words import slug

_LATE_LINES = 3  # the call and the roll of an aid, and one question between them


@dataclass(kw_only=True)
class Performing(Agenda):
    """A `Performer`."""

    def deal(self, blow: Blow) -> None:
        foes = self.recipients("target")
        attackers = {"self": [self.sheet], "target": [f for f in foes if f.alive], "nobody": []}
        own = blow.by == "self"
        amount = (
            blow.amount if blow.amount == "own" else str(numbers.amount(self.sheet, blow.amount))
        )
        tags = (Bonus(to="damage", tags=blow.tags),) if blow.tags else ()
        riders = self.riders if blow.by != "target" else ()
        victims = cast.ids(self.recipients(blow.to))
        if blow.by == "target" and (second := brunt.bearer(self.play, self.sheet)):
            self.tell(noted("takes_the_brunt", who=second.who, ally=self.sheet.who))
            victims = tuple(second.id if id == self.actor else id for id in victims)
        area = any("area" in bonus.tags for bonus in (*tags, *riders)) and victims
        for targets in [(victim,) for victim in victims] if area else [victims]:
            damage = Damage.by(
                self.play,
                attackers[blow.by],
                targets=targets,
                amount=amount,
                move=self.move if own else "",
                weapon=self.weapon if own else None,
                extras=(*tags, *(bonus for bonus in blow.bonuses if not bonus.when), *riders),
                offered=tuple(bonus for bonus in blow.bonuses if bonus.when),
            )
            self.play.start_under(self, damage)

    def heal(self, mend: Mend) -> None:
        most = numbers.max_hp(self.book, self.sheet)
        amount = str(numbers.amount(self.sheet, mend.amount, max_hp=most))
        if healed := cast.ids(self.recipients(mend.to)):
            healing = Healing(actor=self.actor, targets=healed, amount=amount, move=self.move)
            self.play.start_under(self, healing)

    def grant(self, grant: Grant) -> None:
        if grant.ask_stat:
            self.choose_among(
                Option(
                    label=stat.upper(),
                    text=f"{grant.ask_stat} {name}",
                    words=(name,),
                    do=(
                        grant.but(
                            ask_stat="", bonus=grant.bonus.but(stats=(stat,)), needs=(), source=""
                        ),
                    ),
                )
                for stat, name in self.play.book.rules.stats.items()
            )
            return
        if grant.late and "counted" in self.said:
            return
        bonus = grant.bonus.but(label=grant.bonus.label or self.name)
        bonus = bonus.but(by=self.actor) if bonus.tied or bonus.brunt else bonus
        if bonus.amount:  # the granter's numbers, not those of whoever ends up with it
            bonus = bonus.but(amount=str(numbers.amount(self.sheet, bonus.amount)))
        foes = [target for target in self.target_sheets if target.kind == "monster"]
        if grant.against_target and foes and not foes[0].alive:
            return
        if grant.against_target and foes:
            bonus = bonus.but(against=foes[0].id)
        elif grant.against_target:
            bonus = bonus.but(when=bonus.when or "against that foe")
        for sheet in self.recipients(grant.to):
            if grant.late and (just_rolled := self._just_rolled(sheet, bonus)):
                self.play.tell(noted("late_bonus", what=just_rolled.title(), label=bonus.label))
                add_bonuses(just_rolled, bonus)
            else:
                grant_bonus(self.play, sheet, bonus)

    def boost(self, bonus: Bonus) -> None:
        """Bend the blow at hand: one still to come, else one that has landed, else the next."""
        bonus = bonus if bonus.label else bonus.but(label=self.name)
        if bonus.to == "harm":
            hit, victim = hit_to_answer(self)
            if hit is None:
                grant_bonus(self.play, victim, bonus.but(lasts="once"))
                return
            bonus = bonus.but(against=victim.id) if len(hit.targets) > 1 else bonus
            if any((b.label, b.against) == (bonus.label, bonus.against) for b in hit.extras):
                self.play.insist("counted_already", label=bonus.label)
            add_bonuses(hit, bonus)
        elif bonus.to == "damage" and any(isinstance(op, Blow) for op in self.agenda):
            self.riders += (bonus,)
        elif at_hand := own_latest(self, "damage" if bonus.to == "damage" else "move"):
            add_bonuses(at_hand, bonus)
        else:
            grant_bonus(self.play, self.sheet, bonus.but(lasts="once"))

    def gain(self, gain: Gain) -> None:
        if not gain.theirs:
            self._fill(self.sheet, gain)
            if gain.reset and (self.sheet.pools.get(gain.pool) or gain.pool in self.sheet.wards):
                self._set_ward(gain.pool, self._named("anyone"))
            return
        for other in [target for target in self.target_sheets if target.id != self.actor]:
            self._fill(other, gain)
            filled = self.campaign.sheets[other.id]
            self.campaign.update(filled, wards=filled.wards | {gain.pool: self.sheet.id})

    def _fill(self, sheet: DwSheet, gain: Gain) -> None:
        campaign = self.play.campaign
        held = sheet.pools.get(gain.pool, 0)
        gained = campaign.total_of(str(numbers.amount(sheet, gain.amount)))
        total = max(0, gained + (0 if gain.reset else held))
        if (most := numbers.pool_most(self.play.book, sheet, gain.pool)) is not None:
            total = min(total, most)
        if total != held or gained > 0:
            self.play.tell(set_pool(campaign, sheet, gain.pool, total))

    def offer(self, invitation: Invitation) -> None:
        offer = Offer(
            owner=self.sheet.id,
            label=invitation.label,
            text=invitation.text,
            targets=self.targets,
            causes=self.procedure.causes[:1],
            move=self.move,
            do=tuple(op.but(source=self.name) for op in invitation.do),
        )
        if invitation.label not in self.taken:
            self.play.offer(offer)

    def sunder(self, points: int) -> None:
        if not (foes := self.recipients("target")):
            self.play.tell(noted("unrecorded_foe", move=self.name))
        for foe in foes:
            left = max(0, armor(self.play.book, foe) - points)
            self.play.campaign.put(with_armor(self.play.book, foe, left))
            self.play.tell(noted("set", who=foe.who, field="armor", value=left))

    def supply(self, item: str, count: int) -> None:
        play, sheet = self.play, self.sheet
        if self.giver is not None and item == self.move:
            sheet = play.campaign.sheets.get(self.giver, sheet)
        if item == COINS:
            gear.pay(play, sheet, count)
        elif count < 0:
            gear.take_from(play, sheet, Good(item=item, count=-count))
        else:
            gear.receive(
                play, sheet, play.book.items.get(item) or Item(id=slug(item), name=item), count
            )

    def choose_debility(self, sheet: DwSheet, *, marked: bool) -> None:
        names = (
            [name for name in self.book.rules.debilities if name not in sheet.debilities]
            if marked
            else sheet.debilities
        )
        if marked and not names:
            self.play.insist("all_debilities", who=sheet.who)
        elif not names:
            self.tell(noted("nothing_to_cure", who=sheet.who))
        change = inflict if marked else cure
        self.choose_among(
            Option(label=name.capitalize(), do=(Run.of(change, str(sheet.id), name),))
            for name in names
        )

    def aim(self, aim: Aim) -> None:
        """Those who were named first are the ones it reaches."""
        named = self._named(aim.to)
        reached, spared = (
            [s.who for s in part] for part in (named[: aim.count], named[aim.count :])
        )
        if spared:
            self.targets = tuple(id for id in self.targets if id not in [s.id for s in spared])
            self.tell(
                noted(
                    "reaches_only",
                    who=self.sheet.who,
                    move=self.name,
                    reached=reached,
                    spared=spared,
                )
            )
        elif reached[1:]:
            self.tell(noted("reaches", who=self.sheet.who, move=self.name, reached=reached))

    def ward(self, name: str) -> None:
        self._set_ward(name, self.recipients("ally" if self._is_friendly() else "target"))

    def make_pick(self, id: str, *, swap: bool) -> None:
        self.play.start_under(self, Picking(actor=self.actor, pick=id, swap=swap, more=True))

    def mark_xp(self, points: int) -> None:
        self.tell(mark_xp(self.campaign, self.sheet, points))

    def run(self, one_off: str, words: tuple[str, ...]) -> None:
        self.play.game.engine.code.one_offs[one_off](self, *words)

    def _just_rolled(self, sheet: DwSheet, bonus: Bonus) -> Rolling | None:
        """The roll that came right before this move, if it is theirs and the bonus could matter."""
        if "next" in self.said or any(
            f.actor == sheet.id for f in self.play.flows() if f.kind == "move"
        ):
            return None
        earlier = (
            roll
            for roll in recent(self.play, Rolling, within=_LATE_LINES)
            if roll.procedure.id not in self.causes and not is_open(roll)
        )
        roll = next(earlier, None)
        if not (roll and roll.result and roll.kind == "move") or roll.actor != sheet.id:
            return None
        helps = bonus.edge == "advantage" or numbers.amount(sheet, bonus.amount).bonus > 0
        moot = roll.state == ("success" if helps else "miss")
        counted = any(bonus.label in part.label for part in roll.result.roll.parts)
        return None if moot or counted else roll

    def _set_ward(self, name: str, targets: Sequence[DwSheet]) -> None:
        wards = {kept: ward for kept, ward in self.sheet.wards.items() if kept != name}
        self.play.campaign.update(
            self.sheet, wards=wards | ({name: targets[0].id} if targets else {})
        )


def grant_bonus(play: DwPlay, sheet: DwSheet, bonus: Bonus) -> None:
    """A named forward does not stack with itself: many helpers give one aid."""
    sheet = play.campaign.sheets[sheet.id]
    single = bonus.tied or (bonus.label and bonus.lasts != "ongoing")
    if not (single and bonus in sheet.bonuses):
        play.campaign.update(sheet, bonuses=(*sheet.bonuses, bonus))
    against = play.campaign.sheets.get(bonus.against or 0)
    play.tell(Granted(who=sheet.who, bonus=bonus, against=against.who if against else None))


@one_off("cure")
def cure(flow: Agenda, id: str, name: str) -> None:
    if sheet := flow.campaign.sheets.get(int(id)):
        flow.tell(set_debility(flow.campaign, flow.book, sheet, name, marked=False))


@one_off("inflict")
def inflict(flow: Agenda, id: str, name: str) -> None:
    if sheet := flow.campaign.sheets.get(int(id)):
        flow.tell(set_debility(flow.campaign, flow.book, sheet, name, marked=True))


@one_off("suffer")
def suffer(flow: Agenda, *names: str) -> None:
    """Marks the named debilities on whoever makes the move."""
    for name in (name for name in names if name in flow.book.rules.debilities):
        inflict(flow, str(flow.sheet.id), name)
