"""Complete search with CaDiCaL.

Lane i has two variables: 2i + 1 says "at least one bridge" and 2i + 2 says "two". Numbers and crossings
are clauses from the start. Connectivity is added as it is missed: when a model falls into groups, each
group gets a clause that some lane must leave it.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import cache
from itertools import islice, product

import numpy as np

from solver.errors import GaveUp, PuzzleError
from solver.hashi.graph import components
from solver.hashi.rules import MARK, MAX_BRIDGES, Bridges, Position, Puzzle

MAX_MODELS = 2_000
"""Disconnected models that the search for one solution may meet."""
MAX_CONFLICTS = 1_000_000
"""Conflicts that the search for one solution may meet."""


class NoSolution(PuzzleError):
    def __init__(self, message: str = "This puzzle has no solution.") -> None:
        super().__init__(message)


def solutions(position: Position, limit: int) -> list[Bridges]:
    """Up to `limit` solutions that extend the position. A larger limit gives the same ones first."""
    if not position.puzzle.islands:
        return []
    with closing(_Search(position.puzzle)) as search:
        return list(islice(search.every(_claims(position)), limit))


def nearest_solution(position: Position) -> Bridges:
    """A solution that disagrees with the board on the fewest lanes."""
    if not position.puzzle.islands:
        raise NoSolution
    with closing(_Search(position.puzzle)) as search:
        return search.nearest(_claims(position))


def mistakes(position: Position) -> frozenset[int]:
    """The lanes with wrong bridges or a wrong mark: none exactly when a solution extends the position."""
    return frozenset(wrong_lanes(position, nearest_solution(position)))


def wrong_lanes(position: Position, solution: Bridges) -> list[int]:
    return [
        lane
        for lane, (count, right) in enumerate(zip(position.bridges, solution, strict=True))
        if count > right or (count == MARK and right)
    ]


def _claims(position: Position) -> list[int]:
    """One literal for each lane that the player has built on or marked."""
    return [
        -(2 * lane + 1) if count == MARK else 2 * lane + count
        for lane, count in enumerate(position.bridges)
        if count
    ]


@cache
def _sum_clauses(lanes: int, number: int) -> list[list[int]]:
    """That an island's lanes sum to its number, as places in its list of (one, two, -one, -two) per lane."""
    clauses = [[]] if number > MAX_BRIDGES * lanes else []  # type: list[list[int]]
    for counts in product(range(MAX_BRIDGES + 1), repeat=lanes):
        if sum(counts) == number - 1:
            clauses.append([4 * lane + count for lane, count in enumerate(counts) if count < MAX_BRIDGES])
        elif sum(counts) == number + 1:
            clauses.append([4 * lane + 1 + count for lane, count in enumerate(counts) if count])
    return clauses


def _clauses(puzzle: Puzzle) -> Iterator[list[int]]:
    numbers = [island.number for island in puzzle.islands]
    for lane, (first, second, _) in enumerate(puzzle.lanes):
        one, two = 2 * lane + 1, 2 * lane + 2
        yield [one, -two]
        for other in puzzle.crossings[lane]:
            if other > lane:
                yield [-one, -(2 * other + 1)]
        # The cuts would find the pairs too, but one model at a time.
        if (number := numbers[first]) == numbers[second] and number in (1, 2) and len(numbers) > 2:
            yield [-one if number == 1 else -two]
    for number, lanes in zip(numbers, puzzle.lanes_of, strict=True):
        if number is not None:
            literals: list[int] = []
            for lane in lanes:
                literals += 2 * lane + 1, 2 * lane + 2, -2 * lane - 1, -2 * lane - 2
            for places in _sum_clauses(len(lanes), number):
                yield [literals[place] for place in places]


class _Search:
    def __init__(self, puzzle: Puzzle) -> None:
        from pysat.solvers import Cadical195

        self.islands = len(puzzle.islands)
        self.variables = 2 * len(puzzle.lanes)
        self.first = np.array([lane.first for lane in puzzle.lanes], np.intp)
        self.second = np.array([lane.second for lane in puzzle.lanes], np.intp)
        self.sat = Cadical195()
        for clause in _clauses(puzzle):
            self.sat.add_clause(clause)

    def close(self) -> None:
        self.sat.delete()

    def solve(self, assumptions: Sequence[int]) -> Bridges | None:
        last_conflict = self.sat.accum_stats()["conflicts"] + MAX_CONFLICTS
        for _ in range(MAX_MODELS):
            self.sat.conf_budget(max(1, last_conflict - self.sat.accum_stats()["conflicts"]))
            satisfiable = self.sat.solve_limited(assumptions)
            if satisfiable is None:
                raise GaveUp(f"The search gave up after {MAX_CONFLICTS:,} conflicts.")
            if not satisfiable:
                return None
            true = np.array((self.sat.get_model() or [])[: self.variables]) > 0
            built = true[::2]
            group = components(self.islands, self.first[built], self.second[built])
            if not group.any():
                return tuple(true.reshape(-1, 2).sum(axis=1).tolist())
            exits: dict[int, list[int]] = {label: [] for label in np.unique(group).tolist()}
            first, second = group[self.first], group[self.second]
            for lane in np.flatnonzero(first != second).tolist():
                exits[first[lane]].append(2 * lane + 1)
                exits[second[lane]].append(2 * lane + 1)
            self.sat.append_formula(exits.values())
        raise GaveUp(f"The search gave up after {MAX_MODELS:,} arrangements that were not connected.")

    def every(self, claims: Sequence[int]) -> Iterator[Bridges]:
        self.sat.append_formula([claim] for claim in claims)
        while (solution := self.solve(())) is not None:
            yield solution
            fewer = [-(2 * lane + count) for lane, count in enumerate(solution) if count]
            more = [2 * lane + count + 1 for lane, count in enumerate(solution) if count < MAX_BRIDGES]
            self.sat.add_clause(fewer + more)

    def nearest(self, claims: Sequence[int]) -> Bridges:
        """Core-guided MaxSAT (OLL): of each set of claims that cannot all hold, let one more fail."""
        from pysat.card import ITotalizer

        top = self.variables
        # Each assumption, with the ever weaker ones that take its place when it has to go.
        wanted: dict[int, list[int]] = {claim: [] for claim in claims}
        while (solution := self.solve(list(wanted))) is None:
            core = self.sat.get_core() if wanted else None
            if not core:
                raise NoSolution
            for literal in core:
                if weaker := wanted.pop(literal):
                    wanted[weaker[0]] = weaker[1:]
            if len(core) > 1:
                with ITotalizer([-literal for literal in core], ubound=len(core), top_id=top) as failures:
                    self.sat.append_formula(failures.cnf.clauses)
                    top = failures.top_id
                    at_most_one, *weaker = (-more_than for more_than in failures.rhs[1:])
                    wanted[at_most_one] = weaker
        return solution
