"""Foes that go from one place to another."""

from flows.common.roster import remove_sheets
from flows.engine import cast
from flows.engine.play import Play
from flows.engine.registry import handles
from flows.places import finding, occupants
from models.campaign import atlas
from models.events import secret
from models.intents import Intent
from models.prep.counts import counted
from models.refusal import Refusal
from models.words import singular, slug


@handles("pursue")
def pursue(play: Play, intent: Intent) -> None:
    """Foes that were left in the last place come after the party."""
    campaign = play.campaign
    noun, count, _ = counted(intent.title or "")
    before = campaign.visits.get(campaign.world.came_from)
    key = slug(singular(noun))

    def is_meant(name: str, family: str) -> bool:
        return key in (slug(name), "they", "foe", "monster", *slug(family).split("_"), slug(family))

    left = [(play.game.sheet.model_validate(f), f) for f in (before.waiting if before else ())]
    coming = [f for sheet, f in left if sheet.alive and is_meant(sheet.name, sheet.family)]
    if not (before and coming):
        raise Refusal("nobody_follows", name=intent.title)
    coming = coming[: None if (intent.title or "").lower().startswith("the ") else count]
    ids = cast.ids(occupants.restore(play, coming))
    waiting = tuple(fields for fields in before.waiting if fields not in coming)
    campaign.put(before.but(waiting=waiting, foes=tuple(i for i in before.foes if i not in ids)))
    if here := campaign.here:
        visit = atlas.visit(campaign, here)
        campaign.put(visit.but(foes=(*visit.foes, *ids)))


@handles("send_foes")
def send(play: Play, intent: Intent) -> None:
    place = finding.destination(play, intent.destination or "")
    if place == play.campaign.here:
        raise Refusal("already_there", place=place.name)
    sheets = cast.named(play, intent.actors)
    going = [sheet for sheet in sheets if sheet.alive] or sheets
    occupants.keep(play, place, going)
    remove_sheets(play, *going)
    play.tell(secret("left_behind", who=[sheet.who for sheet in going], place=place.name))
