"""Who is in the boat before it crosses. To the rules they are all still on the bank."""

from itertools import accumulate

from solver.errors import IllegalMove
from solver.river.rules import Level, Move, Position, check_boat


def capacity(level: Level) -> int:
    """The most figures that the boat can take at once."""
    loads = accumulate(sorted(role.weight for role in level.figures)[: level.seats])
    return max(1, sum(level.max_weight is None or load <= level.max_weight for load in loads))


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


def crew_for(level: Level, move: Move, aboard: list[int]) -> Move:
    """The same crossing, keeping those aboard who are like its passengers: one goat is as good as another."""
    crew = set(move)
    for rider in set(aboard) - move:
        if alike := [other for other in crew - set(aboard) if level.figures[other] == level.figures[rider]]:
            crew ^= {rider, max(alike)}
    return frozenset(crew)


def load(level: Level, aboard: list[int]) -> tuple[str, bool]:
    """The boat's load against what it holds, and whether that is too much."""
    seats, crowded = f"Seats {len(aboard)} / {level.seats}", len(aboard) > level.seats
    if level.max_weight is None:
        return seats, crowded
    weight = sum(level.figures[figure].weight for figure in aboard)
    heavy = weight > level.max_weight
    return seats if crowded and not heavy else f"Weight {weight} / {level.max_weight}", crowded or heavy
