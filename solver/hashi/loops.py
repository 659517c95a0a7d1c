"""The loops that bridges form, which one variant forbids. A double bridge is not a loop."""

from collections.abc import Sequence

from solver.hashi.rules import Puzzle


def loops(puzzle: Puzzle, bridges: Sequence[int]) -> list[list[int]]:
    """Return loops as their lanes: one for each bridged lane that a spanning forest leaves out.

    Every lane that lies on any loop is in one of these.
    """
    depth: dict[int, int] = {}
    way_up: dict[int, tuple[int, int]] = {}
    """The lane towards the root and the island at its end, for each island but a root."""
    for root in range(len(puzzle.islands)):
        if root in depth:
            continue
        depth[root], reached = 0, [root]
        for island in reached:
            for lane in puzzle.lanes_of[island]:
                if bridges[lane] > 0 and (other := puzzle.other_end(lane, island)) not in depth:
                    depth[other], way_up[other] = depth[island] + 1, (lane, island)
                    reached.append(other)
    forest = {lane for lane, _ in way_up.values()}
    found = []
    for lane, (one, other, _) in enumerate(puzzle.lanes):
        if bridges[lane] > 0 and lane not in forest:
            found.append([lane])
            while one != other:
                one, other = (one, other) if depth[one] >= depth[other] else (other, one)
                step, one = way_up[one]
                found[-1].append(step)
    return found


def way_round(puzzle: Puzzle, bridges: Sequence[int], lane: int) -> list[int]:
    """Return the shortest way over bridges between the ends of an empty lane, which must be in one group."""
    start, end, _ = puzzle.lanes[lane]
    way_to: dict[int, list[int]] = {start: []}
    reached = [start]
    for island in reached:
        for step in puzzle.lanes_of[island]:
            if bridges[step] > 0 and (other := puzzle.other_end(step, island)) not in way_to:
                way_to[other] = [*way_to[island], step]
                reached.append(other)
        if end in way_to:
            break
    return way_to[end]
