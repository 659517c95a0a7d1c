"""Islands, bridges and the signs laid over them, as sprites with their places."""

import math
from collections.abc import Collection, Iterable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from effects.scenery import Point
from effects.sprite import Placed
from effects.sprite_cache import cached_sprite
from game.art.icons import icon
from game.boards.hashi import art
from game.boards.hashi.art import Mood
from game.boards.hashi.geometry import Geometry
from game.boards.lattice import Lattice
from game.ui import shapes
from game.ui.text import outlined, stamped
from game.ui.theme import CREAM, INK, RED, Colour, paint
from solver.hashi.rules import MARK, Position
from solver.hashi.warnings import Warnings

_VARIANTS = 4
_GLOW = (255, 244, 190, 104)
_FINISHED_NUMBER: Colour = (176, 196, 180)
_TRIAL_TINT: Colour = (226, 226, 255)


def placed(sprite: Surface, centre: Point) -> Placed:
    return sprite, (round(centre[0] - sprite.width / 2), round(centre[1] - sprite.height / 2))


class Looks(NamedTuple):
    """How each island and each lane is to be drawn."""

    islands: list[tuple[Mood, bool, bool]]
    """Its mood, whether its group is isolated, and whether it glows."""
    lanes: list[tuple[int, int, int, bool]]
    """Its count, how many have landed, how many are from before the checkpoint, and if it is in a loop."""


def looks_of(
    position: Position,
    *,
    warnings: Warnings | None = None,
    looped: Collection[int] = (),
    dim_finished: bool = False,
    glowing: Collection[int] = (),
    landing: Iterable[tuple[int, int]] = (),
    checkpoint: Position | None = None,
) -> Looks:
    """`landing` names, by lane and strand, the bridges that are still in the air."""
    troubled = warnings.starved | warnings.overfull if warnings else frozenset()
    isolated = frozenset().union(*warnings.isolated) if warnings else frozenset()
    finished = Mood.DONE if dim_finished else Mood.OPEN
    islands = [
        (
            Mood.TROUBLE if index in troubled else finished if built == island.number else Mood.OPEN,
            index in isolated,
            index in glowing,
        )
        for index, (island, built) in enumerate(zip(position.puzzle.islands, position.built, strict=True))
    ]
    # A crossing bridge says all that a mark would, and the mark must not be drawn over it.
    counts = [
        0 if n == MARK and position.bridges_across(lane) else n for lane, n in enumerate(position.bridges)
    ]
    landed = counts.copy()
    for lane, strand in landing:
        landed[lane] = min(landed[lane], strand)
    in_loop = (lane in looped for lane in range(len(counts)))
    return Looks(islands, list(zip(counts, landed, (checkpoint or position).bridges, in_loop, strict=True)))


def extents(geometry: Geometry) -> tuple[list[Rect], list[Rect]]:
    """For each island and each lane, all that its sprites can cover."""
    side = round(2.7 * geometry.radius) + 20
    islands = [Rect(x - side / 2, y - side / 2, side, side) for x, y in geometry.centres]
    lanes = range(len(geometry.puzzle.lanes))
    return islands, [
        geometry.lane_rect(lane, geometry.lane_breadth).inflate(geometry.breadth + 8, geometry.breadth + 8)
        for lane in lanes
    ]


