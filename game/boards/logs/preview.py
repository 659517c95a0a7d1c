"""The preview assist: where a held log would go, with every log that its waves would strike."""

from itertools import pairwise

from pygame import Vector2

from effects.drawing.colour import Colour
from game.boards.logs import painter
from game.boards.logs.geometry import Geometry
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.theme import AMBER, CREAM, INK, RED, paint
from solver.logs.rules import Position, Slide

_DOTS_A_CELL = 3


def draw_preview(canvas: Canvas, geometry: Geometry, position: Position, push: Slide) -> None:
    side, chain = geometry.side, push.chain
    for wave in push.waves:
        for cell in wave.cells[:-1] if wave.struck else ():
            painter.draw_arrow(canvas, side, geometry.lattice.centre(cell), wave.direction, CREAM)
    for slide in chain:
        # A chain ends with the slide that loses.
        loses = push.after.lost and slide is chain[-1]
        colour = RED if loses else AMBER
        path = [log for log in slide.path if all(map(position.contains, log.cells))]
        if slide.turns or slide.thrown:
            _draw_trail(canvas, side, [Vector2(geometry.rect_of(log).center) for log in path], colour)
        painter.draw_ghost(canvas, geometry, path[-1], colour)
        if loses:
            painter.draw_warning(canvas, side, geometry.rect_of(path[-1]).center)


def _draw_trail(canvas: Canvas, side: int, places: list[Vector2], colour: Colour) -> None:
    dot = shapes.disc(0.06 * side, paint(colour), paint(INK), max(1, side // 60))
    for start, end in pairwise(places):
        for step in range(_DOTS_A_CELL):
            x, y = start.lerp(end, (step + 1) / _DOTS_A_CELL)
            canvas.put(dot, (x, y))
