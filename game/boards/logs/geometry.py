"""Where the pieces lie in the window."""

from typing import NamedTuple

from pygame import Rect

from effects.scenery import Body, Point, Scenery
from game.boards.lattice import Lattice, vector_of
from game.ui.layout import Layout
from solver.grid import Cell, Direction
from solver.logs.rules import Log, Position

GIRTH = 0.76
END_GAP = 0.1
"""In cells: how thick a log is, and how much shorter than its cells."""
ROCK_RADIUS = 0.46
_MINE_HULL, _REEDS_RADIUS = 0.32, 0.5
_MARGIN = 0.55
"""Cells of open water around the board: room for the arrows of a log at its edge."""
_LARGEST_CELL = 112
"""In design units."""


class Afloat(NamedTuple):
    """A log, or the cell of a mine, as it is seen this frame."""

    piece: Log | Cell
    offset: Point = (0, 0)
    """In cells."""
    tilt: float = 0.0
    opacity: float = 1.0


class Geometry:
    def __init__(self, position: Position, area: Rect, layout: Layout) -> None:
        size = position.width, position.height
        self.lattice = Lattice.fitted(size, area, _MARGIN, layout.px(_LARGEST_CELL), layout.window.centerx)
        self.side = self.lattice.side

    def rect_of(self, log: Log) -> Rect:
        return self.lattice.cell_rect(log.cells[0]).union(self.lattice.cell_rect(log.cells[-1]))

    def centre_of(self, afloat: Afloat) -> Point:
        piece = afloat.piece
        rest = self.rect_of(piece).center if isinstance(piece, Log) else self.lattice.centre(piece)
        return rest[0] + afloat.offset[0] * self.side, rest[1] + afloat.offset[1] * self.side

    def bow_of(self, afloat: Afloat, direction: Direction) -> tuple[Point, Point]:
        """The two ends of the edge that leads when the piece moves this way."""
        body, (x, y) = self.body_of(afloat), vector_of(direction)
        half_width, half_height = body.half_size
        middle_x, middle_y = body.centre[0] + x * half_width, body.centre[1] + y * half_height
        across_x, across_y = y * half_width, x * half_height
        return (middle_x - across_x, middle_y - across_y), (middle_x + across_x, middle_y + across_y)

    def scenery(self, position: Position) -> Scenery:
        def discs(cells: frozenset[Cell], radius: float) -> tuple[tuple[float, float, float], ...]:
            return tuple((*self.lattice.centre(cell), radius * self.side) for cell in sorted(cells))

        x, y, width, height = self.lattice.rect
        rocks, reeds = discs(position.rocks, 0.9 * ROCK_RADIUS), discs(position.reeds, _REEDS_RADIUS)
        return Scenery(
            islands=rocks, quiet=(x, y, width, height), reeds=reeds, paving=(position.width, position.height)
        )

    def body_of(self, afloat: Afloat) -> Body:
        piece, centre = afloat.piece, self.centre_of(afloat)
        if not isinstance(piece, Log):
            return Body(piece, centre, (_MINE_HULL * self.side,) * 2, solid=False)
        along, across = (len(piece.cells) - END_GAP) * self.side / 2, GIRTH * self.side / 2
        return Body(piece.label, centre, (across, along) if piece.upright else (along, across))


def at_rest(position: Position) -> list[Afloat]:
    return [*map(Afloat, sorted(position.mines)), *map(Afloat, position.logs)]
