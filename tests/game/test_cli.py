import io
import json
import os
import signal
import subprocess
import sys
import types
from pathlib import Path

import pygame
import pysolvers
import pytest

from game.cli import main
from game.shell import display, launch
from levels.catalogue import catalogue
from levels.reader import read
from solver.river import search as river_search

MAIN = [sys.executable, str(Path(__file__).parents[2] / "main.py")]
ETUDE = "11-2-- ---2x- x----- 33--x- 4-x--- 4-x--- ------ ----55"
HASHI = "3.2/.../2.1"
AMBIGUOUS = "3x3:3a3c3a3"
UNSOLVABLE = "3x3:1a2c2a2"
RIVER = "river: 2 adult, 2 child; load 2; adult weighs 2"


@pytest.fixture
def run(capsys, monkeypatch):
    def run(*argv, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        status = main(argv)
        out, err = capsys.readouterr()
        return types.SimpleNamespace(status=status, out=out, err=err)

    return run


def objects(result):
    return [json.loads(line) for line in result.out.splitlines()]


def test_solve_answers_in_input_order_from_codes_files_and_standard_input(run, tmp_path):
    (tmp_path / "puzzle").write_text("2.3\n...\n..1\n", "utf-16")
    result = run("solve", ETUDE, "--json", str(tmp_path / "puzzle"), "-", stdin=RIVER)
    etude, hashi, river = objects(result)
    assert (result.status, result.err) == (0, "")
    assert (etude["kind"], etude["par"], len(etude["moves"])) == ("logs", 6, 6)
    assert (river["kind"], river["par"], river["moves"][0]) == ("river", 9, "child1+child2")
    assert hashi == {
        "kind": "hashi",
        "solvable": True,
        "unique": True,
        "difficulty": "easy",
        "bridges": [[0, 0, 0, 2, 2], [0, 2, 2, 2, 1]],
    }


@pytest.fixture
def folder(tmp_path, monkeypatch):
    for name, code in {"b.txt": HASHI, "a.txt": ETUDE, "[c].txt": RIVER, "2.2": RIVER}.items():
        (tmp_path / name).write_text(code)
    (tmp_path / "folder.txt").mkdir()
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    ("pattern", "kinds"),
    [
        ("*.txt", ["river", "logs", "hashi"]),
        ("?.txt", ["logs", "hashi"]),
        ("[c]*", ["river"]),
        ("folder.txt/../b.*", ["hashi"]),
        ("2.?", ["hashi"]),  # A code, although the file 2.2 fits it.
    ],
)
def test_a_pattern_that_the_shell_left_alone_stands_for_its_files(run, folder, pattern, kinds):
    assert [each["kind"] for each in objects(run("solve", "--json", pattern))] == kinds


def test_print_takes_a_pattern_and_one_that_fits_nothing_is_named(run, folder):
    assert run("print", "?.txt", "--output", "out.pdf").status == 0
    assert (folder / "out.pdf").read_bytes().startswith(b"%PDF")
    result = run("solve", "*.pzprv3")
    assert result.status == 2
    assert "*.pzprv3: There is no such file." in result.err


def test_no_solution_is_status_1_and_nulls(run):
    result = run("solve", "--json", UNSOLVABLE, "11- --- --x", "river: 2 goat; seats 1", HASHI)
    assert result.status == 1
    assert objects(result)[:3] == [
        {"kind": "hashi", "solvable": False, "unique": None, "difficulty": None, "bridges": None},
        {"kind": "logs", "solvable": False, "par": None, "moves": None},
        {"kind": "river", "solvable": False, "par": None, "moves": None},
    ]


def test_the_answer_is_drawn(run):
    assert run("solve", "2.3/..1").out == "Hashi 3x2: one solution, easy\n\n2=======3\n        |\n.   .   1\n"
    assert run("solve", "11x ---").out == "Logs and Mines 3x2: par 1\n\n11x\n---\n\n1R\n"
    assert run("solve", "news 1--x").out == "Logs and Mines 4x2: par 1\n\nnews\n1--x\n\n1R\n"
    assert "  1. Across: 2 children.\n  2. Back: a child.\n" in run("solve", RIVER).out


