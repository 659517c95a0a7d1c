"""The peer of the Hashi search: an OR-Tools CP-SAT model on one worker.

Connectivity is a flow from the first island. Lazy cuts do no better, because CP-SAT starts afresh after each.
"""

from ortools.sat.python import cp_model

from solver.hashi.rules import MAX_BRIDGES, Bridges, Puzzle

MAX_SECONDS = 2
"""The time allowed for one solution. Some instances would take minutes."""


def solutions(puzzle: Puzzle, limit: int) -> list[Bridges] | None:
    """Return up to `limit` solutions, or None if time runs out."""
    model = cp_model.CpModel()
    built = [model.new_bool_var("") for _ in puzzle.lanes]
    double = [model.new_bool_var("") for _ in puzzle.lanes]
    for lane, crossings in enumerate(puzzle.crossings):
        model.add_implication(double[lane], built[lane])
        for other in crossings:
            if other > lane:
                model.add_at_most_one(built[lane], built[other])
    for island, lanes in zip(puzzle.islands, puzzle.lanes_of, strict=True):
        if island.number is not None:
            model.add(sum(built[lane] + double[lane] for lane in lanes) == island.number)

    islands = len(puzzle.islands)
    for lane, (first, second, _) in enumerate(puzzle.lanes):
        number = puzzle.islands[first].number
        if number == puzzle.islands[second].number and number in (1, 2) and islands > 2:
            model.add((built if number == 1 else double)[lane] == 0)
    flow = [model.new_int_var(-islands, islands, "") for _ in puzzle.lanes]
    for lane, carried in enumerate(flow):
        model.add(carried == 0).only_enforce_if(~built[lane])
    for index, lanes in enumerate(puzzle.lanes_of[1:], 1):
        model.add(
            sum(flow[lane] if puzzle.lanes[lane].second == index else -flow[lane] for lane in lanes) == 1
        )

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = MAX_SECONDS
    found: list[Bridges] = []
    while len(found) < limit and (status := solver.solve(model)) != cp_model.INFEASIBLE:
        if status == cp_model.UNKNOWN:
            return None
        bridges = tuple(solver.value(one) + solver.value(two) for one, two in zip(built, double, strict=True))
        found.append(bridges)
        fewer = [~(built, double)[count - 1][lane] for lane, count in enumerate(bridges) if count]
        more = [(built, double)[count][lane] for lane, count in enumerate(bridges) if count < MAX_BRIDGES]
        model.add_bool_or(fewer + more)
    return found
