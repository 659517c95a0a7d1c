"""One puzzle being played, of any kind: its moves, its clock and the help taken."""

from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple

from game.model.history import History
from game.model.kind import Kind, P
from game.model.origin import Origin
from game.model.records import RESTART, SavedAttempt
from game.model.stars import COSTS, Aid, Goal, Help, goals, par_goal
from solver.errors import IllegalMove


class Step(NamedTuple, Generic[P]):
    move: str
    position: P
    moves_made: int
    """Since the start or the last restart."""
    own: bool = True
    """False from the first move of a solution that was shown, until the player goes on from there."""
    aids: frozenset[Aid] = frozenset()
    """The help that this move, or one before it on the board, was made with."""


class Attempt(Generic[P]):
    def __init__(self, kind: Kind[P], start: P, moves: Iterable[str] = ()) -> None:
        self.kind = kind
        self.start = start
        self.history = History(Step("", start, 0))
        self.seconds = 0.0
        self.aids: set[Aid] = set()
        """The help of this visit, which counts until the level is left."""
        self._aids_from_before: set[Aid] = set()
        """Those of them that were taken before the game was last closed."""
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
    def aids_in_force(self) -> set[Aid]:
        """Help counts for the rest of the visit, and for as long as moves made with it are on the board."""
        return self.aids | self.history.current.aids

    @property
    def unaided_seconds(self) -> float | None:
        """Hints can finish a puzzle in no time, so with them there is no time to beat."""
        return None if self.aids_in_force - {Aid.CHECK} else self.seconds

    @classmethod
    def resumed(cls, kind: Kind[P], start: P, saved: SavedAttempt) -> "Attempt[P]":
        """Raises IllegalMove if the saved moves do not replay."""
        attempt = cls(kind, start)
        for move, aids in zip(saved.moves, saved.aids_of_moves, strict=True):
            attempt._add(move, aids=aids)
        attempt.history.undo(max(0, len(saved.moves) - saved.cursor))
        attempt.seconds = saved.seconds
        attempt.aids, attempt._aids_from_before = set(saved.aids), set(saved.aids)
        return attempt

    def saved(self, origin: Origin, played_at: float) -> SavedAttempt:
        """Without a solution that was only watched, which never takes the place of the player's work."""
        steps = [step for step in self.history.states[1:] if step.own]
        return SavedAttempt(
            origin,
            tuple(step.move for step in steps),
            sum(step.own for step in self.history.states[1 : self.history.cursor + 1]),
            self.seconds,
            tuple(sorted(self.aids)),
            played_at,
            tuple(tuple(sorted(step.aids)) for step in steps),
        )

    def play(self, move: str, *, own: bool = True) -> None:
        if self.over:
            raise IllegalMove("This attempt is over. Undo or restart.")
        if own:
            self._adopt_line()
        self._add(move, own, self.aids)

    def restart(self) -> None:
        if self.moves_made:
            self.aids -= self._aids_from_before
            self._add(RESTART)

    def go_to(self, line: Sequence[str]) -> None:
        """Reach the position after these moves so that it can be undone. If it is won, it earns nothing."""
        target = Attempt(self.kind, self.start, line)
        if target.won:
            self.aids.add(Aid.SOLUTION)
        if target.position != self.position:
            for move in ([RESTART] if self.moves_made else []) + list(line):
                self._add(move, not target.won, self.aids | {Aid.HEAD_START})

    def end_visit(self) -> None:
        """From now on its help counts only through the moves that were made with it."""
        self.aids = set()

    def receive(self, given: Help) -> None:
        self.aids.add(COSTS[given])
        self._aids_from_before.discard(COSTS[given])

    def has_paid_for(self, given: Help) -> bool:
        """Whether such help would cost nothing more."""
        return COSTS[given] in self.aids_in_force

    @property
    def saw_solution(self) -> bool:
        return self.has_paid_for(Help.SOLUTION)

    def goals(self, par: int | None) -> list[Goal]:
        at_par = par_goal(par, self.moves_made, won=self.won) if self.kind.has_par else None
        return goals(self.aids_in_force, at_par, won=self.won)

    def stars(self, par: int | None) -> int:
        return sum(goal.kept for goal in self.goals(par)) if self.won else 0

    def _adopt_line(self) -> None:
        """A player who goes on from a watched move makes what is on the board their own work."""
        states, cursor = self.history.states, self.history.cursor
        for index in range(cursor - self.moves_made, cursor + 1):
            if not states[index].own:
                states[index] = states[index]._replace(own=True)

    def _add(self, move: str, own: bool = True, aids: Iterable[Aid] = ()) -> None:
        last = self.history.current
        if move == RESTART:
            self.history.push(Step(move, self.start, 0, own))
        else:
            position = self.kind.play(last.position, move)
            self.history.push(Step(move, position, last.moves_made + 1, own, last.aids.union(aids)))
