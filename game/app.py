"""One window, one clock and a stack of scenes. Tests drive it through `step`."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import pygame

from effects.audio.sound import Sounds
from effects.quality import Governor, Quality
from effects.render.cpu.renderer import CpuRenderer
from effects.scenery import Point
from effects.sprite_cache import cached_sprite
from effects.stage import Stage
from game import display
from game.jobs import Errand, Jobs
from game.kind import Order
from game.scenes import documents
from game.scenes.help import Help
from game.scenes.notice import Notice
from game.scenes.scene import Scene
from game.scenes.thumbnails import Thumbnails
from game.scenes.title import Title
from game.storage.records import AUTOMATIC, TEXT_SIZES, Settings
from game.storage.store import Store
from game.ui import theme
from game.ui.canvas import Canvas, ease_out
from game.ui.events import Event, Interrupted, Key, Motion, Press, Release, Translator
from game.ui.layout import Layout
from game.ui.overlay import Overlay
from game.ui.toast import Toast
from game.ui.widgets import Action, Widget

_TRANSITION_SECONDS = 0.28
_FIRST_WIDGET_FRAME, _FIRST_BOARD_FRAME = 2, 3
"""A new scene lays out its shores, its widgets and its pieces in a frame each, before it fades in."""
_HOVER_STIR = 0.15


class App:
    def __init__(self, window: pygame.Window, store: Store, jobs: Jobs, sounds: Sounds, *, fullscreen: bool):
        self.window = window
        self.store = store
        self.jobs = jobs
        self.opening = Errand(jobs)
        """A file or a paste being read. The player gives up on it by going to another scene."""
        self.sounds = sounds
        self.fullscreen = fullscreen
        self.running = True
        self.focused = True
        self.minimised = False
        self.toast = Toast()
        self.quit_action = Action("Quit", self.quit, "quit", ("ctrl+q",), "Quit Millpond")
        self.thumbnails = Thumbnails()
        self.folder = Path.home()
        """Where the file picker was last."""
        self.saved_names: dict[str, str] = {}
        """What was last typed to save a file, by the file's prefix."""
        self.orders: dict[str, Order] = {}
        """What was last generated, by kind."""
        self.layout = self._wanted_layout()
        self._governor = Governor()
        self.stage = Stage(self.layout.size, self.quality)
        self.renderer = CpuRenderer(window.get_surface())
        self._overlay = Overlay()
        self._input = Translator()
        self._last_pointer: Point | None = None
        self._stirring = False
        self._scene_age = 0.0
        self._scene_frames = 0
        self.widgets: list[Widget] = []
        """The top scene's, as last described."""
        self.scenes: list[Scene] = [Title(self)]
        self._apply_settings()
        self._enter()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def settings(self) -> Settings:
        return self.store.data.settings

    def step(self, dt: float, events: Iterable[pygame.Event]) -> None:
        """One frame: input, then time, then the picture."""
        self._follow_window()
        for event in _without_stale_motion(events):
            self._receive(event)
        self.jobs.deliver()
        if self.store.notices and not isinstance(self.scene, Notice):
            self.push(Notice(self, "Saved data", self.store.notices.popleft()))
        self._follow_window()  # Input may have changed the settings or switched to full screen.
        if not self.minimised:
            self._update(dt)
            self._draw()

    def note_frame_time(self, seconds: float) -> None:
        if self.settings.quality == AUTOMATIC:
            self._governor.observe(seconds)

    def push(self, scene: Scene) -> None:
        self._interrupt()
        self.scene.suspend()
        self.scenes.append(scene)
        self._enter()

    def pop(self, count: int = 1) -> None:
        self._interrupt()
        for _ in range(min(count, len(self.scenes) - 1)):
            scene = self.scenes.pop()
            scene.errand.cancel()
            scene.leave()
        self._enter()

    def put_away_puzzle(self) -> None:
        """Before another is opened: leave the scene that holds a puzzle, and all above it."""
        places = [place for place, scene in enumerate(self.scenes) if scene.holds_puzzle]
        if places:
            self.pop(len(self.scenes) - places[0])

    def start_over(self, notice: Notice) -> None:
        """After an unexpected error, when the scenes on the stack cannot be trusted even to leave."""
        self.jobs.cancel_all()
        self.scenes[:] = [Title(self), notice]
        self._enter()

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        try:
            for scene in reversed(self.scenes):
                scene.quit()
        finally:
            self.store.close()

    def change_setting(self, name: str, value: Any) -> None:
        self.store.change_setting(name, value)
        self._apply_settings()

    def switch_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen
        self.store.change_setting("fullscreen", self.fullscreen)
        display.set_fullscreen(self.window, self.fullscreen)

    def _apply_settings(self) -> None:
        self.stage.calm = self.settings.reduced_motion
        self.sounds.set_volumes(self.settings.effects_volume / 100, self.settings.ambience_volume / 100)

    @property
    def quality(self) -> Quality:
        return (
            self._governor.quality if self.settings.quality == AUTOMATIC else Quality(self.settings.quality)
        )

    def _wanted_layout(self) -> Layout:
        colours = theme.HIGH_CONTRAST if self.settings.high_contrast else theme.STANDARD
        return Layout(self.window.get_surface().size, TEXT_SIZES[self.settings.text_size], colours)

    def _follow_window(self) -> None:
        """A resize sends several events in no fixed order, so the size is compared instead."""
        layout = self._wanted_layout()
        if layout != self.layout:
            if layout.size != self.layout.size:
                self._governor = Governor()
            self.layout = layout
            cached_sprite.fit_to(layout.size)
            self._interrupt()
            self.scene.arrange()
            self.widgets = self.scene.widgets()
        self.stage.configure(layout.size, self.quality)

    def _enter(self) -> None:
        self._scene_age = self._scene_frames = 0
        self.toast.outdate()
        self.opening.cancel()
        self.scene.controls.by_keyboard = any(scene.controls.by_keyboard for scene in self.scenes[-2:])
        self.scene.arrange()
        self.widgets = self.scene.widgets()

    def _interrupt(self) -> None:
        self._stirring = False
        self.scene.controls.handle(Interrupted(), (), navigable=False)
        self.scene.handle(Interrupted())

    def _receive(self, raw: pygame.Event) -> None:
        match raw.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWFOCUSGAINED:
                self.focused = raw.type == pygame.WINDOWFOCUSGAINED
                self._interrupt()
            case pygame.WINDOWMINIMIZED | pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWSHOWN:
                self.minimised = raw.type == pygame.WINDOWMINIMIZED
                self.sounds.set_paused(self.minimised)
                self._interrupt()
            case pygame.DROPFILE:
                documents.open_file(self, Path(raw.file))
        for event in self._input.translate(raw, self.window.get_surface().width / self.window.size[0]):
            self._dispatch(event)
            if not isinstance(event, Motion):
                self.widgets = self.scene.widgets()

    def _dispatch(self, event: Event) -> None:
        scene = self.scene
        taken = scene.controls.handle(event, self.widgets, navigable=scene.navigable) or scene.handle(event)
        match event:
            case Key(chord) if not taken:
                actions = (*scene.shortcuts(), *self._shortcuts())
                if action := next((each for each in actions if chord in each.keys and each.enabled), None):
                    action.run()
            case Press(at) if not taken:
                self._stirring = True
                self.stage.ripple(at, 0.7)
                self.sounds.play("plop", 0.6, self.pan(at))
            case Release():
                self._stirring = False
            case Motion(at):
                if self._last_pointer and not taken:
                    self.stage.stir(self._last_pointer, at, 1.0 if self._stirring else _HOVER_STIR)
                self._last_pointer = at

    def pan(self, at: Point) -> float:
        """Where in the stereo field a sound made at this point belongs."""
        return min(max(1.4 * at[0] / self.layout.size[0] - 0.7, -1), 1)

    def _shortcuts(self) -> list[Action]:
        return [
            Action("Back", self.scene.back, keys=("esc",)),
            Action("Full screen", self.switch_fullscreen, keys=("f11", "alt+enter")),
            self.quit_action,
            Help.action(self, None),
            *documents.opening_actions(self),
        ]

    def _update(self, dt: float) -> None:
        self._scene_frames += 1
        self._scene_age += dt if self._scene_frames > _FIRST_BOARD_FRAME else 0
        self.scene.update(dt)
        self.scene.controls.update(dt)
        self.toast.update(dt)
        self.thumbnails.next_frame()
        self.sounds.update()
        self.stage.set_scenery(self.scene.scenery())
        self.stage.set_bodies(self.scene.bodies())
        self.stage.update(dt)

    def _draw(self) -> None:
        self.renderer.surface = self.window.get_surface()
        canvas = Canvas(self.renderer, self.layout)
        arrival = ease_out(self._scene_age / _TRANSITION_SECONDS)
        rise = 0 if self.settings.reduced_motion else (1 - arrival) * self.layout.px(14)
        self.stage.draw_water(self.renderer)
        if self._scene_frames >= _FIRST_BOARD_FRAME:
            self.scene.draw(canvas.moved(*self.stage.shake, arrival))
        self.stage.draw_spray(self.renderer)
        self.widgets, scene = self.scene.widgets(), self.scene
        if self._scene_frames >= _FIRST_WIDGET_FRAME:
            rising = canvas.moved(0, rise, arrival)
            scene.controls.draw(rising, self._overlay, self.widgets, navigable=scene.navigable)
        self.toast.draw(canvas, self.scene.toast_room())
        self.window.flip()


def _without_stale_motion(events: Iterable[pygame.Event]) -> Iterator[pygame.Event]:
    """A gaming mouse reports 16 times a frame. Of each run of reports, the last says it all."""
    motion = None
    for event in events:
        if event.type == pygame.MOUSEMOTION:
            motion = event
            continue
        if motion:
            yield motion
        motion = None
        yield event
    if motion:
        yield motion
