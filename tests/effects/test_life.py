"""Fish, ducks and lanterns."""

from dataclasses import replace
from statistics import mean

import numpy as np
import pygame

from effects.places import POND
from effects.places.place import Life, Weather
from effects.quality import Quality
from effects.scenery import Scenery
from effects.stage import Stage
from tests.effects.stages import picture, run

SIZE, MIDDLE = (480, 360), (240, 180)
STILL = replace(POND, life=Life(), weather=Weather(), pads=())


def stage_with(calm=False, **life):
    stage = Stage(SIZE, Quality.HIGH)
    stage.calm = calm
    stage.set_place(STILL, Life(**life))
    wait(stage, 2)
    return stage, stage._surroundings.company


def wait(stage, seconds):
    """The creatures alone, since the waves take far longer to work out."""
    for _ in range(round(60 * seconds)):
        stage._surroundings.step(stage.pointer, stage._maker.vigour)


def distance(swimmers, point):
    return mean(each.at.distance_to(point) for each in swimmers)


def test_everything_keeps_off_the_board_and_the_land_and_keeps_moving():
    stage, company = stage_with(koi=3, ducks=2, ducklings=2, lanterns=2)
    board, swimmers = pygame.Rect(130, 10, 230, 340), [*company.fish, *company.ducks, *company.lanterns]
    stage.set_scenery(Scenery(islands=((60, 200, 25),), quiet=tuple(board)))
    wait(stage, 0.4)
    travelled = np.zeros(len(swimmers))
    for tick in range(300):
        if tick % 100 == 0:
            stage.blast((20, 180), 30)
        before = [each.at.copy() for each in swimmers]
        wait(stage, 0.2)
        for index, each in enumerate(swimmers):
            if each.opacity:
                assert not board.inflate(10, 10).collidepoint(each.at)
                assert each.at.distance_to((60, 200)) > 25
                travelled[index] += each.at.distance_to(before[index])
    assert travelled[:7].min() > 200


def test_fish_come_to_a_pointer_that_rests_and_scatter_from_a_blast():
    stage, company = stage_with(koi=3)
    spot, distances = (150, 120), []
    for step in range(30):
        stage.pointer = spot[0] + 20 * (step % 2), spot[1]
        wait(stage, 0.5)
        distances.append(distance(company.fish, spot))
    assert mean(distances) > 80
    stage.pointer = spot
    wait(stage, 12)
    assert distance(company.fish, spot) < 45
    stage.blast(spot, 30)
    wait(stage, 1.1)
    assert distance(company.fish, spot) > 85


def test_a_fish_casts_a_shadow_and_is_bent_by_ripples():
    def seen(ripple):
        (stage, company), (twin, _) = stage_with(koi=1), stage_with()
        for each in (stage, twin):
            each.ripple(MIDDLE, ripple)
            run(each, 20)
        company.fish[0].at.update(MIDDLE)
        return (picture(stage, SIZE) - picture(twin, SIZE)).transpose(2, 0, 1)

    red, green, _ = seen(0)
    fish, shadow = np.argwhere(red > 60), np.argwhere((green < -12) & (red < 5))
    assert len(shadow) > 100
    assert (shadow.mean(axis=0) - fish.mean(axis=0)).min() > 3
    assert ((seen(1.5)[0] > 60) != (red > 60)).sum() > 0.2 * len(fish)


def test_a_duck_leaves_a_wake_in_the_simulation():
    (stage, company), (twin, _) = stage_with(ducks=1), stage_with()
    run(stage, 120)
    run(twin, 120)
    wake = np.abs(stage._water.height - twin._water.height)
    row, column = np.unravel_index(wake.argmax(), wake.shape)
    assert wake.max() > 0.1
    assert company.ducks[0].at.distance_to((2 * column - 12, 2 * row - 12)) < 40


def test_reduced_motion_slows_them():
    def path(calm):
        stage, company = stage_with(calm, koi=3, ducks=1)
        swimmers, length = [*company.fish, *company.ducks], 0
        for _ in range(60):
            before = [each.at.copy() for each in swimmers]
            wait(stage, 0.3)
            length += sum(each.at.distance_to(was) for each, was in zip(swimmers, before, strict=True))
        return length

    assert 0 < path(calm=True) < 0.55 * path(calm=False)


def test_gifts_come_and_go_and_the_others_stay():
    stage, company = stage_with(koi=1)
    (first,) = company.fish
    stage.set_place(STILL, Life(koi=3, lanterns=2))
    assert (len(company.fish), len(company.lanterns)) == (3, 2)
    stage.set_place(STILL, Life(koi=1))
    wait(stage, 1)
    assert (company.fish, company.lanterns) == ([first], [])
