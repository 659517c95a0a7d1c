"""From heights to a picture: light the bed, bend it by the slopes, then add reflections and foam."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
import pygame

from effects import caustics
from effects.basin import Basin
from effects.bed import paint_bed
from effects.fields import Field
from effects.foam import Foam
from effects.grid import BORDER, Grid
from effects.pixels import BAND_TEXELS, Enlarger, Pixels, aligned, as_surface, pack, unbuffered

Shadow = tuple[pygame.Surface, tuple[int, int]]  # a sprite and its corner, in texels

SLOPE_GAIN = 112  # steps of a halved slope byte for a slope of 1
SPARE_BITS = 3  # of precision in heights, dropped once they are differenced
REFRACTION = 8  # texels, at the steepest slope
RELIGHT_FRAMES = 3  # caustics move slowly, so each frame relights only one part in this many
FOAM_WHITE = np.uint32(0x02020202)


class Shader:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        rows, columns = grid.texels
        self._dry_bed = paint_bed(grid)
        self._tile_map = caustics.tile_map(grid)
        self._bed, self._sunlit, self._lit, self.picture = (
            aligned((rows, columns), np.uint32) for _ in range(4)
        )
        self._bed_surface, self._sunlit_surface, self._lit_surface, self._picture_surface = (
            as_surface(layer) for layer in (self._bed, self._sunlit, self._lit, self.picture)
        )
        band = max(1, BAND_TEXELS // columns // 2) * 2
        first, last = 2 * BORDER, rows - 2 * BORDER + 2
        self._bands = [slice(top, min(top + band, last)) for top in range(first, last, band)]
        self._light, self._white = (aligned((band, columns), np.uint32) for _ in range(2))
        self._light_surface = as_surface(self._light)
        self._slopes, self._across = (aligned((band, columns), np.uint16) for _ in range(2))
        self._index = aligned((band, columns), np.intp)
        # Indices count from the top of a band, so that 16 bits are nearly always enough.
        narrow = np.min_scalar_type(max((band + 2 * REFRACTION) * columns, 256))
        self._straight = np.arange(band * columns, dtype=narrow).reshape(band, columns)
        self._aside = aligned((band, columns), narrow.type)
        self._levels, self._rises = (aligned(grid.cells, np.int16) for _ in range(2))
        self._halves = aligned(grid.cells, np.uint16)
        self._enlarger = Enlarger(self._halves[: band // 2 + 1], 2)
        self._net: Pixels | None = None
        self._part = 0

    def set_basin(self, basin: Basin) -> None:
        self._bed[:] = self._dry_bed
        self._bed_surface.blit(as_surface(basin.clarity), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        self._sunlit[:] = self._bed
        self._sunlit_surface.blit(self._bed_surface, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
        self._sunlit_surface.blit(
            as_surface(np.full_like(self._bed, 0x2A1806)), (0, 0), None, pygame.BLEND_RGB_ADD
        )
        self._sunlit_surface.blit(as_surface(basin.sun), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        self._bed_surface.blit(as_surface(basin.haze), (0, 0), special_flags=pygame.BLEND_RGB_ADD)
        self._net = None

    def relight(self, next_net: Callable[[], Pixels]) -> None:
        """Move the caustics on, over a part of the bed, or over all of a new one."""
        parts = range(RELIGHT_FRAMES) if self._net is None else [self._part]
        if self._net is None or self._part == 0:
            self._net = next_net()
        self._part = (self._part + 1) % RELIGHT_FRAMES
        for part in parts:
            first, last = (len(self._lit) * edge // RELIGHT_FRAMES for edge in (part, part + 1))
            for top in range(first, last, len(self._index)):
                self._relight_band(slice(top, min(top + len(self._index), last)), self._net)

    def shade(self, height: Field, shadows: Sequence[Shadow], foam: Foam) -> None:
        """Fill `picture`, apart from its top and bottom borders."""
        self._measure_slopes(height)

        bounds = self._lit_surface.get_rect()
        areas = [sprite.get_rect(topleft=corner).clip(bounds) for sprite, corner in shadows]
        unshaded = [(part := self._lit[a.top : a.bottom, a.left : a.right], part.copy()) for a in areas]
        self._lit_surface.fblits(shadows)
        with unbuffered():
            for rows in self._bands:
                self._shade_band(rows, foam)
        for part, saved in unshaded:
            part[:] = saved

    def _relight_band(self, rows: slice, net: Pixels) -> None:
        lit = self._lit[rows]
        index = self._index[: len(lit)]
        index[:] = self._tile_map[rows]
        net.take(index, out=lit, mode="wrap")
        area = (0, rows.start, lit.shape[1], len(lit))
        self._lit_surface.blit(self._sunlit_surface, area, area, pygame.BLEND_RGB_MULT)
        self._lit_surface.blit(self._bed_surface, area, area, pygame.BLEND_RGBA_ADD)

    def _measure_slopes(self, height: Field) -> None:
        """Pack both slopes, halved, into `_halves`.

        One-sided differences carry a little curvature too, which lights the crests of waves that run
        across the sun's direction and would otherwise vanish.
        """
        np.multiply(height, SLOPE_GAIN << SPARE_BITS, out=self._levels, casting="unsafe")
        levels = self._levels.ravel()
        down, right = self._halves.view(np.int16).ravel(), self._rises.ravel()
        for rise, reach in ((down, height.shape[1]), (right, 1)):
            np.subtract(levels[reach:], levels[:-reach], out=rise[reach:])
            rise >>= SPARE_BITS
            rise += 64
            rise.clip(np.int16(0), np.int16(127), out=rise)
        down <<= 8
        down += right

    def _shade_band(self, rows: slice, foam: Foam) -> None:
        count, pitch = rows.stop - rows.start, self._lit.shape[1]
        slopes, light, index = self._slopes[:count], self._light[:count], self._index[:count]
        self._enlarger.enlarge(self._halves[rows.start // 2 : rows.stop // 2 + 1], slopes[:, :-2])

        # The top four bits of each slope say how far aside the eye meets the bed.
        aside = np.right_shift(slopes, 12, out=self._aside[:count])
        aside *= pitch
        across = np.right_shift(slopes, 4, out=self._across[:count])
        across &= 15
        aside += across
        aside += self._straight[:count]
        index[:] = aside
        corner = (rows.start - REFRACTION) * pitch - REFRACTION
        self._lit.ravel()[corner:].take(index, out=self.picture[rows], mode="wrap")

        index[:] = slopes
        _reflections().take(index, out=light, mode="wrap")
        white = foam.whiteness(rows, slopes)
        if white is not None:
            spread = self._white[:count]
            spread[:] = white
            spread *= FOAM_WHITE
            np.maximum(light.view(np.uint8), spread.view(np.uint8), out=light.view(np.uint8))
        area = (0, 0, pitch, count)
        self._picture_surface.blit(self._light_surface, (0, rows.start), area, pygame.BLEND_PREMULTIPLIED)


@cache
def _reflections() -> Pixels:
    """For every pair of slopes, what the surface lays over the bed, with premultiplied alpha."""
    axis = (np.arange(256, dtype=np.float32) - 128) / 128
    x, y = axis[None, :], axis[:, None]
    facing = 0.62 * x + 0.78 * y  # water that rises to the right and downwards faces the sun
    across = 0.78 * x - 0.62 * y
    sky = 0.5 * np.tanh(1.25 * np.maximum(facing + 0.04, 0) ** 1.15 + 0.3 * across**2)
    dark = 0.5 * np.tanh(1.4 * np.maximum(-facing, 0))
    off_sun = (facing - 0.62) ** 2 / 2.2 + across**2
    glint = np.minimum(0.85 * np.exp(-off_sun / 0.009) + 0.22 * np.exp(-off_sun / 0.05), 1)
    colour = sky[..., None] * (168, 228, 244) + dark[..., None] * (0, 30, 56)
    colour += glint[..., None] * ((255, 252, 232) - colour)
    cover = sky + dark
    return pack(colour, 255 * (cover + glint * (1 - cover))).ravel()
