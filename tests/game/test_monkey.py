import random

import pytest

from game.storage.store import Access
from tests.monkey import Monkey
from tests.processes import eventually
from tests.tour import scenes_missed

_EVENTS_FROM_EACH_SCENE = 500


@pytest.mark.water
def test_random_input_in_every_scene_raises_nothing_and_every_attempt_replays(player, tmp_path):
    random.seed(1)  # So that a failure can be repeated.
    (tmp_path / "files").mkdir()
    monkey = Monkey(player.app, 1, tmp_path / "files")
    for way in (lambda: None, *monkey.ways_in()):
        if player.app.store.access is Access.HANDED_OVER:
            player.app.store.take()
        eventually(lambda: player.send() or not player.app.custody.is_shut_out)
        monkey.enter(way)
        monkey.run(_EVENTS_FROM_EACH_SCENE)
    assert scenes_missed(monkey.visits) == set()
