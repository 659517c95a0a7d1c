"""New puzzles with one solution that need exactly the rung asked for."""

import random
from dataclasses import replace

from solver.difficulty import Difficulty
from solver.errors import BadInput, GaveUp
from solver.hashi.rules import BRIDGE_LIMITS, USUAL, Puzzle, Variant
from solver.messages import say

MIN_SIDE, MAX_SIDE = 5, 40
SMALLEST = {Difficulty.EASY: 5, Difficulty.MEDIUM: 5, Difficulty.HARD: 5, Difficulty.EXPERT: 9}
"""The least that the shorter side may be, for each rung."""
_SMALLEST_WITH_SINGLES = {Difficulty.EASY: 5, Difficulty.MEDIUM: 7, Difficulty.HARD: 15}
_SMALLEST_WITH_SINGLES_AND_NO_LOOPS = _SMALLEST_WITH_SINGLES | {Difficulty.MEDIUM: 10}
"""The least sides with single bridges, which leave little room for doubt and next to none for a what-if."""
_BRED_SHARE = 0.4
"""The share of seeds that breed their expert. Decoys are several times quicker, but are much alike."""
_CELLS_TO_BREED = 2_000
"""The cells of failed layouts after which such a seed falls back on decoys."""
MIN_DENSITY = 0.25
"""The least share of the cells that are islands."""
MAX_LAYOUTS = 100_000
"""The layouts to try: a hundred times what the rarest kind, a small expert board, takes on average."""


def grades(width: int, height: int, variant: Variant = USUAL) -> tuple[Difficulty, ...]:
    """Return the difficulties that can be made at this size."""
    if max(width, height) > MAX_SIDE or variant.max_bridges not in BRIDGE_LIMITS:
        return ()
    return tuple(grade for grade, side in _smallest(variant).items() if min(width, height) >= side)


def _smallest(variant: Variant) -> dict[Difficulty, int]:
    if variant.max_bridges > 1:
        return SMALLEST
    return _SMALLEST_WITH_SINGLES_AND_NO_LOOPS if variant.no_loops else _SMALLEST_WITH_SINGLES


def generate(
    width: int,
    height: int,
    difficulty: Difficulty,
    seed: int,
    variant: Variant = USUAL,
    *,
    bred: bool | None = None,
) -> Puzzle:
    """Make a puzzle. `bred` says how an expert is made hard (see `repair`); by default the seed chooses."""
    # Imported here so that asking for `grades` does not load the solver.
    from solver.hashi.layout import grow
    from solver.hashi.repair import tuned

    size = f"{width}x{height}"
    if variant.max_bridges not in BRIDGE_LIMITS:
        raise BadInput(
            say("A pair of islands takes from 1 to 4 bridges, not {number}.", number=variant.max_bridges)
        )
    if not grades(width, height):
        raise BadInput(
            say(
                "Hashi is generated from {least}x{least} to {most}x{most}, not at {size}.",
                least=MIN_SIDE,
                most=MAX_SIDE,
                size=size,
            )
        )
    if difficulty not in _smallest(variant):
        raise BadInput(
            say("No {grade} Hashi is generated with {variant}.", grade=difficulty.word, variant=str(variant))
        )
    if difficulty not in grades(width, height, variant):
        if variant == USUAL:
            refusal = say("The smallest {grade} Hashi is {side}x{side}, so {size} is too small.")
        else:
            refusal = say(
                "The smallest {grade} Hashi with {variant} is {side}x{side}, so {size} is too small.",
                variant=str(variant),
            )
        raise BadInput(refusal.of(grade=difficulty.word, side=_smallest(variant)[difficulty], size=size))
    rng = random.Random(f"{width}x{height} {difficulty} {seed}")
    cells_to_breed = _CELLS_TO_BREED if random.Random(f"bred {seed}").random() < _BRED_SHARE else 0
    for tried in range(MAX_LAYOUTS):
        wants_breeding = tried * width * height < cells_to_breed if bred is None else bred
        is_bred = wants_breeding and difficulty is Difficulty.EXPERT
        layout, tree = grow(width, height, rng)
        if _fills_board(layout) and (
            puzzle := tuned(replace(layout, variant=variant), tree, difficulty, rng, is_bred)
        ):
            return puzzle
    raise GaveUp(
        say(
            "No {grade} {size} Hashi turned up in {most:,} layouts. Try another seed.",
            grade=difficulty.word,
            size=size,
            most=MAX_LAYOUTS,
        )
    )


def _fills_board(layout: Puzzle) -> bool:
    rows, columns, _ = zip(*layout.islands, strict=True)
    return (
        len(layout.islands) >= MIN_DENSITY * layout.width * layout.height
        and {0, layout.height - 1} <= set(rows)
        and {0, layout.width - 1} <= set(columns)
    )
