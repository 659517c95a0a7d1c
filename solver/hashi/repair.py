"""Choose the bridge counts of a layout so that its numbers need exactly one rung.

Deduction is run up to the rung. Where it stalls, the puzzle is ambiguous or too hard, so one lane in each
undecided patch gets another count and the rest of the board stays. A board that is then too easy is shaken
(for medium) or given decoys (for hard and expert).
"""

import random
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import numpy as np

from solver.difficulty import Difficulty
from solver.hashi.graph import Bounds, Counts, graph_of
from solver.hashi.rules import Position, Puzzle
from solver.hashi.whatif import climb

_DOUBLE_SHARE = 0.3
_LOOP_SHARE = 0.25
"""Of the free lanes outside the tree, those that start with bridges."""
_MAX_REPAIRS = 60
_LANES_PER_CHANGE = 8
_MAX_SUPPOSED = 30
"""With more lanes than this undecided, repairing is cheaper than supposing."""
_ISLANDS_PER_DECOY = 100
_TRIES_PER_DECOY = 6
_DECOY_ARCS = {Difficulty.HARD: (3,), Difficulty.EXPERT: (7, 5)}
"""Lanes between a decoy's two breaks, the short way round. The longer, the longer the what-if."""


def tuned(layout: Puzzle, tree: list[bool], rung: Difficulty, rng: random.Random) -> Puzzle | None:
    """The layout with its numbers, or None if it does not come right soon."""
    draft = _Draft(layout, tree, rng)
    arcs = _DECOY_ARCS.get(rung)
    if arcs and next(draft.decoys(arcs), None) is None:
        return None
    for _ in range(_MAX_REPAIRS):
        bounds, needed = draft.graded(draft.counts, rung, _MAX_SUPPOSED)
        if len(bounds.undecided):
            draft.repair(bounds)
        elif arcs:
            return draft.puzzle() if draft.harden(rung, arcs, needed is rung) else None
        elif needed is rung:
            return draft.puzzle()
        else:
            draft.shake()
    return None


