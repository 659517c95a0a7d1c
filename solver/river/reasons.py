"""Why a crossing is a good one: what goes wrong with the tempting others, or else what it makes possible."""

from collections.abc import Iterator
from itertools import combinations

from solver.errors import IllegalMove
from solver.messages import capitalised, say, say_counted, side_by_side
from solver.river.rules import Move, Position, check_boat, cross
from solver.river.search import best_moves
from solver.river.words import about_meal, group_text

_EXAMPLES = {
    ("eats", True): say_counted(
        "if {crew} went alone, {eaters} would eat {prey} {place}.",
        "if {crew} went alone, {eaters} would eat {prey} {place}.",
    ),
    ("eats", False): say_counted(
        "if {crew} went instead, {eaters} would eat {prey} {place}.",
        "if {crew} went instead, {eaters} would eat {prey} {place}.",
    ),
    ("scolds", True): say_counted(
        "if {crew} went alone, {eaters} would scold {prey} {place}.",
        "if {crew} went alone, {eaters} would scold {prey} {place}.",
    ),
    ("scolds", False): say_counted(
        "if {crew} went instead, {eaters} would scold {prey} {place}.",
        "if {crew} went instead, {eaters} would scold {prey} {place}.",
    ),
    ("robs", True): say_counted(
        "if {crew} went alone, {eaters} would rob {prey} {place}.",
        "if {crew} went alone, {eaters} would rob {prey} {place}.",
    ),
    ("robs", False): say_counted(
        "if {crew} went instead, {eaters} would rob {prey} {place}.",
        "if {crew} went instead, {eaters} would rob {prey} {place}.",
    ),
    ("courts", True): say_counted(
        "if {crew} went alone, {eaters} would court {prey} {place}.",
        "if {crew} went alone, {eaters} would court {prey} {place}.",
    ),
    ("courts", False): say_counted(
        "if {crew} went instead, {eaters} would court {prey} {place}.",
        "if {crew} went instead, {eaters} would court {prey} {place}.",
    ),
}
"""By the verb, and by whether the rival goes alone. The count is that of the eaters."""


def reason(position: Position, move: Move) -> str:
    """For a crossing that begins a shortest win."""
    after = cross(position, move)
    if after.won:
        return say("All who are left can cross together.")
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
        no_better = say("No smaller crew is safe:") if back else say("No larger crew is safe:")
        cases = [(greedier, no_better), (parts, say("None can stay:"))]
    else:
        cases = [
            ([crew for crew in others if len(crew) == len(move)], say("No other crew of this size is safe:"))
        ]
    for rivals, summary in cases:
        if rivals and all(cross(position, crew).lost for crew in rivals):
            example = _example(position, move, rivals)
            return side_by_side([summary, example]) if len(rivals) > 1 else capitalised(example)
    return ""


def _example(position: Position, move: Move, rivals: list[Move]) -> str:
    rival = min(rivals, key=lambda crew: len(crew ^ move))
    meal = cross(position, rival).meal
    assert meal is not None
    example = _EXAMPLES[position.level.verb_of(meal.threat), len(rival) == 1 < len(move)]
    return about_meal(example, position.level, meal).of(crew=group_text(position.level, rival))


def _after_landing(position: Position) -> str:
    level, returning = position.level, best_moves(position)[0]
    staying = position.across - returning
    if not staying:
        sentence = say("That lets {crew} bring the boat back.")
    elif len(level.names(staying)) < 3:
        sentence = say(
            "That lets {crew} bring the boat back, and leaves {who} safely across.",
            who=group_text(level, staying),
        )
    else:
        sentence = say(
            "That lets {crew} bring the boat back, and leaves {number} safely across.", number=len(staying)
        )
    return sentence.of(crew=group_text(level, returning))


def _after_return(position: Position) -> str:
    level, leaving = position.level, best_moves(position)[0]
    return say(
        "The boat is needed on the near bank, so that {crew} can cross next.", crew=group_text(level, leaving)
    )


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
