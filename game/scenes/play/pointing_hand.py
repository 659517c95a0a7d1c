"""The pointing hand of the first levels, which shows the next good move until it is made."""

from functools import partial
from typing import Any

from game.art.icons import hand
from game.background.jobs import Jobs, JobSlot
from game.boards.board import Board
from game.model.attempt import Attempt
from game.model.kind import Hint
from game.ui.canvas import Canvas, ease_out
from game.ui.toast import Toast

_WAIT, _PRESS, _DRAG, _LIFT, _ROUND = 0.5, 0.9, 1.1, 2.0, 2.5
"""The seconds into a round at which the hand appears, presses, starts to drag, lets go and is gone."""


class PointingHand:
    def __init__(self, jobs: Jobs, toast: Toast) -> None:
        self._job = JobSlot(jobs)
        self._toast = toast
        self.move: str | None = None
        self.stuck = False
        self._seconds = 0.0

    def follow(self, attempt: Attempt[Any]) -> None:
        self.stop()
        shown = attempt.kind.demonstrated_moves
        if not attempt.over and (shown is None or attempt.moves_made < shown):
            self._job.solve(
                partial(attempt.kind.hint, attempt.position), self._learn, self._toast.say, asked=False
            )

    def stop(self) -> None:
        self._job.cancel()
        self.move, self.stuck, self._seconds = None, False, 0

    def _learn(self, hint: Hint | None) -> None:
        self.stuck = hint is None or hint.warning
        self.move = hint.move if hint and not self.stuck else None

    def update(self, dt: float, board: Board[Any]) -> None:
        self._seconds = (self._seconds + dt) % _ROUND if self.move and not board.busy else 0

    def draw(self, canvas: Canvas, board: Board[Any]) -> None:
        if self.move is None:
            return
        (x, y), (end_x, end_y) = board.gesture(self.move)
        seconds = self._seconds
        along = ease_out((seconds - _DRAG) / (_LIFT - _DRAG))
        sprite = hand(canvas.layout.px(64), _PRESS < seconds < _LIFT)
        tip = x + (end_x - x) * along - sprite.width / 2, y + (end_y - y) * along
        canvas.put_at(sprite, tip, 4 * min(seconds - _WAIT, _ROUND - seconds))
