"""Rain, wind and idle drips."""

import pygame

from effects.events import recipes
from effects.events.maker import Maker
from effects.water.clock import STEP_SECONDS

_RAINDROPS, _DRIPS = 26, 0.22  # a second
_RAIN_ON_THE_BOARD = 0.35  # the share of a place's own rain that falls there
_WIND_SECONDS = 1.2  # that the wind takes to follow the storm


class Weather:
    def __init__(self) -> None:
        self.wind = 0.0
        """The strength of the wind, from 0 to 1."""

    def step(self, maker: Maker, drizzle: float, downpour: float, storm: float, *, calm: bool) -> None:
        """Let rain fall, by strengths from 0 to 1. A `drizzle` partly spares the board, a `downpour` not."""
        self.wind += ((0 if calm else storm) - self.wind) * STEP_SECONDS / _WIND_SECONDS
        rng, board = maker.rng, pygame.Rect(maker.water.basin.scenery.quiet or (0, 0, 0, 0))
        if rain := max(downpour, drizzle):
            for point in maker.random_places(_RAINDROPS * rain * STEP_SECONDS):
                if downpour or not board.collidepoint(point) or rng.random() < _RAIN_ON_THE_BOARD:
                    maker.make(recipes.raindrop(rng.random()), point)
        elif not calm:
            for point in maker.random_places(_DRIPS * STEP_SECONDS):
                if not board.collidepoint(point):
                    maker.make(recipes.ripple(rng.uniform(0.1, 0.3)), point)
