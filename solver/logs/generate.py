"""A fresh etude of a chosen size, numbers of pieces and grade."""

from dataclasses import replace
from itertools import islice

import numpy as np

from solver.difficulty import Difficulty
from solver.errors import BadInput, GaveUp
from solver.logs.breed import Breeder
from solver.logs.evolve import graded, highest_aim
from solver.logs.grade import LEAST_SCORE
from solver.logs.graph import explore
from solver.logs.layouts import to_layout, to_position
from solver.logs.rules import MAX_LOGS, Position

SIZES = ((6, 8), (8, 8))
LOG_COUNTS = range(2, MAX_LOGS + 1)
GROUND_COUNTS = range(5)
"""Of rocks, and of reeds."""
_LINEAGES = {2: 8, 3: 8, 4: 8, 5: 3, 6: 2}
_CHILDREN = 24
_GENERATIONS = 1_000
_BARE_LIMIT = 50_000
"""Positions. A find that has more without its rocks or its reeds is passed over."""


def grades(width: int, height: int, logs: int, rocks: int = 0, reeds: int = 0) -> tuple[Difficulty, ...]:
    """The grades that `generate` offers, easiest first. Empty for a board or count that it does not."""
    if (width, height) in SIZES and logs in LOG_COUNTS and rocks in GROUND_COUNTS and reeds in GROUND_COUNTS:
        return tuple(
            grade for grade, least in LEAST_SCORE.items() if least < highest_aim(logs, rocks + reeds)
        )
    return ()


def generate(
    width: int, height: int, logs: int, difficulty: Difficulty, seed: int, *, rocks: int = 0, reeds: int = 0
) -> Position:
    """An etude that needs a preparing move. The same arguments give the same etude."""
    _check_offered(width, height, logs, rocks, reeds, difficulty)
    random = np.random.default_rng([abs(seed), seed < 0])
    breeder = Breeder(width, height, logs, random, rocks=rocks, reeds=reeds)
    for finds in islice(graded(breeder, difficulty, _LINEAGES[logs], _CHILDREN), _GENERATIONS):
        for layout in finds:
            if _needs_its_ground(position := to_position(layout, width, height)):
                return position
    raise GaveUp(f"The search found no {difficulty} etude with {logs} logs. Try another seed.")


def _needs_its_ground(position: Position) -> bool:
    """Whether the par would change without its rocks, if it has any, and likewise without its reeds."""
    barer = {replace(position, rocks=frozenset()), replace(position, reeds=frozenset())} - {position}
    if not barer:
        return True
    whole, *rest = (explore(to_layout(each)[None], _BARE_LIMIT) for each in (position, *barer))
    return all(graph.complete[0] and graph.distances[0] != whole.distances[0] for graph in rest)


def _check_offered(
    width: int, height: int, logs: int, rocks: int, reeds: int, difficulty: Difficulty
) -> None:
    if (width, height) not in SIZES:
        sizes = " and ".join(f"{columns}x{rows}" for columns, rows in SIZES)
        raise BadInput(f"Etudes are not generated on {width}x{height}. The sizes are {sizes}.")
    counts = ("logs", logs, LOG_COUNTS), ("rocks", rocks, GROUND_COUNTS), ("reeds", reeds, GROUND_COUNTS)
    for pieces, count, allowed in counts:
        if count not in allowed:
            raise BadInput(f"Etudes are generated with {allowed[0]} to {allowed[-1]} {pieces}, not {count}.")
    if difficulty not in (offered := grades(width, height, logs, rocks, reeds)):
        few = " and so few rocks and reeds" if rocks or reeds else ""
        raise BadInput(
            f"No {difficulty} etudes are generated with {logs} logs{few}. Choose from: {', '.join(offered)}."
        )
