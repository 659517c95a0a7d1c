"""Islands, bridges and the signs laid over them, as sprites with their places."""

import math
from collections.abc import Collection

import pygame
from pygame import Rect, Surface

from game.art.icons import icon
from game.boards.hashi import art
from game.boards.hashi.art import Mood
from game.boards.hashi.chart import Chart
from game.boards.lattice import Lattice
from game.ui import shapes
from game.ui.canvas import Point
from game.ui.sprite_cache import cached_sprite
from game.ui.text import outlined, stamped
from game.ui.theme import CREAM, INK, RED, Colour, paint
from solver.hashi.rules import MARK, Position
from solver.hashi.warnings import Warnings

Placed = tuple[Surface, Point]
"""A sprite and its top left corner."""

_VARIANTS = 4
_FINISHED_NUMBER: Colour = (176, 196, 180)
_TRIAL_TINT: Colour = (226, 226, 255)


def placed(sprite: Surface, centre: Point) -> Placed:
    return sprite, (round(centre[0] - sprite.width / 2), round(centre[1] - sprite.height / 2))


def board(
    chart: Chart,
    position: Position,
    view: Rect,
    *,
    warnings: Warnings | None = None,
    dim_finished: bool = True,
    landing: Collection[tuple[int, int]] = (),
    checkpoint: Position | None = None,
) -> list[Placed]:
    """All that stands still within `view`. `landing` names, by lane and strand, the bridges to leave out."""
    troubled = warnings.starved | warnings.overfull if warnings else frozenset()
    seen = view.inflate(2 * chart.side, 2 * chart.side)
    islands, signs = [], []
    for index, (island, centre) in enumerate(zip(chart.puzzle.islands, chart.centres, strict=True)):
        if seen.collidepoint(centre):
            finished = dim_finished and position.built[index] == island.number
            mood = Mood.TROUBLE if index in troubled else Mood.DONE if finished else Mood.OPEN
            variant = (island.row * 3 + island.column + island.column // 2) % _VARIANTS
            islands.append(placed(_island(chart.radius, variant, mood, island.number), centre))
    for group in warnings.isolated if warnings else ():
        signs += [placed(_fence(chart.radius), chart.centres[index]) for index in group]
    for index in troubled:
        x, y = chart.centres[index]
        signs.append(placed(badge("!", chart.radius), (x + 0.72 * chart.radius, y - 0.72 * chart.radius)))
    return islands + _bridges(chart, position, seen, landing, checkpoint) + signs


def _bridges(
    chart: Chart,
    position: Position,
    seen: Rect,
    landing: Collection[tuple[int, int]],
    checkpoint: Position | None,
) -> list[Placed]:
    sprites = []
    for lane, count in enumerate(position.bridges):
        if count == MARK and not position.bridges_across(lane):
            sprites += mark(chart, lane, CREAM)
        elif count > 0:
            upright = chart.puzzle.lanes[lane].upright
            for strand, rect in enumerate(chart.strands(lane, count)):
                if seen.colliderect(rect) and (lane, strand) not in landing:
                    on_trial = checkpoint is not None and strand >= checkpoint.bridges[lane]
                    sprites.append(
                        (bridge(rect.size, upright, _TRIAL_TINT if on_trial else None), rect.topleft)
                    )
    return sprites


def ghost(chart: Chart, lane: int, count: int, built: int, tint: Colour) -> list[Placed]:
    """A lane as it is proposed to be, over the `built` bridges that it has."""
    if count == MARK:
        return mark(chart, lane, tint)
    if count == built == 0:
        return []
    if count < built or (built == MARK and count == 0):
        return [lit(chart, lane, tint), _cross(chart, lane, tint)]
    upright = chart.puzzle.lanes[lane].upright
    return [(bridge(rect.size, upright, tint), rect.topleft) for rect in chart.strands(lane, count)]


def lit(chart: Chart, lane: int, colour: Colour, opacity: int = 90) -> Placed:
    rect = chart.lane_rect(lane, round(2.7 * chart.breadth))
    fill, edge = paint(colour, opacity), paint(colour, min(255, 2 * opacity))
    return shapes.box(rect.size, chart.breadth // 2, fill, edge, max(1, chart.breadth // 9)), rect.topleft


def dotted(chart: Chart, lane: int, colour: Colour, size: float) -> list[Placed]:
    rect, dot = chart.lane_rect(lane, 0), shapes.disc(size * chart.radius, paint(colour, 220))
    count = max(2, round(max(rect.size) / (0.42 * chart.radius)))
    shares = ((step + 0.5) / count for step in range(count))
    return [placed(dot, (rect.left + rect.width * share, rect.top + rect.height * share)) for share in shares]


def mark(chart: Chart, lane: int, colour: Colour) -> list[Placed]:
    """The dots tell which lane is meant where two cross."""
    return [*dotted(chart, lane, colour, 0.06), _cross(chart, lane, colour)]


def _cross(chart: Chart, lane: int, colour: Colour) -> Placed:
    return placed(_cross_sprite(chart.radius, colour), chart.lane_rect(lane, 0).center)


def halo(chart: Chart, island: int, colour: Colour, weight: float = 0.12) -> Placed:
    line = max(1.5, weight * chart.radius)
    return placed(shapes.ring(1.08 * chart.radius + line, paint(colour), line), chart.centres[island])


def glow(chart: Chart, island: int) -> Placed:
    return placed(shapes.disc(1.26 * chart.radius, (255, 244, 190, 104)), chart.centres[island])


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
    numeral = outlined(str(number or "?"), round(radius * (1.08 if radius > 24 else 1.3)), colour)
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
    chart = Chart(puzzle, Lattice(puzzle.width, puzzle.height, side, (round(0.4 * side),) * 2))
    whole = chart.lattice.rect.inflate(2 * round(0.4 * side), 2 * round(0.4 * side))
    picture = Surface(whole.size, pygame.SRCALPHA)
    if chart.radius >= 7:
        picture.fblits(board(chart, position, whole, dim_finished=False))
    else:
        speck = shapes.disc(chart.radius, (126, 184, 92, 255), (234, 214, 160, 255))
        picture.fblits([placed(speck, centre) for centre in chart.centres])
    return (
        picture
        if whole.width <= size[0]
        else pygame.transform.smoothscale(picture, whole.fit((0, 0), size).size)
    )
