"""The questions that turn a picture of a monster into its numbers."""

from dataclasses import dataclass, field
from typing import ClassVar

from statemachine import State

from flows.common import foes
from flows.common.roster import copy_names
from flows.desk import monsters
from flows.dungeon_world.monsters.adding import place
from flows.dungeon_world.play import DwPlay
from flows.engine.chart import Chart
from flows.engine.flow import Flow
from flows.engine.registry import handles
from models.campaign.monster import Monster
from models.campaign.sheet import Nature
from models.dice import Dice, net_edge, parse_dice
from models.dungeon_world.sheet import DwSheet
from models.intents import Intent
from models.prep.stat_blocks import checked_name, split_name
from models.questions import NONE, Answer, Question
from models.rulebook.bestiary import Trait, Writing, load_making


class MonsterMakingChart(Chart):
    naming = State(initial=True)
    doing = State()
    wanting = State()
    grouping = State()
    sizing = State()
    defending = State()
    renown = State()
    arming = State()
    weapons = State()
    describing = State()
    writing = State()
    made = State(final=True)

    naming.to(doing, cond="has_name")
    writing.to(made, unless="owes_words")

    answer = (
        naming.to(doing, on="take_name")
        | doing.to(wanting, on="take_words")
        | wanting.to(grouping, on="take_words")
        | grouping.to(sizing, on="take_traits")
        | sizing.to(defending, on="take_traits")
        | defending.to(renown, on="take_traits")
        | renown.to(arming, on="take_traits")
        | arming.to(weapons, on="take_words")
        | weapons.to(describing, on="take_traits")
        | describing.to(writing, on="take_traits")
        | writing.to.itself(on="take_writing")
    )


@dataclass(kw_only=True)
class MonsterMaking(Flow[DwSheet]):
    """Only the answers are kept; the numbers are worked out from them at the end."""

    kind: ClassVar[str] = "monster_making"
    chart: ClassVar[type[Chart]] = MonsterMakingChart

    name: str = ""
    words: dict[str, str] = field(default_factory=dict)  # by step
    chosen: dict[str, tuple[str, ...]] = field(default_factory=dict)  # labels, by step
    written: tuple[str, ...] = ()  # one for each of `writings`
    unasked: bool = False  # "new monster: NAME" made a blank entry, which an answer replaces

    @property
    def tacit(self) -> bool:
        return self.unasked

    @property
    def traits(self) -> list[Trait]:
        steps = load_making().questions.items()
        return [t for step, traits in steps for t in traits if t.label in self.chosen.get(step, ())]

    @property
    def writings(self) -> list[Writing]:
        return [trait.write for trait in self.traits if trait.write]

    def title(self) -> str:
        return f"making {self.name or 'a monster'}"

    def has_name(self) -> bool:
        return bool(self.name)

    def owes_words(self) -> bool:
        return len(self.written) < len(self.writings)

    def ask_naming(self) -> Question:
        return self._in_words(self.ask("text", "monster_name"))

    def ask_doing(self) -> Question:
        return self._in_words(self.ask("text", "monster_move", name=self.name))

    def ask_wanting(self) -> Question:
        return self._in_words(self.ask("text", "monster_instinct", name=self.name))

    def ask_grouping(self) -> Question:
        return self._one_of(self.ask("choice", "monster_group", name=self.name))

    def ask_sizing(self) -> Question:
        return self._one_of(self.ask("choice", "monster_size", name=self.name))

    def ask_defending(self) -> Question:
        return self._one_of(self.ask("choice", "monster_defense", name=self.name))

    def ask_renown(self) -> Question:
        return self._any_of(self.ask("choice", "monster_renown", name=self.name))

    def ask_arming(self) -> Question:
        return self._in_words(self.ask("text", "monster_attack", name=self.name))

    def ask_weapons(self) -> Question:
        return self._any_of(self.ask("choice", "monster_weapons", name=self.name))

    def ask_describing(self) -> Question:
        return self._any_of(self.ask("choice", "monster_traits", name=self.name))

    def ask_writing(self) -> Question:
        owed = self.writings[len(self.written)]
        prompt = "monster_more_moves" if owed.field == "moves" else "monster_quality"
        return self.ask("text", prompt, name=self.name, about=owed.about, examples=owed.examples)

    def take_name(self, answer: Answer) -> None:
        self.name = monsters.usable_name(self.play, answer.text)

    def take_words(self, answer: Answer, source: State) -> None:
        if self.unasked and (entry := foes.kept(self.play, self.name)):
            self.play.campaign.remove(entry)
        self.unasked = False
        self.words[source.id] = answer.text

    def take_traits(self, answer: Answer, source: State) -> None:
        self.chosen[source.id] = answer.picks or (answer.text,)

    def take_writing(self, answer: Answer) -> None:
        self.written += (answer.text,)

    def on_enter_made(self) -> None:
        traits = self.traits
        monster = Monster(
            name=self.name,
            hp=max(1, sum(trait.hp for trait in traits)),
            armor=sum(trait.armor for trait in traits),
            damage=str(_damage(traits)),
            piercing=_piercing(traits),
            tags=tuple(dict.fromkeys(tag for trait in traits for tag in trait.tags)),
            nature=self._nature(),
        )
        place(self.play, monster, copy_names(self.play, self.name, 1))
        monsters.keep_made(self.play, monster)

    def _nature(self) -> Nature:
        written = list(zip(self.writings, self.written, strict=True))
        return Nature(
            attack=self.words["arming"],
            instinct=self.words["wanting"],
            moves=(self.words["doing"], *(text for w, text in written if w.field == "moves")),
            qualities=tuple(text for w, text in written if w.field == "qualities"),
        )

    def _in_words(self, question: Question) -> Question:
        return question.but(examples=load_making().examples[self.state or ""])

    def _one_of(self, question: Question) -> Question:
        traits = load_making().questions[self.state or ""]
        return question.but(options=tuple(trait.option for trait in traits))

    def _any_of(self, question: Question) -> Question:
        return any_of(self._one_of(question))


def any_of(question: Question) -> Question:
    """Chance would fill every pick, so it gets the labels as examples and draws one, as text."""
    options = (*question.options, NONE)
    labels = tuple(option.label for option in options)
    return question.but(options=options, pick=len(question.options), examples=labels)


def _damage(traits: list[Trait]) -> Dice:
    sizes = load_making().dice
    size = sizes[max(0, min(len(sizes) - 1, sum(trait.die for trait in traits)))]
    die = parse_dice(f"d{size}").with_edge(net_edge(trait.edge for trait in traits))
    return die + Dice(bonus=sum(trait.damage for trait in traits))


def _piercing(traits: list[Trait]) -> int:
    """Cutting and tearing metal are degrees of one answer, so only the greater counts."""
    messy = [trait.piercing for trait in traits if "messy" in trait.tags]
    return max(messy, default=0) + sum(t.piercing for t in traits if "messy" not in t.tags)


@handles("make_monster")
def call(play: DwPlay, intent: Intent) -> None:
    play.start(MonsterMaking(name=monsters.usable_name(play, intent.title) if intent.title else ""))


@handles("new_monster")
def write(play: DwPlay, intent: Intent) -> None:
    """After a bare name, an answer to the first of these questions is taken, though not asked."""
    name, rest = split_name(intent.text or "")
    if not (rest.strip(" .") or foes.kept(play, name)):
        play.start(MonsterMaking(name=checked_name(name), unasked=True))
    monsters.new(play, intent)
