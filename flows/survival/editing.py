"""Adding sheets and setting their numbers by hand."""

from collections.abc import Mapping, Sequence

from flows.common import foes, gear
from flows.common.roster import (
    checked,
    copy_names,
    free_name,
    given_names,
    named_copy,
    reset_by_hand,
    set_by_hand,
)
from flows.engine import cast
from flows.engine.registry import handles
from flows.survival.play import SurvivalPlay
from models.bookkeeping.inventory import set_uses
from models.bookkeeping.tallies import shift_status
from models.campaign.monster import Monster
from models.campaign.sheet import Overrides
from models.dice import parse_dice
from models.events import Added, noted
from models.intents import Good, Intent
from models.refusal import Refusal
from models.survival import harm, numbers
from models.survival.sheet import SurvivalSheet
from models.words import capitalised, singular, stem

_USUAL_SCORE = 2
_RANGES = {"max_hp": (1, 9999), "exhaustion": (0, harm.DEAD), "score": (0, 20)}
_CAPITALS = {"hp": "HP", "max_hp": "max HP", "ac": "AC", "grace": "Grace"}


@handles("add")
def add(play: SurvivalPlay, intent: Intent) -> None:
    if _is_enemy(play, intent):
        _add_enemies(play, intent)
        return
    sheet = _blank(play, intent.figures).but(
        moves=(intent.move,) if intent.move else (), player=intent.text or ""
    )
    [sheet] = _place(
        play, sheet, [free_name(play, intent.title or "")], intent.figures, intent.goods
    )
    if not intent.figures.keys() >= sheet.stats.keys():
        play.tell(noted("stats_assumed", who=sheet.who))


def _is_enemy(play: SurvivalPlay, intent: Intent) -> bool:
    """It is if it is called one or kept as one, comes in numbers, or is given an AC or damage."""
    whole = intent.figures.keys() >= play.book.rules.stats.keys()
    personal = intent.figures or intent.move or intent.text
    return bool(
        {"monster", "own"}.intersection(intent.tags)
        or intent.count is not None
        or intent.dice
        or (intent.figures.keys() & {"ac", "hp"} and not whole)
        or (not personal and foes.kept(play, intent.title or ""))
    )


def _add_enemies(play: SurvivalPlay, intent: Intent) -> None:
    copies, named = 1 if intent.count is None else intent.count, intent.text
    family = capitalised(intent.title or "")
    if copy := named_copy(play, singular(family) if copies > 1 else family):
        family, named = copy.family, named or stem(copy.name)
    stated = bool(intent.figures or intent.dice)
    anew = "own" in intent.tags and stated
    known = foes.written_up(play, family) if anew else foes.kept(play, family)
    kind = known or Monster(name=family)
    family = singular(kind.name) if copies > 1 and not copy else kind.name
    names = given_names(play, named, copies) if named else copy_names(play, family, copies)
    figures = _figures_of(kind) | intent.figures
    if "max_hp" in intent.figures and known:
        figures["hp"] = intent.figures.get("hp", figures["max_hp"])
    sheet = _blank(play, figures).but(
        kind="monster",
        family=family,
        tags=tuple(dict.fromkeys((*kind.tags, *{"unarmed"}.intersection(intent.tags)))),
        nature=kind.nature,
        overrides=Overrides(damage=str(parse_dice(intent.dice)) if intent.dice else kind.damage),
    )
    first, *_ = _place(play, sheet, names, figures, intent.goods or kind.gear)
    if known is None and (stated or "own" in intent.tags):
        foes.jot(play, foes.of_sheet(play, first).but(gear=intent.goods))


def _figures_of(kind: Monster) -> dict[str, int]:
    said = {"hp": kind.hp or None, "ac": kind.armor_class}
    return kind.scores | {field: value for field, value in said.items() if value is not None}


def _blank(play: SurvivalPlay, figures: Mapping[str, int]) -> SurvivalSheet:
    stats = play.book.rules.stats
    scores = {stat: _checked(play, stat, figures.get(stat, _USUAL_SCORE)) for stat in stats}
    return SurvivalSheet(id=0, name="", hp=numbers.BASE_HP, stats=scores, scores=scores)


