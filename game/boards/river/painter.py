"""Draws the banks, the boat and the figures."""

import math
from collections.abc import Collection, Mapping
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from effects.drawing.colour import Colour
from effects.places.place import Place
from game.art.icons import arrow
from game.boards.river import boarding
from game.boards.river.animation import PUFF_SECONDS, Animation
from game.boards.river.art import banks, feelings, marks, rowboat
from game.boards.river.geometry import Geometry, point
from game.ui import shapes
from game.ui.canvas import Canvas, ease_out
from game.ui.theme import AMBER, BLUE, CREAM, RED, STANDARD, paint
from solver.messages import say
from solver.river.rules import Meal, Puzzle, Role

_OAR_STEP, _GAZE_STEP = 4, 45
"""The degrees to which oars and eyes are rounded, since each angle is an image of its own."""
_DUSK = (84, 96, 104)
"""The colour by which the banks are multiplied in high contrast."""


def draw_cursor(canvas: Canvas, animation: Animation, figure: int) -> None:
    side = animation.geometry.side
    size = round((0.86 if figure in animation.riders else 1.06) * side), round(1.12 * side)
    frame = shapes.box(size, side // 5, paint(AMBER, 90), paint(AMBER), max(2, side // 30))
    canvas.put(frame, point(animation.geometry.chest(animation.hoppers[figure].feet)))


def draw_bank(canvas: Canvas, geometry: Geometry, far: bool, place: Place) -> None:
    rect = geometry.banks[far]
    land, edge = _bank_parts(rect.size, geometry.unit, far, canvas.layout.theme is not STANDARD, place)
    first, second = (edge, land) if far else (land, edge)
    canvas.put_at(first, rect.topleft)
    canvas.put_at(second, (rect.left + first.width, rect.top))


@lru_cache(maxsize=2)
def _bank_parts(
    size: tuple[int, int], unit: float, far: bool, dark: bool, place: Place
) -> tuple[Surface, Surface]:
    """Return the land and the water's edge. Only the edge has an alpha channel, which is slow to blit."""
    whole = banks.bank(size, not far, unit, place)
    if dark:
        whole.fill(_DUSK, special_flags=pygame.BLEND_RGB_MULT)
    wet = min(size[0], math.ceil(banks.SWAY * unit) + 2)
    edge = Rect(0 if far else size[0] - wet, 0, wet, size[1])
    land = Surface((size[0] - wet, size[1]))
    land.blit(whole, (-wet if far else 0, 0))
    return land, whole.subsurface(edge).copy()


def draw_boat(canvas: Canvas, animation: Animation) -> None:
    length, breadth = animation.geometry.hull
    centre, tilt = animation.boat_centre, animation.sway[2]
    canvas.put_afloat(rowboat.hull(length, breadth), point(centre), (0, 0, tilt))
    for oar, offset in rowboat.oars(breadth, _OAR_STEP * round(animation.boat.oar_angle / _OAR_STEP)):
        canvas.put(oar, point(centre + offset.rotate(tilt)))


def draw_load(canvas: Canvas, animation: Animation, puzzle: Puzzle, *, hinted: bool) -> None:
    text, too_much = boarding.load(puzzle, animation.riders)
    sign = marks.plaque(text, canvas.layout.text_px(16), RED if too_much else BLUE if hinted else CREAM)
    canvas.put(sign, point(animation.geometry.plaque(animation.boat.share)))


def draw_invitation(canvas: Canvas, animation: Animation, far: bool) -> None:
    """Draw an arrow and a button, ahead of a boat that is ready to go."""
    geometry = animation.geometry
    x, y = geometry.arrow(far)
    beckon = 0 if animation.calm else 0.04 * geometry.side * math.sin(4 * animation.seconds)
    canvas.put(arrow(round(0.55 * geometry.side), (-1 if far else 1, 0), AMBER), (x + beckon, y))
    canvas.put(marks.plaque(say("Cross"), canvas.layout.text_px(18), AMBER), point(geometry.button(far)))


def draw_figures(
    canvas: Canvas, animation: Animation, puzzle: Puzzle, halos: Mapping[int, Colour], roles: Collection[Role]
) -> None:
    """Draw the figures of these roles, with their shadows, halos and feelings."""
    geometry, held = animation.geometry, animation.held and animation.held[0]
    present = [f for f in puzzle.everyone - set(animation.eaten) if puzzle.figures[f] in roles]
    present.sort(key=lambda figure: (figure == held, round(animation.hoppers[figure].feet.y / 8), figure))
    for figure in present:
        below = Vector2(0.03, 0.16 if figure == held else -0.03) * geometry.side
        canvas.put(marks.ground_shadow(geometry.side), point(animation.hoppers[figure].feet + below))
    plain = None if canvas.layout.theme is STANDARD else CREAM
    for figure in present:
        sprite = _piece(puzzle, puzzle.figures[figure], geometry.side)
        if colour := halos.get(figure, plain):
            sprite = marks.haloed(sprite, colour)
        x, y = geometry.chest(animation.hoppers[figure].feet)
        centre = x + animation.tremble(figure), y - animation.lift(figure)
        canvas.put(sprite, centre)
        if (gaze := animation.gaze(figure)) is not None:
            degrees = _GAZE_STEP * round(gaze.as_polar()[1] / _GAZE_STEP)
            canvas.put(feelings.glance(puzzle.figures[figure].name, geometry.side, degrees), centre)
    _draw_alarms(canvas, animation, present)


def _draw_alarms(canvas: Canvas, animation: Animation, figures: list[int]) -> None:
    """Draw a thought on those who are about to strike, and sweat on those who would suffer."""
    tension, side = animation.tension, animation.geometry.side
    for figure in figures:
        x, y = animation.geometry.chest(animation.hoppers[figure].feet) - (0, animation.lift(figure))
        if figure in tension.in_danger:
            fall = 0.5 if animation.calm else (1.3 * animation.seconds + 0.37 * figure) % 1
            drop = x - 0.27 * side, y + (0.14 * fall - 0.3) * side
            canvas.put(feelings.sweat(round(0.22 * side)), drop, min(1, 4 * fall, 4 - 4 * fall))
        if verb := tension.about_to.get(figure):
            canvas.put(feelings.thought(verb, round(0.44 * side)), (x + 0.38 * side, y - 0.36 * side))


def draw_puffs(canvas: Canvas, animation: Animation, puzzle: Puzzle, meal: Meal) -> None:
    """Draw the cloud that hides a meal, or the sign of any other harm."""
    progress = animation.puff_age / PUFF_SECONDS
    if progress < 1:
        side, verb = animation.geometry.side, puzzle.verb_of(meal.threat)
        cloud = marks.puff(round(1.6 * side)) if verb == "eats" else feelings.sign(verb, side)
        scale = 0.4 + 0.6 * ease_out(2.5 * progress)
        for figure in meal.eaten:
            centre = point(animation.geometry.chest(animation.hoppers[figure].feet))
            canvas.put(cloud, centre, 2.5 * (1 - progress), -40 * progress, scale)


def _piece(puzzle: Puzzle, role: Role, side: int) -> Surface:
    oar = role.rows and not all(other.rows for other in puzzle.roles)
    return marks.badged(
        marks.portrait(puzzle, role, side), oar, None if puzzle.max_weight is None else role.weight
    )
