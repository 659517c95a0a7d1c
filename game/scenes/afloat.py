"""Shows a pool on the stage: its things, their wakes, and what happens to them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import pygame
from pygame import Surface

from effects.drawing.sprite_cache import cached_sprite
from effects.drawing.vector import render
from effects.scenery import Body, Point
from effects.surroundings.life.afloat_art import Plumage, duck, lantern
from game.art import stones, timber
from game.art.mine import alarm, floating_mine
from game.model.afloat.hand import WHIRL_RADIUS
from game.model.afloat.pool import Pool
from game.model.afloat.things import LOG_GIRTH, LOG_LENGTH, Blast, Bump, Sort, Thing, direction
from game.scenes.services import Services
from game.ui.canvas import Canvas

_HORNS = 1.25
"""A mine's picture is so much wider than the part that collides."""
_WAKE_SPEED = 150
"""A slower thing only goes with the water."""
_HARD_BUMP = 900
_LIFT = 5
_WHIRL_ARMS = 5


@dataclass(frozen=True)
class View:
    """Where a pool lies in the window. `scale` is in pixels to a field unit."""

    services: Services
    scale: float
    origin: complex = 0j

    def px(self, length: float) -> int:
        return round(length * self.scale) or 1

    def pixels(self, place: complex) -> Point:
        point = self.origin + place * self.scale
        return point.real, point.imag

    def place(self, pixels: Point) -> complex:
        """In whole units, so that the window's size leaves no trace in a run."""
        point = (complex(*pixels) - self.origin) / self.scale
        return complex(round(point.real), round(point.imag))

    def islands(self, pool: Pool) -> tuple[tuple[float, float, float], ...]:
        return tuple((*self.pixels(rock.place), rock.radius * self.scale) for rock in pool.all_of(Sort.ROCK))

    def bodies(self, pool: Pool, *, in_still_water: bool = False) -> list[Body]:
        """In a stream only a driven log leaves a wake. In still water all do, and logs reflect waves."""
        bodies = []
        for thing in pool.things:
            if thing.sort is not Sort.ROCK:
                is_log, radius = thing.sort is Sort.LOG, thing.radius * self.scale
                half = (LOG_LENGTH / 2 * self.scale, radius) if is_log else (0.85 * radius,) * 2
                is_driven = is_log and (thing is pool.hand.held or abs(thing.velocity) > _WAKE_SPEED)
                angle = thing.body.angle if is_log else 0
                solid, adrift = is_log and in_still_water, not (is_driven or in_still_water)
                bodies.append(Body(thing, self.pixels(thing.place), half, angle, solid, adrift))
        return bodies

    def plough(self, pool: Pool, dt: float) -> None:
        """Throw spray from the logs that are going fast."""
        for log in pool.all_of(Sort.LOG):
            if abs(velocity := log.velocity) > 2 * _WAKE_SPEED:
                ahead = direction(velocity)
                left, right = (log.spine_near(log.place + side * ahead * LOG_LENGTH) for side in (-1j, 1j))
                corners = self.pixels(left + ahead * (14 - 10j)), self.pixels(right + ahead * (14 + 10j))
                speed = velocity.real * self.scale, velocity.imag * self.scale
                self.services.stage.bow_wave(*corners, speed, dt)

    def show(self, happening: object) -> None:
        stage, speaker = self.services.stage, self.services.speaker
        match happening:
            case Bump(place, speed):
                force = min(speed / _HARD_BUMP, 1)
                stage.knock(self.pixels(place), self.px(60), force)
                speaker.play("knock", 0.3 + 0.7 * force, self.pixels(place))
            case Blast(mine):
                self.blast(mine)

    def blast(self, mine: Thing) -> None:
        at = self.pixels(mine.place)
        self.services.stage.blast(at, self.px(2.5 * mine.radius))
        self.services.speaker.play("blast", 1, at)

    def splash(self, place: complex, size: float = 52) -> None:
        self.services.stage.splash(self.pixels(place), self.px(size))
        self.services.speaker.play("plop", size / 52, self.pixels(place))

    def picture(self, thing: Thing) -> Surface:
        match thing.sort:
            case Sort.LOG:
                return timber.floating_log(self.px(LOG_LENGTH), self.px(LOG_GIRTH), thing.variant)
            case Sort.ROCK:
                return stones.rock(self.px(thing.radius + 2), thing.variant)
            case Sort.DUCK:
                return duck(Plumage.HEN if thing.variant else Plumage.DRAKE, self.px(74))
            case Sort.LANTERN:
                return lantern(thing.variant, self.px(56))
        return floating_mine(self.mine_width(thing))

    def mine_width(self, mine: Thing) -> int:
        return self.px(2 * _HORNS * mine.radius)

    def draw(
        self, canvas: Canvas, pool: Pool, things: Sequence[Thing], lag: float, opacities: Sequence[float] = ()
    ) -> None:
        """Draw things as they will lie `lag` seconds after the pool's last step."""
        points = [self.pixels(thing.place + thing.velocity * lag) for thing in things]
        sways = self.services.stage.sway(points)
        for index, (thing, (x, y), (right, down, tilt)) in enumerate(zip(things, points, sways, strict=True)):
            angle = None
            if thing.sort is Sort.LOG:
                angle = math.degrees(thing.body.angle + thing.body.angular_velocity * lag) + tilt
                down -= self.px(_LIFT) * (thing is pool.hand.held)
            elif thing.sort is Sort.DUCK:
                angle = math.degrees(math.atan2(thing.velocity.imag, abs(thing.velocity.real) + 20))
            at = (x, y) if thing.sort is Sort.ROCK else (x + right, y + down)
            canvas.put(self.picture(thing), at, opacities[index] if opacities else 1, angle)
            if thing.chain:
                canvas.put(alarm(self.mine_width(thing)), at)

    def draw_whirl(self, canvas: Canvas, centre: complex, strength: float, seconds: float) -> None:
        """Draw curls of foam that wind inwards from as far as the hand's whirl reaches."""
        for arm in range(3 * _WHIRL_ARMS if strength > 0 else 0):
            age = (0.9 * seconds + 0.618 * arm) % 1
            turn = math.tau * arm / _WHIRL_ARMS + 2.2 * age * (1 + age)
            out = complex(math.cos(turn), math.sin(turn)) * WHIRL_RADIUS * (1 - 0.82 * age)
            curl = _curl(self.px(64 - 12 * int(4 * age)), round(math.degrees(turn) / 10) % 36)
            canvas.put(curl, self.pixels(centre + out), strength * math.sin(math.pi * age) ** 0.5)


@cached_sprite
def _curl(length: int, tens_of_degrees: int) -> Surface:
    shape = (
        '<path d="M4-19Q8 4-8 18Q3 2 4-19z" fill="#f4fcfa" stroke="#f4fcfa" stroke-width=".8" opacity=".85"/>'
    )
    image = render(f'<g transform="translate(20 20)">{shape}</g>', (40, 40), (length, length))
    return pygame.transform.rotozoom(image, -10 * tens_of_degrees, 1)
