"""The renderer that draws with OpenGL."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import moderngl
from pygame import Rect

from effects.drawing.colour import WHITE, Colour
from effects.drawing.sprite import Placed, Sprite, Swarm
from effects.places.look import Look
from effects.quality import Quality
from effects.render.gpu.batch import UP, Batch
from effects.render.gpu.device import Device
from effects.render.gpu.water import WaterPainter
from effects.render.renderer import Renderer
from effects.render.sheet import Sheet
from effects.scenery import Body, Point, Size
from effects.water.water import Water

WATER_RESOLUTION = {Quality.HIGH: 1.0, Quality.MEDIUM: 0.7, Quality.LOW: 0.5}
"""The water's resolution as a share of the window's. Sprites and text always have all of it."""


class GpuRenderer(Renderer):
    """A renderer that draws only within `frame`. Making one compiles the shaders, which may fail."""

    def __init__(self, context: moderngl.Context) -> None:
        self.device = Device(context)
        self._batch = Batch(self.device)
        self.painter = WaterPainter(self.device, self._batch)
        self._size: Size | None = None

    @contextmanager
    def frame(self, target: moderngl.Framebuffer, size: Size, quality: Quality) -> Iterator[None]:
        if size != self._size:
            self._batch.fit_to(size)
        target.viewport = target.scissor = (0, 0, *size)
        self._target, self._size, self._resolution = target, size, WATER_RESOLUTION[quality]
        self._batch.aim(target, size, UP)
        try:
            yield
        finally:
            self._batch.flush()
            self.device.context.gc()

    @contextmanager
    def lit_by(self, light: Colour) -> Iterator[None]:
        self._batch.set_light(light)
        try:
            yield
        finally:
            self._batch.set_light(WHITE)

    def draw_water(
        self, water: Water, look: Look, floating: Sequence[Body], submerged: Sequence[Sprite]
    ) -> None:
        self.painter.paint(self._target, water, look, floating, submerged, self._resolution)
        self._batch.aim(self._target, water.grid.window, UP)

    def draw_sprite(self, sprite: Sprite) -> None:
        self._batch.add_sprite(sprite)

    def draw_images(self, images: Iterable[Placed]) -> None:
        self._batch.add_images(images)

    def draw_swarm(self, swarm: Swarm) -> None:
        self._batch.add_swarm(swarm)

    def draw_sheet(self, sheet: Sheet, part: Rect, shift: Point, opacity: float) -> None:
        self._batch.add_sheet(sheet, part, shift, opacity)
