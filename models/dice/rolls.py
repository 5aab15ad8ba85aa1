"""A roll that is asked for, what the table said came up, and the arithmetic between them."""

from math import gcd

from models.dice.notation import Dice, Edge, net_edge, parse_dice
from models.record import Record
from models.refusal import BadThrow


class Part(Record):
    """One reason why a roll is not plain dice: `+2 DEX`, `advantage (aid)`, `+d6 (hard hit)`."""

    label: str
    amount: int = 0
    dice: str = ""
    edge: Edge | None = None
    temporary: bool = False  # easy for a player to forget, so named in the reply to a total


class Throw(Record):
    """What came up: the faces, or their sum before modifiers, or the finished total."""

    faces: tuple[int, ...] = ()
    natural: int | None = None
    total: int | None = None


class Roll(Record):
    base: str
    parts: tuple[Part, ...] = ()
    floor: int | None = None
    thrown: tuple[int, ...] = ()  # faces that stand from before a correction

    @property
    def dice(self) -> Dice:
        """Everything to roll and add."""
        dice = parse_dice(self.base).with_edge(net_edge(part.edge for part in self.parts))
        for part in self.parts:
            dice += parse_dice(part.dice) if part.dice else Dice(bonus=part.amount)
        return dice

    @property
    def missing(self) -> list[int]:
        """The sides of each die still to be thrown."""
        return self.dice.sides[len(self.thrown) :]

    def settle(self, throw: Throw) -> "RollResult":
        """Work out the total, or refuse a throw that these dice cannot give."""
        if throw.faces:
            return self._from_faces(throw.faces)
        if throw.natural is not None:
            self._check(throw.natural, bonus=0, floor=None)
            return self._result(throw, throw.natural)
        total = throw.total or 0
        if self.thrown and len(self.missing) == 1 and total <= self.missing[0]:
            return self._from_faces((total,))
        self._check(total, self.dice.bonus, self.floor)
        return self._result(throw, total - self.dice.bonus)

    def _from_faces(self, faces: tuple[int, ...]) -> "RollResult":
        dice = self.dice
        if len(faces) == len(self.missing):
            faces = self.thrown + faces
        if len(faces) != len(dice.sides):
            raise BadThrow("face_count", given=len(faces), needed=len(self.missing), dice=dice)
        if len(faces) == len(parse_dice(self.base).pools) == 2 and not self.thrown:
            # Of a d6 and a d8, a 7 can only be the d8, whichever was said first.
            faces = faces[::-1] if dice.sides[0] < faces[0] and faces[1] <= dice.sides[0] else faces
        for face, sides in zip(faces, dice.sides, strict=True):
            if not 1 <= face <= sides:
                raise BadThrow("no_such_face", face=face, sides=sides)
        kept: list[int] = []
        rest = faces
        for pool in dice.pools:
            kept += [face * pool.times for face in pool.kept(rest[: pool.count])]
            rest = rest[pool.count :]
        return self._result(Throw(faces=faces), sum(kept), tuple(kept))

    def _check(self, number: int, bonus: int, floor: int | None) -> None:
        dice = self.dice
        low, high = (end + bonus for end in dice.span)
        step = gcd(*(pool.times for pool in dice.pools)) or 1
        if floor is not None:
            low, high = max(low, floor), max(high, floor)
        if not low <= number <= high or (number != floor and (number - bonus) % step):
            said = Dice(dice.pools, bonus)
            raise BadThrow("no_such_total", total=number, dice=said, low=low, high=high)

    def _result(self, throw: Throw, natural: int, kept: tuple[int, ...] = ()) -> "RollResult":
        total = natural + self.dice.bonus
        total = total if self.floor is None else max(total, self.floor)
        return RollResult(roll=self, throw=throw, kept=kept, natural=natural, total=total)


class RollResult(Record):
    roll: Roll
    throw: Throw
    kept: tuple[int, ...] = ()  # signed, so a subtracted die is negative
    natural: int
    total: int

    def replayed(self, roll: Roll, *, keep_total: bool = False) -> "RollResult | Roll":
        """The same dice under a corrected roll, or the roll that asks for the dice it lacks.

        A total said aloud stands with `keep_total`: the player added their own modifiers.
        """
        if keep_total and self.throw.total is not None:
            throw = self.throw
        elif self.throw.faces:
            throw = Throw(faces=_fitting(self.throw.faces, self.roll.dice, roll.dice))
            if len(throw.faces) < len(roll.dice.sides):
                return roll.but(thrown=throw.faces)
        elif roll.dice.pools == self.roll.dice.pools:
            said_total = self.throw.total is not None
            throw = Throw(total=self.natural + roll.dice.bonus) if said_total else self.throw
        else:
            return roll
        try:
            return roll.settle(throw)
        except BadThrow:
            return roll


def _fitting(faces: tuple[int, ...], old: Dice, new: Dice) -> tuple[int, ...]:
    """The leading faces that were thrown on the same kind of die as the new roll needs."""
    fitting = []
    for face, was, now in zip(faces, old.sides, new.sides, strict=False):
        if was != now:
            break
        fitting.append(face)
    return tuple(fitting)
