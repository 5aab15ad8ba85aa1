"""Rolling for what a monster has gathered."""

from dataclasses import dataclass
from typing import ClassVar

from statemachine import State

from flows.common import foes
from flows.desk.monsters import not_found
from flows.dungeon_world.monsters.making import any_of
from flows.dungeon_world.play import DwPlay
from flows.engine import cast
from flows.engine.chart import Chart
from flows.engine.flow import Flow
from flows.engine.registry import handles
from models.campaign.monster import Monster
from models.campaign.scene import Offer
from models.campaign.stores import LOOT
from models.dice import Part, Roll, parse_dice
from models.dungeon_world.sheet import DwSheet
from models.events import DiceRolled, noted
from models.intents import COINS, Good, Intent
from models.questions import Answer, Question
from models.rulebook.bestiary import Circumstance, Find, load_treasures
from models.rulebook.effects import Option
from models.words import slug


class TreasureChart(Chart):
    sizing = State(initial=True)
    describing = State()
    rolling = State()
    found = State(final=True)

    sizing.to(describing, cond="has_die")
    rolling.to(found, unless="owes_a_roll")

    answer = (
        sizing.to(describing, on="take_die")
        | describing.to(rolling, on="take_circumstances")
        | rolling.to.itself(on="take_throw")
    )


@dataclass(kw_only=True)
class Treasure(Flow[DwSheet]):
    """It holds no sheet, so the monster may be cleared away before the roll is made."""

    kind: ClassVar[str] = "treasure"
    chart: ClassVar[type[Chart]] = TreasureChart

    die: str = ""
    tags: tuple[str, ...] = ()  # the monster's own, and then those that the GM adds
    again: bool = True

    @property
    def circumstances(self) -> list[Circumstance]:
        return [c for c in load_treasures().circumstances if c.label.lower() in self.tags]

    @property
    def roll(self) -> Roll:
        helping = (c for c in self.circumstances if c.edge or c.dice)
        parts = (Part(label=c.label.lower(), edge=c.edge, dice=c.dice) for c in helping)
        return Roll(base=self.die, parts=tuple(parts))

    def has_die(self) -> bool:
        return bool(self.die)

    def owes_a_roll(self) -> bool:
        return self.again

    def ask_sizing(self) -> Question:
        options = tuple(Option(label=die) for die in load_treasures().dice)
        return self.ask("choice", "treasure_die", options=options)

    def ask_describing(self) -> Question:
        unknown = (c for c in load_treasures().circumstances if c not in self.circumstances)
        options = tuple(Option(label=c.label, text=c.text) for c in unknown)
        return any_of(self.ask("choice", "treasure_owner", options=options))

    def ask_rolling(self) -> Question:
        return self.ask("roll", "treasure_roll", roll=self.roll)

    def take_die(self, answer: Answer) -> None:
        self.die = answer.picks[0]

    def take_circumstances(self, answer: Answer) -> None:
        self.tags += tuple(label.lower() for label in answer.picks or (answer.text,))

    def take_throw(self, answer: Answer) -> None:
        assert answer.throw is not None
        result, finds = self.roll.settle(answer.throw), load_treasures().finds
        find = finds[min(result.total, max(finds))]
        self.play.tell(DiceRolled(who=None, purpose="treasure", result=result))
        self.play.tell(noted("treasure_found", total=result.total, text=find.text))
        self._appraise(find)
        self.again = find.again

    def on_enter_found(self) -> None:
        for circumstance in self.circumstances:
            if circumstance.adds:
                self.play.tell(noted("treasure_also", text=circumstance.adds))

    def _appraise(self, find: Find) -> None:
        tell, total_of = self.play.tell, self.play.campaign.total_of
        goods, gems = [], None
        if find.coins:
            tell(noted("treasure_coins", dice=find.coins, coins=(coins := total_of(find.coins))))
            goods.append(Good(item=COINS, count=coins))
        if find.gems:
            tell(noted("treasure_gems", dice=find.gems, gems=(gems := total_of(find.gems))))
        if find.worth:
            note = "treasure_each" if find.gems else "treasure_worth"
            tell(noted(note, dice=find.worth, coins=(worth := total_of(find.worth))))
            goods.append(Good(item=slug(find.thing), name=find.thing, count=gems, worth=worth))
        if goods and (party := self.play.campaign.party):
            keep = Intent(name="store", store=LOOT, goods=tuple(goods))
            self.play.offer(Offer(owner=party[0].id, label="Keep it as loot", intent=keep))


@handles("treasure")
def call(play: DwPlay, intent: Intent) -> None:
    """The die is the monster's bare damage die, without its bonus or its second throw."""
    owner = _owner(play, intent)
    pools = parse_dice(intent.dice or owner.damage or "0").pools
    play.start(Treasure(die=f"d{pools[0].sides}" if pools else "", tags=owner.tags))


def _owner(play: DwPlay, intent: Intent) -> Monster:
    if intent.actors:
        return foes.of_sheet(play, cast.named(play, intent.actors)[0])
    if not intent.title:
        return Monster(name="")
    if monster := foes.monster_named(play, intent.title):
        return monster
    raise not_found(play, intent.title)
