"""All that a scene may use beyond itself."""

from dataclasses import dataclass
from typing import Protocol

from effects.stage import Stage
from game.background.jobs import Jobs
from game.boards.board import BoardServices
from game.model.settings import RendererChoice
from game.scenes.navigator import Navigator
from game.scenes.thumbnails import Thumbnails
from game.storage.store import Store
from game.ui.screen import Screen
from game.ui.speaker import Speaker
from game.ui.toast import Toast


class Display(Protocol):
    """What Settings can see and change of the window. The shell owns it, and saves a change."""

    choice: RendererChoice

    @property
    def fullscreen(self) -> bool: ...

    def switch_fullscreen(self) -> None: ...

    def choose(self, choice: RendererChoice) -> None: ...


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
    display: Display

    @property
    def for_board(self) -> BoardServices:
        return BoardServices(self.screen, self.stage, self.speaker, self.toast, self.store.assist_on)
