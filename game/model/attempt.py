"""One puzzle being played, of any kind: its moves, its clock and the help taken."""

from collections.abc import Iterable, Sequence
from datetime import date
from itertools import zip_longest
from typing import Generic, NamedTuple

from game.model.history import History
from game.model.kind import Kind, P
from game.model.origin import Origin
from game.model.records import RESTART, SavedAttempt
from game.model.stars import Goal, Help, goals, par_goal
from game.model.story import Beat
from solver.errors import IllegalMove
from solver.messages import say


class Step(NamedTuple, Generic[P]):
    move: str
    position: P
    depth: int
    """The steps since the start or the last restart."""
    moves_made: int
    """The steps among those that were more than a note."""
    help_taken: frozenset[Help] = frozenset()
    """The one record of help. Help marks every step, and a move inherits the marks of the step before.

    Only those of moves are saved, so an empty board is clean again on a later visit.
    """


class Attempt(Generic[P]):
    def __init__(self, kind: Kind[P], start: P, moves: Iterable[str] = ()) -> None:
        self.kind = kind
        self.start = start
        self.history = History(Step("", start, 0, 0))
        self.seconds = 0.0
        self.story = ""
        """The letters of its beats. Unlike the history, it keeps what was taken back."""
        for move in moves:
            self._add(move)

    @property
    def position(self) -> P:
        return self.history.current.position

    @property
    def moves_made(self) -> int:
        return self.history.current.moves_made

    @property
    def depth(self) -> int:
        return self.history.current.depth

    @property
    def moves(self) -> tuple[str, ...]:
        """The whole history, with the restarts and the moves that redo would bring back."""
        return tuple(step.move for step in self.history.states[1:])

    @property
    def line(self) -> tuple[str, ...]:
        """The moves that lead from the start to the present position."""
        return self.moves[self.history.cursor - self.depth : self.history.cursor]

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
    def help_taken(self) -> frozenset[Help]:
        return self.history.current.help_taken

    @property
    def saw_solution(self) -> bool:
        return Help.SOLUTION in self.help_taken

    @property
    def seconds_to_beat(self) -> float | None:
        """The time to beat. There is none after hints, which can finish a puzzle in no time."""
        return None if self.help_taken - {Help.CHECK} else self.seconds

    @classmethod
    def resumed(cls, kind: Kind[P], start: P, saved: SavedAttempt) -> "Attempt[P]":
        """Replay a saved attempt. Raises IllegalMove if its moves do not replay."""
        attempt = cls(kind, start)
        for move, help_taken in zip_longest(saved.moves, saved.helped):
            attempt._add(move, help_taken or ())
        attempt.history.undo(len(saved.moves) - saved.cursor)
        attempt.seconds, attempt.story = saved.seconds, saved.story
        return attempt

    def saved(self, origin: Origin, played_at: float, begun: date) -> SavedAttempt:
        helped = tuple(step.help_taken for step in self.history.states[1:])
        story = self.story if isinstance(origin, date) else ""  # Only a daily's is ever told.
        return SavedAttempt(
            origin, self.moves, self.history.cursor, self.seconds, played_at, helped, begun, story
        )

    def play(self, move: str) -> None:
        if self.over:
            raise IllegalMove(say("This attempt is over. Undo or restart."))
        self._add(move)
        self._tell_move()

    def undo(self, steps: int = 1) -> None:
        self.history.undo(steps)
        self._tell_once(Beat.UNDO)

    def redo(self) -> None:
        self.history.redo()
        self._tell_move()

    def restart(self) -> None:
        if self.depth:
            self._add(RESTART)
            self._tell_move()

    def go_to(self, line: Sequence[str]) -> None:
        """Reach the position after these moves, as a head start that can be undone."""
        if Attempt(self.kind, self.start, line).position != self.position:
            if tuple(line[: self.depth]) != self.line:
                self.restart()
            for move in line[self.depth :]:
                self._add(move, {Help.HEAD_START})

    def receive(self, given: Help) -> None:
        self.history.states[:] = (
            step._replace(help_taken=step.help_taken | {given}) for step in self.history.states
        )
        if given is not Help.HEAD_START:
            self._tell_once(Beat.HELP)

    def scratch(self, line: Sequence[str]) -> "Attempt[P]":
        """Make another attempt, after these moves, to show a solution on. Both count as having seen it."""
        scratch = Attempt(self.kind, self.start, line)
        scratch.seconds = self.seconds
        for attempt in (self, scratch):
            attempt.receive(Help.SOLUTION)
        return scratch

    def goals(self, par: int | None) -> list[Goal]:
        at_par = par_goal(par, self.moves_made, won=self.won) if self.kind.has_par else None
        return goals(self.help_taken, at_par, won=self.won)

    def stars(self, par: int | None) -> int:
        return sum(goal.kept for goal in self.goals(par)) if self.won else 0

    def _tell_move(self) -> None:
        before, step = self.history.states[self.history.cursor - 1], self.history.current
        progress = self.kind.progress(self.start, step.position)
        if step.move == RESTART or self.loss:
            self.story += Beat.LOSS if self.loss else Beat.RESTART
        elif self.kind.has_par:
            self.story += (
                Beat.CAPTURE if progress > self.kind.progress(self.start, before.position) else Beat.MOVE
            )
        else:
            self.story += Beat.TENTH * (int(10 * progress) - self.story.count(Beat.TENTH))

    def _tell_once(self, beat: Beat) -> None:
        """Add a beat, unless it has only just happened: several undos in a row are one retreat."""
        self.story = self.story.removesuffix(beat) + beat

    def _add(self, move: str, help_taken: Iterable[Help] = ()) -> None:
        last = self.history.current
        if move == RESTART:
            self.history.push(self.history.states[0]._replace(move=RESTART))
        else:
            position = self.kind.play(last.position, move)
            moves_made = last.moves_made + (not self.kind.is_note(last.position, position))
            self.history.push(
                Step(move, position, last.depth + 1, moves_made, last.help_taken.union(help_taken))
            )