class _Draft:
    """A layout and a solution, whose numbers follow from the solution."""

    def __init__(self, layout: Puzzle, tree: list[bool], rng: random.Random) -> None:
        self.layout, self.rng = layout, rng
        self.graph, self.empty = graph_of(layout), Bounds.of(Position.empty(layout))
        self.counts = np.zeros_like(self.empty.low)
        for lane in np.flatnonzero(tree).tolist():
            self._change(lane)
        for lane, in_tree in enumerate(tree):
            if not in_tree and rng.random() < _LOOP_SHARE:
                self._change(lane)

    def puzzle(self) -> Puzzle:
        numbers = self.graph.total(self.counts)
        islands = (island._replace(number=numbers.item(i)) for i, island in enumerate(self.layout.islands))
        return replace(self.layout, islands=tuple(islands))

    def graded(self, counts: Counts, top: Difficulty, max_supposed: int) -> tuple[Bounds, Difficulty]:
        """What deduction finds from the numbers of these counts, and the highest rung it called on."""
        numbers = self.graph.total(counts)
        graph = replace(self.graph, least=numbers, most=numbers)
        cheap = top if top is Difficulty.EASY else Difficulty.MEDIUM
        bounds, needed = climb(graph, self.empty, counts[:, 0], cheap)
        if top is not cheap and 0 < len(bounds.undecided) <= max_supposed:
            return climb(graph, bounds, counts[:, 0], top)
        return bounds, needed

    def repair(self, stalled: Bounds) -> None:
        patch_of = self.graph.groups(stalled.high - stalled.low)[self.graph.first, 0]
        patches: dict[int, list[int]] = {}
        for lane in stalled.undecided.tolist():
            patches.setdefault(patch_of.item(lane), []).append(lane)
        for lanes in patches.values():
            self.rng.shuffle(lanes)
            pinned = (lane for lane in lanes if self._pin(lane, stalled))
            if not list(islice(pinned, 1 + len(lanes) // _LANES_PER_CHANGE)):
                any(map(self._change, lanes))

    def shake(self) -> None:
        lanes = range(len(self.layout.lanes))
        for lane in self.rng.sample(lanes, 1 + len(lanes) // _LANES_PER_CHANGE):
            self._change(lane)

    def harden(self, rung: Difficulty, arcs: tuple[int, ...], reached: bool) -> bool:
        """Keep decoys that leave the puzzle solvable at exactly the rung. False if it stays easier."""
        wanted = 1 + len(self.layout.islands) // _ISLANDS_PER_DECOY
        found, taken = int(reached), set[int]()
        decoys = ((cycle, counts) for cycle, counts in self.decoys(arcs) if taken.isdisjoint(cycle))
        for cycle, counts in islice(decoys, _TRIES_PER_DECOY * wanted):
            if found == wanted:
                break
            bounds, needed = self.graded(counts, rung, len(counts))
            if needed is rung and not len(bounds.undecided):
                self.counts = counts
                taken.update(cycle)
                found += 1
        return found > 0

    def decoys(self, arcs: tuple[int, ...]) -> Iterator[tuple[list[int], Counts]]:
        """Cycles, with counts whose numbers have a second arrangement that is not connected.

        Round an even cycle, taking a bridge from every other lane and adding one to the rest keeps every
        number, so counting cannot tell the two apart. Here that fills one empty lane and empties two, which
        breaks the board in two, and only a what-if that runs from break to break can see it:

            solution    0    1   1   2   1   1   1   2
            decoy       1    0   2   1   2   0   2   1
                             ^---- arc ------^
        """
        free = np.flatnonzero((self.counts == 0) & ~self.graph.crossed(self.counts))[:-1].tolist()
        self.rng.shuffle(free)
        for lane in free:
            cycle = self._cycle(lane)
            fitting = [arc for arc in arcs if 2 * arc + 2 <= len(cycle)]
            if len(cycle) % 2 or not fitting:
                continue
            gaining, losing = cycle[::2], cycle[1::2]
            for start in self.rng.sample(range(len(losing)), 2):
                breaks = [losing[start], losing[start - (fitting[0] + 1) // 2]]
                decoy, counts = self.counts.copy(), self.counts.copy()
                decoy[lane], decoy[breaks] = 1, 0
                if self.graph.groups(decoy).any():
                    counts[gaining[1:]], counts[losing], counts[breaks] = 1, 2, 1
                    yield cycle, counts

    def _cycle(self, lane: int) -> list[int]:
        """An empty lane, then the shortest way back over bridges."""
        start, end, _ = self.layout.lanes[lane]
        way_to: dict[int, list[int]] = {start: [lane]}
        waiting = deque([start])
        while end not in way_to:
            island = waiting.popleft()
            for step in self.layout.lanes_of[island]:
                first, second, _ = self.layout.lanes[step]
                if self.counts.item(step) and (other := first + second - island) not in way_to:
                    way_to[other] = [*way_to[island], step]
                    waiting.append(other)
        return way_to[end]

    def _pin(self, lane: int, stalled: Bounds) -> bool:
        """Move a lane's count as far as it goes in a direction where deduction left it in doubt."""
        count = self.counts.item(lane)
        if count > stalled.low.item(lane):
            self.counts[lane] = 0
            if not self.graph.groups(self.counts).any():
                return True
            self.counts[lane] = count
        if count < stalled.high.item(lane) and not self._is_crossed(lane):
            self.counts[lane] = 2
            return True
        return False

    def _is_crossed(self, lane: int) -> bool:
        return any(map(self.counts.item, self.layout.crossings[lane]))

    def _change(self, lane: int) -> bool:
        """Give a lane another count, unless a bridge crosses it. The islands stay connected."""
        counts = self.counts
        if self._is_crossed(lane):
            return False
        before = counts.item(lane)
        counts[lane] = 0
        if not before:
            counts[lane] = 1 + (self.rng.random() < _DOUBLE_SHARE)
        elif self.rng.random() < 0.5 or self.graph.groups(counts).any():
            counts[lane] = 3 - before
        return True
