"""Logs and Mines being played."""

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

from pygame import Rect, Surface, Vector2

from effects.scenery import Body, Point, Scenery
from game.art.icons import arrow, icon
from game.boards.board import Board, BoardServices
from game.boards.lattice import direction_of, vector_of
from game.boards.logs import geometry
from game.boards.logs.geometry import Afloat, Geometry
from game.boards.logs.motion import Run, Spring
from game.kinds.logs.kind import PREVIEW
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.events import ARROWS, LEFT_BUTTON, Event, Interrupted, Key, Motion, Press, Release
from game.ui.theme import AMBER, BLUE, CREAM, INK, RED, Colour, paint
from solver.errors import IllegalMove
from solver.grid import Direction
from solver.logs.rules import Log, Move, Position, Slide, push

_PULL_TO_PUSH = 0.28
_LEAN = 0.11
_ARROW_DISTANCE, _ARROW_SIZE = 0.34, 0.56
"""These four are in cells."""


@dataclass
class Drag:
    label: str
    origin: Point
    pull: Vector2 = field(default_factory=Vector2)
    """In cells."""
    left_origin: bool = False

    @property
    def direction(self) -> Direction | None:
        return direction_of((self.pull.x, self.pull.y)) if self.pull.length() >= _PULL_TO_PUSH else None


