"""A first evening: the game, the party, their bonds, the world, and an opening scene."""

from dataclasses import dataclass, field
from typing import ClassVar

from statemachine import State

from flows.desk.prep_files import bring_in
from flows.engine import cast
from flows.engine.chart import Chart
from flows.engine.flow import Flow
from flows.engine.play import Play
from flows.engine.registry import handles
from models.campaign.sheet import Bond, Sheet
from models.events import Shown, noted
from models.intents import Intent
from models.questions import Answer, Question
from models.refusal import Refusal
from models.rulebook.effects import Option
from models.rulebook.evening import Evening, load_evening, shelf

_DONE = Option(label="Done", text="everybody has someone to play", words=("no",))
_CREATE = Option(label="Create", text="make one character, a step at a time")
_RANDOM = Option(label="Quick", text="one character, left to chance")
_READY = Option(label="Ready-made", text="a small party to start with at once", words=("ready",))
_FUNNEL = Option(label="Funnel", text="twelve villagers; those who live become the heroes")
_VILLAGERS = 12


class FirstEveningChart(Chart):
    choosing_game = State(initial=True)
    gathering = State()
    bonding = State()
    imagining = State()
    opening = State()
    begun = State(final=True)

    choosing_game.to(gathering, cond="game_is_settled")
    bonding.to(imagining, unless="anyone_lacks_a_bond")
    imagining.to(opening, cond="world_is_sketched")

    answer = (
        choosing_game.to(gathering, on="take_game")
        | gathering.to(bonding, cond="party_is_whole")
        | gathering.to.itself(on="gather")
        | bonding.to.itself(on="take_bond")
        | imagining.to.itself(on="take_detail")
        | opening.to(begun, on="open_the_scene")
    )


@dataclass(kw_only=True)
class FirstEvening(Flow):
    kind: ClassVar[str] = "first_evening"
    chart: ClassVar[type[Chart]] = FirstEveningChart

    settled: bool = False
    details: list[str] = field(default_factory=list)

    @property
    def evening(self) -> Evening:
        return load_evening(self.play.book.engine)

    @property
    def unbonded(self) -> tuple[Sheet, Sheet] | None:
        """A character with no bond, and the companion beside them."""
        party = self.play.campaign.party
        pairs = zip(party, [*party[1:], *party[:1]], strict=True)
        lacking = [(one, other) for one, other in pairs if not one.bonds and one is not other]
        return lacking[0] if lacking else None

    def game_is_settled(self) -> bool:
        return self.settled or bool(self.play.campaign.sheets)

    def party_is_whole(self, answer: Answer) -> bool:
        return answer.picks == (_DONE.label,)

    def anyone_lacks_a_bond(self) -> bool:
        return self.unbonded is not None

    def world_is_sketched(self) -> bool:
        return len(self.details) >= len(self.evening.world)

    def ask_choosing_game(self) -> Question:
        options = tuple(Option(label=id.capitalize(), text=text) for id, text in shelf().items())
        return self.ask("choice", "evening_game", options=options)

    def ask_gathering(self) -> Question:
        campaign = self.play.campaign
        options = [_DONE] * bool(campaign.party) + [_CREATE, _RANDOM]
        options += [_READY] * (not campaign.sheets) + [_FUNNEL] * bool(self.play.book.funnel)
        asked = self.ask(
            "choice", "evening_party", options=tuple(options), count=len(campaign.party)
        )
        # Chance adds nobody to a party that is there.
        return asked.but(undrawn=tuple(o.label for o in options[1:] if campaign.party))

    def ask_bonding(self) -> Question:
        one, other = self.unbonded or (None, None)
        assert one and other
        examples = tuple(bond.replace("{name}", other.name) for bond in self.evening.bonds)
        return self.ask("text", "evening_bond", name=one.name, other=other.name, examples=examples)

    def ask_imagining(self) -> Question:
        asked = self.evening.world[len(self.details)]
        return self.ask("text", "evening_world", question=asked.question, examples=asked.examples)

    def ask_opening(self) -> Question:
        options = tuple(
            Option(label=scene.label, text=scene.text) for scene in self.evening.openings
        )
        # Chance gives a scene. A whole adventure is for the GM to choose.
        scenes = tuple(scene.label for scene in self.evening.openings if not scene.prep)
        return self.ask("choice", "evening_opening", options=options, examples=scenes)

    def take_game(self, answer: Answer) -> None:
        campaign = self.play.campaign
        campaign.put(campaign.scene.but(game=answer.picks[0].lower()))

    def gather(self, answer: Answer) -> None:
        play = self.play
        if answer.picks[0] == _READY.label:
            play.script += play.book.ready_party
            play.tell(Shown(page="everyone"))
        elif answer.picks[0] == _FUNNEL.label:
            play.resumed = (Intent(name="villagers", count=_VILLAGERS),)
        elif answer.picks[0] == _RANDOM.label:
            play.resumed = (Intent(name="create", tags=("random",)),)
        else:
            play.resumed = (Intent(name="create"),)

    def take_bond(self, answer: Answer) -> None:
        if pair := self.unbonded:
            self.play.campaign.update(pair[0], bonds=(Bond(towards=pair[1].id, text=answer.text),))

    def take_detail(self, answer: Answer) -> None:
        asked = self.evening.world[len(self.details)]
        self.details.append(answer.text)
        self.play.resumed += (Intent(name="note", text=f"{asked.topic}: {answer.text}"),)

    def open_the_scene(self, answer: Answer) -> None:
        play = self.play
        label = answer.picks[0] if answer.picks else answer.text
        scene = next(scene for scene in self.evening.openings if scene.label == label)
        if scene.prep:
            bring_in(play, scene.prep_text, scene.prep)
        play.script += scene.lines
        play.tell((noted("read_aloud", text=scene.read), Shown(page="everyone")))
        if play.campaign.party:
            cast.give_spotlight(play, first := play.campaign.party[0])
            begun = "adventure_begun" if scene.prep else "evening_begun"
            play.tell(noted(begun, who=first.who, line=scene.first_try))


@handles("first_evening")
def begin(play: Play, intent: Intent) -> None:
    if any(procedure.kind == FirstEvening.kind for procedure in play.campaign.procedures.values()):
        raise Refusal("answer_first")
    # A low rank, so that each character's creation is asked about before the evening goes on.
    play.start(FirstEvening(settled="game_named" in intent.tags), rank=0)
