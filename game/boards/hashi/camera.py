"""Zooming and panning a board that is too large to read whole."""

import math
from dataclasses import replace
from functools import partial

from pygame import Rect

from effects.scenery import Point, Scenery
from game.boards.board import Viewpoint
from game.boards.hashi.geometry import Geometry
from game.boards.hashi.pane import Pane
from game.boards.lattice import Lattice
from game.model.commands import Command
from game.ui.canvas import Canvas
from game.ui.events import MIDDLE_BUTTON, Event, Interrupted, Motion, Pinch, Press, Release, Swipe, Wheel
from game.ui.layout import Layout
from game.ui.widgets import Action
from solver.grid import Cell
from solver.hashi.rules import Puzzle
from solver.messages import say

_MARGIN = 0.25
"""The water round the whole board, in cells."""
_LARGEST_FIT, _LARGEST_ZOOM = 92, 60
"""The largest side of a cell on the whole board, and zoomed in, in design units."""
_CRAMPED = 30
"""The side below which a cell is worth more room, in design units."""
_MAP_SIDE, _MAP_MARGIN, _MAP_RIM = 132, 14, 6
_WELL_IN_VIEW = 1.5
"""How far from the frame and the small map a cell is brought into view, in cells."""
_ZOOM_STEP = 1.25
_SETTLE_SECONDS = 0.2
"""How long the view has to rest before the water is told of the islands again."""


def needs_more_width(puzzle: Puzzle, area: Rect, layout: Layout) -> bool:
    side = area.width / (puzzle.width + 2 * _MARGIN)
    return side < min(layout.px(_CRAMPED), 0.95 * area.height / (puzzle.height + 2 * _MARGIN))


def _covering(start: float, length: int, low: int, high: int) -> int:
    """Return the nearest start from which a stretch of this length reaches from `low` to `high`."""
    return round(min(max(start, high - length), low))


