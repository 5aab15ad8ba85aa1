"""Monsters: from the bestiary or made at the table, and their treasure."""
