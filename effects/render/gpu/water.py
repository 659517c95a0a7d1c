"""From heights to a picture, in five passes. Each is named after its shaders.

heights ──surface──▶ slopes ──caustics──▶ rays ──soften──▶ light ──water──▶ the window
floating things ──────────────shadows─────┘          the bed, the sky, foam ─┘
"""

import math
from array import array
from collections.abc import Sequence

import moderngl
import numpy as np

from effects.render import bed, froth
from effects.render.gpu import overhead
from effects.render.gpu.batch import DOWN, UP, Batch
from effects.render.gpu.device import ADD, Device, Layer, Pass
from effects.render.look import Look
from effects.scenery import Body, Size
from effects.water.basin import SHADOW_OFFSET, SHADOW_SOFTNESS, Basin
from effects.water.bodies import corner_radius
from effects.water.foam import BAND, Foam
from effects.water.grid import BORDER, Grid
from effects.water.water import Water

MOST_LIGHT_TEXELS = 1920 * 1080  # for the slopes and the light, whatever the window
MOST_TRIANGLES = 300_000
_FROTH_SIDE = 512


class Pond:
    """The textures for one grid at one resolution. All but `picture` cover the whole grid."""

    def __init__(self, device: Device, grid: Grid, resolution: float) -> None:
        self.grid, self.resolution = grid, resolution
        rows, columns = grid.cells
        pixels = columns * grid.cell, rows * grid.cell
        light = _scaled(pixels, resolution * min(1, math.sqrt(MOST_LIGHT_TEXELS / math.prod(pixels))))
        self.heights = device.texture((columns, rows), 1, "f4")
        self.foam = device.texture_of(np.zeros(grid.texels, np.uint8))
        self.foamy_bands: list[int] = []
        self.bed = Layer(device, _scaled(pixels, resolution), 4)
        self.slopes, self.rays, self.light = (Layer(device, light, 4, "f2") for _ in range(3))
        self.picture = Layer(device, _scaled(grid.window, resolution), 4) if resolution < 1 else None
        self.mesh = _scaled((columns, rows), min(1, math.sqrt(MOST_TRIANGLES / (2 * rows * columns))))
        self.basin: Basin | None = None

        size = pixels[0] / grid.unit, pixels[1] / grid.unit
        self.uniforms: dict[str, object] = {
            "pond_size": size,
            "pond_corner": (-(BORDER + 0.5) * grid.cell / grid.unit,) * 2,
            "window_size": (grid.window[0] / grid.unit, grid.window[1] / grid.unit),
            "mesh": self.mesh,
            "heights": self.heights,
            "foam": self.foam,
            "bed": self.bed.texture,
            "slopes": self.slopes.texture,
            "rays": self.rays.texture,
            "light": self.light.texture,
            "boughs": device.texture_of(overhead.boughs(size)),
        }


class WaterPainter:
    def __init__(self, device: Device, batch: Batch, look: Look) -> None:
        self._device, self._batch, self._look = device, batch, look
        self._sand, self._surface, self._soften, self._water, self._enlarge = (
            Pass(device, "whole.vert", f"{name}.frag")
            for name in ("sand", "surface", "soften", "water", "enlarge")
        )
        self._caustics = Pass(device, "caustics.vert", "caustics.frag", ADD)
        self._shadows = Pass(device, "shadows.vert", "shadows.frag", ADD)
        self._shadows.take_records("4f 2f", "box", "shape")
        noises = [overhead.wrapping_noise(*each) for each in ((1, 2, 50), (2, 2, 6), (3, 8, 16), (4, 8, 16))]
        self._constants = vars(look) | {
            "shadow_offset": SHADOW_OFFSET,
            "shadow_softness": SHADOW_SOFTNESS,
            "froth_span": froth.SPAN,
            "froth": device.texture_of(froth.holes(_FROTH_SIDE), repeats=True),
            "noise": device.texture_of(np.dstack(noises), repeats=True),
        }
        self.pond: Pond | None = None

    def paint(
        self, target: moderngl.Framebuffer, water: Water, floating: Sequence[Body], resolution: float
    ) -> None:
        pond = self._pond_for(water.grid, resolution)
        self._upload(pond, water)
        drift = water.drift[0] / water.grid.unit, water.drift[1] / water.grid.unit
        values = (
            self._constants | pond.uniforms | {"seconds": water.seconds, "drift": drift, "y_direction": DOWN}
        )
        self._surface.draw(pond.slopes.target, values)
        pond.rays.target.clear()
        self._caustics.draw(pond.rays.target, values, corners=2 * (pond.mesh[0] + 1), instances=pond.mesh[1])
        if floating:
            self._shadows.send(_boxes(floating, water.grid.unit))
            self._shadows.draw(pond.rays.target, values, instances=len(floating))
        self._soften.draw(pond.light.target, values)
        if pond.picture is None:
            self._water.draw(target, values | {"y_direction": UP})
        else:
            self._water.draw(pond.picture.target, values)
            self._enlarge.draw(target, {"picture": pond.picture.texture, "y_direction": UP})

    def _pond_for(self, grid: Grid, resolution: float) -> Pond:
        if self.pond is None or (self.pond.grid, self.pond.resolution) != (grid, resolution):
            self.pond = None  # The old one's textures go before the new one's come.
            self._device.context.gc()
            self.pond = Pond(self._device, grid, resolution)
            self._paint_bed(self.pond)
        return self.pond

    def _paint_bed(self, pond: Pond) -> None:
        colours = bed.sand(pond.grid, self._look)
        sand = self._device.texture_of(colours.view(np.uint8).reshape(*colours.shape, 4))
        self._sand.draw(pond.bed.target, pond.uniforms | {"sand": sand, "y_direction": DOWN})
        self._batch.aim(pond.bed.target, pond.bed.texture.size, DOWN)
        self._batch.add_images(bed.pebbles_and_weed(pond.grid, self._look, 1 / pond.resolution))
        self._batch.flush()

    def _upload(self, pond: Pond, water: Water) -> None:
        self._device.upload(pond.heights, water.height.data)
        self._upload_foam(pond, water.foam)
        if water.basin is not pond.basin:
            basin = pond.basin = water.basin
            ground = np.dstack([basin.depth, basin.shade, basin.sun, basin.liveliness]).astype(np.float32)
            pond.uniforms["basin"] = self._device.texture_of(ground)
            pond.uniforms["surf"] = self._device.texture_of(basin.surf)

    def _upload_foam(self, pond: Pond, foam: Foam) -> None:
        """Only the rows that have foam, or had it a frame ago."""
        foamy = [band for band, most in enumerate(foam.most) if most]
        if changed := foamy + pond.foamy_bands:
            top = min(changed) * BAND
            rows = foam.amount[top : (max(changed) + 1) * BAND]
            self._device.upload(pond.foam, rows.data, (0, top, rows.shape[1], len(rows)))
        pond.foamy_bands = foamy


def _scaled(size: Size, share: float) -> Size:
    return max(1, int(size[0] * share)), max(1, int(size[1] * share))


def _boxes(bodies: Sequence[Body], unit: float) -> memoryview:
    """The attributes of shadows.vert."""
    records = array("f")
    for body in bodies:
        lengths = (*body.centre, *body.half_size, corner_radius(body.half_size))
        records.extend([*(length / unit for length in lengths), body.angle])
    return memoryview(records)
