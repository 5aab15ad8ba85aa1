"""The schema of a game's rules, and the loader that reads them from `models/rulebooks`."""
