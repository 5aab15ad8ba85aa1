"""What a player may see and do. Whatever is not allowed here is denied."""

from collections.abc import Iterator, Mapping, Sequence

from assistant.memory.views import Recapped
from assistant.session import result as notices
from assistant.session.result import Notice, Result, RollNews
from assistant.session.viewer import Viewer
from models import events
from models.campaign.sheet import Who
from models.commands import Command, CommandName
from models.events import Event
from models.intents import COINS, Intent
from models.questions import Question
from models.refusal import Refusal
from models.views import Desk, SheetViews, TableView
from models.words import slug

# These are about whatever is open, and a player's line reaches only their own.
_UNADDRESSED: set[CommandName] = {
    "answer", "take", "accept", "decline", "result", "roll", "random", "back", "cancel", "undo",
    "scene", "roster", "help", "ask", "recap", "show_store", "where",
    "note", "change_note", "remove_note", "list_papers", "create", "villagers",
}  # fmt: skip
_MOST_VILLAGERS = 4  # that a player with nobody left may roll up
_PUBLIC_PAGES = {"sheet", "scene", "rows", "everyone", "villagers", "help", "store", "where"}
# Any other note is public only if it is about the party, and names no foe.
PUBLIC_NOTES = {
    "note", "counted_as",
    "cancelled", "roll_again", "call_changed", "late_bonus", "critical",
    "list_price", "priced", "spell_roll", "set_out", "journey_days", "arrived", "camp", "camp_made",
    "recovery", "light_now", "surroundings", "travelled", "halted", "keeps_until", "fight_over",
    "no_wall", "searched", "moonlit", "moonless", "light_lasts", "read_aloud",
    "clock_stands", "clock_full", "listened",
    "set_out_for", "short_of", "local_price",
}  # fmt: skip
_FOR_THE_SPEAKER = {"took", "help_nearest", "declined"}  # they may hold the GM's words or prep
_OF_ONE_SHEET = (
    events.DiceRolled | events.Listed | events.Healed | events.Created | events.Debilitated
    | events.ConditionEnded | events.Restored | events.Levelled | events.MarkedXp | events.Granted
    | events.PoolChanged | events.GearChanged | events.Outfitted | events.Exhausted
    | events.SpotlightGiven | events.BonusEnded
)  # fmt: skip
_FOR_ALL = (
    events.StatusChanged | events.Added | events.Removed | events.SceneEnded | events.SessionEnded
    | events.TimePassed | events.SteppedBack | events.Entered | events.Left | events.StoreChanged
)  # fmt: skip


def permitted(
    viewer: Viewer, intent: Intent, table: TableView, commands: Mapping[CommandName, Command]
) -> Intent:
    """The intent as a player may play it: about their own character, unless it says otherwise."""
    if viewer.is_gm:
        return intent
    is_reply = intent.name not in commands
    overrules = "anyway" in intent.tags or _is_a_ruling(intent)
    if overrules or not (is_reply or commands[intent.name].players):
        raise Refusal("gm_calls")
    if intent.name in ("create", "villagers"):
        return _for_their_own_seat(viewer, intent, table)
    allowed = [who.name for who in viewer.characters]
    if intent.name == "show":
        allowed = [one.name for one in table.present.values() if one.kind != "monster"]
    if intent.name not in _UNADDRESSED and not intent.actors:
        intent = intent.about((_obvious(viewer, table).name,))
    if others := [name for name in (*intent.actors, *intent.helpers) if name not in allowed]:
        raise Refusal("not_yours", name=others[0])
    return intent


def _is_a_ruling(intent: Intent) -> bool:
    """Goods from nowhere, a price, damage that no dice gave, or what the party holds."""
    if intent.store:
        return intent.name != "show_store"
    match intent.name:
        case "give":
            return "handed" not in intent.tags
        case "buy" | "sell":
            return intent.amount is not None or any(good.item == COINS for good in intent.goods)
        case "damage" | "attack":
            return bool(intent.targets and (intent.amount is not None or intent.dice))
        case "unmark":
            return "spell" not in intent.tags
        case "undo":
            return (intent.count or 1) > 1 or bool(intent.title)
        case "list_papers":
            return intent.tags != ("note",)
    return False


def _for_their_own_seat(viewer: Viewer, intent: Intent, table: TableView) -> Intent:
    if intent.text and slug(intent.text) != "me" and not viewer.goes_by(intent.text):
        raise Refusal("gm_calls")
    if intent.name == "villagers":
        playing = any(table.present[who.id].in_play for who in viewer.characters)
        if playing or (intent.count or 1) > _MOST_VILLAGERS:
            raise Refusal("own_villagers", most=_MOST_VILLAGERS)
    elif any(viewer.goes_by(question.player) for question in table.questions):
        raise Refusal("finish_first")
    return intent.but(text=viewer.player)


def _obvious(viewer: Viewer, table: TableView) -> Who:
    if not viewer.characters:
        raise Refusal("no_character_yet")
    living = [who for who in viewer.characters if table.present[who.id].in_play]
    lit = [who for who in living if who.id == table.spotlight]
    if len(candidates := lit or living or viewer.characters) > 1:
        raise Refusal("which_of_yours", names=candidates)
    return candidates[0]