class LogsBoard(Board[Position]):
    def __init__(self, services: BoardServices, position: Position, submit: Callable[[str], bool]) -> None:
        super().__init__(services, position, submit)
        self.selected: str | None = None
        self._hovered: Log | None = None
        self._drag: Drag | None = None
        self._run: Run | None = None
        self._springs: defaultdict[str, Spring] = defaultdict(Spring)
        self._seconds = 0.0

    @staticmethod
    def thumbnail(position: Position, size: tuple[int, int]) -> Surface:
        return geometry.thumbnail(position, size)

    def arrange(self, area: Rect) -> None:
        self.geometry = Geometry(self.position, area, self.layout)

    def gesture(self, move: str) -> tuple[Point, Point]:
        label, direction = Move.parse(move)
        log = self.position.log_labelled(label)
        assert log is not None
        start, end = (self.geometry.rect_of(each).center for each in (log, log.moved(direction, 1)))
        return start, end

    def arrows(self) -> dict[Direction, Point]:
        """Where the selected log's arrows are."""
        log = self.position.log_labelled(self.selected or "")
        if log is None or self._run or self.position.lost:
            return {}
        return {way: self._arrow_place(log, way) for way in Direction if self._outcome(log, way)}

    def handle(self, event: Event) -> bool:
        match event:
            case Press(at, button) if button == LEFT_BUTTON:
                return self._press(at)
            case Motion(at):
                self._hovered = self._log_at(at)
                return self._pull(at)
            case Release(at, button) if self._drag and button == LEFT_BUTTON:
                self._pull(at)
                self._release(self._drag)
                return True
            case Key(chord, repeated=False):  # A held arrow would go on to push the next log too.
                return self._key(chord)
            case Interrupted():
                self._drag = self._hovered = None
        return False

    def _log_at(self, point: Point) -> Log | None:
        cell = self.geometry.lattice.cell_at(point)
        return None if cell is None or self.position.lost else self.position.log_at(cell)

    def _press(self, at: Point) -> bool:
        if log := self._log_at(at):
            self._drag = Drag(log.label, at)
            self.services.stage.ripple(at, 0.25)
            return True
        for direction, place in self.arrows().items():
            if self.selected and math.dist(at, place) < 0.45 * self.geometry.side:
                self._push(self.selected, direction)
                return True
        self.selected = None
        return False

    def _pull(self, at: Point) -> bool:
        if self._drag:
            self._drag.pull = (Vector2(at) - self._drag.origin) / self.geometry.side
            self._drag.left_origin |= self._drag.direction is not None
        return self._drag is not None

    def _release(self, drag: Drag) -> None:
        self._drag = None
        self.selected = None if drag.left_origin or self.selected == drag.label else drag.label
        if drag.direction:
            self._push(drag.label, drag.direction)

    def _key(self, chord: str) -> bool:
        labels = [log.label for log in self.position.logs]
        if chord == "esc" and (self._drag or self.selected):
            self._drag = self.selected = None
        elif chord in labels:
            self.selected = chord
        elif chord in ARROWS and self.selected:
            self._push(self.selected, direction_of(ARROWS[chord]))
        elif labels and chord in ("tab", "shift+tab", *ARROWS):
            step = -1 if chord == "shift+tab" else 1
            place = labels.index(self.selected) + step if self.selected in labels else min(step, 0)
            self.selected = labels[place % len(labels)]
        else:
            return False
        return True

    def _push(self, label: str, direction: Direction) -> None:
        if not self.submit(str(Move(label, direction))):
            self._springs[label].speed += Vector2(vector_of(direction)) * 3

    def _outcome(self, log: Log, direction: Direction) -> Slide | None:
        """None where the log cannot move that way."""
        try:
            return push(self.position, Move(log.label, direction))
        except IllegalMove:
            return None

    @property
    def busy(self) -> bool:
        return self._run is not None

    def show(self, position: Position, move: str | None) -> None:
        if move:
            self.settle()
            slide = push(self.position, Move.parse(move))
            x, y = self._springs.pop(slide.log.label, Spring()).offset
            self._run = Run(slide, (x, y))
            self.services.speaker.play("slide", min(1, 0.4 + slide.steps / 8), self._place(slide.log))
        else:
            self._glide_to(position)
        self.position, self._drag, self._hovered = position, None, None
        if not position.log_labelled(self.selected or ""):
            self.selected = None

    def _glide_to(self, position: Position) -> None:
        seen = {each.piece.label: each for each in self._afloat() if isinstance(each.piece, Log)}
        self._run = None
        for log in position.logs:
            rest = self.geometry.rect_of(log).center
            if log.label in seen:
                offset = (Vector2(self.geometry.centre_of(seen[log.label])) - rest) / self.geometry.side
                self._springs[log.label] = Spring(offset)
            else:
                self.services.stage.splash(rest, 0.5 * self.geometry.side)
        for cell in position.mines - self.position.mines:
            self.services.stage.ripple(self.geometry.lattice.centre(cell), 0.5)

    def settle(self) -> None:
        if self._run is None:
            return
        run, self._run = self._run, None
        slide, side = run.slide, self.geometry.side
        for cell in slide.mines:
            self.services.stage.blast(self.geometry.lattice.centre(cell), side)
            self.services.speaker.play("blast", 1, self._place(run.destination))
        if slide.stopper:
            contact = self.geometry.rect_of(run.destination.moved(slide.direction, 1)).clip(
                self.geometry.rect_of(slide.stopper)
            )
            x, y = contact.center - run.heading * side / 2
            self.services.stage.knock((x, y), side)
            self.services.speaker.play("knock", min(1, 0.5 + slide.steps / 8), self._place(slide.stopper))
            self._springs[slide.log.label] = Spring(speed=run.heading * -2.2)
            self._springs[slide.stopper.label].speed += run.heading * 3

    def _place(self, log: Log) -> Point:
        return self.geometry.rect_of(log).center

    def update(self, dt: float) -> None:
        self._seconds += dt
        for log in self.position.logs:
            self._springs[log.label].update(dt, self._lean(log))
        if self._run:
            self._run.update(dt)
            if self._run.arrived:
                self.settle()

    def _lean(self, log: Log) -> Point:
        if not self._drag or self._drag.label != log.label:
            return 0, 0
        pull = self._drag.pull
        x, y = vector_of(direction_of((pull.x, pull.y)))
        lean = _LEAN * math.tanh(2 * pull.length())
        return x * lean, y * lean

    def _afloat(self) -> list[Afloat]:
        run = self._run
        pieces = [
            Afloat(cell) for cell in sorted(self.position.mines | (run.slide.mines if run else frozenset()))
        ]
        for log in self.position.logs:
            if not run or log.label != run.slide.log.label:
                x, y = self._springs[log.label].offset
                tilt = 3 * math.tanh(8 * (x if log.upright else y)) if self._drag else 0
                pieces.append(Afloat(log, (x, y), tilt))
        return [*pieces, run.afloat()] if run else pieces

    def scenery(self) -> Scenery:
        return self.geometry.scenery()

    def bodies(self) -> list[Body]:
        return [self.geometry.body_of(afloat) for afloat in self._afloat()]

    def draw(self, canvas: Canvas) -> None:
        self.geometry.draw_water_marks(canvas)
        hinted = Move.parse(self.hint.move) if self.hint and self.hint.move else None
        held = self._drag.label if self._drag else self.selected
        pieces = self._afloat()
        for log, offset, _, _ in pieces:
            if not isinstance(log, Log):
                continue
            if hinted and log.label == hinted.label:
                self.geometry.outline(canvas, log, BLUE, 0.8 + 0.2 * math.sin(5 * self._seconds), offset)
            elif log.label == held or log == self._hovered:
                self.geometry.outline(canvas, log, CREAM, 0.9 if log.label == held else 0.35, offset)
        self.geometry.draw_pieces(canvas, self.services.stage, pieces)
        if self._drag and self._drag.direction:
            self._draw_pull(canvas, self._drag.label, self._drag.direction)
        elif not self._drag:
            for direction, place in self.arrows().items():
                self._draw_arrow(canvas, place, direction, CREAM)
        if hinted and self.hint_stage and (pushed := self.position.log_labelled(hinted.label)):
            self._draw_arrow(canvas, self._arrow_place(pushed, hinted.direction), hinted.direction, BLUE)

    def _draw_pull(self, canvas: Canvas, label: str, direction: Direction) -> None:
        log = self.position.log_labelled(label)
        assert log is not None
        slide = self._outcome(log, direction)
        if slide and self.aids_allowed and self.services.assist_on(PREVIEW):
            self._draw_preview(canvas, slide)
        place = self._arrow_place(log, direction)
        if slide:
            self._draw_arrow(canvas, place, direction, AMBER)
        else:
            self._draw_badge(canvas, place, "close")

    def _draw_preview(self, canvas: Canvas, slide: Slide) -> None:
        end = slide.log.moved(slide.direction, slide.steps)
        while not all(map(self.position.contains, end.cells)):
            end = end.moved(slide.direction, -1)
        rect = self.geometry.rect_of(end)
        canvas.put(geometry.log_sprite(end, self.geometry.side), rect.center, 0.45)
        self.geometry.outline(canvas, end, RED if slide.after.lost else AMBER, 0.8)
        if slide.after.lost:
            self._draw_badge(canvas, rect.center, "warning")

    def _arrow_place(self, log: Log, direction: Direction) -> Point:
        rect, (x, y), beyond = (
            self.geometry.rect_of(log),
            vector_of(direction),
            _ARROW_DISTANCE * self.geometry.side,
        )
        return rect.centerx + x * (rect.width / 2 + beyond), rect.centery + y * (rect.height / 2 + beyond)

    def _draw_arrow(self, canvas: Canvas, place: Point, direction: Direction, colour: Colour) -> None:
        canvas.put(arrow(round(_ARROW_SIZE * self.geometry.side), vector_of(direction), colour), place)

    def _draw_badge(self, canvas: Canvas, place: Point, name: str) -> None:
        canvas.put(shapes.disc(0.22 * self.geometry.side, paint(RED)), place)
        canvas.put(icon(name, round(0.3 * self.geometry.side), INK), place)
