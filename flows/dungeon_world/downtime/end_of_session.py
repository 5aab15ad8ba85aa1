"""End of Session: bonds, drives and the group's three questions, each worth XP."""

from collections import Counter
from dataclasses import dataclass, field
from typing import ClassVar

from statemachine import State

from flows.dungeon_world.characters.level_up import earns_xp
from flows.dungeon_world.play import DwPlay
from flows.dungeon_world.rolls import follow_up
from flows.engine import cast
from flows.engine.chart import Chart
from flows.engine.flow import Flow
from flows.engine.registry import procedure
from models.campaign.sheet import Bond
from models.dungeon_world import numbers
from models.dungeon_world.bonuses import Situation
from models.dungeon_world.harm import mark_xp
from models.dungeon_world.sheet import DwSheet
from models.events import SessionEnded, noted
from models.intents import Intent
from models.questions import NONE, Answer, Question
from models.rulebook.effects import Option

_DEEDS = (
    Option(
        label="Discovery",
        text="they found out something that matters about the world",
        words=("learned", "learnt", "learn", "discovered"),
    ),
    Option(
        label="Victory",
        text="they beat a foe worth remembering",
        words=("defeated", "overcame", "killed", "kill", "slew", "monster", "enemy"),
    ),
    Option(
        label="Treasure", text="they made off with loot worth remembering", words=("looted", "gold")
    ),
)


class EndOfSessionChart(Chart):
    weighing_bonds = State(initial=True)
    naming_bond = State()
    weighing_drives = State()
    weighing_deeds = State()
    ended = State(final=True)

    weighing_bonds.to(weighing_drives, unless="anyone_has_bonds")
    naming_bond.to(weighing_drives, unless="bond_is_unclear")
    weighing_drives.to(ended, unless="anyone_has_a_playbook")

    answer = (
        weighing_bonds.to.itself(cond="leaves_some", on="take_resolvers")
        | weighing_bonds.to(naming_bond, on="take_resolvers")
        | naming_bond.to.itself(on="take_bond")
        | weighing_drives.to.itself(cond="leaves_some", on="take_driven")
        | weighing_drives.to(weighing_deeds, on="take_driven")
        | weighing_deeds.to.itself(cond="leaves_some", on="take_deeds")
        | weighing_deeds.to(ended, on="take_deeds")
    )


