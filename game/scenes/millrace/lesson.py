"""A ghostly hand that shows the throw, and later the herding, without a word."""

import cmath
import math
from itertools import combinations, count, product

from pygame import Rect

from effects.drawing.sprite import Sprite
from effects.spray.art import fireball
from game.art.icons import arrow, hand
from game.model.afloat.clusters import clusters
from game.model.afloat.sorts import Sort
from game.model.afloat.things import Thing, direction
from game.model.millrace import course
from game.model.millrace.run import Run
from game.scenes.afloat import View
from game.ui.canvas import Canvas, ease_out
from game.ui.fonts import Face
from game.ui.theme import CREAM, INK, paint

_THROW_SECONDS, _HERD_SECONDS = 2.4, 3.0
_GLOVE, _GHOSTLY = 64, 0.7
_DANGER = (240, 70, 50)
_ARROW_SPACING, _ARROW_START, _PATH_STEP = 46, 40, 2
_PRESS, _FLICK, _RELEASE, _STRIKE, _GONE = 0.24, 0.3, 0.46, 0.66, 0.85
"""The moments of the throw that is shown, as shares of its time."""
_DIP, _SWEEP, _ARRIVE, _LIFT = 0.15, 0.25, 0.7, 0.8
"""The moments of the herding that is shown, likewise."""
_SHORTEST_SWEEP = 150


def draw_glove(canvas: Canvas, view: View, spot: complex, pressed: bool, opacity: float = 1) -> None:
    canvas.put(hand(view.px(_GLOVE), pressed), view.pixels(spot + 0.5j * _GLOVE), opacity)


def draw_key(canvas: Canvas, view: View, name: str, spot: complex) -> None:
    cap = Rect(0, 0, view.px(74), view.px(30)).move_to(center=view.pixels(spot))
    canvas.box(cap, 7, paint(CREAM), paint(INK), 2)
    canvas.write(name, cap, 18, INK, Face.DISPLAY)


def _span(share: float, start: float, end: float) -> float:
    """Return how far `share` has come between two moments, from 0 to 1."""
    return min(max((share - start) / (end - start), 0), 1)


def draw_danger(canvas: Canvas, view: View, run: Run, seconds: float) -> None:
    """Draw arrows that run along the current from the foremost mine to the wheel."""
    image = arrow(view.px(28), (1, 0), _DANGER)
    spot, next_arrow = run.pool.mines[0].spot, _ARROW_START + _ARROW_SPACING * (1.2 * seconds % 1)
    for distance in count(0, _PATH_STEP):
        way = direction(course.current(spot))
        spot += _PATH_STEP * way
        if course.is_at_wheel(spot):
            return
        if distance > next_arrow:
            next_arrow += _ARROW_SPACING
            opacity = min(1, (distance - _ARROW_START) / _ARROW_SPACING, (course.WHEEL - spot).real / 30)
            canvas.put(image, view.pixels(spot), opacity, math.degrees(cmath.phase(way)))


def draw_throw(canvas: Canvas, view: View, run: Run, seconds: float) -> None:
    """Draw a hand that flicks the ghost of a log at the foremost mine, and the chain that would follow."""
    log, mine = run.pool.all_of(Sort.LOG)[0], run.pool.mines[0]
    share, way = seconds / _THROW_SECONDS % 1, mine.spot - log.spot
    flick = direction(way) * 110 * _span(share, _FLICK, _RELEASE) ** 2
    if _FLICK < share < _STRIKE:
        ghost = log.spot + flick + (way - flick) * _span(share, _RELEASE, _STRIKE)
        canvas.put(view.picture(log), view.pixels(ghost), _GHOSTLY, math.degrees(log.body.angle))
    for other in () if view.services.stage.calm else clusters(run.pool.mines)[0].mines:
        lit = _STRIKE + abs(other.spot - mine.spot) / 700
        if 0 < (burst := _span(share, lit, lit + 0.13)) < 1:
            growth = view.px(90 + 70 * burst) / fireball().width
            flash = Sprite(fireball(), view.pixels(other.spot), 1 - burst**2, 0, growth, rough=True)
            canvas.renderer.draw_sprite(flash)
    approach = (70 + 60j) * (1 - ease_out(share / 0.2))
    swing = flick * (1 + 0.3 * ease_out((share - _RELEASE) / 0.2))
    opacity = min(8 * share, 1, 6 * (_GONE - share))
    draw_glove(canvas, view, log.spot + approach + swing, _PRESS < share < _RELEASE, opacity)


class HerdingLesson:
    """A hand that sweeps one mine up to another that is just out of its reach."""

    def __init__(self) -> None:
        self._pair: tuple[Thing, Thing] | None = None
        self._share = 1.0

    @property
    def spot(self) -> complex | None:
        """Where the sweep begins, if one is being shown."""
        return self._pair[0].spot if self._pair else None

    def update(self, dt: float, run: Run) -> None:
        self._share += dt / _HERD_SECONDS
        mines = [mine for mine in run.pool.mines if 60 < mine.spot.real < course.BAY.real]
        if self._share >= 1 or not self._pair or not all(mine in mines for mine in self._pair):
            groups = sorted((cluster.mines for cluster in clusters(mines)), key=len)
            pairs = (min(product(*two), key=_gap) for two in combinations(groups, 2))
            self._pair = min((pair for pair in pairs if _gap(pair) > _SHORTEST_SWEEP), key=_gap, default=None)
            self._share = 0

    def draw(self, canvas: Canvas, view: View) -> None:
        if self._pair:
            share, (start, end) = self._share, (mine.spot for mine in self._pair)
            spot = start + (end - 55 * direction(end - start) - start) * _span(share, _SWEEP, _ARRIVE)
            opacity = min(8 * share, 1, 8 * (0.95 - share))
            if share > _DIP:
                view.draw_whirl(canvas, spot, opacity, share * _HERD_SECONDS)
                canvas.put(view.picture(self._pair[0]), view.pixels(spot), _GHOSTLY * opacity)
            draw_glove(canvas, view, spot + 14j, _DIP < share < _LIFT, opacity)


def _gap(pair: tuple[Thing, Thing]) -> float:
    return abs(pair[0].spot - pair[1].spot)
