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
    """Whether a puzzle is played here. Only one such scene is on the stack at a time."""
    replaces_puzzle = False
    """Whether the scene that holds a puzzle is left, with all above it, before this one opens."""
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
        """The scene's slow work, which is cancelled when it leaves the stack."""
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
        """How lively the music is, from 0 to 1."""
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
        """Describe the widgets as they are now, in drawing and tabbing order."""
        return []

    def shortcuts(self) -> list[Action]:
        """Return the actions whose commands work here though their buttons are elsewhere."""
        return []

    def prompts(self) -> list[Prompt]:
        """Say what a pad does while it plays here, besides what the buttons show."""
        return []

    def arrange(self) -> None:
        """Fit into the window.

        This is called when the scene comes to the top, and when the layout changes.
        """

    def notice(self, event: Event) -> None:
        """Hear of any input, before a widget or `handle` takes it."""

    def handle(self, event: Event) -> bool:
        """Act on input that no widget took, and return whether it was used."""
        return False

    def update(self, dt: float) -> None:
        """Let time pass. Only the top scene is asked to."""

    def draw(self, canvas: Canvas) -> None:
        """Draw what lies between the water and the widgets."""

    def draw_over_spray(self, canvas: Canvas) -> None:
        """Draw what must be read even in the middle of a blast."""

    def toast_room(self) -> Rect:
        return self.layout.centred(640, ANY)

    def scenery(self) -> Scenery:
        return Scenery()

    def bodies(self) -> Sequence[Body]:
        return ()

    def pause(self) -> None:
        """Stop any clock that is running, behind a menu."""

    def focus_lost(self) -> None:
        """Answer the player's turning to another window."""

    def suspend(self) -> None:
        """Save what must not be lost, as the scene is covered or the game closes."""

    def renewed(self) -> "Scene":
        """Return the scene that takes this one's place once the saved data has been read anew."""
        return self

    def leave(self) -> None:
        """Tidy up after being taken off the stack."""

    def back(self) -> None:
        self.go.back()

    def closing(self, action: Action) -> Action:
        """Make an action that closes this scene first."""

        def run() -> None:
            self.go.back()
            action.run()

        return replace(action, run=run)

    def header(self, title: str, rest: Rect) -> list[Widget]:
        """Make a heading with a way back, cut from the top of `rest`."""
        strip = self.layout.cut_top(rest, 52, gap=14)
        back = Button(
            self.layout.cut_left(strip, 116), Action(say("Back"), self.back, "back", Command.BACK, id="back")
        )
        self.layout.cut_right(strip, 116)  # The heading stays in the middle.
        return [Heading(strip, title), back]
