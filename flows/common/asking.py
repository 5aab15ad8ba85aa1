"""Questions about the table, which are answered from its views and never change it."""

from flows.engine.play import Play
from flows.engine.registry import handles
from models.events import Asked
from models.intents import Intent
from models.words import slug


@handles("ask")
def ask(play: Play, intent: Intent) -> None:
    play.tell(Asked(topic=intent.options[0], item=intent.item or slug(intent.title or "")))
