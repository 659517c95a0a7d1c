"""Where the banks, the boat and the figures lie in the window."""

import math

from pygame import Rect, Vector2

from effects.scenery import Point, Scenery
from game.boards.river.art import banks
from game.boards.river.boarding import capacity
from game.ui.layout import Layout
from solver.river.rules import Puzzle

_LARGEST_FIGURE, _BEACH = 104, 57
"""The largest side of a figure, and the distance from the river to the figures, in design units."""
_CURRENT = 58
"""The speed of the river, in design units a second."""
_SEAT, _PROWS = 0.72, 0.85
"""The length that each seat adds to the boat, and that of its two ends together, in figures."""
_SHORTEST_CROSSING, _LONGEST_CROSSING = 1.7, 3.6
"""How far the boat travels, in figures."""
_ROW, _COLUMN, _MARGIN = 1.08, 1.0, 0.08
"""The pitch of the rows and columns on a bank, and the room behind them, in figures."""
_SEATS_IN_A_ROW = 3


def point(vector: Vector2) -> Point:
    return vector.x, vector.y


class Geometry:
    """The river in an area. Figures are placed by their feet, and the boat by its share of the way over."""

    def __init__(self, puzzle: Puzzle, area: Rect, layout: Layout) -> None:
        self.unit = min(layout.scale, area.width / banks.FULL_WIDTH)
        cast, seats = len(puzzle.figures), capacity(puzzle)
        self._benches = math.ceil(seats / _SEATS_IN_A_ROW)
        self._abreast = max(2, math.ceil(seats / self._benches))
        length, beach = self._abreast * _SEAT + _PROWS, _BEACH * self.unit

        def side_with(columns: int) -> int:
            across = (area.width - 2 * beach) / (
                2 * (columns * _COLUMN + _MARGIN) + length + _SHORTEST_CROSSING
            )
            down = area.height / (math.ceil(cast / columns) * _ROW + 0.6)
            return max(8, int(min(across, down, layout.px(_LARGEST_FIGURE))))

        columns = max((1, 2, 3), key=side_with)
        self.side = side = side_with(columns)
        self.hull = round(length * side), round((0.47 + 0.55 * self._benches) * side)
        between_ranks = area.width - 2 * (beach + (columns * _COLUMN + _MARGIN) * side)
        width = min(between_ranks, self.hull[0] + _LONGEST_CROSSING * side)
        self.river = Rect(0, 0, width, layout.size[1]).move_to(centerx=area.centerx)
        self.banks = (
            Rect(0, 0, self.river.left, self.river.height),
            Rect(self.river.right, 0, layout.size[0] - self.river.right, self.river.height),
        )
        self.travel = self.river.width - self.hull[0]
        self._middle = area.centery
        self._spots = _ranks(cast, columns, side, beach)
        self.scenery = Scenery(
            banks=tuple(banks.shoreline(rect, not far, self.unit) for far, rect in enumerate(self.banks)),
            current=(0, layout.px(_CURRENT)),
            clearing=(area.left, area.top, area.width, area.height),
        )

    def spot(self, figure: int, far: bool) -> Vector2:
        inland, down = self._spots[figure]
        return Vector2(self.river.right + inland if far else self.river.left - inland, self._middle + down)

    def boat(self, share: float) -> Vector2:
        return Vector2(self.river.left + self.hull[0] / 2 + share * self.travel, self._middle)

    def seat(self, place: int, riders: int) -> Vector2:
        """Return a rider's place from the boat's centre. One too many makes them squeeze up."""
        benches = self._benches if riders > self._abreast else 1
        abreast = math.ceil(riders / benches)
        bench, place = divmod(place, abreast)
        neighbours = min(abreast, riders - bench * abreast)
        pitch = min(_SEAT + 0.04, (self._abreast - 0.7) * _SEAT / max(1, neighbours - 1))
        return (
            Vector2((place - (neighbours - 1) / 2) * pitch, 0.17 + 0.64 * (bench - (benches - 1) / 2))
            * self.side
        )

    def plaque(self, share: float) -> Vector2:
        """Return the place of the sign that tells the boat's load."""
        return self.boat(share) + Vector2(0, 0.98 * self.hull[1] + 0.1 * self.side)

    def arrow(self, far: bool) -> Vector2:
        """Return the place of the arrow ahead of the boat that lies at this bank."""
        return self.boat(far) + Vector2((self.hull[0] / 2 + 0.5 * self.side) * (-1 if far else 1), 0)

    def button(self, far: bool) -> Vector2:
        """Return the place of the Cross button, under the arrow."""
        return self.arrow(far) + Vector2(0.1 * self.side * (-1 if far else 1), 0.58 * self.side)

    def boat_reach(self, far: bool) -> Rect:
        """Return where a press takes hold of the boat: the hull with its oars, and the signs round it."""
        hull = Rect((0, 0), self.hull).move_to(center=self.boat(far)).inflate(0, 0.6 * self.hull[1])
        handles = [
            Rect(0, 0, self.side, self.side / 2).move_to(center=at)
            for at in (self.arrow(far), self.button(far), self.plaque(far))
        ]
        return hull.unionall(handles)

    def chest(self, feet: Vector2) -> Vector2:
        """Return the centre of a figure's sprite."""
        return feet - Vector2(0, 0.47 * self.side)


def _ranks(cast: int, columns: int, side: int, beach: float) -> list[tuple[float, float]]:
    """Return how far inland each figure stands, and how far below the middle, from the water back."""
    rows = math.ceil(cast / columns)
    spots = []
    for figure in range(cast):
        column, row = divmod(figure, rows)
        height = min(rows, cast - column * rows)
        spots.append(
            (beach + (column + 0.5) * _COLUMN * side, ((row - (height - 1) / 2) * _ROW + 0.5) * side)
        )
    return spots
