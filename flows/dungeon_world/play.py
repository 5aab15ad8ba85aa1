"""A line being played at a table whose sheets are Dungeon World's."""

from flows.engine.play import Play
from models.dungeon_world.sheet import DwSheet

DwPlay = Play[DwSheet]
