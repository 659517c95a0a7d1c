"""The card that stands in for the game while this window does not have the saved data."""

from functools import partial

import filelock

from game.scenes.actions import quit_action
from game.scenes.scene import Scene
from game.storage.database import TooNew
from game.storage.store import Access
from game.ui.blocks import message_card
from game.ui.widgets import Action, Widget
from solver.messages import say


class Door(Scene):
    is_modal = True

    def back(self) -> None:
        """Do nothing: there is no way back to the game but by a button."""

    def widgets(self) -> list[Widget]:
        store, leave = self.services.store, quit_action(self.go)
        if store.access is Access.HANDED_OVER:
            here = Action(say("Play here"), store.take, "play", id="here")
            title, text = (
                say("Millpond is open in another window"),
                say("Your progress is saved, and has gone with you."),
            )
            return message_card(self.layout, title, text, [here, leave], here)
        if not (obstacle := store.tenure.obstacle):
            return message_card(
                self.layout, say("One moment"), say("Millpond is opening your saved data."), [], None
            )
        unsaved = Action(
            say("Play without saving"), partial(store.let_go, Access.UNSAVED), "play", id="unsaved"
        )
        title = say("Your saved data cannot be opened")
        return message_card(self.layout, title, self._explanation(obstacle), [unsaved, leave], unsaved)

    def _explanation(self, obstacle: Exception) -> str:
        folder = self.services.store.folder
        if isinstance(obstacle, filelock.Timeout):
            return say("Another copy of Millpond has it, and does not let go. This one keeps trying.")
        if isinstance(obstacle, TooNew):
            return say(
                "The data in {folder} is from a newer version of Millpond, and is left untouched.",
                folder=folder,
            )
        return say(
            "Millpond cannot use {folder} just now ({reason}). Nothing is changed, and it keeps trying.",
            folder=folder,
            reason=str(obstacle),
        )
