"""What the shell asks of a screen."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect

from effects.places.place import Life, Place
from effects.scenery import Body, Scenery
from game.background.jobs import JobSlot
from game.model.commands import Command, Device
from game.model.settings import Settings
from game.scenes.services import Services
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.events import Event
from game.ui.layout import ANY, Layout
from game.ui.prompts import Prompt
from game.ui.widgets import Action, Button, Heading, Widget
from solver.messages import say


class Scene:
    holds_puzzle = False
    """Only one such scene is on the stack at a time."""
    is_modal = False
    """Whether it keeps the player from opening anything over it."""
    keeps_place = False
    """Whether it is set in the place of the scene that it covers."""
    takes_light = False
    """Whether what it draws lies on the water, and so takes the colour of the place's light."""

    def __init__(self, services: Services) -> None:
        self.services = services
        self.go = services.go
        self.job = JobSlot(services.jobs)
        """Cancelled when the scene leaves the stack."""
        self.controls = Controls(partial(services.speaker.play, "click"), services.toast, services.screen)

    @property
    def layout(self) -> Layout:
        return self.services.screen.layout

    @property
    def settings(self) -> Settings:
        return self.services.store.data.settings

    @property
    def device(self) -> Device:
        return self.services.screen.device

    @property
    def is_played(self) -> bool:
        """Whether the keys and the pad play here, as on a board, rather than work the widgets."""
        return False

    @property
    def navigable(self) -> bool:
        """Whether they work the widgets just now."""
        return self.controls.has_keys or not self.is_played

    @property
    def liveliness(self) -> float:
        """Of the music, from 0 to 1."""
        return 0.0

    @property
    def pace(self) -> float:
        """How fast time passes on the water, where 1 is normal."""
        return 1.0

    @property
    def place(self) -> Place:
        """Where on the stream the scene is set."""
        return self.settings.chosen_place

    def campaign_place(self, place: Place) -> Place:
        return self.settings.chosen_place if self.settings.place_everywhere else place

    @property
    def gifts(self) -> Life:
        """What swims and floats here besides the place's own creatures."""
        return Life()

    def widgets(self) -> list[Widget]:
        """Asked for every frame, in drawing and tabbing order."""
        return []

    def shortcuts(self) -> list[Action]:
        """Actions whose commands work here though their buttons are elsewhere."""
        return []

    def prompts(self) -> list[Prompt]:
        """What a pad does while it plays here, besides what the buttons show."""
        return []

    def arrange(self) -> None:
        """The scene has come to the top, or the layout has changed."""

    def notice(self, event: Event) -> None:
        """Hear of any input, before a widget or `handle` takes it."""

    def handle(self, event: Event) -> bool:
        """Input that no widget took. True if it was used."""
        return False

    def update(self, dt: float) -> None:
        """Called only while the scene is on top."""

    def draw(self, canvas: Canvas) -> None:
        """Whatever lies between the water and the widgets."""

    def draw_over_spray(self, canvas: Canvas) -> None:
        """Whatever must be read even in the middle of a blast."""

    def toast_room(self) -> Rect:
        return self.layout.centred(640, ANY)

    def scenery(self) -> Scenery:
        return Scenery()

    def bodies(self) -> Sequence[Body]:
        return ()

    def pause(self) -> None:
        """Stop any clock that is running, behind a menu."""

    def focus_lost(self) -> None:
        """The player has turned to another window."""

    def suspend(self) -> None:
        """The scene is being covered, or the game is closing: save what must not be lost."""

    def renewed(self) -> "Scene":
        """The saved data has been read anew. Return the scene that takes this one's place."""
        return self

    def leave(self) -> None:
        """The scene has been taken off the stack."""

    def back(self) -> None:
        self.go.back()

    def closing(self, action: Action) -> Action:
        """The same action, done once this scene has closed."""

        def run() -> None:
            self.go.back()
            action.run()

        return replace(action, run=run)

    def header(self, title: str, rest: Rect) -> list[Widget]:
        """A heading with a way back, cut from the top of `rest`."""
        strip = self.layout.cut_top(rest, 52, gap=14)
        back = Button(
            self.layout.cut_left(strip, 116), Action(say("Back"), self.back, "back", Command.BACK, id="back")
        )
        self.layout.cut_right(strip, 116)  # The heading stays in the middle.
        return [Heading(strip, title), back]
