from effects.sprite_cache import cached_sprite


def test_the_rain_stops_when_the_game_recovers_from_an_error(player):
    player.keys("p", "r")
    assert player.app.stage.raining
    player.app.start_over("Something went wrong.")
    assert not player.app.stage.raining


def test_the_sprite_cache_is_sized_for_the_first_window(start_game, monkeypatch):
    sizes = []
    monkeypatch.setattr(cached_sprite, "fit_to", sizes.append)
    start_game()
    assert sizes == [(800, 600)]