def _place(
    play: SurvivalPlay,
    pattern: SurvivalSheet,
    names: Sequence[str],
    figures: Mapping[str, int],
    goods: tuple[Good, ...],
) -> list[SurvivalSheet]:
    others = {field: value for field, value in figures.items() if field not in pattern.stats}
    if "hp" in others and (pattern.kind == "monster" or others["hp"] > numbers.BASE_HP):
        others = {"max_hp": others["hp"]} | others
    added = [pattern.but(id=play.campaign.next_id(), name=name) for name in names]
    for sheet in added:
        play.campaign.put(sheet)
        for field, value in others.items():
            _set(play, play.campaign.sheets[sheet.id], field, value)
    play.tell(Added(who=tuple(sheet.who for sheet in added)))
    if goods:
        gear.give(play, Intent(name="give", actors=tuple(names), goods=goods))
    return [play.campaign.sheets[sheet.id] for sheet in added]


@handles("set")
def set_figures(play: SurvivalPlay, intent: Intent) -> None:
    """HP come last, so that a line which also mends what killed them can give some."""
    figures = dict(sorted(intent.figures.items(), key=lambda figure: figure[0] == "hp"))
    set_by_hand(play, intent.but(figures=figures), _label, _set)


def _set(play: SurvivalPlay, sheet: SurvivalSheet, field: str, value: int) -> None:
    campaign = play.campaign
    _checked(play, field, value)
    if field in sheet.stats:
        _set_score(play, sheet, field, value - numbers.boost(sheet, field))
    elif field in ("max_hp", "ac", "load"):
        sheet = campaign.update(sheet, overrides=sheet.overrides.but(**{field: value}))
        campaign.update(sheet, hp=min(sheet.hp, numbers.max_hp(sheet)))
    elif field == "hp":
        if value and sheet.kind == "character" and not sheet.alive and harm.is_spent(sheet):
            raise Refusal("heal_the_dead", who=sheet.who)
        if value > (most := numbers.max_hp(sheet)) and sheet.kind == "character":
            play.insist("over_max_hp", who=sheet.who, most=most)
        by_hand = sheet.overrides.but(max_hp=value) if value > most else sheet.overrides
        campaign.update(sheet, hp=value, overrides=by_hand)
    elif field in ("stress", "exhaustion"):
        campaign.update(sheet, pools=sheet.pools | {field: value})
    elif field == "grace":
        campaign.update(sheet, tallies=sheet.tallies | {field: value})
    elif field == "coins":
        campaign.update(sheet, coins=value)
    elif field == "rations":
        set_uses(campaign, sheet, play.book.items[field], "ration", value)
    else:
        raise Refusal("no_such_field", who=sheet.who, field=_label(play, field))
    _live_or_die(play, campaign.sheets[sheet.id], field)


def _set_score(play: SurvivalPlay, sheet: SurvivalSheet, stat: str, value: int) -> None:
    """Below the score's maximum it is harm, which rest mends. Above, it is a new maximum."""
    most = max(value, sheet.scores[stat])
    play.campaign.update(
        sheet, stats=sheet.stats | {stat: value}, scores=sheet.scores | {stat: most}
    )


def _live_or_die(play: SurvivalPlay, sheet: SurvivalSheet, field: str) -> None:
    if harm.is_spent(sheet):
        if not sheet.alive and field in ("con", "exhaustion"):
            play.tell(noted("still_dead", who=sheet.who))
        play.campaign.update(sheet, hp=0)
        play.tell(shift_status(play.campaign, sheet, "die"))
    elif field in ("hp", "con", "exhaustion"):
        play.tell(shift_status(play.campaign, sheet, "revive"))


@handles("reset")
def reset(play: SurvivalPlay, intent: Intent) -> None:
    reset_by_hand(play, intent, _label)


@handles("learn")
def learn(play: SurvivalPlay, intent: Intent) -> None:
    sheet, ability = cast.actor(play, intent), play.book.moves[intent.move or ""]
    if ability.id in sheet.moves:
        raise Refusal("has_move", who=sheet.who, move=ability.name)
    play.campaign.update(sheet, moves=(*sheet.moves, ability.id))
    play.tell(noted("learned", who=sheet.who, move=ability.name, text=ability.text))


def _label(play: SurvivalPlay, field: str) -> str:
    return field.upper() if field in play.book.rules.stats else _CAPITALS.get(field, field)


def _checked(play: SurvivalPlay, field: str, value: int) -> int:
    kind = "score" if field in play.book.rules.stats else field
    return checked(_label(play, field), value, _RANGES.get(kind))
