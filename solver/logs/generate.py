"""A fresh etude of a chosen size, number of logs and grade."""

from itertools import islice

import numpy as np

from solver.difficulty import Difficulty
from solver.errors import BadInput, GaveUp
from solver.logs.breed import Breeder
from solver.logs.evolve import graded
from solver.logs.layouts import to_position
from solver.logs.rules import Position

SIZES = ((6, 8), (8, 8))
_GRADES = {
    2: (Difficulty.EASY,),
    3: (Difficulty.EASY, Difficulty.MEDIUM),
    4: tuple(Difficulty),
    5: tuple(Difficulty),
    6: tuple(Difficulty),
}
"""The same on both boards. docs/logs-solver.md has the evidence."""
_LINEAGES = {2: 8, 3: 8, 4: 8, 5: 3, 6: 2}
_CHILDREN = 24
_GENERATIONS = 1_000


def grades(width: int, height: int, logs: int) -> tuple[Difficulty, ...]:
    """The grades that `generate` offers, easiest first. Empty for a board or count that it does not."""
    return _GRADES.get(logs, ()) if (width, height) in SIZES else ()


def generate(width: int, height: int, logs: int, difficulty: Difficulty, seed: int) -> Position:
    """An etude that needs a preparing move. The same arguments give the same etude."""
    _check_offered(width, height, logs, difficulty)
    breeder = Breeder(width, height, logs, np.random.default_rng([abs(seed), seed < 0]))
    for finds in islice(graded(breeder, difficulty, _LINEAGES[logs], _CHILDREN), _GENERATIONS):
        if len(finds):
            return to_position(finds[0], width, height)
    raise GaveUp(f"The search found no {difficulty} etude with {logs} logs. Try another seed.")


def _check_offered(width: int, height: int, logs: int, difficulty: Difficulty) -> None:
    if (width, height) not in SIZES:
        sizes = " and ".join(f"{columns}x{rows}" for columns, rows in SIZES)
        raise BadInput(f"Etudes are not generated on {width}x{height}. The sizes are {sizes}.")
    if logs not in _GRADES:
        raise BadInput(f"Etudes are generated with {min(_GRADES)} to {max(_GRADES)} logs, not {logs}.")
    if difficulty not in _GRADES[logs]:
        offered = ", ".join(_GRADES[logs])
        raise BadInput(f"No {difficulty} etudes are generated with {logs} logs. Choose from: {offered}.")
