"""New puzzles with one solution that need exactly the rung asked for."""

import random

from solver.difficulty import Difficulty
from solver.errors import BadInput, GaveUp
from solver.hashi.rules import Puzzle

MIN_SIDE, MAX_SIDE = 5, 40
SMALLEST = {Difficulty.EASY: 5, Difficulty.MEDIUM: 5, Difficulty.HARD: 5, Difficulty.EXPERT: 9}
"""For each rung, the least that the shorter side may be."""
MIN_DENSITY = 0.25
MAX_LAYOUTS = 100_000
"""A hundred times what the rarest kind, a small expert board, takes on average."""


def grades(width: int, height: int) -> tuple[Difficulty, ...]:
    """The difficulties that can be made at this size."""
    if max(width, height) > MAX_SIDE:
        return ()
    return tuple(grade for grade, side in SMALLEST.items() if min(width, height) >= side)


def generate(width: int, height: int, difficulty: Difficulty, seed: int) -> Puzzle:
    # Imported here so that asking for `grades` does not load the solver.
    from solver.hashi.layout import grow
    from solver.hashi.repair import tuned

    if not grades(width, height):
        sizes = f"{MIN_SIDE}x{MIN_SIDE} to {MAX_SIDE}x{MAX_SIDE}"
        raise BadInput(f"Hashi is generated from {sizes}, not at {width}x{height}.")
    if difficulty not in grades(width, height):
        side = SMALLEST[difficulty]
        raise BadInput(f"The smallest {difficulty} Hashi is {side}x{side}, so {width}x{height} is too small.")
    rng = random.Random(f"{width}x{height} {difficulty} {seed}")
    for _ in range(MAX_LAYOUTS):
        layout, tree = grow(width, height, rng)
        if _fills_board(layout) and (puzzle := tuned(layout, tree, difficulty, rng)):
            return puzzle
    raise GaveUp(
        f"No {difficulty} {width}x{height} Hashi turned up in {MAX_LAYOUTS:,} layouts. Try another seed."
    )


def _fills_board(layout: Puzzle) -> bool:
    rows, columns, _ = zip(*layout.islands, strict=True)
    return (
        len(layout.islands) >= MIN_DENSITY * layout.width * layout.height
        and {0, layout.height - 1} <= set(rows)
        and {0, layout.width - 1} <= set(columns)
    )
