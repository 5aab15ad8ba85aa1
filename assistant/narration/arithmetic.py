"""Every number explains itself."""

from models.bookkeeping.formulas import MULTIPLES
from models.campaign.sheet import Who
from models.dice import Dice, Part, Roll, RollResult, net_edge
from models.events import Damaged, Wounded
from models.rulebook.book import Rulebook
from models.rulebook.effects import Bonus
from models.words import stat_label

_TAG_WORDS = {"ignores_armor": "ignores armor", "after_armor": "armor already counted"}
_UNSAID = ("halved_first", "weaponless", *MULTIPLES)


def part(one: Part) -> str:
    if one.edge:
        return f"{one.edge} ({one.label})" if one.label else one.edge
    worth = (one.dice if one.dice[0] == "-" else f"+{one.dice}") if one.dice else f"{one.amount:+}"
    named = worth.lstrip("+-") not in one.label  # "+d6", not "+d6 Extra d6"
    return f"{worth} {one.label}".strip() if named else worth


def to_roll(roll: Roll) -> str:
    """`2d6+1: +2 INT, -1 ongoing`"""
    dice = _spoken(roll.dice)
    if roll.thrown:
        more = " and ".join(f"d{sides}" for sides in roll.missing)
        dice = f"another {more} to go with {_faces(roll.thrown)}, for {dice}"
    reasons = ", ".join(map(part, roll.parts))
    cancelled = any(p.edge for p in roll.parts) and not net_edge(p.edge for p in roll.parts)
    return dice + (f": {reasons}" if reasons else "") + (" (they cancel)" if cancelled else "")


def worked(result: RollResult) -> str:
    """`4 + 3, +1 DEX, +1 forward (aid) = 9`"""
    roll, throw = result.roll, result.throw
    if throw.total is not None:
        temporary = ", ".join(part(one) for one in roll.parts if one.temporary)
        return f"{result.total}" + (f", counting {temporary}" if temporary else "")
    if result.kept:
        dice = " + ".join(map(str, result.kept)).replace("+ -", "- ")
        dropped = list(throw.faces)
        for face in result.kept:
            dropped = _without(dropped, abs(face))
        multiplied = any(abs(pool.times) > 1 for pool in roll.dice.pools)
        dice += f" (dropped {_faces(tuple(dropped))})" if dropped and not multiplied else ""
    else:
        dice = f"{result.natural} on the dice" if roll.dice.pools else ""
    own = roll.dice.bonus - sum(one.amount for one in roll.parts)
    own_text = (f"{own:+}" if dice else str(own)) if own or not dice else ""
    terms = [dice, own_text, *(part(one) for one in roll.parts if not one.dice)]
    sum_text = ", ".join(filter(None, terms))
    if (raw := result.natural + roll.dice.bonus) != result.total:
        return f"{sum_text} = {raw}, raised to {result.total}"
    return sum_text if sum_text == str(result.total) else f"{sum_text} = {result.total}"


def wound(hit: Damaged) -> str:
    """`7 damage - 2 armor = 5; HP 21 -> 16`"""
    tags = [_TAG_WORDS.get(tag, tag) for tag in hit.tags if tag not in _UNSAID]
    text = f"{hit.amount} damage" + (f" ({', '.join(tags)})" if tags else "")
    if hit.negated:
        return f"{text}, all turned aside; HP stays {hit.after}"
    text += ", halved" if (first := "halved_first" in hit.tags) else ""
    text += (times := "".join(f", {tag}" for tag in MULTIPLES if tag in hit.tags))
    armored = hit.armor and not _TAG_WORDS.keys() & {*hit.tags}
    if armored and hit.piercing:
        text += f" - {max(0, hit.armor - hit.piercing)} armor"
        text += f" ({hit.armor} less {hit.piercing} piercing)"
    elif armored:
        text += f" - {hit.armor} armor"
    text += ", halved" if hit.halved else ""
    text += ", halved again" * hit.halved_again
    text += f" = {hit.taken}" if armored or hit.halved or first or times else ""
    return f"{text}; HP {hit.before} -> {hit.after}"


def overflow(hit: Wounded) -> str:
    """`8 damage; HP 6 -> 0, CON 3 -> 1`"""
    text = f"{hit.amount} damage" + (f", doubled by exhaustion = {hit.amount * 2}" * hit.doubled)
    text += f"; HP {hit.hp[0]} -> {hit.hp[1]}"
    if hit.con[0] != hit.con[1] or hit.softened_by:
        text += f", CON {hit.con[0]} -> {hit.con[1]}"
    return text + (f" (halved: {hit.softened_by})" if hit.softened_by else "")


def bonus(book: Rulebook, one: Bonus, against: Who | None = None, *, named: bool = True) -> str:
    """`+1 forward to Spout Lore, when acting on the answers`"""
    amount = one.amount if one.amount[:1] in ("", "-") or one.base else f"+{one.amount}"
    effects = [
        amount + {"roll": "", "harm": " damage taken"}.get(one.to, f" {one.to}") if amount else "",
        (one.edge or "") + (_EDGE_ON.get(one.to, "") if one.edge else ""),
        f"{one.piercing} piercing" if one.piercing else "",
        "half damage" if one.halve else "",
        f"{'roll' if one.to == 'roll' else 'deal'} {one.die}" if one.die else "",
        "no damage" if one.negate else "",
        f"roll {one.stat.upper()}" if one.stat else "",
        f"counts as {_TIERS[one.tier]}" if one.tier else "",
        *(tag.replace("_", " ") for tag in one.tags),
    ]
    scope = [*(book.moves[move].name for move in one.moves), *map(stat_label, one.stats)]
    words = [
        ", ".join(filter(None, effects)),
        {"ongoing": "ongoing", "always": ""}.get(one.lasts, "forward"),
        f"to {' or '.join(scope)}" if scope and named else "",
        f"against {against}" if against else "",
        one.when,
        one.duration.words if one.duration else "",
        f"({one.label})" if one.label and named and one.label not in one.when else "",
    ]
    return " ".join(filter(None, words))


_EDGE_ON = {"roll": "", "damage": " on damage", "harm": " on damage against them"}
_TIERS = {"success": "10+", "partial": "7-9", "miss": "a miss"}


def _spoken(dice: Dice) -> str:
    """Advantage on two dice reads better in words than as `3d6kh2`."""
    pool = dice.pools[0] if dice.pools else None
    if not (pool and pool.edge and pool.keep > 1):
        return str(dice)
    rest = str(Dice(dice.pools[1:], dice.bonus))
    rest = "" if rest == "0" else f" {rest}" if rest[0] == "-" else f" +{rest}"
    return f"{'best' if pool.best else 'worst'} {pool.keep} of {pool.count}d{pool.sides}{rest}"


def _faces(faces: tuple[int, ...]) -> str:
    return ", ".join(map(str, faces))


def _without(faces: list[int], face: int) -> list[int]:
    return faces[: faces.index(face)] + faces[faces.index(face) + 1 :] if face in faces else faces
