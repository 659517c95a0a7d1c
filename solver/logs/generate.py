"""A fresh etude of a chosen size, number of logs and grade."""

import numpy as np

from solver.difficulty import Difficulty
from solver.errors import BadInput, GaveUp
from solver.logs.breed import Breeder, appraise
from solver.logs.grade import LEAST_SCORE
from solver.logs.layouts import Ints, to_position
from solver.logs.rules import Position

SIZES = ((6, 8), (8, 8))
_GRADES = {
    2: tuple(Difficulty)[:1],
    3: tuple(Difficulty)[:2],
    4: tuple(Difficulty)[:3],
    5: tuple(Difficulty),
    6: tuple(Difficulty),
}
_BATCH = {2: 1024, 3: 1024, 4: 256, 5: 96, 6: 48}
_PARENTS = 4
_LIMIT = 3000
_ROUNDS = 60
_RESTARTS = 20


def grades(width: int, height: int, logs: int) -> tuple[Difficulty, ...]:
    """The grades that `generate` offers, easiest first. Empty for a board or count that it does not."""
    return _GRADES.get(logs, ()) if (width, height) in SIZES else ()


def generate(width: int, height: int, logs: int, difficulty: Difficulty, seed: int) -> Position:
    """An etude that needs a preparing move. The same arguments give the same etude."""
    _check_offered(width, height, logs, difficulty)
    random = np.random.default_rng([abs(seed), seed < 0])
    breeder = Breeder(width, height, logs, random)
    for _ in range(_RESTARTS):
        layout = _evolve(breeder, logs, difficulty, random)
        if layout is not None:
            return to_position(layout, width, height)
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


def _evolve(breeder: Breeder, logs: int, difficulty: Difficulty, random: np.random.Generator) -> Ints | None:
    least = LEAST_SCORE[difficulty]
    too_much = min((score for score in LEAST_SCORE.values() if score > least), default=np.inf)
    parents, scores = breeder.scatter(0), np.empty(0)
    for _ in range(_ROUNDS):
        size = _BATCH[logs]
        batch = breeder.mutate(random.choice(parents, size)) if len(parents) else breeder.scatter(size)
        brood = appraise(batch, _LIMIT)
        fits = (brood.score >= least) & (brood.score < too_much) & (brood.par > logs)
        if fits.any():
            return np.array(random.choice(brood.layouts[fits]))
        parents, scores = np.concatenate((brood.layouts, parents)), np.concatenate((brood.score, scores))
        best = np.unique(np.abs(scores - least), return_index=True)[1][:_PARENTS]
        parents, scores = parents[best], scores[best]
    return None
