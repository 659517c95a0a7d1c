"""One window, one clock and a stack of scenes. Tests drive it through `step`."""

from collections.abc import Iterable, Iterator
from functools import partial

import pygame

from effects.audio.sound import Sounds
from effects.drawing.colour import WHITE
from effects.drawing.sprite_cache import cached_sprite
from effects.render.renderer import Renderer
from effects.scenery import Point
from effects.stage import Stage
from game.background.jobs import Jobs
from game.model.commands import Command, Device
from game.model.language import LANGUAGES, speak
from game.model.settings import Settings
from game.scenes import documents
from game.scenes.actions import quit_action, rules_action
from game.scenes.navigator import Navigator
from game.scenes.scene import Scene
from game.scenes.services import Services
from game.scenes.thumbnails import Thumbnails
from game.shell.custody import Custody
from game.shell.graphics import Graphics
from game.shell.referee import Referee
from game.shell.routes import Routes
from game.shell.stack import SceneStack
from game.shell.system_language import system_language
from game.storage.store import Store
from game.ui import theme
from game.ui.canvas import Canvas, ease_out
from game.ui.controls import control_at, menu_prompts
from game.ui.double_click import DoubleClick
from game.ui.events import Event, Interrupted, Motion, Pinch, Press, Release, Stroke, Swipe
from game.ui.layout import Layout
from game.ui.overlay import Overlay
from game.ui.prompts import draw_prompts
from game.ui.screen import Screen
from game.ui.speaker import Speaker
from game.ui.text_field import TextField
from game.ui.toast import Toast
from game.ui.translator import Translator
from game.ui.widgets import Action, Widget
from solver.messages import say

_TRANSITION_SECONDS = 0.28
_FIRST_WIDGET_FRAME, _FIRST_BOARD_FRAME = 2, 3
"""The frames in which a new scene first draws these, so that no one frame has all the work."""
_STILL_WIDGET_SECONDS = 0.06
"""The time after which widgets that have not changed are described again, if no input comes first."""
_HOVER_STIR, _CLICK_RIPPLE, _CLICK_VOLUME = 0.15, 0.7, 0.6
"""How strongly the pointer stirs, ripples and sounds the open water, where 1 is a drag or a splash."""
_ARRIVAL_RISE = 14
"""How far a new scene's widgets rise into place, in design units."""
_STREAMS = Motion, Pinch, Swipe
"""The events that come many times a frame."""
_OUT_OF_SIGHT = pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN
_BACK_IN_SIGHT = pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN


