"""A view of the table as it stands, which later lines do not change."""

from flows.engine.neglect import is_neglected
from flows.engine.play import Play
from models.campaign import atlas
from models.campaign.sheet import Sheet
from models.views import Desk, OpenFlow, Presence, SheetViews, TableView


def view_of(play: Play) -> TableView:
    campaign, flows = play.campaign, [flow for flow in play.flows() if not flow.tacit]
    sheets, waiting = dict(campaign.sheets), least_seen(play)
    return TableView(
        book=play.book,
        present={id: Presence(s.name, s.kind, s.alive, s.attendance) for id, s in sheets.items()},
        sheets=SheetViews(sheets, play.viewer(sheets)),
        spotlight=campaign.scene.spotlight,
        least_seen=waiting.who if waiting else None,
        surroundings=play.game.surroundings(play),
        location=atlas.full_name(campaign, here) if (here := campaign.here) else "",
        flows=[
            OpenFlow(
                f.procedure.id,
                f.kind,
                f.title(),
                f.actor,
                not f.procedure.rank,
                is_neglected(play, f),
            )
            for f in flows
        ],
        questions=[question for flow in flows if (question := flow.question())],
        # The newest event's offers first, and each event's in the rulebook's order.
        offers=sorted(campaign.offers.values(), key=lambda o: (-max(o.causes, default=o.id), o.id)),
        unplaced={id: entry.lacks for id, entry in campaign.review.items() if entry.lacks},
        stores=[store for store in campaign.stores.values() if not store.is_empty],
        desk=Desk(
            fronts=[*campaign.fronts.values()],
            steadings=[*campaign.steadings.values()],
            npcs=[*campaign.npcs.values()],
            notes=[*campaign.notes.values()],
            places=[*campaign.places.values()],
            clocks=[*campaign.clocks.values()],
            monsters=[*campaign.monsters.values()],
            here=campaign.here,
            visits=dict(campaign.visits),
        ),
    )


def least_seen(play: Play) -> Sheet | None:
    """Whoever has had the spotlight least, if anybody has had it more."""
    turns = play.campaign.scene.turns
    party = [sheet for sheet in play.campaign.party if sheet.status == "up"]
    most = max((turns.get(sheet.id, 0) for sheet in party), default=0)
    waiting = (sheet for sheet in party if sheet.id != play.campaign.scene.spotlight)
    least = min(waiting, key=lambda sheet: turns.get(sheet.id, 0), default=None)
    return least if least and turns.get(least.id, 0) < most else None
