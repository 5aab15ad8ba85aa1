"""What a GM needs in mind to take a campaign up again."""

import time
from collections.abc import Iterable, Iterator

from assistant.memory.stories import is_going_on, stories
from assistant.memory.views import Briefed, Looming
from assistant.session.ledger import Ledger
from flows.engine.review import LONGEST_PAUSE
from models import events
from models.campaign.campaign import Campaign
from models.campaign.threads import open_threads
from models.story import Story

LINES_READ = 600  # a long evening's, and few enough that nobody waits


def briefing(ledger: Ledger) -> Briefed:
    campaign = ledger.campaign
    played = filter(_was_played, stories(ledger, LINES_READ))
    latest = next(played, None)
    tonight = latest if latest and is_going_on(latest) else None
    clocks = (Looming(c.name, c.filled, c.segments, c.about) for c in campaign.clocks.values())
    return Briefed(
        now=time.time(),
        last=next(played, None) if tonight else latest,
        tonight=tonight,
        where=list(_where(campaign)),
        portents=_close(_dangers(campaign)),
        clocks=_close(clocks),
        threads=open_threads(campaign.fronts.values(), [*campaign.notes.values()]),
    )


def after_a_break(ledger: Ledger) -> Briefed | None:
    """A break counts from the last evening of play, so an afternoon's prep does not end it."""
    if (latest := next(ledger.file.skimming(1), None)) is None:
        return None
    brief = briefing(ledger)
    rested = brief.last or brief.now - latest.at > LONGEST_PAUSE
    return brief if rested and not brief.tonight else None


def _was_played(story: Story) -> bool:
    """Notes and new characters are also written between evenings."""

    def is_prep(beat: object) -> bool:
        is_note = isinstance(beat, events.Noted) and beat.note == "note"
        return is_note or isinstance(beat, events.Added | events.Created)

    went_places = any(chapter.place for chapter in story.chapters)
    return story.closed or went_places or bool(story.rolls) or not all(map(is_prep, story.beats))


def _where(campaign: Campaign) -> Iterator[str]:
    if here := campaign.here:
        yield here.name
        around = here.within or 0
        if whole := campaign.places.get(around) or campaign.steadings.get(around):
            yield whole.name


def _dangers(campaign: Campaign) -> Iterator[Looming]:
    for danger in (danger for front in campaign.fronts.values() for danger in front.dangers):
        if coming := next((p.text for p in danger.portents if not p.passed), None):
            yield Looming(danger.name, danger.passed, len(danger.portents), coming)


def _close(all_of_them: Iterable[Looming]) -> list[Looming]:
    """Those that are one step from their end, or under way and within two, or half gone."""

    def is_close(one: Looming) -> bool:
        left = one.of - one.passed
        return left <= 1 or (one.passed > 0 and left <= max(2, one.passed))

    close = filter(is_close, all_of_them)
    return sorted(close, key=lambda one: (one.passed >= one.of, one.of - one.passed))
