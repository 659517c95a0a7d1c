"""Breed the 10,000 etudes."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice, product
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from levels.catalogue import Level, write_catalogue
from levels.logs import from_code, to_code
from levels.rebuild.logs_campaign import NUMBER_5, TUTORIALS, write_campaign
from solver.difficulty import Difficulty
from solver.errors import GaveUp
from solver.logs.breed import Breeder, appraise
from solver.logs.evolve import graded, lengthened
from solver.logs.generate import SIZES
from solver.logs.grade import grade_of, measure
from solver.logs.layouts import Ints, Layouts, to_layout, to_position
from solver.logs.rules import Position
from solver.logs.search import BUDGET, graph_of
from solver.logs.variety import Variety, related

_QUOTAS = {
    2: (70, 0, 0, 0),
    3: (480, 150, 0, 0),
    4: (550, 600, 250, 30),
    5: (330, 600, 600, 330),
    6: (120, 350, 300, 240),
}
"""The easy, medium, hard and expert etudes on each board, by their number of logs."""
_DIRECT = {2: 20, 3: 60, 4: 50, 5: 20}
"""The number of easy ones that need no preparing move. Newcomers and Rush start with these."""
_LINEAGES = {2: 256, 3: 256, 4: 64, 5: 24, 6: 16}
"""The number of etudes that are bred side by side, by their number of logs."""
_CHILDREN = 4
"""The number of variations that each lineage tries in a generation."""

_LONG_PAR = 20
_LONG = {(6, 5): 20, (6, 6): 50, (8, 5): 75, (8, 6): 75}
"""The number of experts that are lengthened to _LONG_PAR, by width and logs."""
_LONG_ROUNDS, _ROUND = 100, 15
"""The most rounds that are spent on lengthening, and the generations in each."""
_FURTHER_ROUNDS = ((24, 60), (10, 200), (4, 500))
"""The rounds after that: how many of the longest go on, and for how many generations."""


class _Etude(NamedTuple):
    position: Position
    par: int
    score: float


def rebuild(seed: int) -> None:
    variety = Variety()
    long_ones: list[Position] = []
    given = [_assess(from_code(code)) for code in (NUMBER_5, *TUTORIALS)]
    for etude in given:
        variety.admit(to_layout(etude.position))
    bred = (
        etude
        for logs, size in product(reversed(_QUOTAS), SIZES)
        for etude in _breed(seed, size, logs, given, variety, long_ones)
    )
    total = len(SIZES) * sum(map(sum, _QUOTAS.values()))
    number_5, *etudes = tqdm(chain(given, bred), total=total, unit=" etudes")
    etudes.sort(key=lambda etude: etude.score)
    etudes.insert(4, number_5)
    levels = [
        Level(number, grade_of(score), f"{position.width}x{position.height}", par, "", to_code(position))
        for number, (position, par, score) in enumerate(etudes, 1)
    ]
    write_catalogue("logs", levels)
    write_campaign(levels, [etude.score for etude in etudes])


def _assess(position: Position) -> _Etude:
    measures = measure(graph_of(position), np.array([0]))
    return _Etude(position, int(measures.par[0]), float(measures.score[0]))


def _breed(
    seed: int,
    size: tuple[int, int],
    logs: int,
    given: list[_Etude],
    variety: Variety,
    long_ones: list[Position],
) -> Iterator[_Etude]:
    """Breed what the given etudes leave of the quotas for one board and number of logs."""
    wanted = Counter(dict(zip(Difficulty, _QUOTAS[logs], strict=True)))
    wanted.subtract(
        grade_of(score)
        for position, _, score in given
        if (position.width, position.height) == size and len(position.logs) == logs
    )

    def take(layouts: Iterator[Ints]) -> Iterator[_Etude]:
        for layout in layouts:
            etude = _assess(to_position(layout, *size))
            is_long = etude.par >= _LONG_PAR
            # Long etudes are so rare that separate lineages can arrive at the same arrangement.
            if is_long and any(related(etude.position, other) for other in long_ones):
                continue
            if wanted[grade_of(etude.score)] and variety.admit(layout):
                long_ones.extend([etude.position] * is_long)
                wanted[grade_of(etude.score)] -= 1
                yield etude

    breeder = Breeder(*size, logs, np.random.default_rng([seed, *size, logs]))
    if long := _LONG.get((size[0], logs)):
        yield from take(iter(_experts(breeder, wanted[Difficulty.EXPERT], long)))
    yield from islice(take(_direct(breeder)), _DIRECT.get(logs, 0))
    for difficulty in Difficulty:
        yield from islice(take(_finds(breeder, difficulty)), wanted[difficulty])


def _finds(breeder: Breeder, difficulty: Difficulty) -> Iterator[Ints]:
    return chain.from_iterable(graded(breeder, difficulty, _LINEAGES[breeder.logs], _CHILDREN))


def _direct(breeder: Breeder) -> Iterator[Ints]:
    while True:
        brood = appraise(breeder.scatter(_LINEAGES[breeder.logs]), BUDGET)
        yield from brood.layouts[brood.par == breeder.logs]


def _experts(breeder: Breeder, count: int, long: int) -> Layouts:
    """Breed experts, of which at least `long` are lengthened, and the longest few much further."""
    layouts = np.array(list(islice(_finds(breeder, Difficulty.EXPERT), count)))
    par = appraise(layouts, BUDGET).par

    def lengthen_longest(rows: Ints, lineages: int, generations: int) -> None:
        rows = rows[np.argsort(-par[rows], kind="stable")[:lineages]]
        *_, (layouts[rows], par[rows]) = islice(lengthened(breeder, layouts[rows], _CHILDREN), generations)

    for _ in range(_LONG_ROUNDS):
        if np.count_nonzero(par >= _LONG_PAR) >= long:
            break
        lengthen_longest(np.flatnonzero(par < _LONG_PAR), long, _ROUND)
    else:
        raise GaveUp(f"Fewer than {long} etudes reached par {_LONG_PAR}. Try another seed.")
    for lineages, generations in _FURTHER_ROUNDS:
        lengthen_longest(np.arange(count), lineages, generations)
    return layouts
