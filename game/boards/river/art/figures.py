"""The travellers: flat drawings from game/art/svg, rounded by the sun and given an outline."""

import math
from functools import lru_cache
from importlib.resources import files
from itertools import product

import numpy as np
import pygame

from effects.drawing.arrays import Field, blur
from effects.drawing.vector import render
from game.art.paint import Painting, lit, rgb, sunshine
from solver.river.rules import LIVERIED

INK = rgb(48, 32, 28)
VIEW = (100, 100)

# What lies inside each file's <svg> element.
DRAWINGS = {
    file.name.removesuffix(".svg"): file.read_text("utf-8").partition(">")[2].rpartition("</svg>")[0]
    for file in (files("game.art") / "svg").iterdir()
    if file.name.endswith(".svg")
}
_TOKEN = DRAWINGS.pop("token")
"""The blank token. It is not among the drawings, so that a figure called "token" gets its initial too."""

# A cloth, its shade and an emblem, which tells couples apart without their colours.
_PLAIN_LIVERY = "#9c66bc", "#6f4290", "M-4-4h8v8h-8z"
_LIVERIES = {
    "red": ("#e0443a", "#a82a26", "M0-5L4.5 0L0 5L-4.5 0z"),
    "blue": ("#3884e0", "#2458a8", "M0-4.2a4.2 4.2 0 1 0 .01 0z"),
    "green": ("#2ca868", "#187448", "M0-4.6L4.8 4H-4.8z"),
    "gold": ("#ffc430", "#d08c14", "M0-5l1.5 3.2l3.5.4l-2.6 2.4l.7 3.5L0 2.8l-3.1 1.7l.7-3.5L-5-1.4l3.5-.4z"),
    "black": ("#44424e", "#26242e", "M-1.6-4.6h3.2v3h3v3.2h-3v3h-3.2v-3h-3v-3.2h3z"),
}


def _in_livery(colour: str, rank: str) -> str:
    drawing = DRAWINGS[rank]
    for plain, own in zip(_PLAIN_LIVERY, _LIVERIES[colour], strict=True):
        drawing = drawing.replace(plain, own)
    return drawing


DRAWINGS |= {name: _in_livery(*parts) for name, parts in LIVERIED.items()}


@lru_cache(maxsize=64)
def figure(name: str, height: int) -> pygame.Surface:
    """Return a square piece that stands on its lower edge, or a blank token if the name has no drawing."""
    flat = render(DRAWINGS.get(name, _TOKEN), VIEW, (height, height))
    colour = pygame.surfarray.array3d(flat).T.astype(np.float32, order="C")
    shape = pygame.surfarray.array_alpha(flat).T.astype(np.float32, order="C") / 255
    painting = Painting(height, height)
    painting.paint(INK, _grown(shape, height * 0.013))
    sun = sunshine(blur(shape, height * 0.055) * (height * 0.085))
    painting.paint(lit(colour, np.minimum(sun, 1.1)), shape)
    return painting.surface()


def _grown(shape: Field, reach: float) -> Field:
    """Return the shape with `reach` pixels added all round. The drawings leave a margin for it."""
    margin, size = math.ceil(reach), len(shape)
    padded, grown = np.pad(shape, margin), shape.copy()
    for row, column in product(range(2 * margin + 1), repeat=2):
        beyond = math.hypot(row - margin, column - margin) - reach
        if abs(beyond) < 1:
            shifted = padded[row : row + size, column : column + size]
            np.maximum(grown, shifted * min(1, 1 - beyond), out=grown)
    return grown
