import re

import pytest

from levels.catalogue import campaign, catalogue
from levels.reader import read
from levels.river import from_code, to_code
from solver.errors import BadInput
from solver.river.rules import Level, Role, Threat
from solver.river.search import par

DRAWN = {"farmer", "wolf", "goat", "cabbage", "adult", "child", "dog", "fox", "goose", "corn"}


def test_every_clause_is_read_and_written():
    code = (
        "river: monk, dog, 3 cat, 2 hen; seats 3; load 4; monk weighs 3; rowers monk, dog; "
        "cat eats hen by outnumbering unless monk or dog"
    )
    roles = (Role("monk", 1, True, 3), Role("dog"), Role("cat", 3, False), Role("hen", 2, False))
    assert from_code(code).level == Level(roles, 3, 4, (Threat("cat", "hen", True, ("monk", "dog")),))
    assert to_code(from_code(code)) == code


def test_case_spacing_and_the_order_of_clauses_are_free():
    assert read("River:Monk,1 hen ;rowers  MONK;seats 2;") == read("river: monk, hen; seats 2; rowers monk")


@pytest.mark.parametrize(
    ("code", "column", "cause"),
    [
        ("river:", 7, "expected a figure"),
        ("river: goat", 12, "the boat is missing"),
        ("river: 9 goat, 8 wolf; seats 2", 16, "at most 16 figures"),
        ("river: 0 goat; seats 2", 8, "at least one goat"),
        ("river: goat, goat; seats 2", 14, "the goat is given twice"),
        ("river: goat; seats 7", 20, "from 1 to 6"),
        ("river: goat; seats 2; seats 3", 23, "given twice"),
        ("river: goat; boat 2", 14, "not a rule"),
        ("river: goat; seats 2; goat weighs 2", 36, "no limit"),
        ("river: goat; seats 2; wolf eats goat", 23, "no 'wolf' in the cast"),
        ("river: goat; seats 2; goat eats goat", 23, "must all be different"),
        ("river: goat, wolf; seats 2; wolf eats goat", 29, "lost before it begins"),
    ],
)
def test_a_malformed_level_names_its_cause(code, column, cause):
    with pytest.raises(BadInput, match=rf"^Line 1, column {column}: .*{re.escape(cause)}"):
        read(code)


@pytest.mark.parametrize("level", catalogue("river"), ids=lambda level: level.name)
def test_a_shipped_level_has_the_solvers_par_and_art_for_its_cast(level):
    (position,) = read(level.code)
    assert par(position) == level.par
    assert to_code(position) == level.code
    assert {role.name for role in position.level.roles} <= DRAWN


def test_the_levels_rise_in_difficulty_and_the_campaign_has_each_once():
    ranks = [level.difficulty.rank for level in catalogue("river")]
    assert ranks == sorted(ranks)
    played = [level for chapter in campaign("river") for level in chapter.levels]
    assert sorted(played) == list(catalogue("river"))
    assert campaign("river")[0].lessons
