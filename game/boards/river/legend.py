"""The rules of a level as rows of small pictures: who does what to whom, and who keeps the peace."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from effects.drawing.colour import Colour
from effects.drawing.sprite_cache import cached_sprite
from game.art.paint import stamp
from game.boards.river.art import feelings, marks
from game.boards.river.art.figures import DRAWINGS
from game.model.language import translated
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.fonts import Face
from game.ui.layout import Layout
from game.ui.text import CENTRE, LEFT, fitted
from game.ui.theme import INK, Paint
from game.ui.widgets import PANEL_RADIUS, Action, Button, Touch
from solver.messages import Message, say, say_counted
from solver.river.rules import Puzzle, Role, Verb
from solver.river.words import rules_text

_ROW, _PADDING = 46, 9
"""The greatest height of a row, and the panel's padding, in design units."""
_PITCH = 1.14
"""The distance from row to row, in figures, which also measure the widths of words and groups."""
_STRIP: Paint = (226, 238, 214, 255)
_UNLESS = say("unless")
_VERBS: dict[Verb, Message] = {
    "eats": say_counted("eats", "eat"),
    "scolds": say_counted("scolds", "scold"),
    "robs": say_counted("robs", "rob"),
    "courts": say_counted("courts", "court"),
}
_VERBS_IF_MORE: dict[Verb, Message] = {
    "eats": say_counted("eats, if more", "eat, if more"),
    "scolds": say_counted("scolds, if more", "scold, if more"),
    "robs": say_counted("robs, if more", "rob, if more"),
    "courts": say_counted("courts, if more", "court, if more"),
}
"""The captions between two pictures, whose count is that of those who do it."""


class Row(NamedTuple):
    who: tuple[Role, ...]
    verb: Verb | None
    """What they do, or None for the row of those who can row."""
    word: str
    whom: tuple[Role, ...] = ()
    guards: tuple[Role, ...] = ()

    @property
    def width(self) -> float:
        """The row's width, in figures."""
        words = _word_width(self.word) + (_word_width(_UNLESS) if self.guards else 0)
        return sum(map(_group_width, (self.who, self.whom, self.guards))) + words + 0.2


@lru_cache(maxsize=4)
def rows(puzzle: Puzzle) -> tuple[Row, ...]:
    """Return the rows. Rules that differ only in their prey share one, then those only in who threatens."""
    roles = {role.name: role for role in puzzle.roles}
    prey: dict[tuple[str, Verb, bool, tuple[str, ...]], list[str]] = {}
    for threat in puzzle.threats:
        key = threat.eater, puzzle.verb_of(threat), threat.by_outnumbering, threat.guards
        prey.setdefault(key, []).append(threat.prey)
    eaters: dict[tuple[Verb, bool, tuple[str, ...], tuple[str, ...]], list[str]] = {}
    for (eater, verb, by_outnumbering, guards), names in prey.items():
        eaters.setdefault((verb, by_outnumbering, tuple(names), guards), []).append(eater)
    found = []
    for (verb, by_outnumbering, prey_names, guards), names in eaters.items():
        who, whom, unless = (tuple(roles[name] for name in group) for group in (names, prey_names, guards))
        word = (_VERBS_IF_MORE if by_outnumbering else _VERBS)[verb].of(
            count=sum(role.number for role in who)
        )
        found.append(Row(who, verb, word, whom, unless))
    rowers = tuple(role for role in puzzle.roles if role.rows)
    if len(rowers) < len(puzzle.roles):
        found.append(Row(rowers, None, say("can row")))
    return tuple(found)


@dataclass
class Legend(Button):
    """The panel of pictures. A press turns it over to the same rules in words."""

    sprite: Surface | None = None
    radius: float = PANEL_RADIUS

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        theme = canvas.layout.theme
        canvas.box(self.rect, self.radius, theme.panel, theme.panel_edge, shadow=12)
        if touch.hover:
            canvas.box(self.rect, self.radius, theme.button_hover, opacity=0.3 * touch.hover)
        if self.sprite:
            canvas.put(self.sprite, self.rect.center)


