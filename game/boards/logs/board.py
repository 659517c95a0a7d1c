"""Logs and Mines being played: turns drags, clicks and commands into pushes."""

import math
from collections.abc import Callable, Sequence

from pygame import Rect, Vector2

from effects.drawing.colour import Colour
from effects.scenery import Body, Point, Scenery
from game.boards.board import Board, BoardServices
from game.boards.bobbing import Bobbing
from game.boards.lattice import direction_of, nearest_towards, vector_of
from game.boards.logs import painter
from game.boards.logs.animation import Animation
from game.boards.logs.geometry import Afloat, Geometry
from game.boards.logs.ground import Ground
from game.boards.logs.hold import Hold, lane_of
from game.boards.logs.preview import draw_preview
from game.kinds.logs.kind import PREVIEW
from game.model.commands import Command, Device
from game.ui.canvas import Canvas
from game.ui.events import (
    LEFT_BUTTON,
    Event,
    Interrupted,
    Motion,
    PadStroke,
    Press,
    Release,
    Stroke,
)
from game.ui.prompts import Prompt
from game.ui.theme import AMBER, BLUE, CREAM, RED
from solver.grid import Cell, Direction
from solver.logs.remark import Remark
from solver.logs.rules import Log, Move, Position, push
from solver.messages import say

_ARROW_DISTANCE, _ARROW_REACH = 0.34, 0.45
"""How far an arrow lies beyond its log, and how near it a press has to be, in cells."""
_THROB_RATE, _PULSE_RATE = 2.2, 5.0
"""How fast a big mine's lamp throbs, and a hint's light pulses, in radians a second."""
_POINTING = Command.MOVE, Command.PUSH, Command.CONFIRM


