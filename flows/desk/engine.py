"""The desk's flows and handlers, which every game has."""

from flows.desk import front_making, fronts, lookup, notes, npcs, steadings
from flows.engine.game import Handler

FLOWS = (front_making.FrontMaking, steadings.SteadingMaking, npcs.NpcMaking, notes.NoteTaking)

HANDLERS: dict[str, Handler] = {
    "note": notes.take_note,
    "remove_note": notes.remove_note,
    "make_npc": npcs.make_npc,
    "make_front": front_making.make_front,
    "add_danger": front_making.add_danger,
    "tick": fronts.tick,
    "untick": fronts.untick,
    "make_steading": steadings.make_steading,
    "list_papers": lookup.list_all,
    "show_paper": lookup.show,
    "remove_paper": lookup.remove,
}
