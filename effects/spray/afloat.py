"""How the specks on the water look: foam, and the splinters and petals that have come down."""

from functools import lru_cache

import numpy as np
import pygame

from effects.drawing.arrays import Field, Places
from effects.drawing.sprite import Swarm
from effects.spray import art, spray
from effects.water import foam
from effects.water.specks import Specks
from effects.water.water import Water

_THINNESSES = 0.0, 0.35, 0.7, 1.0
"""The stages that a fleck of foam goes through."""
_FOAM_FADE, _DEBRIS_FADE = 0.6, 0.25
"""The last share of its life in which foam fades, and in which debris does."""


@lru_cache(maxsize=1)
def _flecks(unit: float) -> tuple[pygame.Surface, ...]:
    return tuple(art.fleck(unit, shape, thinness) for shape in range(foam.LOOKS) for thinness in _THINNESSES)


def foam_swarm(water: Water, lag: float) -> Swarm | None:
    specks = water.foam.all
    if not len(specks):
        return None
    centres, ages = _now(water.foam, water.steps + lag)
    spent = np.minimum(ages / specks["life"], 0.999)
    looks = specks["look"] * len(_THINNESSES) + (spent * len(_THINNESSES)).astype(np.intp)
    opacities = np.minimum(ages / specks["onset"], (1 - spent) / _FOAM_FADE)
    return Swarm(_flecks(water.grid.unit), looks, centres, np.angle(specks["heading"]), opacities)


def debris_swarm(water: Water, lag: float) -> Swarm | None:
    specks = water.debris.all
    if not len(specks):
        return None
    centres, ages = _now(water.debris, water.steps + lag)
    opacities = np.maximum(1 - ages / specks["life"], 0) / _DEBRIS_FADE
    return Swarm(
        spray.images(water.grid.unit), specks["look"], centres, np.angle(specks["heading"]), opacities
    )


def _now(specks: Specks, step: float) -> tuple[Places, Field]:
    """Return the places and the ages of specks at a moment."""
    return specks.all["at"] + specks.all["velocity"] * (step - specks.moved_at), step - specks.all["born"]
