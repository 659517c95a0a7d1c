"""A Hashi being edited."""

import math
from collections.abc import Callable

from pygame import Rect

from effects.render.cpu.renderer import CpuRenderer
from effects.render.sheet import Sheet
from effects.scenery import Point, Scenery
from game.boards.board import BoardServices, EditorBoard
from game.boards.hashi import painter
from game.boards.hashi.art import Mood
from game.boards.hashi.camera import Camera
from game.boards.hashi.gestures import Intent
from game.boards.hashi.minimap import Minimap
from game.boards.hashi.rulers import draw_rulers, within_rulers
from game.boards.lattice import direction_of
from game.kinds.hashi import editing
from game.kinds.hashi.review import Findings
from game.model.commands import Command
from game.model.symmetry import Symmetry
from game.ui.canvas import Canvas
from game.ui.events import (
    MIDDLE_BUTTON,
    RIGHT_BUTTON,
    Event,
    Interrupted,
    Motion,
    Press,
    Release,
    Stroke,
    Typed,
    Wheel,
)
from game.ui.prompts import Prompt
from game.ui.theme import AMBER, CREAM, GREEN, RED
from game.ui.widgets import Action
from solver.errors import IllegalMove
from solver.grid import Cell, Direction
from solver.hashi.rules import Position, Variant
from solver.hashi.unique import changed_islands
from solver.messages import say

_QUARTER_TURN = Symmetry(upside_down=True, mirrored=False, transposed=True)
_MIRROR = Symmetry(upside_down=False, mirrored=True, transposed=False)
_RING_SECONDS = 3.0
"""How long an island is ringed after its number has changed."""


