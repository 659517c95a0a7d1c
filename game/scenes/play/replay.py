"""The player's solution, played again quickly after a win. It touches only the board."""

import math
from collections import deque
from typing import Any

from game.boards.board import Board
from game.model.attempt import Attempt

_WAIT_SECONDS, _OPENING_SECONDS = 1.9, 0.5
"""The seconds for which the win is seen first, and then the start."""
_LEAST_PACE, _MOVES_AT_PACE_ONE = 1.5, 5
"""How many times faster than moves a solution plays at least, and the moves that raise that by one."""
_REST_SECONDS = 0.1
_MOST_JUMPS, _JUMP_SECONDS = 20, 0.12
"""The steps in which a puzzle without a par fills in, having too many moves, and their length."""


class Replay:
    def __init__(self, attempt: Attempt[Any], board: Board[Any]) -> None:
        self._board, self._end, history = board, attempt.position, attempt.history
        start, *steps = history.states[history.cursor - attempt.depth : history.cursor + 1]
        self._shows: deque[tuple[object, str | None, float]] = deque(
            [(start.position, None, _OPENING_SECONDS)]
        )
        """What is left to show: each position, the move to animate, and the rest after it."""
        if attempt.kind.has_par:
            self._shows += ((step.position, step.move, _REST_SECONDS) for step in steps)
        else:
            stride = math.ceil(len(steps) / _MOST_JUMPS) or 1
            self._shows += ((step.position, None, _JUMP_SECONDS) for step in steps[::-stride][::-1])
        self._pace = max(_LEAST_PACE, len(steps) / _MOVES_AT_PACE_ONE)
        self._rest, self._has_begun = _WAIT_SECONDS, False

    def update(self, dt: float) -> None:
        """Go on, once the board has been given its usual `dt`."""
        if self._board.busy:
            self._board.update(dt * (self._pace - 1))
            return
        self._rest -= dt
        if self._shows and self._rest <= 0:
            position, move, self._rest = self._shows.popleft()
            self._has_begun = True
            self._board.show(position, move)

    def skip(self) -> None:
        if self._has_begun and (self._shows or self._board.busy):
            self._board.show(self._end, None)
        self._shows.clear()
