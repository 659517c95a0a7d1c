"""The whole board in small, which shows where the view is while it is zoomed in."""

import pygame
from pygame import Rect, Surface

from game.boards.hashi.camera import Camera
from game.ui.canvas import Canvas
from game.ui.theme import AMBER, CLEAR, CREAM, paint
from solver.hashi.rules import Position

_BRIDGE, _FINISHED = (196, 146, 88), (84, 128, 108)


class Minimap:
    def __init__(self) -> None:
        self._picture = Surface((0, 0))
        self._painted: object = None

    def draw(self, canvas: Canvas, camera: Camera, position: Position) -> None:
        if not camera.zoomed:
            return
        rect, board, theme = camera.map_rect, camera.geometry.lattice.rect, canvas.layout.theme
        if (key := (position, rect.size)) != self._painted:
            self._painted, self._picture = key, _picture(position, rect.size)
        _draw_frame(canvas, camera.area)
        canvas.box(camera.map_panel, 8, theme.panel, theme.panel_edge)
        canvas.put_at(self._picture, rect.topleft)
        seen, scale = camera.area.clip(board).move(-board.left, -board.top), rect.width / board.width
        view = Rect([round(length * scale) for length in seen]).move(rect.topleft)
        canvas.box(view.inflate(2, 2), 2, CLEAR, paint(AMBER), 2)


def _draw_frame(canvas: Canvas, area: Rect) -> None:
    """Draw the edge at which the board is cut off. Four lines cost far less than one hollow sprite."""
    line = canvas.layout.px(2)
    for corner in (area.topleft, (area.left, area.bottom - line)):
        canvas.box(Rect(corner, (area.width, line)), 0, paint(CREAM, 110))
    for corner in (area.topleft, (area.right - line, area.top)):
        canvas.box(Rect(corner, (line, area.height)), 0, paint(CREAM, 110))


def _picture(position: Position, size: tuple[int, int]) -> Surface:
    """Return the map, on which the islands that still need bridges stand out."""
    puzzle, picture = position.puzzle, Surface(size, pygame.SRCALPHA)
    side = size[0] / puzzle.width
    centres = [(int((column + 0.5) * side), int((row + 0.5) * side)) for row, column, _ in puzzle.islands]
    for (first, second, _), count in zip(puzzle.lanes, position.bridges, strict=True):
        if count > 0:
            pygame.draw.line(picture, _BRIDGE, centres[first], centres[second])
    dot = Rect(0, 0, *(max(1, round(0.75 * side)),) * 2)
    for island, built, centre in zip(puzzle.islands, position.built, centres, strict=True):
        picture.fill(_FINISHED if built == island.number else CREAM, dot.move_to(center=centre))
    return picture
