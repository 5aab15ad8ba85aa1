"""The original game's prepared spells."""
