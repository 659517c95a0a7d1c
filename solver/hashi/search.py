"""Complete search with CaDiCaL.

Counting settles what it can first, since loading clauses takes longer than solving them. Each bridge still
in doubt is then a variable. Numbers and crossings are clauses from the start. Connectivity is added as it
is missed: when a model falls into groups, each group gets a clause that some lane must leave it. Where
loops are forbidden, each loop of a model likewise gets a clause that one of its lanes is empty.

CaDiCaL cannot add up, so numbers that cannot all be met are left to the tests in `obstacle`.
"""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from functools import cache, lru_cache
from itertools import islice, product

import numpy as np

from solver.errors import GaveUp, PuzzleError
from solver.hashi.budget import Budget
from solver.hashi.deduce import limit_pairs, settle_easy
from solver.hashi.graph import Bounds, Flags, graph_of
from solver.hashi.loops import loops
from solver.hashi.obstacle import odd_total, short_islands
from solver.hashi.rules import MARK, Bridges, Position, Puzzle
from solver.messages import say

MAX_MODELS = 2_000
"""The most models that are disconnected, or have a forbidden loop, in the search for one solution."""
MAX_CONFLICTS = 1_000_000
"""The most conflicts in the search for one solution."""
_CONFLICTS_BEFORE_FLOW = 300
"""The conflicts before the flow test. Ordinary puzzles need fewer, and so never wait for scipy to load."""
_CONFLICTS_AT_ONCE = 2_000
"""The conflicts between two looks at the budget."""
_WORK = {"conflicts": 15, "decisions": 0.7, "propagations": 0.17}
"""The units of the budget for each thing that CaDiCaL counts."""
_TRUE = 1
"""The literal of a bridge that is certain. Its negation is that of an impossible one."""
_NO_SOLUTION = say("This puzzle has no solution.")


class NoSolution(PuzzleError):
    def __init__(self, message: str = _NO_SOLUTION) -> None:
        super().__init__(message)


def solutions(position: Position, limit: int, budget: Budget | None = None) -> list[Bridges]:
    """Return up to `limit` solutions that extend the position. A larger limit gives the same ones first."""
    with closing(each_solution(position, budget or Budget.for_search())) as found:
        return list(islice(found, limit))


def each_solution(position: Position, budget: Budget) -> Generator[Bridges, None, None]:
    if position.puzzle.islands and not odd_total(position.puzzle):
        with closing(_Search(position.puzzle, budget)) as search:
            yield from search.every(position)


def lanes_in_doubt(puzzle: Puzzle, budget: Budget) -> Generator[int, None, None]:
    """Yield every lane on which any two solutions differ, each as soon as it is found."""
    if puzzle.islands and not odd_total(puzzle):
        with closing(_Search(puzzle, budget)) as search:
            yield from search.lanes_in_doubt()


def nearest_solution(position: Position, budget: Budget | None = None) -> Bridges:
    """Return a solution that disagrees with the board on the fewest lanes, or raise NoSolution.

    The puzzle's first solution has a budget of its own.
    """
    known = first_solution(position.puzzle)
    if known is None:
        raise NoSolution
    if not wrong_lanes(position, known):
        return known
    with closing(_Search(position.puzzle, budget or Budget.for_advice())) as search:
        return search.nearest(position.bridges)


@lru_cache(maxsize=4)
def first_solution(puzzle: Puzzle) -> Bridges | None:
    """Return any solution. It is kept, so that later hints and checks on a sound board need no search."""
    return next(iter(solutions(Position.empty(puzzle), 1)), None)


def mistakes(position: Position) -> frozenset[int]:
    """Return the lanes with wrong bridges or a wrong mark: none exactly when a solution extends the board."""
    return frozenset(wrong_lanes(position, nearest_solution(position)))


def wrong_lanes(position: Position, solution: Bridges) -> list[int]:
    return [
        lane
        for lane, (count, right) in enumerate(zip(position.bridges, solution, strict=True))
        if count > right or (count == MARK and right)
    ]


