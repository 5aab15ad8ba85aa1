"""The original game's hirelings: Loyalty, a cost, and skills in place of stats."""

from dataclasses import dataclass
from typing import ClassVar

from statemachine import State

from flows.common import trade
from flows.common.roster import checked, free_name, unused_names
from flows.dungeon_world.moves.outcome import Outcome
from flows.dungeon_world.play import DwPlay
from flows.engine import cast
from flows.engine.chart import Chart
from flows.engine.flow import Flow
from flows.engine.registry import handles
from models.campaign.sheet import Overrides
from models.dungeon_world.numbers import best_skill
from models.dungeon_world.sheet import DwSheet
from models.events import Created, noted
from models.intents import Intent
from models.questions import Answer, Question
from models.refusal import Refusal
from models.rulebook.effects import Option
from models.rulebook.gear import Item
from models.rulebook.moves import Move
from models.rulebook.operations import Choice
from models.words import slug

_HP = 6  # the rules give them none, so it is a guess that the GM can set
_LOYALTY, _SKILL = (-5, 10), (1, 10)
_POINTS = {"Village": (2, 5), "Town": (4, 6), "Keep": (5, 8), "City": (6, 10)}


def skills(play: DwPlay) -> dict[str, Move]:
    return {move.id: move for move in play.book.moves.values() if move.kind == "skill"}


@handles("hireling")
def add(play: DwPlay, intent: Intent) -> None:
    _check_game(play)
    figures = dict(intent.figures)
    loyalty, hp = figures.pop("loyalty", 0), figures.pop("hp", _HP)
    if unknown := figures.keys() - skills(play).keys():
        raise Refusal("no_such_field", who=intent.title, field=unknown.pop())
    trained = {skill: checked(skill, value, _SKILL) for skill, value in figures.items()}
    _hire(play, intent.title or "", checked("Loyalty", loyalty, _LOYALTY), trained, intent.text, hp)


def _hire(
    play: DwPlay, name: str, loyalty: int, trained: dict[str, int], cost: str | None, hp: int = _HP
) -> None:
    sheet = DwSheet(
        id=play.campaign.next_id(),
        name=free_name(play, name),
        kind="follower",
        hp=max(1, hp),
        stats={"loyalty": loyalty} | trained,
        moves=tuple(trained),
        about=f"cost: {cost}" if cost else "",
        overrides=Overrides(max_hp=max(1, hp)),
    )
    play.campaign.put(sheet)
    play.tell(Created(who=sheet.who))


def lend_a_hand(play: DwPlay, sheet: DwSheet, intent: Intent) -> None:
    """One choice among all that the hireling's skills can do, or those of the skill named."""
    own = [move for id, move in skills(play).items() if id in sheet.moves]
    named = [move for move in skills(play).values() if move.id == intent.move]
    if named and named[0] not in own:
        play.insist("lacks_skill", who=sheet.who, skill=named[0].name)
    options = tuple(
        option.but(do=tuple(op.but(source=skill.name) for op in option.do))
        for skill in named or own
        for option in skill.options or [_whole(skill)]
    )
    outcome = Outcome(
        actor=sheet.id,
        targets=cast.ids(cast.named(play, intent.targets)),
        label=" or ".join(skill.name for skill in named or own),
        said=intent.options,
        agenda=(Choice(options=options),),
    )
    play.start(outcome)


@handles("buy")
def buy(play: DwPlay, intent: Intent) -> None:
    trade.buy(play, intent, discount=heros_welcome)


def heros_welcome(play: DwPlay, item: Item, price: int) -> int:
    """A minstrel's skill comes off the price, though nothing becomes free."""
    if off := max(0, min(best_skill(play.campaign.sheets.values(), "minstrel"), price - 1)):
        play.tell(noted("heros_welcome", item=item.name, off=off))
    return off


def _whole(skill: Move) -> Option:
    return Option(label=skill.name, text=skill.text, do=skill.success.do)


class HiringChart(Chart):
    placing = State(initial=True)
    training = State()
    pricing = State()
    naming = State()
    hired = State(final=True)

    naming.to(hired, cond="has_name")

    answer = (
        placing.to(training, on="take_place")
        | training.to(pricing, on="take_skills")
        | pricing.to(naming, on="take_cost")
        | naming.to.itself(on="take_name")
    )


@dataclass(kw_only=True)
class Hiring(Flow[DwSheet]):
    """Where they were found sets their points, which Squire shares between Loyalty and skills."""

    kind: ClassVar[str] = "hiring"
    chart: ClassVar[type[Chart]] = HiringChart

    name: str = ""
    points: int = 0
    trained: tuple[str, ...] = ()
    cost: str = ""

    def has_name(self) -> bool:
        return bool(self.name)

    def ask_placing(self) -> Question:
        options = (
            Option(label=at, text=f"{low}-{high} points") for at, (low, high) in _POINTS.items()
        )
        return self.ask("choice", "hireling_place", options=tuple(options))

    def ask_training(self) -> Question:
        options = tuple(Option(label=m.name, text=m.text) for m in skills(self.play).values())
        pick = 2 if self.points > _POINTS["Village"][0] + 1 else 1
        return self.ask("choice", "hireling_skills", options=options, pick=pick, points=self.points)

    def ask_pricing(self) -> Question:
        options = tuple(Option(label=cost) for cost in self.play.book.rules.hireling_costs)
        return self.ask("choice", "hireling_cost", options=options)

    def ask_naming(self) -> Question:
        return self.ask("text", "name", examples=unused_names(self.play) or ("Stranger",))

    def take_place(self, answer: Answer) -> None:
        low, high = _POINTS[answer.picks[0]]
        self.points = self.play.campaign.draw(range(low, high + 1))

    def take_skills(self, answer: Answer) -> None:
        self.trained = tuple(map(slug, answer.picks))

    def take_cost(self, answer: Answer) -> None:
        self.cost = answer.picks[0]

    def take_name(self, answer: Answer) -> None:
        self.name = free_name(self.play, answer.text)

    def on_enter_hired(self) -> None:
        loyalty = min(2, self.points // 3)
        main, *others = self.trained
        trained = {main: self.points - loyalty - len(others)} | dict.fromkeys(others, 1)
        _hire(self.play, self.name, loyalty, trained, self.cost)


@handles("hiring")
def create(play: DwPlay, intent: Intent) -> None:
    _check_game(play)
    play.start(Hiring(name=free_name(play, intent.title) if intent.title else ""))
    if "random" in intent.tags:
        play.resumed = (Intent(name="random", tags=("all",)),)


def _check_game(play: DwPlay) -> None:
    if not skills(play):
        raise Refusal("no_hirelings")
