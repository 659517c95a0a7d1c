"""A small picture of a river crossing."""

import pygame
from pygame import Surface

from game.boards.river import art
from solver.river.rules import Position


def thumbnail(position: Position, size: tuple[int, int]) -> Surface:
    picture = Surface(size, pygame.SRCALPHA)
    side = min(size[0] // 4, size[1] // 2)
    boat = art.boat(3 * side, side)
    picture.blit(boat, boat.get_rect(center=picture.get_rect().center))
    for place, role in enumerate(position.level.roles[:4]):
        picture.blit(art.figure(role.name, side), (place * side, size[1] // 2 - side * 3 // 4))
    return picture
