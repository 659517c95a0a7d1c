"""What still water mirrors of a place's sky: mist, a sunset, the moon and the stars."""

import numpy as np

from effects.drawing.arrays import noise, norm, patch, smoothstep
from effects.drawing.gradual import Steps
from effects.drawing.pixels import Pixels, pack
from effects.places.look import Look
from effects.water.grid import Grid

MOON_RADIUS = 33  # design units
_MOONLIGHT, _STARLIGHT = (206, 200, 150), (170, 185, 200)
UNDER_THE_BOARD = 0.3  # the share of the sheen that is left there
_STARS_A_STEP = 40


def sheen(grid: Grid, look: Look) -> Steps[Pixels | None]:
    """Paint the light to add to each cell, or return None if the look has none."""
    if not (look.sheens or look.stars or look.moon):
        return None
    x, y = grid.axes
    width, height = (side / grid.unit for side in grid.window)
    clouds = 0.3 * noise(x / 330, y / 64, 12)
    yield
    clouds += 0.16 * noise(x / 110, y / 17, 13)
    light = np.zeros((3, *grid.cells), np.float32)
    for (across, down), (wide, tall), colour, streakiness in look.sheens:
        yield
        strength = smoothstep(1, 0, norm((x / width - across) / wide, (y / height - down) / tall))
        light += np.array(colour, np.float32)[:, None, None] * (
            strength * np.maximum(1 + streakiness * clouds, 0)
        )
    yield
    discs = [((*look.moon, MOON_RADIUS), _MOONLIGHT)] if look.moon else []
    for across, down, size in np.random.default_rng(7).random((look.stars, 3)).tolist():
        discs.append(((across, down, 0.2 + 1.5 * size**4), _STARLIGHT))
    for index, ((across, down, radius), colour) in enumerate(discs):
        cells = radius * grid.unit / grid.cell
        centre = grid.to_cells((across * grid.window[0], down * grid.window[1]))
        where, right, below = patch(grid.cells, centre, (cells + 1, cells + 1))
        cover = np.clip(cells + 0.6 - norm(right, below), 0, 1)
        if radius == MOON_RADIUS:
            cover *= 1 - 0.2 * smoothstep(0, 0.8, noise(1.3 * right / cells, 1.3 * below / cells, 3))
        light[:, *where] += np.array(colour, np.float32)[:, None, None] * cover
        if index % _STARS_A_STEP == 0:
            yield
    return pack(np.moveaxis(light, 0, -1))
