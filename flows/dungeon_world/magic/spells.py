"""Casting a spell: the one-off effects that Cast a Spell and its kin are made of."""

from flows.dungeon_world.moves.outcome import Outcome
from flows.dungeon_world.play import DwPlay
from flows.engine.registry import one_off
from models.bookkeeping.tallies import set_timer, shift_status
from models.campaign.scene import Offer
from models.dice import Dice
from models.dungeon_world import casting, numbers
from models.dungeon_world.sheet import DwSheet
from models.durations import Duration
from models.events import noted
from models.intents import Intent
from models.refusal import Refusal
from models.rulebook.effects import Bonus, Op, Option
from models.rulebook.moves import Spell
from models.rulebook.operations import Blow, Boost, Choice, Grant, Mark, Mend, Run, Unmark
from models.words import nearest

_FOR_THE_FIGHT = Duration(ends="fight", words="until the fight ends")


def check_castable(play: DwPlay, sheet: DwSheet, intent: Intent) -> None:
    book = play.book
    if intent.title:
        names = nearest(intent.title, [spell.name for spell in book.spells.values()])
        raise Refusal("no_such_spell", name=intent.title, names=names)
    for barring in (spell for spell in casting.ongoing(book, sheet) if spell.bars_casting):
        play.insist("spell_bars_casting", who=sheet.who, spell=barring.name)
    spell = casting.named(book, intent.options)
    if spell is None or spell in casting.castable(book, sheet):
        return
    if spell.name in sheet.picks.get(casting.FORGOTTEN, ()):
        play.insist("spell_forgotten", who=sheet.who, spell=spell.name)
    elif any(
        spell.id in casting.known(book, sheet, move) for move, _ in casting.sources(book, sheet)
    ):
        play.insist("spell_unprepared", who=sheet.who, spell=spell.name)
    else:
        level = min(spell.levels.values())
        play.insist(
            "spell_unknown", who=sheet.who, spell=spell.name, level=level, lists=[*spell.levels]
        )


@one_off("name_spell")
def name_spell(flow: Outcome, id: str = "") -> None:
    """Ask which spell it was, if the call did not say."""
    if id:
        flow.said += (id,)
    elif casting.named(flow.play.book, flow.said) is None:
        spells = casting.castable(flow.play.book, flow.sheet)
        flow.choose_among(_option(spell, Run.of(name_spell, spell.id)) for spell in spells)


@one_off("pay_for_spell")
def pay_for_spell(flow: Outcome) -> None:
    prices = flow.play.book.moves[flow.move].options
    flow.do_next(Choice(options=prices))


@one_off("cast_spell")
def cast_spell(flow: Outcome) -> None:
    if (spell := casting.named(flow.play.book, flow.said)) is None:
        return
    flow.play.tell(noted("reminder", who=flow.sheet.who, move=spell.name, text=spell.text))
    ending = [held for held in casting.ongoing(flow.play.book, flow.sheet) if held.ends_on_cast]
    ops: list[Op] = [Unmark(name=held.name) for held in ending]
    ops += [Mark(name=spell.name)] if spell.ongoing else []
    if spell.ongoing and spell.ends_with_scene:
        set_timer(flow.play.campaign, flow.sheet, "conditions", spell.name, _FOR_THE_FIGHT)
    if spell.taxing:
        tax = Bonus(amount="-1", moves=(flow.move,), lasts="ongoing", tied=spell.name)
        ops.append(Grant(bonus=tax))
    ops += [_empowered(flow, op) for op in spell.do]
    flow.do_next(*ops, source=spell.name)


@one_off("forget_spell")
def forget_spell(flow: Outcome, id: str = "") -> None:
    if spell := casting.named(flow.play.book, (id, *flow.said)):
        sheet = flow.sheet
        lost = (*sheet.picks.get(casting.FORGOTTEN, ()), spell.name)
        flow.play.campaign.update(sheet, picks=sheet.picks | {casting.FORGOTTEN: lost})
        flow.play.tell(noted("spell_lost", who=sheet.who, spell=spell.name))


@one_off("lose_a_spell")
def lose_a_spell(flow: Outcome) -> None:
    spells = casting.castable(flow.play.book, flow.sheet)
    flow.choose_among(_option(spell, Run.of(forget_spell, spell.id)) for spell in spells)


@one_off("empower")
def empower(flow: Outcome, how: str) -> None:
    flow.said += (how,)


@one_off("end_spell_for")
def end_spell_for(flow: Outcome, to: str, id: str = "") -> None:
    """End an ongoing spell, to take its level off a hit (`harm`) or add it to one (`damage`)."""
    play = flow.play
    if not id:
        spells = casting.ongoing(play.book, flow.sheet)
        flow.choose_among(_option(spell, Run.of(end_spell_for, to, spell.id)) for spell in spells)
        return
    spell = play.book.spells[id]
    level = min(spell.levels.values()) * (-1 if to == "harm" else 1)
    bonus = Bonus(to="harm" if to == "harm" else "damage", amount=str(level))
    ending = (Unmark(name=spell.name), Boost(bonus=bonus))
    flow.do_next(*ending, source=flow.name)


@one_off("show_roll")
def show_roll(flow: Outcome, dice: str, *what: str) -> None:
    rolled = _scaled(flow, dice)
    total = flow.play.campaign.total_of(rolled)
    flow.play.tell(noted("spell_roll", dice=rolled, total=total, what=" ".join(what)))


@one_off("consume")
def consume(flow: Outcome) -> None:
    """The target is destroyed, and the HP that it had left heal the caster or an ally."""
    for foe in flow.recipients("target")[:1]:
        flow.play.tell(shift_status(flow.play.campaign, foe, "die"))
        flow.do_next(Mend(amount=str(foe.hp), to="anyone"))


@one_off("resurrect")
def resurrect(flow: Outcome) -> None:
    """The GM names the price, so the return is offered rather than made."""
    campaign = flow.play.campaign
    dead = [s for s in flow.target_sheets or campaign.sheets.values() if s.kind == "character"]
    for sheet in (sheet for sheet in dead if not sheet.alive):
        back = Intent(name="revive", actors=(sheet.name,))
        text = "once the GM's conditions are met"
        flow.play.offer(
            Offer(owner=flow.sheet.id, label=f"Revive {sheet.name}", text=text, intent=back)
        )


def _option(spell: Spell, run: Run) -> Option:
    return Option(label=spell.name, text=spell.text, words=spell.words, do=(run,))


def _empowered(flow: Outcome, op: Op) -> Op:
    if isinstance(op, Blow | Mend) and op.amount != "own":
        return op.but(amount=_scaled(flow, op.amount))
    return op


def _scaled(flow: Outcome, formula: str) -> str:
    dice = numbers.amount(flow.sheet, formula, max_hp=numbers.max_hp(flow.play.book, flow.sheet))
    if "maximized" in flow.said:
        return str(Dice(bonus=dice.span[1] + dice.bonus))
    return str(dice + dice if "doubled" in flow.said else dice)
