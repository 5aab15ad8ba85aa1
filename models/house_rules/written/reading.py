"""From a move's text to its entry in a pack, with an account of what Squire will apply."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, get_args

from models.house_rules.written import choices, clauses, layout
from models.house_rules.written.clauses import Applied, Terms
from models.house_rules.written.layout import Passage
from models.house_rules.written.triggers import deed_in, name_from, triggers_of
from models.refusal import Refusal
from models.rulebook.book import Rulebook
from models.rulebook.effects import Op, Option, Tier, within
from models.rulebook.moves import Move, Pool, TierEffects
from models.rulebook.operations import Choice, Gain, MarkXp, Remind
from models.value import Value
from models.words import capitalised, slug, stat_label

LONGEST_TEXT = 2000
LONGEST_NAME = 60

_BANDS: dict[Tier, tuple[str, ...]] = {
    "success": ("hit", "success"),
    "partial": ("hit", "partial"),
    "miss": ("miss",),
}
_FOR_ALLY = re.compile(r"\b(?:ally|friend|companion|comrade|another (?:player|character|pc))", re.I)
_CURRENCY = re.compile(r"\b[Hh]old \d ([A-Z]\w+)|\b[Ss]pend (?:\d|one|your|an?) (?!hold)(\w+)")
_SPENDS_ONE = re.compile(r"\bspend\b(?! (?:[2-9]|two|three|all))", re.IGNORECASE)
_ADDS = re.compile(r"\b(?:also|as well|too|in addition)\b", re.IGNORECASE)


Where = Literal[Tier, "option", "spend", "always"]  # the last, in a move with no roll


class Effect(NamedTuple):
    where: Where
    words: str


class WrittenMove(Value):
    move: Move
    applied: tuple[Effect, ...]
    shown: tuple[str, ...]  # the words about numbers that are left to the GM
    unadded: str = ""  # what its roll adds that is on no sheet

    @property
    def entry(self) -> dict[str, Any]:
        """As a pack has it, under the move's name. It is a playbook's unless given a `kind`."""
        return self.move.model_dump(mode="json", exclude_defaults=True, exclude={"name"})


def read_move(text: str, book: Rulebook, name: str = "", id: str = "") -> WrittenMove:
    """With no name given, it is the words before "When", or else the trigger."""
    body = layout.tidied(text)
    if not name:
        name, body = layout.name_and_body(body)
    if len(body) > LONGEST_TEXT:
        raise Refusal("move_too_long", length=f"{len(body):,}", most=f"{LONGEST_TEXT:,}")
    name = capitalised(name) or name_from(body, LONGEST_NAME)
    if not slug(name) or len(name) > LONGEST_NAME:
        raise Refusal("move_unnamed", most=LONGEST_NAME)
    return _read(body, book, name, id or slug(name))


def read_roll(text: str, book: Rulebook) -> WrittenMove:
    """A roll with tiers of its own, which is made once and is no move of the book."""
    body = layout.tidied(text)
    if not (added := layout.added_to_roll(body)):
        raise Refusal("roll_unwritten")
    return _read(body, book, f"roll+{stat_label(added)}"[:LONGEST_NAME], "")


def _read(body: str, book: Rulebook, name: str, id: str) -> WrittenMove:
    deed, currency = deed_in(body), _CURRENCY.search(body)
    terms = Terms(
        name=name,
        pool=id,
        currency=(currency[1] or currency[2]).lower() if currency and "old " in body else "hold",
        debilities=tuple(book.rules.debilities),
        for_ally=bool(_FOR_ALLY.search(deed)),
    )
    roll, unadded = _roll(body, book)
    reader = _Reader(terms, deed, layout.passages_of(body))
    move = Move(id=id, name=name, written=body, text=body, triggers=triggers_of(deed), roll=roll)
    if roll:
        move = reader.rolled(move, unadded)
    elif deed and not layout.has_tiers(body):
        move = reader.unrolled(move)
    move = reader.with_pool(move).but(target="ally" if terms.for_ally else "foe")
    applied = tuple(dict.fromkeys(reader.applied))
    return WrittenMove(move, applied, tuple(_left(reader.passages, deed, applied)), unadded)


def _roll(body: str, book: Rulebook) -> tuple[str | None, str]:
    """The move's `roll`, and any words of it that Squire cannot add."""
    if (added := layout.added_to_roll(body)) is None:
        rolls = re.search(r"(?i)\b(?:and|then|,) roll(?: 2d6)?[.:]", body) and layout.has_tiers(
            body
        )
        return ("nothing" if "2d6" in body else "any") if rolls else None, ""
    known = {said: id for id, name in book.rules.stats.items() for said in (id, name)}
    known |= {"nothing": "nothing", "0": "nothing", "bond": "bond", "bonds": "bond", "stat": "any"}
    first, *rest = re.findall(r"\w+|\S", added.lower().removeprefix("your ")) or [""]
    if first not in known:
        return "nothing", added
    if rest[:1] in (["or"], ["/"]):
        return "any", ""
    return known[first], added[added.find(rest[0]) :].lstrip("+ ") if rest[:1] in (
        ["+"],
        ["-"],
    ) else ""


