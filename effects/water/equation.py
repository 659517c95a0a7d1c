"""The equation of deep-water waves, stepped plainly. `Waves` is the quick version, tested against this.

The height h obeys (∂t + s)² h = −A h, where s is the damping. In deep water A multiplies a wave of number k
by g·|k|, so that long waves outrun short ones. No one stencil does that, but a sum of the same stencil on
ever coarser grids comes close. Lengths are cells, and times are steps.
"""

from functools import cache

import numpy as np

from effects.drawing.arrays import Field

COARSE_GRIDS = 4
"""The number of coarse grids, each with half the side of the one before."""
VISCOSITY_BY_GRAVITY = 0.08
"""The viscosity for each unit of gravity, so that it fades a ripple alike whatever the size of the cells.
It acts on the finest grid, and so takes away the shortest waves soonest, as in real water."""
MOST_GRAVITY = 0.85
"""The limit of gravity. A step is stable while 4.8 · (the finest weight) · (1 + 2 · viscosity) is under 4."""
STENCIL = 1, 3, 1
"""The weights of neighbours along each axis. With the coarse grids, 3 keeps rings rounder than 4 does."""
HALVING = 1 / 8, 3 / 8, 3 / 8, 1 / 8
"""The filter that makes a grid's next coarser one."""
_FITTED_WAVELENGTHS, _FITTED_HEADINGS = np.geomspace(5, 100, 60), np.radians([0, 15, 30, 45])


def plain_step(now: Field, before: Field, wet: Field, damping: Field, gravity: float) -> Field:
    """Return the next heights. `wet` is 1 in water, and 0 on land and all round the edge."""
    kept = np.exp(-damping)
    finest, *coarse = grid_weights(gravity)
    pull = finest * _excess(now + VISCOSITY_BY_GRAVITY * gravity * (now - before), wet)
    for grid, weight in enumerate(coarse, 1):
        down, across = (_coarsening(side, grid) for side in now.shape)
        is_open = down @ (1 - wet) @ across.T == 0  # A node that sees any land is off, so nothing crosses it.
        pull += weight * 4**grid * (down.T @ _excess(down @ now @ across.T, is_open) @ across)
    after: Field = wet * (2 * kept * now - kept**2 * before - kept * pull)
    return after


def _excess(height: Field, is_open: Field) -> Field:
    """Return how far each open node stands above its open neighbours, which is −∇²h in open water."""
    excess = np.zeros_like(height)
    for down, across in np.ndindex(3, 3):
        link = STENCIL[down] * STENCIL[across] / sum(STENCIL)
        their_height, is_linked = (
            np.roll(each, (down - 1, across - 1), (0, 1)) for each in (height, is_open)
        )
        excess += link * is_open * is_linked * (height - their_height)
    return excess


@cache
def _coarsening(side: int, grid: int) -> Field:
    """Return the matrix that halves an axis `grid` times, and then takes the mean of each two neighbours."""
    matrix = np.eye(side)
    for _ in range(grid):
        taps = [tap * np.eye(len(matrix), k=offset) for offset, tap in enumerate(HALVING, -1)]
        matrix = np.sum(taps, axis=0)[::2] @ matrix
    return (matrix + np.roll(matrix, -1, axis=0)) / 2


@cache
def grid_weights(gravity: float) -> tuple[float, ...]:
    """Fit each grid's weight, finest first, so that the stepped waves have ω² = g·k."""
    k = 2 * np.pi / _FITTED_WAVELENGTHS[:, None]
    x, y = k * np.cos(_FITTED_HEADINGS), k * np.sin(_FITTED_HEADINGS)
    wanted = 4 * np.sin(np.sqrt(gravity * k) / 2) ** 2
    gains, halved, middle, total = [], np.ones_like(x), STENCIL[1], sum(STENCIL)
    for grid in range(COARSE_GRIDS + 1):
        mean = np.cos(x / 2) * np.cos(y / 2)
        excess = (total**2 - (middle + 2 * np.cos(x)) * (middle + 2 * np.cos(y))) / total
        gains.append((excess * (halved * mean if grid else 1) ** 2 / wanted).ravel())
        x, y, halved = 2 * x, 2 * y, halved * mean**3
    return tuple(np.linalg.lstsq(np.transpose(gains), np.ones(x.size))[0].tolist())
