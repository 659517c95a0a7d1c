"""The shipped etudes, checked on their text where that is possible, and by solving a sample."""

from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from levels import catalogue as files
from levels.catalogue import campaign, catalogue
from levels.logs import from_code
from levels.rebuild import logs as rebuild_module
from levels.rebuild import logs_campaign
from solver.difficulty import Difficulty
from solver.logs.generate import grades
from solver.logs.grade import grade_of, measure
from solver.logs.search import graph_of

LEVELS = catalogue("logs")


def logs(level):
    return level.code.count("x")


def measures(level):
    return measure(graph_of(from_code(level.code)), np.array([0]))


def canonical(rows):
    """The same text for all mirrorings, rotations, labellings and margins of water."""
    forms = []
    for grid in (rows, ["".join(column) for column in zip(*rows, strict=True)]):
        width = len(grid[0])
        left = min(width - len(row.lstrip("-")) for row in grid)
        right = max(len(row.rstrip("-")) for row in grid)
        used = [index for index, row in enumerate(grid) if row.strip("-")]
        cropped = [row[left:right] for row in grid[used[0] : used[-1] + 1]]
        for text in (" ".join(cropped), " ".join(reversed(cropped))):
            for form in (text, text[::-1]):
                labels = "".join(sorted(set(form) & set("0123456789"), key=form.index))
                forms.append(form.translate(str.maketrans(labels, "123456"[: len(labels)])))
    return min(forms)


def test_there_are_10000_of_every_kind_that_is_generated():
    assert len(LEVELS) == 10_000
    assert Counter(level.size for level in LEVELS) == {"6x8": 5000, "8x8": 5000}
    assert {(level.size, logs(level), level.difficulty) for level in LEVELS} == {
        (f"{width}x8", count, grade)
        for width in (6, 8)
        for count in range(2, 7)
        for grade in grades(width, 8, count)
    }


def test_every_code_has_its_size_and_a_log_of_two_cells_for_each_mine():
    for level in LEVELS:
        assert [len(row) for row in level.code.split()] == [int(level.size[0])] * 8
        assert "".join(sorted(filter(str.isdigit, level.code))) == "112233445566"[: 2 * logs(level)]


def test_number_5_is_the_original():
    assert (LEVELS[4].code, LEVELS[4].par) == ("11-2-- ---2x- x----- 33--x- 4-x--- 4-x--- ------ ----55", 6)


def test_no_two_are_the_same():
    assert canonical(["11-2-", "---2-", "x---x"]) == canonical(["-x-2", "---2", "----", "--11", "-x--"])
    assert len({canonical(level.code.split()) for level in LEVELS}) == len(LEVELS)


def test_the_long_ones_are_no_family():
    long = [from_code(level.code) for level in LEVELS if level.par >= 20]
    pieces = [position.mines | {log.cells for log in position.logs} for position in long]
    alike = [len(one & other) > min(len(one), len(other)) / 2 for one, other in combinations(pieces, 2)]
    assert not any(alike)


def test_they_are_not_dull():
    assert sum(level.par > logs(level) for level in LEVELS) >= 9_000
    assert sum(level.par >= 20 for level in LEVELS) >= 200
    assert max(level.par for level in LEVELS if level.size == "6x8") > 25
    assert max(level.par for level in LEVELS if level.size == "8x8") > 32


def test_rush_has_hundreds_of_quick_ones():
    assert sum(level.difficulty == Difficulty.EASY and level.par <= 4 for level in LEVELS) >= 500


def test_the_grades_rise():
    ranks = [level.difficulty.rank for level in LEVELS]
    assert ranks == sorted(ranks)


def test_a_sample_has_its_par_and_grade_and_rises_in_score():
    longest = [
        max((level for level in LEVELS if level.size == size), key=lambda level: level.par)
        for size in ("6x8", "8x8")
    ]
    scores = []
    for level in sorted({*LEVELS[::67], *longest}):
        found = measures(level)
        assert (found.par[0], grade_of(found.score[0])) == (level.par, level.difficulty)
        scores.append(found.score[0])
    assert scores == sorted(scores)


@pytest.fixture
def small_rebuild(monkeypatch, tmp_path):
    first_chapter = campaign("logs")[:1]
    monkeypatch.setattr(logs_campaign, "campaign", lambda kind: first_chapter)
    monkeypatch.setattr(files, "DATA", tmp_path)
    monkeypatch.setattr(logs_campaign, "DATA", tmp_path)
    monkeypatch.setattr(rebuild_module, "_QUOTAS", {2: (4, 0, 0, 0), 3: (5, 1, 0, 0), 5: (1, 0, 0, 0)})
    monkeypatch.setattr(rebuild_module, "_DIRECT", {3: 1})
    monkeypatch.setattr(rebuild_module, "_LINEAGES", {2: 32, 3: 32, 5: 4})
    monkeypatch.setattr(rebuild_module, "_LONG", {})

    def run(seed):
        rebuild_module.rebuild(seed)
        return [(tmp_path / name).read_text() for name in ("logs.tsv", "logs-campaign.toml")]

    return run


def test_a_rebuild_fills_its_quotas_and_the_seed_reproduces_it(small_rebuild):
    first = small_rebuild(1)
    assert len(first[0].splitlines()) == 1 + 2 * 11
    assert small_rebuild(1) == first != small_rebuild(2)
