"""The questions that make a front, or add a danger to one."""

from dataclasses import dataclass
from typing import Any, ClassVar

from statemachine import State

from flows.desk import lookup
from flows.engine.chart import Chart
from flows.engine.flow import Flow
from flows.engine.play import Play
from flows.engine.registry import handles
from models.campaign.desk import Danger, Front, Portent, Scope
from models.intents import Intent
from models.prep.describing import described, name_and_remark
from models.prep.facts import unlabelled
from models.prep.fronts import DANGER, FRONT
from models.questions import NONE, Answer, Question
from models.refusal import Refusal
from models.rulebook.desk import front_tables
from models.rulebook.effects import Option

_DONE = Option(label="Done", words=(NONE.label, *NONE.words, "no more", "that is all"))


class FrontChart(Chart):
    naming = State(initial=True)
    scoping = State()
    danger = State()
    typing = State()
    forming = State()
    portents = State()
    dooming = State()
    staking = State()
    casting = State()
    made = State(final=True)

    naming.to(danger, cond="is_addition")
    naming.to(scoping, cond="has_name")
    danger.to(made, cond="has_added")
    danger.to(staking, cond="has_all_dangers")
    typing.to(forming, cond="has_type")
    forming.to(portents, cond="has_form")
    portents.to(dooming, cond="has_all_portents")
    staking.to(casting, cond="has_all_stakes")

    answer = (
        naming.to(scoping, on="take_name")
        | scoping.to(danger, on="take_scope")
        | danger.to(staking, cond="is_done", on="need_a_danger")
        | danger.to(typing, on="take_danger")
        | typing.to(forming, on="take_type")
        | forming.to(portents, on="take_form")
        | portents.to(dooming, cond="is_done", on="need_a_portent")
        | portents.to.itself(on="take_portent")
        | dooming.to(danger, on="take_doom")
        | staking.to(casting, cond="is_done")
        | staking.to.itself(on="take_stake")
        | casting.to(made, on="take_cast")
    )


