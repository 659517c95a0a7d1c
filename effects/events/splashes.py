"""The events that are more than one recipe at one point. Lengths are window pixels."""

import math
from functools import partial

from effects.events import recipes
from effects.events.maker import Maker, between
from effects.scenery import Body, Box, Point

_FOUNTAINS, _FOUNTAIN_SECONDS = 8, 0.2  # how many, and how long after each other
_GROWTH_BY_STRENGTH = 0.3  # a blast's size goes by about the cube root of its charge


def blast(maker: Maker, point: Point, size: float, strength: float, *, flashes: bool, brief: bool) -> None:
    cell = min(max(size / maker.unit, recipes.SMALLEST_BLAST_CELL), recipes.LARGEST_BLAST_CELL)
    growth = cell / recipes.BLAST_CELL * strength**_GROWTH_BY_STRENGTH
    maker.make(recipes.BRIEF_BLAST if brief else recipes.BLAST, point, growth)
    if flashes:
        maker.spray.flash(point, recipes.BLAST_FLASH_RADIUS * growth * maker.unit)


def curtain(maker: Maker, start: Point, end: Point, strength: float) -> None:
    """Splash along a line, where something long has landed."""
    length = math.dist(start, end)
    stretches = max(1, round(length / maker.unit / recipes.CURTAIN_SPACING))
    for stretch in range(stretches):
        maker.make(recipes.curtain(strength), between(start, end, (stretch + 0.5) / stretches))
    angle = math.atan2(end[1] - start[1], end[0] - start[0])
    maker.strike_round(
        Body(None, between(start, end, 0.5), (length / 2, 0), angle), recipes.CURTAIN, strength
    )


def fountains(maker: Maker, box: Box) -> None:
    """Set off fountains round a box, one after another."""

    def fountain(point: Point) -> None:
        if not maker.water.is_wet(point):
            point = next(iter(maker.random_places(_FOUNTAINS)), point)
        maker.make(recipes.FOUNTAIN, point)

    left, top, width, height = box
    for index in range(_FOUNTAINS):
        angle = math.tau * (3 * index / _FOUNTAINS + 0.06)  # Each is across the box from the last.
        point = left + width * (0.5 + 0.48 * math.cos(angle)), top + height * (0.55 + 0.42 * math.sin(angle))
        maker.later(_FOUNTAIN_SECONDS * index, partial(fountain, point))
    maker.make(recipes.CELEBRATION, (left + width / 2, top + height / 2))


def paddle(maker: Maker, rises: Point, dips: Point) -> None:
    """Dip a paddle of the mill's wheel, whose waterline runs between the two points."""
    for point in (rises, dips):
        maker.make(recipes.PADDLE_DIPS, point)
    x, y = between(rises, dips, 0.5)
    blade = Body(None, (x, y + recipes.PADDLE_REACH * maker.unit), (0.4 * math.dist(rises, dips), 0))
    maker.strike_round(blade, recipes.PADDLE)
