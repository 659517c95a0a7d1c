"""Where things may swim. Points are window pixels, and margins design units."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect, Vector2

from effects.scenery import Box
from effects.water.water import Water

_STRIDE = 24  # design units between the points at which a way is tried
_AROUND = (0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)


@dataclass(frozen=True)
class Room:
    """The open water: what the land, the board and the obstacles leave."""

    water: Water
    board: Box | None
    obstacles: Sequence[FRect] = ()

    @property
    def unit(self) -> float:
        return self.water.grid.unit

    def is_clear(self, at: Vector2, margin: float) -> bool:
        reach, scenery = margin * self.unit, self.water.basin.scenery
        has_land = scenery.islands or scenery.banks
        area = FRect(at.x - reach, at.y - reach, 2 * reach, 2 * reach)
        return (
            not (self.board and area.colliderect(self.board))
            and area.collidelist(self.obstacles) < 0
            and (
                not has_land
                or all(self.water.is_wet((at.x + x * reach, at.y + y * reach)) for x, y in _AROUND)
            )
        )

    def has_way(self, start: Vector2, end: Vector2, margin: float) -> bool:
        strides = int(start.distance_to(end) / (_STRIDE * self.unit)) + 1
        return all(self.is_clear(start.lerp(end, step / strides), margin) for step in range(strides, 0, -1))

    def anywhere(self, rng: random.Random) -> Vector2:
        """Pick a point of the window, more often towards its lower sides, which panels and boards spare."""
        width, height = self.water.grid.window
        return Vector2(
            width * (0.03 + 0.94 * rng.betavariate(0.45, 0.45)), height * rng.triangular(0.22, 0.97, 0.7)
        )
