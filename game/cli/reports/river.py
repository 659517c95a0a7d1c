"""What `millpond solve` says about a river crossing."""

from game.cli.reports.report import Report, numbered
from solver.messages import say, side_by_side
from solver.river import search
from solver.river.rules import Move, Position, cross, move_text
from solver.river.words import group_text, rules_text


def report(position: Position, *, explain: bool, max_solutions: int) -> Report:
    puzzle = position.level
    found = search.solutions(position, max_solutions)
    texts = [[move_text(puzzle, move) for move in moves] for moves in found]
    fields: dict[str, object] = {
        "kind": "river",
        "solvable": bool(found),
        "par": len(found[0]) if found else None,
        "moves": texts[0] if found else None,
    }
    if max_solutions > 1:
        fields["solutions"] = texts or None
    if explain:
        fields["steps"] = _steps(position, found[0], with_banks=True) if found else None

    verdict = say("par {par}", par=len(found[0])) if found else say("no solution")
    lines = [say("River crossing: {verdict}", verdict=verdict), rules_text(puzzle)]
    for index, moves in enumerate(found, 1):
        lines += ["", say("Solution {number}:", number=index)] if len(found) > 1 else [""]
        steps = _steps(position, moves, with_banks=explain)
        lines += (numbered(number, step) for number, step in enumerate(steps, 1))
    return Report(fields, lines)


def _steps(position: Position, moves: list[Move], *, with_banks: bool) -> list[str]:
    puzzle, steps = position.level, list[str]()
    for move in moves:
        way = say("Back: {crew}.") if position.boat_across else say("Across: {crew}.")
        step = way.of(crew=group_text(puzzle, move))
        position = cross(position, move)
        if with_banks:
            near, far = (
                group_text(puzzle, bank) or say("nobody")
                for bank in (puzzle.everyone - position.across, position.across)
            )
            step = side_by_side([step, say("Near bank: {near}. Far bank: {far}.", near=near, far=far)])
        steps.append(step)
    return steps
