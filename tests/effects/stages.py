"""Running a stage, and looking at it."""

from weakref import WeakSet

import numpy as np
import pygame

_RENEWING_FRAMES = 8
_drawn_before = WeakSet()


def run(stage, frames):
    for _ in range(frames):
        stage.update(1 / 60)


def picture(stage, size):
    """Return rows of RGB, once every layer has been renewed. A stage's first frame renews them all."""
    surface = pygame.Surface(size, depth=32)
    for _ in range(_RENEWING_FRAMES if stage in _drawn_before else 1):
        stage.draw_water(surface)
    _drawn_before.add(stage)
    stage.draw_spray(surface)
    return pygame.surfarray.array3d(surface).swapaxes(0, 1).astype(np.int16)


def rocking(stage, point, frames):
    """Run the stage, and return the tilt at a point in each frame."""
    tilts = []
    for _ in range(frames):
        stage.update(1 / 60)
        tilts.append(stage.sway([point])[0][2])
    return np.array(tilts)


def thumbnail(rows, block):
    height, width, _ = rows.shape
    return rows.reshape(height // block, block, width // block, block, 3).mean(axis=(1, 3))
