"""Actors from Foundry VTT's Dungeon World system."""