def panel(layout: Layout, room: Rect, puzzle: Puzzle, turn: Action, figure_side: int | None) -> Legend:
    """Return the legend, atop `room`. It is blank until the board has painted its figures, of this side."""
    padding = 2 * layout.px(_PADDING)
    inside = room.width - padding, room.height - padding
    sprite: Surface | None
    if turn.on:
        text, words = translated(rules_text(puzzle)), (inside[0] - padding // 2, inside[1])
        sprite = _words(text, layout.text_px(18), layout.theme.text, words)
        height = sprite.height
    else:
        columns, side = _arrangement(rows(puzzle), inside, layout.text_px(_ROW))
        height = round(_PITCH * side * math.ceil(len(rows(puzzle)) / columns))
        sprite = None
        if figure_side:
            sprite = _pictures(puzzle, (inside[0], height), columns, side, figure_side, translated(_UNLESS))
    return Legend(Rect(room.topleft, (room.width, height + padding)), turn, sprite=sprite)


@cached_sprite
def _words(text: str, size: int, colour: Colour, room: tuple[int, int]) -> Surface:
    sprite = fitted(text, Face.BODY, size, colour, room, LEFT, True)
    return sprite.subsurface(sprite.get_rect().clip((0, 0), room)).copy()


def _arrangement(lines: Sequence[Row], room: tuple[int, int], largest: int) -> tuple[int, int]:
    """Return the number of columns that allows the largest figures, and their side."""
    widest = max(row.width for row in lines)

    def side_with(columns: int) -> int:
        down = room[1] / math.ceil(len(lines) / columns) / _PITCH
        return max(4, int(min(largest, room[0] / columns / widest, down)))

    columns = max(range(1, 5), key=side_with)
    return columns, side_with(columns)


@cached_sprite
def _pictures(
    puzzle: Puzzle, size: tuple[int, int], columns: int, side: int, figure_side: int, _word: str
) -> Surface:
    """Paint the rows on pale strips, where dark figures show too. `_word` keys the cache by language."""
    picture, width = Surface(size, pygame.SRCALPHA), size[0] // columns
    small = {
        role: pygame.transform.smoothscale(marks.portrait(puzzle, role, figure_side), (side, side))
        for role in puzzle.roles
    }
    for number, row in enumerate(rows(puzzle)):
        down, column = divmod(number, columns)
        x, y = (column + 0.5) * width, (down + 0.5) * _PITCH * side
        strip = width - (2 if columns > 1 else 0), round(1.06 * side)
        stamp(picture, shapes.box(strip, side // 5, _STRIP), x, y)
        _paint_row(picture, row, small, x - row.width * side / 2, y)
    return picture


def _paint_row(picture: Surface, row: Row, small: Mapping[Role, Surface], x: float, y: float) -> None:
    side = small[row.who[0]].height

    def group(roles: Sequence[Role]) -> None:
        nonlocal x
        for rank, role in enumerate(roles):
            stamp(picture, small[role], x + (0.48 + rank * _step(roles)) * side, y)
        x += _group_width(roles) * side

    def word(text: str, emblem: Surface | None) -> None:
        nonlocal x
        width = _word_width(text) * side
        letters = fitted(text, Face.BODY, round(0.38 * side), INK, (round(width), side), CENTRE, False)
        stamp(picture, letters, x + width / 2, y + (0.26 * side if emblem else 0))
        if emblem:
            stamp(picture, emblem, x + width / 2, y - 0.2 * side)
        x += width

    half = round(0.54 * side)
    group(row.who)
    word(row.word, feelings.sign(row.verb, half) if row.verb else marks.oar(half))
    group(row.whom)
    if row.guards:
        word(_UNLESS, None)
        group(row.guards)


def _word_width(text: str) -> float:
    return 0.18 * len(translated(text)) + 0.12


def _step(group: Sequence[Role]) -> float:
    """Return the pitch within a group. Drawn figures may overlap, but a token's letters must show."""
    return 0.56 if all(role.name in DRAWINGS for role in group) else 0.8


def _group_width(group: Sequence[Role]) -> float:
    return 0.96 + _step(group) * (len(group) - 1) if group else 0
