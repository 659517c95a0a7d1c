"""An etude on paper."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.printing.boxes import Box, Cells
from solver.grid import Direction
from solver.logs.pieces import Sort
from solver.logs.rules import Log, Move, Position
from solver.messages import say, side_by_side

if TYPE_CHECKING:
    from game.printing.pdf import Pdf

_MOVES_SIZE, _GAP = 9.5, 6
_PUSHES = {
    Direction.UP: say("{log}-up"),
    Direction.DOWN: say("{log}-down"),
    Direction.LEFT: say("{log}-left"),
    Direction.RIGHT: say("{log}-right"),
}
_HORNS = 8
_BARB = ((0.24, 0.11), (0.43, 0), (0.24, -0.11))
_ROCK = ((-0.36, -0.26), (-0.3, 0.12), (-0.08, 0.34), (0.22, 0.26), (0.38, -0.04), (0.3, -0.3))


def draw(pdf: Pdf, box: Box, start: Position, solution: Sequence[str]) -> None:
    pushes = (_PUSHES[way].of(log=label) for label, way in map(Move.parse, solution))
    moves = side_by_side(pushes, ", ")
    below = pdf.paragraph_height(moves, box, _MOVES_SIZE) + _GAP if moves else 0
    cells = Cells.within(box._replace(height=box.height - below), start.width, start.height)
    pdf.setLineWidth(0.3)
    pdf.grid(
        [cells.centre(0, column - 0.5)[0] for column in range(start.width + 1)],
        [cells.centre(row - 0.5, 0)[1] for row in range(start.height + 1)],
    )
    pdf.frame(cells.frame)
    pdf.setLineWidth(0.035 * cells.side)
    for cell, piece in sorted(start.pieces.items()):
        pdf.saveState()
        pdf.translate(*cells.centre(*cell))
        if piece.flow:
            rows, columns = piece.flow.value
            pdf.rotate(math.degrees(math.atan2(-rows, columns)))
        _PIECES[piece.sort](pdf, cells.side)
        pdf.restoreState()
    for log in start.logs:
        _log(pdf, cells, log)
    pdf.paragraph(moves, box.below(cells.frame.height + _GAP), _MOVES_SIZE)


def _log(pdf: Pdf, cells: Cells, log: Log) -> None:
    (left, top), (right, bottom) = cells.centre(*log.cells[0]), cells.centre(*log.cells[-1])
    half = 0.36 * cells.side
    pdf.setFillGray(1)
    pdf.roundRect(
        left - half, bottom - half, right - left + 2 * half, top - bottom + 2 * half, 0.6 * half, fill=1
    )
    pdf.setFillGray(0)
    pdf.numeral(log.label, ((left + right) / 2, (top + bottom) / 2), 0.55 * cells.side)


def _mine(pdf: Pdf, side: float) -> None:
    pdf.circle(0, 0, 0.2 * side, fill=1)
    for horn in range(_HORNS):
        angle = math.tau * horn / _HORNS
        tip = 0.31 * side * math.cos(angle), 0.31 * side * math.sin(angle)
        pdf.line(0, 0, *tip)
        pdf.circle(*tip, 0.02 * side, fill=1)


def _big_mine(pdf: Pdf, side: float) -> None:
    for _ in range(4):
        _shape(pdf, _BARB, side)
        pdf.rotate(90)
    for radius, grey in ((0.27, 0), (0.19, 1), (0.1, 0)):
        pdf.setFillGray(grey)
        pdf.circle(0, 0, radius * side, stroke=0, fill=1)


def _rock(pdf: Pdf, side: float) -> None:
    _shape(pdf, _ROCK, side)


def _reeds(pdf: Pdf, side: float) -> None:
    for lean, height in ((-1, 0.42), (-0.5, 0.58), (0, 0.68), (0.5, 0.58), (1, 0.42)):
        foot = -0.34 * side
        pdf.line(0.1 * lean * side, foot, 0.32 * lean * side, foot + height * side)


def _current(pdf: Pdf, side: float) -> None:
    """Draw a current that flows to the right."""
    for tip in (0.02, 0.32):
        arms = ((0, 0), (-0.27, 0.3), (-0.33, 0.3), (-0.12, 0), (-0.33, -0.3), (-0.27, -0.3))
        _shape(pdf, [(tip + right, up) for right, up in arms], side)


def _shape(pdf: Pdf, corners: Sequence[tuple[float, float]], side: float) -> None:
    first, *others = ((right * side, up * side) for right, up in corners)
    outline = pdf.beginPath()
    outline.moveTo(*first)
    for corner in others:
        outline.lineTo(*corner)
    outline.close()
    pdf.drawPath(outline, fill=1)


_PIECES = {
    Sort.MINE: _mine,
    Sort.BIG_MINE: _big_mine,
    Sort.ROCK: _rock,
    Sort.REEDS: _reeds,
    Sort.CURRENT: _current,
}
"""The function that draws each sort of piece about the origin."""
