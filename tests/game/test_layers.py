"""What is repainted in patches must look as if it had been painted whole."""

import pygame

from levels.catalogue import catalogue


def test_patched_widgets_and_islands_match_a_fresh_painting(player):
    def picture():
        player.hover(player.control("Undo").rect.center)
        player.wait(4, 0.25)  # Until the last toast has gone.
        return pygame.image.tobytes(player.app.window.get_surface().subsurface(seen), "RGB")

    player.change_settings(show_clock=False)
    player.open(next(level for level in catalogue("hashi") if level.size == "9x9").code)
    centres, seen = player.board.geometry.centres, player.app.layout.window
    for step, (first, second, _) in enumerate(player.attempt.start.puzzle.lanes * 2):
        player.drag(centres[first], centres[second], pygame.BUTTON_RIGHT if step % 5 == 0 else 1)
        player.keys(*"k" * (step == 9), *"z" * (step % 7 == 0))
    patched = picture()
    for size in ((900, 700), seen.size):  # At a new size, everything is painted anew.
        player.resize(size)
    assert picture() == patched
