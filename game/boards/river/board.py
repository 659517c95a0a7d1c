"""A river crossing being played."""

from pygame import Rect, Surface

from effects.scenery import Scenery
from game.boards.board import Board
from game.boards.river.thumbnail import thumbnail
from game.ui.canvas import Canvas, Point
from game.ui.events import Event
from solver.river.rules import Position


class RiverBoard(Board[Position]):
    @staticmethod
    def thumbnail(position: Position, size: tuple[int, int]) -> Surface:
        return thumbnail(position, size)

    def arrange(self, area: Rect) -> None:
        self._area = area
        self._picture = thumbnail(self.position, area.size)

    def handle(self, event: Event) -> bool:
        return False

    def update(self, dt: float) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        canvas.put(self._picture, self._area.center)

    def scenery(self) -> Scenery:
        return Scenery()

    def show(self, position: Position, move: str | None) -> None:
        self.position = position

    @property
    def busy(self) -> bool:
        return False

    def settle(self) -> None:
        pass

    def gesture(self, move: str) -> tuple[Point, Point]:
        return self._area.midleft, self._area.midright
