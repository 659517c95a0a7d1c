import random

import pygame
import pytest

from effects.places import PLACES
from game.kinds.registry import KINDS
from game.model.chosen import campaign_levels
from game.model.records import Score
from game.model.rush import PENALTY_SECONDS, SECONDS, Rush
from game.model.symmetry import SYMMETRIES
from game.scenes.menus.pause import Pause
from game.scenes.menus.rush_lobby import RushLobby
from levels.catalogue import catalogue
from tests.player import ETUDE_5


def shape(kind, code):
    """The same for a puzzle however it is turned or mirrored."""
    return min(kind.to_code(kind.turned(kind.from_code(code), symmetry)) for symmetry in SYMMETRIES)


def test_a_rush_keeps_its_points_when_the_game_is_closed(start_game):
    player = start_game()
    player.choose("Rush", "Start")
    player.solve()
    assert [score.points for score in start_game().app.store.data.scores["logs"]] == [100]


def test_a_rush_keeps_its_points_once_after_an_error_and_a_kill(windows, player):
    player.choose("Rush", "Start")
    for _ in range(2):
        player.solve()
        player.wait(1)
    player.app.start_over("Something went wrong.")
    windows.quit(killed=True)
    assert [score[:2] for score in windows.launch().app.store.data.scores["logs"]] == [(340, 2)]


@pytest.mark.parametrize("name", ["logs", "hashi"])
def test_a_rush_scores_combos_charges_for_misses_and_offers_them_again(player, name):
    player.choose("Rush", KINDS[name].title, "Start")
    rush = player.scene.rush
    for _ in range(2):
        player.solve()
        player.wait(1)
    assert (rush.points, rush.combo) == (100 + 2 * 120, 3)
    missed, left = rush.level, rush.seconds_left
    player.settle()
    player.keys("h", "k")
    assert player.app.jobs.idle
    assert (rush.combo, left - rush.seconds_left) == (1, pytest.approx(PENALTY_SECONDS, abs=0.1))
    player.wait(2 * SECONDS, frame=30)
    assert isinstance(player.scene, RushLobby)
    assert [score.points for score in player.app.store.data.scores[name]] == [340]
    player.choose("Retry")
    assert player.scene.puzzle.code == missed.code
    assert [puzzle.code for puzzle in player.scene.puzzle.queue] == [rush.level.code]


def test_a_lost_etude_in_a_rush_cannot_be_undone(player):
    player.choose("Rush", "Start")
    player.scene.rush.level = catalogue("logs")[4]
    player.scene.deal()
    player.drag_moves(["4R"])
    player.keys("z")
    player.wait(1)
    assert [(each.level.code, each.won) for each in player.scene.rush.rounds] == [(ETUDE_5, False)]
    assert player.attempt.moves == ()


def test_a_rush_gets_harder_and_never_repeats():
    rush, levels = Rush(KINDS["logs"], random.Random(1), set()), []
    for _ in range(30):
        levels.append(rush.level)
        rush.win()
    assert len(set(levels)) == 30
    assert max(level.par for level in levels[:3]) < min(level.par for level in levels[-3:])


def test_the_seconds_earned_shrink_to_nothing_so_that_every_run_ends():
    rush = Rush(KINDS["logs"], random.Random(1), set())
    earned = [rush.win().seconds for _ in range(60)]
    assert earned == sorted(earned, reverse=True)
    assert (earned[0], earned[-1], rush.seconds_left) == (12, 0, SECONDS + sum(earned))


@pytest.mark.parametrize("name", ["logs", "hashi"])
def test_twenty_runs_repeat_nothing_and_use_no_campaign_level(name):
    kind, seen, shapes, codes = KINDS[name], set(), [], set()
    for seed in range(20):
        rush = Rush(kind, random.Random(seed), seen)
        for _ in range(12):
            shapes.append(shape(kind, rush.level.code))
            codes.add(rush.level.code)
            rush.win()
    assert len(set(shapes)) == len(shapes)
    assert not set(shapes) & {shape(kind, level.code) for level in campaign_levels(kind)}
    assert len(codes - seen) > 0.7 * len(codes), "seven in eight are turned or mirrored"


