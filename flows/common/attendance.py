"""Who is playing tonight: sitting out, retiring and coming back."""

from flows.engine import cast
from flows.engine.play import Play
from flows.engine.registry import handles, reacts_to
from models.campaign.sheet import Attendance, Sheet
from models.events import Noted, Returned, SessionEnded, Shown, noted
from models.intents import Intent
from models.refusal import Refusal


@handles("away")
def away(play: Play, intent: Intent) -> None:
    if "not_yet" in intent.tags:
        raise Refusal("away_later")
    if intent.title:
        example = next((sheet.name for sheet in play.campaign.party), "Lux")
        raise Refusal("plays_nobody", player=intent.title, name=example)
    how: Attendance = "on leave" if "open_ended" in intent.tags else "away"
    sheets = _living(play, intent)
    for sheet in sheets:
        if sheet.attendance == "retired":
            raise Refusal("is_absent", who=sheet.who, how=sheet.attendance)
        sit_out(play, sheet, how)
    play.tell(_about("away_tonight" if how == "away" else "on_leave", sheets))


@handles("retire")
def retire(play: Play, intent: Intent) -> None:
    sheets = _living(play, intent)
    for sheet in sheets:
        sit_out(play, sheet, "retired")
    play.tell(_about("retired", sheets))


@handles("attend")
def attend(play: Play, intent: Intent) -> None:
    """ "Everyone is back" leaves the retired in peace."""
    named = _living(play, intent) if intent.actors else []
    everyone = not named or named == play.campaign.party
    among = _absent(play, "away", "on leave") if everyone else named
    if back := [sheet for sheet in among if not sheet.in_play]:
        _bring_back(play, back)
        play.tell(_about("is_back", back))
    else:
        play.tell(noted("none_away") if everyone else _about("not_away", named))


@handles("roster")
def roster(play: Play, intent: Intent) -> None:
    characters = (sheet for sheet in play.campaign.sheets.values() if sheet.kind == "character")
    play.tell(Shown(page="rows", sheets=cast.ids(characters)))


@reacts_to(SessionEnded)
def close_evening(play: Play, event: SessionEnded) -> None:
    if back := _absent(play, "away"):
        _bring_back(play, back)
        play.tell(_about("back_next_time", back))


def open_evening(play: Play) -> None:
    """After a long pause, where the last evening was never ended in so many words."""
    if back := _absent(play, "away"):
        _bring_back(play, back)
        play.tell(_about("back_tonight", back))


def sit_out(play: Play, sheet: Sheet, how: Attendance) -> None:
    """A roll that waits for them would hold up the rest, so it goes."""
    play.campaign.update(sheet, attendance=how)
    for flow in play.flows():
        if (
            flow.of_the_moment
            and flow.actor == sheet.id
            and flow.procedure.id in play.campaign.procedures
        ):
            play.cancel(flow.procedure)
    if play.campaign.scene.spotlight == sheet.id:
        cast.give_spotlight(play, None)


def _bring_back(play: Play, sheets: list[Sheet]) -> None:
    """They are owed no spotlight for the time that they missed."""
    campaign, turns = play.campaign, play.campaign.scene.turns
    fewest = min((turns.get(sheet.id, 0) for sheet in campaign.party), default=0)
    behind = {sheet.id: fewest for sheet in sheets if turns.get(sheet.id, 0) < fewest}
    campaign.put(campaign.scene.but(turns=turns | behind))
    for sheet in sheets:
        campaign.update(sheet, attendance="here")
    play.tell(Returned(sheets=cast.ids(sheets)))


def _living(play: Play, intent: Intent) -> list[Sheet]:
    sheets = cast.actors(play, intent)
    if dead := [sheet for sheet in sheets if not sheet.alive]:
        raise Refusal("beyond_attending", who=dead[0].who)
    return sheets


def _absent(play: Play, *how: Attendance) -> list[Sheet]:
    return [s for s in play.campaign.sheets.values() if s.alive and s.attendance in how]


def _about(note: str, sheets: list[Sheet]) -> Noted:
    """With a name to bring them back by. A player's stands for several, but not for the retired."""
    player = sheets[0].player if sheets[1:] and note != "retired" else ""
    return noted(note, who=[sheet.who for sheet in sheets], name=player or sheets[0].name)
