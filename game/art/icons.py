"""Line icons on a 24-unit square, and three signs in full colour: the star, the hand and the arrow."""

import math
from functools import lru_cache

import pygame

from effects.drawing.colour import Colour
from effects.drawing.vector import hex_colour, render


def _ring(x: float, y: float, radius: float) -> str:
    return (
        f"M{x - radius} {y}a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0z"
    )


def _dot(x: float, y: float) -> str:
    return f"M{x} {y - 0.1}v.2"


def _box(x: float, y: float, width: float, height: float) -> str:
    across, down = width - 4, height - 4
    return f"M{x + 2} {y}h{across}q2 0 2 2v{down}q0 2-2 2h{-across}q-2 0-2-2v{-down}q0-2 2-2z"


def _spokes(count: int, inner: float, outer: float) -> str:
    turns = [(math.cos(math.tau * i / count), math.sin(math.tau * i / count)) for i in range(count)]
    return "".join(
        f"M{12 + inner * x:.2f} {12 + inner * y:.2f}L{12 + outer * x:.2f} {12 + outer * y:.2f}"
        for x, y in turns
    )


def _polygon(corners: list[tuple[float, float]]) -> str:
    """Return a closed path through (share of a turn from the top, distance) pairs around the middle."""
    points = (
        f"{12 + reach * math.sin(math.tau * turn):.2f} {12 - reach * math.cos(math.tau * turn):.2f}"
        for turn, reach in corners
    )
    return "M" + "L".join(points) + "z"


_TOOTH = ((-0.3, 7), (-0.17, 9.6), (0.17, 9.6), (0.3, 7))
_GEAR = _polygon([((tooth + offset) / 6, reach) for tooth in range(6) for offset, reach in _TOOTH])
_LENS = _ring(10.5, 10.5, 7) + "M15.8 15.8L21 21M7.7 10.5h5.6"

