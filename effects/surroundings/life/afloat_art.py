"""Ducks from above, heading right, and paper lanterns."""

from enum import Enum
from functools import lru_cache

from pygame import Surface

from effects.drawing.vector import mirrored, render

_BODY = "M24 0C24 12 12 17-2 17C-16 17-28 9-38 0C-28-9-16-17-2-17C12-17 24-12 24 0z"
_WING = "M13 4C12 14-4 16-14 11Q-24 7-30 1.5Q-8 0 13 4z"


def _gradient(name: str, light: str, dark: str, x: float, radius: float) -> str:
    return (
        f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="{x}" cy="0" r="{radius}">'
        f'<stop offset=".2" stop-color="{light}"/><stop offset="1" stop-color="{dark}"/></radialGradient>'
    )


def _head(bill: str, crown: str = "") -> str:
    return (
        '<ellipse cx="22" rx="12" ry="10.5" fill="#101810" opacity=".28"/>'
        f'<path d="M31-4.2Q44-4.8 45 0Q44 4.8 31 4.2z" fill="{bill}"/>'
        '<path d="M43.6-1v2" stroke="#403018" stroke-width="1.4"/>'
        f'<ellipse cx="24.5" rx="10.5" ry="8.2" fill="url(#head)"/>{crown}'
        + mirrored('<circle cx="28.5" cy="5.6" r="1.4" fill="#101010"/>')
    )


def _wings(fill: str, line: str) -> str:
    return mirrored(
        f'<path d="{_WING}" fill="{fill}" stroke="{line}" stroke-width=".7"/>'
        f'<path d="M-8 4L-25 3.5M-9 7L-21 6M6 6q-5 0-8 2M5 9.5q-4 0-7 2" fill="none" stroke="{line}" '
        'stroke-width=".8"/>'
        '<path d="M-6 13l-7-2.5" stroke="#fff" stroke-width="4.4" stroke-linecap="butt"/>'
        '<path d="M-7 12.65l-5-1.8" stroke="#3858c8" stroke-width="4.4" stroke-linecap="butt"/>'
    )


_WATERLINE = f'<path d="{_BODY}" fill="none" stroke="#0c2830" stroke-opacity=".4" stroke-width="3"/>'
_SPECKLES = "".join(
    f'<path d="M{x} {y - 1.6}l-3 1.6l3 1.6" fill="none" stroke="#54361e" stroke-width="1.1"/>'
    for x in range(-26, 22, 6)
    for y in range(-12 + x % 4, 13, 5)
    if abs(y) < 15 - abs(x) * 0.36
)


class Plumage(Enum):
    """The kinds of duck, each as its SVG."""

    DRAKE = (
        _gradient("body", "#f4f0e8", "#b4b0a8", -2, 30)
        + _gradient("head", "#2cb070", "#0a5040", 24, 11)
        + f'{_WATERLINE}<path d="{_BODY}" fill="url(#body)"/>'
        + '<path d="M24 0C24 9 17 14 9 16Q13 0 9-16C17-14 24-9 24 0z" fill="#7c4028"/>'
        + '<path d="M10-4V4L-24 5.5L-35 0L-24-5.5z" fill="#383834"/>'
        + _wings("#a89c88", "#6c6050")
        + '<ellipse cx="21" rx="9.5" ry="9" fill="#fff"/>'
        + _head("#f4c830")
    )
    HEN = (
        _gradient("body", "#d4a86c", "#946838", -2, 30)
        + _gradient("head", "#d0a870", "#987040", 24, 11)
        + f'{_WATERLINE}<path d="{_BODY}" fill="url(#body)"/>{_SPECKLES}'
        + _wings("#a07848", "#54361e")
        + _head("#f09030", '<ellipse cx="24" rx="9" ry="3" fill="#5c4024"/>')
    )
    DUCKLING = (
        _gradient("body", "#ffe468", "#dca830", 0, 26)
        + _gradient("head", "#fff090", "#f0c038", 17, 15)
        + '<ellipse rx="26" ry="20" fill="#0c2830" opacity=".35"/>'
        + '<path d="M22 0C22 24-16 24-29 0C-16-24 22-24 22 0z" fill="url(#body)"/>'
        + mirrored('<path d="M4 9Q-2 18-15 9Q-6 5 4 9" fill="#b88c30"/>')
        + '<circle cx="14" r="15" fill="#604010" opacity=".25"/>'
        + '<ellipse cx="32" rx="8" ry="5" fill="#f08828"/>'
        + '<circle cx="17" r="13.5" fill="url(#head)"/>'
        + mirrored('<circle cx="23" cy="8" r="2.4" fill="#201408"/>')
    )


@lru_cache(maxsize=6)
def duck(plumage: Plumage, length: int) -> Surface:
    return render(
        f'<g transform="translate(46 23)">{plumage.value}</g>', (92, 46), (length, max(1, length // 2))
    )


PAPERS = (("#fff6c8", "#ffa838"), ("#ffecc0", "#f86c40"), ("#fff0dc", "#f884a0"))


@lru_cache(maxsize=6)
def lantern(paper: int, side: int) -> Surface:
    """Paint a square paper shade on a raft, with one corner towards the eye, above its own reflection."""
    bright, deep = PAPERS[paper]
    markup = (
        _gradient("paper", bright, deep, 0, 19)
        + "".join(
            f'<path d="M{-half} {y}h{2 * half}" stroke="{deep}" stroke-width="2.4" opacity="{opacity}"/>'
            for half, y, opacity in ((13, 22, 0.5), (10, 26, 0.36), (6, 30, 0.22))
        )
        + '<path d="M-21 9L0 1L21 9V12L0 21L-21 12z" fill="#40241c"/>'
        + '<path d="M-21 9L0 1L21 9L0 18z" fill="#a86434"/>'
        + '<path d="M-15-17L0-23L15-17V8L0 14L-15 8z" fill="url(#paper)"/>'
        + f'<path d="M0-11L15-17V8L0 14z" fill="{deep}" opacity=".25"/>'
        + '<path d="M-15-17L0-23L15-17L0-11z" fill="#fffbe4"/>'
        + '<path d="M-15-17L0-23L15-17L0-11zM-15-17V8M0-11V14M15-17V8" fill="none" stroke="#8c4420" '
        + 'stroke-width="1.2"/>'
    )
    return render(f'<g transform="translate(33 33)">{markup}</g>', (66, 66), (side, side))
