"""What grows on a shore. Each painter takes a sketch, a point of it and a size."""

import math

from pygame import FRect, Vector2

from effects.drawing.gradual import Steps
from effects.drawing.vector import tone
from effects.surroundings.art import maple_markup
from effects.surroundings.shore.sketch import Sketch, placed, square

_BLOOMS = (((70, 84, 190), (176, 196, 255)), ((128, 76, 178), (226, 184, 250)))
_PETALS = ("#fffaf0", "#ffd84a", "#f08098")
_GOLDEN_ANGLE = 137.5


def _leaf(sketch: Sketch, light: float, width: float) -> str:
    """Return a leaf that is one unit long, and folded along its rib."""
    return (
        f'<path d="M0 0Q.4 {-width} 1 0Q.4 {width} 0 0" fill="{sketch.green(light)}"/>'
        f'<path d="M0 0H1Q.4 {width} 0 0" fill="{sketch.green(light - 0.16)}"/>'
    )


def reeds(sketch: Sketch, at: Vector2, height: float) -> Steps[None]:
    """Paint a stand of arching blades and bulrushes, in rows that grow lighter towards the front."""
    rng, box = sketch.rng, FRect(-0.8 * height, -1.2 * height, 1.6 * height, 1.35 * height)
    for row in range(3):
        parts = []
        for index in range(11):
            root = Vector2(rng.uniform(-0.24, 0.24), 0.06 * (row - 1) + rng.uniform(-0.03, 0.03)) * height
            tall = height * rng.uniform(0.55, 1) * (1 - 0.14 * row)
            lean = 1.1 * root.x + rng.uniform(-0.26, 0.26) * tall
            if index % 5 == 2:
                parts.append(placed(_bulrush(sketch, 1.08 * tall), root, 30 * lean / tall))
                continue
            bow, width = f"{-0.72 * tall:.1f}", rng.uniform(2.2, 3.6)
            tip = f"{lean:.1f} {0.35 * abs(lean) - tall:.1f}"
            light = 0.2 + 0.24 * row + rng.uniform(-0.12, 0.25)
            blade = (
                f'<ellipse rx="6" ry="2" fill="none" stroke="#fff" stroke-opacity=".2" stroke-width=".8"/>'
                f'<path d="M-1.6 0Q{-width:.1f} {bow} {tip}Q{2 * width:.1f} {bow} 1.6 0" '
                f'fill="{sketch.green(light - 0.2)}"/>'
                f'<path d="M-1.6 0Q{-width:.1f} {bow} {tip}Q{width / 2:.1f} {bow} 0 0" '
                f'fill="{sketch.green(light)}"/>'
            )
            parts.append(placed(blade, root))
        sketch.draw("".join(parts), at, box, lift=5)
        yield


def _bulrush(sketch: Sketch, tall: float) -> str:
    return (
        f'<path d="M0 0V{-tall:.1f}" stroke="{sketch.green(0.7)}" stroke-width="1.5"/>'
        f'<path d="M0 {11 - tall:.1f}v16" stroke="#54321c" stroke-width="6.4"/>'
        f'<path d="M-1.2 {11 - tall:.1f}v14" stroke="#94623a" stroke-width="2"/>'
    )


def fern(sketch: Sketch, at: Vector2, radius: float) -> Steps[None]:
    rng = sketch.rng
    for whorl, fronds in enumerate((8, 6)):
        parts = []
        for frond in range(fronds):
            heading, curl = 360 * (frond + 0.5 * whorl) / fronds + rng.uniform(-12, 12), rng.uniform(-4, 4)
            point, light = Vector2(), 0.35 + 0.35 * whorl + rng.uniform(-0.1, 0.15)
            stride = radius * (1 - 0.3 * whorl) * rng.uniform(0.8, 1) / 12
            for joint in range(12):
                leaf = f'<path d="M0 0Q.4-.3 1 0Q.4 .3 0 0" fill="{sketch.green(light + 0.02 * joint)}"/>'
                length = 3.1 * stride * math.sin(math.pi * (joint + 2) / 14.4)
                parts += [placed(leaf, point, heading + side, length) for side in (-62, 62)]
                point, heading = point + Vector2(stride, 0).rotate(heading), heading + curl
        sketch.draw("".join(parts), at, square(1.1 * radius), lift=4)
        yield


def bush(sketch: Sketch, at: Vector2, radius: float, leaf: float = 15) -> Steps[None]:
    """Paint rings of leaves from the outside in, each casting its shadow on the one below."""
    rng = sketch.rng
    sketch.draw(f'<circle r="{radius - leaf}" fill="{sketch.green(0)}"/>', at, square(radius), lift=8)
    for out in range(round(radius - leaf), 0, -round(0.55 * leaf)):
        leaves = []
        for index in range(count := round(13 * out / leaf) + 3):
            degrees = 360 * index / count + rng.uniform(-9, 9)
            point = Vector2(out + rng.uniform(-0.4, 0.1) * leaf, 0).rotate(degrees)
            light = 0.8 - 0.4 * out / radius - 0.28 * (point.x + point.y) / radius + rng.uniform(-0.14, 0.14)
            leaves.append(placed(_leaf(sketch, light, 0.6), point, degrees + rng.gauss(0, 24), leaf))
        sketch.draw("".join(leaves), at, square(out + 1.2 * leaf), lift=2.5)
        yield


