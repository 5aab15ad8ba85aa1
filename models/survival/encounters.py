"""The odds of meeting something, by place and light, and the checks that time brings."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from models.campaign.campaign import Campaign
from models.campaign.scene import World
from models.campaign.sheet import Who
from models.events import Encountered, Event, noted, secret
from models.survival import clock, company
from models.survival.prepared import odds_in
from models.survival.sheet import SurvivalSheet

MOODS = ("danger", "neutral", "friendly")
FACES = range(1, 7)
_MOST_LISTED = 3


class Meeting(NamedTuple):
    time: int
    mood: str
    who: tuple[Who, ...]  # only if the party is split


def chance_for(group: company.Group) -> int:
    return odds_in(group.world).chances[clock.light_on(group)]


def mood(campaign: Campaign[SurvivalSheet], world: World) -> str:
    moods = odds_in(world).moods
    return campaign.draw(moods) if len(set(moods)) > 1 else moods[0]


def with_mood(moods: Sequence[str], mood: str, faces: range) -> tuple[str, ...]:
    """The mood has these faces and no others. Those that it gives up go to the next mood along."""

    def instead(face: int) -> str:
        if mood != "neutral":
            return "neutral"
        return "danger" if face < faces.start else "friendly"

    return tuple(
        mood if face in faces else instead(face) if old == mood else old
        for face, old in zip(FACES, moods, strict=True)
    )


def check(campaign: Campaign[SurvivalSheet], until: int) -> Iterator[Meeting]:
    """The checks that fall due from now on, for each group, in the light that it has now."""
    groups = company.groups(campaign)
    peopled = [group for group in groups if group.members] or groups
    for group in peopled:
        world, chance = group.world, chance_for(group)
        every = world.check_every * clock.TURN if world.place == "dungeon" else clock.WATCH
        times = range((world.clock // every + 1) * every, until + 1, every) if chance else ()
        who = tuple(sheet.who for sheet in group.members) if peopled[1:] else ()
        for time, face in zip(times, campaign.roll_dice(len(times), 6), strict=True):
            if face <= chance:
                yield Meeting(time, mood(campaign, world), who)


def report(meetings: Sequence[Meeting]) -> Iterator[Event]:
    meetings = sorted(meetings, key=lambda meeting: meeting.time)
    for time, temper, who in meetings[:_MOST_LISTED]:
        yield Encountered(time=clock.time_of(time), mood=temper)
        if who:
            yield secret("met_by", who=who)
    if rest := meetings[_MOST_LISTED:]:
        dangerous = sum(meeting.mood == "danger" for meeting in rest)
        yield noted("more_encounters", count=len(rest), dangerous=dangerous)
