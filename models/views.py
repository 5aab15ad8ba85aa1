"""The table as it can be shown: derived numbers worked out, and no way back to the campaign."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import field

from models.campaign.desk import Clock, Front, Named, Note, Npc, OwnMonster, Place, Steading
from models.campaign.review import Lack
from models.campaign.scene import Offer
from models.campaign.sheet import Attendance, Nature, Sheet, SheetKind, Status, Who
from models.campaign.stores import Store
from models.campaign.visits import Visit
from models.questions import Question
from models.rulebook.book import Rulebook
from models.rulebook.effects import Bonus
from models.rulebook.gear import Item
from models.rulebook.moves import Move, Spell
from models.value import Value


class Stat(NamedTuple):
    id: str
    label: str
    now: int
    score: int | None = None  # behind a modifier
    most: int | None = None  # of a score that harm can lower


class Figure(NamedTuple):
    name: str
    value: int


class Feature(NamedTuple):
    name: str
    text: str = ""


class Carried(NamedTuple):
    item: Item
    until: str = ""  # when it burns out or spoils
    state: tuple[str, ...] = ()  # such as "worn" or "unloaded"


class Calling(NamedTuple):
    """A playbook, and how far along it a character is."""

    id: str
    name: str
    level: int


class SheetView(Value, kw_only=True):
    """What an engine's sheets lack is left empty, so nothing that draws one asks which game."""

    who: Who
    kind: SheetKind
    status: Status
    attendance: Attendance
    player: str
    role: str
    family: str
    about: str
    traits: Mapping[str, str]
    companion: str
    tags: Sequence[str]
    nature: Nature | None
    hp: int
    max_hp: int
    defence: Figure
    coins: int
    gear: Sequence[Carried]
    moves: Sequence[Move]
    conditions: Sequence[str]
    lasting: Mapping[str, str]  # how long a condition or a debility has
    pools: Mapping[str, int]
    bonuses: Sequence[tuple[Bonus, Who | None]]  # each with whom it is against
    bonds: Sequence[Feature]
    by_hand: Sequence[str]
    stats: Sequence[Stat] = ()
    damage: str | None = None
    piercing: int = 0
    weight: float = 0
    load: int | None = None
    calling: Calling | None = None
    background: str = ""
    drive: Feature | None = None
    xp: int | None = None
    level_cost: int | None = None
    haggling: int = 0
    debilities: Sequence[str] = ()
    strains: Sequence[Figure] = ()  # counts that are worth showing even at 0
    worries: Sequence[Figure] = ()  # what HP alone would hide
    picks: Mapping[str, Sequence[str]] = field(default_factory=dict)  # by the pick's name
    equipment: Collection[str] = ()  # ids of the gear that can be worn or taken in hand
    weapons: Collection[str] = ()  # likewise
    lights: Collection[str] = ()  # likewise, of what can be lit
    spells: Sequence[Spell] = ()  # those that can be cast now
    prepared: Sequence[str] = ()
    lost: Sequence[str] = ()  # spells, until they are next prepared
    secrets: Sequence[str] = ()

    @property
    def name(self) -> str:
        return self.who.name

    @property
    def alive(self) -> bool:
        return self.status != "dead"

    @property
    def needs_rest(self) -> bool:
        return self.hp * 2 <= self.max_hp

    def as_state(self) -> dict[str, Any]:
        """A copy in the form of the JSON protocol. Each engine adds its own fields."""
        gear: dict[str, int] = {}
        for item, *_ in self.gear:
            gear |= {item.name: gear.get(item.name, 0) + item.quantity} if item.quantity else {}
        personal = {
            "traits": dict(self.traits),
            "companion": self.companion or None,
            "bonds": [{"with": name, "text": text} for name, text in self.bonds],
        }
        return (personal if self.kind == "character" else {}) | {
            "kind": self.kind,
            "hp": self.hp,
            "max_hp": self.max_hp,
            self.defence.name.lower(): self.defence.value,
            "status": self.status,
            "attendance": self.attendance,
            "conditions": list(self.conditions),
            "gear": gear,
            "coins": self.coins,
        }


def common_part(book: Rulebook, sheet: Sheet, others: Mapping[int, Sheet]) -> dict[str, Any]:
    """The fields of a `SheetView` that are the same in every game."""

    def who(id: int) -> Who | None:
        return others[id].who if id in others else None

    copied = ("who", "kind", "status", "player", "role", "family", "about", "tags", "nature")
    return {name: getattr(sheet, name) for name in (*copied, "hp", "coins", "conditions")} | {
        "attendance": sheet.attendance,
        "traits": dict(sheet.traits),
        "companion": str(sheet.companion or ""),
        "gear": [Carried(item) for item in sheet.gear],
        "moves": [book.moves[id] for id in sheet.moves if id in book.moves],
        "lasting": {timer.name: timer.duration.words for timer in sheet.timers},
        "pools": dict(sheet.pools),
        "bonuses": [(b, who(b.against or 0)) for b in sheet.bonuses],
        "bonds": [Feature(others[bond.towards].name, bond.text) for bond in sheet.bonds],
        "by_hand": [name for name, value in sheet.overrides if value is not None],
    }


