"""A jetty with its boat, and a stone lamp."""

from pygame import FRect, Vector2

from effects.drawing.gradual import Steps
from effects.drawing.vector import tone
from effects.surroundings.art import halo
from effects.surroundings.shore.sketch import Sketch, placed, square

TIMBER = ((84, 54, 36), (150, 104, 62), (204, 160, 104))
_PLANK, _HALF_DECK = 13, 30
_HULL = "M0-66C22-44 29-10 24 30Q22 48 17 56H-17Q-22 48-24 30C-29-10-22-44 0-66z"
_BOAT = (
    f'<path d="{_HULL}" fill="#5c3a26" stroke="#2c4c58" stroke-width="7"/>'
    f'<path transform="scale(.66 .86)" d="{_HULL}" fill="#8c5e38"/>'
    '<path d="M0-54V48M-8-40V48M8-40V48" stroke="#5c3a26"/>'
    '<path d="M-23-10h47v12h-47zM-20 42h40v13h-40z" fill="#281810" opacity=".4"/>'
    '<path d="M-24-15h48v12h-48zM-21 38h42l-4 17h-34zM0-64L14-42H-14z" fill="#cc9c62"/>'
    f'<path d="{_HULL}" fill="none" stroke="#f0e0c0" stroke-width="3.4"/>'
    '<path d="M-9-32L10 34" stroke="#e4bc80" stroke-width="2.6"/>'
    '<path d="M7 24L12 42" stroke="#e4bc80" stroke-width="7"/>'
)
_LAMP = (
    '<ellipse rx="21" ry="9" fill="#74787c"/><ellipse cy="-4" rx="19" ry="8" fill="#a8acac"/>'
    '<path d="M-7-3Q-4-18-7-32H7Q4-18 7-3Q0 1-7-3" fill="#94989c"/>'
    '<path d="M2-1V-32H7Q4-18 7-3z" fill="#70747c"/>'
    '<path d="M-19-38H19L12-29H-12z" fill="#a0a0a0"/>'
    '<rect x="-14" y="-62" width="28" height="24" fill="#84848c"/>'
    '<path d="M-31-62Q-12-66-4-81H4Q12-66 31-62Q0-53-31-62" fill="#b0b4b8"/>'
    '<path d="M2-81H4Q12-66 31-62Q20-58 8-58z" fill="#848890"/><circle cy="-84" r="5" fill="#b0b4b8"/>'
)
_FLAME = (
    '<rect x="-10" y="-56" width="20" height="16" rx="2" fill="#ffc860"/>'
    '<ellipse cy="-47" rx="6" ry="7" fill="#fff6d0"/>'
    '<path d="M0-56v16M-10-48h20" stroke="#a86428"/>'
    '<path d="M-18-37H18" stroke="#ffc470" stroke-width="1.6"/>'
)


def jetty(sketch: Sketch, at: Vector2, reach: float) -> Steps[None]:
    """Paint a jetty that runs `reach` up and down from `at`, with a boat to its right."""
    rng, parts = sketch.rng, []
    boat = Vector2(76, 86 - reach)
    sketch.draw(placed(_BOAT, Vector2(), 13), at + boat, square(76), lift=7)
    yield
    for y in range(-round(reach) + 8, round(reach), _PLANK):
        left, width, light = rng.uniform(-2, 2) - _HALF_DECK, 2 * _HALF_DECK, rng.uniform(0.45, 0.9)
        parts.append(
            f'<rect x="{left}" y="{y}" width="{width}" height="{_PLANK}" fill="{tone(TIMBER, 0)}"/>'
            f'<rect x="{left}" y="{y}" width="{width}" height="{_PLANK - 1.6}" rx="1.5" '
            f'fill="{tone(TIMBER, light)}"/>'
            f'<path d="M{left + rng.uniform(4, 20)} {y + 4}h26m-14 4h22" '
            f'stroke="{tone(TIMBER, light - 0.2)}" stroke-width=".7"/>'
            f'<path d="M-23 {y + 6}h.1M23 {y + 6}h.1" stroke="#40302c" stroke-width="1.8"/>'
        )
    post = (
        '<path d="M0 6V-6" stroke="#54382a" stroke-width="12"/>'
        '<ellipse cy="-7" rx="6" ry="5" fill="#d8b078"/>'
    )
    for y in range(-round(reach) + 16, round(reach), 78):
        parts += [placed(post, Vector2(x, y)) for x in (-_HALF_DECK, _HALF_DECK)]
    parts.append(f'<path d="M32 {16 - reach}q26 24 58 6" fill="none" stroke="#e8d4a4" stroke-width="1.6"/>')
    sketch.draw("".join(parts), at, FRect(-40, -reach, 136, 2 * reach), lift=9)
    yield


def lamp(sketch: Sketch, at: Vector2, height: float) -> Steps[None]:
    scale = height / 90
    sketch.put(
        halo(round(0.95 * height * sketch.unit), (255, 170, 70), 0.5), at - (0, 0.3 * height), shines=True
    )
    yield
    sketch.draw(placed(_LAMP, Vector2(), scale=scale), at, square(height), lift=3)
    sketch.draw(placed(_FLAME, Vector2(), scale=scale), at, square(height), shines=True)
    sketch.put(
        halo(round(0.4 * height * sketch.unit), (255, 200, 110), 0.55), at - (0, 48 * scale), shines=True
    )
    yield
