"""What a rule's data does, in words, so that help cannot drift from play."""

import re
from collections.abc import Iterable, Iterator

from assistant.narration import arithmetic
from models.rulebook import operations as ops
from models.rulebook.book import Rulebook
from models.rulebook.effects import Bonus, Effect, Needy, Op, Recipient
from models.rulebook.moves import Addition, Pool
from models.rulebook.needs import Need
from models.words import singular

TIERS = {"success": "10+", "partial": "7-9", "miss": "6-"}
_HOOKS = {
    **{tier: f"on a {name}" for tier, name in TIERS.items()},
    "great": "on a 12+", "hit": "on a 7+", "rolled": "after any roll", "call": "before the roll",
    "dealt": "on dealing damage", "harmed": "when hurt", "slew": "on a kill",
    "healer": "on healing another", "dying": "at 0 HP", "debilitated": "on a debility",
    "camp": "in camp", "scene_end": "when the scene ends", "level_up": "with each level",
    "learned": "when it is taken", "prepared": "on preparing spells",
    "session_end": "when the session ends",
}  # fmt: skip
_WHOM: dict[Recipient, str] = {
    "self": "", "target": "the target", "ally": "an ally", "anyone": "someone",
    "allies": "each ally", "party": "everyone",
}  # fmt: skip
_FACTS = {
    "armored": ("in armor", "in no armor"),
    "encumbered": ("while encumbered", "within Load"),
    "odd_wound": ("if the HP lost is odd", "if the HP lost is even"),
    "helping": ("for another", "for oneself"),
    "marked": ("while {}", "unless {}"),
    "target_marked": ("if the target is {}", "unless the target is {}"),
    "knows": ("with {}", "without {}"),
    "picked": ("with {}", "without {}"),
    "wields": ("with a {} weapon", "without a {} weapon"),
    "attacks": ("with a {} attack", "unless it is a {} attack"),
    "tier": ("on a {}", "except on a {}"),
    "total": ("on a {}+", "below {}"),
    "level": ("from level {}", "below level {}"),
    "taxed": ("with {} such spells ongoing", "with fewer than {} such spells ongoing"),
    "casts_as": ("as a {}", "except as a {}"),
    "may_show_a_one": ("if a die shows 1", "if no die shows 1"),
}
_NUMBERS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "twice": "2"}
_FIGURE = re.compile(r"\d*d\d+|\d+|\b(?:(?:dis)?advantage|STR|DEX|CON|INT|WIS|CHA)\b")
_ON_A_TIER = re.compile(r"on a \d+[-+]\d*( or \d+\+)?")


def figures(text: str) -> set[str]:
    """The numbers, dice, stats and advantages in a text."""
    return {re.sub(r"^1d", "d", one) for one in _FIGURE.findall(text.replace("Adv", "adv"))}


def untold(phrases: Iterable[str], prose: str) -> list[str]:
    """Those with a figure that the rule's own text leaves out. It may spell a number."""
    told = figures(re.sub(r"[A-Za-z]+", lambda word: _NUMBERS.get(word[0].lower(), word[0]), prose))
    return [one for one in dict.fromkeys(phrases) if figures(_ON_A_TIER.sub("", one)) - told]


def merged(phrases: Iterable[str]) -> list[str]:
    """Those that differ only in their conditions, as one."""
    conditions: dict[str, list[str]] = {}
    for phrase in phrases:
        what, bracket, when = phrase.rpartition(" (") if phrase[-1] == ")" else (phrase, "", "")
        conditions.setdefault(what, []).extend([when[:-1]] if bracket else [])
    return [f"{what} ({', '.join(when)})" if when else what for what, when in conditions.items()]


def as_sentence(phrase: str) -> str:
    return phrase[:1].upper() + phrase[1:] + ("" if phrase[-1:] in ".?!" else ".")


def is_usual(rule: Needy) -> bool:
    """Not for another way of wording the call, nor another move's doing, which has its own page."""
    return all(need.negated or need.fact not in ("said", "knows") for need in rule.needs)


