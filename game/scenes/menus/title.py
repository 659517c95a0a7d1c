"""The first screen."""

import random
from collections.abc import Callable
from datetime import date
from functools import partial
from itertools import chain, repeat
from typing import Any

import pygame
from pygame import Rect

from effects.drawing.sprite_cache import cached_sprite
from effects.stage import Stage
from game.art import millrace
from game.art.icons import icon, star
from game.kinds.registry import KINDS
from game.model.chosen import ChosenPuzzle, campaign_levels
from game.model.commands import ORDINALS, Command
from game.model.daily import streak
from game.model.journey import Standing
from game.model.kind import Kind
from game.model.millrace import scores
from game.model.origin import Source
from game.model.shelf import name_of
from game.scenes.actions import quit_action, rules_action, settings_action, shelf_action
from game.scenes.scene import Scene
from game.scenes.services import Services
from game.scenes.thumbnails import emblem_code
from game.storage import progress
from game.ui.blocks import button_row
from game.ui.canvas import Canvas
from game.ui.fonts import Face
from game.ui.text import LEFT, outlined
from game.ui.theme import AMBER, CREAM
from game.ui.widgets import Action, Button, Card, Label, Picture, Widget
from solver.messages import laid_out, say

_NAME = "Millpond"
_LOGO_RIM = (16, 66, 80)
_FIRST_DROP_SECONDS, _SECONDS_BETWEEN_DROPS = 0.4, 2.2
_DROP_STRENGTHS = 0.3, 0.8


