"""A position on the water. A board turns input into a move, and shows what the rule decided."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from pygame import Rect, Surface

from effects.scenery import Body, Point, Scenery
from effects.stage import Stage
from game.model.kind import Assist, Hint, P, Review
from game.ui.blocks import Note
from game.ui.canvas import Canvas
from game.ui.events import Event
from game.ui.layout import Layout
from game.ui.prompts import Prompt
from game.ui.screen import Screen
from game.ui.speaker import Speaker
from game.ui.toast import Toast
from game.ui.widgets import Action, Widget


@dataclass(frozen=True)
class BoardServices:
    """All that a board may use beyond itself."""

    screen: Screen
    stage: Stage
    speaker: Speaker
    toast: Toast
    assist_on: Callable[[Assist], bool]


class Viewpoint(NamedTuple):
    """Where a board that is zoomed in is seen from."""

    zoom: int
    """The number of steps of zoom."""
    x: float
    y: float
    """The point in the middle of the view, as shares of the board's width and height."""


class View(ABC, Generic[P]):
    """What boards for playing and for editing have in common."""

    def __init__(self, services: BoardServices, position: P) -> None:
        self.services = services
        self.position = position
        self.acting_at: Point | None = None
        """Where the player last tried something, which is where a refusal appears."""

    @property
    def layout(self) -> Layout:
        return self.services.screen.layout

    @abstractmethod
    def arrange(self, area: Rect) -> None:
        """Fit into this part of the window. Called before anything else, and on every change of layout."""

    @abstractmethod
    def handle(self, event: Event) -> bool:
        """Take an event, and return whether it was used. A press that was not ripples the water."""

    @abstractmethod
    def update(self, dt: float) -> None: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def scenery(self) -> Scenery: ...

    def bodies(self) -> Sequence[Body]:
        return ()

    def tools(self) -> list[Action]:
        """Return the toolbar buttons of this kind's own."""
        return []

    def prompts(self) -> list[Prompt]:
        """Return what a pad does on the board just now."""
        return []

    def refuse(self, reason: str) -> None:
        self.services.toast.say(reason, self.acting_at)
        self.services.speaker.play("refuse", 1, self.acting_at)


class Board(View[P]):
    """A puzzle being played."""

    def __init__(self, services: BoardServices, position: P, submit: Callable[[str], bool]) -> None:
        """Offer moves to `submit`. If the rule allows one, `show` is called before it returns True."""
        super().__init__(services, position)
        self.submit = submit
        self.hint: Hint | None = None
        self.hint_stage = 0
        self.assists_allowed = True
        """Whether the board may show what a move would lead to. In a Rush it may not."""

    @staticmethod
    @abstractmethod
    def thumbnail(position: P, size: tuple[int, int]) -> Surface:
        """Return a small picture of the position, at most this large, on a clear ground."""

    @abstractmethod
    def show(self, position: P, move: str | None) -> None:
        """Take on a position: animate `move` if it led here, and otherwise just go there."""

    @property
    @abstractmethod
    def extent(self) -> Rect:
        """The part of the window that the puzzle takes up, which nothing should cover."""

    @property
    def explanation(self) -> str:
        """The words for the warning that the board is showing, if any."""
        return ""

    @property
    def note(self) -> Note | None:
        """What the player is in the middle of, with the buttons that end it."""
        return None

    @property
    def viewpoint(self) -> Viewpoint | None:
        """Where the board is seen from, or None while all of it is seen."""
        return None

    def look_from(self, viewpoint: Viewpoint | None) -> None:
        """Take up the view of an earlier visit."""

    @property
    def in_view(self) -> frozenset[int]:
        """The pieces that can be seen, if some cannot. A hint prefers them."""
        return frozenset()

    def needs_more_width(self, area: Rect) -> bool:
        """Return whether the puzzle is hard to read in this area, and less so in a wider one."""
        return False

    def legend(self, room: Rect, most: Rect) -> Widget | None:
        """Return pictures to replace the kind's remark, atop `room`. If need be they may take `most`."""
        return None

    @property
    @abstractmethod
    def busy(self) -> bool:
        """Whether a move is still being shown. Input never waits for this; the verdict does."""

    @abstractmethod
    def settle(self) -> None:
        """Bring the move being shown to its end at once."""

    @abstractmethod
    def gesture(self, move: str) -> tuple[Point, Point]:
        """Return where a drag starts and ends that makes this move, or the next part of it."""


class EditorBoard(View[P]):
    """A draft being edited. It submits each changed draft whole."""

    def __init__(self, services: BoardServices, draft: P, submit: Callable[[P], None]) -> None:
        super().__init__(services, draft)
        self.submit = submit
        self.review: Review | None = None

    @abstractmethod
    def show(self, draft: P) -> None: ...
