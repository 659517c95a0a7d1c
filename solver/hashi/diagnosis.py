"""Why a puzzle has no solution, and what its setter probably meant: other rules, or one other number."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from solver.errors import GaveUp
from solver.hashi import wording
from solver.hashi.budget import Budget
from solver.hashi.deduce import Round
from solver.hashi.graph import Bounds, graph_of
from solver.hashi.obstacle import Obstacle, obstacle
from solver.hashi.rules import BRIDGE_LIMITS, Position, Puzzle, Variant
from solver.hashi.search import solutions
from solver.hashi.whatif import BATCH_CELLS, round_work
from solver.messages import side_by_side

_GUESSING_WORK = 600_000
"""The budget of each of the two guesses. It is small, because the verdict waits for them."""
_MOST_TYPOS = 8
"""The most typos that are told. Those nearest to the trouble are preferred."""


class Typo(NamedTuple):
    """An island whose number may have been mistyped."""

    island: int
    number: int
    """The number that the island would have to have."""

    def mended(self, puzzle: Puzzle) -> Puzzle:
        islands = list(puzzle.islands)
        islands[self.island] = islands[self.island]._replace(number=self.number)
        return replace(puzzle, islands=tuple(islands))


class Diagnosis(NamedTuple):
    text: str
    """The sentences for the player, which are empty if nothing is known."""
    suspects: tuple[int, ...]
    typos: tuple[Typo, ...] = ()
    """The changes of a number of which each alone gives a solution."""


def diagnose(puzzle: Puzzle) -> Diagnosis:
    """Tell why a puzzle that has no solution has none, and what would give it one."""
    if not puzzle.islands:
        return Diagnosis("", ())
    found = obstacle(puzzle) or _contradiction(puzzle)
    reason, suspects = found or ("", ())
    if variant := _likely_variant(puzzle):
        return Diagnosis(side_by_side([reason, wording.other_rules(puzzle.variant, variant)]), suspects)
    typos, unique = _likely_typos(puzzle)
    if not typos:
        return Diagnosis(reason, suspects)
    if suspects:
        cells = [island.cell for island in puzzle.islands]
        typos = tuple(
            sorted(typos, key=lambda typo: math.dist(cells[typo.island], cells[suspects[0]]))[:_MOST_TYPOS]
        )
    numbers: dict[int, list[int]] = {}
    for typo in typos:
        numbers.setdefault(typo.island, []).append(typo.number)
    guess = wording.other_numbers(puzzle, numbers, unique)
    return Diagnosis(side_by_side([reason, guess]), tuple(numbers), typos)


def _contradiction(puzzle: Puzzle) -> Obstacle | None:
    """Find where the rounds of a what-if, with nothing supposed, run into trouble."""
    graph, bounds = graph_of(puzzle), Bounds.of(Position.empty(puzzle))
    for _ in range(_GUESSING_WORK // round_work(bounds)):
        found = Round(graph, bounds)
        if cut_off := np.flatnonzero(found.cut_off).tolist():
            group = min((tuple(found.groups.members(island)) for island in cut_off), key=len)
            return Obstacle(wording.cut_off(puzzle, group), group)
        if stuck := tuple(np.flatnonzero(found.starved | found.overfull)[:1].tolist()):
            return Obstacle(wording.stuck(puzzle, stuck), stuck)
        after = found.stages()[-1]
        if found.broken[0] or all(map(np.array_equal, after, bounds)):
            break
        bounds = after
    return None


def _likely_variant(puzzle: Puzzle) -> Variant | None:
    """Find looser rules that give a solution, since a typed grid does not say which it was set for."""
    own, budget = puzzle.variant, Budget(_GUESSING_WORK)

    def count(variant: Variant, limit: int) -> int:
        return len(solutions(Position.empty(replace(puzzle, variant=variant)), limit, budget))

    try:
        if own.no_loops and count(with_loops := own._replace(no_loops=False), 1):
            return with_loops
        others = (own._replace(max_bridges=limit) for limit in BRIDGE_LIMITS if limit > own.max_bridges)
        # More bridges give many a mistyped puzzle a solution, but seldom exactly one.
        return next((variant for variant in others if count(variant, 2) == 1), None)
    except GaveUp:
        return None


def _likely_typos(puzzle: Puzzle) -> tuple[tuple[Typo, ...], bool]:
    """Return the changes that give a solution, and whether each gives exactly one.

    Those that do are preferred, since published puzzles have one solution.
    """
    budget = Budget(_GUESSING_WORK)
    unique: list[Typo] = []
    loose: list[Typo] = []
    try:
        for typo in _not_refuted(puzzle, budget):
            budget.spend(20 * len(puzzle.lanes))
            if found := solutions(Position.empty(typo.mended(puzzle)), 2, budget):
                (unique if len(found) == 1 else loose).append(typo)
    except GaveUp:
        # Some islands were not tried, so only a change that leaves one solution stands out.
        loose = []
    return tuple(unique or loose), bool(unique)


def _not_refuted(puzzle: Puzzle, budget: Budget) -> Iterator[Typo]:
    """Yield the changes of one number after which deduction meets no contradiction, a batch at a time."""
    graph, empty = graph_of(puzzle), Bounds.of(Position.empty(puzzle))
    numbers = [island.number or 0 for island in puzzle.islands]
    has_unknown = not all(numbers)
    room = graph.total(empty.high)[:, 0].tolist()
    typos = [
        Typo(island, other)
        for island, number in enumerate(numbers)
        for other in range(1, room[island] + 1)
        if number not in (0, other) and (has_unknown or (puzzle.total - number + other) % 2 == 0)
    ]
    size = 1 + BATCH_CELLS // len(empty.low)
    for start in range(0, len(typos), size):
        batch = np.array(typos[start : start + size])
        least, most, low, high = (
            each.repeat(len(batch), axis=1) for each in (graph.least, graph.most, *empty)
        )
        changed = batch[:, 0], np.arange(len(batch))
        least[changed] = most[changed] = batch[:, 1]
        while len(batch):
            budget.spend(round_work(Bounds(low, high)))
            this_round = Round(replace(graph, least=least, most=most), Bounds(low, high))
            after, alive = this_round.stages()[-1], ~this_round.broken
            moving = ((after.low != low) | (after.high != high)).any(axis=0)
            yield from map(Typo._make, batch[alive & ~moving].tolist())
            batch = batch[alive & moving]
            least, most, low, high = (each.compress(alive & moving, axis=1) for each in (least, most, *after))