class App:
    def __init__(
        self, graphics: Graphics, store: Store, jobs: Jobs, sounds: Sounds, language: str | None = None
    ) -> None:
        self.graphics = graphics
        self.store = store
        self.jobs = jobs
        self.sounds = sounds
        self.running = True
        self.minimised = False
        """Whether the window is out of sight. Then nothing moves, and nothing is drawn."""
        self._input = Translator()
        self._system_language = system_language()
        self.screen = Screen(self._wanted_layout(language), self._input.pads, language_for_this_run=language)
        speak(self.layout.language)
        cached_sprite.fit_to(self.layout.size)
        self._output = graphics.output
        self.stage = Stage(self.layout.size, graphics.quality)
        self.toast = Toast()
        self._widgets: list[Widget] = []
        self._widgets_age = 0.0
        """The seconds since they were described."""
        self._widgets_change = True
        self._overlay = Overlay()
        self.double_click = DoubleClick()
        self._last_pointer: Point | None = None
        self._stirring = False
        self._scene_age = 0.0
        self._scene_frames = 0
        self.stack = SceneStack(self._entered)
        self.go = Routes(self.stack, self._services, self.quit)
        self.custody = Custody(self.stack, self.go)
        self._referee = Referee(store, jobs, self.toast)
        self._follow_settings()
        self.go.to_title()
        self.custody.update()

    def _services(self, go: Navigator) -> Services:
        speaker = Speaker(self.sounds, self.screen)
        return Services(
            go,
            self.store,
            self.jobs,
            self.screen,
            self.stage,
            speaker,
            self.toast,
            Thumbnails(),
            self.graphics,
        )

    @property
    def window(self) -> pygame.Window:
        return self.graphics.output.window

    @property
    def layout(self) -> Layout:
        return self.screen.layout

    @property
    def scene(self) -> Scene:
        return self.stack.top

    @property
    def widgets(self) -> list[Widget]:
        """The top scene's widgets, as they are now."""
        if self._widgets_age:
            self._describe()
        return self._widgets

    @property
    def settings(self) -> Settings:
        return self.store.data.settings

    def step(self, dt: float, events: Iterable[pygame.Event]) -> None:
        """Run one frame: input, then time, then the picture."""
        self._follow_window()
        for event in _without_stale_motion(events):
            self._receive(event)
        for stroke in self.screen.pads.repeats(dt):
            self._deliver(stroke)
        if dropped := self._input.take_dropped():
            self.custody.when_inside(partial(self.go.to_document, *dropped))
        self.custody.update()
        if not self.custody.is_shut_out:
            self.jobs.deliver()
            self._referee.update()
            if wait := self.jobs.long_wait:
                self.toast.hold(wait)
        if self.graphics.notice:
            self.toast.say(self.graphics.notice)
            self.graphics.notice = ""
        if not self.minimised:
            self.graphics.follow_window(dt)
        self._follow_window()  # Input or the placement may have changed the settings or the size.
        self._follow_settings()
        self._widgets_age += dt
        self._input.wheel.update(dt)
        self.double_click.update(dt)
        if not self.minimised:
            self._update(dt)
            with self.graphics.frame():
                self.draw(self.graphics.output.renderer)
            self._follow_text_field()
            self.go.services.thumbnails.next_frame()
        if self._scene_age > _TRANSITION_SECONDS:
            self.screen.pads.open()

    def start_over(self, apology: str) -> None:
        """Go back to the title after an unexpected error."""
        self.jobs.cancel_all()
        self.stage.raining, self.stage.storm = False, 0
        self.go.to_title()
        self.go.to_notice(say("Sorry"), apology)

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        try:
            for scene in reversed(self.stack.scenes):
                scene.suspend()
        finally:
            self.screen.pads.close()
            self.graphics.close()
            self.store.close()

    def _follow_settings(self) -> None:
        self.stage.calm = self.settings.reduced_motion
        self.screen.pads.may_rumble = self.screen.device is Device.PAD and not self.settings.reduced_motion
        volumes = self.settings.effects_volume, self.settings.ambience_volume, self.settings.music_volume
        self.sounds.set_volumes(*(percent / 100 for percent in volumes))
        self.sounds.set_paused(self.minimised or not self.screen.focused)

    def _wanted_layout(self, language: str | None) -> Layout:
        colours = theme.HIGH_CONTRAST if self.settings.high_contrast else theme.STANDARD
        chosen = language or self.settings.language
        spoken = chosen if chosen in LANGUAGES else self._system_language
        return Layout(self.graphics.output.size, self.settings.text_size.scale, colours, spoken)

    def _follow_window(self) -> None:
        """Lay out anew if the window or the look has changed. A resize's events come in no fixed order."""
        layout = self._wanted_layout(self.screen.language_for_this_run)
        if self._output is not self.graphics.output:
            self._output = self.graphics.output
            self._interrupt()
        if layout != self.layout:
            self.screen.layout = layout
            speak(layout.language)
            cached_sprite.fit_to(layout.size)
            self._interrupt()
            self.scene.arrange()
            self._describe()
        self.stage.configure(layout.size, self.graphics.quality)

    def _follow_text_field(self) -> None:
        fields = (widget.rect for widget in self._widgets if isinstance(widget, TextField))
        points = (pygame.Rect([round(side / self._pixel_ratio) for side in rect]) for rect in fields)
        self._input.take_text(next(points, None))

    @property
    def _pixel_ratio(self) -> float:
        return self.graphics.output.size[0] / self.window.size[0]

    def _entered(self) -> None:
        self._scene_age = self._scene_frames = 0
        self._stirring = False
        self.screen.pads.stop_repeating()
        self.toast.outdate()
        self.go.opening.cancel()
        self._describe()

    def _describe(self) -> None:
        widgets = [*self.scene.widgets(), *self.custody.widgets()]
        self._widgets, self._widgets_age, self._widgets_change = widgets, 0, widgets != self._widgets

    def _interrupt(self) -> None:
        self._stirring = False
        self.stack.interrupt()

    def _receive(self, raw: pygame.Event) -> None:
        match raw.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWFOCUSGAINED:
                self.screen.focused = raw.type == pygame.WINDOWFOCUSGAINED
                if not self.screen.focused:
                    self.scene.focus_lost()
                self._interrupt()
            case change if change in _OUT_OF_SIGHT + _BACK_IN_SIGHT:
                self.minimised = change in _OUT_OF_SIGHT
                self._interrupt()
            case _ if self.screen.device is Device.PAD and self.screen.pads.is_lost(raw):
                self._interrupt()
                self.scene.pause()
                self.toast.say(say("The controller is unplugged."))
                self._take_up(Device.DESK)
        for event in self._input.translate(raw, self._pixel_ratio, self.layout.size):
            self._take_up(self._input.device)
            self._deliver(event)

    def _take_up(self, device: Device) -> None:
        """Change to another device. A pad needs no pointer, and may not keep the desktop awake by itself."""
        if device is not self.screen.device:
            self.screen.device = self._input.device = device
            pygame.mouse.set_visible(device is not Device.PAD)
            pygame.display.set_allow_screensaver(device is not Device.PAD)

    def _deliver(self, event: Event) -> None:
        self._dispatch(event)
        if not isinstance(event, _STREAMS):
            self._describe()

    def _dispatch(self, event: Event) -> None:
        scene = self.scene
        if isinstance(event, Press):
            control = control_at(event.at, self.widgets)
            target = control and (scene, control.identity)
            if self.double_click.goes_astray(event, target, self.layout.scale):
                return
        scene.notice(event)
        widgets = self._widgets if isinstance(event, _STREAMS) else self.widgets
        taken = scene.controls.handle(event, widgets, navigable=scene.navigable)
        if not (taken or (scene.controls.has_keys and isinstance(event, Stroke))):
            scene.controls.has_keys &= not isinstance(event, Press)
            taken = scene.handle(event)
        match event:
            case Stroke() if not taken:
                actions = (*scene.shortcuts(), *self._shortcuts())
                if action := next(
                    (each for each in actions if event.means(each.command) and each.enabled), None
                ):
                    action.run()
            case Press(at) if not taken:
                self._stirring = True
                self.stage.ripple(at, _CLICK_RIPPLE)
                self.go.services.speaker.play("plop", _CLICK_VOLUME, at)
            case Release():
                self._stirring = False
            case Interrupted():
                self._stirring, self._last_pointer = False, None
            case Motion(at):
                if self._last_pointer and not taken:
                    self.stage.stir(self._last_pointer, at, 1.0 if self._stirring else _HOVER_STIR)
                self._last_pointer = at

    def _shortcuts(self) -> list[Action]:
        actions = [
            Action(say("Back"), self.scene.back, command=Command.BACK, id="back"),
            Action(
                say("Full screen"), self.graphics.switch_fullscreen, command=Command.FULL_SCREEN, id="screen"
            ),
            Action(say("Pause"), self.scene.pause, command=Command.PAUSE, id="pause"),
            quit_action(self.go),
        ]
        if self.scene.is_played:
            actions.append(
                Action(
                    say("Tools"), self.scene.controls.switch_keys, command=Command.TO_BUTTONS, id="to buttons"
                )
            )
        if not self.scene.is_modal:
            actions.append(rules_action(self.go))
            if not self.scene.controls.is_typing(self.widgets):
                actions += documents.opening_actions(self.go.services)
        return actions

    def _update(self, dt: float) -> None:
        self._scene_frames += 1
        self._scene_age += dt if self._scene_frames > _FIRST_BOARD_FRAME else 0
        self.scene.controls.update(dt, self._widgets)
        self.scene.update(dt)
        self.toast.update(dt)
        self._follow_place()
        self.sounds.set_liveliness(self.scene.liveliness)
        self.sounds.update()
        self.stage.set_scenery(self.scene.scenery())
        self.stage.set_bodies(self.scene.bodies())
        self.stage.update(dt * self.scene.pace)

    def _follow_place(self) -> None:
        place = self.stack.host.place
        self.stage.set_place(place, self.scene.gifts)
        self.stage.pointer = self._last_pointer if self.screen.focused else None
        self.sounds.set_music(place.music)

    def draw(self, renderer: Renderer) -> None:
        canvas = Canvas(renderer, self.layout)
        arrival = ease_out(self._scene_age / _TRANSITION_SECONDS)
        rise = 0 if self.settings.reduced_motion else (1 - arrival) * self.layout.px(_ARRIVAL_RISE)
        self.stage.draw_water(renderer)
        if self._scene_frames >= _FIRST_BOARD_FRAME:
            is_lit = self.scene.takes_light and not self.settings.high_contrast
            with renderer.lit_by(self.stage.place.light if is_lit else WHITE):
                self.scene.draw(canvas.moved(*self.stage.shake, arrival))
        self.stage.draw_spray(renderer)
        self.scene.draw_over_spray(canvas)
        if self._widgets_change or self._widgets_age > _STILL_WIDGET_SECONDS:
            self._describe()
        scene = self.scene
        if self._scene_frames >= _FIRST_WIDGET_FRAME:
            rising = canvas.moved(0, rise, arrival)
            scene.controls.draw(rising, self._overlay, self._widgets, navigable=scene.navigable)
            if self.screen.device is Device.PAD:
                draw_prompts(rising, menu_prompts(self._widgets) if scene.navigable else scene.prompts())
        self.toast.draw(canvas, self.scene.toast_room())


def _without_stale_motion(events: Iterable[pygame.Event]) -> Iterator[pygame.Event]:
    """Keep only the last of each run of mouse movements. A gaming mouse reports 16 times a frame."""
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
