"""Sleep and shelter, which are noted as they are said and settled at dawn."""

from collections.abc import Iterable

from flows.engine import cast
from flows.engine.registry import handles
from flows.survival.exploring import groups
from flows.survival.play import SurvivalPlay
from models.campaign.scene import Offer
from models.events import noted
from models.intents import Intent
from models.survival import clock, company, harm, needs
from models.survival.sheet import SurvivalSheet

_BERTHS = {"small_tent": 1, "large_tent": 2}


def mark(play: SurvivalPlay, sheets: Iterable[SurvivalSheet], **tallies: int) -> None:
    for sheet in sheets:
        play.campaign.update(sheet, tallies=play.campaign.sheets[sheet.id].tallies | tallies)


def break_camp(play: SurvivalPlay, sheets: Iterable[SurvivalSheet]) -> None:
    mark(play, [sheet for sheet in sheets if sheet.tallies.get("camped")], camped=0)


def sleep(play: SurvivalPlay, sheets: list[SurvivalSheet], seconds: int, *, nap: bool) -> None:
    """All of it counts for the day in which it begins. A nap only adds to the night's sleep."""
    for sheet in sheets:
        slept = play.campaign.sheets[sheet.id].tallies.get("slept", 0) + seconds
        mark(play, [sheet], slept=slept, **({} if nap else {"bedded": 1}))


def tell_if_short(play: SurvivalPlay, sheets: list[SurvivalSheet]) -> None:
    """While the night is not over, there is still time to mend it."""
    now = [play.campaign.sheets[sheet.id] for sheet in sheets]
    short = [s for s in now if s.tallies.get("bedded") and s.tallies["slept"] < needs.ENOUGH_SLEEP]
    if short:
        play.tell(noted("sleep_owed", who=[sheet.who for sheet in short]))


@handles("slept")
def slept(play: SurvivalPlay, intent: Intent) -> None:
    """How much sleep tonight holds, said without moving the clock."""
    sheets = groups.acting(play, intent)
    mark(play, sheets, slept=intent.count or 0, bedded=1)
    hours = f"{(intent.count or 0) / clock.HOUR:.3g}"
    play.tell(noted("sleeps_for", who=[sheet.who for sheet in sheets], hours=hours))
    tell_if_short(play, sheets)


def offer_exposure(play: SurvivalPlay, since: int) -> None:
    """After a dawn in the wilds with no camp or tent, only the GM knows if there was shelter."""
    campaign = play.campaign
    if campaign.world.clock // clock.DAY == since // clock.DAY:
        return
    exposed: list[SurvivalSheet] = []
    for members, _ in company.groups(campaign):
        berths = sum(_BERTHS.get(i.id, 0) * i.quantity for sheet in members for i in sheet.gear)
        owners_first = sorted(members, key=lambda s: all(i.id not in _BERTHS for i in s.gear))
        exposed += [sheet for sheet in owners_first[berths:] if "exposure" in sheet.tallies]
    if exposed:
        names = tuple(sheet.name for sheet in exposed)
        text = f"if {', '.join(names)} spent the night in the open"
        intent = Intent(name="slept_rough", actors=names)
        play.offer(Offer(owner=exposed[0].id, label="No shelter", text=text, intent=intent))


@handles("slept_rough")
def slept_rough(play: SurvivalPlay, intent: Intent) -> None:
    """Charges the night that has ended as if this had been said in time."""
    for sheet in cast.named(play, intent.actors) or company.present(play.campaign):
        cost = sheet.tallies.get("exposure", 1)
        mark(play, [sheet], exposure=0)
        if not cost:
            play.tell(noted("sleep_charged", who=sheet.who))
        play.tell(harm.risk_disease(play.campaign, sheet))
        play.tell(harm.strain(play.campaign, sheet, "exhaustion", cost, "no_shelter"))
