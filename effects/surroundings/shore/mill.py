"""The mill and its wheel, seen from the front. The origin is at the wall's foot, below the axle."""

from pygame import BLEND_RGBA_MULT, Color, FRect, Surface, Vector2

from effects.drawing.gradual import Steps
from effects.drawing.vector import render, tone
from effects.surroundings.shore.buildings import TIMBER
from effects.surroundings.shore.sketch import Sketch, placed

EXTENT = FRect(-150, -262, 290, 320)
FOOTPRINT = FRect(-126, -120, 240, 120)
PADDLES, SPOKES = 16, 8
WHEEL_BOX = FRect(-80, -124, 176, 148)
"""The box of the wheel's picture. Its bottom is the waterline of the wheel's near side."""
WHEEL_RADIUS = 76
_AXLE = Vector2(0, -30)
_DEPTH = Vector2(15, -13)  # from the near side of the wheel to the far one
_MASONRY = ((104, 100, 96), (158, 150, 136), (200, 190, 168))
_TILES = ((122, 44, 32), (186, 76, 44), (226, 126, 72))
_BEAM = 'fill="none" stroke="#5a3a26" stroke-linecap="butt"'
_WINDOW = (
    '<rect x="-20" y="-14" width="40" height="28" fill="#38786c"/>'
    '<rect x="-12" y="-15" width="24" height="30" fill="#4a3020"/>'
    '<rect x="-9.5" y="-12.5" width="19" height="25" fill="#35566c"/>'
    '<path d="M-9.5-12.5h15l-15 17z" fill="#8cc0d8"/>'
    '<path d="M0-13v26M-10 0h20" stroke="#f4ead4" stroke-width="1.6"/>'
    '<rect x="-16" y="14" width="32" height="7" fill="#6c4428"/>'
    '<path d="M-14 13h28" stroke="#3c7c38" stroke-width="6"/>'
    '<path d="M-12 11h.1M-4 13h.1M4 10.5h.1M12 12.5h.1" stroke="#f0484c" stroke-width="4.6"/>'
)
_RACE = (
    '<rect x="-170" y="-20" width="292" height="74" rx="16" fill="#a09884" stroke="#5c584c" '
    'stroke-width="2"/>'
    '<rect x="-170" y="-20" width="282" height="64" rx="9" fill="#1c7c78" stroke="#14484c" stroke-width="3"/>'
    '<path d="M-66 24q10-7 20 0t20 0t20 0t20 0t20 0t20 0" fill="none" stroke="#e4f8f4" stroke-width="8"/>'
    '<path d="M-116 30h26M-70 36h34M-10 37h30M50 35h26M78 22h20" stroke="#9cdcd4" stroke-width="2"/>'
)
"""The channel in which the wheel turns, where the mill stands away from the stream."""


def house(sketch: Sketch, at: Vector2, _: float) -> Steps[None]:
    if sketch.inland:
        sketch.draw(_RACE, at, EXTENT)
    silhouette = '<path d="M-126 0V-128H-138L-108-226H96L126-128H114V0z" fill="#4c443c"/>'
    sketch.draw(silhouette, at, EXTENT, lift=13)
    yield
    for markup in (_masonry(sketch), _upper_floor(), *_roof(sketch), _gable(), _chimney()):
        sketch.draw(markup, at, EXTENT)
        yield


def _masonry(sketch: Sketch) -> str:
    rng, stones = sketch.rng, []
    for course in range(6):
        x = float(FOOTPRINT.left)
        while x < FOOTPRINT.right:
            width = min(rng.uniform(15, 29), FOOTPRINT.right - x)
            fill = tone(_MASONRY, rng.uniform(0.3, 0.9) - 0.35 * (course == 0))
            stones.append(
                f'<rect x="{x + 0.6}" y="{-12 * course - 11.5}" width="{max(width - 1.2, 0)}" '
                f'height="10.8" rx="3" fill="{fill}"/>'
            )
            x += width
    return (
        "".join(stones)
        + '<path d="M-126-2H114" stroke="#2c4c2c" stroke-opacity=".6" stroke-width="6" '
        + 'stroke-linecap="butt"/>'
        '<path d="M-62 0A76 76 0 1 1 88 0z" fill="#101c20" opacity=".45"/>'
    )


def _upper_floor() -> str:
    return (
        '<rect x="-126" y="-130" width="240" height="58" fill="#f4e6c6"/>'
        f'<path d="M-128-74H116" {_BEAM} stroke-width="7"/>'
        '<path d="M-123-74v-56M-62-74v-56M50-74v-56M111-74v-56M-62-74L-20-130M50-74L8-130M-6-74v-56" '
        f'{_BEAM} stroke-width="5"/>'
        + placed(_WINDOW, Vector2(-93, -103))
        + placed(_WINDOW, Vector2(81, -103))
        + '<rect x="-126" y="-130" width="240" height="11" fill="#281828" opacity=".35"/>'
    )


