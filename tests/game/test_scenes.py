from functools import partial
from itertools import combinations

import pygame
import pytest

from game.kinds.registry import KINDS
from game.model.chosen import ChosenPuzzle, campaign_levels
from game.model.origin import Source
from game.model.settings import TextSize
from game.scenes.journey.select import LevelSelect
from game.scenes.menus.rules import Rules
from game.scenes.menus.title import Title
from game.ui.widgets import Control
from levels.catalogue import campaign, catalogue
from tests.player import ETUDE_5, ETUDE_5_SOLUTION, key_events


def to_level_select(player, kind):
    player.choose(kind.title)
    player.keys("esc", "backspace")
    assert isinstance(player.scene, LevelSelect)


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_one_click_leads_to_a_lesson_whose_pointer_wins_it(player, kind):
    player.choose(kind.title)
    assert player.sees(player.scene.puzzle.lesson)
    for _ in range(40):
        player.settle()
        if player.attempt.won:
            break
        shown = kind.demonstrated_moves is None or player.attempt.moves_made < kind.demonstrated_moves
        player.drag_moves(
            [player.scene.pointing_hand.move if shown else kind.hint(player.attempt.position).move]
        )
    player.wait(4)
    assert player.sees("Perfect!")
    player.keys("enter")
    assert player.scene.puzzle.code == campaign_levels(kind)[1].code


def test_any_level_can_be_played_without_the_ones_before(player):
    to_level_select(player, KINDS["logs"])
    last = campaign_levels(KINDS["logs"])[-1]
    player.choose(campaign("logs")[-1].title, last.code)
    assert player.scene.puzzle.code == last.code


def test_jump_by_number_grade_size_and_next_unsolved(player):
    to_level_select(player, KINDS["logs"])
    player.keys("5", "enter")
    assert player.scene.puzzle.code == ETUDE_5
    player.keys("esc", "backspace")
    player.choose("Medium", "8×8")
    player.keys("u")
    expected = next(each for each in catalogue("logs") if (each.difficulty, each.size) == ("medium", "8x8"))
    assert player.scene.puzzle.level == expected


@pytest.mark.parametrize("name", ["logs", "hashi"])
def test_new_gives_a_solvable_puzzle(player, name):
    to_level_select(player, KINDS[name])
    player.keys("n", "enter")
    player.settle()
    assert player.scene.kind.solutions(player.attempt.position, 1)


def test_continue_restores_the_history_the_clock_and_the_hints_taken(start_game):
    player = start_game()
    player.open(ETUDE_5)
    player.drag_moves(["1R", "2R", "3U"])
    player.keys("z", "h")
    player.settle()
    player.wait(3)
    before = player.attempt
    player = start_game()
    player.keys("enter")
    after = player.attempt
    assert (after.moves, after.position, after.help_taken) == (
        before.moves,
        before.position,
        before.help_taken,
    )
    assert after.seconds == pytest.approx(before.seconds, abs=0.1)


def test_a_hint_counts_until_the_level_is_left_and_a_clean_solve_raises_the_stars(player):
    results = player.app.store.data.results
    player.open(ETUDE_5)
    player.keys("h")
    player.settle()
    player.drag_moves(["1R"])
    player.keys("r")
    player.drag_moves(ETUDE_5_SOLUTION)
    assert results["logs", ETUDE_5] == (2, None)
    player.wait(2)
    player.choose("Again")
    player.drag_moves(ETUDE_5_SOLUTION)
    assert results["logs", ETUDE_5].stars == 3


def test_the_clock_stops_on_pause_and_on_focus_loss_and_can_be_hidden(player):
    player.open(ETUDE_5)
    attempt = player.attempt
    player.wait(1)
    player.keys("esc")
    player.wait(2)
    player.keys("esc")
    player.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    player.wait(2)
    assert attempt.seconds == pytest.approx(1, abs=0.1)
    player.change_settings(show_clock=False)
    player.send()
    assert not player.sees("Time")


def test_settings_change_by_keyboard_apply_at_once_and_are_remembered(start_game):
    player = start_game()
    player.keys("o", "down", "left", "left", "tab", "tab", "tab", "right")
    player.keys("tab", "enter", "tab", "space")
    assert player.app.stage.calm
    assert player.app.layout.text_scale > 1
    settings = start_game().app.settings
    assert (settings.effects_volume, settings.text_size, settings.high_contrast) == (70, "large", True)