class Camera:
    def __init__(
        self, puzzle: Puzzle, area: Rect, layout: Layout, viewpoint: Viewpoint | None = None
    ) -> None:
        self.area = area
        self.layout = layout
        size = puzzle.width, puzzle.height
        self._whole = Lattice.fitted(size, area, _MARGIN, layout.px(_LARGEST_FIT), layout.window.centerx)
        self.geometry = Geometry(puzzle, self._whole)
        self._zoom = 0
        self._grip: Point | None = None
        """The point of the board that follows the pointer, from the board's corner."""
        self._steering = False
        """Whether a button is down on the small map."""
        self._swipe_pans = False
        """Whether the present swipe pans. One that begins on the whole board zooms, as a wheel does."""
        self._pinched, self._unpanned = 1.0, 0j
        """What is left over of a gesture, being less than a step of zoom or a pixel."""
        self._still_seconds = _SETTLE_SECONDS
        self._scenery: tuple[Geometry, Scenery] | None = None
        if viewpoint:
            self._look_from(viewpoint)

    @property
    def zoomed(self) -> bool:
        return self._zoom > 0

    @property
    def view(self) -> Rect:
        """Where the board is drawn. Zoomed in, it ends before the panels."""
        return self.area if self.zoomed else self.layout.window

    @property
    def map_rect(self) -> Rect:
        side = self.layout.px(_MAP_SIDE)
        rect = self._whole.rect.fit((0, 0, side, side))
        return rect.move_to(bottomright=self.layout.inset(self.area, _MAP_MARGIN).bottomright)

    @property
    def map_panel(self) -> Rect:
        """The small map with its rim."""
        return self.layout.inset(self.map_rect, -_MAP_RIM)

    @property
    def viewpoint(self) -> Viewpoint | None:
        if not self.zoomed:
            return None
        board, (x, y) = self.geometry.lattice.rect, self.area.center
        return Viewpoint(self._zoom, (x - board.left) / board.width, (y - board.top) / board.height)

    def _look_from(self, viewpoint: Viewpoint) -> None:
        """Take up a viewpoint, zooming in no further than this area allows."""
        while self._zoom < viewpoint.zoom and self._can_zoom_in:
            self._zoom += 1
        side, whole, (x, y) = self._side(self._zoom), self._whole, self.area.center
        self._look(side, (x - viewpoint.x * whole.width * side, y - viewpoint.y * whole.height * side))

    @property
    def can_zoom(self) -> bool:
        return self.zoomed or self._can_zoom_in

    @property
    def _can_zoom_in(self) -> bool:
        return self._side(self._zoom + 1) <= self.layout.px(_LARGEST_ZOOM)

    def shows(self, point: Point) -> bool:
        """Return whether a point of the window is in view, and not under the small map."""
        return self.view.collidepoint(point) and not (self.zoomed and self.map_panel.collidepoint(point))

    def show(self, puzzle: Puzzle) -> None:
        """Show another puzzle of the same size, from the same place."""
        self.geometry = Geometry(puzzle, self.geometry.lattice)

    def clipping(self, canvas: Canvas) -> Canvas:
        """Return a canvas that draws nothing outside the view."""
        if not self.zoomed:
            return canvas
        return Pane(canvas.renderer, canvas.layout, canvas.shift, canvas.opacity, view=self.area)

    def tools(self, cursor: Cell | None) -> list[Action]:
        """Return the buttons that zoom, which keep the cursor in view."""

        def zoom(step: int) -> None:
            self.zoom(step, self.area.center)
            if cursor:
                self.reveal(cursor)

        if not self.can_zoom:
            return []
        out, closer = partial(zoom, -1), partial(zoom, 1)
        return [
            Action(say("Zoom out"), out, "zoom-out", Command.ZOOM_OUT, enabled=self.zoomed, id="zoom out"),
            Action(
                say("Zoom in"), closer, "zoom-in", Command.ZOOM_IN, enabled=self._can_zoom_in, id="zoom in"
            ),
        ]

    def handle(self, event: Event) -> bool:
        match event:
            case Swipe(by, begins):
                self._swipe_pans = self.zoomed if begins else self._swipe_pans
                self._pan(by if self._swipe_pans else (0, 0))
            case Wheel(at, steps, swiped=swiped):
                if not (swiped and self._swipe_pans):
                    self.zoom(1 if steps > 0 else -1, at)
            case Pinch(at, by, growth):
                self._pan(by)
                self._pinch(growth, at)
            case Press(at, button) if button == MIDDLE_BUTTON and self.zoomed:
                self.grip(at)
            case Press(at) if self.zoomed and self.map_panel.collidepoint(at):
                self._steer(at)
            case Motion(at) if self._steering:
                self._steer(at)
            case Motion(at) if self._grip:
                self._look(self.geometry.side, (at[0] - self._grip[0], at[1] - self._grip[1]))
            case Release() | Interrupted() if self._grip or self._steering:
                self._grip, self._steering = None, False
                return isinstance(event, Release)
            case _:
                return False
        return True

    def _pan(self, by: Point) -> None:
        (left, top), way = self.geometry.lattice.corner, self._unpanned + complex(*by)
        right, down = round(way.real), round(way.imag)
        self._unpanned = way - complex(right, down)
        self._look(self.geometry.side, (left + right, top + down))

    def _pinch(self, growth: float, around: Point) -> None:
        self._pinched *= growth
        steps = int(math.log(self._pinched, _ZOOM_STEP))
        self._pinched /= _ZOOM_STEP**steps
        for _ in range(abs(steps)):
            self.zoom(1 if steps > 0 else -1, around)

    def _steer(self, at: Point) -> None:
        """Look at the place that the pointer is on in the small map."""
        self._steering, small = True, self.map_rect
        scale, (x, y) = self.geometry.lattice.rect.width / small.width, self.area.center
        self._look(self.geometry.side, (x - (at[0] - small.left) * scale, y - (at[1] - small.top) * scale))

    def grip(self, at: Point) -> None:
        """Make this point of the board follow the pointer until the button is released."""
        left, top = self.geometry.lattice.corner
        self._grip = at[0] - left, at[1] - top

    def zoom(self, step: int, around: Point) -> None:
        """Zoom in by one step, or out with -1, keeping the point `around` where it is."""
        zoom = self._zoom + step
        if zoom < 0 or (step > 0 and not self._can_zoom_in):
            return
        self._zoom, self._grip = zoom, None
        growth, (left, top) = self._side(zoom) / self.geometry.side, self.geometry.lattice.corner
        corner = around[0] + (left - around[0]) * growth, around[1] + (top - around[1]) * growth
        self._look(self._side(zoom), corner)

    def reveal(self, cell: Cell) -> None:
        """Pan, if need be, so that this cell is well in view."""
        lattice = self.geometry.lattice
        point, margins = lattice.centre(cell), 2 * _WELL_IN_VIEW * lattice.side
        x, y = Rect(point, (1, 1)).clamp(self.area.inflate(-margins, -margins)).topleft
        covered = self.map_rect.inflate(margins, margins)
        if covered.collidepoint(x, y):
            x = covered.left
        if math.dist((x, y), point) > 2:
            self._look(lattice.side, (lattice.corner[0] + x - point[0], lattice.corner[1] + y - point[1]))

    def update(self, dt: float) -> None:
        self._still_seconds += dt

    def scenery(self) -> Scenery:
        """Return the islands in view, or open water during a pan: shores are slow to lay out."""
        geometry, window = self.geometry, self.layout.window
        if self._still_seconds < _SETTLE_SECONDS or self._grip:
            return Scenery(quiet=(0, 0, *window.size))
        if self._scenery is None or self._scenery[0] is not geometry:
            seen = self.view
            islands = tuple((x, y, geometry.radius) for x, y in geometry.centres if seen.collidepoint(x, y))
            left, top, width, height = geometry.lattice.rect.clip(window)
            self._scenery = geometry, Scenery(islands, quiet=(left, top, width, height))
        return self._scenery[1]

    def _side(self, zoom: int) -> int:
        return round(self._whole.side * _ZOOM_STEP**zoom)

    def _look(self, side: int, corner: Point) -> None:
        lattice = self._whole
        if self.zoomed:
            lattice = replace(lattice, side=side, corner=self._within_limits(side, corner))
        if lattice != self.geometry.lattice:
            self.geometry, self._still_seconds = Geometry(self.geometry.puzzle, lattice), 0

    def _within_limits(self, side: int, corner: Point) -> tuple[int, int]:
        """Return the nearest corner at which the board fills most of the view, and always its middle.

        An edge comes in just far enough for its cells to be well in view, or else to where it lies on
        the whole board, so that a zoom keeps its point.
        """
        whole, area, spare = self._whole.rect, self.area, round((_WELL_IN_VIEW - 0.5) * side)
        width, height = self._whole.width * side, self._whole.height * side
        across = max(whole.left, area.left + spare), min(whole.right, self.map_rect.left - spare)
        down = max(whole.top, area.top + spare), min(whole.bottom, area.bottom - spare)
        left, top = _covering(corner[0], width, *across), _covering(corner[1], height, *down)
        x, y = area.center
        return _covering(left, width, x, x), _covering(top, height, y, y)
