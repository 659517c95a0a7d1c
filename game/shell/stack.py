"""The scenes that are open, of which the top one is seen and gets the input."""

from collections.abc import Callable

from game.scenes.scene import Scene
from game.ui.events import Interrupted


class SceneStack:
    def __init__(self, entered: Callable[[], None]) -> None:
        """Begin empty. `entered` is called whenever a scene has come to the top."""
        self.scenes: list[Scene] = []
        self._entered = entered

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def host(self) -> Scene:
        """The scene in whose place the top one is set."""
        return next(scene for scene in reversed(self.scenes) if not scene.keeps_place)

    def push(self, scene: Scene) -> None:
        self.interrupt()
        self.top.suspend()
        self.scenes.append(scene)
        self._enter()

    def pop(self, count: int = 1) -> None:
        """Leave so many scenes from the top, but never the first."""
        self.interrupt()
        for _ in range(min(count, len(self.scenes) - 1)):
            scene = self.scenes.pop()
            scene.job.cancel()
            scene.leave()
        self._enter()

    def put_away_puzzle(self) -> None:
        """Leave the scene that holds a puzzle, and all above it."""
        places = [place for place, scene in enumerate(self.scenes) if scene.holds_puzzle]
        if places:
            self.pop(len(self.scenes) - places[0])

    def start_with(self, scene: Scene) -> None:
        """Make this the only scene. The others are dropped unasked: after an error they cannot be trusted."""
        self.scenes[:] = [scene]
        self._enter()

    def renew(self) -> None:
        """Have each scene take up the saved data, which has been read anew."""
        self.scenes[:] = [scene.renewed() for scene in self.scenes]

    def interrupt(self) -> None:
        """Tell the top scene that no release will come for a button that is down."""
        self.top.controls.handle(Interrupted(), (), navigable=False)
        self.top.handle(Interrupted())

    def _enter(self) -> None:
        self.top.controls.by_keyboard = any(scene.controls.by_keyboard for scene in self.scenes[-2:])
        self.top.arrange()
        self._entered()
