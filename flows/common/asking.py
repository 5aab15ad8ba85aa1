"""Questions about the table, which are answered from its views and never change it."""

from flows.engine import cast
from flows.engine.play import Play
from flows.engine.registry import handles
from models.events import Asked
from models.intents import Intent
from models.words import slug


@handles("ask")
def ask(play: Play, intent: Intent) -> None:
    item = intent.item or slug(intent.title or "")
    sheets = tuple(cast.ids(cast.named(play, intent.actors)))
    play.tell(Asked(topic=intent.options[0], item=item, sheets=sheets))
