"""The commands that are no line of the journal: undo, the door, voices and leaving."""

import re

from assistant.session import rolls, taking_back
from assistant.session.conversation.conversation import Judged
from assistant.session.result import Notice, Result
from assistant.session.sitting import Sitting
from models.events import Event, noted
from models.input import Input
from models.intents import Intent
from models.refusal import Refusal


def carry_out(sitting: Sitting, judged: Judged, intent: Intent) -> Result | None:
    """None for any other command."""
    match intent.name:
        case "undo" | "redo":
            return step(sitting, judged, intent)
        case "share" | "screen" | "free_seat":
            return sitting.result("done", _at_the_door(sitting, intent), asking=False)
        case "voices":
            party = sitting.ledger.campaign.party
            from assistant.session import voices

            return sitting.tell(voices.carry_out(intent, sitting.ears, party, sitting.seated))
        case "tutorial" | "quit" if judged.line.remote:
            raise Refusal("terminal_only")
        case "tutorial":
            return sitting.result("done", asking=False)  # the host sets its table
        case "quit":
            goodbye = sitting.result("done", noted("goodbye"), asking=False)
            return goodbye.but(intents=[intent])
    return None


def step(sitting: Sitting, judged: Judged, intent: Intent) -> Result:
    ledger, head = sitting.ledger, sitting.ledger.file.head
    whose = sitting.viewer(Input("", _whose(intent))) if intent.title else judged.speaker
    if not whose.is_gm:
        taking_back.bring_to_the_end(ledger.file, whose, judged.speaker)
    steps = ledger.step(intent)
    sitting.conversation.start_afresh(judged.line)
    news = rolls.between(ledger.file, ledger.campaign, head, ledger.file.head)
    return sitting.result("done", *steps).but(intents=[intent], rolls=news)


def _at_the_door(sitting: Sitting, intent: Intent) -> Event | Notice:
    if sitting.door is None:
        raise Refusal("no_door")
    if intent.name == "share":
        return sitting.door.share()
    if intent.name == "screen":
        return noted("web_screen", link=sitting.door.gm_link)
    name = _whose(intent)
    if not sitting.door.free(name):
        raise Refusal("seat_is_free", name=name)
    return noted("seat_freed", name=name)


def _whose(intent: Intent) -> str:
    return re.sub(r"['\u2019]s?$", "", intent.title or "")
