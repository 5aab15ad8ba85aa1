"""From the names in an intent to sheets, by way of the spotlight."""

from collections.abc import Iterable

from flows.engine.play import Play
from models.campaign.sheet import S, Sheet
from models.intents import Intent
from models.refusal import Refusal
from models.rulebook.effects import Option


class Unsaid(Exception):
    """The line does not say who, so the dispatcher asks."""


def named(play: Play[S], names: tuple[str, ...]) -> list[S]:
    sheets = {sheet.name: sheet for sheet in play.campaign.sheets.values()} if names else {}
    if missing := [name for name in names if name not in sheets]:
        raise Refusal("no_such_sheet", name=missing[0])
    return [sheets[name] for name in dict.fromkeys(names)]


def in_spotlight(play: Play[S]) -> S | None:
    party = play.campaign.party
    if play.overheard:
        lit = next((sheet for sheet in party if sheet.name == play.overheard.addressed), None)
    else:
        lit = next((sheet for sheet in party if sheet.id == play.campaign.scene.spotlight), None)
    return lit or (party[0] if len(party) == 1 else None)


def actors(play: Play[S], intent: Intent) -> list[S]:
    """Whoever was named, or else whoever has the spotlight."""
    if intent.actors:
        return named(play, intent.actors)
    if sheet := in_spotlight(play):
        return [sheet]
    raise Unsaid if play.campaign.party else nobody_here(play)


def actor(play: Play[S], intent: Intent) -> S:
    sheet, *others = actors(play, intent)
    if others:
        raise Refusal("one_at_a_time")
    return sheet


def whole_party(play: Play[S]) -> list[S]:
    """For what everyone does together, which is the GM's to call."""
    if play.seat is not None:
        raise Refusal("gm_calls")
    if not play.campaign.party:
        raise nobody_here(play)
    return play.campaign.party


def nobody_here(play: Play) -> Refusal:
    absent = [s.who for s in play.campaign.sheets.values() if s.alive and not s.in_play]
    return Refusal("all_absent", who=absent[-1]) if absent else Refusal("no_party")


def ids(sheets: Iterable[Sheet]) -> tuple[int, ...]:
    return tuple(sheet.id for sheet in sheets)


def as_options(sheets: Iterable[Sheet]) -> tuple[Option, ...]:
    return tuple(Option(label=sheet.name) for sheet in sheets)


def give_spotlight(play: Play, sheet: Sheet | None) -> None:
    scene = play.campaign.scene
    if sheet is None or sheet.attendance != "here":
        play.campaign.put(scene.but(spotlight=None))
    elif sheet.kind == "character" and sheet.id != scene.spotlight:
        turns = scene.turns | {sheet.id: scene.turns.get(sheet.id, 0) + 1}
        play.campaign.put(scene.but(spotlight=sheet.id, turns=turns))