def test_shortcuts_work_on_a_cyrillic_layout(player):
    player.open(ETUDE_5)
    player.drag_moves(["1R"])
    player.send(pygame.Event(pygame.KEYDOWN, key=ord("я"), scancode=pygame.KSCAN_Z, mod=0))
    assert player.attempt.line == ()


def test_a_held_key_repeats_undo_but_not_pause(player):
    player.open(ETUDE_5)
    player.drag_moves(["1R", "2R"])
    z, escape = key_events("z")[0], key_events("esc")
    player.send(z, z, escape[-1])
    assert player.attempt.line == ()
    player.send(escape[0], escape[0])
    assert player.sees("Paused")


def test_opening_a_file_never_loses_the_attempt_in_progress_and_a_solved_one_earns_nothing(player):
    player.open("2.3.1")
    player.drag_moves(["0,0-0,2=1"])
    player.open("pzprv3/hashikake/1/5/2 . 3 . 1 /2 2 1 1 /")
    assert player.attempt.won
    player.keys("z", "y", "esc", "backspace")
    assert not player.app.store.data.results
    player.open("2.3.1")
    assert player.attempt.line == ("0,0-0,2=1",)


@pytest.mark.parametrize("quits", [False, True], ids=["next", "continue"])
def test_every_puzzle_of_a_file_opens_with_its_saved_bridges(start_game, quits):
    player = start_game()
    player.open("pzprv3/hashikake/1/5/2 . 3 . 1 /1 1 0 0 /\n\npzprv3/hashikake/1/5/1 . 3 . 2 /0 0 2 2 /")
    assert player.attempt.position.bridges == (1, 0)
    player.drag_moves(["0,0-0,2=2", "0,2-0,4=1"])
    player.wait(2)
    player = start_game() if quits else player
    player.choose("Continue" if quits else "Next")
    assert player.attempt.position.bridges == (0, 2)


def test_watching_the_solution_never_costs_the_players_own_moves(player):
    player.open("2.3.1")
    player.drag_moves(["0,0-0,2=1"])
    player.keys("s", "s")
    player.settle()
    player.wait(1)
    assert player.attempt.won
    player.choose("Done")
    player.open("2.3.1")
    player.keys("y")
    assert player.attempt.line == ("0,0-0,2=1",)


def test_a_held_arrow_pushes_only_one_log(player):
    player.open(ETUDE_5)
    player.keys("3")
    player.send(*[key_events("up")[0]] * 5)
    assert player.attempt.line == ("3U",)


def test_a_look_at_a_campaign_level_in_the_editor_keeps_the_draft_and_the_campaign(player):
    player.app.store.save_draft("logs", "11-x\n")
    player.choose("Logs and Mines")
    puzzle = player.scene.puzzle
    player.keys("e", "p")
    assert player.scene.puzzle == puzzle
    assert player.app.store.data.drafts["logs"] == "11-x\n"


def test_a_paste_that_is_still_being_read_is_given_up_by_going_elsewhere(player):
    pygame.scrap.put_text(ETUDE_5)
    player.send(*key_events("ctrl+v"), *key_events("p"))
    player.settle()
    assert player.sees("Rain")


def test_the_rules_are_one_key_away_and_esc_never_quits(player):
    player.open("1.1")
    player.keys("f1")
    assert isinstance(player.scene, Rules)
    assert player.sees("connected group")
    player.keys("esc", "esc", "backspace", "esc", "esc")
    assert isinstance(player.scene, Title)
    assert player.app.running
    player.choose("Quit")
    assert not player.app.running


def test_a_file_of_many_puzzles_plays_them_in_turn(player):
    player.open("3x1:1a1\n3x1:2a2")
    player.solve()
    player.wait(2)
    player.choose("Next")
    assert [island.number for island in player.attempt.start.puzzle.islands] == [2, 2]


