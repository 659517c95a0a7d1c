"""Any input gives puzzles or a clear message, and what is written is read back."""

import json
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from levels import hashi, logs
from levels.reader import read
from solver.errors import BadInput
from solver.hashi import rules as hashi_rules
from solver.hashi.search import solutions
from solver.logs import rules as logs_rules
from tests.solver.hashi.boards import puzzles

SEEDS = (
    "11-2-- ---2x- x----- 33--x-",
    "3 3 4\n2 0 2\n0 0 0\n2 0 2",
    "4;;2\n;;\n?;;1",
    "1\t\t1\n\t\t",
    "5x3i30m2:4a5a1e2a3a1",
    "https://puzz.link/p?hashi/5/3/4g5g1k2g3g1",
    "pzprv3\nhashikake\n2\n2\n2 3 \n. 1 \n2 \n0 \n0 1 \ninfo:{\n}",
    "SAVEFILE:1:S\nGAME    :7:Bridges\nCPARAMS :3:3x1\nDESC    :3:1a1\nSTATEPOS:1:2\nMOVE    :10:L0,0,2,0,1",
    "# 5:3 (xy)\n0,0,2\n4,0,3\n4,2,1",
    "0 0 2\n4 0 3\n4 2 1",
    "5;;3;;200030000000001",
    "3\n2\n\n2 * 3\n* * 1",
    "Title,,\n,,\n2,,2",
    "2\n\n4   2",
    '{"name": "No. #1", "grid": [\n[2, 0, "?"],\n[null, 0, 1]]}',
    "array([[2 0 2]\n [0 0 0]])",
    "https://example.com/js/bridges.html#5x3m2%3A2c3i1",
    "pzv.jp/p.html?type=player&hashi/5/3/2i3o1&a=b",
    "river: man, 2 wolf, goat; seats 2; load 4; wolf weighs 2; rowers man; wolf eats goat unless man",
    "11-v-o -2--x- -2-x--",
    "5x3i30m3L:4a6a1e2a3a2",
)
SYMBOLS = "0123456789xX-._?/:;,# \t\n\"`[]{}()*%&=\\'ovazLm–\u2014\u2026²٣\u0130\u2004\ud800"
# The default alphabet has no lone surrogates, and takes seconds to work out on a fresh clone.
ANY_TEXT = st.text(st.characters())


@st.composite
def damaged(draw):
    text = draw(st.sampled_from(SEEDS))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        end = start + draw(st.sampled_from((0, 1, 1, 2, 5, 200)))
        text = text[:start] + draw(st.text(st.sampled_from(SYMBOLS), max_size=2)) + text[end:]
    return text


@settings(max_examples=300)
@given(st.binary() | ANY_TEXT | st.text(st.sampled_from(SYMBOLS)) | damaged(), st.booleans())
def test_any_input_gives_puzzles_or_a_message(data, drafts):
    try:
        assert read(data, drafts=drafts)
    except BadInput as error:
        message = str(error)
        assert message.isprintable() and message.endswith(".") and len(message) < 400


@st.composite
def hashi_drafts(draw):
    width, height = (draw(st.integers(1, 6) | st.integers(1, 100)) for _ in range(2))
    cells = st.tuples(st.integers(0, height - 1), st.integers(0, width - 1))
    numbers = draw(st.dictionaries(cells, st.integers(1, 8) | st.none(), max_size=14))
    islands = tuple(hashi_rules.Island(*cell, numbers[cell]) for cell in sorted(numbers))
    position = hashi_rules.Position.empty(hashi_rules.Puzzle(width, height, islands))
    for lane in range(len(position.bridges)):
        count = draw(st.integers(-1, 0 if position.bridges_across(lane) else 2))
        position = hashi_rules.play(position, [(lane, count)])
    return position


@settings(max_examples=60)
@given(hashi_drafts())
def test_hashi_is_read_as_written(position):
    bare = hashi_rules.Position.empty(position.puzzle)
    assert hashi.from_code(hashi.to_code(position.puzzle)) == bare
    for name, write in hashi.WRITERS.items():
        try:
            text = write(position)
        except BadInput:
            assert name == "tatham"
        else:
            expected = position if name == "pzprv3" else bare
            assert read(f"{text}\n{text}", drafts=True) == [expected] * 2, name


@settings(max_examples=60)
@given(hashi_drafts(), st.sampled_from(hashi_rules.BRIDGE_LIMITS), st.booleans())
def test_a_variant_keeps_its_rules_in_its_code(position, bridges, no_loops):
    variant = hashi_rules.Variant(bridges, no_loops)
    islands = (
        hashi_rules.Island(row, column, min((number or 1) * bridges, variant.max_number))
        for row, column, number in position.puzzle.islands
        if (row + column) % 2 == 0  # Tatham's IDs cannot hold islands that touch.
    )
    puzzle = replace(position.puzzle, islands=tuple(islands), variant=variant)
    assert read(hashi.to_code(puzzle), drafts=True) == [hashi_rules.Position.empty(puzzle)]


