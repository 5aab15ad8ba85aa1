"""People who need a name and a wish, and no sheet."""

from dataclasses import dataclass
from typing import ClassVar

from statemachine import State

from flows.desk import editing, lookup
from flows.engine.chart import Chart
from flows.engine.flow import Flow
from flows.engine.play import Play
from flows.engine.registry import handles
from models.campaign.desk import Npc
from models.events import noted
from models.intents import Intent
from models.prep.describing import described, name_and_rest
from models.prep.facts import statements
from models.prep.npcs import NPC
from models.questions import NONE, Answer, Question
from models.rulebook.desk import npc_examples

_GENDERS = ("male", "female")
_SOME = 3


class NpcChart(Chart):
    naming = State(initial=True)
    describing = State()
    wanting = State()
    made = State(final=True)

    naming.to(made, cond="is_described")
    naming.to(describing, cond="has_name")

    answer = (
        naming.to(describing, on="take_name")
        | describing.to(wanting, on="take_about")
        | wanting.to(made, on="take_wish")
    )


@dataclass(kw_only=True)
class NpcMaking(Flow):
    kind: ClassVar[str] = "npc_making"
    chart: ClassVar[type[Chart]] = NpcChart

    name: str = ""
    about: str = ""
    wants: str = ""

    def title(self) -> str:
        return f"making {self.name or 'an NPC'}"

    def has_name(self) -> bool:
        return bool(self.name)

    def is_described(self) -> bool:
        return bool(self.name and self.about)

    def ask_naming(self) -> Question:
        names = lookup.free_names(self.play, npc_examples()["name"])
        return self.ask("text", "npc_name", examples=names)

    def ask_describing(self) -> Question:
        examples = npc_examples()["about"]
        return self.ask("text", "npc_about", name=self.name, examples=examples, options=(NONE,))

    def ask_wanting(self) -> Question:
        examples = npc_examples()["wants"]
        return self.ask("text", "npc_wants", name=self.name, examples=examples, options=(NONE,))

    def take_name(self, answer: Answer) -> None:
        self.name = lookup.free_name(self.play, answer.text)

    def take_about(self, answer: Answer) -> None:
        self.about = answer.text

    def take_wish(self, answer: Answer) -> None:
        self.wants = answer.text

    def on_enter_made(self) -> None:
        campaign, name = self.play.campaign, lookup.free_name(self.play, self.name)
        campaign.put(Npc(id=campaign.next_id(), name=name, about=self.about, wants=self.wants))
        self.play.tell(noted("npc_added", name=name, about=self.about))


@handles("make_npc", "write_npc")
def make_npc(play: Play, intent: Intent) -> None:
    """In one line if more than a name is given, and else by questions."""
    name, rest = name_and_rest(intent.title, intent.text)
    name = lookup.free_name(play, name) if name or rest else ""
    if not rest and intent.name == "make_npc":
        play.start(NpcMaking(name=name))
        return
    npc = editing.settled(play, described(Npc(id=play.campaign.next_id(), name=name), rest))
    play.campaign.put(npc)
    play.tell(noted("npc_added", name=name, about=npc.about))
    for label, words in statements(NPC[1:], npc):
        play.tell(
            noted("fact_listed", label=label.capitalize(), text=words).but(secret=label == "secret")
        )


@handles("suggest_names")
def suggest_names(play: Play, intent: Intent) -> None:
    genders = [g for g in _GENDERS if g in intent.options] or _GENDERS
    folk = next((word for word in intent.options if word not in (*_GENDERS, "human")), None)
    lists = (npc_examples()[f"{folk}_{g}"] if folk else play.book.rules.names[g] for g in genders)
    free = [*lookup.free_names(play, [name for names in lists for name in names])]
    count = max(1, min(intent.count or _SOME, len(free)))
    names = [free.pop(play.campaign.roll_die(len(free)) - 1) for _ in range(count)]
    play.tell(noted("names_offered", names=", ".join(names), first=names[0]))
