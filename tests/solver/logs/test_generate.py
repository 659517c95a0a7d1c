from itertools import islice

import numpy as np
import pytest

from levels.logs import from_code, to_code
from solver.difficulty import Difficulty
from solver.errors import BadInput, GaveUp
from solver.logs import generate as generate_module
from solver.logs.breed import Breeder, appraise
from solver.logs.evolve import lengthened
from solver.logs.generate import generate, grades
from solver.logs.grade import grade
from solver.logs.layouts import to_layout, to_position
from solver.logs.search import analyse
from solver.logs.variety import Variety

OFFERED = [
    (width, logs, grade) for width in (6, 8) for logs in range(2, 7) for grade in grades(width, 8, logs)
]


@pytest.mark.parametrize(("width", "logs", "difficulty"), OFFERED)
def test_everything_offered_is_delivered(width, logs, difficulty):
    position = generate(width, 8, logs, difficulty, seed=1)
    assert from_code(to_code(position)) == position
    assert (position.width, position.height, len(position.mines)) == (width, 8, logs)
    assert [len(log.cells) for log in position.logs] == [2] * logs
    assert analyse(position).par > logs
    assert grade(position) == difficulty


@pytest.mark.parametrize(
    ("logs", "rocks", "reeds"), [(2, 1, 0), (2, 0, 2), (2, 2, 2), (3, 0, 1), (3, 1, 1), (4, 4, 0)]
)
def test_the_hardest_grade_with_rocks_and_reeds_is_delivered_and_needs_them(logs, rocks, reeds):
    difficulty = grades(8, 8, logs, rocks, reeds)[-1]
    position = generate(8, 8, logs, difficulty, seed=1, rocks=rocks, reeds=reeds)
    assert from_code(to_code(position)) == position
    assert [len(each) for each in (position.logs, position.rocks, position.reeds)] == [logs, rocks, reeds]
    assert grade(position) == difficulty
    for symbol in {"o", "v"}.intersection(to_code(position)):
        assert analyse(from_code(to_code(position).replace(symbol, "-"))).par != analyse(position).par


def test_too_many_rocks_or_too_few_for_the_grade_are_refused_by_name():
    with pytest.raises(BadInput, match="0 to 4 rocks, not 5"):
        generate(6, 8, 3, Difficulty.EASY, seed=0, rocks=5)
    with pytest.raises(BadInput, match=r"2 logs and so few rocks and reeds\. Choose from: easy, medium"):
        generate(6, 8, 2, Difficulty.HARD, seed=0, rocks=1, reeds=1)


def test_the_seed_decides():
    first, again, *others = (generate(6, 8, 4, Difficulty.MEDIUM, seed) for seed in (7, 7, 8, -7, 2**70))
    assert first == again
    assert len({first, *others}) == 4


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((6, 8, 2, Difficulty.MEDIUM), "No medium etudes .* 2 logs. Choose from: easy.$"),
        ((8, 8, 3, Difficulty.HARD), "No hard etudes .* 3 logs. Choose from: easy, medium.$"),
        ((8, 8, 7, Difficulty.EASY), "2 to 6 logs, not 7"),
        ((5, 5, 3, Difficulty.EASY), "on 5x5. The sizes are 6x8 and 8x8"),
    ],
)
def test_what_is_not_offered_is_refused_by_name(arguments, message):
    assert arguments[3] not in grades(*arguments[:3])
    with pytest.raises(BadInput, match=message):
        generate(*arguments, seed=0)


def test_a_fruitless_search_ends(monkeypatch):
    monkeypatch.setattr(generate_module, "_GENERATIONS", 1)
    with pytest.raises(GaveUp, match="no expert etude with 4 logs"):
        generate(6, 8, 4, Difficulty.EXPERT, seed=0)


def test_lengthening_raises_par():
    breeder = Breeder(6, 8, 4, np.random.default_rng(0))
    brood = appraise(breeder.scatter(100), 1000)
    *_, (layouts, par) = islice(lengthened(breeder, brood.layouts[:4], children=16), 20)
    assert par.tolist() == [analyse(to_position(layout, 6, 8)).par for layout in layouts]
    assert all(par > brood.par[:4])


@pytest.mark.parametrize(
    ("code", "admitted"),
    [
        ("22-1- ---1- x---x", False),
        ("-2-11 -2--- x---x", False),
        ("1-x 1-- --- 22- --x", False),
        ("------ -11-2- ----2- -x---x", False),
        ("11-2- ---2- x-x--", False),
        ("11-2- ---2- -xx--", True),
    ],
    ids=["relabelled", "mirrored", "transposed", "shifted", "one piece moved", "two pieces moved"],
)
def test_variety(code, admitted):
    variety = Variety()
    assert variety.admit(to_layout(from_code("11-2- ---2- x---x")))
    assert variety.admit(to_layout(from_code(code))) == admitted
