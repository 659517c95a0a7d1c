"""The forms in which other programs and people write a Hashi: lists, matrices, size lines and links."""

import json
import re
from pathlib import Path
from urllib.parse import quote

import numpy as np
import pytest

from game.cli import main
from levels.reader import read, read_each, read_file
from solver.errors import BadInput
from tests.levels.test_reader import save

FIELD = Path(__file__).parents[1] / "fixtures" / "field"
HOOK = read("2...3/...../....1")
ROWS = [[2, 0, 0, 0, 3], [0, 0, 0, 0, 0], [0, 0, 0, 0, 1]]
TATHAM = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/bridges.html#"


def hook(side):
    water = "." * (side - 2)
    return [f"2{water}3", *[f".{water}."] * (side - 2), f".{water}1"]


@pytest.mark.parametrize(
    "name",
    [
        "island-list.xy",
        "title-then-empty-row.csv",
        "one-line.csv",
        "matrix.json",
        "tatham-web-link.txt",
        "link-with-tracking.txt",
        "link-with-option.txt",
    ],
)
def test_files_that_hold_the_hook(name):
    assert read_file(FIELD / name) == HOOK


@pytest.mark.parametrize(("name", "side"), [("one-size-line.txt", 9), ("two-size-lines-stars.txt", 11)])
def test_files_that_give_the_side(name, side):
    assert read_file(FIELD / name) == read("/".join(hook(side)))


@pytest.mark.parametrize(
    "text",
    [
        "# a comment\n  # 5:3 (xy)\n\n4 2 1  # the last\n0 0 2\n4\t0\t3",
        "# 5:3 (xy)\n2...3\n.....\n....1",
        "Monday;;;;\n;;;;\n;;;;\n2;;;;3\n;;;;\n;;;;1",
        "Monday\n\t\t\t\t\n2\t\t\t\t3\n\t\t\t\t\n\t\t\t\t1",
        "5\n3\n2***3\n*****\n****1",
        "3\n5\n\n2 0 0 0 3\n0 0 0 0 0\n0 0 0 0 1",
        "5,,,,\n3,,,,\n2,0,0,0,3\n0,0,0,0,0\n0,0,0,0,1",
        "5,3,2...3.........1",
        "5 3 200030000000001",
        "5;;3;;200030000000001;;2-2-2-230000-100001",
        str(ROWS),
        str(tuple(map(tuple, ROWS))),
        f"grid = {ROWS};  # Monday",
        json.dumps(ROWS, indent=4),
        json.dumps([[str(cell or "") for cell in row] for row in ROWS], indent=1),
        json.dumps([[cell or None for cell in row] for row in ROWS]),
        str([[cell or None for cell in row] for row in ROWS]),
        json.dumps(["2...3", ".....", "....1"], indent=1),
        json.dumps({"name": "Puzzle #3 :]", "tags": ["easy"], "solution": [[1, 2]], "grid": ROWS}),
        json.dumps({"level": {"size": [5, 3], "cells": ROWS}}),
        str(np.array(ROWS)),
        str(np.array(ROWS, float)),
        repr(np.array(ROWS, np.int8)),
        "[1] Sunday\n2...3\n.....\n....1",
        TATHAM + "5x3m2%3A2c3i1",
        TATHAM + "5x3m2%253A2c3i1",
        TATHAM.replace("#", "?utm_source=mail#") + "5x3:2c3i1",
        "bridges:5x3m2:2c3i1",
        "5x3m2%3a2c3i1",
        "hashi/5/3/2i3o1",
        "hashikake/5/3/2i3o1&fbclid=x1",
        "puzz.link/p?type=player&hashi/5/3/2i3o1",
        "https://puzz.link/p?hashi/5/3/2i3o1#top",
        "https://puzz.link/p?hashi%2F5%2F3%2F2i3o1=&fbclid=x1",
        "https://puzz.link/p?from=a/b&hashi/5/3/2i3o1",
        quote("https://puzz.link/p?hashi/5/3/2i3o1", safe=""),
    ],
)
def test_more_ways_to_write_the_hook(text):
    assert read(text) == HOOK
    assert read(f"{text}\n\nThe same again\n{text}") == HOOK * 2


@pytest.mark.parametrize("side", [3, 5, 10, 100])
@pytest.mark.parametrize("above", ["{0}\n", "{0}\n\n", "{0}\n{0}\n", "{0}\n{0}\n\n"])
@pytest.mark.parametrize("between", ["", " ", ","])
def test_a_side_above_the_grid_is_no_island(side, above, between):
    rows = "\n".join(between.join(row) for row in hook(side))
    assert read(above.format(side) + rows) == read("/".join(hook(side)))


@pytest.mark.parametrize(
    ("text", "grid"),
    [
        ("2\n.\n2", "2/./2"),
        ("20\n..\n2.", "2./../2."),
        ("2,,\n,,\n3,,1", "2../.../3.1"),
        ("1;\n2;1", "1./21"),
    ],
)
def test_a_narrow_or_nearly_empty_first_row_is_no_side(text, grid):
    assert read(text) == read(grid)


