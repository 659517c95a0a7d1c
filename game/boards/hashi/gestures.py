"""Turns the pointer and commands into changes to lanes."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from pygame import Vector2

from effects.scenery import Point
from game.boards.hashi.camera import Camera
from game.boards.lattice import direction_of, vector_of
from game.model.commands import Command
from game.ui.events import (
    CLICK_SLACK,
    MIDDLE_BUTTON,
    RIGHT_BUTTON,
    Event,
    Interrupted,
    Motion,
    Press,
    Release,
    Stroke,
)
from solver.hashi.notes import is_finished
from solver.hashi.rules import MARK, Position

_PULL_TO_AIM = 0.45
"""How far a press on an island has to be pulled to be no click, in cells."""
_ASTRAY, _PULL_TO_RUN_ON = 0.6, 0.85
"""How far beside an island a drag still reaches it, and how far from it it has left it, in cells."""


class Intent(Enum):
    """What a gesture does to a lane."""

    CYCLE = auto()
    ADD = auto()
    """The intent of a drag that has run on, which never clears a lane."""
    MARK = auto()
    TAKE_AWAY = auto()
    PENCIL = auto()

    def applied_to(self, position: Position, lane: int) -> int:
        """Return the lane's count afterwards."""
        count = position.bridges[lane]
        if self is Intent.PENCIL:
            return count
        if self is Intent.CYCLE:
            return (max(count, 0) + 1) % (position.puzzle.variant.max_bridges + 1)
        if self is Intent.ADD:
            return min(max(count, 0) + 1, position.puzzle.variant.max_bridges)
        if self is Intent.TAKE_AWAY and count > 0:
            return count - 1
        return 0 if count == MARK else MARK


@dataclass
class Hold:
    """A button that is down on an island or a lane."""

    origin: Point
    button: int
    intent: Intent
    island: int | None
    lane: int | None
    dragged: bool = False
    reach: float = 0.0
    """How far the pointer is along the lane from the island's centre, in pixels."""
    arrived: int | None = None
    """The island at the lane's far end, once a drag that builds has come to it."""


def _click_switches_lock(position: Position, island: int) -> bool:
    """Return whether a click locks or unlocks the island. It locks a `?` only once that has a bridge."""
    return island in position.notes.locked or (position.built[island] > 0 and is_finished(position, island))


