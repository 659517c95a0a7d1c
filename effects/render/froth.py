"""The pattern of foam: a raft with round holes, which open from the largest down as the foam thins."""

import numpy as np

from effects.drawing.arrays import Field
from effects.drawing.gradual import Steps

SPAN = 240  # design units, after which the pattern repeats
HOLES = ((13, 26), (8.5, 90), (5.5, 240), (3.4, 520))  # a radius in design units, and how many have it


def holes(side: int) -> Steps[Field]:
    """How much foam, from 0 to 1, it takes to cover each point of a square that wraps round."""
    rng, scale = np.random.default_rng(2), side / SPAN
    needed = np.zeros((side, side), np.float32)
    for radius, count in HOLES:
        reach = int(1.3 * radius * scale) + 1
        axis = np.arange(-reach, reach + 1)
        distance = np.hypot(axis, axis[:, None], dtype=np.float32)
        # A hole is a dome, so it is round at every level. Small ones keep to the walls between large ones.
        tries = rng.integers(0, side, (count, 6, 2))
        for places, size in zip(tries, rng.uniform(0.75, 1.3, count).tolist(), strict=True):
            row, column = places[needed[places[:, 0], places[:, 1]].argmin()]
            where = (axis[:, None] + row) % side, (axis + column) % side
            depth = min(1.0, 0.36 + 0.05 * radius * size)
            dome = depth * (1 - (distance / (radius * size * scale)) ** 2)
            needed[where] = np.maximum(needed[where], dome)
            yield
    return needed
