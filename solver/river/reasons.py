"""Why a crossing is a good one: what goes wrong with the tempting others, or else what it makes possible."""

from collections.abc import Iterator
from itertools import combinations

from solver.errors import IllegalMove
from solver.river.rules import Move, Position, check_boat, cross
from solver.river.search import best_moves
from solver.river.words import danger_text, group_text


def reason(position: Position, move: Move) -> str:
    """For a crossing that begins a shortest win."""
    after = cross(position, move)
    if after.won:
        return "All who are left can cross together."
    return _danger(position, move) or (
        _after_return(after) if position.boat_across else _after_landing(after)
    )


def _danger(position: Position, move: Move) -> str:
    """It is tempting to take more across, or fewer back. Failing such crews, the rivals are of this size."""
    level, back = position.level, position.boat_across
    others = [crew for crew in _crews(position) if level.names(crew) != level.names(move)]
    greedier = [crew for crew in others if (len(crew) < len(move) if back else len(crew) > len(move))]
    if greedier:
        parts = [crew for crew in greedier if level.names(crew) < level.names(move)]
        cases = [(greedier, f"No {'smaller' if back else 'larger'} crew is safe"), (parts, "None can stay")]
    else:
        cases = [([crew for crew in others if len(crew) == len(move)], "No other crew of this size is safe")]
    for rivals, summary in cases:
        if rivals and all(cross(position, crew).lost for crew in rivals):
            example = _example(position, move, rivals)
            return f"{summary}: if {example}" if len(rivals) > 1 else f"If {example}"
    return ""


def _example(position: Position, move: Move, rivals: list[Move]) -> str:
    rival = min(rivals, key=lambda crew: len(crew ^ move))
    meal = cross(position, rival).meal
    assert meal is not None
    how = "alone" if len(rival) == 1 < len(move) else "instead"
    return f"{group_text(position.level, rival)} went {how}, {danger_text(position.level, meal)}."


def _after_landing(position: Position) -> str:
    level, returning = position.level, best_moves(position)[0]
    staying = position.across - returning
    who = group_text(level, staying) if len(level.names(staying)) < 3 else str(len(staying))
    left = f", and leaves {who} safely across" if staying else ""
    return f"That lets {group_text(level, returning)} bring the boat back{left}."


def _after_return(position: Position) -> str:
    level, leaving = position.level, best_moves(position)[0]
    return f"The boat is needed on the near bank, so that {group_text(level, leaving)} can cross next."


def _crews(position: Position) -> Iterator[Move]:
    """Those with which the boat will go. Crews that only swap like figures count as one."""
    level, seen = position.level, set()
    for size in range(1, level.seats + 1):
        for figures in combinations(sorted(position.with_boat), size):
            if (names := tuple(level.figures[figure].name for figure in figures)) in seen:
                continue
            seen.add(names)
            try:
                check_boat(position, frozenset(figures))
            except IllegalMove:
                continue
            yield frozenset(figures)
