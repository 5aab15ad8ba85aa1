"""Packs of house rules: their format, and laying one over a rulebook."""
