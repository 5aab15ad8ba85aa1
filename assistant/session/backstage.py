"""Working out what only the GM's screen shows. No line of play waits for any of it."""

from assistant.session.aiming import journal_key
from assistant.session.session import Session
from assistant.storage.campaign_file import Undoable
from flows.common.review import reviewable
from flows.engine.odds import odds_of
from flows.engine.progress import progress_of
from models.backstage import Backstage, LastLine

_MOST_LISTED = 20  # so that a long evening's review does not slow every line


def backstage_of(session: Session) -> Backstage:
    play, file = session.ledger.play(), session.ledger.file
    flows, numbers = play.flows(), session.conversation.number_the_review()
    entries = sorted(play.campaign.review.values(), key=lambda e: (not e.lacks, -numbers[e.id]))
    return Backstage(
        progress={flow.procedure.id: progress_of(flow) for flow in flows},
        odds={flow.procedure.id: odds for flow in flows if (odds := odds_of(play, flow))},
        review=[reviewable(play, entry, numbers[entry.id]) for entry in entries[:_MOST_LISTED]],
        unlisted=len(entries[_MOST_LISTED:]),
        to_undo=_line(file.entry(file.head)),
        to_redo=_line(file.entry(file.head + 1)),
        journal_key=journal_key(file.head),
    )


def _line(entry: Undoable | None) -> LastLine | None:
    return LastLine(entry.gist or entry.said, entry.speaker) if entry else None
