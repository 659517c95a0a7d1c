"""An etude being edited."""

from collections.abc import Callable
from enum import Enum
from functools import partial

from pygame import Rect

from effects.scenery import Body, Scenery
from game.boards.board import BoardServices, EditorBoard
from game.boards.bobbing import Bobbing
from game.boards.lattice import direction_of
from game.boards.logs import painter
from game.boards.logs.geometry import Afloat, Geometry, at_rest
from game.kinds.logs import editing
from game.ui.canvas import Canvas
from game.ui.events import ARROWS, RIGHT_BUTTON, Event, Interrupted, Key, Motion, Press, Release
from game.ui.widgets import Action
from solver.errors import IllegalMove
from solver.grid import Cell
from solver.logs.rules import Position


class Tool(Enum):
    LOG = ("Log", "log", "l", "Place logs, or turn them")
    MINE = ("Mine", "mine", "m", "Place mines, or take them away")
    REMOVE = ("Remove", "close", "x", "Remove pieces")


class LogsEditor(EditorBoard[Position]):
    def __init__(self, services: BoardServices, draft: Position, submit: Callable[[Position], None]) -> None:
        super().__init__(services, draft, submit)
        self.tool = Tool.LOG
        self._bobbing = Bobbing(services.stage)
        self.cursor: Cell | None = None
        self._pressed: Cell | None = None

    def arrange(self, area: Rect) -> None:
        self._area = area
        self.geometry = Geometry(self.position, area, self.layout)

    def show(self, draft: Position) -> None:
        self.position, self._pressed = draft, None
        self.arrange(self._area)
        self.cursor = self.cursor and self.geometry.lattice.clamped(self.cursor)

    def tools(self) -> list[Action]:
        actions = []
        for tool in Tool:
            label, icon, key, tip = tool.value
            actions.append(
                Action(label, partial(self._take, tool), icon, (key,), tip, on=tool is self.tool, id=tool)
            )
        return actions

    def _take(self, tool: Tool) -> None:
        self.tool = tool

    def handle(self, event: Event) -> bool:
        match event:
            case Press(at, button, shift) if cell := self.geometry.lattice.cell_at(at):
                self.cursor = cell
                if button == RIGHT_BUTTON or shift:
                    self._edit(cell, partial(editing.without, self.position, cell))
                else:
                    self._pressed = cell
                return True
            case Motion(at):
                self.cursor = self.geometry.lattice.cell_at(at)
                return self._pressed is not None
            case Release(at) if self._pressed:
                self._drop(self._pressed, self.geometry.lattice.cell_at(at))
                return True
            case Key(chord):
                return self._key(chord)
            case Interrupted():
                self._pressed = None
        return False

    def _key(self, chord: str) -> bool:
        if chord in ARROWS:
            step = direction_of(ARROWS[chord]).step
            self.cursor = self.geometry.lattice.clamped(step(self.cursor)) if self.cursor else (0, 0)
        elif self.cursor and chord in ("enter", "space"):
            self._drop(self.cursor, self.cursor)
        elif self.cursor and chord in ("delete", "backspace"):
            self._drop(self.cursor, None)
        else:
            return False
        return True

    def _drop(self, source: Cell, target: Cell | None) -> None:
        """A piece dragged off the board is removed; a drag from open water is a click where it began."""
        self._pressed = None
        if target is None:
            self._edit(source, partial(editing.without, self.position, source))
        elif target != source and self._piece_at(source):
            self._edit(target, partial(editing.moved, self.position, source, target))
        else:
            self._edit(source, partial(self._clicked, source))

    def _piece_at(self, cell: Cell) -> Afloat | None:
        piece = cell if cell in self.position.mines else self.position.log_at(cell)
        return Afloat(piece) if piece else None

    def _clicked(self, cell: Cell) -> Position:
        draft = self.position
        if self.tool is Tool.REMOVE or cell in draft.mines:
            return editing.without(draft, cell)
        if log := draft.log_at(cell):
            return editing.turned(draft, log, cell)
        return editing.with_log(draft, cell) if self.tool is Tool.LOG else editing.with_mine(draft, cell)

    def _edit(self, cell: Cell, change: Callable[[], Position]) -> None:
        try:
            draft = change()
        except IllegalMove as refusal:
            self.acting_at = self.geometry.lattice.centre(cell)
            self.refuse(str(refusal))
            return
        self.services.stage.splash(self.geometry.lattice.centre(cell), 0.5 * self.geometry.side)
        self.services.speaker.play("plop")
        self.submit(draft)

    def update(self, dt: float) -> None:
        self._bobbing.update(dt, self.bodies)

    def scenery(self) -> Scenery:
        return self.geometry.scenery()

    def bodies(self) -> list[Body]:
        return [self.geometry.body_of(afloat) for afloat in at_rest(self.position)]

    def draw(self, canvas: Canvas) -> None:
        painter.draw_grid(canvas, self.geometry)
        pieces = at_rest(self.position)
        if self._pressed and self.cursor and (carried := self._piece_at(self._pressed)):
            offset = self.cursor[1] - self._pressed[1], self.cursor[0] - self._pressed[0]
            pieces.append(carried._replace(offset=offset, opacity=0.6))
        painter.draw_pieces(canvas, self.geometry, self.services.stage, pieces)
        if self.cursor:
            self.geometry.lattice.draw_cursor(canvas, self.cursor)