@cached_sprite
def _letter(letter: str, size: int) -> pygame.Surface:
    """Paint a letter with a soft shadow down and to the right, as if it lay on the water."""
    face, blur = outlined(letter, size, CREAM, _LOGO_RIM), max(2, size // 16)
    shadow = pygame.Surface((face.width + 2 * blur, face.height + 2.6 * blur), pygame.SRCALPHA)
    shadow.blit(face, (blur, 1.6 * blur))
    shadow.fill((0, 0, 0, 110), special_flags=pygame.BLEND_RGBA_MULT)
    sprite = pygame.transform.box_blur(pygame.transform.box_blur(shadow, blur // 2), blur // 2)
    sprite.blit(face)
    return sprite


def _draw_logo(canvas: Canvas, rect: Rect, stage: Stage) -> None:
    """Draw the game's name, in which each letter floats by itself."""
    size = round(rect.height * 0.82)
    faces = [outlined(letter, size, CREAM, _LOGO_RIM) for letter in _NAME]
    letters = [_letter(letter, size) for letter in _NAME]
    x, baseline = rect.centerx - sum(face.width for face in faces) / 2, rect.top + 0.92 * size
    centres = []
    for letter, face, shadowed in zip(_NAME, faces, letters, strict=True):
        descent = 0.22 * size if letter == "p" else 0
        centres.append(shadowed.get_frect(topleft=(x, baseline + descent - face.height)).center)
        x += face.width
    for shadowed, centre, sway in zip(letters, centres, stage.sway(centres), strict=True):
        canvas.put_afloat(shadowed, centre, sway)


class Title(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._until_drop = _FIRST_DROP_SECONDS
        self._logo = Rect(0, 0, 0, 0)

    def back(self) -> None:
        """Lead the focus to Quit, since Esc pressed once too often must not end the game."""
        self.controls.focus, self.controls.by_keyboard = "quit", True

    def update(self, dt: float) -> None:
        self._until_drop -= dt
        if self._until_drop < 0 and not self.settings.reduced_motion:
            self._until_drop = random.expovariate(1 / _SECONDS_BETWEEN_DROPS)
            width, height = self.layout.size
            self.services.stage.ripple(
                (random.uniform(0, width), random.uniform(0, height)), random.uniform(*_DROP_STRENGTHS)
            )

    def draw(self, canvas: Canvas) -> None:
        _draw_logo(canvas, self._logo, self.services.stage)

    def _choose(self, kind: Kind[Any]) -> None:
        """Open a kind's map. A newcomer goes straight on to the first lesson."""
        self.go.to_levels(kind)
        data = self.services.store.data
        if not any(name == kind.name for name, _ in (*data.results, *data.attempts)):
            self.go.to_puzzle(ChosenPuzzle(kind, campaign_levels(kind)[0].code, Source.CAMPAIGN))

    def _continue(self, latest: ChosenPuzzle) -> None:
        """Open the latest puzzle over the screen that it came from, so that leaving it leads there."""
        if latest.day:
            self.go.to_daily()
        elif latest.origin is Source.FREE:
            self.go.to_shelf()
        else:
            self.go.to_levels(latest.kind)
        self.go.to_puzzle(latest)

    def widgets(self) -> list[Widget]:
        services, layout = self.services, self.layout
        latest = progress.latest(services.store)
        cards = len(KINDS) + 1
        logo_height, cards_height = 160.0, 130.0 * cards if layout.portrait else 272.0
        buttons_height = 236 if latest else 168
        # Where the window is too low, the name and the cards give way, and the buttons keep their size.
        share = min(1, (layout.page.height / layout.scale - buttons_height) / (logo_height + cards_height))
        logo_height, cards_height = share * logo_height, share * cards_height
        width = 620 if layout.portrait else 265 * cards
        rest = layout.centred(width, logo_height + cards_height + buttons_height)
        self._logo = layout.cut_top(rest, logo_height, gap=22)
        widgets: list[Widget] = []
        if latest:
            action = Action(
                say("Continue: {name}", name=name_of(services.store.data, latest)),
                partial(self._continue, latest),
                "play",
                Command.CONTINUE,
                id="continue",
            )
            widgets.append(
                Button(layout.centred(440, 54, layout.cut_top(rest, 54, gap=14)), action, primary=True)
            )
        shape = (1, cards) if layout.portrait else (cards, 1)
        *cells, last = layout.grid(layout.cut_top(rest, cards_height, gap=14), *shape, gap=14)
        digits = chain(ORDINALS, repeat(None))
        widgets += map(self._kind_card, cells, KINDS.values(), digits)
        widgets.append(self._millrace_card(last, next(digits)))
        days = streak(services.store.data, date.today())
        modes = [
            Action(
                say("Rush"),
                services.go.to_rush_lobby,
                "rush",
                Command.RUSH,
                say("Against the clock"),
                id="rush",
            ),
            Action(
                say("Daily · {days}", days=days) if days else say("Daily"),
                services.go.to_daily,
                "daily",
                Command.DAILY,
                say("Today's puzzles"),
                id="daily",
            ),
            Action(say("Pond"), services.go.to_pond, "pond", Command.POND, say("Only water"), id="pond"),
            shelf_action(self.go),
        ]
        widgets += button_row(layout, layout.cut_top(rest, 58, gap=14), modes, gap=14)
        others = [rules_action(services.go), settings_action(services.go), quit_action(services.go)]
        return widgets + button_row(layout, layout.centred(480, 44, rest), others)

    def _kind_card(self, rect: Rect, kind: Kind[Any], command: Command | None) -> Card:
        standing = Standing.in_campaign(self.services.store.data, kind)
        return self._card(
            rect,
            Action(kind.title, partial(self._choose, kind), command=command, id=kind.name),
            kind.tagline,
            lambda room: self.services.thumbnails.widget(room, kind, emblem_code(kind)),
            (star(self.layout.px(22), standing.stars > 0), f"{standing.stars} / {3 * standing.levels}"),
        )

    def _millrace_card(self, rect: Rect, command: Command | None) -> Card:
        best = scores.best(self.services.store.data.runs.values(), None, self.settings.slower_stream)
        return self._card(
            rect,
            Action(say("Millrace"), self.go.to_millrace, command=command, id="millrace"),
            say("Blast the mines, save the mill"),
            lambda room: Picture(room, millrace.picture(room.size)),
            (
                icon("flag", self.layout.px(20), AMBER),
                laid_out("{points:,}", points=best.points) if best else say("Arcade"),
            ),
        )

    def _card(
        self,
        rect: Rect,
        action: Action,
        tagline: str,
        picture: Callable[[Rect], Picture],
        tally: tuple[pygame.Surface, str],
    ) -> Card:
        layout, rest = self.layout, self.layout.inset(rect, 14)
        room = layout.cut_left(rest, 190) if layout.portrait else layout.cut_top(rest, 154)
        line = min(24, 0.3 * rest.height / layout.scale)
        foot = layout.centred(90, line, layout.cut_bottom(rest, line, gap=2))
        content = (
            picture(room),
            Label(layout.cut_bottom(rest, line, gap=0), tagline, 17, muted=True),
            Label(rest, action.label, 27, Face.DISPLAY),
            Picture(layout.cut_left(foot, 26, gap=4), tally[0]),
            Label(foot, tally[1], 17, align=LEFT),
        )
        return Card(rect, action, content=content)
