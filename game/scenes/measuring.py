"""Finds the size and grade of puzzles that are not shipped ones, one at a time, and saves them."""

from collections.abc import Iterable, Iterator
from functools import partial

from game.background.jobs import Jobs, JobSlot
from game.model.chosen import ChosenPuzzle
from game.model.shelf import is_unmeasured
from game.storage.progress import is_readable
from game.storage.store import Store


class Measurer:
    def __init__(self, store: Store, jobs: Jobs) -> None:
        self._store = store
        self._job = JobSlot(jobs)
        self._waiting: Iterator[ChosenPuzzle] = iter(())

    def measure(self, puzzles: Iterable[ChosenPuzzle]) -> None:
        """Begin on these puzzles, in place of any that were still waiting."""
        self._waiting = iter(puzzles)
        self._next()

    def stop(self) -> None:
        self._job.cancel()

    def _next(self) -> None:
        def graded(grade: str | None) -> None:
            assert puzzle is not None
            store.change_record(puzzle.key, store.data.puzzle(puzzle.key)._replace(grade=grade or ""))
            self._next()

        store = self._store
        self._job.cancel()
        unknown = (each for each in self._waiting if is_unmeasured(store.data, each))
        puzzle = next(unknown, None)
        if puzzle and is_readable(store, puzzle.key):
            start = puzzle.kind.from_code(puzzle.code)
            store.change_record(
                puzzle.key, store.data.puzzle(puzzle.key)._replace(size=puzzle.kind.size(start))
            )
            # A search that gives up leaves the puzzle without a grade.
            self._job.solve(partial(puzzle.kind.grade, start), graded, lambda _: graded(None), asked=False)
        elif puzzle:
            store.change_record(puzzle.key, store.data.puzzle(puzzle.key)._replace(grade=""))
            self._next()
