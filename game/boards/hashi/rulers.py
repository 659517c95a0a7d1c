"""The numbers of the rows and columns, beside a board whose cells a message cites."""

import math
from collections.abc import Collection

from pygame import Rect

from game.boards.hashi.camera import Camera
from game.ui.canvas import Canvas
from game.ui.layout import Layout
from game.ui.text import outlined
from game.ui.theme import AMBER, CREAM
from solver.grid import Cell

_BREADTH, _TEXT_SIZE = 26, 17
"""The breadth of a ruler and the height of its text, in design units at the normal size of text."""


def within_rulers(area: Rect, layout: Layout) -> Rect:
    """Return what the rulers leave of an area. Their room is always kept, so that the board never moves."""
    breadth = layout.text_px(_BREADTH)
    return Rect(area.left + breadth, area.top + breadth, area.width - breadth, area.height - breadth)


def draw_rulers(canvas: Canvas, camera: Camera, cited: Collection[Cell]) -> None:
    """Draw the numbers. Where there is no room for all, those of the cited cells come first."""
    lattice, breadth = camera.geometry.lattice, canvas.layout.text_px(_BREADTH)
    seen, every = lattice.rect.clip(camera.area), math.ceil(1.05 * breadth / lattice.side)
    # Islands and their rings reach beyond their cells.
    outer = (
        lattice.rect.inflate(lattice.side // 2, lattice.side // 2).clip(camera.area).inflate(breadth, breadth)
    )
    for axis, count in enumerate((lattice.height, lattice.width)):
        wanted = {cell[axis] for cell in cited}
        last = -every
        for line in range(count):
            gives_way = line not in wanted and any(0 < other - line < every for other in wanted)
            x, y = lattice.centre((line, line))
            is_seen = seen.left <= x < seen.right if axis else seen.top <= y < seen.bottom
            if is_seen and line - last >= every and not gives_way:
                last, colour = line, AMBER if line in wanted else CREAM
                label = outlined(str(line + 1), canvas.layout.text_px(_TEXT_SIZE), colour)
                canvas.put(label, (x, outer.top) if axis else (outer.left, y))
