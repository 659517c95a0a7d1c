"""Annealing, many lineages at a time: each keeps one layout, and a fitter child takes its place."""

from collections.abc import Iterator

import numpy as np

from solver.difficulty import Difficulty
from solver.logs.breed import Breeder, Brood, appraise
from solver.logs.grade import LEAST_SCORE, Floats
from solver.logs.layouts import Ints, Layouts

_TEMPERATURE = 0.4
"""The mean loss of fitness that is tolerated, so that a lineage can leave a local peak."""
_SIZE_PENALTY = 1.0
"""The fitness lost for each doubling of the positions. Small graphs leave time for more children."""
_GRADED_LIMIT, _LONG_LIMIT = 3_000, 40_000
"""The most positions of a child that is bred for its grade, and of one that is bred for its par."""
_ROOM_ABOVE_AIM = 2
"""The least score between an aim and the next grade, since a find has to lie between the two."""
_PATIENCE = 400
"""The number of children without progress after which a lineage starts afresh."""
_HIGHEST_AIMS = {2: (3, 6, 11, 14, 21), 3: (12, 22, 34, 38), 4: (34, 40), 5: (40,), 6: (40,)}
"""The highest aims, by the number of logs and then of rocks and reeds. The last stands for any more."""
_HIGHEST_AIM_OF_CHAINS, _LEAST_STOPS_FOR_LONG_CHAINS = 24, 5
"""The aim where half of the mines are big, or where any is and there are fewer logs, rocks and reeds."""


def highest_aim(logs: int, ground: int, currents: int = 0, big_mines: int = 0) -> int:
    """Return the score that a short search reaches reliably, with so many of each piece.

    `ground` counts rocks and reeds. A current makes no stop, and is worth half. Big mines shorten solutions.
    """
    if logs == 2 and not ground:  # With one stop between them, little can be built, and no wave is needed.
        return 0 if big_mines else _HIGHEST_AIMS[logs][0]
    aims = _HIGHEST_AIMS[logs]
    aim = aims[min(max(0, ground + currents // 2 - big_mines), len(aims) - 1)]
    is_short = 2 * big_mines >= logs or (big_mines and logs + ground < _LEAST_STOPS_FOR_LONG_CHAINS)
    return min(aim, _HIGHEST_AIM_OF_CHAINS) if is_short else aim


def graded(breeder: Breeder, difficulty: Difficulty, lineages: int, children: int) -> Iterator[Layouts]:
    """Yield each generation's finds of a grade, often none, without end. All need a preparing move.

    A lineage aims at a random score within the grade. It ends with its first find, so no two
    finds are related.
    """
    least = LEAST_SCORE[difficulty]
    too_much = min((score for score in LEAST_SCORE.values() if score > least), default=np.inf)
    highest = min(
        too_much - _ROOM_ABOVE_AIM,
        highest_aim(breeder.logs, breeder.ground, breeder.currents, breeder.big_mines),
    )
    aims = breeder.random.uniform(least, highest, lineages)
    parents = breeder.scatter(lineages)
    fitness, record = np.full((2, lineages), -np.inf)
    stale = np.zeros(lineages, np.int64)
    while True:
        batch = breeder.mutate(parents.repeat(children, axis=0))
        orphans = np.isinf(fitness).repeat(children)
        batch[orphans] = breeder.scatter(orphans.sum())
        brood = appraise(batch, _GRADED_LIMIT)
        lineage = brood.origins // children
        _replace_parents(breeder, parents, fitness, brood, lineage, -np.abs(brood.score - aims[lineage]))
        stale = np.where(fitness > record, 0, stale + children)
        record = np.maximum(record, fitness)

        fits = (brood.score >= aims[lineage]) & (brood.score < too_much) & (brood.par > breeder.logs)
        finished, first = np.unique(lineage[fits], return_index=True)
        yield brood.layouts[fits][first]

        ended = np.union1d(finished, np.flatnonzero(stale > _PATIENCE))
        fitness[ended] = record[ended] = -np.inf
        stale[ended] = 0
        aims[ended] = breeder.random.uniform(least, highest, len(ended))


def lengthened(breeder: Breeder, layouts: Layouts, children: int) -> Iterator[tuple[Layouts, Ints]]:
    """Yield every layout's longest descendant so far and its par, after each generation and without end."""
    parents, longest = layouts.copy(), layouts.copy()
    fitness = np.full(len(layouts), -np.inf)
    par = np.zeros(len(layouts), np.int64)
    batch = parents.repeat(children, axis=0)
    while True:
        brood = appraise(batch, _LONG_LIMIT)
        lineage = brood.origins // children
        _replace_parents(breeder, parents, fitness, brood, lineage, brood.par.astype(np.float64))
        best = _best_of_each(lineage, brood.par)
        best = best[brood.par[best] > par[lineage[best]]]
        longest[lineage[best]], par[lineage[best]] = brood.layouts[best], brood.par[best]
        yield longest, par
        batch = breeder.mutate(parents.repeat(children, axis=0))


def _replace_parents(
    breeder: Breeder, parents: Layouts, fitness: Floats, brood: Brood, lineage: Ints, merit: Floats
) -> None:
    """Put each lineage's best child in its parent's place, unless it is much less fit."""
    # Rounded, so that the last digit of a logarithm, which varies between machines, decides nothing.
    merit = np.round(merit - _SIZE_PENALTY * np.log2(brood.sizes), 3)
    best = _best_of_each(lineage, merit)
    best = best[merit[best] >= fitness[lineage[best]] - breeder.random.exponential(_TEMPERATURE, len(best))]
    parents[lineage[best]], fitness[lineage[best]] = brood.layouts[best], merit[best]


def _best_of_each(lineage: Ints, merit: Floats | Ints) -> Ints:
    order = np.argsort(-merit, kind="stable")
    return order[np.unique(lineage[order], return_index=True)[1]]
