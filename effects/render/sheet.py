"""A clear image the size of the window, for things that seldom change. It is repainted in parts.

Laying one sheet on each frame costs a third of laying its hundreds of small sprites one by one.
"""

import mmap
from collections.abc import Iterator
from contextlib import contextmanager

import pygame
from pygame import Rect, Surface

from effects.scenery import Size


class Sheet:
    def __init__(self, size: Size) -> None:
        # Mapped memory costs nothing until it is painted, and goes straight back to the system afterwards.
        pixels = mmap.mmap(-1, 4 * size[0] * size[1], access=mmap.ACCESS_COPY) if all(size) else None
        self.image = (
            pygame.image.frombuffer(memoryview(pixels), size, "BGRA")
            if pixels
            else Surface(size, pygame.SRCALPHA)
        )
        self._repainted: list[Rect] = []

    @contextmanager
    def repainting(self, rect: Rect) -> Iterator[Surface]:
        """Give the image to paint on, wiped within `rect` and clipped to it."""
        self.image.set_clip(rect)
        self.image.fill((0, 0, 0, 0))
        self._repainted.append(self.image.get_clip())
        yield self.image
        self.image.set_clip(None)

    def take_repainted(self) -> list[Rect]:
        """Return the parts that have changed since the last call, for a renderer that keeps a copy."""
        repainted, self._repainted = self._repainted, []
        return repainted


def merged(rects: list[Rect]) -> list[Rect]:
    """Return rectangles that cover the same ground and do not overlap."""
    apart: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(apart)) >= 0:
            rect = rect.union(apart.pop(index))
        apart.append(rect)
    return apart