class LogsBoard(Board[Position]):
    thumbnail = staticmethod(painter.thumbnail)

    def __init__(self, services: BoardServices, position: Position, submit: Callable[[str], bool]) -> None:
        super().__init__(services, position, submit)
        self.animation = Animation(services, Geometry(position, self.layout.page, self.layout), position)
        self.selected: str | None = None
        self.cursor: str | None = None
        """The log that a pad, which has no digits, points at before it is selected."""
        self._hovered: Log | None = None
        self._pressed_at = Vector2()
        self._hand_speed = 0.0
        """The speed of the throw that is being submitted, in cells a second."""
        self._bobbing = Bobbing(services.stage)
        self.ground = Ground(services.stage)
        self._seconds = 0.0

    @property
    def geometry(self) -> Geometry:
        return self.animation.geometry

    @property
    def extent(self) -> Rect:
        return self.geometry.lattice.rect

    def arrange(self, area: Rect) -> None:
        self.animation.geometry = Geometry(self.position, area, self.layout)

    def gesture(self, move: str) -> tuple[Point, Point]:
        label, direction = Move.parse(move)
        log = self.position.log_labelled(label)
        assert log is not None
        start, end = (self.geometry.rect_of(each).center for each in (log, log.moved(direction, 1)))
        return start, end

    def arrows(self) -> dict[Direction, Point]:
        """Return where the selected log's arrows are."""
        log = self.position.log_labelled(self.selected or "")
        if log is None or self.busy or self.position.lost:
            return {}
        return {
            way: self._arrow_place(log, way) for way in Direction if lane_of(self.position, log, way).slide
        }

    def handle(self, event: Event) -> bool:
        hold = self.animation.hold
        match event:
            case Press(at, button) if button == LEFT_BUTTON:
                return self._press(at)
            case Motion(at) if hold:
                hold.pull_to((at - self._pressed_at) / self.geometry.side)
                return True
            case Motion(at):
                self._hovered = self._log_at(at)
            case Release(at, button) if hold and button == LEFT_BUTTON:
                hold.pull_to((at - self._pressed_at) / self.geometry.side)
                self._release(hold)
                return True
            case Stroke(repeated=False):  # A held arrow would go on to push the next log too.
                return self._obey_pad(event) if isinstance(event, PadStroke) else self._obey(event)
            case Interrupted():
                self.animation.hold = self._hovered = None
        return False

    def _log_at(self, point: Point) -> Log | None:
        """Return the log at a point. One that is running is where it is seen, and where it will stop."""
        cell = self.geometry.lattice.cell_at(point)
        if cell is None or self.position.lost:
            return None
        if log := self.position.log_at(cell):
            return log
        for run in self.animation.runs:
            seen = self.geometry.rect_of(run.slide.log).move_to(center=self.geometry.centre_of(run.afloat()))
            if seen.collidepoint(point):
                return self.position.log_labelled(run.slide.log.label)
        return None

    def _press(self, at: Point) -> bool:
        self.cursor = None
        if log := self._log_at(at):
            self._pressed_at, self._hovered = Vector2(at), None
            self.animation.take(log, at)
            return True
        for direction, place in self.arrows().items():
            if self.selected and math.dist(at, place) < _ARROW_REACH * self.geometry.side:
                self._push(self.selected, direction)
                return True
        self.selected = None
        return False

    def _release(self, hold: Hold) -> None:
        label, pushes = hold.log.label, hold.pushes_on_release()
        self.animation.hold = None
        self.selected = None if pushes or hold.left_home or self.selected == label else label
        if pushes:
            self._push(label, hold.direction, hold.hand_speed)

    def prompts(self) -> list[Prompt]:
        if self.selected:
            return [Prompt(Command.MOVE, say("Push")), Prompt(Command.BACK, say("Cancel"))]
        return [Prompt(Command.CONFIRM, say("Choose a log")), Prompt(Command.PUSH, say("Push"))]

    def _obey_pad(self, stroke: Stroke) -> bool:
        """Obey a pad, whose stick goes from log to log until one is selected, and then pushes it once."""
        log = self.position.log_labelled(self.selected or self.cursor or "")
        if self.position.lost or not self.position.logs or not stroke.means(*_POINTING):
            used, self.cursor = self._obey(stroke), self.selected or self.cursor
            return used
        if log is None:
            self.cursor = self.position.logs[0].label
            self.selected = self.cursor if stroke.means(Command.CONFIRM) else None
        elif stroke.means(Command.CONFIRM):
            self.cursor, self.selected = log.label, None if self.selected else log.label
        elif self.selected or stroke.means(Command.PUSH):
            self.cursor, self.selected = log.label, None
            self._push(log.label, direction_of(stroke.way))
        else:
            logs = self.position.logs
            centres = [self.geometry.rect_of(each).center for each in logs]
            self.cursor = logs[nearest_towards(centres, logs.index(log), stroke.way)].label
        return True

    def _obey(self, stroke: Stroke) -> bool:
        labels = [log.label for log in self.position.logs]
        if stroke.means(Command.BACK) and (self.animation.hold or self.selected):
            self.animation.hold = self.selected = None
        elif stroke.means(Command.NUMBER) and str(stroke.digit) in labels:
            self.selected = str(stroke.digit)
        elif stroke.means(Command.MOVE) and self.selected:
            self._push(self.selected, direction_of(stroke.way))
        elif labels and stroke.means(Command.NEXT, Command.PREVIOUS, Command.MOVE):
            step = -1 if stroke.means(Command.PREVIOUS) else 1
            place = labels.index(self.selected) + step if self.selected in labels else min(step, 0)
            self.selected = labels[place % len(labels)]
        else:
            return False
        return True

    def _push(self, label: str, direction: Direction, hand_speed: float = 0) -> None:
        self._hand_speed, self.acting_at = hand_speed, self.geometry.centre_of(self.animation.seen(label))
        if not self.submit(str(Move(label, direction))):
            self.animation.jolt(label, direction)
        self._hand_speed = 0

    @property
    def busy(self) -> bool:
        return self.animation.chain is not None

    def show(self, position: Position, move: str | None) -> None:
        if move:
            self.animation.slide(push(self.position, Move.parse(move)), self._hand_speed)
        else:
            self.animation.glide_to(position)
        self.position, self._hovered = position, None
        if not position.log_labelled(self.selected or ""):
            self.selected = None

    def settle(self) -> None:
        self.animation.settle()

    def update(self, dt: float) -> None:
        self._seconds += dt
        if self.services.screen.device is not Device.PAD:
            self.cursor = None
        elif self.position.logs and not self.position.log_labelled(self.cursor or ""):
            self.cursor = self.position.logs[0].label
        self.animation.update(dt)
        self._bobbing.update(dt, self.bodies)
        self.ground.update(dt, self.geometry, self.position, self.bodies)

    def scenery(self) -> Scenery:
        return self.geometry.scenery(self.position)

    def bodies(self) -> list[Body]:
        return [self.geometry.body_of(afloat) for afloat in self.animation.pieces()]

    def draw(self, canvas: Canvas) -> None:
        geometry, hold, pieces = self.geometry, self.animation.hold, self.animation.pieces()
        painter.draw_grid(canvas, geometry)
        self.ground.draw_below(canvas, geometry, self.position)
        if hold and hold.would_push and hold.lane.slide:
            # The cells that it has left, to which it can still be brought back.
            painter.draw_outline(canvas, geometry, Afloat(hold.log), CREAM, 0.3)
        self._draw_outlines(canvas, pieces)
        chain, stage = self.animation.chain, self.services.stage
        for crest in chain.crests if chain else ():
            painter.draw_crest(canvas, geometry, crest)
        painter.draw_pieces(canvas, geometry, stage, pieces, self._lamps(pieces))
        self.ground.draw_above(canvas, geometry, self.position)
        for count in self.animation.counts:
            painter.draw_count(canvas, geometry, count, calm=stage.calm)
        painter.draw_remark(canvas, geometry, self.remark, *self._hint_light())
        if hold is None:
            for direction, place in self.arrows().items():
                painter.draw_arrow(canvas, geometry.side, place, direction, CREAM)
            if (hinted := self._hinted_move()) and (log := self.position.log_labelled(hinted.label)):
                place = self._arrow_place(log, hinted.direction)
                painter.draw_arrow(canvas, geometry.side, place, hinted.direction, BLUE)
        elif (
            hold.would_push and hold.lane.slide and self.assists_allowed and self.services.assist_on(PREVIEW)
        ):
            draw_preview(canvas, geometry, self.position, hold.lane.slide)

    def _lamps(self, pieces: Sequence[Afloat]) -> dict[Cell, float]:
        """Return how brightly the mines' lamps burn. A big mine's throbs all the time."""
        throb = 0.2 if self.services.stage.calm else 0.5 * math.sin(_THROB_RATE * self._seconds) ** 6
        lamps = {each.piece: throb for each in pieces if each.is_big and not isinstance(each.piece, Log)}
        fuses = self.animation.chain.fuses if self.animation.chain else {}
        return lamps | dict.fromkeys((*self.animation.lit_mines, *fuses), 1.0)

    @property
    def remark(self) -> Remark:
        """What the hint points out at its present stage."""
        remarks = self.hint and self.hint.detail
        return remarks[self.hint_stage] if isinstance(remarks, tuple) else Remark("")

    def _hinted_move(self) -> Move | None:
        """Return the hint's move at its last stage, which alone gives it away."""
        hint = self.hint
        return (
            Move.parse(hint.move) if hint and hint.move and self.hint_stage == len(hint.stages) - 1 else None
        )

    def _hint_light(self) -> tuple[Colour, float]:
        """Return the hint's colour, and an opacity that pulses."""
        colour = RED if self.hint and self.hint.warning else BLUE
        return colour, 0.8 + 0.2 * math.sin(_PULSE_RATE * self._seconds)

    def _draw_outlines(self, canvas: Canvas, pieces: Sequence[Afloat]) -> None:
        for afloat in pieces:
            log = afloat.piece
            if not isinstance(log, Log) or self.animation.hold:
                continue
            if log.label == self.cursor and not (self.selected or self.position.lost):
                painter.draw_outline(canvas, self.geometry, afloat, AMBER, 1)
            elif log.label in self.remark.labels:
                painter.draw_outline(canvas, self.geometry, afloat, *self._hint_light())
            elif log.label == self.selected or log == self._hovered:
                painter.draw_outline(
                    canvas, self.geometry, afloat, CREAM, 0.9 if log.label == self.selected else 0.3
                )

    def _arrow_place(self, log: Log, direction: Direction) -> Point:
        rect, (x, y) = self.geometry.rect_of(log), vector_of(direction)
        beyond = _ARROW_DISTANCE * self.geometry.side
        return rect.centerx + x * (rect.width / 2 + beyond), rect.centery + y * (rect.height / 2 + beyond)
