"""No line is passed over: what is added to a puzzle gives the same puzzles or a refusal, never other ones."""

import json
import re
import textwrap
from contextlib import suppress
from functools import cache
from string import ascii_uppercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cli import main
from levels import hashi, logs
from levels.catalogue import catalogue
from levels.reader import read, read_file, read_titled
from solver.errors import BadInput
from solver.hashi.search import first_solution
from tests.levels.test_forms import FIELD
from tests.processes import ROOT

GRID = ".2..3/4..4./....2/.1.3./4.3.2"
(PUZZLE,) = read(GRID)
LINK, ID = "https://puzz.link/p?hashi/5/5/g2h34h4k2g1g3g4g3g2", "5x5m2:a2b34b4e2a1a3a4a3a2"
ROWS = GRID.replace("/", "\n")
CURRENTS = [
    line.split("\t")[0] for line in (ROOT / "tests/fixtures/currents.tsv").read_text().splitlines()[1:]
]


def titles(text):
    return [found.title for found in read_titled(text)]


def remarks(text):
    told = []
    list(read_titled(text, warn=told.append))
    return told


@pytest.mark.parametrize(
    "name",
    [
        "numbered-rows.csv",
        "lettered-columns.csv",
        "islands-and-answer.json",
        "islands-only.json",
        "hash-for-water.txt",
        "link-in-sentence.txt",
    ],
)
def test_files_that_hold_the_puzzle(name):
    assert read_file(FIELD / name) == [PUZZLE]


def islands(row, column, number, first=0):
    return [{row: y + first, column: x + first, number: n} for y, x, n in PUZZLE.puzzle.islands]


@pytest.mark.parametrize(
    "text",
    [
        "row,one,two,three,four,five\n" + (FIELD / "numbered-rows.csv").read_text().split("\n", 1)[1],
        "  1 2 3 4 5\n" + "\n".join(f"{n} {' '.join(row)}" for n, row in enumerate(ROWS.split(), 1)),
        "\n".join(f"{n}: {row}" for n, row in enumerate(ROWS.split(), 1)),
        (FIELD / "numbered-rows.csv").read_text().replace("\n", ",\n") + ",,,,,,\n",
        re.sub("([0-9])", r"\1.0", (FIELD / "numbered-rows.csv").read_text()),
        re.sub("([0-9])", r'"\1"', (FIELD / "islands-only.json").read_text()),
        "A B C D E\n" + "\n".join(map(" ".join, ROWS.split())),
        *(ROWS.replace(".", sign) for sign in "#~xo+·"),
        "# From Monday\n5 5\n" + ROWS.replace(".", "#"),
        f"```{ROWS}```",
        json.dumps([[int(cell.replace(".", "-1")) for cell in row] for row in ROWS.split()]),
        json.dumps(islands("row", "col", "value")),
        json.dumps({"rows": 5, "cols": 5, "islands": islands("Row", "Column", "Number", 1)}),
    ],
)
def test_other_readings_of_the_puzzle(text):
    assert read(text) == [PUZZLE]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        (f"{LINK} (warm-up)", "warm-up"),
        (f"Try {LINK}.", "Try"),
        (f"Have a go at {LINK} tonight", "Have a go at … tonight"),
        (f"- [Heron Reach]({LINK})", "Heron Reach"),
        (f"[{LINK}]({LINK})", ""),
        (f'<a href="{LINK}">Heron</a>', "Heron"),
        (f"Link:{LINK}", "Link"),
        (f"Puzzle #3 {LINK}", "Puzzle #3"),
        (f"#3 {LINK}", "#3"),
        (f"{LINK}  # a comment", ""),
        (f"Heron Reach,{ID},", "Heron Reach"),
        (f"{ID}\teasy", "easy"),
        (f"Spring issue\nPuzzle #3\n\n{ROWS}", "Spring issue · Puzzle #3"),
        (f"From https://example.com/a/b at 10:30\n{ROWS}", "From https://example.com/a/b at 10:30"),
        (f"Sunday 25.12\n{ROWS}", "Sunday 25.12"),
        (f"..... Sunday .....\n{ROWS}", "..... Sunday ....."),
        (f"Title: 1.1 # 2\n{ROWS}", "1.1 # 2"),
        (json.dumps({"title": "Heron\nReach", "grid": ROWS.split()}), "Heron Reach"),
    ],
)
def test_words_beside_or_above_a_puzzle_are_its_title(text, title):
    assert list(read_titled(text)) == [(PUZZLE, title)]


