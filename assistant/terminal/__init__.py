"""The interactive terminal: one short file for each concern."""
