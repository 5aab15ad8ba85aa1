"""Who rides what, and what each mount carries."""

from flows.engine import cast
from flows.engine.registry import handles
from flows.survival.play import SurvivalPlay
from models.events import noted
from models.intents import Intent
from models.refusal import Refusal
from models.survival import marching, numbers
from models.survival.sheet import SurvivalSheet


@handles("mount")
def mount(play: SurvivalPlay, intent: Intent) -> None:
    riders = cast.actors(play, intent)
    if "down" in intent.tags:
        for rider in riders:
            play.campaign.update(rider, wards=rider.wards | {"mount": 0})
        play.tell(noted("dismounts", who=[rider.who for rider in riders]))
        return
    for rider in riders:
        free = [
            m for m in cast.named(play, intent.targets) or _free_mounts(play) if m.kind == "mount"
        ]
        if not free:
            raise Refusal("no_mount", who=rider.who)
        _seat(play, rider, free[0])


def mount_up(play: SurvivalPlay, riders: list[SurvivalSheet]) -> None:
    now = [play.campaign.sheets[rider.id] for rider in riders if rider.kind == "character"]
    for rider in [sheet for sheet in now if not ridden_by(play, sheet)]:
        if free := _free_mounts(play):
            _seat(play, rider, free[0])


def _seat(play: SurvivalPlay, rider: SurvivalSheet, mount: SurvivalSheet) -> None:
    play.campaign.update(rider, wards=rider.wards | {"mount": mount.id})
    carried, most = burden(play, mount), numbers.capacity(play.book, mount)
    if carried > most:
        play.insist("too_heavy", who=mount.who, weight=f"{carried:g}", most=most)
    play.tell(noted("rides", who=rider.who, mount=mount.who, weight=f"{carried:g}", most=most))


def stable(play: SurvivalPlay) -> list[SurvivalSheet]:
    return [s for s in play.campaign.sheets.values() if s.kind == "mount" and s.alive]


def left_with(play: SurvivalPlay, staying: list[SurvivalSheet]) -> list[SurvivalSheet]:
    """If anyone stays behind, so does every mount that no traveller is riding."""
    party = play.campaign.party
    ridden = {s.wards.get("mount") for s in party if s.id not in cast.ids(staying)}
    return [mount for mount in stable(play) if staying and mount.id not in ridden]


def _free_mounts(play: SurvivalPlay) -> list[SurvivalSheet]:
    taken = {sheet.wards.get("mount") for sheet in play.campaign.party}
    free = [mount for mount in stable(play) if mount.id not in taken]
    return sorted(free, key=lambda mount: -numbers.capacity(play.book, mount))


def ridden_by(play: SurvivalPlay, rider: SurvivalSheet) -> SurvivalSheet | None:
    return next((mount for mount in stable(play) if mount.id == rider.wards.get("mount")), None)


def burden(play: SurvivalPlay, sheet: SurvivalSheet) -> float:
    riders = [rider for rider in play.campaign.party if rider.wards.get("mount") == sheet.id]
    return marching.burden(sheet, riders)


def can_trot(play: SurvivalPlay, mount: SurvivalSheet) -> bool:
    return burden(play, mount) * 2 <= numbers.capacity(play.book, mount)
