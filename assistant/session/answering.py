"""Acting on a line that the conversation has judged, or refusing it."""

import time
from collections.abc import Sequence

from assistant.memory.recalling import with_recollections
from assistant.packs.at_table import with_file_read
from assistant.session import aiming, audience, rolls, unjournalled
from assistant.session import result as notices
from assistant.session.conversation.conversation import Held, Judged
from assistant.session.conversation.ruling import Ruling
from assistant.session.misreadings import better_put
from assistant.session.result import Result, Status
from assistant.session.sitting import Sitting
from assistant.session.topics import with_topic_found
from assistant.session.viewer import Viewer
from flows.engine.overheard import Overheard
from models.events import noted
from models.intents import Intent
from models.refusal import AgainstTheRules, BadThrow, Refusal


def answer(sitting: Sitting, judged: Judged) -> Result:
    talk, line, intents = sitting.conversation, judged.line, judged.ruling.intents
    if judged.speaker.is_gm and [intent.name for intent in intents] == ["why"]:
        last = talk.last
        explained = last and notices.Explained(last.line.said, last.reading, last.ruling)
        return sitting.result("done", explained or noted("nothing_read"))
    talk.last = judged if line.said and judged.speaker.is_gm else talk.last
    if fault := judged.reading.fault:
        raise better_put(sitting.ledger, line.said, fault) if judged.speaker.is_gm else fault
    if judged.ruling.verdict == "ignore":
        negated = [notices.PassedOver()] if line.meant and line.said else []
        return sitting.result("ignored", *negated, asking=bool(negated))
    if judged.ruling.verdict == "suggest":
        choices = judged.reading.choices
        talk.suggest(judged.speaker, line.said, intents, choices=choices)
        return sitting.result("suggested", notices.Suggested(intents[0], choices), asking=False)
    result = _act(sitting, judged)
    if line.meant and (unread := judged.reading.unread):
        return result.but(told=[*result.told, notices.PassedOver(unread)])
    return result


def refuse(sitting: Sitting, judged: Judged, refusal: Refusal) -> Result:
    """Overheard talk is never refused: it is passed over, or the roll is asked for again."""
    talk, line, intents = sitting.conversation, judged.line, judged.ruling.intents
    against_the_rules = isinstance(refusal, AgainstTheRules) and bool(intents)
    if judged.speaker.is_gm:
        talk.refused = Held(line.said, intents) if against_the_rules else None
    if "line" in refusal.values and refusal.reason == "near_miss":
        mended = str(refusal.values["line"])
        talk.suggest(judged.speaker, mended, talk.read(mended, judged.speaker).intents)
    if line.meant and refusal.reason in ("answer_first", "not_yes_or_no"):
        talk.renew()
    status: Status = "refused"
    if not line.meant:
        awaited = isinstance(refusal, BadThrow) and any(q.roll for q in talk.questions)
        status = "asked" if awaited else "ignored"
    may_overrule = against_the_rules and refusal.reason != "near_miss"
    return sitting.result(status, notices.Refused(refusal.reason, refusal.values, may_overrule))


def _act(sitting: Sitting, judged: Judged) -> Result:
    talk, line, speaker = sitting.conversation, judged.line, judged.speaker
    suggested, refused = talk.suggested(speaker), talk.refused
    talk.drop_held(speaker)
    said, intents = line.said, judged.ruling.intents
    overheard = None if line.meant else as_overheard(said, judged.ruling)
    if intents[0].name == "accept" and suggested:
        said, intents = suggested.said, suggested.picked(intents[0].count or 1, speaker)
        overheard = as_overheard(said, suggested.ruling) if suggested.ruling else None
    elif overheard:
        said = f"heard: {said}"
    first = intents[0] if speaker.is_gm else _prepared(sitting, speaker, intents[0])
    is_replaced = first.name == "undo" and len(intents) > 1
    if not is_replaced and (result := unjournalled.carry_out(sitting, judged, first)):
        return result
    match first.name:
        case "new_move":
            return _add_move(sitting, said, first)
        case "first_evening" if sitting.game_named:
            intents = (first.but(tags=("game_named",)),)
        case "decline" if suggested:
            return sitting.result("done", noted("declined"))
        case "accept":
            asked = audience.table_for(speaker, sitting.ledger.table).questions
            raise Refusal("not_yes_or_no" if asked else "nothing_asked")
        case "anyway" if refused:
            said = refused.said
            intents = tuple(i.but(tags=(*i.tags, "anyway")) for i in refused.intents)
        case "anyway":
            raise Refusal("no_refusal")
    if intents[0].name == "undo":
        return _in_its_place(sitting, judged, said, intents)
    return _commit(sitting, judged, said, intents, overheard)