@pytest.mark.parametrize(
    "text",
    [
        (FIELD / "spaces-split.plain").read_text(),
        "2\n\n4   2",
        "  1\n\n1 2",
        "1\n\n  3\n\n1",
        "1\n\n3\n\n3 1",
    ],
)
def test_no_fragment_of_a_grid_with_spaces_for_water_is_answered(text):
    with pytest.raises(BadInput, match="use dots"):
        next(read_each(text))


@pytest.mark.parametrize("drafts", [False, True])
@pytest.mark.parametrize("text", ["0,0,2\n4,0,3\n4,2,1", "0 0 2\n4 0 3\n4 2 1", "[[0,0,2],[4,0,3],[4,2,1]]"])
def test_a_list_without_its_header_is_refused_with_both_readings(text, drafts):
    with pytest.raises(BadInput, match=r"grid three cells wide.*list of islands.*# 5:3 \(xy\)"):
        read(text, drafts=drafts)


def test_a_grid_three_cells_wide_stays_a_grid_if_it_has_a_solution_or_is_no_list():
    assert read("2,0,3\n0,0,1") == read("2.3/..1")
    assert read("2,0,2\n0,0,0\n2,0,1") == read("2.2/.../2.1")
    assert read("002\n403\n421") == read("..2/4.3/421")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("0,0,2\n14,0,3\n14,12,1", 1, "looks like a list of islands"),
        ("15 13\n0 0 2\n14 0 3\n14 12 1", 1, "looks like a list of islands"),
        ("# 5:3 (xy)\n0,0,2\n5,0,3", 3, "outside a board of 5x3"),
        ("# 5:3 (xy)\n0,0,2\n0,0,3", 3, "already an island"),
        ("# 5:3 (xy)\n0,0,2\n4,0", 3, "column, row and number"),
        ("# 5:3 (xy)\n0,0,9", 2, "this one is 9"),
        ("# 500:3 (xy)\n0,0,1", 1, "at most 100x100"),
        ("2...3\n\n.....\n\n....1", 3, "a blank line ends a grid"),
        ("Monday,,\nNaN,,3\n,,1", 2, "'NaN' is not one cell"),
        ("7\n2...3\n.....\n....1", 1, "the grid is 3 by 5"),
        ("5;;3;;20003000000001", 1, "has 15 cells, but here are 14"),
        ("Etude,,,\n,,,\n1,1,,x", 2, "a gap under the title, or water"),
        ("[[2, 0, 2], [0, 0]]", 1, "row 2 has 2 cells"),
        ("[[2, 0, 2], [0, -1, 0]]", 1, "row 2, column 2 of this matrix holds '-1'"),
        ("[[2, 0, 2],\n [0, 0, 0", 1, "neither JSON nor a Python list"),
        ("[[2, 0, 2]] and more", 1, "follows this matrix"),
        ('{"islands": [{"east": 0, "south": 0}]}', 1, "no grid"),
        (json.dumps([ROWS, ROWS]), 1, "2 grids"),
        ("[[1,\n1]]\n\n3x3:9h", 4, "this one is 9"),
        (TATHAM.replace("bridges", "loopy") + "7x7t0:a2b", 1, "'loopy', not of Bridges"),
        (TATHAM + "7x7m2%2312345", 1, "random seed"),
        ("https://puzz.link/p?type=player&nurikabe/5/5/g", 1, "'nurikabe'"),
    ],
)
def test_what_cannot_be_read_is_named(text, line, cause):
    with pytest.raises(BadInput, match=rf"^Line {line}, column \d+: .*{re.escape(cause)}"):
        read(text)


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("pzprv3/hashikake/3/3/. 1 ./1 . 1/. 1 ./0 0/1 1/0 0/0 1 0/0 1 0", (1, 0)),
        ("pzprv3/hashikake/1/4/1 . 2 1/1 0 1", (0, 1)),
        ("pzprv3/hashikake/1/3/1 2 1/3 1", (0, 1)),
        ("pzprv3/hashikake/1/3/1 1 ./1 1", (1,)),
        (save("L0,0,4,0,1", "L0,0,2,0,2"), (2, 0, 0, 0, 0, 0, 0)),
    ],
)
def test_a_bad_saved_bridge_can_be_left_out_with_a_warning(text, kept):
    warnings = []
    (position,) = read_each(text, warn=warnings.append)
    assert position.bridges == kept
    assert len(warnings) == 1 and warnings[0].endswith("It is left out.")


def test_solve_judges_the_puzzle_whatever_bridges_were_saved(capsys):
    assert main(["solve", str(FIELD / "crossed-bridges.pzprv3")]) == 1
    out, err = capsys.readouterr()
    assert "no solution" in out and "crosses another. It is left out." in err
