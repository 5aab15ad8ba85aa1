"""The page of help for a move, a spell or a pick: its own text, then what its data adds."""

from collections.abc import Iterator, Sequence

from assistant.narration.questions import option_lines
from assistant.narration.rule_words import TIERS, RuleWords, as_sentence, is_usual, merged, untold
from assistant.narration.wording import listed, sentence
from assistant.reply import Said
from models.rulebook.book import Rulebook
from models.rulebook.effects import Op, Option
from models.rulebook.index import Entry
from models.rulebook.moves import Move, Pick, Pool, Spell, TierEffects
from models.rulebook.needs import Need
from models.rulebook.operations import Blow, Boost, Choice, Grant, Invitation, Mark, Remind
from models.words import singular, stat_label

_STATS = {"any": "the stat that fits", "bond": "bonds", "nothing": "nothing"}


class RulePage:
    """One page. A list of options that several parts of a rule share is given once."""

    def __init__(self, book: Rulebook) -> None:
        self.book, self.words = book, RuleWords(book)
        self._listed: list[list[tuple[str, str]]] = []

    def move(self, move: Move) -> Iterator[Said]:
        stat = move.roll and _STATS.get(move.roll, stat_label(move.roll))
        yield Said(move.name + (f": roll 2d6 + {stat}" if stat else ""), "title")
        yield Said(f"  {move.text}")
        outcomes = dict(zip(TIERS.values(), (move.success, move.partial, move.miss), strict=True))
        tiers = {tier: self._outcome(move, outcome) for tier, outcome in outcomes.items()}
        for tier, text in tiers.items():
            yield from [Said(f"  {tier:4} {text}" if move.roll else f"  {text}")] * bool(text)
        yield from self._options(move.options)
        for tier, outcome in outcomes.items():
            elsewhere = [
                op for other in outcomes.values() if other is not outcome for op in other.do
            ]
            for op in outcome.do:
                only_here = move.roll and op not in elsewhere
                yield from self._choices([op], f"on a {tier}" if only_here else "")
        yield from self._standing(move, " ".join([move.text, *tiers.values()]))
        if move.pool:
            yield from self._pool(move.pool)
        for pick in move.picks:
            yield from self._pick(pick)
        if terms := self._terms(move):
            yield Said(f"  {as_sentence(terms)}", "hint")
        if move.examples:
            yield Said(sentence("say_it", example=move.examples[0]), "hint")

    def spell(self, spell: Spell) -> Iterator[Said]:
        levels = ", ".join(f"{spells} {level}" for spells, level in spell.levels.items())
        lasting = ", ongoing" * spell.ongoing + ", -1 to cast meanwhile" * spell.taxing
        lasting += ", no other spell meanwhile" * spell.bars_casting
        lasting += ", ends at the next casting" * spell.ends_on_cast
        lasting += ", ends with the fight" * spell.ends_with_scene
        yield Said(f"{spell.name}: {levels}{lasting}", "title")
        yield Said(f"  {' '.join([spell.text, *self._added(spell.do, spell.text)])}")
        yield from self._choices(spell.do)

    def entry(self, entry: Entry) -> Iterator[Said]:
        rule, move = entry.rule, entry.move
        if not isinstance(rule, Option):
            yield from self.move(move)
            return
        kind = singular(entry.pick.name) if entry.pick else "option"
        yield Said(sentence("help_option", label=rule.label, kind=kind, move=move.name), "title")
        yield Said(f"  {as_sentence(self._option(rule).text)}")
        yield from (Said(f"  {text}") for text in self._reminders(rule.do))
        yield from self._choices(rule.do)
        marks = {Need("marked", (*op.name.split(),)) for op in rule.do if isinstance(op, Mark)}
        for bonus in (bonus for bonus in move.bonuses if marks & {*bonus.needs}):
            if is_usual(bonus):
                yield Said(sentence("help_meanwhile", bonus=self.words.bonus(bonus.but(needs=()))))
        if entry.pick:
            yield from self._how_used(move, entry.pick)

    def _how_used(self, move: Move, pick: Pick) -> Iterator[Said]:
        if move.pool and move.pool.of == pick.id:
            yield Said(sentence("help_costs", pool=move.pool.name, move=move.name), "hint")
        elif move.roll:
            gains = (
                (TIERS[t], self._outcome(move, move.outcome(t))) for t in ("success", "partial")
            )
            yield Said(f"  {move.name}, 2d6 + {stat_label(move.roll)}:", "hint")
            yield from (Said(f"    {tier:4} {text}", "hint") for tier, text in gains)

    def _outcome(self, move: Move, outcome: TierEffects) -> str:
        does = [self.words.picking(outcome.pick, gm=outcome.gm)] if outcome.pick else []
        if move.roll:
            does += [p for p in self.words.operations(outcome.do) if p not in outcome.text.lower()]
        else:
            does = does * bool(move.options[1:])
            does += untold(
                self.words.operations(op for op in outcome.do if not op.needs), move.text
            )
        for choice in (op for op in outcome.do if isinstance(op, Choice)):
            if choice.of:
                pick = self.book.picks[choice.of]
                does.append(f"use {'one of ' * (pick.count != 1)}your {pick.name}")
        told = [outcome.text, *map(as_sentence, does), *self._reminders(outcome.do)]
        return " ".join(filter(None, told))

    def _standing(self, move: Move, prose: str) -> Iterator[Said]:
        """What having the move does, besides when it is called."""
        words = self.words
        phrases = [words.bonus(bonus) for bonus in move.bonuses if is_usual(bonus)]
        phrases += [phrase for addition in move.adds for phrase in words.addition(addition)]
        yield from (Said(f"  {as_sentence(phrase)}") for phrase in merged(untold(phrases, prose)))
        for bonus in move.bonuses:
            yield from self._choices(bonus.then)
        for effect in move.effects:
            if does := [*self._added(effect.do, prose), *self._reminders(effect.do)]:
                yield Said(f"  {_heading(words.occasion(effect))} {' '.join(does)}")
            yield from self._choices(effect.do, words.occasion(effect))
        for addition in move.adds:
            name = self.book.moves[addition.move].name
            yield from self._options(addition.options, f"added to {name}")

    def _pool(self, pool: Pool) -> Iterator[Said]:
        if (pool.spend or pool.of) and (limits := list(self.words.limits(pool))):
            yield Said(f"  {_heading(pool.name)} {', '.join(limits)}.")
        yield from self._options(pool.spend, f"spend 1 {pool.name} for")
        if pool.of:
            buys = f"1 {pool.name} buys one of your {self.book.picks[pool.of].name}"
            yield Said(f"  {as_sentence(buys)}")

    def _pick(self, pick: Pick) -> Iterator[Said]:
        """An option with choices of its own has a page for them."""
        if pick.spells:
            return
        if not pick.options:
            examples = f", such as {' or '.join(pick.examples[:2])}" if pick.examples else ""
            yield Said(f"  {_heading(pick.name)} your own words{examples}.")
            return
        count = self.words.picking(pick.count, fewer=pick.fewer)
        more = f", and 1 more at level {listed(pick.more_at)}" if pick.more_at else ""
        yield Said(f"  {_heading(pick.name)} {count}{more}{', one swap ever' * pick.swap_once}")
        yield from _indented(option_lines([*map(self._option, pick.options)], numbered=False))
        if deep := [option for option in pick.options if any(_choices_in(option.do))]:
            yield Said(sentence("help_deeper", label=deep[0].label.lower()), "hint")

    def _terms(self, move: Move) -> str:
        """Who may take it."""
        moves, playbooks = self.book.moves, self.book.playbooks.values()
        owners = [
            p.name
            for p in playbooks
            if move.id in (*p.starting, *p.optional, *p.advanced, *p.backgrounds)
        ]
        terms = [
            f"for the {' or '.join(owners)}" if owners else "",
            f"from level {move.from_level}" if move.from_level else "",
            f"requires {moves[move.requires].name}" if move.requires else "",
            f"replaces {moves[move.replaces].name}" if move.replaces else "",
        ]
        return ", ".join(filter(None, terms))

    def _choices(self, operations: Sequence[Op], occasion: str = "") -> Iterator[Said]:
        for choice in _choices_in(operations):
            lead = self.words.picking(choice.pick, gm=choice.gm, fewer=choice.fewer)
            if choice.of:
                lead = f"besides the {self.book.picks[choice.of].name}"
            needs = [n for n in choice.needs if not (n.fact == "marked" and n.negated)]
            lead = self.words.provided(f"{occasion}, {lead}" if occasion else lead, needs)
            yield from self._options(choice.options, lead)

    def _options(self, options: Sequence[Option], lead: str = "") -> Iterator[Said]:
        entries = [(option.label, option.text) for option in options]
        if not entries or entries in self._listed:
            return
        self._listed.append(entries)
        lines = option_lines([*map(self._option, options)], numbered=False)
        yield from [Said(f"  {_heading(lead)}"), *_indented(lines)] if lead else lines
        for option in options:
            yield from self._choices(option.do, f"with {option.label}")

    def _option(self, option: Option) -> Option:
        numbers = [f"{self.book.pool_names[id]} {n:+}" for id, n in option.sets.items()]
        forged = [f"{key} {n:+}" for key, n in option.forges.items() if isinstance(n, int)]
        more = untold([*self.words.operations(option.do), *numbers, *forged], option.text)
        added = "; ".join(more)
        text = f"{option.text} ({added})" if option.text and added else option.text or added
        needs = [need for need in option.needs if option.text and need.fact != "marked"]
        return option.but(text=self.words.provided(text, needs))

    def _added(self, operations: Sequence[Op], prose: str) -> list[str]:
        return [*map(as_sentence, untold(self.words.operations(operations), prose))]

    def _reminders(self, operations: Sequence[Op]) -> list[str]:
        """Those with needs of their own say why a call did nothing, which is no rule."""
        return [op.text for op in operations if isinstance(op, Remind) and not op.needs]


def _choices_in(operations: Sequence[Op]) -> Iterator[Choice]:
    for op in operations:
        match op:
            case Choice():
                yield op
            case Invitation():
                yield from _choices_in(op.do)
            case Grant() | Boost():
                yield from _choices_in(op.bonus.then)
            case Blow():
                yield from _choices_in([then for bonus in op.bonuses for then in bonus.then])


def _heading(phrase: str) -> str:
    return f"{phrase[:1].upper()}{phrase[1:]}:"


def _indented(lines: list[Said]) -> list[Said]:
    return [Said(f"  {line.text}", line.tone) for line in lines]