def _prepared(sitting: Sitting, speaker: Viewer, intent: Intent) -> Intent:
    """With what the flows cannot look up for themselves, and within the speaker's rights."""
    ledger = sitting.ledger
    if intent.name == "help":
        intent = with_topic_found(
            ledger.game.book, audience.table_for(speaker, ledger.table).desk.monsters, intent
        )
    intent = audience.permitted(speaker, intent, ledger.table, ledger.reader.grammar.commands)
    if intent.name == "use_pack":
        return with_file_read(ledger.play(), intent, ledger.file.warnings.append)
    return intent


def _add_move(sitting: Sitting, said: str, intent: Intent) -> Result:
    """No flow can, since its trigger has to be tried against the lexicon."""
    from assistant.packs.written_moves import add_typed

    sitting.load_engine()
    events = sitting.ledger.record(said, lambda play: add_typed(play, intent.text or "")).events
    return sitting.result("done", *events).but(intents=[intent])


def _in_its_place(sitting: Sitting, judged: Judged, said: str, intents: Sequence[Intent]) -> Result:
    """The last line is taken back and another is played, or neither."""
    undone = unjournalled.step(sitting, judged, _prepared(sitting, judged.speaker, intents[0]))
    try:
        result = _commit(sitting, judged, said, intents[1:], None)
    except Refusal:
        unjournalled.step(sitting, judged, Intent(name="redo"))
        raise
    news = result.rolls._replace(withdrawn=[*undone.rolls.withdrawn, *result.rolls.withdrawn])
    return result.but(intents=intents, told=[*undone.told, *result.told], rolls=news)


def _commit(
    sitting: Sitting,
    judged: Judged,
    said: str,
    intents: Sequence[Intent],
    overheard: Overheard | None,
) -> Result:
    ledger = sitting.ledger
    before = {question.flow: question for question in ledger.table.questions}
    in_mind = {flow.id for flow in ledger.table.flows if not flow.neglected}
    sitting.load_engine()
    ready = [_prepared(sitting, judged.speaker, intent) for intent in intents]
    passed_by = aiming.passed_by(judged.aim, ledger.table)
    events, explaining = ledger.commit(said, ready, overheard, judged.speaker, passed_by)
    sitting.conversation.follow(judged.line, ready, events)
    asked = any(before.get(question.flow) != question for question in ledger.table.questions)
    offered = all("offered" in intent.tags for intent in intents)
    status: Status = "asked" if asked else "suggested" if offered else "done"
    told = with_recollections(ledger, events)
    result = sitting.result(status, *told, *map(notices.Idea, explaining.ideas))
    assert result.waiting is not None
    is_repeat = [*before.values()][:1] == [*ledger.table.questions[:1]]
    aside = [flow.title for flow in ledger.table.flows if flow.neglected and flow.id in in_mind]
    waiting = result.waiting._replace(is_repeat=is_repeat, set_aside=aside * judged.line.meant)
    return result.but(
        intents=intents,
        rolls=rolls.after_line(ledger.file, ledger.campaign, events),
        waiting=waiting._replace(guided=explaining.asked, why=explaining.why),
    )


def as_overheard(said: str, ruling: Ruling) -> Overheard:
    return Overheard(said, time.time(), ruling.addressed, ruling.likely, ruling.moves, ruling.stale)
