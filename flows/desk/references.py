"""Renaming and removing a paper, with due regard for the prep that names it."""

from flows.desk import lookup, monsters
from flows.desk.lookup import Paper
from flows.engine.play import Play
from flows.engine.registry import handles
from models.campaign.desk import Front, OwnMonster, Place
from models.events import noted, secret
from models.intents import Intent
from models.prep.references import LINKS, Mentions


@handles("rename_paper")
def rename(play: Play, intent: Intent) -> None:
    campaign, paper = play.campaign, lookup.find(play, intent.title or "")
    name = intent.text or ""
    if isinstance(paper.entity, OwnMonster):
        name = monsters.free_name(play, paper.entity, name)
    elif lookup.key(name) != lookup.key(paper.name):
        within = getattr(paper.entity, "within", None)
        beside = (
            room.name for room in campaign.places.values() if within and room.within == within
        )
        name = lookup.free_name(play, name, beside)
    mentions = _mentions(play, paper)
    lookup.keep(campaign, paper, paper.prep.but(name=name))
    naming = [other for other in lookup.papers(campaign) if mentions.fields(other.prep)]
    for other in naming:  # fronts come before their dangers, and so do not overwrite them
        lookup.keep(campaign, other, mentions.renamed(other.prep, name))
    hidden = lookup.is_secret(paper.entity)
    play.tell(noted("paper_renamed", old=paper.name, name=name).but(secret=hidden))
    if naming:
        play.tell(noted("renamed_in", names=[other.name for other in naming]).but(secret=True))


@handles("remove_paper")
def remove(play: Play, intent: Intent) -> None:
    """A link that Squire follows needs `anyway`. A mention in prose is only pointed out."""
    campaign = play.campaign
    entity, danger = paper = lookup.named(play, intent, "remove")
    rooms = [room for room in campaign.places.values() if room.within == entity.id]
    gone = [entity] if danger else [entity, *rooms]
    mentions = _mentions(play, paper)
    others = (
        o for o in lookup.papers(campaign) if (o != paper if danger else o.entity not in gone)
    )
    naming = [(other.name, found) for other in others if (found := mentions.fields(other.prep))]
    said = [f"{name} ({', '.join(found.values())})" for name, found in naming]
    if rooms or any(field in LINKS for _, found in naming for field in found):
        play.insist(
            "still_needed", name=paper.name, by=[*(f"{r.name} (room)" for r in rooms), *said]
        )
    if danger and isinstance(entity, Front):
        campaign.put(entity.but(dangers=tuple(d for d in entity.dangers if d != danger)))
    else:
        for each in gone:
            campaign.remove(each)
            if visit := campaign.visits.get(each.id):
                campaign.remove(visit)
    if any(isinstance(each, Place) and each.id == campaign.world.at for each in gone):
        campaign.put(campaign.world.but(at=0))
    if isinstance(entity, OwnMonster):
        play.tell(secret("monster_forgotten", name=paper.name))
    else:
        play.tell(noted("removed", who=paper.name).but(secret=lookup.is_secret(entity)))
    if said:
        play.tell(noted("still_named", names=said).but(secret=True))


def _mentions(play: Play, paper: Paper) -> Mentions:
    return Mentions(paper.name, (other.name for other in lookup.papers(play.campaign)))
