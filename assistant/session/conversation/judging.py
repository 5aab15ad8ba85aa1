"""From an overheard line, and all that came before it, to what should be done."""

from assistant.session.conversation import blows, echoes, evidence, mending, numbers, totals
from assistant.session.conversation.ruling import Ruling
from assistant.session.conversation.turn import Turn
from lexicon.reader import Reading
from models.intents import Intent

_CORRECTIONS = ("amend", "reassign", "forget", "undo", "redo", "reroll", "back")
_OF_THE_QUESTION = ("cancel", "random")


def judge(turn: Turn, reading: Reading) -> Ruling:
    if _is_a_weak_start(turn, reading):
        reading = reading.but(verdict="suggest", intents=reading.intents[:1])
    said = reading.intents if reading.verdict == "act" else ()
    intents: list[Intent] = []
    for intent in said:
        if _is_a_sum(turn, intent):
            continue
        if intent.name in turn.calls:
            intents += _call(turn, intent)
        elif intent.name != "result" and _is_timely(turn, intent):
            intents += echoes.sift(turn, intent)
        elif intent.name == "result" and _is_plain(turn, intents, intent):
            intents.append(intent)
    if not any(
        intent.name in ("result", "amend", "answer", "damage", "heal") for intent in intents
    ):
        intents = _with_result(turn, intents, numbers.meaning(turn))
    intents = intents or mending.agreed(turn) or blows.waived(turn)
    who = turn.who()
    if intents and who.sure and not turn.reasons and not all(i.actors for i in intents):
        turn.reasons += evidence.reasons(turn.memory, "", who.best)
    suggested = reading.intents if reading.verdict == "suggest" else ()
    if all("offered" in intent.tags for intent in intents) and (raised := mending.proposed(turn)):
        intents, suggested = [], tuple(raised)
    return Ruling(
        "act" if intents else "suggest" if suggested else "ignore",
        tuple(intents or suggested or reading.intents),
        tuple(turn.reasons),
        addressed=who.best,
        likely=who.ranked,
        moves=turn.which_move(turn.memory.fresh_stat).ranked,
        stale=frozenset(q.flow for q in turn.questions if q not in turn.reach),
    )


def _is_a_weak_start(turn: Turn, reading: Reading) -> bool:
    """A move with no roll takes effect at once, so its bare name only suggests it."""
    if reading.verdict != "act" or not (move := turn.book.moves.get(reading.intents[0].move or "")):
        return False
    steps = [step for step in reading.trace if step.intent.move == move.id and not step.doubt]
    unrolled = reading.intents[0].name == "move" and not (move.roll or move.via)
    return unrolled and not reading.intents[0].actors and all(step.weak for step in steps)


def _is_a_sum(turn: Turn, intent: Intent) -> bool:
    """ "Six, take away one, five" is a blow less armor, unless dice are out."""
    bare = intent.name == "damage" and turn.clues.cues.isdisjoint(("harm", "armor"))
    return (
        bare
        and "after_armor" in intent.tags
        and turn.memory.state == "rolling"
        and bool(turn.clues.totals)
    )


def _is_plain(turn: Turn, before: list[Intent], result: Intent) -> bool:
    """It follows its call in one breath, or is one of a list of results with their names."""
    called = any(intent.name in (*turn.calls, "initiative") for intent in before)
    return called or (len(turn.clues.totals) > 1 and bool(result.actors))


def _with_result(turn: Turn, intents: list[Intent], found: list[Intent]) -> list[Intent]:
    """A miss marks its own XP, and a total stands even if it was bought with a house rule."""
    names = {intent.name for intent in found}
    if any(intent.name in turn.calls for intent in intents):
        return found if "result" in names and numbers.is_told(turn) else intents
    kept = {None, *(pool for sheet in turn.party for pool in sheet.pools)}
    if "amend" in names:
        intents = [intent for intent in intents if intent.pool in kept]
    return [*found, *(i for i in intents if not ("result" in names and i.name == "xp"))]


def _call(turn: Turn, call: Intent) -> list[Intent]:
    """A bare stat belongs to the move under discussion, and a call said again changes nothing."""
    memory = turn.memory
    if call.name == "move" and call.move is None:
        if memory.is_fresh(memory.heard_at("reading"), "reading"):
            turn.because("reading", at=memory.heard_at("reading"))
            return []
        unnamed = call.but(tags=("unnamed",))
        discussed = totals.call_in_the_air(turn, call.stat or "") or unnamed
        if discussed.move:
            turn.reasons += evidence.reasons(memory, discussed.move, "")
        call = discussed.but(stat=call.stat, actors=call.actors, tags=(*discussed.tags, *call.tags))
    elif _is_only_a_mention(turn, call):
        return []
    turn.call = call = totals.with_its_choice(turn, call)
    return [] if _is_open(turn, call) else [call]


def _is_only_a_mention(turn: Turn, call: Intent) -> bool:
    """A weak phrase is no call just after that very roll, since the table goes on naming it."""
    memory = turn.memory
    hints = [m for m in turn.clues.mentions if m.call.move == call.move]
    if not hints or any(mention.manner == "called" for mention in hints):
        return False
    if memory.settled and memory.is_afterword(hints[-1]):
        turn.because("afterword", at=memory.settled.at)
        return True
    return False


def _is_open(turn: Turn, call: Intent) -> bool:
    move = turn.book.moves.get(call.move or "")
    new_stat = call.stat and not (move and move.roll == call.stat)
    adds = new_stat or call.targets or call.figures or call.item or call.tags
    owner = (*call.actors, turn.who().best)[0]
    return (
        not adds
        and not call.actors[1:]
        and any(
            question.role == "check"
            and question.move == evidence.key_of(call)
            and (question.owner.name if question.owner else "") == owner
            for question in turn.reach
        )
    )


def _is_timely(turn: Turn, intent: Intent) -> bool:
    """ "No, that was Lux" is about the books only just after they have changed."""
    if intent.name in _OF_THE_QUESTION:
        return bool(turn.reach) or turn.memory.is_fresh(turn.memory.changed_at)
    if intent.name in _CORRECTIONS and not turn.memory.is_fresh(turn.memory.changed_at):
        turn.because("too_late")
        return False
    last = turn.memory.settled
    if (
        intent.name == "amend"
        and intent.figures.get("modifier")
        and last
        and turn.memory.heard_since("harm", last.at)
    ):
        turn.because("harm_talk", at=turn.memory.heard_at("harm"))
        return False
    return True
