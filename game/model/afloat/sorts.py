"""The sorts of thing in a pool. Saved data names them, and is read before any physics is loaded."""

from enum import StrEnum

VARIANTS = 3
"""The number of looks that a sort has."""


class Sort(StrEnum):
    """What a thing is. The values are written to the saved data."""

    LOG = "log"
    MINE = "mine"
    BIG_MINE = "big mine"
    ROCK = "rock"
    DUCK = "duck"
    LANTERN = "lantern"
