"""The wave solver against theory."""

import math

import numpy as np
import pytest
from scipy import ndimage, signal

from effects.quality import Quality
from effects.scenery import Body, Scenery
from effects.water.clock import Clock
from effects.water.equation import MOST_GRAVITY, plain_step
from effects.water.grid import BORDER, Grid
from effects.water.water import GRAVITY, Water
from effects.water.waves import Waves

EVERYWHERE = (slice(None), slice(None))
FULL_HD = (1920, 1080)
G = 0.6
"""In cells a step squared, as at high quality."""


def pond(shape, damping=0.0, gravity=G, wet=True, **options):
    return Waves(np.full(shape, wet), np.full(shape, damping, np.float32), gravity, **options)


def run(waves, steps):
    for _ in range(steps):
        waves.step()


def hollow(shape, x, y, radius):
    rows, columns = np.indices(shape)
    away = ((columns - x) ** 2 + (rows - y) ** 2) / radius**2
    return ((away - 1) * np.exp(-away)).astype(np.float32)


def sail(water, steps, bodies=lambda step: ()):
    for step in range(steps):
        water.step((body, 1) for body in bodies(step))
    water.show(0, 0, 1, 0)
    return water.height


def slopes(height):
    return np.hypot(*np.gradient(height))


def test_the_quick_step_is_the_plain_one():
    rng, shape = np.random.default_rng(0), (190, 254)
    wet, damping = np.ones(shape, bool), rng.uniform(0, 0.03, shape).astype(np.float32)
    wet[20:40, 30] = False
    waves = Waves(wet, damping, G, sponge=0)
    wet[150:160, 200:230] = False
    waves.set_wet(slice(150, 160), wet[150:160])
    waves.displace(EVERYWHERE, rng.normal(size=shape) + 9 * hollow(shape, 120, 90, 20))
    before, now = (each.astype(float) for each in waves.last_two_steps())
    for _ in range(20):
        before, now = now, plain_step(now, before, np.pad(wet, 1).astype(float), np.pad(damping, 1), G)
        waves.step()
    assert np.abs(now).max() > 1
    assert np.abs(waves.last_two_steps()[1] - now).max() < 3e-4  # The quick one rounds to this now and then.