def other_forms(puzzle):
    """The forms that Millpond reads but does not write."""
    width, height, link = puzzle.width, puzzle.height, hashi.to_code(puzzle)
    rows = hashi.grid.write(puzzle).split()
    matrix = [[cell if cell == "?" else int(cell.replace(".", "0")) for cell in row] for row in rows]
    islands = (f"{column},{row},{number or '?'}" for row, column, number in reversed(puzzle.islands))
    yield "\n".join((f"# {width}:{height} (xy)", *islands))
    yield f"{link.replace('?', '?type=player&')}&fbclid=x"
    yield quote(link, safe="")
    yield link.partition("?")[2]
    if width > 3:
        yield json.dumps({"grid": matrix}, indent=1)
        yield str(matrix)
        yield f"{width};;{height};;{''.join(rows).replace('.', '0')}"
        yield "\n".join((str(height), str(width), *(row.replace(".", "*") for row in rows)))


@settings(max_examples=40)
@given(hashi_drafts())
def test_hashi_is_read_in_the_forms_of_other_programs(position):
    assume(position.puzzle.islands)
    for text in other_forms(position.puzzle):
        assert read(f"{text}\n\n{text}") == [hashi_rules.Position.empty(position.puzzle)] * 2, text


@given(puzzles())
def test_a_list_without_its_header_is_never_answered_as_a_grid_without_a_solution(puzzle):
    assume(all(puzzle.lanes_of))
    with suppress(BadInput):
        (grid,) = read("\n".join(f"{column},{row},{number or 1}" for row, column, number in puzzle.islands))
        assert solutions(grid, 1)


@st.composite
def logs_drafts(draw):
    width, height = draw(st.integers(2, 8)), draw(st.integers(2, 8))
    cells = st.tuples(st.integers(0, height - 1), st.integers(0, width - 1))
    free, placed = {(row, column) for row in range(height) for column in range(width)}, []
    for label in sorted(draw(st.sets(st.sampled_from("0123456789"), max_size=6))):
        (row, column), length, upright = draw(cells), draw(st.integers(1, 4)), draw(st.booleans())
        body = tuple((row + step * upright, column + step * (not upright)) for step in range(length))
        if free.issuperset(body):
            free -= set(body)
            placed.append(logs_rules.Log(label, body))
    mines = draw(st.frozensets(cells, max_size=6)) & free
    rocks = draw(st.frozensets(cells, max_size=4)) & free - mines
    reeds = draw(st.frozensets(cells, max_size=4)) & free - mines - rocks
    return logs_rules.Position(width, height, tuple(placed), mines, rocks, reeds)


@settings(max_examples=200)
@given(logs_drafts())
def test_logs_is_read_as_written(position):
    assert logs.from_code(logs.to_code(position)) == position
    for text in (logs.to_code(position), logs.to_grid(position)):
        assert read(text, drafts=True) == [position]
        if position.won or position.lost:
            with pytest.raises(BadInput):
                read(text)


CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (400 << 20, 400 << 20))
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
from levels.reader import read_file
from solver.errors import BadInput
for path in sys.argv[1:]:
    try:
        print(len(read_file(path)[0].puzzle.islands), "islands")
    except BadInput as error:
        print(error)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the caps on memory and time are Linux's")
def test_the_limits_hold_under_a_cap_on_memory_and_time(tmp_path):
    most = 16 * 2**20
    cases = [
        ("1" * (most + 1), "over 16 MB"),
        ("1" * most, "100x100"),
        ("1.\n" * (most // 3), "100x100"),
        (("1 " * 80_000 + "\n") * 100, "100x100"),
        ("1/" * 90_000, "100x100"),
        ("SAVEFILE:1:a\n" + "A:1:1\n" * (most // 7), "100,000 lines"),
        ("\t\n" * (most // 2), "no puzzle"),
        (",\n#\n\n" * (most // 5), "no puzzle"),
        ("word\n" * (most // 5), "not a puzzle"),
        ("a" * 150_000, "column 1"),
        ("pzprv3\nhashi\n100\n100\n" + ("1 " * 80_000 + "\n") * 100, "should have 100 entries"),
        ("999999999x999999999:a", "100x100"),
        ("9" * 5000 + "x2:a", "not the size"),
        ("https://puzz.link/p?hashi/999999999/999999999/", "100x100"),
        ("pzprv3/hashikake/999999999/999999999/", "100x100"),
        ("[" * most, "1,000,000 characters"),
        ("[" * 490_000 + "]" * 490_000, "nested too deeply"),
        ("[" * 50_000 + "'1'" + "]" * 50_000, "neither JSON"),
        ("[[" + "1," * 400_000 + "1]]", "100x100"),
        ("# 100:100 (xy)\n" + "1,1,1\n" * (most // 7), "already an island"),
        ("river: 999999999 goat; seats 2", "16 figures"),
        (("2" * 100 + "\n") * 100, "10000 islands"),
    ]
    paths = [tmp_path / str(number) for number in range(len(cases))]
    for path, (text, _) in zip(paths, cases, strict=True):
        path.write_text(text)
    command = [sys.executable, "-c", CAPPED, *paths]
    run = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    for path in paths:
        path.unlink()
    assert run.returncode == 0, run.stderr
    for message, (_, expected) in zip(run.stdout.splitlines(), cases, strict=True):
        assert expected in message
