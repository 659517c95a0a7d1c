"""Who is in the boat before it crosses. To the rules they are all still on the bank."""

from itertools import accumulate

from solver.errors import IllegalMove
from solver.messages import say
from solver.river.rules import Move, Position, Puzzle, check_boat


def capacity(puzzle: Puzzle) -> int:
    """The most figures that the boat can take at once."""
    loads = accumulate(sorted(role.weight for role in puzzle.figures)[: puzzle.seats])
    return max(1, sum(puzzle.max_weight is None or load <= puzzle.max_weight for load in loads))


def staying_aboard(position: Position, move: Move) -> list[int]:
    """A passenger who must row back, since nobody else on that bank can."""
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
    """The same crossing, keeping those aboard who are like its passengers: one goat is as good as another."""
    crew = set(move)
    for rider in set(aboard) - move:
        if alike := [other for other in crew - set(aboard) if puzzle.figures[other] == puzzle.figures[rider]]:
            crew ^= {rider, max(alike)}
    return frozenset(crew)


def load(puzzle: Puzzle, aboard: list[int]) -> tuple[str, bool]:
    """The boat's load against what it holds, and whether that is too much."""
    seats, crowded = (
        say("Seats {taken} / {seats}", taken=len(aboard), seats=puzzle.seats),
        len(aboard) > puzzle.seats,
    )
    if puzzle.max_weight is None:
        return seats, crowded
    weight = sum(puzzle.figures[figure].weight for figure in aboard)
    heavy = weight > puzzle.max_weight
    return seats if crowded and not heavy else say(
        "Weight {weight} / {max_weight}", weight=weight, max_weight=puzzle.max_weight
    ), crowded or heavy
