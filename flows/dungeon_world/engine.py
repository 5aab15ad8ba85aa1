"""The flows, reactions and handlers that play both Dungeon World games."""

from functools import partial

from flows.common import trade
from flows.dungeon_world import corrections
from flows.dungeon_world.characters import (
    by_hand,
    creation,
    editing,
    followers,
    graduation,
    hirelings,
    level_up,
    picking,
    villagers,
)
from flows.dungeon_world.downtime.end_of_session import EndOfSession
from flows.dungeon_world.harm import commands as harm
from flows.dungeon_world.harm import last_breath
from flows.dungeon_world.harm.damage import Damage
from flows.dungeon_world.harm.healing import Healing
from flows.dungeon_world.magic import summons
from flows.dungeon_world.magic.preparing import Preparing
from flows.dungeon_world.monsters import adding, making, treasure
from flows.dungeon_world.moves import bonuses, calls, one_offs, spending
from flows.dungeon_world.moves.move import Move
from flows.dungeon_world.moves.outcome import Outcome
from flows.dungeon_world.travel import journey
from flows.engine.game import Handler
from models.events import ConditionEnded, Debilitated, MarkedXp, Removed, SceneEnded, StatusChanged
from models.rulebook.book import Code

FLOWS = (
    *(making.MonsterMaking, treasure.Treasure),
    *(Move, Outcome, Damage, Healing, last_breath.LastBreath, journey.Journey, EndOfSession),
    *(creation.Creation, level_up.LevelUp, graduation.Graduation, picking.Picking),
    *(hirelings.Hiring, Preparing),
)

REACTIONS = {
    StatusChanged: [last_breath.open_for_the_dying, summons.lose, bonuses.forget_the_dead],
    Removed: [summons.lose],
    ConditionEnded: [summons.release],
    MarkedXp: [level_up.announce],
    Debilitated: [spending.answer_debility],
    SceneEnded: [spending.clear_scene],
}

CALLS = ("move",)
CODE = Code(one_offs.ONE_OFFS, tuple(calls.PROCEDURES))

HANDLERS: dict[str, Handler] = {
    "move": calls.call,
    "job": journey.assign,
    "take": spending.take_offer,
    "spend": spending.spend,
    "hold": spending.hold,
    "move_off": spending.move_off,
    "use": spending.use,
    "buy": partial(trade.buy, discount=hirelings.heros_welcome),
    "bonus": bonuses.grant,
    "clear_bonus": bonuses.clear,
    "cover": bonuses.cover,
    "damage": harm.damage,
    "attack": harm.attack,
    "debility": harm.debility,
    "cure": harm.cure,
    "amend": corrections.amend_last,
    "add": editing.add,
    "bestiary": adding.look_up,
    "make_monster": making.call,
    "treasure": treasure.call,
    "set": editing.set_figures,
    "reset": editing.reset,
    "xp": editing.xp,
    "bond": editing.bond,
    "unbond": editing.unbond,
    "learn": by_hand.learn,
    "unlearn": by_hand.unlearn,
    "background": by_hand.background,
    "drive": by_hand.drive,
    "pick": picking.pick,
    "create": creation.create,
    "villagers": villagers.roll_villagers,
    "hireling": hirelings.add,
    "hiring": hirelings.create,
    "follower": followers.add,
    "pay_follower": followers.pay,
}
