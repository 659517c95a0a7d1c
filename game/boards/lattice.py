"""Square cells in the window, for the boards that have them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect, Vector2

from effects.scenery import Point
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.theme import CLEAR, CREAM, paint
from solver.grid import Cell, Direction


def direction_of(vector: Point) -> Direction:
    """Return the direction that is nearest to a vector in the window."""
    x, y = vector
    if abs(x) >= abs(y):
        return Direction.RIGHT if x > 0 else Direction.LEFT
    return Direction.DOWN if y > 0 else Direction.UP


def vector_of(direction: Direction) -> tuple[int, int]:
    rows, columns = direction.value
    return columns, rows


def nearest_towards(places: Sequence[Point], start: int, way: Point) -> int:
    """Return the index of the nearest place that way, preferring one in line, or `start` if there is none."""
    offsets = (Vector2(place) - places[start] for place in places)
    costs = {
        index: offset.dot(way) + 2 * abs(offset.cross(way))
        for index, offset in enumerate(offsets)
        if offset.dot(way) > 1
    }
    return min(costs, key=costs.__getitem__, default=start)


@dataclass(frozen=True)
class Lattice:
    width: int
    height: int
    side: int
    """The side of one cell, in pixels."""
    corner: tuple[int, int]

    @classmethod
    def fitted(cls, size: tuple[int, int], area: Rect, margin: float, largest: int, middle: int) -> "Lattice":
        """Return the largest lattice that fits `area` with `margin` cells all round, near x = `middle`."""
        width, height = size
        side = max(
            2, int(min(area.width / (width + 2 * margin), area.height / (height + 2 * margin), largest))
        )
        outer = Rect(0, 0, (width + 2 * margin) * side, (height + 2 * margin) * side)
        x, y = outer.move_to(center=(middle, area.centery)).clamp(area).center
        return cls(width, height, side, (x - width * side // 2, y - height * side // 2))

    @property
    def rect(self) -> Rect:
        return Rect(self.corner, (self.width * self.side, self.height * self.side))

    def centre(self, cell: tuple[float, float]) -> Point:
        return self.corner[0] + (cell[1] + 0.5) * self.side, self.corner[1] + (cell[0] + 0.5) * self.side

    def cell_rect(self, cell: Cell) -> Rect:
        return Rect(self.corner, (self.side, self.side)).move(cell[1] * self.side, cell[0] * self.side)

    def span(self, cells: Sequence[Cell]) -> Rect:
        """Return the rectangle that a straight row of cells fills."""
        return self.cell_rect(cells[0]).union(self.cell_rect(cells[-1]))

    def cell_at(self, point: Point) -> Cell | None:
        column, row = (math.floor((point[axis] - self.corner[axis]) / self.side) for axis in (0, 1))
        return (row, column) if 0 <= row < self.height and 0 <= column < self.width else None

    def clamped(self, cell: Cell) -> Cell:
        return min(max(cell[0], 0), self.height - 1), min(max(cell[1], 0), self.width - 1)

    def draw_ground(self, canvas: Canvas) -> None:
        """Draw the dark plate that shuts out the water in high contrast."""
        if canvas.layout.theme.board != CLEAR:
            plate, window = self.rect.inflate(self.side // 2, self.side // 2), canvas.layout.window
            if not window.inflate(80, 80).contains(plate):
                plate = window  # One sprite serves all through a pan.
            canvas.box(plate, 10, canvas.layout.theme.board)

    def draw_lines(self, canvas: Canvas) -> None:
        seen, line = self.rect.clip(canvas.layout.window), canvas.layout.px(1.2)
        across = shapes.box((canvas.layout.size[0], line), 0, canvas.layout.theme.grid)
        down = shapes.box((line, canvas.layout.size[1]), 0, canvas.layout.theme.grid)
        for y in range(self.rect.top, self.rect.bottom + 1, self.side):
            canvas.put_at(across, (seen.left, y - line // 2), part=Rect(0, 0, seen.width, across.height))
        for x in range(self.rect.left, self.rect.right + 1, self.side):
            canvas.put_at(down, (x - line // 2, seen.top), part=Rect(0, 0, down.width, seen.height))

    def draw_cursor(self, canvas: Canvas, cell: Cell) -> None:
        canvas.box(self.cell_rect(cell), 6, paint(CREAM, 36), paint(CREAM, 230), 2)
