"""The one design scale. Every length in the interface, the art and the water is in design units.

A window of any shape is at least 960×720 units, or 720×960 when it is upright.
"""

from effects.scenery import Size

_SHORT_SIDE, _LONG_SIDE = 720, 960


def pixels_per_unit(window: Size) -> float:
    return min(min(window) / _SHORT_SIDE, max(window) / _LONG_SIDE)
