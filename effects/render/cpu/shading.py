"""From heights to a picture: light the bed, bend it by the slopes, then add the light off the surface.

    dry bed ──(depth, shade)──▶ wet bed ──(+ caustics)──▶ lit ──(bent by slopes, + shadows)──▶ bent ─┐
    heights ──▶ facing the sun, and focusing it ───────────▶ brightness ──(palette)──▶ light ───(+)─┴▶ band

Every layer holds a colour v, from 0 to 255, as the byte 128 + v / 2:

    v       0   128   255
    byte  128   192   255      Adding light saturates at 255, which is white.

Two such bytes added with wrap-around lose their two 128s and leave v₁/2 + v₂/2, the mean of their
colours. That one addition is all that `Enlarger` needs to interpolate.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count, groupby
from operator import itemgetter
from typing import NamedTuple

import numpy as np
import pygame

from effects.drawing.arrays import Field, aligned, unbuffered
from effects.drawing.gradual import Steps, parts
from effects.drawing.pixels import OPAQUE, Pixels, as_surface, pack
from effects.drawing.sprite import Sprite
from effects.places.look import Look
from effects.render.bed import in_handfuls, pebbles_and_weed, sand
from effects.render.cpu import caustics
from effects.render.cpu.enlarging import STORED_BLACK, SmoothDoubler, doubled, halve
from effects.render.cpu.facing import FLAT, STEEPEST, Facing
from effects.render.cpu.refraction import HEIGHT_GAIN, Refractor
from effects.render.cpu.shadows import Shadow
from effects.render.cpu.submerged import Submerged
from effects.render.paving import paving
from effects.render.sheen import UNDER_THE_BOARD, sheen
from effects.water.basin import Basin
from effects.water.grid import BORDER, Grid
from effects.water.water import Water

BAND_TEXELS = 48_000  # work on this many at a time, and the temporaries stay in the processor's cache
IN_EVERY_BYTE = np.uint32(0x01010101)  # a byte times this is a grey pixel
# The bed changes slowly or subtly, so a frame renews only one part in so many of these two layers.
RELIGHT_FRAMES, DRIFTING_RELIGHT_FRAMES = 6, 4  # In still water the light moves under a texel in six frames.
REFRACT_FRAMES = 2

# Light off the surface, by a byte that runs from a face turned away from the sun to one that mirrors it.
# It can only add, so the amount for flat water is first taken from the bed.
# The byte, and the shares of the sky's colour and of the sun's that are added.
SURFACE_LIGHT = (
    (0, 0.0, 0),
    (38, 0.045, 0),
    (FLAT, 0.13, 0),
    (98, 0.21, 0.015),
    (128, 0.29, 0.07),
    (152, 0.31, 0.15),
    (170, 0.34, 0.36),  # the highlight, which draws a line along a steep wave
    (190, 0.34, 0.17),
    (STEEPEST, 0.36, 0.26),
)
GLOW_BYTES, GLOW_SHARES = (FLAT + 12, FLAT + 50, STEEPEST), (0, 0.2, 0.55)
GRAIN, GRAIN_PERIOD = 12, 20_011  # levels by which the sand is speckled, and texels until that repeats
DEPTHS, SHADES = 256, 64  # steps of each in the table of tones


class DryBed(NamedTuple):
    texels: Pixels
    sheen: Pixels | None


class Shader:
    """The layers of the picture for one grid, each of which is renewed at its own rate."""

    def __init__(self, grid: Grid) -> None:
        rows, columns = grid.texels
        self._submerged = Submerged(grid)
        self._old_picture: pygame.Surface | None = None
        self._tile_map = caustics.tile_map(grid)
        self._grid = grid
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
        self._refractor = Refractor(grid, band)

        self.heights, self._swell, self._next_swell = aligned((3, *grid.cells), np.int16)
        """The heights times HEIGHT_GAIN: of the waves and the swell, of the swell, and of the next swell."""
        self._facing = Facing(grid)
        self._doubler = SmoothDoubler(grid.cells)
        self._brightness = aligned((rows, columns), np.uint8)
        self._brightness_surface = pygame.image.frombuffer(self._brightness.data, (columns, rows), "P")
        self._slow_light: Steps[None] | None = None
        self._bending = self._bands_due()

    def set_bed(self, dry: DryBed, look: Look, basin: Basin) -> None:
        """Work out the wet bed, and what a caustic at its brightest adds to it."""
        self._look = look
        self._set_palette(_surface_light(look))
        depth, shade = basin.depth * (DEPTHS - 1), basin.shade * (SHADES - 1)
        tone = depth.astype(np.intp) * SHADES + shade.astype(np.intp)
        clear, hazy = (table.take(tone) for table in _tones(look))
        if dry.sheen is not None:
            openness = 255 - 255 * (1 - UNDER_THE_BOARD) * basin.pool
            mirrored = as_surface(openness.astype(np.uint8) * IN_EVERY_BYTE)
            mirrored.blit(as_surface(dry.sheen), special_flags=pygame.BLEND_RGB_MULT)
            as_surface(hazy).blit(mirrored, special_flags=pygame.BLEND_RGB_ADD)
        clarity, haze = as_surface(doubled(clear)), as_surface(doubled(hazy))
        sun = as_surface(doubled((255 * look.sunshine * basin.sun).astype(np.uint8)) * IN_EVERY_BYTE)
        bed, sunlit = self._bed_surface, self._sunlit_surface
        self._bed[:] = dry.texels
        bed.blit(clarity, special_flags=pygame.BLEND_RGB_MULT)
        self._sunlit[:] = self._bed
        sunlit.blit(bed, special_flags=pygame.BLEND_RGB_ADD)
        sunlit.fill(look.sunlight, special_flags=pygame.BLEND_RGB_ADD)
        sunlit.blit(sun, special_flags=pygame.BLEND_RGB_MULT)
        bed.blit(haze, special_flags=pygame.BLEND_RGB_ADD)
        if stones := paving(basin.scenery, look, self._grid.texel):
            bed.blit(stones.picture, self._grid.to_texels(stones.box.topleft))
        bed.fill(_surface_light(look)[FLAT].round().tolist(), special_flags=pygame.BLEND_RGB_SUB)
        halve(self._sunlit, self._sunlit)
        halve(self._bed, self._bed)
        self._bed |= STORED_BLACK
        self._slow_light = None

    def shade(self, water: Water, shadows: Sequence[Shadow]) -> None:
        """Bring the layers up to date: all at once on a new bed, and otherwise the parts that are due."""
        self._submerged.lift()
        is_new = self._slow_light is None
        self._slow_light = self._slow_light or self._renew_slow_light(water)
        with unbuffered():
            for _ in range(_relight_frames(water) if is_new else 1):
                next(self._slow_light)
            np.multiply(water.height, HEIGHT_GAIN, out=self.heights, casting="unsafe")
            self.heights += self._swell
            self._doubler.double(self._facing.measure(self.heights), self._brightness[:-2])
            for bands in [self._bands] if is_new else next(self._bending):
                self._refract(bands, shadows)

    def keep_picture(self) -> None:
        """Remember the bed as it now looks, to fade it out over another."""
        self._submerged.lift()
        self._old_picture = as_surface(self._bent.copy())

    def finish(self, old_look: Look, share: float, submerged: Sequence[Sprite], height: Field) -> None:
        """Add what lasts for this frame only: the bed that is fading by `share`, and whatever swims."""
        if self._old_picture:
            self._set_palette(_surface_light(old_look) * (1 - share) + _surface_light(self._look) * share)
            self._submerged.veil(self._old_picture, 1 - share, self._bent)
            self._old_picture = self._old_picture if share < 1 else None
        self._submerged.lay(submerged, height, self._bent)

    def picture(self) -> Iterator[Pixels]:
        """Yield the finished texels, a band and one more row at a time. Each overwrites the one before."""
        for rows in self._bands:
            height = rows.stop - rows.start + 1
            area = (0, rows.start, self.band.shape[1], height)
            self._band_surface.blit(self._brightness_surface, (0, 0), area)
            self._band_surface.blit(self._bent_surface, (0, 0), area, pygame.BLEND_RGB_ADD)
            yield self.band[:height]

    def _set_palette(self, light: Field) -> None:
        self._brightness_surface.set_palette(np.rint(light / 2).astype(int).tolist())

    def _renew_slow_light(self, water: Water) -> Steps[None]:
        """Work out the caustics and the swell over and over, a part in each frame."""
        while True:
            net = caustics.tile(water.grid, water.seconds, water.drift)
            weights = np.array(water.swell.weights, np.float32) * HEIGHT_GAIN
            texels, cells = (parts(len(each), _relight_frames(water)) for each in (self._lit, self._swell))
            for texel_rows, cell_rows in zip(texels, cells, strict=True):
                self._relight(texel_rows, net)
                self._next_swell[cell_rows] = weights @ water.swell.fields[cell_rows]
                if cell_rows is cells[-1]:
                    self._swell, self._next_swell = self._next_swell, self._swell
                yield

    def _bands_due(self) -> Iterator[list[list[slice]]]:
        """Give each frame its runs of bands to bend. Calm ones miss every other turn."""
        for turn in count():
            for part in parts(len(self._bands), REFRACT_FRAMES):
                bands = self._bands[part]
                resting = bands[: len(bands) // 2] if turn % 2 else bands[len(bands) // 2 :]
                due = [rows not in resting or self._facing.has_ripples(rows) for rows in bands]
                runs = groupby(zip(due, bands, strict=True), itemgetter(0))
                yield [[rows for _, rows in run] for is_due, run in runs if is_due]

    def _relight(self, rows: slice, net: Pixels) -> None:
        """Light some rows: the wet bed + the caustic's brightness × what a full caustic adds."""
        lit = self._lit[rows]
        lit[:] = net.take(self._tile_map[rows], mode="wrap").view(np.uint8)
        lit *= IN_EVERY_BYTE
        area = (0, rows.start, lit.shape[1], len(lit))
        self._lit_surface.blit(self._sunlit_surface, area, area, pygame.BLEND_RGB_MULT)
        self._lit_surface.blit(self._bed_surface, area, area, pygame.BLEND_RGBA_ADD)

    def _refract(self, bands: list[slice], shadows: Sequence[Shadow]) -> None:
        self._refractor.bend(self._lit, self.heights, bands, out=self._bent)
        top, bottom = bands[0].start, bands[-1].stop
        self._bent_surface.set_clip((0, top, self._bent.shape[1], bottom - top))
        self._bent_surface.fblits(shadows, pygame.BLEND_PREMULTIPLIED)


