"""Draws the banks, the boat and the figures."""

import math
from collections.abc import Mapping
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from game.boards.river.art import banks, marks, rowboat
from game.boards.river.troupe import PUFF_SECONDS, Troupe
from game.boards.river.valley import Valley, point
from game.ui import shapes
from game.ui.canvas import Canvas, ease_out
from game.ui.theme import AMBER, CREAM, STANDARD, Colour, paint
from solver.river.rules import Level, Role

_OAR_STEP = 4
_STREAKS, _STREAK_SECONDS = 11, 2.6
_DUSK = (84, 96, 104)
"""Multiplies the banks in high contrast."""


def draw_current(canvas: Canvas, valley: Valley, seconds: float) -> None:
    """Streaks that come and go as they run downstream, fastest in the middle."""
    river, length = valley.river, canvas.layout.px(84)
    for streak in range(_STREAKS):
        life, age = divmod(seconds / _STREAK_SECONDS + streak / _STREAKS, 1)
        # Multiples of these two irrational numbers spread evenly over a square.
        across, down = ((streak + _STREAKS * life) * step % 1 for step in (0.7549, 0.5698))
        pace = valley.scenery.current[1] * (1 + 0.8 * math.sin(math.pi * across))
        x = river.left + (0.08 + 0.84 * across) * river.width
        y = down * river.height + (age - 0.5) * _STREAK_SECONDS * pace
        canvas.put(marks.streak(length, round(math.sin(math.pi * age), 1)), (x, y))


def draw_cursor(canvas: Canvas, troupe: Troupe, figure: int) -> None:
    side = troupe.valley.side
    size = round((0.86 if figure in troupe.riders else 1.06) * side), round(1.12 * side)
    frame = shapes.box(size, side // 5, paint(AMBER, 90), paint(AMBER), max(2, side // 30))
    canvas.put(frame, point(troupe.valley.chest(troupe.hoppers[figure].feet)))


def draw_bank(canvas: Canvas, valley: Valley, far: bool) -> None:
    rect = valley.banks[far]
    land, edge = _bank_parts(rect.size, valley.unit, far, canvas.layout.theme is not STANDARD)
    first, second = (edge, land) if far else (land, edge)
    canvas.put_at(first, rect.topleft)
    canvas.put_at(second, (rect.left + first.width, rect.top))


@lru_cache(maxsize=2)
def _bank_parts(size: tuple[int, int], unit: float, far: bool, dark: bool) -> tuple[Surface, Surface]:
    """The land, and the water's edge. Only the edge has an alpha channel, which is slow to blit."""
    whole = banks.bank(size, not far, unit)
    if dark:
        whole.fill(_DUSK, special_flags=pygame.BLEND_RGB_MULT)
    wet = min(size[0], math.ceil(banks.SWAY * unit) + 2)
    edge = Rect(0 if far else size[0] - wet, 0, wet, size[1])
    land = Surface((size[0] - wet, size[1]))
    land.blit(whole, (-wet if far else 0, 0))
    return land, whole.subsurface(edge).copy()


def draw_boat(canvas: Canvas, troupe: Troupe) -> None:
    length, breadth = troupe.valley.hull
    centre, tilt = troupe.boat_centre, troupe.sway[2]
    canvas.put_afloat(rowboat.hull(length, breadth), point(centre), (0, 0, tilt))
    for oar, offset in rowboat.oars(breadth, _OAR_STEP * round(troupe.boat.oar_angle / _OAR_STEP)):
        canvas.put(oar, point(centre + offset.rotate(tilt)))


def draw_figures(
    canvas: Canvas, troupe: Troupe, level: Level, halos: Mapping[int, Colour], roles: int
) -> None:
    """Only the figures of the first so many `roles`."""
    valley, held = troupe.valley, troupe.held and troupe.held[0]
    present = [f for f in level.everyone - set(troupe.eaten) if level.figures[f] in level.roles[:roles]]
    present.sort(key=lambda figure: (figure == held, round(troupe.hoppers[figure].feet.y / 8), figure))
    for figure in present:
        below = Vector2(0.03, 0.16 if figure == held else -0.03) * valley.side
        canvas.put(marks.ground_shadow(valley.side), point(troupe.hoppers[figure].feet + below))
    plain = None if canvas.layout.theme is STANDARD else CREAM
    for figure in present:
        sprite = _piece(level, level.figures[figure], valley.side)
        if colour := halos.get(figure, plain):
            sprite = marks.haloed(sprite, colour)
        x, y = valley.chest(troupe.hoppers[figure].feet)
        canvas.put(sprite, (x, y - troupe.lift(figure)))


def draw_puffs(canvas: Canvas, troupe: Troupe, eaten: tuple[int, ...]) -> None:
    progress = troupe.puff_age / PUFF_SECONDS
    if progress < 1:
        cloud = marks.puff(round(1.6 * troupe.valley.side))
        scale = 0.4 + 0.6 * ease_out(2.5 * progress)
        for figure in eaten:
            centre = point(troupe.valley.chest(troupe.hoppers[figure].feet))
            canvas.put(cloud, centre, 2.5 * (1 - progress), -40 * progress, scale)


def _piece(level: Level, role: Role, side: int) -> Surface:
    oar = role.rows and not all(other.rows for other in level.roles)
    return marks.badged(
        marks.portrait(level, role, side), oar, None if level.max_weight is None else role.weight
    )
