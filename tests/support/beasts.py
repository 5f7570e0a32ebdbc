"""Meeting the added species."""

from palehorse.content import catalogue
from support.bouts import facing
from support.scenes import BESIDE

SPECIES = catalogue.load().species
NEW = [name for name, each in SPECIES.items() if each.note and each.frequency]
HALL = """
    -------------
    |...........|
    |.@...x.....|
    |...........|
    -------------"""


def still(name, picture=BESIDE, **details):
    """It has hit points to spare, and does not act."""
    return facing(name, picture, **details).freeze().toughen()


def said_over(s, keys, times):
    return " ".join(s.keys(keys).said for _ in range(times))
