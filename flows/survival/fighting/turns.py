"""What the GM says to run a fight."""

from flows.common import gear
from flows.common.roster import remove_sheets
from flows.engine import cast
from flows.engine.registry import handles
from flows.survival.exploring import groups
from flows.survival.fighting.combat import Combat, CombatChart, under_way
from flows.survival.gear import wearing
from flows.survival.play import SurvivalPlay
from models.events import Acted, Added, noted
from models.intents import Intent
from models.refusal import Refusal
from models.survival import company, hands
from models.survival.sheet import SurvivalSheet


@handles("initiative")
def begin(play: SurvivalPlay, intent: Intent) -> None:
    if not play.campaign.party:
        raise Refusal("no_party")
    if "unsided" in intent.tags and not (intent.options or intent.targets):
        raise Refusal("whose_surprise")
    if fight := under_way(play):
        if fight.state != "initiative" or not (intent.options or intent.targets):
            raise Refusal("fight_under_way")
        play.cancel(fight.procedure)  # surprise, remembered before the dice have settled it
    groups.follow(play, intent)
    caught = cast.named(play, intent.targets)
    surprised = intent.options[0] if intent.options else _side_of(play, caught)
    dex, first = intent.figures.get("dex"), cast.ids(cast.named(play, intent.actors))
    play.start(
        Combat(surprised=surprised, caught=cast.ids(caught), foes_dex=dex, asked_first=first)
    )


def _side_of(play: SurvivalPlay, caught: list[SurvivalSheet]) -> str:
    if any(sheet.kind == "monster" for sheet in caught):
        return "enemies"
    return "party" if all(sheet in caught for sheet in company.present(play.campaign)) else ""


@handles("next_side")
def next_side(play: SurvivalPlay, intent: Intent) -> None:
    if (fight := _fight(play)).state == "initiative":
        raise Refusal("initiative_first")
    if (side := fight.summary().side) in intent.options and fight.state != "opening":
        raise Refusal("side_acts_already", side=side)
    if "party" in intent.options and fight.state == "opening":
        raise Refusal("enemies_come_first")
    play.send(fight.procedure.id, CombatChart.next_side)


@handles("turn")
def take_turn(play: SurvivalPlay, intent: Intent) -> None:
    """Reaching for an item takes the place of moving."""
    drawn = [good for good in intent.goods if hands.is_held(gear.find_item(play, good.item))]
    if drawn:
        wearing.don(play, intent.but(goods=tuple(drawn)))
        return
    _fight(play)
    how = "movement" if "movement" in intent.tags else "action"
    for sheet in cast.actors(play, intent):
        play.tell(noted(f"used_{how}", who=sheet.who))
        play.tell(Acted(who=sheet.who, how=how))


@handles("flee")
def flee(play: SurvivalPlay, intent: Intent) -> None:
    for sheet in cast.actors(play, intent):
        if sheet.kind == "monster":
            remove_sheets(play, sheet)
        else:
            _fight(play)
            play.tell(Acted(who=sheet.who, how="flee"))


@handles("rejoin")
def rejoin(play: SurvivalPlay, intent: Intent) -> None:
    fight, sheets = _fight(play), cast.actors(play, intent)
    for sheet in (sheet for sheet in sheets if sheet.id not in fight.fled and not sheet.apart):
        raise Refusal("has_not_fled", who=sheet.who)
    company.gather(play.campaign, sheets)
    play.send(
        fight.procedure.id, CombatChart.note, news=Added(who=tuple(sheet.who for sheet in sheets))
    )


@handles("morale")
def morale(play: SurvivalPlay, intent: Intent) -> None:
    """The rules give morale no roll, so the GM is shown how things stand."""
    fight = _fight(play)
    play.tell(noted("morale", lost=fight.losses, met=len(fight.foes_met)))


@handles("end_combat")
def end(play: SurvivalPlay, intent: Intent) -> None:
    play.send(_fight(play).procedure.id, CombatChart.end)


def _fight(play: SurvivalPlay) -> Combat:
    if (fight := under_way(play)) is None:
        raise Refusal("no_fight")
    return fight