PATHS = {
    "undo": "M8.5 4L4 8.5L8.5 13M4 8.5h10.2a5.7 5.7 0 0 1 0 11.4H9",
    "redo": "M15.5 4L20 8.5L15.5 13M20 8.5H9.8a5.7 5.7 0 0 0 0 11.4H15",
    "restart": "M4.2 14A8.2 8.2 0 1 0 6.3 6.3L3.8 9M3.6 4v5.2h5.2",
    "hint": "M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21h4",
    "help": _ring(12, 12, 9.5) + "M9.2 9.5c.3-3.4 5.7-3.2 5.7 0c0 2-2.9 2-2.9 3.9" + _dot(12, 17),
    "menu": "M4 6h16M4 12h16M4 18h16",
    "back": "M11 5l-7 7l7 7M4 12h16",
    "next": "M9 5l7 7l-7 7",
    "previous": "M15 5l-7 7l7 7",
    "up": "M5 15l7-7l7 7",
    "down": "M5 9l7 7l7-7",
    "close": "M6 6l12 12M18 6L6 18",
    "play": "M7 4.5L19.5 12L7 19.5z",
    "pause": "M6.5 5h3v14h-3zM14.5 5h3v14h-3z",
    "step": "M5 5l10 7l-10 7zM19 5v14",
    "solution": _ring(8, 16, 4.6) + "M11.4 12.6L20 4M17 7l3 3M14.2 9.8l2 2",
    "check": "M4.5 12.5l5 5.5L19.5 6.5",
    "lock": _box(5, 10.5, 14, 10.5) + "M8 10.5V7.5a4 4 0 0 1 8 0v3",
    "mirror": "M12 3v2.5M12 9v2M12 14.5v2M12 20v1M8.5 7v11H2.5zM15.5 7v11h6z",
    "turn": _box(3.5, 11, 10, 10) + "M10 4.5h4q5 0 5 5v3.5M16 10.5l3 3l3-3",
    "bridges": "M7 9.5h10M7 14.5h10" + _ring(4.5, 12, 3) + _ring(19.5, 12, 3),
    "loop": _box(5, 5, 14, 14) + "M2.5 21.5l19-19",
    "flag": "M5 21V4c5-3 8 3 14 0v10c-6 3-9-3-14 0",
    "wand": "M4 20L14 10M17.5 3v1M21 6.5h-1M11.5 4l.8 1.3M20 12.5l-1.3-.8M5.5 5v4M3.5 7h4M17 17v4M15 19h4",
    "edit": "M4 20l1-5L15.5 4.5q1.5-1.5 3 0l1 1q1.5 1.5 0 3L9 19zM13.8 6.5l3.7 3.7",
    "new": "M12 5v14M5 12h14",
    "open": "M3 19V6q0-1.5 1.5-1.5H9l2 2.5h6q1.5 0 1.5 1.5V11M3 19l3.5-8H22l-3.5 8z",
    "save": "M6 4h10l4 4v10q0 2-2 2H6q-2 0-2-2V6q0-2 2-2zM8.5 4v4H14M8 20v-7h8v7",
    "copy": _box(9, 9, 12, 12) + "M5 15q-2 0-2-2V5q0-2 2-2h8q2 0 2 2",
    "paste": "M8.5 5H7Q5 5 5 7v12q0 2 2 2h10q2 0 2-2V7q0-2-2-2h-1.5M9 3h6v4H9zM9 12h6M9 16h4",
    "clear": "M4 6.5h16M9 6.5v-3h6v3M6 6.5L7 19q.1 2 2 2h6q1.9 0 2-2l1-12.5M10.2 11v5.5M13.8 11v5.5",
    "zoom-in": _LENS + "M10.5 7.7v5.6",
    "zoom-out": _LENS,
    "settings": _GEAR + _ring(12, 12, 2.8),
    "quit": "M12 3v9M7 6.3a8.2 8.2 0 1 0 10 0",
    "rush": "M13.5 2.5L4.5 14H11.5l-1 7.5l9-11.5H12.5z",
    "daily": _box(3.5, 5, 17, 16) + "M8 3v4M16 3v4M3.5 10.5h17M9 15.5l2.2 2l3.8-3.7",
    "pond": "M12 2.8C15 7 19 10.5 19 14.3a7 7 0 0 1-14 0C5 10.5 9 7 12 2.8zM8.8 14.5q.2 2.7 2.7 3.2",
    "rain": (
        "M7 14a3.8 3.8 0 0 1-.3-7.5a5.3 5.3 0 0 1 10 0a3.8 3.8 0 0 1 .3 7.5z"
        "M8 17.5l-1 3M12.5 17.5l-1 3M17 17.5l-1 3"
    ),
    "stone": "M3 15l3-7.5L13 5l6 4l2 7l-4 3H6zM13 5l1 6.5l7 4.5M14 11.5L8.5 14",
    "log": (
        "M6 7h12c4.5 0 4.5 11 0 11H6M6 7c4.7 0 4.7 11 0 11c-4.7 0-4.7-11 0-11"
        "M13 11h4M13.5 14.5h2M14 7l2-3M6 12.4v.2"
    ),
    "reeds": "M12 21V10M12 3v1M10.8 5.5h2.4v4.5h-2.4zM9 21q0-7-5-11M15 21q0-6 5-9M4 21h16",
    "length": "M3 8v8M21 8v8M6.5 12h11M9 9l-3 3l3 3M15 9l3 3l-3 3",
    "mine": _ring(12, 12, 6.5) + _spokes(8, 7, 9.7) + "M9 11.5q.4-2.1 2.5-2.5",
    "big_mine": _ring(12, 12, 4.5)
    + "M9 4.5l3-2.5l3 2.5M9 19.5l3 2.5l3-2.5M4.5 9L2 12l2.5 3M19.5 9l2.5 3l-2.5 3",
    "current": "M3 7q2-2 4 0t4 0M3 17q2-2 4 0t4 0M3 12q3-2 6 0t6 0h6M16 6.5l5.5 5.5l-5.5 5.5",
    "boat": "M3 16h18q-1.5 5-5 5H8q-3.5 0-5-5zM11 16V3q6 3.5 7.5 9H11",
    "folder": "M3 7q0-2 2-2h4l2 2.5h8q2 0 2 2V17q0 2-2 2H5q-2 0-2-2z",
    "file": "M7 3h7l5 5v11q0 2-2 2H7q-2 0-2-2V5q0-2 2-2zM13.5 3v5.5H19",
    "warning": "M10.5 4.5q1.5-2.3 3 0l7.7 13.2q1.2 2.3-1.5 2.3H4.3q-2.7 0-1.5-2.3zM12 9v4" + _dot(12, 16.5),
    "grid": "".join(_box(x, y, 6.5, 6.5) for x in (3.75, 13.75) for y in (3.75, 13.75)),
    "flame": "M12 2.5c1 4.5 7 6.5 7 12a7 7 0 0 1-14 0q0-3 2.3-5.3q.5 2 2 2.6Q8.8 6 12 2.5z",
    "shelf": "M3 20.5h18M5 20V5h4v15M9 20V8h4v12M14.5 8.5l3.6-1l3 11.5l-3.6 1z",
    "print": "M7 9V3.5h10V9M7 17H5q-2 0-2-2v-4q0-2 2-2h14q2 0 2 2v4q0 2-2 2h-2M7 14h10v6.5H7z",
    "chart": "M4 3.5v17h17M9 16v-5M13.5 16V6.5M18 16v-7",
    "clock": _ring(12, 12, 9) + "M12 7v5.3l3.3 2",
    "place": "M2.5 19L9 8l4.5 7.5L16 12l5.5 7z" + _ring(17, 6, 2.2),
    "eye": "M2 12C7 3 17 3 22 12C17 21 7 21 2 12z" + _ring(12, 12, 2.8),
}

