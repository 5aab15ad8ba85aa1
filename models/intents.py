"""What a line asks for, free of the words it was said in."""

from typing import Any, Literal

from models.commands import CommandName, Tag
from models.dice import Throw
from models.durations import Duration
from models.record import Record

Verdict = Literal["act", "suggest", "ignore"]


COINS = "coins"
CORRECTIONS = frozenset({"amend", "reassign"})  # they give the last line another number or name


class Good(Record):
    """So many of an item, or of coins. No count means one, or one bundle."""

    item: str
    count: int | None = None
    bundles: bool = False
    name: str = ""  # as it was written, if the GM has just made it up
    worth: int | None = None
    figures: tuple[tuple[str, int], ...] = ()  # said of it alone, in a line with other goods
    tags: tuple[Tag, ...] = ()


class Intent(Record):
    """A command and the slots that were said. No actors means whoever has the spotlight."""

    name: CommandName
    actors: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    helpers: tuple[str, ...] = ()
    instead_of: tuple[str, ...] = ()  # whom a correction says it was not
    move: str | None = None
    stat: str | None = None
    throw: Throw | None = None
    amount: int | None = None
    count: int | None = None
    dice: str | None = None
    extra: str | None = None  # dice that are added to damage
    debility: str | None = None
    item: str | None = None
    goods: tuple[Good, ...] = ()
    duration: Duration | None = None
    playbook: str | None = None
    pool: str | None = None
    store: str | None = None  # the party purse or the loot
    destination: str | None = None  # a place, as it was written
    field: str | None = None
    figures: dict[str, int] = {}  # `hp 10`, `str 2`, `2 piercing`
    ref: int | None = None  # the flow or offer that it answers
    options: tuple[str, ...] = ()
    tags: tuple[Tag, ...] = ()  # switches such as `advantage`, `ignores_armor` or `anyway`
    title: str | None = None  # a new name, as it was written
    role: str | None = None  # what new monsters are to be, as it was written
    text: str | None = None  # free words that are kept, as they were written

    def about(self, names: tuple[str, ...]) -> "Intent":
        """With these as the ones who do it, or to whom it happens."""
        if "at_spotlight" in self.tags:
            return self.but(targets=names, tags=tuple(t for t in self.tags if t != "at_spotlight"))
        healed = self.name == "heal" and self.targets
        return self.but(targets=names) if healed else self.but(actors=names)

    def summary(self) -> dict[str, Any]:
        """The JSON form: only what was said, with the first actor and the total spelled out."""
        said = self.model_dump(mode="json", exclude_defaults=True, exclude={"throw"})
        if self.actors:
            said["actor"] = self.actors[0]
        if self.targets:
            said["target"] = self.targets[0]
        if throw := self.throw:
            on_dice = throw.natural if throw.natural is not None else sum(throw.faces)
            said |= {"total": on_dice} | throw.model_dump(mode="json", exclude_defaults=True)
        return said
