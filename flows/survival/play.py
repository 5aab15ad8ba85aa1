"""A line being played at a table whose sheets are the survival game's."""

from flows.engine.play import Play
from models.survival.sheet import SurvivalSheet

SurvivalPlay = Play[SurvivalSheet]
