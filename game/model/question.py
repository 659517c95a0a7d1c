"""Questions that the background process answers for any kind."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from typing import Generic

from game.model.attempt import Attempt
from game.model.kind import Hint, Kind, P
from solver.messages import say, say_counted, side_by_side

NO_SOLUTION = Hint((say("This puzzle has no solution."),), warning=True)


@dataclass(frozen=True)
class Question(Generic[P]):
    """The part of an attempt that is sent to the background process."""

    kind: Kind[P]
    start: P
    line: tuple[str, ...]
    position: P

    @classmethod
    def about(cls, attempt: Attempt[P]) -> "Question[P]":
        return cls(attempt.kind, attempt.start, attempt.line, attempt.position)

    def hint(self, in_view: frozenset[int] = frozenset()) -> Hint:
        return self.kind.hint(self.position, in_view) or self._way_back()

    def dead_end(self) -> Hint | None:
        return None if self._winnable(self.position) else self._way_back()

    def is_dead(self) -> bool:
        return not self._winnable(self.position)

    def earlier(self, moves: int) -> "Question[P]":
        """Return the question about the position so many moves ago."""
        return Question.about(Attempt(self.kind, self.start, self.line[:-moves]))

    def solutions(self, limit: int) -> list[list[str]] | Hint:
        """Find ways to win, or else a hint that shows what stands in the way."""
        return self.kind.solutions(self.position, limit) or self.hint()

    def survey(self) -> list[str] | Hint:
        """Find a shortest way to win from the start, or else a hint that says why there is none."""
        found = self.kind.solutions(self.start, 1)
        return found[0] if found else self._way_back()

    def has_several_solutions(self) -> bool:
        return len(self.kind.solutions(self.start, 2)) > 1

    def _winnable(self, position: P) -> bool:
        return bool(self.kind.solutions(position, 1))

    def _way_back(self) -> Hint:
        if not self._winnable(self.start):
            text = side_by_side([NO_SOLUTION.stages[0], self.kind.why_unsolvable(self.start)])
            return replace(NO_SOLUTION, stages=(text,))
        # Each test may be a whole search. No move makes a lost position winnable, so bisection works.
        steps = Attempt(self.kind, self.start, self.line).history.states[::-1]
        back = bisect_left(steps, True, hi=len(steps) - 1, key=lambda step: self._winnable(step.position))
        why = self.kind.why_dead(self.position)
        verdict = (
            [why.stages[0], say("So this position cannot be won.")]
            if why
            else [say("This position cannot be won.")]
        )
        ago = say_counted(
            "The last one that could was {count} move ago.",
            "The last one that could was {count} moves ago.",
            count=back,
        )
        text = side_by_side([*verdict, ago])
        return Hint((text,), detail=why and why.detail, warning=True, rewind=back)