def test_saved_bridges_do_not_count(run):
    assert objects(run("solve", "--json", "pzprv3/hashikake/1/2/1 1/2"))[0]["bridges"] == [[0, 0, 0, 1, 1]]


def test_uniqueness_is_decided_however_few_solutions_are_shown(run):
    (answer,) = objects(run("solve", "--json", AMBIGUOUS))
    assert (answer["unique"], answer["difficulty"]) == (False, None)


@pytest.mark.parametrize(("code", "limit", "count"), [(AMBIGUOUS, 5, 2), (ETUDE, 100, 87), (ETUDE, 3, 3)])
def test_max_solutions(run, code, limit, count):
    (answer,) = objects(run("solve", "--json", code, "--max-solutions", str(limit)))
    assert len(set(map(str, answer["solutions"]))) == len(answer["solutions"]) == count


@pytest.mark.parametrize("code", [ETUDE, HASHI, RIVER])
def test_explain_gives_the_same_steps_as_text_and_as_json(run, code):
    steps = objects(run("solve", "--json", "--explain", code))[0]["steps"]
    text = run("solve", "--explain", code).out
    assert len(steps) > 1
    assert code != HASHI or steps[0].startswith("Row ")
    assert all(f"{number}. {step}\n" in text for number, step in enumerate(steps, 1))


@pytest.mark.parametrize("code", ["--x/--1", "-x -1", "--x --1", "-x\n-1", "-1-1/----", "--X/--1"])
def test_a_code_may_begin_with_a_dash(run, code):
    for argv in ([code, "--json"], ["--json", code], ["--json", "--", code]):
        assert objects(run("solve", *argv))[0]["solvable"]


def test_a_search_that_gives_up_is_status_3_and_keeps_its_place(run, monkeypatch):
    monkeypatch.setattr(river_search, "BUDGET", 1)
    result = run("solve", "--json", "river: 9 hen; seats 5", UNSOLVABLE)
    assert result.status == 3
    assert [answer["solvable"] for answer in objects(result)] == [None, False]
    assert "Puzzle 1: The search stopped" in result.err


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        (["solve", "4.9"], "Line 1, column 3"),
        (["solve", "missing.txt"], "missing.txt: There is no such file"),
        (["solve", "-"], "standard input: There is no puzzle"),
        (["solve", HASHI, "--jsn"], "--jsn"),
        (["solve", HASHI, "--max-solutions", "0"], "whole number"),
        (["play", "4.9"], "Line 1, column 3"),
        (["play", "--size", "5x5"], "pixels"),
        (["play", "--size", "16384x16384"], "pixels"),
        (["play", "--size", "7000x7000"], "7680x4320"),
        (["convert", "11", "--to", "tatham"], "touch"),
        (["convert", ETUDE, "--to", "pzprv3"], "cannot hold a Logs and Mines"),
        (["generate", "logs", "--size", "big"], "not a size"),
        (["generate", "logs", "--logs", "7"], "not 7"),
        (["generate", "hashi", "--size", "5x5", "--difficulty", "expert"], "expert"),
        (["generate", "river"], "invalid choice"),
        (["levels"], "required"),
    ],
)
def test_bad_input_is_status_2_and_a_message(run, argv, cause):
    result = run(*argv)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err


@pytest.mark.parametrize("to", ["grid", "tatham", "puzzlink", "pzprv3"])
def test_convert_writes_what_can_be_read(run, to):
    both = f"{HASHI}\n{AMBIGUOUS}"
    assert read(run("convert", "-", "--to", to, stdin=both).out) == read(both)


@pytest.mark.parametrize("order", [["logs", "--size", "8x8", "--logs", "3"], ["hashi", "--size", "7x5"]])
def test_generate_repeats_with_its_seed_and_feeds_solve(run, order):
    first, again, other = (
        run("generate", *order, "--difficulty", "easy", "--count", "2", "--seed", seed).out
        for seed in ("5", "5", "-5")
    )
    assert first == again != other
    assert [answer["solvable"] for answer in objects(run("solve", "-", "--json", stdin=first))] == [True] * 2


