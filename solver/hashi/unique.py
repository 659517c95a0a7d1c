"""Small changes to the numbers of a puzzle with several solutions, which leave it one."""

import random
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from itertools import combinations_with_replacement, islice

import numpy as np

from solver.difficulty import Difficulty
from solver.errors import GaveUp
from solver.hashi.budget import Budget
from solver.hashi.graph import Bounds, graph_of
from solver.hashi.loops import way_round
from solver.hashi.rules import Move, Position, Puzzle
from solver.hashi.search import lanes_in_doubt, nearest_solution, solutions
from solver.hashi.whatif import climb
from solver.messages import say

_CHOICES = 12
"""The number of lanes whose changes are compared at each step."""
_LANES_TO_WEIGH = 1_500
"""The lanes that all comparisons of a step may cover, so that a large board gets fewer of them."""
_ATTEMPTS = 24
_WORK_FOR_FEWER = 2_000_000
"""The work after which the best attempt so far is good enough."""


def made_unique(position: Position) -> Position:
    """Return the same islands with numbers that leave one solution, near the bridges that were drawn.

    It raises NoSolution or GaveUp.
    """
    start, budget = Position(position.puzzle, nearest_solution(position)), Budget.for_search()
    found: list[Position] = []
    try:
        for seed in range(_ATTEMPTS):
            solved = _attempt(start, random.Random(seed), budget)
            found.append(solved)
            found.append(_nearer(start.puzzle, solved, budget))
            if budget.spent > _WORK_FOR_FEWER:
                break
    except GaveUp as error:
        if not found:
            raise GaveUp(say("No few changes were found that leave one solution.")) from error
    return min(found, key=lambda each: _distance(start.puzzle, each.puzzle))


def changed_islands(before: Puzzle, after: Puzzle) -> list[int]:
    return [index for index, island in enumerate(after.islands) if island != before.islands[index]]


def _attempt(start: Position, rng: random.Random, budget: Budget) -> Position:
    """Take the change that leaves the least in doubt, until nothing is."""
    solved, compared = start, min(_CHOICES, 1 + _LANES_TO_WEIGH // (1 + len(start.bridges)))
    while doubt := _some_doubt(solved.puzzle, budget):
        puzzle = solved.puzzle
        if unknown := [end for end in puzzle.ends_of(doubt) if puzzle.islands[end].number is None]:
            solved = _changed(solved, (), rng.choice(unknown))
            continue
        moves = [
            move
            for lane in rng.sample(doubt, min(len(doubt), compared))
            for move in _moves(solved, lane, rng)
        ]
        budget.spend(3_000 + 30 * len(moves) * len(puzzle.lanes))
        choices = [each for move in moves if (each := _changed(solved, move)).won]
        solved = min(choices, key=lambda each: _undecided(each, budget), default=solved)
    return solved


def _some_doubt(puzzle: Puzzle, budget: Budget) -> list[int]:
    with closing(lanes_in_doubt(puzzle, budget)) as lanes:
        return list(islice(lanes, 2 * _CHOICES))


def _nearer(original: Puzzle, solved: Position, budget: Budget) -> Position:
    """Move numbers back towards their old values for as long as one solution is left.

    They go two at a time, because the total has to stay even.
    """
    while budget.spent < 2 * _WORK_FOR_FEWER:
        puzzle = solved.puzzle
        numbered = [each for each in changed_islands(original, puzzle) if original.islands[each].number]
        for pair in combinations_with_replacement(numbered[:_CHOICES], 2):
            islands = list(puzzle.islands)
            for index in pair:
                old, new = original.islands[index].number or 0, islands[index].number or 0
                islands[index] = islands[index]._replace(number=new + (old > new) - (old < new))
            nearer = replace(puzzle, islands=tuple(islands))
            budget.spend(1_000 + 20 * len(puzzle.lanes))
            if len(found := solutions(Position.empty(nearer), 2, budget)) == 1:
                solved = Position(nearer, found[0])
                break
        else:
            break
    return solved


def _distance(before: Puzzle, after: Puzzle) -> int:
    """Count each changed number once, and once more for each step by which it has changed."""
    pairs = (
        (before.islands[each].number, after.islands[each].number or 0)
        for each in changed_islands(before, after)
    )
    return sum(1 + abs(new - (old or new)) for old, new in pairs)


def _moves(solved: Position, lane: int, rng: random.Random) -> Iterator[Move]:
    """Yield moves that give a lane an extreme count, which can be wrong in only one direction."""
    puzzle, count = solved.puzzle, solved.bridges[lane]
    if count:
        yield ((lane, 0),)
    if count < puzzle.variant.max_bridges and not solved.bridges_across(lane):
        full = lane, puzzle.variant.max_bridges
        if count or not puzzle.variant.no_loops:
            yield (full,)
        else:
            yield full, (rng.choice(way_round(puzzle, solved.bridges, lane)), 0)


def _changed(solved: Position, move: Move, revealed: int | None = None) -> Position:
    """Play a move, and make the numbers follow the bridges. A `?` stays one, unless it is `revealed`."""
    counts = dict(move)
    bridges = tuple(counts.get(lane, count) for lane, count in enumerate(solved.bridges))
    built = Position(solved.puzzle, bridges).built
    islands = (
        island if island.number is None and index != revealed else island._replace(number=built[index])
        for index, island in enumerate(solved.puzzle.islands)
    )
    return Position(replace(solved.puzzle, islands=tuple(islands)), bridges)


def _undecided(solved: Position, budget: Budget) -> int:
    """Count the bridges that deduction leaves in doubt, which is much cheaper than a search."""
    empty, solution = Bounds.of(Position.empty(solved.puzzle)), np.array(solved.bridges, np.int8)
    budget.spend(500)
    (low, high), _ = climb(graph_of(solved.puzzle), empty, solution, Difficulty.MEDIUM, budget)
    return int((high - low).sum())