def test_the_pond_takes_logs_rocks_and_rain_by_mouse_and_keys(player):
    middle = player.app.layout.window.center
    player.choose("Pond", "Log")
    player.click((middle[0] / 2, middle[1]))
    player.keys("3", *["right"] * 6, "enter", "r")
    pond = player.scene
    assert (len(pond.bodies()), len(pond.scenery().islands), player.app.stage.raining) == (1, 1, True)
    player.keys("esc")
    assert not player.app.stage.raining


def every_screen(player):
    yield
    for keys in (["f1"], ["o"], ["d"], ["r"], ["r", "enter"], ["p"], ["m"], ["m", "s"]):
        player.keys(*keys)
        yield
        player.app.go.back(9)
    player.choose("Millrace")
    yield
    for keys in (["f1"], ["esc", "space"], ["esc"], ["backspace"]):
        player.keys(*keys)
        yield
    player.app.go.back(9)
    for number, kind in enumerate(KINDS.values(), 1):
        player.keys(str(number))
        yield
        player.keys("t", "esc")
        yield
        player.choose("Menu")
        yield
        for keys in (["backspace"], ["a"], *([["n"], ["esc", "e"], ["ctrl+s"]] if kind.editing else [])):
            player.keys(*keys)
            yield
        player.app.go.back(9)
    for name, number in (("river", -1), ("hashi", -100)):
        player.open(catalogue(name)[number].code)
        player.keys("h")
        player.settle()
        yield
    go = player.app.go
    for keys in (["ctrl+p"], ["esc", "ctrl+o"]):
        player.keys(*keys)
        yield
    for celebrate in (partial(go.to_chapter_end, chapter=campaign("logs")[0]), go.to_ending):
        celebrate(KINDS["logs"])
        player.send()
        yield


@pytest.mark.parametrize("size", [(800, 600), (1366, 768), (2560, 1080), (600, 800), (768, 1366)])
def test_on_every_screen_the_controls_are_inside_the_window_apart_and_large_enough(player, size):
    player.change_settings(text_size=TextSize.LARGEST)
    player.resize(size)
    for _ in every_screen(player):
        layout, name = player.app.layout, type(player.scene).__name__
        controls = [widget for widget in player.app.widgets if isinstance(widget, Control)]
        assert all(layout.window.contains(widget.rect) for widget in player.app.widgets), name
        assert all(min(control.rect.size) >= 28 for control in controls), name
        assert not [(a, b) for a, b in combinations(controls, 2) if a.rect.colliderect(b.rect)], name
        assert len({control.identity for control in controls}) == len(controls), name


@pytest.mark.parametrize("more", [1, 2])
def test_the_title_has_room_for_more_kinds_of_puzzle(player, monkeypatch, more):
    for number in range(more):
        monkeypatch.setitem(KINDS, f"kind {number}", KINDS["river"])
    player.keys("2")
    player.drag_moves([player.scene.kind.hint(player.attempt.position).move])
    player.app.go.back(9)
    player.resize((600, 800))
    assert player.sees("Continue")
    assert player.texts().count(KINDS["river"].title) == 1 + more
    for control in (widget for widget in player.app.widgets if isinstance(widget, Control)):
        assert player.app.layout.window.contains(control.rect) and control.rect.height >= 28


def test_thrown_at_a_mine_in_the_pond_a_log_sets_off_it_and_its_neighbours(player):
    player.choose("Pond", "Mine")
    for x in (400, 520, 640):
        player.click((x, 300))
    player.click((100, 100))
    player.choose("Log")
    player.click((150, 300))
    player.wait(1)
    assert len(player.scene.pool.things) == 5
    player.press((150, 300))
    for x in range(170, 300, 20):
        player.hover((x, 300))
    player.release((300, 300))
    player.wait(2, 1 / 30)
    assert [thing.sort.name for thing in player.scene.pool.things] == ["MINE"]


def test_leaving_after_continue_shows_the_chapter_of_that_level(start_game):
    player, chapter = start_game(), campaign("hashi")[3]
    player.app.go.to_puzzle(ChosenPuzzle(KINDS["hashi"], chapter.levels[2].code, Source.CAMPAIGN))
    player.send()
    player.drag_moves(player.scene.kind.solutions(player.attempt.start, 1)[0][0].split(";")[:1])
    player = start_game()
    player.choose("Continue")
    player.leave()
    assert player.sees(chapter.idea)
