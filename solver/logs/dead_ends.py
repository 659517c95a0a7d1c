"""Why a position cannot be won, where a short reason exists.

Each reason speaks of every position that can still come about, so it is read off their whole graph.
"""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from solver.grid import Cell, Direction
from solver.logs import words
from solver.logs.graph import CHUNK
from solver.logs.layouts import Ints, to_layout
from solver.logs.moves import MINES_SHIFT, Mover, unpack
from solver.logs.pieces import Piece
from solver.logs.remark import Remark
from solver.logs.rules import Ending, Position
from solver.logs.search import graph_of, slides

_Reach = dict[str, frozenset[Cell]]
"""Mines, by the label of the log that can still meet them."""


def why_dead(position: Position) -> Remark | None:
    """Return a short reason why a position cannot be won, or None if it has none or the game is over."""
    if position.won or position.lost:
        return None
    return next(_reasons(position, graph_of(position).keys), None)


def _reasons(position: Position, keys: Ints) -> Iterator[Remark]:
    """Yield the reasons that hold, the plainest first."""
    at_all, singly = _reach(position, keys)
    for log, cells in zip(position.logs, unpack(keys, len(position.logs)), strict=True):
        if at_all[log.label] or (cells != cells[0]).any():
            continue
        endings = [slide.ending for slide in slides(position) if slide.log == log]
        if endings.count(Ending.ADRIFT) == len(Direction):
            yield Remark(words.NOTHING_TO_STOP_AGAINST.of(log=log.label), (log.label,))
        elif Ending.WHIRLPOOL in endings and {*endings} <= {Ending.WHIRLPOOL, Ending.ADRIFT}:
            yield Remark(words.ONLY_WHIRLPOOL.of(log=log.label), (log.label,))
    for mine in sorted(position.mines.difference(*at_all.values())):
        yield Remark(words.MINE_OUT_OF_REACH, mines=frozenset({mine}))
    for label in at_all:
        if not at_all[label]:
            yield Remark(words.LOG_OUT_OF_REACH.of(log=label), (label,))
        elif not singly[label]:
            yield Remark(words.LOG_TAKES_SEVERAL.of(log=label), (label,), at_all[label])
    for mine in sorted(position.mines.difference(*singly.values())):
        yield Remark(words.MINE_GOES_WITH_OTHERS, mines=frozenset({mine}))
    never_gone = int(np.bitwise_and.reduce(keys)) >> MINES_SHIFT
    for bit, mine in enumerate(sorted(position.mines)):
        if never_gone >> bit & 1 and position.pieces[mine] is Piece.BIG_MINE:
            yield Remark(words.BIG_MINE_LOSES, mines=frozenset({mine}))
    for one, other in combinations(at_all, 2):
        if len(mines := at_all[one] | at_all[other]) == 1:
            yield Remark(words.TWO_LOGS_ONE_MINE.of(one=one, other=other), (one, other), mines)
    for label in at_all:
        if len(mines := at_all[label].difference(*(at_all[other] for other in at_all if other != label))) > 1:
            yield Remark(words.ONE_LOG_SEVERAL_MINES.of(log=label), (label,), mines)


def _reach(position: Position, keys: Ints) -> tuple[_Reach, _Reach]:
    """Find the mines that each log can meet, pushed or thrown: at all, and without meeting another."""
    mover = Mover(to_layout(position)[None])
    bits = np.zeros((2, len(position.logs)), np.uint8)
    for start in range(0, len(keys), CHUNK):
        met = mover.mines_met(keys[start : start + CHUNK])
        bits |= np.bitwise_or.reduce([met, met * (np.bitwise_count(met) == 1)], axis=2)
    mines = sorted(position.mines)
    at_all, singly = (
        {
            log.label: frozenset(mine for bit, mine in enumerate(mines) if reached >> bit & 1)
            for log, reached in zip(position.logs, row, strict=True)
        }
        for row in bits.tolist()
    )
    return at_all, singly