def test_each_link_of_a_list_or_a_line_counts():
    assert titles((FIELD / "noted-links.txt").read_text()) == ["warm-up", "tricky", ""]
    assert titles(f"{LINK} (one), {ID} (two)") == titles(f"one: {LINK}, two: {ID}") == ["one", "two"]
    assert titles("Outing: river: 2 adult; seats 2\n\nDown the river: part 2\n1-x") == [
        "Outing",
        "Down the river: part 2",
    ]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ((FIELD / "wrapped-river.txt").read_text(), 3, "go on from the puzzle in line 2"),
        (
            "river: man, wolf, goat; seats 2\n\nwolf eats goat unless man\n1-x",
            3,
            "rule of the river crossing",
        ),
        (f"{LINK[:-6]}\n{LINK[-6:]}", 2, "go on from"),
        (f"{LINK[:-6]} {LINK[-6:]}", 1, "rest of the link"),
        ("11-x ----\n22-x ----", 2, "go on from"),
        (".2..3/4..4./\n....2/.1.3./4.3.2", 2, "go on from"),
        (f"{GRID} (easy)\n{LINK}", 1, "both words and a puzzle"),
        (f"Monday: 11-2-- ---2x- x-----\n{LINK}", 1, "both words and a puzzle"),
        (f"Monday 25.12.: 11-2-- ---2x- x-----\n{LINK}", 1, "both words and a puzzle"),
        (ROWS.replace("\n", "  first row\n", 1), 1, "the grid's first row"),
        ("new\n1-x", 1, "a title or the etude's first row"),
        ((FIELD / "sections.txt").read_text(), 1, "does not read a file in sections"),
        ("https://swaroopg92.github.io/penpa-edit/#m=edit&p=7VRNb9s4", 1, "does not read a Penpa+ link"),
        ("% Hashi\npuzzle(1, 5, [(1,2,2), (1,5,3)]).", 2, "does not read a Prolog file"),
        ((FIELD / "numbered-rows.csv").read_text().replace("4,0,3,0,2", "4,0,3,0,1"), 1, "row numbers"),
        ((FIELD / "lettered-columns.csv").read_text().replace("3,,2", "3,,1"), 1, "column letters"),
        ("1,0,4,0,2\n4,0,4,2,1\n0,1,3,1,2", 1, "list of bridges"),
        ('{"bridges": [[0, 0, 2, 0, 1]]}', 1, "hold no grid"),
        ("row,col,value\n0,1,2\n0,4,3\n1,0,4\n1,3,4", 2, "list of islands"),
        ('{"kind": "hashi", "solvable": true, "bridges": [[0, 0, 0, 2, 1]]}', 1, "from millpond solve"),
        ('{"width": 2, "islands": [{"x": 0, "y": 0, "n": 1}, {"x": 2, "y": 0, "n": 1}]}', 1, "outside"),
    ],
)
def test_a_line_that_could_be_part_of_a_puzzle_is_refused_before_any_answer(text, line, cause):
    with pytest.raises(BadInput, match=rf"^Line {line}, column \d+: .*{re.escape(cause)}"):
        next(read_titled(text))


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ((FIELD / "gap-in-grid.csv").read_text(), "Line 2: this blank line may cut one grid in two"),
        ((FIELD / "cut-link.txt").read_text(), "the link ends before the board does"),
        (f"{ROWS}\n# {LINK}", "Line 6: the link or ID after # is in a comment"),
    ],
)
def test_what_is_read_but_may_be_amiss_gets_a_remark(text, remark):
    (told,) = remarks(text)
    assert remark in told


def test_sound_puzzles_get_no_remark():
    assert remarks(f"{ROWS}\n\n{ROWS}\n\n2...2\n\n{LINK}") == []


def test_solve_shows_the_title(capsys):
    assert main(["solve", str(FIELD / "titled-pair.txt")]) == 0
    assert re.findall("(.*)\nHashi 5x5", capsys.readouterr().out) == ["Heron Reach", "Otter Bend"]


@pytest.mark.parametrize("joint", [" ", "/", "\n"])
def test_currents_and_big_mines_are_cells(joint):
    spelling = ["1-x- news", "news- 1---x", "1---@ seven -----", "-sewn 1---x", "1-@"]
    small = [
        "11--s-- ------- ----x--",
        "x-11-w",
        "1-s-x --o--",
        "1-n-x 1-s--",
        "1-s-x 1-v--",
        "1e-s ---- -n-w --x-",
        "1-@-2-x",
        "1-@o2-x",
        "1-@-2-- ------- ----x--",
        "1-@-2-@ ------- ------3 ------- ------x",
    ]
    for code in (*CURRENTS, *small, *spelling):
        for text in (code.replace(" ", joint), code.replace(" ", joint).upper()):
            assert read(text) == [logs.from_code(code)], text


@pytest.mark.parametrize("code", ["news 1--x", "news ----", "sew- 1---"])
def test_an_etude_whose_first_row_is_a_word_is_read_as_written(code):
    draft = logs.from_code(code)
    assert read(code, drafts=True) == read(logs.to_grid(draft), drafts=True) == [draft]


@pytest.mark.parametrize("title", ["News", "Now", "Seven", "No. 7", "news", "ann@example.com", "eve@news.se"])
@pytest.mark.parametrize("code", ["1-x", "1---x -----", "1.x/...", "2.2", "1.1/..."])
def test_words_in_the_letters_of_pieces_stay_titles(title, code):
    assert list(read_titled(f"{title}\n{code.replace(' ', chr(10))}")) == [(*read(code), title)]


