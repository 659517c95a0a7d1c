"""An etude on paper."""

import math
from collections.abc import Sequence

from game.printing.page import LEADING, Box, Cells, Pdf, lines_of, numeral, paragraph
from levels.logs import to_code
from solver.logs.rules import Log, Move, Position

_LARGEST_CELL = 46
_MOVES_SIZE, _GAP = 9.5, 6
_HORNS = 8
_ROCK = ((-0.36, -0.26), (-0.3, 0.12), (-0.08, 0.34), (0.22, 0.26), (0.38, -0.04), (0.3, -0.3))


def draw(pdf: Pdf, box: Box, start: Position, solution: Sequence[str]) -> None:
    moves = ", ".join(f"{label}-{way.name.lower()}" for label, way in map(Move.parse, solution))
    below = len(lines_of(moves, _MOVES_SIZE, box.width)) * LEADING * _MOVES_SIZE + _GAP if moves else 0
    cells = Cells.within(box._replace(height=box.height - below), start.width, start.height, _LARGEST_CELL)
    pdf.setLineWidth(0.3)
    pdf.grid(
        [cells.centre(0, column - 0.5)[0] for column in range(start.width + 1)],
        [cells.centre(row - 0.5, 0)[1] for row in range(start.height + 1)],
    )
    cells.draw_frame(pdf)
    pdf.setLineWidth(0.035 * cells.side)
    for row, symbols in enumerate(to_code(start).split()):
        for column, symbol in enumerate(symbols):
            if symbol in _PIECES:
                _PIECES[symbol](pdf, *cells.centre(row, column), cells.side)
    for log in start.logs:
        _log(pdf, cells, log)
    paragraph(pdf, moves, box.below(cells.frame.height + _GAP), _MOVES_SIZE)


def _log(pdf: Pdf, cells: Cells, log: Log) -> None:
    (left, top), (right, bottom) = cells.centre(*log.cells[0]), cells.centre(*log.cells[-1])
    half = 0.36 * cells.side
    pdf.setFillGray(1)
    pdf.roundRect(
        left - half, bottom - half, right - left + 2 * half, top - bottom + 2 * half, 0.6 * half, fill=1
    )
    pdf.setFillGray(0)
    numeral(pdf, log.label, ((left + right) / 2, (top + bottom) / 2), 0.55 * cells.side)


def _mine(pdf: Pdf, x: float, y: float, side: float) -> None:
    pdf.circle(x, y, 0.2 * side, fill=1)
    for horn in range(_HORNS):
        angle = math.tau * horn / _HORNS
        tip = x + 0.31 * side * math.cos(angle), y + 0.31 * side * math.sin(angle)
        pdf.line(x, y, *tip)
        pdf.circle(*tip, 0.02 * side, fill=1)


def _rock(pdf: Pdf, x: float, y: float, side: float) -> None:
    first, *others = ((x + right * side, y + up * side) for right, up in _ROCK)
    outline = pdf.beginPath()
    outline.moveTo(*first)
    for corner in others:
        outline.lineTo(*corner)
    outline.close()
    pdf.drawPath(outline, fill=1)


def _reeds(pdf: Pdf, x: float, y: float, side: float) -> None:
    for lean, height in ((-1, 0.42), (-0.5, 0.58), (0, 0.68), (0.5, 0.58), (1, 0.42)):
        foot = y - 0.34 * side
        pdf.line(x + 0.1 * lean * side, foot, x + 0.32 * lean * side, foot + height * side)


_PIECES = {"x": _mine, "o": _rock, "v": _reeds}