def test_levels_feeds_solve(run):
    answers = objects(run("solve", "-", "--json", stdin=run("levels", "river").out))
    assert [answer["par"] for answer in answers] == [level.par for level in catalogue("river")]


def test_version(run):
    result = run("--version")
    assert result.status == 0
    assert result.out.startswith("millpond 1.")


def test_play_starts_the_game_as_the_flags_say(run, monkeypatch, tmp_path):
    def one_frame(app):
        app.step(0, ())
        puzzle = getattr(app.scene, "puzzle", None)
        seen.append(
            (puzzle and puzzle.code, app.graphics.fullscreen, app.graphics.choice, app.layout.language)
        )
        sizes.append(app.layout.size)
        is_heard.append(pygame.mixer.get_init() is not None)

    seen, sizes, is_heard = [], [], []
    monkeypatch.setenv("MILLPOND_HOME", str(tmp_path))
    monkeypatch.setattr(launch, "run", one_frame)
    monkeypatch.setattr(display, "may_have_gpu", lambda: False)
    flags = "--windowed --size 800x600 --mute --renderer cpu --language nl"
    assert (run("play", "--x/--1", *flags.split()).status, run().status) == (0, 0)
    assert seen == [("--x --1", False, "cpu", "nl"), (None, True, "auto", "en")]
    assert (sizes[0], is_heard) == ((800, 600), [False, True])


def test_only_play_imports_pygame():
    command = [sys.executable, "-X", "importtime", *MAIN[1:], "solve", "--explain", ETUDE, HASHI, RIVER]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "numpy" in imports and "pygame" not in imports


def test_ctrl_c_inside_the_sat_solver_is_quiet(run, monkeypatch):
    def interrupted(*_):
        raise pysolvers.error("Caught keyboard interrupt")

    monkeypatch.setattr("pysat.solvers.Cadical195.solve_limited", interrupted)
    result = run("solve", AMBIGUOUS)
    assert (result.status, result.err) == (130, "")


@pytest.mark.skipif(os.name != "posix", reason="sends a POSIX signal")
@pytest.mark.parametrize(
    ("stop", "status"),
    [
        (lambda process: process.stdout.close(), 141),
        (lambda process: process.send_signal(signal.SIGINT), 130),
    ],
    ids=["closed pipe", "Ctrl+C"],
)
def test_a_long_command_ends_quietly(tmp_path, stop, status):
    (tmp_path / "many").write_text(f"{RIVER}\n" * 20_000)
    with subprocess.Popen(
        [*MAIN, "solve", "--json", tmp_path / "many"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A test run in the background inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert json.loads(process.stdout.readline())["par"] == 9
        stop(process)
        assert process.stderr.read() == b""
        assert process.wait() == status


def test_the_flags_give_a_typed_hashi_its_rules(run):
    grid = "4.6.1/...../1.2.."
    assert "one solution with three bridges to a pair" in run("solve", grid).out
    (answer,) = objects(run("solve", "--json", "--bridges", "3", grid))
    assert (answer["max_bridges"], answer["no_loops"], [0, 0, 0, 2, 3] in answer["bridges"]) == (
        3,
        False,
        True,
    )
    assert run("convert", grid, "--no-loops", "--bridges", "3", "--to", "tatham").out == "5x3m3L:4a6a1e1a2b\n"
    assert "--bridges 3 --no-loops" in run("convert", "5x3m3L:4a6a1e1a2b", "--to", "grid").err
    assert "loops are allowed" in run("solve", "--no-loops", "2.2/.../2.2").out
    assert run("generate", "hashi", "--bridges", "4", "--no-loops", "--seed", "1").out.startswith("9x9m4L:")


@pytest.mark.parametrize("code", ["-e-x/1n--", "--s-@/1-n--", "-1-@", "-we-x 1----", "-sew/1--x"])
def test_a_code_that_begins_with_water_and_a_current_is_no_option(capsys, code):
    assert main(["convert", code, "--to", "grid"]) == 0
    assert capsys.readouterr().out.split()[-1] == code.replace("/", " ").split()[-1]
