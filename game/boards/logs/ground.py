"""The rocks, reeds and currents of a board: they stay where they are, but reeds bend and currents run."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from pygame import Vector2

from effects.scenery import Body
from effects.stage import Stage
from game.art import reeds, stones, surf
from game.boards.lattice import vector_of
from game.boards.logs.geometry import CURRENT_SPEED, ROCK_RADIUS, Geometry, currents_of
from game.boards.logs.motion import Spring
from game.ui.canvas import Canvas
from game.ui.theme import STANDARD
from solver.grid import Cell
from solver.logs.rules import Position

_REACH = 0.2
"""How near a log comes before a clump begins to give way, in cells."""
_PARTING, _DRAGGING, _MOST_LEAN = 26.0, 9.0, 62.0
"""A clump's lean away from a log, for each cell a second of its speed, and at most, in degrees."""
_SPREAD = Vector2(0.3, 0.35)
"""The share by which a pressed clump's distance from the middle of its cell grows."""
_BREEZE, _WAVES = 2.2, 2.5
"""A clump's lean in the wind, and for each degree of the water's tilt, in degrees."""
_FORCED, _RISING = (30, 0.9), (9, 0.3)
"""The stiffness and damping of a clump. A log forces it over at once; it rises slowly, and swings."""


class Ground:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._bends: defaultdict[tuple[Cell, int], Spring] = defaultdict(Spring)
        """The bend of each clump of each cell: x is its lean in degrees, and y its shift, from 0 to 1."""
        self._last_seen: dict[object, Vector2] = {}
        self._seconds = 0.0

    def bend(self, cell: Cell, clump: int) -> Vector2:
        return self._bends[cell, clump].offset

    def update(
        self, dt: float, geometry: Geometry, position: Position, bodies: Callable[[], Sequence[Body]]
    ) -> None:
        self._seconds += dt
        if not position.reeds:
            return
        logs = [body for body in bodies() if body.solid]
        speeds = [
            (log.centre - self._last_seen.get(log.key, Vector2(log.centre))) / max(dt, 1e-3) for log in logs
        ]
        self._last_seen = {log.key: Vector2(log.centre) for log in logs}
        for cell, clump, root in _roots(geometry, position):
            pushes = (_push(root, log, speed, geometry.side) for log, speed in zip(logs, speeds, strict=True))
            target = max(pushes, key=Vector2.length, default=Vector2())
            spring = self._bends[cell, clump]
            if target or spring.offset.length() + spring.speed.length() > 0.01:
                spring.update(dt, target, None, *(_FORCED if target else _RISING))

    def draw_below(self, canvas: Canvas, geometry: Geometry, position: Position) -> None:
        """Draw all but the clumps that stand in front of a log."""
        side, centre = geometry.side, geometry.lattice.centre
        crests_passed = 0 if self._stage.calm else self._seconds * CURRENT_SPEED * surf.CRESTS
        for cell, flow in currents_of(position):
            if canvas.layout.theme is STANDARD:
                phase = int(crests_passed * surf.PHASES + surf.CLEAREST_PHASE) % surf.PHASES
                canvas.put(surf.current(side, vector_of(flow), phase), centre(cell))
            else:
                canvas.put(surf.current_sign(side, vector_of(flow)), centre(cell))
        for cell in position.reeds:
            canvas.put(reeds.shallows(side), centre(cell))
        for cell in position.rocks:
            canvas.put(stones.standing_crag(round(ROCK_RADIUS * side), rock_variant(cell)), centre(cell))
        self._draw_clumps(canvas, geometry, position, in_front=False)

    def draw_above(self, canvas: Canvas, geometry: Geometry, position: Position) -> None:
        """Draw the clumps in front, which show that a log lies in the reeds."""
        self._draw_clumps(canvas, geometry, position, in_front=True)

    def _draw_clumps(self, canvas: Canvas, geometry: Geometry, position: Position, *, in_front: bool) -> None:
        clumps = [each for each in _roots(geometry, position) if (reeds.CLUMPS[each[1]][1] > 0.3) == in_front]
        sways = self._stage.sway([(root.x, root.y) for _, _, root in clumps])
        for (cell, clump, root), (_, _, tilt) in zip(clumps, sways, strict=True):
            lean, pressed = self.bend(cell, clump)
            if not self._stage.calm:
                lean += _WAVES * tilt + _BREEZE * math.sin(
                    1.3 * self._seconds - root.x / geometry.side + clump
                )
            picture = reeds.clump(geometry.side, (clump + sum(cell)) % 6)
            x, y = root + (root - geometry.lattice.centre(cell)).elementwise() * _SPREAD * pressed
            canvas.put(picture, (x, y), angle=lean)


def rock_variant(cell: Cell) -> int:
    return (cell[0] + 2 * cell[1]) % 3


def _roots(geometry: Geometry, position: Position) -> Iterator[tuple[Cell, int, Vector2]]:
    for cell in sorted(position.reeds):
        for clump, offset in enumerate(reeds.CLUMPS):
            yield cell, clump, geometry.lattice.centre(cell) + Vector2(offset) * geometry.side


def _push(root: Vector2, log: Body, speed: Vector2, side: int) -> Vector2:
    """Return the bend that one log gives a clump."""
    away = root - log.centre
    outside = max(abs(away.x) - log.half_size[0], abs(away.y) - log.half_size[1]) / side
    contact = min(1, max(0, 1 - outside / _REACH))
    lean = math.copysign(_PARTING, away.x) + _DRAGGING * speed.x / side
    return Vector2(min(max(lean, -_MOST_LEAN), _MOST_LEAN), 1) * contact
