"""What `millpond solve` says about an etude."""

from collections.abc import Iterator
from itertools import islice

from game.cli.reports.report import Report
from levels.logs import to_grid
from solver.logs.hints import hint
from solver.logs.rules import Move, Position, push
from solver.logs.search import Analysis, analyse, slides


def report(position: Position, *, explain: bool, max_solutions: int) -> Report:
    analysis = analyse(position)
    found = [" ".join(map(str, moves)) for moves in islice(_solutions(analysis), max_solutions)]
    steps = list(_reasons(analysis)) if explain else []
    fields: dict[str, object] = {
        "kind": "logs",
        "solvable": bool(found),
        "par": analysis.par,
        "moves": found[0].split() if found else None,
    }
    if max_solutions > 1:
        fields["solutions"] = [moves.split() for moves in found] or None
    if explain:
        fields["steps"] = steps or None

    verdict = f"par {analysis.par}" if found else "no solution"
    lines = [f"Logs and Mines {position.width}x{position.height}: {verdict}", "", *to_grid(position).split()]
    if found:
        lines += ["", *found]
    if steps:
        lines += ["", *(f"{number:3}. {step}" for number, step in enumerate(steps, 1))]
    return Report(fields, "\n".join(lines))


def _solutions(analysis: Analysis) -> Iterator[list[Move]]:
    """All the shortest ones, beginning with the one that the hints follow."""
    first = analysis.solution(analysis.start)
    if first is not None:
        yield first
        yield from (moves for moves in _shortest(analysis, analysis.start, len(first)) if moves != first)


def _shortest(analysis: Analysis, position: Position, distance: int) -> Iterator[list[Move]]:
    if not distance:
        yield []
    for slide in slides(position):
        if analysis.distance(slide.after) == distance - 1:
            for rest in _shortest(analysis, slide.after, distance - 1):
                yield [Move(slide.log.label, slide.direction), *rest]


def _reasons(analysis: Analysis) -> Iterator[str]:
    position = analysis.start
    while step := hint(analysis, position):
        yield step.reason
        position = push(position, step.move).after
