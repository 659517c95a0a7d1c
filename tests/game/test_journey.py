"""The map, the end of a chapter, the ending, and what stars bring."""

import shutil
from itertools import combinations

import pygame
import pytest

from effects.places import MILL, NIGHT, PLACES, POND
from effects.places.place import Life
from game.kinds.registry import KINDS
from game.model.chosen import ChosenPuzzle, campaign_levels
from game.model.journey import place_of
from game.model.origin import Source
from game.model.records import Result
from game.scenes.journey.milestone import Ending
from game.scenes.journey.stones import Stones
from game.storage.database import FILE_NAME
from levels.catalogue import campaign, catalogue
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
    order = [list(PLACES.values()).index(place_of(kind, chapter)) for chapter in campaign(kind.name)]
    assert order == sorted(order)
    assert (order[0], order[-1], order.count(order[-1])) == (0, len(PLACES) - 1, 1)


def test_the_map_begins_at_the_next_level_and_works_by_keyboard(player):
    player.app.store.add_result(("hashi", FIRST.levels[0].code), Result(2, None))
    player.keys("2")
    assert player.scene.map.upcoming == FIRST.levels[1]
    player.keys("right")
    assert player.sees(f"{FIRST.title} 3")
    player.keys("pagedown", "pagedown", "enter")
    assert player.scene.puzzle.code == campaign("hashi")[2].levels[0].code
    assert player.scene.place is place_of(HASHI, campaign("hashi")[2]) is not POND


def test_the_map_shows_one_chapter_in_its_place_and_the_arrows_walk_on_to_the_next(player):
    def stones():
        return [
            level
            for level in campaign_levels(HASHI)
            if any(getattr(widget, "identity", None) == level.code for widget in player.app.widgets)
        ]

    player.app.go.to_levels(HASHI)
    player.keys("left", "pageup")
    assert stones() == list(FIRST.levels)
    player.keys(*["right"] * len(FIRST.levels), "f1", "esc")
    assert (stones(), player.sees(f"{SECOND.title} 1")) == (list(SECOND.levels), True)
    player.choose(campaign("hashi")[-1].title)
    assert player.app.stage.place is PLACES["mill"]


def test_the_map_of_a_kind_without_a_generator_or_an_editor_still_offers_its_catalogue(player, monkeypatch):
    monkeypatch.setattr(HASHI, "generator", None)
    monkeypatch.setattr(HASHI, "editing", None)
    player.app.go.to_levels(HASHI)
    player.send()
    assert [player.sees(label) for label in ("Campaign", "New", "Editor")] == [True, False, False]


def test_the_map_of_a_kind_whose_campaign_has_every_level_still_offers_its_generator(player, monkeypatch):
    monkeypatch.setattr(KINDS["river"], "generator", HASHI.generator)
    monkeypatch.setattr("game.scenes.journey.select.catalogue", lambda name: campaign_levels(KINDS[name]))
    player.app.go.to_levels(KINDS["river"])
    player.send()
    assert [player.sees(label) for label in ("Campaign", "New")] == [False, True]


def test_enter_plays_the_stone_that_was_pointed_at_last(player):
    player.app.go.to_levels(HASHI)
    player.hover(player.control(FIRST.levels[4].code).rect.center)
    assert player.sees(f"{FIRST.title} 5")
    player.keys("enter")
    assert player.scene.puzzle.code == FIRST.levels[4].code


@pytest.mark.parametrize("count", range(1, 16))
@pytest.mark.parametrize(("room", "downwards"), [((0, 0, 670, 310), False), ((0, 0, 480, 480), True)])
def test_the_stones_of_any_chapter_lie_apart_in_order_and_within_their_room(count, room, downwards):
    stones = Stones(room, 1, count, downwards)
    rects = list(map(stones.rect, range(count)))
    along = [centre[downwards] for centre in stones.centres]
    assert along == sorted(along)
    assert pygame.Rect(room).contains(stones.bounds)
    assert not any(one.colliderect(other) for one, other in combinations(rects, 2))
    assert rects[0].width >= 40


def test_the_map_has_no_button_for_opening_but_the_key_works(player):
    player.app.go.to_levels(HASHI)
    assert {"Open", "Paste"}.isdisjoint(player.texts())
    levels = player.scene
    player.keys("ctrl+o")
    assert player.scene is not levels


def test_the_collection_opens_at_the_hardest_grade_solved_and_its_first_unsolved_level(player):
    hard = [level for level in catalogue("hashi") if (level.difficulty, level.size) == ("hard", "9x9")]
    for level in hard[:12]:
        player.app.store.add_result(("hashi", level.code), Result(1, None))
    player.app.go.to_levels(HASHI)
    player.choose("All")
    assert player.sees(f"12 of {len(hard)} solved")
    assert f"No. {hard[12].number}" in player.texts()
    player.choose("Easy", "5×5", "Expert")  # No expert puzzle is that small.
    assert player.control("9×9").action.on


@pytest.mark.parametrize(("stars", "text"), [(1, "Chapter complete!"), (3, "Every star!")])
def test_finishing_a_chapter_is_an_event_that_leads_to_the_next(player, stars, text):
    win_the_last_of(player, FIRST.levels, stars)
    assert player.sees(text)
    assert player.sees(f"{3 + stars * (len(FIRST.levels) - 1)} of {3 * len(FIRST.levels)} stars")
    player.keys("enter")
    assert player.scene.puzzle.code == SECOND.levels[0].code


def test_finishing_a_campaign_brings_the_ending_at_the_mill_which_the_map_can_show_again(player):
    win_the_last_of(player, campaign_levels(HASHI), 2)
    assert (type(player.scene), player.scene.place) == (Ending, MILL)
    player.choose("Map", "Ending")
    assert isinstance(player.scene, Ending)


def test_stars_of_version_1_count_and_the_pond_shows_what_comes_next(start_game, tmp_path):
    (tmp_path / "home").mkdir()
    shutil.copy(ROOT / "tests" / "fixtures" / "saved-v1.sqlite3", tmp_path / "home" / FILE_NAME)
    player = start_game()
    player.keys("p")
    assert (player.scene.gifts, player.sees("Next: a koi"), player.sees("5 / 6")) == (Life(), True, True)
    player.open("1-x")
    player.solve()
    player.wait(1)
    assert not player.sees("brought a koi to the Pond")
    player.open(campaign("logs")[0].levels[0].code)
    player.solve()
    player.wait(1)
    assert player.sees("brought a koi to the Pond")
    player.leave()
    assert player.scene.gifts == Life(koi=1)


def test_the_player_chooses_the_place_of_free_play_and_may_have_it_everywhere(player):
    player.open(ETUDE_5)
    player.keys(*"vvvvv")
    assert player.scene.place is NIGHT
    player.app.go.to_puzzle(ChosenPuzzle(HASHI, FIRST.levels[0].code, Source.CAMPAIGN))
    assert player.scene.place is POND
    player.change_settings(place_everywhere=True)
    assert player.scene.place is NIGHT