@cache
def _sum_clauses(gaps: tuple[int, ...], total: int) -> list[list[int]]:
    """Return clauses which say that lanes with room for `gaps` more bridges get `total` more between them.

    The clauses index a list of the variables, lane by lane, followed by their negations in reverse.
    """
    starts = [sum(gaps[:lane]) for lane in range(len(gaps))]
    clauses: list[list[int]] = [] if 0 <= total <= sum(gaps) else [[]]
    for counts in product(*(range(gap + 1) for gap in gaps)):
        lanes = zip(starts, counts, gaps, strict=True)
        if sum(counts) == total - 1:
            clauses.append([start + count for start, count, gap in lanes if count < gap])
        elif sum(counts) == total + 1:
            clauses.append([-(start + count) for start, count, _ in lanes if count])
    return clauses


def _falls_short(board: Position) -> bool:
    """Say whether the flow test finds islands that cannot all get their bridges."""
    graph = graph_of(board.puzzle)
    return bool(len(short_islands(graph, settle_easy(graph, limit_pairs(graph, Bounds.of(board))))))


class _Search:
    """One puzzle as clauses in one SAT solver, which keeps what it learns from question to question."""

    def __init__(self, puzzle: Puzzle, budget: Budget) -> None:
        from pysat.solvers import Cadical195

        self.budget, self.charged, self.conflicts = budget, 0, 0
        budget.spend(10 * len(puzzle.lanes))
        self.puzzle = puzzle
        self.graph = graph = graph_of(puzzle)
        self.low, high = settle_easy(graph, limit_pairs(graph, Bounds.of(Position.empty(puzzle))))
        nth = np.arange(graph.max_bridges)
        self.in_doubt = (self.low <= nth) & (nth < high)
        self.variables = _TRUE + int(self.in_doubt.sum())
        self.literal = np.where(nth < self.low, _TRUE, -_TRUE)
        """The literals of each lane's first bridge, its second and so on."""
        self.literal[self.in_doubt] = np.arange(_TRUE + 1, self.variables + 1)
        self.sat = Cadical195()
        # Simplifying the clauses can take many seconds, which CaDiCaL neither counts nor interrupts.
        self.sat.configure({"inprocessing": 0})
        self.sat.append_formula(self._clauses(puzzle))

    def _clauses(self, puzzle: Puzzle) -> list[list[int]]:
        graph, one = self.graph, self.literal[:, 0]
        follows = self.in_doubt[:, :-1] & self.in_doubt[:, 1:]
        in_order = np.stack((self.literal[:, :-1][follows], -self.literal[:, 1:][follows]), axis=1)
        clauses = [[_TRUE], *in_order.tolist()]
        possible = one != -_TRUE
        slot, lane = np.nonzero(possible & possible[graph.across] & (graph.across > np.arange(len(one))))
        clauses += np.stack((-one[lane], -one[graph.across[slot, lane]]), axis=1).tolist()

        doubts = [[bridge for bridge in lane if bridge > _TRUE] for lane in self.literal.tolist()]
        needs = (graph.least - graph.total(self.low))[:, 0].tolist()
        for island, lanes, need in zip(puzzle.islands, puzzle.lanes_of, needs, strict=True):
            open_lanes = [doubts[lane] for lane in lanes if doubts[lane]]
            if island.number is not None and (open_lanes or need):
                literals = [bridge for bridges in open_lanes for bridge in bridges]
                literals += [-bridge for bridge in reversed(literals)]
                for places in _sum_clauses(tuple(map(len, open_lanes)), need):
                    clauses.append([literals[place] for place in places])
        # CaDiCaL leaves out of its models the variables above the highest it has seen.
        return [*clauses, [self.variables, -self.variables]]

    def close(self) -> None:
        self.sat.delete()

    def _satisfiable(self, assumptions: Sequence[int], conflicts: int) -> bool | None:
        """Say whether the clauses can hold, or return None if that many conflicts do not decide it."""
        self.sat.conf_budget(conflicts)
        answer: bool | None = self.sat.solve_limited(assumptions)
        counts = self.sat.accum_stats()
        work = int(sum(counts[name] * units for name, units in _WORK.items()))
        self.budget.spend(work - self.charged + len(assumptions))
        self.charged, self.conflicts = work, counts["conflicts"]
        return answer

    def solve(self, assumptions: Sequence[int], board: Position | None = None) -> Bridges | None:
        """Return a solution, or None. If a first model is slow to come, `board` is given the flow test."""
        last_conflict = self.conflicts + MAX_CONFLICTS
        for _ in range(MAX_MODELS):
            satisfiable = None
            while satisfiable is None:
                if self.conflicts >= last_conflict:
                    raise GaveUp(say("The search gave up after {most:,} conflicts.", most=MAX_CONFLICTS))
                conflicts = _CONFLICTS_BEFORE_FLOW if board else _CONFLICTS_AT_ONCE
                satisfiable = self._satisfiable(assumptions, min(conflicts, last_conflict - self.conflicts))
                if satisfiable is None and board and _falls_short(board):
                    return None
                board = None
            if not satisfiable:
                return None
            self.budget.spend(100 + self.variables // 2 + len(self.low) // 4)
            chosen = np.zeros_like(self.in_doubt)
            chosen[self.in_doubt] = np.array(self.sat.get_model()[_TRUE : self.variables]) > 0
            counts = self.low + chosen.sum(axis=1, dtype=np.int8, keepdims=True)
            group = self.graph.groups(counts)[:, 0]
            bridges = tuple(counts[:-1, 0].tolist())
            if not (self._forbid_loops(bridges) or group.any()):
                return bridges
            if not group.any():
                continue
            exits: dict[int, list[int]] = {label: [] for label in set(group.tolist())}
            lanes = np.stack((group[self.graph.first], group[self.graph.second], self.literal[:, 0]), axis=1)
            for first, second, bridge in lanes[lanes[:, 0] != lanes[:, 1]].tolist():
                exits[first].append(bridge)
                exits[second].append(bridge)
            self.sat.append_formula(exits.values())
        raise GaveUp(
            say("The search gave up after {most:,} arrangements that were not connected.", most=MAX_MODELS)
        )

    def _forbid_loops(self, bridges: Bridges) -> bool:
        """Add a clause against each forbidden loop of these bridges, and say whether there were any."""
        if not self.puzzle.variant.no_loops:
            return False
        self.budget.spend(3 * len(bridges))
        found = loops(self.puzzle, bridges)
        self.sat.append_formula((-self.literal[loop, 0]).tolist() for loop in found)
        return bool(found)

    def claims(self, board: Bridges) -> list[int]:
        """Return one literal for each lane that the player has built on or marked."""
        return [
            -self.literal.item(lane, 0) if count == MARK else self.literal.item(lane, count - 1)
            for lane, count in enumerate(board)
            if count
        ]

    def every(self, board: Position) -> Iterator[Bridges]:
        """Yield the solutions that extend a board."""
        self.sat.append_formula([claim] for claim in self.claims(board.bridges))
        solution = self.solve((), board)
        while solution is not None:
            yield solution
            solution = self._another(solution, self.in_doubt)

    def lanes_in_doubt(self) -> Iterator[int]:
        """Search again and again for a solution that differs from the first on a lane where none has yet."""
        first = other = self.solve((), Position.empty(self.puzzle))
        agreed = self.in_doubt.copy()
        while first is not None and other is not None:
            news = np.flatnonzero(np.not_equal(first, other) & agreed[:-1].any(axis=1))
            yield from news.tolist()
            agreed[news] = False
            other = self._another(first, agreed)

    def _another(self, solution: Bridges, among: Flags) -> Bridges | None:
        """Return the next solution. It and all later ones differ from this one in one of these bridges."""
        built = np.arange(self.graph.max_bridges) < np.array((*solution, 0))[:, None]
        self.sat.add_clause(np.where(built, -self.literal, self.literal)[among].tolist())
        return self.solve(())

    def nearest(self, board: Bridges) -> Bridges:
        """Find the solution that keeps most of a board's claims, by core-guided MaxSAT (OLL).

        Of each set of claims that cannot all hold, one more is allowed to fail.

        The puzzle must have a solution.
        """
        from pysat.card import ITotalizer

        top = self.variables
        # Each assumption, with the ever weaker ones that take its place when it has to go.
        wanted: dict[int, list[int]] = {claim: [] for claim in self.claims(board) if abs(claim) != _TRUE}
        while (solution := self.solve(list(wanted))) is None:
            core = self.sat.get_core()
            for literal in core:
                if weaker := wanted.pop(literal):
                    wanted[weaker[0]] = weaker[1:]
            if len(core) > 1:
                self.budget.spend(2 * len(core) ** 2)
                with ITotalizer([-literal for literal in core], ubound=len(core), top_id=top) as failures:
                    self.sat.append_formula(failures.cnf.clauses)
                    top = failures.top_id
                    at_most_one, *weaker = (-more_than for more_than in failures.rhs[1:])
                    wanted[at_most_one] = weaker
        return solution
