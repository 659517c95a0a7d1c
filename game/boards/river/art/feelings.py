"""What shows a figure's mind: eyes that turn, a drop of sweat, and a sign for each thing that it may do."""

import math
import re

from pygame import Surface

from effects.drawing.sprite_cache import cached_sprite
from effects.drawing.vector import render
from game.boards.river.art.figures import DRAWINGS, VIEW
from solver.river.rules import Verb

_EYE = re.compile(r'<ellipse class="(eye|pupil)" cx="([\d.]+)" cy="([\d.]+)" rx="([\d.]+)" ry="([\d.]+)"')
_WOLFISH_YELLOW = "#ffd23e"
_SIGNS: dict[Verb, str] = {
    "eats": '<path fill="#8c2430" d="M2 6Q12 1 22 6q1 15-10 16Q1 21 2 6z"/>'
    '<path fill="#fff" stroke-width=".9" d="M2 6Q12 1 22 6l-3 7l-3.5-5l-3.5 4.5L8.5 8L5 13z'
    'M6 19.5l2.5-4.5l3.5 4l3.5-4l2.5 4.5q-6 5-12 0z"/>',
    "scolds": '<path fill="#ffd04e" d="M10 1.5h9l-4.5 8H20L7 22.5l3-9.5H4.5z"/>',
    "robs": '<path fill="#c8a064" d="M9.5 7L7 2h10l-2.5 5Q22 12 21 18q-1 4.5-9 4.5T3 18Q2 12 9.5 7z"/>'
    '<path d="M9 7h6"/><circle cx="12" cy="15.5" r="4" fill="#ffd04e" stroke-width="1"/>',
    "courts": '<path fill="#f0507c" d="M12 21.5Q1 14 2 7.5C3 2 10 2 12 7c2-5 9-5 10 .5Q23 14 12 21.5z"/>',
}
_DROP = (
    '<path fill="#a8e4ff" stroke="#1c4a68" stroke-width="1.8" '
    'd="M12 2q7 10 7 13.5a7 6.5 0 0 1-14 0Q5 12 12 2z"/>'
    '<ellipse cx="9.5" cy="15.5" rx="1.6" ry="2.6" fill="#fff"/>'
)


@cached_sprite
def glance(name: str, side: int, degrees: int) -> Surface:
    """Return eyes to lay over a figure, turned clockwise from the right. Tokens and cabbages have none."""
    right, down = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    eyes = ""
    for sort, *numbers in _EYE.findall(DRAWINGS.get(name, "")):
        x, y, width, height = map(float, numbers)
        if sort == "eye":
            eyes += _oval(x, y, width + 1.9, height + 1.5, "#fff", 'stroke="#3b2822" stroke-width="1.1"')
            eyes += _oval(x + 2.1 * right, y + 2.1 * down, 0.85 * width, 0.8 * height, "#2a1c18")
        else:  # It lies in an eye that the drawing has already, and has a twin.
            for centre in (x, VIEW[0] - x):
                eyes += _oval(centre, y, width + 0.4, height + 0.2, _WOLFISH_YELLOW)
                outwards = math.copysign(0.6, x - VIEW[0] / 2) * (1 if centre == x else -1)
                eyes += _oval(centre + outwards + 2.6 * right, y + 1.3 * down, width + 0.2, 2, "#2a1c18")
    return render(eyes, VIEW, (side, side))


def _oval(x: float, y: float, width: float, height: float, colour: str, more: str = "") -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{width}" ry="{height}" fill="{colour}" {more}/>'


@cached_sprite
def sign(verb: Verb, side: int) -> Surface:
    return render(f'<g stroke="#30201c" stroke-width="1.4">{_SIGNS[verb]}</g>', (24, 24), (side, side))


@cached_sprite
def thought(verb: Verb, side: int) -> Surface:
    """Return the sign in a bubble, which rises from the lower left."""
    bubble = '<circle cx="3" cy="21" r="2"/><circle cx="13.5" cy="10.5" r="9.7"/>'
    inside = f'<g transform="translate(6.3 3.3) scale(.6)" stroke-width="1.4">{_SIGNS[verb]}</g>'
    return render(f'<g stroke="#30201c" fill="#fffdf6">{bubble}{inside}</g>', (24, 24), (side, side))


@cached_sprite
def sweat(side: int) -> Surface:
    return render(_DROP, (24, 24), (side, side))
