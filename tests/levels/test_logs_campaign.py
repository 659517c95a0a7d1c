"""The composed campaign, held to the rules by which it was composed."""

from functools import cache
from itertools import pairwise

import pytest

from levels.catalogue import DATA, campaign, catalogue, retired
from levels.logs import from_code, to_code
from levels.rebuild import logs_campaign, logs_candidates, logs_traits
from levels.rebuild.logs_campaign import NUMBER_5, TUTORIALS
from levels.rebuild.logs_traits import Study
from solver.grid import Direction
from solver.logs.search import analyse, slides
from tests.levels.test_logs_catalogue import canonical

CHAPTERS = campaign("logs")
LEVELS = [level for chapter in CHAPTERS for level in chapter.levels]


@pytest.fixture(scope="module")
def study():
    """Search each etude once for all the tests."""
    return cache(logs_campaign.study)


def novelties(level):
    lengths = {len(log.cells) for log in from_code(level.code).logs}
    letters = level.code.translate(str.maketrans("nsw", "eee"))
    return set("ove@").intersection(letters) | ({"lengths"} if lengths != {2} else set())


def pars_without_each_rock_reed_or_current(code):
    spots = (index for index, symbol in enumerate(code) if symbol in "ovnesw")
    return [analyse(from_code(f"{code[:index]}-{code[index + 1 :]}")).par for index in spots]


def test_every_etude_is_different_and_has_a_name_and_an_idea_of_its_own():
    ideas = [idea for chapter in CHAPTERS for idea in chapter.ideas]
    assert 80 <= len(LEVELS) <= 110
    assert all(level.name and to_code(from_code(level.code)) == level.code for level in LEVELS)
    assert all(idea.endswith(".") and ". " not in idea for idea in ideas)
    for values in (
        ideas,
        *zip(*((each.name, each.number, canonical(each.code.split())) for each in LEVELS), strict=True),
    ):
        assert len(set(values)) == len(LEVELS)


def test_the_file_has_the_figures_that_the_search_finds(monkeypatch, tmp_path, study):
    monkeypatch.setattr(logs_campaign, "study", study)
    monkeypatch.setattr(logs_campaign, "DATA", tmp_path)
    logs_campaign.write_campaign()
    assert (tmp_path / "logs-campaign.toml").read_text() == (DATA / "logs-campaign.toml").read_text()


def test_an_etude_of_the_catalogue_keeps_its_number_and_the_others_follow_the_last():
    numbers = {level.code: level.number for level in catalogue("logs")}
    assert all(level.number == numbers[level.code] for level in LEVELS if level.code in numbers)
    assert all(level.number > 10_000 for level in LEVELS if level.code not in numbers)
    assert (CHAPTERS[0].levels[-1].code, CHAPTERS[0].levels[-1].number) == (NUMBER_5, 5)


def test_the_tutorials_demonstrate_their_lessons(study):
    lengthwise, broadside, stop = (study(level).line for level in LEVELS[:3])

    def is_lengthwise(slide):
        return slide.log.upright == (slide.direction in (Direction.UP, Direction.DOWN))

    assert dict(zip((level.code for level in LEVELS), CHAPTERS[0].lessons, strict=False)) == TUTORIALS
    assert all(slide.mines and is_lengthwise(slide) for slide in lengthwise)
    assert all(slide.mines and not is_lengthwise(slide) for slide in broadside)
    assert stop[0].stopper


def test_it_has_something_to_find_from_the_start(study):
    openers = [chapter.levels[0] for chapter in CHAPTERS]
    found = (study(level) for level in LEVELS[3:] if level not in openers)
    assert all(each.preparing for each in found)
    assert any(level.par >= 5 and logs_traits.declined_mines(study(level)) for level in LEVELS[:6])
    assert any(logs_traits.leapfrogs(study(level)) >= 2 / level.par for level in LEVELS[:15])


def test_a_new_idea_comes_at_least_every_eight_levels():
    assert max(len(chapter.levels) for chapter in CHAPTERS) <= 8
    assert len({chapter.idea for chapter in CHAPTERS}) == len(CHAPTERS)


@pytest.mark.parametrize(("novelty", "latest"), [("e", 15), ("@", 45), ("o", 45), ("v", 45), ("lengths", 45)])
def test_each_piece_opens_a_chapter_in_an_etude_where_no_try_is_punished(study, novelty, latest):
    first, *later = (level for level in LEVELS if novelty in novelties(level))
    assert first in [chapter.levels[0] for chapter in CHAPTERS]
    assert (LEVELS.index(first) < latest, first.par <= 3, len(later) >= 14) == (True, True, True)
    analysis = study(first).analysis
    tries = [slide for slide in slides(analysis.start) if not slide.adrift]
    assert all(analysis.distance(slide.after) is not None for slide in tries)


def test_in_a_quarter_the_easy_way_is_longer_than_par_and_some_end_in_a_chain(study):
    studies = list(map(study, LEVELS))
    assert sum(logs_traits.detour(each) > 0 for each in studies) >= len(LEVELS) / 4
    assert sum(logs_traits.last_chain(each) >= 3 for each in studies) >= 8


def test_the_delights_stay_and_no_retired_level_does():
    delights = {
        "Close Shave",
        "Concertina",
        "Ferryman",
        "Canon",
        "Handbrake Turn",
        "Dipstick",
        "The Millwheel",
    }
    assert delights <= {level.name for level in LEVELS}
    assert retired("logs")
    assert set(retired("logs")).isdisjoint(level.code for level in LEVELS)


def test_every_rock_reed_and_current_matters():
    assert [
        level.name for level in LEVELS if level.par in pars_without_each_rock_reed_or_current(level.code)
    ] == []


def test_it_rises_in_waves_to_a_par_of_30_with_three_logs():
    for chapter, following in pairwise(CHAPTERS[:-1]):
        pars = [level.par for level in chapter.levels]
        assert pars[0] < pars[-1] >= following.levels[0].par
    assert LEVELS[-1].par >= 30
    assert LEVELS[-1].code.count("x") == 3


@pytest.mark.parametrize(
    ("trait", "with_it", "without_it"),
    [
        ("declined_mines", "--11 x--- ---- --22 ---x", "11--o ----- ---x-"),
        ("homecomings", "---o11 --x22- x----- ---v--", "--11 x--- ---- --22 ---x"),
        ("cleared_stops", "11---- -2---- x2---- ---x-x -3---- -3----", "11--o ----- ---x-"),
        ("forced_order", "1--2 ---- --xx", "11--o ----- ---x-"),
        ("last_chain", "1-@-2-x", "1-@o2-x"),
        ("turns_taken", "11--s-- ------- ----x--", "1-n-x 1-s--"),
        ("detour", "------ -11-22 -@--3- ----3x ---x-- ------", "1-@-2-x"),
        ("close_shaves", "---1 --x1 x--- --22", "--11 x--- ---- --22 ---x"),
    ],
)
def test_traits(trait, with_it, without_it):
    shown = [getattr(logs_traits, trait)(Study.of(from_code(code))) for code in (with_it, without_it)]
    assert shown[0] > 0 == shown[1]


def test_candidates_have_their_par_and_no_idle_rock_or_reed(capsys):
    logs_candidates.main(
        ["--logs", "2", "--rocks", "2", "--reeds", "1", "--lineages", "20", "--generations", "15"]
    )
    rows = [line.split("\t") for line in capsys.readouterr().out.splitlines()]
    assert len(rows) > 3
    for code, par, *_ in rows:
        assert analyse(from_code(code)).par == int(par) >= 5
        assert int(par) not in pars_without_each_rock_reed_or_current(code)
