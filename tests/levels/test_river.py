import re
from itertools import accumulate, permutations

import pytest

from levels.catalogue import campaign, catalogue
from levels.reader import read
from levels.river import from_code, to_code
from solver.errors import BadInput
from solver.river.rules import LIVERIED, Level, Role, Threat, cross, spoken
from solver.river.search import par, solutions
from solver.river.words import meal_text, plural, rules_text

DRAWN = {"farmer", "wolf", "goat", "cabbage", "adult", "child", "dog", "fox", "goose", "corn"}
DRAWN |= {"father", "mother", "son", "daughter", "officer", "thief", *LIVERIED}
NAMED = {level.name: from_code(level.code) for level in catalogue("river")}


def pairs(count, seats):
    """The jealous couples, as they had to be written with "eats" alone."""
    marks = "abcdefgh"[:count]
    rules = (f"lord{a} eats page{b} unless lord{b}" for a, b in permutations(marks, 2))
    return f"river: {', '.join(f'lord{a}, page{a}' for a in marks)}; seats {seats}; {'; '.join(rules)}"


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


def test_a_figure_may_have_the_name_of_a_clause():
    code = "river: load, seats, rowers; seats 2; load 3; rowers load"
    assert to_code(from_code(code)) == code


@pytest.mark.parametrize(
    ("code", "column", "cause"),
    [
        ("river:", 7, "expected a figure"),
        ("river: goat", 12, "the boat is missing"),
        ("river: 9 goat, 8 wolf; seats 2", 16, "at most 16 figures"),
        ("river: 0 goat; seats 2", 8, "at least one goat"),
        ("river: goat, goat; seats 2", 14, "the goat is given twice"),
        ("river: goat; seats 7", 20, "from 1 to 6"),
        ("river: goat; seats 2; seats 3", 23, "the number of seats is given twice"),
        ("river: goat; load 2; load 3", 22, "the load is given twice"),
        ("river: goat; load 2; goat weighs 1; goat weighs 2", 37, "the weight of the goat is given twice"),
        ("river: goat; load 2; rowers goat; rowers goat", 35, "who rows is given twice"),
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


def test_each_chapter_rises_and_the_campaign_has_each_level_once():
    for chapter in campaign("river"):
        ranks = [level.difficulty.rank for level in chapter.levels]
        assert ranks == sorted(ranks)
    played = [level for chapter in campaign("river") for level in chapter.levels]
    assert sorted(played) == list(catalogue("river"))
    assert campaign("river")[0].lessons


def test_a_tip_names_only_figures_that_every_level_of_its_chapter_has():
    ranks = {spoken(name).split()[-1] for name in DRAWN}
    for chapter in campaign("river"):
        words = re.findall("[a-z]+", " ".join((chapter.idea, *chapter.lessons)).lower())
        named = {rank for rank in ranks if rank in words or plural(rank) in words}
        for level in chapter.levels:
            assert named <= {spoken(role.name).split()[-1] for role in NAMED[level.name].level.roles}


@pytest.mark.parametrize(
    ("name", "published"),
    [
        ("Two Couples", 5),
        ("The Jealous Knights", 11),
        ("The Tournament", 11),
        ("The Officer and the Thief", 17),
    ],
)
def test_the_classics_have_their_published_answers(name, published):
    assert par(NAMED[name]) == published


def test_the_last_level_is_won_only_by_bringing_everyone_back_for_the_goat():
    start = from_code(campaign("river")[-1].levels[-1].code)
    ways = solutions(start, 1000)
    assert 0 < len(ways) < 1000
    for moves in ways:
        far_banks = [
            position.level.names(position.across) for position in accumulate(moves, cross, initial=start)
        ]
        assert far_banks[5].total() == 4
        assert far_banks[8] == {"goat": 1}


def test_up_to_64_rules_are_read():
    assert par(from_code(pairs(5, 3))) == 11
    extra = [f"; page{a} eats page{b} unless lorda" for a, b in permutations("abcd", 2)]
    assert len(from_code(pairs(8, 4) + "".join(extra[:8])).level.threats) == 64
    with pytest.raises(BadInput, match="at most 64 rules"):
        from_code(pairs(8, 4) + "".join(extra[:9]))


def test_other_verbs_are_kept_and_told():
    code = "river: guard, thief, 2 redlady; seats 2; thief robs redlady unless guard"
    start = from_code(code.upper())
    assert to_code(start) == code
    assert rules_text(start.level).endswith("Without the guard, the thief robs red ladies.")
    lost = cross(start, frozenset({0}))
    assert meal_text(start.level, lost.meal) == "On the near bank, the thief robbed 2 red ladies."
    with pytest.raises(BadInput, match='given already, with "robs"'):
        from_code(f"{code}; thief eats redlady unless guard")
