"""Forward, ongoing and cover, given and taken away by hand."""

from flows.common.spoken_bonuses import said_edges
from flows.dungeon_world.moves.performing import grant_bonus
from flows.dungeon_world.play import DwPlay
from flows.engine import cast
from flows.engine.registry import handles, reacts_to
from models.bookkeeping.tallies import end_condition
from models.campaign.scene import Offer
from models.events import Proposed, StatusChanged, noted
from models.intents import Intent
from models.refusal import Refusal
from models.rulebook.effects import Bonus


@handles("bonus")
def grant(play: DwPlay, intent: Intent) -> None:
    edges = said_edges(intent)
    against = cast.named(play, intent.targets)
    bonus = Bonus(
        label=(intent.text or "").rpartition(" ")[2],  # the one word that will take it up
        to="armor" if "armor" in intent.tags else "damage" if "damage" in intent.tags else "roll",
        moves=(intent.move,) if intent.move else (),
        stats=(intent.stat,) if intent.stat else (),
        against=against[0].id if len(against) == 1 else None,
        when=intent.text or (f"against {' or '.join(intent.targets)}" if against[1:] else ""),
        lasts="ongoing" if "ongoing" in intent.tags else "once",
        amount=intent.dice or str(intent.amount or ""),
        edge=edges[0].edge if edges else None,
    )
    sheets = cast.actors(play, intent)
    if "offered" in intent.tags:
        tags = tuple(tag for tag in intent.tags if tag != "offered")
        meant = intent.but(actors=tuple(sheet.name for sheet in sheets), tags=tags)
        play.tell(Proposed(who=tuple(sheet.who for sheet in sheets), bonus=bonus))
        play.offer(Offer(owner=sheets[0].id, label="Ongoing", text="apply it", intent=meant))
        return
    for sheet in sheets:
        grant_bonus(play, sheet, bonus)


@reacts_to(StatusChanged)
def forget_the_dead(play: DwPlay, event: StatusChanged) -> None:
    """A bonus against one foe ends with that foe, and so does whatever was sworn against it."""
    for sheet in play.campaign.party if event.after == "dead" else ():
        moot = [bonus for bonus in sheet.bonuses if bonus.against == event.who.id]
        play.campaign.update(sheet, bonuses=tuple(b for b in sheet.bonuses if b not in moot))
        for tie in (bonus.tied for bonus in moot if bonus.by == sheet.id):
            play.tell(end_condition(play.campaign, play.book, sheet, tie))


@handles("clear_bonus")
def clear(play: DwPlay, intent: Intent) -> None:
    lasts = {"ongoing": "ongoing", "forward": "once"}
    kinds = [lasts[tag] for tag in intent.tags if tag in lasts] or lasts.values()
    for sheet in cast.actors(play, intent):
        ended = [
            bonus
            for bonus in sheet.bonuses
            if bonus.lasts in kinds
            and (intent.amount is None or bonus.amount == str(intent.amount))
            and (intent.move is None or intent.move in bonus.moves)
        ]
        if not ended:
            raise Refusal("no_bonus", who=sheet.who)
        play.campaign.update(sheet, bonuses=tuple(b for b in sheet.bonuses if b not in ended))
        play.tell(noted("bonuses_cleared", who=sheet.who, count=len(ended)))


@handles("cover")
def cover(play: DwPlay, intent: Intent) -> None:
    for sheet in cast.actors(play, intent):
        play.campaign.update(sheet, bonuses=tuple(b for b in sheet.bonuses if b.label != "cover"))
        if armor := intent.figures.get("cover"):
            bonus = Bonus(to="armor", label="cover", amount=str(armor), base=True, lasts="ongoing")
            grant_bonus(play, sheet, bonus)
        else:
            play.tell(noted("no_cover", who=sheet.who))
