"""What can be said of an NPC."""

from models.prep.facts import Fact

NPC = (
    Fact("about", ("description", "about", "text", "look")),
    Fact("wants", ("wants", "want", "goal", "instinct")),
    Fact("home", ("home", "lives in", "location")),
    Fact("fate", ("fate", "status")),
    Fact("secrets", ("secret", "secrets"), many=True),
)