_STAR = _polygon([(point / 10, 5.6 if point % 2 else 10.4) for point in range(10)])
_HAND = (
    "M10.1 2.6a1.9 1.9 0 0 1 3.8 0V8.6c.6-1.4 3-1.1 3.1.8c.8-1.2 2.9-.7 2.9 1.2c1-.9 2.7-.3 2.7 1.4"
    "V15.5q0 3-1.8 5H11.5Q9.5 18.5 6 13.8c-1.4-2 1-3.6 2.5-2l1.6 1.7z"
)
_ARROW = "M3 8.8h8.5V3.5L21.3 12L11.5 20.5V15.2H3z"


@lru_cache(maxsize=512)
def icon(name: str, size: int, colour: Colour) -> pygame.Surface:
    """Draw the icon of this name in PATHS."""
    body = f'<path d="{PATHS[name]}" fill="none" stroke="{hex_colour(colour)}" stroke-width="2.1"/>'
    return render(body, (24, 24), (size, size))


@lru_cache(maxsize=128)
def star(size: int, earned: bool) -> pygame.Surface:
    """Draw a gold star, or the socket that waits for one."""
    if earned:
        facets = "".join(
            _polygon([(0, 0), (point / 5, 10.4), (point / 5 + side, 5.6)])
            for point, side in enumerate((0.1, 0.1, 0.1, -0.1, -0.1))
        )
        body = (
            '<linearGradient id="gold" gradientUnits="userSpaceOnUse" x1="7" y1="4" x2="16" y2="21">'
            '<stop offset="0" stop-color="#fff0a0"/><stop offset=".5" stop-color="#ffcf3e"/>'
            '<stop offset="1" stop-color="#f7a620"/></linearGradient>'
            f'<path d="{_STAR}" stroke="#8a4c10" stroke-width="3"/>'
            f'<path d="{_STAR}" fill="url(#gold)" stroke="url(#gold)" stroke-width="1.3"/>'
            f'<path d="{facets}" fill="#d97800" opacity=".3"/>'
        )
    else:
        body = (
            f'<path d="{_STAR}" fill="#04202a" fill-opacity=".5" '
            'stroke="#9cc8cc" stroke-opacity=".5" stroke-width="1.3"/>'
        )
    return render(f'<g transform="translate(0 .8)">{body}</g>', (24, 24), (size, size))


@lru_cache(maxsize=16)
def possible_star(size: int) -> pygame.Surface:
    """Draw a bright outline, for a star that can still be earned."""
    body = f'<path d="{_STAR}" fill="#04202a" fill-opacity=".5" stroke="#fdf6e3" stroke-width="1.7"/>'
    return render(f'<g transform="translate(0 .8)">{body}</g>', (24, 24), (size, size))


@lru_cache(maxsize=16)
def hand(size: int, pressed: bool) -> pygame.Surface:
    """Draw a pointing glove with its fingertip at the top centre. Pressed, it shrinks towards the tip."""
    scale = "0.9 0.86" if pressed else "1"
    body = (
        f'<g transform="translate(12 0) scale({scale}) translate(-12 0)" stroke="#3a2a22" stroke-width="1">'
        f'<path d="{_HAND}" fill="{"#ffe6b8" if pressed else "#fffaf0"}"/>'
        '<path d="M21.5 12v3.5q0 2.5-1.3 4.3H13q7-1.5 8.5-7.8" fill="#b98a5a" opacity=".3" stroke="none"/>'
        '<path d="M13.9 8.6v3M17 9.4v2.6M19.9 10.6v2" fill="none" stroke-width=".7"/>'
        '<rect x="10.6" y="20" width="11" height="3.3" rx="1.2" fill="#f2b544"/></g>'
    )
    return render(body, (24, 24), (size, size))


@lru_cache(maxsize=64)
def arrow(size: int, direction: tuple[int, int], colour: Colour) -> pygame.Surface:
    """Draw a fat outlined arrow that points along (dx, dy)."""
    base = pygame.Color(colour)
    light, dark = (
        hex_colour((c.r, c.g, c.b)) for c in (base.lerp("white", 0.45), base.lerp("#101418", 0.78))
    )
    angle = math.atan2(direction[1], direction[0])
    # The gradient turns back as the arrow turns, so that the light stays at the top left.
    dx, dy = 8 * math.cos(math.pi / 4 - angle), 8 * math.sin(math.pi / 4 - angle)
    body = (
        f'<linearGradient id="lit" gradientUnits="userSpaceOnUse" x1="{12 - dx:.2f}" y1="{12 - dy:.2f}" '
        f'x2="{12 + dx:.2f}" y2="{12 + dy:.2f}"><stop offset="0" stop-color="{light}"/>'
        f'<stop offset=".7" stop-color="{hex_colour(colour)}"/></linearGradient>'
        f'<g transform="rotate({math.degrees(angle):.1f} 12 12)">'
        f'<path d="{_ARROW}" stroke="{dark}" stroke-width="4"/>'
        f'<path d="{_ARROW}" fill="url(#lit)" stroke="url(#lit)" stroke-width="1.6"/></g>'
    )
    return render(body, (24, 24), (size, size))
