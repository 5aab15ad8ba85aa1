"""Who is with whom. The world describes the group that play follows; the rest are `apart`."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from models.campaign.campaign import Campaign
from models.campaign.scene import World
from models.survival.prepared import as_prepared
from models.survival.sheet import Elsewhere, SurvivalSheet


class Group(NamedTuple):
    members: list[SurvivalSheet]
    world: World  # as it is where they are


def present(campaign: Campaign[SurvivalSheet]) -> list[SurvivalSheet]:
    return [sheet for sheet in campaign.party if not sheet.apart]


def beside(sheet: SurvivalSheet, party: Sequence[SurvivalSheet]) -> list[SurvivalSheet]:
    return [other for other in party if other.apart == sheet.apart]


def mounts_with(campaign: Campaign[SurvivalSheet], sheet: SurvivalSheet) -> list[SurvivalSheet]:
    """Once the party has split, only a mount with a rider is known to be anywhere."""
    party = campaign.party
    group = beside(sheet, party)
    ridden = {rider.wards.get("mount") for rider in group}
    mounts = (one for one in campaign.sheets.values() if one.kind == "mount" and one.alive)
    return [mount for mount in mounts if len(group) == len(party) or mount.id in ridden]


def world_at(world: World, apart: Elsewhere | None) -> World:
    if apart is None:
        return world
    return world.but(place=apart.place, light=apart.light, dry=apart.dry, at=apart.at)


def groups(campaign: Campaign[SurvivalSheet]) -> list[Group]:
    """The one that play follows comes first, even if nobody is left in it."""
    members: dict[Elsewhere | None, list[SurvivalSheet]] = {None: []}
    for sheet in campaign.party:
        members.setdefault(sheet.apart, []).append(sheet)
    worlds = (as_prepared(campaign, world_at(campaign.world, apart)) for apart in members)
    return [Group(sheets, world) for sheets, world in zip(members.values(), worlds, strict=True)]


def set_apart(campaign: Campaign[SurvivalSheet], sheets: Collection[SurvivalSheet]) -> None:
    """They become a group of their own, where the present one is. The sky is shared by all."""
    world = campaign.world
    light = world.light if world.place == "dungeon" else None
    here = Elsewhere(group=campaign.next_id(), place=world.place, light=light, dry=world.dry)
    here = here.but(at=world.at)
    for sheet in sheets:
        campaign.update(sheet, apart=here)


def gather(campaign: Campaign[SurvivalSheet], sheets: Collection[SurvivalSheet]) -> None:
    for sheet in sheets:
        campaign.update(sheet, apart=None, resting_since=None)


def cut_to(campaign: Campaign[SurvivalSheet], sheet: SurvivalSheet) -> None:
    if apart := campaign.sheets[sheet.id].apart:
        theirs = [other for other in campaign.party if other.apart == apart]
        set_apart(campaign, present(campaign))
        for member in theirs:
            campaign.update(member, apart=None)
        campaign.put(world_at(campaign.world, apart))
