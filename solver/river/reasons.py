"""Why a crossing is a good one: what goes wrong with the tempting others, or else what it makes possible."""

from collections.abc import Iterator
from itertools import combinations

from solver.errors import IllegalMove
from solver.river import words
from solver.river.rules import Move, Position, check_boat, cross
from solver.river.search import best_moves


def reason(position: Position, move: Move) -> str:
    """Tell why a crossing that begins a shortest win is a good one."""
    after = cross(position, move)
    if after.won:
        return words.ALL_CAN_CROSS
    for kind, rivals in _rivals(position, move).items():
        if rivals and all(cross(position, crew).lost for crew in rivals):
            example = min(rivals, key=lambda crew: len(crew ^ move))
            meal = cross(position, example).meal
            assert meal is not None
            return words.rival_text(position.level, move, kind if len(rivals) > 1 else "only", example, meal)
    following = best_moves(after)[0]
    if position.boat_across:
        return words.departure_text(position.level, following)
    return words.return_text(position.level, following, after.across - following)


def _rivals(position: Position, move: Move) -> dict[words.Rivals, list[Move]]:
    """Return the tempting crews, which take more across or fewer back, or else the others of its size."""
    level = position.level
    others = [crew for crew in _crews(position) if level.names(crew) != level.names(move)]
    if position.boat_across and (smaller := [crew for crew in others if len(crew) < len(move)]):
        return {
            "smaller": smaller,
            "part": [crew for crew in smaller if level.names(crew) < level.names(move)],
        }
    if not position.boat_across and (larger := [crew for crew in others if len(crew) > len(move)]):
        return {"larger": larger}
    return {"same size": [crew for crew in others if len(crew) == len(move)]}


def _crews(position: Position) -> Iterator[Move]:
    """Yield the crews with which the boat will go. Crews that only swap like figures count as one."""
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
