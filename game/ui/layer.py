"""A clear sheet the size of the window, for things that seldom change.

Laying one sheet on each frame costs a third of laying its hundreds of small sprites one by one.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame
from pygame import Rect, Surface

from game.ui.canvas import Canvas


class Layer:
    def __init__(self) -> None:
        self.surface = Surface((0, 0), pygame.SRCALPHA)

    def fit(self, size: tuple[int, int]) -> None:
        if self.surface.size != size:
            self.surface = Surface(size, pygame.SRCALPHA)

    @contextmanager
    def repainting(self, rect: Rect) -> Iterator[Surface]:
        """The sheet, wiped within `rect` and clipped to it."""
        self.surface.set_clip(rect)
        self.surface.fill((0, 0, 0, 0))
        yield self.surface
        self.surface.set_clip(None)

    def show(self, canvas: Canvas, rect: Rect) -> None:
        rect = rect.clip(self.surface.get_rect())
        canvas.put_at(self.surface, rect.topleft, part=rect)


def merged(rects: list[Rect]) -> list[Rect]:
    """Rectangles that cover the same ground and do not overlap."""
    apart: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(apart)) >= 0:
            rect = rect.union(apart.pop(index))
        apart.append(rect)
    return apart
