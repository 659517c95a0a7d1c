"""The field: the stream's banks, its current, and the mill at its end. It flows from left to right."""

import numpy as np

from game.model.afloat.things import Thing, capped, direction

WIDTH, HEIGHT = 1280, 720
MILL = 1160 + 372j
"""The foot of the mill's wall, below the axle."""
WHEEL = 1100 + 415j
"""Where mines meet the wheel."""
BAY = 1010 + 618j
"""The middle of the slack water in which logs gather."""
UPSTREAM, DOWNSTREAM = -900, 1500
"""The x of each end of the banks, both out of sight."""
_LAST_MOMENT = 190
"""The distance from the wheel within which a strike is at the last moment."""
_RACE_EDGE = 520
"""The y that parts the race, which runs under the wheel, from the bay."""
_BEND, _BAY_MOUTH = 500, 640
"""The x at which the current begins to follow the banks, and that at which the bay opens."""
_RACE_START, _RACE_LENGTH, _RACE_QUICKENING = 800, 300, 0.35
"""The stretch along which the current quickens towards the wheel, and the share that it gains."""
_SLACK_WATER, _SLACK_FLOW = 1.15, 0.8
"""How far across the main current the bay's slack water begins, and its share of the stream's speed."""
_LOG_PACE = 2
"""How many times as fast as the water a log drifts."""
_ROCK_SIGHT, _ROCK_CUSHION, _ROCK_SWERVE = 150, 45, 1.2
"""The distance beyond which a rock is ignored, the gap within which it turns a flow, and how strongly."""
_SMOOTHING = 45
"""The distance to either side over which a line's corners are rounded."""


def _line(*corners: tuple[int, int]) -> list[float]:
    """Return a smooth line's y for each whole x from `UPSTREAM` on."""
    x, y = zip(*corners, strict=True)
    window = np.hanning(2 * _SMOOTHING + 1)
    rough = np.interp(np.arange(UPSTREAM - _SMOOTHING, DOWNSTREAM + _SMOOTHING + 1), x, y)
    line: list[float] = np.convolve(rough, window / window.sum(), "valid").round(3).tolist()
    return line


_FAR_BANK = _line(
    (0, 84), (150, 74), (330, 88), (520, 72), (680, 80), (800, 118), (890, 205), (960, 315), (1010, 366),
    (1100, 368),
)  # fmt: skip
_NEAR_BANK = _line(
    (0, 664), (200, 676), (420, 660), (640, 672), (820, 684), (1000, 692), (1110, 678), (1160, 620),
    (1180, 520), (1240, 486), (1400, 480),
)  # fmt: skip
_FAR_EDGE = _line((0, 80), (560, 80), (760, 150), (885, 270), (990, 388), (1100, 402))
_NEAR_EDGE = _line((0, 670), (600, 668), (800, 610), (980, 500), (1100, 440))
"""The edges of the main current. The bay lies beyond the near one."""


def _at(line: list[float], x: float) -> float:
    return line[min(max(round(x), UPSTREAM), DOWNSTREAM) - UPSTREAM]


def far_bank(x: float) -> float:
    return _at(_FAR_BANK, x)


def near_bank(x: float) -> float:
    return _at(_NEAR_BANK, x)


def waterlines() -> tuple[list[complex], list[complex]]:
    """Return both banks, clockwise round the water."""
    along = range(UPSTREAM, DOWNSTREAM + 1, 20)
    return [complex(x, far_bank(x)) for x in along], [complex(x, near_bank(x)) for x in reversed(along)]


def on_water(spot: complex, margin: float) -> complex:
    """Return the spot, moved straight across the stream until it is `margin` from either bank."""
    x = spot.real
    return complex(x, min(max(spot.imag, far_bank(x) + margin), near_bank(x) - margin))


def _across(spot: complex) -> float:
    """Return how far a spot is across the main current, from 0 at its far edge to 1 at its near one."""
    far = _at(_FAR_EDGE, spot.real)
    return (spot.imag - far) / (_at(_NEAR_EDGE, spot.real) - far)


def current(spot: complex) -> complex:
    """Return the water's velocity, as a share of the stream's speed. It all ends at the wheel."""
    x = spot.real
    if x < _BEND:
        return 1
    across = _across(spot)
    if across > _SLACK_WATER and x > _BAY_MOUTH:
        return _SLACK_FLOW * direction(WHEEL - 90 - spot)
    far, near = ((_at(line, x + 10) - _at(line, x - 10)) / 20 for line in (_FAR_EDGE, _NEAR_EDGE))
    slope = far + (near - far) * min(max(across, 0), 1)
    quickening = 1 + _RACE_QUICKENING * min(max((x - _RACE_START) / _RACE_LENGTH, 0), 1)
    return complex(1, slope) * quickening / abs(complex(1, slope / 2))


def log_current(spot: complex) -> complex:
    """Return the current for a log, which rides high: it outruns the mines, and is set towards the bay."""
    if spot.real > WHEEL.real - 60 and spot.imag < _RACE_EDGE - 30:
        return _LOG_PACE * current(spot)
    if spot.real > _BAY_MOUTH:
        return capped((BAY - spot) / 90, _LOG_PACE)
    return complex(_LOG_PACE, min(max((BAY.imag - spot.imag) / 160, 0), 1))


def round_rock(flow: complex, thing: Thing, rock: Thing) -> complex:
    """Turn a flow aside, so that a thing is carried round a rock and never rests against it."""
    if abs(thing.spot - rock.spot) > _ROCK_SIGHT:
        return flow
    away = thing.spine_near(rock.spot) - rock.spot
    nearness = 1 - (abs(away) - rock.radius - thing.radius) / _ROCK_CUSHION
    if nearness <= 0 or not flow or (away / flow).real > 0:
        return flow
    side = 1j if ((thing.spot - rock.spot) / flow).imag > 0 else -1j
    return flow + flow * side * _ROCK_SWERVE * min(nearness, 1)


def is_at_wheel(spot: complex) -> bool:
    return spot.real > WHEEL.real and spot.imag < _RACE_EDGE


def is_under_wheel(spot: complex) -> bool:
    return spot.real > MILL.real and spot.imag < _RACE_EDGE


def is_last_moment(spot: complex) -> bool:
    return abs(spot - WHEEL) < _LAST_MOMENT
