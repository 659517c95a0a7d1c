"""A Hashi on paper."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.printing.boxes import Box, Cells
from solver.hashi.rules import Position, parse_move

if TYPE_CHECKING:
    from game.printing.pdf import Pdf

_RADIUS, _TOUCHING_RADIUS, _BRIDGE_SPACING = 0.43, 0.36, 0.17
"""The radius of an island, that of one on a board where they touch, and the gap of bridges, in cells."""


def draw(pdf: Pdf, box: Box, start: Position, solution: Sequence[str]) -> None:
    puzzle = start.puzzle
    cells = Cells.within(box, puzzle.width, puzzle.height, margin=0.2)
    side = cells.side
    pdf.frame(cells.frame)
    if not solution:
        _draw_guides(pdf, cells, puzzle.width, puzzle.height)
    pdf.setLineWidth(max(0.4, 0.045 * side))
    for move in solution:
        for lane, count in parse_move(puzzle, move):
            (x, y), (far_x, far_y) = (cells.centre(*end) for end in puzzle.ends(lane))
            for strand in range(count):
                aside = (strand - (count - 1) / 2) * _BRIDGE_SPACING * side
                right, up = (aside, 0) if puzzle.lanes[lane].upright else (0, aside)
                pdf.line(x + right, y + up, far_x + right, far_y + up)
    radius = (_TOUCHING_RADIUS if puzzle.has_touching_islands else _RADIUS) * side
    for island in puzzle.islands:
        centre, text = cells.centre(*island.cell), str(island.number or "?")
        pdf.setFillGray(1)
        pdf.circle(*centre, radius, fill=1)
        pdf.setFillGray(0)
        pdf.numeral(text, centre, radius * (1.4 if len(text) == 1 else 1.1))


def _draw_guides(pdf: Pdf, cells: Cells, width: int, height: int) -> None:
    """Draw dotted lines through the islands, for the pencil to follow."""
    pdf.saveState()
    pdf.setLineWidth(0.35)
    pdf.setDash(0.35, 2.2)
    for row in range(height):
        pdf.line(*cells.centre(row, 0), *cells.centre(row, width - 1))
    for column in range(width):
        pdf.line(*cells.centre(0, column), *cells.centre(height - 1, column))
    pdf.restoreState()
