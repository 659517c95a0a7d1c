import random

from tests.monkey import Monkey


def test_random_input_raises_nothing_and_every_attempt_replays(player, tmp_path):
    random.seed(1)
    (tmp_path / "files").mkdir()
    monkey = Monkey(player.app, 1, tmp_path / "files")
    monkey.run(12_000)
    assert {"Title", "LevelSelect", "Play", "Editor", "Pond", "Millrace", "SettingsScene"} <= set(
        monkey.visits
    )
