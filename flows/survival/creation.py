"""Character creation: rolled scores, one swap, an ability, a background, and shopping."""

from dataclasses import dataclass, field
from itertools import combinations
from typing import ClassVar

from statemachine import State

from flows.common import trade
from flows.common.roster import free_name, remove_sheets, unclaimed_name, unused_names
from flows.engine import cast
from flows.engine.chart import Chart
from flows.engine.flow import Flow
from flows.engine.registry import handles
from flows.survival.play import SurvivalPlay
from models.dice import Roll
from models.events import Created, DiceRolled
from models.intents import Good, Intent
from models.questions import Answer, Question
from models.rulebook.effects import Option
from models.survival import numbers
from models.survival.sheet import SurvivalSheet
from models.words import slug

PURSE = 200
_KIT = {"backpack": 1, "rations": 3, "waterskin": 1, "torch": 4, "light_axe": 1, "shield": 1}
_SCORE = Roll(base="w[3d6]")
_AS_ROLLED = ("leave them", "leave it", "as they are", "as is", "they are fine", "fine as is")
_KEEP = Option(label="Keep", words=("no", "none", "no swap", *_AS_ROLLED))
_SPELLINGS = {"Occultist": ("ocultist",)}  # as the game itself prints it
_DONE = Option(label="Done", words=("finish", "finished", "nothing", "that is all", "no"))


class CreationChart(Chart):
    naming = State(initial=True)
    rolling_scores = State()
    swapping = State()
    choosing_ability = State()
    choosing_background = State()
    shopping = State()
    created = State(final=True)

    naming.to(rolling_scores, cond="has_name")
    rolling_scores.to(swapping, cond="has_scores")

    answer = (
        naming.to.itself(on="take_name")
        | rolling_scores.to.itself(on="take_score")
        | swapping.to(choosing_ability, on="take_swap")
        | choosing_ability.to(choosing_background, on="take_ability")
        | choosing_background.to(shopping, on="take_background")
        | shopping.to(created, cond="is_done")
        | shopping.to(created, cond="is_left_to_chance", on="buy_the_kit")
        | shopping.to.itself(on="take_purchase")
    )


@dataclass(kw_only=True)
class Creation(Flow[SurvivalSheet]):
    """The sheet comes to the table for the shopping, so that `buy` and `sell` work as usual."""

    kind: ClassVar[str] = "character_creation"
    chart: ClassVar[type[Chart]] = CreationChart

    name: str = ""
    player: str = ""
    scores: dict[str, int] = field(default_factory=dict)
    ability: str = ""

    @property
    def unrolled(self) -> list[str]:
        return [stat for stat in self.play.book.rules.stats if stat not in self.scores]

    @property
    def for_player(self) -> str:
        return self.player

    @property
    def claims(self) -> str:
        return self.name

    def title(self) -> str:
        return f"creating {self.name or 'a character'}"

    def has_name(self) -> bool:
        return bool(self.name)

    def has_scores(self) -> bool:
        return not self.unrolled

    def is_done(self, answer: Answer) -> bool:
        return answer.picks == (_DONE.label,)

    def is_left_to_chance(self, answer: Answer) -> bool:
        return not answer.picks

    def ask_naming(self) -> Question:
        return self.ask("text", "name", examples=unused_names(self.play) or ("Stranger",))

    def ask_rolling_scores(self) -> Question:
        return self.ask("roll", "score", roll=_SCORE, name=self.name, stat=self.unrolled[0].upper())

    def ask_swapping(self) -> Question:
        pairs = combinations(self.scores, 2)
        swaps = [
            Option(label=f"{a.upper()} and {b.upper()}", words=(f"{b} and {a}",)) for a, b in pairs
        ]
        scores = ", ".join(f"{stat.upper()} {value}" for stat, value in self.scores.items())
        return self.ask("choice", "swap", options=(_KEEP, *swaps), name=self.name, scores=scores)

    def ask_choosing_ability(self) -> Question:
        options = tuple(Option(label=m.name, text=m.text) for m in self.play.book.moves.values())
        return self.ask("choice", "ability", options=options, name=self.name)

    def ask_choosing_background(self) -> Question:
        options = tuple(
            Option(label=name, words=_SPELLINGS.get(name, ()))
            for name in self.play.book.rules.backgrounds
        )
        return self.ask("choice", "trade", options=options, name=self.name)

    def ask_shopping(self) -> Question:
        purse = self.sheet.coins
        wares = [
            Option(label=item.name.capitalize(), text=str(item.cost), words=item.words)
            for item in self.play.book.items.values()
            if item.cost is not None and item.cost <= purse
        ]
        asked = self.ask("choice", "shopping", options=(_DONE, *wares), purse=purse)
        return asked.but(sells=True, examples=("kit",))  # an example, so `random` picks no ware

    def take_name(self, answer: Answer) -> None:
        self.name = unclaimed_name(self.play, answer.text)

    def take_score(self, answer: Answer) -> None:
        assert answer.throw is not None
        result, stat = _SCORE.settle(answer.throw), self.unrolled[0]
        self.scores[stat] = result.total
        self.play.tell(DiceRolled(purpose=self.play.book.rules.stats[stat], result=result))

    def take_swap(self, answer: Answer) -> None:
        if answer.picks != (_KEEP.label,):
            a, b = answer.picks[0].lower().split(" and ")
            self.scores |= {a: self.scores[b], b: self.scores[a]}

    def take_ability(self, answer: Answer) -> None:
        self.ability = slug(answer.picks[0])

    def take_background(self, answer: Answer) -> None:
        sheet = SurvivalSheet(
            id=self.play.campaign.next_id(),
            name=free_name(self.play, self.name),
            player=self.player,
            about=answer.picks[0],
            hp=numbers.BASE_HP,
            stats=self.scores,
            scores=self.scores,
            moves=(self.ability,),
            coins=PURSE,
            on_paper=False,
        )
        self.play.campaign.put(sheet)
        self.actor = sheet.id
        cast.give_spotlight(self.play, sheet)

    def take_purchase(self, answer: Answer) -> None:
        goods = (Good(item=slug(answer.picks[0])),)
        trade.buy(self.play, Intent(name="buy", actors=(self.sheet.name,), goods=goods))

    def buy_the_kit(self) -> None:
        """Wares drawn at random would leave them overloaded, with no food and no light."""
        if self.sheet.coins >= PURSE:
            goods = tuple(Good(item=item, count=count) for item, count in _KIT.items())
            trade.buy(self.play, Intent(name="buy", actors=(self.sheet.name,), goods=goods))

    def on_enter_created(self) -> None:
        self.play.tell(Created(who=self.sheet.who))

    def abandon(self) -> None:
        if self.actor is not None:
            remove_sheets(self.play, self.sheet)


@handles("create")
def create(play: SurvivalPlay, intent: Intent) -> None:
    name = unclaimed_name(play, intent.title) if intent.title else ""
    play.start(Creation(name=name, player=intent.text or ""))
    if "random" in intent.tags:
        play.resumed = (Intent(name="random", tags=("all",)),)
