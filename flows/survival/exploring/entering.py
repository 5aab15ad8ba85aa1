"""What going from one prepared place to another means in this game."""

from flows.engine.registry import handles, reacts_to
from flows.places import going
from flows.survival.exploring import groups, nights
from flows.survival.exploring.surroundings import tell_surroundings
from flows.survival.fighting.combat import CombatChart, under_way
from flows.survival.play import SurvivalPlay
from models.events import Entered, noted
from models.intents import Intent
from models.survival import company


@handles("go", "go_out")
def go(play: SurvivalPlay, intent: Intent) -> None:
    """The group that play follows goes together. A fight ends first, or its foes would change."""
    if intent.actors and len(intent.actors) < len(play.campaign.party):
        groups.follow(play, intent)
    if fight := under_way(play):
        play.send(fight.procedure.id, CombatChart.end)
        play.resumed = (intent,)
        return
    was = play.campaign.here
    (going.go if intent.name == "go" else going.go_out)(play, intent)
    if play.campaign.here == was:
        return
    nights.break_camp(play, here := company.present(play.campaign))
    if intent.actors and (others := [s.who for s in here if s.name not in intent.actors]):
        play.tell(noted("went_along", who=others))
    if play.campaign.here is None:
        tell_surroundings(play)


@reacts_to(Entered)
def look_about(play: SurvivalPlay, event: Entered) -> None:
    tell_surroundings(play)