def _roof(sketch: Sketch) -> list[str]:
    """Return the courses of tiles from the eaves up, three at a time."""
    rng, courses = sketch.rng, []
    for course in range(9):
        half, y, count = 132 - 3.5 * course, -140 - 10.6 * course, 19 + course % 2
        width, tiles = 2 * half / count, []
        for index in range(count):
            light = 0.5 + 0.025 * course - 0.22 * index / count + rng.uniform(-0.13, 0.2)
            shape = f"h{width:.1f}v10q0 5 {-width / 2:.1f} 5t{-width / 2:.1f}-5z"
            x = index * width - half - 6
            tiles.append(
                f'<path d="M{x:.1f} {y + 1.8:.1f}{shape}" fill="#501c18" opacity=".6"/>'
                f'<path d="M{x:.1f} {y:.1f}{shape}" fill="{tone(_TILES, light)}"/>'
            )
        courses.append("".join(tiles))
    ridge = (
        '<path d="M-109-225H97" stroke="#8c3824" stroke-width="8"/>'
        '<path d="M-109-227H97" stroke="#e8946c" stroke-width="2.5"/>'
    )
    return ["".join(courses[:3]), "".join(courses[3:6]), "".join(courses[6:]) + ridge]


def _gable() -> str:
    """Return the gable, with the loft door through which sacks are hoisted."""
    return (
        '<path d="M-6-212L50-166L42-128H-6z" fill="#301014" opacity=".35"/>'
        '<path d="M-6-214L-50-178V-152L-6-186z" fill="#dc7c48"/>'
        '<path d="M-6-214L38-178V-152L-6-186z" fill="#983c28"/>'
        '<path d="M-40-126V-158L-6-186L28-158V-126z" fill="#f4e6c6"/>'
        f'<path d="M-38-126V-158M26-126V-158M-41-127H29" {_BEAM} stroke-width="4.5"/>'
        f'<path d="M-50-151L-6-187L38-151" {_BEAM} stroke-width="6"/>'
        '<path d="M-18-129V-152a12 12 0 0 1 24 0V-129z" fill="#38786c" stroke="#4a3020" stroke-width="2.5"/>'
        '<path d="M-6-163V-129M-17-146H5" stroke="#245048" stroke-width="1.4"/>'
    )


def _chimney() -> str:
    return (
        '<path d="M72-222l14 10v20l-30-6z" fill="#301014" opacity=".35"/>'
        '<rect x="50" y="-246" width="24" height="48" fill="#b0a690"/>'
        '<rect x="67" y="-246" width="7" height="48" fill="#847c70"/>'
        '<path d="M50-232h24M50-221h24M50-210h24M60-232v11M56-221v11M63-210v11" stroke="#6c665c" '
        'stroke-width=".9"/>'
        '<rect x="47" y="-256" width="30" height="14" rx="2" fill="#d0c6ac"/>'
        '<rect x="53" y="-253" width="18" height="6" rx="2" fill="#302828"/>'
    )


def wheel(degrees: float, unit: float) -> Surface:
    """Paint the wheel turned so far clockwise, and cut off at the waterline."""
    paddles = []
    for turn in sorted((degrees + 360 * it / PADDLES for it in range(PADDLES)), key=_nearness):
        inner, outer = (_AXLE + Vector2(out, 0).rotate(turn) for out in (WHEEL_RADIUS - 20, WHEEL_RADIUS))
        corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in (inner, outer, outer + _DEPTH, inner + _DEPTH))
        fill = tone(TIMBER, 0.5 + 0.35 * Vector2(0, -1).rotate(turn).dot((-0.6, -0.8)))
        paddles.append(f'<polygon points="{corners}" fill="{fill}" stroke="#40281a" stroke-width="1.6"/>')
    body = (
        placed(_rim("#5c3c26", "#40281a"), _AXLE + _DEPTH, degrees)
        + "".join(paddles)
        + placed(_rim("#cc9858", "#4c2e1a"), _AXLE, degrees)
        + placed(
            '<circle r="13" fill="#3c3c40"/><circle r="9" fill="#80848c"/>'
            '<circle cx="-1" cy="-1" r="4" fill="#c8ccd0"/>',
            _AXLE,
        )
    )
    size = round(WHEEL_BOX.width * unit), round(WHEEL_BOX.height * unit)
    image = render(placed(body, -Vector2(WHEEL_BOX.topleft)), WHEEL_BOX.size, size)
    _sink(image, round(13 * unit))
    return image


def _nearness(turn: float) -> float:
    """Rank a paddle, so that those which the others hide are drawn first."""
    return Vector2(1, 0).rotate(turn).dot(-_DEPTH)


def _rim(wood: str, edge: str) -> str:
    radius = WHEEL_RADIUS - 7
    spokes = "".join(f"M0 0L{x:.1f} {y:.1f}" for x, y in _around(radius, SPOKES))
    bolts = "".join(f"M{x:.1f} {y:.1f}h.1" for x, y in _around(radius, PADDLES))

    def frame(colour: str, spoke: float, hub: float, rim: float) -> str:
        return (
            f'<path d="{spokes}" stroke="{colour}" stroke-width="{spoke}"/>'
            f'<circle r="30" fill="none" stroke="{colour}" stroke-width="{hub}"/>'
            f'<circle r="{radius}" fill="none" stroke="{colour}" stroke-width="{rim}"/>'
        )

    bolted = f'<path d="{bolts}" stroke="{edge}" stroke-width="3"/>'
    return frame(edge, 8.5, 6.5, 13) + frame(wood, 5.5, 3.5, 9.5) + bolted


def _around(radius: float, count: int) -> list[Vector2]:
    return [Vector2(radius, 0).rotate(360 * index / count) for index in range(count)]


def _sink(image: Surface, rows: int) -> None:
    """Fade the lowest rows into the water."""
    for row in range(rows):
        share = (row + 0.5) / rows
        colour = Color(0, 150, 150, 0).lerp("white", share)
        image.fill(colour, (0, image.height - 1 - row, image.width, 1), BLEND_RGBA_MULT)