def sprites(geometry: Geometry, looks: Looks, islands: Iterable[int], lanes: Iterable[int]) -> list[Placed]:
    """Those of the given islands and lanes, from the lowest up."""
    glows, land, bridges, signs = [], [], [], []
    for index in islands:
        (mood, isolated, glowing), (x, y) = looks.islands[index], geometry.centres[index]
        row, column, number = geometry.puzzle.islands[index]
        variant = (row * 3 + column + column // 2) % _VARIANTS
        land.append(placed(_island(geometry.radius, variant, mood, number), (x, y)))
        if glowing:
            glows.append(placed(shapes.disc(1.26 * geometry.radius, _GLOW), (x, y)))
        if isolated:
            signs.append(placed(_fence(geometry.radius), (x, y)))
        if mood is Mood.TROUBLE:
            signs.append(
                placed(badge("!", geometry.radius), (x + 0.72 * geometry.radius, y - 0.72 * geometry.radius))
            )
    for lane in lanes:
        count, landed, kept, in_loop = looks.lanes[lane]
        if count == MARK:
            bridges += mark(geometry, lane, CREAM)
        elif count:
            upright = geometry.puzzle.lanes[lane].upright
            for strand, rect in enumerate(geometry.strands(lane, count)[:landed]):
                bridges.append(
                    (
                        bridge(
                            rect.size, upright, RED if in_loop else None if strand < kept else _TRIAL_TINT
                        ),
                        rect.topleft,
                    )
                )
    return glows + land + bridges + signs


def whole(geometry: Geometry, position: Position) -> list[Placed]:
    return sprites(geometry, looks_of(position), range(len(geometry.centres)), range(len(position.bridges)))


def ghost(geometry: Geometry, lane: int, count: int, built: int, tint: Colour) -> list[Placed]:
    """A lane as it is proposed to be, over the `built` bridges that it has."""
    if count == MARK:
        return mark(geometry, lane, tint)
    if count == built == 0:
        return []
    if count < built or (built == MARK and count == 0):
        return [lit(geometry, lane, tint), _cross(geometry, lane, tint)]
    upright = geometry.puzzle.lanes[lane].upright
    return [(bridge(rect.size, upright, tint), rect.topleft) for rect in geometry.strands(lane, count)]


def lit(geometry: Geometry, lane: int, colour: Colour, opacity: int = 90) -> Placed:
    rect = geometry.lane_rect(lane, geometry.lane_breadth)
    fill, edge = paint(colour, opacity), paint(colour, min(255, 2 * opacity))
    return shapes.box(
        rect.size, geometry.breadth // 2, fill, edge, max(1, geometry.breadth // 9)
    ), rect.topleft


def dotted(geometry: Geometry, lane: int, colour: Colour, size: float) -> list[Placed]:
    rect, dot = geometry.lane_rect(lane, 0), shapes.disc(size * geometry.radius, paint(colour, 220))
    count = max(2, round(max(rect.size) / (0.42 * geometry.radius)))
    shares = ((step + 0.5) / count for step in range(count))
    return [placed(dot, (rect.left + rect.width * share, rect.top + rect.height * share)) for share in shares]


def mark(geometry: Geometry, lane: int, colour: Colour) -> list[Placed]:
    """The dots tell which lane is meant where two cross."""
    return [*dotted(geometry, lane, colour, 0.06), _cross(geometry, lane, colour)]


def _cross(geometry: Geometry, lane: int, colour: Colour) -> Placed:
    return placed(_cross_sprite(geometry.radius, colour), geometry.lane_rect(lane, 0).center)


def halo(geometry: Geometry, island: int, colour: Colour, weight: float = 0.12) -> Placed:
    line = max(1.5, weight * geometry.radius)
    return placed(shapes.ring(1.08 * geometry.radius + line, paint(colour), line), geometry.centres[island])


def badge(text: str, radius: int) -> Surface:
    plate = shapes.disc(max(9, 0.36 * radius), paint(CREAM), paint(INK), radius / 22)
    return stamped(plate, text, round(plate.height * (0.72 if len(text) == 1 else 0.56)))


@cached_sprite
def bridge(size: tuple[int, int], upright: bool, tint: Colour | None = None) -> Surface:
    """With its shadow, which makes it larger to the right and below."""
    breadth, span = size if upright else size[::-1]
    deck = art.bridge(span, breadth, upright)
    if tint:
        deck = pygame.transform.grayscale(deck)
        deck.fill((110, 110, 110), special_flags=pygame.BLEND_RGB_ADD)
        deck.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    drop = max(1, breadth // 4)
    sprite = Surface((size[0] + drop, size[1] + drop), pygame.SRCALPHA)
    sprite.blit(shapes.box(size, drop, (0, 18, 26, 84)), (drop, drop))
    sprite.blit(deck, deck.get_rect(center=(size[0] // 2, size[1] // 2)))
    return sprite


@cached_sprite
def _island(radius: int, variant: int, mood: Mood, number: int | None) -> Surface:
    sprite = art.island(radius, variant, mood).copy()
    colour = _FINISHED_NUMBER if mood is Mood.DONE else CREAM
    text = str(number or "?")
    numeral = outlined(text, round(radius * (1.08 if radius > 24 else 1.3) * 0.85 ** (len(text) - 1)), colour)
    sprite.blit(numeral, numeral.get_rect(center=sprite.get_rect().center))
    return sprite


@cached_sprite
def _cross_sprite(radius: int, colour: Colour) -> Surface:
    sprite = shapes.disc(max(5, 0.36 * radius), paint(INK, 230), paint(colour, 200)).copy()
    cross = icon("close", round(sprite.width * 0.85), colour)
    sprite.blit(cross, cross.get_rect(center=sprite.get_rect().center))
    return sprite


@cached_sprite
def _fence(radius: int) -> Surface:
    """A ring of buoys, for an island of an isolated group."""
    buoy = shapes.disc(max(2, 0.13 * radius), paint(RED), paint(CREAM), radius / 26)
    reach = 1.14 * radius
    sprite = Surface((round(2 * reach) + buoy.width + 2,) * 2, pygame.SRCALPHA)
    for step in range(12):
        angle = math.tau * (step + 0.5) / 12
        centre = sprite.width / 2 + reach * math.cos(angle), sprite.height / 2 + reach * math.sin(angle)
        sprite.blit(*placed(buoy, centre))
    return sprite


def thumbnail(position: Position, size: tuple[int, int]) -> Surface:
    puzzle = position.puzzle
    side = max(2, int(min(size[0] / (puzzle.width + 0.8), size[1] / (puzzle.height + 0.8))))
    geometry = Geometry(puzzle, Lattice(puzzle.width, puzzle.height, side, (round(0.4 * side),) * 2))
    frame = geometry.lattice.rect.inflate(2 * round(0.4 * side), 2 * round(0.4 * side))
    picture = Surface(frame.size, pygame.SRCALPHA)
    if geometry.radius >= 7:
        picture.fblits(whole(geometry, position))
    else:
        speck = shapes.disc(geometry.radius, (126, 184, 92, 255), (234, 214, 160, 255))
        picture.fblits([placed(speck, centre) for centre in geometry.centres])
    return (
        picture
        if frame.width <= size[0]
        else pygame.transform.smoothscale(picture, frame.fit((0, 0), size).size)
    )
