"""The picture of one `Water`: shaded at the size of its texels, enlarged, and sprinkled with glints."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from effects.drawing.sprite import Sprite
from effects.places.look import Look
from effects.render.cpu import caustics
from effects.render.cpu.enlarging import Presenter
from effects.render.cpu.glints import Glints
from effects.render.cpu.shading import Shader, dry_bed
from effects.render.cpu.shadows import shadow
from effects.render.crossfade import Crossfade
from effects.scenery import Body
from effects.water.basin import Basin
from effects.water.grid import BORDER
from effects.water.water import Water


class WaterPainter:
    def __init__(self, water: Water, look: Look) -> None:
        self.water = water
        self.shader = Shader(water.grid)
        self._crossfade = Crossfade(look, partial(dry_bed, water.grid))
        self._presenter = Presenter(self.shader.band, 2 * BORDER, water.grid.texel)
        self._glints = Glints(water, self.shader.heights)
        self._basin: Basin | None = None

    def shade(self, look: Look, floating: Sequence[Body], submerged: Sequence[Sprite]) -> None:
        water, crossfade = self.water, self._crossfade
        if has_begun := crossfade.follow(look, water.seconds):
            self.shader.keep_picture()
        if has_begun or water.basin is not self._basin:
            self._basin = water.basin
            self.shader.set_bed(crossfade.bed, crossfade.look, water.basin)
            self._glints.set_sunshine(water.basin.wet * crossfade.look.sunshine**0.4)
        caustics.prepare(water.seconds)
        self.shader.shade(water, [shadow(water.grid, body) for body in floating])
        self.shader.finish(crossfade.old_look, crossfade.share, submerged, water.height)

    def present(self, surface: Surface) -> None:
        water = self.water
        if surface.get_size() != water.grid.window:
            raise ValueError(f"the water is configured for {water.grid.window}, not {surface.get_size()}")
        self._presenter.present(self.shader.picture(), surface)
        surface.fblits(next(self._glints.lit))
