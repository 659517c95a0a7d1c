"""From heights to a picture: light the bed, bend it by the slopes, then add reflections and foam."""

from collections.abc import Sequence
from functools import cache

import numpy as np
import pygame
from numpy.typing import NDArray

from effects import caustics
from effects.basin import Basin
from effects.bed import paint_bed
from effects.fields import Bytes, Field
from effects.foam import Foam
from effects.grid import BORDER, Grid
from effects.pixels import BAND_TEXELS, GREY, Pixels, as_surface, enlarge, pack

Shadow = tuple[pygame.Surface, tuple[int, int]]  # a sprite and its corner, in texels
Slopes = NDArray[np.uint16]  # a byte for each axis, 128 when level

SLOPE_GAIN = 64  # half-steps of a slope byte for a rise of one cell across two
CREST = 0.55  # curvature mixed into both slopes, so that waves running across the light still show
REFRACTION = 8  # texels, at the steepest slope
RELIGHT_FRAMES = 2  # caustics move slowly, so each frame relights only one band in this many
FOAM_WHITE = np.uint32(0x03030303)


class Shader:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        rows, columns = grid.texels
        self._dry_bed = paint_bed(grid)
        self._tile_map = caustics.tile_map(grid)
        self._bed, self._sunlit, self._lit, self.picture = (
            np.zeros((rows, columns), np.uint32) for _ in range(4)
        )
        self._bed_surface, self._sunlit_surface, self._lit_surface, self._picture_surface = (
            as_surface(layer) for layer in (self._bed, self._sunlit, self._lit, self.picture)
        )
        band = max(1, BAND_TEXELS // columns // 2) * 2
        self._bands = [slice(top, min(top + band, rows)) for top in range(0, rows, band)]
        self._light = np.zeros((band, columns), np.uint32)
        self._light_surface = as_surface(self._light)
        self._slopes = np.zeros((band, columns), np.uint16)
        self._straight = np.arange(band * columns, dtype=np.int32).reshape(band, columns)
        self._halves = np.full((grid.cells[0] + 1, grid.cells[1] + 1), 0x4040, np.uint16)
        self._frame = 0
        self._stale = True

    def set_basin(self, basin: Basin) -> None:
        self._bed[:] = self._dry_bed
        self._bed_surface.blit(as_surface(basin.clarity), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        self._sunlit[:] = self._bed
        self._sunlit_surface.blit(self._bed_surface, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
        self._sunlit_surface.blit(
            as_surface(np.full_like(self._bed, 0x46301A)), (0, 0), None, pygame.BLEND_RGB_ADD
        )
        self._sunlit_surface.blit(as_surface(basin.sun), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        self._bed_surface.blit(as_surface(basin.haze), (0, 0), special_flags=pygame.BLEND_RGB_ADD)
        self._stale = True

    def shade(self, height: Field, net: Bytes, shadows: Sequence[Shadow], foam: Foam) -> None:
        """Fill `picture`, apart from the outer part of its border."""
        self._frame += 1
        for rows in (
            self._bands if self._stale else self._bands[self._frame % RELIGHT_FRAMES :: RELIGHT_FRAMES]
        ):
            self._relight(rows, net)
        self._stale = False
        self._measure_slopes(height)

        bounds = self._lit_surface.get_rect()
        areas = [sprite.get_rect(topleft=corner).clip(bounds) for sprite, corner in shadows]
        unshaded = [(part := self._lit[a.top : a.bottom, a.left : a.right], part.copy()) for a in areas]
        self._lit_surface.fblits(shadows)
        for band in self._bands:
            rows = slice(max(band.start, REFRACTION + 2), min(band.stop, len(self._lit) - BORDER - 2))
            if rows.start < rows.stop:
                self._shade_band(rows, foam)
        for part, saved in unshaded:
            part[:] = saved

    def _relight(self, rows: slice, net: Bytes) -> None:
        lit = self._lit[rows]
        lit[:] = net.take(self._tile_map[rows], mode="wrap")
        lit *= GREY
        area = (0, rows.start, lit.shape[1], len(lit))
        self._lit_surface.blit(self._sunlit_surface, area, area, pygame.BLEND_RGB_MULT)
        self._lit_surface.blit(self._bed_surface, area, area, pygame.BLEND_RGBA_ADD)

    def _measure_slopes(self, height: Field) -> None:
        pitch = height.shape[1]
        flat = height.ravel()
        inner = slice(pitch, -pitch)
        centre = flat[inner] * (2 * CREST * SLOPE_GAIN) + 64.5
        ahead, behind = flat * ((1 - CREST) * SLOPE_GAIN), flat * ((1 + CREST) * SLOPE_GAIN)
        codes = []
        for reach in (1, pitch):
            slope = ahead[pitch + reach : flat.size - pitch + reach] - behind[pitch - reach : -pitch - reach]
            slope += centre
            codes.append(slope.clip(0, 127, out=slope).astype(np.uint16))
        codes[1] *= 256
        codes[1] += codes[0]
        self._halves[1:-2, :-1] = codes[1].reshape(-1, pitch)

    def _shade_band(self, rows: slice, foam: Foam) -> None:
        count, pitch = rows.stop - rows.start, self._lit.shape[1]
        slopes, light = self._slopes[:count], self._light[:count]
        enlarge(self._halves[rows.start // 2 : rows.stop // 2 + 1], 2, slopes)

        # The top four bits of each slope say how far aside the eye meets the bed. Adding half a step
        # first would only move the whole bed; leaving it out is the same picture.
        aside = slopes >> 12
        aside *= pitch
        aside += (slopes >> 4) & 15
        corner = (rows.start - REFRACTION) * pitch - REFRACTION
        self._lit.ravel()[corner:].take(self._straight[:count] + aside, out=self.picture[rows], mode="wrap")

        _reflections().take(slopes, out=light, mode="wrap")
        white = foam.whiteness(rows, slopes)
        if white is not None:
            spread = white.astype(np.uint32)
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
    sky = 0.42 * np.tanh(1.5 * np.maximum(facing, 0) ** 1.3 + 0.25 * across**2)
    dark = 0.55 * np.tanh(1.5 * np.maximum(-facing, 0))
    off_sun = (facing - 0.5) ** 2 + across**2
    glint = np.minimum(1.3 * np.exp(-off_sun / 0.006) + 0.2 * np.exp(-off_sun / 0.04), 1)
    colour = sky[..., None] * (170, 226, 240) + dark[..., None] * (0, 26, 48)
    colour += glint[..., None] * ((255, 252, 232) - colour)
    cover = sky + dark
    return pack(colour, 255 * (cover + glint * (1 - cover))).ravel()
