"""The pure rules of the two Dungeon World games."""
