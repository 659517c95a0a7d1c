"""Millrace and the Pond, played through real events."""

from collections import defaultdict
from datetime import date
from itertools import count
from types import SimpleNamespace

import pygame
import pytest
from pygame import Event

from effects.drawing import gradual
from game.model.afloat.sorts import Sort
from game.model.settings import WaterQuality
from game.scenes.millrace.millrace import Phase
from game.scenes.millrace.wheel import AXLE
from tests.millrace import lay
from tests.player import key_events, mouse

LOG, MINE = 850 + 540j, 640 + 340j


@pytest.fixture
def held(monkeypatch):
    """The keys that are down."""
    down = defaultdict(bool)
    monkeypatch.setattr(pygame.key, "get_pressed", lambda: down)
    return down


def at(player, kind, spot):
    return Event(kind, pos=player.scene.view.pixels(spot), button=1)


def first_throw(player):
    player.send(at(player, pygame.MOUSEBUTTONDOWN, LOG))
    for frame in range(1, 7):
        player.send(at(player, pygame.MOUSEMOTION, LOG + (MINE - LOG) * frame / 20))
    player.send(at(player, pygame.MOUSEBUTTONUP, LOG + (MINE - LOG) * 0.35))
    player.wait(2, 0.5)


def test_the_stream_waits_for_the_first_throw_and_no_frame_waits_for_the_banks(player, monkeypatch):
    def shows(spot):
        """Water is blue, and the roof and the wheel are not."""
        around = pygame.Rect(0, 0, 30, 30).move_to(center=player.scene.view.pixels(spot))
        red, _, blue, _ = pygame.transform.average_color(player.app.window.get_surface(), around)
        return red > blue + 20

    roof = 1060 + 140j
    # Each part of the painting seems to take 0.4 ms.
    monkeypatch.setattr(gradual, "time", SimpleNamespace(perf_counter=count(0, 0.0004).__next__))
    player.choose("Millrace")
    player.wait(0.6)
    assert not (shows(roof) or shows(AXLE) or player.scene.scenery().banks)
    player.wait(2)
    assert shows(roof) and shows(AXLE) and player.scene.scenery().banks
    assert player.scene.run.pool.steps == 0
    first_throw(player)
    assert (player.scene.run.points, player.scene.run.longest_chain) == (210, 6)


def test_the_result_sets_the_score_beside_the_best_of_the_runs_before(player):
    def end_with(points):
        player.scene.lay_out()
        player.scene.begin()
        player.scene.run.points = points
        player.keys("esc")
        player.choose("End the run")
        return [text for text in player.texts() if text.startswith(("Best so far", "Previous best"))]

    player.choose("Millrace")
    assert end_with(200) == []
    assert end_with(300) == ["Previous best: 200"]
    assert end_with(100) == ["Best so far: 300"]


def test_a_seed_and_its_input_give_one_run_at_any_size_quality_and_frame_rate(player):
    down, move, up = pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP
    script = [(down, LOG), (move, 800 + 495j), (up, 745 + 440j), (down, 230 + 220j)]
    script += [(move, 230 + 220j + 20j * beat) for beat in range(10)] + [(up, 230 + 420j)]
    player.choose("Millrace")
    outcomes = []
    for size, quality, frames in (
        ((800, 600), "high", 1),
        ((1100, 600), "medium", 2),
        ((601, 803), "low", 5),
    ):
        player.change_settings(quality=WaterQuality(quality))
        player.resize(size)
        assert player.app.layout.size == size
        player.scene.lay_out(7)
        player.send()
        for kind, spot in script:
            for frame in range(frames):
                player.app.step(0.1 / frames, [] if frame else [at(player, kind, spot)])
        run = player.scene.run
        outcomes.append((run.points, run.pool.steps, [thing.spot for thing in run.pool.things]))
    assert outcomes[0][0] == 210
    assert outcomes[0] == outcomes[1] == outcomes[2]


def test_keys_steer_take_throw_and_stir(player, held):
    player.keys("4", "space")
    run = player.scene.run
    assert run.hand.held.sort is Sort.LOG
    held[pygame.K_UP] = True
    player.wait(0.1, 0.02)
    held.clear()
    player.keys("space")
    player.wait(2, 0.5)
    assert run.points == 210
    held[pygame.K_LSHIFT] = True
    player.send()
    assert run.hand.stirring and run.hand.spot.imag < 360
    held.clear()
    player.send()
    assert not run.hand.stirring


def test_an_interruption_stops_the_stream_and_neither_that_nor_an_error_costs_points(start_game):
    player = start_game()
    player.choose("Millrace")
    first_throw(player)
    run = player.scene.run
    for events in (
        key_events("esc"),
        [Event(pygame.WINDOWFOCUSLOST), Event(pygame.WINDOWFOCUSGAINED)],
        key_events("f1") + key_events("esc"),
    ):
        player.send(*events)
        steps = run.pool.steps
        player.wait(0.5, 0.25)
        assert player.sees("Paused") and (run.pool.steps, run.points) == (steps, 210)
        player.choose("Resume")
        player.wait(0.25, 0.25)
        assert run.pool.steps > steps
    player.app.start_over("Something went wrong.")
    player = start_game()
    assert [run.points for run in player.app.store.data.runs.values()] == [210] and player.sees("210")


def test_the_last_paddle_brings_the_result_which_is_saved_and_one_click_plays_again(start_game):
    player = start_game()
    player.choose("Millrace", "Today's run", "Slower stream")
    first_throw(player)
    player.scene.run.paddles = 1
    lay(player.scene.run, 1099 + 420j)
    player.wait(4.5, 0.5)
    assert player.sees("A new best score!") and player.sees("Longest chain: 6")
    player.choose("Copy result")
    assert pygame.scrap.get_text() == (
        f"Millrace {date.today()} · Slower stream · 210 points · Longest chain: 6 · The Sunny Pond"
    )
    player.choose("Play again")
    assert (player.scene.phase, player.scene.run.points) == (Phase.READY, 0) and player.sees("Best 210")
    player.choose("Slower stream")
    assert not player.sees("Best 210")
    (run,) = start_game().app.store.data.runs.values()
    assert run[1:] == (210, 6, 0, True, date.today())


def test_the_pond_is_found_as_it_was_left(start_game):
    def arrangement():
        return [(thing.sort, thing.variant) for thing in player.scene.pool.things]

    player = start_game()
    player.choose("Pond")
    for key, x in zip("2344", (150, 330, 500, 650), strict=True):
        player.keys(key)
        player.click((x, 300))
    player.keys("esc", "p")
    player.click((650, 300), button=3)
    left, spots = arrangement(), [thing.spot for thing in player.scene.pool.things]
    player = start_game()
    player.app.go.to_pond()
    assert arrangement() == left and len(left) == 3
    assert [thing.spot for thing in player.scene.pool.things] == pytest.approx(spots)


def test_in_the_pond_only_the_button_that_took_a_log_lets_it_go(player):
    player.choose("Pond")
    player.keys("2")
    player.click((300, 300))
    player.press((300, 300))
    player.hover((340, 300))
    player.send(mouse(pygame.MOUSEBUTTONUP, (340, 300), button=2))
    assert player.scene.pool.hand.held
    player.release((340, 300))
    assert not player.scene.pool.hand.held and len(player.scene.pool.things) == 1