@pytest.mark.parametrize(("name", "number"), [("logs", 5), ("logs", 4000), ("hashi", 300)])
def test_a_turned_puzzle_is_another_with_a_solution_as_long(name, number):
    kind = KINDS[name]
    turned = [
        kind.turned(kind.from_code(catalogue(name)[number - 1].code), symmetry) for symmetry in SYMMETRIES
    ]
    assert len(set(turned)) == 8
    assert len({len(";".join(kind.solutions(each, 1)[0]).split(";")) for each in turned}) == 1


def test_the_storm_builds_with_the_combo_and_ends_with_it(player):
    player.choose("Rush", "Start")
    storms = [player.app.stage.storm]
    for _ in range(2):
        player.solve()
        player.wait(1)
        storms.append(player.app.stage.storm)
    player.keys("k")
    assert [*storms, player.app.stage.storm] == [0, 0.25, 0.5, 0]


def test_losing_focus_pauses_a_rush_and_hides_its_board(player):
    player.choose("Rush", "Start")
    player.keys("k")
    rush = player.scene.rush
    player.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    left = rush.seconds_left
    player.wait(3)
    assert isinstance(player.scene, Pause)
    assert rush.seconds_left == left


@pytest.mark.parametrize("size", [(800, 600), (600, 800)])
def test_pop_ups_keep_off_the_board(player, size):
    player.resize(size)
    player.choose("Rush", "Start")
    assert not player.scene.popup_room().colliderect(player.scene.areas.board)


def test_the_score_to_beat_is_shown_and_earlier_scores_have_their_own_table(player):
    player.app.store.data.earlier_scores["logs"] = [Score(9000, 20, 0)]
    player.app.store.keep_score("logs", Score(50, 1, 0))
    player.choose("Rush")
    assert not player.sees("9,000")
    player.choose("Earlier")
    assert player.sees("9,000")
    player.choose("Start")
    assert player.sees("To beat: 50")
    player.solve()
    player.leave()
    assert not player.sees("A new high score!"), "the score is still being counted up"
    player.wait(2)
    assert player.sees("A new high score!")


def test_a_rush_brings_in_the_pieces_one_by_one_and_travels_down_the_stream():
    kind = KINDS["logs"]
    rush, pieces, places = Rush(kind, random.Random(), set()), [], []
    for _ in range(3 * len(PLACES)):
        pieces.append([number for number, piece in enumerate(kind.novelties) if piece.is_in(rush.level.code)])
        places.append(rush.place)
        rush.win()
    assert pieces[:9:2] == [[], [0], [1], [2], [3]]
    assert all(number < solved // 2 for solved, numbers in enumerate(pieces) for number in numbers)
    assert list(dict.fromkeys(places)) == list(PLACES.values())


def test_an_etude_with_currents_and_big_mines_keeps_its_par_however_a_rush_turns_it():
    kind = KINDS["logs"]
    for level in catalogue("logs-rush")[::37]:
        views = (kind.turned(kind.from_code(level.code), symmetry) for symmetry in SYMMETRIES)
        assert {len(kind.solutions(view, 1)[0]) for view in views} == {level.par}


def test_a_rush_says_what_a_piece_does_until_one_with_it_is_solved(player):
    player.choose("Rush", "Start")
    for said in (False, False, True, False):
        assert player.sees("A current sends") == said
        player.solve()
        player.wait(4)


@pytest.mark.parametrize(("moves", "combo"), [(["1R"], 2), (["2D"], 1)])
@pytest.mark.parametrize("key", ["z", "r"])
def test_going_back_costs_the_combo_only_out_of_a_dead_end(player, moves, combo, key):
    player.choose("Rush", "Start")
    player.solve()
    player.wait(1)
    player.scene.rush.level = player.scene.rush.level._replace(code="11---2 -----2 ------ ---x-- -----x")
    player.scene.deal()
    player.drag_moves(moves)
    player.keys(key)
    player.settle()
    assert player.scene.rush.combo == combo


def test_the_end_of_a_rush_shows_every_board_to_open_again(player):
    player.choose("Rush", "Start")
    rush = player.scene.rush
    player.solve()
    player.wait(1)
    player.keys("k")
    player.wait(2 * SECONDS, frame=30)
    boards = [player.control(f"('board', {number})") for number in range(3)]
    assert [board.action.tip for board in boards] == ["The hardest solve", "Missed", "Missed"]
    assert player.sees("×2")
    player.click(boards[0].rect.center)
    assert player.scene.puzzle.code == rush.rounds[0].level.code
