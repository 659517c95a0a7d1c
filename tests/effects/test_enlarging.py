import numpy as np
import pygame
import pytest
from scipy.ndimage import map_coordinates

from effects.drawing.pixels import pack
from effects.render.cpu.enlarging import Enlarger, Presenter, SmoothDoubler, doubled, halve


def test_doubling_interpolates_each_channel_alone():
    y, x = np.indices((6, 9))
    big = doubled(pack(np.stack([28 * x, 48 * y, 254 - 12 * x - 20 * y], axis=-1)))[:11, :17]
    y, x = np.indices(big.shape)
    expected = pack(np.stack([14 * x, 24 * y, 254 - 6 * x - 10 * y], axis=-1), 254)
    assert np.array_equal(big, expected)


def test_smooth_doubling_is_bilinear():
    halves = np.random.default_rng(0).integers(0, 128, (6, 8), np.uint8)
    out = np.zeros((10, 16), np.uint8)
    SmoothDoubler(halves.shape).double(halves, out)
    expected = map_coordinates(2.0 * halves, np.indices((10, 15)) / 2, order=1)
    assert np.abs(out[:, :15] - expected).max() <= 1


@pytest.mark.parametrize("factor", range(1, 9))
def test_enlarging_keeps_the_samples_and_puts_means_between(factor):
    values = np.random.default_rng(0).integers(0, 128, (5, 8), np.uint8)
    out = np.zeros((4 * factor - 1, 6 * factor), np.uint8)
    Enlarger(values, factor).enlarge(values, out, left=1)
    assert np.array_equal(out[::factor, ::factor], 2 * values[:4, 1:7][: len(out[::factor])])
    if factor > 1:
        assert np.array_equal(out[::factor, factor - 1 :: factor], values[:4, 1:7] + values[:4, 2:])


@pytest.mark.parametrize(
    "masks",
    [(0xFF0000, 0xFF00, 0xFF, 0), (0xFF0000, 0xFF00, 0xFF, 0xFF000000), (0xFF, 0xFF00, 0xFF0000, 0xFF000000)],
)
def test_any_order_of_channels_is_presented(masks):
    surface = pygame.Surface((10, 7), pygame.SRCALPHA if masks[3] else 0, 32, masks)
    band = halve(pack(np.full((3, 8, 3), (200, 100, 50))))
    first_corner = []

    def bands():
        yield band
        first_corner.append(surface.get_at((0, 0))[:3])
        yield band

    Presenter(band, 1, 2).present(bands(), surface)
    assert (first_corner == [(200, 100, 50)]) == (masks[0] == 0xFF0000), "only another order needs a copy"
    assert {tuple(surface.get_at((x, y))) for x in range(10) for y in range(7)} == {(200, 100, 50, 255)}
