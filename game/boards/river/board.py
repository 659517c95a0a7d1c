"""A river crossing being played."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

from pygame import Rect, Vector2

from effects.drawing.colour import Colour
from effects.scenery import Body, Point, Scenery
from game.boards.board import Board, BoardServices
from game.boards.river import boarding, legend, painter
from game.boards.river.animation import Animation
from game.boards.river.geometry import Geometry, point
from game.boards.river.thumbnail import thumbnail
from game.model.commands import Command
from game.ui.canvas import Canvas
from game.ui.events import (
    CLICK_SLACK,
    LEFT_BUTTON,
    Event,
    Interrupted,
    Motion,
    Press,
    Release,
    Stroke,
)
from game.ui.prompts import Prompt
from game.ui.theme import AMBER, BLUE
from game.ui.widgets import Action, Widget
from solver.messages import say
from solver.river.rules import Move, Position, move_text, parse_move

_FAR_ENOUGH, _STRAIN = 0.4, 0.12
"""The shares of the river that a drag needs to cross, and that a boat which will not go can be pulled."""


@dataclass
class Drag:
    figure: int | None
    """The figure that is held, or None for the boat."""
    origin: Vector2
    at: Vector2
    moved: bool = False


class FirstFrame(IntEnum):
    """The frame of a new board in which each part is first drawn.

    A picture is painted when it is first drawn, which is slow. So the parts join one a frame, while the
    scene fades in.
    """

    SHORES = 1
    NEAR_BANK = 3
    FAR_BANK = 4
    BOAT = 5
    FIGURES = 6
    """The frame of the first role. The other roles follow, one a frame."""


class RiverBoard(Board[Position]):
    thumbnail = staticmethod(thumbnail)

    def __init__(self, services: BoardServices, position: Position, submit: Callable[[str], bool]) -> None:
        super().__init__(services, position, submit)
        self.puzzle = position.level
        self.aboard: list[int] = []
        self.cursor: int | None = None
        self._pointer: Point | None = None
        self._drag: Drag | None = None
        self._in_words = False
        self._frames_drawn = 0
        self._arranged_for: object = None

    @property
    def extent(self) -> Rect:
        return self._area

    def arrange(self, area: Rect) -> None:
        if (area, self.layout) == self._arranged_for:
            return  # A new animation would cut short the crossing that is being shown.
        self._area, self._arranged_for = area, (area, self.layout)
        self.geometry = Geometry(self.puzzle, area, self.layout)
        self.animation = Animation(self.services, self.geometry, self.position, self.aboard)

    def tools(self) -> list[Action]:
        tip = say("Row to the other bank")
        return [Action(say("Cross"), self._cross, "boat", Command.CROSS, tip, not self._over, id="cross")]

    def prompts(self) -> list[Prompt]:
        return [Prompt(Command.CONFIRM, say("In or out")), Prompt(Command.CROSS, say("Cross"))]

    def legend(self, room: Rect, most: Rect) -> Widget | None:
        if not self.puzzle.threats:
            return None
        label = say("The rules in pictures") if self._in_words else say("The rules in words")
        turn = Action(label, self._turn_legend, command=Command.LEGEND, on=self._in_words, id="legend")
        painted = self._is_due(FirstFrame.FIGURES + len(self.puzzle.roles))
        room = most if self._in_words else room
        return legend.panel(self.layout, room, self.puzzle, turn, self.geometry.side if painted else None)

    def _turn_legend(self) -> None:
        self._in_words = not self._in_words

    def place_of(self, figure: int) -> Point:
        """Return the middle of a figure once all is at rest. Input goes by this, and so never waits."""
        if figure in self.aboard:
            feet = self.geometry.boat(self._far) + self.geometry.seat(
                self.aboard.index(figure), len(self.aboard)
            )
        else:
            feet = self.geometry.spot(figure, figure in self.position.across)
        return point(self.geometry.chest(feet))

    def gesture(self, move: str) -> tuple[Point, Point]:
        geometry, crew = self.geometry, self._crew_for(move)
        if leaving := set(self.aboard) - crew:
            return self.place_of(min(leaving)), point(geometry.chest(geometry.spot(min(leaving), self._far)))
        if waiting := crew - set(self.aboard):
            return self.place_of(min(waiting)), point(geometry.boat(self._far))
        gunwale = Vector2(0, 0.44 * geometry.hull[1])
        return point(geometry.boat(self._far) + gunwale), point(geometry.boat(not self._far) + gunwale)

    def _crew_for(self, move: str) -> Move:
        return boarding.crew_for(self.puzzle, parse_move(self.puzzle, move), self.aboard)

    @property
    def _can_cross(self) -> bool:
        return boarding.can_cross(self.position, self.aboard)

    @property
    def _far(self) -> bool:
        return self.position.boat_across

    @property
    def _heading(self) -> int:
        return -1 if self._far else 1

    @property
    def _over(self) -> bool:
        return self.position.won or self.position.lost

    def handle(self, event: Event) -> bool:
        match event:
            case Press(at, button) if button == LEFT_BUTTON and not self._over:
                return self._press(at)
            case Motion(at):
                self._pointer = at
                if self._drag:
                    self._pull(self._drag, at)
                return self._drag is not None or not self.geometry.river.collidepoint(at)
            case Release(at, button) if self._drag and button == LEFT_BUTTON:
                self._pull(self._drag, at)
                self._release(self._drag)
                return True
            case Stroke() if not self._over:
                return self._obey(event)
            case Interrupted():
                self._pointer = None
                self._let_go()
        return False

    def _figure_at(self, at: Point) -> int | None:
        nearest = min(self.puzzle.everyone, key=lambda figure: math.dist(at, self.place_of(figure)))
        (x, y), side = Vector2(at) - self.place_of(nearest), self.geometry.side
        half_width = (0.38 if nearest in self.aboard else 0.5) * side
        return nearest if abs(x) < half_width and abs(y) < side / 2 else None

    def _press(self, at: Point) -> bool:
        figure, self.cursor = self._figure_at(at), None
        if figure is None and not self.geometry.boat_reach(self._far).collidepoint(at):
            return not self.geometry.river.collidepoint(at)  # Grass does not ripple.
        self.settle()
        if figure is None or figure in self.position.with_boat:
            self._drag = Drag(figure, Vector2(at), Vector2(at))
        else:
            self.acting_at = self.place_of(figure)
            self.refuse(say("The boat is at the other bank."))
        return True

    def _pull(self, drag: Drag, at: Point) -> None:
        drag.at = Vector2(at)
        pull = drag.at - drag.origin
        if not drag.moved and pull.length() > self.layout.px(CLICK_SLACK):
            drag.moved = True
            # Passengers cover most of the boat, so one who is pulled out to sea takes it along.
            if drag.figure in self.aboard and pull.x * self._heading > abs(pull.y):
                drag.figure = None
        if not drag.moved:
            return
        if drag.figure is not None:
            feet = Vector2(self.place_of(drag.figure)) - self.geometry.chest(Vector2())
            self.animation.held = drag.figure, feet + pull
        else:
            way = self._way(drag)
            if not self._can_cross:
                way = _STRAIN * math.tanh(way / _STRAIN)
            self.animation.towed_to = self._far + self._heading * way

    def _way(self, drag: Drag) -> float:
        """Return the share of the river that the pointer has crossed."""
        return min(max((drag.at.x - drag.origin.x) * self._heading / self.geometry.travel, 0), 1)

    def _release(self, drag: Drag) -> None:
        self._let_go()
        if drag.figure is None:
            if not drag.moved or self._way(drag) > _FAR_ENOUGH or not self._can_cross:
                self._cross()
            return
        if drag.figure in self.aboard:
            changes_place = not self.geometry.boat_reach(self._far).collidepoint(drag.at)
        else:
            changes_place = not self.geometry.banks[self._far].collidepoint(drag.at)
        if changes_place or not drag.moved:
            self._board_or_land(drag.figure)

    def _let_go(self) -> None:
        if self.animation.towed_to is not None:
            self.animation.moor()
        self._drag = self.animation.held = self.animation.towed_to = None

    def _obey(self, stroke: Stroke) -> bool:
        choice = sorted(self.position.with_boat)
        if stroke.means(Command.BACK) and (self._drag or self.cursor is not None):
            self.cursor = None
            self._let_go()
        elif not stroke.means(Command.CONFIRM, Command.NEXT, Command.PREVIOUS, Command.MOVE):
            return False
        elif self.cursor is None:
            self.cursor = choice[0]
        elif stroke.means(Command.CONFIRM):
            self._let_go()
            self._board_or_land(self.cursor)
        else:
            right, down = stroke.way if stroke.means(Command.MOVE) else (0, 0)
            step = right + down or (1 if stroke.means(Command.NEXT) else -1)
            following = choice[(choice.index(self.cursor) + step) % len(choice)]
            self.cursor = self._beside(self.cursor, step, following) if right else following
        return True

    def _beside(self, figure: int, step: int, otherwise: int) -> int:
        """Return the nearest figure to the right, or with a step of -1 to the left."""
        here = self.place_of(figure)
        beyond = [
            other for other in self.position.with_boat if (self.place_of(other)[0] - here[0]) * step > 1
        ]
        return min(beyond, key=lambda other: math.dist(here, self.place_of(other)), default=otherwise)

    def _board_or_land(self, figure: int) -> None:
        """Move a figure into the boat or out. One too many may board, so the boat can say why it stays."""
        self.settle()
        if figure in self.aboard:
            self.aboard.remove(figure)
            self.animation.boat.rock()
            self.services.speaker.play("plank", 0.4, self.place_of(figure))
        elif len(self.aboard) > boarding.capacity(self.puzzle):
            self.acting_at = self.place_of(figure)
            self.refuse(say("The boat is more than full already."))
        else:
            self.aboard.append(figure)
        self.animation.riders = list(self.aboard)

    def _cross(self) -> None:
        self._let_go()
        self.acting_at = point(self.geometry.boat(self._far))
        if not self.submit(move_text(self.puzzle, frozenset(self.aboard))):
            self.animation.boat.rock()

    @property
    def busy(self) -> bool:
        return self.animation.busy

    def show(self, position: Position, move: str | None) -> None:
        self._let_go()
        if move:
            self.settle()
            crew = parse_move(self.puzzle, move)
            self.aboard = boarding.staying_aboard(position, crew)
            self.animation.cross(position, crew, self.aboard)
        else:
            self.aboard = (
                [] if position == Position(self.puzzle) else boarding.staying_aboard(position, frozenset())
            )
            self.animation.go_to(position, self.aboard)
        self.position = position
        if self.cursor is not None and self.cursor not in position.with_boat:
            self.cursor = min(position.with_boat)

    def settle(self) -> None:
        self.animation.settle()

    def update(self, dt: float) -> None:
        self.animation.update(dt)

    def scenery(self) -> Scenery:
        return self.geometry.scenery if self._is_due(FirstFrame.SHORES) else Scenery()

    def bodies(self) -> list[Body]:
        length, breadth = self.geometry.hull
        centre = point(self.geometry.boat(self.animation.boat.share))
        return [Body("boat", centre, (0.43 * length, 0.45 * breadth))]

    def draw(self, canvas: Canvas) -> None:
        self._frames_drawn += 1
        for far, frame in ((False, FirstFrame.NEAR_BANK), (True, FirstFrame.FAR_BANK)):
            if self._is_due(frame):
                painter.draw_bank(canvas, self.geometry, far, self.services.stage.place)
        if self._is_due(FirstFrame.BOAT):
            painter.draw_boat(canvas, self.animation)
            if self.busy or not self._over:
                self._draw_signs(canvas)
            if self.cursor is not None and not self._over:
                painter.draw_cursor(canvas, self.animation, self.cursor)
            roles = [
                role
                for frame, role in enumerate(self.puzzle.roles, FirstFrame.FIGURES)
                if self._is_due(frame)
            ]
            painter.draw_figures(canvas, self.animation, self.puzzle, self._halos(), roles)
        if self.position.meal:
            painter.draw_puffs(canvas, self.animation, self.puzzle, self.position.meal)

    def _is_due(self, first_frame: int) -> bool:
        return self._frames_drawn >= first_frame

    def _halos(self) -> dict[int, Colour]:
        halos: dict[int, Colour] = {}
        if self.hint and self.hint.move and self.hint_stage:
            halos = dict.fromkeys(self._crew_for(self.hint.move), BLUE)
        if self._over:
            return halos
        touched = self._drag.figure if self._drag else self._pointer and self._figure_at(self._pointer)
        if touched is not None and touched in self.position.with_boat:
            halos.setdefault(touched, AMBER)
        return halos

    def _draw_signs(self, canvas: Canvas) -> None:
        painter.draw_load(canvas, self.animation, self.puzzle, hinted=bool(self.hint and self.hint.move))
        moored = not self.busy and self.animation.boat.share == self._far
        if moored and self._can_cross:
            painter.draw_invitation(canvas, self.animation, self._far)
