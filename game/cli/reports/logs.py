"""What `millpond solve` says about an etude."""

from collections.abc import Iterator
from itertools import islice

from game.cli.reports.report import Report, numbered
from levels.logs import to_code
from solver.logs.plan import Plan, plan
from solver.logs.rules import Move, Position, push
from solver.logs.search import Analysis, analyse, slides
from solver.messages import laid_out, say, side_by_side


def report(position: Position, *, explain: bool, max_solutions: int) -> Report:
    analysis = analyse(position)
    found = [" ".join(map(str, moves)) for moves in islice(_solutions(analysis), max_solutions)]
    plans = list(_plans(analysis)) if explain else []
    steps = [each.remarks[-1].text for each in plans]
    aims = _new_aims(plans)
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
        fields["aims"] = aims or None

    verdict = say("par {par}", par=analysis.par) if found else say("no solution")
    heading = say(
        "Logs and Mines {size}: {verdict}", size=f"{position.width}x{position.height}", verdict=verdict
    )
    lines = [heading, "", *to_code(position).split()]
    if found:
        lines += ["", *found]
    if steps:
        lines.append("")
    for number, (aim, step) in enumerate(zip(aims, steps, strict=True), 1):
        lines += [laid_out("     {aim}", aim=aim)] * bool(aim)
        lines.append(numbered(number, step))
    return Report(fields, lines)


def _solutions(analysis: Analysis) -> Iterator[list[Move]]:
    """Yield all the shortest solutions, beginning with the one that the hints follow."""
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
                yield [slide.move, *rest]


def _plans(analysis: Analysis) -> Iterator[Plan]:
    position = analysis.start
    while step := plan(analysis, position):
        yield step
        position = push(position, step.move).after


def _new_aims(plans: list[Plan]) -> list[str]:
    """Return each move's obstacle and subgoal. That is empty for a capture, or if the subgoal is not new."""
    aims, subgoal = [], None
    for _, (obstacle, second, *_) in plans:
        is_new = second.ghosts and second.ghosts != subgoal
        aims.append(side_by_side([obstacle.text, second.without_board()]) if is_new else "")
        subgoal = second.ghosts
    return aims