@settings(max_examples=60)
@given(st.text(st.characters(categories=("L", "N", "P", "S")) | st.sampled_from(' #"\\'), max_size=12))
def test_a_saved_file_keeps_its_title(name):
    (expected,) = titles(json.dumps({"name": name, "grid": ["1.1"]}))
    (variant,), (etude,) = read("3x1m3:3a3"), read("1-x")
    for position, write in ((PUZZLE, hashi.file_text), (variant, hashi.file_text), (etude, logs.to_grid)):
        assert list(read_titled(write(position, expected))) == [(position, expected)]


HASHI = st.sampled_from(catalogue("hashi")[:200]).map(lambda level: hashi.from_code(level.code))
ETUDES = st.sampled_from([*CURRENTS, *(level.code for level in catalogue("logs")[::50])])
RIVERS = st.sampled_from([level.code for level in catalogue("river")])
WORDS = st.lists(
    st.sampled_from(
        ["Heron", "news", "Seven", "No.", "7", "(easy)", "25.12.", "wolf", "eats", "by", "a@b.se", "6x8", "-"]
    ),
    max_size=3,
).map(lambda words: " ".join(("Puzzle", *words)))


@cache
def hashi_texts(position):
    rows = hashi.grid.write(position.puzzle).split()
    texts = [write(position).strip() for write in hashi.WRITERS.values()]
    separated = ("\n".join(map(mark.join, rows)) for mark in " ,")
    return st.sampled_from([*texts, *separated, "/".join(rows), json.dumps(rows)])


TEXTS = st.one_of(
    HASHI.flatmap(hashi_texts),
    st.builds(str.replace, ETUDES, st.just(" "), st.sampled_from(" /\n")),
    RIVERS,
)


def same_or_refused(changes, text):
    """A puzzle follows, whose title a line that is passed over would become."""
    expected = read(f"{text}\n\n1.1")
    for changed in changes:
        with suppress(BadInput):
            assert read(f"{changed}\n\n1.1") == expected, changed


@settings(max_examples=100)
@given(TEXTS, WORDS)
def test_a_title_changes_no_puzzle(text, title):
    expected = [(*read(text), title)]
    for gap in ("\n", "\n\n"):
        assert list(read_titled(title + gap + text)) == expected


@settings(max_examples=100)
@given(TEXTS, WORDS, st.data())
def test_a_note_on_any_line_gives_the_same_puzzles_or_a_refusal(text, note, data):
    lines = text.split("\n")
    index = data.draw(st.integers(0, len(lines) - 1))
    forms = "{0} {1}", "{0} ({1})", "{1}: {0}", "{1},{0}", "{0}\t{1}"
    noted = ((*lines[:index], form.format(lines[index], note), *lines[index + 1 :]) for form in forms)
    same_or_refused(map("\n".join, noted), text)


@settings(max_examples=100)
@given(TEXTS.filter(lambda text: "\n" not in text), st.integers(12, 45))
def test_a_wrapped_line_gives_the_same_puzzles_or_a_refusal(text, narrow):
    for width in (narrow, 2 * narrow):
        at_spaces, anywhere = textwrap.wrap(text, width), re.findall(f".{{1,{width}}}", text)
        same_or_refused(map("\n".join, (at_spaces, anywhere)), text)


LABELS = st.sampled_from([None, list(map(str, range(99))), list(map(str, range(1, 99))), ascii_uppercase])


@settings(max_examples=60)
@given(HASHI, LABELS, LABELS, st.sampled_from(".0"))
def test_labels_give_the_same_puzzle_or_a_refusal(position, across, down, water):
    table = [list(row.replace(".", water)) for row in hashi.grid.write(position.puzzle).split()]
    head = [[""] * bool(down) + list(across[: position.puzzle.width])] if across else []
    body = [[label, *cells] for label, cells in zip(down, table, strict=False)] if down else table
    labelled = ("\n".join(map(mark.join, head + body)) for mark in ",\t ")
    same_or_refused(labelled, hashi.to_code(position.puzzle))


@settings(max_examples=40)
@given(HASHI, st.sampled_from([",", " ", "json"]))
def test_an_answer_gives_the_same_puzzle_or_a_refusal(position, mark):
    puzzle, rows = position.puzzle, hashi.grid.write(position.puzzle).replace(".", "0").split()
    built = enumerate(first_solution(puzzle))
    bridges = [[*puzzle.ends(lane)[0], *puzzle.ends(lane)[1], count] for lane, count in built if count]
    text = "\n".join(map(mark.strip("json").join, rows))
    answer = (
        json.dumps(bridges) if mark == "json" else "\n".join(mark.join(map(str, each)) for each in bridges)
    )
    same_or_refused((text + gap + answer for gap in ("\n", "\n\n", "\n\nSolution:\n")), text)
    assert read(json.dumps({"cells": rows, "answer": bridges})) == [position]
