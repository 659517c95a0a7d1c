"""The GPU's copies of images and sheets. A copy lasts no longer than its original."""

from collections.abc import Callable
from typing import NamedTuple
from weakref import WeakKeyDictionary

import moderngl
import pygame
from pygame import Rect, Surface

from effects.render.gpu.device import Device
from effects.render.sheet import Sheet, merged
from effects.scenery import Size

_SIDE, _LARGE_WINDOW = 2048, 1200  # pixels: the shared texture's side, which is doubled beyond that height
_GUTTER = 1  # clear pixels round an image, into which its edge fades when it is turned
_SHELF_STEP = 8  # pixels: images of about the same height share a shelf
_BAND = 256  # rows converted at a time, so that a large image needs little spare memory


class Copy(NamedTuple):
    texture: moderngl.Texture
    left: int
    top: int


class Atlas:
    """The textures of images. Small ones share one, to be drawn together. When full, it starts afresh."""

    def __init__(self, device: Device, window: Size, before_reuse: Callable[[], None]) -> None:
        """Begin empty. `before_reuse` must draw whatever still waits to be drawn from these textures."""
        self._device, self._before_reuse = device, before_reuse
        self._side = _SIDE if min(window) <= _LARGE_WINDOW else 2 * _SIDE
        self._shared = self._texture((self._side, self._side))
        self._small: WeakKeyDictionary[Surface, Copy] = WeakKeyDictionary()
        self._large: WeakKeyDictionary[Surface | Sheet, Copy] = WeakKeyDictionary()
        self._shelves: dict[int, tuple[int, int]] = {}  # by height: the next free corner
        self._used_height = 0

    def copy_of(self, image: Surface) -> Copy:
        return self._small.get(image) or self._large.get(image) or self._add(image)

    def copy_of_sheet(self, sheet: Sheet) -> Copy:
        repainted, copy = sheet.take_repainted(), self._large.get(sheet)
        if copy is None:
            copy = self._large[sheet] = self._alone(sheet.image)
        elif repainted:
            self._before_reuse()
            for part in merged(repainted):
                self._upload(sheet.image, part, copy)
        return copy

    def _add(self, image: Surface) -> Copy:
        whole = _with_gutter(image)
        if whole.width > self._side // 2 or whole.height > self._side // 6:
            copy = self._large[image] = self._alone(image)
        else:
            left, top = self._find_room(whole.width, whole.height + -whole.height % _SHELF_STEP)
            copy = self._small[image] = Copy(self._shared, left + _GUTTER, top + _GUTTER)
            self._upload(image, whole, copy)
        return copy

    def _alone(self, image: Surface) -> Copy:
        whole = _with_gutter(image)
        copy = Copy(self._texture(whole.size), _GUTTER, _GUTTER)
        self._upload(image, whole, copy)
        return copy

    def _find_room(self, width: int, height: int) -> tuple[int, int]:
        left, top = self._shelves.get(height, (self._side, 0))
        if left + width > self._side:
            if self._used_height + height > self._side:
                self._before_reuse()
                self._small.clear()
                self._shelves, self._used_height = {}, 0
            left, top = 0, self._used_height
            self._used_height += height
        self._shelves[height] = left + width, top
        return left, top

    def _texture(self, size: Size) -> moderngl.Texture:
        texture = self._device.texture(size, 4)
        texture.swizzle = "BGRA"  # pygame's order of bytes
        return texture

    def _upload(self, image: Surface, part: Rect, copy: Copy) -> None:
        """Upload a part of an image, premultiplied, or filtering would give every edge a dark fringe."""
        for top in range(part.top, part.bottom if part.width else 0, _BAND):
            band = Surface((part.width, min(_BAND, part.bottom - top)), pygame.SRCALPHA, 32)
            band.blit(image, (-part.left, -top))
            pixels = pygame.surfarray.pixels2d(band.premul_alpha()).T.data
            self._device.upload(copy.texture, pixels, (copy.left + part.left, copy.top + top, *band.size))


def _with_gutter(image: Surface) -> Rect:
    return image.get_rect().inflate(2 * _GUTTER, 2 * _GUTTER)
