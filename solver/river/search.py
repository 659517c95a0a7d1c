"""Breadth-first search of a river crossing, backwards from the goal.

Figures of one role are alike, so a group is only how many of each role it has. The groups are numbered
in mixed radix, so that adding their numbers joins them, and the last is everyone. A state is the bank
where the boat lies and the group on that bank.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import count

import numpy as np
from numpy.typing import NDArray

from solver.errors import GaveUp
from solver.messages import say, side_by_side
from solver.river.rules import Move, Position, Puzzle, cross
from solver.river.words import crossings_left_text, nudge_text
from solver.river.words import order_text as order_text

BUDGET = 400_000_000
"""The most boatloads to try. Only some 15 figures, nearly all different, in a large boat need more."""

_UNSEEN = -1
_TRIED_AT_ONCE = 1_000_000
"""The most boatloads in one array, which bounds the memory."""

Numbers = NDArray[np.int32]


@dataclass(frozen=True)
class Hint:
    move: Move
    nudge: str
    reason: str


@dataclass(frozen=True)
class _Groups:
    strides: Numbers
    """What each figure adds to its group's number."""
    masks: Numbers
    """A bit for each figure of each group. A role's first figures are taken, so subgroups are subsets."""
    calm: NDArray[np.bool_]
    """Whether both a group and all the others are safe, for each group."""
    loads: Numbers
    """The groups that can cross."""

    def number(self, figures: frozenset[int]) -> int:
        return int(self.strides[list(figures)].sum())

    def crossings(self, banks: Numbers) -> tuple[Numbers, Numbers]:
        """Return every safe crossing from these banks: its load, and the group on the bank where it lands."""
        bank, load = np.nonzero(self.masks[self.loads] & ~self.masks[banks, None] == 0)
        staying = banks[bank] - self.loads[load]
        safe = self.calm[staying]
        return self.loads[load[safe]], len(self.calm) - 1 - staying[safe]


def par(position: Position) -> int | None:
    """Return the fewest crossings that win from here, or None if none do."""
    if position.lost:
        return None
    groups, distances = _analyse(position.level)
    distance = int(distances[int(position.boat_across), groups.number(position.with_boat)])
    return None if distance == _UNSEEN else distance


def solutions(position: Position, limit: int) -> list[list[Move]]:
    """Return shortest ways to win. Those that only swap like figures count as one."""
    if par(position) is None:
        return []
    found: list[list[Move]] = []
    waiting: list[tuple[Position, list[Move]]] = [(position, [])]
    while waiting and len(found) < limit:
        here, moves = waiting.pop()
        if here.won:
            found.append(moves)
        else:
            best = best_moves(here)[: limit - len(found)]
            waiting.extend((cross(here, move), [*moves, move]) for move in reversed(best))
    return found


def best_moves(position: Position) -> list[Move]:
    """Return the crossings that begin a shortest win."""
    left = par(position)
    if not left:
        return []
    groups, distances = _analyse(position.level)
    loads, landings = groups.crossings(np.array([groups.number(position.with_boat)], np.int32))
    nearer = distances[int(not position.boat_across), landings] == left - 1
    return [_passengers(position, int(mask)) for mask in groups.masks[loads[nearer]]]


def hint(position: Position) -> Hint | None:
    """Return the next best crossing with its words, or None if the level is won or cannot be."""
    if not (moves := best_moves(position)):
        return None
    move = moves[0]
    return Hint(
        move, nudge_text(position, move), side_by_side([order_text(position, move), rest_text(position)])
    )


def rest_text(position: Position) -> str:
    """Say how many crossings are left after the next one, for a position that can be won."""
    return crossings_left_text((par(position) or 1) - 1)


def _passengers(position: Position, mask: int) -> Move:
    level = position.level
    wanted = level.names(figure for figure in level.everyone if mask >> figure & 1)
    waiting = sorted(position.with_boat)
    return frozenset(
        figure
        for name, number in wanted.items()
        for figure in [each for each in waiting if level.figures[each].name == name][:number]
    )


@lru_cache(maxsize=4)
def _analyse(level: Puzzle) -> tuple[_Groups, Numbers]:
    """Return the groups, and the distances by whether the boat is across and then by group.

    The search runs from the goal, since any safe crossing can be reversed.
    """
    groups = _groups(level)
    distances = np.full((2, len(groups.calm)), _UNSEEN, np.int32)
    frontier = np.array([len(groups.calm) - 1], np.int32)
    distances[1, frontier] = 0
    tried = 0
    for distance in count(1):
        work = len(frontier) * len(groups.loads)
        if not work:
            break
        tried += work
        if tried > BUDGET:
            raise GaveUp(
                say(
                    "The search stopped at its budget of {budget:,} boatloads, without an answer.",
                    budget=BUDGET,
                )
            )
        reached = np.zeros(len(groups.calm), np.bool_)
        for banks in np.array_split(frontier, work // _TRIED_AT_ONCE + 1):
            reached[groups.crossings(banks)[1]] = True
        side = distances[1 - distance % 2]
        frontier = np.flatnonzero(reached & (side == _UNSEEN)).astype(np.int32)
        side[frontier] = distance
    return groups, distances


def _groups(level: Puzzle) -> _Groups:
    numbers = np.array([role.number for role in level.roles])
    strides = np.cumprod([1, *(numbers + 1)])
    counts = np.arange(strides[-1])[:, None] // strides[:-1] % (numbers + 1)
    of = {role.name: counts[:, index] for index, role in enumerate(level.roles)}

    safe = np.ones(len(counts), np.bool_)
    for threat in level.threats:
        strikes = (of[threat.prey] > 0) & (of[threat.eater] > of[threat.prey] * threat.by_outnumbering)
        for guard in threat.guards:
            strikes &= of[guard] == 0
        safe &= ~strikes

    afloat = safe & (counts.sum(axis=1) <= level.seats) & (counts @ [role.rows for role in level.roles] > 0)
    if level.max_weight is not None:
        afloat &= counts @ [role.weight for role in level.roles] <= level.max_weight
    masks = (((1 << counts) - 1) << (np.cumsum(numbers) - numbers)).sum(axis=1)
    return _Groups(
        np.repeat(strides[:-1], numbers).astype(np.int32),
        masks.astype(np.int32),
        safe & safe[::-1],
        np.flatnonzero(afloat).astype(np.int32),
    )
