"""From heights to a picture: light the bed, bend it by the slopes, then add the light off the surface.

Every layer holds a colour v as the byte 128 + v / 2. Adding light then saturates at white, and two
bytes added with wrap-around give the mean of their colours, which is all that enlarging needs.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

import numpy as np
import pygame
from numpy.typing import NDArray

from effects import caustics
from effects.basin import Basin
from effects.bed import paint_bed
from effects.fields import Field
from effects.foam import WHITEST, Foam
from effects.grid import BORDER, Grid
from effects.pixels import BAND_TEXELS, GREY, Enlarger, Pixels, aligned, as_surface, halve, unbuffered

Shadow = tuple[pygame.Surface, tuple[int, int]]  # a sprite and its corner, in texels

SLOPE_GAIN = 112  # steps of a halved slope byte for a slope of 1
SPARE_BITS = 3  # of precision in heights, dropped once they are differenced
REFRACTION = 8  # texels, at the steepest slope
# The bed changes slowly or subtly, so a frame renews only one part in so many of these two layers.
RELIGHT_FRAMES = 4
REFRACT_FRAMES = 2

# Light off the surface by brightness, from a face turned away through level water and sky to foam.
# It can only add, so the level amount is first taken from the bed.
LEVEL = 52
STEEPEST = 255 - WHITEST
SURFACE_LIGHT = {
    0: (0, 0, 0),
    24: (3, 14, 14),
    LEVEL: (9, 42, 44),
    72: (30, 73, 76),
    104: (64, 109, 112),
    STEEPEST: (108, 138, 138),
    190: (168, 172, 166),
    255: (216, 208, 194),
}
SUNLIGHT = (70, 24, 4)  # added to the bed's own colour in a caustic, to warm it


class Shader:
    def __init__(self, grid: Grid) -> None:
        rows, columns = grid.texels
        self._dry_bed = paint_bed(grid)
        self._tile_map = caustics.tile_map(grid)
        # One block is large enough for numpy to ask for huge pages.
        self._bed, self._sunlit, self._lit, self._bent = aligned((4, rows, columns), np.uint32)
        self._bed_surface, self._sunlit_surface, self._lit_surface, self._bent_surface = (
            as_surface(layer) for layer in (self._bed, self._sunlit, self._lit, self._bent)
        )

        first, last = 2 * BORDER, rows - 2 * BORDER + 2
        band = max(1, min(BAND_TEXELS // columns, (last - first) // REFRACT_FRAMES) // 2) * 2
        self.band = aligned((band + 1, columns), np.uint32)
        self._band_surface = as_surface(self.band)
        self._bands = [slice(top, min(top + band, last)) for top in range(first, last, band)]
        self._slopes, self._across = (aligned((band, columns), np.uint16) for _ in range(2))
        self._index = aligned((band, columns), np.intp)
        # Indices count from the top of a band, so that 16 bits are nearly always enough.
        narrow = np.min_scalar_type(max((band + 2 * REFRACTION) * columns, 256))
        self._straight = np.arange(band * columns, dtype=narrow).reshape(band, columns)
        self._aside = aligned((band, columns), narrow.type)

        self._levels = aligned(grid.cells, np.int16)
        self._right, self._down = (aligned(grid.cells, np.int16) for _ in range(2))
        self._slope_enlarger = Enlarger(self._down[: band // 2 + 1].view(np.uint16), 2)
        self._facing = aligned(grid.cells, np.uint8)
        self._facing_enlarger = Enlarger(self._facing, 2)
        self._brightness = aligned((rows, columns), np.uint8)
        self._brightness_surface = pygame.image.frombuffer(self._brightness.data, (columns, rows), "P")
        self._brightness_surface.set_palette(_palette())
        self._net: Pixels | None = None
        self._frame = 0
        # Coarse texels are bent half as many, which is about as far.
        self._bend_shift = SPARE_BITS + (grid.texel / grid.unit > 2.8)

    def set_basin(self, basin: Basin) -> None:
        bed, sunlit = self._bed_surface, self._sunlit_surface
        self._bed[:] = self._dry_bed
        bed.blit(as_surface(basin.clarity), special_flags=pygame.BLEND_RGB_MULT)
        self._sunlit[:] = self._bed
        sunlit.blit(bed, special_flags=pygame.BLEND_RGB_ADD)
        sunlit.fill(SUNLIGHT, special_flags=pygame.BLEND_RGB_ADD)
        sunlit.blit(as_surface(basin.sun), special_flags=pygame.BLEND_RGB_MULT)
        bed.blit(as_surface(basin.haze), special_flags=pygame.BLEND_RGB_ADD)
        bed.fill(SURFACE_LIGHT[LEVEL], special_flags=pygame.BLEND_RGB_SUB)
        halve(self._sunlit, self._sunlit)
        halve(self._bed, self._bed)
        self._bed |= 0xFF808080
        self._net = None

    def shade(self, height: Field, net: Callable[[], Pixels], shadows: Sequence[Shadow], foam: Foam) -> None:
        """Bring the layers up to date. `net` gives the caustics of this moment."""
        self._frame += 1
        is_new = self._net is None
        if self._net is None or self._frame % RELIGHT_FRAMES == 0:
            self._net = net()
        with unbuffered():
            self._relight(self._share(len(self._lit), 1 if is_new else RELIGHT_FRAMES), self._net)
            self._measure_facing(height)
            self._refract(
                self._bands[self._share(len(self._bands), 1 if is_new else REFRACT_FRAMES)], shadows
            )
            self._facing_enlarger.enlarge(self._facing, self._brightness[:-2, :-2])
            foam.whiten(self._brightness)

    def picture(self) -> Iterator[Pixels]:
        """The finished texels, a band and one more row at a time. Each band overwrites the one before."""
        for rows in self._bands:
            count = rows.stop - rows.start + 1
            area = (0, rows.start, self.band.shape[1], count)
            self._band_surface.blit(self._brightness_surface, (0, 0), area)
            self._band_surface.blit(self._bent_surface, (0, 0), area, pygame.BLEND_RGB_ADD)
            yield self.band[:count]

    def _share(self, total: int, frames: int) -> slice:
        """This frame's part of some work that is spread over `frames`."""
        part = self._frame % frames
        return slice(total * part // frames, total * (part + 1) // frames)

    def _relight(self, rows: slice, net: Pixels) -> None:
        lit = self._lit[rows]
        lit[:] = net.take(self._tile_map[rows], mode="wrap").view(np.uint8)
        lit *= GREY
        area = (0, rows.start, lit.shape[1], len(lit))
        self._lit_surface.blit(self._sunlit_surface, area, area, pygame.BLEND_RGB_MULT)
        self._lit_surface.blit(self._bed_surface, area, area, pygame.BLEND_RGBA_ADD)

    def _measure_facing(self, height: Field) -> None:
        """How far each cell leans towards the sun, as a halved brightness.

        One-sided differences carry a little curvature too, which lights the crests of waves that run
        across the sun's direction and would otherwise vanish.
        """
        np.multiply(height, SLOPE_GAIN << SPARE_BITS, out=self._levels, casting="unsafe")
        levels, pitch = self._levels.ravel(), height.shape[1]
        # Water that rises to the right and downwards faces the sun.
        rise = np.subtract(levels[pitch:], levels[:-pitch], out=self._right.ravel()[:-pitch])
        rise += levels[pitch:]
        rise -= levels[pitch - 1 : -1]
        rise >>= SPARE_BITS + 1
        rise += LEVEL // 2
        self._facing.ravel()[pitch:] = rise.clip(np.int16(0), np.int16(STEEPEST // 2), out=rise)

    def _slope_halves(self, rows: slice) -> NDArray[np.uint16]:
        """Both slopes of some rows of cells, halved and packed into a byte each."""
        levels, pitch = self._levels.ravel(), self._levels.shape[1]
        start, stop = rows.start * pitch, rows.stop * pitch
        right, down = self._right[: rows.stop - rows.start], self._down[: rows.stop - rows.start]
        for rise, back in ((right.ravel(), 1), (down.ravel(), pitch)):
            np.subtract(levels[start:stop], levels[start - back : stop - back], out=rise)
            rise >>= self._bend_shift
            rise += 68  # level is the middle of a step of refraction, so that still water does not tremble
            rise.clip(np.int16(0), np.int16(127), out=rise)
        down <<= 8
        down += right
        return down.view(np.uint16)

    def _refract(self, bands: list[slice], shadows: Sequence[Shadow]) -> None:
        top, bottom = bands[0].start, bands[-1].stop
        halves = self._slope_halves(slice(top // 2, bottom // 2 + 1))
        for rows in bands:
            self._refract_band(rows, halves[(rows.start - top) // 2 : (rows.stop - top) // 2 + 1])
        self._bent_surface.set_clip((0, top, self._bent.shape[1], bottom - top))
        self._bent_surface.fblits(shadows, pygame.BLEND_PREMULTIPLIED)

    def _refract_band(self, rows: slice, halves: NDArray[np.uint16]) -> None:
        count, pitch = rows.stop - rows.start, self._lit.shape[1]
        slopes, index = self._slopes[:count], self._index[:count]
        self._slope_enlarger.enlarge(halves, slopes[:, :-2])
        # The top four bits of each slope say how far aside the eye meets the bed.
        aside = np.right_shift(slopes, 12, out=self._aside[:count])
        aside *= pitch
        across = np.right_shift(slopes, 4, out=self._across[:count])
        across &= 15
        aside += across
        aside += self._straight[:count]
        index[:] = aside
        corner = (rows.start - REFRACTION) * pitch - REFRACTION
        self._lit.ravel()[corner:].take(index, out=self._bent[rows], mode="wrap")


@cache
def _palette() -> list[list[int]]:
    channels = [
        np.interp(range(256), list(SURFACE_LIGHT), part) for part in np.transpose([*SURFACE_LIGHT.values()])
    ]
    halves: list[list[int]] = np.rint(np.transpose(channels) / 2).astype(int).tolist()
    return halves
