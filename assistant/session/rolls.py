"""Which rolls a line has settled, corrected or taken back."""

from collections.abc import Iterable, Iterator, Sequence

from assistant.exchange.evenings import Hindsight, events_of
from assistant.session.result import RollNews
from assistant.storage.campaign_file import CampaignFile
from assistant.storage.journal_lines import JournalLine
from models.campaign.campaign import Campaign
from models.events import Event, Rolled, SteppedBack, TakenBack


def after_line(file: CampaignFile, campaign: Campaign, told: Sequence[Event]) -> RollNews:
    rolls = list({e.id: e for e in told if isinstance(e, Rolled)}.values())
    voids = any(isinstance(e, TakenBack | SteppedBack) for e in told)
    if not voids:
        return RollNews(rolls)
    return RollNews(rolls, between(file, campaign, file.head - 1, file.head).withdrawn)


def between(file: CampaignFile, campaign: Campaign, old_head: int, new_head: int) -> RollNews:
    """The journal is read back only as far as the oldest roll that these lines could touch."""
    low, high = sorted((old_head, new_head))
    lines = [line for _, line in zip(range(high - low), file.looking_back(high), strict=False)]
    if (oldest := min(_ids_touched(lines), default=None)) is None:
        return RollNews()
    old, new = (_standing(file, campaign, head, oldest) for head in (old_head, new_head))
    rolls = [roll for id, roll in new.items() if old.get(id) != roll]
    return RollNews(rolls[::-1], [id for id in old if id not in new][::-1])


def _ids_touched(lines: Iterable[JournalLine]) -> Iterator[int]:
    for line in lines:
        for event in events_of(line):
            if isinstance(event, Rolled):
                yield event.id
            elif isinstance(event, TakenBack):
                yield event.moment
            elif isinstance(event, SteppedBack):
                yield from (id for kind, id, _, _ in line.changes if kind in ("step", "moment"))


def _standing(file: CampaignFile, campaign: Campaign, head: int, oldest: int) -> dict[int, Rolled]:
    hindsight, found = Hindsight(campaign), dict[int, Rolled]()
    for line in file.looking_back(head):
        for event in hindsight.standing(line):
            if isinstance(event, Rolled) and event.id >= oldest:
                found.setdefault(event.id, event)
        counted = (before for kind, _, before, _ in line.changes if kind == "counters" and before)
        if any(before.get("ids", oldest) < oldest for before in counted):
            break
    return found
