"""Shows a pool on the stage: its things, their wakes, and what happens to them."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from pygame import Surface

from effects.drawing.sprite import Placed
from effects.drawing.sprite_cache import cached_sprite
from effects.drawing.vector import render
from effects.scenery import Body, Point
from effects.surroundings.life.afloat_art import Plumage, duck, lantern
from game.art import stones, timber
from game.art.mine import alarm, floating_mine
from game.model.afloat.hand import WHIRL_RADIUS
from game.model.afloat.pool import Pool
from game.model.afloat.sorts import Sort
from game.model.afloat.things import BUILDS, LOG_GIRTH, LOG_LENGTH, Blast, Bump, Thing, direction
from game.scenes.services import Services
from game.ui.canvas import Canvas

_HORNS = 1.25
"""How many times wider a mine's picture is than the part that collides."""
_WAKE_SPEED, _SPRAY_SPEED = 150, 300
"""The speeds from which a log leaves a wake in a stream, and throws spray."""
_HARD_BUMP = 900
"""The speed of the loudest knock."""
_COLUMN_EVERY = 5
"""The number of blasts in a chain for each one that throws up a column of water."""
_LOG_TURN = 1.5
"""The degrees between the pictures of a log. Finer ones would not stay in the cache."""
_MOST_BODIES = 24
"""The number of things that the stage is told of. In a crowd, the newest mines go without a shadow."""
_LIFT = 5
"""How far a held log is drawn above its spot."""
_NO_LAG = 1e-4
"""The lag that is too short to be worth asking pymunk for velocities."""
_FULL_SPLASH = 52
_WHIRL_ARMS, _WHIRL_DEGREES_A_SECOND, _WHIRL_TURN = 5, 220, 4
"""The arms of a whirl, their speed, and the degrees between its pictures."""


