"""The full analysis of one etude: par, best moves and dead ends."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from solver.errors import BadInput, GaveUp, IllegalMove
from solver.grid import Cell, Direction
from solver.logs.graph import DEAD, Graph, explore
from solver.logs.layouts import GONE, Ints, cell_number, to_layout
from solver.logs.moves import pack
from solver.logs.rules import MAX_LOGS, Move, Position, Slide, push
from solver.messages import say

BUDGET = 1_000_000
"""The most positions that a search may meet."""
MOVE_BUDGET = 7_000_000
"""The most moves between them. Within both budgets a search, and the grade after it, stay within 500 MB."""


@dataclass(frozen=True, eq=False)
class Analysis:
    """The distances of a start and of every position that can be reached from it."""

    start: Position
    positions: int
    """The number of positions with as many logs as mines, the start and the empty board included."""
    _winnable: Ints
    """The sorted keys of the positions that can be won."""
    _distances: Ints

    @property
    def par(self) -> int | None:
        return self.distance(self.start)

    def distance(self, position: Position) -> int | None:
        """Return the least number of moves that win, or None if none do."""
        if position.won:
            return 0
        if position.lost:
            return None
        key = self._key(position)
        index = np.searchsorted(self._winnable, key)
        known = index < len(self._winnable) and self._winnable[index] == key
        return int(self._distances[index]) if known else None

    def solution(self, position: Position) -> list[Move] | None:
        """Return a shortest way to win, or None if there is none."""
        line = self.line(position)
        return None if line is None else [slide.move for slide in line]

    def line(self, position: Position) -> list[Slide] | None:
        """Return the slides that the moves of `solution` make."""
        distance = self.distance(position)
        if distance is None:
            return None
        line = []
        for left in reversed(range(distance)):
            best = [slide for slide in slides(position) if self.distance(slide.after) == left]
            # Capturing as soon as possible gives the line that is easiest to follow.
            line.append(max(best, key=lambda slide: -len(slide.after.mines)))
            position = line[-1].after
        return line

    def _key(self, position: Position) -> int:
        cells = {log.label: cell_number(log.cells[0]) for log in position.logs}
        mines = sum(1 << bit for bit, mine in enumerate(sorted(self.start.mines)) if mine in position.mines)
        return int(pack(np.array([cells.get(log.label, GONE) for log in self.start.logs], np.int64), mines))


def analyse(position: Position) -> Analysis:
    """Search an etude in full. It raises GaveUp beyond BUDGET positions or MOVE_BUDGET moves."""
    if position.won or position.lost:
        nothing = np.empty(0, np.int64)
        return Analysis(position, int(position.won), nothing, nothing)
    graph = graph_of(position)
    winnable = np.flatnonzero(graph.distances != DEAD)
    winnable = winnable[np.argsort(graph.keys[winnable])]
    return Analysis(position, len(graph.keys), graph.keys[winnable], graph.distances[winnable])


def idle_ground(position: Position) -> Iterator[Cell]:
    """Yield the cells of pieces, other than mines, of which each could go without changing the par."""
    par = analyse(position).par
    for cell in sorted(position.pieces.keys() - position.mines):
        if analyse(position.without_pieces([cell])).par == par:
            yield cell


def graph_of(position: Position) -> Graph:
    """Return the whole graph of a position that is neither won nor lost."""
    if len(position.logs) > MAX_LOGS:
        raise BadInput(
            say(
                "An etude has at most {most} logs, and this one has {number}.",
                most=MAX_LOGS,
                number=len(position.logs),
            )
        )
    graph = explore(to_layout(position)[None], BUDGET, MOVE_BUDGET)
    if not graph.complete[0]:
        raise GaveUp(say("The search gave up: this etude has more than {most:,} positions.", most=BUDGET))
    return graph


def slides(position: Position) -> list[Slide]:
    """Return every legal move by the plain rule, losing ones included."""
    legal = []
    for log in position.logs:
        for direction in Direction:
            with suppress(IllegalMove):
                legal.append(push(position, Move(log.label, direction)))
    return legal
