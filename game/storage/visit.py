"""One visit to a puzzle: how its attempt comes from the store, and what goes back."""

from datetime import date

from game.model.attempt import Attempt
from game.model.chosen import ChosenPuzzle
from game.model.daily import keeps_streak
from game.model.origin import Source
from game.model.records import UNTOUCHED, DailyResult, ParClaim, Result
from game.model.stars import Help
from game.storage.store import Store
from solver.errors import IllegalMove
from solver.messages import say


class Visit:
    def __init__(self, store: Store, puzzle: ChosenPuzzle, *, is_next: bool = False) -> None:
        """Take up the saved attempt, and go to the puzzle's own moves.

        It becomes the one that Continue opens with its first move, or at once if it `is_next` after a win.
        """
        self._store, self._puzzle, self._finished = store, puzzle, False
        self.par = puzzle.level and puzzle.level.par
        """The puzzle's par, which is None until the solver has found it."""
        kind, saved = puzzle.kind, store.data.attempts.get(puzzle.key, UNTOUCHED)
        start, today, record = kind.from_code(puzzle.code), date.today(), store.data.puzzle(puzzle.key)
        self._begun = today if puzzle.day == today else saved.begun or today
        try:
            self.attempt = Attempt.resumed(kind, start, saved)
        except IllegalMove as refusal:
            store.set_aside_puzzle(
                puzzle.key, say("Its moves cannot be replayed: {cause}", cause=str(refusal))
            )
            self.attempt = Attempt(kind, start)
        self._played_at = store.now() if is_next else saved.played_at
        self._as_found: object = saved.moves, saved.cursor
        if record.watched:
            self.attempt.receive(Help.HEAD_START)  # Whoever has seen the solution can play it at any speed.
        self.opens_solved = bool(puzzle.moves and Attempt(kind, start, puzzle.moves).won)
        if puzzle.moves is not None and not self.opens_solved:
            self.attempt.go_to(puzzle.moves)
        if puzzle.origin is Source.FREE:
            store.change_record(puzzle.key, record._replace(shelved=True, played_at=store.now()))
        elif record.shelved is None and puzzle.level is None:
            store.change_record(puzzle.key, record._replace(shelved=False))
        self.save()

    def save(self) -> None:
        """Keep the attempt or, once it is won, what it has earned."""
        store, puzzle, attempt = self._store, self._puzzle, self.attempt
        if attempt.saw_solution:
            store.change_record(puzzle.key, store.data.puzzle(puzzle.key)._replace(watched=True))
        if (attempt.moves, attempt.history.cursor) != self._as_found:
            self._played_at, self._as_found = store.now(), None
        if not attempt.won:
            store.save_attempt(puzzle.key, attempt.saved(puzzle.origin, self._played_at, self._begun))
        elif not self._finished:
            self._record_win()
            store.forget_attempt(puzzle.key)
            if following := puzzle.following(store.data):
                Visit(store, following, is_next=True)
        self._finished, self._saved = attempt.won, store.data.attempts.get(puzzle.key)

    @property
    def is_outdated(self) -> bool:
        """Whether another window has played this puzzle since."""
        return self._store.data.attempts.get(self._puzzle.key) != self._saved

    def _record_win(self) -> None:
        store, puzzle, attempt, kind = self._store, self._puzzle, self.attempt, self._puzzle.kind
        if attempt.moves_made <= kind.fewest_conceivable_moves(attempt.start):
            self.par = attempt.moves_made
        if not (stars := attempt.stars(self.par)):
            return
        store.add_result(puzzle.key, Result(stars, attempt.seconds_to_beat))
        if kind.has_par and self.par is None:
            store.add_claim(ParClaim(*puzzle.key, attempt.moves_made, stars + 1))
        if day := puzzle.day:
            result = DailyResult(puzzle.code, stars, attempt.moves_made, attempt.seconds, attempt.story)
            store.add_daily_result(day.isoformat(), kind.name, result)
            if keeps_streak(day, self._begun, date.today()):
                store.add_daily(day.isoformat(), kind.name)
