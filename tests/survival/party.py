"""The table that the survival tests sit down to."""

from tests.helpers import GM

PARTY = (
    "add Lux with str 3 dex 2 con 3",
    "add Avon with str 1 dex 1 con 2",
    "add monster Wolf with 6 hp, ac 12, dex 3",
)
HOUR, WATCH, DAY = 3600, 14400, 86400


def seated(campaign=None, seed=1):
    """Lux, Avon and a Wolf, in the wilds at dawn, with no gear."""
    gm = GM("survival", campaign, seed)
    gm.say(*PARTY)
    return gm


def fight(gm):
    combat = gm.snapshot()["combat"]
    return combat and (combat["round"], combat["side"], combat["acting"])


def tiredness(gm, *names):
    return [gm[name].exhaustion for name in names or ("Lux", "Avon")]
