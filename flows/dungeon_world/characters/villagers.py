"""Rolling up villagers for a funnel."""

import re
from itertools import cycle

from flows.common.roster import unused_names
from flows.common.scene import end_scene
from flows.dungeon_world.play import DwPlay
from flows.engine.registry import handles, reacts_to
from models.campaign.sheet import Bond
from models.dungeon_world import numbers, training
from models.dungeon_world.outfitting import outfit
from models.dungeon_world.sheet import DwSheet
from models.events import SessionEnded, Shown, noted
from models.intents import Intent
from models.refusal import Refusal
from models.rulebook.playbooks import Funnel
from models.words import capitalised

MOST = 40


@handles("villagers")
def roll_villagers(play: DwPlay, intent: Intent) -> None:
    """They are dealt round the players who were named. With `each`, the count is per player."""
    if (funnel := play.book.funnel) is None:
        raise Refusal("no_funnel")
    names = re.split(r",|&|\band\b", intent.text or "")
    players = [capitalised(name.strip()) for name in names if name.strip()] or [""]
    count = 1 if intent.count is None else intent.count
    count *= len(players) if "each" in intent.tags else 1
    most = min(MOST, len(unused_names(play)))
    if not 1 <= count <= most:
        raise Refusal("copies", most=most)
    made = [_villager(play, funnel, player) for player, _ in zip(cycle(players), range(count))]
    for sheet in made:
        _bond(play, funnel, sheet)
    play.tell(Shown(page="villagers", sheets=tuple(sheet.id for sheet in made)))


@handles("funnel_over")
def end_funnel(play: DwPlay, intent: Intent) -> None:
    living = survivors(play)
    end_scene(play, intent)
    play.tell(noted("funnel_survived", names=[sheet.name for sheet in living]))
    for sheet in living:
        cost = training.level_cost(play.book, sheet)
        standing = "survivor_short" if sheet.xp < cost else "survivor_ready"
        play.tell(noted(standing, who=sheet.who, xp=sheet.xp, cost=cost))
    play.tell(noted("survivors_next", who=max(living, key=lambda sheet: sheet.xp).who))


@reacts_to(SessionEnded)
def point_the_way(play: DwPlay, event: SessionEnded) -> None:
    if any(numbers.is_villager(play.book, sheet) for sheet in play.campaign.party):
        play.tell(noted("funnel_way_out"))


def survivors(play: DwPlay) -> list[DwSheet]:
    if living := [sheet for sheet in play.campaign.party if numbers.is_villager(play.book, sheet)]:
        return living
    raise Refusal("no_villagers")


def _villager(play: DwPlay, funnel: Funnel, player: str) -> DwSheet:
    campaign, book = play.campaign, play.book
    playbook = next(playbook for playbook in book.playbooks.values() if playbook.villager)
    scores = {stat: campaign.total_of("3d6") for stat in book.rules.stats}
    occupation = campaign.draw([o for o in funnel.occupations for _ in range(o.chances)])
    gender = campaign.draw([gender for gender in book.rules.names if unused_names(play, gender)])
    race = "" if occupation.race in occupation.name.lower() else occupation.race
    sheet = DwSheet(
        id=campaign.next_id(),
        name=campaign.draw(unused_names(play, gender)),
        player=player,
        playbook=playbook.id,
        about=" ".join(filter(None, (gender, race, occupation.name.lower()))),
        level=0,
        scores=scores,
        stats={stat: numbers.modifier_of(score) for stat, score in scores.items()},
        moves=(*playbook.starting, funnel.race_moves[occupation.race]),
        on_paper=False,
    )
    campaign.put(sheet.but(hp=numbers.max_hp(book, sheet)))
    outfit(campaign, book, sheet, occupation.gear)
    return sheet


def _bond(play: DwPlay, funnel: Funnel, sheet: DwSheet) -> None:
    campaign = play.campaign
    others = [s for s in campaign.party if s.id != sheet.id and numbers.is_villager(play.book, s)]
    if not others:
        return
    other, bond = campaign.draw(others), campaign.draw(funnel.bonds)
    third = campaign.draw([s.name for s in others if s.id != other.id] or ["a neighbour"])
    text = bond.text.replace("{detail}", campaign.draw(bond.details))
    text = re.sub(r"\b\d+d\d+\b", lambda dice: str(campaign.total_of(dice[0])), text)
    text = text.replace("{other}", third).replace("{name}", other.name)
    campaign.update(sheet, bonds=(Bond(towards=other.id, text=text),))
