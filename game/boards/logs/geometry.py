"""Where the pieces lie in the window."""

from typing import NamedTuple

from pygame import Rect

from effects.scenery import Body, Point, Scenery, Stream
from game.boards.lattice import Lattice, vector_of
from game.ui.layout import Layout
from solver.grid import Cell, Direction
from solver.logs.pieces import Piece
from solver.logs.rules import Log, Position

GIRTH, END_GAP = 0.76, 0.1
"""How thick a log is, and how much shorter than its cells, in cells."""
ROCK_RADIUS, _MINE_RADIUS, _REEDS_RADIUS = 0.46, 0.32, 0.5
_CURRENT_WIDTH, CURRENT_SPEED = 0.7, 1.1
"""The width of a current, in cells, and its speed, in cells a second."""
_MARGIN = 0.55
"""The open water round the board, in cells: room for the arrows of a log at its edge."""
_LARGEST_CELL = 112
"""The largest side of a cell, in design units."""


class Afloat(NamedTuple):
    """A log, or the cell of a mine, as it is seen this frame."""

    piece: Log | Cell
    offset: Point = (0, 0)
    """How far it is from where it rests, in cells."""
    tilt: float = 0.0
    opacity: float = 1.0
    scale: float = 1.0
    is_big: bool = False
    """Whether it is a big mine."""


class Geometry:
    def __init__(self, position: Position, area: Rect, layout: Layout) -> None:
        size = position.width, position.height
        self.lattice = Lattice.fitted(size, area, _MARGIN, layout.px(_LARGEST_CELL), layout.window.centerx)
        self.side = self.lattice.side

    def rect_of(self, log: Log) -> Rect:
        return self.lattice.span(log.cells)

    def centre_of(self, afloat: Afloat) -> Point:
        piece = afloat.piece
        rest = self.rect_of(piece).center if isinstance(piece, Log) else self.lattice.centre(piece)
        return rest[0] + afloat.offset[0] * self.side, rest[1] + afloat.offset[1] * self.side

    def bow_of(self, afloat: Afloat, direction: Direction) -> tuple[Point, Point]:
        """Return the two ends of the edge that leads when the piece moves this way."""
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
        streams = tuple(
            Stream(
                self.beyond(cell, flow, -0.5),
                self.beyond(cell, flow, 0.5),
                _CURRENT_WIDTH * self.side,
                CURRENT_SPEED * self.side,
            )
            for cell, flow in currents_of(position)
        )
        paving = position.width, position.height
        return Scenery(
            islands=rocks, quiet=(x, y, width, height), reeds=reeds, streams=streams, paving=paving
        )

    def beyond(self, cell: Cell, direction: Direction, cells: float) -> Point:
        """Return the point that lies so many cells from the middle of this one."""
        rows, columns = direction.value
        return self.lattice.centre((cell[0] + rows * cells, cell[1] + columns * cells))

    def body_of(self, afloat: Afloat) -> Body:
        piece, centre = afloat.piece, self.centre_of(afloat)
        if not isinstance(piece, Log):
            return Body(piece, centre, (_MINE_RADIUS * self.side,) * 2, solid=False)
        half = afloat.scale * self.side / 2
        along, across = (len(piece.cells) - END_GAP) * half, GIRTH * half
        return Body(piece.label, centre, (across, along) if piece.upright else (along, across))


def currents_of(position: Position) -> list[tuple[Cell, Direction]]:
    return sorted((cell, piece.flow) for cell, piece in position.pieces.items() if piece.flow)


def mines_of(position: Position) -> list[Afloat]:
    return [Afloat(cell, is_big=position.pieces[cell] is Piece.BIG_MINE) for cell in sorted(position.mines)]


def at_rest(position: Position) -> list[Afloat]:
    return [*mines_of(position), *map(Afloat, position.logs)]
