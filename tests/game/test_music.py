from itertools import pairwise


def test_the_music_is_lively_from_the_start_of_a_rush_and_follows_the_combo(player, monkeypatch):
    asked = []
    monkeypatch.setattr(player.app.sounds, "set_liveliness", asked.append)
    player.choose("Rush")
    assert set(asked) == {0}
    player.choose("Start")
    rising = [0, asked[-1]]
    for _ in range(2):
        player.solve()
        player.wait(1)
        rising.append(asked[-1])
    assert all(before < after for before, after in pairwise(rising))
    player.keys("esc")
    assert asked[-1] == 0


def test_the_music_has_a_volume_of_its_own_which_is_kept(start_game, monkeypatch):
    player = start_game()
    player.choose("Settings")
    slider = player.control("Music").rect
    player.drag(slider.move(slider.width // 4, 0).center, slider.midleft)
    player, volumes = start_game(), []
    monkeypatch.setattr(player.app.sounds, "set_volumes", lambda *given: volumes.append(given))
    player.send()
    assert volumes[-1] == (0.8, 0.5, 0)
