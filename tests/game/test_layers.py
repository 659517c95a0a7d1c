"""What is repainted in patches must look as if it had been painted whole."""

import pygame

from effects.render.cpu.renderer import CpuRenderer
from game.boards.hashi.island_sheet import IslandSheet
from game.ui.canvas import Canvas
from game.ui.overlay import Overlay
from levels.catalogue import catalogue


def painted(player, draw):
    surface = pygame.Surface(player.app.layout.size)
    draw(Canvas(CpuRenderer(surface), player.app.layout))
    return pygame.image.tobytes(surface, "RGB")


def test_patched_widgets_and_islands_match_a_fresh_painting(player):
    def widgets(canvas):
        player.scene.controls.draw(canvas, player.app._overlay, player.app.widgets, navigable=False)

    player.open(next(level for level in catalogue("hashi") if level.size == "9x9").code)
    centres = player.board.geometry.centres
    for step, (first, second, _) in enumerate(player.attempt.start.puzzle.lanes * 2):
        player.drag(centres[first], centres[second], pygame.BUTTON_RIGHT if step % 5 == 0 else 1)
        player.keys(*"k" * (step == 9), *"z" * (step % 7 == 0))
    player.hover(player.control("Undo").rect.center)
    player.wait(0.4)
    patched = painted(player, widgets), painted(player, player.board.draw)
    player.app._overlay, player.board._island_sheet, player.board._drawn = Overlay(), IslandSheet(), None
    assert patched == (painted(player, widgets), painted(player, player.board.draw))
