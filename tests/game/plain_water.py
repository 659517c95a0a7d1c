"""Flat blue in place of the water's picture, which is half the cost of a frame. The waves still run.

A test module gets it by importing the fixture.
"""

import pytest

from effects.stage import Stage

_DRAW_WATER = Stage.draw_water


@pytest.fixture(autouse=True)
def plain_water(monkeypatch):
    monkeypatch.setattr(Stage, "draw_water", lambda _stage, renderer: renderer.surface.fill((16, 110, 140)))


def real_water(monkeypatch):
    """Bring the picture back, for a test of how something looks on it."""
    monkeypatch.setattr(Stage, "draw_water", _DRAW_WATER)
