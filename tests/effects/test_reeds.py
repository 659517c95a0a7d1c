"""Reeds in the water."""

import numpy as np

from effects.scenery import Scenery
from tests.effects.test_stage import MIDDLE, small_stage


def rocking_beyond(scenery):
    """How much a ring from the left rocks a point just to the right of the middle."""
    stage, twin = small_stage(), small_stage()
    for each in (stage, twin):
        each.set_scenery(scenery)
    stage.splash((MIDDLE[0] - 90, MIDDLE[1]), 50)
    tilts = []
    for _ in range(200):
        for each in (stage, twin):
            each.update(1 / 60)
        (*_, stirred), (*_, still) = (each.sway([(MIDDLE[0] + 60, MIDDLE[1])])[0] for each in (stage, twin))
        tilts.append(stirred - still)
    return np.std(tilts)


def test_waves_die_away_in_reeds():
    in_open_water = rocking_beyond(Scenery())
    assert rocking_beyond(Scenery(reeds=((*MIDDLE, 45),))) < 0.3 * in_open_water
