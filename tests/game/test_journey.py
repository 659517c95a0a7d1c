"""The map, the end of a chapter, the ending, and what stars bring."""

import shutil

import pytest

from effects.places import PLACES
from game.kinds.registry import KINDS
from game.model.chosen import ChosenPuzzle, campaign_levels
from game.model.journey import place_of
from game.model.origin import Source
from game.model.records import Result
from game.model.settings import PlaceName
from game.scenes.journey.milestone import Ending
from game.storage.database import FILE_NAME
from levels.catalogue import campaign
from tests.player import ETUDE_5
from tests.processes import ROOT

HASHI = KINDS["hashi"]
FIRST, SECOND, *_ = campaign("hashi")


def win_the_last_of(player, levels, stars):
    """The others are given that many stars, and the first is played."""
    for level in levels[1:]:
        player.app.store.add_result(("hashi", level.code), Result(stars, None))
    player.app.go.to_levels(HASHI)
    player.app.go.to_puzzle(ChosenPuzzle(HASHI, levels[0].code, Source.CAMPAIGN))
    player.solve()
    player.wait(2)
    player.choose("Next")
    player.wait(10, 0.5)


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_every_campaign_runs_downstream_from_the_pond_to_the_mill(kind):
    order = [list(PlaceName).index(place_of(kind, chapter)) for chapter in campaign(kind.name)]
    assert order == sorted(order)
    assert (order[0], order[-1], order.count(order[-1])) == (0, len(PlaceName) - 1, 1)
    assert list(PLACES) == list(PlaceName)


def test_the_map_begins_at_the_next_level_and_works_by_keyboard(player):
    player.app.store.add_result(("hashi", FIRST.levels[0].code), Result(2, None))
    player.keys("2")
    assert player.scene.map.upcoming == FIRST.levels[1]
    player.keys("right")
    assert player.sees(f"{FIRST.title} 3")
    player.keys("pagedown", "pagedown", "enter")
    assert player.scene.puzzle.code == campaign("hashi")[2].levels[0].code
    assert player.scene.place is PlaceName.MARSH


@pytest.mark.parametrize(("stars", "text"), [(1, "Chapter complete!"), (3, "Every star!")])
def test_finishing_a_chapter_is_an_event_that_leads_to_the_next(player, stars, text):
    win_the_last_of(player, FIRST.levels, stars)
    assert player.sees(text)
    assert player.sees(f"{3 + stars * (len(FIRST.levels) - 1)} of {3 * len(FIRST.levels)} stars")
    player.keys("enter")
    assert player.scene.puzzle.code == SECOND.levels[0].code


def test_finishing_a_campaign_brings_the_ending_at_the_mill_which_the_map_can_show_again(player):
    win_the_last_of(player, campaign_levels(HASHI), 2)
    assert (type(player.scene), player.scene.place) == (Ending, PlaceName.MILL)
    player.choose("Map", "Ending")
    assert isinstance(player.scene, Ending)


def test_stars_of_version_1_count_and_the_pond_shows_what_comes_next(start_game, tmp_path):
    (tmp_path / "home").mkdir()
    shutil.copy(ROOT / "tests" / "fixtures" / "saved-v1.sqlite3", tmp_path / "home" / FILE_NAME)
    player = start_game()
    player.keys("p")
    assert (player.scene.gifts, player.sees("Next: a koi"), player.sees("5 / 6")) == ([], True, True)
    player.open("1-x")
    player.solve()
    player.wait(1)
    assert player.sees("brought a koi to the Pond")
    player.leave()
    assert [gift.koi for gift in player.scene.gifts] == [1]


def test_the_player_chooses_the_place_of_free_play_and_may_have_it_everywhere(player):
    player.open(ETUDE_5)
    player.keys(*"vvvvv")
    assert player.scene.place is PlaceName.NIGHT
    player.app.go.to_puzzle(ChosenPuzzle(HASHI, FIRST.levels[0].code, Source.CAMPAIGN))
    assert player.scene.place is PlaceName.POND
    player.change_settings(place_everywhere=True)
    assert player.scene.place is PlaceName.NIGHT
