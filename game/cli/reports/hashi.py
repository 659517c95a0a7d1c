"""What `millpond solve` says about a Hashi. It judges the puzzle, whatever bridges were saved with it."""

from itertools import islice

from game.cli.reports.report import Report, numbered
from solver.errors import GaveUp
from solver.hashi import hints, search
from solver.hashi.budget import Budget
from solver.hashi.diagnosis import diagnose
from solver.hashi.rules import USUAL, Bridges, Position, Puzzle
from solver.hashi.survey import survey
from solver.messages import laid_out, say, say_counted, side_by_side

_CELL_WIDTH = 4
"""The number of characters from one column of the drawing to the next."""
_PRINTING_WORK = 5
"""The units of the budget that each cell of a solution costs."""
_ACROSS = {1: "-", 2: "=", 3: "#", 4: "@"}
_UPRIGHT = {1: "|", 2: "H", 3: "#", 4: "@"}
_LEGENDS = {3: say("# is three bridges."), 4: say("# is three bridges, and @ is four.")}


def report(position: Position, *, explain: bool, max_solutions: int) -> Report:
    puzzle, budget = position.puzzle, Budget.for_search()
    verdict = survey(puzzle, budget)
    found = [] if verdict.solution is None else [verdict.solution]
    if found and not verdict.unique and max_solutions > 1:
        found = _several(puzzle, max_solutions, budget)
    reason = None if found else diagnose(puzzle)
    explained = hints.explain(Position.empty(puzzle), found[0]) if explain and found else []
    steps = [(_located(puzzle, step), *(_located(puzzle, link) for link in step.chain)) for step in explained]
    fields: dict[str, object] = {
        "kind": "hashi",
        "solvable": bool(found),
        "unique": verdict.unique if found else None,
        "difficulty": verdict.difficulty,
        "bridges": _listed(puzzle, found[0]) if found else None,
    }
    if puzzle.variant != USUAL:
        fields |= puzzle.variant._asdict()
    if reason and reason.text and explain:
        fields["reason"] = reason.text
        fields["suspects"] = [list(puzzle.islands[island].cell) for island in reason.suspects]
    if max_solutions > 1:
        fields["solutions"] = [_listed(puzzle, bridges) for bridges in found] or None
    if explain:
        fields["steps"] = [" ".join(step) for step in steps] if found else None

    summary = say("several solutions") if found else say("no solution")
    if verdict.unique and verdict.difficulty:
        summary = say("one solution, {grade}", grade=verdict.difficulty.word)
    if puzzle.variant == USUAL:
        heading = say("Hashi {size}: {verdict}")
    else:
        heading = say("Hashi {size} with {variant}: {verdict}", variant=str(puzzle.variant))
    lines: list[str] = [heading.of(size=f"{puzzle.width}x{puzzle.height}", verdict=summary)]
    if reason and reason.text:
        lines.append(reason.text)
    for index, bridges in enumerate(found or [Position.empty(puzzle).bridges], 1):
        lines += ["", say("Solution {number}:", number=index)] if len(found) > 1 else [""]
        lines += _drawn(puzzle, bridges)
    if found and puzzle.variant.max_bridges in _LEGENDS:
        lines += ["", _LEGENDS[puzzle.variant.max_bridges]]
    if steps:
        lines.append("")
    for number, (text, *chain) in enumerate(steps, 1):
        lines += [numbered(number, text), *(laid_out("       {link}", link=link) for link in chain)]
    return Report(fields, lines)


def _several(puzzle: Puzzle, most: int, budget: Budget) -> list[Bridges]:
    """Find up to `most` solutions. Running out of budget is an error, for a short list would seem whole."""
    found = []
    try:
        for solution in islice(search.each_solution(Position.empty(puzzle), budget), most):
            budget.spend(_PRINTING_WORK * puzzle.width * puzzle.height)
            found.append(solution)
    except GaveUp as error:
        so_far = say_counted(
            "It had found {found} of the {count} solution asked for.",
            "It had found {found} of the {count} solutions asked for.",
            found=len(found),
            count=most,
        )
        raise GaveUp(side_by_side([str(error), so_far])) from error
    return found


def _listed(puzzle: Puzzle, bridges: Bridges) -> list[list[int]]:
    built = ((*puzzle.ends(lane), count) for lane, count in enumerate(bridges) if count)
    return [[*first, *second, count] for first, second, count in built]


def _located(puzzle: Puzzle, part: hints.Step | hints.Link) -> str:
    """Return a hint's text with the row and column of the island that the game would highlight."""
    if not part.islands:
        return part.text
    island = puzzle.islands[part.islands[0]]
    return say(
        "Row {row}, column {column}: {text}", row=island.row + 1, column=island.column + 1, text=part.text
    )


def _drawn(puzzle: Puzzle, bridges: Bridges) -> list[str]:
    """Draw the board in text, spread out so that a bridge fits between islands that touch."""
    rows = [[" "] * (_CELL_WIDTH * puzzle.width) for _ in range(2 * puzzle.height - 1)]
    for row in rows[::2]:
        row[::_CELL_WIDTH] = "." * puzzle.width
    for top, left, bottom, right, count in _listed(puzzle, bridges):
        for y in range(2 * top, 2 * bottom + 1):
            for x in range(_CELL_WIDTH * left, _CELL_WIDTH * right + 1):
                rows[y][x] = (_ACROSS if top == bottom else _UPRIGHT)[count]
    for island in puzzle.islands:
        number, left = str(island.number or "?"), _CELL_WIDTH * island.column
        rows[2 * island.row][left : left + len(number)] = number
    return ["".join(row).rstrip() for row in rows]