class Gestures:
    def __init__(
        self, camera: Camera, change: Callable[[int, Intent, int | None], None], lock: Callable[[int], None]
    ) -> None:
        """Report to `change` a lane, what to do to it, and the island that the gesture began on."""
        self.camera = camera
        self._change = change
        self._lock = lock
        self.mode = Intent.CYCLE
        """What the left button does."""
        self.hold: Hold | None = None
        self.released: Hold | None = None
        """The hold whose change is being made."""
        self.selected: int | None = None
        self.cursor: int | None = None
        self.hovered_lane: int | None = None
        self._pointer: Point | None = None
        """Where the pointer is, or None while the keys' cursor is in use."""

    def cancel(self) -> None:
        self.hold = self.selected = None

    def handle(self, event: Event, position: Position) -> bool:
        if isinstance(event, Motion | Press):
            self._pointer = event.at
        if not self.hold and self.camera.handle(event):
            self.hovered_lane = None
            return True
        match event:
            case Press(at, button, shift) if not self.hold and button != MIDDLE_BUTTON:
                return self._press(at, button, shift, position)
            case Motion(at):
                return self._move(at, position)
            case Release(at, button) if self.hold and button == self.hold.button:
                self._move(at, position)
                hold, self.hold = self.hold, None
                if hold:
                    self._release(hold, position)
                return True
            case Stroke():
                return self._obey(event)
            case Interrupted():
                self.hold = self._pointer = self.hovered_lane = None
        return False

    def _island_at(self, at: Point) -> int | None:
        return self.camera.geometry.island_at(at) if self.camera.shows(at) else None

    def _hover(self, at: Point, position: Position) -> None:
        is_on_water = self.camera.shows(at) and self._island_at(at) is None
        self.hovered_lane = self.camera.geometry.lane_at(at, position) if is_on_water else None

    def _press(self, at: Point, button: int, shift: bool, position: Position) -> bool:
        self._hover(at, position)
        self.cursor = None
        island, lane = self._island_at(at), self.hovered_lane
        if island is None:
            self.selected = None
        if island is None and lane is None:
            if self.camera.zoomed:
                self.camera.grip(at)
            return self.camera.zoomed
        intent = Intent.MARK if shift else self.mode
        if button == RIGHT_BUTTON:
            intent = Intent.TAKE_AWAY if island is None else Intent.MARK
        self.hold = Hold(at, button, intent, island, lane)
        return True

    def _move(self, at: Point, position: Position) -> bool:
        hold, geometry = self.hold, self.camera.geometry
        if hold is None:
            self._hover(at, position)
            return False
        distance, slack = math.dist(at, hold.origin), self.camera.layout.px(CLICK_SLACK)
        if hold.island is not None:
            self._drag(hold, hold.island, at, position)
        elif self.camera.zoomed:
            if distance > max(_PULL_TO_AIM * geometry.side, 2 * slack):
                self.hold = self.hovered_lane = None
                self.camera.grip(hold.origin)
                self.camera.handle(Motion(at))
        elif distance > slack and geometry.lane_at(at, position) != hold.lane:
            self.hold = self.hovered_lane = None
            return False
        return True

    def _drag(self, hold: Hold, island: int, at: Point, position: Position) -> None:
        """Follow a drag. When it leaves the island it has come to, it builds that bridge and runs on."""
        geometry = self.camera.geometry
        if hold.arrived is None:
            self._aim(hold, island, at, position)
        if hold.arrived is None:
            return
        centre = geometry.centres[hold.arrived]
        if math.dist(at, centre) > _PULL_TO_RUN_ON * geometry.side:
            self._release(hold, position)
            if self.hold:  # A win ends the drag.
                self.hold = Hold(centre, hold.button, Intent.ADD, hold.arrived, None, dragged=True)
                self._drag(self.hold, hold.arrived, at, position)

    def _aim(self, hold: Hold, island: int, at: Point, position: Position) -> None:
        """Find the lane that a drag points along, and whether it has come to that lane's far end."""
        geometry, pull = self.camera.geometry, Vector2(at) - hold.origin
        aiming = pull.length() >= max(_PULL_TO_AIM * geometry.side, self.camera.layout.px(CLICK_SLACK))
        direction = direction_of((pull.x, pull.y))
        hold.lane = geometry.lane_from(island, direction) if aiming else None
        hold.dragged |= aiming
        hold.reach = (Vector2(at) - geometry.centres[island]).dot(vector_of(direction))
        if hold.lane is None or hold.intent not in (Intent.CYCLE, Intent.ADD):
            return
        far = position.puzzle.other_end(hold.lane, island)
        beyond = Vector2(at) - geometry.centres[far]
        if (
            hold.intent.applied_to(position, hold.lane)
            and beyond.dot(vector_of(direction)) >= -geometry.radius
            and abs(beyond.cross(vector_of(direction))) <= _ASTRAY * geometry.side
        ):
            hold.arrived = far

    def _release(self, hold: Hold, position: Position) -> None:
        selected, self.selected = self.selected, None
        if hold.intent is Intent.ADD and hold.arrived is None:
            return  # The hand has only overshot the last island.
        if hold.lane is not None:
            self.released = hold
            self._change(hold.lane, hold.intent, hold.island)
            self.released = None
        elif hold.island is not None and not hold.dragged and hold.island != selected:
            lanes_of = self.camera.geometry.puzzle.lanes_of
            shared = set() if selected is None else set(lanes_of[selected]) & set(lanes_of[hold.island])
            if shared:
                self._change(shared.pop(), hold.intent, selected)
            elif hold.intent is Intent.MARK and _click_switches_lock(position, hold.island):
                self._lock(hold.island)
            else:
                self.selected = hold.island

    def _obey(self, stroke: Stroke) -> bool:
        if stroke.means(Command.BACK) and (self.hold or self.selected is not None):
            self.cancel()
            return True
        if stroke.means(Command.LOCK) and (island := self._pointed_at()) is not None:
            self._lock(island)
            return True
        if not stroke.means(Command.MOVE, Command.BUILD, Command.MARK, Command.CONFIRM):
            return False
        self._pointer = self.hovered_lane = None
        if self.cursor is None:
            self.cursor = self._first_cursor()
            if stroke.means(Command.MOVE) and self.selected is None:
                return True
        if stroke.means(Command.CONFIRM):
            self.selected = self.cursor if self.selected is None else None
        else:
            self._arrow(stroke, self.cursor)
        self.camera.reveal(self.camera.geometry.puzzle.islands[self.cursor].cell)
        return True

    def _pointed_at(self) -> int | None:
        """Return the island under the pointer, or else the one under the keys' cursor."""
        island = self._island_at(self._pointer) if self._pointer else None
        return self.cursor if island is None else island

    def _first_cursor(self) -> int:
        if self.selected is not None:
            return self.selected
        centres = self.camera.geometry.centres
        return next(
            (index for index, centre in enumerate(centres) if self.camera.area.collidepoint(centre)), 0
        )

    def _arrow(self, stroke: Stroke, cursor: int) -> None:
        geometry, direction = self.camera.geometry, direction_of(stroke.way)
        if stroke.means(Command.MOVE) and self.selected is None:
            self.cursor = geometry.island_towards(cursor, direction)
            return
        self.selected = None
        if (lane := geometry.lane_from(cursor, direction)) is not None:
            self._change(lane, Intent.MARK if stroke.means(Command.MARK) else self.mode, cursor)
