"""Choose the bridge counts of a layout so that its numbers need exactly one rung.

Deduction is run up to the rung. Where it stalls, the puzzle is ambiguous or too hard, so one lane in each
undecided patch gets another count and the rest of the board stays. A board that is then too easy is shaken
(for medium), or for hard and expert is given decoys or bred: changed a lane at a time, keeping each change
that leaves the easier rungs no less to be stuck on.
"""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import numpy as np

from solver.difficulty import Difficulty
from solver.hashi.graph import Bounds, Counts, graph_of
from solver.hashi.loops import way_round
from solver.hashi.rules import Position, Puzzle
from solver.hashi.whatif import climb, refute

_DOUBLE_SHARE = 0.3
"""The share of new bridges that are double, under the usual rules."""
_EMPTYING_SHARE = 0.5
"""The share of changes to a bridged lane that empty it, if the islands stay connected."""
_LOOP_SHARE = 0.25
"""The share of the free lanes outside the tree that start with bridges."""
_MAX_REPAIRS = 60
_LANES_PER_CHANGE = 8
"""The lanes of a patch, or of a shaken board, for each one that is changed."""
_MOST_CHANGES_AT_ONCE = 3
"""The most neighbouring lanes that one step of breeding changes."""
_MAX_SUPPOSED = 30
"""The most undecided lanes for a what-if. With more, repairing is cheaper than supposing."""
_ISLANDS_PER_DECOY = 100
_TRIES_PER_DECOY = 6
_PATIENCE = 25
"""The number of changes in a row that may bring a bred puzzle no nearer to its rung."""
_DECOY_ARCS = {Difficulty.HARD: (3,), Difficulty.EXPERT: (7, 5)}
"""The lanes between a decoy's two breaks, the short way round. More of them make a longer what-if."""


def tuned(
    layout: Puzzle, tree: list[bool], rung: Difficulty, rng: random.Random, is_bred: bool = False
) -> Puzzle | None:
    """Return the layout with its numbers, or None if it does not come right soon."""
    draft = _Draft(layout, tree, rng)
    is_bred = is_bred or layout.variant.max_bridges == 1  # Decoys need double bridges.
    arcs = None if is_bred else _DECOY_ARCS.get(rung)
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
        elif is_bred:
            return draft.puzzle() if draft.breed(rung) else None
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
            self.counts[lane] = self._random_count()
        for lane, in_tree in enumerate(tree):
            if not in_tree and rng.random() < _LOOP_SHARE:
                self._change(lane)

    def puzzle(self) -> Puzzle:
        numbers = self.graph.total(self.counts)
        islands = (island._replace(number=numbers.item(i)) for i, island in enumerate(self.layout.islands))
        return replace(self.layout, islands=tuple(islands))

    def graded(self, counts: Counts, top: Difficulty, max_supposed: int) -> tuple[Bounds, Difficulty]:
        """Return what deduction finds from the numbers of these counts, and the highest rung needed."""
        numbers = self.graph.total(counts)
        graph = replace(self.graph, least=numbers, most=numbers)
        cheap = top if top is Difficulty.EASY else Difficulty.MEDIUM
        bounds, needed = climb(graph, self.empty, counts[:, 0], cheap)
        if top is not cheap and 0 < len(bounds.undecided) <= max_supposed:
            return climb(graph, bounds, counts[:, 0], top)
        return bounds, needed

    def repair(self, stalled: Bounds) -> None:
        """Change a few lanes in each patch of those that deduction left undecided."""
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

    def breed(self, rung: Difficulty) -> bool:
        """Change lanes near where the easier rungs stall. Say whether the puzzle comes to need the rung."""
        best, stuck = self._left_undecided(rung, []) or ([], [])
        in_vain = 0
        while in_vain < _PATIENCE:
            before = self.counts.copy()
            near = self.rng.choice(stuck or range(len(self.layout.lanes)))
            for _ in range(self.rng.randint(1, _MOST_CHANGES_AT_ONCE)):
                near = self.rng.choice(self.layout.lanes_of[self.rng.choice(self.layout.lanes[near][:2])])
                self._change(near)
            if not stuck:
                self.shake()
            found = self._left_undecided(rung, best) if (self.counts != before).any() else None
            in_vain = 0 if found and found[0] > best else in_vain + 1
            if found is None:
                self.counts = before
                continue
            best, stuck = found
            if best[0]:
                return True
        return False

    def _left_undecided(
        self, rung: Difficulty, to_match: list[float]
    ) -> tuple[list[float], list[int]] | None:
        """Count the lanes that each lower rung leaves undecided, from the highest, and list the last of them.

        Return None if that falls short of `to_match`, or if the rung itself does not finish.
        """
        numbers, solution = self.graph.total(self.counts), self.counts[:, 0]
        graph, bounds = replace(self.graph, least=numbers, most=numbers), self.empty
        left: list[float] = []
        stuck: list[int] = []
        for lower in list(Difficulty)[: rung.rank]:
            if lower is Difficulty.HARD and left[0]:
                # The fewer short what-ifs there are to choose from, the nearer the puzzle is to having none.
                refuted = refute(graph, bounds, solution, deep=False)
                left[0] /= 1 + len(refuted.lane)
                bounds = refuted.ruled_out(bounds)
            if len(bounds.undecided):
                bounds, _ = climb(graph, bounds, solution, lower)
            left.insert(0, len(bounds.undecided))
            stuck = bounds.undecided.tolist() or stuck
        if left < to_match or (left[0] and len(climb(graph, bounds, solution, rung)[0].undecided)):
            return None
        return left, stuck

    def harden(self, rung: Difficulty, arcs: tuple[int, ...], reached: bool) -> bool:
        """Keep decoys that leave the puzzle solvable at exactly the rung. Say whether it needs that."""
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
        """Yield cycles, with counts whose numbers have a second arrangement that is not connected.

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
            cycle = [lane, *self._way_round(lane)]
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

    def _way_round(self, lane: int) -> list[int]:
        return way_round(self.layout, self.counts[:, 0].tolist(), lane)

    def _pin(self, lane: int, stalled: Bounds) -> bool:
        """Move a lane's count as far as it goes in a direction where deduction left it in doubt."""
        count = self.counts.item(lane)
        if count > stalled.low.item(lane):
            self.counts[lane] = 0
            if not self.graph.groups(self.counts).any():
                return True
            self.counts[lane] = count
        if count < stalled.high.item(lane) and not self._is_crossed(lane):
            self._build(lane, self.graph.max_bridges)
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
            self._build(lane, self._random_count())
        elif self.rng.random() < 1 - _EMPTYING_SHARE or self.graph.groups(counts).any():
            others = [count for count in range(1, self.graph.max_bridges + 1) if count != before] or [before]
            counts[lane] = self.rng.choice(others) if len(others) > 1 else others[0]
        return counts.item(lane) != before

    def _random_count(self) -> int:
        most = self.graph.max_bridges
        return self.rng.randint(1, most) if most != 2 else 1 + (self.rng.random() < _DOUBLE_SHARE)

    def _build(self, lane: int, count: int) -> None:
        """Build on a lane. If that makes a forbidden loop, open the loop somewhere else."""
        if self.layout.variant.no_loops and not self.counts.item(lane):
            self.counts[self.rng.choice(self._way_round(lane))] = 0
        self.counts[lane] = count
