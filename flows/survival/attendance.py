"""The end of an evening, and where those who missed it are found."""

from flows.engine.registry import handles, reacts_to
from flows.survival.play import SurvivalPlay
from models.events import Returned, SessionEnded
from models.intents import Intent
from models.survival import company


@handles("end_session")
def end_session(play: SurvivalPlay, intent: Intent) -> None:
    play.tell(SessionEnded())


@reacts_to(Returned)
def rejoin(play: SurvivalPlay, event: Returned) -> None:
    """The group that they were in may have moved on, so they join the one that play follows."""
    company.gather(play.campaign, [play.campaign.sheets[id] for id in event.sheets])
