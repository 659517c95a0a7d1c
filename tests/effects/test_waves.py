"""The wave solver against theory."""

import math

import numpy as np
import pytest
from scipy import ndimage

from effects.water.grid import BORDER
from effects.water.waves import MAX_SPEED, Waves

EVERYWHERE = (slice(None), slice(None))
STENCIL = np.array([[1, 4, 1], [4, 0, 4], [1, 4, 1]]) / 6


def pond(shape, speed=0.6, damping=0.0, **options):
    return Waves(np.full(shape, speed, np.float32), np.full(shape, damping, np.float32), **options)


def run(waves, steps):
    for _ in range(steps):
        waves.step()


def hump(shape, x, y, spread):
    rows, columns = np.indices(shape)
    return np.exp(-((columns - x) ** 2 + (rows - y) ** 2) / (2 * spread**2)).astype(np.float32)


def ridge(shape, x, spread):
    return np.broadcast_to(np.exp(-((np.arange(shape[1]) - x) ** 2) / (2 * spread**2)), shape)


def peak(values):
    """The place of the greatest value, refined by a parabola."""
    at = int(np.argmax(values))
    before, top, after = values[at - 1 : at + 2]
    return at + (before - after) / (2 * (before - 2 * top + after))


def test_a_standing_wave_converges_at_second_order():
    def error(cells):
        waves = pond((cells, cells), speed=0.5, sponge=0)
        k = 6 * math.pi / cells
        line = np.cos(k * (np.arange(cells) + 0.5))
        mode, omega = np.outer(line, line), 0.5 * k * math.sqrt(2)
        before, now = waves.last_two_steps()
        now[1:-1, 1:-1], before[1:-1, 1:-1] = mode, mode * math.cos(omega)
        steps = 3 * cells // 8
        run(waves, steps)
        # The middle, which nothing from the walls has reached.
        middle = (slice(cells * 3 // 8, cells * 5 // 8),) * 2
        return np.abs(waves.height - mode * math.cos(omega * steps))[middle].max()

    errors = [error(cells) for cells in (48, 96, 192)]
    assert np.log2(np.divide(errors[:-1], errors[1:])) == pytest.approx([2, 2], abs=0.1)


@pytest.mark.parametrize("speed", [0.25, 0.67])
def test_a_long_wave_travels_at_c(speed):
    waves = pond((120, 300), speed, sponge=0)
    waves.displace(EVERYWHERE, ridge((120, 300), 100, 8))
    steps = round(50 / speed)
    run(waves, steps)
    start = peak(waves.height[60, 100:])
    run(waves, steps)
    assert (peak(waves.height[60, 100:]) - start) / steps == pytest.approx(speed, rel=0.02)


def test_a_ring_is_round():
    waves = pond((161, 161), 0.67)
    waves.displace(EVERYWHERE, hump((161, 161), 80, 80, 1.3))
    run(waves, 60)
    radii = np.arange(0, 75, 0.05)
    axis, diagonal = (
        ndimage.map_coordinates(waves.height, [80 + radii * math.sin(a), 80 + radii * math.cos(a)])
        for a in (0, math.pi / 4)
    )
    for crest in (np.argmax, np.argmin):
        assert radii[crest(diagonal)] == pytest.approx(radii[crest(axis)], rel=0.005)


def test_a_drop_makes_a_train_of_rings():
    waves = pond((161, 161), 0.67)
    waves.drop((80, 80), 8, 1, 4)
    run(waves, 90)
    ray = waves.height[80, 80:]
    crests = (ray[1:-1] > ray[:-2]) & (ray[1:-1] > ray[2:]) & (ray[1:-1] > 0.1 * ray.max())
    assert crests.sum() >= 3
    assert np.diff(np.flatnonzero(crests)).mean() == pytest.approx(8, rel=0.2)


@pytest.mark.parametrize("damping", [0.0, 0.01])
def test_the_discrete_energy_never_grows(damping):
    rng = np.random.default_rng(0)
    speed = (rng.uniform(0.3, MAX_SPEED, (40, 50)) * (rng.random((40, 50)) > 0.1)).astype(np.float32)
    waves = Waves(speed, np.full_like(speed, damping), sponge=0)
    waves.displace(EVERYWHERE, rng.normal(size=speed.shape) * (speed > 0))
    c = np.pad(speed, 1).astype(float)

    def energy():
        before, now = (level.astype(float) for level in waves.last_two_steps())
        flux = c * (ndimage.convolve(c * before, STENCIL) - before * ndimage.convolve(c, STENCIL))
        cosh = math.cosh(damping)
        return np.sum(cosh * (now - before) ** 2 + now * (2 * (cosh - 1) * before - flux))

    energies = [energy()]
    for _ in range(300):
        waves.step()
        energies.append(energy())
    assert np.max(np.diff(energies) / energies[:-1]) < 1e-6  # float32 rounding
    assert energies[-1] / energies[0] == pytest.approx(math.exp(-2 * damping * 300), rel=0.01)


@pytest.mark.parametrize(("speed", "wavelength"), [(0.67, 6), (0.67, 9), (0.67, 20), (0.33, 5), (0.33, 10)])
def test_little_returns_from_an_edge(speed, wavelength):
    """Beside a pond so wide that nothing comes back, the difference is the echo."""
    near, far = pond((121, 100), speed), pond((121, 300), speed)
    edge = 100 - BORDER  # of the window
    arriving = echo = 0
    for waves in (near, far):
        waves.drop((60, 60), wavelength, 1, 3)
    for _ in range(round((110 + 3 * wavelength) / speed)):
        near.step()
        far.step()
        arriving = max(arriving, abs(far.height[60, edge - 1]))
        echo = max(echo, np.abs(near.height - far.height[:, :100])[40:81, :edge].max())
    assert echo < 0.05 * arriving


def test_a_wall_reflects_a_wave_upright_and_whole():
    speed = np.full((200, 140), 0.6, np.float32)
    speed[:, 120:] = 0
    waves = Waves(speed, np.zeros_like(speed))
    waves.displace(EVERYWHERE, ridge(speed.shape, 80, 4))
    run(waves, 130)
    assert waves.height[100, 40:].max() == pytest.approx(0.5, rel=0.03)
    assert peak(waves.height[100]) == pytest.approx(2 * 119.5 - 80 - 0.6 * 130.5, abs=1)
    assert not waves.height[:, 120:].any()


def test_waves_spread_out_behind_a_gap():
    def behind_the_wall(gap):
        speed = np.full((121, 120), 0.6, np.float32)
        speed[:, 60:63] = 0
        speed[60 - gap : 60 + gap, 60:63] = 0.6
        waves = Waves(speed, np.zeros_like(speed))
        waves.drop((30, 60), 12, 1, 3)
        run(waves, 130)
        return np.abs(waves.height[85:, 64:80]).max() / np.abs(waves.height).max()

    assert behind_the_wall(0) == 0
    assert behind_the_wall(3) > 0.1  # far outside the beam that straight rays would make


def test_a_step_into_the_shallows_slows_and_raises_a_wave():
    speed = np.full((260, 200), 0.6, np.float32)
    speed[:, 100:] = 0.3
    waves = Waves(speed, np.zeros_like(speed))
    waves.displace(EVERYWHERE, ridge(speed.shape, 64, 8))
    run(waves, 160)
    assert peak(waves.height[130]) == pytest.approx(100 + 0.3 * 100, abs=1)
    assert waves.height[130].max() == pytest.approx(0.5 * 2 * 0.6 / (0.6 + 0.3), rel=0.03)


def test_changing_part_of_the_medium_is_the_same_as_changing_it_all():
    speed = np.full((40, 40), 0.6, np.float32)
    part, whole = Waves(speed, speed / 100), Waves(speed, speed / 100)
    where = (slice(10, 20), slice(22, 30))
    damping, speed[where] = speed / 100, 0
    part.set_speed(where, speed[where])
    whole.set_medium(speed, damping)
    for waves in (part, whole):
        waves.drop((12, 15), 8, 1, 2)
        run(waves, 50)
    assert whole.height.any()
    assert np.array_equal(part.height, whole.height)


def test_any_frame_rate_gives_the_same_waves():
    surfaces = []
    for rate in (30, 60, 144):
        waves = pond((80, 80))
        waves.drop((40, 40), 8, 1, 3)
        for _ in range(rate):
            waves.advance(1 / rate)
        surfaces.append(np.empty((80, 80), np.float32))
        waves.sample(np.zeros((80, 80), np.float32), out=surfaces[-1])
    assert np.abs(surfaces[0]).max() > 0.1
    assert np.allclose(surfaces[0], surfaces[1:], atol=1e-5)


def test_catching_up_after_a_stall_is_capped():
    stalled, stepped = pond((40, 40)), pond((40, 40))
    for waves in (stalled, stepped):
        waves.displace(EVERYWHERE, hump((40, 40), 20, 20, 3))
    stalled.advance(600)
    run(stepped, 4)
    assert np.array_equal(stalled.height, stepped.height)


def test_dying_waves_never_turn_subnormal():
    waves = pond((30, 30), damping=0.05)
    waves.drop((15, 15), 8, 1, 2)
    for _ in range(2500):
        waves.step()
        sizes = np.abs(waves.last_two_steps()[1])
        assert not np.any((sizes > 0) & (sizes < np.finfo(np.float32).tiny))


def test_an_unstable_speed_is_refused():
    with pytest.raises(ValueError, match="over the limit"):
        pond((10, 10), 0.9)
