"""Draws a run: its banks, its things, and the signs that show what is about to happen."""

import math

from pygame import Surface

from effects.drawing.colour import WHITE, Colour
from effects.drawing.gradual import Gradual
from effects.drawing.sprite_cache import cached_sprite
from effects.drawing.vector import render
from effects.places import PLACES
from effects.scenery import Scenery
from effects.surroundings.art import halo
from game.art import reeds
from game.art.icons import icon
from game.art.mine import alarm
from game.model.afloat.clusters import Cluster, clusters
from game.model.afloat.sorts import Sort
from game.model.afloat.things import Thing, direction
from game.model.millrace import course
from game.model.millrace.reaches import REEDS_RADIUS, Reach
from game.model.millrace.run import CHAIN_FOR_A_LOG, CHAIN_FOR_A_PADDLE, Run
from game.model.millrace.supply import reach_of
from game.scenes.afloat import View
from game.scenes.millrace import banks
from game.scenes.millrace.lesson import draw_glove
from game.scenes.millrace.steering import Steering
from game.scenes.millrace.wheel import Wheel
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.text import outlined
from game.ui.theme import AMBER, CREAM, GREEN, INK, paint

WARNING_DISTANCE = 300
"""The distance from the wheel within which a mine flashes and ticks."""
_FIRST_FADE_SECONDS, _FADE_SECONDS = 0.3, 0.9
"""The time in which the first banks fade in, and that in which one place's give way to the next's."""
_HURRY = 4
"""How many times its usual share of a frame goes to painting banks which should be in sight already."""
_OPEN_WATER = 0.6
"""The share of the current that it is asked for which the stage gives, since the race holds it back."""
_OUT_OF_SIGHT = -70
_LIGHT_RADIUS, _DARKEST = 190, 0.12
_BEAD_SPACING, _BEAD_RADIUS, _BEAD_MARGIN = 20, 4, 20
_SORTING_SECONDS = 0.2
_HIDDEN_LINK = 58
"""The length up to which a link would lie under its mines."""
_GUSTS = 16


