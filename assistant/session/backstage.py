"""Working out what only the GM's screen shows. No line of play waits for any of it."""

from assistant.session.session import Session
from assistant.storage.campaign_file import Undoable
from flows.common.review import reviewable
from flows.engine.odds import odds_of
from flows.engine.progress import progress_of
from models.backstage import Backstage, LastLine


def backstage_of(session: Session) -> Backstage:
    play, file = session.ledger.play(), session.ledger.file
    flows, numbers = play.flows(), session.conversation.number_the_review()
    return Backstage(
        progress={flow.procedure.id: progress_of(flow) for flow in flows},
        odds={flow.procedure.id: odds for flow in flows if (odds := odds_of(play, flow))},
        review=[reviewable(play, entry, numbers[id]) for id, entry in play.campaign.review.items()],
        to_undo=_line(file.entry(file.head)),
        to_redo=_line(file.entry(file.head + 1)),
    )


def _line(entry: Undoable | None) -> LastLine | None:
    return LastLine(entry.gist or entry.said, entry.speaker) if entry else None
