"""Gathers sprites, and draws each run that shares a texture in one call."""

from collections.abc import Iterable
from struct import Struct

import moderngl
import numpy as np
from pygame import Rect

from effects.drawing.colour import WHITE, Colour
from effects.drawing.sprite import Placed, Sprite, Swarm
from effects.render.gpu.atlas import Atlas, Copy
from effects.render.gpu.device import OVER, Device, Pass
from effects.render.sheet import Sheet
from effects.scenery import Point, Size

_RECORD = Struct("10f")  # the attributes of sprite.vert
DOWN, UP = 1.0, -1.0
"""Which way y runs in a target: textures keep their top row first, and a window keeps it last."""


class Batch:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._pass = Pass(device, "sprite.vert", "sprite.frag", OVER)
        self._pass.take_records("4f 2f 4f", "source", "centre", "pose")
        self._records = bytearray()
        self._texture: moderngl.Texture | None = None
        self._light = WHITE

    def fit_to(self, window: Size) -> None:
        self._atlas = Atlas(self._device, window, self.flush)

    def aim(self, target: moderngl.Framebuffer, size: Size, y_direction: float) -> None:
        """Draw what is waiting, and send all that follows to this target."""
        self.flush()
        self._target, self._values = target, {"target_size": size, "y_direction": y_direction}

    def set_light(self, light: Colour) -> None:
        if light != self._light:
            self.flush()
            self._light = light

    def add_sprite(self, sprite: Sprite) -> None:
        image, (x, y), opacity, angle, scale, part, _ = sprite
        if opacity <= 0:
            return
        copy = self._atlas.copy_of(image)
        if angle is None:
            whole = image.get_rect()
            part = whole if part is None else part
            self._add_part(copy, part.clip(whole), (x - part.width / 2, y - part.height / 2), opacity)
        else:
            self._use(copy.texture)
            self._records += _RECORD.pack(copy.left, copy.top, *image.size, x, y, angle, scale, opacity, 1)

    def add_images(self, images: Iterable[Placed]) -> None:
        last = None
        for image, (x, y) in images:
            if image is not last:
                last, (width, height), (texture, left, top) = image, image.size, self._atlas.copy_of(image)
                self._use(texture)
                records, right, down = self._records, width / 2, height / 2
            records += _RECORD.pack(left, top, width, height, int(x) + right, int(y) + down, 0, 1, 1, 0)

    def add_swarm(self, swarm: Swarm) -> None:
        # The atlas may start afresh while it takes the images in, but then it has room for them all.
        for _ in range(2):
            copies = list(map(self._atlas.copy_of, swarm.images))
        sources = [
            (copy.left, copy.top, *image.size) for copy, image in zip(copies, swarm.images, strict=True)
        ]
        records = np.ones((len(swarm.looks), _RECORD.size // 4), np.float32)
        records[:, :4] = np.array(sources, np.float32)[swarm.looks]
        records[:, 4], records[:, 5] = swarm.centres.real, swarm.centres.imag
        records[:, 6], records[:, 8] = np.degrees(swarm.angles), swarm.opacities
        self._use(copies[0].texture)
        self._records += records.tobytes()

    def add_sheet(self, sheet: Sheet, part: Rect, shift: Point, opacity: float) -> None:
        part = part.clip(sheet.image.get_rect())
        self._add_part(
            self._atlas.copy_of_sheet(sheet), part, (part.x + shift[0], part.y + shift[1]), opacity
        )

    def flush(self) -> None:
        if self._records:
            records, self._records = self._records, bytearray()
            self._pass.send(memoryview(records))
            values = {"images": self._texture, "light": self._light, **self._values}
            self._pass.draw(self._target, values, instances=len(records) // _RECORD.size)

    def _add_part(self, copy: Copy, part: Rect, corner: Point, opacity: float) -> None:
        """Add a part of an image, on whole pixels."""
        self._use(copy.texture)
        left, top, width, height = part
        x, y = (corner[0] + 0.5) // 1 + width / 2, (corner[1] + 0.5) // 1 + height / 2
        self._records += _RECORD.pack(copy.left + left, copy.top + top, width, height, x, y, 0, 1, opacity, 0)

    def _use(self, texture: moderngl.Texture) -> None:
        if texture is not self._texture:
            self.flush()
            self._texture = texture
