"""Remembering what each recent roll or hit changed, and taking it back."""

from collections.abc import Iterable, Sequence

from models.campaign.campaign import Campaign, Entity, Watch
from models.campaign.changes import Change, Conflict, take_back
from models.campaign.scene import Moment, Procedure
from models.campaign.sheet import Sheet
from models.refusal import Refusal

KEPT = 8  # corrections reach only a few events back, and undo reaches the rest


def keep(campaign: Campaign, procedure: Procedure, line: int, *, settled: bool) -> None:
    """Store how an amendable flow stands, as the newest moment."""
    known = campaign.moments.get(procedure.id)
    changes = known.changes if known else ()
    order = campaign.next_id()
    campaign.put(
        Moment(
            id=procedure.id,
            procedure=procedure,
            line=line,
            order=order,
            settled=settled,
            changes=changes,
        )
    )


def prune(campaign: Campaign) -> None:
    in_use = _in_use(campaign)
    for moment in newest_first(campaign)[KEPT:]:
        if moment.id not in in_use and moment.id not in campaign.review:
            campaign.remove(moment)


def newest_first(campaign: Campaign) -> list[Moment]:
    return sorted(campaign.moments.values(), key=lambda moment: -moment.order)


def at_hand(campaign: Campaign) -> list[Moment]:
    """Those that a correction can mean, the newest first. The review keeps older ones."""
    in_use = _in_use(campaign)
    ordered = enumerate(newest_first(campaign))
    return [moment for place, moment in ordered if place < KEPT or moment.id in in_use]


def last_foe(campaign: Campaign) -> Sheet | None:
    """The monster in the latest roll or blow that had one."""
    for moment in at_hand(campaign):
        data = moment.procedure.data
        for id in (*data.get("targets", ()), data.get("actor", 0)):
            if (sheet := campaign.sheets.get(id)) and sheet.kind == "monster":
                return sheet
    return None


def _in_use(campaign: Campaign) -> set[int]:
    return {cause for p in campaign.procedures.values() for cause in (p.id, *p.causes)}


def record(campaign: Campaign, scope: Iterable[int], watch: Watch) -> None:
    """Add a step's changes to every moment that the step was part of."""
    for id in scope:
        if not (moment := campaign.moments.get(id)):
            continue
        worth_keeping = {
            key: old
            for key, old in watch.items()
            if key[0] not in ("moment", "step", "counters", "review")
            and not _part_of(old or campaign.get(*key), id)
        }
        if changes := campaign.changes(worth_keeping):
            campaign.put(moment.but(changes=(*moment.changes, *changes)))


def revert(campaign: Campaign, moment: Moment) -> None:
    """Put back all that a moment changed, unless something later has changed the same things."""
    for procedure in [p for p in campaign.procedures.values() if _part_of(p, moment.id)]:
        campaign.remove(procedure)
    revert_changes(campaign, moment.changes)
    for other in [m for m in campaign.moments.values() if _part_of(m.procedure, moment.id)]:
        campaign.remove(other)


def revert_changes(campaign: Campaign, changes: Sequence[Change]) -> None:
    for change in reversed(changes):
        try:
            _revert_one(campaign, campaign.restated(change))
        except Conflict:
            raise Refusal("built_on") from None


def _revert_one(campaign: Campaign, change: Change) -> None:
    now = campaign.fields(change.kind, change.id)
    if change.kind == "offer":  # offers lapse by themselves, which is no conflict
        if change.before is None:
            campaign.write(change.kind, change.id, None)
        return
    campaign.write(change.kind, change.id, take_back(now, change.before, change.after))
    if change.before is None and (opened := campaign.moments.get(change.id)):
        campaign.remove(opened)


def _part_of(entity: Entity | None, moment: int) -> bool:
    return isinstance(entity, Procedure) and moment in (entity.id, *entity.causes)
