"""Copies of the game that share one folder of saved data."""

import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from effects.audio.sound import Sounds
from game.model.settings import RendererChoice, WaterQuality
from game.shell.app import App
from game.shell.graphics import Graphics
from game.storage.store import Store
from tests.player import Player


class Windows:
    def __init__(self, home, new_jobs):
        self.home, self._new_jobs, self.players = home, new_jobs, []

    def launch(self, *, others_hang=False):
        """Start one more copy, while the others go on with their frames."""
        with ThreadPoolExecutor(1) as thread:
            opening = thread.submit(Store, self.home)
            while not opening.done():
                time.sleep(0.002)
                for player in () if others_hang else self.players:
                    player.send()
        store = opening.result()
        store.change_settings(replace(store.data.settings, quality=WaterQuality.LOW))
        graphics = Graphics(store, (800, 600), RendererChoice.CPU, fullscreen=False)
        app = App(graphics, store, self._new_jobs(), Sounds(mute=True))
        app.go.picker_memory.folder = self.home.parent
        self.players.append(Player(app))
        return self.players[-1]

    def run_until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.002)
            for player in self.players:
                player.send()

    def quit(self, *, killed=False):
        """End every copy. One that is `killed` writes what it had queued, but no scene is asked to save."""
        while self.players:
            app = self.players.pop().app
            (app.store if killed else app).close()
            app.jobs.cancel_all()
            app.window.destroy()

    def restart(self):
        self.quit()
        return self.launch()
