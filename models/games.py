"""The games' ids, apart from the rulebooks so that `squire --help` need not load those."""

GAMES = ("unlimited", "classic", "survival")