def _left(passages: Sequence[Passage], deed: str, applied: Sequence[Effect]) -> Iterator[str]:
    for passage in passages:
        for sentence in (*passage.sentences, *passage.items):
            rest = clauses.plainly(sentence.replace(deed, "", 1))
            for effect in applied:
                rest = rest.replace(effect.words, "")
            if passage.band == "miss":
                rest = re.sub(r"(?i)mark xp", "", rest)
            if clauses.has_numbers(rest) and not re.match(r"(?i)spend\b", rest):
                yield sentence


def _as_sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + "." * bool(text and text[-1] not in '.!?:")')


@dataclass
class _Reader:
    terms: Terms
    deed: str
    passages: list[Passage]
    applied: list[Effect] = field(default_factory=list)
    claimed: list[Passage] = field(default_factory=list)  # those whose lists have found a use

    def rolled(self, move: Move, unadded: str) -> Move:
        outcomes = {tier: self._outcome(tier) for tier in get_args(Tier)[::-1]}
        self._spend_list(outcomes.values())
        general = " ".join(self._told(p) for p in self.passages if not p.band).strip()
        # The first sentence is the trigger and the roll, which need no repeating.
        first, *others = layout.sentences_of(general) or [""]
        spending = [words for words in others if re.search(r"(?i)\bspend\b.*\bhold|^spend", words)]
        listed = [words for passage in self.claimed for words in passage.sentences]
        asides = [first] * clauses.has_numbers(
            layout.before_roll(first.replace(self.deed, "", 1))
        ) + others
        for tier, outcome in outcomes.items():
            said = asides if tier != "miss" or not layout.has_tiers(move.written) else []
            holds = "hold" in outcome.text.lower()
            said = [s for s in said if s not in spending or (holds and s not in listed)]
            said = [
                *said,
                *[f"Its roll adds {unadded}, if you said the number."] * bool(unadded),
            ]
            reminders = [Remind(text=" ".join(said))] * bool(said)
            outcomes[tier] = outcome.but(do=(*outcome.do, *reminders))
        return move.but(
            text=general,
            success=outcomes["success"],
            partial=outcomes["partial"],
            miss=outcomes["miss"],
        )

    def unrolled(self, move: Move) -> Move:
        first = self.passages[0]
        opening, *others = first.sentences
        outcome = opening.partition(self.deed)[2].lstrip(" ,:")
        passage = Passage("", [outcome, *others], first.items)
        self.passages[0] = passage
        applied, choice = self._read(passage, [p.text for p in self.passages[1:]])
        self.applied += [Effect("always", one.words) for one in applied]
        do = (*(one.operation for one in applied), *choice)
        self._spend_list([TierEffects(do=do)])
        return move.but(text=" ".join(move.text.split()), success=TierEffects(do=do))

    def with_pool(self, move: Move) -> Move:
        if not any(isinstance(part, Gain) for part in within(move)):
            return move
        lists = [p for p in self.claimed if _SPENDS_ONE.search(p.text)]
        spend = self._options(self._items(lists[0]), "spend", acting=True) if lists else ()
        return move.but(pool=Pool(id=self.terms.pool, name=self.terms.currency, spend=spend))

    def _spend_list(self, outcomes: Iterable[TierEffects]) -> None:
        if any(isinstance(part, Gain) for part in within(tuple(outcomes))):
            self.claimed += [
                p for p in self.passages if _SPENDS_ONE.search(p.text) and self._items(p)
            ]

    def _items(self, passage: Passage) -> list[str]:
        return passage.items or choices.items_in(passage.text.partition(":")[2])

    def _outcome(self, tier: Tier) -> TierEffects:
        own = [p for band in _BANDS[tier] for p in self.passages if p.band == band]
        bands = ("all", "great") if tier == "success" else ("all",)
        beside = [p for p in self.passages if p.band in bands]
        general = [p.text for p in self.passages if not p.band and "pend" not in p.text]
        general = [text.replace(self.deed, "", 1) for text in general]
        do: list[Op] = []
        for place, passage in enumerate(own):
            # "On a hit, heal 1d4. On a 10+, heal 1d8" is one healing.
            later = [p.text for p in (*own[place + 1 :], *beside) if not _ADDS.search(p.text)]
            applied, choice = self._read(passage, [*later, *general])
            if any(re.search(r"(?i)\binstead\b", text) for text in later):
                applied = []
            if tier == "miss":  # which marks XP by itself
                applied = [one for one in applied if one.operation != MarkXp(points=1)]
            self.applied += [Effect(tier, one.words) for one in applied]
            do += [one.operation for one in applied]
            do += [] if any(choices.asking_in(p) for p in own[place + 1 :]) else choice
        said = [_as_sentence(self._told(passage)) for passage in own]
        said += ["On a 12+, " * (p.band == "great") + self._told(p) for p in beside]
        return TierEffects(text=" ".join(said), do=tuple(do))

    def _read(self, passage: Passage, others: Sequence[str]) -> tuple[list[Applied], list[Choice]]:
        asking = choices.asking_in(passage)
        source = self._list_for(passage) if asking and not asking.items else None
        items = asking.items if asking and asking.items else self._items(source) if source else []
        if not (asking and items):
            found = clauses.sort(passage.sentences, self.terms)
            return clauses.unqualified(found.applied, [*found.shown, *others]), []
        self.claimed += [source] if source else []
        found = clauses.sort([*asking.before, *asking.after * (not asking.items)], self.terms)
        options = self._options(items, "option", acting=asking.plain)
        unread = [f"{option.label} {option.text}" for option in options if not option.do]
        pick = min(asking.pick or len(options), len(options))
        choice = Choice(pick=pick, options=options, gm=asking.gm, fewer=asking.fewer)
        return clauses.unqualified(found.applied, [*found.shown, *unread, *others]), [choice]

    def _list_for(self, passage: Passage) -> Passage | None:
        """Its own, or else the next, or else the last before it. What hold buys is no such list."""
        at = next(n for n, other in enumerate(self.passages) if other is passage)
        near = [*self.passages[at:], *reversed(self.passages[:at])] if passage.band else [passage]
        return next(
            (
                other
                for other in near
                if (other.items or (choices.asking_in(other) and self._items(other)))
                and not re.search(r"(?i)\bspend\b", other.text)
            ),
            None,
        )

    def _options(self, items: Sequence[str], where: Where, *, acting: bool) -> tuple[Option, ...]:
        read = choices.options_of(items, self.terms, acting=acting)
        self.applied += [Effect(where, one.words) for _, applied in read for one in applied]
        return tuple(option for option, _ in read)

    def _told(self, passage: Passage) -> str:
        """Its words, and its list unless that is offered as a choice."""
        items = [] if passage in self.claimed else [item.strip(" .") for item in passage.items]
        return f"{passage.text} {'; '.join(items)}".strip()