def table_for(viewer: Viewer, table: TableView) -> TableView:
    if viewer.is_gm:
        return table
    ours = [id for id, one in table.present.items() if one.kind != "monster"]
    questions = [_blind(question) for question in viewer.asked(table.questions)]
    own_notes = [note for note in table.desk.notes if viewer.goes_by(note.player)]
    asked = {question.flow for question in questions}
    return TableView(
        book=table.book,
        present=table.present,
        sheets=SheetViews(ours, lambda id: table.sheets[id].but(secrets=())),
        spotlight=table.spotlight,
        surroundings=table.surroundings,
        location=table.location,
        flows=[flow for flow in table.flows if flow.id in asked or viewer.owns(flow.actor)],
        questions=questions,
        stores=table.stores,
        offers=[offer for offer in table.offers if viewer.owns(offer.owner) and not offer.places],
        desk=Desk(notes=[*own_notes, *(note for note in table.desk.notes if not note.secret)]),
    )


def result_for(viewer: Viewer, result: Result) -> Result:
    """Of another's line, only what happened in the game is passed on."""
    if viewer.is_gm:
        return result
    own, table = viewer.player == result.speaker.player, table_for(viewer, result.table)
    news = (_unsealed(viewer, one, own=own) for one in result.told)
    told = (seen for one in news for seen in _seen(one, table, own=own))
    rolls = (seen for roll in result.rolls.rolls for seen in _roll(roll, table))
    return Result(
        status=result.status,
        table=table,
        speaker=result.speaker,
        intents=result.intents if own else (),
        told=list(told),
        rolls=RollNews(list(rolls), result.rolls.withdrawn),
        waiting=notices.Waiting(table.questions) if result.waiting else None,
    )


def _unsealed(viewer: Viewer, news: Event | Notice, *, own: bool) -> Event | Notice:
    """A player's own notes are no secret from them, and their list of notes holds no others."""
    match news:
        case events.Noted() if viewer.goes_by(news.player):
            return news.but(secret=False)
        case events.Shown(page="desk", topic="note") if own:
            return news.but(secret=False)
    return news


def _seen(news: Event | Notice, table: TableView, *, own: bool) -> Iterator[Event | Notice]:
    if isinstance(news, Event):
        yield from () if news.secret else _event(news, table, own=own)
        return
    if isinstance(news, notices.Stepped) and news.way == "undo" and news.player and not own:
        yield events.noted("stepped_theirs", player=news.player)
    match news if own else None:
        case notices.Refused() as refused:
            plain = _all_ours(_named_in(refused.values), table)
            yield refused.but(may_overrule=False) if plain else notices.Refused("gm_calls", {})
        case notices.Stepped() as stepped:
            yield stepped.but(gist="")  # it was worded for the GM
        case notices.Failed():
            yield notices.Refused("tell_the_gm", {})
        case Recapped(story=story, going_on=going_on):
            yield Recapped(story and story.without_foes_numbers(), going_on)
        case notices.PassedOver() | notices.Suggested():
            yield news


def _event(event: Event, table: TableView, *, own: bool) -> Iterator[Event | Notice]:
    match event:
        case events.Rolled():
            yield from _roll(event, table)
        case events.Damaged() | events.Wounded() if event.who.id not in table.sheets:
            yield notices.Struck(event.who, event.amount)
        case events.Damaged():
            yield event.but(armor=max(0, event.armor - event.piercing), piercing=0)
        case _ if own and _was_asked_for(event, table):
            yield event
        case events.Noted():
            named = _named_in(event.values)
            is_known = named or event.player or event.note in PUBLIC_NOTES
            if is_known and _all_ours(named, table):
                yield event
        case events.Wounded():
            yield event
        case _ if isinstance(event, _FOR_ALL):
            yield event
        case _ if isinstance(event, _OF_ONE_SHEET) and event.who and event.who.id in table.sheets:
            yield event


def _was_asked_for(event: Event, table: TableView) -> bool:
    """What only the one who spoke is shown."""
    match event:
        case events.Noted():
            return event.note in _FOR_THE_SPEAKER
        case events.Shown():
            return event.page in _PUBLIC_PAGES or (event.page, event.topic) == ("desk", "note")
        case events.DiceRolled(who=None):  # for a sheet that is still to come
            return any(question.player for question in table.questions)
    return isinstance(event, events.Asked)


def _roll(roll: events.Rolled, table: TableView) -> Iterator[events.Rolled]:
    """The GM's own dice, and a foe's, stay behind the screen."""
    if roll.who and roll.who.id in table.sheets and not roll.secret:
        yield roll.but(needed=None) if roll.opposed else roll


def _blind(question: Question) -> Question:
    return question.but(values=question.values | {"needed": "?"}) if question.opposed else question


def _named_in(values: Mapping[str, object]) -> list[Who]:
    flat = (v for one in values.values() for v in (one if isinstance(one, list | tuple) else [one]))
    return [value for value in flat if isinstance(value, Who)]


def _all_ours(named: Sequence[Who], table: TableView) -> bool:
    return all(who.id in table.sheets for who in named)
