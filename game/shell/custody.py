"""Keeps the scenes in step with which window owns the saved data."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Rect

from effects.drawing.colour import Colour
from game.scenes.menus.door import Door
from game.scenes.menus.notice import Notice
from game.shell.routes import Routes
from game.shell.stack import SceneStack
from game.storage.store import Access
from game.ui.canvas import Canvas
from game.ui.fonts import Face
from game.ui.widgets import Action, Button, Widget
from solver.messages import say

_TAB_SIZE = 150, 26


@dataclass
class _Tab(Button):
    """A low button that hangs from the window's top edge, in the margin that scenes leave free."""

    def draw_face(self, canvas: Canvas, ink: Colour) -> None:
        canvas.write(self.action.label, self.rect.clip(canvas.layout.window), 17, ink, Face.DISPLAY)


class Custody:
    def __init__(self, stack: SceneStack, go: Routes) -> None:
        self._stack, self._go, self._store = stack, go, go.services.store
        self._put_off: list[Callable[[], None]] = []
        self._played_unsaved = False

    @property
    def is_shut_out(self) -> bool:
        """Whether the game stands still behind the door."""
        return self._store.access in (Access.WAITING, Access.HANDED_OVER)

    def when_inside(self, action: Callable[[], None]) -> None:
        """Do it now, or as soon as the player is past the door."""
        self._put_off.append(action)
        self.update()

    def update(self) -> None:
        store, stack = self._store, self._stack
        is_wanted = store.access is Access.OWNED and store.tenure.is_wanted
        # The door shuts before the data can change, and the scene that it covers saves its work.
        if (is_wanted or self.is_shut_out) and not isinstance(stack.top, Door):
            stack.top.focus_lost()
            stack.push(Door(self._go.services))
        if is_wanted:
            store.let_go(Access.HANDED_OVER)
        store.update()
        if isinstance(stack.top, Door) and not self.is_shut_out:
            self._come_in()
        while self._put_off and not self.is_shut_out:
            self._put_off.pop(0)()
        if store.notices and not isinstance(stack.top, Notice | Door):
            self._go.to_notice(say("Saved data"), store.notices.popleft())

    def widgets(self) -> list[Widget]:
        """Make the tab that says, on every screen, that what is played is not being saved."""
        if self._store.is_saving or self.is_shut_out:
            return []
        layout = self._go.services.screen.layout
        width, height = map(layout.px, _TAB_SIZE)
        rect = Rect(0, 0, width, 2 * height).move_to(center=layout.window.midtop)
        return [_Tab(rect, Action(say("Not saving"), self._explain, on=True, id="not saving"))]

    def _come_in(self) -> None:
        if self._store.access is Access.UNSAVED:
            self._played_unsaved = True
        elif self._played_unsaved or self._store.tenure.replaces:
            # Its scenes and their jobs are dropped unasked, so that nothing of them reaches the file.
            self._played_unsaved = False
            self._go.services.jobs.cancel_all()
            self._go.to_title()
            return
        else:
            self._stack.renew()
        self._stack.pop()

    def _explain(self) -> None:
        if isinstance(self._stack.top, Notice):
            return
        if self._store.access is Access.OWNED:
            self._go.to_notice(say("Not saving"), self._store.saving_trouble)
            return
        text = say(
            "Nothing that you play now is kept. Once your saved data opens, it takes the place of this play."
        )
        self._go.to_notice(
            say("Not saving"), text, [Action(say("Open my saved data"), self._store.take, id="take")]
        )