class RuleWords:
    """Phrases for the parts of a rule. What only keeps Squire's books, such as a mark, has none."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book

    def operations(self, operations: Iterable[Op]) -> list[str]:
        said = ((self._operation(op), op.needs) for op in operations if is_usual(op))
        return [*dict.fromkeys(self.provided(phrase, needs) for phrase, needs in said if phrase)]

    def bonus(self, bonus: Bonus) -> str:
        moves = tuple(id for id in bonus.moves if id in self.book.moves)
        plain = bonus.but(label="", moves=moves, amount=self.formula(bonus.amount))
        phrase = arithmetic.bonus(self.book, plain).replace("halved first", "halved before armor")
        phrase = self.provided(phrase, bonus.needs)
        phrase = f"on a {_tiers(bonus.at)}, {phrase}" if bonus.at else phrase
        return "; then ".join([phrase, *untold(self.operations(bonus.then), phrase)])

    def occasion(self, effect: Effect) -> str:
        hooks = " or ".join(_HOOKS.get(hook, hook.replace("_", " ")) for hook in effect.hook)
        moves = " or ".join(self.book.moves[id].name for id in effect.moves)
        return self.provided(f"{moves}, {hooks}" if moves else hooks, effect.needs)

    def addition(self, addition: Addition) -> Iterator[str]:
        name = self.book.moves[addition.move].name
        for tier, more in addition.more.items():
            yield self.provided(
                f"{name} has {more} more to pick on a {TIERS[tier]}", addition.needs
            )

    def limits(self, pool: Pool) -> Iterator[str]:
        if pool.most:
            least = f" (or {pool.most_at_least}, if that is more)" if pool.most_at_least else ""
            yield f"at most {self.formula(pool.most)}{least}"
        yield from ["starts full"] * pool.starts_full
        yield from ["lost on attacking"] * pool.lost_on_attack
        yield from ["lost when the scene ends"] * pool.ends_with_scene

    def picking(self, count: int | str, *, gm: bool = False, fewer: bool = False) -> str:
        each = isinstance(count, str) and count in self.book.pool_names
        many = (
            f"1 for each {singular(self.formula(str(count)))}" if each else self.formula(str(count))
        )
        return f"{'the GM picks' if gm else 'pick'} {'up to ' * fewer}{many}"

    def formula(self, formula: str) -> str:
        spaced = re.sub(r"(?<=[a-z])-(?=[a-z])", " - ", formula)
        return re.sub(r"[a-z_]{3,}", lambda name: self._term(name[0]), spaced)

    def provided(self, phrase: str, needs: Iterable[Need]) -> str:
        """Needs that go without saying, such as having the hold to spend, are left out."""
        terms = [
            _FACTS[need.fact][need.negated].format(self._subject(need))
            for need in needs
            if need.fact in _FACTS
        ]
        return f"{phrase} ({' and '.join(terms)})".strip() if terms else phrase

    def _subject(self, need: Need) -> str:
        if need.fact == "knows":
            return self.book.moves[need.phrase].name
        if need.fact == "tier":
            return _tiers(need.words)
        return " or ".join(need.words).replace("_", " ") if need.fact == "wields" else need.phrase

    def _term(self, name: str) -> str:
        if name in self.book.rules.stats:
            return name.upper()
        if name in self.book.picks:
            return f"the number of {self.book.picks[name].name}"
        if name in self.book.moves and self.book.moves[name].kind == "skill":
            return "skill"
        return self.book.pool_names.get(name, name.replace("_", " ").replace("hp", "HP"))

    def _operation(self, op: Op) -> str:
        match op:
            case ops.Blow():
                return self._blow(op)
            case ops.Mend():
                return f"heal {_WHOM[op.to]} {self.formula(op.amount)}".replace("  ", " ")
            case ops.Grant():
                bonus = self.bonus(op.bonus) + " on one stat" * bool(op.ask_stat)
                bonus += " against that foe" * op.against_target
                return bonus if op.to == "self" else f"for {_WHOM[op.to]}, {bonus}"
            case ops.Boost():
                return self.bonus(op.bonus)
            case ops.Gain():
                return self._gain(op)
            case ops.Invitation():
                gist = [op.text, *untold(self.operations(op.do), op.text)]
                return f"offer {op.label}: {', '.join(filter(None, gist))}".rstrip(": ")
        return self._tally(op)

    def _tally(self, op: Op) -> str:
        match op:
            case ops.Supply():
                item = self.book.items.get(op.item)
                return self._change(op.amount, item.name if item else op.item, "lose")
            case ops.SpendAmmo():
                return f"spend {op.count} ammo"
            case ops.MarkXp():
                return f"mark {op.points} XP"
            case ops.Sunder():
                return f"the target loses {op.points} armor"
            case ops.Cure():
                return "end a debility"
            case ops.Debilitate():
                return "mark a debility"
        return ""

    def _blow(self, blow: ops.Blow) -> str:
        dice = "damage" if blow.amount == "own" else f"{self.formula(blow.amount)} damage"
        bonuses = (self.bonus(bonus.but(then=())) for bonus in blow.bonuses)
        riders = [*(tag.replace("_", " ") for tag in blow.tags), *bonuses]
        verb = "take" if blow.to == "self" else "deal"
        phrase = f"the enemy deals its {dice}" if blow.by == "target" else f"{verb} {dice}"
        return ", ".join([phrase, *riders])

    def _gain(self, gain: ops.Gain) -> str:
        name = self.book.pool_names[gain.pool]
        if gain.amount == "0":  # it clears what was left over
            return ""
        if (pool := self.book.pools.get(gain.pool)) and pool.starts_full and gain.reset:
            return f"fill {name}"
        if name == "hold" and gain.amount[0] != "-":
            return f"hold {self.formula(gain.amount)}"
        return self._change(gain.amount, name, "spend")

    def _change(self, amount: str, what: str, loss: str) -> str:
        verb = loss if amount.startswith("-") else "gain"
        return f"{verb} {self.formula(amount.removeprefix('-'))} {what}"


def _tiers(tiers: Iterable[str]) -> str:
    return " or ".join(TIERS[tier] for tier in tiers)
