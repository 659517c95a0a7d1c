"""A ghostly hand that shows the throw, and later the herding, without a word."""

import cmath
import math
from itertools import count

from game.art.icons import arrow, hand
from game.model.afloat.clusters import clusters
from game.model.afloat.things import Sort, direction
from game.model.millrace import course
from game.model.millrace.run import Run
from game.scenes.afloat import View
from game.ui import shapes
from game.ui.canvas import Canvas, ease_out
from game.ui.theme import AMBER, paint

_THROW_SECONDS, _HERD_SECONDS = 2.4, 3.0
_GLOVE = 64
_DANGER = (240, 70, 50)
_NEAR = 330
"""Mines are shown being herded only if they are as near to each other as this."""


def draw_glove(canvas: Canvas, view: View, place: complex, pressed: bool, opacity: float = 1) -> None:
    canvas.put(hand(view.px(_GLOVE), pressed), view.pixels(place + 0.5j * _GLOVE), opacity)


def _span(share: float, start: float, end: float) -> float:
    return min(max((share - start) / (end - start), 0), 1)


def draw_danger(canvas: Canvas, view: View, run: Run, seconds: float) -> None:
    """Arrows run along the current from the foremost mine to the wheel."""
    place, ahead = run.pool.mines[0].place, 40 + 46 * (1.2 * seconds % 1)
    for step in count():
        way = direction(course.current(place))
        place += 2 * way
        if course.is_at_wheel(place):
            return
        if 2 * step > ahead:
            ahead += 46
            opacity = min(1, (2 * step - 40) / 46, (course.WHEEL.real - place.real) / 30)
            canvas.put(
                arrow(view.px(28), (1, 0), _DANGER),
                view.pixels(place),
                opacity,
                math.degrees(cmath.phase(way)),
            )


def draw_throw(canvas: Canvas, view: View, run: Run, seconds: float) -> None:
    log, mine = run.pool.all_of(Sort.LOG)[0], run.pool.mines[0]
    share, way = seconds / _THROW_SECONDS % 1, mine.place - log.place
    flick = direction(way) * 110 * _span(share, 0.3, 0.46) ** 2
    flight = (way - flick) * _span(share, 0.46, 0.66)
    if 0.3 < share < 0.66:
        canvas.put(
            view.picture(log), view.pixels(log.place + flick + flight), 0.7, math.degrees(log.body.angle)
        )
    if 0 < (burst := _span(share, 0.66, 0.9)) < 1:
        ring = shapes.ring(view.px(30 + 15 * round(8 * ease_out(burst))), paint(AMBER), view.px(6))
        canvas.put(ring, view.pixels(mine.place), 1 - burst)
    place = (
        log.place
        + (70 + 60j) * (1 - ease_out(share / 0.2))
        + flick * (1 + 0.3 * ease_out((share - 0.46) / 0.2))
    )
    draw_glove(canvas, view, place, 0.24 < share < 0.46, min(8 * share, 1, 6 * (0.85 - share)))


def draw_herding(canvas: Canvas, view: View, run: Run, seconds: float) -> None:
    """Sweep from a lone mine to the nearest others, if there are such."""
    flocks = clusters([mine for mine in run.pool.mines if 60 < mine.place.real < course.BAY.real])
    pairs = [(one.mines[0], other.mines[0]) for one in flocks for other in flocks if one is not other]
    pair = next(((one, other) for one, other in pairs if abs(one.place - other.place) < _NEAR), None)
    if pair:
        share, (start, end) = seconds / _HERD_SECONDS % 1, (mine.place for mine in pair)
        place = start + (end - 50 * direction(end - start) - start) * _span(share, 0.25, 0.75)
        opacity = min(8 * share, 1, 8 * (0.95 - share))
        if share > 0.15:
            view.draw_whirl(canvas, place, opacity, seconds)
            canvas.put(view.picture(pair[0]), view.pixels(place), 0.6 * opacity)
        draw_glove(canvas, view, place, 0.15 < share < 0.8, opacity)
