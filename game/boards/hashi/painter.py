"""Islands, bridges and the signs laid over them, as sprites with their places."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from effects.drawing.colour import WHITE, Colour
from effects.drawing.sprite import Placed
from effects.drawing.sprite_cache import cached_sprite
from effects.scenery import Point
from game.art.icons import icon
from game.art.paint import stamp
from game.boards.hashi import art
from game.boards.hashi.art import Mood
from game.boards.hashi.geometry import Geometry
from game.boards.lattice import Lattice
from game.ui import shapes
from game.ui.fonts import Face
from game.ui.text import outlined, stamped, written
from game.ui.theme import CLEAR, CREAM, INK, RED, paint
from solver.hashi.notes import trials
from solver.hashi.rules import BRIDGE_LIMITS, MARK, NO_NOTES, Pencil, Position
from solver.hashi.warnings import Warnings

_VARIANTS = 4
_SMALLEST_NUMBERED = 7
"""The least radius at which a thumbnail shows islands rather than specks, in pixels."""
_FINISHED_NUMBER: Colour = (206, 224, 206)
_TRIAL_TINTS: tuple[Colour, ...] = ((236, 236, 246), (150, 240, 170), (255, 238, 110))


def placed(sprite: Surface, centre: Point) -> Placed:
    return sprite, (round(centre[0] - sprite.width / 2), round(centre[1] - sprite.height / 2))


class IslandLook(NamedTuple):
    mood: Mood
    locked: bool


class LaneLook(NamedTuple):
    bridges: int
    """The number of its bridges, or MARK."""
    tints: tuple[Colour | None, ...]
    """The colour of each bridge that has landed. None is plain wood."""
    pencil: Pencil | None


_PLAIN_LANES = [LaneLook(count, (None,) * count, None) for count in range(BRIDGE_LIMITS.stop)]
"""The looks of most lanes, made once: a large board has a thousand to describe within a frame."""


class Looks(NamedTuple):
    """How each island and each lane is to be drawn."""

    islands: list[IslandLook]
    lanes: list[LaneLook]


def looks_of(
    position: Position,
    *,
    warnings: Warnings | None = None,
    looped: Collection[int] = (),
    dim_finished: bool = False,
    landing: Iterable[tuple[int, int]] = (),
) -> Looks:
    """Return how a position looks. `landing` names, by lane and strand, the bridges still in the air."""
    troubles = _troubles(warnings) if warnings else {}
    finished = Mood.DONE if dim_finished else Mood.OPEN
    notes, starts = (NO_NOTES, []) if position.won else (position.notes, trials(position))
    islands = [
        IslandLook(
            troubles.get(index, finished if built == island.number else Mood.OPEN), index in notes.locked
        )
        for index, (island, built) in enumerate(zip(position.puzzle.islands, position.built, strict=True))
    ]
    landed, pencilled = dict(sorted(landing, reverse=True)), dict(notes.pencilled)
    lanes = []
    for lane, count in enumerate(position.bridges):
        if count >= 0 and not (starts or lane in pencilled or lane in landed or lane in looped):
            lanes.append(_PLAIN_LANES[count])
            continue
        strands = range(landed.get(lane, count))
        tints = (RED if lane in looped else _trial_tint(starts, lane, strand) for strand in strands)
        pencil = pencilled.get(lane)
        # A crossing bridge says all that a mark would, and the mark must not be drawn over it.
        if (count == MARK or pencil) and position.bridges_across(lane):
            count, pencil = 0, None
        is_said = count == MARK or (count > 0 and pencil is Pencil.AT_LEAST_ONE)
        lanes.append(LaneLook(count, tuple(tints), None if is_said else pencil))
    return Looks(islands, lanes)


def _troubles(warnings: Warnings) -> dict[int, Mood]:
    """Return the mood of each island in trouble. Of several, it is the one that is plainest to see."""
    return (
        {island: Mood.CUT_OFF for group in warnings.isolated for island in group}
        | dict.fromkeys(warnings.starved, Mood.STARVED)
        | dict.fromkeys(warnings.overfull, Mood.OVERFULL)
    )


def trial_colour(depth: int) -> Colour:
    """Return the colour of a trial, where the outermost has depth 1."""
    return _TRIAL_TINTS[(depth - 1) % len(_TRIAL_TINTS)]


def _trial_tint(starts: Sequence[Position], lane: int, strand: int) -> Colour | None:
    """Return the colour of the innermost trial that began without this bridge, if any."""
    for depth in range(len(starts), 0, -1):
        if starts[depth - 1].bridges[lane] <= strand:
            return trial_colour(depth)
    return None


def extents(geometry: Geometry) -> tuple[list[Rect], list[Rect]]:
    """Return, for each island and each lane, all that its sprites can cover."""
    side = round(2.9 * geometry.radius) + 20
    islands = [Rect(x - side / 2, y - side / 2, side, side) for x, y in geometry.centres]
    lanes = range(len(geometry.puzzle.lanes))
    return islands, [
        geometry.lane_rect(lane, geometry.lane_breadth).inflate(geometry.radius + 12, geometry.radius + 12)
        for lane in lanes
    ]


def sprites(geometry: Geometry, looks: Looks, islands: Iterable[int], lanes: Iterable[int]) -> list[Placed]:
    """Return the sprites of the given islands and lanes, from the lowest up."""
    beds, land, bridges, signs = [], [], [], []
    for index in islands:
        (mood, locked), (x, y) = looks.islands[index], geometry.centres[index]
        row, column, number = geometry.puzzle.islands[index]
        variant = (row * 3 + column + column // 2) % _VARIANTS
        land.append(placed(island(geometry.radius, variant, mood, number), (x, y)))
        if locked:
            aside = max(7, 0.8 * geometry.radius)
            signs.append(placed(_padlock(geometry.radius), (x + aside, y + aside)))
    for lane in lanes:
        count, tints, pencil = looks.lanes[lane]
        if count == MARK:
            bridges += mark(geometry, lane, CREAM)
        elif count:
            upright = geometry.puzzle.lanes[lane].upright
            for tint, rect in zip(tints, geometry.strands(lane, count), strict=False):
                bridges.append((bridge(rect.size, upright, tint), rect.topleft))
                if geometry.breadth < art.NARROWEST_PLANKED:  # Keeps the gap dark on any water.
                    bed = rect.inflate(2, 2)
                    beds.append((shapes.box(bed.size, 0, paint(INK, 220)), bed.topleft))
        if pencil:
            signs += limit(geometry, lane, pencil is Pencil.AT_MOST_ONE, 1, CREAM)
    return beds + land + bridges + signs


def whole(geometry: Geometry, position: Position) -> list[Placed]:
    return sprites(geometry, looks_of(position), range(len(geometry.centres)), range(len(position.bridges)))


def planned(geometry: Geometry, lane: int, built: int, tints: Sequence[Colour]) -> list[Placed]:
    """Return more bridges, one in each tint, to lie beside the `built` ones."""
    upright, rects = geometry.puzzle.lanes[lane].upright, geometry.strands(lane, built + len(tints))
    return [
        (bridge(rect.size, upright, tint), rect.topleft)
        for rect, tint in zip(rects[built:], tints, strict=True)
    ]


def undoing(geometry: Geometry, lane: int, count: int, built: int, tint: Colour) -> list[Placed]:
    """Return the sign for marking a lane, or for taking something from it, so that it holds `count`."""
    if count == MARK:
        return mark(geometry, lane, tint)
    if count < built or (built == MARK and count == 0):
        return [lit(geometry, lane, tint), _cross(geometry, lane, tint)]
    return []


def lit(geometry: Geometry, lane: int, colour: Colour, opacity: int = 90) -> Placed:
    """Return a strip of light along a lane."""
    rect = geometry.lane_rect(lane, geometry.lane_breadth)
    fill, edge = paint(colour, opacity), paint(colour, min(255, 2 * opacity))
    return shapes.box(
        rect.size, geometry.breadth // 2, fill, edge, max(1, geometry.breadth // 9)
    ), rect.topleft


def dotted(geometry: Geometry, lane: int, colour: Colour, size: float) -> list[Placed]:
    rect, dot = geometry.lane_rect(lane, 0), shapes.disc(size * geometry.radius, paint(colour))
    count = max(2, round(max(rect.size) / max(5, 0.42 * geometry.radius)))
    shares = ((step + 0.5) / count for step in range(count))
    return [placed(dot, (rect.left + rect.width * share, rect.top + rect.height * share)) for share in shares]


def mark(geometry: Geometry, lane: int, colour: Colour) -> list[Placed]:
    """Return a no-bridge mark. Its dots tell which lane is meant where two cross."""
    return [*dotted(geometry, lane, colour, 0.08), _cross(geometry, lane, colour)]


def limit(geometry: Geometry, lane: int, at_most: bool, count: int, colour: Colour) -> list[Placed]:
    """Return the sign that a lane holds at most, or else at least, so many bridges."""
    sign = _limit_sprite(geometry.radius, f"{'≤' if at_most else '≥'}{count}", colour)
    return [*dotted(geometry, lane, colour, 0.08), placed(sign, geometry.lane_rect(lane, 0).center)]


def _cross(geometry: Geometry, lane: int, colour: Colour) -> Placed:
    return placed(_cross_sprite(geometry.radius, colour), geometry.lane_rect(lane, 0).center)


def halo(geometry: Geometry, island: int, colour: Colour, weight: float = 0.12) -> Placed:
    line = max(1.5, weight * geometry.radius)
    return placed(shapes.ring(1.08 * geometry.radius + line, paint(colour), line), geometry.centres[island])


def cursor(geometry: Geometry, island: int) -> Placed:
    return placed(_brackets(geometry.radius), geometry.centres[island])


def badge(text: str, radius: int) -> Surface:
    plate = shapes.disc(max(9, 0.36 * radius), paint(CREAM), paint(INK), radius / 22)
    return stamped(plate, text, round(plate.height * (0.72 if len(text) == 1 else 0.56)))


@cached_sprite
def bridge(size: tuple[int, int], upright: bool, tint: Colour | None = None) -> Surface:
    """Return a bridge with its shadow, which makes it larger to the right and below."""
    breadth, span = size if upright else size[::-1]
    deck = art.bridge(span, breadth, upright)
    if tint:
        deck = pygame.transform.grayscale(deck)
        deck.fill((110, 110, 110), special_flags=pygame.BLEND_RGB_ADD)
        deck.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    drop = max(1, breadth // 4)
    sprite = Surface((size[0] + drop, size[1] + drop), pygame.SRCALPHA)
    sprite.blit(shapes.box(size, drop, art.SHADOW), (drop, drop))
    sprite.blit(deck, deck.get_rect(center=(size[0] // 2, size[1] // 2)))
    return sprite


@cached_sprite
def island(radius: int, variant: int, mood: Mood, number: int | None) -> Surface:
    sprite = art.island(radius, variant, mood).copy()
    text = str(number or "?")
    size = round(radius * (1.14 if radius > 24 else 1.5) * 0.8 ** (len(text) - 1))
    if mood is not Mood.DONE:
        return stamped(sprite, text, size)
    numeral = outlined(text, round(0.85 * size), _FINISHED_NUMBER)
    sprite.blit(numeral, numeral.get_rect(center=sprite.get_rect().center))
    return sprite


@cached_sprite
def _cross_sprite(radius: int, colour: Colour) -> Surface:
    """Return a bare cross, since anything round could be taken for an island."""
    side = max(9, round(0.9 * radius))
    line, sprite = max(2, round(side / 5)), Surface((side, side), pygame.SRCALPHA)
    for ink, inset in ((INK, 0), (colour, max(1, side // 14))):
        bar = shapes.box(
            (round(1.2 * side) - 2 * inset, line + 2 * (max(1, side // 14) - inset)), line, paint(ink)
        )
        for angle in (45, -45):
            stamp(sprite, pygame.transform.rotozoom(bar, angle, 1), side / 2, side / 2)
    return sprite


@cached_sprite
def _limit_sprite(radius: int, text: str, colour: Colour) -> Surface:
    sprite = shapes.disc(max(7, 0.54 * radius), paint(INK), paint(colour), radius / 18).copy()
    words = written(text, Face.BODY, round(sprite.height * 0.66), colour)
    sprite.blit(words, words.get_rect(center=sprite.get_rect().center))
    return sprite


@cached_sprite
def _padlock(radius: int) -> Surface:
    sprite = shapes.disc(
        max(6, 0.44 * radius, min(10, 0.6 * radius)), paint(CREAM), paint(INK), radius / 18
    ).copy()
    lock = icon("lock", round(sprite.width * 0.74), INK)
    sprite.blit(lock, lock.get_rect(center=sprite.get_rect().center))
    return sprite


@cached_sprite
def _brackets(radius: int) -> Surface:
    """Return the four corners of a frame round an island, which leave its bridges free."""
    line, rim = max(3, round(radius**0.55)), max(1, radius // 20)
    side = 2 * (round(1.16 * radius) + line + rim)
    sprite = shapes.box((side, side), 2 * line, CLEAR, paint(INK), line + 2 * rim).copy()
    sprite.blit(shapes.box((side - 2 * rim,) * 2, 2 * line - rim, CLEAR, paint(WHITE), line), (rim, rim))
    for gap in ((side, radius), (radius, side)):
        sprite.fill(CLEAR, Rect((0, 0), gap).move_to(center=sprite.get_rect().center))
    return sprite


def thumbnail(position: Position, size: tuple[int, int]) -> Surface:
    puzzle = position.puzzle
    side = max(2, int(min(size[0] / (puzzle.width + 0.8), size[1] / (puzzle.height + 0.8))))
    geometry = Geometry(puzzle, Lattice(puzzle.width, puzzle.height, side, (round(0.4 * side),) * 2))
    frame = geometry.lattice.rect.inflate(2 * round(0.4 * side), 2 * round(0.4 * side))
    picture = Surface(frame.size, pygame.SRCALPHA)
    if geometry.radius >= _SMALLEST_NUMBERED:
        picture.fblits(whole(geometry, position))
    else:
        speck = shapes.disc(geometry.radius, (126, 184, 92, 255), (234, 214, 160, 255))
        picture.fblits([placed(speck, centre) for centre in geometry.centres])
    return (
        picture
        if frame.width <= size[0] and frame.height <= size[1]
        else pygame.transform.smoothscale(picture, frame.fit((0, 0), size).size)
    )
