"""An etude being edited."""

from collections.abc import Callable
from enum import Enum
from functools import partial
from itertools import pairwise

from pygame import Rect, Vector2

from effects.scenery import Body, Scenery
from game.boards.board import BoardServices, EditorBoard
from game.boards.bobbing import Bobbing
from game.boards.lattice import direction_of
from game.boards.logs import painter
from game.boards.logs.geometry import Geometry, at_rest
from game.boards.logs.ground import Ground
from game.kinds.logs import editing
from game.model.commands import Command
from game.ui.canvas import Canvas
from game.ui.events import (
    LEFT_BUTTON,
    MIDDLE_BUTTON,
    RIGHT_BUTTON,
    Event,
    Interrupted,
    Motion,
    Press,
    Release,
    Stroke,
)
from game.ui.prompts import Prompt
from game.ui.widgets import Action
from solver.errors import IllegalMove
from solver.grid import Cell, Direction
from solver.logs.pieces import Sort
from solver.logs.rules import MAX_LOG_LENGTH, Position
from solver.messages import say


class Tool(Enum):
    """What a click does. A tool that places a piece has the name of its sort."""

    LOG = (say("Log"), "log", Command.LOG_TOOL, say("Place logs, or turn them"))
    MINE = (say("Mine"), "mine", Command.MINE_TOOL, say("Place mines, or take them away"))
    ROCK = (say("Rock"), "stone", Command.ROCK_TOOL, say("Place rocks, or take them away"))
    REEDS = (say("Reeds"), "reeds", Command.REEDS_TOOL, say("Place reeds, or take them away"))
    CURRENT = (say("Current"), "current", Command.CURRENT_TOOL, say("Place currents, or turn them"))
    BIG_MINE = (say("Big mine"), "big_mine", Command.BIG_MINE_TOOL, say("Place big mines, or take them away"))
    REMOVE = (say("Remove"), "close", Command.REMOVE_TOOL, say("Remove pieces"))


_CLOCKWISE = dict(pairwise((Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT, Direction.UP)))


class LogsEditor(EditorBoard[Position]):
    def __init__(self, services: BoardServices, draft: Position, submit: Callable[[Position], None]) -> None:
        super().__init__(services, draft, submit)
        self.tool = Tool.LOG
        self.length = 2
        """The length of the next log."""
        self.flow = Direction.RIGHT
        """The direction of the next current."""
        self._ground = Ground(services.stage)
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
            label, icon, command, tip = tool.value
            actions.append(
                Action(label, partial(self._take, tool), icon, command, tip, on=tool is self.tool, id=tool)
            )
        longer = partial(self._take_log, self.length % MAX_LOG_LENGTH + 1)
        tip = say("Change the length of the next log  (1 to {most})", most=MAX_LOG_LENGTH)
        actions.insert(
            1, Action(say("Length {length}", length=self.length), longer, "length", tip=tip, id="length")
        )
        return actions

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.PRESS, say("Place or turn")), Prompt(Command.DELETE, say("Remove"))]

    def _take_log(self, length: int) -> None:
        self.tool, self.length = Tool.LOG, length

    def _take(self, tool: Tool) -> None:
        self.tool = tool

    def handle(self, event: Event) -> bool:
        match event:
            case Press(at, button, shift) if button != MIDDLE_BUTTON and (
                cell := self.geometry.lattice.cell_at(at)
            ):
                self.cursor = cell
                if button == RIGHT_BUTTON or shift:
                    self._edit(cell, partial(editing.without, self.position, cell))
                else:
                    self._pressed = cell
                return True
            case Motion(at):
                self.cursor = self.geometry.lattice.cell_at(at)
                return self._pressed is not None
            case Release(at, button) if self._pressed and button == LEFT_BUTTON:
                self._drop(self._pressed, self.geometry.lattice.cell_at(at))
                return True
            case Stroke() if self._pressed and event.means(Command.BACK):
                self._pressed = None
                return True
            case Stroke():
                return self._obey(event)
            case Interrupted():
                self._pressed = None
        return False

    def _obey(self, stroke: Stroke) -> bool:
        if stroke.means(Command.MOVE):
            step = direction_of(stroke.way).step
            self.cursor = self.geometry.lattice.clamped(step(self.cursor)) if self.cursor else (0, 0)
        elif stroke.means(Command.NUMBER) and 1 <= stroke.digit <= MAX_LOG_LENGTH:
            self._take_log(stroke.digit)
        elif self.cursor and stroke.means(Command.PRESS):
            self._drop(self.cursor, self.cursor)
        elif self.cursor and stroke.means(Command.DELETE):
            self._drop(self.cursor, None)
        else:
            return False
        return True

    def _drop(self, source: Cell, target: Cell | None) -> None:
        """End a drag. A piece dropped off the board is removed; from open water, a drag is a click."""
        self._pressed = None
        if target is None:
            self._edit(source, partial(editing.without, self.position, source))
        elif target != source and (self.position.log_at(source) or source in self.position.pieces):
            self._edit(target, partial(editing.moved, self.position, source, target))
        else:
            self._edit(source, partial(self._clicked, source))

    def _clicked(self, cell: Cell) -> Position:
        """Return the draft after a click on this cell."""
        draft = self.position
        piece = draft.pieces.get(cell)
        if piece and piece.flow and self.tool is not Tool.REMOVE:
            self.flow = _CLOCKWISE[piece.flow]
            return editing.with_piece(draft, piece.facing(self.flow), cell)
        if piece or self.tool is Tool.REMOVE:
            return editing.without(draft, cell)
        if log := draft.log_at(cell):
            return editing.turned(draft, log, cell)
        if self.tool is Tool.LOG:
            return editing.with_log(draft, cell, self.length)
        return editing.with_piece(draft, Sort[self.tool.name].pieces[0].facing(self.flow), cell)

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
        self._ground.update(dt, self.geometry, self.position, self.bodies)

    def scenery(self) -> Scenery:
        return self.geometry.scenery(self.position)

    def bodies(self) -> list[Body]:
        return [self.geometry.body_of(afloat) for afloat in at_rest(self.position)]

    def draw(self, canvas: Canvas) -> None:
        painter.draw_grid(canvas, self.geometry)
        self._draw_draft(canvas, self.position)
        if self._pressed and self.cursor:
            x, y = Vector2(self.geometry.lattice.centre(self.cursor)) - self.geometry.lattice.centre(
                self._pressed
            )
            self._draw_draft(canvas.moved(x, y, 0.6), editing.only(self.position, self._pressed))
        if self.cursor:
            self.geometry.lattice.draw_cursor(canvas, self.cursor)

    def _draw_draft(self, canvas: Canvas, draft: Position) -> None:
        self._ground.draw_below(canvas, self.geometry, draft)
        painter.draw_pieces(canvas, self.geometry, self.services.stage, at_rest(draft), {})
        self._ground.draw_above(canvas, self.geometry, draft)
