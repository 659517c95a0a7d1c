"""What a Rush shows around the board: the time bar, the score, the combo and the pop-ups."""

import math
from dataclasses import dataclass

from pygame import Rect

from effects.drawing.colour import Colour
from game.art.icons import icon
from game.model.rush import LONGEST_COMBO, Rush
from game.model.wording import clock_text, solved_text
from game.ui.canvas import Canvas, overshoot
from game.ui.fonts import Face
from game.ui.layout import Layout
from game.ui.text import LEFT, RIGHT, outlined
from game.ui.theme import AMBER, CREAM, GREEN, RED
from game.ui.widgets import Bar, Label, Panel, Picture, Widget
from solver.messages import laid_out, say

LAST_SECONDS = 10
_POPUP_SECONDS, _POP_SECONDS = 1.5, 0.25
_WORRY_SECONDS = 30
_BAR_BEYOND_BEST = 1.2
"""How far the score's bar reaches, as a multiple of the score to beat."""


@dataclass
class Popup:
    text: str
    colour: Colour
    size: float
    """The height of the text, in design units."""
    age: float = 0.0

    def draw(self, canvas: Canvas, room: Rect, *, calm: bool) -> None:
        """Draw it as it pops up inside `room`, and fades."""
        left = 1 - self.age / _POPUP_SECONDS
        image = outlined(self.text, canvas.layout.px(self.size), self.colour)
        growth = (1 if calm else overshoot(self.age / _POP_SECONDS)) * min(1, room.width / image.width)
        if left > 0 and growth > 0:
            canvas.put(image, room.center, 4 * left, None if growth == 1 else 0, growth)


def time_bar(layout: Layout, rect: Rect, seconds: float, full: float) -> list[Widget]:
    rest = rect.inflate(-layout.px(28), -layout.px(18))
    colour = RED if seconds <= LAST_SECONDS else AMBER if seconds <= _WORRY_SECONDS else GREEN
    digits = Label(layout.cut_left(rest, 84), clock_text(math.ceil(seconds)), 34, Face.DISPLAY, LEFT, colour)
    digits.rect = digits.rect.inflate(0, layout.px(12))
    # In whole pixels, so that the bar is repainted only when it has moved.
    share = round(seconds / full * rest.width) / rest.width
    return [Panel(rect, RED if colour is RED else None), digits, Bar(rest, share, colour)]


def score_panel(layout: Layout, rect: Rect, rush: Rush, shown_points: int, best: int) -> list[Widget]:
    rest = layout.inset(rect, 14)
    score, combo = (
        layout.grid(rest, 2, gap=24) if layout.portrait else (layout.cut_top(rest, 116, gap=14), rest)
    )
    return [Panel(rect), *_score(layout, score, shown_points, best), *_combo(layout, combo, rush)]


def _score(layout: Layout, rest: Rect, points: int, best: int) -> list[Widget]:
    """Show the points above a bar, which has a flag at the score to beat."""
    caption, bar = layout.cut_bottom(rest, 22, gap=0), layout.cut_bottom(rest, 12, gap=0)
    widgets: list[Widget] = [
        Label(rest, laid_out("{points:,}", points=points), 54, Face.DISPLAY, colour=AMBER)
    ]
    if not best:
        return [*widgets, Label(caption.move_to(top=bar.top), say("Score"), 16, muted=True)]
    full, beaten = max(_BAR_BEYOND_BEST * best, points), points > best
    flag = Rect(0, 0, layout.px(22), layout.px(22)).move_to(
        midbottom=(bar.left + bar.width * best / full + layout.px(6), bar.bottom)
    )
    text = say("A new high score!") if beaten else say("To beat: {best:,}", best=best)
    return [
        *widgets,
        Bar(bar, points / full, GREEN if beaten else AMBER),
        Picture(flag, icon("flag", flag.height, CREAM)),
        Label(caption, text, 16, colour=GREEN if beaten else None),
    ]


def _combo(layout: Layout, rest: Rect, rush: Rush) -> list[Widget]:
    pips = layout.grid(layout.cut_bottom(rest, 18, gap=4), LONGEST_COMBO, gap=4)
    colour = RED if rush.combo == LONGEST_COMBO else AMBER
    solved = layout.cut_right(rest, 64, gap=4)
    return [
        Label(
            rest,
            say("Combo ×{combo}", combo=rush.combo),
            24,
            Face.DISPLAY,
            LEFT,
            colour if rush.combo > 1 else None,
        ),
        Label(solved, solved_text(rush.solved), 15, align=RIGHT, muted=True),
        *(Bar(pip, place < rush.combo, colour) for place, pip in enumerate(pips)),
    ]