class Painter:
    """Holds what depends on the window's size. It paints each place's banks a little in each frame."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.size = view.services.screen.layout.size
        self._land = banks.land(view)
        self._banks: dict[str, Gradual[banks.Banks]] = {}
        self._reach: Reach | None = None
        """The reach that is shown. It becomes the run's own as soon as those banks are painted."""
        self._before: Reach | None = None
        self._fade = 0.0
        """How far `_reach` has taken over from `_before`."""
        self._seconds = 0.0
        self._clusters: list[Cluster] = []
        self._sorted: tuple[list[Thing], float] = [], 0

    def update(self, dt: float, run: Run) -> None:
        self._seconds += dt
        coming = reach_of(0 if run.over else run.reach_number + 1)
        wanted = {reach.place.name for reach in (self._before, self._reach, run.reach, coming) if reach}
        self._banks = {
            name: self._banks.get(name) or Gradual(banks.painted(self.view, PLACES[name])) for name in wanted
        }
        if run.reach is not self._reach:
            if any(self._banks[run.reach.place.name].advance() for _ in range(_HURRY)):
                self._before, self._reach, self._fade = self._reach, run.reach, 0
            return
        self._fade = min(1, self._fade + dt / (_FADE_SECONDS if self._before else _FIRST_FADE_SECONDS))
        if run.over or run.progress % 1 > 0.5:
            self._banks[coming.place.name].advance()

    @property
    def _arrival(self) -> float:
        """How far the first banks have faded in. The wheel and the land's shadow wait for them."""
        return 1 if self._before else self._fade

    def scenery(self, run: Run) -> Scenery:
        view = self.view
        return Scenery(
            view.islands(run.pool),
            self._land if self._arrival == 1 else (),
            current=(run.speed * view.scale / _OPEN_WATER, 0),
            reeds=tuple((*view.pixels(bed), REEDS_RADIUS * view.scale) for bed in run.reach.reeds),
        )

    def draw(self, canvas: Canvas, run: Run, wheel: Wheel, steering: Steering | None) -> None:
        view, pool = self.view, run.pool
        light = WHITE if view.services.store.data.settings.high_contrast else view.services.stage.place.light
        fading = [(self._before, 1 - self._fade), (self._reach, self._fade)]
        reaches = [(reach, opacity) for reach, opacity in fading if reach and opacity]
        for reach, opacity in reaches:
            cover = canvas if reach is self._before else canvas.moved(0, 0, opacity)
            self._banks[reach.place.name].finish().draw(cover)
        things = [thing for thing in pool.things if thing.spot.real > _OUT_OF_SIGHT]
        lights = self._lights(run, steering)
        darkness = sum(opacity for reach, opacity in reaches if reach.is_dark)
        seen = {thing: _visibility(thing, lights, darkness) if darkness else 1 for thing in things}
        for spot, strength in lights if darkness else ():
            canvas.put(_glow(view.px(130), (255, 196, 110)), view.pixels(spot), 0.6 * strength * darkness)
        view.draw_whirl(canvas, pool.hand.whirl, pool.hand.whirl_strength, self._seconds)
        self._draw_fronts(canvas, run)
        self._sort_into_clusters([] if run.over else [it for it in things if it.is_mine and seen[it] > 0.5])
        self._draw_links(canvas)
        marked = (steering.log_in_reach() or pool.hand.held) if steering else None
        with canvas.renderer.lit_by(light):
            for reach, opacity in reaches:
                self._draw_reeds(canvas.moved(0, 0, opacity), reach)
            if held := pool.hand.held:
                things.sort(key=lambda thing: thing is held)
            opacities = {thing: self._fade if thing.sort is Sort.ROCK else seen[thing] for thing in things}
            view.draw(canvas, pool, opacities, run.clock.lag, marked)
            wheel.draw(canvas.moved(0, 0, self._arrival), view)
        if not run.over:
            self._draw_warnings(canvas, run, seen)
        if not pool.chains:
            self._draw_counts(canvas)
        self._draw_gusts(canvas, run)

    def _sort_into_clusters(self, mines: list[Thing]) -> None:
        """Find the clusters anew, but only now and then, or when a mine has come or gone."""
        mines = [mine for mine in mines if mine.armed and not mine.chain]
        key = mines, self._seconds // _SORTING_SECONDS
        if key != self._sorted:
            self._sorted, self._clusters = key, clusters(mines)

    def _lights(self, run: Run, steering: Steering | None) -> list[tuple[complex, float]]:
        """Return the spot and the strength of all that shows the mines at night."""
        return [
            *((lantern.spot, 1.0) for lantern in run.pool.all_of(Sort.LANTERN)),
            *((front.centre, max(0, 1.6 - front.radius / front.reach)) for front in run.pool.fronts),
            *([(steering.sight, 0.6)] if steering else []),
            (course.WHEEL - 50, 1.0),
        ]

    def _draw_fronts(self, canvas: Canvas, run: Run) -> None:
        """Draw a ring that runs out as far as the latest blast sets off mines."""
        for front in run.pool.fronts[-1:]:
            if front.chain and (share := front.radius / front.reach) < 1:
                ring = _shock(self.view.px(front.reach * math.ceil(8 * share + 0.01) / 8))
                canvas.put(ring, self.view.pixels(front.centre), 1.3 - share)

    def _draw_links(self, canvas: Canvas) -> None:
        """Draw strings of sparks between the mines that would set each other off."""
        view, corners = self.view, list[complex]()
        bead = shapes.disc(view.px(_BEAD_RADIUS), paint(AMBER), paint((150, 60, 20)), 1)
        origin, onward = view.origin - complex(*bead.size) / 2, 1.6 * self._seconds % 1
        for first, second in (link for cluster in self._clusters for link in cluster.links):
            if (length := abs(way := second.spot - first.spot)) > _HIDDEN_LINK:
                span = length - 2 * _BEAD_MARGIN
                count, unit = int(span // _BEAD_SPACING) + 1, way * view.scale / length
                start, step = origin + first.spot * view.scale + unit * _BEAD_MARGIN, unit * span / count
                corners += [start + step * (number + onward) for number in range(count)]
        canvas.put_all([(bead, (corner.real, corner.imag)) for corner in corners])

    def _draw_counts(self, canvas: Canvas) -> None:
        """Write the size of each cluster that is worth an extra log, in green if it would mend a paddle."""
        for mines, _ in self._clusters:
            if (count := len(mines)) >= CHAIN_FOR_A_LOG:
                image = outlined(
                    f"×{count}", self.view.px(30), GREEN if count >= CHAIN_FOR_A_PADDLE else AMBER
                )
                top = min(mine.spot.imag - mine.radius for mine in mines)
                middle = sum(mine.spot.real for mine in mines) / count
                canvas.put(image, self.view.pixels(complex(middle, top - 16)))

    def _draw_reeds(self, canvas: Canvas, reach: Reach) -> None:
        for bed in reach.reeds:
            canvas.put(_reed_bed(self.view.px(REEDS_RADIUS)), self.view.pixels(bed))

    def _draw_warnings(self, canvas: Canvas, run: Run, seen: dict[Thing, float]) -> None:
        """Mark the mines near the wheel, those in the dark, and the ducks that a blast would catch."""
        view, calm = self.view, self.view.services.stage.calm
        mines = [thing for thing in seen if thing.is_mine]
        for mine in mines:
            if (nearness := 1 - abs(mine.spot - course.WHEEL) / WARNING_DISTANCE) > 0:
                blink = 1 if calm else 0.6 + 0.4 * math.sin(self._seconds * (18 if nearness > 0.45 else 9))
                canvas.put(alarm(view.mine_width(mine)), view.pixels(mine.spot), blink * min(1, 4 * nearness))
            elif seen[mine] < 1:
                glimmer = 0.65 + 0.35 * math.sin(3 * self._seconds + mine.spot.imag)
                canvas.put(alarm(view.px(22)), view.pixels(mine.spot), glimmer * (1 - seen[mine]))
        for duck in run.pool.all_of(Sort.DUCK):
            if any(abs(mine.spot - duck.spot) < mine.reach for mine in mines):
                canvas.put(shapes.ring(view.px(46), paint(CREAM), view.px(3)), view.pixels(duck.spot))
                canvas.put(icon("warning", view.px(40), CREAM), view.pixels(duck.spot - 68j))

    def _draw_gusts(self, canvas: Canvas, run: Run) -> None:
        for number in range(_GUSTS if abs(run.gust) > 0.01 else 0):
            life, age = divmod(1.3 * run.pool.seconds + number / _GUSTS, 1)
            turn, way = number + _GUSTS * life, math.copysign(1, run.gust)
            spot = complex(turn * 0.618 % 1 * 860, 170 + turn * 0.377 % 1 * 400 + way * 260 * (age - 0.5))
            opacity = math.sin(math.pi * age) * abs(run.gust) ** 0.4
            canvas.put(_gust(self.view.px(160), way), self.view.pixels(spot), opacity)

    def draw_sight(self, canvas: Canvas, run: Run, sight: complex) -> None:
        """Draw where the keys point: a hand, or the path of the throw while a log is held."""
        view = self.view
        if log := run.hand.held:
            dot = shapes.disc(view.px(5), paint(CREAM), paint(INK), view.px(1))
            for out in range(44, round(abs(sight - log.spot)) - 24, 26):
                canvas.put(dot, view.pixels(log.spot + direction(sight - log.spot) * out))
            canvas.put(shapes.ring(view.px(20), paint(CREAM), view.px(4)), view.pixels(sight))
        else:
            draw_glove(canvas, view, sight, run.hand.stirring)


def _visibility(thing: Thing, lights: list[tuple[complex, float]], darkness: float) -> float:
    if not thing.is_mine or thing.chain:
        return 1
    light = max(strength * (2 - 2 * abs(thing.spot - spot) / _LIGHT_RADIUS) for spot, strength in lights)
    return 1 - darkness * (1 - min(max(light, _DARKEST), 1))


@cached_sprite
def _glow(radius: int, colour: Colour) -> Surface:
    return halo(radius, colour, 0.7)


@cached_sprite
def _shock(radius: int) -> Surface:
    rings = (
        '<circle cx="50" cy="50" r="45" fill="none" stroke="#ffb040" stroke-opacity=".35" stroke-width="8"/>'
        '<circle cx="50" cy="50" r="48" fill="none" stroke="#fff0c0" stroke-width="2.2"/>'
    )
    return render(rings, (100, 100), (2 * radius, 2 * radius))


@cached_sprite
def _gust(length: int, way: float) -> Surface:
    """Return three tapering streaks of wind, which blow down the screen if `way` is 1."""
    streak = '<path transform="translate({} {})" d="M0-36Q7 0 1 30Q-1 33-2 29Q4 0 0-36z" opacity="{}"/>'
    streaks = "".join(streak.format(*each) for each in ((-9, -10, 0.5), (0, 14, 0.85), (8, -2, 0.5)))
    body = f'<g transform="translate(13 50) scale(1 {way})" fill="#f0f8fc">{streaks}</g>'
    return render(body, (30, 100), (length * 3 // 10, length))


@cached_sprite
def _reed_bed(radius: int) -> Surface:
    """Return weedy water with clumps in it, most of them round its edge."""
    bed = halo(round(1.45 * radius), (60, 110, 40), 1.1).copy()
    turns = sorted((2.4 * number for number in range(26)), key=math.sin)
    for number, turn in enumerate(turns):
        clump, out = reeds.clump(round(1.05 * radius), number), radius * (1 - 0.85 * (turn * 0.37 % 1) ** 1.6)
        centre = (
            bed.width / 2 + out * math.cos(turn),
            bed.height / 2 + 0.15 * radius + 0.9 * out * math.sin(turn),
        )
        bed.blit(clump, clump.get_rect(center=centre))
    return bed