class SheetViews(Mapping[int, SheetView]):
    """Each is worked out when it is first asked for, since most lines show none."""

    def __init__(self, ids: Iterable[int], make: Callable[[int], SheetView]) -> None:
        self._made: dict[int, SheetView | None] = dict.fromkeys(ids)
        self._make = make

    def __getitem__(self, id: int) -> SheetView:
        view = self._made[id] = self._made[id] or self._make(id)
        return view

    def __contains__(self, id: object) -> bool:
        return id in self._made

    def __iter__(self) -> Iterator[int]:
        return iter(self._made)

    def __len__(self) -> int:
        return len(self._made)


class KeptViews:
    """The last view of each sheet, since most lines change one sheet at most."""

    _MOST = 500  # foes come and go without end

    def __init__(self) -> None:
        self._kept: dict[int, tuple[object, SheetView]] = {}

    def get(self, id: int, made_from: object, make: Callable[[], SheetView]) -> SheetView:
        kept = self._kept.get(id)
        if kept is None or kept[0] != made_from:
            if len(self._kept) >= self._MOST:
                self._kept.clear()
            kept = self._kept[id] = made_from, make()
        return kept[1]


class Presence(NamedTuple):
    """What anyone in the room can tell of a sheet."""

    name: str
    kind: SheetKind
    alive: bool
    attendance: Attendance

    @property
    def in_play(self) -> bool:
        return self.alive and self.attendance == "here"


class Fight(NamedTuple):
    round: int
    side: str | None
    acting: Sequence[str]
    acted: Sequence[str]


class Surroundings(NamedTuple):
    """In a game that keeps a clock."""

    time: str
    clock: int
    place: str
    light: str
    combat: Fight | None


class OpenFlow(NamedTuple):
    id: int
    kind: str
    title: str
    actor: int | None
    in_background: bool  # it waits for all others by design
    neglected: bool = False  # a roll that play has gone on without


class Desk(Value, kw_only=True):
    fronts: Sequence[Front] = ()
    steadings: Sequence[Steading] = ()
    npcs: Sequence[Npc] = ()
    notes: Sequence[Note] = ()
    places: Sequence[Place] = ()
    clocks: Sequence[Clock] = ()
    monsters: Sequence[OwnMonster] = ()
    here: Place | None = None
    visits: Mapping[int, Visit] = field(default_factory=dict)

    @property
    def named(self) -> list[Named]:
        papers = (self.fronts, self.steadings, self.places, self.npcs, self.clocks, self.monsters)
        return [paper for shelf in papers for paper in shelf]


class TableView(Value, kw_only=True):
    book: Rulebook
    present: Mapping[int, Presence]
    sheets: Mapping[int, SheetView]  # of those present whose numbers may be seen
    spotlight: int | None = None
    least_seen: Who | None = None
    surroundings: Surroundings | None = None
    location: str = ""  # the name of where the party is, which players may see
    flows: Sequence[OpenFlow] = ()  # the one to be answered first at the front
    questions: Sequence[Question] = ()
    offers: Sequence[Offer] = ()
    unplaced: Mapping[int, Lack] = field(default_factory=dict)  # entries of the review
    desk: Desk = Desk()
    stores: Sequence[Store] = ()  # those that hold anything

    @property
    def party(self) -> list[SheetView]:
        """The living characters, but for those who are away or retired."""
        present = self.present.items()
        return [self.sheets[id] for id, one in present if one.kind == "character" and one.in_play]

    @property
    def villagers(self) -> list[SheetView]:
        """Those of the party who have yet to come out of a funnel."""
        playbooks = self.book.playbooks.values() if self.book.funnel else ()
        ids = {playbook.id for playbook in playbooks if playbook.villager}
        return [s for s in self.party if s.calling and s.calling[0] in ids] if ids else []

    def is_for_players(self, question: Question) -> bool:
        """A monster's roll is the GM's own, so there is nobody to ask."""
        owner = question.owner and self.present.get(question.owner.id)
        return not (question.kind == "roll" and owner and owner.kind == "monster")

    def as_state(self) -> dict[str, Any]:
        lit = self.present.get(self.spotlight or 0)
        state: dict[str, Any] = {
            "game": self.book.id,
            "spotlight": lit and lit.name,
            "sheets": {sheet.name: sheet.as_state() for sheet in self.sheets.values()},
        }
        if self.location:
            state["location"] = self.location
        for store in self.stores:
            held = {item.name: item.quantity for item in store.gear}
            state[store.name] = {"coins": store.coins, "gear": held}
        if around := self.surroundings:
            fight = around.combat
            turns = fight and fight._asdict() | {"acting": [*fight.acting], "acted": [*fight.acted]}
            state |= around._asdict() | {"combat": turns}
        return state