def _relight_frames(water: Water) -> int:
    return DRIFTING_RELIGHT_FRAMES if any(water.basin.scenery.current) else RELIGHT_FRAMES


def dry_bed(grid: Grid, look: Look) -> Steps[DryBed]:
    """Paint a place's bed, and the sheen of its sky."""
    bed = doubled((yield from sand(grid, look)))
    yield
    grain = np.resize(np.random.default_rng(1).integers(0, GRAIN, GRAIN_PERIOD, np.uint32), bed.shape)
    as_surface(bed).blit(as_surface(grain * IN_EVERY_BYTE), special_flags=pygame.BLEND_RGB_SUB)
    bed |= OPAQUE
    for handful in in_handfuls((yield from pebbles_and_weed(grid, look, grid.texel))):
        yield
        as_surface(bed).fblits(handful)
    _tones(look)  # Cached now, it does not add to the frame in which the bed is wetted.
    return DryBed(bed, (yield from sheen(grid, look)))


@cache
def _surface_light(look: Look) -> Field:
    """Return the light off the surface for each byte of brightness."""
    steps, *shares = zip(*SURFACE_LIGHT, strict=True)
    sky, sun = (np.interp(range(256), steps, share)[:, None] for share in shares)
    water = sky * look.sky_colour + sun * look.sun_colour
    glow = np.interp(range(256), GLOW_BYTES, GLOW_SHARES)[:, None] * look.glow
    light: Field = np.minimum(water + glow, 255)
    return light


@cache
def _tones(look: Look) -> tuple[Pixels, Pixels]:
    """Tabulate by depth and shade the share of the bed's colour that is seen, and the water's own colour.

    Red is absorbed first, and blue-green is scattered back.
    """
    depth = np.linspace(0, 1, DEPTHS)[:, None, None]
    shade = np.linspace(0, 1, SHADES)[None, :, None]
    clarity = 235 * np.exp(look.absorption * -(depth + 0.04)) * (1 - look.shade_loss * shade)
    haze = look.deep_colour * (1 - np.exp(-2.0 * (depth + 0.2))) * (1 - 0.32 * shade)
    return pack(clarity).ravel(), pack(haze).ravel()
