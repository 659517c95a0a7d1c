"""Turned and faded copies of a swarm's images, each made when it is first needed."""

import math
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import pygame

from effects.drawing.colour import Colour
from effects.drawing.sprite import Placed, Swarm

_TURNS, _OPACITIES = 24, 6


class _Stamps:
    def __init__(self, images: tuple[pygame.Surface, ...], light: Colour) -> None:
        self._images, self._light = images, light
        count = len(images) * _TURNS * _OPACITIES
        self._stamps, self._is_made = np.empty(count, object), np.zeros(count, bool)
        self._corners = np.zeros(count, np.complex64)
        """The corner of each stamp from its centre, once it is cut down to what is painted."""

    def placed(self, swarm: Swarm) -> Iterable[Placed]:
        turns = np.rint(swarm.angles * (_TURNS / math.tau)).astype(np.intp) % _TURNS
        levels = np.minimum(swarm.opacities * _OPACITIES, _OPACITIES - 1).astype(np.intp)
        keys = (swarm.looks * _TURNS + turns) * _OPACITIES + levels
        for key in set(keys[~self._is_made.take(keys)].tolist()):
            self._make(key)
        corners = swarm.centres + self._corners.take(keys)
        places = zip(corners.real.tolist(), corners.imag.tolist(), strict=True)
        return zip(self._stamps.take(keys).tolist(), places, strict=True)

    def _make(self, key: int) -> None:
        look, turn, level = np.unravel_index(key, (len(self._images), _TURNS, _OPACITIES))
        image = pygame.transform.rotozoom(self._images[look], -360 * int(turn) / _TURNS, 1)
        alpha = round(255 * (int(level) + 0.75) / (_OPACITIES - 0.25))
        image.fill((*self._light, alpha), special_flags=pygame.BLEND_RGBA_MULT)
        painted = image.get_bounding_rect(4)
        self._stamps[key], self._is_made[key] = image.subsurface(painted).copy(), True
        self._corners[key] = complex(painted.x + (1 - image.width) / 2, painted.y + (1 - image.height) / 2)


_stamps_of = lru_cache(maxsize=6)(_Stamps)


def stamped(swarm: Swarm, light: Colour) -> Iterable[Placed]:
    return _stamps_of(swarm.images, light).placed(swarm)