@dataclass(kw_only=True)
class FrontMaking(Flow):
    """Nothing reaches the campaign before the last answer, so `cancel` leaves no trace."""

    kind: ClassVar[str] = "front_making"
    chart: ClassVar[type[Chart]] = FrontChart

    joins: int | None = None  # the front that gains one danger, in place of a new front
    written: int | None = None  # the front that one line made, which an answer takes up again
    about: str = ""
    name: str = ""
    scope: Scope = "adventure"
    dangers: tuple[Danger, ...] = ()  # the last is the one being asked about
    stakes: tuple[str, ...] = ()
    cast: str = ""

    @property
    def names(self) -> list[str]:
        return [self.name, *(danger.name for danger in self.dangers)]

    @property
    def tacit(self) -> bool:
        return self.written is not None

    def abandon(self) -> None:
        if front := self.play.campaign.fronts.get(self.written or 0):
            self.play.campaign.remove(front)
            self.about = front.about
        self.written = None

    def title(self) -> str:
        return "making a danger" if self.joins else "making a front"

    def is_addition(self) -> bool:
        return self.joins is not None

    def has_name(self) -> bool:
        return bool(self.name)

    def has_added(self) -> bool:
        return self.is_addition() and bool(self.dangers)

    def has_all_dangers(self) -> bool:
        return len(self.dangers) >= front_tables().most_dangers

    def has_type(self) -> bool:
        return bool(self.dangers[-1].type)

    def has_form(self) -> bool:
        return bool(self.dangers[-1].form)

    def has_all_portents(self) -> bool:
        return len(self.dangers[-1].portents) >= front_tables().portents[self.scope][1]

    def has_all_stakes(self) -> bool:
        return len(self.stakes) >= front_tables().most_stakes

    def is_done(self, answer: Answer) -> bool:
        return bool(answer.picks)

    def ask_naming(self) -> Question:
        names = lookup.free_names(self.play, front_tables().examples["front"])
        return self.ask("text", "front_name", examples=names)

    def ask_scoping(self) -> Question:
        return self.ask("choice", "front_scope", name=self.name, options=front_tables().scopes)

    def ask_danger(self) -> Question:
        names = lookup.free_names(self.play, front_tables().examples["danger"], self.names)
        prompt = "front_next_danger" if self.dangers else "front_danger"
        return self.ask("text", prompt, name=self.name, examples=names, options=(_DONE,))

    def ask_typing(self) -> Question:
        types = front_tables().types.items()
        options = tuple(Option(label=name, text=", ".join(t.forms).lower()) for name, t in types)
        forms = tuple(Option(label=form) for _, type in types for form in type.forms)
        asked = self.ask("choice", "danger_type", name=self.dangers[-1].name, options=options)
        return asked.but(finer=forms)

    def ask_forming(self) -> Question:
        forms = front_tables().types[self.dangers[-1].type].forms
        options = tuple(Option(label=form, text=impulse) for form, impulse in forms.items())
        return self.ask("choice", "danger_form", name=self.dangers[-1].name, options=options)

    def ask_portents(self) -> Question:
        danger, (fewest, most) = self.dangers[-1], front_tables().portents[self.scope]
        written = [portent.text for portent in danger.portents]
        counts = {"number": len(written) + 1, "fewest": fewest, "most": most}
        question = self.ask("text", "danger_portent", name=danger.name, **counts)
        return _one_more(question, "portent", written)

    def ask_dooming(self) -> Question:
        dooms = front_tables().dooms
        return self.ask("choice", "danger_doom", name=self.dangers[-1].name, options=dooms)

    def ask_staking(self) -> Question:
        question = self.ask("text", "front_stake", name=self.name, number=len(self.stakes) + 1)
        return _one_more(question, "stake", list(self.stakes))

    def ask_casting(self) -> Question:
        return _one_more(self.ask("text", "front_cast", name=self.name), "cast", [])

    def take_name(self, answer: Answer) -> None:
        name, self.about = name_and_remark(answer.text)
        self.name = lookup.free_name(self.play, name)

    def take_scope(self, answer: Answer) -> None:
        self.abandon()
        self.scope = "campaign" if answer.picks[0] == "Campaign" else "adventure"

    def need_a_danger(self) -> None:
        if not self.dangers:
            raise Refusal("needs_a_danger")

    def take_danger(self, answer: Answer) -> None:
        name, rest = name_and_remark(answer.text)
        danger = Danger(name=lookup.free_name(self.play, name, self.names))
        self.dangers += (described(danger, rest),)

    def take_type(self, answer: Answer) -> None:
        """Or a form, which brings its type."""
        self.dangers = (*self.dangers[:-1], described(self.dangers[-1], answer.picks[0]))

    def take_form(self, answer: Answer) -> None:
        forms = front_tables().types[self.dangers[-1].type].forms
        self._change(form=answer.picks[0], impulse=forms[answer.picks[0]])

    def need_a_portent(self) -> None:
        if not self.dangers[-1].portents:
            raise Refusal("needs_a_portent")

    def take_portent(self, answer: Answer) -> None:
        self._change(
            portents=(*self.dangers[-1].portents, Portent(text=unlabelled(DANGER, answer.text)))
        )

    def take_doom(self, answer: Answer) -> None:
        self._change(doom=answer.picks[0])

    def take_stake(self, answer: Answer) -> None:
        self.stakes += (unlabelled(FRONT, answer.text),)

    def take_cast(self, answer: Answer) -> None:
        self.cast = unlabelled(FRONT, answer.text)

    def on_enter_made(self) -> None:
        self.play.campaign.put(front := self._front())
        self.play.tell(lookup.page_of(front))

    def hand_over(self) -> Front:
        """A GM who began the guided way, and goes on in lines, keeps what has been answered."""
        self.play.cancel(self.procedure)
        self.play.campaign.put(front := self._front())
        return front

    def _front(self) -> Front:
        campaign = self.play.campaign
        # The front may have been removed meanwhile, and then its new danger founds it again.
        front = campaign.fronts.get(self.joins or 0) or self._new_front()
        for danger in self.dangers:
            lookup.free_name(self.play, danger.name)
        dangers = (danger.but(stirred=campaign.next_id()) for danger in self.dangers)
        return front.but(dangers=(*front.dangers, *dangers))

    def _new_front(self) -> Front:
        id, name = self.play.campaign.next_id(), lookup.free_name(self.play, self.name)
        return Front(
            id=id, name=name, scope=self.scope, stakes=self.stakes, cast=self.cast, about=self.about
        )

    def _change(self, **changes: Any) -> None:
        self.dangers = (*self.dangers[:-1], self.dangers[-1].but(**changes))


def guided_front(play: Play) -> FrontMaking | None:
    making = (flow for flow in play.flows() if isinstance(flow, FrontMaking))
    return next((flow for flow in making if flow.name and not flow.tacit), None)


def _one_more(question: Question, examples: str, written: list[str]) -> Question:
    unused = tuple(text for text in front_tables().examples[examples] if text not in written)
    return question.but(examples=unused, options=(_DONE,))


@handles("make_front")
def make_front(play: Play, intent: Intent) -> None:
    name, about = name_and_remark(intent.text or "")
    play.start(FrontMaking(name=name and lookup.free_name(play, name), about=about))


@handles("add_danger")
def add_danger(play: Play, intent: Intent) -> None:
    """To the front that was named, or else to the newest."""
    if not (fronts := play.campaign.fronts):
        raise Refusal("no_dangers")
    front = fronts[
        lookup.find(play, intent.text, "front").entity.id if intent.text else max(fronts)
    ]
    if len(front.dangers) >= front_tables().most_dangers:
        play.insist("enough_dangers", name=front.name, count=len(front.dangers))
    play.start(FrontMaking(joins=front.id, name=front.name, scope=front.scope))
