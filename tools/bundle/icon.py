"""The program's icon: the game's own log and mine, on a tile of water."""

from pathlib import Path

import pygame

from effects.drawing.vector import render
from game.art.mine import mine
from game.art.timber import log

_SIDE = 256
_WATER = (
    '<linearGradient id="water" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="256" y2="256">'
    '<stop offset="0" stop-color="#4cd0cc"/><stop offset="1" stop-color="#14789c"/></linearGradient>'
    '<rect x="6" y="6" width="244" height="244" rx="52" fill="url(#water)"/>'
    '<g fill="none" stroke="#fff" stroke-width="4">'
    '<circle cx="172" cy="172" r="56" stroke-opacity=".5"/>'
    '<circle cx="172" cy="172" r="69" stroke-opacity=".25"/></g>'
)


def save(path: Path) -> Path:
    picture = render(_WATER, (_SIDE, _SIDE), (_SIDE, _SIDE))
    trunk = pygame.transform.rotozoom(log(196, 66), 45, 1)
    for sprite, centre in ((trunk, (102, 102)), (mine(116), (172, 172))):
        picture.blit(sprite, sprite.get_rect(center=centre))
    pygame.image.save(picture, path)
    return path
