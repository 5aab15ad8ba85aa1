"""The campaign in memory: immutable entities on shelves, with every replacement watched."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Generic, TypeVar, get_args

from models.campaign.changes import Change, Fields, change_between
from models.campaign.desk import Clock, Front, Named, Note, Npc, OwnMonster, Place, Steading
from models.campaign.house_rules import Pack
from models.campaign.prep_file import PrepFile
from models.campaign.review import Entry
from models.campaign.scene import Counters, Moment, Offer, Procedure, Scene, Step, World
from models.campaign.sheet import S, S_co, Sheet
from models.campaign.stores import STORES, Store
from models.campaign.visits import Visit
from models.dice import Roll, Throw

T = TypeVar("T")
_Kept = Entry | Named | Note | Pack | PrepFile | Store | Visit
Entity = Sheet | Procedure | Offer | Moment | Step | Scene | World | Counters | _Kept
KINDS: dict[str, type[Entity]] = {
    "sheet": Sheet,
    "procedure": Procedure,
    "offer": Offer,
    "moment": Moment,
    "step": Step,
    "scene": Scene,
    "world": World,
    "counters": Counters,
    "front": Front,
    "steading": Steading,
    "note": Note,
    "npc": Npc,
    "place": Place,
    "clock": Clock,
    "monster": OwnMonster,
    "pack": Pack,
    "prep_file": PrepFile,
    "review": Entry,
    "store": Store,
    "visit": Visit,
}
_KIND_OF = {cls: kind for kind, cls in KINDS.items()}
_NAMED = {kind for kind, cls in KINDS.items() if cls in (*get_args(Named), Steading)}
_GREAT_MANY = 24

Watch = dict[tuple[str, int], Entity | None]
"""What each entity was when it was first touched."""


def kind_of(entity: Entity) -> str:
    return _KIND_OF.get(type(entity), "sheet")


def kinds_with(sheet: type[Sheet]) -> dict[str, type[Entity]]:
    """The types of a campaign whose engine has this kind of sheet."""
    return KINDS | {"sheet": sheet}


class Campaign(Generic[S_co]):
    def __init__(self, sheet: type[S_co], entities: Iterable[Entity] = ()) -> None:
        self.kinds = kinds_with(sheet)
        self.sheets: dict[int, S_co] = {}
        self.procedures: dict[int, Procedure] = {}
        self.offers: dict[int, Offer] = {}
        self.moments: dict[int, Moment] = {}
        self.steps: dict[int, Step] = {}
        self.fronts: dict[int, Front] = {}
        self.steadings: dict[int, Steading] = {}
        self.notes: dict[int, Note] = {}
        self.npcs: dict[int, Npc] = {}
        self.places: dict[int, Place] = {}  # but for the steadings
        self.clocks: dict[int, Clock] = {}
        self.monsters: dict[int, OwnMonster] = {}
        self.visits: dict[int, Visit] = {}
        self.packs: dict[int, Pack] = {}
        self.prep_files: dict[int, PrepFile] = {}
        self.review: dict[int, Entry] = {}
        self.stores: dict[int, Store] = {}
        self._scene = {0: Scene()}
        self._world = {0: World()}
        self._counters = {0: Counters()}
        self._shelves: dict[str, dict[int, Any]] = {
            "sheet": self.sheets,
            "procedure": self.procedures,
            "offer": self.offers,
            "moment": self.moments,
            "step": self.steps,
            "scene": self._scene,
            "world": self._world,
            "counters": self._counters,
            "front": self.fronts,
            "steading": self.steadings,
            "note": self.notes,
            "npc": self.npcs,
            "place": self.places,
            "clock": self.clocks,
            "monster": self.monsters,
            "visit": self.visits,
            "pack": self.packs,
            "prep_file": self.prep_files,
            "review": self.review,
            "store": self.stores,
        }
        self._watches: list[Watch] = []
        self._from_prep: dict[Callable[..., Any], Any] = {}
        for entity in entities:
            self.put(entity)

    @property
    def scene(self) -> Scene:
        return self._scene[0]

    @property
    def world(self) -> World:
        return self._world[0]

    @property
    def counters(self) -> Counters:
        return self._counters[0]

    @property
    def party(self) -> list[S_co]:
        """The living characters, but for those who are away or retired."""
        return [s for s in self.sheets.values() if s.kind == "character" and s.in_play]

    @property
    def named(self) -> list[Named]:
        """All that is on the desk under a name of its own."""
        shelves = (self.fronts, self.steadings, self.places, self.npcs, self.clocks, self.monsters)
        return [paper for shelf in shelves for paper in shelf.values()]

    @property
    def here(self) -> Place | None:
        """Where the party is, if the GM has said."""
        return self.place(self.world.at)

    def place(self, id: int | None) -> Place | None:
        return self.places.get(id or 0) or self.steadings.get(id or 0)

    def store(self, name: str) -> Store:
        id = STORES.index(name)
        return self.stores.get(id) or Store(id=id)

    def from_prep(self, work_out: Callable[["Campaign[Any]"], T]) -> T:
        """What depends only on the named prep, worked out again only once that has changed."""
        if work_out not in self._from_prep:
            self._from_prep[work_out] = work_out(self)
        found: T = self._from_prep[work_out]
        return found

    def entities(self) -> list[Entity]:
        return [entity for shelf in self._shelves.values() for entity in shelf.values()]

    def get(self, kind: str, id: int) -> Entity | None:
        return self._shelves[kind].get(id)

    def put(self, entity: Entity) -> None:
        self._set(kind_of(entity), entity.id, entity)

    def remove(self, entity: Entity) -> None:
        self._set(kind_of(entity), entity.id, None)

    def update(self, sheet: S, **changes: Any) -> S:
        """Change fields on the current version of a sheet."""
        updated: S = self._shelves["sheet"][sheet.id].but(**changes)
        self.put(updated)
        return updated

    def next_id(self) -> int:
        self.put(self.counters.but(ids=self.counters.ids + 1))
        return self.counters.ids

    def roll_die(self, sides: int) -> int:
        """Dice depend only on the seed and a saved counter, so a restart does not change them."""
        return self.roll_dice(1, sides)[0]

    def roll_dice(self, count: int, sides: int) -> list[int]:
        """Seeding is most of what a die costs, so a great many at once share one."""
        seed, first = self.counters.seed, self.counters.dice + 1
        if count:
            self.put(self.counters.but(dice=self.counters.dice + count))
        if count < _GREAT_MANY:
            return [random.Random(f"{seed}/{first + n}").randint(1, sides) for n in range(count)]
        return random.Random(f"{seed}/{first}").choices(range(1, sides + 1), k=count)

    def draw(self, among: Sequence[T]) -> T:
        return among[self.roll_die(len(among)) - 1]

    def total_of(self, formula: str) -> int:
        """Roll dice that nobody at the table needs to see, such as a villager's 1d4 goats."""
        roll = Roll(base=formula)
        faces = tuple(self.roll_die(sides) for sides in roll.missing)
        return roll.settle(Throw(faces=faces) if faces else Throw(natural=0)).total

    @contextmanager
    def watch(self) -> Iterator[Watch]:
        """Note what is touched inside the block, and put it all back if the block raises."""
        watch: Watch = {}
        self._watches.append(watch)
        try:
            yield watch
        except BaseException:
            self._put_back(watch)
            raise
        finally:
            self._watches.pop()

    @contextmanager
    def trial(self) -> Iterator[None]:
        """Whatever the block does is put back."""
        with self.watch() as watch:
            yield
            self._put_back(watch)

    def changes(self, watch: Watch) -> list[Change]:
        found = (change_between(*key, old, self.get(*key)) for key, old in watch.items())
        return [change for change in found if change]

    def fields(self, kind: str, id: int) -> Fields | None:
        entity = self.get(kind, id)
        return None if entity is None else entity.model_dump(mode="json")

    def write(self, kind: str, id: int, fields: Fields | None) -> None:
        self._set(kind, id, None if fields is None else self.kinds[kind].model_validate(fields))

    def apply(self, change: Change) -> None:
        now = self.fields(change.kind, change.id) or {}
        self.write(change.kind, change.id, None if change.after is None else now | change.after)

    def restated(self, change: Change) -> Change:
        """As today's types would have written it, so that it compares with what is here now."""
        now, kind = self.fields(change.kind, change.id) or {}, self.kinds[change.kind]
        whole = change.before is None or change.after is None
        if not (whole or now):
            return change

        def side(fields: Fields | None) -> Fields | None:
            if fields is None:
                return None
            record = kind.model_validate(fields if whole else now | fields)
            return record.model_dump(mode="json", include=None if whole else set(fields))

        return change.but(before=side(change.before), after=side(change.after))

    def _put_back(self, watch: Watch) -> None:
        for (kind, id), entity in list(watch.items()):
            self._set(kind, id, entity)

    def _set(self, kind: str, id: int, entity: Entity | None) -> None:
        shelf = self._shelves[kind]
        if kind in _NAMED:
            self._from_prep.clear()
        for watch in self._watches:
            watch.setdefault((kind, id), shelf.get(id))
        if entity is None:
            shelf.pop(id, None)
            return
        out_of_order = id not in shelf and bool(shelf) and id < next(reversed(shelf))
        shelf[id] = entity
        if out_of_order:  # an entity brought back by undo returns to its old place
            for key in sorted(shelf):
                shelf[key] = shelf.pop(key)
