"""One puzzle being played, of any kind: its moves, its clock and the help taken."""

from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple

from game.model.history import History
from game.model.kind import Kind, P
from game.model.stars import COSTS, Aid, Goal, Help, goals, par_goal
from solver.errors import IllegalMove

RESTART = "restart"
"""A restart is a move like any other, so that it can be undone."""


class Step(NamedTuple, Generic[P]):
    move: str
    position: P
    moves_made: int
    """Since the start or the last restart."""
    own: bool = True
    """False from the first move of a solution that was shown."""


class Attempt(Generic[P]):
    def __init__(self, kind: Kind[P], start: P, moves: Iterable[str] = ()) -> None:
        self.kind = kind
        self.start = start
        self.history = History(Step("", start, 0))
        self.seconds = 0.0
        self.aids: set[Aid] = set()
        for move in moves:
            self._add(move)

    @property
    def position(self) -> P:
        return self.history.current.position

    @property
    def moves_made(self) -> int:
        return self.history.current.moves_made

    @property
    def moves(self) -> tuple[str, ...]:
        """All of the history, with the restarts and the moves that redo would bring back."""
        return tuple(step.move for step in self.history.states[1:])

    @property
    def line(self) -> tuple[str, ...]:
        """The moves that lead from the start to the present position."""
        return self.moves[self.history.cursor - self.moves_made : self.history.cursor]

    @property
    def won(self) -> bool:
        return self.kind.won(self.position)

    @property
    def loss(self) -> str | None:
        return self.kind.loss(self.position)

    @property
    def over(self) -> bool:
        return self.won or self.loss is not None

    @property
    def unaided_seconds(self) -> float | None:
        """Hints can finish a puzzle in no time, so with them there is no time to beat."""
        return None if self.aids - {Aid.CHECK} else self.seconds

    @property
    def own_moves(self) -> tuple[str, ...]:
        """The history without a shown solution, which is never saved in place of the player's work."""
        return tuple(step.move for step in self.history.states[1:] if step.own)

    @property
    def own_cursor(self) -> int:
        return sum(step.own for step in self.history.states[1 : self.history.cursor + 1])

    def play(self, move: str, *, own: bool = True) -> None:
        if self.over:
            raise IllegalMove("This attempt is over. Undo or restart.")
        self._add(move, own)

    def restart(self) -> None:
        if self.moves_made:
            self._add(RESTART)

    def go_to(self, line: Sequence[str]) -> None:
        """Reach the position after these moves so that it can be undone. If it is won, it earns nothing."""
        target = Attempt(self.kind, self.start, line)
        if target.won:
            self.aids.add(Aid.SOLUTION)
        if target.position != self.position:
            for move in ([RESTART] if self.moves_made else []) + list(line):
                self._add(move, own=not target.won)
            if line:
                self.aids.add(Aid.HEAD_START)

    def end_visit(self) -> None:
        """On leaving the level, its help stops counting. Redo must not then replay what the help gave."""
        if self.aids:
            del self.history.states[self.history.cursor + 1 :]
            self.aids = {Aid.HEAD_START} if self.own_moves else set()

    def receive(self, given: Help) -> None:
        self.aids.add(COSTS[given])

    def has_paid_for(self, given: Help) -> bool:
        """Whether such help would cost nothing more."""
        return COSTS[given] in self.aids

    @property
    def saw_solution(self) -> bool:
        return self.has_paid_for(Help.SOLUTION)

    def goals(self, par: int | None) -> list[Goal]:
        at_par = par_goal(par, self.moves_made, won=self.won) if self.kind.has_par else None
        return goals(self.aids, at_par, won=self.won)

    def stars(self, par: int | None) -> int:
        return sum(goal.kept for goal in self.goals(par)) if self.won else 0

    def _add(self, move: str, own: bool = True) -> None:
        last = self.history.current
        if move == RESTART:
            self.history.push(Step(move, self.start, 0, own))
        else:
            position = self.kind.play(last.position, move)
            self.history.push(Step(move, position, last.moves_made + 1, own and last.own))