@dataclass(frozen=True)
class View:
    """Where a pool lies in the window. `scale` is in pixels to a field unit."""

    services: Services
    scale: float
    origin: complex = 0j

    def px(self, length: float) -> int:
        return round(length * self.scale) or 1

    def pixels(self, spot: complex) -> Point:
        at = self.origin + spot * self.scale
        return at.real, at.imag

    def spot_at(self, pixels: Point) -> complex:
        """Return the spot under a pixel, in whole units, so that the window's size leaves no trace."""
        spot = (complex(*pixels) - self.origin) / self.scale
        return complex(round(spot.real), round(spot.imag))

    def islands(self, pool: Pool) -> tuple[tuple[float, float, float], ...]:
        return tuple((*self.pixels(rock.spot), rock.radius * self.scale) for rock in pool.all_of(Sort.ROCK))

    def bodies(self, pool: Pool, *, in_still_water: bool = False) -> list[Body]:
        """Return the things as the stage feels them.

        In a stream only a driven log leaves a wake. In still water all do, and logs reflect waves.
        """
        bodies: list[Body] = []
        for thing in pool.things:
            if thing.sort is not Sort.ROCK and (thing.sort is Sort.LOG or len(bodies) < _MOST_BODIES):
                is_log, radius = thing.sort is Sort.LOG, thing.radius * self.scale
                half = (LOG_LENGTH / 2 * self.scale, radius) if is_log else (0.85 * radius,) * 2
                is_driven = is_log and (thing is pool.hand.held or abs(thing.velocity) > _WAKE_SPEED)
                angle = thing.body.angle if is_log else 0
                solid, adrift = is_log and in_still_water, not (is_driven or in_still_water)
                bodies.append(Body(thing, self.pixels(thing.spot), half, angle, solid, adrift))
        return bodies

    def plough(self, pool: Pool, dt: float) -> None:
        """Throw spray from the logs that are going fast."""
        for log in pool.all_of(Sort.LOG):
            if abs(velocity := log.velocity) > _SPRAY_SPEED:
                ahead = direction(velocity)
                left, right = (log.spine_near(log.spot + side * ahead * LOG_LENGTH) for side in (-1j, 1j))
                corners = self.pixels(left + ahead * (14 - 10j)), self.pixels(right + ahead * (14 + 10j))
                speed = velocity.real * self.scale, velocity.imag * self.scale
                self.services.stage.bow_wave(*corners, speed, dt)

    def show(self, happening: object) -> None:
        """Make a bump or a blast seen and heard."""
        stage, speaker = self.services.stage, self.services.speaker
        match happening:
            case Bump(spot, speed):
                force = min(speed / _HARD_BUMP, 1)
                stage.knock(self.pixels(spot), self.px(60), force)
                speaker.play("knock", 0.3 + 0.7 * force, self.pixels(spot))
            case Blast(mine, _, number):
                self.blast(mine, brief=number % _COLUMN_EVERY != 1 and mine.sort is Sort.MINE)
                if number > 1:
                    speaker.play("link", 1, self.pixels(mine.spot), number - 2)

    def blast(self, mine: Thing, *, brief: bool = False) -> None:
        at = self.pixels(mine.spot)
        self.services.stage.blast(at, self.px(2.5 * mine.radius), BUILDS[mine.sort].mass, brief=brief)
        self.services.speaker.play("blast", 1, at)
        if mine.sort is Sort.BIG_MINE:
            self.services.speaker.play("surge", 1, at)

    def stir(self, start: complex, end: complex) -> None:
        self.services.stage.stir(self.pixels(start), self.pixels(end))

    def splash(self, spot: complex, size: float = _FULL_SPLASH) -> None:
        self.services.stage.splash(self.pixels(spot), self.px(size))
        self.services.speaker.play("plop", size / _FULL_SPLASH, self.pixels(spot))

    def picture(self, thing: Thing) -> Surface:
        match thing.sort:
            case Sort.LOG:
                return timber.floating_log(self.px(LOG_LENGTH), self.px(LOG_GIRTH), thing.variant)
            case Sort.ROCK:
                return stones.standing_crag(self.px(1.14 * thing.radius), thing.variant)
            case Sort.DUCK:
                return duck(Plumage.HEN if thing.variant else Plumage.DRAKE, self.px(88))
            case Sort.LANTERN:
                return lantern(thing.variant, self.px(56))
        return _collared_mine(self.mine_width(thing), thing.sort is Sort.BIG_MINE)

    def mine_width(self, mine: Thing) -> int:
        return self.px(2 * _HORNS * mine.radius)

    def draw(
        self,
        canvas: Canvas,
        pool: Pool,
        opacities: Mapping[Thing, float],
        lag: float,
        marked: Thing | None = None,
    ) -> None:
        """Draw the things in `opacities` as they will lie `lag` seconds after the pool's last step."""
        points = [self.pixels(it.spot + it.velocity * lag if lag > _NO_LAG else it.spot) for it in opacities]
        sways = self.services.stage.sway(points)
        models = {(thing.sort, thing.variant): thing for thing in opacities}
        pictures = {look: self.picture(thing) for look, thing in models.items()}
        mines: list[Placed] = []
        for (thing, opacity), (x, y), (right, down, tilt) in zip(
            opacities.items(), points, sways, strict=True
        ):
            image, angle = pictures[thing.sort, thing.variant], None
            if thing.sort is not Sort.ROCK:
                x, y = x + right, y + down
            if thing.is_mine and opacity >= 1:
                mines.append((image, (x - image.width / 2, y - image.height / 2)))
                continue
            if thing.sort is Sort.LOG:
                angle = math.degrees(thing.body.angle + thing.body.angular_velocity * lag) + tilt / 3
                angle = round(angle / _LOG_TURN) * _LOG_TURN
                y -= self.px(_LIFT) * (thing is pool.hand.held)
            elif thing.sort is Sort.DUCK:
                angle = math.degrees(math.atan2(thing.velocity.imag, abs(thing.velocity.real) + 20))
            if thing is marked:
                canvas.put(_log_outline(self.px(LOG_LENGTH + 28), self.px(LOG_GIRTH + 28)), (x, y), 1, angle)
            canvas.put(image, (x, y), opacity, angle)
        canvas.put_all(mines)
        for thing, at in zip(opacities, points, strict=True):
            if thing.chain:
                canvas.put(alarm(self.mine_width(thing)), at)

    def draw_whirl(self, canvas: Canvas, centre: complex, strength: float, seconds: float) -> None:
        """Draw curls of foam that wind inwards from as far as the hand's whirl reaches."""
        if strength > 0:
            degrees = (
                round(_WHIRL_DEGREES_A_SECOND * seconds / _WHIRL_TURN) * _WHIRL_TURN % (360 // _WHIRL_ARMS)
            )
            canvas.put(_whirl(self.px(WHIRL_RADIUS), degrees), self.pixels(centre), strength)


@lru_cache(maxsize=4)
def _collared_mine(width: int, big: bool) -> Surface:
    """Return a mine in a ring of foam, which sets the dark iron off against dark water."""
    mine = floating_mine(width, big)
    collar = "".join(
        f'<circle cx="50" cy="50" r="{radius}" fill="#e8fbf6" opacity=".3"/>'
        for radius in (45, 41.5, 38.5, 36)
    )
    image = render(collar, (100, 100), mine.size)
    image.blit(mine)
    return image


@cached_sprite
def _whirl(radius: int, degrees: int) -> Surface:
    arm = (
        '<path d="M47-12Q46 26 8 25Q-8 23-9 10Q-5 21 9 22.6Q43 23 47-12z" fill="#f4fcfa" opacity=".62"/>'
        '<path d="M46 14Q41 33 24 39" fill="none" stroke="#f4fcfa" stroke-width=".8" opacity=".5"/>'
    )
    turns = (degrees + 360 * number / _WHIRL_ARMS for number in range(_WHIRL_ARMS))
    arms = "".join(f'<g transform="translate(50 50) rotate({turn})">{arm}</g>' for turn in turns)
    return render(arms, (100, 100), (2 * radius, 2 * radius))


@cached_sprite
def _log_outline(length: int, girth: int) -> Surface:
    glow = "".join(
        f'<rect x="13" y="13" width="114" height="36" rx="9" fill="none" stroke="#ffe9a8" '
        f'stroke-opacity="{opacity}" stroke-width="{width}"/>'
        for opacity, width in ((0.14, 22), (0.25, 13), (1, 6))
    )
    return render(glow, (140, 62), (length, girth))
