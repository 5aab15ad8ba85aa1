"""Dice: what to roll (notation), and what came up (rolls)."""

from models.dice.notation import Dice, Edge, net_edge, parse_dice
from models.dice.rolls import Part, Roll, RollResult, Throw

__all__ = ["Dice", "Edge", "Part", "Roll", "RollResult", "Throw", "net_edge", "parse_dice"]