@pytest.mark.parametrize("gravity", [0.3, G])
@pytest.mark.parametrize("degrees", [0, 22, 45])
@pytest.mark.parametrize("wavelength", [6, 9, 14, 22, 35, 55, 80])
def test_a_wave_travels_as_fast_as_in_deep_water(wavelength, degrees, gravity):
    """A standing wave's height a obeys a⁺ = b·a + c·a⁻, from which its frequency follows."""
    side, k = 350, math.tau / wavelength
    y, x = (axis.astype(np.float32) - side // 2 for axis in np.indices((side, side), sparse=True))
    mode = np.cos(k * (x * math.cos(math.radians(degrees)) + y * math.sin(math.radians(degrees))))
    middle = (mode * np.exp(-(x * x + y * y) / 45**2)).astype(np.float32)
    waves, heights = pond((side, side), gravity=gravity, sponge=0), []
    waves.displace(EVERYWHERE, mode)
    for _ in range(round(0.7 * math.tau / math.sqrt(gravity * k)) + 2):
        heights.append(np.sum(waves.height * middle))
        waves.step()
    b, c = np.linalg.lstsq(np.transpose([heights[1:-1], heights[:-2]]), heights[2:])[0]
    frequency = math.acos(b / 2 / math.sqrt(-c))
    assert frequency / k == pytest.approx(math.sqrt(gravity / k), rel=0.03)


def test_the_pond_moves_alike_at_every_quality():
    pictures = []
    for quality in Quality:
        grid = Grid.fit(FULL_HD, quality)
        water = Water(grid, Scenery())
        water.heave((960, 528), 45, 1)
        cells = np.array(np.meshgrid(np.arange(230, 830, 6), np.arange(660, 1260, 6))) / grid.cell + BORDER
        pictures.append(ndimage.map_coordinates(sail(water, 45), cells).ravel() * grid.cell)
    assert np.corrcoef(pictures).min() > 0.95
    assert np.std(pictures, axis=1) == pytest.approx([np.std(pictures[0])] * 3, rel=0.05)


def test_one_drop_makes_a_round_train_of_rings_with_a_calm_centre_where_theory_puts_them():
    water, steps = Water(Grid.fit((960, 540), Quality.HIGH), Scenery()), 110
    water.drop((480, 270), 16, 1)
    height, radii = sail(water, steps), np.arange(0, 120, 0.05)
    x, y = water.grid.to_cells((480, 270))
    crests = []
    for angle in (0, math.pi / 4):
        ray = ndimage.map_coordinates(height, [y + radii * math.sin(angle), x + radii * math.cos(angle)])
        crests.append(radii[signal.find_peaks(ray, height=0.1 * ray.max())[0]][-5:])
    assert len(crests[0]) == 5
    assert crests[0] == pytest.approx(crests[1], rel=0.02)
    # Cauchy and Poisson: the phase at r is g·t² / 4r, so it changes by a whole turn from crest to crest.
    assert -np.diff(G * steps**2 / 4 / crests[0]) == pytest.approx([math.tau] * 4, rel=0.1)
    assert (
        slopes(height)[int(y) - 12 : int(y) + 12, int(x) - 12 : int(x) + 12].max()
        < 0.05 * slopes(height).max()
    )


def test_a_small_hull_at_a_slow_drag_leaves_kelvins_wake():
    water, speed, steps = Water(Grid.fit((960, 540), Quality.HIGH), Scenery()), 2.4, 330  # 190 units a second
    height = sail(water, steps, lambda step: [Body(1, (90 + speed * step, 270), (5, 5), solid=False)])
    x, y = water.grid.to_cells((90 + speed * (steps - 1), 270))
    degrees, behind = np.arange(4, 40, 0.25)[:, None], np.arange(80, 190)
    places = np.broadcast_arrays(y + behind * np.tan(np.radians(degrees)), x - behind)
    steepness = (ndimage.map_coordinates(slopes(height), places, order=1) ** 2).mean(axis=1)
    assert degrees[steepness.argmax(), 0] == pytest.approx(math.degrees(math.asin(1 / 3)), abs=2.5)
    assert steepness[-1] < 0.01 * steepness.max()
    along = height[round(y), round(x) - 190 : round(x) - 30]
    crests = signal.find_peaks(along, prominence=along.std())[0]
    assert np.diff(crests).mean() == pytest.approx(math.tau * (speed / 2) ** 2 / G, rel=0.05)


@pytest.mark.parametrize("slant", [0, 1], ids=["straight", "slanting"])
def test_nothing_leaks_through_a_wall_of_one_cell(slant):
    rows, columns = np.indices((150, 260))
    beyond = columns - 120 - slant * (rows - 75)
    waves = Waves((beyond < 0) | (beyond > slant), np.zeros(beyond.shape, np.float32), G, sponge=0)
    waves.displace(
        EVERYWHERE, (hollow(beyond.shape, 60, 90, 15) + hollow(beyond.shape, 90, 75, 3)) * (beyond < 0)
    )
    run(waves, 200)
    assert np.abs(waves.height[(beyond < 0) & (beyond > -4)]).max() > 0.02
    assert not waves.height[beyond >= 0].any()


@pytest.mark.parametrize("wavelength", [8, 16, 32, 64])
def test_at_most_15_percent_returns_from_an_edge(wavelength):
    """Beside a pond so wide that nothing comes back, the difference is the echo."""
    near, far = pond((224, 224)), pond((224, 480))  # With these sides the sponge is at its thinnest.
    edge, k = 224 - BORDER, math.tau / wavelength
    y, x = np.indices(far.height.shape) - np.array([115, edge - 20 - 1.2 * wavelength])[:, None, None]
    packet = np.cos(k * x) * np.exp(-((x / (0.7 * wavelength)) ** 2) - (y / 60) ** 2)
    arriving = echo = 0
    for waves in (near, far):
        waves.displace(EVERYWHERE, packet[:, : waves.height.shape[1]])
    for _ in range(round((90 + 3 * wavelength) / (0.5 * math.sqrt(G / k)))):
        near.step()
        far.step()
        arriving = max(arriving, abs(far.height[115, edge - 1]))
        echo = max(echo, np.abs(near.height[115, 60 : edge - 30] - far.height[115, 60 : edge - 30]).max())
    assert echo < 0.15 * arriving


def test_ten_thousand_steps_with_moving_walls_and_no_damping_do_not_grow():
    rng, shape = np.random.default_rng(1), (94, 110)
    waves, sizes = pond(shape, gravity=MOST_GRAVITY, sponge=0), []
    waves.displace(EVERYWHERE, rng.normal(size=shape) + 5 * hollow(shape, 50, 40, 14))
    for step in range(10_000):
        if step % 5 == 0:
            wet = np.ones(shape, bool)
            for wall in range(3):
                left = round(45 + 45 * math.sin(step / 300 + 2 * wall))
                wet[8 * wall : 8 * wall + 5, left : left + 14] = False
            waves.set_wet(slice(0, 21), wet[:21])
        waves.step()
        sizes.append(waves.height[25:].std())
    peaks = np.reshape(sizes, (10, -1)).max(axis=1)
    assert peaks.max() == peaks[0]
    assert peaks[-1] < peaks[1]


def test_dying_waves_never_turn_subnormal():
    waves = pond((30, 30), damping=0.05)
    waves.displace(EVERYWHERE, hollow((30, 30), 15, 15, 3))
    for _ in range(2500):
        waves.step()
        sizes = np.abs(waves.last_two_steps()[1])
        assert not np.any((sizes > 0) & (sizes < np.finfo(np.float32).tiny))


def test_an_unstable_gravity_is_refused_and_no_window_needs_one():
    with pytest.raises(ValueError, match="over the limit"):
        pond((10, 10), gravity=1.05)
    grids = (
        Grid.fit((width, height), Quality.HIGH)
        for width in range(600, 4000, 37)
        for height in range(600, 2200, 41)
    )
    assert max(GRAVITY * grid.unit / grid.cell for grid in grids) < MOST_GRAVITY


def test_the_clock_takes_sixty_steps_a_second_and_drops_a_stall():
    for rate in (30, 60, 75, 144, 240):
        clock = Clock()
        moments = [(frame + share) / rate for frame in range(rate) for share in clock.steps(1 / rate)]
        assert moments == pytest.approx(np.arange(1, 61) / 60)
    assert len(Clock().steps(600)) == 4
