"""Forward, ongoing and cover, given and taken away by hand."""

from flows.common import durations
from flows.common.spoken_bonuses import said_edges
from flows.dungeon_world.moves.performing import grant_bonus
from flows.dungeon_world.play import DwPlay
from flows.engine import cast
from flows.engine.registry import handles, reacts_to
from models.bookkeeping.tallies import end_bonuses, end_condition
from models.campaign.scene import Offer
from models.dungeon_world.sheet import DwSheet
from models.events import Proposed, StatusChanged, noted
from models.intents import Intent
from models.refusal import Refusal
from models.rulebook.effects import Bonus
from models.words import slug

_KINDS = {"ongoing": "ongoing", "forward": "once"}


@handles("bonus")
def grant(play: DwPlay, intent: Intent) -> None:
    edges = said_edges(intent)
    against = cast.named(play, intent.targets)
    lingers = intent.duration and "forward" not in intent.tags
    bonus = Bonus(
        label=(intent.text or "").rpartition(" ")[2],  # the one word that will take it up
        to="armor" if "armor" in intent.tags else "damage" if "damage" in intent.tags else "roll",
        moves=(intent.move,) if intent.move else (),
        stats=(intent.stat,) if intent.stat else (),
        against=against[0].id if len(against) == 1 else None,
        when=intent.text or (f"against {' or '.join(intent.targets)}" if against[1:] else ""),
        lasts="ongoing" if "ongoing" in intent.tags or lingers else "once",
        duration=durations.begun(play, intent.duration),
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
        durations.explain(play, sheet, bonus.duration)


@reacts_to(StatusChanged)
def forget_the_dead(play: DwPlay, event: StatusChanged) -> None:
    """A bonus against one foe ends with that foe, and so does whatever was sworn against it."""
    for sheet in play.campaign.party if event.after == "dead" else ():
        moot = [bonus for bonus in sheet.bonuses if bonus.against == event.who.id]
        play.campaign.update(sheet, bonuses=tuple(b for b in sheet.bonuses if b not in moot))
        if play.campaign.sheets[event.who.id].kind == "monster":
            wards = {name: id for name, id in sheet.wards.items() if id != event.who.id}
            play.campaign.update(sheet, wards=wards)
        for tie in (bonus.tied for bonus in moot if bonus.by == sheet.id):
            play.tell(end_condition(play.campaign, play.book, sheet, tie))


@handles("clear_bonus")
def clear(play: DwPlay, intent: Intent) -> None:
    """A bonus that is described or numbered goes alone. Otherwise all of its kind do."""
    for sheet in cast.actors(play, intent):
        ended = [bonus for bonus in sheet.bonuses if _fits(play, bonus, intent)]
        if intent.count is not None:
            ended = ended[intent.count - 1 :][:1]
        elif _is_one(intent):
            ended = _plainest(sheet, ended)
        if not ended:
            raise Refusal("no_bonus", who=sheet.who)
        play.tell(end_bonuses(play.campaign, sheet, ended))


def _fits(play: DwPlay, bonus: Bonus, intent: Intent) -> bool:
    kinds = [_KINDS[tag] for tag in intent.tags if tag in _KINDS] or _KINDS.values()
    amount = intent.dice or ("" if intent.amount is None else str(intent.amount))
    return (
        bonus.lasts in kinds
        and amount in ("", bonus.amount)
        and intent.move in (None, *bonus.moves)
        and intent.stat in (None, *bonus.stats)
        and all(bonus.against == foe.id for foe in cast.named(play, intent.targets))
        and all(bonus.edge == said.edge for said in said_edges(intent))
        and all(bonus.to == tag for tag in intent.tags if tag in ("armor", "damage"))
        and (
            "penalty" not in intent.tags or bonus.amount[:1] == "-" or bonus.edge == "disadvantage"
        )
        and slug(intent.text or "") in slug(f"{bonus.label} {bonus.when}")
    )


def _is_one(intent: Intent) -> bool:
    described = intent.amount is not None or intent.dice or said_edges(intent)
    return bool(described or "single" in intent.tags) and "every" not in intent.tags


def _plainest(sheet: DwSheet, fitting: list[Bonus]) -> list[Bonus]:
    """ "Her +1" is the one that is for everything, rather than her +1 to volley."""
    if len({(bonus.amount, bonus.edge, bonus.lasts) for bonus in fitting}) == 1:
        general = (b for b in fitting if not (b.moves or b.stats or b.against or b.when or b.label))
        fitting = [bonus for bonus in general if bonus.to == "roll"] or fitting
    if any(bonus != fitting[0] for bonus in fitting):
        raise Refusal("which_bonus", who=sheet.who, count=len(fitting))
    return fitting[:1]


@handles("cover")
def cover(play: DwPlay, intent: Intent) -> None:
    for sheet in cast.actors(play, intent):
        play.campaign.update(sheet, bonuses=tuple(b for b in sheet.bonuses if b.label != "cover"))
        if armor := intent.figures.get("cover"):
            bonus = Bonus(to="armor", label="cover", amount=str(armor), base=True, lasts="ongoing")
            duration = durations.begun(play, intent.duration)
            grant_bonus(play, sheet, bonus.but(duration=duration))
            durations.explain(play, sheet, duration)
        else:
            play.tell(noted("no_cover", who=sheet.who))
