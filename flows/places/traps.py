"""A place's traps: sprung, disarmed, and set again."""

import re

from flows.engine import cast
from flows.engine.play import Play
from flows.engine.registry import handles
from models.campaign import atlas
from models.campaign.scene import Offer
from models.events import secret
from models.intents import Intent
from models.refusal import Refusal
from models.words import slug

_DICE = re.compile(r"\b\d{0,2}d\d{1,3}(?:[+-]\d{1,2})?\b")
_STATES = ("sprung", "disarmed")


@handles("trap")
def change(play: Play, intent: Intent) -> None:
    """Damage that the trap's words give is offered, since its victim may yet dodge."""
    campaign, here = play.campaign, play.campaign.here
    if here is None:
        raise Refusal("nowhere_yet")
    visit = atlas.visit(campaign, here)
    state = next((state for state in _STATES if state in intent.tags), "")
    words = {*slug(intent.title or "").split("_")} - {"", "the", "a", "trap"}
    fitting = [trap for trap in here.traps if words <= {*slug(trap).split("_")}]
    if not fitting:
        raise Refusal("no_such_trap", place=here.name, traps=here.traps or "none")
    open_to_it = [trap for trap in fitting if (slug(trap) in visit.traps) != bool(state)]
    if not open_to_it:
        play.insist("trap_already", trap=fitting[0], state=visit.traps.get(slug(fitting[0]), "set"))
    trap, *others = open_to_it or fitting
    if others:
        raise Refusal("which_trap", traps=[trap, *others])
    rest = {key: was for key, was in visit.traps.items() if key != slug(trap)}
    campaign.put(visit.but(traps=rest | ({slug(trap): state} if state else {})))
    play.tell(secret("trap_now", trap=trap, state=state or "set again"))
    victims, dice = cast.named(play, intent.actors), _DICE.search(trap)
    if state == "sprung" and victims and dice:
        harm = Intent(name="damage", actors=intent.actors, dice=dice[0])
        if re.search(r"ignor\w+ armou?r", trap, re.IGNORECASE):
            harm = harm.but(tags=("ignores_armor",))
        play.offer(Offer(owner=victims[0].id, label="Damage", text=dice[0], intent=harm))
