"""Flames, armor, food, remedies and artifacts."""
