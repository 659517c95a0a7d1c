"""Draws the widgets, repainting only those that look different from a frame ago."""

from itertools import zip_longest

from pygame import Rect

from effects.render.cpu.renderer import CpuRenderer
from effects.render.sheet import Sheet, merged
from game.ui.canvas import Canvas
from game.ui.layout import Layout
from game.ui.widgets import Touch, Widget

_OVERHANG = 13
"""How far a shadow or a lift reaches beyond a widget, in design units."""


class Overlay:
    def __init__(self) -> None:
        self._sheet = Sheet((0, 0))
        self._layout: Layout | None = None
        self._shown: list[tuple[Widget, Touch]] = []
        self._covered: list[Rect] = []

    def draw(self, canvas: Canvas, wanted: list[tuple[Widget, Touch]]) -> None:
        if canvas.layout != self._layout:
            self._sheet, self._layout, self._shown = Sheet(canvas.layout.size), canvas.layout, []
        if wanted != self._shown:
            self._repaint(canvas.layout, wanted)
        for rect in self._covered:
            canvas.put_sheet(self._sheet, rect)

    def _repaint(self, layout: Layout, wanted: list[tuple[Widget, Touch]]) -> None:
        reach = 2 * layout.px(_OVERHANG)
        changed = (pair for pair in zip_longest(self._shown, wanted) if pair[0] != pair[1])
        dirty = [look[0].rect.inflate(reach, reach) for pair in changed for look in pair if look]
        extents = [widget.rect.inflate(reach, reach) for widget, _ in wanted]
        for rect in merged(dirty):
            with self._sheet.repainting(rect) as image:
                canvas = Canvas(CpuRenderer(image), layout)
                for index in rect.collidelistall(extents):
                    widget, touch = wanted[index]
                    widget.draw(canvas, touch)
        self._shown, self._covered = wanted, merged(extents)
