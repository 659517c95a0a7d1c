"""The sorts of thing in a pool. Saved data names them, and is read before any physics is loaded."""

from enum import StrEnum

VARIANTS = 3


class Sort(StrEnum):
    """The values reach the saved data."""

    LOG = "log"
    MINE = "mine"
    BIG_MINE = "big mine"
    ROCK = "rock"
    DUCK = "duck"
    LANTERN = "lantern"
