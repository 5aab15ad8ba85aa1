"""A Foundry `npc` as a monster's sheet."""

import re

from assistant.exchange.foundry.fields import Actor, paragraphs, piercing_and_tags
from models.campaign.sheet import Nature, Overrides
from models.dungeon_world.sheet import DwSheet

_INSTINCT = re.compile(r"(?:^instinct\b\s*[:–—-]?|\binstinct\s*:)\s*(.*)", re.I)
_MOVES = ("npcmove", "move")


def monster(actor: Actor) -> DwSheet:
    hp, max_hp = actor.hit_points()
    damage, attack, riders = actor.damage()
    piercing, tags = piercing_and_tags([*actor.tags(), *riders])
    armor = actor.number("attributes.ac") or 0
    actor.left += [item.name for item in actor.items() if item.type not in _MOVES]
    return DwSheet(
        id=0,
        name=actor.name,
        kind="monster",
        hp=hp or 0,
        status="dead" if max_hp and not hp else "up",
        overrides=Overrides(max_hp=max_hp or 0, armor=armor, damage=damage),
        piercing=piercing,
        tags=tags,
        nature=_nature(actor).but(attack=attack),
    )


def _nature(actor: Actor) -> Nature:
    """The biography ends with the instinct, and then the moves as a list."""
    blocks = paragraphs(actor.get("details.biography"))
    instinct, moves, described = actor.text("details.instinct"), [], False
    heading = False  # "Instinct" stood alone, so the next block is it
    for listed, text in blocks:
        if heading:
            instinct, heading = text, False
        elif not instinct and (found := _INSTINCT.search(text)):
            instinct, heading = found[1], not found[1]
            described |= found.start() > 0
        elif listed:
            moves.append(text)
        else:
            described = True
    if described:
        actor.left.append("the description")
    for item in actor.items(*_MOVES):
        moves.append(item.name)
        if item.text("description") or item.text("rollFormula"):
            actor.left.append(f"the details of {item.name}")
    qualities = actor.text("attributes.specialQualities")
    return Nature(
        qualities=(qualities,) if qualities else (),  # its commas may be those of one phrase
        instinct=instinct,
        moves=tuple(dict.fromkeys(moves)),
    )
