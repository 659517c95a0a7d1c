"""Commands that act for as long as their key or their button is down."""

import pygame

from game.model.commands import Command
from game.ui.pads import Pads

_CODES = {"shift": (pygame.K_LSHIFT, pygame.K_RSHIFT)}
"""The key codes of the keys that can be held for a command."""
_WAYS = {
    -1j: (pygame.K_UP, pygame.K_w),
    1j: (pygame.K_DOWN, pygame.K_s),
    -1: (pygame.K_LEFT, pygame.K_a),
    1: (pygame.K_RIGHT, pygame.K_d),
}


def is_held(command: Command, pads: Pads) -> bool:
    down = pygame.key.get_pressed()
    by_key = any(down[code] for key in command.keys for code in _CODES.get(key, ()))
    return by_key or any(map(pads.holds, command.buttons))


def steered_way(pads: Pads) -> complex:
    """Return where the keys and the stick of `Command.STEER` point, with a length of at most 1."""
    down = pygame.key.get_pressed()
    way = pads.way + sum(way for way, codes in _WAYS.items() if any(down[code] for code in codes))
    return way / max(abs(way), 1)
