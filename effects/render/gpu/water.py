"""From heights to a picture, in five passes. Each is named after its shaders.

heights ──surface──▶ slopes ──caustics──▶ rays ──soften──▶ light ──water──▶ the window
floating things ──────────────shadows─────┘          the bed and the sky ───┘
"""

import math
from array import array
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import moderngl
import numpy as np
import pygame

from effects.drawing.colour import Colour
from effects.drawing.gradual import Steps
from effects.drawing.pixels import Pixels, pixels_of
from effects.drawing.sprite import Sprite
from effects.places.look import Look, Shares
from effects.render import bed
from effects.render.crossfade import Crossfade
from effects.render.gpu import overhead
from effects.render.gpu.batch import DOWN, UP, Batch
from effects.render.gpu.device import ADD, Device, Layer, Pass
from effects.render.paving import Paving, paving
from effects.render.renderer import SUBMERGED_BEND, SUBMERGED_SHADOW
from effects.render.sheen import UNDER_THE_BOARD, sheen
from effects.scenery import Body, Size
from effects.water.basin import SHADOW_OFFSET, SHADOW_SOFTNESS, Basin
from effects.water.grid import BORDER, Grid
from effects.water.shapes import corner_radius
from effects.water.water import Water

MOST_LIGHT_TEXELS = 1920 * 1080  # for the slopes and the light, whatever the window
MOST_TRIANGLES = 300_000
_MOST_PAVING_PIXELS = 1.5  # to a design unit
_NO_PAVING = Paving(pygame.Surface((1, 1), pygame.SRCALPHA), pygame.FRect(0, 0, 1, 1))
_BLENDED = {name for name, kind in Look.__annotations__.items() if kind in (float, Colour, Shares)}


class Bed(NamedTuple):
    ground: moderngl.Texture
    sheen: moderngl.Texture


class PondTextures:
    """The textures for one grid at one resolution. All but `picture` cover the whole grid."""

    def __init__(self, device: Device, grid: Grid, resolution: float) -> None:
        self.grid, self.resolution = grid, resolution
        rows, columns = grid.cells
        pixels = columns * grid.cell, rows * grid.cell
        light = _scaled(pixels, resolution * min(1, math.sqrt(MOST_LIGHT_TEXELS / math.prod(pixels))))
        self.heights = device.texture((columns, rows), 1, "f4")
        self.pixels = pixels
        self.submerged = Layer(device, light, 4)
        self.slopes, self.rays, self.light = (Layer(device, light, 4, "f2") for _ in range(3))
        self.picture = Layer(device, _scaled(grid.window, resolution), 4) if resolution < 1 else None
        self.mesh = _scaled((columns, rows), min(1, math.sqrt(MOST_TRIANGLES / (2 * rows * columns))))
        self.basin: Basin | None = None
        self.paved: tuple[Basin, Look] | None = None

        size = pixels[0] / grid.unit, pixels[1] / grid.unit
        self.uniforms: dict[str, object] = {
            "pond_size": size,
            "pond_corner": (-(BORDER + 0.5) * grid.cell / grid.unit,) * 2,
            "window_size": (grid.window[0] / grid.unit, grid.window[1] / grid.unit),
            "mesh": self.mesh,
            "heights": self.heights,
            "submerged": self.submerged.texture,
            "slopes": self.slopes.texture,
            "rays": self.rays.texture,
            "light": self.light.texture,
            "boughs": device.texture_of(overhead.boughs(size)),
        }


