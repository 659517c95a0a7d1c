"""Zooming and panning a board that is too large to read whole."""

from dataclasses import replace

from pygame import Rect

from effects.scenery import Point, Scenery
from game.boards.hashi.chart import Chart
from game.boards.lattice import Lattice
from game.ui.events import MIDDLE_BUTTON, Event, Interrupted, Motion, Press, Release, Wheel
from game.ui.layout import Layout
from game.ui.widgets import Action
from solver.hashi.rules import Puzzle

_MARGIN = 0.25
_LARGEST_FIT, _LARGEST_ZOOM = 92, 60
"""A cell's side, in design units."""
_ZOOM_STEP = 1.25
_SETTLE_SECONDS = 0.2


class Camera:
    def __init__(self, puzzle: Puzzle, area: Rect, layout: Layout) -> None:
        self.area = area
        self.layout = layout
        size = puzzle.width, puzzle.height
        self._whole = Lattice.fitted(size, area, _MARGIN, layout.px(_LARGEST_FIT), layout.window.centerx)
        self.chart = Chart(puzzle, self._whole)
        self._level = 0
        self._grip: Point | None = None
        self._still_seconds = _SETTLE_SECONDS
        self._scenery: tuple[Chart, Scenery] | None = None

    @property
    def zoomed(self) -> bool:
        return self._level > 0

    def show(self, puzzle: Puzzle) -> None:
        """Another puzzle of the same size, seen from the same place."""
        self.chart = Chart(puzzle, self.chart.lattice)

    def tools(self) -> list[Action]:
        if self._side(1) > self.layout.px(_LARGEST_ZOOM):
            return []
        closer = self._side(self._level + 1) <= self.layout.px(_LARGEST_ZOOM)
        middle = self.area.center
        return [
            Action("Zoom out", lambda: self.zoom(-1, middle), "zoom-out", ("minus",), enabled=self.zoomed),
            Action("Zoom in", lambda: self.zoom(1, middle), "zoom-in", ("plus",), enabled=closer),
        ]

    def handle(self, event: Event) -> bool:
        match event:
            case Wheel(at, steps):
                self.zoom(1 if steps > 0 else -1, at)
            case Press(at, button) if button == MIDDLE_BUTTON and self.zoomed:
                self.grip(at)
            case Motion(at) if self._grip:
                self._look(self.chart.side, (at[0] - self._grip[0], at[1] - self._grip[1]))
            case Release() | Interrupted() if self._grip:
                self._grip = None
                return isinstance(event, Release)
            case _:
                return False
        return True

    def grip(self, at: Point) -> None:
        """Until the button is released, this point of the board follows the pointer."""
        left, top = self.chart.lattice.corner
        self._grip = at[0] - left, at[1] - top

    def zoom(self, steps: int, around: Point) -> None:
        level = self._level + steps
        if level < 0 or (steps > 0 and self._side(level) > self.layout.px(_LARGEST_ZOOM)):
            return
        self._level, self._grip = level, None
        growth, (left, top) = self._side(level) / self.chart.side, self.chart.lattice.corner
        corner = around[0] + (left - around[0]) * growth, around[1] + (top - around[1]) * growth
        self._look(self._side(level), corner)

    def reveal(self, point: Point) -> None:
        """Pan, if need be, so that this point of the window's plane is well in view."""
        view = self.area.inflate(-3 * self.chart.side, -3 * self.chart.side)
        x, y = Rect(point, (1, 1)).clamp(view).topleft
        left, top = self.chart.lattice.corner
        if not view.collidepoint(point):
            self._look(self.chart.side, (left + x - point[0], top + y - point[1]))

    def update(self, dt: float) -> None:
        self._still_seconds += dt

    def scenery(self) -> Scenery:
        """Shores take too long to lay out each frame of a pan, so the water is open until the view rests."""
        chart, window = self.chart, self.layout.window
        if self._still_seconds < _SETTLE_SECONDS or self._grip:
            return Scenery(quiet=(0, 0, *window.size))
        if self._scenery is None or self._scenery[0] is not chart:
            seen = window.inflate(chart.side, chart.side)
            islands = tuple((x, y, chart.radius) for x, y in chart.centres if seen.collidepoint(x, y))
            left, top, width, height = chart.lattice.rect.clip(window)
            self._scenery = chart, Scenery(islands, quiet=(left, top, width, height))
        return self._scenery[1]

    def _side(self, level: int) -> int:
        return round(self._whole.side * _ZOOM_STEP**level)

    def _look(self, side: int, corner: Point) -> None:
        lattice = self._whole
        if self.zoomed:
            # The middle of the view stays over the board, so the board cannot be lost.
            x, y = self.area.center
            left = round(min(max(corner[0], x - lattice.width * side), x))
            top = round(min(max(corner[1], y - lattice.height * side), y))
            lattice = replace(lattice, side=side, corner=(left, top))
        if lattice != self.chart.lattice:
            self.chart, self._still_seconds = Chart(self.chart.puzzle, lattice), 0
