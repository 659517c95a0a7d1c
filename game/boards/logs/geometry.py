"""Where logs and mines lie in the window, and how they are drawn."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from effects.scenery import Body, Point, Scenery
from effects.stage import Stage
from game.art import timber
from game.boards.lattice import Lattice
from game.boards.logs.art import mine
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.layout import Layout
from game.ui.text import stamped
from game.ui.theme import CREAM, STANDARD, Colour, paint
from solver.grid import Cell
from solver.logs.rules import Log, Position

_GIRTH = 0.76
_END_GAP = 0.1
_MINE_DIAMETER = 0.9
_MARGIN = 0.55
"""Cells of open water around the board: room for the arrows of a log at its edge."""


class Afloat(NamedTuple):
    """A log, or the cell of a mine, as it is seen this frame."""

    piece: Log | Cell
    offset: Point = (0, 0)
    """In cells."""
    tilt: float = 0.0
    opacity: float = 1.0


class Geometry:
    def __init__(self, position: Position, area: Rect, layout: Layout) -> None:
        size = position.width, position.height
        self.lattice = Lattice.fitted(size, area, _MARGIN, layout.px(100), layout.window.centerx)
        self.side = self.lattice.side

    def rect_of(self, log: Log) -> Rect:
        return self.lattice.cell_rect(log.cells[0]).union(self.lattice.cell_rect(log.cells[-1]))

    def centre_of(self, afloat: Afloat) -> Point:
        piece = afloat.piece
        rest = self.rect_of(piece).center if isinstance(piece, Log) else self.lattice.centre(piece)
        return rest[0] + afloat.offset[0] * self.side, rest[1] + afloat.offset[1] * self.side

    def scenery(self) -> Scenery:
        x, y, width, height = self.lattice.rect
        return Scenery(quiet=(x, y, width, height))

    def body_of(self, afloat: Afloat) -> Body:
        piece, centre = afloat.piece, self.centre_of(afloat)
        if not isinstance(piece, Log):
            return Body(piece, centre, (0.3 * self.side, 0.3 * self.side), solid=False)
        along, across = (len(piece.cells) - _END_GAP) * self.side / 2, _GIRTH * self.side / 2
        return Body(piece.label, centre, (across, along) if piece.upright else (along, across))

    def draw_water_marks(self, canvas: Canvas) -> None:
        self.lattice.draw_ground(canvas)
        self.lattice.draw_lines(canvas)

    def draw_pieces(self, canvas: Canvas, stage: Stage, pieces: Sequence[Afloat]) -> None:
        centres = [self.centre_of(afloat) for afloat in pieces]
        for afloat, centre, (x, y, tilt) in zip(pieces, centres, stage.sway(centres), strict=True):
            piece = afloat.piece
            if isinstance(piece, Log):
                canvas.put_afloat(
                    log_sprite(piece, self.side), centre, (x, y, tilt + afloat.tilt), afloat.opacity
                )
                canvas.put(_tag(piece.label, self.side), (centre[0] + x, centre[1] + y), afloat.opacity)
            else:
                if canvas.layout.theme is not STANDARD:
                    canvas.put(shapes.disc(0.47 * self.side, paint(CREAM, 190)), centre, afloat.opacity)
                sprite = mine(round(_MINE_DIAMETER * self.side))
                canvas.put_afloat(sprite, centre, (x, y, 2 * round(tilt)), afloat.opacity)

    def outline(
        self, canvas: Canvas, log: Log, colour: Colour, opacity: float, offset: Point = (0, 0)
    ) -> None:
        size = Vector2(self.rect_of(log).size) - Vector2(0.06 * self.side)
        line = max(2, self.side // 26)
        sprite = shapes.box(
            (round(size.x), round(size.y)), self.side // 4, paint(colour, 60), paint(colour), line
        )
        canvas.put(sprite, self.centre_of(Afloat(log, offset)), opacity)


def at_rest(position: Position) -> list[Afloat]:
    return [*map(Afloat, sorted(position.mines)), *map(Afloat, position.logs)]


def log_sprite(log: Log, side: int) -> Surface:
    length = round((len(log.cells) - _END_GAP) * side)
    return timber.log(length, max(2, round(_GIRTH * side)), int(log.label) % 3, log.upright)


def _tag(label: str, side: int) -> Surface:
    plate = shapes.disc(0.17 * side, (244, 222, 176, 255), (74, 44, 22, 255), side / 50)
    return stamped(plate, label, round(0.24 * side))


def thumbnail(position: Position, size: tuple[int, int]) -> Surface:
    side = max(3, min(size[0] // position.width, size[1] // position.height))
    lattice = Lattice(position.width, position.height, side, (0, 0))
    picture = Surface(lattice.rect.size, pygame.SRCALPHA)
    tile = shapes.box((side - 1 - side // 20,) * 2, side // 7, (220, 250, 245, 22))
    picture.fblits(
        (tile, (x, y)) for x in range(0, picture.width, side) for y in range(0, picture.height, side)
    )
    pieces = [(mine(side), lattice.cell_rect(cell)) for cell in position.mines]
    for log in position.logs:
        pieces.append(
            (log_sprite(log, side), lattice.cell_rect(log.cells[0]).union(lattice.cell_rect(log.cells[-1])))
        )
    for sprite, rect in pieces:
        picture.blit(sprite, sprite.get_rect(center=rect.center))
    return picture
