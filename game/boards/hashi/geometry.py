"""Where islands and lanes lie in the window, and what is under a point."""

import math
from functools import cached_property

from pygame import Rect

from effects.scenery import Point
from game.boards.lattice import Lattice, nearest_towards, vector_of
from solver.grid import Cell, Direction
from solver.hashi.rules import MAX_BRIDGES, Position, Puzzle

_RADIUS, _TOUCHING_RADIUS = 0.54, 0.39
"""An island's radius, in cells. Where islands touch they are smaller, to leave water for a bridge."""
_FULL_LANE = {2: 1.2, 3: 1.4, 4: 1.5}
"""The breadth of all the bridges that a lane can hold, in radii."""
_LANE_REACH, _BRIDGE_REACH = 0.42, 0.3
"""How far from its centre line a point is still on a lane, and on its bridges, in cells."""
_FOOTING = 0.7
"""How far from an island's centre a bridge ends, in radii. That is on the beach."""
_WAYS = {True: (Direction.DOWN, Direction.UP), False: (Direction.RIGHT, Direction.LEFT)}
"""Forwards and backwards along a lane, by whether it is upright."""


class Geometry:
    def __init__(self, puzzle: Puzzle, lattice: Lattice) -> None:
        self.puzzle = puzzle
        self.lattice = lattice
        self.side = lattice.side
        self.radius = max(
            2, round((_TOUCHING_RADIUS if puzzle.has_touching_islands else _RADIUS) * self.side)
        )
        most = max(MAX_BRIDGES, puzzle.variant.max_bridges)
        self.pitch = max(4 if most == MAX_BRIDGES else 3, round(_FULL_LANE[most] * self.radius / most))
        """The distance from one bridge of a lane to the next, in pixels."""
        self.breadth = self.pitch - max(min(3, self.pitch // 2), round(self.pitch / 4))
        self.lane_breadth = round((most + 0.25) * self.pitch)

    @cached_property
    def centres(self) -> list[Point]:
        return [self.lattice.centre(island.cell) for island in self.puzzle.islands]

    def lane_rect(self, lane: int, breadth: int) -> Rect:
        """Return a strip of this breadth along the lane, from beach to beach."""
        first, second, upright = self.puzzle.lanes[lane]
        (x, y), (far_x, far_y) = self.centres[first], self.centres[second]
        footing = round(_FOOTING * self.radius)
        if upright:
            return Rect(x - breadth / 2, y + footing, breadth, max(1, round(far_y - y) - 2 * footing))
        return Rect(x + footing, y - breadth / 2, max(1, round(far_x - x) - 2 * footing), breadth)

    def strands(self, lane: int, count: int) -> list[Rect]:
        """Return one rectangle for each bridge of a lane that holds `count`."""
        rect = self.lane_rect(lane, self.breadth)
        shifts = (round((strand - (count - 1) / 2) * self.pitch + 0.01) for strand in range(count))
        return [rect.move((shift, 0) if self.puzzle.lanes[lane].upright else (0, shift)) for shift in shifts]

    def island_at(self, point: Point) -> int | None:
        island = self.puzzle.island_at.get(self.lattice.cell_at(point) or (-1, -1))
        reach = min(self.radius * 0.95, self.side / 2)
        return island if island is not None and math.dist(point, self.centres[island]) <= reach else None

    def lane_at(self, point: Point, position: Position) -> int | None:
        """Return the lane whose bridge the point is on, or else the one with the nearest centre line."""
        cell = self.lattice.cell_at(point)
        if cell is None:
            return None
        centre = self.lattice.centre(cell)
        aside = {True: (point[0] - centre[0]) / self.side, False: (point[1] - centre[1]) / self.side}
        found = []
        for upright, (forwards, backwards) in _WAYS.items():
            distance = abs(aside[upright])
            way = forwards if aside[not upright] >= 0 else backwards
            lane = self._lane_through(cell, way)
            if lane is not None and distance <= _LANE_REACH:
                found.append((not (position.bridges[lane] > 0 and distance <= _BRIDGE_REACH), distance, lane))
        return min(found)[2] if found else None

    def lane_from(self, island: int, direction: Direction) -> int | None:
        upright = direction in _WAYS[True]
        end = 0 if direction in (Direction.DOWN, Direction.RIGHT) else 1
        lanes = ((lane, self.puzzle.lanes[lane]) for lane in self.puzzle.lanes_of[island])
        return next((lane for lane, ends in lanes if ends.upright == upright and ends[end] == island), None)

    def island_towards(self, island: int, direction: Direction) -> int:
        """Return the neighbour that way, or else the nearest island that lies that way at all."""
        lane = self.lane_from(island, direction)
        if lane is not None:
            return self.puzzle.other_end(lane, island)
        return nearest_towards(self.centres, island, vector_of(direction))

    def _lane_through(self, cell: Cell, direction: Direction) -> int | None:
        """Return the lane that leaves this cell that way."""
        for steps in range(max(self.puzzle.width, self.puzzle.height)):
            island = self.puzzle.island_at.get(direction.step(cell, -steps))
            if island is not None:
                return self.lane_from(island, direction)
        return None
