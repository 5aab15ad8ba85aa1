"""Adding sheets and setting their numbers by hand."""

from flows.common.roster import checked, free_name, reset_by_hand, set_by_hand
from flows.dungeon_world.characters.by_hand import background
from flows.dungeon_world.monsters import adding
from flows.dungeon_world.play import DwPlay
from flows.engine import cast
from flows.engine.registry import handles
from models.bookkeeping.inventory import set_uses
from models.bookkeeping.tallies import set_pool, shift_status
from models.campaign.sheet import Overrides
from models.dungeon_world import harm, numbers, training
from models.dungeon_world.bonuses import with_armor
from models.dungeon_world.sheet import DwSheet
from models.events import Added, noted
from models.intents import Intent
from models.refusal import Refusal
from models.words import slug

_RANGES = {"max_hp": (1, 9999), "level": (0, 20), "modifier": (-3, 3), "score": (3, 18)}
_BY_HAND = ("max_hp", "armor", "load")
_COUNTED_GEAR = {"rations": ("ration", "rations"), "ammo": ("ammo", "arrows")}


@handles("add")
def add(play: DwPlay, intent: Intent) -> None:
    if intent.playbook:
        _add_character(play, intent)
    else:
        adding.add(play, intent)


def _add_character(play: DwPlay, intent: Intent) -> None:
    playbook = play.book.playbooks[intent.playbook or ""]
    all_stats = play.book.rules.stats
    said = {stat: value for stat, value in intent.figures.items() if stat in all_stats}
    as_scores = any(value > 3 for value in (said or playbook.stats).values())
    values = dict.fromkeys(all_stats, 10 if as_scores else 0) | (said or playbook.stats)
    for stat, value in values.items():
        _checked("score" if as_scores else "modifier", value, stat.upper())
    stats = {s: numbers.modifier_of(v) for s, v in values.items()} if as_scores else values
    scores = values if as_scores else {s: numbers.score_of(v) for s, v in values.items()}
    sheet = DwSheet(
        id=play.campaign.next_id(),
        name=free_name(play, intent.title or playbook.name),
        player=intent.text or "",
        playbook=playbook.id,
        stats=stats,
        scores=scores if play.book.rules.scores or playbook.villager else {},
        level=0 if playbook.villager else 1,
        overrides=Overrides(damage=intent.dice),
    )
    sheet = training.with_moves(play.book, sheet, *playbook.starting)
    others = {key: value for key, value in intent.figures.items() if key not in all_stats}
    if others.get("hp", 0) > numbers.max_hp(play.book, sheet):
        others = {"max_hp": others["hp"]} | others
    play.campaign.put(sheet.but(hp=numbers.max_hp(play.book, sheet)))
    for field, value in others.items():
        _set(play, play.campaign.sheets[sheet.id], field, value)
    if "max_hp" in others and "hp" not in others:
        play.campaign.update(sheet, hp=others["max_hp"])
    play.tell(Added(who=(sheet.who,)))
    if len(said) < len(all_stats):
        play.tell(noted("stats_assumed", who=sheet.who))
    for race in intent.options[-1:]:
        said_of = Intent(name="background", actors=(sheet.name,), options=("race",))
        background(play, said_of.but(text=race))


@handles("set")
def set_figures(play: DwPlay, intent: Intent) -> None:
    if not (sign := ("raised" in intent.tags) - ("lowered" in intent.tags)):
        set_by_hand(play, intent, _label, _set)
        return
    for sheet in cast.actors(play, intent):
        now = sheet.stats | sheet.scores
        if missing := intent.figures.keys() - now.keys():
            raise Refusal("no_such_field", who=sheet.who, field=_label(play, missing.pop()))
        figures = {stat: now[stat] + sign * change for stat, change in intent.figures.items()}
        set_by_hand(play, intent.but(actors=(sheet.name,), figures=figures), _label, _set)


def _label(play: DwPlay, field: str) -> str:
    short = field in ("hp", "xp", *play.book.rules.stats)
    return field.upper() if short else field.replace("_hp", " HP")


def _set(play: DwPlay, sheet: DwSheet, field: str, value: int) -> None:
    campaign, book = play.campaign, play.book
    pools = [pool.id for pool in book.pools.values() if field in (pool.id, slug(pool.name))]
    if field in sheet.stats:
        _set_stat(play, sheet, field, value)
        return
    _checked(field, value, _label(play, field))
    if field == "hp":
        _set_hp(play, sheet, value)
    elif field == "armor":
        campaign.put(with_armor(book, campaign.sheets[sheet.id], value))
    elif field in _BY_HAND or field == "damage":
        by_hand = sheet.overrides.but(**{field: str(value) if field == "damage" else value})
        _keep_hp_within_max(play, campaign.update(sheet, overrides=by_hand))
    elif field in ("coins", "piercing") or (field in ("xp", "level") and sheet.playbook):
        campaign.update(sheet, **{field: value})
    elif field in _COUNTED_GEAR:
        tag, item = _COUNTED_GEAR[field]
        set_uses(campaign, sheet, book.items[item], tag, value)
    elif pools:
        held = [pool for pool in pools if pool in sheet.pools]
        list(set_pool(campaign, sheet, (held or pools)[0], value))
    else:
        raise Refusal("no_such_field", who=sheet.who, field=_label(play, field))


def _set_stat(play: DwPlay, sheet: DwSheet, stat: str, value: int) -> None:
    """A sheet with scores takes either a score or a modifier."""
    as_score = bool(sheet.scores) and value >= _RANGES["score"][0]
    _checked("score" if as_score else "modifier", value, stat.upper())
    value = numbers.score_of(value) if sheet.scores and not as_score else value
    play.campaign.put(training.with_stat(play.book, sheet, stat, value))


def _set_hp(play: DwPlay, sheet: DwSheet, hp: int) -> None:
    if hp > (most := numbers.max_hp(play.book, sheet)):
        if sheet.kind == "character":
            play.insist("over_max_hp", who=sheet.who, most=most)
        play.campaign.update(sheet, overrides=sheet.overrides.but(max_hp=hp))
    play.campaign.update(sheet, hp=hp)
    if hp:
        play.tell(shift_status(play.campaign, sheet, "revive"))
    elif sheet.hp:
        play.tell(harm.fall(play.campaign, play.book, sheet))


def _keep_hp_within_max(play: DwPlay, sheet: DwSheet) -> None:
    play.campaign.update(sheet, hp=min(sheet.hp, numbers.max_hp(play.book, sheet)))


def _checked(field: str, value: int, label: str) -> int:
    return checked(label, value, _RANGES.get(field))


@handles("reset")
def reset(play: DwPlay, intent: Intent) -> None:
    reset_by_hand(play, intent, _label)


@handles("xp")
def xp(play: DwPlay, intent: Intent) -> None:
    for sheet in cast.actors(play, intent):
        if not sheet.playbook:
            raise Refusal("no_such_field", who=sheet.who, field="XP")
        amount = 1 if intent.amount is None else intent.amount
        play.tell(harm.mark_xp(play.campaign, sheet, -amount if "less" in intent.tags else amount))
