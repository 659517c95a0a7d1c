"""Things under the surface, laid for one frame on the bent bed, below the light off the surface."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle
from typing import NamedTuple

import numpy as np
import pygame

from effects.drawing.arrays import Field, Patch
from effects.drawing.pixels import OPAQUE, Pixels, as_surface, pack, pixels_of
from effects.drawing.sprite import Placed, Sprite
from effects.render.cpu.enlarging import STORED_BLACK, halve
from effects.render.cpu.shadows import SHADOW_COLOUR
from effects.render.renderer import SUBMERGED_BEND, SUBMERGED_SHADOW
from effects.water.basin import SHADOW_OFFSET
from effects.water.grid import Grid
from effects.water.shapes import reach_of

_FRAMES = 2  # for which each picture is shown: as long as the bed is bent in one way
_SHADOW = pack(SHADOW_COLOUR, 0)


class _Picture(NamedTuple):
    where: Patch
    layers: list[Placed]


class Submerged:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._covered: list[tuple[Pixels, Pixels]] = []
        self._pictures: list[_Picture] = []
        self._due = cycle(range(_FRAMES))

    def lift(self) -> None:
        """Put back the parts of the bed that `lay` and `veil` have hidden."""
        while self._covered:
            part, before = self._covered.pop()
            part[:] = before

    def veil(self, picture: pygame.Surface, opacity: float, bed: Pixels) -> None:
        """Lay another bed over the whole of this one."""
        self._covered.append((bed, bed.copy()))
        picture.set_alpha(round(255 * opacity))
        as_surface(bed).blit(picture)
        bed |= STORED_BLACK

    def lay(self, sprites: Sequence[Sprite], height: Field, bed: Pixels) -> None:
        """Lay the sprites on the bed. Only some are pictured anew, and the rest are as they last were."""
        due, surface = next(self._due), as_surface(bed)
        if len(sprites) == len(self._pictures):
            self._pictures[due::_FRAMES] = [self._picture(each, height) for each in sprites[due::_FRAMES]]
        else:
            self._pictures = [self._picture(each, height) for each in sprites]
        for picture in self._pictures:
            part = bed[picture.where]
            self._covered.append((part, part.copy()))
            surface.fblits(picture.layers)
            part |= STORED_BLACK  # A blit's rounding may have taken a byte below it.

    def _picture(self, sprite: Sprite, height: Field) -> _Picture:
        rows, columns = where = self._cells_of(sprite)
        if rows.stop <= rows.start or columns.stop <= columns.start:
            return _Picture((slice(0), slice(0)), [])
        right, down = (round(offset * self._grid.unit / self._grid.texel) for offset in SHADOW_OFFSET)
        seen, left, top = self._seen(sprite, height, where), 2 * columns.start, 2 * rows.start
        shadow, body = as_surface(seen & OPAQUE | _SHADOW), as_surface(seen)
        shadow.set_alpha(round(255 * sprite.opacity * SUBMERGED_SHADOW))
        body.set_alpha(round(255 * sprite.opacity))
        texels = slice(top, 2 * rows.stop + down), slice(left, 2 * columns.stop + right)
        return _Picture(texels, [(shadow, (left + right, top + down)), (body, (left, top))])

    def _cells_of(self, sprite: Sprite) -> Patch:
        """Return the cells that a sprite covers."""
        grid, half = self._grid, (sprite.image.width / 2, sprite.image.height / 2)
        reaches = reach_of(half, math.radians(sprite.angle or 0), 0)
        columns, rows = (
            slice(max(1, int(middle - reach / grid.cell)), min(side, int(middle + reach / grid.cell) + 2))
            for middle, reach, side in zip(
                grid.to_cells(sprite.centre), reaches, grid.cells[::-1], strict=True
            )
        )
        return rows, columns

    def _seen(self, sprite: Sprite, height: Field, where: Patch) -> Pixels:
        """Return a sprite as it is seen. One look-up turns it, places it and bends it by the slopes."""
        grid, (rows, columns), source = self._grid, where, _stored(sprite.image, self._grid.texel)
        here, bend = height[where], SUBMERGED_BEND * grid.unit
        x = (here - height[rows, columns.start - 1 : columns.stop - 1]) * bend
        y = (here - height[rows.start - 1 : rows.stop - 1, columns]) * bend
        x, y = (shift.repeat(2, 0).repeat(2, 1) for shift in (x, y))
        middle_x, middle_y = grid.to_texels(sprite.centre)
        x += (np.arange(2 * columns.start, 2 * columns.stop, dtype=np.float32) - middle_x) * grid.texel
        y += (np.arange(2 * rows.start, 2 * rows.stop, dtype=np.float32)[:, None] - middle_y) * grid.texel
        angle, (tall, wide) = math.radians(sprite.angle or 0), source.shape
        cos, sin = math.cos(angle), math.sin(angle)
        along = np.minimum((x * cos + y * sin + wide / 2).astype(np.int32).view(np.uint32), wide - 1)
        across = np.minimum((y * cos - x * sin + tall / 2).astype(np.int32).view(np.uint32), tall - 1)
        seen: Pixels = source.take(across * wide + along)
        return seen


@lru_cache(maxsize=512)
def _stored(image: pygame.Surface, texel: int) -> Pixels:
    """Blur an image to about a texel, in the shader's colours, and add a clear last row and column."""
    soft = pygame.transform.box_blur(image, texel // 2) if texel > 1 else image
    pixels = np.pad(pixels_of(soft), (0, 1))
    stored: Pixels = pixels & OPAQUE | (halve(pixels) | STORED_BLACK) & ~OPAQUE
    return stored
