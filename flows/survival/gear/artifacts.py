"""Artifacts, which lend scores and HP and wear their bearer down."""

from flows.engine import cast
from flows.engine.registry import handles
from flows.survival.play import SurvivalPlay
from models.bookkeeping.inventory import stow
from models.events import Outfitted, noted
from models.intents import Intent
from models.refusal import Refusal
from models.rulebook.gear import Item
from models.survival import harm, numbers
from models.survival.sheet import SurvivalSheet
from models.words import slug

_LEAST_ARTIFACT_HP = 6


@handles("artifact")
def artifact(play: SurvivalPlay, intent: Intent) -> None:
    """Unless told otherwise it adds 6 HP. It has one more power, which is the GM's secret."""
    sheet, name = cast.actor(play, intent), intent.title or "Artifact"
    boosts = {"hp": _LEAST_ARTIFACT_HP} | intent.figures
    if not boosts.keys() & play.book.rules.stats.keys():
        stat = play.campaign.draw(list(play.book.rules.stats))
        boosts[stat] = 1
        play.tell(noted("artifact_stat", stat=stat.upper()))
    weight = boosts.pop("weight", 0)
    if unknown := boosts.keys() - {"hp", *play.book.rules.stats}:
        raise Refusal("no_such_field", who=name, field=unknown.pop())
    if min(boosts.values()) < 0:
        raise Refusal("negative", what="bonus")
    item = Item(id=slug(name), name=name, weight=weight, tags=("artifact",), boosts=boosts)
    play.tell(stow(play.campaign, sheet, item, 1))
    gifts = [f"+{amount} {field.upper()}" for field, amount in boosts.items()]
    play.tell(noted("artifact_gives", gifts=gifts))
    follow_max_hp(play, sheet)
    warn(play, sheet)


def follow_max_hp(play: SurvivalPlay, before: SurvivalSheet) -> None:
    """An artifact's HP come with it, but only the first time: putting it on again heals nothing."""
    sheet = play.campaign.sheets[before.id]
    fresh = {item.id for item in sheet.gear} - {item.id for item in before.gear}
    if fresh and sheet.alive and (gained := numbers.max_hp(sheet) - numbers.max_hp(before)) > 0:
        play.campaign.update(sheet, hp=sheet.hp + gained)


def warn(play: SurvivalPlay, sheet: SurvivalSheet) -> None:
    sheet = play.campaign.sheets[sheet.id]
    play.tell(Outfitted(who=sheet.who))
    if toll := numbers.artifacts_beyond_grace(sheet):
        watches = -((numbers.exhaustion(sheet) - harm.DEAD) // toll)
        play.tell(noted("beyond_grace", who=sheet.who, toll=toll, watches=watches))
