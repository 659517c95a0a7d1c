"""Who is in the boat before it crosses. To the rules they are all still on the bank."""

from itertools import accumulate

from solver.errors import IllegalMove
from solver.messages import say
from solver.river.rules import Move, Position, Puzzle, check_boat


def capacity(puzzle: Puzzle) -> int:
    """Return the most figures that the boat can take at once."""
    loads = accumulate(sorted(role.weight for role in puzzle.figures)[: puzzle.seats])
    return max(1, sum(puzzle.max_weight is None or load <= puzzle.max_weight for load in loads))


def staying_aboard(position: Position, move: Move) -> list[int]:
    """Return who stays in the boat: the only rower on that bank, or all after a meal on board."""
    if position.meal and position.meal.place == "boat":
        return sorted(move)
    rowers = [figure for figure in position.with_boat if position.level.figures[figure].rows]
    return rowers if len(rowers) == 1 and not position.won else []


def can_cross(position: Position, aboard: list[int]) -> bool:
    try:
        check_boat(position, frozenset(aboard))
    except IllegalMove:
        return False
    return True


def crew_for(puzzle: Puzzle, move: Move, aboard: list[int]) -> Move:
    """Return the same crossing, keeping those aboard who are like its passengers: any goat will do."""
    crew = set(move)
    for rider in set(aboard) - move:
        if alike := [other for other in crew - set(aboard) if puzzle.figures[other] == puzzle.figures[rider]]:
            crew ^= {rider, max(alike)}
    return frozenset(crew)


def load(puzzle: Puzzle, aboard: list[int]) -> tuple[str, bool]:
    """Return the boat's load against what it holds, in words, and whether that is too much."""
    crowded = len(aboard) > puzzle.seats
    if puzzle.max_weight is not None:
        weight = sum(puzzle.figures[figure].weight for figure in aboard)
        heavy = weight > puzzle.max_weight
        if heavy or not crowded:
            return say("Weight {weight} / {max_weight}", weight=weight, max_weight=puzzle.max_weight), heavy
    return say("Seats {taken} / {seats}", taken=len(aboard), seats=puzzle.seats), crowded
