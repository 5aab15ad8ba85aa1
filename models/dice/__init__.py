"""Dice: what to roll (notation), and what came up (rolls)."""

from models.dice.notation import Dice, Edge, net_edge, parse_dice
from models.dice.rolls import Part, Result, Roll, Throw

__all__ = ["Dice", "Edge", "Part", "Result", "Roll", "Throw", "net_edge", "parse_dice"]
