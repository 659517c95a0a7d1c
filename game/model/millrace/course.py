"""The field: the stream's banks, its current, and the mill at its end. It flows from left to right."""

import numpy as np

from game.model.afloat.things import Thing, capped, direction

WIDTH, HEIGHT = 1280, 720
MILL = 1160 + 372j
"""The foot of its wall, below the axle."""
WHEEL = 1100 + 415j
"""Where mines meet the wheel."""
BAY = 1010 + 618j
"""The middle of the slack water in which logs gather."""
UPSTREAM, DOWNSTREAM = -900, 1500
_LAST_MOMENT = 190
_RACE_EDGE = 520
_STRAIGHT = 500
"""Up to here the current runs straight."""
_BAY_MOUTH = 640
_RACE_QUICKENING = 0.35


def _line(*points: tuple[int, int]) -> list[float]:
    """Return a smooth line's y for each whole x from `UPSTREAM` on."""
    x, y = zip(*points, strict=True)
    window = np.hanning(91)
    rough = np.interp(np.arange(UPSTREAM - 45, DOWNSTREAM + 46), x, y)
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
"""Of the main current. The bay lies beyond it."""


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


def on_water(point: complex, margin: float) -> complex:
    """Return the point, moved straight across the stream until it is `margin` from either bank."""
    x = point.real
    return complex(x, min(max(point.imag, far_bank(x) + margin), near_bank(x) - margin))


def _across(point: complex) -> float:
    """0 at the main current's far edge, and 1 at its near one."""
    far = _at(_FAR_EDGE, point.real)
    return (point.imag - far) / (_at(_NEAR_EDGE, point.real) - far)


def current(point: complex) -> complex:
    """Return the water's velocity, as a share of the stream's speed. It all ends at the wheel."""
    x = point.real
    if x < _STRAIGHT:
        return 1
    across = _across(point)
    if across > 1.15 and x > _BAY_MOUTH:
        return 0.8 * direction(WHEEL - 90 - point)
    far, near = ((_at(line, x + 10) - _at(line, x - 10)) / 20 for line in (_FAR_EDGE, _NEAR_EDGE))
    slope = far + (near - far) * min(max(across, 0), 1)
    return (
        complex(1, slope)
        * (1 + _RACE_QUICKENING * min(max((x - 800) / 300, 0), 1))
        / abs(complex(1, slope / 2))
    )


def log_current(point: complex) -> complex:
    """The same for a log, which rides high: it outruns the mines, and is set towards the bay."""
    if point.real > WHEEL.real - 60 and point.imag < _RACE_EDGE - 30:
        return 2 * current(point)
    if point.real > _BAY_MOUTH:
        return capped((BAY - point) / 90, 2)
    return complex(2, min(max((BAY.imag - point.imag) / 160, 0), 1))


def round_rock(flow: complex, thing: Thing, rock: Thing) -> complex:
    """Turn a flow aside, so that a thing is carried round a rock and never rests against it."""
    if abs(thing.place - rock.place) > 150:
        return flow
    away = thing.spine_near(rock.place) - rock.place
    nearness = 1 - (abs(away) - rock.radius - thing.radius) / 45
    if nearness <= 0 or not flow or (away / flow).real > 0:
        return flow
    side = 1j if ((thing.place - rock.place) / flow).imag > 0 else -1j
    return flow + flow * side * 1.2 * min(nearness, 1)


def is_at_wheel(point: complex) -> bool:
    return point.real > WHEEL.real and point.imag < _RACE_EDGE


def is_under_wheel(point: complex) -> bool:
    return point.real > MILL.real and point.imag < _RACE_EDGE


def is_last_moment(point: complex) -> bool:
    return abs(point - WHEEL) < _LAST_MOMENT
