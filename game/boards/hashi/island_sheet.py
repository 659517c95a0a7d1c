"""The islands and bridges that stand still, kept on one sheet and repainted only where they change."""

from collections.abc import Sequence

from pygame import Rect, Surface

from effects.render.sheet import Sheet, merged
from game.boards.hashi import painter
from game.boards.hashi.geometry import Geometry
from game.boards.hashi.painter import Looks
from game.ui.canvas import Canvas
from game.ui.theme import Paint

_MOST_PATCHES = 24
"""The most changes that are repainted one by one, rather than as one rectangle."""


class IslandSheet:
    def __init__(self) -> None:
        self._sheet = Sheet((0, 0))
        self._geometry: Geometry | None = None
        self._looks = Looks([], [])
        self._extents: tuple[list[Rect], list[Rect]] = [], []
        """All that the sprites of each island, and of each lane, can cover."""
        self._bounds = Rect(0, 0, 0, 0)
        self._grid: Paint | None = None

    def change(self, geometry: Geometry, looks: Looks, window: Rect, view: Rect, grid: Paint | None) -> None:
        """Repaint what looks different, within `view`. `grid` is the colour of the lines underneath."""
        if self._sheet.image.size != window.size:
            self._sheet = Sheet(window.size)
        if geometry is not self._geometry or grid != self._grid:
            self._grid = grid
            self._geometry, self._extents = geometry, painter.extents(geometry)
            self._bounds = geometry.lattice.rect.inflate(geometry.side + 24, geometry.side + 24).clip(view)
            dirty = [self._bounds]
        else:
            dirty = _changed(self._extents[0], self._looks.islands, looks.islands)
            dirty += _changed(self._extents[1], self._looks.lanes, looks.lanes)
        self._looks = looks
        for rect in merged(dirty) if len(dirty) <= _MOST_PATCHES else [dirty[0].unionall(dirty)]:
            islands, lanes = (rect.collidelistall(extents) for extents in self._extents)
            with self._sheet.repainting(rect) as image:
                if grid:
                    _paint_grid(image, geometry, grid)
                image.fblits(painter.sprites(geometry, looks, islands, lanes))

    def draw(self, canvas: Canvas) -> None:
        canvas.put_sheet(self._sheet, self._bounds)


def _paint_grid(image: Surface, geometry: Geometry, colour: Paint) -> None:
    """Paint lines through the cells' centres, where bridges run."""
    side, line = geometry.side, max(1, geometry.side // 32)
    rect = geometry.lattice.rect.inflate(-side, -side)
    for y in range(rect.top, rect.bottom + 1, side):
        image.fill(colour, Rect(rect.left, y - line // 2, rect.width, line).clip(image.get_clip()))
    for x in range(rect.left, rect.right + 1, side):
        image.fill(colour, Rect(x - line // 2, rect.top, line, rect.height).clip(image.get_clip()))


def _changed(extents: list[Rect], before: Sequence[object], after: Sequence[object]) -> list[Rect]:
    return [extent for extent, old, new in zip(extents, before, after, strict=True) if old != new]
