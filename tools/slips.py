"""Slips that mypy must catch. If it stops catching one, the unused `ignore` fails the check."""

from flows.engine.play import Play
from flows.engine.registry import handles
from models.campaign.sheet import Sheet
from models.intents import Intent


@handles("spotlihgt")  # type: ignore[arg-type]
def slips(play: Play, sheet: Sheet, intent: Intent) -> None:
    play.campaign.update(sheet, hpp=3)  # type: ignore[call-arg]
    play.campaign.update(sheet, xp=3)  # type: ignore[call-arg]
    sheet.but(hp="seven")  # type: ignore[arg-type]
    sheet.but(status="zombie")  # type: ignore[arg-type]
    play.send(1, "anwser")  # type: ignore[arg-type]
    Intent(name="dammage")  # type: ignore[arg-type]
    if intent.name == "heel":  # type: ignore[comparison-overlap]
        return
    if "advantge" in intent.tags:  # type: ignore[operator]
        return
