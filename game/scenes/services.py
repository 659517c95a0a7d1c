"""All that a scene may use beyond itself."""

from collections.abc import Callable
from dataclasses import dataclass

from effects.stage import Stage
from game.background.jobs import Jobs
from game.boards.board import BoardServices
from game.scenes.navigator import Navigator
from game.scenes.thumbnails import Thumbnails
from game.storage.store import Store
from game.ui.screen import Screen
from game.ui.speaker import Speaker
from game.ui.toast import Toast


@dataclass(frozen=True)
class Services:
    go: Navigator
    store: Store
    jobs: Jobs
    screen: Screen
    stage: Stage
    speaker: Speaker
    toast: Toast
    thumbnails: Thumbnails
    switch_fullscreen: Callable[[], None]

    @property
    def for_board(self) -> BoardServices:
        return BoardServices(self.screen, self.stage, self.speaker, self.toast, self.store.assist_on)
