"""An OpenGL context, with the few things that the renderer asks of it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

import moderngl
import numpy as np
from numpy.typing import NDArray

from effects.scenery import Box, Size

SHADERS = files(__package__) / "shaders"
_INCLUDE = re.compile(r'^#include "(.+)"$', re.MULTILINE)

Blend = tuple[int, int]
REPLACE: Blend = moderngl.ONE, moderngl.ZERO
ADD: Blend = moderngl.ONE, moderngl.ONE
OVER: Blend = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA  # for premultiplied colours


def shader_source(name: str) -> str:
    return _INCLUDE.sub(lambda match: shader_source(match[1]), (SHADERS / name).read_text("utf-8"))


@dataclass
class Traffic:
    """Running totals of what the processor has asked of the driver."""

    draw_calls: int = 0
    bytes_uploaded: int = 0


class Device:
    """A context and its textures, which are stored top row first. `context.gc()` frees unused ones."""

    def __init__(self, context: moderngl.Context) -> None:
        self.context = context
        self.traffic = Traffic()
        context.gc_mode = "context_gc"

    def texture(
        self, size: Size, channels: int, dtype: str = "f1", repeats: bool = False
    ) -> moderngl.Texture:
        texture = self.context.texture(size, channels, dtype=dtype)
        texture.repeat_x = texture.repeat_y = repeats
        return texture

    def texture_of(self, values: NDArray[Any], repeats: bool = False) -> moderngl.Texture:
        """Make a texture from bytes or 32-bit floats, indexed by row, column and perhaps channel."""
        rows, columns, channels = np.atleast_3d(values).shape
        texture = self.texture((columns, rows), channels, f"f{values.itemsize}", repeats)
        self.upload(texture, np.ascontiguousarray(values).data)
        return texture

    def upload(self, texture: moderngl.Texture, data: memoryview, where: Box | None = None) -> None:
        texture.write(data, where)
        self.traffic.bytes_uploaded += data.nbytes


class Layer:
    """A texture that can be drawn on."""

    def __init__(self, device: Device, size: Size, channels: int, dtype: str = "f1") -> None:
        self.texture = device.texture(size, channels, dtype)
        self.target = device.context.framebuffer([self.texture])

    def clear(self) -> None:
        self.target.use()  # Otherwise the last target's scissor would spare a part.
        self.target.clear()


class Pass:
    """A pair of shaders that draw strips of triangles. They make their corners from `gl_VertexID`."""

    def __init__(self, device: Device, vertex: str, fragment: str, blend: Blend = REPLACE) -> None:
        self._device, self._blend = device, blend
        context = device.context
        self._program = program = context.program(shader_source(vertex), shader_source(fragment))
        members = {name: program[name] for name in program}
        self._uniforms = {name: each for name, each in members.items() if isinstance(each, moderngl.Uniform)}
        self._array = context.vertex_array(program, [])
        self._sent: dict[str, object] = {}

    def take_records(self, layout: str, *attributes: str) -> None:
        """Have each instance read these attributes from a record of floats that `send` provides."""
        context = self._device.context
        self._records = context.buffer(reserve=1024, dynamic=True)
        self._array = context.vertex_array(self._program, [(self._records, f"{layout}/i", *attributes)])

    def send(self, records: memoryview) -> None:
        # New storage, so that the driver need not wait until the old has been drawn.
        self._records.orphan(records.nbytes)
        self._records.write(records)
        self._device.traffic.bytes_uploaded += records.nbytes

    def draw(
        self, target: moderngl.Framebuffer, values: Mapping[str, object], corners: int = 4, instances: int = 1
    ) -> None:
        """Draw on a target. `values` has a texture or a value for every uniform, and may have more."""
        unit = 0
        for name, uniform in self._uniforms.items():
            value = values[name]
            if isinstance(value, moderngl.Texture):
                value.use(unit)
                value, unit = unit, unit + 1
            if self._sent.get(name) != value:
                uniform.value = self._sent[name] = value
        context = self._device.context
        context.enable_only(moderngl.NOTHING if self._blend == REPLACE else moderngl.BLEND)
        context.blend_func = self._blend
        target.use()
        self._array.render(moderngl.TRIANGLE_STRIP, corners, instances=instances)
        self._device.traffic.draw_calls += 1
