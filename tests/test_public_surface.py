"""What a program written against a release may use. Nothing here is ever changed to fit the code."""

import importlib
import inspect
import json
import re
import subprocess
import sys
from functools import reduce

import pygame
import pytest

from tests.processes import ROOT

ETUDE_5 = "11-2-- ---2x- x----- 33--x- 4-x--- 4-x--- ------ ----55"
RELEASED = {
    f"{path.stem.removeprefix('public-names-')}-{line.split()[0]}": line
    for path in sorted((ROOT / "tests" / "fixtures").glob("public-names-*.txt"))
    for line in path.read_text("utf-8").splitlines()
}
"""A line is a module and its names. An argument that ends in `=` could be left out."""


@pytest.mark.parametrize("line", RELEASED.values(), ids=RELEASED)
def test_every_released_name_is_there_and_takes_its_released_arguments(line):
    module, *entries = line.split()
    for entry in entries:
        name, called, arguments = entry.rstrip(")").partition("(")
        found = reduce(getattr, name.split("."), importlib.import_module(module))
        if called:
            check_call(found, arguments.replace("=", ""))
            check_call(found, re.sub(r"\w+=", "", arguments))


def check_call(function, arguments):
    positional, _, named = (list(filter(None, part.split(","))) for part in arguments.partition("*"))
    signature = inspect.signature(function)
    own = ["self"] if "self" in signature.parameters else []
    bound = signature.bind(*own, *positional, **{each: each for each in named})
    assert all(parameter == value for parameter, value in bound.arguments.items()), function


def test_the_solvers_and_the_formats_answer_as_released():
    from levels.catalogue import catalogue
    from levels.reader import read
    from solver.hashi.survey import survey
    from solver.logs.search import analyse
    from solver.river.rules import Level, Position, Role
    from solver.river.search import par

    etude, hashi = read(f"{ETUDE_5}\n\n3.4/.../1.2")
    assert analyse(etude).par == catalogue("logs")[4].par == 6
    assert survey(hashi.puzzle).solution == (2, 1, 2, 0)
    heavy_and_light = Level((Role("adult", 2, weight=2), Role("child", 2)), seats=2, max_weight=2)
    assert par(Position(level=heavy_and_light)) == 9


def test_a_stage_draws_onto_a_surface_as_released():
    from effects.quality import Quality
    from effects.scenery import Body, Scenery
    from effects.stage import Stage

    stage, surface = Stage((640, 480), Quality.LOW), pygame.Surface((640, 480))
    stage.set_scenery(Scenery(islands=((100, 100, 30),), quiet=(200, 100, 300, 300)))
    stage.set_bodies([Body("log", (400, 300), (50, 20))])
    stage.blast((320, 240), 60)
    stage.update(1 / 60)
    stage.draw_water(surface=surface)
    red, green, blue, _ = surface.get_at((500, 420))
    assert red < min(green, blue)
    stage.draw_spray(surface=surface)
    assert min(surface.get_at((320, 240))) > 200
    assert (len(stage.sway([(400, 300)])[0]), len(stage.shake)) == (3, 2)


@pytest.mark.parametrize("entry", [["main.py"], ["-c", "import sys, game.cli; sys.exit(game.cli.main())"]])
def test_both_entry_points_solve(entry):
    command = [sys.executable, *entry, "solve", "--json", ETUDE_5]
    ended = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert json.loads(ended.stdout).items() >= {"kind": "logs", "solvable": True, "par": 6}.items()
