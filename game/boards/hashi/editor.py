"""A Hashi being edited."""

import math
from collections.abc import Callable

from pygame import Rect

from effects.render.cpu.renderer import CpuRenderer
from effects.render.sheet import Sheet
from effects.scenery import Scenery
from game.boards.board import BoardServices, EditorBoard
from game.boards.hashi import painter
from game.boards.hashi.camera import Camera
from game.boards.lattice import direction_of
from game.kinds.hashi.editing import number_at, with_number
from game.ui.canvas import Canvas
from game.ui.events import ARROWS, RIGHT_BUTTON, Event, Interrupted, Key, Motion, Press, Release, Typed
from game.ui.theme import AMBER
from game.ui.widgets import Action
from solver.grid import Cell
from solver.hashi.rules import Position


class HashiEditor(EditorBoard[Position]):
    def __init__(self, services: BoardServices, draft: Position, submit: Callable[[Position], None]) -> None:
        super().__init__(services, draft, submit)
        self.lowering = False
        """Makes the left button lower, for players without a right one."""
        self.cursor: Cell | None = None
        self._press: Press | None = None
        self._sheet = Sheet((0, 0))
        self._still_key: object = None

    def arrange(self, area: Rect) -> None:
        self.camera = Camera(self.position.puzzle, area, self.layout)

    def show(self, draft: Position) -> None:
        self.position, self._press, lattice = draft, None, self.camera.geometry.lattice
        if (draft.puzzle.width, draft.puzzle.height) == (lattice.width, lattice.height):
            self.camera.show(draft.puzzle)
        else:
            self.arrange(self.camera.area)
            self.cursor = self.cursor and self.camera.geometry.lattice.clamped(self.cursor)

    def tools(self) -> list[Action]:
        tip = "Make a click lower a number"
        return [
            Action("Lower", self._switch_lowering, "down", ("l",), tip, on=self.lowering, id="lower"),
            *self.camera.tools(),
        ]

    def _switch_lowering(self) -> None:
        self.lowering = not self.lowering

    def handle(self, event: Event) -> bool:
        if self.camera.handle(event):
            return True
        lattice = self.camera.geometry.lattice
        match event:
            case Press(at) if lattice.cell_at(at):
                self._press = event
                return True
            case Motion(at):
                self.cursor = lattice.cell_at(at)
                if self._press and self.camera.zoomed and math.dist(at, self._press.at) > lattice.side / 3:
                    self.camera.grip(self._press.at)
                    self._press = None
            case Release() if self._press:
                press, self._press = self._press, None
                if cell := lattice.cell_at(press.at):
                    self._step(cell, lower=self.lowering or press.shift or press.button == RIGHT_BUTTON)
                return True
            case Key(chord):
                return self._key(chord)
            case Typed("?") if self.cursor:
                self._set(self.cursor, None)
            case Interrupted():
                self._press = None
        return False

    def _key(self, chord: str) -> bool:
        lattice, cursor = self.camera.geometry.lattice, self.cursor
        if chord in ARROWS:
            self.cursor = lattice.clamped(direction_of(ARROWS[chord]).step(cursor)) if cursor else (0, 0)
            self.camera.reveal(lattice.centre(self.cursor))
        elif cursor and chord.isdigit() and int(chord) > self.position.puzzle.variant.max_number:
            self.acting_at = lattice.centre(cursor)
            self.refuse(f"An island takes at most {self.position.puzzle.variant.max_number} bridges.")
        elif cursor and chord.isdigit():
            self._set(cursor, int(chord))
        elif cursor and chord in ("delete", "backspace"):
            self._set(cursor, 0)
        elif cursor and chord in ("enter", "space", "shift+enter", "shift+space"):
            self._step(cursor, lower=self.lowering or chord.startswith("shift"))
        else:
            return False
        return True

    def _step(self, cell: Cell, *, lower: bool) -> None:
        self._set(cell, number_at(self.position, cell) + (-1 if lower else 1))

    def _set(self, cell: Cell, number: int | None) -> None:
        self.cursor = cell
        self.services.stage.ripple(self.camera.geometry.lattice.centre(cell), 0.5)
        self.services.speaker.play("plop", 0.6)
        self.submit(with_number(self.position, cell, number))

    def update(self, dt: float) -> None:
        self.camera.update(dt)

    def scenery(self) -> Scenery:
        return self.camera.scenery()

    def draw(self, canvas: Canvas) -> None:
        geometry = self.camera.geometry
        geometry.lattice.draw_ground(canvas)
        if (key := (geometry, self.review)) != self._still_key:
            self._still_key = key
            self._repaint(canvas.layout.window)
        canvas.put_sheet(self._sheet, geometry.lattice.rect.inflate(geometry.side, geometry.side))
        if self.cursor:
            geometry.lattice.draw_cursor(canvas, self.cursor)

    def _repaint(self, window: Rect) -> None:
        """Ten thousand islands are too many to draw one by one in every frame."""
        geometry = self.camera.geometry
        if self._sheet.image.size != window.size:
            self._sheet = Sheet(window.size)
        with self._sheet.repainting(window) as image:
            geometry.lattice.draw_lines(Canvas(CpuRenderer(image), self.layout))
            image.fblits(painter.whole(geometry, self.position))
            if self.review and isinstance(self.review.detail, frozenset):
                for lane in self.review.detail:
                    image.fblits(painter.dotted(geometry, lane, AMBER, 0.13))
