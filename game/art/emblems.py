"""A round picture of each place, for the map. Each is drawn on a square of 100 units."""

import pygame

from effects.drawing.sprite_cache import cached_sprite
from effects.drawing.vector import render


def _scene(sky: tuple[str, str], hills: str, water: str, behind: str, before: str) -> str:
    return (
        '<linearGradient id="sky" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="62">'
        f'<stop offset="0" stop-color="{sky[0]}"/><stop offset="1" stop-color="{sky[1]}"/></linearGradient>'
        f'<rect width="100" height="100" fill="url(#sky)"/>{behind}'
        f'<path d="M0 52Q20 40 42 55T100 48V70H0z" fill="{hills}"/>'
        f'<rect y="62" width="100" height="38" fill="{water}"/>'
        '<path d="M14 70h14M62 68h20M36 90h24" stroke="#fff" stroke-opacity=".35" stroke-width="1.6"/>'
        f"{before}"
    )


def _each(markup: str, *places: tuple[float, ...]) -> str:
    """Return copies of the markup at x and y, with a turn in degrees if one is given."""
    return "".join(
        f'<g transform="translate({x} {y}) rotate({turn[0] if turn else 0})">{markup}</g>'
        for x, y, *turn in places
    )


_PETAL = '<path d="M0 0Q-6-8 0-17Q6-8 0 0" fill="#ffc4d8" stroke="#e0709c" stroke-width=".8"/>'
_BULRUSH = (
    '<path d="M0 0V-52" stroke="#3c5c40" stroke-width="1.8"/>'
    '<path d="M0-35v-11" stroke="#5a3820" stroke-width="5"/>'
)
_MAPLE = '<path d="M0-13L4-5L11-8L8 0L13 3L3 6L0 13L-3 6L-13 3L-8 0L-11-8L-4-5z" fill="#dc4a22"/>'
_STONE = (
    '<path d="M-12 2Q-9-9 1-8Q11-7 12 2Q0 6-12 2" fill="#9a9488"/>'
    '<path d="M-7-3Q-3-7 4-5" fill="none" stroke="#d0cabc"/>'
)
_LANTERN = (
    '<circle r="15" fill="#ffb040" opacity=".25"/>'
    '<rect x="-6" y="-9" width="12" height="15" rx="2" fill="#ffd070"/>'
    '<rect x="-8" y="5" width="16" height="3" fill="#6a3c20"/><path d="M-5 12h10M-3 16h6" stroke="#ffb040"/>'
)
_SPOKE = '<path d="M-19 0h38" stroke="#4a2e1c" stroke-width="2.6"/>'
_MIST = '<path d="M-22 0h44" stroke="#fff" stroke-opacity=".55" stroke-width="6"/>'
_RAINDROP = '<path d="M0 0l-3 10" stroke="#e0f0f8" stroke-width="1.8"/>'

_SCENES = {
    "pond": _scene(
        ("#58c0f0", "#d0f0f8"), "#6cac48", "#24a4b4",
        '<circle cx="68" cy="26" r="11" fill="#ffe060"/>',
        '<ellipse cx="46" cy="79" rx="23" ry="7" fill="#58a044"/>'
        + _each(_PETAL, (46, 78, -65), (46, 78, 65), (46, 78, -32), (46, 78, 32), (46, 78)),
    ),
    "marsh": _scene(
        ("#a8c0bc", "#e4ece0"), "#94ac9c", "#709c90", "",
        _each(_MIST, (62, 50), (74, 60))
        + _each(_BULRUSH, (30, 84, -10), (40, 78), (48, 88, 10)) + _each(_MIST, (34, 76)),
    ),
    "brook": _scene(
        ("#f4d8a0", "#fcf0d0"), "#d08c34", "#58988c", "",
        _each(_STONE, (30, 76), (54, 84), (74, 72)) + _each(_MAPLE, (40, 30, -20), (68, 42, 25)),
    ),
    "rain": _scene(
        ("#586c80", "#90a4ac"), "#406858", "#386878",
        '<path d="M28 36a9 9 0 0 1 2-17a14 14 0 0 1 26-3a11 11 0 0 1 16 20z" fill="#d0dce4"/>',
        _each(_RAINDROP, (34, 42), (48, 48), (62, 42), (72, 52), (38, 60))
        + '<ellipse cx="54" cy="78" rx="15" ry="4.5" fill="none" stroke="#c0dce4" stroke-width="1.4"/>',
    ),
    "dusk": _scene(
        ("#a85c88", "#ffc860"), "#70404c", "#c87850",
        '<circle cx="50" cy="50" r="19" fill="#fff0a8"/>',
        '<path d="M34 67h32M38 74h24M43 81h14" stroke="#ffe498" stroke-width="3"/>',
    ),
    "night": _scene(
        ("#0c1838", "#24407c"), "#0c1c30", "#142c54",
        '<path d="M68 16a13 13 0 1 0 9 21a11 11 0 0 1-9-21" fill="#f4f0d0"/>'
        + _each('<circle r="1.2" fill="#fff"/>', (28, 22), (42, 14), (20, 38), (44, 32)),
        _each(_LANTERN, (36, 68), (64, 73)),
    ),
    "mill": _scene(
        ("#78c8ec", "#f8f0d0"), "#7cb04c", "#2c9cac", "",
        '<rect x="40" y="36" width="40" height="30" fill="#f4e4c4"/>'
        '<path d="M34 38L60 14L86 38z" fill="#b8482c"/>'
        '<rect x="62" y="44" width="9" height="11" fill="#4a6c84"/>'
        '<circle cx="38" cy="58" r="16" fill="none" stroke="#7a4c28" stroke-width="5"/>'
        + _each(_SPOKE, (38, 58), (38, 58, 45), (38, 58, 90), (38, 58, 135))
        + '<path d="M22 77q8-5 16 0t16 0" fill="none" stroke="#fff" stroke-width="3.4"/>',
    ),
}  # fmt: skip


@cached_sprite
def emblem(place: str, side: int) -> pygame.Surface:
    picture = render(_SCENES[place], (100, 100), (side, side))
    disc = render('<circle cx="50" cy="50" r="49" fill="#fff"/>', (100, 100), (side, side))
    picture.blit(disc, special_flags=pygame.BLEND_RGBA_MULT)
    return picture
