"""Making, adding to or swapping one of a character's picks, outside creation and level up."""

from dataclasses import dataclass
from typing import ClassVar

from statemachine import State

from flows.dungeon_world.characters.training import Training
from flows.dungeon_world.play import DwPlay
from flows.engine import cast
from flows.engine.chart import Chart
from flows.engine.registry import handles
from models.dungeon_world import training
from models.dungeon_world.sheet import DwSheet
from models.events import noted
from models.intents import Intent
from models.questions import Answer, Question
from models.refusal import Refusal
from models.rulebook.effects import Option
from models.rulebook.moves import Move, Pick
from models.words import slug


class PickingChart(Chart):
    dropping = State(initial=True)
    picking = State()
    picked = State(final=True)

    dropping.to(picking, unless="owes_a_drop")
    picking.to(picked, cond="has_picks")

    answer = dropping.to.itself(on="take_drop") | picking.to.itself(on="take_picks")


@dataclass(kw_only=True)
class Picking(Training):
    kind: ClassVar[str] = "picking"
    chart: ClassVar[type[Chart]] = PickingChart

    pick: str
    swap: bool = False
    more: bool = False  # one on top of those made; otherwise all are made anew
    dropped: str = ""

    def base(self) -> DwSheet:
        made = self.sheet.picks.get(self.pick, ()) if self.more else ()
        kept = tuple(label for label in made if label != self.dropped)
        return self.sheet.but(picks=self.sheet.picks | {self.pick: kept})

    def is_due(self, move: Move, pick: Pick) -> bool:
        return pick.id == self.pick

    def unmade(self) -> tuple[Pick, int] | None:
        pick = self.play.book.picks[self.pick]
        if not self.more or (not self.swap and super().unmade()):
            return super().unmade()
        exhausted = pick.options and not self.untaken(pick)
        return None if self.picks or exhausted else (pick, 1)

    def owes_a_drop(self) -> bool:
        return self.swap and not self.dropped and bool(self.sheet.picks.get(self.pick))

    def ask_dropping(self) -> Question:
        options = [Option(label=label) for label in self.sheet.picks.get(self.pick, ("None",))]
        return self.choose("drop_pick", options, what=self.play.book.picks[self.pick].name)

    def take_drop(self, answer: Answer) -> None:
        self.dropped = answer.picks[0]

    def on_enter_picked(self) -> None:
        sheet = self.commit()
        if self.swap:
            self.play.campaign.update(sheet, spent=(*sheet.spent, self.pick))
        _tell(self.play, sheet, self.pick)


@handles("pick")
def pick(play: DwPlay, intent: Intent) -> None:
    """ "Lux picks maneuvers" asks for them anew; "Lux picks Parry and Feint" adds those."""
    sheet, book = cast.actor(play, intent), play.book
    own = [pick for id in sheet.moves if id in book.moves for pick in book.moves[id].picks]
    for pick in own:
        named = tuple(o.label for o in pick.options if slug(o.label) in intent.options)
        if named and intent.field in (None, pick.id):
            _add(play, sheet, pick, named, anew=intent.field is not None)
            return
    if intent.field not in [pick.id for pick in own]:
        raise Refusal("no_such_pick", who=sheet.who, picks=[pick.name for pick in own] or "none")
    asked = book.picks[intent.field or ""]
    if intent.text:
        _add(play, sheet, asked, _labels(asked, intent.text), anew=True)
        return
    play.start(Picking(actor=sheet.id, pick=asked.id, more=not training.picks_due(sheet, asked)))


def _labels(pick: Pick, said: str) -> tuple[str, ...]:
    """The options that are listed in these words, or the words themselves if it has none."""
    if not pick.options:
        return (said,)
    ways = {slug(way): o.label for o in pick.options for way in (o.label, *o.words)}
    left, found = f"_{slug(said)}_", []
    for way in sorted(ways, key=len, reverse=True):
        if f"_{way}_" in left:
            left = left.replace(f"_{way}_", "_")
            found.append(ways[way])
    strays = [word for word in left.split("_") if word not in ("", "and", "a", "an", "the")]
    if strays or not found:
        labels = [option.label for option in pick.options]
        raise Refusal(
            "not_among_picks", said=" ".join(strays) or said, what=pick.name, labels=labels
        )
    return tuple(option.label for option in pick.options if option.label in found)


def _add(play: DwPlay, sheet: DwSheet, pick: Pick, named: tuple[str, ...], *, anew: bool) -> None:
    made = tuple(dict.fromkeys((*(() if anew else sheet.picks.get(pick.id, ())), *named)))
    if len(made) > (most := training.picks_due(sheet, pick)):
        play.insist("too_many_of_pick", who=sheet.who, what=pick.name, most=most)
    play.campaign.put(sheet := training.with_picks(play.book, sheet, {pick.id: made}))
    _tell(play, sheet, pick.id)


def _tell(play: DwPlay, sheet: DwSheet, id: str) -> None:
    play.tell(noted("picked", who=sheet.who, what=play.book.picks[id].name, labels=sheet.picks[id]))
