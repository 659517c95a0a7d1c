import random
from functools import partial

from game.kinds.registry import KINDS
from tests.monkey import Monkey


def test_random_input_raises_nothing_and_every_attempt_replays(player, tmp_path):
    random.seed(1)
    (tmp_path / "files").mkdir()
    monkey = Monkey(player.app, 1, tmp_path / "files")
    go = player.app.go
    # Chance alone may miss these in so short a run.
    for turn, start in enumerate((partial(go.to_editor, KINDS["logs"]), go.to_pond, monkey.late_millrace), 1):
        go.back(9)
        start()
        monkey.run(4_000 * turn)
    assert {"Title", "LevelSelect", "Play", "Editor", "Pond", "Millrace", "SettingsScene"} <= set(
        monkey.visits
    )
