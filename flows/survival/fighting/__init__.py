"""Saves, attacks, wounds and initiative rounds."""
