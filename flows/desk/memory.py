"""Asking to look back. The session does the looking."""

from flows.engine.play import Play
from flows.engine.registry import handles
from models.events import Recalled
from models.intents import Intent
from models.refusal import Refusal


@handles("briefing")
def brief(play: Play, intent: Intent) -> None:
    play.tell(Recalled(what="briefing"))


@handles("recap")
def recap(play: Play, intent: Intent) -> None:
    play.tell(Recalled(what="last_recap" if "last" in intent.tags else "recap"))


@handles("search_campaign")
def search(play: Play, intent: Intent) -> None:
    if not (words := intent.text or intent.title):
        raise Refusal("search_what")
    play.tell(Recalled(what="search", words=words))