def hydrangea(sketch: Sketch, at: Vector2, radius: float) -> Steps[None]:
    yield from bush(sketch, at, radius, leaf=23)
    rng, heads = sketch.rng, round(radius**2 / 620)
    for head in range(heads):
        colours, size = rng.choice(_BLOOMS), rng.uniform(13, 17)
        florets = [f'<circle r="{size}" fill="{tone(colours, 0)}"/>']
        for index in reversed(range(26)):
            point = Vector2(size * math.sqrt(index / 28), 0).rotate(index * _GOLDEN_ANGLE)
            fill = tone(
                colours, 0.7 - 0.3 * (point.x + point.y) / size - index / 90 + rng.uniform(-0.15, 0.15)
            )
            floret = f'<path d="M0 0C-5-5 5-5 0 0C5-5 5 5 0 0C5 5-5 5 0 0C-5 5-5-5 0 0" fill="{fill}"/>'
            florets.append(placed(floret + '<circle r=".6" fill="#f4f4ff"/>', point, rng.uniform(0, 90)))
        spot = Vector2(0.74 * radius * math.sqrt((head + 0.4) / heads), 0).rotate(
            head * _GOLDEN_ANGLE + radius
        )
        sketch.draw("".join(florets), at + spot, square(size + 5), lift=4)
        yield


def flowers(sketch: Sketch, at: Vector2, radius: float) -> Steps[None]:
    rng, parts = sketch.rng, []
    for _ in range(round(radius / 2.6)):
        colour = rng.choice(_PETALS)
        petals = (
            f'<circle transform="rotate({72 * it})" cx="2.7" r="2" fill="{colour}"/>' for it in range(5)
        )
        bloom = "".join(petals) + '<circle r="1.6" fill="#e89820"/>'
        parts.append(placed(bloom, sketch.within(radius), rng.uniform(0, 72), rng.uniform(0.7, 1.1)))
    sketch.draw("".join(parts), at, square(radius + 6), lift=2)
    yield


def litter(sketch: Sketch, at: Vector2, radius: float) -> Steps[None]:
    """Paint fallen leaves."""
    rng = sketch.rng
    leaves = (
        placed(
            maple_markup(rng.uniform(0.2, 1)), sketch.within(radius), rng.uniform(0, 360), rng.uniform(8, 12)
        )
        for _ in range(round(radius**2 / 130))
    )
    sketch.draw("".join(leaves), at, square(radius + 13), lift=1.5)
    yield


def maple(sketch: Sketch, at: Vector2, reach: float) -> Steps[None]:
    """Paint boughs that spread from a trunk beyond the window."""
    rng, wood, sprays = sketch.rng, [], []
    for bough in range(14):
        point, heading = Vector2(), 360 * bough / 14 + rng.uniform(-6, 6)
        stride = (reach - 44) * rng.uniform(0.72, 1) / 6
        for joint in range(6):
            end = point + Vector2(stride, 0).rotate(heading)
            wood.append(
                f'<path d="M{point.x} {point.y}L{end.x} {end.y}" stroke="#3c261c" '
                f'stroke-width="{9 - 1.4 * joint}"/>'
            )
            sprays.append((end + sketch.within(10), joint))
            point, heading = end, heading + rng.gauss(0, 13)
    sketch.draw("".join(wood), at, square(reach), lift=14)
    yield
    rng.shuffle(sprays)
    seen = [(point, joint) for point, joint in sprays if sketch.area.inflate(50, 50).collidepoint(at + point)]
    for index, (point, joint) in enumerate(seen):
        light = 0.1 + 0.45 * index / len(seen) + 0.06 * joint
        leaves = (
            placed(
                maple_markup(light + rng.uniform(-0.18, 0.18)),
                spot,
                (point + 4 * spot).as_polar()[1],
                rng.uniform(11, 16),
            )
            for spot in (sketch.within(29) for _ in range(15 - joint))
        )
        sketch.draw("".join(leaves), at + point, square(46), lift=9)
        yield


def willow(sketch: Sketch, at: Vector2, reach: float) -> Steps[None]:
    """Paint strands that hang from above the window, longest in the middle."""
    rng, strands = sketch.rng, round(reach / 4.5)
    for strand in range(strands):
        aside = rng.uniform(-0.9, 0.9)
        length, phase = reach * (1 - 0.85 * aside**2) * rng.uniform(0.55, 0.97), rng.uniform(0, 2)
        parts = []
        for joint, down in enumerate(range(0, round(length) - 14, 6)):
            point = Vector2(5 * math.sin(down / 46 + phase), down)
            light = 0.1 + 0.6 * strand / strands + 0.3 * down / length + rng.uniform(-0.1, 0.1)
            degrees = 90 + (24 if joint % 2 else -24) + rng.gauss(0, 8)
            parts.append(placed(_leaf(sketch, light, 0.27), point, degrees, rng.uniform(15, 21)))
        sketch.draw("".join(parts), at + Vector2(aside * reach, 0), FRect(-20, 0, 40, length + 10), lift=9)
        yield
