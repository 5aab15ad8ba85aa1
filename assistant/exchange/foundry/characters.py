"""A Foundry `character` as a sheet of this campaign's game."""

from collections.abc import Iterator

from assistant.exchange.foundry.fields import Actor, Unreadable, paragraphs, piercing_and_tags
from assistant.exchange.foundry.gear import carried
from assistant.exchange.foundry.items import LONGEST_NAME
from models.campaign.sheet import Overrides
from models.dungeon_world import bonuses, numbers, training
from models.dungeon_world.casting import PREPARED
from models.dungeon_world.sheet import DwSheet
from models.rulebook.book import Rulebook
from models.rulebook.playbooks import Playbook
from models.words import slug

_CARRIED = ("move", "equipment", "spell", "bond", "class")
_PASSING = ("forward", "ongoing", "hold", "resource1")


def character(actor: Actor, book: Rulebook) -> DwSheet:
    playbook = _playbook(actor, book)
    stats, scores = abilities(actor, book)
    hindered = (d for d, s in book.rules.debilities.items() if actor.get(f"abilities.{s}.debility"))
    sheet = DwSheet(
        id=0,
        name=actor.name,
        playbook=playbook.id,
        level=0 if playbook.villager else actor.number("attributes.level", 0, 20) or 1,
        xp=actor.number("attributes.xp") or 0,
        coins=actor.number("attributes.coin", 0, 9_999_999) or 0,
        stats=stats,
        scores=scores if book.rules.scores or playbook.villager else {},
        debilities=tuple(hindered),
        drive=actor.text("details.alignment"),
        gear=tuple(carried(item, book) for item in actor.items("equipment")),
    )
    sheet = _with_spells(actor, book, _with_moves(actor, book, sheet))
    actor.left += _left_behind(actor)
    return _with_numbers(actor, book, sheet)


def class_name(actor: Actor) -> str:
    return actor.text("details.class") or next((item.name for item in actor.items("class")), "")


def move_key(name: str) -> str:
    return slug(name[:LONGEST_NAME].replace("&", "and"))


def _playbook(actor: Actor, book: Rulebook) -> Playbook:
    said = class_name(actor)[:LONGEST_NAME]
    key = slug(said).removeprefix("the_")
    if key in book.playbooks:
        return book.playbooks[key]
    raise Unreadable(
        f"the class {said[:40]!r} is not one of this game's ({', '.join(book.playbooks)}), "
        "and the actor has none of its moves. Import the class first"
    )


def abilities(actor: Actor, book: Rulebook) -> tuple[dict[str, int], dict[str, int]]:
    """Modifiers and scores. Foundry works `mod` out on loading, so the saved one is stale."""
    values = {}
    for stat in book.rules.stats:
        if (value := actor.number(f"abilities.{stat}", -3, 18)) is None:
            raise Unreadable(f"abilities.{stat} is missing")
        values[stat] = value
    if max(values.values()) <= 3:  # a table that plays without scores
        return values, {stat: numbers.score_of(value) for stat, value in values.items()}
    if min(values.values()) < 1:
        raise Unreadable("abilities holds both scores and modifiers")
    return {stat: numbers.modifier_of(value) for stat, value in values.items()}, values


def _with_moves(actor: Actor, book: Rulebook, sheet: DwSheet) -> DwSheet:
    playbook = book.playbooks[sheet.playbook]
    own = (book.moves[id] for id in (*playbook.starting, *playbook.advanced, *playbook.backgrounds))
    by_name = {move_key(move.name): move for move in (*book.moves.values(), *own)}
    sheet = training.with_moves(book, sheet, *playbook.starting)
    race = actor.text("details.race")
    if (move := by_name.get(move_key(race))) and move.id in playbook.backgrounds:
        sheet = training.with_background(book, sheet, move.id)
    else:
        sheet = sheet.but(about=race)
    known = []
    for item in actor.items("move"):
        if (move := by_name.get(move_key(item.name))) and move.kind == "playbook":
            known.append(move)
        elif not move and item.text("moveType") not in ("basic", "special"):
            actor.left.append(f"the move {item.name}")
    known.sort(key=lambda move: bool(move.replaces))  # or the replaced one would come back
    return training.with_moves(book, sheet, *(move.id for move in known))


def _with_spells(actor: Actor, book: Rulebook, sheet: DwSheet) -> DwSheet:
    names, prepared = {slug(spell.name): spell.name for spell in book.spells.values()}, []
    for spell in actor.items("spell"):
        if spell.get("prepared") and slug(spell.name) in names:
            prepared.append(names[slug(spell.name)])
        else:
            actor.left.append(f"the spell {spell.name}")
    return sheet.but(picks=sheet.picks | {PREPARED: tuple(prepared)}) if prepared else sheet


def _with_numbers(actor: Actor, book: Rulebook, sheet: DwSheet) -> DwSheet:
    """Only a number that the rules would not give is set by hand, so the rest follow a level up."""
    (hp, max_hp), (damage, _, riders) = actor.hit_points(), actor.damage()
    armor, load = actor.number("attributes.ac"), actor.number("attributes.weight.max")
    overrides = Overrides(
        max_hp=max_hp if max_hp != numbers.max_hp(book, sheet) else None,
        armor=armor if armor and armor != bonuses.armor(book, sheet) else None,
        load=load if load and load != numbers.load(book, sheet) else None,
        damage=damage if damage != numbers.damage(book, sheet) else None,
    )
    piercing, tags = piercing_and_tags(riders)
    sheet = sheet.but(overrides=overrides, piercing=piercing, tags=tags)
    hp = hp if max_hp and hp is not None else numbers.max_hp(book, sheet)
    return sheet.but(hp=hp, status="up" if hp else "stable")


def _left_behind(actor: Actor) -> Iterator[str]:
    yield from (item.name for item in actor.items() if item.type not in _CARRIED)
    yield from (f"the {key}" for key in ("look", "biography") if actor.text(f"details.{key}"))
    for key in _PASSING:
        if (held := actor.text(f"attributes.{key}")) not in ("", "0"):
            yield f"{held} {actor.text(f'attributes.{key}.label') or key}"


def bond_texts(actor: Actor) -> list[str]:
    """Foundry keeps a bond's words in its name, and sometimes as HTML."""
    return [" ".join(text for _, text in paragraphs(bond.name)) for bond in actor.items("bond")]