class WaterPainter:
    def __init__(self, device: Device, batch: Batch) -> None:
        self._device, self._batch = device, batch
        self._sand, self._surface, self._soften, self._water, self._enlarge = (
            Pass(device, "whole.vert", f"{name}.frag")
            for name in ("sand", "surface", "soften", "water", "enlarge")
        )
        self._caustics = Pass(device, "caustics.vert", "caustics.frag", ADD)
        self._shadows = Pass(device, "shadows.vert", "shadows.frag", ADD)
        self._shadows.take_records("4f 2f", "box", "shape")
        self._constants: dict[str, object] = {
            "y_direction": DOWN,
            "submerged_bend": SUBMERGED_BEND,
            "submerged_shadow": SUBMERGED_SHADOW,
            "sheen_under_board": UNDER_THE_BOARD,
            "shadow_offset": SHADOW_OFFSET,
            "shadow_softness": SHADOW_SOFTNESS,
            "clouds": device.texture_of(overhead.clouds(), repeats=True),
        }
        self.pond: PondTextures | None = None

    def paint(
        self,
        target: moderngl.Framebuffer,
        water: Water,
        look: Look,
        floating: Sequence[Body],
        submerged: Sequence[Sprite],
        resolution: float,
    ) -> None:
        pond = self._pond_for(water.grid, look, resolution)
        self._crossfade.follow(look, water.seconds)
        self._draw_submerged(pond, submerged)
        self._upload(pond, water)
        drift = water.drift[0] / water.grid.unit, water.drift[1] / water.grid.unit
        moment = {"seconds": water.seconds, "drift": drift, "swell_weights": water.swell.weights}
        values = self._constants | pond.uniforms | _uniforms_of(self._crossfade) | moment
        self._surface.draw(pond.slopes.target, values)
        pond.rays.clear()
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

    def _pond_for(self, grid: Grid, look: Look, resolution: float) -> PondTextures:
        if self.pond is None or (self.pond.grid, self.pond.resolution) != (grid, resolution):
            self.pond = None  # The old one's textures go before the new one's come.
            self._device.context.gc()
            self.pond = PondTextures(self._device, grid, resolution)
            self._crossfade = Crossfade(look, partial(self._paint_bed, self.pond))
        return self.pond

    def _paint_bed(self, pond: PondTextures, look: Look) -> Steps[Bed]:
        sand = self._texture_of((yield from bed.sand(pond.grid, look)))
        ground = Layer(self._device, _scaled(pond.pixels, pond.resolution), 4)
        at_rest = {"seconds": 0.0, "drift": (0.0, 0.0)}
        self._sand.draw(ground.target, self._constants | pond.uniforms | at_rest | {"sand": sand})
        strewn = yield from bed.pebbles_and_weed(pond.grid, look, 1 / pond.resolution)
        for handful in bed.in_handfuls(strewn):
            yield
            self._batch.aim(ground.target, ground.texture.size, DOWN)
            self._batch.add_images(handful)
            self._batch.flush()
        mirrored = yield from sheen(pond.grid, look)
        return Bed(
            ground.texture, self._texture_of(np.zeros((1, 1), np.uint32) if mirrored is None else mirrored)
        )

    def _texture_of(self, pixels: Pixels) -> moderngl.Texture:
        return self._device.texture_of(pixels.view(np.uint8).reshape(*pixels.shape, 4))

    def _draw_submerged(self, pond: PondTextures, sprites: Sequence[Sprite]) -> None:
        border = (BORDER + 0.5) * pond.grid.cell
        self._batch.aim(pond.submerged.target, pond.pixels, DOWN)
        pond.submerged.clear()
        for sprite in sprites:
            self._batch.add_sprite(
                sprite._replace(centre=(sprite.centre[0] + border, sprite.centre[1] + border))
            )
        self._batch.flush()

    def _upload(self, pond: PondTextures, water: Water) -> None:
        self._device.upload(pond.heights, water.height.data)
        if "swell" not in pond.uniforms:
            pond.uniforms["swell"] = self._device.texture_of(water.swell.fields.swapaxes(1, 2))
        basin, look = water.basin, self._crossfade.look
        if basin is not pond.basin:
            pond.basin = basin
            ground = np.dstack([basin.depth, basin.shade, basin.sun, basin.pool]).astype(np.float32)
            pond.uniforms["basin"] = self._device.texture_of(ground)
        if pond.paved != (basin, look):
            pond.paved = basin, look
            pond.uniforms |= self._paving(basin, look, pond.grid.unit)

    def _paving(self, basin: Basin, look: Look, unit: float) -> dict[str, object]:
        pixel = max(1, unit / _MOST_PAVING_PIXELS)
        picture, box = paving(basin.scenery, look, pixel) or _NO_PAVING
        # A clear border stands for all that lies beyond it.
        texture = self._texture_of(np.pad(pixels_of(picture.premul_alpha()), 1))
        return {
            "paving": texture,
            "paving_box": tuple(side / unit for side in box.inflate(2 * pixel, 2 * pixel)),
        }


def _uniforms_of(crossfade: Crossfade[Bed]) -> dict[str, object]:
    """Return the fields of the look and the textures of its bed, or of two as one crosses over."""
    values, share = dict(vars(crossfade.look)), crossfade.share
    if share < 1:
        for name, old in vars(crossfade.old_look).items():
            if name in _BLENDED:
                mixed = np.multiply(old, 1 - share) + np.multiply(values[name], share)
                values[name] = tuple(mixed.tolist()) if mixed.ndim else float(mixed)
    new, old = crossfade.bed, crossfade.old_bed
    return values | {
        "bed": new.ground,
        "sheen": new.sheen,
        "old_bed": old.ground,
        "old_sheen": old.sheen,
        "crossed": share,
    }


def _scaled(size: Size, share: float) -> Size:
    return max(1, int(size[0] * share)), max(1, int(size[1] * share))


def _boxes(bodies: Sequence[Body], unit: float) -> memoryview:
    """Return the attributes of shadows.vert."""
    records = array("f")
    for body in bodies:
        lengths = (*body.centre, *body.half_size, corner_radius(body.half_size))
        records.extend([*(length / unit for length in lengths), body.angle])
    return memoryview(records)
