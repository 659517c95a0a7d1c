"""A small picture of a river crossing: the cast on the near bank, and a rower in the boat."""

import math

import pygame
from pygame import Surface, Vector2

from effects.drawing.sprite_cache import cached_sprite
from game.art.paint import stamp
from game.boards.river.art import banks, marks, rowboat
from game.ui import shapes
from solver.river.rules import Position

_NEAR_BANK, _FAR_BANK, _MEADOW = 0.56, 0.1, 0.47
"""The shares of the width that the banks take, and the figures on the near one."""


def thumbnail(position: Position, size: tuple[int, int]) -> Surface:
    puzzle, (width, height) = position.level, size
    waiting = list(puzzle.figures)
    rower = next(role for role in waiting if role.rows)
    waiting.remove(rower)
    picture = _backdrop(size).copy()
    room = Vector2(_MEADOW * width, 0.92 * height)

    def side_with(columns: int) -> int:
        rows = max(1, math.ceil(len(waiting) / columns))
        return max(4, int(min(room.x / (0.88 * columns + 0.12), room.y / rows, 0.25 * width, 0.5 * height)))

    columns = max(range(1, 7), key=side_with)
    side, rows = side_with(columns), math.ceil(len(waiting) / columns)
    for place, role in enumerate(waiting):
        row, column = divmod(place, columns)
        abreast = min(columns, len(waiting) - row * columns)
        x = 0.02 * width + room.x / 2 + (column - (abreast - 1) / 2) * 0.88 * side
        y = height / 2 + (row - (rows - 1) / 2) * side
        stamp(picture, marks.ground_shadow(side), x, y + 0.44 * side)
        stamp(picture, marks.portrait(puzzle, role, side), x, y)

    length = max(12, round(min(0.33 * width, 0.8 * height)))
    breadth, side = length // 2, min(side, round(0.66 * length))
    boat = Vector2((_NEAR_BANK + 1 - _FAR_BANK) / 2 * width, 0.56 * height)
    stamp(picture, rowboat.boat(length, breadth), boat.x, boat.y)
    stamp(picture, marks.portrait(puzzle, rower, side), boat.x, boat.y + 0.18 * breadth - 0.47 * side)
    return picture


@cached_sprite
def _backdrop(size: tuple[int, int]) -> Surface:
    width, height = size
    picture = Surface(size, pygame.SRCALPHA)
    picture.fill((44, 168, 178, 170))
    for across, down in ((0.62, 0.14), (0.72, 0.2), (0.84, 0.1), (0.65, 0.9), (0.8, 0.85)):
        stamp(picture, marks.streak(max(4, height // 5)), across * width, down * height)
    near, far = (max(2, round(share * width)) for share in (_NEAR_BANK, _FAR_BANK))
    unit = width / banks.FULL_WIDTH
    picture.blit(banks.bank((near, height), True, unit))
    picture.blit(banks.bank((far, height), False, unit), (width - far, 0))
    picture.blit(
        shapes.box(size, min(size) // 14, (255, 255, 255, 255)), special_flags=pygame.BLEND_RGBA_MULT
    )
    return picture
