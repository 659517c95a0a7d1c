"""Draws logs and mines, and the signs that are laid over them."""

from collections.abc import Mapping, Sequence

import pygame
from pygame import Surface

from effects.drawing.colour import Colour
from effects.scenery import Point
from effects.stage import Stage
from game.art import surf, timber
from game.art.icons import arrow, icon
from game.art.mine import alarm, big_mine, floating_mine, mine
from game.art.reeds import reed_bed
from game.art.stones import crag
from game.boards.lattice import Lattice, vector_of
from game.boards.logs.animation import COUNT_SECONDS, Count
from game.boards.logs.chain import Crest
from game.boards.logs.geometry import END_GAP, GIRTH, ROCK_RADIUS, Afloat, Geometry
from game.boards.logs.ground import rock_variant
from game.ui import shapes
from game.ui.canvas import Canvas, ease_out, overshoot
from game.ui.text import outlined, stamped
from game.ui.theme import AMBER, CREAM, INK, RED, STANDARD, paint
from solver.grid import Cell, Direction
from solver.logs.pieces import Piece, Sort
from solver.logs.remark import Remark
from solver.logs.rules import Log, Position

_MINE_DIAMETER, _BIG_MINE_DIAMETER = 0.9, 1.2
_ARROW_SIZE = 0.56


def draw_grid(canvas: Canvas, geometry: Geometry) -> None:
    """Draw the cells in high contrast, whose plate hides the flagstones on the bed."""
    if canvas.layout.theme is not STANDARD:
        geometry.lattice.draw_ground(canvas)
        geometry.lattice.draw_lines(canvas)


def draw_pieces(
    canvas: Canvas, geometry: Geometry, stage: Stage, pieces: Sequence[Afloat], lamps: Mapping[Cell, float]
) -> None:
    """Draw logs and mines. `lamps` says how brightly a mine's lamp is lit, from 0 to 1."""
    side, centres = geometry.side, [geometry.centre_of(afloat) for afloat in pieces]
    for afloat, centre, (x, y, tilt) in zip(pieces, centres, stage.sway(centres), strict=True):
        piece, swayed = afloat.piece, (centre[0] + x, centre[1] + y)
        if isinstance(piece, Log):
            picture = timber.floating_log(*_timber(piece, side))
            canvas.put(picture, swayed, afloat.opacity, tilt + afloat.tilt, afloat.scale)
            canvas.put(_tag(piece.label, side), swayed, afloat.opacity * afloat.scale**2)
            continue
        if canvas.layout.theme is not STANDARD:
            canvas.put(shapes.disc(0.47 * side, paint(CREAM, 190)), centre, afloat.opacity)
        diameter = round((_BIG_MINE_DIAMETER if afloat.is_big else _MINE_DIAMETER) * side)
        canvas.put(
            floating_mine(diameter, afloat.is_big), swayed, afloat.opacity, 2 * round(tilt), afloat.scale
        )
        if light := lamps.get(piece):
            canvas.put(alarm(diameter), swayed, light)


def draw_crest(canvas: Canvas, geometry: Geometry, crest: Crest) -> None:
    """Draw a wave that rises out of its blast, and dies away if it meets nothing."""
    wave = crest.wave
    place = geometry.beyond(wave.origin, wave.direction, crest.distance)
    runs_off = geometry.lattice.clamped(wave.cells[-1]) != wave.cells[-1]
    opacity = min(1, crest.distance, 0.2 + crest.left if runs_off else 1)
    canvas.put(surf.breaker(geometry.side, vector_of(wave.direction)), place, opacity)


def draw_count(canvas: Canvas, geometry: Geometry, count: Count, *, calm: bool) -> None:
    """Draw the number of a blast in its chain, larger for each link."""
    image = outlined(f"×{count.number}", round(geometry.side * (0.5 + 0.13 * count.number)), AMBER)
    share = count.age / COUNT_SECONDS
    growth, drop = (1, 1) if calm else (overshoot(5 * share), ease_out(share))
    place = geometry.beyond(count.cell, Direction.DOWN, 0.3 + 0.35 * drop)  # The spray goes up.
    if growth > 0:
        canvas.put(image, place, min(1, 4 * (1 - share)), None if growth == 1 else 0, growth)


def draw_outline(canvas: Canvas, geometry: Geometry, afloat: Afloat, colour: Colour, opacity: float) -> None:
    assert isinstance(afloat.piece, Log)
    side, rect = geometry.side, geometry.rect_of(afloat.piece)
    size = rect.inflate(-0.06 * side, -0.06 * side).size
    frame = shapes.box(size, side // 4, paint(colour, 60), paint(colour), max(2, side // 26))
    canvas.put(frame, geometry.centre_of(afloat), opacity)


def draw_ghost(canvas: Canvas, geometry: Geometry, log: Log, colour: Colour) -> None:
    """Draw a log where it would be."""
    canvas.put(timber.log(*_timber(log, geometry.side)), geometry.rect_of(log).center, 0.45)
    draw_outline(canvas, geometry, Afloat(log), colour, 0.8)


def draw_remark(canvas: Canvas, geometry: Geometry, remark: Remark, colour: Colour, pulse: float) -> None:
    """Draw a remark's ghosts, of which the first matters most, and a ring round each of its mines."""
    side = geometry.side
    for ghost, opacity in zip(remark.ghosts, (1, 0.55), strict=False):
        faded = canvas.moved(0, 0, opacity)
        draw_ghost(faded, geometry, ghost, colour)
        faded.put(_tag(ghost.label, side), geometry.rect_of(ghost).center, 0.8)
    ring = shapes.disc(0.56 * side, paint(colour, 50), paint(colour), max(2, side // 22))
    for cell in remark.mines:
        canvas.put(ring, geometry.lattice.centre(cell), pulse)


def draw_arrow(canvas: Canvas, side: int, place: Point, direction: Direction, colour: Colour) -> None:
    canvas.put(arrow(round(_ARROW_SIZE * side), vector_of(direction), colour), place)


def draw_warning(canvas: Canvas, side: int, place: Point) -> None:
    canvas.put(shapes.disc(0.22 * side, paint(RED)), place)
    canvas.put(icon("warning", round(0.3 * side), INK), place)


def _timber(log: Log, side: int) -> tuple[int, int, int, bool]:
    """Return a log's length, girth and variant, and whether it is upright."""
    length = round((len(log.cells) - END_GAP) * side)
    return length, max(2, round(GIRTH * side)), int(log.label) % 3, log.upright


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
    pieces = [(_still(piece, cell, side), lattice.cell_rect(cell)) for cell, piece in position.pieces.items()]
    pieces += [(timber.log(*_timber(log, side)), lattice.span(log.cells)) for log in position.logs]
    for sprite, rect in pieces:
        picture.blit(sprite, sprite.get_rect(center=rect.center))
    return picture


def _still(piece: Piece, cell: Cell, side: int) -> Surface:
    """Return the picture of a piece for a thumbnail."""
    if piece.flow:
        return surf.current_sign(side, vector_of(piece.flow))
    if piece.sort is Sort.ROCK:
        return crag(round(ROCK_RADIUS * side), rock_variant(cell))
    if piece.sort is Sort.BIG_MINE:
        return big_mine(round(_BIG_MINE_DIAMETER * side))
    return {Sort.MINE: mine, Sort.REEDS: reed_bed}[piece.sort](side)