class HashiEditor(EditorBoard[Position]):
    def __init__(self, services: BoardServices, draft: Position, submit: Callable[[Position], None]) -> None:
        super().__init__(services, draft, submit)
        self.lowering = False
        """Whether the left button lowers a number, for players without a right one."""
        self.cursor: Cell | None = None
        self.camera = Camera(draft.puzzle, self.layout.page, self.layout)
        self._press: Press | None = None
        self._pressed: Cell = (0, 0)
        """The cell of that press. Its point no longer tells, once the view has moved."""
        self._typed_one: tuple[Cell, Position] | None = None
        """Where the last key put a 1, and the draft before that, with the bridges that the 1 removed."""
        self._renumbered: list[int] = []
        self._renumbered_left = 0.0
        self._minimap = Minimap()
        self._sheet = Sheet((0, 0))
        self._drawn: object = None
        """All that the sheet depended on when it was last painted."""

    def arrange(self, area: Rect) -> None:
        area = within_rulers(area, self.layout)
        if (area, self.layout) != (self.camera.area, self.camera.layout):
            self.camera = Camera(self.position.puzzle, area, self.layout, self.camera.viewpoint)

    def show(self, draft: Position) -> None:
        before, after = self.position.puzzle, draft.puzzle
        # Rings show what the solver, an undo or a bridge has done to the numbers.
        changed = changed_islands(before, after) if before.island_at == after.island_at else []
        self._renumbered = [island for island in changed if after.islands[island].cell != self.cursor]
        self._renumbered_left = _RING_SECONDS
        self._press = self._typed_one = None
        self.position, lattice = draft, self.camera.geometry.lattice
        if (draft.puzzle.width, draft.puzzle.height) == (lattice.width, lattice.height):
            self.camera.show(draft.puzzle)
        else:
            self.camera = Camera(draft.puzzle, self.camera.area, self.layout)
            self.cursor = self.cursor and self.camera.geometry.lattice.clamped(self.cursor)

    def tools(self) -> list[Action]:
        draft, variant = self.position, self.position.puzzle.variant
        limits = editing.bridge_limits(draft)
        limit = next((each for each in limits if each > variant.max_bridges), limits[0])

        def turn(symmetry: Symmetry) -> Callable[[], None]:
            return lambda: self.submit(editing.turned(draft, symmetry))

        def rule(changed: Variant) -> Callable[[], None]:
            return lambda: self.submit(editing.with_variant(draft, changed))

        return [
            Action(
                say("Lower"),
                self._switch_lowering,
                "down",
                Command.LOWER_TOOL,
                say("Lower numbers instead of raising them"),
                on=self.lowering,
                id="lower",
            ),
            Action(
                say("Turn"),
                turn(_QUARTER_TURN),
                "turn",
                Command.TURN,
                say("Turn the board to the right"),
                id="turn",
            ),
            Action(
                say("Mirror"),
                turn(_MIRROR),
                "mirror",
                Command.MIRROR,
                say("Swap left and right"),
                id="mirror",
            ),
            Action(
                say("Up to {max_bridges}", max_bridges=variant.max_bridges),
                rule(variant._replace(max_bridges=limit)),
                "bridges",
                Command.BRIDGE_LIMIT,
                say("The most bridges to a pair"),
                len(limits) > 1,
                id="bridges",
            ),
            Action(
                say("No loops"),
                rule(variant._replace(no_loops=not variant.no_loops)),
                "loop",
                Command.NO_LOOPS,
                say("Forbid loops of bridges"),
                on=variant.no_loops,
                id="no loops",
            ),
            *self.camera.tools(self.cursor),
        ]

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Command.PRESS, say("Lower") if self.lowering else say("Raise")),
            Prompt(Command.DELETE, say("Remove")),
            Prompt(Command.DRAW_BRIDGE, say("Build")),
        ]

    def _switch_lowering(self) -> None:
        self.lowering = not self.lowering

    def handle(self, event: Event) -> bool:
        if (not self._press or isinstance(event, Wheel)) and self.camera.handle(event):
            return True
        match event:
            case Press(at, button) if (
                not self._press and button != MIDDLE_BUTTON and (cell := self._cell_at(at))
            ):
                self._press, self._pressed, self.cursor = event, cell, cell
                return True
            case Motion(at):
                self.cursor, press = self._cell_at(at), self._press
                pans = self.camera.zoomed and self._held is None
                if press and pans and math.dist(at, press.at) > self.camera.geometry.side / 3:
                    self.camera.grip(press.at)
                    self._press = None
            case Release(_, button) if self._press and button == self._press.button:
                self._release(self._press)
                return True
            case Stroke() if self._press and event.means(Command.BACK):
                self._press = None
                return True
            case Stroke():
                return self._obey(event)
            case Typed("?") if self.cursor:
                self._set(self.cursor, None)
            case Interrupted():
                self._press = None
        return False

    def _cell_at(self, point: Point) -> Cell | None:
        return self.camera.geometry.lattice.cell_at(point) if self.camera.shows(point) else None

    @property
    def _held(self) -> Cell | None:
        """The island that a button is down on."""
        return self._pressed if self._press and self._pressed in self.position.puzzle.island_at else None

    def _release(self, press: Press) -> None:
        held, self._press = self._held, None
        lower = self.lowering or press.shift or press.button == RIGHT_BUTTON
        if held and self.cursor != held:
            if self.cursor:
                self._drop(held, self.cursor, lower=lower)
        else:
            self._step(self._pressed, lower=lower)

    def _lane(self, one: Cell, other: Cell) -> int | None:
        return self.position.puzzle.lane_between.get((min(one, other), max(one, other)))

    def _drop(self, start: Cell, end: Cell, *, lower: bool) -> None:
        """Drop an island: on a neighbour to draw a bridge, or on water to move it."""
        self.acting_at = self.camera.geometry.lattice.centre(end)
        if end not in self.position.puzzle.island_at:
            self._edit(end, editing.with_island_moved(self.position, start, end))
        elif (lane := self._lane(start, end)) is None:
            self.refuse(say("A bridge joins neighbours in one row or column."))
        elif lower and self.position.bridges[lane] <= 0:
            self.refuse(say("There is no bridge to take away."))
        else:
            count = (Intent.TAKE_AWAY if lower else Intent.CYCLE).applied_to(self.position, lane)
            try:
                self._edit(end, editing.with_bridges(self.position, lane, count))
            except IllegalMove as refusal:
                self.refuse(str(refusal))

    def _obey(self, stroke: Stroke) -> bool:
        lattice, cursor = self.camera.geometry.lattice, self.cursor
        one, self._typed_one = self._typed_one, None
        if stroke.means(Command.MOVE):
            self.cursor = lattice.clamped(direction_of(stroke.way).step(cursor)) if cursor else (0, 0)
            self.camera.reveal(self.cursor)
        elif cursor and stroke.means(Command.DRAW_BRIDGE, Command.CARRY_ISLAND):
            self._push(cursor, direction_of(stroke.way), moves=stroke.means(Command.CARRY_ISLAND))
        elif cursor and stroke.means(Command.NUMBER):
            self._type(cursor, stroke.digit, before_one=one[1] if one and one[0] == cursor else None)
        elif cursor and stroke.means(Command.DELETE):
            self._set(cursor, 0)
        elif cursor and stroke.means(Command.PRESS, Command.LOWER):
            self._step(cursor, lower=self.lowering or stroke.means(Command.LOWER))
        else:
            return False
        return True

    def _push(self, cell: Cell, direction: Direction, *, moves: bool) -> None:
        """Move the island by one cell, or draw a bridge to its neighbour."""
        geometry, puzzle = self.camera.geometry, self.position.puzzle
        if (island := puzzle.island_at.get(cell)) is None:
            return
        beside, lane = geometry.lattice.clamped(direction.step(cell)), geometry.lane_from(island, direction)
        if moves and beside not in puzzle.island_at:
            self._drop(cell, beside, lower=False)
            self.camera.reveal(beside)
        elif not moves and lane is not None:
            self._drop(cell, puzzle.islands[puzzle.other_end(lane, island)].cell, lower=self.lowering)
            self.cursor = cell

    def _type(self, cell: Cell, digit: int, *, before_one: Position | None) -> None:
        """Set a number by a digit. Where numbers go that high, 1 and another digit make one number."""
        most = self.position.puzzle.variant.max_number
        if before_one and 10 + digit <= most:
            self._edit(cell, editing.with_number(before_one, cell, 10 + digit))
        elif digit > most:
            self.acting_at = self.camera.geometry.lattice.centre(cell)
            self.refuse(say("An island takes at most {most} bridges.", most=most))
        else:
            before = self.position
            self._set(cell, digit)
            self._typed_one = (cell, before) if digit == 1 else None

    def _step(self, cell: Cell, *, lower: bool) -> None:
        self._set(cell, editing.number_at(self.position, cell) + (-1 if lower else 1))

    def _set(self, cell: Cell, number: int | None) -> None:
        self._edit(cell, editing.with_number(self.position, cell, number))

    def _edit(self, cell: Cell, draft: Position) -> None:
        self.cursor = cell
        self.services.stage.ripple(self.camera.geometry.lattice.centre(cell), 0.5)
        self.services.speaker.play("plop", 0.6)
        self.submit(draft)

    def update(self, dt: float) -> None:
        self.camera.update(dt)
        self._renumbered_left -= dt

    def scenery(self) -> Scenery:
        return self.camera.scenery()

    def draw(self, canvas: Canvas) -> None:
        geometry = self.camera.geometry
        geometry.lattice.draw_ground(canvas)
        if (key := (geometry, self.review)) != self._drawn:
            self._drawn = key
            self._repaint(canvas.layout.window)
        bounds = geometry.lattice.rect.inflate(geometry.side, geometry.side)
        canvas.put_sheet(self._sheet, bounds.clip(self.camera.view))
        in_view = self.camera.clipping(canvas)
        if self._renumbered_left > 0:
            rings = [painter.halo(geometry, island, GREEN, 0.16) for island in self._renumbered]
            in_view.moved(0, 0, min(1, self._renumbered_left)).put_all(rings)
        if self.cursor:
            geometry.lattice.draw_cursor(in_view, self.cursor)
            if (held := self._held) and held != self.cursor:
                self._draw_drag(in_view, held, self.cursor)
        if suspects := self._findings.suspects:
            draw_rulers(canvas, self.camera, [self.position.puzzle.islands[each].cell for each in suspects])
        self._minimap.draw(canvas, self.camera, self.position)

    @property
    def _findings(self) -> Findings:
        return self.review.detail if self.review and isinstance(self.review.detail, Findings) else Findings()

    def _draw_drag(self, canvas: Canvas, held: Cell, cell: Cell) -> None:
        """Draw what letting go would do."""
        geometry, puzzle = self.camera.geometry, self.position.puzzle
        if (lane := self._lane(held, cell)) is not None:
            canvas.put_at(*painter.lit(geometry, lane, RED if self.position.bridges_across(lane) else CREAM))
        elif cell not in puzzle.island_at:
            number = puzzle.islands[puzzle.island_at[held]].number
            canvas.put(
                painter.island(geometry.radius, 0, Mood.OPEN, number), geometry.lattice.centre(cell), 0.65
            )

    def _repaint(self, window: Rect) -> None:
        """Paint the draft on a sheet, since ten thousand islands are too many to draw in every frame."""
        geometry, findings = self.camera.geometry, self._findings
        if self._sheet.image.size != window.size:
            self._sheet = Sheet(window.size)
        with self._sheet.repainting(window) as image:
            geometry.lattice.draw_lines(Canvas(CpuRenderer(image), self.layout))
            image.fblits(painter.lit(geometry, lane, AMBER, 120) for lane in findings.lanes)
            image.fblits(painter.whole(geometry, self.position))
            image.fblits(painter.halo(geometry, island, RED, 0.18) for island in findings.suspects)
