"""The travellers: flat drawings from game/art/svg, rounded by the sun and given an outline."""

import math
from functools import lru_cache
from importlib.resources import files
from itertools import product

import numpy as np
import pygame

from effects.arrays import Field, blur
from game.art.paint import Painting, lit, rgb, sunshine
from game.art.vector import render

INK = rgb(48, 32, 28)
VIEW = (100, 100)

# What lies inside each file's <svg> element.
DRAWINGS = {
    file.name.removesuffix(".svg"): file.read_text("utf-8").partition(">")[2].rpartition("</svg>")[0]
    for file in (files("game.art") / "svg").iterdir()
    if file.name.endswith(".svg")
}


@lru_cache(maxsize=64)
def figure(name: str, height: int) -> pygame.Surface:
    """A square piece that stands on its lower edge; a blank wooden token if the name has no drawing."""
    flat = render(DRAWINGS.get(name, DRAWINGS["token"]), VIEW, (height, height))
    colour = pygame.surfarray.array3d(flat).T.astype(np.float32, order="C")
    shape = pygame.surfarray.array_alpha(flat).T.astype(np.float32, order="C") / 255
    painting = Painting(height, height)
    painting.paint(INK, _grown(shape, height * 0.013))
    sun = sunshine(blur(shape, height * 0.055) * (height * 0.085))
    painting.paint(lit(colour, np.minimum(sun, 1.1)), shape)
    return painting.surface()


def _grown(shape: Field, reach: float) -> Field:
    """The shape with `reach` pixels added all round. The drawings leave a margin for it."""
    margin, size = math.ceil(reach), len(shape)
    padded, grown = np.pad(shape, margin), shape.copy()
    for row, column in product(range(2 * margin + 1), repeat=2):
        beyond = math.hypot(row - margin, column - margin) - reach
        if abs(beyond) < 1:
            shifted = padded[row : row + size, column : column + size]
            np.maximum(grown, shifted * min(1, 1 - beyond), out=grown)
    return grown
