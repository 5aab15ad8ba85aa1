"""What goes into a save, an attack and its damage."""

from collections.abc import Iterator, Sequence

from models.bookkeeping.formulas import as_parts
from models.dice import Dice, Part, Roll, parse_dice
from models.rulebook.book import Rulebook
from models.rulebook.effects import Bonus
from models.rulebook.gear import Item
from models.survival import hands, harm, numbers
from models.survival.sheet import SurvivalSheet
from models.value import Value

MANNERS = ("thrown", "ranged", "unarmed", "melee")
PASS = 10
CRITICAL = 20
_LIGHT, _NORMAL, _HEAVY = "w[2d6]", "d6", "b[2d6]"


def save_roll(
    book: Rulebook, sheet: SurvivalSheet, stat: str, extras: Sequence[Bonus], *, new_stress: int = 0
) -> Roll:
    """`new_stress` was taken for this very save, and counts only from the next."""
    parts = [Part(label=stat.upper(), amount=numbers.score(sheet, stat))]
    if (over := numbers.stress(sheet) - new_stress - numbers.score(sheet, "con")) > 0:
        parts.append(Part(label="stress", amount=-over, temporary=True))
    hindrances = {
        "exhausted": numbers.exhaustion(sheet) >= harm.HINDERED,
        "encumbered": stat == "dex" and numbers.stones_over(book, sheet) > 0,
    }
    causes = [Bonus(label=cause, edge="disadvantage") for cause, on in hindrances.items() if on]
    return Roll(base="d20", parts=(*parts, *as_parts(sheet, [*causes, *extras])))


class Strike(Value):
    """One attack's weapon and manner. With no weapon it is a plain melee attack."""

    sheet: SurvivalSheet
    weapon: Item | None = None
    thrown: bool = False
    ranged: bool = False

    @property
    def tags(self) -> tuple[str, ...]:
        return self.weapon.tags if self.weapon else ()

    @property
    def is_shot(self) -> bool:
        return self.weapon is not None and hands.is_a(self.weapon, "ranged")

    @property
    def at_range(self) -> bool:
        return self.thrown or self.ranged or self.is_shot

    @property
    def clumsily_thrown(self) -> bool:
        return self.thrown and not {"thrown", "ranged"} & {*self.tags}

    @property
    def stat(self) -> str:
        nimbler = numbers.score(self.sheet, "dex") > numbers.score(self.sheet, "str")
        return "dex" if self.at_range or ("precise" in self.tags and nimbler) else "str"

    def edges(self, target: SurvivalSheet | None) -> Iterator[Bonus]:
        if self.clumsily_thrown:
            yield Bonus(label="thrown", edge="disadvantage")
        if target and not self.at_range and hands.is_defenceless(target):
            yield Bonus(label="unarmed foe", edge="advantage")

    def damage(self, book: Rulebook, *, advantage: bool, critical: bool) -> Roll:
        """A critical rolls everything twice, and deals at least the most that a hit could."""
        dice = parse_dice(self.sheet.overrides.damage or self._weapon_dice(advantage=advantage))
        for bonus in numbers.bonuses(book, self.sheet, "damage"):
            dice += parse_dice(bonus.amount) if advantage or not bonus.needs else Dice()
        dice += Dice(bonus=self.weapon.damage if self.weapon else 0)
        if not critical:
            return Roll(base=str(dice), floor=0)
        return Roll(base=str(dice + Dice(dice.pools)), floor=dice.span[1] + dice.bonus)

    def _weapon_dice(self, *, advantage: bool) -> str:
        if self.clumsily_thrown:
            return _LIGHT
        if "light" in self.tags:
            return _HEAVY if advantage else _LIGHT
        return _HEAVY if "heavy" in self.tags else _NORMAL


def weapon_for(book: Rulebook, sheet: SurvivalSheet, said: str | None, manner: str) -> Item | None:
    """The one that was named, or the best at hand. `manner` is as in `MANNERS`."""
    if said:
        named = (item for item in sheet.gear if item.id == said and not item.is_in_a_lamp)
        return next(named, book.items.get(said))
    return hands.weapon_in(sheet, manner)
