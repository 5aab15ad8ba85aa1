"""Adding sheets and setting their numbers by hand."""

from flows.common import gear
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
from models.campaign.sheet import Overrides
from models.dice import parse_dice
from models.events import Added, noted
from models.intents import Intent
from models.refusal import Refusal
from models.survival import harm, numbers
from models.survival.sheet import SurvivalSheet
from models.words import capitalised, singular, stem

_USUAL_SCORE = 2
_RANGES = {"max_hp": (1, 9999), "exhaustion": (0, harm.DEAD), "score": (0, 20)}
_CAPITALS = {"hp": "HP", "max_hp": "max HP", "ac": "AC", "grace": "Grace"}


@handles("add")
def add(play: SurvivalPlay, intent: Intent) -> None:
    """It is an enemy if it is called one, comes in numbers, or is given an AC or damage."""
    stats = play.book.rules.stats
    scores = {stat: _checked(play, stat, intent.figures.get(stat, _USUAL_SCORE)) for stat in stats}
    others = {field: value for field, value in intent.figures.items() if field not in stats}
    sheet = SurvivalSheet(id=0, name="", hp=numbers.BASE_HP, stats=scores, scores=scores)
    whole = intent.figures.keys() >= stats.keys()
    beastly = (
        intent.count is not None or intent.dice or (others.keys() & {"ac", "hp"} and not whole)
    )
    if "monster" in intent.tags or beastly:
        family = capitalised(intent.title or "")
        family = singular(family) if (intent.count or 1) > 1 else family
        copies, named = 1 if intent.count is None else intent.count, intent.text
        if copy := named_copy(play, family):
            family, named = copy.family, named or stem(copy.name)
        names = given_names(play, named, copies) if named else copy_names(play, family, copies)
        tags = ("unarmed",) if "unarmed" in intent.tags else ()
        damage = Overrides(damage=intent.dice and str(parse_dice(intent.dice)))
        sheet = sheet.but(kind="monster", family=family, tags=tags, overrides=damage)
    else:
        names = [free_name(play, intent.title or "")]
        sheet = sheet.but(moves=(intent.move,) if intent.move else (), player=intent.text or "")
    if "hp" in others and (sheet.kind == "monster" or others["hp"] > numbers.BASE_HP):
        others = {"max_hp": others["hp"]} | others
    added = [sheet.but(id=play.campaign.next_id(), name=name) for name in names]
    for sheet in added:
        play.campaign.put(sheet)
        for field, value in others.items():
            _set(play, play.campaign.sheets[sheet.id], field, value)
    play.tell(Added(who=tuple(sheet.who for sheet in added)))
    if intent.goods:
        gear.give(play, Intent(name="give", actors=tuple(names), goods=intent.goods))
    if sheet.kind == "character" and not whole:
        play.tell(noted("stats_assumed", who=sheet.who))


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
