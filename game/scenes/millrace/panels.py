"""What Millrace shows besides the water: the score, the paddles, the way ahead, and the result."""

from collections.abc import Sequence

from game.art.emblems import emblem
from game.art.millrace import flame, paddle
from game.model.journey import title_of
from game.model.millrace.reaches import REACHES
from game.model.millrace.run import LONGEST_STREAK, PADDLES, Run
from game.model.millrace.supply import reach_of
from game.model.records import RunScore
from game.model.wording import date_text, facts_text
from game.ui.blocks import button_row
from game.ui.fonts import Face
from game.ui.layout import Layout
from game.ui.text import LEFT, RIGHT
from game.ui.theme import AMBER, GREEN, RED
from game.ui.widgets import Action, Bar, Button, IconButton, Label, Panel, Picture, Widget
from solver.messages import laid_out, say, say_counted

_FEW_PADDLES = 2
_PROGRESS_STEPS = 40
"""The steps in which the bar of a reach fills, so that it is seldom repainted."""


def status_bar(layout: Layout, run: Run, points: int, best: int, menu: Action) -> list[Widget]:
    rest = layout.cut_top(layout.inset(layout.window, 8), 52)
    button = IconButton(layout.cut_left(rest, 52), menu)
    score, paddles = layout.cut_left(rest, 330), layout.cut_right(rest, 200)
    way = layout.cut_left(rest, min(150, rest.width / layout.scale))
    in_score, in_way, in_paddles = (it.inflate(-layout.px(26), -layout.px(8)) for it in (score, way, paddles))
    flames = layout.grid(layout.cut_right(in_score, 66, gap=4), LONGEST_STREAK, gap=0)
    pips = layout.grid(in_paddles, PADDLES, gap=0)
    badge = layout.cut_left(in_way, 36, gap=6)
    progress = int(run.progress % 1 * _PROGRESS_STEPS) / _PROGRESS_STEPS
    to_beat = say("Best {points:,}", points=max(best, points)) if best else ""
    return [
        button,
        Panel(score),
        Label(layout.cut_right(in_score, 92), to_beat, 17,
              align=RIGHT, colour=GREEN if points > best > 0 else None, muted=True),
        Label(in_score, laid_out("{points:,}", points=points), 38, Face.DISPLAY, LEFT, AMBER),
        *(
            Picture(cell, flame(layout.px(26)), 1 if number < run.pool.streak else 0.18)
            for number, cell in enumerate(flames)
        ),
        Panel(way),
        Picture(badge, emblem(run.reach.place.name, badge.width)),
        Bar(layout.centred(200, 10, in_way), progress, AMBER),
        Panel(paddles, RED if run.paddles <= _FEW_PADDLES else None),
        *(
            Picture(pip, paddle(layout.px(32), True, 270), 1 if number < run.paddles else 0.16)
            for number, pip in enumerate(pips)
        ),
    ]  # fmt: skip


def choices(layout: Layout, actions: Sequence[Action]) -> list[Widget]:
    """Return the ways to play, which stand along the near bank before a run has begun."""
    row = layout.centred(190 * len(actions), 40).move_to(bottom=layout.window.bottom - layout.px(6))
    return button_row(layout, row, actions)


def result_card(
    layout: Layout, score: RunScore, points: int, best: int, again: Action, others: Sequence[Action]
) -> list[Widget]:
    """Return the result. `points` are those counted up so far, and `best` is from before this run."""
    panel = layout.centred(540, 436)
    rest = layout.inset(panel, 22)
    is_record = points > best
    title = say("A new best score!") if is_record else say("The run is over")
    total = laid_out("{points:,}", points=points)
    widgets: list[Widget] = [
        Panel(panel, AMBER if is_record else None),
        Label(layout.cut_top(rest, 36, gap=0), title, 28, Face.DISPLAY, colour=GREEN if is_record else None),
        Label(layout.cut_top(rest, 84, gap=0), total, 76, Face.DISPLAY, colour=AMBER),
    ]
    facts = [say("Longest chain: {longest_chain}", longest_chain=score.longest_chain)]
    if score.points <= best:
        facts.append(say("Best so far: {points:,}", points=best))
    elif best:
        facts.append(say("Previous best: {points:,}", points=best))
    row = layout.centred(400, 28, layout.cut_top(rest, 28, gap=14))
    widgets += map(Label, layout.grid(row, len(facts)), facts)
    for number, cell in enumerate(layout.grid(layout.cut_top(rest, 58, gap=4), len(REACHES))):
        side = layout.px(58 if number == score.reach % len(REACHES) else 44)
        widgets.append(
            Picture(cell, emblem(REACHES[number].place.name, side), 1 if number <= score.reach else 0.2)
        )
    return [
        *widgets,
        Label(layout.cut_top(rest, 28, gap=14), _furthest(score.reach), muted=True),
        Button(layout.cut_top(rest, 62), again, primary=True),
        *button_row(layout, rest, others),
    ]


def _furthest(reach: int) -> str:
    """Name the reach that a run came to."""
    place, lap = title_of(reach_of(reach).place), reach // len(REACHES) + 1
    return place if lap == 1 else say("{place}, round {lap}", place=place, lap=lap)


def result_line(score: RunScore) -> str:
    """Return the result as a line to send to a friend."""
    parts = [
        say("Millrace {day}", day=date_text(score.day)) if score.day else say("Millrace"),
        *([say("Slower stream")] if score.slower else []),
        say_counted("{count:,} point", "{count:,} points", count=score.points),
        say("Longest chain: {longest_chain}", longest_chain=score.longest_chain),
        _furthest(score.reach),
    ]
    return facts_text(*parts)
