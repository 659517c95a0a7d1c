"""Things under the surface, laid for one frame on the bent bed, below the light off the surface."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle
from typing import NamedTuple

import numpy as np
import pygame

from effects.drawing.arrays import Field, Patch
from effects.drawing.pixels import Pixels, as_surface, pack
from effects.drawing.sprite import Placed, Sprite
from effects.render.cpu.enlarging import halve
from effects.render.cpu.shadows import SHADOW_COLOUR
from effects.render.renderer import SUBMERGED_BEND, SUBMERGED_SHADOW
from effects.water.basin import SHADOW_OFFSET
from effects.water.grid import Grid

_FRAMES = 2  # for which each picture is shown: as long as the bed is bent in one way
_SHADOW = pack(SHADOW_COLOUR, 0)
_ALPHA = np.uint32(0xFF000000)
_BLACK = np.uint32(0xFF808080)  # as the shader holds it. A blit's rounding must not take a byte below it.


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
        """Put back what they hid."""
        while self._covered:
            part, before = self._covered.pop()
            part[:] = before

    def veil(self, picture: pygame.Surface, opacity: float, bed: Pixels) -> None:
        """Lay another bed over the whole of this one."""
        self._covered.append((bed, bed.copy()))
        picture.set_alpha(round(255 * opacity))
        as_surface(bed).blit(picture)
        bed |= _BLACK

    def lay(self, sprites: Sequence[Sprite], height: Field, bed: Pixels) -> None:
        """Lay them on the bed. Only some are pictured anew, and the rest are shown as they last were."""
        due, surface = next(self._due), as_surface(bed)
        if len(sprites) == len(self._pictures):
            self._pictures[due::_FRAMES] = [self._picture(each, height) for each in sprites[due::_FRAMES]]
        else:
            self._pictures = [self._picture(each, height) for each in sprites]
        for picture in self._pictures:
            part = bed[picture.where]
            self._covered.append((part, part.copy()))
            surface.fblits(picture.layers)
            part |= _BLACK

    def _picture(self, sprite: Sprite, height: Field) -> _Picture:
        rows, columns = where = self._cells_of(sprite)
        if rows.stop <= rows.start or columns.stop <= columns.start:
            return _Picture((slice(0), slice(0)), [])
        right, down = (round(offset * self._grid.unit / self._grid.texel) for offset in SHADOW_OFFSET)
        seen, left, top = self._seen(sprite, height, where), 2 * columns.start, 2 * rows.start
        shadow, body = as_surface(seen & _ALPHA | _SHADOW), as_surface(seen)
        shadow.set_alpha(round(255 * sprite.opacity * SUBMERGED_SHADOW))
        body.set_alpha(round(255 * sprite.opacity))
        texels = slice(top, 2 * rows.stop + down), slice(left, 2 * columns.stop + right)
        return _Picture(texels, [(shadow, (left + right, top + down)), (body, (left, top))])

    def _cells_of(self, sprite: Sprite) -> Patch:
        grid, angle = self._grid, math.radians(sprite.angle or 0)
        cos, sin, (width, height) = abs(math.cos(angle)), abs(math.sin(angle)), sprite.image.size
        reaches = width * sin + height * cos, width * cos + height * sin
        rows, columns = (
            slice(max(1, int(middle - half)), min(side, int(middle + half) + 2))
            for middle, reach, side in zip(
                grid.to_cells(sprite.centre)[::-1], reaches, grid.cells, strict=True
            )
            for half in [reach / 2 / grid.cell]
        )
        return rows, columns

    def _seen(self, sprite: Sprite, height: Field, where: Patch) -> Pixels:
        """One look-up turns the picture, moves it by less than a texel, and bends it by the slopes."""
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
    """Blurred to about a texel, in the shader's colours, and clear in its last row and column."""
    soft = pygame.transform.box_blur(image, texel // 2) if texel > 1 else image
    pixels = np.pad(pygame.surfarray.array2d(soft).T.view(np.uint32), (0, 1))
    stored: Pixels = np.ascontiguousarray(pixels & _ALPHA | halve(pixels) & ~_ALPHA | np.uint32(0x808080))
    return stored
