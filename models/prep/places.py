"""What can be said of any place."""

from models.prep.facts import Fact

PLACE = (
    Fact("text", ("description", "text", "about", "read aloud")),
    Fact("secrets", ("secret", "secrets"), many=True),
    Fact("foes", ("foe", "foes", "monster", "monsters", "enemy", "enemies"), many=True),
    Fact("traps", ("trap", "traps"), many=True),
    Fact("loot", ("loot", "treasure"), many=True),
)