@dataclass(kw_only=True)
class EndOfSession(Flow[DwSheet]):
    """Nothing is marked until the last answer, so that cancelling leaves no trace."""

    kind: ClassVar[str] = "end_of_session"
    chart: ClassVar[type[Chart]] = EndOfSessionChart

    resolved: dict[int, Bond | None] = field(default_factory=dict)  # None: not yet said which
    driven: tuple[int, ...] = ()
    deeds: int = 0
    weighed: tuple[str, ...] = ()  # the questions on this screen that have had their answer

    @property
    def bonded(self) -> list[DwSheet]:
        return [sheet for sheet in self.play.campaign.party if sheet.bonds]

    @property
    def adventurers(self) -> list[DwSheet]:
        """Villagers earn XP from their bond alone."""
        return [s for s in self.play.campaign.party if not numbers.is_villager(self.play.book, s)]

    @property
    def undecided(self) -> list[DwSheet]:
        return [sheet for sheet in self.bonded if self.resolved.get(sheet.id, True) is None]

    def anyone_has_bonds(self) -> bool:
        return bool(self.bonded)

    def bond_is_unclear(self) -> bool:
        return bool(self.undecided)

    def anyone_has_a_playbook(self) -> bool:
        return bool(self.adventurers)

    def leaves_some(self, answer: Answer) -> bool:
        asked = self.question() if answer.settles else None
        return asked is not None and len(answer.settles) < asked.pick

    def ask_weighing_bonds(self) -> Question:
        left = [sheet for sheet in self.bonded if sheet.name not in self.weighed]
        options = [Option(label=s.name, text=" / ".join(b.text for b in s.bonds)) for s in left]
        return self._any_of(
            "session_more" if self.weighed else "session_bonds", options, what="bond"
        )

    def ask_naming_bond(self) -> Question:
        sheet = next(iter(self.undecided), None)
        bonds = self._labelled(sheet) if sheet else {}
        options = tuple(Option(label=label, text=bond.text) for label, bond in bonds.items())
        return self.ask(
            "choice", "session_which_bond", options=options or (NONE,), name=sheet and sheet.name
        )

    def ask_weighing_drives(self) -> Question:
        left = [sheet for sheet in self.adventurers if sheet.name not in self.weighed]
        options = [Option(label=sheet.name, text=self._drive(sheet)) for sheet in left]
        word = self.play.book.rules.advancement.drive_word
        return self._any_of(
            "session_more" if self.weighed else "session_drives", options, what=word
        )

    def ask_weighing_deeds(self) -> Question:
        left = [deed for deed in _DEEDS if deed.label not in self.weighed]
        return self._any_of("session_more" if self.weighed else "session_deeds", left)

    def take_resolvers(self, answer: Answer) -> None:
        for sheet in self._named(answer):
            self.resolved[sheet.id] = sheet.bonds[0] if len(sheet.bonds) == 1 else None
        self._check_off(answer)

    def take_bond(self, answer: Answer) -> None:
        for sheet in self.undecided[:1]:
            self.resolved[sheet.id] = self._labelled(sheet)[answer.picks[0]]

    def take_driven(self, answer: Answer) -> None:
        self.driven += cast.ids(self._named(answer))
        self._check_off(answer)

    def take_deeds(self, answer: Answer) -> None:
        self.deeds += sum(label != NONE.label for label in answer.picks)
        self._check_off(answer)

    def on_enter_ended(self) -> None:
        play, adventurers = self.play, cast.ids(self.adventurers)
        for sheet in play.campaign.party:
            bonds, earned = list(sheet.bonds), self.deeds * (sheet.id in adventurers)
            if (bond := self.resolved.get(sheet.id)) and bond in bonds:
                bonds.remove(bond)
                play.campaign.update(sheet, bonds=tuple(bonds))
                play.tell(noted("write_a_bond", who=sheet.who))
                earned += 1
            if (earned := earned + (sheet.id in self.driven)) and earns_xp(sheet):
                play.tell(mark_xp(play.campaign, sheet, earned))
        play.tell(SessionEnded())
        for sheet in play.campaign.party:
            follow_up(self, sheet, Situation(play.book, sheet).ops("session_end"))

    def _any_of(self, prompt: str, options: list[Option], **values: object) -> Question:
        return self.ask(
            "choice", prompt, options=(*options, NONE), pick=len(options) or 1, **values
        ).but(checklist=True)

    def _check_off(self, answer: Answer) -> None:
        self.weighed = (*self.weighed, *answer.settles) if self.leaves_some(answer) else ()

    def _named(self, answer: Answer) -> list[DwSheet]:
        return [sheet for sheet in self.play.campaign.party if sheet.name in answer.picks]

    def _labelled(self, sheet: DwSheet) -> dict[str, Bond]:
        """By the other's name, numbered if there are several bonds with them."""
        seen: Counter[str] = Counter()
        labelled = {}
        for bond in sheet.bonds:
            seen[name := self.play.campaign.sheets[bond.towards].name] += 1
            labelled[name if seen[name] == 1 else f"{name} {seen[name]}"] = bond
        return labelled

    def _drive(self, sheet: DwSheet) -> str:
        drives = self.play.book.playbooks[sheet.playbook].drives + self.play.book.rules.goals
        return next((d.text for d in drives if d.label == sheet.drive), sheet.drive)


@procedure("end_of_session")
def call(play: DwPlay, intent: Intent) -> None:
    cast.whole_party(play)
    if not any(isinstance(flow, EndOfSession) for flow in play.flows()):
        play.start(EndOfSession())
