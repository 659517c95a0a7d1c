"""The seven reaches of a run, one in each place, and the formations in which their mines come."""

import cmath
import math
from typing import NamedTuple

from effects.places import BROOK, DUSK, MARSH, MILL, NIGHT, POND, RAIN
from effects.places.place import Place

Formation = tuple[complex, ...]
"""The spots of some mines, about their middle. Those within a blast's reach set each other off."""


def _row(count: int, step: complex, start: complex = 0) -> Formation:
    return tuple(start + step * (index - (count - 1) / 2) for index in range(count))


def _ring(count: int, radius: float, centre: complex = 0) -> Formation:
    return tuple(centre + cmath.rect(radius, math.tau * index / count) for index in range(count))


# These go up with one log.
TRIO = _ring(3, 48)
STRING = _row(4, 72 + 44j)
ARROW = (75 + 0j, *_row(2, 104j), *_row(2, 208j, -75))
RING = _ring(6, 88)
SNAKE = tuple(complex(74 * (index - 3), 62 * math.sin(1.05 * index)) for index in range(7))
# These take several, unless they are herded.
PAIRS = (*_row(2, 78, -85j), *_row(2, 78, 85j))
FENCE = _row(3, 140j)
SQUARE = _ring(4, 104)
TRIOS = (*_ring(3, 46, -30 - 115j), *_ring(3, 46, 30 + 115j))
GEESE = (110 + 0j, *_row(2, 170j), *_row(2, 340j, -110))
WREATH = _ring(6, 138)
# The first mine of these is a big one, in the reach that has them.
ESCORT = (0j, *_ring(5, 150))
CONVOY = (0j, *_row(2, 340), *_row(2, 230j, 90), *_row(2, 230j, -90))


class Reach(NamedTuple):
    """One stretch of a run: its place, the formations that come in it, and its twist."""

    place: Place
    formations: tuple[Formation, ...]
    rocks: tuple[tuple[complex, int], ...] = ()
    """The spot and the variant of each rock."""
    reeds: tuple[complex, ...] = ()
    has_gale: bool = False
    has_ducks: bool = False
    is_dark: bool = False
    has_big_mines: bool = False


REEDS_RADIUS = 84
REACHES = (
    Reach(POND, (TRIO, STRING, PAIRS, ARROW, FENCE)),
    Reach(MARSH, (FENCE, PAIRS, SQUARE, STRING, RING), reeds=(380 + 240j, 620 + 450j)),
    Reach(
        BROOK,
        (ARROW, SNAKE, TRIOS, SQUARE, GEESE),
        rocks=((300 + 400j, 2), (520 + 230j, 1), (690 + 450j, 1)),
    ),
    Reach(RAIN, (RING, GEESE, TRIOS, FENCE, SNAKE), has_gale=True),
    Reach(DUSK, (RING, ARROW, PAIRS, TRIOS, WREATH), has_ducks=True),
    Reach(NIGHT, (SNAKE, WREATH, GEESE, TRIOS, SQUARE), rocks=((560 + 350j, 1),), is_dark=True),
    Reach(MILL, (ESCORT, CONVOY, GEESE, WREATH), has_big_mines=True),
)
OPENING = (*_ring(6, 72, 560 + 330j), *_row(3, 30 + 82j, 230 + 220j), *_row(3, 78 - 40j, 130 + 480j))
"""The mines that are afloat when a run begins. The first throw can hardly help making a chain."""
OPENING_LOGS = ((850 + 540j, 2.0), (960 + 630j, 0.15), (1075 + 610j, -0.5))
"""The spot and the angle of each log that is afloat then."""
